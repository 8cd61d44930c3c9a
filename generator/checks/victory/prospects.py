"""A battle that has passed its checks -> which of its victories, rules and results could come about."""

from itertools import chain

from generator.checks.context import Context
from generator.checks.victory.endings import winners
from generator.checks.victory.goals import GoalCheck
from generator.checks.victory.paths import paths_to
from generator.game.battle import team_of
from generator.game.possibilities import possibilities_in
from generator.pack.model import Battle, Rule, Trigger, Victory
from generator.pack.model.rules import Result
from generator.pack.pack import Pack


class Prospects:
    """As in the checks, every doubt goes the way of "it could"."""

    def __init__(self, pack: Pack, battle: Battle) -> None:
        self._context = Context(pack)
        self._battle = battle
        self._possible = possibilities_in(pack.game, battle.full_id)
        self._goals = GoalCheck(pack.game, battle)

    def of_victory(self, victory: Victory) -> bool:
        faults = chain(self._goals.of_victory(victory), paths_to(self._context, self._battle, [victory]))
        return not any(faults)

    def of_trigger(self, trigger: Trigger) -> bool:
        return trigger.id in self._possible.rules if isinstance(trigger, Rule) else trigger in self._possible.events

    def of_result(self, row: Result) -> bool:
        """A game with no winner is a draw, so a draw is always possible."""
        assert self._context.game.score is not None
        team, able = team_of(self._battle, self._context.game.score.side), winners(self._battle)
        outcomes = {"won": bool(able & team), "lost": bool(able - team), "draw": True}
        return self._possible.facts.issuperset(row.needs) and any(outcomes[outcome] for outcome in row.outcomes)
