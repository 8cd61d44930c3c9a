"""A sheet's headings, and what the pack's `columns` says of them -> the key that each column gives."""

import json
import re
from collections.abc import Collection, Iterator
from heapq import nsmallest
from typing import NamedTuple

from generator.base import limits
from generator.base.findings import Finding, PackError, Place, suggest, warning
from generator.base.phrases import column_letters
from generator.pack.model import Card, Marker, Unit
from generator.pack.nodes import Node
from generator.pack.spreadsheets.sheet import Worksheet, WorksheetCell

ID = "id"
SKIP = "#"
MOST_TITLE_ROWS = 1_000
_KEYS = {"units": Unit.model_fields, "markers": Marker.model_fields, "cards": Card.model_fields}
_NOTES = {"note", "notes", "comment", "comments", "remark", "remarks"}
# The rank of a row that has a heading for ids.
SURELY_HEADINGS = 2


class ColumnMeaning(NamedTuple):
    """A column that is passed over has no `keys`."""

    text: str
    keys: tuple[str, ...]
    place: Place


class Columns:
    """Those of one file of a section. `written` is its `columns` in the pack, and `naming` is the key for a name."""

    def __init__(self, section: str, file: str, written: dict[str, Node]) -> None:
        self.section = section
        self.built_in = _KEYS[section].keys()
        self.naming = "title" if section == "cards" else "name"
        self._file = file
        self._written = {_spelling(text): node for text, node in written.items() if _is_a_meaning(node)}

    def likeness(self, texts: Collection[str]) -> tuple[int, int]:
        """How much a row looks like the headings: by an id or else a name, and then by how many are known."""
        keys = {self._keys(text)[:1] for text in texts if text}
        declared = sum(_spelling(text) in self._written for text in texts)
        if (ID,) in keys and len(keys) > 1:
            rank = SURELY_HEADINGS
        elif (self.naming,) in keys or declared:
            rank = 1
        else:
            return 0, 0
        return rank, declared + sum((key,) in keys for key in self.built_in)

    def find(self, sheet: Worksheet) -> tuple[int, int]:
        """The rank of the sheet's headings, and their row. Whatever stands above it is a title."""
        ranks = {}
        for row in nsmallest(MOST_TITLE_ROWS, sheet.rows):
            ranks[row] = self.likeness([cell.text for cell in sheet.rows[row].values()])[0]
            if ranks[row] == SURELY_HEADINGS:
                return SURELY_HEADINGS, row
        rank = max(ranks.values(), default=0)
        widths = {row: len(sheet.rows[row]) for row in ranks if ranks[row] == rank}
        half = max(widths.values(), default=0) / 2
        return rank, next((row for row, width in widths.items() if width > half), 1)

    def headings(self, sheet: Worksheet, row: int) -> dict[int, ColumnMeaning]:
        """A column whose heading is blank or repeated is named in `columns` by its letter."""
        cells = sheet.rows.get(row, {})
        spellings = {_spelling(cell.text) for cell in cells.values()}
        headings = {}
        for column in sorted({column for others in sheet.rows.values() for column in others}):
            cell, letter, place = cells.get(column, WorksheetCell()), column_letters(column), sheet.place(row, column)
            if letter.lower() in self._written and letter.lower() not in spellings:
                headings[column] = ColumnMeaning(letter, self._keys(letter), place)
            elif column in cells:
                headings[column] = ColumnMeaning(cell.text, self._keys(cell.text), place)
            if column in headings and len(headings[column].keys) > limits.NESTING:
                raise PackError(limits.over_limit(place, "this heading has too many dots", f"{limits.NESTING} levels"))
        return headings

    def unmatched(self, headings: Collection[ColumnMeaning]) -> Iterator[Finding]:
        there = {_spelling(heading.text) for heading in headings}
        for text, node in self._written.items():
            if text not in there:
                message = f"{self._file} has no column '{text[:60]}'"
                yield warning("stray-cell", node.name_place, message, suggest(text, there))

    def line(self, heading: str, key: str) -> str:
        """What to write in the pack so that this heading gives this key."""
        pair = f"{_in_yaml(heading)}: {key}"
        if self._written:
            return f"add '{pair}' to its 'columns'"
        return f"under 'spreadsheets', write '{self.section}: {{file: {_in_yaml(self._file)}, columns: {{{pair}}}}}'"

    def _keys(self, heading: str) -> tuple[str, ...]:
        text = _spelling(heading)
        if text in self._written:
            text = _spelling(str(self._written[text].value or ""))
        elif text.startswith(SKIP) or text in _NOTES:
            return ()
        return tuple(key.strip().replace(" ", "_") for key in text.split(".") if key)


def _is_a_meaning(node: Node) -> bool:
    """Anything else is left for the model to refuse."""
    return node.value is None or isinstance(node.value, str)


def _spelling(heading: str) -> str:
    return " ".join(heading.lower().split())


def _in_yaml(text: str) -> str:
    text = " ".join(text.split())
    return text if re.fullmatch(r"\w[\w ./#-]*", text) and " #" not in text else json.dumps(text, ensure_ascii=False)
