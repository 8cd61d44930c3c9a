"""A Diff -> a change list, for the terminal or for posting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

from generator.base.phrases import harmless
from generator.press.output.manifest import pack_entry
from generator.workflows.changes.pieces import Entry

if TYPE_CHECKING:
    from generator.workflows.changes.compare import Diff

# A heading, and under it a subject and a sentence for each line.
Section = tuple[str, list[tuple[str, str]]]
_KINDS = {"counter": "Counters", "card": "Cards", "map": "Map sheets"}
_MARKUP = re.compile(r"[\\`*_\[\]<|~#$]|&(?=\S)|(?<!-)>|:(?=//)|(?<=www)\.|@")
_LETTERED = re.compile(r"(.+) ([A-Z]|[0-9]+)")


def as_text(diff: "Diff") -> str:
    old, new = diff.baseline.manifest["pack"], pack_entry(diff.layout.pack)
    lines = [f"{new['title']}: {_stamp(old)} ({diff.baseline.source}) -> {_stamp(new)}", *diff.baseline.notes]
    for heading, items in _sections(diff):
        lines += ["", heading, *(f"  {subject}: {text}" for subject, text in items)]
    return "\n".join(map(harmless, [*lines, *_closing(diff)]))


def as_markdown(diff: "Diff") -> str:
    """It names no folder, so it can be posted as it is."""
    old, new = diff.baseline.manifest["pack"], pack_entry(diff.layout.pack)
    lines = [f"## {_escaped(new['title'])}: changes", "", _escaped(f"From {_stamp(old)} to {_stamp(new)}.")]
    for heading, items in _sections(diff):
        lines += ["", f"### {heading}", "", *(f"- **{_escaped(name)}:** {_escaped(text)}" for name, text in items)]
    return "\n".join([*lines, *_closing(diff)])


def _stamp(pack: dict[str, Any]) -> str:
    return f"v{pack['version']} {pack['fingerprint']}" if pack["version"] else str(pack["fingerprint"])


def _closing(diff: "Diff") -> list[str]:
    if diff.to_print or diff.errata:
        return []
    return ["", "Nothing to reprint." if diff.changes or diff.to_discard else "No changes. Nothing to reprint."]


def _sections(diff: "Diff") -> list[Section]:
    sections: list[Section] = [
        (heading, [(line.subject, line.text) for line in lines])
        for heading, lines in groupby(diff.lines, key=lambda line: line.section)
    ]
    reprint = list(_pieces(diff.to_print))
    if pages := sorted({erratum.page for erratum in diff.errata}):
        reprint.append(("Booklet", f"an errata slip for page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"))
    discard = list(_pieces(diff.to_discard, diff.reprint))
    if diff.replaces_slip:
        discard.append(("Booklet", "the earlier errata slip"))
    sections += [
        ("Odds", [(effect.subject, effect.text) for effect in diff.effects]),
        ("Reprint", reprint),
        ("Throw away", discard),
    ]
    return [section for section in sections if section[1]]


def _pieces(entries: list[Entry], replaced: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    replaced = set(replaced)
    for kind, title in _KINDS.items():
        names = Counter("the old " * (e["id"] in replaced) + e["name"] for e in entries if e["kind"] == kind)
        # Lettered counters are told together, as in "Tank A, B", and apart from any Tank that has no letter.
        groups: dict[tuple[str, bool], list[str]] = {}
        for name, count in names.items():
            if kind == "counter" and count == 1 and (found := _LETTERED.fullmatch(name)):
                groups.setdefault((found[1], True), []).append(found[2])
            else:
                groups[name, False] = [f"({count} of them)"] if count > 1 else []
        if groups:
            yield title, "; ".join(f"{name} {', '.join(marks)}".strip() for (name, _), marks in groups.items())


def _escaped(text: str) -> str:
    """A pack's words stay words: no link, picture or HTML comes out of them."""
    return _MARKUP.sub(lambda mark: "\\" + mark[0], harmless(text).strip())
