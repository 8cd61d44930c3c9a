"""{{ look-ups }}, sums, blocks and [[terms]]."""

from pathlib import Path

import pytest

from generator import check, load
from generator.base import limits
from generator.base.findings import Place, Source
from generator.pack.fill import SLOT, Filler, paths_quoted
from generator.pack.nodes import Wording
from tests.pack.reading import the_one
from tests.support import OUTPOST, copy_pack, edit, write

RULES = """
    figures: {half: 0.5, items: 3, penalty: -2}
    rules:
      misfire: {name: Misfire, text: "On {{ this.roll }}.", figures: {roll: 1-2}}
    glossary:
      line_of_fire: {term: Line of fire, text: A row of hexes.}
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return load(write(copy_pack(OUTPOST, tmp_path_factory.mktemp("lookups") / "pack"), {"rules.yaml": RULES}))


def filled(pack, text, keys=()):
    findings = []
    result = Filler(pack, findings).fill(Wording(text, Place(Source("a.md", Path(), Path(), text), keys=keys)))
    return SLOT.sub(lambda slot: str(result.inserts[int(slot[1])].value), result.skeleton), findings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ units.tank.attack }}", "5"),
        ("{{Units.Tank.Name}}", "Siege Tank"),
        ("{{ units.skimmer.move }}", "4/2"),
        ("{{ scenarios.hold_the_pass.name }}, {{ scenarios['hold-the-pass'].map }}", "Hold the Pass, pass"),
        ("{{ maps.pass.hexes.crater }}", "0110, 0304, 0706"),
        ("{{ title }} {{ version }}", "Outpost 1.10"),
        ("{{ figures.items }}", "3"),
        ("{{ (units.tank.attack + 1) * 2 - 3 }}", "9"),
        ("{{ units.tank.attack / 2 }} {{ units.tank.attack // 2 }}", "2.5 2"),
        ("{{ figures.half * 20 }} {{ figures.penalty }} {{ -figures.penalty }}", "10 −2 2"),
        ("{{ rules.misfire.roll }}", "1–2"),
        ("{{ '{{' }} {# not a comment #}", "{{ {# not a comment #}"),
        ("[[Line of fire]] and [[line-of-fire|sight]]", "Line of fire and sight"),
    ],
)
def test_what_a_look_up_gives(pack, text, expected):
    assert filled(pack, text) == (expected, [])


def test_this_is_the_nearest_entry_that_has_the_key(pack):
    keys = ("records", "colossus", "systems", "lance", "name")
    assert filled(pack, "{{ this.name }} {{ This.track.total }}", keys) == ("Lance 16", [])


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("{{ units.tnak.attack }}", "unknown-id", "did you mean 'tank'?"),
        ("{{ units.tank.strength }}", "unknown-id", "has no 'strength'"),
        ("{{ this.attack }}", "unknown-id", "has no 'attack'"),
        ("{{ title.__class__ }}", "unknown-id", "has no '__class__'"),
        ("{{ units.tank }}", "bad-lookup", "not one value"),
        ("{{ units.tank.tags }}", "bad-lookup", "is empty"),
        ("{{ units.tank. }}", "bad-lookup", "cannot be read"),
        ("{{ units.tank.attack }", "bad-lookup", "closes"),
        ("{{ 1 / 0 }}", "bad-lookup", "zero"),
        ("{{ title * 999 }}", "bad-lookup", "not a number"),
        ("{{ units.skimmer.move + 1 }}", "bad-lookup", "'4/2' is not a number"),
        ("{{ rules.misfire.text }}", "bad-lookup", "look-ups of its own"),
        ("{{ " + "(" * 140 + "1" + ")" * 140 + " }}", "bad-lookup", "cannot be read"),
        ("{{ 999999 * 999999 * 999999 }}", "limit", "too large"),
        ("{{ 9 ** 9 }}", "forbidden-template", "not allowed"),
        ("{{ title | center(9) }}", "forbidden-template", "not allowed"),
        ("{{ title ~ title }}", "forbidden-template", "not allowed"),
        ("{{ title.upper() }}", "forbidden-template", "not allowed"),
        ("{% include 'pack.yaml' %}", "forbidden-template", "statements"),
        ("[[Line of fir]]", "unknown-term", "did you mean 'line of fire'?"),
    ],
)
def test_a_bad_look_up_is_reported_where_it_starts(pack, text, code, says):
    finding = the_one(filled(pack, f"{{{{ title }}}}\nSee {{{{ title }}}} {text}")[1], code)
    assert (finding.line, finding.column) == (2, 17)
    assert says in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize("opening", ["|\n      ", ">-\n      ", ""])
def test_look_ups_are_placed_through_yamls_folding(outpost, opening):
    text = f"text: {opening}Has {{{{ this.attack }}}},\n      {{{{ oops }}}} and\n      then {{{{ oops }}}}"
    line = edit(outpost / "roster.yaml", "kind: armor", f"{text}\n    kind: armor") + opening.count("\n")
    assert [(f.code, f.line, f.column) for f in check(outpost)] == [
        ("unknown-id", line + 1, 7),
        ("unknown-id", line + 2, 12),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{{ rooster() }}", "unknown-id"),
        ("{{ roster('tnak') }}", "unknown-id"),
        ("{{ roster(side='guard') }}", "bad-lookup"),
        ("{{ roster() }} in a sentence", "misplaced-block"),
    ],
)
def test_a_bad_block(outpost, text, code):
    the_one(check(write(outpost, {"booklet/20.md": f"# More\n\n{text}"})), code, "booklet/20.md", text)


def test_text_cannot_forge_a_slot(outpost):
    edit(outpost / "roster.yaml", "kind: armor", 'kind: armor\n    text: "\\uFFFE7\\uFFFF"')
    the_one(check(outpost), "encoding", "roster.yaml")


@pytest.mark.parametrize(
    "text", ["{{ description }} " * 100, "{{ roster_table() }}\n\n" * 100], ids=["look-ups", "blocks"]
)
def test_text_cannot_multiply_without_end(outpost, monkeypatch, text):
    monkeypatch.setattr(limits, "FILLED_TEXT", 20_000)
    edit(outpost / "pack.yaml", "sides:", f"description: {'word ' * 100}\nsides:")
    assert "20,000 characters" in the_one(check(write(outpost, {"booklet/20.md": text})), "limit").message


def test_only_look_ups_count_as_quoting():
    text = "this.range, {{ this.attack + rules.ram.cost }} and {{ not readable ( }}"
    assert {"this.attack", "rules.ram.cost"} <= paths_quoted(text)
    assert "this.range" not in paths_quoted(text)
