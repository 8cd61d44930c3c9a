import pytest

from tests.checks.cases import assert_only, edited, said
from tests.support import edit

ROSTER, RECORDS, RULES = "roster.yaml", "records.yaml", "rules.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        (ROSTER, "    defense: 1\n", "", "missing-figure", "sappers", "'sappers' has no Defense"),
        (ROSTER, "infantry\n    move: 2", "infantry", "missing-figure", "sappers", "'sappers' has no Move"),
        (ROSTER, "    range: 1\n", "", "missing-figure", "sappers", "'sappers' has no Range"),
        (ROSTER, "    attack: 1\n", "", "missing-figure", "sappers", "'sappers' has no Attack"),
        (ROSTER, "    strength: 2\n", "", "missing-figure", "sappers", "'sappers' is infantry, and has no Strength"),
        (
            ROSTER,
            "kind: infantry",
            "kind: walker",
            "extra-figure",
            "strength",
            "'sappers' has a Strength, and is not infantry",
        ),
        (RECORDS, " defense: 4,", "", "missing-figure", "lance", "'lance' has no Defense"),
        (
            RECORDS,
            "range: 1,",
            "range: 1, defense: 2,",
            "extra-figure",
            "defense",
            "'hook' has a Defense, and cannot be targeted",
        ),
        (
            RULES,
            "who: tank,",
            "who: [tank, crane], has: boxes,",
            "missing-part",
            "tank",
            "'tank' has no boxes to cross off, which 'plate' needs of its target",
        ),
        (
            RULES,
            "who: wreckable",
            "who: [wreckable, armor]",
            "missing-part",
            "armor",
            "no unit that is 'armor' has any movement track, which 'strip' needs of its target",
        ),
        (RULES, "per: 15", "per: 0", "bad-value", "0", "'per' counts pieces, so it cannot be 0"),
        (RULES, "cost: 1", "cost: 0.5", "bad-value", "0.5", "'cost' counts pieces, so it cannot be 0.5"),
    ],
)
def test_a_wrong_shape(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


@pytest.mark.parametrize(
    ("kind", "faults"), [("transport", []), ("artillery", [("missing-figure", "'cart' has no Attack")])]
)
def test_only_artillery_must_be_armed(salvage, kind, faults):
    cart = f"units:\n  cart: {{name: Cart, kind: {kind}, move: 1, defense: 1, counters: 1}}"
    assert said(edited(salvage, ROSTER, "units:", cart)) == faults


def test_a_tag_may_cover_units_that_lack_the_part(salvage):
    assert edited(salvage, ROSTER, "kind: armor", "kind: armor\n    tags: wreckable") == []


def test_a_look_up_of_a_missing_figure_adds_nothing(salvage):
    edit(
        salvage / ROSTER,
        "name: Sappers",
        "name: Sappers\n    text: Defense {{ units.sappers.defense }}.",
    )
    assert said(edited(salvage, ROSTER, "    defense: 1\n", "")) == [("missing-figure", "'sappers' has no Defense")]
