"""A change to the keys of a classic game -> what it means at the table."""

from typing import Any

from generator.pack.model.combat import RESULT_VERBS
from generator.workflows.changes.differences import Difference, Values
from generator.workflows.changes.naming import Names, signed
from generator.workflows.changes.rows import are_rows, joined

# What each switch under `play` is called, by its last two keys.
_SWITCHES = {
    ("zones_of_control", "leave"): "units leave an enemy zone of control",
    ("zones_of_control", "not_across"): "zones of control stop at",
    ("zones_of_control", "who"): "units with a zone of control",
    ("attacks", "compulsory"): "attacks are compulsory",
    ("attacks", "many_hexes"): "one attack may take on several hexes",
    ("attacks", "may_lower_odds"): "the attacker may lower the odds",
    ("attacks", "declared_first"): "attacks are all named first",
    ("bombardment", "who"): "units that bombard",
    ("bombardment", "blocked_by"): "bombardment is blocked by",
    ("bombardment", "alone"): "units may bombard alone",
    ("retreat", "steered_by"): "retreats are steered by",
    ("retreat", "into_zones"): "a retreat into an enemy zone of control",
    ("retreat", "displace"): "a retreat may displace friends",
    ("retreat", "if_blocked"): "a blocked retreat",
    ("rally", "stat"): "rally rolls against",
    ("rally", "rested"): "only rested units rally",
    ("play", "advance"): "units that may advance",
}
_OF_A_CONDITION = {
    "turns": "turns",
    "after_losing": "after losing",
    "first_only": "only for the first side",
    "out_of_supply": "when out of supply",
    "card": "card",
    "lasts": "lasts",
    "side": "side",
    "who": "applies to",
    "move_by": "Move",
    "move_at_most": "most hexes in a move",
    "attack": "attack strength",
    "defense": "defense strength",
    "shift": "column shift for its attacks",
    "shift_against": "column shift for attacks on it",
}
_SIGNED = ("move_by", "shift", "shift_against")


def of_play(names: Names, change: Difference) -> str | None:
    keys, old, new = change
    if keys[-1] == "phases":
        return _phases(*([_phase(names, phase) for phase in phases or ()] for phases in (old, new)))
    if len(keys) == 1:
        return "no longer stated as data" if new is None else "now stated as data"
    if not (label := _SWITCHES.get((keys[-2], keys[-1]))):
        return None
    nothing = "all" if keys[-1] == "who" else "none"
    return f"{label}: {_value(names, old, nothing)} -> {_value(names, new, nothing)}"


def _phases(old: list[str], new: list[str]) -> str:
    """Those that are the same at either end are left out."""
    start = 0
    while old and new and old[0] == new[0]:
        old, new, start = old[1:], new[1:], start + 1
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    was, now = ", ".join(old), ", ".join(new)
    if was and now:
        return f"phase {was} -> {now}"
    return f"phase {now} added as number {start + 1}" if now else f"phase {was} removed"


def _phase(names: Names, phase: Values) -> str:
    narrowed = [joined(phase.get(key), names.of_id, " or ") for key in ("side", "who")]
    along = f"along {joined(phase['along'], names.of_id, ' or ')}" if phase.get("along") else ""
    return f"{phase.get('name')} ({', '.join(filter(None, (phase.get('do'), *narrowed, along)))})"


def _value(names: Names, value: Any, nothing: str = "none") -> str:
    if isinstance(value, dict):
        return ", ".join(f"{number} {names.of_stat(stat) or stat.title()}" for stat, number in value.items())
    if isinstance(value, list):
        return joined(value, names.of_id) or nothing
    if isinstance(value, str):
        return names.of_stat(value) or names.of_id(value).replace("_", " ")
    return nothing if value is None else names.shown(value)


def _figure(names: Names, key: str, value: Any) -> str:
    return signed(value or 0) if key in _SIGNED else _value(names, value, "all" if key in ("who", "side") else "none")


def of_a_condition(names: Names, change: Difference) -> str | None:
    keys, old, new = change
    if len(keys) < 2:
        return None
    if len(keys) == 2:
        return "removed" if new is None else f"added ({_details(names, new)})"
    if not (label := _OF_A_CONDITION.get(keys[2])):
        return None
    if len(keys) > 3:
        label += f" {names.of_stat(keys[3]) or keys[3].title()}"
    return f"{label} {_figure(names, keys[2], old)} -> {_figure(names, keys[2], new)}"


def _details(names: Names, condition: Values) -> str:
    details = []
    for key, label in _OF_A_CONDITION.items():
        value = condition.get(key)
        if (value or (key, value) == ("move_at_most", 0)) and (key != "lasts" or condition.get("card")):
            details.append(label if value is True else f"{label} {_figure(names, key, value)}")
    return ", ".join(details)


def what_a_result_does(steps: Any) -> str:
    if not are_rows(steps):
        return "only what its text says"
    return ", then ".join(map(_step, steps)) or "nothing"


def _step(step: Values) -> str:
    verb = next(verb for verb in RESULT_VERBS if step.get(verb))
    return {
        "eliminate": f"{step[verb]} eliminated",
        "lose_step": f"{'each ' if step.get('each') else ''}{step[verb]} loses a step",
        "retreat": f"{step[verb]} retreats {step.get('hexes', 1)}",
        "match": f"{step[verb]} matches the loss",
    }[verb]


def of_logistics(change: Difference, below: list[str]) -> str | None:
    """`below` are the keys under a force."""
    _, old, new = change
    match below:
        case ["replacements"]:
            return "gets no replacements" if new is None else f"gets replacements (steps {new.get('steps')})"
        case ["replacements", "steps"]:
            return f"replacement steps {old} -> {new}"
        case ["supply"] | ["controls"] | ["replacements", "enters"]:
            lead = {"supply": "traces supply to", "controls": "starts in control of", "enters": "replacements enter by"}
            return f"{lead[below[-1]]} {joined(old, str) or 'no zone'} -> {joined(new, str) or 'no zone'}"
    return None
