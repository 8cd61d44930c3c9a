"""Changes to what only a playtest reads -> words."""

from typing import Any

from generator.pack.model.effects import VERBS
from generator.workflows.changes.differences import Difference, Keys, Values, value_at
from generator.workflows.changes.text_edits import rewording

_OF_A_RULE = ("effects", "restates", "optional")
_OF_AN_EVENT = ("when", "if")
_PLAYED_BY = ("effects", "restates", "when")
_TRAILING = {key for keys in VERBS.values() for key in keys}


def is_played(keys: Keys) -> bool:
    """A row of a die table has its name in `keys`, in the place of `roll`."""
    if keys[:2] == ("score", "events"):
        return len(keys) > 3 and keys[3] in _OF_AN_EVENT
    if keys[0] != "rules" or len(keys) < 3:
        return False
    return keys[2] in _OF_A_RULE or (keys[2] != "figures" and keys[3:4] in (("do",), ("if",)))


def newly_played(change: Difference, old: Values) -> Keys | None:
    """The rule or score event that it gives effects to, if that had none before."""
    entry = change.keys[:3] if change.keys[0] == "score" else change.keys[:2]
    if is_played(change.keys) and not any(value_at(old, (*entry, key)) for key in _PLAYED_BY):
        return entry
    return None


def played_change(change: Difference) -> str:
    old, new = _in_words(change.old), _in_words(change.new)
    if not new:
        return "removed"
    return rewording(old, new) if old else f"added ({new})"


def _in_words(value: Any) -> str:
    """Such as "when firing, attack 6, do (if die 1, cross off gun)"."""
    if isinstance(value, list):
        return "; ".join(filter(None, map(_in_words, value)))
    if isinstance(value, dict):
        said = {key: words for key, item in value.items() if (words := _in_words(item))}
        # The steps come last, and a verb before the keys that go with it.
        keys = sorted(said, key=lambda key: (key != "when", key != "if", key == "do", key in _TRAILING, key))
        return ", ".join(f"do ({said[key]})" if key == "do" else f"{key.replace('_', ' ')} {said[key]}" for key in keys)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
