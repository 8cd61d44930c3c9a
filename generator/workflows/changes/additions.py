"""An entry that is new -> the few figures, or the text, that say what it is."""

from typing import Any

from generator.game.ruleset import BUILT_IN_STATS
from generator.workflows.changes.differences import Keys, Values, value_at
from generator.workflows.changes.naming import TERRAIN_EFFECTS, Names, signed
from generator.workflows.changes.rows import ROWS, are_rows


def added(names: Names, keys: Keys, entry: Any) -> str:
    """Such as "added (Attack 1, Range 1, Defense 1)"."""
    details = _details(names, keys, entry) if isinstance(entry, dict) else []
    return f"added ({', '.join(details)})" if details else "added"


def _details(names: Names, keys: Keys, entry: Values) -> list[str]:
    details = []
    if keys[0] == "units":
        details += [f"{stat} {value}" for key, value in entry.items() if (stat := names.of_stat(key))]
    if keys[0] == "terrain":
        details += _terrain_effects(names, keys, entry)
    else:
        details += [f"{key.capitalize()} {entry[key]}" for key in BUILT_IN_STATS if entry.get(key) is not None]
        details += _contents(names, keys, entry)
    if entry.get("die_modifier"):
        details.append(f"die rolled against it {signed(entry['die_modifier'])}")
    if not details and isinstance(entry.get("text"), str):
        details.append(names.text_of(keys, entry["text"]))
    return details


def _terrain_effects(names: Names, keys: Keys, terrain: Values) -> list[str]:
    return [
        f"{names.of_terrain_effect((*keys, effect), who)} {figure}"
        for effect in TERRAIN_EFFECTS
        if isinstance(terrain.get(effect), dict)
        for who, figure in terrain[effect].items()
    ]


def _contents(names: Names, keys: Keys, entry: Values) -> list[str]:
    """Of a store, a force or a scenario."""
    if keys[-2:-1] == ("stores",):
        return [f"holds {entry.get('count')}"]
    if keys[0] == "scenarios" and keys[-2:-1] == ("forces",):
        return [_force(names, entry)]
    if isinstance(entry.get("forces"), dict):
        return [f"{names.of_id(side)}: {_force(names, force)}" for side, force in entry["forces"].items()]
    return []


def _force(names: Names, force: Any) -> str:
    units = value_at(force, ("units",))
    parts = [f"{number} × {names.of_id(id_)}" for id_, number in units.items()] if isinstance(units, dict) else []
    for key in ("buy", "arrives"):
        if are_rows(items := value_at(force, (key,))):
            rows = [ROWS[key](item, names.of_id) for item in items]
            parts += [f"{row.title} [{row.details}]" for row in rows]
    return " + ".join(parts)
