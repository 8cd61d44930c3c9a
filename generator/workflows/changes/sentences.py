"""One change -> what is said of it after its subject, such as "Attack 2 -> 3"."""

from typing import Any

from generator.pack.model.base import OTHER
from generator.workflows.changes.additions import added
from generator.workflows.changes.classic import of_a_condition, of_logistics, of_play, what_a_result_does
from generator.workflows.changes.differences import Difference, Keys, Values, value_at
from generator.workflows.changes.naming import Names, signed
from generator.workflows.changes.parts import VICTORY_ORDER
from generator.workflows.changes.played import is_played, played_change
from generator.workflows.changes.rewordings import rewordings
from generator.workflows.changes.rows import ROWS, are_rows, joined, placement_change, row_changes
from generator.workflows.changes.text_edits import changed_marks, rewording

SAME_WORDS = "set differently, in the same words"
_MOST_LISTED = 12
_MOST_WORDS_QUOTED_WHOLE = 8
_STARTS = {"reduced": "reduced at the start", "pool": "in the pool at the start"}
_NOT_IDS = ("name", "short", "text", "kind", "title", "id", "tags")


def sentence(names: Names, change: Difference, depth: int) -> str:
    """`depth` is that of its subject."""
    if told := _in_own_words(names, change, depth):
        return told.strip()
    label, what = names.label(change.keys, depth), _what(names, change, depth)
    # A correction needs no label to say that it is of a text.
    return what if label in ("text", "blocks") and "“" in what else f"{label} {what}".strip()


def _what(names: Names, change: Difference, depth: int) -> str:
    keys, old, new = change
    if keys[0] == "files":
        if old is None:
            return "added"
        return "removed" if new is None else "changed"
    if keys[0] == "scenarios" and keys[-2:-1] == ("units",):
        return f"{old or 0} -> {new or 0}"
    if isinstance(old or new, dict) or (depth == len(keys) and None in (old, new)):
        return "removed" if new is None else added(names, keys, new)
    if reworded := _rewording(names, change):
        return reworded
    if isinstance(old or new, list):
        return _list_change(names, old, new)
    if isinstance(old, str) and isinstance(new, str) and _is_prose(old.split(), new.split()):
        return rewording(old, new)
    return " -> ".join(names.shown(value, may_be_id=_holds_ids(names, keys)) for value in (old, new))


def _rewording(names: Names, change: Difference) -> str:
    """Nothing, unless it is a text that is printed. A list of blocks may change in more than its words."""
    keys, old, new = change
    was, now = names.passages(keys, old, is_old=True), names.passages(keys, new)
    if not (was or now) or bool(was) != bool(old) or bool(now) != bool(new):
        return ""
    told = [correction for _, correction in rewordings(was, now)]
    told += changed_marks(str(old), str(new), is_reworded=bool(told))
    return "; ".join(told) or ("" if isinstance(old or new, list) else SAME_WORDS)


def _is_prose(old: list[str], new: list[str]) -> bool:
    """Whether quoting both versions whole would be too long, or would show no difference."""
    return len(old) + len(new) > _MOST_WORDS_QUOTED_WHOLE or old == new


def _holds_ids(names: Names, keys: Keys) -> bool:
    is_literal = keys[-1] in ("symbol", "size", "face") or names.of_stat(keys[-1]) is not None
    return keys[-1] not in _NOT_IDS and not (keys[0] in ("units", "kinds") and is_literal)


def _list_change(names: Names, old: Any, new: Any) -> str:
    was, now = (list(map(names.shown, items)) if isinstance(items, list) else [] for items in (old, new))
    moves = []
    for verb, items, others in (("added", now, set(was)), ("removed", was, set(now))):
        if moved := [item for item in items if item not in others]:
            rest = f" and {len(moved) - _MOST_LISTED} more" if len(moved) > _MOST_LISTED else ""
            moves.append(f"{verb} {', '.join(moved[:_MOST_LISTED])}{rest}")
    return "changed" if are_rows(old or new) or not moves else " and ".join(moves)


def _in_own_words(names: Names, change: Difference, depth: int) -> str | None:
    """For the keys whose bare values would not say what they do."""
    keys, old, new = change
    if is_played(keys):
        return f"{names.label(keys, depth)} {played_change(change)}"
    match keys[0], *keys[depth:]:
        case ["combat", *below]:
            return _of_combat(names, change, below)
        case ["play", *_]:
            return of_play(names, change)
        case ["conditions", *_]:
            return of_a_condition(names, change)
        case ["scenarios", *below]:
            return _of_a_battle(names, change, below, keys[:depth])
        case ["units" | "records", "die_modifier"]:
            return f"die rolled against it {signed(old)} -> {signed(new)}"
        case ["records", "systems", _, "fires_from"]:
            was, now = (names.of_entry((*keys[:2], "stores", str(id_))) or id_ or "no store" for id_ in (old, new))
            return f"{names.label(keys, depth)} {was} -> {now}"
        case ["terrain", "cost" | "defense" | "shift" as effect, who]:
            usual = "as usual" if effect == "cost" else "none"
            return f"{names.of_terrain_effect(keys[:3], who)} {old or usual} -> {new or usual}"
    return None


def _of_combat(names: Names, change: Difference, below: list[str]) -> str | None:
    keys, old, new = change
    match below:
        case ["treads" | "dice" as figure, who]:
            unit = "other units" if who == OTHER else names.of_id(who)
            return f"{figure} for {unit} {names.shown(old)} -> {names.shown(new)}"
        case ["attack" | "defense" as role]:
            was, now = (names.of_stat(stat) or stat.title() for stat in (old or role, new or role))
            return f"{role} goes by {now}, not {was}"
        case ["dice"]:
            return f"dice rolled {old or 1} -> {new or 1}"
        case ["columns", heading]:
            return f"column {heading} {_results(old, names.old)} -> {_results(new, names.new)}"
        case ["results", code] if None in (old, new):
            return f"result {code.upper()} ({names.of_entry(keys)}) {'removed' if new is None else 'added'}"
        case ["below" | "shifts" as key]:
            label = "an attack below the first column" if key == "below" else "shifts in one hex"
            return f"{label}: {old} -> {new}".replace("_", " ")
        case ["results", code, "do"]:
            return f"result {code.upper()}: {what_a_result_does(old)} -> {what_a_result_does(new)}"
        case ["results", code, key]:
            return f"result {code.upper()} {key} {names.shown(old)} -> {names.shown(new)}"
    return None


def _results(column: Any, values: Values) -> str:
    if not isinstance(column, list):
        return "none"
    no_effect = "-" if value_at(values, ("combat", "results")) else "NE"
    return " ".join(no_effect if result == "-" else str(result) for result in column)


def _of_a_battle(names: Names, change: Difference, below: list[str], battle: Keys) -> str | None:
    _, old, new = change
    match below:
        case ["forces", side, *rest]:
            told = _of_a_force(names, change, rest, (*battle, "forces", side))
            return told and f"{names.of_id(side)} {told}"
        case ["victory_points", "awards" | "results"]:
            return _of_rows(names, change)
        case ["turn_order"]:
            was, now = (joined(order, names.of_id) or "as usual" for order in (old, new))
            return f"turn order {was} -> {now}"
        case ["teams"] if isinstance(old or [], list) and isinstance(new or [], list):
            was, now = (", ".join(joined(team, names.of_id, " + ") for team in teams or ()) for teams in (old, new))
            return f"allies {was or 'none'} -> {now or 'none'}"
        case [key] if key == VICTORY_ORDER:
            return f"{VICTORY_ORDER} {', '.join(new)}"
    return None


def _of_a_force(names: Names, change: Difference, below: list[str], force: Keys) -> str | None:
    _, old, new = change
    match below:
        case ["at", unit, *_]:
            was, now = (value_at(values, (*force, "at", unit)) for values in (names.old, names.new))
            return f"{names.of_id(unit)} {placement_change(was, now)}"
        case ["setup"]:
            was, now = (joined(zones, str, " or ") or "no zone" for zones in (old, new))
            return f"sets up in {was} -> {now}"
        case ["lost", box]:
            record, _, part = box.partition(".")
            homes = [("records", record, *keys) for keys in (("systems", part), ("stores", part), (part,))]
            name = next(filter(None, map(names.of_entry, homes)), part)
            return f"{names.of_id(record)} {name} lost at the start {old or 0} -> {new or 0}"
        case ["reduced" | "pool" as key]:
            had, has = (set(map(str, ids)) if isinstance(ids, list) else set() for ids in (old, new))
            moves = {"now": sorted(has - had), "no longer": sorted(had - has)}
            told = (f"{joined(ids, names.of_id)} {when} {_STARTS[key]}" for when, ids in moves.items() if ids)
            return "; ".join(told)
        case ["buy" | "limits" | "arrives"]:
            return _of_rows(names, change)
    return of_logistics(change, below)


def _of_rows(names: Names, change: Difference) -> str | None:
    old, new, as_row = change.old or [], change.new or [], ROWS[change.keys[-1]]
    if not (are_rows(old) and are_rows(new)):
        return None
    was, now = ([as_row(item, names.of_id) for item in items] for items in (old, new))
    return "; ".join(row_changes(was, now)) or None
