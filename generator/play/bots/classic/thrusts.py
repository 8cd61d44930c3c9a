"""Which attacks are worth moving up for, and where each unit must stand to make them."""

from typing import NamedTuple

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.posts import Posts, Volunteers
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.state import FIGHT, ClassicState
from generator.play.core.board import bits
from generator.play.core.state import NOBODY

# What is left of an attack's gain if it has to wait for the next turn.
_NEXT_TURN = 0.6
# What an enemy in contact costs if nobody can be found to keep it busy.
_UNCOVERED = 0.7


class Thrust(NamedTuple):
    """Attacks on the `hexes`, of which the `target` is the main one, with each unit at its post."""

    gain: float
    target: int
    hexes: int
    posts: dict[int, int]


def is_fight_next(state: ClassicState) -> bool:
    """Whether the side that is moving has yet to fight in this turn."""
    later = state.book.phases[state.pending[0][0].index :]
    return any(phase.do == FIGHT and phase.side in (None, state.mover) for phase in later)


class Thrusts:
    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle, posts: Posts) -> None:
        self._state, self._known, self._style, self._posts = state, known, style, posts
        self._book, self._judge = known.book, posts.judge
        self._share = 1 if is_fight_next(state) else _NEXT_TURN * (state.turn < known.book.last_turn)
        self._known_plans: dict[int, Thrust | None] = {}
        self._hopes: list[tuple[float, int]] = []
        # By target, while the same units are free: those who could join, and what each judge hopes for.
        self._surveys: dict[int, tuple[Volunteers, dict[AttackJudge, float]]] = {}
        for hex_ in known.ground.listed[self._posts.open] if self._share else ():
            hope = max(self._survey(hex_)[1].values())
            if hope > style.least_gain:
                self._hopes.append((hope, hex_))
        self._hopes.sort(reverse=True)

    def has_a_storm(self) -> bool:
        """Whether any attack on a prize is worth making, with all the units that are free."""
        prizes = (hex_ for _, hex_ in self._hopes if hex_ in self._posts.bounties and self._posts.open >> hex_ & 1)
        return any(map(self._known_plan, prizes))

    def _known_plan(self, target: int) -> Thrust | None:
        if target not in self._known_plans:
            self._known_plans[target] = self._plan(target, self._style.least_gain)
        return self._known_plans[target]

    def next(self) -> Thrust | None:
        """The best that is left. Its units must be moved before the one after is asked for."""
        plans, best = self._known_plans, None
        for hope, hex_ in self._hopes:
            if best and best.gain >= hope:
                break
            if self._posts.open >> hex_ & 1:
                plan = self._known_plan(hex_)
                best = plan if plan and (best is None or plan.gain > best.gain) else best
        if best is None or best.gain <= self._style.least_gain:
            return None
        self._posts.assign(best.posts, best.hexes)
        self._surveys.clear()
        taken = bits(best.posts.values())
        for hex_, plan in list(plans.items()):
            clashes = plan and any(piece in best.posts or taken >> post & 1 for piece, post in plan.posts.items())
            if clashes or self._posts.is_compulsory:
                del plans[hex_]
        return best

    def _judges(self, target: int) -> list[AttackJudge]:
        """An attack on a prize is planned with the cards in hand, and without."""
        judge = self._posts.judge
        return [storm, judge] if (storm := judge.for_a_storm(target)) else [judge]

    def _survey(self, target: int) -> tuple[Volunteers, dict[AttackJudge, float]]:
        if target not in self._surveys:
            volunteers = self._posts.volunteers(target)
            hopes = {judge: self._hope(judge, target, volunteers) for judge in self._judges(target)}
            self._surveys[target] = volunteers, hopes
        return self._surveys[target]

    def _plan(self, target: int, least: float) -> Thrust | None:
        (volunteers, hopes), plan = self._survey(target), None
        for judge, hope in hopes.items():
            if hope > least:
                plan = self._best_order(judge, target, volunteers, least, hope) or plan
                least = plan.gain if plan else least
        return plan

    def _best_order(
        self, judge: AttackJudge, target: int, volunteers: Volunteers, least: float, hope: float
    ) -> Thrust | None:
        """Of several in which the units could join."""
        plan = self._massed(judge, target, volunteers, least, hope)
        if not self._style.looks_ahead:
            return plan
        is_gunless = plan and not any(self._state.type[piece].bombards for piece in plan.posts)
        orders = [] if is_gunless else [self._posts.with_guns_last(volunteers)]
        if judge.minds_retreats:
            orders.append(self._posts.pincer(target, volunteers))
            # A garrison that cannot retreat may lose a step and stay, which is no way to take a prize.
            if target in self._posts.bounties and not self._book.rules.blocked_is_eliminated:
                orders.append(self._posts.with_a_way_out(target, volunteers))
        for order in filter(None, orders):
            plan = self._massed(judge, target, order, plan.gain if plan else least, hope) or plan
        if self._known.combat.has_exchanges and (order := self._posts.with_small_change(target, volunteers)):
            plan = self._massed(judge, target, order, plan.gain if plan else least, hope, payer=order[0][0]) or plan
        return plan

    def _massed(
        self, judge: AttackJudge, target: int, volunteers: Volunteers, least: float, hope: float, payer: int = NOBODY
    ) -> Thrust | None:
        """Units are added one at a time, and the best number of them is kept, if that gains at least so much.

        A `payer` is there for an exchange, and stays even if the odds can do without it.
        """
        posts: dict[int, int] = {}
        best, before, cost, friends = None, None, 0.0, self._posts.fixed
        duty = _UNCOVERED * (self._posts.duty >> target & 1)
        for piece, hexes in volunteers:
            if hope - cost <= least:
                break
            if (post := self._posts.best(piece, hexes, target, posts, friends)) < 0:
                continue
            # One that is needed elsewhere would spoil the attack for all who come after it.
            if self._posts.given_up(piece, post) > hope - least:
                continue
            posts[piece] = post
            friends |= 1 << post
            if (odds := self._odds(judge, target, posts)) is None or odds == before:
                continue
            before = rank, is_trapped = odds
            # Each test is dearer than the last.
            forecast = judge.stacks[target].forecasts[is_trapped][rank]
            most = self._share * (forecast.loss + forecast.emptied * judge.gain_by_emptying[target] - judge.outlay)
            if most + duty - cost <= least:
                continue
            needed, among = posts, friends
            if self._style.looks_ahead:
                needed, among = self._needed(judge, target, posts, odds, payer)
            gain = self._share * (judge.gain_at(rank, (target,), needed, among) - judge.outlay)
            if gain + duty - cost <= least:
                continue
            stack = judge.stacks[target]
            spent = round(self._share * stack.attack * forecast.loss / stack.worth)
            cost = self._posts.cost(needed, spent)
            gain -= cost
            if gain + duty > least:
                plan = Thrust(gain, target, 1 << target, dict(needed))
                if self._posts.is_compulsory:
                    plan = self._with_soak_offs(plan, among)
                if plan.gain > least:
                    best, least = plan, plan.gain + 0.01
            if odds == (len(self._book.table.columns) - 1, True):
                break
        return best

    def _odds(self, judge: AttackJudge, target: int, posts: dict[int, int]) -> tuple[int, bool] | None:
        """The column of an attack from these posts, and whether they leave the enemy no retreat, if it is allowed."""
        now, attack, conditions, taken = judge.now, 0, 0, 0
        for piece, post in posts.items():
            attack += now[piece].attack
            conditions |= now[piece].conditions
            taken |= 1 << post
        if not (close := taken & self._book.touches[target]) and not self._book.rules.bombards_alone:
            return None
        defense, shift = judge.stacks[target].defense[self._known.ground.siege[target, close][0]]
        rank = self._known.combat.rank[attack, defense, shift + self._book.shift_for[conditions]]
        return rank, self._judge.is_trapped(target, self._posts.fixed | taken)

    def _needed(
        self, judge: AttackJudge, target: int, posts: dict[int, int], odds: tuple[int, bool], payer: int
    ) -> tuple[dict[int, int], int]:
        """Less the units that the odds can do without. With them come the hexes that the side would then hold."""
        for piece in list(posts)[-2::-1]:
            if piece != payer and self._posts.reach[piece] != 1 << posts[piece]:
                fewer = posts.copy()
                del fewer[piece]
                if self._odds(judge, target, fewer) == odds:
                    posts = fewer
        return posts, self._posts.fixed | bits(posts.values())

    def _hope(self, judge: AttackJudge, target: int, volunteers: Volunteers) -> float:
        """The most that all of them together could gain, with no river, no way out and no loss."""
        if not volunteers:
            return 0
        now, stack = judge.now, judge.stacks[target]
        attack = sum([now[piece].attack for piece, _ in volunteers])
        defense, shift = stack.defense[self._book.ground[target], ()]
        shift += max([self._book.shift_for[now[piece].conditions] for piece, _ in volunteers])
        rank = self._known.combat.rank[attack, defense, shift]
        forecast = stack.forecasts[self._known.combat.has_retreats][rank]
        emptied = max(forecast.emptied, stack.forecasts[False][rank].emptied)
        gain = (forecast.loss + forecast.net) / 2 + emptied * judge.gain_by_emptying[target] - judge.outlay
        return self._share * gain + 2 * _UNCOVERED * (self._posts.duty >> target & 1)

    def _with_soak_offs(self, plan: Thrust, friends: int) -> Thrust:
        """Every other enemy that its units touch must be attacked too, as cheaply as can be."""
        gain, target, hexes, posts = plan
        book, woken = self._book, 0
        gain += _UNCOVERED * bool(self._posts.duty & hexes)
        for post in posts.values():
            woken |= book.zone[post] & self._posts.open & ~hexes
        for other in self._known.ground.listed[woken]:
            options = []
            for piece, from_ in self._posts.volunteers(other):
                if piece not in posts and (post := self._posts.best(piece, from_, other, posts, friends)) >= 0:
                    cost = self._posts.cost({piece: post}) - self._judge.gain((other,), {piece: post}, friends)
                    cost += (
                        _UNCOVERED
                        * (book.zone[post] & self._posts.open & ~(woken | hexes | self._posts.duty)).bit_count()
                    )
                    options.append((cost, piece, post))
            cost, piece, post = min(options, default=(_UNCOVERED + 0.3, 0, 0))
            if self._posts.duty >> other & 1:
                gain -= 0 if options else cost
            elif options:
                gain, hexes, posts = gain - max(0, cost), hexes | 1 << other, posts | {piece: post}
            else:
                gain -= cost
        return Thrust(gain, target, hexes, posts)
