"""A pack -> its odds as plain data: one attack, or all of them with the rules and scenarios."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from generator.base.findings import PackError, by_place, has_errors
from generator.compose.text.prose import Prose
from generator.game.mix import Mix, work_out_mix
from generator.game.odds.attackers import Attacker
from generator.game.odds.firepower import Band, firepower
from generator.game.odds.matchups import TRACK, Matchups, matchups_of
from generator.game.odds.rolls import Chance, chances
from generator.game.odds.targets import outcome, owner_of, track_outcome
from generator.game.ruleset import Target
from generator.kit import check_rules
from generator.pack.model import Record, Rule, Scenario
from generator.pack.pack import Pack


@dataclass(frozen=True)
class PackOdds:
    matchups: Matchups
    mix: Mix
    prose: Prose

    def rolls(self) -> list[tuple[Rule, list[Chance]]]:
        """The rules that leave something to a die, with the pack's wording filled in."""
        matchups = self.matchups
        found = [(rule, chances(matchups.game, matchups.combat, rule)) for rule in matchups.game.rules.values()]
        return [
            (rule, [row._replace(what=self.prose.one_line(row.what)) for row in rows]) for rule, rows in found if rows
        ]

    def battles(self) -> list[tuple[Scenario, dict[str, list[Band]]]]:
        matchups = self.matchups
        return [
            (scenario, {side: firepower(matchups.game, matchups.combat, scenario, side) for side in scenario.forces})
            for scenario in self.mix.scenarios
        ]

    def answer(self, attacker: Attacker, target: Target | Record) -> dict[str, Any]:
        if isinstance(target, Record):
            on_track = track_outcome(self.matchups.combat, attacker, target)
            return {"column": on_track.column, "expected_attacks": _exact(on_track.expected)}
        result = outcome(self.matchups.combat, attacker, target)
        return {"column": result.column, "destroyed": str(result.destroyed), "disabled": str(result.disabled)}

    def attacks(self, attackers: list[Attacker], targets: list[Target | Record]) -> list[dict[str, Any]]:
        return [self._attack(a, t) for a in attackers for t in targets if a.can_fire_on(owner_of(t))]

    def _attack(self, attacker: Attacker, target: Target | Record) -> dict[str, Any]:
        row = {"attacker": attacker.id, "target": target.id} | self.answer(attacker, target)
        if isinstance(target, Target):
            return row | {"expected_attacks": _exact(outcome(self.matchups.combat, attacker, target).expected)}
        result = track_outcome(self.matchups.combat, attacker, target)
        slowing = {str(move): _exact(attacks) for move, attacks in result.slowing.items()}
        more = {"hit": str(result.hit), "boxes": result.boxes, "expected_attacks_to_move": slowing}
        return row | {"target": f"{target.id}.{TRACK}"} | more

    def as_json(self) -> dict[str, Any]:
        matchups = self.matchups
        return {
            "attacks": self.attacks(matchups.attackers, matchups.aims),
            "rules": {rule.id: [_chance_json(row) for row in rows] for rule, rows in self.rolls()},
            "scenarios": {
                scenario.id: {side: [_band_json(band) for band in bands] for side, bands in sides.items()}
                for scenario, sides in self.battles()
            },
        }


def _exact(number: Fraction | None) -> str | None:
    return None if number is None else str(number)


def _chance_json(row: Chance) -> dict[str, Any]:
    several = {} if row.in_all_rolls is None else {"at_least_once": str(row.in_all_rolls)}
    return {"die": row.die or None, "text": row.what, "chance": str(row.chance), **several}


def _band_json(band: Band) -> dict[str, Any]:
    figures = {"attack": band.attack, "restricted": band.restricted, "one_shot": band.one_shot}
    return {"range": [band.nearest, band.farthest], **figures, "estimated_track_damage": _exact(band.track_damage)}


def odds_of(pack: Pack) -> PackOdds:
    """Raises PackError if the game has errors, since its odds would then be wrong."""
    findings = check_rules(pack)
    if has_errors(findings):
        raise PackError(*by_place(finding for finding in findings if finding.severity == "error"))
    mix = work_out_mix(pack)
    return PackOdds(matchups_of(pack.game, mix), mix, Prose(pack, []))
