"""The pack -> record cards, scenario cards, and its own aids and forms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count, islice
from typing import Any

from generator.base import limits
from generator.base.findings import PackError, Place, error, suggest
from generator.base.settings import LARGE_CARD, CardSize, parse_card_size
from generator.compose.pieces.cards.back import draw_back
from generator.compose.pieces.cards.corners import badges_of, other_stats
from generator.compose.pieces.cards.frame import (
    LARGE_FRAME,
    LEAST_DIAGRAM_SCALE,
    TEXT_SIZES,
    Frame,
    Header,
    cards_needed,
    draw_card,
    frame_of,
)
from generator.compose.pieces.cards.record_body import store_slices, system_slices, track_slices
from generator.compose.pieces.diagrams.setup import setup_diagram
from generator.compose.pieces.pictures import text_column
from generator.compose.pieces.piece import Face, Piece
from generator.compose.text.blocks.conditions import caused_by
from generator.compose.text.blocks.odds_finder import odds_against
from generator.compose.text.blocks.records import restrictions, store_rule, stores_of
from generator.compose.text.blocks.roster import die_modifier, rules_of
from generator.compose.text.blocks.rules import brief_blocks, in_print_order
from generator.compose.text.blocks.scenarios import scenario_card, scenario_label
from generator.compose.text.blocks.tables import is_score_on_a_card
from generator.compose.text.blocks.variants import sets_up_differently, variant_card, variant_footnote, variants_of
from generator.compose.text.card_blocks import card_blocks
from generator.compose.text.dialect import slug
from generator.compose.text.scope import Scope
from generator.compose.text.setup_plan import needs_full_width
from generator.compose.theme import notice_of
from generator.game.mix import Batch
from generator.graphics.document import Block, Rich, plain, rich
from generator.graphics.style import Style
from generator.graphics.typeset.slices import Slice
from generator.pack.fill import calls_a_block
from generator.pack.model import Battle, Card, Game, Record, Scenario
from generator.pack.model.base import Entry
from generator.pack.model.cards import CardBack

# A setup diagram and a table of forces need this much of a card.
_LEAST_FOR_A_SCENARIO = 56.0, 85.0
_MOST_WITH_A_DIAGRAM = 2
_SMALL_DIAGRAM = 50.0, 57.0


def draw_cards(
    style: Style, scope: Scope, scenarios: Iterable[Scenario], aids: Iterable[Card], copies: int, *, backs: bool = False
) -> list[Piece]:
    """The record cards of the mix, and then these."""
    records = [(batch, batch.component) for batch in scope.mix.batches if isinstance(batch.component, Record)]
    wanted = 0
    for batch, record in records:
        wanted += batch.number * copies
        _require_room(wanted, record.id.place)
    cards = _Cards(style, scope, copies, backs)
    for batch, record in records:
        if record.id.place.keys not in scope.withheld:
            cards.add_record(batch, record)
    for scenario in scenarios:
        cards.add_scenario(scenario)
    for card in in_print_order(aids):
        if card.id.place.keys not in scope.withheld:
            cards.add_aid(card)
    return list(cards.pieces.values())


def draw_aid(style: Style, scope: Scope, card: Card) -> list[Piece]:
    """One of the pack's own cards, with no back."""
    cards = _Cards(style, scope, copies=1, has_backs=False)
    cards.add_aid(card)
    return list(cards.pieces.values())


def _require_room(cards: int, place: Place) -> None:
    if cards > limits.CARDS:
        raise PackError(limits.over_limit(place, f"this makes {cards:,} cards", f"{limits.CARDS:,} cards"))


def _is_an_event(game: Game, card: Card) -> bool:
    """It causes a condition, or has only words. Any other card with a table, a form or a named block is an aid."""
    if caused_by(game, card.id):
        return True
    return all(block.heading or (block.text and not calls_a_block(block.text)) for block in card.blocks)


@dataclass(frozen=True)
class _Draft:
    """All that goes on a card, which may yet run on to more. A record's `rows` of boxes come before the blocks."""

    frame: Frame
    back: Face | None
    header: Header
    blocks: list[Block]
    rows: Sequence[Slice] = ()

    def plus(self, blocks: list[Block]) -> "_Draft":
        return replace(self, blocks=self.blocks + blocks)

    def titled(self, title: Rich) -> "_Draft":
        return replace(self, header=replace(self.header, title=title))


@dataclass
class _Cards:
    """Collects the cards, and refuses as soon as there are too many."""

    style: Style
    scope: Scope
    copies: int
    has_backs: bool
    pieces: dict[str, Piece] = field(default_factory=dict)

    def add_record(self, batch: Batch, record: Record) -> None:
        style, scope = self.style, self.scope
        rows = system_slices(style.setter, record) + store_slices(style.setter, record)
        rows += track_slices(style.setter, record.track)
        blocks = restrictions(scope.game, record) + [store_rule(record, store) for store in stores_of(record)]
        blocks += die_modifier(record) + card_blocks(scope, record.blocks)
        blocks += brief_blocks(scope.prose, (rule for rule in rules_of(scope.game, record) if not rule.only_in))
        side = scope.game.sides.get(batch.side or "")
        kind = "Base-game aid" if record.base_game else "Record card"
        subtitle = rich(side.name, " · ", kind) if side else rich(kind)
        header = Header(rich(record.name), subtitle, style.palette.scheme(batch.side), record.art or record.kind)
        draft = _Draft(*self._blank(LARGE_CARD), header, blocks, rows)
        # The odds are only for room that would go spare.
        if (odds := odds_against(scope, record)) and self._cards_for(draft.plus(odds), TEXT_SIZES[0]) == 1:
            draft = draft.plus(odds)
        for letter in batch.letters:
            lettered = draft.titled(rich(record.name, f" {letter}" if letter else ""))
            self._add("record", f"record-{record.id}", record, lettered, self.copies)

    def add_scenario(self, scenario: Scenario) -> None:
        """A variant goes on its scenario's card if it takes no more cards, and needs no diagram of its own."""
        scope, apart = self.scope, variants_of(scenario)
        draft = self._for_a_battle(scenario, rich(scenario_label(scenario)), scenario_card(scope, scenario))
        if apart:
            cards = self._cards_for(draft)
            draft, apart = self._with_variants(scenario, draft, cards)
            if apart and is_score_on_a_card(scope.game):
                short = replace(draft, blocks=scenario_card(scope, scenario, in_short=True))
                short, left = self._with_variants(scenario, short, cards)
                draft, apart = (short, left) if len(left) < len(apart) else (draft, apart)
        self._add("scenario", f"scenario-{scenario.id}", scenario, draft)
        for variant in apart:
            subtitle, blocks = rich("A variant of ", scenario.name), variant_card(scope, scenario, variant)
            most = _MOST_WITH_A_DIAGRAM if sets_up_differently(scope.game, scenario, variant) else 1
            draft = self._for_a_battle(variant, subtitle, blocks, most)
            self._add("scenario", f"scenario-{scenario.id}-{variant.id}", scenario, draft, variant=str(variant.id))

    def _with_variants(self, scenario: Scenario, draft: _Draft, cards: int) -> tuple[_Draft, list[Battle]]:
        """The draft with all the variants that fit on so many cards, and the variants that are left."""
        apart = []
        for variant in variants_of(scenario):
            with_it = draft.plus(variant_footnote(self.scope, scenario, variant))
            if sets_up_differently(self.scope.game, scenario, variant) or self._cards_for(with_it) > cards:
                apart.append(variant)
            else:
                draft = with_it
        return draft, apart

    def _for_a_battle(
        self, battle: Battle, subtitle: Rich, blocks: list[Block], most: int = _MOST_WITH_A_DIAGRAM
    ) -> _Draft:
        """The words say all that a diagram does, so it is left off where it would make more than the `most` cards."""
        size, (width, height) = self.style.card_size, _LEAST_FOR_A_SCENARIO
        frame, back = self._blank(size if size.width >= width and size.height >= height else LARGE_CARD)
        header = self._with_diagram(frame, battle, subtitle, is_news=bool(battle.variant_id) and most > 1)
        draft = _Draft(frame, back, header, blocks)
        if not header.is_detailed or (cards := self._cards_for(draft)) <= most:
            return draft
        bare = replace(draft, header=replace(header, diagram=None))
        return bare if self._cards_for(bare) < cards else draft

    def _with_diagram(self, frame: Frame, battle: Battle, subtitle: Rich, *, is_news: bool) -> Header:
        game, palette = self.scope.game, self.style.palette
        is_detailed = is_news or needs_full_width(game, battle) or frame != LARGE_FRAME
        body = frame.body
        room = (body.width, body.height) if is_detailed else _SMALL_DIAGRAM
        diagram = setup_diagram(self.style, game, battle, *room)
        if is_detailed and diagram.together > 1:
            # Drawn wider and then reduced, it may have room for its key beside the map.
            wider = setup_diagram(self.style, game, battle, body.width / LEAST_DIAGRAM_SCALE, body.height)
            diagram = wider if wider.together == 1 else diagram
        scheme = palette.scheme(color=palette.accent)
        return Header(rich(battle.name), subtitle, scheme, diagram=diagram, is_detailed=is_detailed)

    def add_aid(self, card: Card) -> None:
        palette, prose, sides = self.style.palette, self.scope.prose, self.scope.game.sides
        copies = card.copies * (self.copies if card.used_up else 1)
        size = parse_card_size(card.size) if card.size else self.style.card_size
        items = prose.repeats(card.each)
        _require_room(len(self.pieces) + copies * len(items), card.id.place)
        for each in items:
            side = plain(prose.inline(card.side, each)).lower()
            if card.side and side and side not in sides:
                message = f"no side is called '{side}'"
                prose.findings.append(error("unknown-id", card.side.place, message, suggest(side, sides)))
            scheme = palette.scheme(side) if side else palette.scheme(color=palette.ink)
            header = Header(prose.inline(card.title, each), prose.inline(card.subtitle, each), scheme, card.art)
            blocks = other_stats(self.scope.game, card) + card_blocks(self.scope, card.blocks, each)
            game = self.scope.game
            header = replace(header, is_illustrated=_is_an_event(game, card), badges=badges_of(game, card))
            name = slug(str(each.get("id", "")))[:60] if isinstance(each, dict) else ""
            stem = f"card-{card.id}-{name}" if name else f"card-{card.id}"
            draft = _Draft(*self._blank(size, card.back, each), header, blocks)
            self._add("aid", stem, card, draft, copies, side=side)

    def _blank(self, size: CardSize, own: CardBack | None = None, each: Any = None) -> tuple[Frame, Face | None]:
        """The frame of a card's front, and its back."""
        game = self.scope.game
        frame, back = frame_of(self.style.setter, size, notice_of(game)), own or game.theme.card_back
        if back is None or not self.has_backs:
            return frame, None
        title = self.scope.prose.inline(back.title, each)
        return frame, Face(draw_back(self.style, frame, title, back.art, back.color))

    def _body(self, draft: _Draft, size: float) -> list[Slice]:
        room = draft.frame.body
        text = text_column(self.style, self.scope, room.width, size, room.height).set(draft.blocks)
        # A card that has room for large text has room for air between its rows too.
        air = 1.2 if size == TEXT_SIZES[0] else 0.0
        rows = [row._replace(gap=row.gap + air) if row.gap > 0.5 else row for row in draft.rows]
        return [*rows, *(part._replace(gap=1.6 + air) for part in text[:1]), *text[1:]]

    def _cards_for(self, draft: _Draft, size: float = TEXT_SIZES[-1]) -> int:
        with self.style.setter.faults.measuring():
            return cards_needed(draft.frame, draft.header, self._body(draft, size))

    def _add(self, role: str, stem: str, of: Entry, draft: _Draft, copies: int = 1, **whose: Any) -> None:
        """`whose` is the piece's variant or side."""
        drawings = draw_card(self.style, draft.frame, draft.header, partial(self._body, draft))
        _require_room(len(self.pieces) + copies * len(drawings), of.id.place)
        title = plain(draft.header.title)
        ids = chain([stem], (f"{stem}-{number}" for number in count(2)))
        unused_ids = (id_ for id_ in ids if id_ not in self.pieces)
        for id_ in islice(unused_ids, copies):
            for part, drawing in enumerate(drawings, 1):
                name = f"{title} ({part} of {len(drawings)})" if len(drawings) > 1 else title
                part_id = f"{id_}.{part}" if part > 1 else id_
                self.pieces[part_id] = Piece(
                    part_id, "card", str(of.id), name, Face(drawing), draft.back, role=role, part=part, **whose
                )
