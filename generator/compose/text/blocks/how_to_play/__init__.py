"""The keys of a classic game -> its rules, for just the mechanics that the kit uses.

Each sentence here states a ruling of docs/classic.md. To change one, change the other, and the engine.
"""

from generator.compose.text.blocks.how_to_play import aftermath, attacks, movement, turn, upkeep
from generator.compose.text.blocks.how_to_play.mechanics import Mechanics
from generator.compose.text.scope import RULES_OF_PLAY, Scope
from generator.graphics.document import Block, Heading, rich

_SECTIONS = {
    "The turn": turn.the_turn,
    "Units": movement.units,
    "Zones of control": movement.zones_of_control,
    "Movement": movement.movement,
    "Combat": attacks.attacks,
    "Combat results": aftermath.results,
    "Rally": upkeep.rally,
    "Supply": upkeep.supply,
    "Control": upkeep.control,
    "Replacements": upkeep.replacements,
    "Conditions": turn.conditions,
    "Cards": turn.cards,
    "Winning": turn.winning,
}


def how_to_play(scope: Scope) -> list[Block]:
    used = Mechanics.of(scope)
    scope.shown.add(RULES_OF_PLAY)
    blocks: list[Block] = []
    for title, write in _SECTIONS.items():
        if body := write(used):
            blocks += [Heading(rich(title), 2, f"play.{write.__name__}"), *body]
    return blocks


def sequence_of_play(scope: Scope) -> list[Block]:
    return turn.reminder(Mechanics.of(scope))
