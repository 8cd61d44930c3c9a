"""Who is in the bag, and who faces whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from generator.base.findings import BagkitError, suggest
from generator.game.mix import Mix
from generator.game.odds.attackers import Attacker, attackers_of
from generator.game.ruleset import Target, has_record_card, has_squads, kind_of, targets_of
from generator.game.selectors import fighter, fighters, selectors_of
from generator.pack.model import Combat, Fighter, Game, Record

TRACK = "track"
_MOST_TOGETHER = 99
Either = TypeVar("Either", Attacker, Target)


class UnknownName(BagkitError):
    """No attacker or target goes by the name that was asked for."""


@dataclass(frozen=True)
class Matchups:
    """`sides` has, for each unit with a counter, the sides that field it. None is any side."""

    game: Game
    combat: Combat
    sides: Mapping[str, frozenset[str | None]]

    @cached_property
    def units(self) -> list[Fighter]:
        return [unit for id_ in self.sides if (unit := fighter(self.game, id_))]

    @cached_property
    def attackers(self) -> list[Attacker]:
        return [attacker for unit in self.units for attacker in attackers_of(self.game, unit)]

    @cached_property
    def targets(self) -> list[Target]:
        return [target for unit in self.units for target in targets_of(unit)]

    @cached_property
    def records(self) -> list[Record]:
        return [unit for unit in self.units if isinstance(unit, Record)]

    @property
    def aims(self) -> list[Target | Record]:
        """Every target, and every record for its track."""
        return [*self.targets, *self.records]

    @cached_property
    def _has_one_side(self) -> bool:
        return len(frozenset().union(*self.sides.values())) < 2

    @cached_property
    def _singled_out(self) -> set[str]:
        """The words by which some attacker tells one target from another."""
        return set().union(*(selectors for attacker in self.attackers for selectors in attacker.restrictions))

    def role(self, item: Attacker | Target) -> tuple[object, ...]:
        """Attackers or targets with the same role have the same enemies, and the same odds with each."""
        sides = self.sides[item.owner.id]
        if isinstance(item, Attacker):
            return sides, item.attack, item.sure_boxes, item.restrictions
        singled_out_as = frozenset(selectors_of(item.owner) & self._singled_out)
        return sides, item.defense, item.squads, kind_of(item.owner), singled_out_as

    def are_enemies(self, one: Fighter, other: Fighter) -> bool:
        either = self.sides[one.id] | self.sides[other.id]
        return len(either) > 1 or None in either or self._has_one_side

    def find_attacker(self, name: str) -> Attacker:
        """Any unit that the pack has will do, whether or not it has a counter."""
        id_, number = _numbered(name)
        known: dict[str, Attacker] = {}
        for unit in fighters(self.game):
            own = [attacker for attacker in attackers_of(self.game, unit) if attacker.together == 1]
            known |= {attacker.id: attacker for attacker in own}
            if own and not has_record_card(unit):
                known[unit.id] = own[0]
        if id_ not in known:
            raise self._unknown(id_, known, "cannot attack", "attacker")
        return known[id_].pooled(number) if number > 1 else known[id_]

    def find_target(self, name: str) -> Target | Record:
        """A record stands for its track."""
        id_, number = _numbered(name)
        known: dict[str, Target | Record] = {f"{id_}.{TRACK}": record for id_, record in self.game.records.items()}
        known |= {t.id: t for unit in fighters(self.game) for t in targets_of(unit) if t.squads == 1}
        if id_ not in known:
            raise self._unknown(id_, known, "cannot be targeted", "target")
        target = known[id_]
        if number == 1:
            return target
        if isinstance(target, Record) or not has_squads(target.owner):
            raise UnknownName(f"only infantry defends together; write '{id_}'")
        return target.stacked(number)

    def _unknown(self, id_: str, known: Iterable[str], unable: str, role: str) -> UnknownName:
        owner, _, part = id_.partition(".")
        unit = fighter(self.game, owner)
        parts = ", ".join(name for name in known if name.startswith(f"{owner}."))
        if unit and not part and parts:
            return UnknownName(f"name one part of '{id_}': {parts}")
        if unit and (not part or (isinstance(unit, Record) and part in unit.systems)):
            return UnknownName(f"'{id_}' {unable}")
        return UnknownName(f"no {role} is called '{id_}'; {suggest(id_, known)}")


def _numbered(name: str) -> tuple[str, int]:
    id_, colon, number = name.strip().lower().partition(":")
    if colon and not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= _MOST_TOGETHER):
        raise UnknownName(f"after the colon in '{name}' goes a number from 1 to {_MOST_TOGETHER}")
    return id_, int(number or 1)


def matchups_of(game: Game, mix: Mix) -> Matchups:
    if game.combat is None:
        raise BagkitError("this pack has no combat table; add a 'combat' section, or extend ogre-base")
    sides: dict[str, frozenset[str | None]] = {}
    for batch in mix.batches:
        sides[batch.component.id] = sides.get(batch.component.id, frozenset()) | {batch.side}
    return Matchups(game, game.combat, sides)


def merged(items: Sequence[Either]) -> dict[str, Either]:
    """By name, with like systems as one. One that several records have goes by its own name alone."""
    groups: dict[object, list[Either]] = {}
    for item in items:
        groups.setdefault(_likeness(item) if has_record_card(item.owner) else item.id, []).append(item)
    named: dict[str, Either] = {}
    for first, *others in groups.values():
        shared = any(other.owner is not first.owner for other in others)
        name = first.name.removeprefix(f"{first.owner.short_name} ") if shared else first.name
        named[name if name not in named else f"{name} [{first.id}]"] = first
    return named


def _likeness(item: Attacker | Target) -> tuple[object, ...]:
    if isinstance(item, Target):
        return item.part, item.defense
    return item.part, item.attack, item.range, item.one_shot, frozenset(item.only_against), item.rule and item.rule.id
