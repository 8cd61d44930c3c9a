"""extends, removal with null, and like."""

import pytest

from generator import check, load
from tests.pack.reading import loading, the_one
from tests.support import edit, write


@pytest.fixture
def house(outpost):
    """Writes a pack beside the outpost, which it extends unless told otherwise."""

    def make(text, name="house", extends="../outpost", files=()):
        head = f"id: {name}\ntitle: {name}\nextends: {extends}\n"
        return write(outpost.parent / name, {"pack.yaml": head + text, **dict(files)})

    return make


def test_mappings_merge_and_all_else_replaces(house, outpost):
    pack = load(house("units: {tank: {attack: 6}}\nmaps: {pass: {hexes: {crater: [0101]}}}"))
    assert pack.values["units"]["tank"] == load(outpost).values["units"]["tank"] | {"attack": 6}
    assert pack.values["maps"]["pass"]["hexes"] == {"crater": ["0101"]}
    assert (pack.id, pack.version, pack.game.library) == ("house", "", False)
    assert [pack.where("units", "tank", key).source.name for key in ("attack", "move")] == [
        "pack.yaml",
        "../outpost/roster.yaml",
    ]
    assert not pack.is_own(pack.game.units["tank"])


def test_each_ancestor_is_merged_once_parents_first(house, outpost):
    edit(outpost / "pack.yaml", "sides:", "credits: Outpost\nnotices: First.\nsides:")
    house("units: {tank: {attack: 6, range: 6}}\ncredits: Left", "left")
    house("units: {tank: {range: 7}}\ncredits: [Right]", "right")
    game = load(house("credits: House\nnotices: Last.", extends="[../left, ..\\right]")).game
    assert (game.units["tank"].attack, game.units["tank"].range) == (6, 7)
    assert game.credits[-4:] == ("Outpost", "Left", "Right", "House")
    assert game.notices[-2:] == ("First.", "Last.")


def test_booklet_files_merge_by_name_and_a_blank_one_removes(house):
    more = house("", files={"booklet/05-first.md": "First", "booklet/10-Orders.md": "Ours"})
    assert [source.text for source in load(more).booklet.values()] == ["First", "Ours"]
    assert list(load(house("", "less", "../house", {"booklet/10-orders.md": "\n"})).booklet) == ["05-first"]


def test_null_removes_at_any_depth(house):
    text = "units: {militia: null}\nscenarios: {hold-the-pass: {first: ~, forces: {guard: {units: {militia: null}}}}}"
    pack = house(text)
    game = load(pack).game
    assert "militia" not in game.units
    assert game.scenarios["hold-the-pass"].first is None
    assert check(pack) == []


def test_what_was_removed_comes_back_empty(house):
    house("units: {tank: null}")
    tank = load(house("units: {tank: {name: New}}", "again", "../house")).game.units["tank"]
    assert (tank.name, tank.attack) == ("New", None)


@pytest.mark.parametrize(("text", "meant"), [("{tnak: null}", "tank"), ("{tank: {atack: null}}", "attack")])
def test_a_removal_of_nothing_is_reported(house, text, meant):
    assert the_one(loading(house(f"units: {text}")), "unknown-id").hint == f"did you mean '{meant}'?"


def test_a_misspelled_change_offers_the_inherited_id(house):
    assert "did you mean 'tank'?" in the_one(check(house("units: {tanks: {attack: 6}}")), "missing-key").hint


def test_an_unreadable_parent_file_does_not_blame_the_child(house, outpost):
    edit(outpost / "roster.yaml", "  tank", "\ttank")
    the_one(check(house("units: {tank: {attack: 6}, militia: null}")), "tab-indent", "../outpost/roster.yaml")


def test_an_unknown_parent(house):
    assert "'ogre-base'" in the_one(loading(house("", extends="ogre-bass")), "unknown-pack", at="ogre-bass").hint


def test_a_circle_of_parents(house):
    house("", "other", "../house")
    the_one(loading(house("", extends="../other")), "extends-loop", "../other/pack.yaml", "../house")


def test_ten_levels_of_extends_and_no_more(house):
    packs = [house("", "p1", "ogre-base"), *(house("", f"p{n + 1}", f"../p{n}") for n in range(1, 11))]
    assert loading(packs[9]) == []
    assert "10 levels" in the_one(loading(packs[10]), "limit").message


def test_like_copies_figures_after_merging_but_not_words(house, outpost):
    edit(outpost / "roster.yaml", "  militia:", "    text: Slow.\n  big: {name: Big, like: Tank, move: 1}\n  militia:")
    units = load(house("units: {tank: {attack: 9}, bigger: {name: Bigger, like: big, range: null}}")).game.units
    assert (units["big"].attack, units["big"].move.first, units["big"].text) == (9, 1, None)
    assert (units["bigger"].name, units["bigger"].attack, units["bigger"].range) == ("Bigger", 9, None)


def test_like_copies_a_rules_brief_unless_it_is_replaced_or_removed(house):
    text = """rules:
  ram: {name: Ram, text: Drive into it., brief: Drive.}
  bump: {name: Bump, text: Nudge it., like: ram}
  shove: {name: Shove, text: Push it., like: ram, brief: Push.}
  tap: {name: Tap, text: Touch it., like: ram, brief: null}
"""
    rules = load(house(text)).game.rules
    assert [rules[id_].brief for id_ in ("bump", "shove", "tap")] == ["Drive.", "Push.", None]


def test_like_an_unknown_unit(outpost):
    edit(outpost / "roster.yaml", "kind: infantry", "like: tnak")
    assert "'tank'" in the_one(check(outpost), "unknown-id", "roster.yaml", "tnak").hint


def test_a_circle_of_likes(outpost):
    edit(outpost / "roster.yaml", "kind: infantry", "like: tank")
    edit(outpost / "roster.yaml", "kind: armor", "like: militia")
    the_one(check(outpost), "like-loop", "roster.yaml")


def test_the_nearest_spelling_is_found_in_a_very_large_pack(outpost):
    markers = "".join(f"  marker_{n}: {{name: M}}\n" for n in range(1000))
    write(outpost, {"rules.yaml": f"markers:\n{markers}  zebra: {{name: Z}}\n  last: {{name: L, like: zerba}}"})
    assert the_one(loading(outpost), "unknown-id").hint == "did you mean 'zebra'?"


@pytest.mark.parametrize("blocks", ["{text: '{{ units.jeep.attack }}'}", "[{text: '{{ units.jeep.attack }}'}]"])
def test_a_maps_only_block_goes_with_what_it_looks_up(house, blocks):
    house("units: {jeep: {like: tank, name: Jeep}}\nmaps: {pass: {blocks: " + blocks + "}}")
    assert len(load(house("", "same", "../house")).game.maps["pass"].blocks) == 1
    assert load(house("units: {jeep: null}", "less", "../house")).game.maps["pass"].blocks == ()
