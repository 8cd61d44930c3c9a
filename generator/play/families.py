"""A rulebook's JSON -> that rulebook, ready for its family of rules to play."""

from generator.play.core.rulebook import Json, Rulebook
from generator.play.ogre.family import OGRE
from generator.play.ogre.rulebook import OgreRulebook


def open_rulebook(data: Json) -> Rulebook:
    return OgreRulebook(data, OGRE)
