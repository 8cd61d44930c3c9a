"""Hexes as they were typed -> the names that their map prints, so that b4, B04 and 0204 are one hex everywhere."""

from collections.abc import Callable
from dataclasses import replace

from generator.base import limits
from generator.base.findings import Finding, error
from generator.pack.model.maps import parse_numbering
from generator.pack.nodes import Node
from generator.pack.scalars import Hex, LetteredHex, LetteredSpan, Span, parse_columns, parse_hex

Change = Callable[[Node], Node]


def name_hexes(tree: Node, findings: list[Finding]) -> Node:
    """What is no hex is left for the model to refuse."""
    boards = tree.entries_of("maps")
    namers = {id_.lower(): _Namer(_word(board, "numbering"), findings) for id_, board in boards.items()}

    def on_its_map(node: Node, path: str) -> Node:
        namer = namers.get(_word(node, "map").lower())
        return _changed(node, path, namer.spots) if namer else node

    tree = _changed(tree, "maps.*", lambda board: _Namer(_word(board, "numbering"), findings).board(board))
    for battles in ("scenarios.*", "scenarios.*.variants.*"):
        tree = _changed(tree, battles, lambda battle: on_its_map(battle, "forces.*.at.*"))

    def example(node: Node) -> Node:
        scenario = tree.at(("scenarios", _word(node, "scenario").lower()))
        if namer := scenario and namers.get(_word(scenario, "map").lower()):
            return _changed(_changed(node, "pieces.*.at", namer.spots), "steps.to", namer.spots)
        return node

    tree = _changed(tree, "examples.*", example)
    return _changed(tree, "campaign", lambda campaign: on_its_map(campaign, "forces.*.*.*.at"))


def _word(node: Node, key: str) -> str:
    child = node.entries.get(key)
    return child.value if child and isinstance(child.value, str) else ""


def _changed(node: Node, path: str, change: Change) -> Node:
    """A copy with a change to whatever is at these dotted keys, of which * is any. Lists take no key."""
    if not path:
        return change(node)
    if isinstance(node.value, list):
        return node.with_value([_changed(item, path, change) for item in node.value])
    step, _, rest = path.partition(".")
    below = {key: _changed(child, rest, change) for key, child in node.entries.items() if step in ("*", key)}
    return node.with_value(node.entries | below) if below else node


class _Namer:
    def __init__(self, numbering: str, findings: list[Finding]) -> None:
        self._is_lettered = parse_numbering(numbering) == "A1"
        self._findings = findings

    def board(self, board: Node) -> Node:
        for path in ("hexes.*", "hexsides.*", "routes.*", "zones.*.hexes", "zones.*.around"):
            board = _changed(board, path, self._values)
        for path in ("labels", "landmarks"):
            board = _changed(board, path, self._keys)
        return _changed(board, "zones.*.columns", self._columns)

    def spots(self, node: Node) -> Node:
        return self._keys(self._values(node))

    def _name(self, text: str) -> str:
        hex_ = parse_hex(text.strip())
        if hex_ is None or hex_.column == 0 or max(hex_) > limits.MAP_SIDE:
            return text
        return str(LetteredHex(*hex_) if self._is_lettered else Hex(*hex_))

    def _values(self, node: Node) -> Node:
        if isinstance(node.value, list):
            return node.with_value([self._values(item) for item in node.value])
        if isinstance(node.value, str):
            name = "/".join(map(self._name, node.value.split("/", 1)))
            return node if name == node.value else replace(node, value=name)
        return node

    def _keys(self, node: Node) -> Node:
        """Of two names for one hex, that of the pack which extends the other wins."""
        named: dict[str, Node] = {}
        for key, child in node.entries.items():
            name = self._name(key)
            if name in named and named[name].name_place.source.path == child.name_place.source.path:
                message = f"hex {name} is here twice"
                self._findings.append(error("duplicate-key", child.name_place, message, "take one of them out"))
            named[name] = child
        return node.with_value(named) if named else node

    def _columns(self, node: Node) -> Node:
        span = parse_columns(node.value) if isinstance(node.value, str) else None
        if span is None or span.low == 0 or (span.high or span.low) > limits.MAP_SIDE:
            return node
        return replace(node, value=str(LetteredSpan(*span) if self._is_lettered else Span(*span)))
