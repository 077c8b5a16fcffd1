"""What a team is called: after its pawn, until it is renamed (G1)."""

from sobremesa.rooms.model.people import PAWNS, Pawn

PAWN_NAMES: dict[str, dict[Pawn, str]] = {
    language: dict(zip(PAWNS, names, strict=True))
    for language, names in {
        "en": ("Teapot", "Lemon", "Chili", "Avocado", "Cupcake", "Fish"),
        "es": ("Tetera", "Limón", "Jalapeño", "Aguacate", "Pastelito", "Pez"),
        "pt": ("Bule", "Limão", "Pimenta", "Abacate", "Bolinho", "Peixe"),
    }.items()
}


def team_name(name: str | None, pawn: Pawn, language: str) -> str:
    """A team's own name, or else its pawn's in this language or in English."""
    return name or PAWN_NAMES.get(language, PAWN_NAMES["en"])[pawn]
