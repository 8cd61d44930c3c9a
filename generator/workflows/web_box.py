"""The kit's own maps, counters and cards, and its rules in plain text, as JSON for scripts/table/."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Self

from generator.base.json_text import Json
from generator.base.settings import Settings
from generator.compose.pieces.cards.deck import draw_cards
from generator.compose.pieces.counters.designs import designs, with_squads
from generator.compose.pieces.counters.face import FacePainter
from generator.compose.pieces.maps.hex_map import MARGIN, DrawnMap, draw_map
from generator.compose.pieces.maps.parts import MapPainter
from generator.compose.pieces.piece import Piece
from generator.compose.text.blocks.lexicon import lexicon
from generator.compose.text.blocks.rules import rule_blocks
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.compose.theme import style_of
from generator.game.mix import work_out_mix
from generator.game.rulebook.compiler import CompiledBattle
from generator.game.ruleset import has_squads, steps_of
from generator.game.selectors import component
from generator.graphics.document import Block, TextTable, flatten, plain, texts
from generator.graphics.drawing import Drawing, moved
from generator.graphics.style import Style
from generator.graphics.writers.svg import svg_picture
from generator.kit import named_blocks
from generator.pack.model import Marker, Unit
from generator.pack.pack import Pack
from generator.play.screen.scene import FaceKey, marker_faces
from generator.workflows.export.tokens import card_boxes
from generator.workflows.web_board import geometry


class GameBox:
    """`art` collects what has been taken out of it. Each of its `pictures` is the text of an SVG file, by a short name.

    `maps` and `cards` are any that have been drawn already. Other maps are drawn as they are needed.
    A drawing whose digest is in `addresses` has a picture there already, which the page then uses.
    """

    def __init__(self, style: Style, scope: Scope, cards: list[Piece], maps: dict[str, DrawnMap]) -> None:
        self.style = style
        self.scope = scope = replace(scope, prose=Prose(scope.prose.pack, []), shown=set())
        self.cards = cards
        self.addresses: dict[str, str] = {}
        self._maps = maps
        self._painters: dict[FaceKey, FacePainter] = {}
        sides = {
            id_: {"name": side.name, "color": style.palette.scheme(id_).deep} for id_, side in scope.game.sides.items()
        }
        self.art: Json = {"size": style.counter_size, "sides": sides}
        self.art |= {section: {} for section in ("pictures", "maps", "faces", "records", "pages")}

    @classmethod
    def of(cls, pack: Pack, settings: Settings) -> Self:
        """With only the record cards."""
        style, mix = style_of(pack, replace(settings, ink="color"), []), work_out_mix(pack)
        scope = Scope(pack.game, mix, Prose(pack, []), named_blocks(pack), frozenset())
        return cls(style, scope, draw_cards(style, scope, (), (), 1), {})

    def lexicon(self, compiled: CompiledBattle) -> Json:
        return lexicon(self.scope.prose.pack, compiled.battle, compiled.book.types, self.scope.mix.batches)

    def picture(self, drawing: Drawing) -> str:
        name = f"art-{drawing.digest[:12]}"
        if name not in self.art["pictures"]:
            self.art["pictures"][name] = self.addresses.get(drawing.digest) or svg_picture(drawing).decode()
        return name

    def picture_at(self, address: str) -> str:
        """One that is drawn only when the page asks for it."""
        self.art["pictures"][address] = address
        return address

    def add_map(self, id_: str) -> Json:
        """Its hexes, and apart from them its key."""
        if id_ not in self.art["maps"]:
            game, board = self.scope.game, self.scope.game.maps[id_]
            drawn = self._maps.get(id_) or draw_map(self.style, game, self.scope.prose, board)[0]
            painter = MapPainter(board, drawn.hex_size)
            key = [part for part in drawn.parts if part.box.x > painter.frame.right and part.whole and part.shapes]
            box = painter.bounds([xy for p in key for xy in (p.box[:2], (p.box.right, p.box.bottom))], 0.1)
            shapes = [shape for part in drawn.parts if part.box.x <= painter.frame.right for shape in part.shapes]
            width, height = (length + 2 * MARGIN for length in (painter.frame.width, painter.frame.height))
            key_shapes = moved([shape for part in key for shape in part.shapes], -box.x, -box.y)
            terrain: dict[str, list[str]] = {}
            for kind, hexes in sorted(board.hexes.items()):
                for hex_ in hexes:
                    terrain.setdefault(str(hex_), []).append(game.terrain[kind].name)
            self.art["maps"][id_] = {
                "geometry": geometry(board, drawn.hex_size),
                "picture": self.picture(Drawing(width, height, (moved(shapes, MARGIN, MARGIN),))),
                "key": self.picture(Drawing(box.width, box.height, (key_shapes,))),
                "key_size": [round(box.width, 1), round(box.height, 1)],
                "terrain": terrain,
            }
        found: Json = self.art["maps"][id_]
        return found

    def add_faces(self, keys: Iterable[FaceKey]) -> None:
        for key in keys:
            if str(key) not in self.art["faces"]:
                self.art["faces"][str(key)] = self.picture(self._painter(key).face(key.letter).drawing)
                if key.of in self.scope.game.records:
                    self.art["records"][str(key)] = self._record(key)

    def _painter(self, key: FaceKey) -> FacePainter:
        alike = key._replace(letter="M" * len(key.letter))
        if alike not in self._painters:
            palette, prose, unit = self.style.palette, self.scope.prose, component(self.scope.game, key.of)
            assert unit is not None
            faces = designs(palette, prose, unit, key.side or unit.side)
            design = faces[key.step]
            if isinstance(unit, Marker) and key.number:
                design = replace(next((one for one in faces if one.count == key.number), design), count=key.number)
            elif isinstance(unit, Unit) and key.number:
                design = with_squads(palette, prose, unit, key.side, key.number)
            self._painters[alike] = FacePainter(self.style, replace(design, widest_letter=alike.letter))
        return self._painters[alike]

    def every_face(self, compiled: CompiledBattle, words: Json) -> Iterator[FaceKey]:
        """All that a game of this battle could show."""
        book = compiled.book
        yield from marker_faces(book, words)
        for id_, named in words["units"].items():
            unit = component(self.scope.game, id_)
            assert unit is not None
            steps, squads = 1, range(1)
            if has_squads(unit):
                squads = range(1, max(book.types[id_].strength, book.data["squads_per_hex"]) + 1)
            elif isinstance(unit, Unit):
                steps = len(steps_of(unit)) if self.scope.game.play else 2
            for side in named["letters"] or book.sides:
                looks = product({"", *named["letters"].get(side, ())}, range(steps), squads)
                yield from sorted(FaceKey(id_, side, *look) for look in looks)

    @cached_property
    def _records(self) -> dict[FaceKey, list[Piece]]:
        """Each big unit's cards. They were drawn in the order of the bag, perhaps several times over."""
        copies: dict[str, list[list[Piece]]] = {}
        for card in (card for card in self.cards if card.role == "record"):
            if card.part == 1:
                copies.setdefault(card.of, []).append([])
            copies[card.of][-1].append(card)
        found: dict[FaceKey, list[Piece]] = {}
        for of, own in copies.items():
            batches = [batch for batch in self.scope.mix.batches if batch.component.id == of]
            keys = [FaceKey(of, batch.side or "", letter) for batch in batches for letter in batch.letters]
            found |= dict(zip(keys, own[:: len(own) // len(keys)], strict=False))
        return found

    def _record(self, key: FaceKey) -> list[Json]:
        """Those of its cards that have boxes. A unit with no card of its own in the bag borrows one."""
        cards = self._records.get(key) or next((own for one, own in self._records.items() if one.of == key.of), [])
        return [
            {
                "picture": self.picture(card.front.drawing),
                "size": [card.front.drawing.width, card.front.drawing.height],
                "boxes": [[part, rank, *(round(length, 1) for length in box)] for part, rank, box in boxes],
            }
            for card, boxes in zip(cards, card_boxes(self.scope.game, cards), strict=True)
            if boxes
        ]

    def add_page(self, id_: str, title: str, blocks: Iterable[Block] = (), pictures: Iterable[str] = ()) -> None:
        """Something to read, a click away. A table is a list of rows, the first being its head."""
        parts: list[object] = []
        for block in flatten(list(blocks)):
            if isinstance(block, TextTable):
                rows = (block.head, *block.rows)
                parts.append([[plain(cell) if type(cell) is tuple else "" for cell in row] for row in rows])
            elif words := " ".join(map(plain, texts(block))).strip():
                parts.append(f"{getattr(block, 'bullet', '')} {words}".strip().removeprefix(f"{title}. "))
        self.art["pages"][id_] = {"title": title, "parts": parts, "pictures": list(dict.fromkeys(pictures))}

    def add_rules(self, paths: Iterable[str]) -> None:
        for path in sorted(set(paths) - self.art["pages"].keys()):
            rule = self.scope.game.rules[path.removeprefix("rules.")]
            self.add_page(path, rule.name, rule_blocks(self.scope, rule))
