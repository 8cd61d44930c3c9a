"""One sheet of cells, whatever kind of file it came from."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base import limits
from generator.base.findings import PackError, Place, Source
from generator.base.phrases import raised

AS_TEXT = "format the column as text, and type the value again"
_CHARACTERS_PER_CELL = 40


class Look(NamedTuple):
    """What of a font changes the meaning of its text."""

    is_struck: bool = False
    is_raised: bool = False


class WorksheetCell(NamedTuple):
    """`text` is what it shows, and `stored` is the number behind that.

    `struck` is the text that was left out for being struck through. A `fault` is a message and a hint.
    """

    text: str = ""
    stored: str | None = None
    struck: str = ""
    fault: tuple[str, str] | None = None

    @property
    def size(self) -> int:
        """How many cells this counts for against the limit. Long text counts for several."""
        return 1 + len(self.text) // _CHARACTERS_PER_CELL


EMPTY = WorksheetCell()
UNCOMPUTED = WorksheetCell(
    "?", fault=("this formula has no stored value", "open the file in a spreadsheet program, and save it")
)
DATE = WorksheetCell("?", fault=("the spreadsheet has turned this into a date or time", AS_TEXT))


def failed(shown: str) -> WorksheetCell:
    return WorksheetCell("?", fault=(f"this formula gives {shown[:20] or 'an error'}", "mend the formula"))


def cell_of(runs: list[tuple[str, Look]], stored: str | None = None) -> WorksheetCell:
    """A workbook's cell, from its stretches of text."""
    kept = (raised(text) if look.is_raised else text for text, look in runs if not look.is_struck)
    text = unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in "".join(kept).splitlines())).strip()
    struck = " ".join(text for text, look in runs if look.is_struck).strip()
    return WorksheetCell(text, None if struck else stored, struck)


def stored_number(number: float) -> str:
    # A spreadsheet keeps 15 digits, and what lies beyond them is noise from its sums.
    return f"{number:.15g}"


@dataclass
class Worksheet:
    """`rows` holds each cell that has anything in it, by row and column, counted from 1.

    `merged` has the last row that each merged cell runs down to.
    `conditional` has the first cell of each range that a conditional format may strike out or show otherwise.
    """

    source: Source
    is_hidden: bool = False
    rows: dict[int, dict[int, WorksheetCell]] = field(default_factory=dict)
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
    conditional: list[tuple[int, int]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return (self.source.sheet or "").strip()

    def place(self, row: int, column: int) -> Place:
        return Place(self.source, row, column)

    def put(self, row: int, column: int, cell: WorksheetCell) -> None:
        if cell != EMPTY:
            self.rows.setdefault(row, {})[column] = cell


def require_room(cells: int, place: Place) -> None:
    """A few bytes of a workbook can repeat a cell a billion times."""
    if cells > limits.WORKBOOK_CELLS:
        raise PackError(limits.over_limit(place, f"this makes {cells:,} cells", f"{limits.WORKBOOK_CELLS:,}"))
