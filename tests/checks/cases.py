"""One edit to a sound pack, and every finding that it should bring."""

from generator.base.findings import by_place
from generator.checks.waivers import waive
from generator.kit import check_rules, open_pack
from tests.support import OUTPOST, edit

SALVAGE = OUTPOST.parent / "salvage"
SCENARIO, MAP, BOOKLET = "scenarios/yard-raid.yaml", "maps/yard.yaml", "booklet/10-orders.md"


def findings(folder):
    """The errors and warnings of the game checks, which need no drawing."""
    pack = open_pack(folder)
    return [f for f in by_place(waive(pack, check_rules(pack), complete=False)) if f.severity != "note"]


def edited(folder, file, old, new):
    edit(folder / file, old, new)
    return findings(folder)


def said(found):
    return [(finding.code, finding.message) for finding in found]


def pointed_at(finding):
    """The source text from the caret on."""
    return finding.place.source_line[finding.column - 1 :]


def assert_only(found, code, at, message, hint=""):
    assert said(found) == [(code, message)], found
    assert pointed_at(found[0]).startswith(at), pointed_at(found[0])
    assert hint in found[0].hint, found[0].hint
