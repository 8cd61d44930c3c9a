"""What the enemy could bring against each hex in its next turn."""

from itertools import accumulate

from generator.play.bots.classic.battlefield import Battlefield
from generator.play.classic.paths import Ways
from generator.play.classic.state import ClassicState

# The Attack of the strongest so many who could get next to it, and that of the guns.
Threat = tuple[list[int], int]


class Threats(dict[int, Threat]):
    """By hex. The side's own units stand in the way in the hexes that are `held`."""

    def __init__(self, state: ClassicState, ground: Battlefield, team: int, held: int) -> None:
        self._book = book = state.book
        self._ground, self.held = ground, held
        self._close: list[tuple[int, int]] = []
        self._afar: list[tuple[int, int]] = []
        # Where an enemy starts, could end its move, and could pass through with a point to spare.
        # Guns that are free to fire from afar are counted apart.
        self._starts = self.anywhere = self._passing = 0
        self.by_guns = 0
        zones = book.zone_of[held] if book.rules.has_zones else 0
        for side, force in enumerate(state.forces):
            turn = state.turn + (side < state.mover or not state.turn)
            if book.teams[side] != team and force and turn <= book.last_turn:
                self._add(state, force, turn, held, zones)
        self._close.sort(reverse=True)

    def posts(self, hex_: int, screened: int) -> int:
        """The hexes from which it could be attacked, by enemies that have to stop in any that are `screened`."""
        if not (posts := self._book.touches[hex_] & self.anywhere):
            return 0
        before = self._ground.near[hex_] & (self._passing & ~screened | self._starts)
        return posts & (self._ground.around[before] | self._starts)

    def _add(self, state: ClassicState, force: tuple[int, ...], turn: int, blocked: int, zones: int) -> None:
        book, side = self._book, state.side[force[0]]
        passing, coming = book.weather[state.turn] & ~book.weather[turn], book.weather[turn]
        for card in (book.cards[id_] for id_ in state.hand):
            # It has to expect a forced march. Other cards only change the odds a little.
            if card.holder == side and not card.conditions & (book.on_attacks | book.on_defense):
                coming |= card.conditions
        coming &= book.open_to[side]
        for piece in force:
            type_, here, now = state.type[piece], state.hex[piece], state.now[piece]
            if passing or coming:
                now = book.figures[type_, state.step[piece], (now.conditions & ~passing | coming) & type_.can_have]
            paths = self._ground.approach[side, type_]
            if here >= 0:
                starts = 1 << here
                ways = paths.whole(here, now.ticks, now.most, blocked, zones) if paths else Ways(starts, None, {})
            elif paths and not state.turn and state.start[piece]:
                starts = state.start[piece] & type_.mobility.open
                ways = paths.part(starts, now.ticks, now.most, 0, 0)
            elif paths and state.due[piece] <= turn and (starts := state.entry[piece] & type_.mobility.open):
                ways = paths.part(starts, now.ticks - book.board.point, now.most - 1, blocked, zones)
            else:
                continue
            if type_.bombards and here >= 0 and not zones >> here & 1:
                march = min(now.ticks // book.board.point, now.most) * 3 // 4 if paths else 0
                self._afar.append((now.attack, book.board.within(here, now.printed.range + march)))
                self.by_guns |= ways.hexes
            elif now.attack:
                self._close.append((now.attack, ways.hexes))
                self._starts |= starts
                self.anywhere |= ways.hexes
                self._passing |= _short_of_the_end(ways, now.ticks - book.board.point)

    def __missing__(self, hex_: int) -> Threat:
        posts = self._book.touches[hex_]
        totals = list(accumulate([attack for attack, reach in self._close if reach & posts]))
        threat = self[hex_] = (totals, sum([attack for attack, reach in self._afar if reach >> hex_ & 1]))
        return threat


def _short_of_the_end(ways: Ways, ticks: int) -> int:
    """The hexes that a move gets to for no more than so many ticks."""
    hexes = ways.hexes
    for cost, layer in reversed(ways.spread.by_cost) if ways.spread else ():
        if cost <= ticks:
            break
        hexes &= ~layer
    return hexes
