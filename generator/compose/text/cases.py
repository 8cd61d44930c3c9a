"""The booklet's chapters -> the number of each case, and of whatever a cross-reference can name."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from generator.base.findings import Finding, KeyPath, warning
from generator.compose.text.dialect import CASE, LABEL, github_slug, parse, slug
from generator.pack.fill import SLOT, Filled, Filler, chapters
from generator.pack.pack import Pack


@dataclass
class Cases:
    """`at` is by a chapter's keys and a line's index. `named` is by a label, or by the anchor of a heading's words."""

    at: dict[tuple[KeyPath, int], str] = field(default_factory=dict)
    named: dict[str, str] = field(default_factory=dict)


def number_cases(pack: Pack, findings: list[Finding]) -> Cases:
    """Only the chapters' own text counts, so a case has one number in every kit."""
    cases, counts, labeled = Cases(), list[int](), dict[str, str]()
    filler = Filler(pack, [])
    for chapter in (chapter for chapter in chapters(pack) if "#." in chapter):
        filled = filler.fill(chapter)
        for line, marker, text, is_a_heading in _marked(filled):
            depth = marker.count("#")
            counts = (counts + [0] * depth)[:depth]
            counts[-1] += 1
            number = ".".join(map(str, counts)) + marker.rpartition("#")[2]
            cases.at[chapter.place.keys, line] = number
            if is_a_heading:
                for name in (slug(LABEL.sub("", text)), github_slug(LABEL.sub("", text))):
                    cases.named.setdefault(name, number.rstrip("."))
            if (label := LABEL.search(text)) and label[1].lower() in labeled:
                message = f"case {labeled[label[1].lower()]} has the label '{label[1]}' too"
                findings.append(warning("broken-link", chapter.place._replace(line=line + 1), message, "rename one"))
            elif label:
                labeled[label[1].lower()] = number.rstrip(".")
    cases.named |= labeled
    return cases


def _marked(filled: Filled) -> Iterator[tuple[int, str, str, bool]]:
    tokens = parse(filled.skeleton, filled.place)
    for opening, inline in pairwise(tokens):
        if opening.type in ("heading_open", "paragraph_open") and opening.map and (case := CASE.match(inline.content)):
            text = SLOT.sub(lambda slot: str(filled.inserts[int(slot[1])].value), inline.content[case.end() :])
            yield opening.map[0], case[1], text, opening.type == "heading_open"
