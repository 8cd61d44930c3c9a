"""The moves that a special rule brings about: an extra move, a charge, and where a new unit goes."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action, Decision
from generator.play.core.dice import Dice
from generator.play.core.moving import Hold, Move, after_moving, destinations, why_out_of_reach
from generator.play.core.setup import Deploy
from generator.play.core.state import NOBODY
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.effects import give, take_steps
from generator.play.ogre.harm import parts_of
from generator.play.ogre.infantry import room_beside
from generator.play.ogre.rulebook import WHOLE, RuleStep
from generator.play.ogre.state import OgreState


@dataclass(frozen=True)
class ExtraMove(Decision):
    """It is made at once, or not at all."""

    piece: int
    points: int
    ends_beside_enemy: bool

    def prompt(self, state: OgreState) -> str:
        name = state.type[self.piece].name
        return f"{state.book.side_names[self.side]}: make an extra move of up to {self.points} with {name}, or hold."

    def destinations(self, state: OgreState) -> int:
        piece, board = self.piece, state.book.board
        if not state.alive[piece] or state.hex[piece] < 0 or state.disabled[piece]:
            return 0
        hexes = destinations(state, piece, self.points * board.point)
        if not self.ends_beside_enemy:
            return hexes
        beside = 0
        for enemy in state.enemies_of(state.team[piece]):
            beside |= board.within(state.hex[enemy], 1)
        return hexes & beside

    def offers(self, state: OgreState) -> Iterator[Move | Hold]:
        yield from (Move(self.piece, hex_) for hex_ in members(self.destinations(state)))
        yield Hold(self.piece)

    def refusal(self, state: OgreState, action: Action) -> str | None:
        reason = super().refusal(state, action)
        if not (reason and isinstance(action, Move) and action.piece == self.piece):
            return reason
        ticks = self.points * state.book.board.point
        if destinations(state, self.piece, ticks) >> action.hex & 1:
            return "this move must end beside an enemy"
        return why_out_of_reach(state, self.piece, action.hex, ticks)

    def take(self, state: OgreState, action: Move | Hold, dice: Dice) -> None:
        if isinstance(action, Move):
            ways = state.reachable(self.piece, self.points * state.book.board.point)
            state.follow(self.piece, state.type[self.piece].mobility.path(ways, action.hex))
            after_moving(state, dice, self.piece)


@dataclass(slots=True)
class Charge(Action):
    do = "charge"
    piece: int
    target: int


@dataclass(frozen=True)
class Stampede(Decision):
    """A unit is out of hand, and its owner only breaks ties for the nearest. Whatever it runs into gets the `steps`."""

    piece: int
    steps: tuple[RuleStep, ...]

    def prompt(self, state: OgreState) -> str:
        return f"{state.book.side_names[self.side]}: {state.type[self.piece].name} must charge the nearest unit."

    def waits(self, state: OgreState) -> bool:
        return any(self.offers(state))

    def offers(self, state: OgreState) -> Iterator[Charge]:
        """Units of either side. A lure wins ties, and no other building counts."""
        piece = self.piece
        if not state.alive[piece] or state.hex[piece] < 0:
            return
        lure, distances = state.type[piece].allowed.get("lure"), state.book.board.distances[state.hex[piece]]
        ranks = {}
        for other in state.on_map():
            is_lure = lure is not None and not failed_test(state, Event(piece, other), lure.only_if)
            if other != piece and (is_lure or state.type[other].blocks or state.type[other].moves[-1]):
                ranks[other] = distances[state.hex[other]], not is_lure
        yield from (Charge(piece, other) for other, rank in ranks.items() if rank == min(ranks.values()))

    def take(self, state: OgreState, action: Charge, dice: Dice) -> None:
        piece = self.piece
        state.record("charge", piece=state.name[piece], target=state.name[action.target])
        path, contact = _charge_path(state, piece, state.hex[action.target])
        if len(path) > 1:
            state.follow(piece, path)
        state.has_moved[piece] = True
        if contact is not None:
            victim = first_in(state, contact, piece)
            take_steps(state, dice, self.steps, state.aiming(piece, victim, last_part(state, victim)))
            if contact not in state.at and state.alive[piece]:
                state.follow(piece, [state.hex[piece], contact])
        after_moving(state, dice, piece)


def _charge_path(state: OgreState, piece: int, goal: int) -> tuple[list[int], int | None]:
    """As far as it gets through empty hexes, and the occupied one that it then has the points to run into."""
    mobility, ticks, path = state.type[piece].mobility, state.ticks_left(piece), [state.hex[piece]]
    costs = mobility.costs_to[1 << goal]
    if goal == path[0]:
        return path, goal if ticks > 0 else None
    while True:
        here = path[-1]
        steps = {end: mobility.steps_into[end].get(here) for end in state.book.board.around[here] if end != OFF_MAP}
        onward = [end for end, step in steps.items() if step and step <= ticks and costs[end] + step == costs[here]]
        if not onward:
            return path, None
        end = min(onward, key=lambda hex_: hex_ in state.at)
        if end in state.at:
            return path, end
        ticks -= costs[here] - costs[end]
        path.append(end)


def first_in(state: OgreState, hex_: int, apart_from: int = NOBODY) -> int:
    """What is hit when nobody aims: the biggest thing in the hex."""
    others = [piece for piece in state.at.get(hex_, ()) if piece != apart_from]
    return max(others, key=lambda one: (state.type[one].is_big, not state.type[one].has_squads), default=NOBODY)


def last_part(state: OgreState, piece: int) -> int:
    """Where it is hit when nobody aims: in the track while there is any."""
    return (parts_of(state, piece) or [WHOLE])[-1]


@dataclass(frozen=True)
class NewUnit(Decision):
    """Where a unit that a rule has made goes: in the maker's hex or the next. With no room, it is not made."""

    piece: int
    making: Event

    def prompt(self, state: OgreState) -> str:
        return f"{state.book.side_names[self.side]}: place the new {state.type[self.piece].name}."

    def offers(self, state: OgreState) -> Iterator[Deploy]:
        here = state.hex[self.making.actor]
        hexes = sorted(members(room_beside(state, self.piece, here)), key=lambda hex_: hex_ != here)
        return (Deploy(self.piece, hex_) for hex_ in hexes)

    def run(self, state: OgreState, dice: Dice) -> None:
        super().run(state, dice)
        if state.hex[self.piece] == OFF_MAP:
            state.remove(self.piece)

    def take(self, state: OgreState, action: Deploy, dice: Dice) -> None:
        action.perform(state, dice)
        give(state, dice, state.type[self.piece].id, self.making.copy())
