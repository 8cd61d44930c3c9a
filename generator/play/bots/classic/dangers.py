"""What the units that have settled stand to lose in the enemy's turn, and how one more would change that."""

from collections.abc import Iterator, Mapping
from math import inf

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.forecasts import Kind
from generator.play.bots.classic.hands import shift_in_hand
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.threats import Threats
from generator.play.classic.state import ClassicState

# A friend with more than this at risk wants its flank guarded, and so much of the relief counts.
_WORTH_GUARDING, _FLANKING = 0.1, 0.5
# The enemy goes for so many of the prizes that it could take.
_COVETED = 0.8
# A gun that is driven off alone is likely to be hunted down, whatever the first attack costs it.
_STRAY_GUN = 0.4
# The enemy will not pass up a chance to take more than this share of the worth of a unit on its own.
_MAULING = 0.4
# A prize left empty is the enemy's for nothing, so a unit minds only this share of the danger of setting up there.
_IN_A_PRIZE = 0.5


class Dangers:
    """`stacks` has who has settled in each hex, and `screened` the hexes in which they and their zones stop an enemy.

    It sees no danger until it has looked round.
    """

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle, bounties: Mapping[int, float]) -> None:
        self._state, self._known, self._style, self._bounties = state, known, style, bounties
        self._book, self._ground = known.book, known.ground
        self._stage = stage = known.values.stage(state)
        attack = {True: 1, False: 1}
        for piece in state.of_team(None):
            attack[state.team[piece] == known.team] += state.now[piece].printed.attack
        # The weaker army has more to fear, since it cannot punish an enemy that comes out to attack.
        self.caution = style.caution * min(1.6, max(0.3, (attack[False] / attack[True]) ** 2))
        self.stacks: dict[int, tuple[Kind, ...]] = {}
        self.screened = self._held = self._full = self._exposed = 0
        self._fills_a_hex = known.book.hex_room == 1 and not known.book.rules.displace
        self._threats: Threats | None = None
        self._risks: dict[int, float] = {}
        self._perils = known.combat.perils[stage]
        self._shift_on_prizes = shift_in_hand(state, known.team)
        # The hexes that an enemy could get to, and those that it could attack.
        self.overrun = self.threatened = 0

    def look_round(self) -> None:
        if self._threats is None or self._threats.held != self._held:
            self._threats = Threats(self._state, self._ground, self._known.team, self._held)
            self.overrun = self._threats.anywhere | self._threats.by_guns
            self.threatened = self._ground.around[self._threats.anywhere]
            self._review(self._threats, self._held)

    def settle(self, kind: Kind, hex_: int) -> None:
        book, bit = self._book, 1 << hex_
        self.stacks[hex_] = (*self.stacks.get(hex_, ()), kind)
        self._held |= bit
        self.screened |= bit | (book.zone[hex_] if kind[0].has_zone else 0)
        if len(self.stacks[hex_]) >= book.hex_room and not book.rules.displace:
            self._full |= bit
        if self._threats is not None:
            self._review(self._threats, self._held & self._ground.near[hex_])

    def company(self, hex_: int) -> int:
        """In how many hexes near it friends have settled."""
        return (self._held & self._ground.near[hex_]).bit_count()

    def posts_round(self, hex_: int) -> int:
        """The hexes next to it that an enemy could get to."""
        return 0 if self._threats is None else self._book.touches[hex_] & self._threats.anywhere

    def relief_within(self, hexes: int) -> float:
        """About the most that a unit could do for its friends from one of these."""
        return _WORTH_GUARDING if hexes & self._ground.around[self._exposed] else 0

    def added_by(self, kind: Kind, hex_: int, caution: float, bounty: float, limit: float = inf) -> float:
        """The risk to a unit that stood there and to the hex's bounty, less what it would spare its friends.

        It is infinite as soon as it is sure to reach the `limit`.
        """
        if (threats := self._threats) is None:
            return 0
        bit, risks = 1 << hex_, self._risks
        screened = self.screened | bit | (self._book.zone[hex_] if kind[0].has_zone else 0)
        if hex_ in self.stacks:
            return self._risk_added(threats, kind, hex_, screened, caution, bounty)
        friends = self._ground.listed[self._ground.near[hex_] & self._exposed]
        for friend in friends:
            limit += _FLANKING * risks[friend]
        if limit <= 0 or (added := self._risk_added(threats, kind, hex_, screened, caution, bounty)) >= limit:
            return inf
        held, full = self._held | bit, self._full | bit if self._fills_a_hex else self._full
        for friend in friends:
            added += _FLANKING * (self._risk(threats, friend, held, screened, full) - risks[friend])
        return added

    def _risk_added(
        self, threats: Threats, kind: Kind, hex_: int, screened: int, caution: float, bounty: float
    ) -> float:
        """In that hex alone."""
        if not (posts := threats.posts(hex_, screened) & ~self._held):
            return 0
        others, added = self.stacks.get(hex_), 0.0
        # Each friend nearby gives the enemy another target, and the side a way to hit back.
        caution /= 1 + self._style.company * self.company(hex_)
        sets_up_in_a_prize = hex_ in self._bounties and not self._state.turn
        if sets_up_in_a_prize:
            caution *= _IN_A_PRIZE
        if others:
            harm, emptied = self._fate(threats, others, hex_, posts, self._full)
            # To escort a gun is worth all that it spares the gun, however bold the escort is.
            is_escort = others[0][0].bombards and not kind[0].bombards
            caution = max(caution, self._style.caution) if is_escort else caution
            added -= caution * harm + bounty * emptied + (self.for_straying(others[0], harm) if len(others) == 1 else 0)
        harm, emptied = self._fate(threats, (*others, kind) if others else (kind,), hex_, posts, self._full)
        # One that sets up in a prize can count on being joined there.
        straying = 0 if others or sets_up_in_a_prize else self.for_straying(kind, harm)
        return added + caution * harm + bounty * emptied + straying

    def for_straying(self, kind: Kind, harm: float) -> float:
        """What is charged, on top of its caution, to a unit that would be alone in a hex with so much harm to fear."""
        if not self._style.straying or self._book.hex_room == 1:
            return 0
        excess = harm - _MAULING * self._known.values.worths[kind[0], True, self._stage][kind[1]]
        return self._style.straying * excess if excess > 0 else 0

    def _review(self, threats: Threats, hexes: int) -> None:
        for hex_ in self._ground.listed[hexes]:
            risk = self._risks[hex_] = self._risk(threats, hex_, self._held, self.screened, self._full)
            self._exposed = self._exposed | 1 << hex_ if risk > _WORTH_GUARDING else self._exposed & ~(1 << hex_)

    def _risk(self, threats: Threats, hex_: int, held: int, screened: int, full: int) -> float:
        """To those that have settled there."""
        if not (posts := threats.posts(hex_, screened) & ~held):
            return 0
        harm, emptied = self._fate(threats, self.stacks[hex_], hex_, posts, full)
        return self.caution * harm + self._bounties.get(hex_, 0) * emptied

    def _fate(
        self, threats: Threats, kinds: tuple[Kind, ...], hex_: int, posts: int, full: int, spent: int = 0
    ) -> tuple[float, float]:
        """The harm that a stack can expect of an attack from those posts, and the chance that it loses its hex."""
        terrain, ways_out = self._ground.siege[hex_, posts]
        totals, guns = threats[hex_]
        attack, room = totals[-1] - spent, posts.bit_count() * self._book.hex_room
        if room < len(totals) and totals[room - 1] < attack:
            attack = totals[room - 1]
        attack += guns
        perils = self._perils[kinds]
        shift = self._shift_on_prizes if hex_ in self._bounties else 0
        harm, emptied = perils[terrain, attack, shift, False]
        if not ways_out & ~full and len(totals) > 1:
            harm += self._style.encircling * max(0, perils[terrain, attack, shift, True][0] - harm)
        if len(kinds) == 1 and kinds[0][0].bombards:
            harm += _STRAY_GUN * emptied
        return harm, _COVETED * emptied

    def harms(self, arrivals: Mapping[int, tuple[Kind, ...]], spent: int) -> Iterator[tuple[int, float, float]]:
        """By hex, the harm to units that go to them all together, once the enemy has `spent` so much Attack.

        With it comes the charge for straying. Friends in other hexes do not lessen that: they only avenge the unit.
        """
        if (threats := self._threats) is None:
            return
        held, screened = self._held, self.screened
        for hex_, kinds in arrivals.items():
            held |= 1 << hex_
            screened |= 1 << hex_ | (self._book.zone[hex_] if kinds[0][0].has_zone else 0)
        full = held if self._fills_a_hex else self._full
        for hex_, kinds in arrivals.items():
            if posts := threats.posts(hex_, screened) & ~held:
                others = self.stacks.get(hex_, ())
                harm = self._fate(threats, others + kinds, hex_, posts, full, spent)[0]
                harm -= self._fate(threats, others, hex_, posts, full, spent)[0] if others else 0
                friends = (held & self._ground.near[hex_]).bit_count() - 1
                straying = 0 if others or len(kinds) > 1 else self.for_straying(kinds[0], harm)
                yield hex_, harm / (1 + self._style.company * friends), straying
