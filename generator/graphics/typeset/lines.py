"""Lines of text as shapes."""

from typing import NamedTuple

from generator.graphics.document import Run
from generator.graphics.drawing import POINT, Anchor, Box, Group, Link, Path, Shape, Text, line, rule
from generator.graphics.typeset.words import ART_GAP, ART_HEIGHT, ART_WIDTH, Fragment, Line, line_width

# As shares of the type size.
LEADING = 1.28
CAP_HEIGHT = 0.69
ANCHORS = {"l": "start", "c": "middle", "r": "end"}
# How much of a line lies to the left of the point that it is aligned on.
ALIGN_SHARES = {"l": 0.0, "c": 0.5, "r": 1.0}


def draw_line(parts: Line, x: float, y: float, size: float, align: str = "l", color: str | None = None) -> list[Shape]:
    """`x` is the line's left end, middle or right end, as `align` says. `y` is its baseline."""
    joined = _joined(parts)
    if 1 < len(joined) < len(parts):
        # Parts that touch are kerned once they are joined.
        joined = [part if part.art else part._replace(width=part.font.width(part.text, 1)) for part in joined]
    left = x - line_width(joined, size) * ALIGN_SHARES[align]
    shapes: list[Shape] = []
    for text, font, run, width, own_color, art, opens, closes in joined:
        fill = color or own_color
        if art:
            em = size * POINT
            picture = art(fill).scaled_to(ART_WIDTH * em, ART_HEIGHT * em)
            shapes.append(picture.at(left + ART_GAP * em, y - (CAP_HEIGHT * em + picture.height) / 2))
        else:
            at, anchor = (x, ANCHORS[align]) if len(joined) == 1 else (left, "start")
            words = Text(at, y, text, font, size, fill, anchor)
            shapes.append(Group((words,), (1, 0, -font.slant, 1, font.slant * y, 0)) if font.slant else words)
        if run.link:
            shapes.append(Link(Box(left, y - 0.85 * size * POINT, width * size, 1.1 * size * POINT), run.link))
        if run.is_struck:
            shapes.append(rule(left, left + width * size, y - 0.28 * size * POINT, fill, 0.07 * size * POINT))
        if run.mark:
            shapes.append(Anchor(y - size * POINT, run.mark))
        if opens:
            shapes.append(_corner(left, y, size, 1, fill))
        if closes:
            shapes.append(_corner(left + width * size, y, size, -1, fill))
        left += width * size
    return shapes


def _joined(parts: Line) -> Line:
    """Neighbors that are set alike become one."""
    joined, start = [], 0
    while start < len(parts):
        text, font, run, width, color, art, opens, closes = parts[start]
        start += 1
        for part in () if art else parts[start:]:
            is_alike = part.font is font and (part.run is run or _treatment(part.run) == _treatment(run))
            if closes or part.art or not is_alike:
                break
            text, width, closes, start = text + part.text, width + part.width, part.closes, start + 1
        joined.append(Fragment(text, font, run, width, color, art, opens, closes))
    return joined


def _treatment(run: Run) -> tuple[object, ...]:
    return run.tone, run.link, run.mark, run.is_struck


def _corner(x: float, baseline: float, size: float, inward: int, color: str) -> Path:
    """A half bracket, with which editions mark the words that they supply. It takes no room in the line."""
    em = size * POINT
    x, top = x - inward * 0.11 * em, baseline - 0.92 * em
    return Path(line((x, top + 0.42 * em), (x, top), (x + inward * 0.3 * em, top)), None, color, round(0.065 * em, 3))


class Fitted(NamedTuple):
    lines: list[Line]
    size: float
    leading: float

    @property
    def height(self) -> float:
        """From the top of the first line's capitals to the last baseline."""
        return (CAP_HEIGHT + (len(self.lines) - 1) * self.leading) * self.size * POINT

    @property
    def width(self) -> float:
        return max(line_width(parts, self.size) for parts in self.lines)

    def draw(self, x: float, top: float, align: str = "l", color: str | None = None) -> list[Shape]:
        em = self.size * POINT
        shapes: list[Shape] = []
        for index, parts in enumerate(self.lines):
            shapes += draw_line(parts, x, top + (CAP_HEIGHT + index * self.leading) * em, self.size, align, color)
        return shapes
