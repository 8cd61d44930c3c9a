"""An xlsx or ods file -> its sheets."""

import io
import zlib
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error
from generator.pack.spreadsheets.ods import read_ods
from generator.pack.spreadsheets.sheet import Worksheet, require_room
from generator.pack.spreadsheets.xlsx import read_xlsx

_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ParseError, LookupError, ValueError)


def read_workbook(source: Source, data: bytes) -> list[Worksheet]:
    try:
        book = ZipFile(io.BytesIO(data))
        _require_within_limit(source, book)
        read = read_ods if "content.xml" in book.namelist() else read_xlsx
        sheets = list(read(source, book))
    except _DAMAGE:
        message = "this cannot be read as a workbook; it may be damaged, have a password, or be of another kind"
        raise PackError(error("unreadable", Place(source), message, "save it again as xlsx, ods or CSV")) from None
    require_room(
        sum(cell.size for sheet in sheets for row in sheet.rows.values() for cell in row.values()), Place(source)
    )
    return sheets


def _require_within_limit(source: Source, book: ZipFile) -> None:
    if (size := sum(file.file_size for file in book.infolist())) > limits.WORKBOOK_BYTES:
        what = f"this workbook is {size / 1e6:.0f} MB once unpacked"
        raise PackError(limits.over_limit(Place(source), what, f"{limits.WORKBOOK_BYTES / 1e6:g} MB"))
    # The sizes are the file's own claim. This stops at the first part that holds more than it says.
    if book.testzip():
        raise BadZipFile
