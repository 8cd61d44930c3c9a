"""All that one side's bot works out once, whatever its plan."""

from functools import cached_property

from generator.play.bots.classic.battlefield import Battlefield
from generator.play.bots.classic.forecasts import Forecasts
from generator.play.bots.classic.values import Valuation
from generator.play.bots.lanes import Lanes
from generator.play.classic.rulebook import ClassicRulebook, ClassicType
from generator.play.core.rulebook import Contingent


class Briefing:
    def __init__(self, book: ClassicRulebook, side: int, *, looks_ahead: bool) -> None:
        self.book, self.side, self.team = book, side, book.teams[side]
        self.values = Valuation(book, side, reads_races=looks_ahead)
        # The enemy sides that suffer for want of supply.
        self.starvable = [
            other
            for other, team in enumerate(book.teams)
            if team != self.team and book.logistics[other].supply and book.when_cut_off & book.open_to[other]
        ]
        self.combat = Forecasts(self.values)
        self.ground = Battlefield(book)
        self.home = _origin(book.forces[side])
        self.enemy_home = 0
        for force, team in zip(book.forces, book.teams, strict=True):
            self.enemy_home |= _origin(force) if team != self.team else 0

    @cached_property
    def usual(self) -> ClassicType:
        """A unit that gets about as most of its army does."""
        army = self.values.armies[True] or dict.fromkeys(self.book.types.values(), 1)
        return max(army, key=lambda one: sum(army[other] for other in army if other.mobility is one.mobility))

    @cached_property
    def aim(self) -> int:
        """Where it has to get to: the places that it wants and does not start nearer to, or else the enemy."""
        if not self.home or not self.enemy_home:
            return 0
        mobility, hexes = self.usual.mobility, 0
        for prize in self.values.prizes:
            costs = mobility.costs_to[prize.hexes]
            own, theirs = (
                costs[self.ground.nearest[mobility, one, prize.hexes]] for one in (self.home, self.enemy_home)
            )
            hexes |= prize.hexes if prize.is_wanted and own >= theirs else 0
        return hexes or (self.enemy_home if self.values.kill_goals or not self.values.prizes else 0)

    @cached_property
    def can_keep_a_reserve(self) -> bool:
        """Whether it has several places to keep, and none to go for. Where units cannot stack, it needs a line."""
        prizes = self.values.prizes
        are_places = all(prize.kind != "exit" and prize.worth > 0 for prize in prizes)
        return len(prizes) > 1 and are_places and not self.aim and self.book.hex_room > 1

    @cached_property
    def crossings(self) -> dict[int, int]:
        """Where the enemy's quick ways to the places that the side guards cross a line that can be held.

        By the hex on the side's own bank, it has the place behind. Those on the quickest ways come first.
        """
        fastest = max(self.values.armies[False], key=lambda one: one.steps[0].move, default=None)
        if fastest is None or not self.enemy_home:
            return {}
        ground, mobility, prizes = self.ground, fastest.mobility, self.values.prizes
        come, ways = mobility.costs_to[self.enemy_home], []
        for goal in (prize.hexes for prize in prizes if prize.hexes & ~self.aim):
            to_go = mobility.costs_to[goal]
            quickest = to_go[ground.nearest[mobility, self.enemy_home, goal]]
            for bank in (hex_ for hex_, across in enumerate(self.book.across) if across):
                for start, ticks in mobility.steps_into[bank].items():
                    detour = come[start] + ticks + to_go[bank] - quickest
                    is_held = ground.cover(self.usual, bank, 1 << start) > ground.cover(self.usual, bank)
                    if is_held and detour < 2 * self.book.board.point and to_go[bank] < to_go[start]:
                        ways.append((detour, bank, goal))
        found: dict[int, int] = {}
        for _, bank, goal in sorted(ways):
            if not any(prize.hexes >> bank & 1 for prize in prizes):
                found.setdefault(bank, goal)
        return found

    @cached_property
    def lanes(self) -> Lanes:
        return Lanes(self.book, self.home, self.aim)


def _origin(force: Contingent) -> int:
    """Where it begins, or else where it arrives."""
    first = min((counter.due for counter in force.counters if not counter.is_in_pool), default=0)
    hexes = force.start if force.purchases else 0
    for counter in force.counters:
        if counter.due == first:
            hexes |= counter.start | counter.entry if counter.at is None else 1 << counter.at
    return hexes
