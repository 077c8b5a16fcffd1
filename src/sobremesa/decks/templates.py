"""The example cards in the template files that people download to type over."""

from sobremesa.decks.model import Card, Deck, Kind, Wording
from sobremesa.decks.spreadsheet_export import Cell

_HEADERS = {
    "en": ("Question", "Situation", "Option", "Correct answer", "Category", "Difficulty", "Note"),
    "es": (
        "Pregunta",
        "Situación",
        "Opción",
        "Respuesta correcta",
        "Categoría",
        "Dificultad",
        "Nota",
    ),
    "pt": ("Pergunta", "Situação", "Opção", "Resposta correta", "Categoria", "Dificuldade", "Nota"),
}
_SCIENCE_AND_EASY = {
    "en": ("Science", "easy"),
    "es": ("Ciencia", "fácil"),
    "pt": ("Ciência", "fácil"),
}
_QUESTION = {
    "en": Wording(
        "How many legs does a spider have?", ("Six", "Eight", "Ten", "Twelve"), "Insects have six."
    ),
    "es": Wording(
        "¿Cuántas patas tiene una araña?",
        ("Seis", "Ocho", "Diez", "Doce"),
        "Los insectos tienen seis.",
    ),
    "pt": Wording(
        "Quantas patas tem uma aranha?", ("Seis", "Oito", "Dez", "Doze"), "Os insetos têm seis."
    ),
}
_SITUATION = {
    "en": Wording(
        "You drop the birthday cake, and nobody sees. What do you do?",
        ("Own up", "Rebuild it", "Run to the bakery", "Blame the dog"),
    ),
    "es": Wording(
        "Se te cae el pastel de cumpleaños y nadie te ve. ¿Qué haces?",
        ("Lo confieso", "Lo reconstruyo", "Corro a la pastelería", "Culpo al perro"),
    ),
    "pt": Wording(
        "Você derruba o bolo de aniversário e ninguém vê. O que você faz?",
        ("Confesso", "Monto tudo de novo", "Corro até a padaria", "Culpo o cachorro"),
    ),
}


def example_deck(kind: Kind, language: str) -> Deck:
    language = _known_language(language)
    if kind == "trivia":
        texts = {language: _QUESTION[language]}
        card = Card(id="example", category="science", difficulty=1, answer=1, texts=texts)
    else:
        card = Card(id="example", texts={language: _SITUATION[language]})
    return Deck(kind=kind, name="template", cards=(card,))


def example_rows(kind: Kind, language: str) -> list[list[Cell]]:
    """A spreadsheet template's header and its one example, in that language or else in English."""
    language = _known_language(language)
    question, situation, option, *extras = _HEADERS[language]
    options = [f"{option} {letter}" for letter in "ABCD"]
    wording = example_deck(kind, language).cards[0].wording()
    if kind == "situations":
        return [[situation, *options], [wording.text, *wording.options]]
    return [
        [question, *options, *extras],
        [wording.text, *wording.options, "B", *_SCIENCE_AND_EASY[language], wording.note],
    ]


def _known_language(language: str) -> str:
    return language if language in _HEADERS else "en"
