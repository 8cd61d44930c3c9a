"""A map's ground -> its quiet variety, and the scenery that the pack asks for. None of it affects play."""

from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

from generator.base.bundled import stock_series
from generator.compose.pieces.maps.looks import EARTH
from generator.compose.pieces.maps.parts import Known, MapPainter, MapPart, remembered
from generator.graphics.colors import WHITE, blend, luminance
from generator.graphics.drawing import Drawing
from generator.graphics.style import Style
from generator.pack.model import Map
from generator.pack.scalars import Hex


class _Habit(NamedTuple):
    """The `share` of hexes that get one, its `width` in hexes, the most that it is turned, and how dark it is."""

    share: float
    width: float
    turn: int
    strength: float


_HABITS = {
    "farms": _Habit(0.015, 2.3, 14, 0.5),
    "wrecks": _Habit(0.085, 0.72, 180, 0.46),
    "junk": _Habit(0.24, 0.42, 180, 0.4),
    "stones": _Habit(0.16, 0.4, 180, 0.34),
    "grass": _Habit(0.34, 0.42, 0, 0.38),
    "tracks": _Habit(0.06, 3.0, 180, 0.2),
    "stains": _Habit(0.1, 0.7, 180, 0.12),
}
# These lie flat, under everything else. Each of the others has a clear hex to itself.
_MARKS = ("stains", "tracks")
# Rust, steel and old paint.
_HUES = ("#b4643a", "#66757f", "#77803f")
_SPECKS = ("ground_1", "ground_2", "ground_3", "ground_4")


def scenery_art(style: Style, name: str, random: Random) -> Drawing:
    """In tones close to the ground's, where terrain has dark lines and full color."""
    palette, strength = style.palette, _HABITS[name].strength
    ink = blend(palette.ground, EARTH, strength * 0.8 if palette.saver else strength)
    fill = blend(palette.ground, random.choice(_HUES), 0 if palette.saver else 0.17)
    return style.art.get(random.choice(stock_series(f"scenery/{name}")), ink, fill)


class Scenery(MapPainter):
    """What a hex gets depends on that hex alone, and on whether it is `taken`."""

    def __init__(self, style: Style, board: Map, size: float, taken: Container[Hex], known: Known) -> None:
        super().__init__(board, size, known)
        self._style = style
        self._taken = taken
        # Where several fall on one hex, the first has it.
        names = [name for name in reversed(_HABITS) if name in board.scenery and name not in _MARKS]
        strewn = {hex_: name for name in names for hex_ in self._scattered(name) if hex_ not in taken}
        landmarks = {
            self._clear_near(hex_): name for hex_, name in sorted(board.landmarks.items()) if hex_ in self.grid
        }
        farms = {hex_: name for hex_, name in (strewn | landmarks).items() if name == "farms"}
        # A farm's furrows reach into the hexes around it.
        self.farmland = {near for hex_ in farms for near in (hex_, *self.grid.around(hex_))}
        self._sites = {hex_: name for hex_, name in strewn.items() if hex_ not in self.farmland} | farms | landmarks

    def parts(self) -> Iterator[MapPart]:
        is_saver = self._style.palette.saver
        if not is_saver:
            yield from self._mottles()
        for name in _MARKS:
            if name in self.board.scenery and not (is_saver and name == "stains"):
                yield from (self._placed(name, hex_) for hex_ in self._scattered(name))
        for hex_ in self.hexes():
            if hex_ in self._sites:
                yield self._placed(self._sites[hex_], hex_)
            elif not (is_saver or hex_ in self._taken or hex_ in self.farmland):
                yield from self._speck(hex_)

    @remembered
    def _scattered(self, name: str) -> list[Hex]:
        return [hex_ for hex_ in self.hexes() if self.random_at((name, hex_)).random() < _HABITS[name].share]

    def _clear_near(self, hex_: Hex) -> Hex:
        return next((near for near in (hex_, *self.grid.neighbors(hex_)) if near not in self._taken), hex_)

    @remembered
    def _placed(self, name: str, hex_: Hex) -> MapPart:
        habit, random = _HABITS[name], self.random_at(("scenery", name, hex_))
        stray = 0.4 if name in _MARKS else max(0, 0.7 - habit.width) / 2
        x, y = self.strayed(self.center(hex_), stray, random)
        box = self.bounds([(x, y + 0.04 * self.size)], habit.width / 2)
        art = scenery_art(self._style, name, random).fitted(box, random.randint(-habit.turn, habit.turn))
        return MapPart(box.inset(-0.1 * box.width), [art])

    @remembered
    def _mottles(self) -> list[MapPart]:
        """Faint patches that ignore the hexsides, so that none is taken for terrain."""
        ground = self._style.palette.ground
        # A little white goes a long way on a dark ground.
        lighter = blend(ground, WHITE, 0.3 if luminance(ground) > 0.7 else 0.04)
        tones = (blend(ground, EARTH, 0.04), lighter, blend(ground, "#a8924a", 0.06))
        mottles = []
        for hex_ in self.hexes():
            random = self.random_at(("mottle", hex_))
            if random.random() < 0.3:
                box = self.bounds([self.strayed(self.center(hex_), 0.5, random)], random.uniform(0.8, 1.7))
                art = self._style.art.get(random.choice(stock_series("scenery/mottle")), random.choice(tones))
                mottles.append(MapPart(box, [art.fitted(box, random.randint(-35, 5))]))
        return mottles

    @remembered
    def _speck(self, hex_: Hex) -> list[MapPart]:
        random = self.random_at(hex_)
        if random.random() >= 0.45:
            return []
        box = self.bounds([self.strayed(self.center(hex_), 0.2, random)], 0.1)
        art = self._style.art.get(random.choice(_SPECKS), EARTH)
        return [MapPart(box, [art.fitted(box, random.randrange(-30, 30))], detail=True)]
