"""An edit -> the YAML that a designer would paste, and the battle as it would then load."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from generator.base.findings import KeyPath, PackError, Place, errors_in
from generator.base.phrases import listed
from generator.game.rulebook.compiler import CompiledBattle
from generator.kit import check_rules, derive
from generator.pack.load import read_pack
from generator.pack.model import Battle
from generator.pack.nodes import Node
from generator.pack.pack import Pack

_PLAIN_NUMBER = re.compile("0|-?[1-9][0-9]{0,8}")
Clause = tuple[str, str]


@dataclass(frozen=True)
class Edit:
    """Each of `clauses` is how it opens and the rest. `numbers` are by their keys in the pack, and None removes a key.

    `size` is roughly the share of a force, or of the game, that changes.
    """

    clauses: tuple[Clause, ...] = ()
    numbers: dict[KeyPath, int | None] = field(default_factory=dict)
    size: float = 0

    @property
    def text(self) -> str:
        rests: dict[str, list[str]] = {}
        for opening, rest in self.clauses:
            rests.setdefault(opening, []).append(rest)
        words = "; ".join(f"{opening} {listed(own, most=None)}" for opening, own in rests.items())
        return words[0].upper() + words[1:]

    def __add__(self, other: "Edit") -> "Edit":
        return Edit(self.clauses + other.clauses, self.numbers | other.numbers, self.size + other.size)


class Editor:
    """What is played is what `variant` and `elsewhere` give, loaded as if it had been pasted in."""

    def __init__(self, pack: Pack, battle: Battle) -> None:
        self.pack, self.battle = pack, battle
        self._scenario = ("scenarios", battle.scenario_id)
        self._warned = {finding.code for finding in check_rules(pack)}
        self._compiled: dict[tuple[Clause, ...], CompiledBattle | None] = {(): CompiledBattle(pack.game, battle)}
        # A variant is edited under its own id, since a rule may be `only_in` it.
        self.variant_id = battle.variant_id or _free_id(pack.game.scenarios[battle.scenario_id].variants)
        self._written = Node({"name": Node("Even", pack.tree.place)}, pack.tree.place)
        if battle.variant_id:
            read_pack(pack.root, edit=self._note_the_variant)

    def _note_the_variant(self, tree: Node) -> Node:
        """Once loaded, it has all of its scenario too."""
        self._written = tree.at(self.battle.keys) or self.pack.tree.at(self.battle.keys) or self._written
        return tree

    def variant(self, edit: Edit) -> dict[str, Any] | None:
        """None if the edit changes nothing that a variant can hold."""
        start = len(self.battle.keys)
        numbers = {keys[start:]: value for keys, value in edit.numbers.items() if keys[:start] == self.battle.keys}
        whole = self.pack.tree.at(self.battle.keys)
        return _with_numbers(_plain(self._written), whole, numbers) if numbers else None

    def elsewhere(self, edit: Edit) -> dict[str, Any] | None:
        """What it changes outside the battle, such as a unit's figure."""
        start = len(self.battle.keys)
        numbers = {keys: value for keys, value in edit.numbers.items() if keys[:start] != self.battle.keys}
        return _with_numbers({}, self.pack.tree, numbers) if numbers else None

    def compiled(self, edit: Edit) -> CompiledBattle | None:
        """None if the checks refuse it, or have a new kind of warning about the battle."""
        if edit.clauses not in self._compiled:
            try:
                self._compiled[edit.clauses] = self._compile(edit)
            except PackError:
                self._compiled[edit.clauses] = None
        return self._compiled[edit.clauses]

    def _compile(self, edit: Edit) -> CompiledBattle | None:
        changes, wanted = [self.elsewhere(edit) or {}], self.battle.full_id
        if variant := self.variant(edit):
            changes.append({"scenarios": {self.battle.scenario_id: {"variants": {self.variant_id: variant}}}})
            wanted = f"{self.battle.scenario_id}/{self.variant_id}"

        def pasted(tree: Node) -> Node:
            for change in changes:
                tree = tree.merged_with(_node(change, tree.place))
            return tree

        pack = derive(read_pack(self.pack.root, edit=pasted))
        findings = check_rules(pack)
        warnings = (one for one in findings if one.severity == "warning" and one.place.keys[:2] == self._scenario)
        if errors_in(findings) or any(one.code not in self._warned for one in warnings):
            return None
        return CompiledBattle(pack.game, pack.game.battle(wanted))


def _free_id(taken: dict[Any, Battle]) -> str:
    ids = ("even", *(f"even-{number}" for number in range(2, len(taken) + 2)))
    return next(id_ for id_ in ids if id_ not in taken)


def _with_numbers(written: dict[str, Any], whole: Node | None, numbers: dict[KeyPath, int | None]) -> dict[str, Any]:
    """Mappings merge, so they hold only what changes. A list does not, so it is copied from the `whole`."""
    for keys, number in numbers.items():
        holder: Any = written
        node = whole
        for key, next_key in pairwise(keys):
            node = node.child(key) if node else None
            if isinstance(next_key, int) and node:
                if not isinstance(holder.get(key), list) or len(holder[key]) < len(node.items):
                    holder[key] = [_plain(item) for item in node.items]
            elif isinstance(holder, dict) and not isinstance(holder.get(key), dict):
                holder[key] = {}
            holder = holder[key]
        holder[keys[-1]] = number
    return written


def _plain(node: Node) -> Any:
    """As YAML or JSON would have it. A hex such as 0410 stays text."""
    if isinstance(node.value, dict):
        return {str(key): _plain(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if node.value is None:
        return None
    return int(node.value) if _PLAIN_NUMBER.fullmatch(node.value) else str(node.value)


def _node(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({key: _node(child, place) for key, child in value.items()}, place, place)
    if isinstance(value, list):
        return Node([_node(item, place) for item in value], place, place)
    return Node(None if value is None else str(value), place, place)
