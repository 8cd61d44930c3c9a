"""Units on a table with results of its own -> the column that they fight on, and the chance of each result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from generator.base.findings import suggest
from generator.game.battle import most_fielded
from generator.game.combat import column_for, result_chances, results_in_order
from generator.game.odds.choices import UnknownName, numbered
from generator.game.odds.matchups import Matchups
from generator.game.ruleset import figure_of, stat_names, steps_of
from generator.game.terrain import defense_in, shift_in
from generator.pack.model import Unit
from generator.pack.model.headings import Heading
from generator.pack.model.roster import STEP_KEYS

Role = Literal["attacker", "target"]
_STEP_NAMES = {"back": "reduced", "step3": "third step", "step4": "fourth step"}


class Stance(NamedTuple):
    """All that the table asks about one side of a fight. For a target, terrain is counted in."""

    figure: int
    shift: int = 0
    die_modifier: int = 0


class Party(NamedTuple):
    """The units that attack together, or defend together."""

    id: str
    name: str
    units: tuple[Unit, ...]
    stance: Stance


@dataclass(frozen=True)
class Fights:
    matchups: Matchups

    def stat(self, role: Role) -> str:
        combat = self.matchups.combat
        return combat.attack_stat if role == "attacker" else combat.defense_stat

    def stat_name(self, role: Role) -> str:
        return stat_names(self.matchups.game)[self.stat(role)]

    def column(self, attacker: Stance, target: Stance) -> Heading:
        heading = column_for(self.matchups.combat, attacker.figure, target.figure, target.shift)
        assert heading is not None
        return heading

    @cached_property
    def codes(self) -> list[str]:
        return list(results_in_order(self.matchups.combat))

    def chances(self, heading: Heading, die_modifier: int = 0) -> dict[str, Fraction]:
        chances = result_chances(self.matchups.combat, heading, die_modifier)
        return {code: chances[code] for code in self.codes if code in chances}

    def _steps(self, unit: Unit, role: Role) -> Iterator[Party]:
        """Those in which it has a number to fight with."""
        game, terrains = self.matchups.game, self.matchups.terrains
        for key, step in zip(("", *STEP_KEYS), steps_of(unit), strict=False):
            if (figure := figure_of(step, self.stat(role))) is None:
                continue
            stance = Stance(figure)
            if role == "target":
                stance = Stance(defense_in(terrains, step, figure), shift_in(game, terrains, step), step.die_modifier)
            if key:
                yield Party(f"{unit.id}.{key}", f"{unit.short_name} ({_STEP_NAMES[key]})", (unit,), stance)
            else:
                yield Party(str(unit.id), str(unit.short_name), (unit,), stance)

    def parties(self, role: Role, *, reduced: bool = False) -> list[Party]:
        """Each unit in play, alone."""
        units = (unit for unit in self.matchups.units if isinstance(unit, Unit))
        return [party for unit in units for party in self._steps(unit, role) if reduced or party.id == unit.id]

    def are_enemies(self, one: Party, other: Party) -> bool:
        """A unit with no counter may be tried against anything."""
        first, second = one.units[0], other.units[0]
        return not {first.id, second.id} <= self.matchups.sides.keys() or self.matchups.are_enemies(first, second)

    def find(self, names: Sequence[str], role: Role) -> Party:
        """Several names add up. A stack has the best shift and die modifier of its units."""
        battle, units = self.matchups.battle, self.matchups.game.units
        in_play = (unit for unit in units.values() if not battle or unit.id in self.matchups.sides)
        known = {party.id: party for unit in in_play for party in self._steps(unit, role)}
        numbers: Counter[str] = Counter()
        for id_, number in (numbered(name) for joined in names for name in joined.split("+")):
            if id_ not in known:
                raise UnknownName(self._why_unknown(id_, role, list(known)))
            numbers[id_] += number
        members = [known[id_] for id_ in numbers.elements()]
        self._check_together(members, role)
        figures, shifts, modifiers = zip(*(member.stance for member in members), strict=True)
        return Party(
            "+".join(id_ if number == 1 else f"{id_}:{number}" for id_, number in numbers.items()),
            " + ".join(known[id_].name + ("" if number == 1 else f" x{number}") for id_, number in numbers.items()),
            tuple(member.units[0] for member in members),
            Stance(sum(figures), min(shifts), min(modifiers)),
        )

    def _why_unknown(self, id_: str, role: Role, known: list[str]) -> str:
        battle, (owner, _, step) = self.matchups.battle, id_.partition(".")
        if (unit := self.matchups.game.units.get(owner)) is None:
            return f"no {role} is called '{id_}'; {suggest(id_, known)}"
        if battle and owner not in self.matchups.sides:
            return f"'{owner}' is not in {battle.name}"
        if step and step not in STEP_KEYS[: len(unit.later_steps)]:
            steps = [owner, *(f"{owner}.{key}" for key in STEP_KEYS[: len(unit.later_steps)])]
            return f"'{owner}' has no step called '{step}'; write {' or '.join(steps)}"
        return f"'{id_}' has no number for {self.stat_name(role)}, so it cannot be the {role}"

    def _check_together(self, members: list[Party], role: Role) -> None:
        if (battle := self.matchups.battle) is None:
            return
        there: Counter[str] = Counter()
        for force in battle.forces.values():
            there.update(most_fielded(self.matchups.game, force))
        for id_, number in Counter(member.units[0].id for member in members).items():
            if number > max(there[id_], 1):
                raise UnknownName(f"{battle.name} has only {there[id_]} of '{id_}'")
        if not self.matchups.could_join([member.units[0].id for member in members]):
            raise UnknownName(f"in {battle.name} these {role}s are enemies, and so cannot fight together")

    def select(self, attackers: Sequence[str], targets: Sequence[str]) -> tuple[list[Party], list[Party]]:
        """Those that were named. For a role that was not, every enemy of the other."""
        attacking = [self.find(attackers, "attacker")] if attackers else self.parties("attacker")
        defending = [self.find(targets, "target")] if targets else self.parties("target")
        if attackers and not targets:
            defending = [party for party in defending if self.are_enemies(attacking[0], party)]
        elif targets and not attackers:
            attacking = [party for party in attacking if self.are_enemies(party, defending[0])]
        elif targets and (battle := self.matchups.battle) and not self.are_enemies(attacking[0], defending[0]):
            raise UnknownName(f"in {battle.name}, '{defending[0].id}' is on the attacker's side or is its ally")
        return attacking, defending

    def alike(self, parties: Sequence[Party]) -> list[list[Party]]:
        """In groups that have the same enemies and the same odds, the weakest first."""
        groups: dict[object, list[Party]] = {}
        for party in sorted(parties, key=lambda party: party.stance):
            groups.setdefault((party.stance, self.matchups.sides.get(party.units[0].id)), []).append(party)
        return list(groups.values())
