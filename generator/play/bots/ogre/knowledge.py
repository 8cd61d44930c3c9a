"""A rulebook -> what a bot works out about it once, and keeps from game to game."""

from generator.play.bots.ogre.errands import Errands
from generator.play.bots.ogre.ground import Ground, Stance
from generator.play.bots.ogre.ranges import RangeTables
from generator.play.bots.ogre.specials import Appraiser
from generator.play.bots.ogre.values import Values
from generator.play.bots.ogre.weights import Weights
from generator.play.ogre.rulebook import OgreRulebook


class Knowledge:
    """`ranges` has the Range of each type's longest gun."""

    def __init__(self, book: OgreRulebook, side: int, weights: Weights) -> None:
        self.values = Values(book, book.teams[side], weights)
        self.appraiser = Appraiser(self.values)
        self.errands = Errands(book)
        self.ground = Ground(self.values, RangeTables(self.values, self.appraiser))
        self.ranges = {
            type_: max((way.range for way in ways), default=0) for type_, ways in self.appraiser.ways.items()
        }
        self.stances: dict[object, Stance] = {}
