"""The words that several of the odds' reports share."""

from collections.abc import Iterator
from fractions import Fraction

from generator.base.phrases import half_up, listed
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Matchups, Sides
from generator.pack.model import Battle, Fighter, Game

MOST_NAMED = 8
NO_POOLING = "Attacks on a track cannot pool."


def battle_name(game: Game, battle: Battle) -> str:
    return f"{game.scenarios[battle.scenario_id].name} / {battle.name}" if battle.variant_id else battle.name


def column_name(column: str) -> str:
    return "no effect" if column == "none" else column


def span_text(nearest: int, farthest: int) -> str:
    return str(nearest) if nearest == farthest else f"{nearest}-{farthest}"


def side_names(game: Game, sides: Sides) -> str:
    return " or ".join(sorted(game.sides[side].name if side else "Any side" for side in sides))


def percent(chance: Fraction) -> str:
    return f"{half_up(100 * chance)}%"


def both_ways(chance: Fraction) -> str:
    return f"{chance} ({percent(chance)})"


def die_note(unit: Fighter) -> str:
    return f", die {unit.die_modifier:+}" if unit.die_modifier else ""


def ammunition(gun: Attacker) -> str:
    assert gun.store is not None
    return f"Each {gun.part} fires once a turn from {gun.store.name}, of which {gun.owner.name} has {gun.store.count}."


def setting(matchups: Matchups) -> Iterator[str]:
    if matchups.battle:
        yield f"In {battle_name(matchups.game, matchups.battle)}, with each unit as it starts."
    if matchups.terrains:
        yield f"The target is in {listed(terrain.name for terrain in matchups.terrains)}. Cover does not help a track."
