"""What changed -> a change list, for the terminal or for posting."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.base.phrases import harmless, listed
from generator.pack.scalars import Hex
from generator.press.sheets.imposition import HOW_TO_SWAP
from generator.workflows.changes.differences import Entry
from generator.workflows.changes.leaves import Mending, leaf_of
from generator.workflows.changes.supplement import Corrections
from generator.workflows.markdown import escaped

# A heading, and under it a subject and a sentence for each line.
Section = tuple[str, list[tuple[str, str]]]
_KINDS = {"counter": "Counters", "card": "Cards", "map": "Map sheets"}
_MOST_HEXES = 20
_LETTERED = re.compile(r"(.+) ([A-Z]|[0-9]+)")


class ChangeList(NamedTuple):
    """`old` and `new` are the packs' entries in their manifests. `closing` is said after the sections."""

    old: Entry
    new: Entry
    sections: list[Section]
    closing: list[str]

    def as_text(self, source: str, notes: Iterable[str]) -> str:
        lines = [f"{self.new['title']}: {_stamp(self.old)} ({source}) -> {_stamp(self.new)}", *notes]
        for heading, items in self.sections:
            lines += ["", heading, *(f"  {subject}: {text}" for subject, text in items)]
        return "\n".join(map(harmless, lines + self.closing))

    def as_markdown(self) -> str:
        """It names no folder, so it can be posted as it is."""
        span = f"From {_stamp(self.old)} to {_stamp(self.new)}."
        lines = [f"## {escaped(self.new['title'])}: changes", "", escaped(span)]
        for heading, items in self.sections:
            lines += ["", f"### {heading}", "", *(f"- **{escaped(name)}:** {escaped(text)}" for name, text in items)]
        return "\n".join(lines + self.closing)


def for_all_kits(lists: Mapping[str, ChangeList]) -> ChangeList:
    """One list from that of each kit, by its name. A section that is not the same for all says which it is for."""
    sections: list[Section] = []
    for heading in dict.fromkeys(heading for changes in lists.values() for heading, _ in changes.sections):
        kits: dict[tuple[tuple[str, str], ...], list[str]] = {}
        for name, changes in lists.items():
            kits.setdefault(tuple(dict(changes.sections).get(heading, ())), []).append(name)
        for items, names in kits.items():
            if items:
                sections.append((heading if len(kits) == 1 else f"{heading}, for {listed(names)}", list(items)))
    closing = min((changes.closing for changes in lists.values()), key=len)
    return next(iter(lists.values()))._replace(sections=sections, closing=closing)


def _stamp(pack: Entry) -> str:
    return f"v{pack['version']} {pack['fingerprint']}" if pack["version"] else str(pack["fingerprint"])


def piece_lines(entries: list[Entry], replaced: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    replaced = set(replaced)
    for kind, title in _KINDS.items():
        pieces = [entry for entry in entries if entry["kind"] == kind]
        names = Counter(f"the old {piece['name']}" if piece["id"] in replaced else piece["name"] for piece in pieces)
        # Lettered counters are told together, as in "Tank A, B", and apart from any Tank that has no letter.
        groups: dict[tuple[str, bool], list[str]] = {}
        for name, count in names.items():
            if kind == "counter" and count == 1 and (found := _LETTERED.fullmatch(name)):
                groups.setdefault((found[1], True), []).append(found[2])
            else:
                groups[name, False] = [f"({count} of them)"] if count > 1 else []
        if groups:
            yield title, "; ".join(f"{name} {', '.join(marks)}".strip() for (name, _), marks in groups.items())


def paste_line(name: str, hexes: Sequence[Hex]) -> tuple[str, str]:
    return "Map hexes", f"{listed(map(str, hexes), most=_MOST_HEXES)}, to paste over {name}"


def booklet_lines(mending: Mending, corrections: Corrections, flip: str) -> Iterator[tuple[str, str]]:
    count = len(mending.result.hashes)
    both_sides = f"Print the patch on both sides, flipped on the {flip} edge"
    if mending.leaves and len(mending.leaves) * 4 == count:
        yield "Booklet", f"all of it, in place of the old one. {both_sides}."
    elif mending.leaves:
        pages = [page for page in range(1, count + 1) if leaf_of(page, count) in mending.leaves]
        leaves = _numbered("leaf", "leaves", mending.leaves)
        yield "Booklet", f"{leaves} ({_numbered('page', 'pages', pages)}), to swap in. {both_sides}. {HOW_TO_SWAP}"
    additions, errata = corrections
    if additions:
        yield "Booklet", f"a supplement with {listed(title for addition in additions for title in addition.titles)}"
    if errata:
        yield "Booklet", f"an errata slip for {_numbered('page', 'pages', sorted({e.page for e in errata}))}"


def _numbered(one: str, several: str, numbers: Sequence[int]) -> str:
    return f"{one if len(numbers) == 1 else several} {', '.join(map(str, numbers))}"
