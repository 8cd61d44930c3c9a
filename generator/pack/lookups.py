"""The expression inside {{ }} -> its value.

Jinja parses it, but never compiles or runs it: this walks the few kinds of node that a pack may
use, over plain data. So a stranger's pack cannot loop, call Python or build a huge value.
"""

import inspect
import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from jinja2 import nodes

from generator.base.findings import KeyPath, suggest
from generator.base.phrases import natural
from generator.pack.expressions import BadLookup, as_number, counted, parse, path_of, shown
from generator.pack.nodes import Node
from generator.pack.pack import Pack
from generator.pack.scalars import figure_as_typed

T = TypeVar("T")
# Most look-ups are no more than this, and need no parser.
_PLAIN_PATH = re.compile(r"[a-z_]\w*(\.\w+)+", re.ASCII)
_MOST_CONDITIONS = 100
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    nodes.Add: operator.add,
    nodes.Sub: operator.sub,
    nodes.Mul: operator.mul,
    nodes.Div: operator.truediv,
    nodes.FloorDiv: operator.floordiv,
}


class LostLookup(Exception):
    """The look-up leads into an entry whose own error has been reported."""


class Call(NamedTuple):
    """A named block, such as roster('scout')."""

    name: str
    arguments: tuple[str, ...]


class LookedUp(NamedTuple):
    """A value and where it stands. Given in place of `each`, it is what `this` stands for."""

    keys: KeyPath
    value: Any


class Lookups:
    """`used` collects the keys of every value that text has quoted."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        values = _with_typed_figures(pack.values, pack.tree)
        self._root = LookedUp((), values | {"derived": pack.derived, "version": pack.version})
        self.used: set[KeyPath] = set()

    def evaluate(self, expression: str, written_at: KeyPath, each: Any = None) -> str | Call:
        if _PLAIN_PATH.fullmatch(expression):
            return shown(self._quoted(expression.split("."), written_at, each))
        node = parse(expression)
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
            if node.kwargs or node.dyn_args or node.dyn_kwargs:
                raise BadLookup("a block takes only ids in quotes", "write it like roster('scout')")
            for argument in node.args:
                if isinstance(argument, nodes.Name) and argument.name != "each":
                    raise BadLookup("a block takes ids in quotes", f"write {node.node.name}('{argument.name}')")
            ids = (shown(self._value(argument, written_at, each)).lower() for argument in node.args)
            return Call(node.node.name.lower(), tuple(ids))
        return shown(self._value(node, written_at, each))

    def items(self, path: str, each: Any = None) -> list[Any]:
        """What `each: path` repeats over: a list's items, or a mapping's entries with their ids."""
        found = self._follow(path.split("."), (), each)
        if isinstance(found.value, dict):
            pairs = sorted(found.value.items(), key=lambda pair: natural(pair[0]))
            return [(item if isinstance(item, dict) else {"value": item}) | {"id": id_} for id_, item in pairs]
        if not isinstance(found.value, list):
            raise BadLookup(f"'{path}' is a single value", "'each' needs a list or a section, such as units")
        return found.value

    def _value(self, node: nodes.Node, written_at: KeyPath, each: Any) -> Any:
        if isinstance(node, nodes.Const) and isinstance(node.value, int | float | str):
            return node.value
        if isinstance(node, nodes.Filter) and node.name.lower() == "plural" and node.node:
            return counted(shown(self._value(node.node, written_at, each)), node)
        if isinstance(node, nodes.Neg):
            return -as_number(self._value(node.node, written_at, each))
        if isinstance(node, nodes.BinExpr) and type(node) in _OPERATORS:
            left, right = (as_number(self._value(side, written_at, each)) for side in (node.left, node.right))
            try:
                return as_number(_OPERATORS[type(node)](left, right))
            except ZeroDivisionError:
                raise BadLookup("this divides by zero", "check the figure that it divides by") from None
        return self._quoted(path_of(node), written_at, each)

    def _quoted(self, path: Sequence[str], written_at: KeyPath, each: Any) -> Any:
        found = self._follow(path, written_at, each)
        self.used.add(found.keys)
        if isinstance(found.value, dict):
            raise BadLookup(f"'{_dotted(found.keys)}' is not one value", suggest("", found.value))
        if found.value == []:
            raise BadLookup(f"'{_dotted(found.keys)}' is empty", "look up one figure or name")
        return found.value

    def _follow(self, path: Sequence[str], written_at: KeyPath, each: Any) -> LookedUp:
        first, *rest = path
        if first.lower() == "this" and rest:
            key = rest.pop(0)
            found = self._step(each, key) if isinstance(each, LookedUp) else self._in_this(key, written_at)
        elif first.lower() == "each" and each is not None and not isinstance(each, LookedUp):
            found = LookedUp(("each",), each)
        else:
            found = self._step(self._root, first)
        for key in rest:
            found = self._step(found, key)
        return found

    def _in_this(self, key: str, written_at: KeyPath) -> LookedUp:
        """`this` is the entry in which the text stands, or the nearest one around it with that key."""
        around, found = [], self._root
        for step in written_at[:-1]:
            if not isinstance(found.value, dict) or step not in found.value:
                break
            found = LookedUp((*found.keys, step), found.value[step])
            if isinstance(found.value, dict):
                around.append(found)
        for entry in reversed(around):
            if key.lower() in entry.value or key.lower() in entry.value.get("figures", ()):
                return self._step(entry, key)
        known = _keys(around[-1].value) if around else ()
        raise BadLookup(f"this entry has no '{key}'", suggest(key, known), "unknown-id")

    def _step(self, found: LookedUp, key: str) -> LookedUp:
        key, value = key.lower(), found.value
        if isinstance(value, list) and re.fullmatch("[0-9]{1,6}", key) and int(key) < len(value):
            return LookedUp((*found.keys, int(key)), value[int(key)])
        if isinstance(value, list):
            # Victory conditions have no ids, so `victory.collect` is the one that has that goal.
            having = _having(found, key) or [
                part for whole in _having(found, "all") for part in _having(self._step(whole, "all"), key)
            ]
            if len(having) == 1:
                return having[0]
        if isinstance(value, dict):
            if found.keys and key in value.get("figures", ()):
                return LookedUp((*found.keys, "figures", key), value["figures"][key])
            # A scenario's id may have hyphens, which a look-up writes as underscores.
            for name in (key, key.replace("_", "-")):
                if name in value:
                    return LookedUp((*found.keys, name), value[name])
        missing = (*map(str, found.keys), key)
        if found.keys[:1] == ("derived",) and self._pack.lost:
            raise LostLookup
        if self._pack.is_lost(*missing) or self._pack.is_lost(*(k.replace("_", "-") for k in missing)):
            raise LostLookup
        known = (name.replace("-", "_") for name in _keys(value))
        owner = f"'{_dotted(found.keys)}'" if found.keys else "the pack"
        raise BadLookup(f"{owner} has no '{key}'", suggest(key, known), "unknown-id")


def _with_typed_figures(values: dict[str, Any], tree: Node) -> dict[str, Any]:
    """Figures stand at the top, in the campaign and in each rule."""
    typed, blank = dict(values), tree.with_value({})
    for key, node in tree.entries.items():
        if key == "figures" and key in values:
            texts = {name: str(figure.value) for name, figure in node.entries.items()}
            typed[key] = {name: figure_as_typed(texts.get(name, str(n)), n) for name, n in values[key].items()}
        elif key == "campaign" and key in values:
            typed[key] = _with_typed_figures(values[key], node)
        elif key == "rules" and isinstance(values.get(key), dict):
            typed[key] = {
                id_: _with_typed_figures(rule, node.entries.get(id_, blank)) for id_, rule in values[key].items()
            }
    return typed


def _having(found: LookedUp, key: str) -> list[LookedUp]:
    """The entries of a list that have this key."""
    items = enumerate(found.value[:_MOST_CONDITIONS])
    return [
        LookedUp((*found.keys, index), item)
        for index, item in items
        if isinstance(item, dict) and item.get(key, []) != []
    ]


def _keys(value: Any) -> Iterable[str]:
    return chain(value, value.get("figures", ())) if isinstance(value, dict) else ()


def _dotted(keys: KeyPath) -> str:
    return ".".join(map(str, keys))


def find_block(named: Mapping[str, Callable[..., T]], call: Call) -> Callable[..., T]:
    if call.name not in named:
        raise BadLookup(f"no block is called '{call.name}'", suggest(call.name, named), "unknown-id")
    try:
        inspect.signature(named[call.name]).bind(None, *call.arguments)
    except TypeError:
        message = f"{call.name}() does not take {len(call.arguments)} ids"
        raise BadLookup(message, "see the table of blocks in docs/reference/text.md") from None
    return named[call.name]
