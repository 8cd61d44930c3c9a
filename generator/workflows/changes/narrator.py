"""Changed values -> a line for each thing in the game that changed, such as "Scout Car: Attack 2 -> 3"."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from generator.pack.variants import NOT_COPIED
from generator.workflows.changes.differences import Change, Keys, Values, compare_values, value_at
from generator.workflows.changes.naming import Names
from generator.workflows.changes.parts import parts_of
from generator.workflows.changes.played import newly_played
from generator.workflows.changes.sentences import sentence

SECTIONS = {
    "Units": ("units", "records", "markers", "sides", "stats", "kinds", "faces"),
    "Rules": (
        *("rules", "play", "combat", "conditions", "figures", "score"),
        *("terrain", "rulings", "glossary", "ratings", "campaign"),
    ),
    "Scenarios": ("scenarios",),
    "Maps": ("maps",),
    "Text and art": (),
}
_SECTION_OF = {key: section for section, keys in SECTIONS.items() for key in keys}
_MOST_NEWLY_PLAYED = 3


class ChangeLine(NamedTuple):
    section: str
    subject: str
    text: str


def narrate(
    old: Values, new: Values, changes: Iterable[Change], printed: Callable[[Keys], str] = lambda _: ""
) -> list[ChangeLine]:
    """`printed` is as for `Names`."""
    names = Names(old, new, printed)
    parts = [part for change in changes for part in parts_of(change, names.of_id)]
    told: dict[tuple[str, str], list[str]] = {}
    # Rules that only now have effects would bury the changes to the game.
    entries = {entry for part in parts if (entry := newly_played(part, old))}
    if len(entries) > _MOST_NEWLY_PLAYED:
        told["Rules", "Playtests"] = [f"effects added to {len(entries)} rules and score events"]
        parts = [part for part in parts if not newly_played(part, old)]
    for part in parts:
        subject, depth = names.subject(part.keys)
        text = _new_variant(new, part) if _is_new_variant(part) else sentence(names, part, depth)
        told.setdefault((_SECTION_OF.get(part.keys[0], "Text and art"), subject), []).append(text)
    lines = [
        ChangeLine(section, subject, "; ".join(dict.fromkeys(texts))) for (section, subject), texts in told.items()
    ]
    return sorted(lines, key=lambda line: (list(SECTIONS).index(line.section), line.subject))


def _is_new_variant(change: Change) -> bool:
    match change.keys:
        case ["scenarios", _, "variants", _]:
            return isinstance(change.new, dict)
    return False


def _new_variant(values: Values, change: Change) -> str:
    """It is told as what differs from its scenario."""

    def with_only(battle: Values) -> Values:
        copied = {key: value for key, value in battle.items() if key not in NOT_COPIED}
        return {**values, "scenarios": {change.keys[1]: copied}}

    scenario, variant = with_only(value_at(values, change.keys[:2])), with_only(change.new)
    lines = narrate(scenario, variant, compare_values(scenario, variant))
    return f"variant added ({lines[0].text})" if lines else "variant added"
