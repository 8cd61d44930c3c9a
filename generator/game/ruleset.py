"""What a unit can do, and what it has. Counters, odds and checks all ask here, so they agree."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from generator.base.phrases import natural
from generator.pack.model import Combat, Component, Fighter, Game, Record, Unit
from generator.pack.model.kinds import KINDS, Kind
from generator.pack.scalars import Allowance

BUILT_IN_STATS = ("attack", "range", "defense", "move", "strength", "carry", "points")
KINDS_WITH_SQUADS = tuple(name for name, kind in KINDS.items() if kind.has_squads)
AnyGun = TypeVar("AnyGun", bound="Gun")


def kind_of(unit: Fighter) -> Kind:
    return unit.kind_traits


def kind_names(game: Game) -> list[str]:
    """The pack's own kinds and then the built-in ones, in the order of the bag."""
    own = sorted(game.kinds.values(), key=lambda kind: (kind.order, natural(kind.id)))
    return list(dict.fromkeys([*(kind.id for kind in own), *KINDS]))


def stat_names(game: Game) -> dict[str, str]:
    """What each stat is called, by its key: the pack's own, and then the built-in ones."""
    own = sorted(game.stats.values(), key=lambda stat: (stat.order, natural(stat.id)))
    return {stat.id: stat.name for stat in own} | {key: key.title() for key in BUILT_IN_STATS}


def stat_of(unit: Fighter, stat: str) -> int | str | None:
    """A unit's value of any stat, built in or the pack's own. One that is no whole number is text, such as 4/2."""
    if stat not in BUILT_IN_STATS:
        return unit.own_stats.get(stat) if isinstance(unit, Unit) else None
    value = getattr(unit, stat, None)
    if isinstance(value, Allowance):
        return value.first if value == Allowance(value.first) else str(value)
    return value


def figure_of(unit: Fighter, stat: str) -> int | None:
    """The stat as a number to fight with, if it is one."""
    value = stat_of(unit, stat)
    if isinstance(value, str):
        whole = re.fullmatch(r"([-+]?[0-9]{1,9})(?:[.,]0{1,2})?", value.replace("−", "-"))
        return int(whole[1]) if whole else None
    return value


def steps_of(unit: Unit) -> list[Unit]:
    """The unit at full strength, and as it is after each loss."""
    steps = [unit]
    for step in unit.later_steps:
        changes = {key: value for key, value in vars(step).items() if value is not None}
        if step.name:
            changes.setdefault("short", None)
        steps.append(steps[-1].model_copy(update=changes))
        steps[-1].__pydantic_extra__.update(step.own_stats)
    return steps


def has_record_card(component: Component) -> bool:
    return isinstance(component, Unit | Record) and kind_of(component).has_record_card


def has_squads(component: Component) -> bool:
    return isinstance(component, Unit | Record) and kind_of(component).has_squads


def strength_of(component: Component) -> int:
    """How many squads a fresh counter stands for. Whatever has no squads counts as one."""
    return (component.strength or 1) if isinstance(component, Unit) and not kind_of(component).is_own else 1


def can_move(unit: Fighter) -> bool:
    return has_record_card(unit) or (unit.move is not None and unit.move.per_turn > 0)


def is_transport(unit: Fighter) -> bool:
    return kind_of(unit).has_passengers


def can_ride(unit: Fighter) -> bool:
    """Whether a pack's rules might let a transport carry or tow it."""
    return kind_of(unit).needs_move and not has_record_card(unit) and not is_transport(unit)


def is_armed(unit: Fighter) -> bool:
    """A big unit can always ram."""
    return isinstance(unit, Record) or unit.attack is not None


def has_part(unit: Fighter, part: str | None) -> bool:
    """Whether a unit has the thing that a rule's `target.has` names."""
    if part is None:
        return True
    if part == "move":
        return can_move(unit)
    if isinstance(unit, Record):
        return part in ("track", "boxes") or (part in ("systems", "attack") and bool(unit.systems))
    return part in ("attack", "strength") and getattr(unit, part) is not None


def room_taken(combat: Combat, unit: Fighter) -> Fraction:
    """The share of a hex that one counter fills. Squads may take the place of a vehicle."""
    if combat.units_per_hex:
        return Fraction(1, combat.units_per_hex)
    if has_squads(unit):
        return Fraction(strength_of(unit), combat.squads_per_hex)
    return Fraction(1, combat.vehicles_per_hex)


@dataclass(frozen=True)
class Gun:
    """One gun, missile or squad, of the `count` that its `owner` has. `part` names it within the owner."""

    id: str
    owner: Fighter
    part: str
    attack: int
    range: int
    count: int = 1
    one_shot: bool = False
    only_against: tuple[str, ...] = ()


def weapons_of(unit: Fighter) -> list[Gun]:
    """The weapon on the counter comes first; on a record card, the one that reaches farthest."""
    if isinstance(unit, Record):
        return [
            Gun(f"{unit.id}.{s.id}", unit, s.name, s.attack, s.range or 0, s.count, s.one_shot, s.only_against)
            for s in unit.systems_by_range
            if s.attack is not None
        ]
    squads, guns = strength_of(unit), []
    for w in unit.armament:
        count = (w.missiles or w.count) * squads
        guns.append(Gun(f"{unit.id}.{w.id}", unit, w.label, w.attack or 0, w.range or 0, count, bool(w.missiles)))
    if guns or unit.attack is None:
        return guns
    return [Gun(str(unit.id), unit, "", unit.attack, unit.range or 0, squads)]


def weapons_meant(weapons: list[AnyGun], who: Collection[str], *, replacing: bool) -> list[AnyGun]:
    """Which of a unit's weapons a rule is about: those that `who` names, or else the one on the counter.

    A record card has no such weapon. There it is all of them, if the rule is `replacing` their usual shot.
    """
    if named := [weapon for weapon in weapons if weapon.id in who]:
        return named
    if weapons and has_record_card(weapons[0].owner):
        return weapons if replacing else []
    return weapons[:1]
