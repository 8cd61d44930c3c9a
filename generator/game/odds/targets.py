"""Units and records -> everything that can be attacked, and what one attack does to each."""

from dataclasses import dataclass, replace
from fractions import Fraction

from generator.game.combat import AUTOMATIC, NO_EFFECT, Shot, attacks_to_destroy, attacks_to_remove, shot, track_shot
from generator.game.odds.attackers import Attacker
from generator.pack.model import Combat, Fighter, Record, Track, Unit


@dataclass(frozen=True)
class Target:
    """A unit, or one of the `count` systems called `part`. `defense` is for each of its `squads`."""

    id: str
    owner: Fighter
    part: str
    defense: int
    count: int = 1
    squads: int = 1

    @property
    def name(self) -> str:
        return f"{self.owner.short_name} {self.part}".strip() + f" x{self.squads}" * (self.squads > 1)

    @property
    def is_infantry(self) -> bool:
        return self.owner.kind == "infantry"

    def stacked(self, squads: int) -> "Target":
        return replace(self, id=f"{self.id}:{squads}", squads=squads)


@dataclass(frozen=True)
class Outcome:
    """`disabled` is a D that leaves the target alive. `expected` attacks destroy it; None is never."""

    column: str
    destroyed: Fraction
    disabled: Fraction
    expected: Fraction | None


@dataclass(frozen=True)
class TrackOutcome:
    """`boxes` go on each `hit`. `slowing` has the expected attacks to bring Move down to each value."""

    column: str
    hit: Fraction
    boxes: int
    slowing: dict[int, Fraction | None]
    expected: Fraction | None


def owner_of(target: Target | Record) -> Fighter:
    return target if isinstance(target, Record) else target.owner


def targets_of(unit: Fighter) -> list[Target]:
    """All but the track. Infantry is there as one squad, and at full strength."""
    if isinstance(unit, Record):
        return [
            Target(f"{unit.id}.{system.id}", unit, system.name, system.defense, system.count)
            for system in unit.systems_by_range
            if system.targetable and system.defense is not None
        ]
    if unit.defense is None:
        return []
    one, squads = Target(str(unit.id), unit, "", unit.defense), unit.strength or 1
    return [one, one.stacked(squads)] if one.is_infantry and squads > 1 else [one]


def outcome(combat: Combat, attacker: Attacker, target: Target) -> Outcome:
    steps = _steps(combat, attacker.attack, target) if attacker.can_fire_on(target.owner) else [NO_EFFECT]
    first = steps[0]
    if len(steps) == 1:
        return Outcome(first.column, first.destroyed + first.disabled, Fraction(0), attacks_to_destroy(steps))
    return Outcome(first.column, first.destroyed, first.disabled, attacks_to_destroy(steps))


def _steps(combat: Combat, attack: int, target: Target) -> list[Shot]:
    """The shot at each stage of the target's decline. A D at the last stage finishes it."""
    if target.is_infantry:
        return [shot(combat, attack, target.defense * squads) for squads in range(target.squads, 0, -1)]
    result = shot(combat, attack, target.defense)
    if isinstance(target.owner, Unit) and target.owner.kind != "structure":
        return [result, result]
    return [replace(result, disabled=Fraction(0))]


def slowdowns(track: Track) -> dict[int, int]:
    """For each Move below the full one, how many boxes must go to bring a fresh unit down to it."""
    lost: dict[int, int] = {}
    slowest = track.move_at(track.total)
    for left in sorted({0, *(band.left.high or 0 for band in track.bands)}, reverse=True):
        if left < track.total and (move := track.move_at(left)) < slowest:
            lost[slowest := move] = track.total - left
    return lost


def track_outcome(combat: Combat, attacker: Attacker, record: Record) -> TrackOutcome:
    """Attacks on a track never pool, so a pooled attacker has no effect."""
    may_fire = attacker.can_fire_on(record) and attacker.together == 1
    attack, sure = (attacker.attack, attacker.sure_boxes) if may_fire else (0, 0)

    def expected(boxes: int) -> Fraction | None:
        return Fraction(-(-boxes // sure)) if sure else attacks_to_remove(combat, attack, boxes)

    result = AUTOMATIC if sure else track_shot(combat, attack)
    slowing = {move: expected(boxes) for move, boxes in slowdowns(record.track).items()}
    return TrackOutcome(result.column, result.destroyed, sure or attack, slowing, expected(record.track.total))
