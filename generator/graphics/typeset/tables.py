"""A table -> a slice for each row."""

import re
from collections.abc import Callable
from itertools import chain
from math import fsum

from generator.graphics.document import Picture, TextTable, plain, texts
from generator.graphics.drawing import POINT, Box, Drawing, Path, Shape, rectangle, rule
from generator.graphics.typeset.lines import ALIGN_SHARES, CAP_HEIGHT, LEADING, Fitted
from generator.graphics.typeset.slices import Slice, height_of, inline_picture_words, picture_words
from generator.graphics.typeset.typesetter import Typesetter
from generator.graphics.typeset.words import Word, line_width, wrap

_PADDING = 1.2
_FIGURE = re.compile(r"[^a-z]{0,9}")
# Past this many lines a row goes on in a second slice, so that it can turn the page.
_ROW_LINES = 10
_KEPT_WHOLE = 55.0

Cell = list[Word] | Drawing
DrawPicture = Callable[[Picture, float], Drawing]


def set_table(setter: Typesetter, table: TextTable, width: float, size: float, draw: DrawPicture) -> list[Slice]:
    head: list[Cell] = [setter.words(text, "label") for text in table.head]
    rows: list[list[Cell]] = [
        [draw(cell, width) if isinstance(cell, Picture) else setter.words(cell) for cell in row] for row in table.rows
    ]
    every_row = [head, *rows] if head else rows
    columns = list(zip(*every_row, strict=True))
    if not columns:
        return []
    aligns = [_alignment(table, index) for index in range(len(columns))]
    widths = _widths(setter, table, columns, aligns, width, size)
    slices: list[Slice] = []
    if head:
        slices = _row(head, widths, aligns, size, setter.palette.accent)
        underline = rule(0, width, slices[-1].height, setter.palette.accent, 0.3)
        slices[-1] = slices[-1]._replace(shapes=(*slices[-1].shapes, underline))
        heads = " | ".join(filter(None, map(plain, table.head)))
        slices[0] = slices[0]._replace(words=((0, heads), *inline_picture_words(setter, *table.head)))
    repeated = slices[0] if len(slices) == 1 else None
    for index, cells in enumerate(rows):
        parts = _row(cells, widths, aligns, size, None)
        words: tuple[tuple[int, str], ...] = ((0, _row_words(table, index)),)
        for cell, drawn in zip(table.rows[index], cells, strict=True):
            if isinstance(cell, Picture) and isinstance(drawn, Drawing):
                words += picture_words(cell, drawn)
            elif not isinstance(cell, Picture):
                words += inline_picture_words(setter, cell)
        parts[0] = parts[0]._replace(words=words)
        for part in parts:
            backing = []
            if setter.palette.saver or not head:
                backing = [rule(0, width, part.height, setter.palette.hairline, 0.1)]
            elif index % 2 == 0:
                backing = [Path(rectangle(Box(0, 0 if index else 0.15, width, part.height)), setter.palette.ground)]
            glued = index < 2 or index == len(rows) - 1
            slices.append(part._replace(shapes=(*backing, *part.shapes), glued=glued, head=repeated))
    if height_of(slices) < _KEPT_WHOLE:
        slices = [part._replace(glued=True) for part in slices]
    slices[0] = slices[0]._replace(glued=False)
    return slices


def _row_words(table: TextTable, index: int) -> str:
    """A row as an errata slip quotes it."""
    heads = [plain(text) for text in table.head] or [""] * len(table.rows[index])
    cells = ["" if isinstance(cell, Picture) else plain(cell) for cell in table.rows[index]]
    for column in range(1, len(cells)):
        if len(cells[column]) < 12:
            cells[column] = f"{heads[column]} {cells[column]}"
    return " | ".join(cell.strip().replace("\n", " ") for cell in cells if cell.strip())


def _alignment(table: TextTable, column: int) -> str:
    if (given := table.align[column : column + 1]) in ("l", "c", "r"):
        return given
    cells = (row[column] for row in table.rows)
    return "c" if all(isinstance(c, Picture) or _FIGURE.fullmatch(plain(c)) for c in cells) and column else "l"


def _widths(
    setter: Typesetter, table: TextTable, columns: list[tuple[Cell, ...]], aligns: list[str], width: float, size: float
) -> list[float]:
    """As a browser does it: each column gets its longest word, and the rest goes where it saves lines."""

    def narrowest(cell: Cell) -> float:
        return cell.width if isinstance(cell, Drawing) else max(word.width for word in cell) * size

    def widest(cell: Cell) -> float:
        return cell.width if isinstance(cell, Drawing) else max(line_width(x, size) for x in wrap(cell, size, 1e9))

    least = [max(map(narrowest, column)) + 2 * _PADDING for column in columns]
    most = [max(map(widest, column)) + 2 * _PADDING for column in columns]
    if fsum(least) > width:
        words = (word for column in columns for cell in column if isinstance(cell, list) for word in cell)
        longest = max(words, key=lambda word: word.width, default=Word())
        blame = setter.faults.blame
        place = blame(fragment.run for fragment in longest.fragments) or blame(chain(*texts(table)))
        message = f"this table needs {fsum(least):.0f} mm at {size:g} pt and has {width:.0f}, so its words break"
        setter.faults.overflow(place, message, "drop a column, or shorten the longest words")
        return _leveled(least, width)
    if fsum(most) > width:
        share = (width - fsum(least)) / (fsum(most) - fsum(least))
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    # Figures that lead a line of text stay close to it.
    figures = 0 if aligns[-1] == "l" and "c" in aligns else 1
    by_align = {"l": 2, "c": figures, "r": figures}
    weights = [0 if isinstance(cells[-1], Drawing) else by_align[a] for cells, a in zip(columns, aligns, strict=True)]
    spare = (width - fsum(most)) / (fsum(weights) or 1)
    return [column + spare * weight for column, weight in zip(most, weights, strict=True)]


def _leveled(widths: list[float], room: float) -> list[float]:
    """Only the widest columns give way, so that one long word does not break the figures beside it."""
    for count, width in enumerate(sorted(widths)):
        limit = room / (len(widths) - count)
        if width > limit:
            return [min(width, limit) for width in widths]
        room -= width
    return widths


def _row(cells: list[Cell], widths: list[float], aligns: list[str], size: float, color: str | None) -> list[Slice]:
    wrapped = [
        cell if isinstance(cell, Drawing) else wrap(cell, size, width - 2 * _PADDING + 0.01)
        for cell, width in zip(cells, widths, strict=True)
    ]
    most_lines = max((len(cell) for cell in wrapped if isinstance(cell, list)), default=1)
    pictures = max((cell.height for cell in wrapped if isinstance(cell, Drawing)), default=0)
    margin = 0.42 * size * POINT
    slices = []
    for start in range(0, most_lines, _ROW_LINES):
        text_height = (CAP_HEIGHT + (min(_ROW_LINES, most_lines - start) - 1) * LEADING) * size * POINT
        inner = max(text_height, 0 if start else pictures)
        shapes: list[Shape] = []
        x = 0.0
        for cell, width, align in zip(wrapped, widths, aligns, strict=True):
            if not isinstance(cell, Drawing):
                along = x + _PADDING + (width - 2 * _PADDING) * ALIGN_SHARES[align]
                part = Fitted(cell[start : start + _ROW_LINES], size, LEADING)
                # A head's cells sit on its rule; a row's hang from its top.
                top = inner - part.height if color else (inner - text_height) / 2
                shapes += part.draw(along, margin + top, align, color)
            elif start == 0:
                shapes.append(cell.at(x, margin + (inner - cell.height) / 2))
            x += width
        slices.append(Slice(inner + 2 * margin + 0.15, shapes))
    return slices
