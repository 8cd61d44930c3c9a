"""A pack -> its odds as plain data: one attack, or all of them with the rules and scenarios."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from generator.base.findings import PackError, by_place, errors_in, has_errors
from generator.compose.text.prose import Prose
from generator.game.battle import TRACK
from generator.game.mix import Mix, work_out_mix
from generator.game.odds.attackers import Attacker
from generator.game.odds.choices import in_battle, in_terrain
from generator.game.odds.firepower import Band, firepower
from generator.game.odds.matchups import Matchups, matchups_of
from generator.game.odds.rolls import Chance, chances
from generator.game.odds.targets import outcome, owner_of, track_outcome
from generator.game.possibilities import applies_in
from generator.game.ruleset import Target
from generator.game.selectors import matches_any
from generator.kit import check_rules
from generator.pack.model import Battle, Record, Rule
from generator.pack.model.forces import Arrival
from generator.pack.pack import Pack


@dataclass(frozen=True)
class PackOdds:
    matchups: Matchups
    mix: Mix
    prose: Prose

    def narrowed(self, battle: str | None, terrains: Iterable[str]) -> "PackOdds":
        matchups = self.matchups if battle is None else in_battle(self.matchups, battle)
        return replace(self, matchups=in_terrain(matchups, terrains))

    def _is_in_play(self, rule: Rule) -> bool:
        if (battle := self.matchups.battle) is None:
            return True
        has_user = not rule.who or any(matches_any(unit, rule.who) for unit in self.matchups.units)
        return has_user and applies_in(rule, battle)

    def rolls(self) -> list[tuple[Rule, list[Chance]]]:
        """The rules that leave something to a die, with the pack's wording filled in."""
        matchups = self.matchups
        rules = filter(self._is_in_play, matchups.game.rules.values())
        found = [(rule, chances(matchups.game, matchups.combat, rule)) for rule in rules]
        return [
            (rule, [row._replace(what=self.prose.one_line(row.what)) for row in rows]) for rule, rows in found if rows
        ]

    def battles(self) -> list[tuple[Battle, dict[str, list[Band]]]]:
        game, combat, only = self.matchups.game, self.matchups.combat, self.matchups.battle
        battles = [only] if only else [battle for scenario in self.mix.scenarios for battle in scenario.battles]
        return [(battle, {side: firepower(game, combat, battle, side) for side in battle.forces}) for battle in battles]

    def arrivals(self, battle: Battle) -> list[tuple[str, Arrival, list[Band]]]:
        """Each side's reinforcements and their firepower, the earliest first."""
        game, combat = self.matchups.game, self.matchups.combat
        return [
            (side, arrival, firepower(game, combat, battle, side, arrival.units))
            for side, force in battle.forces.items()
            for arrival in sorted(force.arrives, key=lambda arrival: (arrival.turn, sorted(arrival.units.items())))
        ]

    def answer(self, attacker: Attacker, target: Target | Record) -> dict[str, Any]:
        if isinstance(target, Record):
            on_track = track_outcome(self.matchups.combat, attacker, target)
            return {"column": on_track.column, "expected_attacks": _exact(on_track.expected)}
        result = outcome(self.matchups.combat, attacker, target)
        return {"column": result.column, "destroyed": str(result.destroyed), "disabled": str(result.disabled)}

    def attacks(self, attackers: list[Attacker], targets: list[Target | Record]) -> list[dict[str, Any]]:
        pairs = ((a, t) for a in attackers for t in targets if a.can_fire_on(owner_of(t)))
        rows = [self._attack(a, t) for a, t in pairs if self.matchups.may_meet(a, owner_of(t))]
        return list({(row["attacker"], row["target"], row.get("target_side")): row for row in rows}.values())

    def _attack(self, attacker: Attacker, target: Target | Record) -> dict[str, Any]:
        row = {"attacker": attacker.id, "target": target.id} | self.answer(attacker, target)
        if isinstance(target, Target):
            return row | {"expected_attacks": _exact(outcome(self.matchups.combat, attacker, target).expected)}
        result = track_outcome(self.matchups.combat, attacker, target)
        slowing = {str(move): _exact(attacks) for move, attacks in result.slowing.items()}
        more: dict[str, object] = {"hit": str(result.hit), "boxes": result.boxes, "expected_attacks_to_move": slowing}
        matchups = self.matchups
        if matchups.battle and (sides := matchups.sides_of(target)) != matchups.sides[target.id]:
            (more["target_side"],) = sides
        return row | {"target": f"{target.id}.{TRACK}"} | more

    def as_json(self) -> dict[str, Any]:
        matchups = self.matchups
        answer: dict[str, Any] = {
            "attacks": self.attacks(matchups.attackers, matchups.aims),
            "rules": {rule.id: [_chance_json(row) for row in rows] for rule, rows in self.rolls()},
            "scenarios": {},
        }
        for battle, sides in self.battles():
            answer["scenarios"][battle.full_id] = {side: list(map(_band_json, bands)) for side, bands in sides.items()}
            if arrivals := self.arrivals(battle):
                answer.setdefault("arrivals", {})[battle.full_id] = [_arrival_json(*arrival) for arrival in arrivals]
        return answer


def _exact(number: Fraction | None) -> str | None:
    return None if number is None else str(number)


def _chance_json(row: Chance) -> dict[str, Any]:
    several = {} if row.in_all_rolls is None else {"at_least_once": str(row.in_all_rolls)}
    return {"die": row.die or None, "text": row.what, "chance": str(row.chance), **several}


def _band_json(band: Band) -> dict[str, Any]:
    figures = {"attack": band.attack, "restricted": band.restricted, "one_shot": band.one_shot}
    return {"range": [band.nearest, band.farthest], **figures, "estimated_track_damage": _exact(band.track_damage)}


def _arrival_json(side: str, arrival: Arrival, bands: list[Band]) -> dict[str, Any]:
    return {"side": side, "turn": arrival.turn, "units": arrival.units, "firepower": list(map(_band_json, bands))}


def odds_of(pack: Pack) -> PackOdds:
    """Raises PackError if the game has errors, since its odds would then be wrong."""
    findings = check_rules(pack)
    if has_errors(findings):
        raise PackError(*by_place(errors_in(findings)))
    mix = work_out_mix(pack)
    return PackOdds(matchups_of(pack.game, mix), mix, Prose(pack, []))
