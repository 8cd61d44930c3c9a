"""The counters that rules make, and those that forces can buy, be sent or choose."""

import pytest

from generator import check, load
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


def field(folder, army="", more="", rest="", ogre="mark_iii: 1"):
    """Two scenarios, of which only the first has the army."""
    pack = f"""
        id: field
        title: Field
        extends: ogre-base
        sides: {{army: {{name: Army, color: "#2f5d8a"}}, navy: {{name: Navy, color: "#a02820"}}}}
        maps:
          near: {{name: Near, columns: 3, rows: 3, zones: {{north: {{rows: 1}}}}}}
          far: {{name: Far, columns: 4, rows: 4, zones: {{north: {{rows: 1}}}}}}
        scenarios:
          first:
            name: First
            map: near
            forces:
              army: {{setup: north, units: {{command_post: 1}}, {army}}}
              ogre: {{enters: north, units: {{{ogre}}}}}
            victory: [{{side: ogre, destroy: command_post}}, {{side: army, destroy: mark_iii}}]
            {more}
          second: {{name: Second, map: near, forces: {{ogre: {{enters: north, units: {{mark_v: 1}}}}}}}}
        {rest}
        """
    return write(folder, {"pack.yaml": pack})


def bag(folder, only=None):
    return {(batch.component.id, batch.side): batch.number for batch in work_out_mix(load(folder), only).batches}


@pytest.mark.parametrize("only", [None, "first"])
def test_the_bag_covers_any_purchase_with_reinforcements_and_every_variant(tmp_path, only):
    army = "buy: [{points: 25, from: [gev, howitzer, heavy_tank], most: {heavy_tank: 1}}], "
    army += "arrives: [{turn: 2, enters: north, units: {gev: 3}}]"
    field(tmp_path, army, "variants: {big: {name: Big, map: far, forces: {army: {units: {heavy_tank: 5}}}}}")
    numbers = {id_: number for (id_, side), number in bag(tmp_path, only).items() if side == "army"}
    assert numbers == {"command_post": 1, "gev": 7, "howitzer": 2, "heavy_tank": 6}
    assert {board.id for board in work_out_mix(load(tmp_path), only).maps} == {"near", "far"}


@pytest.mark.parametrize(("target", "made"), [("friend", 3), ("enemy", 1)])
def test_an_ally_is_a_friend(tmp_path, target, made):
    allied = (
        "variants: {allied: {name: Allied, teams: [[army, navy]], forces: {navy: {setup: north, units: {gev: 2}}}}}"
    )
    rule = "{name: Act, text: Do it., who: command_post, makes: light_tank, target: {side: " + target + "}}"
    field(tmp_path, more=allied, rest="rules: {act: " + rule + "}")
    assert bag(tmp_path)["light_tank", "army"] == made


@pytest.mark.parametrize(
    ("markers", "pointers"), [("", ["turn-pointer"]), ("markers: {clock: {name: Turn}}", ["clock"])]
)
def test_reinforcements_have_one_turn_pointer(tmp_path, markers, pointers):
    field(tmp_path, "arrives: [{turn: 2, enters: north, units: {gev: 1}}]", rest=markers)
    assert [id_ for id_, side in bag(tmp_path) if side is None] == pointers
    assert ("turn-pointer", None) not in bag(tmp_path, "second")


POOL = "units: {heavy_tank: {counters: 12}}"


@pytest.mark.parametrize(("army", "ogre"), [("", "mark_iii: 1"), ("text: Take Heavy Tanks.", "mark_iii: 1, gev: 1")])
def test_counters_that_no_force_lists_go_to_the_side_that_can_field_them(tmp_path, army, ogre):
    field(tmp_path, army, rest=POOL, ogre=ogre)
    assert bag(tmp_path)["heavy_tank", "army"] == bag(tmp_path, "first")["heavy_tank", "army"] == 12
    assert ("heavy_tank", "army") not in bag(tmp_path, "second")
    assert "no-side" not in {finding.code for finding in check(tmp_path)}


def test_counters_that_either_side_might_field_stay_gray_with_a_warning(tmp_path):
    field(tmp_path, rest=POOL, ogre="mark_iii: 1, gev: 1")
    assert bag(tmp_path, "first")["heavy_tank", None] == 12
    (finding,) = (finding for finding in check(tmp_path) if finding.code == "no-side")
    assert (finding.severity, finding.place.keys) == ("warning", ("units", "heavy_tank", "counters"))
    assert "'buy'" in finding.hint


@pytest.mark.parametrize(
    ("rest", "largest"),
    [
        ("", 3),
        ("combat: {squads_per_hex: 2}", 2),
        ("units: {infantry: {counters: 9}}", 1),
        ("units: {infantry: {numbered: true}}", 1),
        ("units: {infantry: {strength: 3}}", 1),
    ],
)
def test_only_loose_squads_share_a_counter(tmp_path, rest, largest):
    field(tmp_path, rest=rest, ogre="mark_iii: 1, infantry: 9")
    (batch,) = (batch for batch in work_out_mix(load(tmp_path)).batches if batch.component.id == "infantry")
    assert (batch.number, batch.largest_stack) == (9, largest)
