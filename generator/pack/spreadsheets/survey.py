"""A workbook's XML -> what its reader does not tell: how far each sheet reaches, merged cells, and lost values.

The reader fills a whole rectangle of memory for a sheet, and gives a failed formula as an empty cell.
"""

import re
from dataclasses import dataclass, field
from posixpath import join, normpath
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from generator.base.phrases import column_number

_CELL = re.compile("([A-Z]{1,3})([0-9]{1,9})")


@dataclass
class Survey:
    """Cells are a row and a column, from 1. `merged` has the last row that each merged cell runs down to."""

    rows: int = 0
    columns: int = 0
    failed: dict[tuple[int, int], str] = field(default_factory=dict)
    uncomputed: list[tuple[int, int]] = field(default_factory=list)
    merged: dict[tuple[int, int], int] = field(default_factory=dict)

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)


def survey(book: ZipFile) -> dict[str, Survey]:
    """By the name of each sheet."""
    if "content.xml" in book.namelist():
        return _ods(book)
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    files = {link.get("Id"): normpath(join("/xl", link.get("Target", "")))[1:] for link in links}
    sheets = map(_attributes, fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"))
    return {sheet["name"]: _xlsx_sheet(book, files[sheet["id"]]) for sheet in sheets}


def _name(tag: str) -> str:
    return tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_name(key): value for key, value in element.items()}


def _cell(name: str) -> tuple[int, int]:
    if not (match := _CELL.fullmatch(name.upper())):
        raise ValueError(f"'{name[:20]}' is no cell")
    return int(match[2]), column_number(match[1])


def _xlsx_sheet(book: ZipFile, file: str) -> Survey:
    found, row = Survey(), 0
    for _, element in iterparse(book.open(file)):
        tag = _name(element.tag)
        if tag == "mergeCell":
            first, _, last = element.get("ref", "").partition(":")
            found.merged[_cell(first)] = _cell(last or first)[0]
        elif tag == "row":
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                row, column = _cell(name) if (name := cell.get("r")) else (row, column + 1)
                _note_xlsx_cell(found, cell, row, column)
            element.clear()
    return found


def _note_xlsx_cell(found: Survey, cell: Element, row: int, column: int) -> None:
    parts = {_name(part.tag): part.text for part in cell}
    if parts:
        found.reach(row, column)
    if cell.get("t") == "e":
        found.failed[row, column] = parts.get("v") or "an error"
    # A formula may well give empty text.
    elif "f" in parts and not parts.get("v") and cell.get("t") != "str":
        found.uncomputed.append((row, column))


def _ods(book: ZipFile) -> dict[str, Survey]:
    sheets, found, row = {}, Survey(), 1
    for _, element in iterparse(book.open("content.xml")):
        tag = _name(element.tag)
        if tag == "table":
            sheets[_attributes(element).get("name", "")] = found
            found, row = Survey(), 1
        elif tag == "table-row":
            rows = int(_attributes(element).get("number-rows-repeated", 1))
            _note_ods_row(found, element, row, rows)
            row += rows
            element.clear()
    return sheets


def _note_ods_row(found: Survey, cells: Element, row: int, rows: int) -> None:
    column = 1
    for cell in cells:
        given = _attributes(cell)
        columns = int(given.get("number-columns-repeated", 1))
        if len(cell) or "value-type" in given or "formula" in given:
            found.reach(row + rows - 1, column + columns - 1)
        if "error" in (value for key, value in cell.items() if _name(key) == "value-type"):
            found.failed[row, column] = "".join(cell.itertext())
        elif "formula" in given and "value-type" not in given and not len(cell):
            found.uncomputed.append((row, column))
        if "number-rows-spanned" in given:
            found.merged[row, column] = row + int(given["number-rows-spanned"]) - 1
        column += columns
