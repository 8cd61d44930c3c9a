"""A battle -> what each side can fire at each range, with every unit as it starts and in reach."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.game.battle import are_enemies, as_it_starts, most_fielded, suggested_start
from generator.game.combat import track_shot
from generator.game.odds.attackers import Attacker, plain_attacks, special_attacks
from generator.game.odds.matchups import Matchups
from generator.game.possibilities import applies_in
from generator.game.readings import readings
from generator.game.ruleset import has_record_card
from generator.game.selectors import fielded
from generator.pack.model import Battle, Fighter, Game


@dataclass(frozen=True)
class RangeBand:
    """Total Attack from `nearest` to `farthest` hexes. `restricted` is of guns that have `only_against`.

    `track_damage` is the boxes a turn that the repeating guns would average, if the enemy has a track.
    """

    nearest: int
    farthest: int
    attack: int
    restricted: int
    one_shot: int
    track_damage: Fraction | None


def army(game: Game, battle: Battle, side: str, numbers: Mapping[str, int]) -> list[tuple[Fighter, int]]:
    return [(as_it_starts(unit, battle.forces[side]), number) for unit, number in fielded(game, numbers)]


def firepower(
    matchups: Matchups, battle: Battle, side: str, numbers: Mapping[str, int] | None = None
) -> list[RangeBand]:
    """Of these `numbers` of the side's units, or else of all that it starts with, if it buys what is suggested."""
    if side not in battle.forces:
        return []
    game, combat = matchups.game, matchups.combat
    own = army(game, battle, side, suggested_start(battle.forces[side]) if numbers is None else numbers)
    enemies = [force for other, force in battle.forces.items() if are_enemies(battle, side, other)]
    tracked = [u for force in enemies for u, _ in fielded(game, most_fielded(game, force)) if has_record_card(u)]
    hits = [(unit, track_shot(combat, 1, unit.die_modifier).destroyed) for unit in tracked]
    # For each weapon: how many units have it, and the ways to fire it, the plain one first.
    options: list[tuple[int, list[Attacker]]] = []
    for unit, number in own:
        free = [special for special in special_attacks(game, unit) if _is_free(game, special, battle)]
        options += [(number, [w, *(s for s in free if s.weapon == w.id)]) for w in _loaded(plain_attacks(game, unit))]
    bands, nearest = [], 1
    for farthest in sorted({way.range for _, ways in options for way in ways if way.range > 0}):
        attack = restricted = one_shot = 0
        on_tracks = Fraction(0)
        for number, ways in options:
            total = number * max((way.attack * way.count for way in ways if way.range >= farthest), default=0)
            weapon = ways[0]
            if weapon.one_shot:
                one_shot += total
            elif weapon.only_against:
                restricted += total
            else:
                attack += total
            if not weapon.one_shot:
                on_tracks += total * max((hit for unit, hit in hits if weapon.can_fire_on(unit)), default=0)
        bands.append(RangeBand(nearest, farthest, attack, restricted, one_shot, on_tracks if tracked else None))
        nearest = farthest + 1
    return bands


def _loaded(weapons: list[Attacker]) -> Iterator[Attacker]:
    """No more racks fire than their store has shots for, the strongest first."""
    left = {weapon.store.id: weapon.store.count for weapon in weapons if weapon.store}
    for weapon in sorted(weapons, key=lambda weapon: -weapon.attack):
        count = weapon.count
        if store := weapon.store:
            count = min(count, left[store.id])
            left[store.id] -= count
        yield replace(weapon, count=count)


def _is_free(game: Game, special: Attacker, battle: Battle) -> bool:
    """Whether a special attack can be made every turn, on anything, at no cost or risk."""
    rule = special.rule
    if rule is None or not applies_in(rule, battle):
        return False
    reading = readings(game)[rule.id]
    costs = reading.needs or reading.spends or not (reading.firing and reading.firing.is_free)
    return not costs and not (rule.target and rule.target.who)
