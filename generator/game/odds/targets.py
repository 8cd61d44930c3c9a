"""An attacker and a target -> the chance of each thing that one attack does, and how many attacks it takes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from generator.game.combat import AUTOMATIC, NO_EFFECT, Shot, attacks_to_destroy, attacks_to_remove, shot, track_shot
from generator.game.odds.attackers import Attacker
from generator.game.ruleset import Health, Target, after_result, boxes_lost
from generator.pack.model import Combat, Fighter, Record, Track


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


def outcome(combat: Combat, attacker: Attacker, target: Target) -> Outcome:
    steps = _steps(combat, attacker.attack, target) if attacker.can_fire_on(target.owner) else [NO_EFFECT]
    first = steps[0]
    if len(steps) == 1:
        return Outcome(first.column, first.destroyed + first.disabled, Fraction(0), attacks_to_destroy(steps))
    return Outcome(first.column, first.destroyed, first.disabled, attacks_to_destroy(steps))


def _steps(combat: Combat, attack: int, target: Target) -> list[Shot]:
    """The shot at each stage of the target's decline. A D at the last stage finishes it."""
    steps: list[Shot] = []
    health: Health | None = Health(target.squads)
    while health:
        result = shot(combat, attack, target.defense * health.squads, target.owner.die_modifier)
        worse = after_result(target.owner, health, "D")
        if worse == health:
            return [*steps, replace(result, disabled=Fraction(0))]
        steps.append(result)
        health = worse
    return steps


def slowdowns(track: Track) -> dict[int, int]:
    """For each Move below the full one, how many boxes must go to bring a fresh unit down to it."""
    lost: dict[int, int] = {}
    slowest = track.move_at(track.total)
    for left in sorted({0, *(band.left.high or 0 for band in track.bands)}, reverse=True):
        if left < track.total and (move := track.move_at(left)) < slowest:
            slowest = move
            lost[move] = track.total - left
    return lost


def track_outcome(combat: Combat, attacker: Attacker, record: Record) -> TrackOutcome:
    """Attacks on a track never pool, so more than one counter has no effect."""
    may_fire = attacker.can_fire_on(record) and attacker.is_one_counter
    attack, sure = (attacker.attack, attacker.sure_boxes) if may_fire else (0, 0)

    def expected(boxes: int) -> Fraction | None:
        return Fraction(ceil(boxes / sure)) if sure else attacks_to_remove(combat, attack, boxes, record.die_modifier)

    boxes_a_hit = sure or boxes_lost("X", attack)
    result = AUTOMATIC if sure else track_shot(combat, attack, record.die_modifier)
    slowing = {move: expected(boxes) for move, boxes in slowdowns(record.track).items()}
    return TrackOutcome(result.column, result.destroyed, boxes_a_hit, slowing, expected(record.track.total))
