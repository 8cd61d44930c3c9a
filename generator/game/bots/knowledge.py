"""A rulebook -> what a bot works out about it once, and keeps from game to game."""

from generator.game.bots.errands import Errands
from generator.game.bots.ground import Ground, Stance
from generator.game.bots.ranges import RangeTables
from generator.game.bots.specials import Appraiser
from generator.game.bots.values import Values
from generator.game.bots.weights import Weights
from generator.game.engine.state import Rulebook


class Knowledge:
    """`ranges` has the Range of each type's longest gun."""

    def __init__(self, book: Rulebook, side: int, weights: Weights) -> None:
        self.values = Values(book, book.teams[side], weights)
        self.appraiser = Appraiser(self.values)
        self.errands = Errands(book)
        self.ground = Ground(self.values, RangeTables(self.values, self.appraiser))
        self.ranges = {
            type_: max((way.range for way in ways), default=0) for type_, ways in self.appraiser.ways.items()
        }
        self.stances: dict[object, Stance] = {}
