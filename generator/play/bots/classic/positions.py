"""What each hex is worth to a unit that ends its move there, given where its friends have settled."""

from generator.play.bots.classic.combat import Kind, Terrain
from generator.play.bots.classic.fronts import Staff, bounties
from generator.play.bots.classic.knowledge import Briefing
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.threats import Threats
from generator.play.classic.recovery import supplied
from generator.play.classic.state import MOVE, RALLY, ClassicState

_CUT_OFF, _SHIELD = 0.4, 0.15
_MOST_SCREENED = 4


class Positions:
    """For one phase. A unit is `settled` once it has moved, or it is known that it will not."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle, staff: Staff) -> None:
        self._state, self._known, self._style = state, known, style
        self._book = book = known.book
        self.orders = staff.orders
        self.stage = known.values.stage(state)
        self.bounties = bounties(state, known)
        self._threats: Threats | None = None
        own, theirs = (
            sum([state.now[piece].printed.attack for piece in pieces]) + 1
            for pieces in (
                state.of_team(known.team),
                [one for one in state.of_team(None) if state.team[one] != known.team],
            )
        )
        # The weaker army has more to fear, since it cannot punish an enemy that comes out to attack.
        self._caution = style.caution * min(1.6, max(0.3, (theirs / own) ** 2))
        self._zones = state.zones_against(known.team)
        self._phase = state.pending[0][0].index
        self._minds_supply = style.looks_ahead and bool(book.logistics[known.side].supply and book.when_cut_off)
        self.settled: dict[int, tuple[Kind, ...]] = {}
        self._held = self._full = self._screened = 0
        self._notable = 0
        for hex_ in self.bounties:
            self._notable |= 1 << hex_
        self._shields: dict[int, float] = {}
        self._traits: dict[int, tuple[tuple[Kind], float, float, int]] = {}

    def look_round(self) -> None:
        """Works out the enemy's threats afresh. Only units that have settled are counted on to be in its way."""
        if self._style.looks_ahead:
            self._threats = Threats(self._state, self._known.ground, self._known.team, self._held)
            for hex_ in self.bounties.keys() & self.settled.keys():
                self._shield(hex_, self._threats)

    def _shield(self, prize: int, threats: Threats) -> None:
        """Each hex from which a prize could be attacked is worth holding."""
        share = _SHIELD * (self._book.hex_room == 1) if self._style.shield is None else self._style.shield
        if share and (threat := threats[prize]):
            self._notable |= threat[0]
            self._shields |= dict.fromkeys(self._known.ground.listed[threat[0]], share * self.bounties[prize])

    def settle(self, piece: int, hex_: int) -> None:
        state = self._state
        kind = (state.type[piece], state.step[piece], state.now[piece].conditions)
        self.settled[hex_] = (*self.settled.get(hex_, ()), kind)
        self._held |= 1 << hex_
        if hex_ in self.bounties and self._threats is not None:
            self._shield(hex_, self._threats)
        self._screened |= 1 << hex_ | (self._book.zone[hex_] if state.type[piece].has_zone else 0)
        if len(self.settled[hex_]) < self._book.hex_room:
            self._notable |= 1 << hex_
        elif not self._book.rules.displace:
            self._full |= 1 << hex_

    def _traits_of(self, piece: int) -> tuple[tuple[Kind], float, float, int]:
        """Its kind, its caution, what a rally is worth to it, and the hexes in which it would be cut off."""
        state, known = self._state, self._known
        type_, step, now = state.type[piece], state.step[piece], state.now[piece]
        later = known.ground.later[known.side, type_, self._phase] if state.turn else []
        rally = 0.0
        if step and RALLY in later and self._style.looks_ahead:
            worths = known.values.worths[type_, True, self.stage]
            chance = (now.printed.rallies_on or 0) / self._book.table.die if self._book.rules.rally_rolls else 1
            rally = min(1, chance) * (worths[step - 1] - worths[step])
        caution = self._caution * (0.3 if MOVE in later else 1)
        caution *= self._style.daring if self.orders[piece].is_attacking and not type_.bombards else 1
        cut_off = ~supplied(state, piece) if self._minds_supply else 0
        traits = self._traits[piece] = (((type_, step, now.conditions),), caution, rally, cut_off)
        return traits

    def worth(self, piece: int, hex_: int) -> float:
        kind, caution, rally, cut_off = self._traits.get(piece) or self._traits_of(piece)
        field, pull, screen, _ = self.orders[piece]
        worth = -pull * field[hex_]
        if screen:
            newly = (self._book.zone[hex_] & screen & ~self._screened).bit_count()
            worth += self._style.screen * min(newly, _MOST_SCREENED)
        if rally and not self._zones >> hex_ & 1:
            worth += rally if hex_ == self._state.hex[piece] or not self._book.rules.rally_needs_rest else 0.3 * rally
        if cut_off >> hex_ & 1:
            worth -= _CUT_OFF
        bounty, others = self.bounties.get(hex_, 0), self.settled.get(hex_)
        bounty = bounty or self._shields.get(hex_, 0)
        if self._threats is None or not (threat := self._threats[hex_]) or not (posts := threat[0] & ~self._held):
            return worth if others else worth + bounty
        ground, totals = self._known.ground, threat[1]
        attack = totals[min(len(totals), posts.bit_count() * self._book.hex_room) - 1] + threat[2]
        terrain, ways_out = ground.siege[hex_, posts]
        is_trapped = len(totals) > 1 and not ways_out & ~self._full
        # Each friend nearby gives the enemy another target, and the side a way to hit back.
        caution /= 1 + self._style.company * (self._held & ground.near[hex_]).bit_count()
        if others:
            worth -= self._kept(others, attack, terrain, is_trapped, bounty, caution)
        return worth + self._kept(others + kind if others else kind, attack, terrain, is_trapped, bounty, caution)

    def _kept(
        self, kinds: tuple[Kind, ...], attack: int, terrain: Terrain, is_trapped: bool, bounty: float, caution: float
    ) -> float:
        """The bounty that a stack can expect to keep, less the harm that it can expect."""
        combat = self._known.combat
        stack = combat.stacks[kinds, True, self.stage]
        defense, shift = stack.defense[terrain]
        rank = combat.rank[attack, defense, shift]
        prospect = stack.prospects[False][rank]
        harm = prospect.net
        if is_trapped:
            harm += self._style.encircling * (stack.prospects[True][rank].net - harm)
        harm = caution * harm + 0.8 * bounty * prospect.emptied
        return bounty - harm if harm > 0 else bounty

    def best(self, piece: int, hexes: int, most: int) -> tuple[float, int]:
        """Of these hexes. It looks at so many, in the order of its field, while one could still be better."""
        field, pull, screen, _ = self.orders[piece]
        listed, here, worth = self._known.ground.listed, self._state.hex[piece], self.worth
        best, chosen = (worth(piece, here), here) if here >= 0 and hexes >> here & 1 else (-1e18, -1)
        for hex_ in listed[hexes & self._notable]:
            is_worth_a_look = hex_ in self.bounties or hex_ in self._shields or -pull * field[hex_] > best - 0.3
            if hex_ != here and is_worth_a_look and (found := worth(piece, hex_)) > best:
                best, chosen = found, hex_
        hope = _MOST_SCREENED * self._style.screen if screen else 0
        seen = self._notable | (1 << here if here >= 0 else 0)
        for hex_ in sorted(listed[hexes], key=field.__getitem__)[:most]:
            if hope - pull * field[hex_] <= best:
                break
            if not seen >> hex_ & 1 and (found := worth(piece, hex_)) > best:
                best, chosen = found, hex_
        return best, chosen
