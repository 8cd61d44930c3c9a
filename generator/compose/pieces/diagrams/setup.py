"""A battle -> a picture of its map that shows who starts where, with a key, and close-ups of crowded parts."""

from math import ceil

from generator.compose.pieces.diagrams.setup_marks import SetupMarks
from generator.compose.pieces.diagrams.setup_view import SetupView, Window
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.text.setup_plan import SMALLEST_BADGE, crowded_hexes, needs_full_width
from generator.game.hexes import FILE_STEP, Grid
from generator.graphics.document import Rich
from generator.graphics.drawing import Drawing, Panels, Shape
from generator.graphics.style import Style
from generator.pack.model import Battle, Game
from generator.pack.scalars import Hex

# No panel is taller than the smallest page has room for.
_TALLEST, _TALLEST_BESIDE_TEXT = 88.0, 57.0
# So that it can share a page with the list of hexes.
_TALLEST_ARMY = 50.0
_TALLEST_FOR_ITS_WIDTH = 1.5
_CAPTION = 3.8
# The size of hex at which counters in neighboring hexes stay clear of each other.
_ROOMY = SMALLEST_BADGE / FILE_STEP + 0.1
_KEY_WIDTH = 28.0
_GUTTER = 2.5
_LEAD = 1.1


def setup_diagram(style: Style, game: Game, battle: Battle, width: float, height: float = _TALLEST) -> Panels:
    marks, looks = SetupMarks(style, game, battle), terrain_looks(style, game)
    board, has_key = marks.board, needs_full_width(game, battle)
    grid = Grid.of(board)
    tallest = min(_TALLEST, height)
    whole = Window(grid, grid.column_numbers, grid.row_numbers)
    size = whole.hex_size(width, tallest if has_key else min(tallest, width * _TALLEST_FOR_ITS_WIDTH))
    beside_key = width - _KEY_WIDTH - _GUTTER - 1
    if has_key and whole.hex_size(beside_key, tallest) >= _ROOMY:
        size = whole.hex_size(beside_key, tallest)
    crowded = crowded_hexes(grid, marks.placed, size)
    if marks.is_an_army:
        size, crowded = whole.hex_size(beside_key if marks.zones else width, min(tallest, _TALLEST_ARMY)), set()
    close_ups = _close_ups(grid, crowded, width, tallest)
    for_all = _close_ups(grid, set(marks.stacks), width, tallest)
    if close_ups and len(for_all) <= len(close_ups) + 1:
        # With every counter in a close-up, the whole map only has to show where those are.
        close_ups = for_all
        # A small card has no room for the key beside it.
        if tallest == _TALLEST:
            size = min(size, max(whole.hex_size(beside_key, _TALLEST_BESIDE_TEXT + 15), 1.8))
    overview = SetupView(marks, looks, whole, size).drawing(close_ups, has_key=has_key)
    panels = _with_key(marks, overview, width) if has_key else [overview]
    with_key = len(panels)
    for window in close_ups:
        view = SetupView(marks, looks, window, min(window.hex_size(width, tallest - _CAPTION), 7.5))
        panels.append(_captioned(style, view.drawing(has_key=has_key), f"Close-up: {window.name}"))
    return Panels.of(panels, together=with_key)


def _close_ups(grid: Grid, crowded: set[Hex], width: float, tallest: float) -> list[Window]:
    """Windows that hold the crowded hexes between them, each as small as it can be."""
    if not crowded:
        return []
    spans = range(1, max(grid.columns, grid.rows) + 1)
    one = range(1)
    most_columns = max((n for n in spans if Window(grid, range(n), one).hex_size(width, _TALLEST) >= _ROOMY), default=1)
    most_rows = max(n for n in spans if Window(grid, one, range(n)).hex_size(_TALLEST, tallest - _CAPTION) >= _ROOMY)
    windows = []
    for rows in _runs({hex_.row for hex_ in crowded}, most_rows):
        for columns in _runs({hex_.column for hex_ in crowded if hex_.row in rows}, most_columns):
            used = sorted(hex_.row for hex_ in crowded if Window(grid, columns, rows).holds(hex_))
            tight = range(used[0], used[-1] + 1)
            across = _padded(columns, most_columns, grid.column_numbers)
            windows.append(Window(grid, across, _padded(tight, most_rows, grid.row_numbers)))
    return windows


def _runs(numbers: set[int], longest: int) -> list[range]:
    """The fewest ranges that cover the numbers, of about one length."""
    span = max(numbers) - min(numbers) + 1
    count = ceil(span / longest)
    even_length = ceil(span / count)
    return min(_covered(numbers, even_length), _covered(numbers, longest), key=len)


def _covered(numbers: set[int], length: int) -> list[range]:
    runs: list[range] = []
    for number in sorted(numbers):
        start = runs.pop().start if runs and number < runs[-1].start + length else number
        runs.append(range(start, number + 1))
    return runs


def _padded(run: range, longest: int, numbers: range) -> range:
    """With one more at each end, if there is room."""
    wider = range(max(numbers.start, run.start - 1), min(numbers.stop, run.stop + 1))
    return wider if len(wider) <= longest else run


def _captioned(style: Style, view: Drawing, caption: str) -> Drawing:
    width = max(view.width, style.setter.label_width(caption, 8, "bold"))
    words = style.setter.label(caption, width / 2, 2.5, 8, style.palette.ink, "c", "bold")
    return Drawing(width, view.height + _CAPTION, (*words, view.at((width - view.width) / 2, _CAPTION)))


def _with_key(marks: SetupMarks, view: Drawing, width: float) -> list[Drawing]:
    """The key goes beside the map as far as there is room, and then in rows below it."""
    waiting, beside = list(marks.key()), width - view.width - _GUTTER

    def entry(picture: Drawing, text: Rich, room: float) -> Drawing:
        indent = picture.width + 1.2
        words = marks.style.setter.fit(text, "text", room - indent, (8, 6), lines=24, where="a diagram's key")
        height = max(picture.height, words.height + 0.6)
        shapes = (picture.at(0, 0), *words.draw(indent, max(0.2, (picture.height - words.height) / 2)))
        return Drawing(indent + words.width, height, shapes)

    shapes: list[Shape] = [view.at(0, 0)]
    right, y = view.width, 2.6
    while beside >= _KEY_WIDTH and waiting and y + (drawn := entry(*waiting[0], beside)).height <= view.height:
        shapes.append(drawn.at(view.width + _GUTTER, y))
        right, y = max(right, view.width + _GUTTER + drawn.width), y + drawn.height + _LEAD
        waiting.pop(0)
    panels = [Drawing(right, view.height, tuple(shapes))]
    across = 2 if width >= 2 * _KEY_WIDTH else 1
    for start in range(0, len(waiting), across):
        row = [entry(*parts, width / across - 1) for parts in waiting[start : start + across]]
        placed = (drawn.at(index * width / across, 0) for index, drawn in enumerate(row))
        panels.append(Drawing(width, max(drawn.height for drawn in row), tuple(placed)))
    return panels
