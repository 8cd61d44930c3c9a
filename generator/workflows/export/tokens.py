"""A drawn kit -> its tokens, sorted by what a setup will ask for."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from generator.compose.pieces.cards.record_body import box_runs
from generator.compose.pieces.counters.batches import draw_counters
from generator.compose.pieces.piece import Piece, distinct_faces
from generator.game.battle import TRACK
from generator.game.mix import Batch
from generator.game.ruleset import has_record_card
from generator.game.squads import squad_faces
from generator.graphics.typeset.forms import tick_boxes
from generator.pack.model import Game, Marker, Track
from generator.press.layout import Layout
from generator.press.sheets.cards import stamped
from generator.workflows.export.decks import DeckKey, event_cards
from generator.workflows.export.table import CardBox, Token

MARKERS, CARDS = "Markers", "Cards"


class Supply(NamedTuple):
    """A counter that stands for so many of its unit, and the record cards that go with it."""

    token: Token
    number: int
    cards: list[Token]


class Deck(NamedTuple):
    token: Token
    side: str


class Tokens:
    """`supplies` are by unit and side. `scenario_cards` are by scenario and variant. No card in a deck is in `aids`."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.counters: list[Token] = []
        self.cards: list[Token] = []
        self.aids: list[Token] = []
        self.supplies: dict[tuple[str, str | None], list[Supply]] = {}
        self.scenario_cards: dict[tuple[str, str], list[Token]] = defaultdict(list)
        records: dict[str, list[list[Token]]] = defaultdict(list)
        game, pieces = layout.pack.game, layout.artwork.cards
        deck_of = event_cards(game, pieces)
        dealt: dict[DeckKey, list[Token]] = defaultdict(list)
        for piece, front, boxes in zip(pieces, stamped(layout.job, pieces), card_boxes(game, pieces), strict=True):
            faces = (front, piece.back.drawing) if piece.back else (front,)
            card = Token(piece.id, "card", piece.name, CARDS, faces, boxes, is_dealt=piece.id in deck_of)
            self.cards.append(card)
            if card.is_dealt:
                dealt[deck_of[piece.id]].append(card)
            elif piece.role == "aid":
                self.aids.append(card)
            elif piece.role == "scenario":
                self.scenario_cards[piece.of, piece.variant].append(card)
            elif piece.part == 1:
                records[piece.of].append([card])
            else:
                records[piece.of][-1].append(card)
        self.decks = [Deck(_deck(game, key.side, cards), key.side) for key, cards in dealt.items()]
        for batch in layout.artwork.scope.mix.batches:
            self._add(batch, records[batch.component.id])

    def _add(self, batch: Batch, records: list[list[Token]]) -> None:
        """Takes the batch's record cards out of `records`."""
        artwork, unit = self._layout.artwork, batch.component
        pieces = draw_counters(artwork.style, replace(artwork.scope.mix, batches=[batch]), artwork.scope.prose, True)
        side = self._layout.pack.game.sides.get(batch.side or "")
        group = str(side.name) if side else "Units"
        later_steps = (piece for piece in pieces if piece.part > 1)
        tokens = [
            Token(_id(piece, batch), "counter", piece.name, group, distinct_faces(piece, *islice(later_steps, 1)))
            for piece in pieces
            if piece.part == 1
        ]
        if isinstance(unit, Marker):
            tokens = [replace(token, kind="marker", group=MARKERS) for token in tokens]
        self.counters += tokens
        numbers = [faces.front for faces in squad_faces(batch.number, batch.largest_stack)]
        self.supplies[unit.id, batch.side] = [
            Supply(token, number, records.pop(0) if records and has_record_card(unit) else [])
            for token, number in zip(tokens, numbers, strict=False)
        ]


def card_boxes(game: Game, cards: list[Piece]) -> Iterator[tuple[CardBox, ...]]:
    """For each card. A record's own boxes come before those of any form on it, and run on to its next card."""
    for card in cards:
        if card.part == 1:
            runs = box_runs(game.records[card.of]) if card.role == "record" else []
            parts = (TRACK if isinstance(part, Track) else str(part.id) for part, count in runs for _ in range(count))
            seen = Counter[str]()
        boxes = []
        for name, box in tick_boxes(card.front.drawing.shapes):
            part = next(parts, f"form {name}")
            boxes.append(CardBox(part, seen[part], box))
            seen[part] += 1
        yield tuple(boxes)


def _deck(game: Game, side: str, cards: list[Token]) -> Token:
    name = f"{game.sides[side].name} cards" if side else "Event cards"
    return Token(f"deck-{cards[0].id}", "deck", name, CARDS, cards[0].faces[-1:], cards=tuple(cards))


def _id(piece: Piece, batch: Batch) -> str:
    return f"{batch.side}-{piece.id}" if batch.side else piece.id
