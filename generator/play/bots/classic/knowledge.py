"""All that one side's bot works out once, whatever its plan."""

from functools import cached_property

from generator.play.bots.classic.combat import Forecasts
from generator.play.bots.classic.ground import Battlefield
from generator.play.bots.classic.values import Valuation
from generator.play.bots.lanes import Lanes
from generator.play.classic.rulebook import ClassicRulebook, ClassicType
from generator.play.core.rulebook import Contingent


class Briefing:
    def __init__(self, book: ClassicRulebook, side: int, *, looks_ahead: bool) -> None:
        self.book, self.side, self.team = book, side, book.teams[side]
        self.values = Valuation(book, side, reads_races=looks_ahead)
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
