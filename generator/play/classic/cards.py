"""One-use cards."""

from dataclasses import dataclass
from typing import Self

from generator.play.classic.rulebook import EventCard
from generator.play.classic.state import ClassicState
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice


@dataclass(slots=True)
class Pass(Action):
    """It declines what is left of a chance to play cards or to advance."""

    do = "pass"


@dataclass(slots=True)
class PlayCard(Action):
    """As a phase's action, it is for a card that lasts a turn."""

    do = "play_card"
    is_by_a_piece = False
    card: str

    @classmethod
    def candidates(cls, state: ClassicState, piece: int) -> list[Self]:
        return [cls(card) for card in state.hand]

    def refusal(self, state: ClassicState) -> str | None:
        if self.card not in state.hand or state.book.cards[self.card].holder != state.mover:
            return "that card is not in this side's hand"
        return None if state.book.cards[self.card].lasts == "turn" else "that card is played in an attack"

    def perform(self, state: ClassicState, dice: Dice) -> None:
        state.in_play += (spend_card(state, self.card).id,)
        state.refigure()


def spend_card(state: ClassicState, id_: str) -> EventCard:
    card = state.book.cards[id_]
    state.hand = tuple(other for other in state.hand if other != id_)
    state.happened[f"cards.{id_}"] += 1
    state.record("play_card", card=id_, holder=state.book.sides[card.holder])
    return card
