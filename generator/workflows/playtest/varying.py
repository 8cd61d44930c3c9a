"""A pack and PATH=A..B -> that pack as it would load with each value written in."""

import re
from functools import partial

from generator.base import limits
from generator.base.findings import KeyPath, PackError, errors_in, suggest
from generator.base.settings import SettingError
from generator.kit import derive
from generator.pack.load import read_pack
from generator.pack.nodes import Node
from generator.pack.pack import Pack
from generator.workflows.playtest.choices import check_playable
from generator.workflows.playtest.results import Varied

_NUMBER = r"[-+]?[0-9]{1,9}"
_FORM = re.compile(rf"([^=]+)=({_NUMBER})\.\.({_NUMBER})(?::([1-9][0-9]{{0,8}}))?")


def varied_packs(pack: Pack, written: str) -> tuple[dict[Varied, Pack], list[str]]:
    """Also gives a sentence for each value that the checks refuse."""
    path, values = _parse(written)
    keys = number_keys(pack.tree, path)
    versions, refusals = {}, {}
    for value in values:
        try:
            version = derive(read_pack(pack.root, edit=partial(_written_in, whole=pack.tree, keys=keys, value=value)))
            check_playable(version)
            versions[Varied(path, value)] = version
        except PackError as problem:
            refusals[value] = errors_in(problem.findings)[0]
    if not versions:
        first = refusals[values[0]]
        raise SettingError(f"no value of {path} can be played. At {values[0]}, {first.message}; {first.hint}")
    return versions, [f"Not played: {path} = {value}, since {why.message}." for value, why in refusals.items()]


def _parse(written: str) -> tuple[str, range]:
    if not (form := _FORM.fullmatch(written.replace(" ", "").lower())):
        hint = "write a path and whole numbers, as in units.tank.attack=2..5, or =10..50:5 for steps of 5"
        raise SettingError(f"'{written}' is not PATH=A..B; {hint}")
    low, high = sorted((int(form[2]), int(form[3])))
    values = range(low, high + 1, int(form[4] or 1))
    if len(values) > limits.VARIED_VALUES:
        step = (high - low) // limits.VARIED_VALUES + 1
        hint = f"narrow it, or take steps, as in {low}..{high}:{step}"
        raise SettingError(f"that is {len(values):,} values, and the limit is {limits.VARIED_VALUES}; {hint}")
    return form[1], values


def number_keys(tree: Node, path: str) -> KeyPath:
    """The last key need not be written yet, where the loader can tell whether it means anything."""
    node, steps = tree, path.split(".")
    keys: list[str | int] = []
    while steps:
        step = steps.pop(0)
        # A key may have a dot in it, as under `lost`. There it need not be written yet.
        if steps and (keys[-1:] == ["lost"] or f"{step}.{steps[0]}" in node.entries):
            step += f".{steps.pop(0)}"
        is_index = step.isascii() and step.isdecimal() and len(step) < 9 and step not in node.entries
        key = int(step) if is_index else step
        child = node.child(key)
        if child is None or child.value is None:
            if not steps and node.entries and not is_index and keys[-1:] != ["figures"]:
                return (*keys, key)
            if step == "lost" and len(steps) == 2 and keys[-2:-1] == ["forces"]:
                return (*keys, step, ".".join(steps))
            known = [str(index) for index in range(len(node.value))] if isinstance(node.value, list) else node.entries
            hint = suggest(step, known) if known else "end the path there"
            raise SettingError(f"{'.'.join(map(str, keys)) or 'the pack'} has no '{step}'; {hint}")
        # A list may be written as its one item.
        if child is not node:
            keys.append(key)
        node = child
    if not isinstance(node.value, str):
        numbers = (name for name, one in node.entries.items() if _is_number(one))
        example = next(numbers, next(iter(node.entries), "0"))
        raise SettingError(f"{path} holds several values; name one number, as in {path}.{example}")
    if not _is_number(node):
        raise SettingError(f"{path} is '{node.value[:40]}', not a whole number; edit it, and use --against")
    return tuple(keys)


def _is_number(node: Node) -> bool:
    return isinstance(node.value, str) and re.fullmatch(_NUMBER, node.value) is not None


def _written_in(node: Node, whole: Node | None, keys: KeyPath, value: int) -> Node:
    """`node` is as it was written. `whole` has also what `like` or a variant's scenario gives it."""
    if not keys:
        return Node(str(value), node.place, node.key_place)
    key, below = keys[0], whole.child(keys[0]) if whole else None
    if isinstance(key, int):
        # Lists are never merged, so one that is inherited has to be written out.
        items = list(whole.items if whole else node.items)
        items[key] = _written_in(items[key], below, keys[1:], value)
        return node.with_value(items)
    child = node.entries.get(key) or Node({}, node.place, node.place)
    return node.with_value(node.entries | {key: _written_in(child, below, keys[1:], value)})
