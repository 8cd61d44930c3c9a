"""The terrain that a click adds to a pack, and the way that each terrain is drawn."""

from functools import cache
from typing import Literal

from generator.base.bundled import TEMPLATES
from generator.base.findings import Located
from generator.pack.folder import Folder
from generator.pack.model import Game, Terrain
from generator.pack.nodes import Node
from generator.pack.yaml_reader import YamlReader

Layer = Literal["hexes", "hexsides", "routes"]
LAYERS: tuple[Layer, ...] = ("hexes", "hexsides", "routes")


@cache
def stock_entries() -> dict[str, Node]:
    return YamlReader([]).read(Folder(TEMPLATES).read_text(TEMPLATES / "terrain.yaml")).entries


def stock_for(game: Game) -> dict[str, Terrain]:
    """Those that it lacks, going by id and by name."""
    taken = {*game.terrain, *(terrain.name.lower() for terrain in game.terrain.values())}
    return {
        id_: Terrain.model_validate({"id": Located(id_, node.place), **node.plain()})
        for id_, node in stock_entries().items()
        if id_ not in taken
    }


def layer_of(game: Game, terrain: Terrain) -> Layer:
    """As the pack's maps use it, or else as its looks suggest."""
    for layer in reversed(LAYERS):
        if any(terrain.id in getattr(board, layer) for board in game.maps.values()):
            return layer
    if terrain.line in ("road", "rail"):
        return "routes"
    return "hexsides" if terrain.line in ("river", "dashed") or "rubble" in terrain.art else "hexes"
