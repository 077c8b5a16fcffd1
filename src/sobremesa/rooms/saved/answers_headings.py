"""The headings of the spreadsheet of answers, in each language."""

from typing import NamedTuple


class Headings(NamedTuple):
    totals_sheet: str
    answers_sheet: str
    totals: tuple[str, ...]
    of_a_game: tuple[str, ...]
    """The columns of totals that each game adds, with `{}` for its number."""
    answers: tuple[str, ...]
    stand_in: str
    """The name of a bot that played in a person's place, with `{}` for theirs."""


HEADINGS = {
    "en": Headings(
        totals_sheet="Totals",
        answers_sheet="Answers",
        totals=("Name", "Answered", "Right"),
        of_a_game=("Game {}: answered", "Game {}: right"),
        answers=(
            "Game",
            "Number",
            "Question",
            "Right answer",
            "Name",
            "Answer",
            "Right",
            "On the side (1 = from the audience or out of turn)",
            "Reader (whose choice was guessed)",
            "Bot (1 = a bot answered)",
        ),
        stand_in="Bot for {}",
    ),
    "es": Headings(
        totals_sheet="Totales",
        answers_sheet="Respuestas",
        totals=("Nombre", "Respondidas", "Aciertos"),
        of_a_game=("Partida {}: respondidas", "Partida {}: aciertos"),
        answers=(
            "Partida",
            "Número",
            "Pregunta",
            "Respuesta correcta",
            "Nombre",
            "Respuesta",
            "Acierto",
            "Aparte (1 = desde el público o fuera de turno)",
            "Quién leyó (y eligió)",
            "Bot (1 = respondió un bot)",
        ),
        stand_in="Bot en lugar de {}",
    ),
    "pt": Headings(
        totals_sheet="Totais",
        answers_sheet="Respostas",
        totals=("Nome", "Respondidas", "Acertos"),
        of_a_game=("Partida {}: respondidas", "Partida {}: acertos"),
        answers=(
            "Partida",
            "Número",
            "Pergunta",
            "Resposta certa",
            "Nome",
            "Resposta",
            "Acerto",
            "À parte (1 = da plateia ou fora da vez)",
            "Quem leu (e escolheu)",
            "Robô (1 = um robô respondeu)",
        ),
        stand_in="Robô no lugar de {}",
    ),
}
