"""The headings of the spreadsheet of answers, in each language."""

from typing import NamedTuple

from sobremesa.decks.model import Category


class Headings(NamedTuple):
    totals_sheet: str
    answers_sheet: str
    totals: tuple[str, ...]
    of_a_game: tuple[str, ...]
    """The columns of totals that each game adds, with `{}` for its number."""
    answers: tuple[str, ...]
    stand_in: str
    """The name of a bot that played in a person's place, with `{}` for theirs."""
    team: str
    questions_sheet: str
    categories_sheet: str
    people_sheet: str
    questions: tuple[str, ...]
    of_an_option: tuple[str, ...]
    """The columns of questions that each option adds, with `{}` for its number."""
    categories: tuple[str, ...]
    people: tuple[str, ...]
    out_of: str
    """The last column of people: how many questions their percentage is of."""
    category_names: dict[Category | None, str]
    tie_break: str
    """The category of a question that came only to break a tie, with `{}` for its name."""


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
        team="Team",
        questions_sheet="Questions",
        categories_sheet="Categories",
        people_sheet="People",
        questions=(
            "Game",
            "Rank (1 = hardest)",
            "Question",
            "Category",
            "Right answer",
            "Times asked",
            "People who answered",
            "People who were right",
            "% right",
        ),
        of_an_option=("Option {}", "Chose option {}"),
        categories=("Game", "Category", "Questions", "Answered", "Right", "% right"),
        people=(
            "Game",
            "Name",
            "Answered",
            "Right",
            "% right",
            "Wrong (questions by rank)",
            "Not answered (questions by rank)",
        ),
        out_of="Out of (for % right)",
        category_names={
            "art": "Art",
            "science": "Science",
            "sports": "Sports",
            "entertainment": "Entertainment",
            "geography": "Geography",
            "history": "History",
            None: "No category",
        },
        tie_break="{} (tie-break)",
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
        team="Equipo",
        questions_sheet="Preguntas",
        categories_sheet="Categorías",
        people_sheet="Personas",
        questions=(
            "Partida",
            "Puesto (1 = la más difícil)",
            "Pregunta",
            "Categoría",
            "Respuesta correcta",
            "Veces que salió",
            "Personas que respondieron",
            "Personas que acertaron",
            "% de aciertos",
        ),
        of_an_option=("Opción {}", "Eligieron la opción {}"),
        categories=(
            "Partida",
            "Categoría",
            "Preguntas",
            "Respondidas",
            "Aciertos",
            "% de aciertos",
        ),
        people=(
            "Partida",
            "Nombre",
            "Respondidas",
            "Aciertos",
            "% de aciertos",
            "Falladas (preguntas por puesto)",
            "Sin responder (preguntas por puesto)",
        ),
        out_of="Total (para el % de aciertos)",
        category_names={
            "art": "Arte",
            "science": "Ciencia",
            "sports": "Deportes",
            "entertainment": "Entretenimiento",
            "geography": "Geografía",
            "history": "Historia",
            None: "Sin categoría",
        },
        tie_break="{} (desempate)",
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
        team="Equipe",
        questions_sheet="Perguntas",
        categories_sheet="Categorias",
        people_sheet="Pessoas",
        questions=(
            "Partida",
            "Posição (1 = a mais difícil)",
            "Pergunta",
            "Categoria",
            "Resposta certa",
            "Vezes que saiu",
            "Pessoas que responderam",
            "Pessoas que acertaram",
            "% de acertos",
        ),
        of_an_option=("Opção {}", "Escolheram a opção {}"),
        categories=("Partida", "Categoria", "Perguntas", "Respondidas", "Acertos", "% de acertos"),
        people=(
            "Partida",
            "Nome",
            "Respondidas",
            "Acertos",
            "% de acertos",
            "Erradas (perguntas por posição)",
            "Sem resposta (perguntas por posição)",
        ),
        out_of="Total (para a % de acertos)",
        category_names={
            "art": "Arte",
            "science": "Ciência",
            "sports": "Esportes",
            "entertainment": "Entretenimento",
            "geography": "Geografia",
            "history": "História",
            None: "Sem categoria",
        },
        tie_break="{} (desempate)",
    ),
}


def headings_in(language: str) -> Headings:
    return HEADINGS.get(language, HEADINGS["en"])
