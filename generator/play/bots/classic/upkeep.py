"""The small phases: replacements and rallies."""

from collections.abc import Iterator

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.places import bounties
from generator.play.bots.classic.style import PlayStyle
from generator.play.classic.recovery import BringBack, Rally, Restore, returns
from generator.play.classic.state import ClassicState
from generator.play.core.decisions import Action


def rallies(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    for piece in state.forces[known.side]:
        if state.step[piece]:
            yield from Rally.offers(state, piece)


def replacements(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    """Each step goes where it adds the most worth, the soonest."""
    values, stage, prizes = known.values, known.values.stage(state), bounties(state, known, style)
    distances, listed = known.book.board.distances, known.ground.listed
    spots = list(prizes) or listed[state.blocked_for(known.team)]

    def nearness(hex_: int) -> float:
        """A garrison with the enemy at hand comes before all else."""
        enemy = min(map(distances[hex_].__getitem__, listed[state.blocked_for(known.team)]), default=9)
        spot = min(map(distances[hex_].__getitem__, spots), default=0)
        return 0.93 ** min(spot, enemy + 1) * (1 + (hex_ in prizes and enemy <= 4) * (4 if style.looks_ahead else 1))

    while state.replacements:
        options: list[tuple[float, Action]] = []
        for piece in state.forces[known.side]:
            if state.step[piece] and not Restore(piece).refusal(state):
                worths, step = values.worths[state.type[piece], True, stage], state.step[piece]
                options.append(((worths[step - 1] - worths[step]) * nearness(state.hex[piece]), Restore(piece)))
        for piece in state.fallen:
            if hexes := returns(state, piece):
                hex_ = max(listed[hexes], key=nearness)
                options.append(
                    (values.worths[state.type[piece], True, stage][-2] * nearness(hex_), BringBack(piece, hex_))
                )
        if not options:
            return
        yield max(options, key=lambda option: option[0])[1]
