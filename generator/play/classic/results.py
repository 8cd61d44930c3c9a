"""A result's items, in order, and then the advance."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.play.classic.cards import Pass
from generator.play.classic.losses import StepLoss, lose_steps, read_losses, taking_part
from generator.play.classic.retreats import Withdrawal
from generator.play.classic.rulebook import ResultItem
from generator.play.classic.state import ClassicState
from generator.play.core.decisions import Action, Decision, Task
from generator.play.core.dice import Dice


def carry_out(state: ClassicState, result: str) -> None:
    for outcome in state.book.results[result]:
        state.later(_Item(outcome))
    state.later(_Aftermath())


@dataclass(frozen=True)
class _Item(Task):
    outcome: ResultItem

    def run(self, state: ClassicState, dice: Dice) -> None:
        verb, is_attacker, each, hexes = self.outcome
        if not (pieces := taking_part(state, is_attacker)):
            return
        owner = state.side[pieces[0]]
        if verb == "retreat":
            enemy = state.side[state.fight.defenders[0]] if is_attacker else state.mover
            Withdrawal(enemy if state.book.rules.enemy_steers else owner, pieces, hexes).run(state, dice)
        elif verb == "eliminate" or each:
            for piece in pieces:
                lose_steps(state, piece, 1 if each else state.steps_left(piece))
        else:
            state.later(StepLoss(owner, is_attacker, is_to_match=verb == "match"))


@dataclass(frozen=True)
class _Aftermath(Task):
    def run(self, state: ClassicState, dice: Dice) -> None:
        if state.stats_lost:
            read_losses(state)
        emptied = tuple([hex_ for hex_ in state.fight.hexes if hex_ not in state.at])
        if emptied and state.book.rules.advance:
            state.later(Pursuit(state.mover, emptied))


@dataclass(slots=True)
class Advance(Action):
    do = "advance"
    piece: int
    hex: int


@dataclass(frozen=True)
class Pursuit(Decision):
    """Who advances into the `hexes` that were emptied."""

    hexes: tuple[int, ...]
    answers = (Advance, Pass)

    def prompt(self, state: ClassicState) -> str:
        return f"{state.book.side_names[self.side]}: advance a unit, or pass."

    def offers(self, state: ClassicState) -> Iterator[Action]:
        most = min(state.book.rules.advance, state.book.hex_room)
        for hex_ in self.hexes:
            for piece in taking_part(state, True) if len(state.at.get(hex_, ())) < most else ():
                can_step = hex_ in state.type[piece].paths.steps_from[state.hex[piece]]
                if can_step and state.now[piece].ticks and piece not in state.fight.moved:
                    yield Advance(piece, hex_)
        yield Pass()

    def take(self, state: ClassicState, action: Action, dice: Dice) -> None:
        if isinstance(action, Advance):
            state.follow(action.piece, (state.hex[action.piece], action.hex), "advance")
            state.fight = state.fight._replace(moved=(*state.fight.moved, action.piece))
            state.later(self)
