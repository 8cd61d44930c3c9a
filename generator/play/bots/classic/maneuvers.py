"""A side's setup and its moves: first those who keep a prize, then those who attack, and then the rest."""

from collections.abc import Iterator
from itertools import chain

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.formations import Drill
from generator.play.bots.classic.fronts import Staff
from generator.play.bots.classic.positions import Positions
from generator.play.bots.classic.posts import Posts
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.thrusts import Thrust, Thrusts, is_fight_next
from generator.play.classic.moving import MarchOff, MarchTo, MoveThrough, exits, ways_of
from generator.play.classic.state import ClassicState
from generator.play.core.board import OFF_MAP, bits, members
from generator.play.core.decisions import Action
from generator.play.core.setup import Deploy, placements

_MOST_LOOKED_AT = 10


def deployment(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    if style.starts_garrisoned:
        yield from _garrisons(state, known, style)
    if not (waiting := _yet_to_set_up(state, known)):
        return
    staff = Staff(state, known, style)
    positions = Positions(state, known, style, staff)
    for piece in state.forces[known.side]:
        if state.hex[piece] >= 0:
            positions.settle(piece, state.hex[piece])
    positions.look_round()

    def place_in_line(piece: int) -> tuple[bool, bool, bool, int]:
        """Guns wait to see who covers them."""
        waits = style.looks_ahead and state.type[piece].bombards
        return piece not in state.set_up_first, piece not in staff.keepers, waits, state.now[piece].ticks

    waiting.sort(key=place_in_line)
    for piece in waiting:
        if hexes := placements(state, piece):
            hex_ = positions.best(piece, hexes, 2 * _MOST_LOOKED_AT)[1]
            positions.settle(piece, hex_)
            yield Deploy(piece, hex_)


def _yet_to_set_up(state: ClassicState, known: Briefing) -> list[int]:
    return [piece for piece in state.forces[known.side] if state.hex[piece] < 0 and state.start[piece]]


def _garrisons(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    """The sturdiest fill the place that the enemy can reach soonest, and so on back, even if it is to be given up."""
    fronts = Staff(state, known, style._replace(concedes="", outposts=())).fronts
    places = [front for front in fronts if front.prize and front.goal.bit_count() == 1]
    for front in sorted(places, key=lambda front: front.warning):
        for piece in sorted(_yet_to_set_up(state, known), key=lambda piece: -state.now[piece].defense):
            if placements(state, piece) & front.goal:
                yield Deploy(piece, front.goal.bit_length() - 1)


class MovePlan:
    """One move phase, from any point in it. The rehearsal of a `real` one has its orders, and the units left to it."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle, real: "MovePlan | None" = None) -> None:
        self._state, self._known, self._style = state, known, style
        self._staff: Staff = real._staff if real else Staff(state, known, style)
        self._positions = Positions(state, known, style, self._staff)
        # Where each unit could end the phase, room or not; and those that have yet to be given a hex.
        self._reach: dict[int, int] = {}
        self._waiting: list[int] = []
        for piece in state.forces[known.side]:
            is_free = piece in real._waiting if real else not state.why_stuck(piece)
            if is_free and (hexes := ways_of(state, piece).hexes):
                self._reach[piece] = hexes
                self._waiting.append(piece)
            elif state.hex[piece] >= 0:
                self._reach[piece] = 1 << state.hex[piece]
                self._positions.settle(piece, state.hex[piece])
        self._positions.look_round()
        rules = known.book.rules
        self._shunned = state.zones_against(known.team) if rules.compulsory else 0

    def actions(self) -> Iterator[Action]:
        yield from self._keep_and_run()
        if self._style.looks_ahead and self._shunned and self._waiting and is_fight_next(self._state):
            yield from self._rehearsed()
        else:
            yield from chain(self._attack(), self._follow())

    def storm_tried_out(self) -> list[Thrust]:
        """The attacks that it would move up for, if one is on a prize. The state must be a copy, and is used up."""
        _act_out(self._state, self._keep_and_run())
        thrusts = self._open_thrusts()
        made: list[Thrust] = []
        is_storming = False
        while (is_storming or thrusts.has_a_storm()) and (thrust := thrusts.next()):
            made.append(thrust)
            is_storming |= thrust.target in self._positions.bounties
            _act_out(self._state, self._move_up(thrust))
        return made if is_storming else []

    def _keep_and_run(self) -> Iterator[Action]:
        state, staff = self._state, self._staff
        for piece in staff.runners:
            if piece in self._waiting and (hexes := exits(state, piece) & self._exit_for(piece)):
                self._waiting.remove(piece)
                del self._reach[piece]
                yield MarchOff(piece, next(members(hexes)))
        for piece in staff.keepers:
            if piece in self._waiting:
                yield from self._make_way_for(piece)
                yield from self._march(piece)
        for piece in staff.runners:
            if piece in self._waiting and (hex_ := self._best_hex(piece)) != state.hex[piece]:
                yield from self._go(piece, hex_)

    def _rehearsed(self) -> Iterator[Action]:
        """Where attacks are compulsory, each move changes the others' fights. So all are tried out and mended first."""
        state, trial = self._state, self._state.copy()
        rehearsal = MovePlan(trial, self._known, self._style, self)
        _act_out(trial, chain(rehearsal._attack(), rehearsal._follow()))
        draft = {piece: trial.hex[piece] for piece in self._reach if trial.hex[piece] >= 0}
        posts = Drill(state, self._known, self._style, self._positions, self._reach, draft).mended()
        # One that is to take a hex that it does not control may have further to go.
        lacked = self._known.values.to_control & ~state.controlled_by(self._known.team) & ~self._shunned
        posts = {piece: post for piece, post in posts.items() if piece in self._waiting and not lacked >> post & 1}
        yield from self._go_to(posts)
        for piece in list(self._waiting):
            yield from self._march(piece)

    def _go_to(self, posts: dict[int, int]) -> Iterator[Action]:
        """A unit may be taking the place of one that comes later in the list."""
        state = self._state
        while posts:
            piece = min(posts, key=lambda one: state.full_for(one) >> posts[one] & 1)
            if not state.full_for(piece) >> (post := posts.pop(piece)) & 1:
                yield from self._go(piece, post)

    def _open_thrusts(self) -> Thrusts:
        posts = Posts(self._state, self._known, self._style, self._positions, dict(self._reach))
        return Thrusts(self._state, self._known, self._style, posts)

    def _attack(self) -> Iterator[Action]:
        thrusts = self._open_thrusts()
        while thrust := thrusts.next():
            yield from self._move_up(thrust)

    def _move_up(self, thrust: Thrust) -> Iterator[Action]:
        return self._go_to({piece: post for piece, post in thrust.posts.items() if piece in self._waiting})

    def _follow(self) -> Iterator[Action]:
        state, positions, is_screened = self._state, self._positions, False
        if self._waiting:
            positions.look_round()
        for piece in sorted(self._waiting, key=self._place_in_line):
            if state.type[piece].bombards and not is_screened:
                positions.look_round()
                is_screened = True
            yield from self._march(piece)

    def _make_way_for(self, keeper: int) -> Iterator[Action]:
        """If the prize that it is to keep is full, the weakest there steps out, so long as that is a weaker unit."""
        state, field = self._state, self._staff.orders[keeper].field
        places = [hex_ for hex_ in self._positions.bounties if self._reach[keeper] >> hex_ & 1 and not field[hex_]]
        if len(places) == 1 and state.full_for(keeper) >> places[0] & 1:
            piece = min(state.at[places[0]], key=lambda one: state.now[one].defense)
            is_free = piece in self._waiting and piece not in self._staff.keepers
            if is_free and state.now[piece].defense < state.now[keeper].defense:
                hexes = self._reach[piece] & ~(state.full_for(piece) | self._shunned | 1 << places[0])
                if hexes:
                    yield from self._go(piece, self._positions.best(piece, hexes, _MOST_LOOKED_AT)[1])

    def _exit_for(self, piece: int) -> int:
        field = self._staff.orders[piece].field
        return sum(1 << hex_ for hex_ in members(self._known.book.forces[self._known.side].exits) if not field[hex_])

    def _place_in_line(self, piece: int) -> tuple[bool, float]:
        """Those in front go first and so make room. Guns go last, to see who covers them."""
        here = self._state.hex[piece]
        return self._state.type[piece].bombards, self._staff.orders[piece].field[here] if here >= 0 else 1e9

    def _best_hex(self, piece: int) -> int:
        """Where attacks are compulsory, it keeps out of contact unless that takes a prize."""
        hexes = self._reach[piece] & ~self._state.full_for(piece)
        if self._shunned:
            prizes = sum(1 << hex_ for hex_ in self._positions.bounties)
            hexes = hexes & (prizes | ~self._shunned) or (hexes if self._state.hex[piece] >= 0 else 0)
        return self._positions.best(piece, hexes, _MOST_LOOKED_AT)[1] if hexes else OFF_MAP

    def _march(self, piece: int) -> Iterator[Action]:
        """To its best hex, or through one that it takes on the way. `onward` then finishes the move."""
        state, hex_ = self._state, self._best_hex(piece)
        if self._style.looks_ahead and (passing := _passage(state, self._staff, self._positions, piece, hex_)):
            yield passing
            hex_ = max(OFF_MAP, state.hex[piece])
        yield from self._go(piece, hex_)

    def _go(self, piece: int, hex_: int) -> Iterator[Action]:
        self._waiting.remove(piece)
        if hex_ == OFF_MAP:
            del self._reach[piece]
            return
        self._reach[piece] = 1 << hex_
        self._positions.settle(piece, hex_)
        if hex_ != self._state.hex[piece]:
            yield MarchTo(piece, hex_)


def _act_out(trial: ClassicState, moves: Iterator[Action]) -> None:
    for move in moves:
        if isinstance(move, MarchTo | MoveThrough) and not trial.full_for(move.piece) >> move.hex & 1:
            trial.lift(move.piece)
            trial.put(move.piece, move.hex)


def _passage(state: ClassicState, staff: Staff, positions: Positions, piece: int, end: int) -> MoveThrough | None:
    """A hex to take control of on the way to `end`; or that very hex, if it is safe and there is more to take."""
    if end < 0 or not state.book.stakes:
        return None
    lacked = [front.goal for front in staff.fronts if not front.is_ours]
    offers = [offer for offer in MoveThrough.offers(state, piece) if any(goal >> offer.hex & 1 for goal in lacked)]
    for offer in offers:
        if offer.then_reaches(state) >> end & 1:
            return offer
    is_safe = positions.out_of_reach() >> end & 1
    is_more = any(goal & ~(1 << end) for goal in lacked)
    return next((offer for offer in offers if offer.hex == end and is_safe and is_more), None)


def onward(state: ClassicState, known: Briefing, style: PlayStyle, offers: list[Action]) -> Action:
    """Finishes a move that has passed through a hex, which it counts as taken."""
    moves = [offer for offer in offers if isinstance(offer, MarchTo)]
    if not moves:
        return next((offer for offer in offers if not isinstance(offer, MoveThrough)), offers[0])
    piece, state = moves[0].piece, state.copy()
    state.take_control(piece, bits(state.trail))
    staff = Staff(state, known, style)
    positions = Positions(state, known, style, staff)
    for other in state.forces[known.side]:
        if state.has_moved[other] and state.hex[other] >= 0:
            positions.settle(other, state.hex[other])
    positions.look_round()
    shunned = state.zones_against(known.team) if known.book.rules.compulsory else 0
    moves = [move for move in moves if not shunned >> move.hex & 1 or move.hex in positions.bounties] or moves
    best = max(moves, key=lambda move: positions.worth(piece, move.hex))
    return _passage(state, staff, positions, piece, best.hex) or best
