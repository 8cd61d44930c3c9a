"""Hexes as they were typed -> the names that their map prints, so that b4, B04 and 0204 are one hex everywhere.

A range becomes the hexes in it, each with the range's place.
"""

import re
from dataclasses import replace
from itertools import pairwise

from generator.base import limits
from generator.base.findings import Finding, error
from generator.pack.lattice import Lattice
from generator.pack.model.maps import parse_numbering
from generator.pack.nodes import Node
from generator.pack.scalars import Hex, LetteredHex, LetteredSpan, Span, parse_columns, parse_hex
from generator.pack.variants import with_battles

_THROUGH = re.compile(r"[-–—−\u2011]| to ")


def name_hexes(tree: Node, findings: list[Finding]) -> Node:
    """What is no hex is left for the model to refuse."""
    quota = _hex_quota()
    namers = _namers(tree, findings, quota)

    def example(node: Node) -> Node:
        scenario = tree.at(("scenarios", node.word("scenario").lower()))
        if namer := scenario and namers.get(scenario.word("map").lower()):
            return node.changed("pieces.*.at", namer.values).changed("steps.to", namer.values)
        return node

    def campaign(node: Node) -> Node:
        namer = namers.get(node.word("map").lower())
        return node.changed("forces.*.*.*.at", namer.values) if namer else node

    tree = tree.changed("maps.*", lambda board: _Namer(board, findings, quota).board(board))
    return name_starts(tree, findings).changed("examples.*", example).changed("campaign", campaign)


def name_starts(tree: Node, findings: list[Finding]) -> Node:
    """Only the hexes that units start in. A set-up may add to those, once its ranges can be counted."""
    namers = _namers(tree, findings, _hex_quota())

    def named(battle: Node) -> Node:
        namer = namers.get(battle.word("map").lower())
        return battle.changed("forces.*.at.*", namer.spots) if namer else battle

    return with_battles(tree, named)


def _namers(tree: Node, findings: list[Finding], quota: limits.Quota) -> dict[str, "_Namer"]:
    return {id_.lower(): _Namer(board, findings, quota) for id_, board in tree.entries_of("maps").items()}


def range_ends(text: str) -> list[Hex]:
    """The hexes that a range such as 0110-0114 runs through. Empty if this is no range."""
    ends = [parse_hex(part.strip()) for part in _THROUGH.split(text)]
    hexes = [hex_ for hex_ in ends if hex_ and max(hex_) <= limits.MAP_SIDE]
    return hexes if len(hexes) == len(ends) > 1 else []


def _hex_quota() -> limits.Quota:
    return limits.Quota(limits.RANGE_HEXES, "hexes", "the pack's ranges hold too many hexes")


class _Namer:
    def __init__(self, board: Node, findings: list[Finding], quota: limits.Quota) -> None:
        self._is_lettered = parse_numbering(board.word("numbering")) == "A1"
        self._lattice = Lattice.of(*(board.word(key).lower() for key in ("hex_top", "high_columns", "inset_rows")))
        self._findings = findings
        self._quota = quota

    def board(self, board: Node) -> Node:
        changes = {
            "omit": self._list,
            "hexes.*": self._list,
            "hexsides.*": self.values,
            "routes.*": self._routes,
            "labels": self._keys,
            "landmarks": self._keys,
            "zones.*.hexes": self._list,
            "zones.*.around": self.values,
            "zones.*.columns": self._columns,
        }
        for path, change in changes.items():
            board = board.changed(path, change)
        return board

    def spots(self, node: Node) -> Node:
        return self._keys(self._list(node))

    def _routes(self, node: Node) -> Node:
        """A flat list of hexes is one route."""
        if not node.value or isinstance(node.value, dict):
            return node
        is_flat = all(isinstance(item.value, str) for item in node.items)
        return node.with_value([self._list(route) for route in ([node] if is_flat else node.items)])

    def _list(self, node: Node) -> Node:
        """A range may start where the item before it ends, and that hex then counts once."""
        written = [(item, range_ends(item.value) if isinstance(item.value, str) else []) for item in node.items]
        ranges = [(item, pair) for item, ends in written for pair in pairwise(ends)]
        for item, pair in ranges:
            self._quota.spend(self._lattice.distance(*pair) + 1, item.place)
        items: list[Node] = []
        for item, ends in written:
            for start, end in pairwise(ends):
                names = [self._name(str(hex_)) for hex_ in self._lattice.line(start, end)]
                is_joined = bool(items) and items[-1].value == names[0]
                items += [Node(name, item.place) for name in names[is_joined:]]
            if not ends:
                items.append(self.values(item))
        return node.with_value(items) if ranges or isinstance(node.value, list) else items[0]

    def _name(self, text: str) -> str:
        hex_ = parse_hex(text.strip())
        if hex_ is None or hex_.column == 0 or max(hex_) > limits.MAP_SIDE:
            return text
        return str(LetteredHex(*hex_) if self._is_lettered else Hex(*hex_))

    def values(self, node: Node) -> Node:
        if isinstance(node.value, list):
            return node.with_value([self.values(item) for item in node.value])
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
