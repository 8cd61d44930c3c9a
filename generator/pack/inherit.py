"""Follows `extends`: several layers -> one tree."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from generator.base import limits
from generator.base.bundled import bundled_packs
from generator.base.findings import Finding, PackError, Place, error, suggest
from generator.pack.folder import Folder, pack_file
from generator.pack.layer import Layer, LayerReader
from generator.pack.nodes import Node
from generator.pack.outgrown import fitted_tree
from generator.pack.yaml_reader import YamlReader

FORMAT = 1
_NOT_INHERITED = ("format", "id", "title", "subtitle", "description", "version", "extends", "library", "spreadsheets")
_ADDED_UP = ("credits", "notices", "needs", "waivers", "licenses")


def read_layers(root: Path, findings: list[Finding], relocate: Callable[[Path], Path] = Path) -> list[Layer]:
    """The pack at `root` and its ancestors: each once, parents first."""
    reader = YamlReader(findings)
    layers: dict[Path, Layer] = {}
    depths: dict[Path, int] = {}

    def visit(folder: Path, descendants: tuple[Path, ...]) -> None:
        bundled = folder in bundled_packs().values()
        label = folder.name if bundled else Path(os.path.relpath(folder, root)).as_posix()
        file = pack_file(folder) or folder / "pack.yaml"
        layer = LayerReader(Folder(folder, f"{label}/" if descendants else ""), file, reader, findings).read()
        _require_known_format(layer.tree)
        depths[folder] = 0
        for parent, place in _parents(layer, relocate):
            if parent == folder or parent in descendants:
                message = "this pack ends up extending itself"
                raise PackError(error("extends-loop", place, message, "take one 'extends' out of the circle"))
            if parent not in layers and len(descendants) < limits.EXTENDS_DEPTH:
                visit(parent, (*descendants, folder))
            depths[folder] = max(depths[folder], depths.get(parent, limits.EXTENDS_DEPTH) + 1)
            if depths[folder] > limits.EXTENDS_DEPTH:
                raise PackError(limits.over_limit(place, "'extends' goes too deep", f"{limits.EXTENDS_DEPTH} levels"))
        layers[folder] = layer

    visit(root, ())
    return list(layers.values())


def _require_known_format(tree: Node) -> None:
    node = tree.entries.get("format")
    if node and re.fullmatch("[0-9]{1,9}", str(node.value)) and int(str(node.value)) != FORMAT:
        message = f"this pack is in format {node.value}, and this bagkit reads format {FORMAT}"
        raise PackError(error("format", node.place, message, f"upgrade bagkit, or write 'format: {FORMAT}'"))


def _parents(layer: Layer, relocate: Callable[[Path], Path]) -> list[tuple[Path, Place]]:
    parents = []
    for item in layer.tree.entries["extends"].items if layer.tree.has("extends") else ():
        name = item.value if isinstance(item.value, str) else ""
        folder = bundled_packs().get(name.lower()) or layer.folder.root / os.fsdecode(name.replace("\\", "/").encode())
        # A UNC path would have Windows call another machine.
        if not name or name.replace("\\", "/").startswith("//") or not pack_file(folder := relocate(folder)):
            hint = f"name a folder that holds pack.yaml, or a bundled pack; {suggest(name, bundled_packs())}"
            raise PackError(error("unknown-pack", item.place, f"no pack is called '{name}'", hint))
        parents.append((folder.resolve(), item.place))
    return parents


def merge_layers(layers: list[Layer], findings: list[Finding]) -> Node:
    tree = layers[0].tree.with_value({})
    for layer in layers:
        inherited = tree.less(*_NOT_INHERITED).entries
        own = dict(layer.tree.entries)
        for key in _ADDED_UP:
            if key in inherited and key in own and own[key].value is not None:
                written = [node for node in (inherited[key], own[key]) if node.value]
                own[key] = own[key].with_value([item for node in written for item in node.items])
        parent, child = tree.with_value(inherited), layer.tree.with_value(own)
        if not any(other.lost for other in layers):
            for section in inherited.keys() & own.keys():
                findings.extend(_pointless_removals(inherited[section], own[section]))
        parent = _without_replaced_table(parent, child)
        tree = child.with_value(fitted_tree(parent, child, findings).merged_with(child).entries)
    return tree


def _without_replaced_table(parent: Node, child: Node) -> Node:
    """The first `results` start a new combat table. It takes the old one's columns only if it has none."""
    old, new = parent.at(("combat",)), child.at(("combat",))
    if not old or not new or old.has("results") or not new.has("results"):
        return parent
    kept = () if new.has("columns") else ("columns", "die")
    table = new.with_value({key: node for key, node in old.entries.items() if key in kept})
    cards = parent.entries_of("cards")
    aids = [("cards", id_) for id_ in cards if _explains_the_table(cards[id_]) and not child.at(("cards", id_))]
    return parent.with_value(parent.entries | {"combat": table}).without(aids)


def _explains_the_table(card: Node) -> bool:
    return card.has("base_game") and any("combat_table(" in text for text in card.texts())


def _pointless_removals(parent: Node, child: Node) -> Iterator[Finding]:
    """A `null` that removes nothing is most likely a misspelling."""
    # What `like` will copy in is not here yet.
    if not parent.entries or "like" in parent.entries or "like" in child.entries:
        return
    for key, node in child.entries.items():
        if key in parent.entries:
            yield from _pointless_removals(parent.entries[key], node)
        elif node.value is None:
            yield error("unknown-id", node.name_place, f"there is no '{key}' to remove", suggest(key, parent.entries))
