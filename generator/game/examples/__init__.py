"""An example of play -> what the engine makes of each step. Import it only for a pack that has one."""

from weakref import WeakKeyDictionary

from generator.base import limits
from generator.game.examples.classic import ClassicTabletop
from generator.game.examples.ogre import OgreTabletop
from generator.game.examples.tabletop import Moment, Spoiled, Standing
from generator.pack.model import Game
from generator.pack.model.examples import Example
from generator.pack.pack import Pack
from generator.pack.scalars import Hex, parse_hex

__all__ = ["Moment", "Spoiled", "Standing", "extent", "hex_named", "played"]


def hex_named(name: str) -> Hex:
    hex_ = parse_hex(name)
    assert hex_ is not None
    return hex_


# The checks, the text and the diagrams all ask for an example, and one game answers them.
_played: WeakKeyDictionary[Pack, dict[str, list[Moment]]] = WeakKeyDictionary()


def played(pack: Pack, id_: str) -> list[Moment]:
    """The pack must have passed its other checks. Raises Spoiled."""
    known = _played.setdefault(pack, {})
    if id_ not in known:
        known[id_] = play_example(pack.game, pack.game.examples[id_])
    return known[id_]


def play_example(game: Game, example: Example) -> list[Moment]:
    table = (ClassicTabletop if game.play else OgreTabletop)(game, example)
    moments = [table.play(step) for step in example.steps]
    if max(map(len, extent(moments))) > limits.EXAMPLE_SPAN:
        message = f"its counters range over more than {limits.EXAMPLE_SPAN} columns or rows"
        raise Spoiled(example.id.place, message, "bring them closer, so that the diagrams can be read")
    return moments


def extent(moments: list[Moment]) -> tuple[range, range]:
    """The columns and rows in which anything stands or moves."""
    hexes = [hex_ for moment in moments for hex_ in moment.hexes.values()]
    hexes += [counter.hex for moment in moments for counter in moment.counters]
    hexes += [hex_named(name) for moment in moments for event in moment.events for name in event.get("path", ())]
    columns, rows = [hex_.column for hex_ in hexes], [hex_.row for hex_ in hexes]
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
