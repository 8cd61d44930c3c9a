"""Rows of words -> lines for the terminal."""

from collections.abc import Iterator, Sequence

from generator.base.phrases import terminal_width

Lines = Iterator[str]
WIDTH = 110
_GUTTER = 3


def aligned(rows: Sequence[Sequence[str]], *, wrap: bool = True) -> Lines:
    """Columns that would run off the screen go on in a table below, beside the first column again."""
    widths = [max(map(_width, column)) + _GUTTER for column in zip(*rows, strict=True)]
    panels: list[list[int]] = [[0]]
    for index in range(1, len(widths)):
        if wrap and len(panels[-1]) > 1 and sum(widths[i] for i in (*panels[-1], index)) > WIDTH + _GUTTER:
            panels.append([0])
        panels[-1].append(index)
    for panel in panels:
        if panel is not panels[0]:
            yield ""
        yield from ("  " + "".join(_padded(row[i], widths[i]) for i in panel).rstrip() for row in rows)


def _width(cell: str) -> int:
    """A large pack has a great many cells, nearly all of them plain."""
    return len(cell) if cell.isascii() else terminal_width(cell)


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - _width(cell))
