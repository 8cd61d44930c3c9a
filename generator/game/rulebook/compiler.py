"""Puts a rulebook together. Whatever a pack may write in any order is sorted, so that it plays the same."""

import json
from typing import Any

from generator.base import limits
from generator.base.version import VERSION
from generator.game.battle import most_fielded, team_of, turn_order
from generator.game.combat import table_data
from generator.game.effects import all_steps
from generator.game.rulebook.classic import classic_data
from generator.game.rulebook.forces import force_data, hex_room
from generator.game.rulebook.maps import MapData
from generator.game.rulebook.ogre import ogre_data
from generator.game.rulebook.victory import in_order, victory_data
from generator.game.selectors import fighter
from generator.pack.model import Battle, Fighter, Game
from generator.play.families import open_rulebook


def compile_rulebook(game: Game, battle: Battle) -> dict[str, Any]:
    """The game must have passed its checks, and have a combat table."""
    assert game.combat is not None
    battle, sides, units = in_order(battle), turn_order(battle), units_in_play(game, battle)
    teams = list(dict.fromkeys(team_of(battle, side) for side in sides))
    map_data = MapData(game, game.maps[battle.map])
    rulebook = {
        "bagkit": VERSION,
        "battle": battle.full_id,
        "sides": sides,
        "side_names": [game.sides[side].name for side in sides],
        "teams": [teams.index(team_of(battle, side)) for side in sides],
        "table": table_data(game.combat),
        "hex_room": hex_room(game.combat),
        "forces": [force_data(game, battle, side, units, map_data) for side in sides],
        "turns": battle.turns,
        "last_turn": min(battle.turns or limits.TURNS_WITH_NO_END, limits.TURNS),
    }
    rulebook |= victory_data(game, battle, units)
    rulebook |= (classic_data if game.play else ogre_data)(game, battle, units, map_data)
    rulebook |= map_data.as_json()
    # A pack's text remembers its place in a file, and this leaves plain strings.
    plain: dict[str, Any] = json.loads(json.dumps(rulebook, sort_keys=True))
    return plain


class CompiledBattle:
    """A rulebook, with the game and battle that say what its ids and numbered victories stand for."""

    def __init__(self, game: Game, battle: Battle) -> None:
        self.game = game
        self.battle = in_order(battle)
        self.book = open_rulebook(compile_rulebook(game, battle))


def units_in_play(game: Game, battle: Battle) -> dict[str, Fighter]:
    """All that a side can field, or that a rule can make."""
    ids = {id_ for force in battle.forces.values() for id_ in most_fielded(game, force)}
    ids.update(filter(None, (step.make or step.replace for rule in game.rules.values() for step in all_steps(rule))))
    return {str(id_): unit for id_ in sorted(ids) if (unit := fighter(game, id_))}
