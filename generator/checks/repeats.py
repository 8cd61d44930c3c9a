"""Many errors from one misspelled definition -> one error."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from generator.base.findings import Finding, in_order
from generator.checks.text import all_text
from generator.pack.pack import Pack

_LOOKUP = re.compile(r"\{\{[^{}]*\}\}")
_NAME = re.compile(r"'([^']+)'$")
_MEANT = re.compile(r"did you mean '([^']+)'\?")


def merge_repeats(findings: Iterable[Finding], pack: Pack, references: Iterable[str]) -> list[Finding]:
    """If every mention agrees on one spelling and none is of the defined one, the slip is in the definition."""
    lookups = (lookup for text in all_text(pack) for lookup in _LOOKUP.findall(text.lower()))
    used = {word for mention in (*references, *lookups) for word in re.findall(r"\w+", mention.replace("-", "_"))}
    kept: list[Finding] = []
    slips: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        slip = _slip(finding)
        (slips[slip] if slip and slip[1] not in used else kept).append(finding)
    for (name, _), repeats in slips.items():
        first, *others = in_order(repeats)
        hint = f"{first.hint} {len(others) + 1} places say '{name}', so the slip may be in its definition"
        kept.append(replace(first, hint=hint) if others else first)
    return kept


def _slip(finding: Finding) -> tuple[str, str] | None:
    """The unknown name and the one offered; of dotted names, the parts that differ."""
    name, meant = _NAME.search(finding.message), _MEANT.fullmatch(finding.hint)
    if finding.code != "unknown-id" or not (name and meant):
        return None
    pairs = zip(*(match[1].replace("-", "_").split(".") for match in (name, meant)), strict=False)
    return next(((said, defined) for said, defined in pairs if said != defined), None)
