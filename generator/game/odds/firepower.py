"""A scenario -> what each side can fire at each range, with every unit fresh and in reach."""

from dataclasses import dataclass
from fractions import Fraction

from generator.game.combat import track_shot
from generator.game.odds.attackers import Attacker, plain_attacks, special_attacks
from generator.game.possibilities import applies_in
from generator.game.ruleset import has_record_card
from generator.game.selectors import fielded
from generator.pack.model import Combat, Game, Scenario


@dataclass(frozen=True)
class Band:
    """Total Attack from `nearest` to `farthest` hexes. `restricted` is of guns that have `only_against`.

    `track_damage` is the boxes a turn that the repeating guns would average, if the enemy has a track.
    """

    nearest: int
    farthest: int
    attack: int
    restricted: int
    one_shot: int
    track_damage: Fraction | None


def firepower(game: Game, combat: Combat, scenario: Scenario, side: str) -> list[Band]:
    armies = {str(owner): fielded(game, force.units) for owner, force in scenario.forces.items()}
    own = armies.pop(side, [])
    tracked = [unit for army in armies.values() for unit, _ in army if has_record_card(unit)]
    # For each weapon: how many units have it, and the ways to fire it, the plain one first.
    options: list[tuple[int, list[Attacker]]] = []
    for unit, number in own:
        free = [special for special in special_attacks(game, unit) if _is_free(special, scenario)]
        options += [(number, [w, *(s for s in free if s.weapon == w.id)]) for w in plain_attacks(game, unit)]
    bands, nearest = [], 1
    hit = track_shot(combat, 1).destroyed
    for farthest in sorted({way.range for _, ways in options for way in ways if way.range > 0}):
        attack = restricted = one_shot = on_tracks = 0
        for number, ways in options:
            total = number * max((way.attack * way.count for way in ways if way.range >= farthest), default=0)
            weapon = ways[0]
            if weapon.one_shot:
                one_shot += total
            elif weapon.only_against:
                restricted += total
            else:
                attack += total
            if not weapon.one_shot and any(map(weapon.can_fire_on, tracked)):
                on_tracks += total
        bands.append(Band(nearest, farthest, attack, restricted, one_shot, on_tracks * hit if tracked else None))
        nearest = farthest + 1
    return bands


def _is_free(special: Attacker, scenario: Scenario) -> bool:
    """Whether a special attack can be made every turn, on anything, at no cost or risk."""
    rule = special.rule
    if rule is None or not applies_in(rule, scenario.id):
        return False
    costs = rule.needs or rule.spends or rule.roll or {"roll", "treads", "uses"} & rule.figures.keys()
    return not costs and not (rule.target and rule.target.who)
