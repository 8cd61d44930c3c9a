"""Lines of text as shapes."""

from typing import NamedTuple

from generator.graphics.drawing import POINT, Box, Link, Shape, Text
from generator.graphics.typeset.words import Fragment, Line, line_width

# As shares of the type size.
LEADING = 1.28
CAP_HEIGHT = 0.69
ANCHORS = {"l": "start", "c": "middle", "r": "end"}
# How much of a line lies to the left of the point that it is aligned on.
ALIGN_SHARES = {"l": 0.0, "c": 0.5, "r": 1.0}


def draw_line(parts: Line, x: float, y: float, size: float, align: str = "l", color: str | None = None) -> list[Shape]:
    """`x` is the line's left end, middle or right end, as `align` says. `y` is its baseline."""
    joined = parts[:1]
    for fragment in parts[1:]:
        text, font, run, width, own_color = joined[-1]
        if font is fragment.font and run.tone == fragment.run.tone and run.link == fragment.run.link:
            joined[-1] = Fragment(text + fragment.text, font, run, width + fragment.width, own_color)
        else:
            joined.append(fragment)
    left = x - line_width(joined, size) * ALIGN_SHARES[align]
    shapes: list[Shape] = []
    for text, font, run, width, own_color in joined:
        fill = color or own_color
        if len(joined) == 1:
            shapes.append(Text(x, y, text, font, size, fill, ANCHORS[align]))
        else:
            shapes.append(Text(left, y, text, font, size, fill))
        if run.link:
            shapes.append(Link(Box(left, y - 0.85 * size * POINT, width * size, 1.1 * size * POINT), run.link))
        left += width * size
    return shapes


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
