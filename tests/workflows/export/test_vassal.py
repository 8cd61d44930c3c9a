import math
import re
from collections import Counter
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from generator import build
from tests.support import FORD, copy_pack, edit, manifest, page_texts, write
from tests.workflows.export import packs
from tests.workflows.export.packs import (
    EVENTS,
    GRIDS,
    HOSTILE,
    SPARSE,
    STEPS,
    exported,
    hex_names,
    pack,
    printed_words,
    unit,
)
from tests.workflows.export.vmod import Module, split


def module_of(source, folder):
    return Module(exported(source, "vassal", folder / "out"))


@pytest.fixture(scope="module")
def crossing(tmp_path_factory):
    return module_of(FORD, tmp_path_factory.mktemp("ford"))


@pytest.fixture(scope="module")
def steps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("steps")
    return module_of(pack(folder / "pack", print={"backs": "none"}, **STEPS), folder)


@pytest.fixture(scope="module")
def grids(tmp_path_factory):
    """Each map has a scenario with a unit in every hex of its first two rows."""
    folder, scenarios = tmp_path_factory.mktemp("grids"), {}
    for id_, shape in GRIDS.items():
        first = shape.get("first_column", 1)
        hexes = [f"{first + column:02}{row:02}" for column in range(shape["columns"]) for row in (1, 2)]
        forces = {"blue": {"units": {"one": len(hexes)}, "at": {"one": hexes}}}
        scenarios[id_] = {"name": shape["name"], "map": id_, "turns": 1, "forces": forces}
    source = pack(folder / "pack", maps=GRIDS, units={"one": unit("One")}, scenarios=scenarios)
    return module_of(source, folder), printed_words(source)


@pytest.mark.parametrize("id_", GRIDS)
def test_each_hex_has_the_name_that_is_printed_in_it(grids, id_):
    board, names = grids[0].boards[id_], hex_names(grids[1][id_])
    assert len(names) == GRIDS[id_]["columns"] * GRIDS[id_]["rows"] - len(GRIDS[id_].get("omit", ()))
    offsets = []
    for name, at in names.items():
        x, y = board.pixel(at)
        center = board.snap((x, y))
        assert board.name((x, y)) == board.name(center) == name
        offsets.append((center[0] - x, center[1] - y))
    across, down = zip(*offsets, strict=True)
    assert max(map(abs, across)) <= 2, "a name is printed above the middle of its hex"
    assert max(down) - min(down) <= 3


@pytest.mark.parametrize("id_", GRIDS)
def test_nothing_snaps_to_a_hex_that_is_not_on_the_map(grids, id_):
    board, names = grids[0].boards[id_], hex_names(grids[1][id_])
    right, bottom = (max(board.pixel(at)[axis] for at in names.values()) + 250 for axis in (0, 1))
    found = Counter(board.name(at) for at in product(range(0, right, 23), range(0, bottom, 23)))
    # A point on the very edge may go either way.
    assert {name for name, points in found.items() if points > 2} == {*names, None}


@pytest.mark.parametrize("id_", GRIDS)
def test_a_placed_unit_is_on_the_very_pixel_that_another_would_snap_to(grids, id_):
    save = grids[0].save(GRIDS[id_]["name"])
    first_rows = [name for name in hex_names(grids[1][id_]) if re.fullmatch(r"([A-Z]+|\d\d0)[12]", name)]
    assert [hex_ for hex_, _ in save.on_hexes] == sorted(first_rows)
    assert [piece.at for piece in save.pieces] == [save.board.snap(piece.at) for piece in save.pieces]


def test_each_map_has_an_empty_table(grids):
    for id_, shape in GRIDS.items():
        save = grids[0].save(f"An empty table: {shape['name']}")
        assert (save.board, save.pieces) == (grids[0].boards[id_], [])


def test_every_picture_is_there_and_used(crossing):
    used = {face for piece in crossing.pieces for face in piece.faces}
    used |= {split(layer[16], ",")[1] for piece in crossing.pieces for layer, _ in piece.boxes}
    used |= {board.get("image") for board in crossing.all("Board")}
    used |= {chart.get("fileName") for chart in crossing.all("Chart")}
    assert {f"images/{name}" for name in used} == {name for name in crossing.zip.namelist() if name.endswith(".png")}
    for piece in crossing.pieces:
        assert len({crossing.picture(face).size for face in piece.faces}) == 1


def test_the_palette_has_every_counter_and_card_of_the_kit(crossing, tmp_path):
    kit = manifest(build(FORD, tmp_path).folder)
    printed = Counter(piece["name"] for piece in kit["pieces"] if piece["kind"] != "map" and piece["face"] == "front")
    assert Counter(p.name for tab, pieces in crossing.palette.items() if tab != "Signs" for p in pieces) == printed
    assert {piece.name for piece in crossing.palette["Green"]} == {"Scout A", "Scout B"}
    assert all(piece.having("clone") and piece.having("delete") for piece in crossing.pieces)


def test_sides_dice_charts_and_names(crossing):
    assert sorted(side.text for side in crossing.all("entry")) == ["Blue", "Green", "Red"]
    assert [(die.get("nDice"), die.get("nSides")) for die in crossing.all("DiceButton")] == [("1", "6")]
    assert "Combat" in [chart.get("chartName") for chart in crossing.all("Chart")]
    assert list(crossing.setups) == ["Crossing", "Crossing: Worn", "An empty table"]
    about = ElementTree.fromstring(crossing.zip.read("moduledata"))
    assert (about.findtext("name"), about.findtext("version")) == ("The Ford", crossing.root.get("version"))


def test_the_booklet_is_under_help(tmp_path):
    source = write(pack(tmp_path / "pack", **STEPS), {"booklet/10-rules.md": "# Rules\n\nMove, then fight.\n"})
    module = module_of(source, tmp_path)
    (entry,) = module.all("BrowserPDFFile")
    assert "Move, then fight." in " ".join(page_texts(module.zip.read(entry.get("pdfFile"))))


def test_placed_units_are_on_their_hexes_and_the_rest_are_under_their_signs(crossing):
    save = crossing.save("Crossing")
    assert save.on_hexes == [("0202", "Tank A"), ("0302", "Infantry"), ("0402", "Tank B")]
    rows, signs = {}, {piece.gpid for piece in crossing.palette["Signs"]}
    beside = [piece for piece in save.pieces if not save.board.is_on_hexes(piece.at)]
    for piece in sorted(beside, key=lambda piece: piece.at[::-1]):
        if piece.gpid in signs:
            row = rows[piece.name] = []
        elif not piece.having("immob") and piece.name != "Turn":
            row.append(piece.name)
    assert sorted(rows["Blue: set up in Front or Rear, with a suggested purchase for 24 points"]) == [
        "Gun", "Infantry", "Tank C", "Tank D"
    ]  # fmt: skip
    assert rows["Green: turn 3, by Top"] == ["Scout A", "Scout B"]
    assert rows["Red: enter by Bottom"] == ["Titan"]
    assert len({piece.front for piece in save.named("Infantry")}) == 2, "three squads, and the one left over"


def test_all_that_is_laid_out_is_on_the_board_and_in_the_clear(crossing):
    save, boxes = crossing.save("Crossing: Worn"), []
    for piece in save.pieces:
        (x, y), (width, height) = piece.at, crossing.picture(piece.front).size
        assert width / 2 <= x <= save.board.picture.width - width / 2
        assert height / 2 <= y <= save.board.picture.height - height / 2
        if piece.name != "Turn":
            boxes.append((x, y, width, height))
    for (x, y, width, height), (x2, y2, width2, height2) in combinations(boxes, 2):
        assert abs(x - x2) >= (width + width2) / 2 or abs(y - y2) >= (height + height2) / 2


def test_a_variant_has_its_card_and_its_starting_damage(crossing):
    def crosses(name):
        (card,) = (piece for piece in crossing.save(name).named("Titan") if piece.boxes)
        return "".join("x" if is_crossed else "." for _, is_crossed in card.boxes)

    assert crosses("Crossing") == "." * 36
    # Rack, cannon and flak, by range; then rockets and treads.
    assert crosses("Crossing: Worn") == "".join(["..", "xx", "..", "xxxxx.", "x" * 6, "." * 18])
    assert crossing.save("Crossing: Worn").named("Worn")
    assert not crossing.save("Crossing").named("Worn")


def test_a_click_on_a_printed_box_crosses_that_box(crossing):
    (card,) = (piece for piece in crossing.palette["Cards"] if piece.name == "Titan")
    picture = crossing.picture(card.front).convert("L")
    buttons = {fields[1]: [int(n) for n in fields[2:6]] for fields, _ in card.having("button")}
    assert len(buttons) == len(card.boxes) == 36
    for layer, _ in card.boxes:
        x, y, width, height = buttons[layer[28]]
        assert math.dist((x + width / 2, y + height / 2), (int(layer[14]), int(layer[15]))) < 1
        left, middle = x + picture.width // 2, y + height // 2 + picture.height // 2
        for edge in (left, left + width):
            assert min(picture.getpixel((edge + step, middle)) for step in range(-2, 3)) < 160
    reported = {key for fields, _ in card.having("report") for key in split(fields[1], ",")}
    assert reported >= buttons.keys()


def test_a_unit_is_one_piece_with_all_its_steps(steps):
    units = steps.palette["Blue"] + steps.palette["Red"]
    assert sorted((piece.name, len(piece.faces), len(set(piece.faces))) for piece in units) == [
        ("Four A", 4, 4), ("Four B", 4, 4), ("One", 1, 1), ("Three", 3, 3), ("Two", 2, 2)
    ]  # fmt: skip
    first, second = steps.palette["Red"]
    assert not set(first.faces) & set(second.faces), "each step keeps its counter's letter"


def test_a_card_flips_to_its_back(steps):
    assert {card.name: len(card.faces) for card in steps.palette["Cards"]} == {"Clash": 1, "Depot": 1, "Storm": 2}


def test_units_in_one_hex_are_one_stack(steps):
    save = steps.save("Clash")
    names = {piece.id: piece.name for piece in save.pieces}
    stacks = sorted(sorted(names[id_] for id_ in stack) for stack in save.stacks)
    assert stacks == [["Four A"], ["Four B"], ["One", "Two"], ["Supply"], ["Three"], ["Turn"]]


def test_pointers_start_on_their_tracks(steps, tmp_path):
    save, words = steps.save("Clash"), printed_words(pack(tmp_path, **STEPS))["field"]
    (turn,), (supply,), (card,) = (save.named(name) for name in ("Turn", "Supply", "Depot"))
    (x, y) = min((save.board.pixel(at) for text, at in words if text == "1"), key=lambda at: math.dist(at, turn.at))
    assert abs(x - turn.at[0]) <= 2
    assert 0 < y - turn.at[1] < 20
    picture = steps.picture(card.front).convert("L")
    x, y = supply.at[0] - card.at[0] + picture.width // 2, supply.at[1] - card.at[1] + picture.height // 2
    assert 0 < x < picture.width / 5, "in the first of five spaces"
    assert picture.crop((x - 8, y - 8, x + 8, y + 8)).getextrema()[0] < 160, "on its number"
    assert save.pieces.index(supply) > save.pieces.index(card)


def test_a_piece_keeps_its_gpid_when_a_unit_is_added(crossing, ford, tmp_path):
    before = {piece.gpid: piece.name for piece in crossing.pieces}
    assert len(before) == len(crossing.pieces)
    assert max(before) < int(crossing.root.get("nextPieceSlotId"))
    assert [int(slot.get("gpid")) for slot in crossing.all("PieceSlot")] == list(before)
    assert all(before[piece.gpid] == piece.name for piece in crossing.save("Crossing").pieces)
    added = "  ant: {name: Ant, kind: armor, move: 1, attack: 1, range: 1, defense: 1}\n"
    edit(ford / "pack.yaml", "units:\n", f"units:\n{added}")
    edit(next((ford / "scenarios").iterdir()), "units: {tank: 2", "units: {ant: 1, tank: 2")
    after = {piece.gpid: piece.name for piece in module_of(ford, tmp_path).pieces}
    assert after.items() > before.items()


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """The Titan gains a gun at the head of its card."""
    ford = copy_pack(FORD, tmp_path_factory.mktemp("next") / "ford")
    laser = "      laser: {name: Laser, count: 3, attack: 1, range: 9, defense: 1}\n"
    edit(ford / "pack.yaml", "    systems:\n", f"    systems:\n{laser}")
    return module_of(ford, ford.parent)


def test_a_refresh_leaves_damage_on_the_same_gun(crossing, next_version):
    """VASSAL gives each layer of a new piece the state of the old layer that has its name."""

    def layers(module):
        (card,) = (piece for piece in module.save("Crossing: Worn").named("Titan") if piece.boxes)
        return {layer[19]: is_crossed for layer, is_crossed in card.boxes}

    old, new = layers(crossing), layers(next_version)
    assert (len(old), len(new), sum(old.values())) == (36, 39, 13)
    assert {name: old.get(name, False) for name in new} == new


def test_a_saved_game_finds_its_pictures_in_the_next_version(crossing, next_version):
    def card(module):
        return next(piece for piece in module.save("Crossing").named("Titan") if piece.boxes).front

    saved = {f"images/{face}" for piece in crossing.save("Crossing").pieces for face in piece.faces}
    assert saved <= set(next_version.zip.namelist())
    assert card(crossing) == card(next_version)
    assert crossing.picture(card(crossing)).tobytes() != next_version.picture(card(crossing)).tobytes()
    assert crossing.root.get("version") != next_version.root.get("version"), "or VASSAL shows what it has cached"


def test_a_sides_event_cards_are_a_deck(tmp_path):
    module = module_of(pack(tmp_path / "pack", **EVENTS), tmp_path)
    decks = module.save("Clash").decks
    assert {name: (is_down, sorted(card.name for card in cards)) for name, (is_down, cards) in decks.items()} == {
        "Blue cards": (False, ["Fog", "Rain", "Rain"]),
        "Red cards": (True, ["Raid", "Rally"]),
    }
    assert all(card.having("obs") and module.picture(card.faces[1]) for card in decks["Red cards"][1])
    assert {chart.get("chartName") for chart in module.all("Chart")} == {"Hints", "Tally"}


def test_names_stay_text(tmp_path):
    module = module_of(packs.hostile_pack(tmp_path / "pack"), tmp_path)
    (side, *_), (scenario, _) = module.palette, module.setups
    names = [piece.name for piece in module.palette[side]]
    assert sorted(name.replace("\u200b", "").strip() for name in names) == sorted(HOSTILE)
    assert {piece.name for piece in module.save(scenario).pieces} > set(names)
    shown = [*names, side, scenario, module.root.get("name"), *(entry.text for entry in module.all("entry"))]
    assert [name for name in shown if re.search(r"^\{|<[a-z/]|\$\w+\$", name)] == []
    # VASSAL reads a report as HTML if it starts with one of several signs, so none starts with a name.
    (window,) = module.all("Map")
    assert all(window.get(key)[0].isalpha() for key in ("moveWithinFormat", "moveToFormat", "createFormat"))


@pytest.mark.parametrize(("kind", "pieces"), list(zip(SPARSE, (2, 0, 1), strict=True)))
def test_a_pack_with_little_in_it_has_a_table(tmp_path, kind, pieces):
    module = module_of(pack(tmp_path / "pack", **SPARSE[kind]), tmp_path)
    assert len(module.pieces) == pieces
    assert list(module.setups) == ["An empty table"]
    assert len(module.all("Board")) == 1
    assert not module.all("BrowserPDFFile")
