"""The values in another release's manifest -> the same game, as this release would write it."""

import re
from typing import Any

from generator.base.findings import PackError
from generator.pack.from_values import game_from
from generator.pack.pack import values_of

_PLURAL = re.compile(r"(\{\{[^{}]{1,300}?) \| plural\('([a-z ]+)'\) \}\}")
_AS_STORED = r"\1 }} \2"


def migrated(values: dict[str, Any], today: dict[str, Any]) -> dict[str, Any]:
    """`today` are the values that they are to be compared with.

    Reading and writing them again fills in the keys that have been added since, and respells the rest.
    """
    values = dict(_with_plurals(values, today))
    try:
        return values_of(game_from(values)) | {key: values[key] for key in ("booklet", "files") if key in values}
    except PackError:
        return values


def _with_plurals(old: Any, today: Any) -> Any:
    """Release 1.0.0 stored `{{ n | plural('boxes') }}` as `{{ n }} boxes`, so only today's text can tell them apart."""
    if isinstance(old, dict) and isinstance(today, dict):
        return {key: _with_plurals(value, today.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(today, list) and len(old) == len(today):
        return list(map(_with_plurals, old, today))
    if isinstance(old, str) and isinstance(today, str):
        if old == _PLURAL.sub(_AS_STORED, today):
            return today
        for asked in _PLURAL.finditer(today):
            old = old.replace(asked.expand(_AS_STORED), asked[0])
    return old
