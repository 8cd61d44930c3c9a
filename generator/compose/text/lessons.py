"""A kit's own units -> three small positions that show a zone of control, an attack and a retreat."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.phrases import plural
from generator.game.battle import are_enemies, turn_order
from generator.game.combat import table_of
from generator.game.mix import Mix
from generator.game.play_rules import attack_of, defense_of, has_zone, may_bombard, phases_for, result_steps
from generator.pack.model import Game, Unit


class Offset(NamedTuple):
    """A hex, by its steps from the middle one in directions 2 and 3 of the rose."""

    second: int = 0
    third: int = 0

    def step(self, direction: int, hexes: int = 1) -> "Offset":
        """Directions count from 0, clockwise."""
        second, third = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))[direction]
        return Offset(self.second + second * hexes, self.third + third * hexes)

    @property
    def around(self) -> set["Offset"]:
        return {self.step(direction) for direction in range(6)}


class Standee(NamedTuple):
    unit: Unit
    side: str


@dataclass(frozen=True)
class Lesson:
    """`moves` are paths, and `attacks` run to the middle. `hexside` is a terrain, and its direction from the middle."""

    caption: str
    counters: dict[Offset, Standee]
    shaded: set[Offset] = field(default_factory=set)
    moves: Sequence[Sequence[Offset]] = ()
    attacks: Sequence[Offset] = ()
    hexside: tuple[str, int] | None = None


MIDDLE = Offset()
_FRONT = (MIDDLE.step(4), MIDDLE.step(5))


def lessons(game: Game, mix: Mix) -> dict[str, Lesson]:
    """Those that the kit has the units for."""
    ours, theirs = _armies(game, mix)
    if not (ours and theirs):
        return {}
    made = {
        "zone": _zone(game, mix, ours, theirs),
        "attack": _attack(game, ours, theirs),
        "retreat": _retreat(game, ours, theirs),
    }
    return {name: lesson for name, lesson in made.items() if lesson}


def _armies(game: Game, mix: Mix) -> tuple[list[Standee], list[Standee]]:
    """The side that moves first, and an enemy. Exceptions come last: units that bombard or have their own color."""
    by_side: dict[str, list[Standee]] = {}
    for batch in mix.batches:
        if batch.side and isinstance(batch.component, Unit):
            by_side.setdefault(batch.side, []).extend([Standee(batch.component, batch.side)] * min(batch.number, 2))
    sides = list(by_side)
    if mix.battles and (order := turn_order(mix.battles[0])):
        sides = [order[0], *(side for side in order if are_enemies(mix.battles[0], order[0], side))]

    def oddness(standee: Standee) -> tuple[bool, bool]:
        return may_bombard(game, standee.unit), standee.unit.color is not None

    armies = [sorted(by_side.get(side, []), key=oddness) for side in sides[:2]]
    return (armies[0], armies[1]) if len(armies) == 2 else ([], [])


def _can_move(counter: Standee, hexes: int = 1) -> bool:
    return counter.unit.move is not None and counter.unit.move.first >= hexes


def _zone(game: Game, mix: Mix, ours: list[Standee], theirs: list[Standee]) -> Lesson | None:
    zones = game.play.zones_of_control if game.play else None
    pairs = [
        (mover, enemy)
        for movers, enemies in ((ours, theirs), (theirs, ours))
        if (mover := next(filter(_can_move, movers), None))
        and (enemy := next((one for one in enemies if has_zone(game, one.unit)), None))
    ]
    if not (zones and pairs):
        return None
    (mover, enemy), start = pairs[0], MIDDLE.step(4, 2)
    caption = f"The shaded hexes are the ZOC of the {game.sides[enemy.side].name} unit."
    shaded, hexside = MIDDLE.around, None
    if drawn := [id_ for id_ in sorted(zones.not_across) if any(id_ in board.hexsides for board in mix.maps)]:
        shaded, hexside = shaded - {MIDDLE.step(1)}, (drawn[0], 1)
        caption += f" It does not cross the {game.terrain[drawn[0]].name}."
    caption += f" The {game.sides[mover.side].name} unit must stop in the first one that it enters."
    return Lesson(caption, {MIDDLE: enemy, start: mover}, shaded, [[start, MIDDLE.step(4)]], hexside=hexside)


def _attackers(game: Game, ours: list[Standee]) -> list[Standee]:
    return [one for one in ours if attack_of(game, one.unit) and phases_for(game, "fight", one.side, one.unit)]


def _attack(game: Game, ours: list[Standee], theirs: list[Standee]) -> Lesson | None:
    able = _attackers(game, ours)
    attackers = dict(zip(_FRONT, able, strict=False))
    if gun := next((one for one in able[len(_FRONT) :] if may_bombard(game, one.unit)), None):
        attackers[MIDDLE.step(4).step(3)] = gun
    figures = [attack_of(game, one.unit) for one in attackers.values()]
    if not (figures and game.combat):
        return None
    for defender in theirs:
        defense = defense_of(game, defender.unit)
        if defense and (column := table_of(game.combat).column(sum(figures), defense)):
            total = "\xa0+\xa0".join(map(str, figures)) + (f"\xa0=\xa0{sum(figures)}" if len(figures) > 1 else "")
            caption = f"The {game.sides[able[0].side].name} units attack" if len(figures) > 1 else "One unit attacks"
            caption += f" with {total}{', the last by bombardment' if gun else ''}. The defender has\xa0{defense}."
            has_cover = any(terrain.shift or terrain.defense for terrain in game.terrain.values())
            caption += " In clear terrain, that" if has_cover else " That"
            caption += f" is the {column.name.replace('..', ' to ')} column."
            return Lesson(caption, {MIDDLE: defender, **attackers}, attacks=list(attackers))
    return None


def _retreat(game: Game, ours: list[Standee], theirs: list[Standee]) -> Lesson | None:
    hexes = min((step.hexes for step in result_steps(game, "retreat")), default=0)
    loser = next(filter(_can_move, theirs), None)
    if not (hexes and loser and game.play):
        return None
    victors = dict(zip(_FRONT, _attackers(game, ours) or ours, strict=False))
    zones = {cell for at, one in victors.items() if has_zone(game, one.unit) for cell in at.around}
    ways = [way for way in range(6) if MIDDLE.step(way) not in zones | victors.keys()]
    moves = [[MIDDLE.step(way, far) for far in range(hexes + 1)] for way in ways]
    caption = f"The {game.sides[loser.side].name} unit must retreat {plural(hexes, 'hex')}."
    caption += " It may go by any of the arrows." if hexes == 1 else " The arrows show some of its ways."
    shaded = zones & MIDDLE.around - victors.keys()
    if shaded:
        cost = "are closed to it" if game.play.retreat.into_zones == "never" else "would cost it a step"
        caption += f" The shaded hexes are in enemy ZOCs, and {cost}."
    return Lesson(caption, {MIDDLE: loser, **victors}, shaded, moves)
