"""What each hex is worth to a unit that ends its move there, given where its friends have settled."""

from math import inf
from typing import NamedTuple

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.dangers import Dangers
from generator.play.bots.classic.forecasts import Kind, kind_of
from generator.play.bots.classic.fronts import Staff
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.supply import SupplyLines
from generator.play.classic.recovery import supplied
from generator.play.classic.state import MOVE, RALLY, ClassicState
from generator.play.core.board import bits
from generator.play.core.containers import Memo

# What it costs a unit to be out of supply, and what it is worth to put an enemy out of it.
_CUT_OFF, _CUTTING = 0.4, 0.25
# The enemy picks on the weak, so caution grows by this power of how weak a unit is.
_FRAILTY = 0.5
_GUN_SHY = 0.6
_NEXT_BLOW = 0.6
_SHIELD = 0.15
_MOST_SCREENED, _MOST_COMPANY = 4, 3


class _Traits(NamedTuple):
    """A unit's kind, its caution, what a rally is worth to it, and the hexes in which it would be cut off."""

    kind: Kind
    caution: float
    rally: float
    cut_off: int


class Positions:
    """For one phase. A unit has settled once it has moved, or it is known that it will not."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle, staff: Staff) -> None:
        self._state, self._known, self._style = state, known, style
        self._book = book = known.book
        self.orders, self.bounties = staff.orders, staff.bounties
        self._dangers = Dangers(state, known, style, self.bounties)
        self._zones = state.zones_against(known.team)
        self._phase = state.pending[0][0].index
        self._minds_supply = style.looks_ahead and bool(book.logistics[known.side].supply and book.when_cut_off)
        # Hexes that are looked at however far out of a unit's way they are.
        self._notable = bits(self.bounties)
        # Hexes that the side controls, and will still control after the enemy's turn with nobody in them.
        self._secure = 0
        self._shields: dict[int, float] = {}
        self._lines: list[SupplyLines] = []
        self._traits: Memo[int, _Traits] = Memo(self._traits_of)

    def look_round(self) -> None:
        """Works out the enemy's threats afresh. Only units that have settled are counted on to be in its way."""
        if self._style.looks_ahead:
            self._dangers.look_round()
            self._secure = self.out_of_reach() & self._state.controlled_by(self._known.team)
            self._trace_supply()
            for hex_ in self.bounties.keys() & self._dangers.stacks.keys():
                self._shield(hex_)

    def out_of_reach(self) -> int:
        """The hexes of places that count by control, of those that no enemy could get to in its next turn."""
        return self._known.values.to_control & ~self._dangers.overrun

    def _shield(self, prize: int) -> None:
        """Each hex from which a prize could be attacked is worth holding."""
        share = _SHIELD * (self._book.hex_room == 1) if self._style.shield is None else self._style.shield
        if share and (posts := self._dangers.posts_round(prize)):
            self._notable |= posts
            self._shields |= dict.fromkeys(self._known.ground.listed[posts], share * self.bounties[prize])

    def _trace_supply(self) -> None:
        state, known = self._state, self._known
        sides = (side for side in known.starvable if any(state.hex[piece] >= 0 for piece in state.forces[side]))
        self._lines = [SupplyLines(state, known, side, self._dangers.screened) for side in sides if state.turn]

    def settle(self, piece: int, hex_: int) -> None:
        self._dangers.settle(kind_of(self._state, piece), hex_)
        if hex_ in self.bounties:
            self._shield(hex_)
        if len(self._dangers.stacks[hex_]) < self._book.hex_room:
            self._notable |= 1 << hex_
        if self._lines:
            self._trace_supply()

    def _traits_of(self, piece: int) -> _Traits:
        state, known = self._state, self._known
        type_, step, now = state.type[piece], state.step[piece], state.now[piece]
        later = known.ground.later[known.side, type_, self._phase] if state.turn else []
        rally = 0.0
        if step and RALLY in later and self._style.looks_ahead:
            worths = known.values.worths[type_, True, known.values.stage(state)]
            chance = (now.printed.rallies_on or 0) / self._book.table.die if self._book.rules.rally_rolls else 1
            rally = min(1, chance) * (worths[step - 1] - worths[step])
        # A gun is such easy prey that even an army too weak to come out for anything else will come out for it.
        caution = max(self._dangers.caution, self._style.caution) if type_.bombards else self._dangers.caution
        caution *= 0.3 if MOVE in later else 1
        caution *= self._style.daring if self.orders[piece].is_attacking and not type_.bombards else 1
        caution *= (known.values.strength / max(1, now.printed.defense)) ** _FRAILTY
        cut_off = ~supplied(state, piece) if self._minds_supply else 0
        return _Traits(kind_of(state, piece), caution, rally, cut_off)

    def wariness(self, piece: int) -> float:
        """How much of its danger an attack is charged. Unlike the rest, a gun is left behind where it fired from."""
        return max(self._style.wariness, _GUN_SHY * self._state.type[piece].bombards * self._style.looks_ahead)

    def danger(self, posts: dict[int, int], spent: int) -> float:
        """To units that attack from these hexes together, once the enemy has `spent` so much Attack."""
        cautions: dict[int, float] = {}
        for piece, hex_ in posts.items():
            caution = self._traits[piece].caution * self.wariness(piece)
            cautions[hex_] = min(caution, cautions.get(hex_, caution))
        harms = self._dangers.harms(self._arrivals(posts), spent)
        return sum([cautions[hex_] * harm + straying for hex_, harm, straying in harms])

    def worst_dangers(self, posts: dict[int, int]) -> float:
        """To a whole army in these hexes. The enemy cannot strike everywhere, so each lesser harm counts for less."""
        harms = sorted([harm for _, harm, _ in self._dangers.harms(self._arrivals(posts), 0)], reverse=True)
        return self._style.caution * sum([harm * _NEXT_BLOW**rank for rank, harm in enumerate(harms, 1)])

    def _arrivals(self, posts: dict[int, int]) -> dict[int, tuple[Kind, ...]]:
        arrivals: dict[int, tuple[Kind, ...]] = {}
        for piece, hex_ in posts.items():
            arrivals[hex_] = (*arrivals.get(hex_, ()), self._traits[piece].kind)
        return arrivals

    def worth(self, piece: int, hex_: int, to_beat: float = -inf, *, is_safe: bool = False) -> float:
        """With `is_safe`, the danger there is left out. A worth that is not above `to_beat` may be given too low."""
        kind, caution, rally, cut_off = self._traits[piece]
        field, pull, screen, _ = self.orders[piece]
        worth = -pull * field[hex_]
        if screen:
            newly = (self._book.zone[hex_] & screen & ~self._dangers.screened).bit_count()
            worth += self._style.screen * min(newly, _MOST_SCREENED)
        if cohesion := self._style.cohesion:
            worth += cohesion * min(self._dangers.company(hex_), _MOST_COMPANY)
        if rally and not self._zones >> hex_ & 1:
            worth += rally if hex_ == self._state.hex[piece] or not self._book.rules.rally_needs_rest else 0.3 * rally
        if cut_off >> hex_ & 1:
            worth -= _CUT_OFF
        for lines in self._lines:
            worth += _CUTTING * lines[hex_]
        bounty = self.bounties.get(hex_) or self._shields.get(hex_, 0)
        if hex_ not in self._dangers.stacks and not self._secure >> hex_ & 1:
            worth += bounty
        if self._dangers.threatened >> hex_ & 1:
            worth += self._style.cover * self._known.ground.covers[kind[0], hex_]
            worth += self._style.pinning * (self._zones >> hex_ & 1)
        return worth if is_safe else worth - self._dangers.added_by(kind, hex_, caution, bounty, worth - to_beat)

    def best(self, piece: int, hexes: int, most: int) -> tuple[float, int]:
        """Of these hexes. It looks at so many, in the order of its field, while one could still be better."""
        field, pull, screen, _ = self.orders[piece]
        listed, here, worth = self._known.ground.listed, self._state.hex[piece], self.worth
        best, chosen = (worth(piece, here), here) if here >= 0 and hexes >> here & 1 else (-1e18, -1)
        for hex_ in listed[hexes & self._notable]:
            is_worth_a_look = hex_ in self.bounties or hex_ in self._shields or -pull * field[hex_] > best - 0.3
            if hex_ != here and is_worth_a_look and (found := worth(piece, hex_, best)) > best:
                best, chosen = found, hex_
        for lines in self._lines:
            for hex_ in listed[hexes]:
                if lines[hex_] and (found := worth(piece, hex_, best)) > best:
                    best, chosen = found, hex_
        if (safe := hexes & ~self._dangers.threatened) and safe != hexes:
            refuge = min(listed[safe], key=field.__getitem__)
            if (found := worth(piece, refuge, best)) > best:
                best, chosen = found, refuge
        hope = (_MOST_SCREENED * self._style.screen if screen else 0) + self._dangers.relief_within(hexes)
        hope += self._style.cover + (self._style.pinning if hexes & self._zones else 0)
        hope += _MOST_COMPANY * self._style.cohesion
        seen = self._notable | (1 << here if here >= 0 else 0)
        for hex_ in sorted(listed[hexes], key=field.__getitem__)[:most]:
            if hope - pull * field[hex_] <= best:
                break
            if not seen >> hex_ & 1 and (found := worth(piece, hex_, best)) > best:
                best, chosen = found, hex_
        return best, chosen
