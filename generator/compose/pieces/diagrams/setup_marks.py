"""The small marks of a setup diagram, and the key that explains them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.base.phrases import listed
from generator.compose.pieces.counters.emblems import draw_emblem
from generator.compose.text.blocks.naming import name_of
from generator.compose.text.setup_plan import PlacedCounter, ZoneUse, is_an_army, placed_counters, zone_uses
from generator.game.faces import emblem_of
from generator.game.hexes import Point, zone_hexes
from generator.game.selectors import component
from generator.graphics.colors import WHITE, blend, luminance
from generator.graphics.document import Rich, joined, rich, run
from generator.graphics.drawing import POINT, Box, Drawing, Path, Shape, circle, line, polygon, rectangle
from generator.graphics.palette import Scheme
from generator.graphics.style import Style
from generator.pack.model import Battle, Game
from generator.pack.model.forces import SetupLimit
from generator.pack.scalars import Hex

TAG = 3.2
_KEY_BADGE = 4.6
_TINTS = {"setup": 0.17, "within": 0.32, "enters": 0.28}
_GOALS = {"reach": "to reach", "hold": "to hold", "control": "to control", "exit": "to exit by"}


class MarkedZone(NamedTuple):
    """A zone with all that a battle uses it for. `color` is for its border, and `tint` for its ground."""

    number: int
    label: str
    hexes: set[Hex]
    uses: list[ZoneUse]
    color: str
    tint: str | None

    @property
    def is_goal(self) -> bool:
        return any(use.use in _GOALS for use in self.uses)


class SetupMarks:
    def __init__(self, style: Style, game: Game, battle: Battle) -> None:
        self.style, self.game, self.battle = style, game, battle
        self.board = game.maps[battle.map]
        self.placed = placed_counters(self.board, battle)
        self.stacks: dict[Hex, list[PlacedCounter]] = {}
        for counter in self.placed:
            self.stacks.setdefault(counter.hex, []).append(counter)
        self.zones = list(self._zones())
        self._units = {counter.unit: unit for counter in self.placed if (unit := component(game, counter.unit))}
        self.is_an_army = is_an_army(self.placed)
        self._letters = {} if self.is_an_army else self._letters_for_twins()

    def _zones(self) -> Iterator[MarkedZone]:
        by_zone: dict[str, list[ZoneUse]] = {}
        for use in zone_uses(self.battle):
            by_zone.setdefault(use.zone, []).append(use)
        found = [(id_, hexes) for id_ in by_zone if (hexes := zone_hexes(self.board, id_))]
        palette = self.style.palette
        for number, (id_, hexes) in enumerate(found, 1):
            uses = sorted(by_zone[id_], key=lambda use: use.use in _GOALS)
            scheme = palette.scheme(uses[0].side)
            color = palette.ink if uses[0].use in _GOALS else scheme.deep
            tint = self._tint(uses[0], scheme) if uses[0].use in _TINTS else None
            yield MarkedZone(number, self.board.zones[id_].label, hexes, uses, color, tint)

    def _tint(self, use: ZoneUse, scheme: Scheme) -> str:
        """A light color is laid on more thickly. A zone with a limit is paler than one without."""
        color = blend(scheme.color, scheme.deep, luminance(scheme.color) ** 2 * 0.7)
        share = _TINTS[use.use] * (1 + 2.5 * luminance(color))
        if self._limits(use):
            share *= 0.5
        return blend(WHITE, color, min(1, share / 2 if self.style.palette.saver else share))

    def _limits(self, use: ZoneUse) -> list[SetupLimit]:
        force = self.battle.forces.get(use.side or "")
        return [limit for limit in force.limits if limit.zone == use.zone] if force else []

    def _letters_for_twins(self) -> dict[str, str]:
        """Units that share a picture are told apart by a letter: a to z, then aa, bb and so on."""
        emblems = {id_: emblem_of(self.game, unit) for id_, unit in self._units.items()}
        users = Counter(emblems.values())
        twins = sorted(id_ for id_, emblem in emblems.items() if users[emblem] > 1)
        return {id_: chr(ord("a") + index % 26) * (index // 26 + 1) for index, id_ in enumerate(twins)}

    def scheme_of(self, counter: PlacedCounter) -> Scheme:
        unit = self.game.units.get(counter.unit)
        return self.style.palette.scheme(counter.side, unit.color if unit else None)

    def badge(self, counter: PlacedCounter, box: Box) -> list[Shape]:
        """The unit's picture on its side's color, over its letter and its number."""
        palette = self.style.palette
        scheme = self.scheme_of(counter)
        ground, ink = palette.plate(scheme)
        edge = ink if palette.saver else palette.ink
        number = str(counter.number) if counter.number > 1 else ""
        letter = self._letters.get(counter.unit, "")
        shapes: list[Shape] = [Path(rectangle(box, 0.5), ground, edge, 0.15)]
        if palette.saver:
            shapes += self._side_mark(counter.side, box, edge)
        room = box.inset(0.3)
        if number or letter:
            room = Box(room.x, room.y, room.width, room.height - 1.6)
            words = " ".join(filter(None, (letter, number and f"×{number}")))
            shapes += self.style.setter.label(words, box.center[0], box.bottom - 0.45, 6, ink, "c", within=room.width)
        if unit := self._units.get(counter.unit):
            shapes.append(draw_emblem(self.style, emblem_of(self.game, unit), ink, ground).fitted(room))
        return shapes

    def _side_mark(self, side: str, box: Box, color: str) -> list[Shape]:
        """On white counters, each side after the first fills one more corner."""
        corners = ((box.x, box.y, 1, 1), (box.right, box.y, -1, 1), (box.x, box.bottom, 1, -1))
        filled = corners[: sorted(self.battle.forces).index(side)]
        return [Path(polygon((x, y), (x + 1.2 * a, y), (x, y + 1.2 * b)), color) for x, y, a, b in filled]

    def stack(self, hex_: Hex, box: Box) -> list[Shape]:
        """Of several kinds in one hex, the first is on top. The key has them all."""
        top, *under = self.stacks[hex_]
        if not under:
            return self.badge(top, box)
        card = Box(box.x, box.y, box.width - 0.7, box.height - 0.7)
        edges = [
            Path(rectangle(card.moved(step, step), 0.5), WHITE, self.style.palette.ink, 0.15) for step in (0.7, 0.35)
        ]
        return [*edges, *self.badge(top, card)]

    def tag(self, zone: MarkedZone, center: Point) -> list[Shape]:
        """A zone's number, which is white on black for a goal."""
        (x, y), dark = center, self.style.palette.ink
        ground, ink = (dark, WHITE) if zone.is_goal else (WHITE, dark)
        number = self.style.setter.label(zone.number, x, y + 6 * POINT * 0.35, 6, ink, "c")
        return [Path(circle(x, y, TAG / 2 - 0.15), ground, zone.color, 0.3), *number]

    def flag(self, center: Point) -> list[Shape]:
        (x, y), ink = center, self.style.palette.ink
        pole = line((x - 0.9, y + 1.6), (x - 0.9, y - 1.6))
        flag = pole + polygon((x - 0.9, y - 1.6), (x + 1.5, y - 0.7), (x - 0.9, y + 0.2))
        return [Path(flag, None, WHITE, 0.8, cap="round"), Path(flag, ink, ink, 0.3)]

    def key(self) -> Iterator[tuple[Drawing, Rich]]:
        for zone in self.zones:
            ground = Path(rectangle(Box(0, 0, _KEY_BADGE, _KEY_BADGE), 0.5), zone.tint or WHITE)
            picture = Drawing(_KEY_BADGE, _KEY_BADGE, (ground, *self.tag(zone, (_KEY_BADGE / 2, _KEY_BADGE / 2))))
            yield picture, joined("\n", [rich(zone.label, font="bold"), *self._purposes(zone)])
        keyed = (counter for counter in self.placed if counter.within or not self.is_an_army)
        kinds = {(counter.side, counter.unit, counter.within or ""): counter for counter in keyed}
        for (_, id_, within), counter in sorted(kinds.items()):
            where = rich(", anywhere in ", self.board.zones[within].label) if within else ()
            yield self._row([counter._replace(number=1)]), rich(name_of(self.game, id_), where)
        for hex_, stack in sorted(self.stacks.items()):
            if len(stack) > 1 and not self.is_an_army:
                for start in range(0, len(stack), 3):
                    yield self._row(stack[start : start + 3]), rich("in ", run(str(hex_), "bold"))

    def _row(self, counters: Sequence[PlacedCounter]) -> Drawing:
        step = _KEY_BADGE + 0.4
        boxes = (Box(index * step, 0, _KEY_BADGE, _KEY_BADGE) for index in range(len(counters)))
        shapes = (shape for counter, box in zip(counters, boxes, strict=True) for shape in self.badge(counter, box))
        return Drawing(len(counters) * step - 0.4, _KEY_BADGE, tuple(shapes))

    def _purposes(self, zone: MarkedZone) -> Iterator[Rich]:
        """A side's arrivals share one line."""
        turns: dict[ZoneUse, list[int]] = {}
        for use in zone.uses:
            if use.turn:
                turns.setdefault(use._replace(turn=1), []).append(use.turn)
            else:
                turns[use] = []
        return filter(None, (self._purpose(use, when) for use, when in turns.items()))

    def _purpose(self, use: ZoneUse, turns: list[int]) -> Rich:
        side = self.game.sides[use.side].name if use.side else "Any side"
        if use.use in _GOALS:
            return rich(side, ": ", _GOALS[use.use])
        if use.use == "enters":
            noun = "turns" if len(turns) > 1 else "turn"
            return rich(side, ": entry", f", {noun}\N{NO-BREAK SPACE}{listed(turns, most=None)}" if turns else "")
        if use.use == "limit":
            return rich("Limit: ", "; ".join(map(_in_short, self._limits(use))))
        return rich(side, ": setup") if use.use == "setup" else ()


def _in_short(limit: SetupLimit) -> str:
    measures = {"Attack": limit.attack, "unit" if limit.units == 1 else "units": limit.units, "points": limit.points}
    most = ", ".join(f"{number} {measure}" for measure, number in measures.items() if number is not None)
    return f"{most} of some kinds" if limit.who else most
