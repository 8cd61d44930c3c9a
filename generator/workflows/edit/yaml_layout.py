"""New values -> YAML as a person would type it."""

import io
import re
from collections.abc import Sequence
from typing import TypeAlias

from ruamel.yaml import YAML

Value: TypeAlias = "str | Sequence[Value] | dict[str, Value] | None"
WIDTH = 120
# bagkit reads each of these as text, where a YAML library would quote it to keep it from being a number.
_BARE = re.compile(r"[A-Z]{0,2}[0-9]+([-/][A-Z]{0,2}[0-9]+)*|true|false")


def inline(value: Value) -> str:
    if value is None:
        return "null"
    if isinstance(value, str):
        return value if _BARE.fullmatch(value) else _quoted_if_need_be(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(inline, value)) + "]"


def _quoted_if_need_be(text: str) -> str:
    """As an item of a list in brackets, where the rules are strictest."""
    yaml, written = YAML(), io.StringIO()
    yaml.default_flow_style, yaml.width = True, 10 * len(text) + WIDTH
    yaml.dump([str(text)], written)
    return written.getvalue().strip()[1:-1]


def bracketed(items: Sequence[str], column: int, indent: int) -> str:
    """A list that starts at this column, of a line with this indent. A long one gets lines of its own."""
    one_line = f"[{', '.join(items)}]"
    if column + len(one_line) <= WIDTH:
        return one_line
    return "[\n" + ",\n".join(filled(items, indent + 2)) + f"\n{' ' * indent}]"


def filled(items: Sequence[str], indent: int) -> list[str]:
    """Lines of items, each with room for a comma at its end."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) + 3 <= WIDTH:
            lines[-1] += f", {item}"
        else:
            lines.append(" " * indent + item)
    return lines


def beside(value: Value, column: int, indent: int) -> str:
    """A value that starts in the middle of a line."""
    if value is None or isinstance(value, str | dict):
        return inline(value)
    return bracketed([inline(item) for item in value], column, indent)


def in_flow(keys: Sequence[str], value: Value, column: int, indent: int) -> str:
    """An entry of a mapping in braces. Each further key is a mapping inside the last."""
    key = f"{inline(keys[0])}: "
    if keys[1:]:
        return key + "{" + in_flow(keys[1:], value, column + len(key) + 1, indent) + "}"
    return key + beside(value, column + len(key), indent)


def in_block(keys: Sequence[str], value: Value, indent: int) -> str:
    """An entry of an indented mapping, less the indent of its first line."""
    key, below = f"{inline(keys[0])}:", "\n" + " " * (indent + 2)
    if keys[1:]:
        return key + below + in_block(keys[1:], value, indent + 2)
    if has_lists(value):
        assert value is not None
        return key + "".join(f"{below}- {beside(item, indent + 4, indent + 4)}" for item in value)
    return f"{key} {beside(value, indent + len(key) + 1, indent)}"


def has_lists(value: Value) -> bool:
    return isinstance(value, list) and any(isinstance(item, list) for item in value)
