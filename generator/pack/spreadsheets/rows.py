"""A table -> entries. A row is an entry, a dotted heading is a nested key, and an empty cell is no key."""

import re
from dataclasses import replace

from generator.base.findings import Finding, PackError, Place, error, warning
from generator.base.phrases import column_letters
from generator.pack.nodes import Node
from generator.pack.scalars import parse_move
from generator.pack.spreadsheets.columns import ID, SKIP, ColumnMeaning
from generator.pack.spreadsheets.ids import Named, as_id, given_id, make_ids
from generator.pack.spreadsheets.sheet import AS_TEXT, WorksheetCell
from generator.pack.spreadsheets.spoiled import UNKNOWN, WORDS, has_large_numbers, is_surely_spoiled, spoiling
from generator.pack.spreadsheets.table import EntryTable, Row

LISTS = {"tags", "labels"}
# These hold ids, which may be written as names.
_REFERENCES = {"side", "kind", "face", "like", "tags"}
_FIGURES = {"move", "attack", "range", "defense"}
_WHOLE = re.compile("-?[0-9]+")
_ID = re.compile("[A-Za-z0-9_]+")
# Three decimals might be thousands, so 1,000 is left for the model to refuse.
_DECIMAL = re.compile(r"([-+]?[0-9]+)[.,]([0-9]{1,2})")


class Rows:
    """`lost` collects the ids of the entries that are left out for an error."""

    def __init__(self, table: EntryTable, findings: list[Finding]) -> None:
        self._table = table
        self._sheet = table.sheet
        self._findings = findings
        self._require_distinct_headings()
        self._last_column = max(table.headings, default=0)
        self._rows = dict(table.rows(findings))
        self._large = {
            column
            for key, column in table.read.items()
            if key not in _FIGURES and has_large_numbers(self._text(cells, key) for cells in self._rows.values())
        }
        self.lost: set[str] = set()

    def entries(self) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        read = self._table.read
        for row, id_ in sorted(self._ids().items()):
            place = self._sheet.place(row, read.get(ID) or read.get(self._table.columns.naming, 1))
            if id_ in entries:
                message = f"'{id_[:60]}' is given twice; the first is in row {entries[id_].place.line}"
                self._findings.append(error("duplicate-key", place, message, "remove or rename one"))
            elif entry := self._entry(id_, row, place):
                entries[id_] = entry
            else:
                self.lost.add(id_)
        return entries

    def _require_distinct_headings(self) -> None:
        tree = Node({}, self._sheet.place(self._table.heading_row, 1))
        for column, heading in self._table.headings.items():
            if heading.keys and not _put(tree, heading, Node(heading.text, heading.place)):
                message = (
                    f"an earlier column already gives '{'.'.join(heading.keys)[:60]}', or a part or the whole of it"
                )
                line = self._table.columns.line(column_letters(column), "KEY")
                hint = f"rename one; or {line}, with the key that it means, or null to skip it"
                raise PackError(error("duplicate-key", heading.place, message, hint))

    def _text(self, cells: Row, key: str) -> str:
        return cells.get(self._table.read.get(key, 0), WorksheetCell()).text

    def _name(self, cells: Row) -> str:
        """Many a counter has no name but that of its kind."""
        return self._text(cells, self._table.columns.naming) or self._text(cells, "kind") or self._text(cells, "symbol")

    def _ids(self) -> dict[int, str]:
        thing = self._table.columns.section.removesuffix("s")
        given = {row: given_id(id_, thing) for row, cells in self._rows.items() if (id_ := self._text(cells, ID))}
        others = {row: cells for row, cells in self._rows.items() if row not in given}
        named = {row: Named(self._name(cells), self._text(cells, "side")) for row, cells in others.items()}
        return given | make_ids(named, given.values(), thing)

    def _entry(self, id_: str, row: int, place: Place) -> Node | None:
        entry, is_sound, cells = Node({}, place, place), True, self._rows[row]
        for column, cell in cells.items():
            heading, at = self._table.headings.get(column), self._sheet.place(row, column)
            if heading is None:
                is_sound &= self._note_stray(at, cell.text)
                continue
            key = heading.keys[-1]
            text = self._meant(key, cell)
            if fault := self._fault(key, cell, at):
                fault = replace(fault, place=at._replace(keys=(self._table.columns.section, id_, *heading.keys)))
                if fault.severity != "error" and self._is_a_stat(key) and is_surely_spoiled(cell.text):
                    text, fault = UNKNOWN, replace(fault, message=f"{fault.message}, so it prints as {UNKNOWN}")
                self._findings.append(fault)
                is_sound &= fault.severity != "error"
            if text and heading.keys != (ID,):
                _put(entry, heading, _value(key, text, at))
        if not self._text(cells, ID) and (name := self._name(cells)):
            entry.entries.setdefault(self._table.columns.naming, Node(name, place, place))
        return _with_lists(entry) if is_sound else None

    def _is_a_stat(self, key: str) -> bool:
        """Whether it is one of the pack's own."""
        return key not in self._table.columns.built_in and key != "worth" and key not in WORDS

    def _meant(self, key: str, cell: WorksheetCell) -> str:
        """What the cell shows. A built-in key that takes a bare number gets the one behind "3 MP" or "1,200"."""
        if key in WORDS or (cell.stored and self._is_a_stat(key)):
            return cell.text
        if number := _DECIMAL.fullmatch(cell.text):
            return f"{number[1]}.{number[2]}" if int(number[2]) else number[1]
        is_bare = _WHOLE.fullmatch(cell.text) or (key == "move" and parse_move(cell.text))
        return cell.text if is_bare else cell.stored or cell.text

    def _note_stray(self, place: Place, text: str) -> bool:
        """Whether the rest of the row can be trusted. In a CSV file, a cell too many has pushed the others along."""
        message = f"'{text[:40]}' has no heading above it"
        if place.source.sheet == "" and place.column > self._last_column:
            hint = 'put "quotes" around any cell of this row that has a comma or semicolon, or add a heading'
            self._findings.append(error("bad-row", place, message, hint))
            return False
        hint = f"give the column a heading, which starts with {SKIP} if it holds notes"
        self._findings.append(warning("stray-cell", place, f"{message}, so it is not read", hint))
        return True

    def _fault(self, key: str, cell: WorksheetCell, place: Place) -> Finding | None:
        if cell.fault:
            return error("spoiled-cell", place, *cell.fault)
        if fault := spoiling(key, cell.text, place, may_be_large=place.column in self._large):
            return fault
        if cell.struck:
            return warning("struck-out", place, f"'{cell.struck[:40]}' is struck out, so it is left out", "delete it")
        if cell.stored and re.search("[(%/]", cell.text) and (meant := self._meant(key, cell)) != cell.text:
            return warning("spoiled-cell", place, f"this shows {cell.text[:20]}, and is read as {meant}", AS_TEXT)
        return None


def _value(key: str, text: str, place: Place) -> Node:
    if text == "null":
        return Node(None, place)
    if key in LISTS:
        items = filter(None, map(str.strip, re.split("[,;\n]", text.strip("[]"))))
        return Node([Node(_reference(key, item), place) for item in items], place)
    return Node(_reference(key, text.strip()), place)


def _reference(key: str, text: str) -> str:
    """The id that a name stands for, under a key that holds one. A card's side may be a look-up."""
    is_a_name = key in _REFERENCES and "{{" not in text and not _ID.fullmatch(text)
    return (as_id(text) or text) if is_a_name else text


def _put(entry: Node, heading: ColumnMeaning, value: Node) -> bool:
    """False if those keys are taken."""
    for key in heading.keys[:-1]:
        entry = entry.entries.setdefault(key, Node({}, value.place, heading.place))
        if not isinstance(entry.value, dict):
            return False
    node = Node(value.value, value.place, heading.place)
    return entry.entries.setdefault(heading.keys[-1], node) is node


def _with_lists(node: Node) -> Node:
    """Keys that are all numbers, as in blocks.1.text and blocks.2.text, make a list."""
    entries = {key: _with_lists(child) if child.entries else child for key, child in node.entries.items()}
    if entries and all(re.fullmatch("[0-9]{1,6}", key) for key in entries):
        return node.with_value([entries[key] for key in sorted(entries, key=int)])
    return node.with_value(entries)
