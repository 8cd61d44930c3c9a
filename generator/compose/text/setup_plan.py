"""A battle -> the counters and zones that its setup diagram shows, and whether that takes a whole column."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from math import dist, fsum
from typing import NamedTuple

from generator.game.battle import turn_order
from generator.game.hexes import Grid, Point, zone_hexes
from generator.pack.model import Battle, Force, Game, Map
from generator.pack.scalars import Hex

# The least width of a counter in a diagram, in millimeters.
SMALLEST_BADGE = 4.3
# About the room that the map has in a diagram beside text.
_NARROW = 35.0, 51.0
_FEW = 3
_MOST_KEYED, _MOST_IN_CLOSE_UPS = 5, 30


class PlacedCounter(NamedTuple):
    """So many of a unit in a hex. One that starts anywhere `within` a zone is shown in the middle of it."""

    hex: Hex
    side: str
    unit: str
    number: int
    within: str | None = None


class ZoneUse(NamedTuple):
    """`use` is setup, within, limit, enters, reach, hold, control or exit. A reinforcement enters on a `turn`."""

    zone: str
    use: str
    side: str | None
    turn: int | None = None


def placed_counters(board: Map, battle: Battle) -> list[PlacedCounter]:
    numbers: Counter[tuple[Hex, str, str]] = Counter()
    for side, force in battle.forces.items():
        for id_, spots in force.at.items():
            for spot in spots:
                numbers[spot.hex, side, id_] += spot.number
    placed = [PlacedCounter(*key, number) for key, number in sorted(numbers.items()) if number]
    taken = {counter.hex for counter in placed}
    for side, force in sorted(battle.forces.items()):
        for id_, zone in sorted(force.within.items()):
            if hexes := zone_hexes(board, zone):
                hex_ = _middle_hex(Grid.of(board), hexes - taken or hexes)
                taken.add(hex_)
                loose = force.units.get(id_, 0) - sum(spot.number for spot in force.at.get(id_, ()))
                placed.append(PlacedCounter(hex_, side, id_, max(1, loose), zone))
    return placed


def is_an_army(placed: Sequence[PlacedCounter]) -> bool:
    """Whether there are too many for a key and close-ups. The diagram then shows only how they stand."""
    pinned = [counter for counter in placed if not counter.within]
    return len({counter.unit for counter in pinned}) > _MOST_KEYED or len(pinned) > _MOST_IN_CLOSE_UPS


def middle_of(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return fsum(xs) / len(xs), fsum(ys) / len(ys)


def _middle_hex(grid: Grid, hexes: set[Hex]) -> Hex:
    middle = middle_of(map(grid.center, hexes))
    return min(sorted(hexes), key=lambda hex_: round(dist(grid.center(hex_), middle), 6))


def zone_uses(battle: Battle) -> list[ZoneUse]:
    uses = [use for side in turn_order(battle) for use in _starts(side, battle.forces[side])]
    for victory in battle.victory:
        goals = (part.goal for part in victory.parts if part.reach or part.hold or part.control or part.exit)
        uses += [ZoneUse(zone, goal, victory.side) for goal, zone in goals]
    for award in battle.awards:
        uses += [ZoneUse(zone, deed, award.side) for deed, zone in (("hold", award.hold), ("exit", award.exit)) if zone]
    return list(dict.fromkeys(uses))


def _starts(side: str, force: Force) -> Iterator[ZoneUse]:
    yield from (ZoneUse(zone, "setup", side) for zone in sorted(force.setup))
    yield from (ZoneUse(zone, "within", side) for zone in sorted(force.within.values()))
    yield from (ZoneUse(zone, "limit", side) for zone in sorted(limit.zone for limit in force.limits))
    yield from (ZoneUse(zone, "enters", side) for zone in sorted(force.enters))
    for arrival in sorted(force.arrives, key=lambda arrival: arrival.turn):
        yield from (ZoneUse(zone, "enters", side, arrival.turn) for zone in sorted(arrival.enters))


def crowded_hexes(grid: Grid, placed: Sequence[PlacedCounter], hex_size: float) -> set[Hex]:
    """Those whose counters would cover one another, in a diagram with hexes of this size."""
    reach = SMALLEST_BADGE / hex_size
    cells: dict[tuple[int, int], list[Hex]] = {}
    for hex_ in {counter.hex for counter in placed}:
        x, y = grid.center(hex_)
        cells.setdefault((int(x / reach), int(y / reach)), []).append(hex_)

    def covers(first: Hex, second: Hex) -> bool:
        return all(abs(a - b) < reach for a, b in zip(grid.center(first), grid.center(second), strict=True))

    crowded = set()
    for (column, row), hexes in cells.items():
        near = [other for a, b in product((-1, 0, 1), repeat=2) for other in cells.get((column + a, row + b), ())]
        crowded |= {hex_ for hex_ in hexes if any(other != hex_ and covers(hex_, other) for other in near)}
    return crowded


def needs_full_width(game: Game, battle: Battle) -> bool:
    """Whether the diagram needs a key or a close-up, which it has no room for beside text."""
    board = game.maps[battle.map]
    grid, placed = Grid.of(board), placed_counters(board, battle)
    if len(placed) > _FEW or len(battle.forces) > 2 or any(use.use in ("hold", "exit") for use in zone_uses(battle)):
        return True
    if any(len(force.setup) > 1 or force.limits or force.arrives for force in battle.forces.values()):
        return True
    hex_size = min(room / hexes for room, hexes in zip(_NARROW, grid.size, strict=True))
    return any(a.hex == b.hex for a, b in combinations(placed, 2)) or bool(crowded_hexes(grid, placed, hex_size))
