"""Follows `extends` and `like`: several layers -> one tree."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from generator import limits
from generator.bundled import bundled_packs
from generator.findings import Finding, KeyPath, PackError, Place, error, suggest
from generator.pack.folder import Folder, pack_file
from generator.pack.layer import Layer, read_layer
from generator.pack.nodes import Node
from generator.pack.yaml_reader import YamlReader

FORMAT = 1
_NOT_INHERITED = ("format", "id", "title", "subtitle", "description", "version", "extends", "library")
_ADDED_UP = ("credits", "notices", "waivers")
_LIKE_SECTIONS = ("units", "records", "markers", "rules")
_NOT_COPIED_BY_LIKE = ("name", "short", "text", "counters", "order", "base_game")


def read_family(root: Path, findings: list[Finding], relocate: Callable[[Path], Path] = Path) -> list[Layer]:
    """The pack at `root` and its ancestors: each once, parents first."""
    reader = YamlReader(findings)
    layers: dict[Path, Layer] = {}
    depths: dict[Path, int] = {}

    def visit(folder: Path, descendants: tuple[Path, ...]) -> None:
        bundled = folder in bundled_packs().values()
        label = folder.name if bundled else Path(os.path.relpath(folder, root)).as_posix()
        file = pack_file(folder) or folder / "pack.yaml"
        layer = read_layer(Folder(folder, f"{label}/" if descendants else ""), file, reader, findings)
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
                limit = f"{limits.EXTENDS_DEPTH} levels"
                raise PackError(limits.over_limit(place, "'extends' goes too deep", limit))
        layers[folder] = layer

    visit(root, ())
    return list(layers.values())


def _require_known_format(tree: Node) -> None:
    node = tree.entries.get("format")
    if node and isinstance(node.value, str) and node.value.lstrip("0") != str(FORMAT):
        message = f"this pack is in format {node.value}, and this bagkit reads format {FORMAT}"
        raise PackError(error("format", node.place, message, f"upgrade bagkit, or write 'format: {FORMAT}'"))


def _parents(layer: Layer, relocate: Callable[[Path], Path]) -> list[tuple[Path, Place]]:
    node = layer.tree.entries.get("extends")
    if node is None or node.value is None:
        return []
    parents = []
    for item in node.value if isinstance(node.value, list) else [node]:
        name = item.value if isinstance(item.value, str) else ""
        folder = bundled_packs().get(name.lower()) or layer.folder.root / name.replace("\\", "/")
        # A UNC path would have Windows call another machine.
        if not name or name.replace("\\", "/").startswith("//") or not pack_file(folder := relocate(folder)):
            hint = f"name a folder that holds pack.yaml, or a bundled pack; {suggest(name, bundled_packs())}"
            raise PackError(error("unknown-pack", item.place, f"no pack is called '{name}'", hint))
        parents.append((folder.resolve(), item.place))
    return parents


def merge_layers(layers: list[Layer], findings: list[Finding]) -> Node:
    tree = layers[0].tree.holding({})
    for layer in layers:
        inherited = {key: node for key, node in tree.entries.items() if key not in _NOT_INHERITED}
        own = dict(layer.tree.entries)
        for key in _ADDED_UP:
            if key in inherited and key in own and own[key].value is not None:
                own[key] = own[key].holding([*_items(inherited[key]), *_items(own[key])])
        if len(layers) > 1:
            findings.extend(_pointless_removals(inherited, own))
        tree = layer.tree.holding(_merge(tree.holding(inherited), layer.tree.holding(own)).entries)
    return tree


def _items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node] if node.value else []


def _merge(parent: Node, child: Node) -> Node:
    if not (isinstance(parent.value, dict) and isinstance(child.value, dict)):
        return child
    merged = dict(parent.value)
    for key, node in child.value.items():
        merged[key] = _merge(merged[key], node) if key in merged else node
    # The key stays where the entry was first defined, which tells whose entry it is.
    return Node(merged, child.place, parent.name_place)


def _pointless_removals(inherited: dict[str, Node], own: dict[str, Node]) -> list[Finding]:
    return [
        error("unknown-id", node.name_place, f"there is no '{key}' to remove", suggest(key, known))
        for section, entries in own.items()
        if (known := inherited[section].entries if section in inherited else None)
        for key, node in entries.entries.items()
        if node.value is None and key not in known
    ]


def copy_likes(tree: Node, findings: list[Finding], lost: set[KeyPath]) -> Node:
    """Gives each entry with `like` the figures of its model. One that cannot have them is lost."""
    sections = dict(tree.entries)
    for section in _LIKE_SECTIONS:
        if section in sections and sections[section].entries:
            sections[section] = sections[section].holding(_copy_in(section, sections[section], findings, lost))
    return tree.holding(sections)


def _copy_in(section: str, node: Node, findings: list[Finding], lost: set[KeyPath]) -> dict[str, Node]:
    entries = {name: entry for name, entry in node.entries.items() if entry.value is not None}
    done: dict[str, Node | None] = {}
    for start in entries:
        chain: dict[str, None] = {}
        name = start
        while name not in done:
            like = entries[name].entries.get("like")
            if like is None or not isinstance(like.value, str):
                done[name] = entries[name]
                break
            chain[name] = None
            name = like.value.lower()
            if name in chain:
                message = f"'{name}' ends up being like itself"
                findings.append(error("like-loop", like.place, message, "give one of them its own figures"))
                done[name] = None
            elif name not in entries:
                if (section,) not in lost:
                    message = f"nothing in {section} is called '{name}'"
                    findings.append(error("unknown-id", like.place, message, suggest(name, entries)))
                break
        model = done.get(name)
        for name in reversed(chain):
            if model is not None:
                figures = {k: v for k, v in model.entries.items() if k not in _NOT_COPIED_BY_LIKE}
                model = entries[name].holding(_merge(model.holding(figures), entries[name]).entries)
            done[name] = model
    lost.update((section, name) for name, entry in done.items() if entry is None)
    return {name: entry for name, entry in done.items() if entry is not None}
