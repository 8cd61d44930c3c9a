"""An ods file -> its sheets. The file holds each cell's text as it is shown."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from generator.base.findings import Source
from generator.base.metadata.credits import local_name
from generator.base.phrases import column_number
from generator.pack.spreadsheets.sheet import (
    DATE,
    EMPTY,
    UNCOMPUTED,
    Look,
    Worksheet,
    WorksheetCell,
    cell_of,
    failed,
    require_room,
    stored_number,
)

# The last column of each range, and the style of its cells.
_ColumnStyles = list[tuple[int, str]]
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}


def read_ods(source: Source, book: ZipFile) -> Iterator[Worksheet]:
    reader = _OdsReader(source)
    if "styles.xml" in book.namelist():
        for style in fromstring(book.read("styles.xml")).iterfind("{*}styles/{*}style"):
            reader.note_style(style)
    return reader.sheets(iterparse(book.open("content.xml"), ("start", "end")))


def _attributes(element: Element) -> dict[str, str]:
    return {local_name(key): value for key, value in element.items()}


class _OdsReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._styles: dict[str, dict[str, str]] = {}
        self._cells = 0

    def note_style(self, style: Element) -> None:
        given = _attributes(style)
        inherited = self._styles.get(given.get("parent-style-name", ""), {})
        own = {key: value for part in style for key, value in _attributes(part).items()}
        kept: dict[str, str] = {key: own[key] for key in ("display", "text-position") if key in own}
        if lines := [own[key] for key in ("text-line-through-style", "text-line-through-type") if key in own]:
            kept["strike"] = "none" if "none" in lines else "solid"
        self._styles[given.get("name", "")] = self._styles[given.get("display-name", "?")] = inherited | kept

    def sheets(self, events: Iterator[tuple[str, Element]]) -> Iterator[Worksheet]:
        sheet, row, columns = Worksheet(self._source), 1, _ColumnStyles()
        for event, element in events:
            tag = local_name(element.tag)
            if event == "start":
                if tag == "table":
                    given = _attributes(element)
                    is_hidden = self._styles.get(given.get("style-name", ""), {}).get("display") == "false"
                    sheet = Worksheet(replace(self._source, sheet=given.get("name", "")), is_hidden)
                    row, columns = 1, []
                    yield sheet
            elif tag == "style":
                self.note_style(element)
            elif tag == "table-column":
                given = _attributes(element)
                last = (columns[-1][0] if columns else 0) + int(given.get("number-columns-repeated", 1))
                columns.append((last, given.get("default-cell-style-name", "")))
            elif tag == "table-row":
                row += self._put_row(sheet, element, row, columns)
                element.clear()
            elif tag == "conditional-format":
                self._note_conditional(sheet, element)

    def _put_row(self, sheet: Worksheet, cells: Element, row: int, column_styles: _ColumnStyles) -> int:
        """Gives the number of rows that it stands for."""
        rows, column = int(_attributes(cells).get("number-rows-repeated", 1)), 1
        for element in cells:
            given = _attributes(element)
            columns = max(1, int(given.get("number-columns-repeated", 1)))
            at = bisect_left(column_styles, (column, ""))
            style = given.get("style-name") or (column_styles[at][1] if at < len(column_styles) else "")
            # What lies under a merged cell does not show.
            cell = self._cell(element, self._look(style, Look())) if local_name(element.tag) == "table-cell" else EMPTY
            if cell != EMPTY and rows > 0:
                self._cells += rows * columns
                require_room(self._cells, sheet.place(row, column))
                for position in product(range(row, row + rows), range(column, column + columns)):
                    sheet.put(*position, cell)
            if "number-rows-spanned" in given:
                sheet.merged[row, column] = row + int(given["number-rows-spanned"]) - 1
            column += columns
        return max(0, rows)

    def _cell(self, element: Element, look: Look) -> WorksheetCell:
        given = _attributes(element)
        kinds = {value for key, value in element.items() if local_name(key) == "value-type"}
        runs = [run for line in element.iterfind("{*}p") for run in (*self._runs(line, look), ("\n", Look()))]
        if "error" in kinds:
            return failed(cell_of(runs).text)
        if kinds & {"date", "time"}:
            return DATE
        if "formula" in given and not kinds and not runs:
            return UNCOMPUTED
        is_a_number = "value" in given and "string" not in kinds
        stored = stored_number(float(given["value"])) if is_a_number else given.get("boolean-value")
        return cell_of(runs or [(stored or given.get("string-value", ""), look)], stored)

    def _runs(self, element: Element, look: Look) -> Iterator[tuple[str, Look]]:
        look = self._look(_attributes(element).get("style-name", ""), look)
        yield _SPACES.get(local_name(element.tag)) or element.text or "", look
        for part in element:
            yield from self._runs(part, look)
            yield part.tail or "", look

    def _look(self, name: str, around: Look) -> Look:
        style = self._styles.get(name, {})
        strike, position = style.get("strike"), style.get("text-position")
        is_raised = bool(re.match("super|[1-9]", position)) if position else around.is_raised
        return Look(strike != "none" if strike else around.is_struck, is_raised)

    def _note_conditional(self, sheet: Worksheet, rules: Element) -> None:
        first = re.search(r"\.([A-Z]{1,3})([0-9]{1,9})", _attributes(rules).get("target-range-address", ""))
        if first and any(self._look(_attributes(rule).get("apply-style-name", ""), Look()).is_struck for rule in rules):
            sheet.conditional.append((int(first[2]), column_number(first[1])))
