"""The expression inside {{ }} -> its parts, and the numbers in it -> text. None of this knows a pack."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import nodes

from generator.pack.plurals import both_forms

_PARSER = jinja2.Environment()
# Quoted words and decimals are matched only to be passed over.
_STEP_WITH_DIGIT = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?<![\w.])\d+\.\d+|\.(\d\w*)""")
_LARGEST = 10**12
_ALLOWED = "pack text may hold look-ups such as units.scout.attack, the sums + - * / //, plural(), and blocks"


class BadLookup(Exception):
    def __init__(self, message: str, hint: str, code: str = "bad-lookup") -> None:
        self.message, self.hint, self.code = message, hint, code


@lru_cache(maxsize=4096)
def parse(expression: str) -> nodes.Node:
    # Jinja would take the start of `.88mm` for a number.
    bracketed = _STEP_WITH_DIGIT.sub(lambda found: f"['{found[1]}']" if found[1] else found[0], expression)
    try:
        (output,) = _PARSER.parse("{{ " + bracketed + " }}").body
        (node,) = output.iter_child_nodes()
    except (jinja2.TemplateSyntaxError, RecursionError, ValueError, SyntaxError) as problem:
        raise BadLookup(f"this look-up cannot be read: {problem}", _ALLOWED) from None
    return node


def paths_in(expression: str) -> set[str]:
    """The dotted paths that an expression looks up, as they are written. One that cannot be read has none."""
    with suppress(BadLookup):
        node = parse(expression)
        steps = (node, *node.find_all((nodes.Getattr, nodes.Getitem)))
        return {".".join(path_of(step)) for step in steps if isinstance(step, nodes.Getattr | nodes.Getitem)}
    return set()


def path_of(node: nodes.Node) -> list[str]:
    if isinstance(node, nodes.Name):
        return [node.name]
    if isinstance(node, nodes.Getattr):
        return [*path_of(node.node), node.attr]
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and node.arg.value is not None:
        return [*path_of(node.node), str(node.arg.value)]
    raise BadLookup("this kind of expression is not allowed", _ALLOWED, "forbidden-template")


def as_number(value: Any) -> Fraction:
    if isinstance(value, list):
        raise BadLookup("a list is not a number", "sums need plain numbers")
    text = str(value).replace("−", "-")
    if not isinstance(value, Fraction) and not re.fullmatch(r"[-+]?[0-9]{1,300}(\.[0-9]{1,300})?", text):
        raise BadLookup(f"'{text[:40]}' is not a number", "sums need plain numbers")
    number = Fraction(text)
    if max(abs(number.numerator), number.denominator) > _LARGEST:
        raise BadLookup("this sum is too large", f"keep it under {_LARGEST:,}", "limit")
    return number


def counted(number: str, call: nodes.Filter) -> str:
    """The number with its noun, of which an irregular one has both forms given."""
    nouns = [word.value for word in call.args if isinstance(word, nodes.Const) and isinstance(word.value, str)]
    if len(nouns) != len(call.args) or len(nouns) not in (1, 2) or call.kwargs or call.dyn_args or call.dyn_kwargs:
        raise BadLookup("plural takes one or two words in quotes", "write plural('squad') or plural('man', 'men')")
    one, several = nouns if len(nouns) == 2 else both_forms(nouns[0])
    return f"{number} {one if number.lstrip('+0') == '1' else several}"


def shown(value: Any) -> str:
    if type(value) is int and value >= 0:
        return str(value)
    if isinstance(value, list):
        if any(isinstance(item, dict | list) for item in value):
            raise BadLookup("this is a list of entries, not one value", "look up one figure or name")
        return ", ".join(map(shown, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and not math.isfinite(value):
        raise BadLookup("this number is too large", f"keep it under {_LARGEST:,}", "limit")
    if isinstance(value, int | float | Fraction):
        return f"{float(value):.6f}".rstrip("0").rstrip(".").replace("-", "−") if -1e15 < value < 1e15 else str(value)
    if "{{" in value and len(value) > 2:
        raise BadLookup("this text has look-ups of its own", "quote its figures, or print it with a block")
    return str(value)
