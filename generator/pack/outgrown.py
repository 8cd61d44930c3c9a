"""What a change to a rule does to the parts of it that are only for playtests."""

from collections.abc import Iterator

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
    if (change := next(_new_behavior(model, changes), None)) is None:
        return model
    place, why = change
    findings.append(not_played(place, id_, why))
    return model.less(*_PLAYED)


def _new_behavior(model: Node, changes: Node) -> Iterator[tuple[Place, str]]:
    for key, node in changes.entries.items():
        if key in _BEHAVIOR and _words(node) != _words(model.entries.get(key)):
            yield node.name_place, f"its '{key}' has changed"
        elif key == "roll" and not any("do" in row.entries for row in node.items):
            yield node.name_place, "no row of its table has a 'do'"
        elif key == "figures":
            for name, figure in node.entries.items():
                if model.at((key, name)) is None:
                    yield figure.name_place, f"no effect uses '{name}'"


def _words(node: Node | None) -> set[str]:
    return {text.lower() for text in node.texts()} if node else set()


def fitted_tree(parent: Node, child: Node, findings: list[Finding]) -> Node:
    """The inherited tree, ready for a pack's changes."""
    for keys in (("rules",), ("score", "events")):
        inherited, own = parent.at(keys), child.at(keys)
        if inherited and inherited.entries and own:
            parent = parent.with_value_at(keys, _fitted_entries(inherited, own, findings))
    return parent


def _fitted_entries(inherited: Node, own: Node, findings: list[Finding]) -> dict[str, Node]:
    entries = dict(inherited.entries)
    for id_, changes in own.entries.items():
        if id_ not in inherited.entries:
            continue
        if _makes_way(entries[id_], changes):
            free_id = f"{id_}_"
            while free_id in entries or free_id in own.entries:
                free_id += "_"
            entries[free_id] = entries.pop(id_)
        else:
            entries[id_] = fitted(entries[id_], changes, id_, findings)
    return entries


def _makes_way(inherited: Node, own: Node) -> bool:
    """An optional rule does, for one of the same id that is whole without it."""
    return "name" in own.entries and "text" in own.entries and bool(parse_flag(inherited.word("optional")))
