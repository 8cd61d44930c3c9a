"""What a change to a rule does to the parts of it that are only for playtests."""

from generator.base.findings import Finding, Place
from generator.pack.nodes import Node
from generator.pack.scalars import parse_flag

_PLAYED = ("effects", "when", "if")
# These say what a rule does, as its effects do.
_BEHAVIOR = ("needs", "gives", "makes", "spends", "instead_of")


def not_played(place: Place, id_: str, why: str) -> Finding:
    message = f"playtests leave out '{id_}', as what it inherits no longer fits: {why}"
    return Finding("not-played", "note", place, message, "to have it played, give it 'effects' or a 'when' of its own")


def fitted(model: Node, changes: Node, id_: str, findings: list[Finding]) -> Node:
    """A rule or score event, less its effects if the changes make it do something else and bring none."""
    is_played = any(key in model.entries for key in _PLAYED)
    if not is_played or any(key in changes.entries for key in _PLAYED):
        return model
    for place, why in _new_behavior(model, changes):
        findings.append(not_played(place, id_, why))
        return model.with_value({key: node for key, node in model.entries.items() if key not in _PLAYED})
    return model


def _new_behavior(model: Node, changes: Node) -> list[tuple[Place, str]]:
    found = []
    for key, node in changes.entries.items():
        if key in _BEHAVIOR and _words(node) != _words(model.entries.get(key)):
            found.append((node.name_place, f"its '{key}' has changed"))
        elif key == "roll" and not any("do" in row.entries for row in node.items):
            found.append((node.name_place, "no row of its table has a 'do'"))
        elif key == "figures":
            new = (name for name in node.entries if model.at((key, name)) is None)
            found += [(node.entries[name].name_place, f"no effect uses '{name}'") for name in new]
    return found


def _words(node: Node | None) -> set[str]:
    return {text.lower() for text in node.texts()} if node else set()


def fitted_tree(parent: Node, child: Node, findings: list[Finding]) -> Node:
    """The inherited tree, ready for a pack's changes."""
    return _fitted_at(_fitted_at(parent, child, ("rules",), findings), child, ("score", "events"), findings)


def _fitted_at(parent: Node, child: Node, keys: tuple[str, ...], findings: list[Finding]) -> Node:
    entries = dict(parent.entries)
    for key in (key for key in keys[:1] or child.entries if key in entries and key in child.entries):
        inherited, own = entries[key], child.entries[key]
        if keys:
            entries[key] = _fitted_at(inherited, own, keys[1:], findings)
        elif _makes_way(inherited, own):
            aside = f"{key}_"
            while aside in entries or aside in child.entries:
                aside += "_"
            entries[aside] = entries.pop(key)
        else:
            entries[key] = fitted(inherited, own, key, findings)
    return parent.with_value(entries) if entries else parent


def _makes_way(inherited: Node, own: Node) -> bool:
    """An optional rule does, for one of the same id that is whole without it."""
    optional = inherited.entries.get("optional")
    is_whole = "name" in own.entries and "text" in own.entries
    return is_whole and optional is not None and bool(parse_flag(optional.value))
