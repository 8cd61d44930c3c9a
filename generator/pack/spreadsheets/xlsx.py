"""An xlsx file -> its sheets, with each cell as it is shown."""

import re
from collections.abc import Iterator
from dataclasses import replace
from posixpath import join, normpath
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlfmt import format_value

from generator.base.findings import Source
from generator.base.phrases import column_number
from generator.pack.spreadsheets.sheet import (
    AS_TEXT,
    DATE,
    EMPTY,
    UNCOMPUTED,
    Look,
    Worksheet,
    WorksheetCell,
    cell_of,
    failed,
    stored_number,
)

_CELL = re.compile("([A-Z]{0,3})([0-9]{0,9})")
_ESCAPE = re.compile("_x(00[0-9A-F]{2})_", re.IGNORECASE)
_LONGEST_FORMAT = 255
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]', re.IGNORECASE)
_GENERAL = "General"
# The formats that a file names by number alone (ECMA-376, 18.8.30). Currencies differ by locale, so they have no sign.
_BUILT_IN = {
    **{0: _GENERAL, 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **{12: "# ?/?", 13: "# ??/??", 48: "##0.0E+0", 49: "@"},
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59)), "d"),
}


def read_xlsx(source: Source, book: ZipFile) -> Iterator[Worksheet]:
    links = fromstring(book.read("xl/_rels/workbook.xml.rels"))
    files = {link.get("Id"): normpath(join("/xl", link.get("Target", "")))[1:] for link in links}
    by_kind = {link.get("Type", "").rpartition("/")[2]: files[link.get("Id")] for link in links}
    styles, strings = (
        fromstring(book.read(by_kind[kind])) if by_kind.get(kind) in book.namelist() else Element(kind)
        for kind in ("styles", "sharedStrings")
    )
    reader = _XlsxReader(styles, strings)
    for about in fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        sheet = Worksheet(replace(source, sheet=about.attrib["name"]), about.get("state", "visible") != "visible")
        (link,) = (value for key, value in about.items() if key.endswith("}id"))
        # Each file is read once, however many sheets claim it.
        reader.fill(sheet, (element for _, element in iterparse(book.open(files.pop(link)))))
        yield sheet


class _XlsxReader:
    def __init__(self, styles: Element, strings: Element) -> None:
        own = styles.iterfind("{*}numFmts/{*}numFmt")
        formats = _BUILT_IN | {int(one.attrib["numFmtId"]): one.get("formatCode") or _GENERAL for one in own}
        looks = dict(enumerate(map(_look, styles.iterfind("{*}fonts/{*}font"))))
        self._styles = {
            number: (formats.get(int(style.get("numFmtId", 0))), looks.get(int(style.get("fontId", 0)), Look()))
            for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        conditional = enumerate(styles.iterfind("{*}dxfs/{*}dxf"))
        self._changing = {str(number) for number, style in conditional if _changes_the_text(style)}
        self._strings = strings.findall("{*}si")
        self._shared: dict[tuple[int, Look], WorksheetCell] = {}

    def fill(self, sheet: Worksheet, elements: Iterator[Element]) -> None:
        row = 0
        for element in elements:
            tag = element.tag.rpartition("}")[2]
            if tag == "row":
                row, column = int(element.get("r", row + 1)), 0
                for cell in element.iterfind("{*}c"):
                    row, column = _position(name) if (name := cell.get("r")) else (row, column + 1)
                    if len(cell):
                        sheet.put(row, column, self._cell(cell))
                element.clear()
            elif tag == "mergeCell":
                first, _, last = element.attrib["ref"].partition(":")
                sheet.merged[_position(first)] = _position(last or first)[0]
            elif tag == "conditionalFormatting" and any(rule.get("dxfId") in self._changing for rule in element):
                sheet.conditional.append(_position(element.attrib["sqref"]))

    def _cell(self, cell: Element) -> WorksheetCell:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v") or ""
        code, look = self._styles.get(int(cell.get("s", 0)), (_GENERAL, Look()))
        if (inline := cell.find("{*}is")) is not None:
            return _text(inline, look)
        if not value:
            # A formula may well give empty text.
            return UNCOMPUTED if cell.find("{*}f") is not None and kind != "str" else EMPTY
        if kind == "s":
            if (key := (int(value), look)) not in self._shared:
                self._shared[key] = _text(self._strings[int(value)], look)
            return self._shared[key]
        if kind == "n":
            return _number(float(value), code, look)
        if kind == "b":
            value = "FALSE" if value == "0" else "TRUE"
        return failed(value) if kind == "e" else DATE if kind == "d" else cell_of([(_unescaped(value), look)])


def _position(name: str) -> tuple[int, int]:
    """Of a cell, or of the first in a range, which may be whole rows or columns."""
    letters, digits = _CELL.findall(name.upper())[0]
    return int(digits or 1), column_number(letters or "A")


def _look(font: Element) -> Look:
    strike = font.find("{*}strike")
    is_struck = strike is not None and strike.get("val") not in ("0", "false")
    return Look(is_struck, font.find("{*}vertAlign[@val='superscript']") is not None)


def _changes_the_text(style: Element) -> bool:
    has_format = any(one.get("formatCode") != _GENERAL for one in style.iterfind("{*}numFmt"))
    return has_format or any(_look(font).is_struck for font in style.iterfind("{*}font"))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _text(string: Element, look: Look) -> WorksheetCell:
    """A stretch with no font of its own has the cell's."""
    runs = ((run.findtext("{*}t", ""), run.find("{*}rPr")) for run in (string, *string.iterfind("{*}r")))
    return cell_of([(_unescaped(text), look if font is None else _look(font)) for text, font in runs])


def _number(number: float, code: str | None, look: Look) -> WorksheetCell:
    unknown = WorksheetCell("?", fault=("bagkit cannot tell what this cell's number format shows", AS_TEXT))
    # xlfmt loses the whole number of a fraction such as ?/8.
    if code is None or len(code) > _LONGEST_FORMAT or re.search(r"(^|;)[^ ;]*[?#0]/[1-9]", code):
        return unknown
    if re.search("[dmyhs]", _LITERALS.sub("", code), re.IGNORECASE):
        return DATE
    try:
        return cell_of([(" ".join(format_value(number, code).split()), look)], stored_number(number))
    except (ArithmeticError, LookupError, ValueError):
        return unknown
