"""Changed values -> sentences in the game's words, such as "Scout Car: Attack 2 -> 3"."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from generator.pack.model.base import OTHER
from generator.pack.variants import NOT_COPIED
from generator.workflows.changes.differences import Change, Keys, Values, compare_values, value_at
from generator.workflows.changes.played import is_played, played_change
from generator.workflows.changes.rows import ROWS, is_graded, names, placement_change, row_changes, victory_title
from generator.workflows.changes.text_edits import quoted, rewording

SECTIONS = {
    "Units": ("units", "records", "markers", "sides", "stats", "kinds", "faces"),
    "Rules": ("rules", "combat", "figures", "score", "terrain", "rulings", "glossary", "ratings", "campaign"),
    "Scenarios": ("scenarios",),
    "Maps": ("maps",),
    "Text and art": (),
}
_SECTION_OF = {key: section for section, keys in SECTIONS.items() for key in keys}
# What to call one entry, where its name alone would not say what it is.
_ENTRIES = {
    "stats": "Stat",
    "kinds": "Kind",
    "faces": "Face",
    "examples": "Example",
    "rulings": "Ruling",
    "glossary": "Glossary",
    "cards": "Card",
    "booklet": "Booklet",
    "files": "File",
}
_FIGURES = ("attack", "range", "defense", "move", "strength", "carry", "points")
_LABELS = {
    "step3": "third step",
    "step4": "fourth step",
    "total": "boxes",
    "bands": "Move by boxes left",
    "landmarks": "landmark in",
    "short": "name on the counter",
    "first": "first to move",
    "automatic": "automatic odds",
    "who": "applies to",
    "roll": "die roll",
    "at_end": "read when play ends",
    "attack_left": "Attack left",
    "per_turn": "rams a turn",
    "disables": "roll that disables",
    "margin_for": "margin counted for",
    "lost_with_rack": "lost with each rack",
}
# Keys that only hold a list of things, each of which names itself.
_SILENT = ("systems", "figures", "forces", "units", "events", "results", "stores")
_NAMED_BY_ID = ("units", "records", "markers", "sides", "terrain", "maps", "scenarios", "rules", "kinds")
_NOT_IDS = ("name", "short", "text", "kind", "title", "id", "tags")
# Mappings whose entries are told one by one, even when the whole mapping is new or gone.
_TOLD_BY_ENTRY = ("at", "lost", "variants", "victory_points", "stores", "landmarks", "cost", "defense", "shift")
_ROW_LISTS = ("victory", "roll", "bands")
_USUAL = {"cost": "as usual", "defense": "none", "shift": "none"}
_TERRAIN_EFFECTS = {"cost": "movement cost", "defense": "effect on Defense", "shift": "column shift"}
_MOST_LISTED = 12
_MOST_NEWLY_PLAYED = 3
_PLAYED_BY = ("effects", "restates", "when")
_ORDER = "victories now count in this order:"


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
        told: dict[tuple[str, str], dict[str, None]] = {}
        parts = [part for change in changes for part in self._parts(change)]
        # Rules that only now have effects would bury the changes to the game.
        newly_played = {_entry_of(part) for part in parts if self._is_newly_played(part)}
        if len(newly_played) > _MOST_NEWLY_PLAYED:
            told["Rules", "Playtests"] = {f"effects added to {len(newly_played)} rules and score events": None}
            parts = [part for part in parts if not self._is_newly_played(part)]
        for part in parts:
            subject, depth = self._subject(part.keys)
            section = _SECTION_OF.get(part.keys[0], "Text and art")
            told.setdefault((section, subject), {})[self._sentence(part, depth)] = None
        lines = [Line(section, subject, "; ".join(texts)) for (section, subject), texts in told.items()]
        return sorted(lines, key=lambda line: (list(SECTIONS).index(line.section), line.subject))

    def _is_newly_played(self, change: Change) -> bool:
        entry = _entry_of(change)
        return is_played(change.keys) and not any(value_at(self._old, (*entry, key)) for key in _PLAYED_BY)

    def _parts(self, change: Change) -> list[Change]:
        """Rows of a list that are still the same row, such as a victory condition, are told field by field."""
        if change.keys[-1] in _TOLD_BY_ENTRY and len(change.keys) > 2 and isinstance(change.old or change.new, dict):
            was, now = (side if isinstance(side, dict) else {} for side in change[1:])
            return list(compare_values(was, now, change.keys))
        if not (change.keys[-1] in _ROW_LISTS and _are_rows(change.old) and _are_rows(change.new)):
            return [change]
        return self._row_parts(change)

    def _row_parts(self, change: Change) -> list[Change]:
        in_full = any(len({self._row_name(row) for row in rows}) < len(rows) for rows in change[1:])
        texts = [sorted(str(row.get("text")) for row in rows) for rows in (change.old, change.new)]
        by_text = change.keys[-1] == "roll" and texts[0] == texts[1]
        old, new = (
            {quoted(str(row.get("text"))) if by_text else self._row_name(row, in_full=in_full): row for row in rows}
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
        if change.keys[-1] == "victory" and is_graded(change.new) and len(new) > 1:
            is_reordered = [name for name in old if name in new] != [name for name in new if name in old]
            if is_reordered or new.keys() - old.keys() or not is_graded(change.old):
                order = [quoted(str(row["name"])) if row.get("name") else name for name, row in new.items()]
                parts.append(Change((*change.keys[:-1], _ORDER), None, order))
        return parts

    def _row_name(self, row: dict[str, Any], *, in_full: bool = False) -> str:
        if "left" in row:
            return f"left for Move {row.get('move')}"
        if "die" in row:
            return f"roll of {row['die']}"
        return victory_title(row, self._named, in_full=in_full)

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
        if keys[:2] == ("combat", "ramming"):
            return "Ramming", 2
        if section == "combat":
            return "Combat table", 1
        if section in ("score", "theme", "figures", "ratings", "campaign"):
            return self._name(keys[:1]) or section.capitalize(), 1
        if len(keys) == 1:
            return "Pack", 0
        name = self._name(keys[:2]) or (keys[1] if section == "files" else keys[1].replace("_", " "))
        if section == "scenarios" and keys[2:3] == ("variants",) and len(keys) > 3:
            return f"{name} / {self._name(keys[:4]) or keys[3]}", 4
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
            if keys[0] == "units" and (stat := self._name(("stats", key))):
                words.append(stat)
            elif holder in ("forces", "units", "at", "within", "hexes", "hexsides", "routes"):
                words.append(self._named(key))
            elif keys[0] == "maps" and (index, key) == (2, "blocks"):
                words.append("tracks and charts")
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
        if told := self._in_own_words(change, depth):
            return told
        label = self._label(keys, depth)
        if keys[0] == "files" and old is not None:
            what = "removed" if new is None else "changed"
        elif keys[0] == "files":
            what = "added"
        elif keys[0] == "scenarios" and keys[-2:-1] == ("units",):
            what = f"{old or 0} -> {new or 0}"
        elif keys[:2] == ("combat", "columns") and len(keys) == 3:
            label, what = f"column {keys[2]}", f"{_results(old, self._old)} -> {_results(new, self._new)}"
        elif isinstance(old or new, dict) or (depth == len(keys) and None in (old, new)):
            what = "removed" if new is None else "added" + self._summary(keys, new)
        elif isinstance(old or new, list):
            what = self._list_change(old, new)
        elif isinstance(old, str) and isinstance(new, str) and _is_prose(old.split(), new.split()):
            what = rewording(old, new)
        else:
            shown = (self._shown(value, by_name=self._holds_ids(keys)) for value in (old, new))
            what = " -> ".join(shown)
        return f"{label} {what}".strip()

    def _holds_ids(self, keys: Keys) -> bool:
        is_literal = keys[-1] in ("symbol", "size", "face") or self._name(("stats", keys[-1])) is not None
        return keys[-1] not in _NOT_IDS and not (keys[0] in ("units", "kinds") and is_literal)

    def _in_own_words(self, change: Change, depth: int) -> str | None:
        """For the keys whose bare values would not say what they do."""
        keys, old, new = change
        if is_played(keys):
            return f"{self._label(keys, depth)} {played_change(change)}"
        match keys[0], *keys[depth:]:
            case ["combat", "treads" | "dice" as figure, who]:
                unit = "other units" if who == OTHER else self._named(who)
                return f"{figure} for {unit} {self._shown(old)} -> {self._shown(new)}"
            case ["combat", "attack" | "defense" as role]:
                was, now = (self._name(("stats", stat or role)) or (stat or role).title() for stat in (old, new))
                return f"{role} goes by {now}, not {was}"
            case ["combat", "dice"]:
                return f"dice rolled {old or 1} -> {new or 1}"
            case ["combat", "results", code] if None in (old, new):
                return f"result {code.upper()} ({self._name(keys)}) {'removed' if new is None else 'added'}"
            case ["combat", "results", code, key]:
                return f"result {code.upper()} {key} {self._shown(old)} -> {self._shown(new)}"
            case ["units" | "records", "die_modifier"]:
                return f"die rolled against it {_signed(old)} -> {_signed(new)}"
            case ["records", "systems", _, "fires_from"]:
                was, now = (self._name((*keys[:2], "stores", str(id_))) or id_ or "no store" for id_ in (old, new))
                return f"{self._label(keys, depth)} {was} -> {now}"
            case ["terrain", "cost" | "defense" | "shift" as effect, who]:
                return f"{self._effect(keys[:3], who)} {old or _USUAL[effect]} -> {new or _USUAL[effect]}"
            case ["scenarios"] if depth == 4 and isinstance(new, dict):
                return self._new_variant(keys, new)
            case ["scenarios", "forces", side, *rest]:
                told = self._of_a_force(change, rest, keys[: depth + 4])
                return told and f"{self._named(side)} {told}"
            case ["scenarios", "victory_points", "awards" | "results"]:
                return self._row_changes(change)
            case ["scenarios", "turn_order"]:
                return "turn order " + " -> ".join(names(order, self._named) or "as usual" for order in (old, new))
            case ["scenarios", "teams"] if all(isinstance(side or [], list) for side in (old, new)):
                teams = (", ".join(names(team, self._named, " + ") for team in side or ()) for side in (old, new))
                return "allies " + " -> ".join(team or "none" for team in teams)
            case ["scenarios", key] if key == _ORDER:
                return f"{_ORDER} {', '.join(new)}"
        return None

    def _of_a_force(self, change: Change, rest: list[str], entry: Keys) -> str | None:
        _, old, new = change
        match rest:
            case ["at", unit, *_]:
                return f"{self._named(unit)} {placement_change(value_at(self._old, entry), value_at(self._new, entry))}"
            case ["setup"]:
                return "sets up in " + " -> ".join(names(zones, str, " or ") or "no zone" for zones in (old, new))
            case ["lost", box]:
                record, _, part = box.partition(".")
                homes = [("records", record, *keys) for keys in (("systems", part), ("stores", part), (part,))]
                name = next(filter(None, map(self._name, homes)), part)
                return f"{self._named(record)} {name} lost at the start {old or 0} -> {new or 0}"
            case ["buy" | "limits" | "arrives"]:
                return self._row_changes(change)
        return None

    def _row_changes(self, change: Change) -> str | None:
        if not all(_are_rows(rows or []) for rows in change[1:]):
            return None
        old, new = ([ROWS[change.keys[-1]](row, self._named) for row in rows or ()] for rows in change[1:])
        return "; ".join(row_changes(old, new)) or None

    def _effect(self, keys: Keys, who: str) -> str:
        effect = _TERRAIN_EFFECTS[keys[-1]]
        if who != OTHER:
            return f"{effect} for {self._named(who)}"
        is_for_all = all(set(value_at(values, keys) or ()) <= {OTHER} for values in (self._old, self._new))
        return effect if is_for_all else f"{effect} for other units"

    def _new_variant(self, keys: Keys, variant: Values) -> str:
        """It is told as what differs from its scenario."""
        scenario = value_at(self._new, keys[:2])
        was, now = (
            {**self._new, "scenarios": {keys[1]: {key: v for key, v in battle.items() if key not in NOT_COPIED}}}
            for battle in (scenario, variant)
        )
        lines = Narrator(was, now).tell(compare_values(was, now))
        return f"variant added ({lines[0].text})" if lines else "variant added"

    def _summary(self, keys: Keys, entry: Any) -> str:
        if not isinstance(entry, dict):
            return ""
        figures = [f"{key.capitalize()} {entry[key]}" for key in _FIGURES if entry.get(key) is not None]
        if keys[0] == "units":
            figures[:0] = [f"{name} {value}" for key, value in entry.items() if (name := self._name(("stats", key)))]
        if keys[0] == "terrain":
            effects = [(key, entry[key]) for key in _USUAL if isinstance(entry.get(key), dict)]
            figures = [f"{self._effect((*keys, key), who)} {n}" for key, by in effects for who, n in by.items()]
        elif keys[-2:-1] == ("stores",):
            figures.append(f"holds {entry.get('count')}")
        elif keys[0] == "scenarios" and keys[-2:-1] == ("forces",):
            figures.append(self._force(entry))
        elif isinstance(entry.get("forces"), dict):
            figures += [f"{self._named(side)}: {self._force(force)}" for side, force in entry["forces"].items()]
        if entry.get("die_modifier"):
            figures.append(f"die rolled against it {_signed(entry['die_modifier'])}")
        if not figures and isinstance(entry.get("text"), str):
            figures.append(quoted(self._printed(keys) or entry["text"]))
        return f" ({', '.join(figures)})" if figures else ""

    def _force(self, force: Any) -> str:
        units = value_at(force, ("units",))
        parts = [f"{n} {self._named(id_)}" for id_, n in units.items()] if isinstance(units, dict) else []
        for key in ("buy", "arrives"):
            if _are_rows(rows := value_at(force, (key,))):
                parts += [f"{row.title} [{row.details}]" for row in (ROWS[key](row, self._named) for row in rows)]
        return " + ".join(parts)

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


def _entry_of(change: Change) -> Keys:
    return change.keys[: 3 if change.keys[0] == "score" else 2]


def _signed(number: object) -> str:
    return f"{number:+}" if isinstance(number, int) and number else str(number)


def _is_prose(old: list[str], new: list[str]) -> bool:
    """Whether quoting both versions whole would be too long, or would show no difference."""
    return len(old) + len(new) > 8 or old == new or any("](" in word for word in old + new)


def _are_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _results(column: Any, values: Values) -> str:
    if not isinstance(column, list):
        return "none"
    dash = "-" if value_at(values, ("combat", "results")) else "NE"
    return " ".join(dash if result == "-" else str(result) for result in column)
