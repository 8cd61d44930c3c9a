"""A sheet -> entries. A row is an entry, a dotted heading is a nested key, and an empty cell is no key."""

import re
from typing import NamedTuple

from generator.base import limits
from generator.base.findings import Finding, PackError, Place, error, warning
from generator.pack.folder import CONTROL
from generator.pack.nodes import Node
from generator.pack.spreadsheets.sheet import ID, Sheet

AS_TEXT = "format the column as text, and type the value again"
# Under any other heading, a cell that looks like a number is one.
_WORDS = {"name", "short", "title", "subtitle", "text", "heading", "caption", "counts_as", "lower_left", "lower_right"}
_LISTS = {"tags", "labels"}
_SKIP = "#"
_NOTES = {"note", "notes", "comment", "comments", "remark", "remarks"}
# Three decimals might be thousands, so 1,000 is left for the model to refuse.
_DECIMAL = re.compile(r"([-+]?[0-9]+)[.,]([0-9]{1,2})")
_MONTH = "(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-/. ]+{_MONTH}([-/ ][0-9]{{2,4}})?|{_MONTH}[-/ ][0-9]{{1,2}}"
    r"|[0-9]{1,2}([-/.])[0-9]{1,2}\4[0-9]{4}|[0-9]{4}-[0-9]{2}-[0-9]{2}([ t].*)?",
    re.IGNORECASE,
)
_FAILED = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!)|Err:[0-9]{3}")
_HEX_HEADING = re.compile(r"(^|_)(hex|at|setup|start)$")


class Heading(NamedTuple):
    keys: tuple[str, ...]
    place: Place


class Rows:
    """`lost` collects the ids of the entries that are left out for an error."""

    def __init__(self, sheet: Sheet, heading_row: int, findings: list[Finding]) -> None:
        self._sheet = sheet
        self._heading_row = heading_row
        self._findings = findings
        self._headings = self._read_headings()
        self._id_column = next(column for column, heading in self._headings.items() if heading.keys == (ID,))
        self.lost: set[str] = set()

    def entries(self) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for row, cells in sorted(self._sheet.rows.items()):
            if row <= self._heading_row or not self._is_an_entry(row, cells):
                continue
            id_, place = cells[self._id_column].lower(), self._sheet.place(row, self._id_column)
            if id_ in entries:
                message = f"'{id_[:60]}' is given twice; the first is in row {entries[id_].place.line}"
                self._findings.append(error("duplicate-key", place, message, "remove or rename one"))
            elif entry := self._entry(row, cells, place):
                entries[id_] = entry
            else:
                self.lost.add(id_)
        return entries

    def _read_headings(self) -> dict[int, Heading]:
        """A column of notes has no keys, and is passed over."""
        headings: dict[int, Heading] = {}
        tree = Node({}, self._sheet.place(self._heading_row, 1))
        for column, text in sorted(self._sheet.rows[self._heading_row].items()):
            place = self._sheet.place(self._heading_row, column)
            is_for_notes = text.startswith(_SKIP) or text.lower() in _NOTES
            keys = () if is_for_notes else tuple("_".join(key.split()) for key in text.lower().split("."))
            if len(keys) > limits.NESTING:
                raise PackError(limits.over_limit(place, "this heading has too many dots", f"{limits.NESTING} levels"))
            headings[column] = Heading(keys, place)
            if keys and not _put(tree, headings[column], Node(text, place)):
                message = f"an earlier column already gives '{text[:60]}', or a part or the whole of it"
                raise PackError(error("duplicate-key", place, message, "remove or rename one"))
        return headings

    def _is_an_entry(self, row: int, cells: dict[int, str]) -> bool:
        """Not a note, nor the headings over again."""
        read = [column for column in sorted(cells) if column not in self._headings or self._headings[column].keys]
        is_a_note = not read or (cells[read[0]].startswith(_SKIP) and read[0] <= self._id_column)
        if (is_a_note and not _FAILED.fullmatch(cells[min(cells)])) or cells == self._sheet.rows[self._heading_row]:
            return False
        if self._id_column not in cells:
            place = self._sheet.place(row, self._id_column)
            hint = f"give it one; or if it is a note, put {_SKIP} in this cell"
            self._findings.append(error("missing-key", place, "this row has no id", hint))
        return self._id_column in cells

    def _entry(self, row: int, cells: dict[int, str], place: Place) -> Node | None:
        entry, is_sound = Node({}, place, place), True
        for column, text in cells.items():
            heading, cell = self._headings.get(column), self._sheet.place(row, column)
            if heading is None:
                is_sound &= self._note_stray(cell, text)
            elif heading.keys:
                if fault := self._fault(heading.keys[-1], cell, text):
                    self._findings.append(fault)
                    is_sound &= fault.severity != "error"
                if column != self._id_column:
                    _put(entry, heading, _value(heading.keys[-1], text, cell))
        return _with_lists(entry) if is_sound else None

    def _note_stray(self, cell: Place, text: str) -> bool:
        """Whether the rest of the row can be trusted. In a CSV file, a cell too many has pushed the others along."""
        message = f"'{text[:40]}' has no heading above it"
        if cell.source.sheet == "" and cell.column > max(self._headings):
            hint = 'put "quotes" around any cell of this row that has a comma or semicolon, or add a heading'
            self._findings.append(error("bad-row", cell, message, hint))
            return False
        hint = f"give the column a heading, which starts with {_SKIP} if it holds notes"
        self._findings.append(warning("stray-cell", cell, f"{message}, so it is not read", hint))
        return True

    def _fault(self, key: str, cell: Place, text: str) -> Finding | None:
        if spoiled := self._sheet.spoiled.get((cell.line, cell.column)):
            return error("spoiled-cell", cell, *spoiled)
        if control := CONTROL.search(text):
            return error("encoding", cell, f"this holds the control character U+{ord(control[0]):04X}", "delete it")
        if _FAILED.fullmatch(text):
            return error("spoiled-cell", cell, f"this formula gives {text}", "mend the formula")
        if _DATE.fullmatch(text) and key not in ("title", "subtitle", "text", "heading"):
            report = warning if key in _WORDS else error
            message = f"a spreadsheet seems to have turned this into a date ({text})"
            return report("spoiled-cell", cell, message, AS_TEXT)
        if len(text) == 3 and text.isdecimal() and _HEX_HEADING.search(key):
            return warning("spoiled-cell", cell, f"if this is hex 0{text}, it has lost its leading zero", AS_TEXT)
        return None


def _value(key: str, text: str, place: Place) -> Node:
    if text == "null":
        return Node(None, place)
    if key in _LISTS:
        return Node([Node(item.strip(), place) for item in re.split("[,;\n]", text.strip("[]")) if item.strip()], place)
    if key not in _WORDS and (number := _DECIMAL.fullmatch(text)):
        return Node(f"{number[1]}.{number[2]}" if int(number[2]) else number[1], place)
    return Node(text, place)


def _put(entry: Node, heading: Heading, value: Node) -> bool:
    """False if those keys are taken."""
    for key in heading.keys[:-1]:
        entry = entry.entries.setdefault(key, Node({}, value.place, heading.place))
        if not isinstance(entry.value, dict):
            return False
    node = Node(value.value, value.place, heading.place)
    return entry.entries.setdefault(heading.keys[-1], node) is node


def _with_lists(node: Node) -> Node:
    """Keys that are all numbers, as in blocks.1.text and blocks.2.text, make a list."""
    if not node.entries:
        return node
    entries = {key: _with_lists(child) for key, child in node.entries.items()}
    if all(re.fullmatch("[0-9]{1,6}", key) for key in entries):
        return node.with_value([entries[key] for key in sorted(entries, key=int)])
    return node.with_value(entries)
