"""The words that several of the odds' reports share."""

from collections.abc import Iterator
from fractions import Fraction

from generator.base.phrases import listed, percent
from generator.game.combat import NO_EFFECT
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Matchups, Sides
from generator.game.odds.targets import Defender
from generator.game.terrain import idle_cover
from generator.pack.model import Battle, Combat, Game, Record

MOST_NAMED = 8
NO_POOLING = "Attacks on a track cannot pool."
_STEP_VERBS = {
    "eliminate": "is eliminated",
    "lose_step": "loses a step",
    "retreat": "retreats",
    "match": "matches the loss",
}


def battle_name(game: Game, battle: Battle) -> str:
    return f"{game.scenarios[battle.scenario_id].name} / {battle.name}" if battle.variant_id else battle.name


def column_name(combat: Combat, column: str) -> str:
    if column != NO_EFFECT.column:
        return column
    return "forbidden" if combat.below == "forbidden" else "no effect"


def step_name(role: str, verb: str) -> str:
    return f"the {role} {_STEP_VERBS[verb]}"


def span_text(nearest: int, farthest: int) -> str:
    return str(nearest) if nearest == farthest else f"{nearest}-{farthest}"


def side_names(game: Game, sides: Sides) -> str:
    return " or ".join(sorted(game.sides[side].name if side else "Any side" for side in sides))


def both_ways(chance: Fraction) -> str:
    return f"{chance} ({percent(chance)})"


def die_note(unit: Record | Defender) -> str:
    return f", die {unit.die_modifier:+}" if unit.die_modifier else ""


def ammunition(gun: Attacker) -> str:
    assert gun.store is not None
    return f"Each {gun.part} fires once a turn from {gun.store.name}, of which {gun.owner.name} has {gun.store.count}."


def setting(matchups: Matchups) -> Iterator[str]:
    if matchups.battle:
        yield f"In {battle_name(matchups.game, matchups.battle)}, with each unit as it starts."
    if matchups.terrains:
        note = "Cover does not help a track." if matchups.combat.track else "Its figures include that."
        yield f"The target is in {listed(terrain.name for terrain in matchups.terrains)}. {note}"
        for terrain in idle_cover(matchups.game, matchups.game.maps.values()):
            if terrain in matchups.terrains:
                yield f"The Defense of {terrain.name} is not counted, since it is in no hex."
