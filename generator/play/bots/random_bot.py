"""The bot that plays any legal action."""

from collections.abc import Iterator
from random import Random

from generator.play.bots.plans import Plan, Questions
from generator.play.core.decisions import Action, awaited
from generator.play.core.state import NOBODY, State
from generator.play.core.turns import phase_of


class RandomBot:
    def questions(self) -> Questions:
        return {}

    def following(self, plan: Plan) -> "RandomBot":
        return self

    def play_phase(self, state: State, whim: Random) -> Iterator[Action]:
        while True:
            yield self._choose(state, whim)

    def decide(self, state: State, whim: Random) -> Action:
        return whim.choice(list(awaited(state).offers(state)))

    def _choose(self, state: State, whim: Random) -> Action:
        """A piece, then a kind of action, then one of those, so that no kind crowds out the rest.

        Each action that is no one piece's, such as ending the phase, is as likely as a piece.
        """
        kinds = phase_of(state).actions
        general = [action for kind in kinds if not kind.is_by_a_piece for action in kind.offers(state, NOBODY)]
        sources: list[Action | int] = [*general, *state.forces[state.mover]]
        whim.shuffle(sources)
        for source in sources:
            if isinstance(source, Action):
                return source
            for kind in whim.sample(kinds, len(kinds)):
                if kind.is_by_a_piece and (actions := list(kind.offers(state, source))):
                    return whim.choice(actions)
        raise AssertionError("a phase always offers something")
