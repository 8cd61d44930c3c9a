"""The counters that rules make."""

import pytest

from generator import load
from generator.game.mix import work_out_mix
from tests.support import write

PIECES = "units: {prize: {like: tank, name: Prize}}\nmarkers: {mine: {name: Mine}}\n"


@pytest.mark.parametrize(
    ("rule", "made"),
    [
        ("makes: prize, who: militia, target: {who: mark_iii}", {"guard": 1}),
        ("makes: prize, who: militia, target: {who: tank, side: friend}", {"guard": 3}),
        ("makes: prize, who: giant, target: {side: enemy}", {"guard": 1, "ogre": 9}),
        ("makes: mine, who: militia, target: {side: any}, figures: {uses: 2}", {None: 2}),
        ("makes: mine, who: giant, target: {side: any}, figures: {uses: 2}", {None: 4}),
        ("makes: mine, who: giant, target: {who: tank, side: any}", {None: 3}),
    ],
)
def test_what_a_rule_makes_goes_to_the_side_that_has_the_rule(outpost, rule, made):
    write(outpost, {"rules.yaml": PIECES + "rules: {act: {name: Act, text: Do it., " + rule + "}}"})
    pack = load(outpost)
    batches = [batch for batch in work_out_mix(pack).batches if batch.component.id == pack.game.rules["act"].makes]
    assert {batch.side: batch.number for batch in batches} == made
