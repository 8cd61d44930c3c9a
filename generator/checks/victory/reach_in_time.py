"""A unit's start -> the hexes in which it can be by the last turn. Every doubt goes the unit's way."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import ceil

from generator.checks.forces.starts import Start
from generator.game.battle import TRACK, starting_damage, team_of
from generator.game.passability import Hexes, TerrainMap, union
from generator.game.play_rules import phases_for, sides_affected
from generator.game.possibilities import ANYONE, Possibilities
from generator.game.readings import RuleReading, readings
from generator.game.ruleset import can_ride, is_transport
from generator.game.selectors import is_among, selectors_of
from generator.game.terrain import value_for
from generator.pack.migrations.rules import sum_of_figures
from generator.pack.model import Battle, Fighter, Game, Record, Rule
from generator.pack.scalars import Allowance
from generator.play.core.board import Mobility


class Marches:
    def __init__(
        self,
        game: Game,
        battle: Battle,
        turns: int,
        possible: Possibilities,
        terrain_map: TerrainMap,
        starts: list[Start],
    ) -> None:
        self.turns = turns
        self._game = game
        self._battle = battle
        self._terrain_map = terrain_map
        self._transports = [start for start in starts if is_transport(start.unit)]
        self._drops: dict[str, Hexes] = {}
        # A unit that a rule makes might appear anywhere.
        made = {piece for id_ in possible.rules for piece in readings(game)[id_].made}
        self.knows_every_unit = made.isdisjoint(fielded.unit.id for fielded in possible.units)
        # By each selector that some rule is about, even one that it gives nothing.
        self._extra_moves: Counter[str] = Counter()
        self._extra_ranges: Counter[str] = Counter()
        for rule in possible.rules.values():
            self._note_extras(rule, readings(game)[rule.id])

    def _note_extras(self, rule: Rule, reading: RuleReading) -> None:
        users = rule.who or [ANYONE]
        targets = (rule.target.who or [ANYONE]) if rule.target else ()
        extra_move = max(sum_of_figures(rule, "move", "hexes"), reading.extra_move)
        for word in {*users, *targets}:
            self._extra_moves[word] += extra_move
        # The Range of a special attack is known already.
        if not (reading.firing and rule.who):
            for word in users:
                self._extra_ranges[word] += sum_of_figures(rule, "range")

    def extra_range(self, unit: Fighter) -> int:
        return sum(self._extra_ranges[word] for word in selectors_of(unit) | {ANYONE})

    def _move(self, start: Start) -> Allowance:
        unit, move = start.unit, start.unit.move or Allowance(0)
        words = (selectors_of(unit) | {ANYONE}) & self._extra_moves.keys()
        if isinstance(unit, Record):
            # A rule about a big unit might repair it.
            lost = 0 if words else starting_damage(unit, self._battle.forces[start.side])[TRACK]
            moves = (band.move for band in unit.track.bands if band.left.low <= unit.track.total - lost)
            move = Allowance(max(moves, default=0))
        extra = sum(self._extra_moves[word] for word in words)
        return Allowance(move.first + extra, move.second) if extra else move

    def _in_phases(self, start: Start, move: Allowance) -> tuple[Allowance, int]:
        """A Move that covers the dearest hex, an advance and every bonus; and how many moves there are in a turn."""
        game, unit = self._game, start.unit
        if not (game.play and move.first):
            return move, 1
        board = game.maps[self._battle.map]
        in_hex, crossing = (
            max((value_for(game.terrain[id_].cost, unit) or 0 for id_ in drawn), default=0)
            for drawn in (board.hexes.keys() | board.routes.keys(), board.hexsides)
        )
        dearest = ceil(max(in_hex, 1) + crossing)
        helpful = (one for one in game.conditions.values() if one.move_by > 0 and is_among(unit, one.who))
        bonus = sum(one.move_by for one in helpful if start.side in sides_affected(game, self._battle, one))
        advances = len(phases_for(game, "fight", start.side, unit)) if game.play.advance else 0
        points = max(move.first + bonus, dearest) + advances * dearest
        return Allowance(points), max(len(phases_for(game, "move", start.side, unit)), 1)

    def _moves(self, start: Start, *, entering: bool, leaving: bool) -> tuple[int, ...] | None:
        """The points of each move that it has, less one to enter the map and one to leave. None if it has too few."""
        move, moves_a_turn = self._in_phases(start, self._move(start))
        if (turns := (self.turns + 1 - (start.turn or 1)) * moves_a_turn) < 1:
            return None
        moves = [points for points in (move.first, move.second) if points] * (ceil(turns / 2) if move.slow else turns)
        if not moves:
            return None if leaving else (0,)
        moves[0] -= entering
        moves[-1] -= leaving
        return tuple(moves) if moves[-1] >= 0 else None

    def reach(self, starts: Iterable[Start], *, leaving: bool = False, by_way_of: Hexes | None = None) -> Hexes:
        """Where any of them can be. Those that move alike are searched for at once.

        A passenger is given all of its own moves, from anywhere that a transport can get to.
        """
        alike: dict[tuple[Mobility, tuple[int, ...] | None, Hexes | None], Hexes] = defaultdict(int)
        dropped = 0
        for start in starts:
            mobility = self._terrain_map.mobility(start.unit)
            moves = self._moves(start, entering=start.turn is not None, leaving=leaving)
            alike[mobility, moves, by_way_of] |= start.hexes
            if can_ride(start.unit) and (start.turn or 1) <= self.turns and (drops := self._drops_for(start.side)):
                dropped |= drops
                alike[mobility, self._moves(start, entering=False, leaving=leaving), None] |= drops
        after_moves = self._terrain_map.after_moves
        ends = (after_moves(mobility, hexes, moves, way) for (mobility, moves, way), hexes in alike.items() if moves)
        return dropped | union(ends)

    def _drops_for(self, side: str) -> Hexes:
        if side not in self._drops:
            team = team_of(self._battle, side)
            self._drops[side] = self.reach(transport for transport in self._transports if transport.side in team)
        return self._drops[side]
