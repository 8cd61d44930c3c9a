import io
import json
import math
import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from tests.support import FORD, run
from tests.workflows.export import packs
from tests.workflows.export.packs import EVENTS, GRIDS, HOSTILE, SPARSE, STEPS, exported, hex_names, pack, printed_words


def load(file):
    return json.loads(file.read_bytes())


def everything(things):
    for thing in things:
        yield thing
        yield from everything([*thing.get("ContainedObjects", []), *thing.get("States", {}).values()])


def addresses(save):
    return set(re.findall(r'"\w+(?:URL|Url)": "([^"]*)"', json.dumps(save, ensure_ascii=False)))


def local(address):
    """As in the program's own saves, nothing in it is escaped."""
    assert address.startswith("file:///")
    return Path(address.removeprefix("file:///" if os.name == "nt" else "file://"))


def place(thing):
    return thing["Transform"]["posX"], thing["Transform"]["posZ"]


def named(save, name):
    return [thing for thing in save["ObjectStates"] if thing["Nickname"] == name]


class Map:
    """As seen from above, if a tile is two units wide at scale 1 and its top is toward +Z."""

    def __init__(self, save):
        self.tile = save["ObjectStates"][0]
        picture = Image.open(local(self.tile["CustomImage"]["ImageURL"]))
        assert picture.width == picture.height <= 4096
        side, (x, z), colors = 2 * self.tile["Transform"]["scaleX"], place(self.tile), picture.convert("RGB")
        cloth = next(across for across in range(picture.width) if colors.getpixel((across, 0)) != (0x4A, 0x52, 0x4B))
        self.per_mm = side / picture.width * picture.info["dpi"][0] / 25.4
        self._corner = x - side / 2 + side * cloth / picture.width, z + side / 2
        self.snaps = [(point["Position"]["x"], point["Position"]["z"]) for point in save["SnapPoints"]]

    def spot(self, at):
        return self._corner[0] + at[0] * self.per_mm, self._corner[1] - at[1] * self.per_mm

    def snap(self, at):
        return min(self.snaps, key=lambda snap: math.dist(snap, self.spot(at)))


@pytest.fixture(scope="module")
def crossing(tmp_path_factory):
    return exported(FORD, "tts", tmp_path_factory.mktemp("a folder é"))


def test_each_scenario_and_variant_has_a_save(crossing):
    names = {file.name: load(file)["SaveName"] for file in crossing.glob("*.json")}
    assert names == {
        "ford.json": "The Ford: Crossing",
        "ford-crossing.json": "The Ford: Crossing",
        "ford-crossing.worn.json": "The Ford: Crossing: Worn",
    }


def test_every_address_is_a_file_and_every_file_has_an_address(crossing):
    used = {local(address) for file in crossing.glob("*.json") for address in addresses(load(file))}
    assert used == set((crossing / "pictures").resolve().iterdir())
    assert "a folder é" in str(crossing)


def test_pictures_are_rgb(crossing):
    assert {Image.open(io.BytesIO(file.read_bytes())).mode for file in crossing.glob("pictures/*.png")} == {"RGB"}


def test_a_sides_event_cards_are_a_deck(tmp_path):
    save = load(exported(pack(tmp_path / "pack", **EVENTS), "tts", tmp_path / "out") / "game.json")
    for name, cards, turned in (("Blue cards", ["Fog", "Rain", "Rain"], 0), ("Red cards", ["Raid", "Rally"], 180)):
        (deck,) = named(save, name)
        assert (deck["Name"], deck["Transform"]["rotZ"]) == ("Deck", turned)
        assert sorted(card["Nickname"] for card in deck["ContainedObjects"]) == cards
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert deck["CustomDeck"].keys() == {str(id_ // 100) for id_ in deck["DeckIDs"]}
    assert [thing["Nickname"] for thing in everything(save["ObjectStates"])].count("Fog") == 1


def test_guids_differ_and_card_ids_fit_their_sheets(crossing):
    things = list(everything(load(crossing / "ford.json")["ObjectStates"]))
    assert len({thing["GUID"] for thing in things}) == len(things)
    assert all(re.fullmatch("[0-9a-f]{6}", thing["GUID"]) for thing in things)
    cards = [thing for thing in things if thing["Name"] == "CardCustom"]
    assert len({card["CardID"] for card in cards}) == len(cards) > 3
    for card in cards:
        sheet = card["CustomDeck"][str(card["CardID"] // 100)]
        assert card["CardID"] % 100 < sheet["NumWidth"] * sheet["NumHeight"]
    assert [thing["Name"] for thing in things].count("Die_6") == 1
    assert {len(thing["ContainedObjects"]) for thing in things if thing["Name"] == "Infinite_Bag"} == {1}


def test_placed_units_sit_on_their_hexes_at_the_scale_of_the_map(crossing):
    save, names = load(crossing / "ford.json"), hex_names(printed_words(FORD)["ford"])
    board = Map(save)
    hexes = {board.snap(at): name for name, at in names.items()}
    placed = [thing for thing in save["ObjectStates"] if place(thing) in hexes]
    assert sorted((hexes[place(thing)], thing["Nickname"]) for thing in placed) == [
        ("0202", "Tank A"), ("0302", "Infantry"), ("0402", "Tank B")
    ]  # fmt: skip
    assert board.tile["Locked"]
    for thing in placed:
        assert 2 * thing["Transform"]["scaleX"] / board.per_mm == pytest.approx(16, abs=0.1)
        assert thing["Transform"]["posY"] > board.tile["Transform"]["posY"]
        assert thing["CustomImage"]["ImageURL"] != thing["CustomImage"]["ImageSecondaryURL"]
    assert all(named(save, name) for name in ("Scout A", "Scout B", "Gun", "Tank D"))


def test_starting_damage_is_crosses_on_the_record_card(crossing):
    assert named(load(crossing / "ford.json"), "Crossed off") == []
    save = load(crossing / "ford-crossing.worn.json")
    (card,) = (thing for thing in named(save, "Titan") if thing["Name"] == "CardCustom")
    crosses, per_mm = {place(cross) for cross in named(save, "Crossed off")}, Map(save).per_mm
    assert len(crosses) == 6 + 2 + 5
    assert all(abs(x - place(card)[0]) < 46 * per_mm and abs(z - place(card)[1]) < 62 * per_mm for x, z in crosses)


def test_each_hex_has_a_snap_point_under_its_printed_name(tmp_path):
    source = pack(tmp_path / "pack", maps=GRIDS)
    folder = exported(source, "tts", tmp_path / "out")
    for id_, words in printed_words(source).items():
        board, names = Map(load(folder / f"game-{id_}.json")), hex_names(words)
        assert sorted(board.snap(at) for at in names.values()) == sorted(board.snaps)
        for at in names.values():
            assert board.snap(at)[0] == pytest.approx(board.spot(at)[0], abs=0.5 * board.per_mm)
            assert board.snap(at)[1] < board.spot(at)[1]


def test_later_steps_are_a_state_and_cards_have_their_backs(tmp_path):
    save = load(exported(pack(tmp_path / "pack", **STEPS), "tts", tmp_path / "out") / "game.json")
    faces = {name: len(addresses(named(save, name))) for name in ("One", "Two", "Three", "Four A")}
    assert faces == {"One": 1, "Two": 2, "Three": 3, "Four A": 4}
    things = {thing["Nickname"]: thing for thing in everything(save["ObjectStates"])}
    assert [name for name in things if "step" in name] == []
    assert len(addresses(things["Storm"])) == 2
    (one,), (two,) = named(save, "One"), named(save, "Two")
    assert place(one) == place(two)
    assert abs(one["Transform"]["posY"] - two["Transform"]["posY"]) >= one["CustomImage"]["CustomTile"]["Thickness"]


def test_a_base_url_is_where_the_folder_will_be(tmp_path):
    home = "https://example.org/my-game/"
    folder = exported(pack(tmp_path / "pack", **STEPS), "tts", tmp_path / "out", "--base-url", home)
    pictures = {f"{home}pictures/{file.name}" for file in (folder / "pictures").iterdir()}
    assert addresses(load(folder / "game.json")) == pictures


@pytest.mark.parametrize(("target", "address"), [("tts", "example.org"), ("vassal", "https://example.org")])
def test_a_base_url_that_cannot_work_is_refused(tmp_path, target, address):
    result = run("export", FORD, "--to", target, "--base-url", address, "--out", tmp_path / "out")
    assert result.exit_code != 0
    assert "--base-url is" in result.output
    assert not (tmp_path / "out").exists()


def test_a_second_export_removes_only_its_own_old_pictures(tmp_path):
    folder = exported(pack(tmp_path / "pack", **SPARSE["only a card"]), "tts", tmp_path / "out")
    (folder / "pictures" / "mine.png").write_bytes(b"")
    (old,) = addresses(load(folder / "game.json"))
    exported(pack(tmp_path / "pack", **SPARSE["only counters"]), "tts", folder)
    assert not local(old).exists()
    assert (folder / "pictures" / "mine.png").exists()


def test_a_save_that_stays_in_the_folder_keeps_its_pictures(tmp_path):
    folder = exported(pack(tmp_path / "pack", **STEPS), "tts", tmp_path / "out")
    exported(pack(tmp_path / "pack", **SPARSE["only counters"]), "tts", folder)
    exported(pack(tmp_path / "other", id="other", **SPARSE["only a card"]), "tts", folder)
    saves = {file.name: load(file) for file in folder.glob("*.json")}
    assert saves.keys() == {"game.json", "game-clash.json", "other.json"}
    assert all(local(address).is_file() for save in saves.values() for address in addresses(save))


def test_a_map_that_no_scenario_uses_has_a_save_of_its_own(tmp_path):
    maps = STEPS["maps"] | {id_: {"name": id_, "columns": 2, "rows": 3} for id_ in ("spare", "clash")}
    folder = exported(pack(tmp_path / "pack", **STEPS | {"maps": maps}), "tts", tmp_path / "out")
    hexes = {file.stem: len(load(file)["SnapPoints"]) for file in folder.glob("*.json")}
    assert hexes == {"game": 25, "game-clash": 25, "game-spare": 6, "game-clash.empty.table": 6}


def test_markers_that_share_a_name_are_each_laid_out_and_bagged(tmp_path):
    markers = {id_: {"name": "Control", "counters": 2, "color": side["color"]} for id_, side in packs.SIDES.items()}
    save = load(
        exported(pack(tmp_path / "pack", **STEPS | {"markers": markers}), "tts", tmp_path / "out") / "game.json"
    )
    for kind in ("Custom_Tile", "Infinite_Bag"):
        things = [thing for thing in named(save, "Control") if thing["Name"] == kind]
        assert len(things) == len(addresses(things)) == 2


@pytest.mark.parametrize(("columns", "rows", "markers"), [(4, 4, 30), (4, 4, 120), (99, 1, 12), (1, 99, 12)])
def test_bags_stand_on_the_table_clear_of_the_map_and_of_each_other(tmp_path, columns, rows, markers):
    sections = {
        "maps": {"field": {"name": "Field", "columns": columns, "rows": rows}},
        "markers": {f"mark_{index}": {"name": f"Mark {index}", "counters": 1} for index in range(markers)},
    }
    save = load(exported(pack(tmp_path / "pack", **sections), "tts", tmp_path / "out") / "game.json")
    tile, *shelved = save["ObjectStates"]
    assert len(shelved) == markers + 1, "and a die"
    (middle, _), half = place(tile), tile["Transform"]["scaleX"]
    room = 2 * shelved[0]["Transform"]["scaleX"]
    assert middle + half <= 25.001
    assert all(-25 + room <= x <= middle - half - room and abs(z) <= 15 - room for x, z in map(place, shelved))
    assert min(math.dist(*pair) for pair in combinations(map(place, shelved), 2)) >= 2 * room


def test_names_stay_text(tmp_path):
    save = load(exported(packs.hostile_pack(tmp_path / "pack"), "tts", tmp_path / "out") / "game.json")
    assert {thing["Nickname"].replace("\u200b", "") for thing in save["ObjectStates"]} > set(HOSTILE)
    assert re.findall(r"\[/?(?:[biu]|ff0000)\]|LuaScript\b", json.dumps(save)) == []


@pytest.mark.parametrize(("kind", "name"), list(zip(SPARSE, ("One A", "Field", "Note"), strict=True)))
def test_a_pack_with_little_in_it_has_a_save(tmp_path, kind, name):
    save = load(exported(pack(tmp_path / "pack", **SPARSE[kind]), "tts", tmp_path / "out") / "game.json")
    assert name in [thing["Nickname"] for thing in everything(save["ObjectStates"])]
    assert all(local(address).is_file() for address in addresses(save))


@pytest.mark.parametrize("options", [["vassal"], ["tts", "--base-url", "https://example.org"]])
def test_another_process_writes_the_same_bytes(tmp_path, options):
    first, second = exported(FORD, options[0], tmp_path / "first", *options[1:]), tmp_path / "second"
    command = [sys.executable, "-m", "generator", "export", FORD, "--out", second, "--to", *options]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    )
    files = [{f.relative_to(out): f.read_bytes() for f in out.rglob("*") if f.is_file()} for out in (first, second)]
    assert files[0] == files[1] != {}
