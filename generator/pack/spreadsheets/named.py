"""What a pack's `spreadsheets` key says -> the entries of each file that it names."""

from pathlib import Path, PureWindowsPath

from generator.base import limits
from generator.base.findings import Finding, KeyPath, PackError, Place, error, suggest
from generator.pack.file_names import DELIMITED, WORKBOOKS
from generator.pack.folder import Folder, readable
from generator.pack.nodes import Node
from generator.pack.spreadsheets.delimited import read_delimited
from generator.pack.spreadsheets.rows import Rows
from generator.pack.spreadsheets.sheet import ID, Sheet


class Spreadsheets:
    """Those of one folder. `files` are the ones that were found, whether or not they could be read."""

    def __init__(self, folder: Folder, findings: list[Finding], lost: set[KeyPath]) -> None:
        self._folder = folder
        self._findings = findings
        self._lost = lost
        self._sheets: dict[Path, tuple[list[Sheet], list[Sheet]]] = {}
        self.files: list[Path] = []

    def read(self, section: str, name: str, place: Place) -> Node:
        """`name` is a file, or file#sheet. Raises PackError if none of it can be read."""
        file, _, wanted = name.rpartition("#")
        if not file.lower().endswith(WORKBOOKS):
            file, wanted = name, ""
        sheet = self._sheet(self._find(file, place), section, wanted.strip(), place)
        if (heading_row := sheet.heading_row) is None:
            first = sheet.place(min(sheet.rows, default=1), 1)
            hint = f"give each column a heading, such as {ID}, name and side"
            raise PackError(error("missing-key", first, f"no row of headings has one called '{ID}'", hint))
        rows = Rows(sheet, heading_row, self._findings)
        entries = rows.entries()
        self._lost.update((section, id_) for id_ in rows.lost)
        if section == "cards":
            entries = {id_: _with_text_as_a_block(card) for id_, card in entries.items()}
        return Node(entries, sheet.place(heading_row, 1))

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

    def _sheet(self, path: Path, section: str, wanted: str, place: Place) -> Sheet:
        """The one that is asked for, or is named after the section, or else the only one with a table."""
        if path.suffix.lower() in DELIMITED:
            return read_delimited(self._folder.read_text(path))
        shown, hidden = self._workbook(path)
        by_name = {_name(sheet).lower(): sheet for sheet in (*hidden, *shown)}
        if sheet := by_name.get(wanted.lower() or section):
            return sheet
        if wanted or not shown:
            message = f"this workbook has no sheet called '{wanted or section}'"
            raise PackError(error("unknown-id", place, message, suggest(wanted.lower(), by_name)))
        tables = [sheet for sheet in shown if sheet.heading_row] or shown[:1]
        if len(tables) > 1:
            message = f"several sheets could hold the {section}: {', '.join(map(_name, tables[:10]))}"
            hint = f"name one, as in '{readable(path.name)}#{_name(tables[0])}', or give a list of them"
            raise PackError(error("bad-value", place, message, hint))
        return tables[0]

    def _workbook(self, path: Path) -> tuple[list[Sheet], list[Sheet]]:
        from generator.pack.spreadsheets.workbook import read_workbook  # Only a pack with one waits for its reader.

        if path not in self._sheets:
            data = self._folder.read_bytes(path, limits.WORKBOOK_BYTES)
            self._sheets[path] = read_workbook(self._folder.source(path), data)
        return self._sheets[path]


def _name(sheet: Sheet) -> str:
    return (sheet.source.sheet or "").strip()


def _with_text_as_a_block(card: Node) -> Node:
    """Most cards in a spreadsheet are a title and a text, which then stands before any other blocks."""
    entries = dict(card.entries)
    if text := entries.pop("text", None):
        others = entries["blocks"].items if "blocks" in entries else []
        entries["blocks"] = text.with_value([text.with_value({"text": text}), *others])
    return card.with_value(entries)
