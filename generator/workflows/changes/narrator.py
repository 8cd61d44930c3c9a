"""Changed values -> sentences in the game's words, such as "Scout Car: Attack 2 -> 3"."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from generator.workflows.changes.differences import Change, Keys, Values, compare_values, value_at
from generator.workflows.changes.text_edits import quoted, rewording

SECTIONS = {
    "Units": ("units", "records", "markers", "sides"),
    "Rules": ("rules", "combat", "figures", "score", "terrain", "rulings", "glossary", "ratings", "campaign"),
    "Scenarios": ("scenarios",),
    "Maps": ("maps",),
    "Text and art": (),
}
_SECTION_OF = {key: section for section, keys in SECTIONS.items() for key in keys}
# What to call one entry, where its name alone would not say what it is.
_ENTRIES = {"rulings": "Ruling", "glossary": "Glossary", "cards": "Card", "booklet": "Booklet", "files": "File"}
_FIGURES = ("attack", "range", "defense", "move", "strength", "carry", "points")
_LABELS = {
    "total": "boxes",
    "bands": "Move by boxes left",
    "short": "name on the counter",
    "first": "first to move",
    "automatic": "automatic odds",
    "who": "applies to",
    "roll": "die roll",
}
# Keys that only hold a list of things, each of which names itself.
_SILENT = ("systems", "figures", "forces", "units", "events", "results")
_NAMED_BY_ID = ("units", "records", "markers", "sides", "terrain", "maps", "scenarios", "rules")
_NOT_IDS = ("name", "short", "text", "kind", "title", "id", "tags")
_ABOUT_A_GOAL = ("side", "draw", "count", "name", "text")
_ROW_LISTS = ("victory", "roll", "bands")
_MOST_LISTED = 12


class Line(NamedTuple):
    """What is said about one thing in the game."""

    section: str
    subject: str
    text: str


class Narrator:
    """`printed` gives the text of the new entry at some keys with its figures filled in, if it can."""

    def __init__(self, old: Values, new: Values, printed: Callable[[Keys], str] = lambda _: "") -> None:
        self._old = old
        self._new = new
        self._printed = printed

    def tell(self, changes: Iterable[Change]) -> list[Line]:
        told: dict[tuple[str, str], list[str]] = {}
        for change in changes:
            for part in self._parts(change):
                subject, depth = self._subject(part.keys)
                section = _SECTION_OF.get(part.keys[0], "Text and art")
                told.setdefault((section, subject), []).append(self._sentence(part, depth))
        lines = [Line(section, subject, "; ".join(parts)) for (section, subject), parts in told.items()]
        return sorted(lines, key=lambda line: (list(SECTIONS).index(line.section), line.subject))

    def _parts(self, change: Change) -> list[Change]:
        """Rows of a list that are still the same row, such as a victory condition, are told field by field."""
        if not (change.keys[-1] in _ROW_LISTS and _are_rows(change.old) and _are_rows(change.new)):
            return [change]
        texts = [sorted(str(row.get("text")) for row in rows) for rows in (change.old, change.new)]
        by_text = change.keys[-1] == "roll" and texts[0] == texts[1]
        old, new = (
            {quoted(str(row.get("text"))) if by_text else self._row_name(row): row for row in rows}
            for rows in (change.old, change.new)
        )
        if (len(old), len(new)) != (len(change.old), len(change.new)):
            return [change]
        parts = []
        for name in sorted(old.keys() | new.keys()):
            was, now, keys = old.get(name), new.get(name), (*change.keys[:-1], name)
            if was and now:
                # A band's name already says "left".
                parts += [c._replace(keys=keys) if c.keys[-1] == "left" else c for c in compare_values(was, now, keys)]
            elif change.keys[-1] == "bands":
                parts.append(Change(keys, was and was.get("left"), now and now.get("left")))
            else:
                parts.append(Change(keys, was and {"text": was.get("text")}, now and {"text": now.get("text")}))
        return parts

    def _row_name(self, row: dict[str, Any]) -> str:
        if "left" in row:
            return f"left for Move {row.get('move')}"
        if "die" in row:
            return f"roll of {row['die']}"
        goals = (f"{key} {self._named(value)}" for key, value in row.items() if key not in _ABOUT_A_GOAL)
        return f"{'draw' if row.get('draw') else 'win for ' + self._named(row.get('side'))} ({', '.join(goals)})"

    def _name(self, keys: Keys) -> str | None:
        for values in (self._new, self._old):
            entry = value_at(values, keys)
            if isinstance(entry, dict) and (name := entry.get("name") or entry.get("term") or entry.get("title")):
                return f"{name}, {entry['group']}" if entry.get("group") else str(name)
        return None

    def _named(self, id_: object) -> str:
        entries = [(section, str(id_)) for section in _NAMED_BY_ID]
        names = (value_at(self._new, (*keys, "short")) or self._name(keys) for keys in entries)
        return next(filter(None, names), str(id_))

    def _subject(self, keys: Keys) -> tuple[str, int]:
        """Whose change it is, and how many of the keys that accounts for."""
        section = keys[0]
        if section == "combat":
            return "Combat table", 1
        if section in ("score", "theme", "figures", "ratings", "campaign"):
            return self._name(keys[:1]) or section.capitalize(), 1
        if len(keys) == 1:
            return "Pack", 0
        name = self._name(keys[:2]) or (keys[1] if section == "files" else keys[1].replace("_", " "))
        if section == "rules" and (users := self._users(keys[:2])):
            return f"{name} ({users})", 2
        return (f"{_ENTRIES[section]} {quoted(name)}" if section in _ENTRIES else name), 2

    def _users(self, rule: Keys) -> str:
        who = value_at(self._new, (*rule, "who")) or value_at(self._old, (*rule, "who"))
        ids = [str(selector).partition(".")[0] for selector in who] if isinstance(who, list) else []
        return ", ".join(dict.fromkeys(map(self._named, ids)))

    def _label(self, keys: Keys, depth: int) -> str:
        words = []
        for index, key in enumerate(keys[depth:], depth):
            holder = keys[index - 1] if index else ""
            if holder in ("forces", "units", "at", "within", "hexes", "hexsides", "routes"):
                words.append(self._named(key))
            elif key not in _SILENT or index == len(keys) - 1:
                plain = key.capitalize() if key in _FIGURES else _LABELS.get(key, key.replace("_", " "))
                entry = keys[: index + 1]
                # A score event has no name, so it goes by its text.
                if holder == "events" and (text := value_at(self._new, (*entry, "text"))):
                    plain = quoted(self._printed(entry) or str(text))
                words.append(self._name(entry) or plain)
        return " ".join(words)

    def _sentence(self, change: Change, depth: int) -> str:
        keys, old, new = change
        label = self._label(keys, depth)
        if keys[0] == "files" and old is not None:
            what = "removed" if new is None else "changed"
        elif keys[0] == "files":
            what = "added"
        elif keys[0] == "scenarios" and keys[-2:-1] == ("units",):
            what = f"{old or 0} -> {new or 0}"
        elif keys[:2] == ("combat", "columns") and len(keys) == 3:
            label, what = f"column {keys[2]}", f"{_results(old)} -> {_results(new)}"
        elif isinstance(old or new, dict) or (depth == len(keys) and None in (old, new)):
            what = "removed" if new is None else "added" + self._summary(keys, new)
        elif isinstance(old or new, list):
            what = self._list_change(old, new)
        elif isinstance(old, str) and isinstance(new, str) and _is_prose(old.split(), new.split()):
            what = rewording(old, new)
        else:
            shown = (self._shown(value, by_name=keys[-1] not in _NOT_IDS) for value in (old, new))
            what = " -> ".join(shown)
        return f"{label} {what}".strip()

    def _summary(self, keys: Keys, entry: Any) -> str:
        if not isinstance(entry, dict):
            return ""
        figures = [f"{key.capitalize()} {entry[key]}" for key in _FIGURES if entry.get(key) is not None]
        if isinstance(entry.get("forces"), dict):
            for side in entry["forces"]:
                units = value_at(entry, ("forces", side, "units"))
                listed = [f"{n} {self._named(id_)}" for id_, n in units.items()] if isinstance(units, dict) else []
                figures.append(f"{self._named(side)}: {' + '.join(listed)}")
        if not figures and isinstance(entry.get("text"), str):
            figures.append(quoted(self._printed(keys) or entry["text"]))
        return f" ({', '.join(figures)})" if figures else ""

    def _list_change(self, old: Any, new: Any) -> str:
        was, now = ([self._shown(item) for item in items] if isinstance(items, list) else [] for items in (old, new))
        moves = []
        for verb, items, others in (("added", now, set(was)), ("removed", was, set(now))):
            if listed := [item for item in items if item not in others]:
                more = len(listed) - _MOST_LISTED
                rest = f" and {more} more" if more > 0 else ""
                moves.append(f"{verb} {', '.join(listed[:_MOST_LISTED])}{rest}")
        return "changed" if _are_rows(old or new) or not moves else " and ".join(moves)

    def _shown(self, value: Any, *, by_name: bool = True) -> str:
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list):
            return "-".join(map(str, value))
        if isinstance(value, str) and " " in value:
            return quoted(value)
        return self._named(value) if by_name and isinstance(value, str) else str(value)


def _is_prose(old: list[str], new: list[str]) -> bool:
    """Whether quoting both versions whole would be too long, or would show no difference."""
    return len(old) + len(new) > 8 or old == new


def _are_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _results(column: Any) -> str:
    return " ".join("NE" if result == "-" else str(result) for result in column) if isinstance(column, list) else "none"
