"""What one attack is expected to gain."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.forecasts import Stack
from generator.play.bots.classic.hands import figures_with, held_for_an_attack, worth_keeping
from generator.play.bots.classic.style import PlayStyle
from generator.play.classic.state import MOVE, ClassicState
from generator.play.core.containers import Memo

# What it is worth to push an enemy back, and what it costs an attacker to be thrown back.
_PUSHED_BACK, _THROWN_BACK = 0.05, 0.01


class AttackJudge:
    """For one position. `bounties` has what each hex of a prize is worth.

    It counts on `cards` with these conditions being played, for an `outlay`. `now` has what each piece would then be.
    """

    def __init__(
        self, state: ClassicState, known: Briefing, style: PlayStyle, bounties: Mapping[int, float], cards: int = 0
    ) -> None:
        self._state, self._known, self._style, self._bounties = state, known, style, bounties
        self._book = book = known.book
        self._stage = known.values.stage(state)
        self._zones = state.zones_against(known.team)
        self._enemies = state.blocked_for(known.team)
        can_follow = book.rules.advance or book.phases[-1].do == MOVE or self._stage.left
        self._follow_up = (1 if book.rules.advance else 0.6) if can_follow else 0.5
        self._cards, self.now = cards, figures_with(state, cards)
        self.outlay = worth_keeping(state, is_attacking=True, is_for_a_prize=True) if cards else 0
        self.stacks: Memo[int, Stack] = Memo(lambda hex_: known.combat.stack(state, state.at[hex_], self._stage, cards))
        self.gain_by_emptying: Memo[int, float] = Memo(self._gain_by_emptying)
        self.minds_retreats = style.looks_ahead and known.combat.has_retreats
        self._trapped: dict[tuple[int, int], bool] = {}

    @cached_property
    def _with_cards(self) -> "AttackJudge | None":
        cards = held_for_an_attack(self._state, self._known.side)
        if not cards or self._cards or not self._style.looks_ahead:
            return None
        return AttackJudge(self._state, self._known, self._style, self._bounties, cards)

    def for_a_storm(self, hex_: int) -> "AttackJudge | None":
        """The judge that counts on the cards in hand, if there are any and the hex is a prize."""
        return self._with_cards if hex_ in self._bounties else None

    def _gain_by_emptying(self, hex_: int) -> float:
        """Its bounty; or a little, and more for an enemy that stands in the way or next to a prize."""
        if hex_ in self._bounties:
            return self._follow_up * self._bounties[hex_]
        distances = self._book.board.distances[hex_]
        is_near = any(distances[prize] <= 2 for prize in self._bounties)
        in_the_way = self._style.ground if is_near or self._known.aim else _PUSHED_BACK
        return in_the_way * min(1.0, (self._stage.left + 0.3) / 2)

    def ways_out(self, hex_: int, friends: int) -> int:
        """The hexes that the enemy there could retreat to, with the side's own units in those hexes."""
        state, book = self._state, self._book
        enemy = state.at[hex_][0]
        barred = friends | (0 if book.rules.displace else state.full[state.team[enemy]])
        if book.rules.has_zones and not book.rules.retreats_into_zones:
            for friend in self._known.ground.listed[friends & self._known.ground.near[hex_]]:
                barred |= book.zone[friend]
        return state.type[enemy].paths.beside[hex_] & ~barred

    def _retreat_costs(self, piece: int, hex_: int) -> float:
        """An attacker that is thrown back may have nowhere to go."""
        state, cost = self._state, _THROWN_BACK
        barred = self._enemies | (0 if self._book.rules.retreats_into_zones else self._zones)
        if not state.type[piece].paths.beside[hex_] & ~barred and self._style.looks_ahead:
            worths = self._known.values.worths[state.type[piece], True, self._stage]
            left = 0 if self._book.rules.blocked_is_eliminated else worths[state.step[piece] + 1]
            cost += worths[state.step[piece]] - left
        return cost

    def _price(self, pieces: Sequence[int], strength: float) -> float:
        """The least that one or two steps of theirs are worth that would match so much. It is 0 if none would."""
        state, steps = self._state, []
        for piece in pieces:
            attacks = [step.attack for step in state.type[piece].steps[state.step[piece] :][:2]]
            steps.append((attacks[0] - sum(attacks[1:]), self._known.values.step_of(state, piece, self._stage)))
        steps += [(one[0] + other[0], one[1] + other[1]) for one, other in combinations(steps, 2)]
        return min((worth for paid, worth in steps if paid >= strength - 0.01), default=0)

    def is_trapped(self, hex_: int, friends: int) -> bool:
        if (is_trapped := self._trapped.get((hex_, friends))) is None:
            is_trapped = self._trapped[hex_, friends] = self.minds_retreats and not self.ways_out(hex_, friends)
        return is_trapped

    def gain(self, hexes: Sequence[int], posts: Mapping[int, int], friends: int) -> float:
        """`posts` has the hex of each attacker, and `friends` all that the side's units will be in."""
        gain = self.gain_as_it_is(hexes, posts, friends)
        if storm := self.for_a_storm(hexes[0]):
            return max(gain, storm.gain(hexes, posts, friends) - storm.outlay)
        return gain

    def gain_as_it_is(self, hexes: Sequence[int], posts: Mapping[int, int], friends: int) -> float:
        """With no more cards than this judge counts on, and nothing charged for those."""
        now, book, known = self.now, self._book, self._known
        attack = conditions = attacked_from = defense = 0
        touching = book.touches[hexes[0]]
        for piece, post in posts.items():
            attack += now[piece].attack
            conditions |= now[piece].conditions
            attacked_from |= touching & 1 << post
        if not attacked_from and (len(hexes) > 1 or not book.rules.bombards_alone):
            return 0
        shift = 99
        for hex_ in hexes:
            strength, own_shift = self.stacks[hex_].defense[known.ground.siege[hex_, attacked_from][0]]
            defense, shift = defense + strength, min(shift, own_shift)
        rank = known.combat.rank[attack, defense, shift + book.shift_for[conditions]]
        return self.gain_at(rank, hexes, posts, friends)

    def gain_at(self, rank: int, hexes: Sequence[int], posts: Mapping[int, int], friends: int) -> float:
        touching, gain, retreat, matched = self._book.touches[hexes[0]], 0.0, 0.0, 0.0
        close = [piece for piece, post in posts.items() if touching >> post & 1]
        for hex_ in hexes:
            forecast = self.stacks[hex_].forecasts[self.is_trapped(hex_, friends)][rank]
            gain += forecast.loss + forecast.emptied * self.gain_by_emptying[hex_] * (1 if close else 0.4)
            matched += forecast.matched
        if not close:
            return gain
        if len(hexes) > 1:
            forecast = forecast._replace(matched=matched)
        if forecast.match and self._style.looks_ahead and (price := self._price(close, matched / forecast.match)):
            gain -= self._style.thrift * forecast.match * price
            forecast = forecast._replace(match=0, matched=0)
        if forecast.retreat:
            retreat = sum([self._retreat_costs(piece, posts[piece]) for piece in close])
            # A prize is given up once, however many sally from it.
            retreat += sum([self._bounties.get(post, 0) for post in {posts[piece] for piece in close}])
        if len(close) == 1 and posts[close[0]] in self._bounties:
            gain -= 0.25 * self._bounties[posts[close[0]]] * (forecast.one_step + forecast.each_step + forecast.match)
        attackers = self._known.combat.attackers(self._state, close, self._stage, retreat)
        return gain - self._style.thrift * attackers.loss(forecast)
