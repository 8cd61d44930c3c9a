"""Text and a space -> lines that fit it, or a finding."""

from bisect import bisect
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from math import fsum
from typing import Any, TypeVar, cast

from generator.graphics.art.library import ArtLibrary
from generator.graphics.colors import WHITE, contrast, readable_on
from generator.graphics.document import Rich, Run
from generator.graphics.drawing import Drawing, Shape, Text, condensed
from generator.graphics.palette import Palette
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.font_set import FontSet
from generator.graphics.typeset.lines import ANCHORS, Fitted, draw_line
from generator.graphics.typeset.words import (
    Fragment,
    Word,
    breaks_a_word,
    letters_of,
    line_width,
    words_of,
    wrap,
)

# More than any legible type gets into a millimeter. It bounds the work on text that is far too long.
_LETTERS_PER_MM = 5
_SHORTEST_STUB = 6
_INLINE_ROOM = (24.0, 6.0)

T = TypeVar("T")


@dataclass(frozen=True)
class Typesetter:
    fonts: FontSet
    palette: Palette
    faults: Faults
    art: ArtLibrary
    _settings: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def remembered(self, key: Hashable, work: Callable[[], T]) -> T:
        """Does the work once for each key. Work that finds a fault is done again, so that each place is told."""
        if (known := self._settings.get(key)) is not None:
            return cast(T, known)
        reported = len(self.faults.findings)
        result = work()
        if len(self.faults.findings) == reported:
            self._settings[key] = result
        return result

    def words(self, text: Rich, font: str | None = None) -> list[Word]:
        measure = partial(words_of, self.fonts, self.palette.tones, text, font, self.inline_art)
        return self.remembered((text, font), measure)

    def inline_art(self, name: str, ink: str) -> Drawing:
        """Pale text stands on a dark ground."""
        ground = readable_on(ink, WHITE, self.palette.ink) if contrast(ink, WHITE) < 3 else WHITE
        return self.art.get(name, ink, ground, room=_INLINE_ROOM)

    def fit(
        self,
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
        words = self.words(_abridged(text, most), font)
        while longest <= most:
            fitted = Fitted(wrap(words, size, width), size, leading)
            if fits(fitted) and not breaks_a_word(words, size, width):
                return fitted
            if size <= smallest:
                break
            size = max(smallest, min(size - 0.25, round(size * 0.95 * 4) / 4))
        place = self.faults.blame(text)
        shown = " ".join("".join(run.text[:60] for run in text if run.place == place).split())
        shown = shown if len(shown) <= 50 else shown[:47] + "..."
        self.faults.overflow(place, f"'{shown}' does not fit {where}, even at {smallest:g} pt", hint)

        def cut_to(length: int) -> Fitted:
            return self.set_lines(_abridged(text, length), font, width, smallest, leading)

        # The longest names give way first, so that what follows them, such as "2 of 3", is still there.
        lengths = range(min(_SHORTEST_STUB, longest), min(longest, most) + 1)
        fitting = bisect(lengths, False, key=lambda length: not fits(cut_to(length)))
        return cut_to(lengths[fitting - 1]) if fitting else self._cut_short(cut_to(most), width, lines, fits)

    def set_lines(self, text: Rich, font: str, width: float, size: float, leading: float = 1.1) -> Fitted:
        """As many lines as the text takes, for a box that grows to suit."""
        return Fitted(wrap(self.words(text, font), size, width), size, leading)

    def label(
        self,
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
        """A few words of bagkit's own, or a figure, on the baseline `y`. They are condensed to stay `within`."""
        if within and (width := self.label_width(text, size, font)) > within:
            return [condensed(self.label(text, x, y, size, color, align, font), x, within / width)]
        spelled = self.fonts.spell(str(text), font, None)
        if len(spelled) == 1:
            return [Text(x, y, spelled[0][0], spelled[0][1], size, color, ANCHORS[align])]
        return draw_line([Fragment(t, f, Run(t), f.width(t, 1), color) for t, f in spelled], x, y, size, align)

    def label_width(self, text: object, size: float, font: str = "label") -> float:
        return fsum([face.width(part, size) for part, face in self.fonts.spell(str(text), font, None)])

    def _cut_short(self, fitted: Fitted, width: float, most: int, fits: Callable[[Fitted], bool]) -> Fitted:
        kept = fitted.lines[:most]
        while len(kept) > 1 and not fits(fitted._replace(lines=kept)):
            kept.pop()
        dots = self.words((Run("…"),))[0].fragments
        last = letters_of(kept[-1])
        while last and line_width(last + dots, fitted.size) > width:
            last.pop()
        return fitted._replace(lines=[*kept[:-1], last + dots])


def _abridged(text: Rich, length: int) -> Rich:
    """Each of the pack's runs, or with none of those each run, ends in an ellipsis if it is longer than this."""
    has_own = any(run.place for run in text)
    runs: list[Run] = []
    for run in text:
        if len(run.text) > length and not run.art and (run.place or not has_own):
            runs += [run._replace(text=run.text[:length].rstrip()), run._replace(text="…")]
        else:
            runs.append(run)
    return tuple(runs)
