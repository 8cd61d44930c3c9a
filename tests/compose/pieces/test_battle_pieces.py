"""Stores, die modifiers, loose squads and variants, as they are printed."""

from collections import Counter

import pytest

from generator import load
from generator.base.settings import Settings
from generator.compose.booklet.cover import cover_art
from generator.compose.theme import style_of
from generator.game.mix import work_out_mix
from generator.graphics.drawing import Path, walk
from tests.measure import objects
from tests.proofread import as_lines, face, small_kit, words_on
from tests.support import manifest, pdf_text, write

PACK = """
    id: ford
    title: Ford
    extends: ogre-base
    sides: {army: {name: Army, color: "#2f5d8a"}}
    combat: {vehicles_per_hex: 5}
    units:
      gev: {die_modifier: -1}
      guards: {like: infantry, name: Guards, strength: 3, side: army}
    records:
      hive:
        name: Hive
        side: ogre
        die_modifier: 2
        systems:
          rack: {name: Rack, attack: 6, range: 5, defense: 4, count: 3, fires_from: darts}
          bomb: {name: Bomb, attack: 4, range: 1, one_shot: true, targetable: false, count: 12}
        stores: {darts: {name: Darts, count: 17, lost_with_rack: 1}}
        track: {name: Treads, total: 4, bands: [{left: 4-1, move: 4}, {left: 0, move: 0}]}
    maps:
      ford: {name: Ford, columns: 15, rows: 21, zones: {north: {rows: 1}, south: {rows: 21}}}
    scenarios:
      ford:
        name: The Ford
        map: ford
        forces:
          army:
            setup: north
            units: {infantry: 20, gev: 4}
            at: {gev: [0202, 0404, 0606, 0808]}
            arrives: [{turn: 3, enters: north, units: {heavy_tank: 1}}]
          ogre: {enters: south, units: {hive: 1}}
        victory: [{side: army, destroy: hive}, {side: ogre, reach: north}]
        variants:
          guns: {name: Big Guns, forces: {army: {units: {howitzer: 1}, at: {howitzer: 1010}}}}
          quick: {name: Quick, turns: 12}
    """
BOOKLET = "# Units\n\n{{ counter_key('gev') }}\n\n{{ roster_table() }}\n\n{{ roster() }}"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return small_kit(tmp_path_factory.mktemp("ford"), PACK, BOOKLET, backs="duplex")


def lines(kit, id_, side="front"):
    return as_lines(words_on(kit, face(kit, id_, side)))


def names(kit, of):
    return {piece["id"]: piece["name"] for piece in manifest(kit)["pieces"] if piece["of"] == of}


def test_a_record_card_has_a_box_for_each_rack_round_one_shot_and_tread(kit):
    card = face(kit, "record-hive")
    left, top, width, height = card["box_mm"]
    drawn = objects(kit / card["file"], card["page"], "rect", (left + 2, top + 19, width - 4, height - 24))
    assert sum(box["stroke"] and box["mm"][2] < 5 for box in drawn) == 3 + 17 + 12 + 4


def test_a_record_card_says_how_racks_fire_and_what_happens_to_the_die(kit):
    text = " ".join(lines(kit, "record-hive"))
    assert "Each Rack fires once a turn, and uses one. Each one destroyed takes 1 with it." in text
    assert "Add 2 to the die of each attack on this unit" in text


@pytest.mark.parametrize(("id_", "mark"), [("gev-1", "−1"), ("hive-1", "+2")])
def test_a_die_modifier_is_on_both_sides_of_a_counter(kit, id_, mark):
    assert mark in lines(kit, id_)
    assert mark in lines(kit, id_, "back")


def test_twenty_squads_make_change(kit):
    shown = Counter((lines(kit, id_)[1], lines(kit, id_, "back")[1]) for id_ in names(kit, "infantry"))
    assert shown == {("3", "1"): 6, ("2", "1"): 10, ("1", "2"): 4}
    assert "Infantry: the ringed number" in pdf_text(kit / "start-here.pdf")


def test_without_backs_squads_are_single(tmp_path):
    kit = small_kit(tmp_path, PACK, backs="none")
    assert [lines(kit, id_)[1] for id_ in names(kit, "infantry")] == ["1"] * 20


def test_spare_squads_are_called_spare(kit):
    assert names(kit, "guards")["guards-change-1"] == "Guards (spare)"


def test_a_variant_has_a_diagram_only_if_it_is_set_up_differently(kit):
    assert " ".join(lines(kit, "scenario-ford-guns")).startswith("Big Guns A variant of The Ford")

    def shapes(variant):
        cards = (face(kit, id_) for id_ in names(kit, "ford") if id_.startswith(f"scenario-ford-{variant}"))
        return sum(len(objects(kit / card["file"], card["page"], "curve", card["box_mm"])) for card in cards)

    assert 0 < shapes("quick") < 5 < shapes("guns")


def test_reinforcements_have_a_pointer(kit):
    assert lines(kit, "turn-pointer-1") == ["Turn"]


def test_the_combat_card_counts_in_good_english(kit):
    assert "5 vehicles or 3 squads" in pdf_text(kit / "cards.pdf")


def test_the_booklet_explains_stores_and_the_die(kit):
    text = pdf_text(kit / "booklet.pdf")
    assert "Darts. Starts with 17. Each Rack fires once a turn" in text
    assert "Bomb. Cannot be hit. Cross off each as it fires." in text
    assert "Subtract 1 from the die of each attack on this unit" in text
    assert "GEV 2 2 2 4/3 – −1" in text
    assert "Die modifier" in text


def test_the_turn_pointer_is_never_on_the_cover(tmp_path):
    def cover(pack):
        pack = load(write(tmp_path, {"pack.yaml": pack}))
        return [
            shape
            for shape in walk(cover_art(style_of(pack, Settings(), []), pack, work_out_mix(pack)).shapes)
            if isinstance(shape, Path)
        ]

    timed = """
        id: a
        title: A
        extends: ogre-base
        maps: {m: {name: M, columns: 3, rows: 3, zones: {north: {rows: 1}}}}
        scenarios:
          s: {name: S, map: m, forces: {ogre: {arrives: [{turn: 2, enters: north, units: {mark_iii: 1}}]}}}
        """
    assert cover(timed) == cover(timed.replace("arrives: [{turn: 2, ", "").replace("}]", ""))


def test_a_crowded_diagram_is_left_off_the_cards_and_does_not_shrink(tmp_path):
    hexes = [f"{column:02}{row:02}" for column in (2, 3, 28, 29) for row in (2, 3, 28, 29)]
    pack = PACK.replace("columns: 15, rows: 21", "columns: 30, rows: 30").replace("gev: 4", "gev: 16")
    kit = small_kit(tmp_path, pack.replace("0202, 0404, 0606, 0808", ", ".join(hexes)))
    cards = [face(kit, id_) for id_ in names(kit, "ford") if id_.partition(".")[0] == "scenario-ford"]
    letters = [letter for card in cards for letter in objects(kit / card["file"], card["page"], "char", card["box_mm"])]
    assert "".join(letter["text"] for letter in letters).count("Close-up") == 0
    assert len(cards) <= 2
    assert min(letter["size"] for letter in letters) > 4.4
