"""Who is in the bag, and who faces whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TypeVar

from generator.game.battle import as_it_starts, team_of
from generator.game.combat import require_combat, results_in_order
from generator.game.mix import Mix
from generator.game.odds.attackers import Attacker, attackers_of
from generator.game.odds.targets import AttackOdds, Defender, defenders_of, outcome
from generator.game.possibilities import applies_in
from generator.game.ruleset import has_record_card, stat_names
from generator.game.selectors import fighter, selectors_of
from generator.pack.model import Battle, Combat, Fighter, Game, Record, Terrain

Sides = frozenset[str | None]
# A record stands for its track.
Aim = Defender | Record
Either = TypeVar("Either", Attacker, Defender)


@dataclass(frozen=True)
class Matchups:
    """`sides` has, for each unit with a counter, the sides that field it. None is any side.

    With a `battle`, the units are that battle's, as they start it. Every target stands in all of `terrains`.
    """

    game: Game
    combat: Combat
    sides: Mapping[str, Sides]
    battle: Battle | None = None
    terrains: tuple[Terrain, ...] = ()

    @cached_property
    def _fielded(self) -> dict[tuple[str, str], tuple[Fighter, Sides]]:
        """By id and name, since a big unit that starts differently for two sides is there once for each."""
        units = (unit for id_ in self.sides if (unit := fighter(self.game, id_)))
        return {(copy.id, copy.name): (copy, sides) for unit in units for copy, sides in self._starts(unit)}

    def _starts(self, unit: Fighter) -> list[tuple[Fighter, Sides]]:
        sides = self.sides[unit.id]
        if self.battle is None:
            return [(unit, sides)]
        starts = {s: as_it_starts(unit, force) for s, force in self.battle.forces.items() if s in sides}
        first, *others = starts.values()
        if all(other == first for other in others):
            return [(first, sides)]
        copies: list[tuple[Fighter, Sides]] = []
        for side, start in starts.items():
            names = {"name": f"{unit.name} ({side})", "short": f"{unit.short_name} ({side})"}
            copies.append((start.model_copy(update=names), frozenset([side])))
        return copies

    @cached_property
    def units(self) -> list[Fighter]:
        return [unit for unit, _ in self._fielded.values()]

    def sides_of(self, unit: Fighter) -> Sides:
        return self._fielded[unit.id, unit.name][1]

    @cached_property
    def attackers(self) -> list[Attacker]:
        return [attacker for unit in self.units for attacker in self.attackers_of(unit)]

    def attackers_of(self, unit: Fighter) -> list[Attacker]:
        battle, every = self.battle, attackers_of(self.game, unit)
        return [a for a in every if not (battle and a.rule) or applies_in(a.rule, battle)]

    @cached_property
    def targets(self) -> list[Defender]:
        return [target for unit in self.units for target in self.defenders_of(unit)]

    def defenders_of(self, unit: Fighter) -> list[Defender]:
        return defenders_of(self.game, unit, self.terrains)

    @cached_property
    def _worked_out(self) -> dict[object, AttackOdds]:
        return {}

    def odds(self, attacker: Attacker, target: Defender) -> AttackOdds:
        """A large pack has a great many pairs, and few different fights, so each is worked out once."""
        fight = attacker.attack, attacker.can_fire_on(target.owner), target.stance
        if fight not in self._worked_out:
            self._worked_out[fight] = outcome(self.combat, attacker, target)
        return self._worked_out[fight]

    def stat_name(self, role: str) -> str:
        """What the table compares for the "attacker" or the "target"."""
        return stat_names(self.game)[self.combat.attack_stat if role == "attacker" else self.combat.defense_stat]

    @cached_property
    def codes(self) -> list[str]:
        """The results whose chances are given, in order."""
        return list(results_in_order(self.combat)) if self.combat.has_own_results else ["X", "D"]

    @cached_property
    def records(self) -> list[Record]:
        return [unit for unit in self.units if isinstance(unit, Record) and self.combat.track]

    @property
    def aims(self) -> list[Aim]:
        """Every target, and every record for its track."""
        return [*self.targets, *self.records]

    @cached_property
    def _has_one_side(self) -> bool:
        return len(frozenset().union(*self.sides.values())) < 2

    @cached_property
    def _singled_out(self) -> set[str]:
        """The words by which some attacker tells one target from another."""
        return set().union(*(selectors for attacker in self.attackers for selectors in attacker.restrictions))

    def role(self, item: Attacker | Defender) -> tuple[object, ...]:
        """Attackers or targets with the same role have the same enemies, and the same odds with each."""
        sides = self.sides_of(item.owner) if item.owner.id in self.sides else None
        if isinstance(item, Attacker):
            return sides, item.attack, item.sure_boxes, item.restrictions
        singled_out_as = frozenset(selectors_of(item.owner) & self._singled_out)
        return sides, item.stance, singled_out_as

    def by_role(self, items: Iterable[Either]) -> list[list[Either]]:
        groups: dict[object, list[Either]] = {}
        for item in items:
            groups.setdefault(self.role(item), []).append(item)
        return list(groups.values())

    @cached_property
    def _allies(self) -> set[tuple[str, str]]:
        """The pairs of sides that are on one team in every battle that has them both."""
        together, apart = set[tuple[str, str]](), set[tuple[str, str]]()
        for battle in [self.battle] if self.battle else self.game.battles:
            for side, other in product(battle.forces, repeat=2):
                (together if other in team_of(battle, side) else apart).add((side, other))
        return together - apart

    def _are_friends(self, side: str | None, other: str | None) -> bool:
        return side is not None and (side == other or (side, other) in self._allies)

    def are_enemies(self, one: Fighter, other: Fighter) -> bool:
        pairs = product(self.sides_of(one), self.sides_of(other))
        return self._has_one_side or not all(self._are_friends(*pair) for pair in pairs)

    def may_meet(self, attacker: Attacker, unit: Fighter) -> bool:
        """Whether the pair is listed. Outside a battle, Ogre's table lists friends too."""
        if self.battle is None:
            sides_count = self.combat.has_own_results and attacker.owner.id in self.sides and unit.id in self.sides
            return not sides_count or self.are_enemies(attacker.owner, unit)
        attacking = self.could_join([part.owner.id for part in attacker.parts])
        pairs = product(attacking, self.sides_of(unit))
        return self._has_one_side or not all(self._are_friends(*pair) for pair in pairs)

    def could_join(self, ids: Sequence[str]) -> list[str | None]:
        """The sides that, with their allies, have all of these units."""
        owners = [self.sides[id_] for id_ in ids]
        return [s for s in owners[0] if all(any(self._are_friends(s, side) for side in sides) for sides in owners)]


def matchups_of(game: Game, mix: Mix) -> Matchups:
    sides: dict[str, frozenset[str | None]] = {}
    for batch in mix.batches:
        sides[batch.component.id] = sides.get(batch.component.id, frozenset()) | {batch.side}
    return Matchups(game, require_combat(game), sides)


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


def _likeness(item: Attacker | Defender) -> tuple[object, ...]:
    if isinstance(item, Defender):
        return item.part, item.defense, item.owner.die_modifier
    limits = item.one_shot, frozenset(item.only_against), item.store and item.store.count
    return item.part, item.attack, item.range, limits, item.rule and item.rule.id
