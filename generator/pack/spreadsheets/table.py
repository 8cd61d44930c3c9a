"""A sheet -> the rows under its headings that are entries: no notes, totals or repeated headings."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.base.findings import Finding, PackError, error, nearest, warning
from generator.base.phrases import column_letters
from generator.pack.scalars import parse_color
from generator.pack.spreadsheets.columns import ID, SKIP, ColumnMeaning, Columns
from generator.pack.spreadsheets.sheet import Worksheet, WorksheetCell, require_room
from generator.pack.spreadsheets.spoiled import is_an_error_value

Row = dict[int, WorksheetCell]

_TOTAL = re.compile(
    r"\b((grand |sub-?)?total(s|e|es|t)?|sum|summe|gesamt|insgesamt|somme|suma|summa|totaal|razem"
    r"|итого|всего|合計|合计)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+−(]?[0-9][0-9., ]*[%)]?|\?|=.*")
# What formulas and check boxes leave in a row that nobody has filled in.
_NOTHING = {"", "0", "false"}


class EntryTable:
    """`read` has the number of each column that is read, by its dotted key."""

    def __init__(self, sheet: Worksheet, columns: Columns) -> None:
        self.sheet = sheet
        self.columns = columns
        self._rank, self.heading_row = columns.find(sheet)
        self.headings = columns.headings(sheet, self.heading_row)
        self.read = {".".join(heading.keys): column for column, heading in self.headings.items() if heading.keys}
        self._naming = [self.read[key] for key in (ID, columns.naming) if key in self.read]

    def require_headings(self) -> None:
        """A first row with no known word in it is taken for headings, unless it has numbers."""
        if not self._rank and (not self.read or any(one.text.isdecimal() for one in self.headings.values())):
            naming, place = self.columns.naming, self.sheet.place(self.heading_row, 1)
            hint = f"give each column a heading, such as {naming} and side"
            raise PackError(error("missing-key", place, f"no row of headings has one called '{naming}'", hint))

    def rows(self, findings: list[Finding]) -> Iterator[tuple[int, Row]]:
        """Without the columns that are passed over."""
        skipped = {column for column, heading in self.headings.items() if not heading.keys}
        sums, section_sums = Counter[int](), Counter[int]()
        for row, whole in self._filled_down():
            cells = {column: cell for column, cell in sorted(whole.items()) if column not in skipped}
            if whole == self.sheet.rows[self.heading_row] or self._is_a_note(cells):
                continue
            if self._is_a_total(cells, sums, section_sums):
                section_sums.clear()
            elif not self._is_struck_out(row, cells, findings) and not self._is_a_subheading(row, cells, findings):
                numbers = {column: number for column, cell in cells.items() if (number := _whole_number(cell))}
                sums.update(numbers)
                section_sums.update(numbers)
                yield row, cells

    def _filled_down(self) -> list[tuple[int, Row]]:
        """A cell that is merged down over several entries holds for each of them."""
        rows = {row: dict(cells) for row, cells in sorted(self.sheet.rows.items()) if row > self.heading_row}
        numbers, filled = list(rows), 0
        for (row, column), last in sorted(self.sheet.merged.items()):
            if cell := rows.get(row, {}).get(column):
                below = numbers[bisect(numbers, row) : bisect(numbers, last)]
                require_room(filled := filled + len(below) * cell.size, self.sheet.place(row, column))
                for other in below:
                    rows[other][column] = cell
        return list(rows.items())

    def _is_a_note(self, cells: Row) -> bool:
        is_nameless = not any(column in cells for column in self._naming)
        if is_nameless and all(cell.text.lower() in _NOTHING for cell in cells.values()):
            return True
        column, first = next(iter(cells.items()))
        if not first.text.startswith(SKIP) or column > next(iter(self._naming), column):
            return False
        # As in "#2 Battery", or a color.
        is_a_value = (
            len(cells) > 1 and column != self.read.get(ID) and (first.text[1:2].isdigit() or parse_color(first.text))
        )
        return not is_a_value and not (is_an_error_value(first.text) and re.search("[!?/]", first.text))

    def _is_a_total(self, cells: Row, *sums: Counter[int]) -> bool:
        """It has only numbers beside its label. Unless that says just "Total", one must be the sum of those above."""
        labels = {column: cell.text for column, cell in cells.items() if not _NUMBER.fullmatch(cell.text)}
        if len(set(labels.values())) > 1:
            return False
        adds_up = any(_whole_number(cell) == own[column] > 0 for column, cell in cells.items() for own in sums)
        if not labels:
            return adds_up and not any(column in cells for column in self._naming)
        (label,) = set(labels.values())
        is_named_twice = len(self._naming) > 1 and all(column in cells for column in self._naming)
        if is_named_twice or len(labels) == len(cells):
            return False
        return bool(_TOTAL.fullmatch(label.strip(" :")) or (adds_up and _TOTAL.search(label)))

    def _is_struck_out(self, row: int, cells: Row, findings: list[Finding]) -> bool:
        for column in self._naming:
            if column in cells and cells[column].struck and not cells[column].text:
                message = f"'{cells[column].struck[:40]}' is struck out, so its row is left out"
                findings.append(warning("struck-out", self.sheet.place(row, column), message, "delete the row"))
                return True
        return False

    def _is_a_subheading(self, row: int, cells: Row, findings: list[Finding]) -> bool:
        """Only a marker may be nothing but a name."""
        (column, cell), *others = cells.items()
        is_a_name = column == self.read.get(self.columns.naming) and self.columns.section == "markers"
        if others or is_a_name or column == self.read.get(ID) or len(self.read) < 2 or cell.fault:
            return False
        message = f"'{cell.text[:40]}' is alone in its row, so it is taken for a note"
        hint = f"fill in the row; or if it is a note, start it with {SKIP}"
        findings.append(warning("stray-cell", self.sheet.place(row, column), message, hint))
        return True

    def by_column(self, findings: list[Finding]) -> list[Finding]:
        """The same findings, but one for a heading that is unknown or missing, in place of one for each row."""
        at_headings = {heading.place[:3]: heading for heading in self.headings.values()}
        others, unknown, missing = [], dict[ColumnMeaning, Finding](), dict[str, None]()
        for finding in findings:
            place, key = finding.place, ".".join(map(str, finding.place.keys[2:]))
            if finding.code == "unknown-key" and place[:3] in at_headings:
                unknown.setdefault(at_headings[place[:3]], finding)
            elif finding.code == "missing-key" and place.source is self.sheet.source and self._lacks(key):
                missing[key] = None
            else:
                others.append(finding)
        others += [self._unknown(heading, finding) for heading, finding in unknown.items()]
        return others + [self._missing(key, sorted(unknown, key=lambda one: one.place.column)) for key in missing]

    def _lacks(self, key: str) -> bool:
        return key in self.columns.built_in and key not in self.read

    def _unknown(self, heading: ColumnMeaning, finding: Finding) -> Finding:
        meant = finding.misspelling.meant if finding.misspelling else None
        key = ".".join((*heading.keys[:-1], meant)) if meant else "KEY"
        hint = f"{self.columns.line(heading.text, key)}, with the key that it means, or null to skip it"
        if self.columns.section != "markers":
            hint += "; if it is a stat of your own, add it under 'stats'"
        return replace(finding, message=f"the column '{heading.text[:60]}' is not a key or a stat", hint=hint)

    def _missing(self, key: str, unknown: list[ColumnMeaning]) -> Finding:
        names = [heading.text for heading in unknown] or [column_letters(1)]
        hint = f"add one; or if it has another heading, {self.columns.line(nearest(key, names) or names[0], key)}"
        return error("missing-key", self.sheet.place(self.heading_row, 1), f"no column is headed '{key}'", hint)


def _whole_number(cell: WorksheetCell) -> int:
    text = cell.stored or cell.text
    return int(text) if len(text) < 16 and text.isdecimal() else 0
