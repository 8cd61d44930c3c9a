"""Changed values -> a line for each thing in the game that changed, such as "Scout Car: Attack 2 -> 3"."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.pack.variants import NOT_COPIED
from generator.workflows.changes.differences import Difference, Values, compare_values, value_at
from generator.workflows.changes.naming import Names
from generator.workflows.changes.parts import parts_of
from generator.workflows.changes.played import newly_played
from generator.workflows.changes.printed import Printer
from generator.workflows.changes.rewordings import rewordings
from generator.workflows.changes.sentences import SAME_WORDS, sentence
from generator.workflows.changes.text_edits import changed_marks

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
    old: Values, new: Values, changes: Iterable[Difference], printer: Printer | None = None
) -> list[ChangeLine]:
    names, changes = Names(old, new, printer), list(changes)
    chapters = [change for change in changes if change.keys[0] == "booklet"]
    parts = [part for change in changes if change.keys[0] != "booklet" for part in parts_of(change, names)]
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
    lines = [*_of_the_booklet(names, chapters), *sorted(lines, key=lambda line: line.subject)]
    return sorted(lines, key=lambda line: list(SECTIONS).index(line.section))


def _of_the_booklet(names: Names, chapters: list[Difference]) -> list[ChangeLine]:
    """By heading, in the order of reading. The chapters are taken together, so that a file's name is no news."""
    old = [passage for change in chapters for passage in names.passages(change.keys, change.old, is_old=True)]
    new = [passage for change in chapters for passage in names.passages(change.keys, change.new)]
    told: dict[str, list[str]] = {}
    for heading, correction in rewordings(old, new):
        told.setdefault(heading or "Booklet", []).append(correction)
    lines = [ChangeLine("Rules", heading, "; ".join(texts)) for heading, texts in told.items()]
    was, now = " ".join(str(one.old) for one in chapters), " ".join(str(one.new) for one in chapters)
    marks = changed_marks(was, now, is_reworded=bool(told))
    if marks or (chapters and not told):
        lines.append(ChangeLine("Text and art", "Booklet", "; ".join(marks) or SAME_WORDS))
    return lines


def _is_new_variant(change: Difference) -> bool:
    match change.keys:
        case ["scenarios", _, "variants", _]:
            return isinstance(change.new, dict)
    return False


def _new_variant(values: Values, change: Difference) -> str:
    """It is told as what differs from its scenario."""

    def with_only(battle: Values) -> Values:
        copied = {key: value for key, value in battle.items() if key not in NOT_COPIED}
        return {**values, "scenarios": {change.keys[1]: copied}}

    scenario, variant = with_only(value_at(values, change.keys[:2])), with_only(change.new)
    lines = narrate(scenario, variant, compare_values(scenario, variant))
    return f"variant added ({lines[0].text})" if lines else "variant added"
