"""The stats and kinds that a pack declares, which its units may then use."""

from collections.abc import Collection, Iterator
from typing import Any

from generator.base.findings import KeyPath
from generator.pack.model.roster import STEP_KEYS, Unit, UnitStep

_BUILT_IN = {Unit: frozenset(Unit.model_fields), UnitStep: frozenset(UnitStep.model_fields)}


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def declared(data: dict[str, Any], section: str) -> dict[str, None]:
    return dict.fromkeys(map(str, _mapping(data.get(section))))


def takes_stats(keys: KeyPath) -> bool:
    """Whether the mapping at `keys` is a unit or one of its steps."""
    return keys[:1] == ("units",) and (len(keys) == 2 or (len(keys) == 3 and keys[2] in STEP_KEYS))


def take_out_undeclared(data: dict[str, Any], stats: Collection[str]) -> Iterator[KeyPath]:
    """The model would take these keys for stats."""
    for id_, unit in _mapping(data.get("units")).items():
        parts: list[tuple[KeyPath, Any, frozenset[str]]] = [((), unit, _BUILT_IN[Unit])]
        parts += [((key,), unit[key], _BUILT_IN[UnitStep]) for key in STEP_KEYS if key in _mapping(unit)]
        for keys, part, built_in in parts:
            for key in [key for key in _mapping(part) if key not in built_in and key not in stats]:
                del part[key]
                yield "units", str(id_), *keys, str(key)
