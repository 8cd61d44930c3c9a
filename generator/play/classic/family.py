"""Ties the rules of this folder to the core."""

from generator.play.classic import goals, phases, view
from generator.play.classic.state import CARDS, FIGHT, MOVE, RALLY, REPLACE, START, ClassicState
from generator.play.core.rulebook import Family
from generator.play.core.setup import SetupPhase
from generator.play.core.state import SETUP
from generator.play.core.victory import GOALS

CLASSIC = Family(
    new_state=ClassicState,
    phases={
        SETUP: SetupPhase,
        START: phases.StartPhase,
        CARDS: phases.CardPhase,
        MOVE: phases.MarchPhase,
        FIGHT: phases.FightPhase,
        REPLACE: phases.ReplacePhase,
        RALLY: phases.RallyPhase,
    },
    goals=GOALS | {"control": goals.controlled, "enemy_is": goals.enemy_is, "attack_left": goals.attack_left},
    show=view.show,
)
