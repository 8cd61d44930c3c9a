"""One sheet of cells, whatever kind of file it came from."""

from dataclasses import dataclass, field

from generator.base.findings import Place, Source

ID = "id"


@dataclass
class Sheet:
    """`rows` holds the text of each cell that has any, by row and column, counted from 1.

    `spoiled` has the cells whose value the spreadsheet has lost, each with a message and a hint.
    """

    source: Source
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    spoiled: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)

    def place(self, row: int, column: int) -> Place:
        return Place(self.source, row, column)

    def put(self, row: int, column: int, text: str) -> None:
        if text := text.strip():
            self.rows.setdefault(row, {})[column] = text

    def spoil(self, row: int, column: int, message: str, hint: str) -> None:
        self.put(row, column, "?")
        self.spoiled[row, column] = message, hint

    @property
    def heading_row(self) -> int | None:
        """The first with a column for the ids and any other. Whatever stands above it is a title."""
        for row, cells in sorted(self.rows.items()):
            if len(cells) > 1 and ID in map(str.lower, cells.values()):
                return row
        return None
