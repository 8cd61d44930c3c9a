"""Rows -> the bytes of a spreadsheet."""

import csv
import io
import zipfile
from datetime import date

from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, edit=lambda book: None, **more_sheets):
    book, data = Workbook(), io.BytesIO()
    book.active.title = "Army"
    for name, own in {"Army": rows, **more_sheets}.items():
        sheet = book[name] if name in book else book.create_sheet(name)
        for row in own:
            sheet.append(row)
    edit(book)
    book.save(data)
    return data.getvalue()


def as_ods(rows, padding=1_048_000):
    """LibreOffice pads a formatted sheet with repeated empty rows and cells."""
    document, table, data = OpenDocumentSpreadsheet(), Table(name="Army"), io.BytesIO()
    for row in rows:
        table.addElement(cells := TableRow())
        for value in row:
            kinds = {int: {"valuetype": "float", "value": value}, date: {"valuetype": "date", "datevalue": value}}
            cell = TableCell() if value is None else TableCell(**kinds.get(type(value), {"valuetype": "string"}))
            if value is not None:
                cell.addElement(P(text=str(value)))
            cells.addElement(cell)
        cells.addElement(TableCell(numbercolumnsrepeated=16_000))
    table.addElement(rest := TableRow(numberrowsrepeated=padding))
    rest.addElement(TableCell(numbercolumnsrepeated=16_384))
    document.spreadsheet.addElement(table)
    document.write(data)
    return data.getvalue()


def repacked(data, old, new):
    source, result = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


def formatted(**formats):
    def edit(book):
        for cell, code in formats.items():
            book.active[cell].number_format = code

    return edit


def said(pack):
    return [(finding.code, finding.severity, finding.place.cell) for finding in pack.findings]
