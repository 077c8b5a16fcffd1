"""The headings of the spreadsheet of answers, in each language."""

from typing import NamedTuple


class Headings(NamedTuple):
    totals_sheet: str
    answers_sheet: str
    totals: tuple[str, ...]
    of_a_game: tuple[str, ...]
    """The columns of totals that each game adds, with `{}` for its number."""
    answers: tuple[str, ...]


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
        ),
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
        ),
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
        ),
    ),
}
