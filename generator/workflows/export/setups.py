"""A scenario or variant -> where each token starts: on its hex, or in a row beside the map."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.base.phrases import listed, plural
from generator.compose.text.setup_plan import placed_counters
from generator.game.battle import full_name, in_the_pool, starting_damage, suggested_start, turn_order
from generator.game.hexes import Point, zone_hexes
from generator.game.play_rules import zones_whose_control_counts
from generator.game.stock_markers import CONTROL_MARKER
from generator.graphics.drawing import Box, Drawing, Path, rectangle
from generator.graphics.style import Style
from generator.graphics.typeset.forms import track_starts
from generator.pack.model import Battle, Force, Game
from generator.workflows.export.table import GameBoard, Setup, Token, TokenPlacement, one_of_each_marker
from generator.workflows.export.tokens import MARKERS, Supply, Tokens

SIGNS = "Signs"
_GAP = 3.0
_SIDE_ROOM = 300.0
_SIGN_WIDTH = 200.0


class SetupBuilder:
    def __init__(self, game: Game, style: Style, tokens: Tokens, board: GameBoard, battle: Battle) -> None:
        self._game = game
        self._style = style
        self._tokens = tokens
        self._markers = one_of_each_marker(tokens.counters)
        self._board = board
        self._battle = battle
        self._unused = {key: list(supplies) for key, supplies in tokens.supplies.items()}
        self._placements: list[TokenPlacement] = []
        self._records: list[TokenPlacement] = []
        self._top = _GAP

    def setup(self) -> Setup:
        battle, nowhere = self._battle, (0.0, 0.0)
        self._mark_control()
        for side in turn_order(battle):
            self._field(side, battle.forces[side])
        for index, (deck, side) in enumerate(self._tokens.decks, 1):
            if not side or side in battle.forces:
                self._lay_under_a_sign(deck.name, f"deck-{index}", [TokenPlacement(deck, nowhere)])
        cards = [TokenPlacement(card, nowhere) for card in (*self._scenario_cards(), *self._forms())]
        self._lay_in_rows([*self._records, *cards])
        pointed = self._point_at_tracks()
        markers = [TokenPlacement(token, nowhere) for token in self._markers if token not in pointed]
        self._lay_under_a_sign(MARKERS, "markers", markers)
        return Setup(battle.full_id, full_name(self._game, battle), self._board, self._placements)

    def _mark_control(self) -> None:
        """On the hexes that a side starts with, where control counts."""
        board = self._game.maps[self._battle.map]
        counted = {hex_ for zone in zones_whose_control_counts(self._battle) for hex_ in zone_hexes(board, zone)}
        for side in turn_order(self._battle):
            held = {hex_ for zone in self._battle.forces[side].controls for hex_ in zone_hexes(board, zone)}
            for hex_ in sorted(held & counted):
                marker = self._take(side, {CONTROL_MARKER: 1})
                self._placements += [one._replace(at=self._board.center(hex_)) for one in marker]

    def _field(self, side: str, force: Force) -> None:
        name, loose = self._game.sides[side].name, suggested_start(force)
        for hex_, owner, unit, number, within in placed_counters(self._game.maps[self._battle.map], self._battle):
            if owner == side and loose[unit]:
                pinned = Counter({unit: 1 if within else number})
                loose -= pinned
                self._placements += [one._replace(at=self._board.center(hex_)) for one in self._take(side, pinned)]
        words = f"set up in {self._zones(force.setup)}" if force.setup else f"enter by {self._zones(force.enters)}"
        if force.buy:
            words += f", with a suggested purchase for {plural(sum(one.points for one in force.buy), 'point')}"
        self._lay_under_a_sign(f"{name}: {words}", side, list(self._take(side, loose)))
        for index, arrival in enumerate(sorted(force.arrives, key=lambda arrival: arrival.turn), 1):
            words = f"{name}: turn {arrival.turn}, by {self._zones(arrival.enters)}"
            self._lay_under_a_sign(words, f"{side}-{index}", list(self._take(side, arrival.units)))
        pool = list(self._take(side, in_the_pool(force)))
        self._lay_under_a_sign(f"{name}: off the map, as if lost", f"{side}-pool", pool)

    def _zones(self, ids: tuple[str, ...]) -> str:
        names = [self._game.maps[self._battle.map].zones[id_].label for id_ in sorted(ids)]
        return listed(names, "or") if names else "the scenario's hexes"

    def _take(self, side: str, units: Mapping[str, int]) -> Iterator[TokenPlacement]:
        """In the fewest counters, in the order of the bag. If the bag runs out, its last counter is copied."""
        reduced = set(self._battle.forces[side].reduced)
        for (unit, owner), unused in self._unused.items():
            wanted = units.get(unit, 0) if owner == side else 0
            while wanted > 0:
                supply = next((one for one in unused if one.number <= wanted), None)
                if supply:
                    unused.remove(supply)
                supply = supply or self._tokens.supplies[unit, owner][-1]
                wanted -= supply.number
                self._records += self._record_cards(side, unit, supply)
                yield TokenPlacement(supply.token, (0, 0), is_flipped=unit in reduced)

    def _record_cards(self, side: str, unit: str, supply: Supply) -> Iterator[TokenPlacement]:
        """With what the unit starts without crossed off."""
        if not supply.cards:
            return
        lost = starting_damage(self._game.records[unit], self._battle.forces[side])
        for card in supply.cards:
            ticked = (index for index, box in enumerate(card.boxes) if box.rank < lost.get(box.part, 0))
            yield TokenPlacement(card, (0, 0), frozenset(ticked))

    def _scenario_cards(self) -> list[Token]:
        battle, cards = self._battle, self._tokens.scenario_cards
        own = cards[battle.scenario_id, battle.variant_id] if battle.variant_id else []
        return [*own, *cards[battle.scenario_id, ""]]

    def _forms(self) -> list[Token]:
        """The aids that are marked during play."""
        return [card for card in self._tokens.aids if card.boxes or any(track_starts(card.faces[0].shapes))]

    def _point_at_tracks(self) -> list[Token]:
        """A marker starts on the first track whose name starts with its own."""
        starts = list(track_starts(self._board.drawing.shapes))
        for token, (x, y), *_ in self._placements:
            for name, (across, down) in track_starts(token.faces[0].shapes) if token.kind == "card" else ():
                starts.append((name, (x - token.width / 2 + across, y - token.height / 2 + down)))
        pointers = []
        for marker in self._markers:
            word = marker.name.lower().removesuffix(" pointer").removesuffix(" marker")
            if at := next((at for name, at in starts if f"{name.lower()} ".startswith(f"{word} ")), None):
                self._placements.append(TokenPlacement(marker, at))
                pointers.append(marker)
        return pointers

    def _lay_under_a_sign(self, words: str, key: str, placements: list[TokenPlacement]) -> None:
        if placements:
            sign = Token(f"sign-{self._battle.full_id}-{key}", "sign", words, SIGNS, (self._sign(words),))
            self._lay_in_rows([TokenPlacement(sign, (0, 0))])
            self._lay_in_rows(placements)

    def _sign(self, words: str) -> Drawing:
        palette, setter = self._style.palette, self._style.setter
        box = Box(0, 0, min(_SIGN_WIDTH, setter.label_width(words, 16) + 5), 9)
        text = setter.label(words, 2.5, 6.4, 16, palette.ink, "l", within=box.width - 5)
        return Drawing(box.width, box.height, (Path(rectangle(box), palette.ground), *text))

    def _lay_in_rows(self, placements: list[TokenPlacement]) -> None:
        start = left = self._board.drawing.width + 3 * _GAP
        bottom = self._top
        for placement in placements:
            token = placement.token
            if left > start and left + token.width > start + _SIDE_ROOM:
                left, self._top = start, bottom
            at: Point = left + token.width / 2, self._top + token.height / 2
            self._placements.append(placement._replace(at=at))
            left, bottom = left + token.width + _GAP, max(bottom, self._top + token.height + _GAP)
        self._top = bottom
