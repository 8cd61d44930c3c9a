"""Units, systems and special rules -> everything that can make an attack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from generator.game.readings import readings
from generator.game.ruleset import (
    KINDS_WITH_SQUADS,
    Gun,
    figure_of,
    has_squads,
    steps_of,
    strength_of,
    weapons_meant,
    weapons_of,
)
from generator.game.selectors import matches_any
from generator.pack.model import Fighter, Game, Record, Rule, Unit
from generator.pack.model.records import Store

_SQUADS_ON_A_COUNTER = 3
_STEP_NOTES = {"": "", ".back": "(reduced)", ".step3": "(third step)", ".step4": "(fourth step)"}


@dataclass(frozen=True)
class Attacker(Gun):
    """A gun, or several, as it is fired.

    With a `rule` it is another way to fire the weapon `weapon`. `together` is how many pool in the attack.
    `sure_boxes` is what that rule takes off a track with no roll.
    A weapon that is rated Attack 0 has a `pooled_worth`, and may fire on anything when it pools.
    """

    rule: Rule | None = None
    sure_boxes: int = 0
    weapon: str = ""
    together: int = 1
    pooled_worth: Fraction | None = None
    is_reduced: bool = False

    @property
    def name(self) -> str:
        name = f"{self.owner.short_name} {self.part}".strip()
        if self.together > 1:
            name += f" x{self.together}"
        return f"{name} ({self.rule.name})" if self.rule else name

    @property
    def fire(self) -> str:
        """Attack and Range, as the counter has them."""
        is_rated_zero = self.pooled_worth is not None and self.together == 1
        return f"{0 if is_rated_zero else self.attack}/{self.range}"

    @cached_property
    def restrictions(self) -> tuple[frozenset[str], ...]:
        """A target has to match something in each of these."""
        allowed = self.rule.target_who if self.rule else ()
        return tuple(frozenset(selectors) for selectors in (self.only_against, allowed) if selectors)

    @property
    def store(self) -> Store | None:
        """The ammunition of a rack."""
        if not isinstance(self.owner, Record):
            return None
        system = self.owner.systems.get((self.weapon or self.id).partition(":")[0].partition(".")[2])
        return self.owner.stores.get(system.fires_from or "") if system else None

    @property
    def parts(self) -> tuple["Attacker", ...]:
        """The unlike attackers that make up this one."""
        return (self,)

    def can_fire_on(self, unit: Fighter) -> bool:
        return not self.restrictions or all(matches_any(unit, selectors) for selectors in self.restrictions)

    @property
    def is_one_counter(self) -> bool:
        """One gun, or as many squads as a counter can stand for."""
        squads = max(strength_of(self.owner), _SQUADS_ON_A_COUNTER) if has_squads(self.owner) else 1
        is_one_weapon = not isinstance(self, PooledAttack) and self.pooled_worth is None
        return self.together == 1 or (is_one_weapon and self.together <= squads)

    def fired_specially(self, attack: int | None, range_: int | None, guns: int | None) -> "Attacker":
        """As a rule has it fire, so many `guns` at a time or else all. A figure that is None stays the guns' own."""
        guns = guns or max(1, self.count)
        shot = replace(self, range=self.range if range_ is None else range_, count=self.count // guns)
        if attack is None:
            return replace(shot, attack=self.attack * guns)
        if self.pooled_worth is not None:
            shot = replace(shot, pooled_worth=None, only_against=())
        return replace(shot, attack=attack)

    def pooled(self, number: int) -> "Attacker":
        pool = replace(self, id=f"{self.id}:{number}", attack=self.attack * number, together=number)
        if self.pooled_worth is None:
            return pool
        return replace(pool, attack=int(self.pooled_worth * number), only_against=())


@dataclass(frozen=True)
class PooledAttack(Attacker):
    """Unlike attackers in one attack. It reaches as far, and fires on as much, as all of its `members` do."""

    members: tuple[Attacker, ...] = ()

    @property
    def name(self) -> str:
        return " + ".join(member.name for member in self.members)

    @cached_property
    def restrictions(self) -> tuple[frozenset[str], ...]:
        return tuple(selectors for member in self.members for selectors in member.restrictions)

    @property
    def store(self) -> None:
        return None

    @property
    def parts(self) -> tuple[Attacker, ...]:
        return self.members


def pool_of(numbers: Sequence[tuple[Attacker, int]]) -> Attacker:
    """So many of each attacker, firing together. Fractions of a point add up before they are rounded down."""
    if len(numbers) == 1:
        gun, number = numbers[0]
        return gun.pooled(number) if number > 1 else gun
    members = tuple(replace(gun.pooled(n), id=gun.id if n == 1 else f"{gun.id}:{n}") for gun, n in numbers)
    attack = sum((gun.attack if gun.pooled_worth is None else gun.pooled_worth) * n for gun, n in numbers)
    return PooledAttack(
        id="+".join(member.id for member in members),
        owner=members[0].owner,
        part="",
        attack=int(attack),
        range=min(member.range for member in members),
        one_shot=any(member.one_shot for member in members),
        only_against=tuple(selector for member in members for selector in member.only_against),
        together=sum(number for _, number in numbers),
        members=members,
    )


def plain_attacks(game: Game, unit: Fighter) -> list[Attacker]:
    weapons = [Attacker(**vars(gun)) for gun in weapons_of(unit)]
    if (ratings := game.ratings) is None:
        return weapons
    alone, pooled = ratings.zero_attack_alone, ratings.zero_attack_pooled
    return [
        weapon if weapon.attack else replace(weapon, attack=alone, only_against=KINDS_WITH_SQUADS, pooled_worth=pooled)
        for weapon in weapons
    ]


def special_attacks(game: Game, unit: Fighter) -> Iterator[Attacker]:
    weapons = plain_attacks(game, unit)
    for rule in game.rules.values():
        firing = readings(game)[rule.id].firing
        if firing is None or not matches_any(unit, rule.who):
            continue
        changed = weapons_meant(weapons, rule.who, replacing=firing.uses_guns)
        # A rule that is no way to fire one of the unit's weapons is a weapon of its own.
        for weapon in changed or [Attacker(unit.id, unit, "", 0, 0)]:
            shot = weapon.fired_specially(firing.attack, firing.range, firing.guns)
            if shot.count:
                id_ = f"{weapon.id}.{rule.id}"
                yield replace(shot, id=id_, rule=rule, sure_boxes=firing.sure_boxes, weapon=weapon.id)


def fighting_steps(unit: Fighter, stat: str) -> Iterator[tuple[str, str, int]]:
    """The id, note and figure of each step that has a number for the stat: ("guard.back", "(reduced)", 4)."""
    steps = steps_of(unit) if isinstance(unit, Unit) else []
    for (suffix, note), step in zip(_STEP_NOTES.items(), steps, strict=False):
        if (figure := figure_of(step, stat)) is not None:
            yield unit.id + suffix, note, figure


def attackers_of(game: Game, unit: Fighter) -> list[Attacker]:
    """Each weapon, a whole unit of several squads, and each special attack. On a pack's own table, each step."""
    if game.combat and game.combat.has_own_results:
        steps = fighting_steps(unit, game.combat.attack_stat)
        return [Attacker(id_, unit, note, figure, range=1, is_reduced=bool(note)) for id_, note, figure in steps]
    weapons = plain_attacks(game, unit)
    squads = strength_of(unit)
    whole = [weapon.pooled(squads) for weapon in weapons[:1] if squads > 1]
    return [*weapons, *whole, *special_attacks(game, unit)]
