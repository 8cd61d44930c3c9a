"""A change to a whole list or mapping -> a change for each of its rows or entries, where those read better."""

from generator.workflows.changes.differences import Difference, Keys, Values, compare_values
from generator.workflows.changes.naming import Names
from generator.workflows.changes.rows import Namer, are_rows, is_graded, victory_title
from generator.workflows.changes.text_edits import quoted

# The key of a made-up change, whose new value lists a scenario's victories.
VICTORY_ORDER = "victories now count in this order:"
# Mappings whose entries are told one by one, even when the whole mapping is new or gone.
_TOLD_BY_ENTRY = ("at", "lost", "variants", "victory_points", "stores", "landmarks", "cost", "defense", "shift")
_TOLD_BY_ROW = ("victory", "roll", "bands")


def parts_of(change: Difference, names: Names) -> list[Difference]:
    keys, old, new = change
    if keys[-1] in _TOLD_BY_ENTRY and len(keys) > 2 and isinstance(old or new, dict):
        was, now = (side if isinstance(side, dict) else {} for side in (old, new))
        return list(compare_values(was, now, keys))
    if keys[-1] in _TOLD_BY_ROW and are_rows(old) and are_rows(new):
        return _row_by_row(change, names)
    return [change]


def _row_by_row(change: Difference, names: Names) -> list[Difference]:
    """A row's name takes the place of the list's key. One that keeps its name is told field by field."""
    holder, kind = change.keys[:-1], change.keys[-1]
    old, new = _by_name(change, names)
    if len(old) != len(change.old) or len(new) != len(change.new):
        # Two rows share a name, so they cannot be paired.
        return [change]
    parts = []
    for name in sorted(old.keys() | new.keys()):
        parts += _of_a_row((*holder, name), old.get(name), new.get(name), kind)
    if kind == "victory" and _has_new_order(old, new):
        order = [quoted(str(row["name"])) if row.get("name") else name for name, row in new.items()]
        parts.append(Difference((*holder, VICTORY_ORDER), None, order))
    return parts


def _by_name(change: Difference, names: Names) -> list[dict[str, Values]]:
    """The old rows and the new. Those of a die table go by their texts, if no text has changed."""
    both, named = (change.old, change.new), names.of_id
    old_texts, new_texts = (sorted(str(row.get("text")) for row in rows) for rows in both)
    if change.keys[-1] == "roll" and old_texts == new_texts:
        return [{names.text_of(change.keys, row.get("text")): row for row in rows} for rows in both]
    is_ambiguous = any(len({_row_name(row, named) for row in rows}) < len(rows) for rows in both)
    return [{_row_name(row, named, in_full=is_ambiguous): row for row in rows} for rows in both]


def _row_name(row: Values, named: Namer, *, in_full: bool = False) -> str:
    if "left" in row:
        return f"left for Move {row.get('move')}"
    if "die" in row:
        return f"roll of {row['die']}"
    return victory_title(row, named, in_full=in_full)


def _of_a_row(keys: Keys, was: Values | None, now: Values | None, kind: str) -> list[Difference]:
    if was and now:
        parts = compare_values(was, now, keys)
        # A band's name already says "left".
        return [part._replace(keys=keys) if part.keys[-1] == "left" else part for part in parts]
    if kind == "bands":
        return [Difference(keys, was and was.get("left"), now and now.get("left"))]
    return [Difference(keys, was and {"text": was.get("text")}, now and {"text": now.get("text")})]


def _has_new_order(old: dict[str, Values], new: dict[str, Values]) -> bool:
    """Only graded victories count in order."""
    if len(new) < 2 or not is_graded(new.values()):
        return False
    return [name for name in old if name in new] != list(new) or not is_graded(old.values())
