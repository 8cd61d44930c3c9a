"""A game and one of its battles -> the tables that play refers to."""

from collections.abc import Mapping
from functools import partial

from generator.base import limits
from generator.game.battle import most_fielded, team_of, turn_order
from generator.game.combat import AUTOMATIC, shot
from generator.game.effects import all_steps
from generator.game.engine.board import Board, Memo
from generator.game.engine.conditions import ids_of
from generator.game.engine.routines import install_rules
from generator.game.engine.state import WHOLE, Column, Line, Rulebook, UnitType, Way
from generator.game.odds.attackers import plain_attacks
from generator.game.ruleset import has_record_card, has_squads, is_armed, room_taken, strength_of
from generator.game.selectors import fighter
from generator.game.terrain import defense_in
from generator.pack.model import Battle, Combat, Fighter, Game, Record


def rulebook_for(game: Game, battle: Battle) -> Rulebook:
    """The game must have passed its checks, and have a combat table."""
    combat, board, sides = game.combat, Board(game, game.maps[battle.map]), turn_order(battle)
    assert combat is not None
    assert combat.track is not None
    ids = {id_ for force in battle.forces.values() for id_ in most_fielded(game, force)}
    ids.update(filter(None, (step.make or step.replace for rule in game.rules.values() for step in all_steps(rule))))
    units = {str(id_): unit for id_ in sorted(ids) if (unit := fighter(game, id_))}
    types = {id_: _unit_type(game, combat, board, unit, units) for id_, unit in units.items()}
    teams = list(dict.fromkeys(team_of(battle, side) for side in sides))
    return Rulebook(
        game=game,
        battle=battle,
        combat=combat,
        board=board,
        sides=sides,
        teams=[teams.index(team_of(battle, side)) for side in sides],
        types=types,
        hex_room=combat.vehicles_per_hex * combat.squads_per_hex,
        columns=Memo(lambda figures: _column(combat, *figures)),
        track_column=_column(combat, *combat.track),
        zones=Memo(lambda zone: board.zones([zone])),
        exits=[board.zones(_exits(battle, side)) for side in sides],
        last_turn=min(battle.turns or limits.TURNS_WITH_NO_END, limits.TURNS),
        sudden_victories=[(index, one) for index, one in enumerate(battle.victory) if not one.is_read_at_end],
        watches_moves=any(goal.reach for goal in battle.goals),
        not_played=install_rules(game, battle, types),
    )


def _column(combat: Combat, attack: int, defense: int) -> Column:
    name = shot(combat, attack, defense).column
    by_name = {str(odds): results for odds, results in combat.columns.items()}
    return Column(name, by_name.get(name) or ("X" if name == AUTOMATIC.column else "-",) * combat.die)


def _exits(battle: Battle, side: str) -> list[str]:
    """A side may leave the map wherever a victory or an award asks its team to."""
    team = team_of(battle, side) | {None}
    zones = [goal.exit for victory in battle.victory if victory.side in team for goal in victory.parts]
    zones += [award.exit for award in battle.awards if award.side in team]
    return [zone for zone in zones if zone]


def _unit_type(game: Game, combat: Combat, board: Board, unit: Fighter, units: Mapping[str, Fighter]) -> UnitType:
    lines, ways = _armament(game, unit, units)
    if isinstance(unit, Record):
        moves = [unit.track.move_at(left) for left in range(unit.track.total + 1)]
        defense, carry, stores = 0, 0, unit.stores
    else:
        moves = [unit.move.first if unit.move else 0]
        defense, carry, stores = unit.defense or 0, unit.carry or 0, {}
    return UnitType(
        id=str(unit.id),
        unit=unit,
        mobility=board.mobility(unit),
        is_big=has_record_card(unit),
        has_squads=has_squads(unit),
        is_armed=is_armed(unit),
        room=int(room_taken(combat, unit) * combat.vehicles_per_hex * combat.squads_per_hex / strength_of(unit)),
        moves=moves,
        second_move=(unit.move.second or 0) if unit.move else 0,
        is_slow=unit.move is not None and unit.move.slow,
        defense=defense,
        defenses=Memo(partial(_defense, board, unit, defense, lines)),
        carry=carry,
        lines=lines,
        ways=ways,
        stores=stores,
    )


def _defense(board: Board, unit: Fighter, whole: int, lines: list[Line], where: tuple[int, int]) -> int:
    hex_, part = where
    defense = whole if part == WHOLE else lines[part].defense
    return defense_in(board.terrain.in_hex.get(board.hexes[hex_], ()), unit, defense or 0)


def _armament(game: Game, unit: Fighter, units: Mapping[str, Fighter]) -> tuple[list[Line], list[Way]]:
    guns = {gun.id.partition(".")[2]: gun for gun in plain_attacks(game, unit)}
    if isinstance(unit, Record):
        lines = [
            Line(str(s.id), s.name, s.count, s.defense, s.one_shot, bool(s.only_against), s.fires_from)
            for s in unit.systems_by_range
        ]
    else:
        lines = [Line(id_, gun.part, gun.count // strength_of(unit), None, gun.one_shot) for id_, gun in guns.items()]
    ways = []
    for index, line in enumerate(lines):
        if gun := guns.get(line.id):
            targets = ids_of(units, () if gun.pooled_worth is not None else gun.only_against)
            ways.append(Way(index, gun.attack, gun.range, targets, pooled_worth=gun.pooled_worth))
    return lines, ways
