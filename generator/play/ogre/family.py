"""Ties the rules of this folder to the core."""

from generator.play.core.rulebook import Family
from generator.play.core.state import SETUP
from generator.play.core.victory import GOALS
from generator.play.ogre import goals, phases, verbs, view  # noqa: F401 (importing the verbs lists them)
from generator.play.ogre.effects import after_moving
from generator.play.ogre.state import FIRE, MOVE, SECOND_MOVE, OgreState

OGRE = Family(
    new_state=OgreState,
    phases={
        SETUP: phases.OgreSetupPhase,
        MOVE: phases.MovePhase,
        FIRE: phases.FirePhase,
        SECOND_MOVE: phases.SecondMovePhase,
        "tidy": phases.TidyPhase,
    },
    goals=GOALS | {"collect": goals.collected, "attack_left": goals.attack_left},
    after_moving=after_moving,
    show=view.show,
)
