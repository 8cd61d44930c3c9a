"""The moves of one side in one phase: who goes where, who rams, and who gets on or off."""

from collections.abc import Iterator
from random import Random

from generator.play.bots.ogre.collisions import best_ram
from generator.play.bots.ogre.driving import Drive
from generator.play.bots.ogre.ground import Stance
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.specials import Situation
from generator.play.bots.ogre.steering import Steering
from generator.play.bots.ogre.transport import boarding, getting_off, unloading
from generator.play.bots.ogre.values import markers_spent_by
from generator.play.core import moving
from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action
from generator.play.core.moving import Exit, Hold, Move
from generator.play.core.state import NOBODY
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rule_moves import ExtraMove
from generator.play.ogre.state import MOVE, OgreState
from generator.play.ogre.uses import Use

# How often a longer move does end in a shot, since the rule or the terrain may yet spoil it.
_SHOT_TAKEN = 0.4


class Maneuvers:
    def __init__(self, state: OgreState, known: Knowledge, whim: Random) -> None:
        self._state = state
        self._known = known
        self._values = known.values
        self._weights = known.values.weights
        self._intent = Intent(state, known)
        self._steering = Steering(state, known, self._intent, whim)

    def all_moves(self) -> Iterator[Action]:
        """Those nearest the enemy go first, which clears the way for the rest. Infantry boards before that.

        Whoever works with loot goes first if there is any, and else last, to see where it will fall.
        """
        state = self._state
        is_first_move = state.phase == MOVE
        force = state.forces[state.mover]
        pieces = [one for one in force if (state.is_mobile(one) if is_first_move else state.type[one].second_move)]
        pieces = [piece for piece in pieces if not self._intent.stays_put(piece)]
        if self._intent.quarries:
            distances = self._intent.quarries[0].distances
            pieces.sort(key=lambda piece: distances[state.hex[piece]])
            pieces.sort(key=lambda piece: any(markers_spent_by(state.type[piece])), reverse=bool(state.loot))
        if self._known.escorts or self._values.beasts or self._intent.raid:
            pieces.sort(key=lambda piece: not state.type[piece].is_big)
        if is_first_move and not self._known.walks:
            yield from boarding(state, self._known, self._intent, pieces)
        for piece in pieces:
            if state.type[piece].is_big:
                yield from self._move_big(piece)
            elif not state.carrier[piece]:
                yield from self._move_small(piece)
            rider = state.rider[piece] if is_first_move else NOBODY
            if rider and (unload := unloading(state, self._known, self._intent, self._steering, piece, rider)):
                yield unload

    def extra_move(self, extra: ExtraMove) -> Move | Hold:
        state, piece = self._state, extra.piece
        hexes = extra.destinations(state) | (0 if extra.ends_beside_enemy else 1 << state.hex[piece])
        stance = Stance(not state.fired[piece], self._weights.risk_fighting)
        hex_ = self._steering.best_hex(piece, hexes, extra.points, stance)
        return Hold(piece) if hex_ in (state.hex[piece], OFF_MAP) else Move(piece, hex_)

    def _move_small(self, piece: int) -> Iterator[Action]:
        state = self._state
        type_ = state.type[piece]
        if "before_moving" in type_.routines or "instead_of_moving" in type_.routines:
            yield from self._go_farther(piece)
        ticks = state.ticks_left(piece)
        if ticks <= 0 or state.has_moved[piece]:
            return
        if piece in self._intent.outlook.errands and (leaving := self._exit(piece)):
            yield leaving
            return
        move, stance = ticks // state.book.board.point, self._intent.stance(piece)
        if self._known.appraiser.stands_to_fire[type_] and self._has_target(piece):
            return
        if not type_.has_squads and not self._intent.flees_with(piece) and (ram := self._sacrifice(piece, move)):
            if (rider := state.rider[piece]) and self._known.plan.get("rides") != "crash":
                yield from filter(None, [getting_off(state, self._known, self._steering, rider)])
            if not ram.refusal(state):
                yield ram
            return
        hex_ = self._steering.best_hex(piece, state.reachable(piece, ticks).hexes, move, stance)
        if hex_ not in (state.hex[piece], OFF_MAP):
            yield Move(piece, hex_)
        elif "instead_of_moving" in type_.routines:
            yield from self._make_use_of_standing(piece)

    def _sacrifice(self, piece: int, move: int) -> Ram | None:
        """A ram that is worth more than all the shots that the piece can expect to fire."""
        state, type_ = self._state, self._state.type[piece]
        has_a_victim = self._intent.outlook.big_hexes or type_.ram.is_hover
        if state.hex[piece] < 0 or not ((state.book.ramming and has_a_victim) or "ramming" in type_.routines):
            return None
        if not (near := self._intent.outlook.foes_within(state.hex[piece], move)):
            return None
        shot, life = self._intent.prospects(piece, near[0])
        found = best_ram(self._state, self._known.appraiser, piece, near, life)
        return found.ram if found and found.worth > (shot if self._state.phase == MOVE else 0) else None

    def _move_big(self, piece: int) -> Iterator[Action]:
        state = self._state
        while (ticks := state.ticks_left(piece)) > 0:
            if leaving := self._exit(piece):
                yield leaving
                return
            if action := self._next_action(piece, ticks):
                yield action
            if not isinstance(action, Ram):
                return
            victim = action.target
            if not state.alive[victim] and state.type[victim].id in self._values.hunted:
                self._intent.look()
            elif not state.alive[victim]:
                self._intent.outlook.forget(victim, state.hex[victim])

    def _next_action(self, piece: int, ticks: int) -> Move | Ram | None:
        state, errand = self._state, self._intent.outlook.errands.get(piece)
        if errand and errand.kind != "hold" and self._weights.looks_ahead:
            drive = Drive(state, self._known, self._intent, piece)
            if drive.foes:
                return drive.next_action()
        move = ticks // state.book.board.point
        hex_ = self._steering.best_hex(piece, state.reachable(piece, ticks).hexes, move, self._intent.stance(piece))
        near = self._intent.outlook.foes_within(state.hex[piece], move)
        if near and (found := best_ram(state, self._known.appraiser, piece, near, 1, self._steering.pull(piece), hex_)):
            return found.ram
        return None if hex_ in (state.hex[piece], OFF_MAP) else Move(piece, hex_)

    def _has_target(self, piece: int) -> bool:
        state = self._state
        here, longest = state.hex[piece], self._known.ranges[state.type[piece]]
        return here >= 0 and state.book.board.within(here, longest) & self._intent.outlook.hexes != 0

    def _exit(self, piece: int) -> Exit | None:
        errand = self._intent.outlook.errands.get(piece)
        hexes = moving.exits(self._state, piece) & errand.hexes if errand and errand.kind == "exit" else 0
        return Exit(piece, next(members(hexes))) if hexes else None

    def _go_farther(self, piece: int) -> Iterator[Action]:
        """A rule that adds to its move is used when that brings a foe into range, and is worth its price."""
        state, appraiser = self._state, self._known.appraiser
        if state.phase != MOVE or state.hex[piece] == OFF_MAP or not self._intent.outlook.foes:
            return
        move = state.ticks_left(piece) // state.book.board.point
        nearest = min([foe.distances[state.hex[piece]] for foe in self._intent.outlook.foes])
        short, routines = nearest - move - self._known.ranges[state.type[piece]], state.type[piece].routines
        for routine in (*routines.get("before_moving", ()), *routines.get("instead_of_moving", ())):
            use = Use(piece, routine.id)
            if 0 < short <= appraiser.extra_reach[routine, move] and not use.refusal(state):
                shot, life = self._intent.prospects(piece, self._intent.quarries[0])
                if _SHOT_TAKEN * shot + appraiser.worth(Situation(routine, state.type[piece], life=life)) > 0:
                    yield use
                    return

    def _make_use_of_standing(self, piece: int) -> Iterator[Action]:
        state = self._state
        if state.marks[piece]:
            return
        for use in Use.offers(state, piece):
            if self._known.appraiser.worth_of_use(state, use) > 0:
                yield use
                return
