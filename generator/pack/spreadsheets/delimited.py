"""A CSV or TSV file -> its sheet."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from generator.base.findings import PackError, Place, Source, error
from generator.pack.spreadsheets.sheet import ID, Sheet

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 1_000


def read_delimited(source: Source) -> Sheet:
    """Rows are counted as a spreadsheet shows them, so a cell of several lines is one row."""
    sheet = Sheet(replace(source, text="", sheet=""))
    delimiter = max(_DELIMITERS, key=lambda delimiter: _headings(source.text, delimiter))
    row = 0
    try:
        for row, cells in enumerate(_records(source.text, delimiter, strict=True), 1):
            for column, text in enumerate(cells, 1):
                sheet.put(row, column, text)
    except csv.Error as problem:
        message = f"this row cannot be split into cells: {problem}"
        hint = 'a cell that starts with " must end with one; inside it, write "" for each "'
        raise PackError(error("bad-row", Place(sheet.source, row + 1), message, hint)) from None
    return sheet


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _headings(text: str, delimiter: str) -> int:
    """How many there are if this is the delimiter. Only the right one leaves `id` in a cell of its own."""
    with suppress(csv.Error):
        for cells in islice(_records(text, delimiter, strict=False), _MOST_TITLE_ROWS):
            if len(cells) > 1 and ID in (cell.strip().lower() for cell in cells):
                return len(cells)
    return 0
