"""The stats and kinds that a pack declares, which its units and cards may then use."""

from collections.abc import Collection
from typing import Any

from generator.base.findings import KeyPath
from generator.pack.model.cards import Card
from generator.pack.model.roster import STEP_KEYS, Unit, UnitStep
from generator.pack.model.stats import CARD_FIGURES

_KEYS_OF_A_UNIT = frozenset(Unit.model_fields)
_KEYS_OF_A_CARD = frozenset([*Card.model_fields, *CARD_FIGURES])
_KEYS_OF_A_STEP = frozenset(UnitStep.model_fields)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def declared(data: dict[str, Any], section: str) -> dict[str, None]:
    return dict.fromkeys(map(str, _mapping(data.get(section))))


def takes_stats(keys: KeyPath) -> bool:
    """Whether the mapping at `keys` is a card, a unit or one of its steps."""
    is_a_step = len(keys) == 3 and keys[0] == "units" and keys[2] in STEP_KEYS
    return is_a_step or (len(keys) == 2 and keys[0] in ("units", "cards"))


def take_out_undeclared(data: dict[str, Any], stats: Collection[str]) -> list[KeyPath]:
    """The model would take any key of a unit or a card for a stat. Gives the keys that it took out."""
    taken: list[KeyPath] = []

    def take_out(part: dict[str, Any], built_in: frozenset[str], *keys: str) -> None:
        for key in [key for key in part if key not in built_in and key not in stats]:
            del part[key]
            taken.append((*map(str, keys), str(key)))

    for id_, unit in _mapping(data.get("units")).items():
        take_out(_mapping(unit), _KEYS_OF_A_UNIT, "units", id_)
        for step in STEP_KEYS:
            if step in _mapping(unit):
                take_out(_mapping(unit[step]), _KEYS_OF_A_STEP, "units", id_, step)
    for id_, card in _mapping(data.get("cards")).items():
        take_out(_mapping(card), _KEYS_OF_A_CARD, "cards", id_)
    return taken
