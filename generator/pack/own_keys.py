"""The stats and kinds that a pack declares, which its units may then use."""

from collections.abc import Collection
from typing import Any

from generator.base.findings import KeyPath
from generator.pack.model.roster import STEP_KEYS, Unit, UnitStep

_KEYS_OF_A_UNIT = frozenset(Unit.model_fields)
_KEYS_OF_A_STEP = frozenset(UnitStep.model_fields)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def declared(data: dict[str, Any], section: str) -> dict[str, None]:
    return dict.fromkeys(map(str, _mapping(data.get(section))))


def takes_stats(keys: KeyPath) -> bool:
    """Whether the mapping at `keys` is a unit or one of its steps."""
    return keys[:1] == ("units",) and (len(keys) == 2 or (len(keys) == 3 and keys[2] in STEP_KEYS))


def take_out_undeclared(data: dict[str, Any], stats: Collection[str]) -> list[KeyPath]:
    """The model would take any key of a unit for a stat. Gives the keys that it took out."""
    taken: list[KeyPath] = []

    def take_out(part: dict[str, Any], built_in: frozenset[str], *keys: str) -> None:
        for key in [key for key in part if key not in built_in and key not in stats]:
            del part[key]
            taken.append(("units", *map(str, keys), str(key)))

    for id_, unit in _mapping(data.get("units")).items():
        take_out(_mapping(unit), _KEYS_OF_A_UNIT, id_)
        for step in STEP_KEYS:
            if step in _mapping(unit):
                take_out(_mapping(unit[step]), _KEYS_OF_A_STEP, id_, step)
    return taken
