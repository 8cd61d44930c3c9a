"""An xlsx or ods file -> its sheets."""

import io
import unicodedata
import zlib
from dataclasses import replace
from datetime import date, time, timedelta
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error
from generator.pack.spreadsheets.rows import AS_TEXT
from generator.pack.spreadsheets.sheet import Sheet
from generator.pack.spreadsheets.survey import Survey, survey

_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ParseError, LookupError, ValueError, CalamineError)


def read_workbook(source: Source, data: bytes) -> tuple[list[Sheet], list[Sheet]]:
    """The sheets that show, and those that are hidden."""
    shown: list[Sheet] = []
    hidden: list[Sheet] = []
    try:
        surveys = _survey_within_limits(source, ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = Sheet(replace(source, sheet=about.name))
                _fill(sheet, book, surveys[about.name])
                (shown if about.visible == SheetVisibleEnum.Visible else hidden).append(sheet)
    except _DAMAGE:
        message = "this cannot be read as a workbook; it may be damaged, have a password, or be of another kind"
        raise PackError(error("unreadable", Place(source), message, "save it again as xlsx, ods or CSV")) from None
    return shown, hidden


def _survey_within_limits(source: Source, archive: ZipFile) -> dict[str, Survey]:
    if (size := sum(file.file_size for file in archive.infolist())) > limits.WORKBOOK_BYTES:
        what = f"this workbook is {size / 1e6:.0f} MB once unpacked"
        raise PackError(limits.over_limit(Place(source), what, f"{limits.WORKBOOK_BYTES / 1e6:g} MB"))
    # The sizes are the file's own claim. This stops at the first part that holds more than it says.
    if archive.testzip():
        raise BadZipFile
    surveys, cells = survey(archive), 0
    for name, found in surveys.items():
        if (cells := cells + found.rows * found.columns) > limits.WORKBOOK_CELLS:
            place = Place(replace(source, sheet=name), found.rows, found.columns)
            what = f"with this sheet, the workbook spans {cells:,} cells"
            raise PackError(limits.over_limit(place, what, f"{limits.WORKBOOK_CELLS:,}, empty ones included"))
    return surveys


def _fill(sheet: Sheet, book: CalamineWorkbook, found: Survey) -> None:
    for row, values in enumerate(book.get_sheet_by_name(sheet.source.sheet or "").to_python(skip_empty_area=False), 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, date | time | timedelta):
                sheet.spoil(row, column, f"the spreadsheet has turned this into a date or time ({value})", AS_TEXT)
            elif value != "":
                sheet.put(row, column, _text(value))
    for cell, shown in found.failed.items():
        sheet.spoil(*cell, f"this formula gives {shown[:20]}", "mend the formula")
    for cell in found.uncomputed:
        sheet.spoil(*cell, "this formula has no stored value", "open the file in a spreadsheet program, and save it")
    _fill_down(sheet, found)


def _text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits, and what lies beyond them is noise from its sums.
        return f"{value:.15g}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in text.splitlines()))


def _fill_down(sheet: Sheet, found: Survey) -> None:
    """A cell that is merged down over several entries holds for each of them."""
    heading_row, reached = sheet.heading_row or 0, dict[int, int]()
    for (row, column), last in sorted(found.merged.items()):
        if row > max(heading_row, reached.get(column, 0)) and (text := sheet.rows.get(row, {}).get(column)):
            reached[column] = min(last, found.rows)
            for below in range(row + 1, reached[column] + 1):
                if below in sheet.rows:
                    sheet.put(below, column, text)
