"""Rows of cells, as a sheet or a CSV file holds them."""

from msgspec import Struct

from sobremesa.decks.formats.headers import is_header_row
from sobremesa.decks.formats.sampling import MAX_FIELDS

_HEADER_SEARCH = 50


class Row(Struct, gc=False):
    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def padded(self, width: int) -> list[str]:
        missing = width - len(self.cells)
        return self.cells + [""] * missing if missing > 0 else self.cells


class Grid(Struct):
    name: str
    rows: list[Row]
    """The rows that hold something, with their cells stripped."""

    def header_and_rows(self) -> tuple[list[str], list[Row]]:
        """The header, which is empty if there is none, and the rows below it."""
        for index, row in enumerate(self.rows[:_HEADER_SEARCH]):
            if is_header_row(names := row.cells[:MAX_FIELDS]):
                return names, self.rows[index + 1 :]
        return [], self.rows

    def has_header(self) -> bool:
        return bool(self.header_and_rows()[0])
