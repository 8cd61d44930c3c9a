"""Where one more unit would cut enemies off from their supply."""

from generator.play.bots.classic.briefing import Briefing
from generator.play.classic.state import ClassicState


class SupplyLines(dict[int, int]):
    """By hex, how many enemies a unit there would cut off, if its friends already bar the hexes that are `cut`.

    All of a side's lines are traced as its first unit would trace them.
    """

    def __init__(self, state: ClassicState, known: Briefing, side: int, cut: int) -> None:
        self._known, self._cut = known, cut
        self._sources = known.book.logistics[side].supply
        enemies = [piece for piece in state.forces[side] if state.hex[piece] >= 0]
        self._paths = state.type[enemies[0]].paths
        supplied = self._paths.supplied[self._sources, cut]
        self._traced = supplied & self._paths.mobility.open & ~cut
        self._hexes = [state.hex[piece] for piece in enemies if supplied >> state.hex[piece] & 1]

    def __missing__(self, hex_: int) -> int:
        book, ground = self._known.book, self._known.ground
        barred = 1 << hex_ | (book.zone[hex_] if book.rules.has_zones else 0)
        left = self._traced & ~barred
        # Tracing every line again is dear, and needless if they can all go round.
        if barred & self._sources or ground.is_split[left & ground.near[hex_]]:
            left = self._paths.supplied[self._sources, self._cut | barred] & left
        found = self[hex_] = sum(
            [not (self._paths.beside[one] & left or self._sources >> one & 1) for one in self._hexes]
        )
        return found
