"""The pack -> record cards, scenario cards, and its own aids and forms."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.base import limits
from generator.base.findings import PackError, Place, error, suggest
from generator.compose.pieces.card_frame import BODY, TEXT_SIZES, Header, draw_card
from generator.compose.pieces.counters import art_of
from generator.compose.pieces.pictures import text_column
from generator.compose.pieces.piece import Face, Piece
from generator.compose.pieces.record_body import system_slices, track_slices
from generator.compose.pieces.setup_diagram import setup_diagram
from generator.compose.text.blocks.roster import restrictions, rules_of
from generator.compose.text.blocks.rules import brief_blocks
from generator.compose.text.blocks.scenarios import scenario_card, scenario_label
from generator.compose.text.card_blocks import card_blocks
from generator.compose.text.markdown import slug
from generator.compose.text.scope import Scope
from generator.game.mix import Lot
from generator.graphics.document import Block, plain, rich
from generator.graphics.style import Style
from generator.graphics.typeset.slices import Slice
from generator.pack.model import Card, Record, Scenario


class Deck:
    """Collects the cards, and refuses as soon as there are too many."""

    def __init__(self, style: Style, scope: Scope, copies: int) -> None:
        self._copies = copies
        self._style = style
        self._scope = scope
        self._pieces: dict[str, Piece] = {}

    def deal(self, aids: Iterable[Card]) -> list[Piece]:
        scope = self._scope
        records = [(lot, lot.component) for lot in scope.mix.lots if isinstance(lot.component, Record)]
        wanted = 0
        for lot, record in records:
            self._require_room(wanted := wanted + lot.number * self._copies, record.id.place)
        for lot, record in records:
            if record.id.place.keys not in scope.withheld:
                self._record(lot, record)
        for scenario in scope.mix.scenarios:
            self._scenario(scenario)
        for card in sorted(aids, key=lambda card: (card.order, card.id)):
            if card.id.place.keys not in scope.withheld:
                self._aid(card)
        return list(self._pieces.values())

    def _record(self, lot: Lot, record: Record) -> None:
        style, scope = self._style, self._scope
        lead = system_slices(style.setter, record) + track_slices(style.setter, record.track)
        blocks = restrictions(scope.game, record) + card_blocks(scope, record.blocks)
        blocks += brief_blocks(scope.prose, (rule for rule in rules_of(scope.game, record) if not rule.only_in))
        side = scope.game.sides.get(lot.side or "")
        subtitle = rich(rich(side.name, " · ") if side else (), "Base-game aid" if record.base_game else "Record card")
        for letter in lot.letters:
            header = Header(
                rich(record.name, f" {letter}" * bool(letter)), subtitle, style.palette.scheme(lot.side), art_of(record)
            )
            self._add(f"record-{record.id}", record, header, blocks, self._copies, lead)

    def _scenario(self, scenario: Scenario) -> None:
        scheme, diagram = (
            self._style.palette.scheme(color=self._style.palette.accent),
            setup_diagram(self._style, self._scope.game, scenario, 50),
        )
        header = Header(rich(scenario.name), rich(scenario_label(scenario)), scheme, diagram=diagram)
        self._add(f"scenario-{scenario.id}", scenario, header, scenario_card(self._scope, scenario), 1)

    def _aid(self, card: Card) -> None:
        style, scope = self._style, self._scope
        copies = card.copies * (self._copies if card.used_up else 1)
        items = scope.prose.repeats(card.each)
        self._require_room(len(self._pieces) + copies * len(items), card.id.place)
        for each in items:
            side = plain(scope.prose.inline(card.side, each)).lower()
            if card.side and side and side not in scope.game.sides:
                message = f"no side is called '{side}'"
                scope.prose.findings.append(
                    error("unknown-id", card.side.place, message, suggest(side, scope.game.sides))
                )
            scheme = style.palette.scheme(side) if side else style.palette.scheme(color=style.palette.ink)
            header = Header(
                scope.prose.inline(card.title, each), scope.prose.inline(card.subtitle, each), scheme, card.art
            )
            name = slug(str(each.get("id", "")))[:60] if isinstance(each, dict) else ""
            stem = f"card-{card.id}" + f"-{name}" * bool(name)
            self._add(stem, card, header, card_blocks(scope, card.blocks, each), copies)

    def _add(
        self,
        stem: str,
        of: Card | Record | Scenario,
        header: Header,
        blocks: list[Block],
        copies: int,
        lead: Sequence[Slice] = (),
    ) -> None:
        def set_body(size: float) -> list[Slice]:
            column = text_column(self._style, self._scope, BODY.width, size)
            text = column.set(blocks)
            # A card that has room for large text has room for air between its rows too.
            air = 1.2 * (size == TEXT_SIZES[0])
            rows = [replace(row, gap=row.gap + air * (row.gap > 0.5)) for row in lead]
            return [*rows, *(replace(part, gap=1.6 + air) for part in text[:1]), *text[1:]]

        drawings = draw_card(self._style, header, set_body)
        self._require_room(len(self._pieces) + copies * len(drawings), of.id.place)
        for id_ in self._unused_ids(stem, copies):
            for part, drawing in enumerate(drawings, 1):
                name = plain(header.title) + f" ({part} of {len(drawings)})" * (len(drawings) > 1)
                piece = Piece(id_ + f".{part}" * (part > 1), "card", str(of.id), name, Face(drawing))
                self._pieces[piece.id] = piece

    def _unused_ids(self, stem: str, count: int) -> Iterator[str]:
        number = 1
        for _ in range(count):
            while (id_ := stem if number == 1 else f"{stem}-{number}") in self._pieces:
                number += 1
            yield id_

    @staticmethod
    def _require_room(count: int, place: Place) -> None:
        if count > limits.CARDS:
            raise PackError(limits.over_limit(place, f"this makes {count:,} cards", f"{limits.CARDS:,} cards"))
