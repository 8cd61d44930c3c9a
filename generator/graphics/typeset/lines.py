"""Lines of text as shapes."""

from typing import NamedTuple

from generator.graphics.drawing import POINT, Box, Link, Shape, Text
from generator.graphics.typeset.words import Fragment, Line, line_width

# As shares of the type size.
LEADING = 1.28
CAP_HEIGHT = 0.69
ANCHORS = {"l": "start", "c": "middle", "r": "end"}


def draw_line(line: Line, x: float, y: float, size: float, align: str = "l", color: str | None = None) -> list[Shape]:
    """`x` is the line's left end, middle or right end, as `align` says. `y` is its baseline."""
    joined: list[Fragment] = []
    for fragment in line:
        last = joined[-1] if joined else None
        if last and last.font is fragment.font and last.run[2:4] == fragment.run[2:4]:
            joined[-1] = Fragment(
                last.text + fragment.text, last.font, last.run, last.width + fragment.width, last.color
            )
        else:
            joined.append(fragment)
    left = x - line_width(joined, size) * "lcr".index(align) / 2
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
        return max(line_width(line, self.size) for line in self.lines)

    def draw(self, x: float, top: float, align: str = "l", color: str | None = None) -> list[Shape]:
        em = self.size * POINT
        return [
            shape
            for index, line in enumerate(self.lines)
            for shape in draw_line(line, x, top + (CAP_HEIGHT + index * self.leading) * em, self.size, align, color)
        ]
