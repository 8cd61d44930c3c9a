"""A pack's own stats. Each becomes a key of a unit, and of its back and further steps."""

import re
from typing import Annotated

from pydantic import ConfigDict, Field

from generator.base.findings import Located
from generator.pack.model.base import Entry, Model
from generator.pack.parsed import Parsed
from generator.pack.scalars import Count, Name, Prose

_LONGEST_VALUE = 20


def _value(text: Located) -> int | str | None:
    # A plus sign is part of what the counter says, so "+1" stays text.
    if re.fullmatch("[-−]?[0-9]{1,9}", text):
        return int(text.replace("−", "-"))
    return " ".join(text.split()) if len(text) <= _LONGEST_VALUE and "{{" not in text else None


_VALUE = Parsed(f"a number or up to {_LONGEST_VALUE} characters", "6, B or (3)", _value, lambda value: value)
StatValue = Annotated[int | str, _VALUE]


class Stat(Entry):
    """`short` heads its column in a table, and `text` explains it under the counter key."""

    name: Name
    short: Name | None = None
    text: Prose | None = None
    order: Count = 0

    @property
    def label(self) -> Name:
        return self.short or self.name


class WithOwnStats(Model):
    """Takes any key as a stat. The loader has refused those that the pack does not declare."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, StatValue] = Field(init=False)

    @property
    def own_stats(self) -> dict[str, int | str]:
        return self.__pydantic_extra__ or {}
