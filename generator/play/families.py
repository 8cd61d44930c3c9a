"""A rulebook's JSON -> that rulebook, ready for its family of rules to play."""

import hashlib
import json

from generator.play.core.rulebook import Json, Rulebook


def digest_of(rulebook: Json) -> str:
    """It differs for any two rulebooks that differ, whichever release made them."""
    return hashlib.sha256(json.dumps(rulebook | {"bagkit": None}, sort_keys=True).encode()).hexdigest()[:16]


def open_rulebook(data: Json) -> Rulebook:
    """Only its own family is imported, since a kit with an example of play waits for that."""
    if data["family"] == "classic":
        from generator.play.classic.family import CLASSIC
        from generator.play.classic.rulebook import ClassicRulebook

        return ClassicRulebook(data, CLASSIC)
    from generator.play.ogre.family import OGRE
    from generator.play.ogre.rulebook import OgreRulebook

    return OgreRulebook(data, OGRE)
