"""Lines of text as shapes, fitted to a box."""

from bisect import bisect
from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from generator.graphics.document import Rich, Run
from generator.graphics.drawing import POINT, Box, Link, Shape, Text, condensed
from generator.graphics.typeset.studio import Studio
from generator.graphics.typeset.words import Fragment, Line, breaks_a_word, letters_of, line_width, words_of, wrap

# As shares of the type size.
LEADING = 1.28
CAP_HEIGHT = 0.69
_ANCHORS = {"l": "start", "c": "middle", "r": "end"}
# More than any legible type gets into a millimeter. It bounds the work on text that is far too long.
_LETTERS_PER_MM = 5
_SHORTEST_STUB = 6


def draw_line(
    studio: Studio, line: Line, x: float, y: float, size: float, align: str = "l", color: str | None = None
) -> list[Shape]:
    """`x` is the line's left end, middle or right end, as `align` says. `y` is its baseline."""
    joined: list[Fragment] = []
    for fragment in line:
        last = joined[-1] if joined else None
        if last and last.font is fragment.font and last.run[2:4] == fragment.run[2:4]:
            joined[-1] = Fragment(last.text + fragment.text, last.font, last.run, last.width + fragment.width)
        else:
            joined.append(fragment)
    left = x - line_width(joined, size) * "lcr".index(align) / 2
    shapes: list[Shape] = []
    for text, font, run, width in joined:
        fill = color or studio.tones[run.tone]
        if len(joined) == 1:
            shapes.append(Text(x, y, text, font, size, fill, _ANCHORS[align]))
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

    def draw(self, studio: Studio, x: float, top: float, align: str = "l", color: str | None = None) -> list[Shape]:
        em = self.size * POINT
        return [
            shape
            for index, line in enumerate(self.lines)
            for shape in draw_line(
                studio, line, x, top + (CAP_HEIGHT + index * self.leading) * em, self.size, align, color
            )
        ]


def fit(
    studio: Studio,
    text: Rich,
    font: str,
    width: float,
    sizes: tuple[float, float],
    *,
    lines: int = 1,
    height: float | None = None,
    leading: float = 1.1,
    where: str = "its space",
    hint: str = "shorten it",
) -> Fitted:
    """The largest of `sizes` at which the text fits. Past the smallest, it is cut short and reported."""

    def fits(fitted: Fitted) -> bool:
        return len(fitted.lines) <= lines and (height is None or fitted.height <= height)

    size, smallest = sizes
    most = int(max(1, width) * lines * _LETTERS_PER_MM)
    longest = max((len(run.text) for run in text), default=0)
    words = words_of(studio, _abridged(text, most), font)
    while longest <= most:
        fitted = Fitted(wrap(words, size, width), size, leading)
        if fits(fitted) and not breaks_a_word(words, size, width):
            return fitted
        if size <= smallest:
            break
        size = max(smallest, min(size - 0.25, round(size * 0.95 * 4) / 4))
    place = studio.blame(text)
    shown = " ".join("".join(run.text[:60] for run in text if run.place == place).split())
    shown = shown if len(shown) <= 50 else shown[:47] + "..."
    studio.overflow(place, f"'{shown}' does not fit {where}, even at {smallest:g} pt", hint)

    def cut_to(length: int) -> Fitted:
        return Fitted(wrap(words_of(studio, _abridged(text, length), font), smallest, width), smallest, leading)

    # The longest names give way first, so that what follows them, such as "2 of 3", is still there.
    lengths = range(min(_SHORTEST_STUB, longest), min(longest, most) + 1)
    fitting = bisect(lengths, False, key=lambda length: not fits(cut_to(length)))
    return cut_to(lengths[fitting - 1]) if fitting else _cut_short(studio, cut_to(most), width, lines, fits)


def _abridged(text: Rich, length: int) -> Rich:
    """Each of the pack's runs, or with none of those each run, ends in an ellipsis if it is longer than this."""
    has_own = any(run.place for run in text)
    runs: list[Run] = []
    for run in text:
        if len(run.text) > length and (run.place or not has_own):
            runs += [run._replace(text=run.text[:length].rstrip()), run._replace(text="…")]
        else:
            runs.append(run)
    return tuple(runs)


def _cut_short(studio: Studio, fitted: Fitted, width: float, most: int, fits: Callable[[Fitted], bool]) -> Fitted:
    kept = fitted.lines[:most]
    while len(kept) > 1 and not fits(fitted._replace(lines=kept)):
        kept.pop()
    dots = words_of(studio, (Run("…"),))[0].fragments
    last = letters_of(kept[-1])
    while last and line_width(last + dots, fitted.size) > width:
        last.pop()
    return fitted._replace(lines=[*kept[:-1], last + dots])


def set_lines(studio: Studio, text: Rich, font: str, width: float, size: float, leading: float = 1.1) -> Fitted:
    """As many lines as the text takes, for a box that grows to suit."""
    return Fitted(wrap(words_of(studio, text, font), size, width), size, leading)


def label(
    studio: Studio,
    text: object,
    x: float,
    y: float,
    size: float,
    color: str,
    align: str = "l",
    font: str = "label",
    *,
    within: float | None = None,
) -> list[Shape]:
    """A few words of bagkit's own, or a figure. `y` is the baseline. They are condensed to stay `within` a width."""
    if within and (width := label_width(studio, text, size, font)) > within:
        return [condensed(label(studio, text, x, y, size, color, align, font), x, within / width)]
    spelled = studio.spell(str(text), font, None)
    if len(spelled) == 1:
        return [Text(x, y, spelled[0][0], spelled[0][1], size, color, _ANCHORS[align])]
    return draw_line(studio, [Fragment(t, f, Run(t), f.width(t, 1)) for t, f in spelled], x, y, size, align, color)


def label_width(studio: Studio, text: object, size: float, font: str = "label") -> float:
    return fsum(face.width(part, size) for part, face in studio.spell(str(text), font, None))
