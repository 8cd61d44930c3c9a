"""A pack -> all that its odds are told from: its matchups, its rules' rolls and its battles' firepower."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.compose.text.prose import Prose
from generator.game.mix import Mix, work_out_mix
from generator.game.odds.choices import in_battle, in_terrain
from generator.game.odds.firepower import RangeBand, firepower
from generator.game.odds.matchups import Matchups, matchups_of
from generator.game.odds.rolls import Chance, chances
from generator.game.possibilities import applies_in
from generator.game.selectors import matches_any
from generator.kit import require_sound
from generator.pack.model import Battle, Rule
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
        rules = [] if matchups.combat.has_own_results else filter(self._is_in_play, matchups.game.rules.values())
        found = [(rule, chances(matchups.game, matchups.combat, rule)) for rule in rules]
        return [
            (rule, [row._replace(what=self.prose.one_line(row.what)) for row in rows]) for rule, rows in found if rows
        ]

    def battles(self) -> list[tuple[Battle, dict[str, list[RangeBand]]]]:
        """Each side's firepower, which only Ogre's table has a use for."""
        matchups = self.matchups
        if matchups.combat.has_own_results:
            return []
        battles = [matchups.battle] if matchups.battle else self.mix.battles
        return [(battle, {side: firepower(matchups, battle, side) for side in battle.forces}) for battle in battles]

    def arrivals(self, battle: Battle) -> list[tuple[str, Arrival, list[RangeBand]]]:
        """Each side's reinforcements and their firepower, the earliest first."""
        return [
            (side, arrival, firepower(self.matchups, battle, side, arrival.units))
            for side, force in battle.forces.items()
            for arrival in sorted(force.arrives, key=lambda arrival: (arrival.turn, sorted(arrival.units.items())))
        ]


def odds_of(pack: Pack) -> PackOdds:
    """Raises PackError if the game has errors, since its odds would then be wrong."""
    require_sound(pack)
    mix = work_out_mix(pack)
    return PackOdds(matchups_of(pack.game, mix), mix, Prose(pack, []))
