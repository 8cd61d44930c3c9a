"""A kit's cards -> those that are drawn from a deck, as against aids and forms that lie open."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.base.settings import LARGE_CARD
from generator.compose.pieces.piece import Piece
from generator.graphics.typeset.forms import tick_boxes, track_starts
from generator.pack.model import Card, Game


class DeckKey(NamedTuple):
    """What the cards of one deck have in common. `back` is a digest."""

    side: str
    size: tuple[float, float]
    back: str


def event_cards(game: Game, cards: Sequence[Piece]) -> dict[str, DeckKey]:
    """By the id of each piece. One card alone makes no deck."""
    keys = {card.id: _key(card) for card in cards if card.role == "aid" and _is_event(game.cards[card.of], card)}
    sizes = Counter(keys.values())
    return {id_: key for id_, key in keys.items() if sizes[key] > 1}


def _key(card: Piece) -> DeckKey:
    front = card.front.drawing
    return DeckKey(card.side, (front.width, front.height), card.back.drawing.digest if card.back else "")


def _is_event(card: Card, piece: Piece) -> bool:
    """Nothing is marked on it, and it has a back of its own, or a side and a size that can be held in a hand."""
    front = piece.front.drawing
    is_form = any(block.blanks for block in card.blocks) or any(
        (*tick_boxes(front.shapes), *track_starts(front.shapes))
    )
    is_for_a_hand = bool(piece.side) and (front.width, front.height) != LARGE_CARD[1:]
    return not is_form and (card.back is not None or is_for_a_hand)
