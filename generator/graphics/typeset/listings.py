"""A listing -> slices, each with some rows of its columns."""

from math import ceil
from typing import NamedTuple

from generator.graphics.document import Listing, plain
from generator.graphics.drawing import POINT, Box, Path, Shape, rectangle, rule
from generator.graphics.typeset.lines import CAP_HEIGHT, draw_line
from generator.graphics.typeset.slices import Slice
from generator.graphics.typeset.typesetter import Typesetter
from generator.graphics.typeset.words import Line, wrap

_MOST_COLUMNS = 5
# A slice of so many rows fits the smallest card.
_MOST_ROWS = 15
_LEADING = 1.18
_PADDING, _AFTER_LABEL = 0.9, 1.0


class _Entry(NamedTuple):
    label: str
    lines: list[Line]
    words: str


_Column = list[_Entry]


def set_listing(setter: Typesetter, block: Listing, width: float, size: float) -> list[Slice]:
    """Entries run down each column in turn, in the number of columns that takes the fewest rows."""
    indent = _PADDING + max(setter.label_width(label, size, "bold") for label, _ in block.entries) + _AFTER_LABEL
    shaped = [(label, setter.words(text), f"{label} {plain(text)}") for label, text in block.entries]
    longest_word = max(word.width for _, words, _ in shaped for word in words) * size
    most = max(1, min(_MOST_COLUMNS, int(width / (indent + longest_word))))

    def laid_out(across: int) -> list[list[_Column]]:
        room = width / across - indent
        return _bands([_Entry(label, wrap(words, size, room), said) for label, words, said in shaped], across)

    layouts = {across: laid_out(across) for across in range(1, most + 1)}
    across = min(layouts, key=lambda across: sum(max(map(_rows, band)) for band in layouts[across]))
    bands = (_band(setter, band, width, width / across, indent, size) for band in layouts[across])
    return [band._replace(glued=block.is_kept_whole) for band in bands]


def _rows(column: _Column) -> int:
    return sum(len(entry.lines) for entry in column)


def _bands(entries: list[_Entry], across: int) -> list[list[_Column]]:
    """As few bands of columns as will do, of about one height."""
    least = ceil(_rows(entries) / across)
    count = ceil(least / _MOST_ROWS)
    rows = ceil(least / count)
    while len(columns := _columns(entries, rows)) > count * across and rows < _MOST_ROWS:
        rows += 1
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def _columns(entries: list[_Entry], rows: int) -> list[_Column]:
    columns: list[_Column] = []
    for entry in entries:
        if not columns or _rows(columns[-1]) + len(entry.lines) > rows:
            columns.append([])
        columns[-1].append(entry)
    return columns


def _band(setter: Typesetter, columns: list[_Column], width: float, step: float, indent: float, size: float) -> Slice:
    palette, leading = setter.palette, size * POINT * _LEADING
    height = max(map(_rows, columns)) * leading + _PADDING
    ground = Path(rectangle(Box(0, 0, width, height)), palette.ground)
    shapes: list[Shape] = [ground, rule(0, width, 0, palette.accent, 0.3)]
    for index, column in enumerate(columns):
        y = (_PADDING + leading + CAP_HEIGHT * size * POINT) / 2
        for entry in column:
            shapes += setter.label(entry.label, index * step + _PADDING, y, size, palette.ink, "l", "bold")
            for line in entry.lines:
                shapes += draw_line(line, index * step + indent, y, size)
                y += leading
    words = tuple((0, entry.words) for column in columns for entry in column)
    return Slice(height, shapes, gap=1, words=words)
