"""A theme's few colors and an ink mode -> every tone that the kit is drawn in."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.graphics.colors import WHITE, blend, contrast, readable_on

_NO_SIDE = "#8d8a84"
# Text is most of the ink that is left in saver, and a dark gray reads as well as black.
_SAVER_FADE = 0.2


class Scheme(NamedTuple):
    """A side's or marker's `color`, the `ink` that reads on it, and a `deep` tone that reads on white."""

    color: str
    ink: str
    deep: str


class Palette:
    """`sides` has the color of each, and its ink if it chose one. `theme_ground` is the same in every ink mode."""

    def __init__(
        self, ink: str, ground: str, accent: str, marker: str, sides: Mapping[str, tuple[str, str | None]], saver: bool
    ) -> None:
        self.saver = saver
        self.ink = blend(ink, WHITE, _SAVER_FADE) if saver else ink
        self.ground = WHITE if saver else ground
        self.theme_ground = ground
        self.accent = accent
        self.marker = marker
        self.muted = blend(ink, WHITE, 0.32)
        self.hairline = blend(ink, WHITE, 0.72)
        self.tones = {"ink": self.ink, "muted": self.muted, "accent": accent}
        self._theme_ink = ink
        self._sides = sides

    def scheme(self, side: str | None = None, color: str | None = None) -> Scheme:
        color, ink = (color, None) if color else self._sides.get(side or "", (_NO_SIDE, None))
        deep = color if contrast(color, WHITE) >= 3.5 else blend(color, self.ink, 0.8)
        return Scheme(color, ink or readable_on(color, WHITE, self._theme_ink), deep)

    def plate(self, scheme: Scheme) -> tuple[str, str]:
        """The ground and the ink of an area that is filled with the scheme's color, unless ink is being saved."""
        return (WHITE, scheme.deep) if self.saver else (scheme.color, scheme.ink)
