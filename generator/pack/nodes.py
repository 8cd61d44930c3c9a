"""The tree that YAML files are read into: every value is still text, and knows its place."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from generator.base.findings import KeyPath, Located, Place

_CHARACTERS_PER_VALUE = 40


class Wording(Located):
    """Located text that may hold Markdown and look-ups. A name, by contrast, is printed as typed."""


@dataclass(frozen=True, slots=True)
class Node:
    """A value and, in a mapping, its key. A value of None is `null`, which removes an entry."""

    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    key_place: Place | None = None

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> "list[Node]":
        """A list may be written as its one item."""
        return self.value if isinstance(self.value, list) else [self]

    @property
    def name_place(self) -> Place:
        return self.key_place or self.place

    def entries_of(self, key: str) -> "dict[str, Node]":
        """Empty unless there is a mapping under this key."""
        return self.entries[key].entries if key in self.entries else {}

    def word(self, key: str) -> str:
        """Empty unless there is text under this key."""
        child = self.entries.get(key)
        return child.value if child and isinstance(child.value, str) else ""

    def has(self, key: str) -> bool:
        """Whether it has this key, and not as null."""
        return key in self.entries and self.entries[key].value is not None

    def less(self, *keys: str) -> "Node":
        return self.with_value({key: node for key, node in self.entries.items() if key not in keys})

    def with_value(self, value: "dict[str, Node] | list[Node]") -> "Node":
        return Node(value, self.place, self.key_place)

    def with_value_at(self, keys: tuple[str, ...], value: "dict[str, Node]") -> "Node":
        """A copy in which the mapping at these keys, which must be there, has other entries."""
        if not keys:
            return self.with_value(value)
        return self.with_value(self.entries | {keys[0]: self.entries[keys[0]].with_value_at(keys[1:], value)})

    def changed(self, path: str, change: "Callable[[Node], Node]") -> "Node":
        """A copy with a change to whatever is at these dotted keys, of which * is any. Lists take no key."""
        if not path:
            return change(self)
        if isinstance(self.value, list):
            return self.with_value([item.changed(path, change) for item in self.value])
        step, _, rest = path.partition(".")
        below = {key: child.changed(rest, change) for key, child in self.entries.items() if step in ("*", key)}
        return self.with_value(self.entries | below) if below else self

    def merged_with(self, changes: "Node") -> "Node":
        """Mappings merge by key, and anything else is replaced."""
        if not (isinstance(self.value, dict) and isinstance(changes.value, dict)):
            return changes
        merged = dict(self.value)
        for key, node in changes.value.items():
            merged[key] = merged[key].merged_with(node) if key in merged else node
        # The key stays where the entry was first defined, which tells whose entry it is.
        return Node(merged, changes.place, self.name_place)

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, list):
            return self.value[key] if isinstance(key, int) and key < len(self.value) else None
        # A list may be written as its one item.
        return self if key == 0 else self.entries.get(str(key))

    def at(self, keys: KeyPath) -> "Node | None":
        node: Node | None = self
        for key in keys:
            node = node and node.child(key)
        return node

    def without(self, paths: Collection[KeyPath]) -> "Node":
        """A copy that lacks whatever is at these keys."""
        if not isinstance(self.value, list):
            # A list may be written as its one item.
            if (0,) in paths:
                return self.with_value([])
            paths = [keys[1:] if keys[0] == 0 else keys for keys in paths]
        below: dict[str | int, list[KeyPath]] = defaultdict(list)
        for keys in paths:
            below[keys[0]].append(keys[1:])
        if not below:
            return self
        if isinstance(self.value, list):
            return self.with_value([n.without(below[at]) for at, n in enumerate(self.value) if () not in below[at]])
        return self.with_value({key: n.without(below[key]) for key, n in self.entries.items() if () not in below[key]})

    def size(self) -> int:
        """How many values this counts for against the limit. Long text counts for several."""
        if isinstance(self.value, dict | list):
            children = self.value.values() if isinstance(self.value, dict) else self.value
            return 1 + sum(child.size() for child in children)
        return 1 + len(self.value or "") // _CHARACTERS_PER_VALUE

    def texts(self) -> Iterator[Located]:
        """Every piece of text in it, last first."""
        if isinstance(self.value, str):
            yield Located(self.value, self.place)
        else:
            for child in reversed(self.value if isinstance(self.value, list) else self.entries.values()):
                yield from child.texts()

    def where(self, keys: KeyPath, *, key: bool = False) -> Place:
        """The place of the value at `keys`, or of the nearest thing above it that was written."""
        node = self
        for step in keys:
            if (child := node.child(step)) is None:
                key = key or not isinstance(node.value, str)
                break
            node = child
        place = node.place if isinstance(node.value, str) and not key else node.name_place
        return place._replace(keys=keys)

    def plain(self, keys: KeyPath = ()) -> Any:
        """Dicts, lists and Located text. Keys are sorted, so that their order never reaches a page."""
        if isinstance(self.value, str):
            return Located(self.value, Place(*self.place[:3], keys))
        if isinstance(self.value, list):
            return [item.plain((*keys, index)) for index, item in enumerate(self.value)]
        if self.value is None:
            return None
        return {
            Located(name, Place(*child.name_place[:3], (*keys, name))): child.plain((*keys, name))
            for name, child in sorted(self.value.items())
            if child.value is not None
        }
