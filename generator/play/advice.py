"""What a bot would do in a caller's place, one choice at a time."""

from collections.abc import Iterator, Mapping
from random import Random

from generator.play.bots.match import Bot
from generator.play.choices import as_choices
from generator.play.core.decisions import Action, awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import State


class Advice:
    """For the rest of one phase. A bot plans a phase once, and the first steps of many plans do not add up to one.

    It reads the `state` as play goes on, so it has to be told of every choice that is made. `bots` are by side.
    """

    def __init__(self, state: State, bots: Mapping[int, Bot], whim: Random) -> None:
        self.state, self._bots, self._whim = state, bots, whim
        self._phase = state.pending[0][0]
        self._plan: Iterator[Action] | None = None
        self._steps: list[Json] = []

    def steps(self) -> list[Json]:
        """The choices that are left of the bot's next action."""
        if not self._steps:
            self._steps = as_choices(self.state, self._next_action().spelled_out())
        return [dict(step) for step in self._steps]

    def _next_action(self) -> Action:
        bot = self._bots[awaited(self.state).side]
        if len(self.state.pending) > 1:
            return bot.decide(self.state, self._whim)
        self._plan = self._plan or bot.play_phase(self.state, self._whim)
        return next(self._plan)

    def outlasts(self, side: int, choices: list[Json]) -> bool:
        """Notes the choices that a side has just made, and says whether the plan still holds."""
        if self.state.ending or self.state.pending[0][0] is not self._phase:
            return False
        is_followed = self._steps[: len(choices)] == choices
        self._steps = self._steps[len(choices) :] if is_followed else []
        # A plan allows for whatever another side answers.
        return is_followed or side != self._phase.side
