"""What a pack's `spreadsheets` key says -> the entries of each file that it names."""

from pathlib import Path, PureWindowsPath

from generator.base import limits
from generator.base.findings import Finding, KeyPath, PackError, Place, error, suggest, warning
from generator.pack.file_names import DELIMITED, WORKBOOKS
from generator.pack.folder import Folder, readable
from generator.pack.model.game import SpreadsheetFiles
from generator.pack.nodes import Node
from generator.pack.spreadsheets.columns import Columns
from generator.pack.spreadsheets.delimited import read_delimited
from generator.pack.spreadsheets.rows import Rows
from generator.pack.spreadsheets.sheet import Worksheet
from generator.pack.spreadsheets.table import EntryTable


class Spreadsheets:
    """Those of one folder. `files` are the ones that were found, and `tables` are what was read from them."""

    def __init__(self, folder: Folder, findings: list[Finding], lost: set[KeyPath]) -> None:
        self._folder = folder
        self._findings = findings
        self._lost = lost
        self._sheets: dict[Path, list[Worksheet]] = {}
        self.files: list[Path] = []
        self.tables: list[EntryTable] = []

    def read(self, section: str, name: str, place: Place, written_columns: dict[str, Node]) -> Node:
        """`name` is a file, or file#sheet. Raises PackError if none of it can be read."""
        file, _, wanted = name.rpartition("#")
        if not file.lower().endswith(WORKBOOKS):
            file, wanted = name, ""
        columns = Columns(section, name, written_columns)
        table = EntryTable(self._sheet(self._find(file, place), columns, wanted.strip(), place), columns)
        table.require_headings()
        self.tables.append(table)
        self._findings.extend(columns.unmatched(table.headings.values()))
        for cell in table.sheet.conditional:
            message = (
                "a conditional format may strike out these cells or change their numbers; they are read without it"
            )
            self._findings.append(warning("spoiled-cell", table.sheet.place(*cell), message, "format them directly"))
        rows = Rows(table, self._findings)
        entries = rows.entries()
        self._lost.update((section, id_) for id_ in rows.lost)
        if section == "cards":
            entries = {id_: _with_text_as_a_block(card) for id_, card in entries.items()}
        return Node(entries, table.sheet.place(table.heading_row, 1))

    def _find(self, name: str, place: Place) -> Path:
        """Whatever the letter case and the slashes, so that a pack works on every system."""
        path, written = self._folder.root, PureWindowsPath(name)
        if written.anchor or ".." in written.parts:
            message = f"'{name}' is outside the pack"
            raise PackError(error("outside-pack", place, message, "copy the file into the pack"))
        for part in written.parts:
            there = self._folder.by_name(path)
            if part.lower() not in there:
                hint = suggest(part.lower(), there)
                raise PackError(error("missing-file", place, f"there is no file '{name}'", hint))
            path = there[part.lower()]
        if path not in self.files:
            self.files.append(path)
        if path.suffix.lower() not in (*DELIMITED, *WORKBOOKS):
            message = f"'{name}' is not a kind of spreadsheet that bagkit reads"
            raise PackError(error("bad-value", place, message, "save or export it as xlsx, ods or CSV"))
        return path

    def _sheet(self, path: Path, columns: Columns, wanted: str, place: Place) -> Worksheet:
        """The one that is asked for, or is named after the section, or else the only one with a table."""
        if path.suffix.lower() in DELIMITED:
            return read_delimited(self._folder.read_text(path), columns)
        sheets, section = self._workbook(path), columns.section
        by_name = {sheet.name.lower(): sheet for sheet in sheets}
        named = by_name.get(wanted.lower() or section)
        if named and (wanted or not named.is_hidden):
            return named
        shown = [sheet for sheet in sheets if not sheet.is_hidden]
        if named:
            return self._in_place_of(named, shown, columns, place)
        if wanted or not shown:
            message = f"this workbook has no sheet called '{wanted or section}'"
            raise PackError(error("unknown-id", place, message, suggest(wanted.lower(), by_name)))
        ranks = [columns.find(sheet)[0] if sheet.rows else -1 for sheet in shown]
        best = max(ranks)
        tables = [sheet for sheet, rank in zip(shown, ranks, strict=True) if rank == best]
        if len(tables) > 1:
            message = f"several sheets could hold the {section}: {', '.join(sheet.name for sheet in tables[:10])}"
            hint = f"name one, as in '{readable(path.name)}#{tables[0].name}', or give a list of them"
            raise PackError(error("bad-value", place, message, hint))
        return tables[0]

    def _in_place_of(self, hidden: Worksheet, shown: list[Worksheet], columns: Columns, place: Place) -> Worksheet:
        """A hidden sheet is most likely an old copy of one that shows, and that has most of its headings."""
        old = EntryTable(hidden, columns).read.keys()
        free = (sheet for sheet in shown if sheet.name.lower() not in SpreadsheetFiles.model_fields)
        copies = [sheet for sheet in free if 2 * len(old & EntryTable(sheet, columns).read.keys()) > len(old)]
        if len(copies) == 1:
            return copies[0]
        hint = f"name the one that you mean, as in '{readable(hidden.source.path.name)}#{hidden.name}'"
        self._findings.append(warning("stray-cell", place, f"the sheet '{hidden.name}' is read, though hidden", hint))
        return hidden

    def _workbook(self, path: Path) -> list[Worksheet]:
        from generator.pack.spreadsheets.workbook import read_workbook  # Only a pack with one waits for its reader.

        if path not in self._sheets:
            data = self._folder.read_bytes(path, limits.WORKBOOK_BYTES)
            self._sheets[path] = read_workbook(self._folder.source(path), data)
        return self._sheets[path]


def _with_text_as_a_block(card: Node) -> Node:
    """Most cards in a spreadsheet are a title and a text, which then stands before any other blocks."""
    entries = dict(card.entries)
    if text := entries.pop("text", None):
        others = entries["blocks"].items if "blocks" in entries else []
        entries["blocks"] = text.with_value([text.with_value({"text": text}), *others])
    return card.with_value(entries)
