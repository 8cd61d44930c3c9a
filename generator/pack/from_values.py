"""A manifest's values -> the Game that they came from."""

from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.findings import Finding, PackError, Place, Source
from generator.pack.model import Game
from generator.pack.nodes import Node
from generator.pack.validate import validate

_NOWHERE = Place(Source("manifest.json", Path(), Path("manifest.json")))


def game_from(values: Mapping[str, Any]) -> Game:
    """Raises PackError if they are not a game's."""
    return validated(as_read(game_values(values), _NOWHERE))


def game_values(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those that came from YAML."""
    return {key: part for key, part in values.items() if key not in ("booklet", "files")}


def validated(tree: Node) -> Game:
    """A manifest's values go through the loader's own validation, since anyone may have edited them."""
    findings: list[Finding] = []
    game = validate(tree, findings, set())
    if findings:
        raise PackError(*findings)
    return game


def as_read(value: Any, place: Place, depth: int = 0) -> Node:
    """Plain data as the YAML reader would give it."""
    if depth > limits.NESTING:
        raise PackError(limits.over_limit(place, "its values are nested too deeply", f"{limits.NESTING} levels"))
    if isinstance(value, dict):
        return Node({key: as_read(one, place, depth + 1) for key, one in value.items() if one is not None}, place)
    if isinstance(value, list):
        return Node([as_read(one, place, depth + 1) for one in value], place)
    if isinstance(value, float):
        # The model reads no exponents, which is how Python would write a very small one.
        return Node(format(Decimal(str(value)), "f"), place)
    return Node(str(value).lower() if isinstance(value, bool) else str(value), place)
