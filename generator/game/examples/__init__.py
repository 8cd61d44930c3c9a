"""An example of play -> what the engine makes of each step. Import it only for a pack that has one."""

from typing import Any

from generator.base import limits
from generator.game.examples.rehearsal import Moment, Rehearsal, Spoiled, Standing
from generator.game.remembering import once_for_a_game
from generator.pack.model import Game
from generator.pack.model.examples import Example
from generator.pack.scalars import Hex, parse_hex

__all__ = ["Moment", "Spoiled", "Standing", "extent", "hex_named", "played"]


def hex_named(name: str) -> Hex:
    hex_ = parse_hex(name)
    assert hex_ is not None
    return hex_


@once_for_a_game
def played(game: Game, id_: str) -> list[Moment]:
    """The game must have passed its other checks. Raises Spoiled."""
    example = game.examples[id_]
    rehearsal = _rehearsal(game, example)
    moments = [rehearsal.play(step) for step in example.steps]
    if max(map(len, extent(moments))) > limits.EXAMPLE_SPAN:
        message = f"its counters range over more than {limits.EXAMPLE_SPAN} columns or rows"
        raise Spoiled(example.id.place, message, "bring them closer, so that the diagrams can be read")
    return moments


def _rehearsal(game: Game, example: Example) -> Rehearsal[Any]:
    """Each family's rules are slow to import."""
    if game.play:
        from generator.game.examples.classic import ClassicRehearsal

        return ClassicRehearsal(game, example)
    from generator.game.examples.ogre import OgreRehearsal

    return OgreRehearsal(game, example)


def extent(moments: list[Moment]) -> tuple[range, range]:
    """The columns and rows in which anything stands or moves."""
    hexes = [hex_ for moment in moments for hex_ in moment.hexes.values()]
    hexes += [counter.hex for moment in moments for counter in moment.counters]
    hexes += [hex_named(name) for moment in moments for event in moment.events for name in event.get("path", ())]
    columns, rows = [hex_.column for hex_ in hexes], [hex_.row for hex_ in hexes]
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
