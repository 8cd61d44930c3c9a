"""Many errors from one misspelled definition -> one error."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from generator.base.findings import Finding, Misspelling, by_place
from generator.checks.names.in_text import all_text
from generator.pack.pack import Pack

_LOOKUP = re.compile(r"\{\{[^{}]*\}\}")


def merge_repeats(findings: Iterable[Finding], pack: Pack, references: Iterable[str]) -> list[Finding]:
    """If every mention agrees on one spelling and none is of the defined one, the slip is in the definition."""
    lookups = (lookup for text in all_text(pack) for lookup in _LOOKUP.findall(text.lower()))
    used = {word for mention in (*references, *lookups) for word in re.findall(r"\w+", mention.replace("-", "_"))}
    kept: list[Finding] = []
    slips: dict[Misspelling, list[Finding]] = defaultdict(list)
    for finding in findings:
        slip = _slip(finding)
        if slip and slip.meant not in used:
            slips[slip].append(finding)
        else:
            kept.append(finding)
    for (name, _), repeats in slips.items():
        first, *others = by_place(repeats)
        hint = f"{first.hint} {len(others) + 1} places say '{name}', so the slip may be in its definition"
        kept.append(replace(first, hint=hint) if others else first)
    return kept


def _slip(finding: Finding) -> Misspelling | None:
    """The unknown name and the one offered; of dotted names, the parts that differ."""
    if finding.code != "unknown-id" or not finding.misspelling:
        return None
    pairs = zip(*(name.replace("-", "_").split(".") for name in finding.misspelling), strict=False)
    return next((Misspelling(typed, meant) for typed, meant in pairs if typed != meant), None)
