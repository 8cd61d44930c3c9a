"""The bot that plays any legal action."""

from collections.abc import Iterator
from random import Random

from generator.game.engine.actions import Action, EndPhase
from generator.game.engine.legal import Options, attacks_on, general_options, options_of
from generator.game.engine.state import FIRE, State


class RandomBot:
    """It picks a piece or a target, then a kind of action, then one of those, so that no kind crowds out the rest."""

    def play_phase(self, state: State, whim: Random) -> Iterator[Action]:
        while True:
            action = self._choose(state, whim)
            yield action
            if isinstance(action, EndPhase):
                return

    def _choose(self, state: State, whim: Random) -> Action:
        while True:
            sources: list[Iterator[Options]] = [general_options(state)]
            if not state.charging:
                sources += [options_of(state, piece) for piece in state.forces[state.side]]
                sources += [attacks_on(state, target) for target in state.on_map() if state.phase == FIRE]
            whim.shuffle(sources)
            for source in sources:
                if kinds := list(source):
                    options = whim.choice(kinds)
                    if action := options.nth(whim.randrange(options.size)):
                        return action
