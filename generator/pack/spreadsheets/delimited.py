"""A CSV or TSV file -> its sheet."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from generator.base.findings import PackError, Place, Source, error
from generator.pack.spreadsheets.columns import MOST_TITLE_ROWS, SURELY_HEADINGS, Columns
from generator.pack.spreadsheets.sheet import Worksheet, WorksheetCell

_DELIMITERS = ",;\t|"
_AS_WRITTEN = re.compile(r'="(?:[^"]|"")*+"')


def read_delimited(source: Source, columns: Columns) -> Worksheet:
    """Rows are counted as a spreadsheet shows them, so a cell of several lines is one row."""
    sheet = Worksheet(replace(source, text="", sheet=""))
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(source.text, delimiter, columns))
    is_bare = delimiter == "\t" and not _has_quoted_cells(source.text)
    records = (line.split("\t") for line in source.text.split("\n")) if is_bare else _records(source.text, delimiter)
    row = 0
    try:
        for row, texts in enumerate(records, 1):
            for column, text in enumerate(texts, 1):
                sheet.put(row, column, _cell(text.strip()))
    except csv.Error as problem:
        message = f"this row cannot be split into cells: {problem}"
        hint = 'a cell that starts with " must end with one; inside it, write "" for each "'
        raise PackError(error("bad-row", Place(sheet.source, row + 1), message, hint)) from None
    return sheet


def _cell(text: str) -> WorksheetCell:
    """="2.0" is how a CSV file tells a spreadsheet program to take a cell as it is written."""
    if not _AS_WRITTEN.fullmatch(text):
        return WorksheetCell(text)
    written = text[2:-1].replace('""', '"')
    return WorksheetCell(written, stored=written or None)


def _records(text: str, delimiter: str, *, strict: bool = True) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _has_quoted_cells(text: str) -> bool:
    """Excel quotes the cells of a tab-separated file. Google Sheets never does, so there a quote is only text."""
    try:
        return not any("\t" in cell and "\n" in cell for cells in _records(text, "\t") for cell in cells)
    except csv.Error:
        return False


def _fit(text: str, delimiter: str, columns: Columns) -> tuple[int, ...]:
    """Only the right delimiter leaves each heading in a cell of its own. Failing that, it makes the most cells."""
    best, cells = (0, 0), 0
    with suppress(csv.Error):
        for texts in islice(_records(text, delimiter, strict=False), MOST_TITLE_ROWS):
            cells += len(texts)
            if best[0] < SURELY_HEADINGS:
                best = max(best, columns.likeness(texts))
    return *best, cells
