"""Who could join an attack, the hex that each would make it from, and what it gives up by standing there."""

from itertools import combinations, product

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.positions import Positions
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.state import ClassicState
from generator.play.core.board import bits

# Each unit that could join an attack, with the hexes that it could do so from.
Volunteers = list[tuple[int, int]]
# Attackers have to stand the enemy's turn where they are. So much counts for a friend there, and a column of cover.
_STACKING, _SHELTER = 0.15, 0.15


class Posts:
    """`reach` has the hexes in which each unit could end this phase. Those that are given a post leave it.

    `fixed` are the hexes of units that will not move again, `open` those of enemies that nobody has been sent at, and
    `duty` those of the latter that have to be attacked.
    """

    def __init__(
        self, state: ClassicState, known: Briefing, style: PlayStyle, positions: Positions, reach: dict[int, int]
    ) -> None:
        self._state, self._known, self._style, self._positions = state, known, style, positions
        self._book = book = known.book
        self.judge = AttackJudge(state, known, style, positions.bounties)
        self.reach, self.bounties = reach, positions.bounties
        self.is_compulsory = book.rules.compulsory and book.rules.has_zones
        self.open = state.blocked_for(known.team)
        self.fixed = self.duty = 0
        for piece, hexes in reach.items():
            if state.hex[piece] >= 0 and hexes == 1 << state.hex[piece]:
                self.fixed |= hexes
                self.duty |= book.zone[state.hex[piece]] & self.open if self.is_compulsory else 0
        self._zones = state.zones_against(known.team)
        self._baselines: dict[int, tuple[float, int]] = {}
        self._batteries: dict[tuple[int, int], int] = {}
        self._costs: dict[tuple[int, int], float] = {}

    def assign(self, posts: dict[int, int], targets: int) -> None:
        for piece in posts:
            del self.reach[piece]
        self.fixed |= bits(posts.values())
        self.open &= ~targets
        self.duty &= self.open

    def volunteers(self, target: int) -> Volunteers:
        """Each unit that could join, with the hexes that it could do so from. Those who lose least come first."""
        state, book, found = self._state, self._book, []
        around = book.touches[target]
        for piece, hexes in self.reach.items():
            now, posts = state.now[piece], hexes & around
            if state.type[piece].bombards:
                posts = hexes & book.in_sight[target, now.printed.range] & ~(around | self._zones) or posts
            if posts and now.attack:
                is_free = hexes == 1 << max(0, state.hex[piece]) or not posts & around
                found.append((not is_free, -now.attack, piece, posts))
        return [(piece, posts) for _, _, piece, posts in sorted(found)]

    def pincer(self, target: int, volunteers: Volunteers) -> Volunteers:
        """The same units, led by two that between them leave it no retreat. It is empty if no two could."""
        state, book, around = self._state, self._book, self._book.touches[target]
        if not (ways_out := self.judge.ways_out(target, self.fixed)):
            return []
        takers = {
            post: able
            for post in self._known.ground.listed[around]
            if (able := [piece for piece, hexes in volunteers if (hexes & ~state.full_for(piece)) >> post & 1])
        }
        pairs = []
        for one, other in combinations(takers, 2):
            if not ways_out & ~(book.zone[one] | book.zone[other] | 1 << one | 1 << other):
                woken = ((book.touches[one] | book.touches[other]) & self.open).bit_count()
                for first, second in product(takers[one][:2], takers[other][:2]):
                    strength = state.now[first].attack + state.now[second].attack
                    pairs += [(woken, -strength, first, one, second, other)] if first != second else []
        if not pairs:
            return []
        _, _, first, one, second, other = min(pairs)
        rest = [volunteer for volunteer in volunteers if volunteer[0] not in (first, second)]
        return [(first, 1 << one), (second, 1 << other), *rest]

    def with_a_way_out(self, target: int, volunteers: Volunteers) -> Volunteers:
        """The same units, kept clear of the one retreat that costs them least. It is empty if there is none."""
        state, book, listed = self._state, self._book, self._known.ground.listed

        def clear_of(way: int) -> Volunteers:
            barred = 1 << way | (0 if book.rules.retreats_into_zones else book.zone[way])
            return [(piece, hexes & ~barred) for piece, hexes in volunteers if hexes & ~barred]

        def might(order: Volunteers) -> int:
            posts = 0
            for _, hexes in order:
                posts |= hexes & book.touches[target]
            close = [state.now[piece].attack for piece, hexes in order if hexes & posts]
            return sum(sorted(close, reverse=True)[: posts.bit_count() * book.hex_room])

        return max(map(clear_of, listed[self.judge.ways_out(target, self.fixed)]), key=might, default=[])

    def with_small_change(self, target: int, volunteers: Volunteers) -> Volunteers:
        """The same units, led by the weakest that could pay for an exchange. It is empty if that is no change."""
        state, around = self._state, self._book.touches[target]
        owed = sum([state.now[piece].printed.defense for piece in state.at[target]])
        able = [one for one in volunteers if one[1] & around and state.now[one[0]].printed.attack >= owed]
        if len(able) < 2:
            return []
        payer = min(able, key=lambda one: state.now[one[0]].printed.attack)
        return [payer, *(one for one in volunteers if one is not payer)] if payer is not able[0] else []

    def with_guns_last(self, volunteers: Volunteers) -> Volunteers:
        """So that an attack can do without guns that it would expose. It is empty if that is no change."""
        order = sorted(volunteers, key=lambda one: self._state.type[one[0]].bombards)
        return order if order != volunteers else []

    def best(self, piece: int, hexes: int, target: int, posts: dict[int, int], friends: int) -> int:
        """The best of these that has room: one that cuts retreats, is across no river and wakes no other enemy."""
        state, book, listed = self._state, self._book, self._known.ground.listed
        here = state.hex[piece]
        if here >= 0 and self.reach[piece] == 1 << here:
            return here
        best, chosen, taken = -1e18, -1, list(posts.values())
        around = book.touches[target]
        if not hexes & around:
            return self._battery(piece, hexes, taken)
        ways_out = self.judge.ways_out(target, friends) if self._style.looks_ahead else 0
        across = sum(book.across[target].values())
        if friends & around & ~across:
            across = 0
        field, pull, _, _ = self._positions.orders[piece]
        crowded, enemies = state.occupied[self._known.team] | friends, self.open
        covers, shelter = self._known.ground.covers, _SHELTER * self._style.looks_ahead
        for post in listed[hexes]:
            bit = 1 << post
            merit = -0.1 * (book.touches[post] & enemies).bit_count() - 0.5 * pull * field[post]
            merit += shelter * covers[state.type[piece], post]
            if crowded & bit:
                staying = sum([other != piece and other not in posts for other in state.at.get(post, ())])
                if (company := staying + taken.count(post)) >= book.hex_room:
                    continue
                merit += _STACKING if company else 0
            if across & bit:
                merit -= 0.3
            if ways_out:
                left = (ways_out & ~(book.zone[post] | bit)).bit_count()
                merit += 0.06 * (ways_out.bit_count() - left) + (0 if left else 0.5)
            if self.is_compulsory:
                merit -= 0.4 * (book.zone[post] & enemies & ~(self.duty | 1 << target)).bit_count()
            if merit > best:
                best, chosen = merit, post
        return chosen

    def _battery(self, piece: int, hexes: int, taken: list[int]) -> int:
        """The best hex to bombard from."""
        hexes &= ~(self._state.full_for(piece) | bits(taken))
        if hexes and (piece, hexes) not in self._batteries:
            self._batteries[piece, hexes] = self._positions.best(piece, hexes, 8)[1]
        return self._batteries[piece, hexes] if hexes else -1

    def cost(self, posts: dict[int, int], spent: int = 0) -> float:
        """What these units give up, and what they risk together, by standing there."""
        movers = {piece: post for piece, post in posts.items() if self.reach[piece] != 1 << post}
        cost = sum([self.given_up(*pair) for pair in movers.items()])
        if self._style.looks_ahead:
            cost = max(0, cost + self._positions.danger(movers, spent))
        return cost

    def given_up(self, piece: int, post: int) -> float:
        """By one unit, before its danger there."""
        if self.reach[piece] == 1 << post:
            return 0
        if (cost := self._costs.get((piece, post))) is None:
            hexes, positions = self.reach[piece], self._positions
            if piece not in self._baselines:
                self._baselines[piece] = positions.best(piece, hexes & ~self._state.full_for(piece), 3)
            (best, there), (field, pull, _, _) = self._baselines[piece], positions.orders[piece]
            detour = pull * (field[post] - field[there]) if there >= 0 else 0
            rest = best - positions.worth(piece, post, is_safe=True) - detour if there >= 0 else 0
            cost = self._style.reluctance * detour + self._positions.wariness(piece) * rest
            self._costs[piece, post] = cost = cost if self._style.looks_ahead else max(0, cost)
        return cost
