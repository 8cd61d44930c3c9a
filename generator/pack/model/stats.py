"""A pack's own stats. Each becomes a key of a unit, of its back and further steps, and of a card."""

import re
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple, Self

from pydantic import ConfigDict, Field, ModelWrapValidatorHandler, ValidationInfo, model_validator

from generator.base.findings import Located
from generator.pack.migrations.words import YIELDING_KEYS
from generator.pack.model.base import Entry, Model
from generator.pack.parsed import Parsed
from generator.pack.scalars import Count, Name, Prose

_LONGEST_VALUE = 20
_PLAIN_NUMBER = re.compile("0|[-−]?[1-9][0-9]{0,8}")


class Declared(NamedTuple):
    """The ids of a pack's own kinds and stats, which the loader gives to the model as its context."""

    kinds: Collection[str] = ()
    stats: Collection[str] = ()


def _value(text: Located) -> int | str | None:
    # A plus sign or a leading zero is part of what the counter says, so "+1" and "0405" stay text.
    if _PLAIN_NUMBER.fullmatch(text):
        return int(text.replace("−", "-"))
    return None if "{{" in text else " ".join(text.split())


def _short_value(text: Located) -> int | str | None:
    return _value(text) if len(text) <= _LONGEST_VALUE else None


_VALUE = Parsed(f"a number or up to {_LONGEST_VALUE} characters", "6, B or (3)", _short_value, lambda value: value)
StatValue = Annotated[int | str, _VALUE]
CardValue = Annotated[int | str, Parsed("a number, or words with no look-up", "2 or Rare", _value, lambda value: value)]
# A card may have these of a unit's keys too, without declaring them.
CARD_FIGURES = ("attack", "defense", "range", "move", "points")


class Stat(Entry):
    """A figure of the pack's own."""

    name: Name
    """What it is called."""
    short: Name | None = None
    """Heads its column in a table."""
    text: Prose | None = None
    """Explains it under `counter_key()`."""
    order: Count = 0
    """Lower ones are listed first."""

    @property
    def label(self) -> Name:
        return self.short or self.name


class WithOwnStats(Model):
    """Takes any key as a stat. The loader has refused those that the pack does not declare."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, StatValue] = Field(init=False)

    @model_validator(mode="wrap")
    @classmethod
    def _own_stats_come_first(cls, written: Any, read: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        stats = (info.context or Declared()).stats
        taken = [key for key in YIELDING_KEYS if key in stats and isinstance(written, dict) and key in written]
        if not taken:
            return read(written)
        entry = read({key: value for key, value in written.items() if key not in taken})
        entry.__pydantic_extra__.update({key: _VALUE.read(written[key]) for key in taken})
        return entry

    @property
    def own_stats(self) -> dict[str, int | str]:
        return self.__pydantic_extra__ or {}
