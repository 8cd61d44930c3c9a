"""The moves of one side in one phase: who goes where, who rams, and who gets on or off."""

from collections.abc import Iterator
from random import Random

from generator.game.bots.collisions import best_ram
from generator.game.bots.ground import Stance
from generator.game.bots.intent import Intent
from generator.game.bots.knowledge import Knowledge
from generator.game.bots.specials import Situation
from generator.game.bots.transport import boarding, unloading
from generator.game.engine import actions as do
from generator.game.engine import handling, moving
from generator.game.engine.actions import Action
from generator.game.engine.board import OFF_MAP, members
from generator.game.engine.legal import uses_of
from generator.game.engine.state import MOVE, Piece, State

# How often a longer move does end in a shot, since the rule or the terrain may yet spoil it.
_SHOT_TAKEN = 0.4


class Maneuvers:
    def __init__(self, state: State, known: Knowledge, whim: Random) -> None:
        self._state = state
        self._known = known
        self._values = known.values
        self._weights = known.values.weights
        self._intent = Intent(state, known, whim)

    def all_moves(self) -> Iterator[Action]:
        """Those nearest the enemy go first, which clears the way for the rest. Infantry boards before that."""
        state = self._state
        is_first_move = state.phase == MOVE
        force = state.forces[state.side]
        pieces = [p for p in force if (p.type.moves[p.boxes] if is_first_move else p.type.second_move)]
        if self._intent.quarries:
            distances = self._intent.quarries[0].distances
            pieces.sort(key=lambda piece: distances[piece.hex])
        if is_first_move and self._weights.looks_ahead:
            yield from boarding(state, self._intent, pieces)
        for piece in pieces:
            if piece.type.is_big:
                yield from self._move_big(piece)
            elif not piece.carrier:
                yield from self._move_small(piece)
            rider = piece.rider if is_first_move else None
            if rider and (unload := unloading(state, self._known, self._intent, piece, rider)):
                yield unload

    def extra_move(self) -> Iterator[Action]:
        if (extra := self._state.extra_move) and (hexes := moving.destinations(self._state, extra.piece)):
            piece = extra.piece
            stance = Stance(not piece.fired, self._weights.risk_fighting)
            if not extra.ends_beside_enemy:
                hexes |= 1 << piece.hex
            hex_ = self._intent.best_hex(piece, hexes, extra.points, stance)
            if hex_ not in (piece.hex, OFF_MAP):
                yield do.Move(piece, hex_)

    def _move_small(self, piece: Piece) -> Iterator[Action]:
        state, type_ = self._state, piece.type
        if "before_moving" in type_.routines or "instead_of_moving" in type_.routines:
            yield from self._go_farther(piece)
        ticks = moving.ticks_left(state, piece)
        if ticks <= 0 or piece.has_moved:
            return
        if leaving := self._exit(piece):
            yield leaving
            return
        move, stance = ticks // state.book.board.point, self._intent.stance(piece)
        if type_ in self._known.appraiser.stands_to_fire and self._has_target(piece):
            return
        if not type_.has_squads and (ram := self._sacrifice(piece, move)):
            yield ram
            return
        hex_ = self._intent.best_hex(piece, moving.reachable(state, piece, ticks).hexes, move, stance)
        if hex_ not in (piece.hex, OFF_MAP):
            yield do.Move(piece, hex_)
        elif "instead_of_moving" in type_.routines:
            yield from self._make_use_of_standing(piece)

    def _sacrifice(self, piece: Piece, move: int) -> do.Ram | None:
        """A ram that is worth more than all the shots that the piece can expect to fire."""
        near = [foe for foe in self._intent.outlook.foes if foe.distances[piece.hex] <= move]
        if not near:
            return None
        shot, life = self._intent.prospects(piece, near[0])
        found = best_ram(self._state, self._known.appraiser, piece, near, life)
        return found.ram if found and found.worth > (shot if self._state.phase == MOVE else 0) else None

    def _move_big(self, piece: Piece) -> Iterator[Action]:
        state, point = self._state, self._state.book.board.point
        while (ticks := moving.ticks_left(state, piece)) > 0:
            if leaving := self._exit(piece):
                yield leaving
                return
            stance, move = self._intent.stance(piece), ticks // point
            hexes = moving.reachable(state, piece, ticks).hexes
            foes = self._intent.outlook.foes
            near = [foe for foe in foes if piece.hex == OFF_MAP or foe.distances[piece.hex] <= move]
            hex_ = self._intent.best_hex(piece, hexes, move, stance)
            found = None
            if near:
                found = best_ram(state, self._known.appraiser, piece, near, 1, self._intent.pull(piece), hex_)
            if found is None:
                if hex_ not in (piece.hex, OFF_MAP):
                    yield do.Move(piece, hex_)
                return
            yield found.ram
            victim = found.ram.target
            self._intent.outlook.foes = [foe for foe in self._intent.outlook.foes if foe.piece.alive]
            if not victim.alive and victim.type.id in self._values.hunted:
                self._intent.look()

    def _has_target(self, piece: Piece) -> bool:
        longest = self._known.ranges[piece.type]
        return piece.hex != OFF_MAP and any(foe.distances[piece.hex] <= longest for foe in self._intent.outlook.foes)

    def _exit(self, piece: Piece) -> do.Exit | None:
        errand = self._intent.outlook.errands.get(piece)
        hexes = moving.exits(self._state, piece) & errand.hexes if errand and errand.kind == "exit" else 0
        return do.Exit(piece, next(members(hexes))) if hexes else None

    def _go_farther(self, piece: Piece) -> Iterator[Action]:
        """A rule that adds to its move is used when that brings a foe into range, and is worth its price."""
        state, appraiser = self._state, self._known.appraiser
        if state.phase != MOVE or piece.hex == OFF_MAP or not self._intent.outlook.foes:
            return
        move = moving.ticks_left(state, piece) // state.book.board.point
        nearest = min([foe.distances[piece.hex] for foe in self._intent.outlook.foes])
        short, routines = nearest - move - self._known.ranges[piece.type], piece.type.routines
        for routine in (*routines.get("before_moving", ()), *routines.get("instead_of_moving", ())):
            use = do.Use(piece, routine)
            if 0 < short <= appraiser.extra_reach[routine, move] and handling.can_use(state, use):
                shot, life = self._intent.prospects(piece, self._intent.quarries[0])
                if _SHOT_TAKEN * shot + appraiser.worth(Situation(routine, piece.type, life=life)) > 0:
                    yield use
                    yield from self.extra_move()
                    return

    def _make_use_of_standing(self, piece: Piece) -> Iterator[Action]:
        if piece.marks:
            return
        for use in uses_of(self._state, piece):
            if self._known.appraiser.worth(Situation(use.routine, piece.type, use.target, use.part)) > 0:
                yield use
                return
