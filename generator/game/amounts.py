"""An amount in a rule's effects -> the figure that it stands for."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from generator.base.findings import Located, suggest
from generator.pack.model import Game, Trigger
from generator.pack.scalars import Allowance, Span, parse_move, parse_span


class Unplayable(Exception):
    """An effect cannot be run as it is written, for a fault at this text."""

    def __init__(self, text: Located, message: str, hint: str) -> None:
        self.text, self.message, self.hint = text, message, hint


class Amounts:
    """An amount is digits, the name of one of the rule's figures, or a path such as `rules.ram.attack`."""

    def __init__(self, game: Game, rule: Trigger) -> None:
        self._game = game
        self._figures = getattr(rule, "figures", {})

    def number(self, text: Located, least: int = 0, most: int = 999_999) -> int:
        figure = self._figure(text)
        if not figure.lstrip("+-").isdecimal() or figure[1:2] in ("+", "-") or not least <= int(figure) <= most:
            raise Unplayable(text, f"'{text}' cannot be {figure} here", f"use a whole number from {least} to {most:,}")
        return int(figure)

    def faces(self, text: Located) -> Span:
        if (span := parse_span(self._figure(text))) is None:
            raise Unplayable(text, f"'{text}' is no roll of a die", "use a figure such as 1 or 5-6")
        return span

    def move(self, text: Located) -> Allowance:
        if (move := parse_move(self._figure(text))) is None:
            raise Unplayable(text, f"'{text}' is no Move", "use a figure such as 3 or 4/2")
        return move

    def _figure(self, text: Located) -> str:
        name = text.removeprefix("-")
        if not any(map(str.isalpha, name)):
            return text
        value: Any = self._figures if "." not in name else self._game
        for key in name.split("."):
            children = _children(value)
            if children.get(key) is None:
                raise Unplayable(text, f"no figure is called '{name}'", suggest(key, _named(children)))
            value = children[key]
        return str(-value if name != text and isinstance(value, int) else value)[:40]


def _children(value: Any) -> dict[str, Any]:
    """As in a look-up, a rule's figures stand beside its keys."""
    if isinstance(value, BaseModel):
        return vars(value) | ({} if isinstance(value, Game) else getattr(value, "figures", {}))
    return {key.replace("-", "_"): child for key, child in value.items()} if isinstance(value, dict) else {}


def _named(children: dict[str, Any]) -> Iterable[str]:
    return [key for key, child in children.items() if child is not None]
