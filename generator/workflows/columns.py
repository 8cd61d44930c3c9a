"""Rows of words -> lines for the terminal."""

import textwrap
from collections.abc import Container, Iterator, Sequence

from generator.base.phrases import harmless, terminal_width

Lines = Iterator[str]
WIDTH = 110
PROSE_WIDTH = 100
_GUTTER = "   "


def wrapped(text: str, first: str = "", later: str | None = None, width: int = PROSE_WIDTH) -> list[str]:
    """`first` starts the first line, and `later` the others. Left out, that is as many spaces."""
    later = " " * len(first) if later is None else later
    return textwrap.wrap(harmless(text), width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)


def aligned(rows: Sequence[Sequence[str]], *, wrap: bool = True) -> Lines:
    """An indented table. Columns that would run off the screen go on below, beside the first column again."""
    cells = padded(rows)
    widths = [terminal_width(cell) + len(_GUTTER) for cell in cells[0]] if cells else []
    panels: list[list[int]] = [[0]]
    for index in range(1, len(widths)):
        if wrap and len(panels[-1]) > 1 and sum(widths[i] for i in (*panels[-1], index)) > WIDTH + len(_GUTTER):
            panels.append([0])
        panels[-1].append(index)
    for panel in panels:
        if panel is not panels[0]:
            yield ""
        yield from ("  " + _GUTTER.join(row[i] for i in panel).rstrip() for row in cells)


def padded(rows: Sequence[Sequence[str]], flush_right: Container[int] = ()) -> list[tuple[str, ...]]:
    """The rows, with each cell as wide as its column."""
    columns = []
    for index, column in enumerate(zip(*rows, strict=True)):
        widths = list(map(terminal_width, column))
        widest = max(widths)
        gaps = zip(column, (" " * (widest - width) for width in widths), strict=True)
        columns.append([gap + cell if index in flush_right else cell + gap for cell, gap in gaps])
    return list(zip(*columns, strict=True))
