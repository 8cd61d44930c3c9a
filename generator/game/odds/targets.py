"""An attacker and a target -> the chance of each thing that one attack does, and how many attacks it takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import ceil

from generator.game.combat import AUTOMATIC, NO_EFFECT, Shot, attacks_to_remove, shot, track_shot
from generator.game.odds.attackers import Attacker, fighting_steps
from generator.game.ruleset import has_squads, kind_of, strength_of
from generator.game.terrain import defense_in, idle_cover, shift_in
from generator.pack.model import Combat, Fighter, Game, Record, Terrain, Track


@dataclass(frozen=True)
class Defender:
    """A unit, or one of the `count` systems called `part`, where it stands. A stack of unlike units has `members`.

    `defense` is for each of its `squads`, and includes cover.
    """

    id: str
    owner: Fighter
    part: str
    defense: int
    count: int = 1
    squads: int = 1
    shift: int = 0
    die_modifier: int = 0
    is_reduced: bool = False
    members: tuple["Defender", ...] = ()

    @property
    def name(self) -> str:
        if self.members:
            return " + ".join(member.name for member in self.members)
        name = f"{self.owner.short_name} {self.part}".strip()
        return f"{name} x{self.squads}" if self.squads > 1 else name

    def stacked(self, squads: int) -> "Defender":
        return replace(self, id=f"{self.id}:{squads}", squads=squads)

    @property
    def total_defense(self) -> int:
        return self.defense * self.squads

    @cached_property
    def stance(self) -> tuple[object, ...]:
        """All that the table asks about it."""
        return self.defense, self.squads, self.shift, self.die_modifier, kind_of(self.owner).on_d


@dataclass(frozen=True)
class AttackOdds(Shot):
    """On Ogre's table, a D that kills counts as an X, and `expected` attacks destroy the target; None is never."""

    expected: Fraction | None = None


@dataclass(frozen=True)
class TrackOdds:
    """`boxes` go on each `hit`. `slowing` has the expected attacks to bring Move down to each value."""

    column: str
    hit: Fraction
    boxes: int
    slowing: dict[int, Fraction | None]
    expected: Fraction | None


def targets_of(unit: Fighter) -> list[Defender]:
    """On Ogre's table. Infantry is there as one squad, and at full strength."""
    if isinstance(unit, Record):
        return [
            Defender(f"{unit.id}.{system.id}", unit, system.name, system.defense, system.count)
            for system in unit.systems_by_range
            if system.targetable and system.defense is not None
        ]
    if unit.defense is None:
        return []
    one, squads = Defender(str(unit.id), unit, "", unit.defense), strength_of(unit)
    return [one, one.stacked(squads)] if has_squads(unit) and squads > 1 else [one]


def defenders_of(game: Game, unit: Fighter, terrains: Sequence[Terrain] = ()) -> list[Defender]:
    """All that can be aimed at but the track. On a pack's own table, each of the unit's steps."""
    if game.combat and game.combat.has_own_results:
        steps = fighting_steps(unit, game.combat.defense_stat)
        in_the_open = [Defender(id_, unit, note, figure, is_reduced=bool(note)) for id_, note, figure in steps]
    else:
        in_the_open = targets_of(unit)
    shift = shift_in(game, terrains, unit)
    idle = idle_cover(game, game.maps.values()) if terrains else ()
    cover = [terrain for terrain in terrains if terrain not in idle]
    return [
        replace(one, defense=defense_in(cover, unit, one.defense), shift=shift, die_modifier=unit.die_modifier)
        for one in in_the_open
    ]


def stack_of(numbers: Sequence[tuple[Defender, int]]) -> Defender:
    """So many of each, defending together, with the best shift and die modifier of any."""
    members = tuple(one.stacked(number) if number > 1 else one for one, number in numbers)
    if len(members) == 1:
        return members[0]
    return Defender(
        id="+".join(member.id for member in members),
        owner=members[0].owner,
        part="",
        defense=sum(member.total_defense for member in members),
        shift=min(member.shift for member in members),
        die_modifier=min(member.die_modifier for member in members),
        members=members,
    )


def owner_of(target: Defender | Record) -> Fighter:
    return target if isinstance(target, Record) else target.owner


def outcome(combat: Combat, attacker: Attacker, target: Defender) -> AttackOdds:
    if not attacker.can_fire_on(target.owner):
        return AttackOdds(NO_EFFECT.column, {})
    if combat.has_own_results:
        only = shot(combat, attacker.attack, target.total_defense, target.die_modifier, target.shift)
        return AttackOdds(only.column, only.results)
    first, *later = stages = _stages(combat, attacker.attack, target)
    results = {"X": first.destroyed, "D": first.disabled} if later else {"X": first.destroyed + first.disabled}
    return AttackOdds(first.column, results, _attacks_to_destroy(stages))


def _stages(combat: Combat, attack: int, target: Defender) -> list[Shot]:
    """The shot at each stage of the target's decline. A D at the last stage finishes it."""
    on_d = kind_of(target.owner).on_d
    whole = shot(combat, attack, target.total_defense, target.die_modifier)
    if on_d == "disabled":
        return [whole, whole]
    if on_d == "nothing":
        return [Shot(whole.column, {"X": whole.destroyed})]
    return [shot(combat, attack, target.defense * left, target.die_modifier) for left in range(target.squads, 0, -1)]


def _attacks_to_destroy(stages: Sequence[Shot]) -> Fraction | None:
    """On average, if an X destroys the target and each D takes it on to the next stage."""
    expected: Fraction | None = Fraction(0)
    for stage in reversed(stages):
        effect = stage.destroyed + stage.disabled
        if not effect or (stage.disabled and expected is None):
            expected = None
        else:
            expected = (1 + stage.disabled * (expected or 0)) / effect
    return expected


def slowdowns(track: Track) -> dict[int, int]:
    """For each Move below the full one, how many boxes must go to bring a fresh unit down to it."""
    lost: dict[int, int] = {}
    slowest = track.move_at(track.total)
    for left in sorted({0, *(band.left.high or 0 for band in track.bands)}, reverse=True):
        if left < track.total and (move := track.move_at(left)) < slowest:
            slowest = move
            lost[move] = track.total - left
    return lost


def track_outcome(combat: Combat, attacker: Attacker, record: Record) -> TrackOdds:
    """Attacks on a track never pool, so more than one counter has no effect."""
    may_fire = attacker.can_fire_on(record) and attacker.is_one_counter
    attack, sure = (attacker.attack, attacker.sure_boxes) if may_fire else (0, 0)

    def expected(boxes: int) -> Fraction | None:
        return Fraction(ceil(boxes / sure)) if sure else attacks_to_remove(combat, attack, boxes, record.die_modifier)

    boxes_a_hit = sure or attack
    result = AUTOMATIC if sure else track_shot(combat, attack, record.die_modifier)
    slowing = {move: expected(boxes) for move, boxes in slowdowns(record.track).items()}
    return TrackOdds(result.column, result.destroyed, boxes_a_hit, slowing, expected(record.track.total))
