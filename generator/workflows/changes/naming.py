"""The keys and values of two versions -> what the game calls them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.compose.booklet.passages import Passage
from generator.game.ruleset import BUILT_IN_STATS
from generator.pack.model.base import OTHER
from generator.workflows.changes.differences import Keys, Values, value_at
from generator.workflows.changes.printed import Printer
from generator.workflows.changes.text_edits import quoted

TERRAIN_EFFECTS = {"cost": "movement cost", "defense": "effect on Defense", "shift": "column shift"}
# What to call one entry, where its name alone would not say what it is.
_ENTRIES = {
    "stats": "Stat",
    "kinds": "Kind",
    "faces": "Face",
    "conditions": "Condition",
    "examples": "Example",
    "rulings": "Ruling",
    "glossary": "Glossary",
    "cards": "Card",
    "files": "File",
}
_LABELS = {
    "step3": "third step",
    "step4": "fourth step",
    "total": "boxes",
    "bands": "Move by boxes left",
    "landmarks": "landmark in",
    "omit": "hexes left out",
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
_KEYED_BY_ID = ("forces", "units", "at", "within", "hexes", "hexsides", "routes")
_SECTIONS_OF_IDS = (
    "units",
    "records",
    "markers",
    "sides",
    "terrain",
    "maps",
    "scenarios",
    "rules",
    "kinds",
    "conditions",
)


@dataclass(frozen=True)
class Names:
    """A thing goes by its new name, or by its old one if it is gone. With no `printer`, a text is as it was typed."""

    old: Values
    new: Values
    printer: Printer | None = None

    def passages(self, keys: Keys, value: Any, *, is_old: bool = False) -> list[Passage]:
        return self.printer.passages(keys, value, is_old=is_old) if self.printer else []

    def text_of(self, keys: Keys, text: object) -> str:
        """That of the entry at these keys, in quotes."""
        return quoted(" ".join(passage.text for passage in self.passages((*keys, "text"), text)) or str(text))

    def of_entry(self, keys: Keys) -> str | None:
        for values in (self.new, self.old):
            entry = value_at(values, keys)
            if isinstance(entry, dict) and (name := entry.get("name") or entry.get("term") or entry.get("title")):
                if keys[:1] == ("units",) and len(keys) == 2 and self._namesakes[_side_and_name(entry)] > 1:
                    return f"{name} ({keys[1]})"
                return f"{name}, {entry['group']}" if entry.get("group") else str(name)
        return None

    @cached_property
    def _namesakes(self) -> Counter[tuple[str, str]]:
        units = self.new.get("units")
        entries = units.values() if isinstance(units, dict) else ()
        return Counter(_side_and_name(unit) for unit in entries if isinstance(unit, dict))

    def of_id(self, id_: object) -> str:
        for section in _SECTIONS_OF_IDS:
            keys = (section, str(id_))
            if name := value_at(self.new, (*keys, "short")) or self.of_entry(keys):
                return str(name)
        return str(id_)

    def of_stat(self, key: str) -> str | None:
        """None unless the pack declares it."""
        return self.of_entry(("stats", key))

    def of_terrain_effect(self, keys: Keys, who: str) -> str:
        effect = TERRAIN_EFFECTS[keys[-1]]
        if who != OTHER:
            return f"{effect} for {self.of_id(who)}"
        is_for_all = all(set(value_at(values, keys) or ()) <= {OTHER} for values in (self.old, self.new))
        return effect if is_for_all else f"{effect} for other units"

    def subject(self, keys: Keys) -> tuple[str, int]:
        """Whose change it is, and its depth: how many of the keys that accounts for."""
        section = keys[0]
        if keys[:2] == ("combat", "ramming"):
            return "Ramming", 2
        if section == "combat":
            return "Combat table", 1
        if section == "play":
            return "Rules of play", 1
        if section in ("score", "theme", "figures", "ratings", "campaign"):
            return self.of_entry(keys[:1]) or section.capitalize(), 1
        if len(keys) == 1:
            return "Pack", 0
        name = self.of_entry(keys[:2]) or (keys[1] if section == "files" else keys[1].replace("_", " "))
        if section == "scenarios" and keys[2:3] == ("variants",) and len(keys) > 3:
            return f"{name} / {self.of_entry(keys[:4]) or keys[3]}", 4
        if section == "rules" and (users := self._users(keys[:2])):
            return f"{name} ({users})", 2
        if section in _ENTRIES:
            return f"{_ENTRIES[section]} {quoted(name)}", 2
        return name, 2

    def _users(self, rule: Keys) -> str:
        who = value_at(self.new, (*rule, "who")) or value_at(self.old, (*rule, "who"))
        ids = [str(selector).partition(".")[0] for selector in who] if isinstance(who, list) else []
        return ", ".join(dict.fromkeys(map(self.of_id, ids)))

    def label(self, keys: Keys, depth: int) -> str:
        """Words for the keys below the subject's, such as "Main battery Defense"."""
        words = []
        for index, key in enumerate(keys[depth:], depth):
            holder, entry = keys[index - 1] if index else "", keys[: index + 1]
            if keys[0] == "units" and (stat := self.of_stat(key)):
                words.append(stat)
            elif holder in _KEYED_BY_ID:
                words.append(self.of_id(key))
            elif keys[0] == "maps" and (index, key) == (2, "blocks"):
                words.append("tracks and charts")
            elif key not in _SILENT or entry == keys:
                words.append(self.of_entry(entry) or self._nameless(entry, holder))
        return " ".join(words)

    def _nameless(self, keys: Keys, holder: str) -> str:
        """A score event goes by its text, and anything else by its key."""
        if holder == "events" and (text := value_at(self.new, (*keys, "text"))):
            return self.text_of(keys, text)
        key = keys[-1]
        return key.capitalize() if key in BUILT_IN_STATS else _LABELS.get(key, key.replace("_", " "))

    def shown(self, value: Any, *, may_be_id: bool = True) -> str:
        if value is None:
            return "none"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list):
            return "-".join(map(str, value))
        if isinstance(value, str) and " " in value:
            return quoted(value)
        return self.of_id(value) if may_be_id and isinstance(value, str) else str(value)


def _side_and_name(unit: Values) -> tuple[str, str]:
    return str(unit.get("side")), str(unit.get("name"))


def signed(number: object) -> str:
    return f"{number:+}" if isinstance(number, int) and number else str(number)
