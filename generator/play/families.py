"""A rulebook's JSON -> that rulebook, ready for its family of rules to play."""

from generator.play.classic.family import CLASSIC
from generator.play.classic.rulebook import ClassicRulebook
from generator.play.core.rulebook import Json, Rulebook
from generator.play.ogre.family import OGRE
from generator.play.ogre.rulebook import OgreRulebook


def open_rulebook(data: Json) -> Rulebook:
    return ClassicRulebook(data, CLASSIC) if data["family"] == "classic" else OgreRulebook(data, OGRE)
