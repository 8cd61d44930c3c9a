"""A sound pack -> a drawing of every counter, card and map, and the pages of its booklet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.base.findings import Finding, KeyPath
from generator.base.settings import Settings
from generator.compose.booklet.pages import Booklet, set_booklet
from generator.compose.pieces.cards.deck import draw_cards
from generator.compose.pieces.counters.batches import draw_counters
from generator.compose.pieces.map_aids import map_aids
from generator.compose.pieces.maps.hex_map import DrawnMap, draw_map
from generator.compose.pieces.piece import Piece
from generator.compose.text.prose import Prose
from generator.compose.text.scope import NamedBlock, Scope
from generator.compose.theme import style_of
from generator.game.mix import Mix
from generator.graphics.drawing import Drawing
from generator.graphics.style import Style
from generator.pack.pack import Pack


@dataclass(frozen=True)
class Artwork:
    """`maps` has, by id, each way in which that map can be drawn."""

    style: Style
    scope: Scope
    counters: list[Piece]
    cards: list[Piece]
    maps: dict[str, list[DrawnMap]]
    booklet: Booklet | None

    @property
    def unfolded(self) -> dict[str, list[Drawing]]:
        """What has to go in the bag as it is."""
        return {
            "a counter": [piece.front.drawing for piece in self.counters],
            "a card": [piece.front.drawing for piece in self.cards],
            "the booklet": self.booklet.pages if self.booklet else [],
        }


def draw_artwork(
    pack: Pack,
    mix: Mix,
    blocks: Mapping[str, NamedBlock],
    settings: Settings,
    page: tuple[float, float],
    findings: list[Finding],
    like: Artwork | None = None,
) -> Artwork:
    """`like` is the same kit for other paper, on which only the booklet depends."""
    style, scope = style_of(pack, settings, findings), scope_of(pack, mix, blocks, settings, findings)
    if like:
        return replace(like, style=style, scope=scope, booklet=_booklet(style, scope, page))
    aids = [card for card in pack.game.cards.values() if mix.scenarios or not pack.is_from_library(card)]
    return Artwork(
        style,
        scope,
        maps=draw_maps(style, scope),
        counters=draw_counters(style, mix, scope.prose, settings.backs != "none"),
        cards=draw_cards(style, scope, mix.scenarios, aids, settings.copies, backs=settings.backs != "none"),
        booklet=_booklet(style, scope, page),
    )


def scope_of(
    pack: Pack, mix: Mix, blocks: Mapping[str, NamedBlock], settings: Settings, findings: list[Finding]
) -> Scope:
    withheld = frozenset() if settings.base_game else _base_game_aids(pack)
    return Scope(pack.game, mix, Prose(pack, findings), blocks, withheld)


def draw_maps(style: Style, scope: Scope) -> dict[str, list[DrawnMap]]:
    game, prose, boards = scope.game, scope.prose, scope.mix.maps
    return {str(board.id): draw_map(style, game, prose, board, map_aids(style, scope, board)) for board in boards}


def _booklet(style: Style, scope: Scope, page: tuple[float, float]) -> Booklet | None:
    """A scope prints each ruling once, so the booklet has its own."""
    pack = scope.prose.pack
    own = replace(scope, prose=Prose(pack, scope.prose.findings), shown=set())
    return set_booklet(style, own, pack, *page) if pack.booklet else None


def _base_game_aids(pack: Pack) -> frozenset[KeyPath]:
    game = pack.game
    aids = {
        entry.id.place.keys for section in (game.records, game.cards) for entry in section.values() if entry.base_game
    }
    if pack.where("combat").source.root in pack.libraries - {pack.root}:
        aids.add(("combat",))
    return frozenset(aids)
