"""Undo, redo, and a text editor that saves meanwhile."""

import re
import tempfile
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.bundled import CONTENT
from generator.base.findings import BagkitError
from generator.game.hexes import Grid, zone_hexes
from generator.workflows.edit.workbench import Workbench, editable
from tests.editing import files, stroke
from tests.support import edit, write

PACK = """
    id: atlas
    title: Atlas
    terrain:  # looks
      woods: {name: Woods, art: forest}
      hills: {name: Hills, art: hills}
      river: {name: River, line: river}
      road: {name: Road, line: road}
    """
ROOMY = """\
# The moor
name: Moor  # working title
columns: 5
rows: 5

hexes:
  # dark
  woods: [0101, "0102",  # north
          0303-0305]
  hills:
    - 0501  # tor
    # lower
    - 0502
hexsides:
  river: [
    0302/0402, 0302/0403,  # upper
    0303/0403  # lower
  ]  # wet
routes:
  road:
    - [0101-0105]  # old
    - [0501,  # new
       0502]
labels: {0202: Well,  # dry
         0404: Inn}
zones:
  camp:  # ours
    rows: 1-2
    except: [keep]
  keep: {around: 0101, radius: 1}
text: |
  Bleak.

# end"""
TIGHT = "{name: Moor, columns: 5, rows: 5, hexes: {woods: 0101}, routes: {road: [0201-0205]}}  # all\n"
LAYOUTS = {
    "roomy": {"pack.yaml": PACK, "maps/moor.yaml": ROOMY.encode()},
    "from windows": {"pack.yaml": PACK, "maps/moor.yaml": ROOMY.replace("\n", "\r\n").encode("utf-16")},
    "one line": {"pack.yaml": f"{PACK}maps:\n      moor: {TIGHT}"},
    "inherited": {
        "pack.yaml": "id: house\ntitle: House\nextends: base",
        "base/pack.yaml": PACK,
        "base/maps/moor.yaml": ROOMY.encode(),
    },
}


def contents(board):
    """Each thing on the map, as its kind, its id and its hexes."""
    found = {("hexes", id_, frozenset([str(hex_)])) for id_, hexes in board.hexes.items() for hex_ in hexes}
    found |= {("sides", id_, frozenset(map(str, side))) for id_, sides in board.hexsides.items() for side in sides}
    for id_, routes in board.routes.items():
        found |= {("steps", id_, frozenset(map(str, step))) for route in routes for step in pairwise(route)}
    found |= {("label", str(name), frozenset([str(hex_)])) for hex_, name in board.labels.items()}
    return found | {("zone", "camp", frozenset([str(hex_)])) for hex_ in camp_of(board)}


def camp_of(board):
    return zone_hexes(board, "camp") if "camp" in board.zones else ()


def random_stroke(draw, board):
    """A stroke, and what the map must hold after it."""
    grid, held = Grid.of(board), contents(board)
    walk = [draw(st.sampled_from(list(grid)))]
    for turn in draw(st.lists(st.integers(0, 5), max_size=6)):
        walk += [hex_ for hex_ in [grid.around(walk[-1])[turn]] if hex_ in grid]
    names, erase = list(map(str, walk)), draw(st.booleans())
    singles, pairs = {frozenset([name]) for name in names}, set(map(frozenset, pairwise(names)))

    def drawn(kind, id_, places):
        things = {(kind, id_, place) for place in places}
        return held - things if erase else held | things

    def less(kind, places):
        return {thing for thing in held if thing[0] != kind or thing[2] not in places}

    match draw(st.sampled_from(["paint", "line", "route", "zone", "label", "omit"])):
        case "paint":
            id_ = draw(st.sampled_from(["woods", "hills", None]))
            after = less("hexes", singles) | {("hexes", id_, place) for place in singles if id_}
            return {"do": "paint", "terrain": id_, "hexes": names}, after
        case "line":
            keys = {"do": "line", "terrain": "river", "sides": list(pairwise(names)), "erase": erase}
            return keys, drawn("sides", "river", pairs)
        case "route":
            after = drawn("steps", "road", pairs)
            if erase and after == held:
                after = {thing for thing in held if thing[0] != "steps" or thing[2].isdisjoint(names)}
            return {"do": "route", "terrain": "road", "hexes": names, "erase": erase}, after
        case "zone":
            keys = {"do": "zone", "zone": "camp", "name": "Camp", "hexes": names, "erase": erase}
            return keys, drawn("zone", "camp", singles)
        case "label":
            name = draw(st.sampled_from(["", "Well", "a: b", "[x], {y}", "#1", "it's", "~", "007", "é", "- a"]))
            place = frozenset(names[:1])
            after = less("label", {place}) | ({("label", name, place)} if name else set())
            return {"do": "label", "hex": names[0], "name": name}, after
    return {"do": "omit", "hexes": names[:2]}, {thing for thing in held if thing[2].isdisjoint(names[:2])}


def comments(folder):
    texts = (data.decode("utf-16" if b"\0" in data else "utf-8") for data in files(folder).values())
    return {found for text in texts for found in re.findall(r"# [\w ]+", text)}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=5)
@given(st.data())
def test_any_run_of_edits_does_what_it_says_and_its_undos_leave_the_files_as_they_were(layout, data):
    with tempfile.TemporaryDirectory() as scratch:
        folder = write(Path(scratch).resolve(), LAYOUTS[layout])
        bench, original, remarks = Workbench(folder), files(folder), comments(folder)
        bench.refresh()
        for _ in range(8):
            if bench.history.done and data.draw(st.integers(0, 5)) == 0:
                bench.undo()
            keys, after = random_stroke(data.draw, bench.pack.game.maps["moor"])
            stroke(bench, map="moor", **keys)
            assert (bench.unreadable, bench.pack.findings) == ([], ())
            assert contents(bench.pack.game.maps["moor"]) == after
            assert comments(folder) >= remarks
            assert all(len(set(hexes)) == len(hexes) for hexes in bench.pack.game.maps["moor"].hexes.values())
        edited, steps = files(folder), len(bench.history.done)
        for _ in range(steps):
            bench.undo()
        assert files(folder) == original
        for _ in range(steps):
            bench.redo()
        assert files(folder) == edited


@pytest.fixture
def painted(tmp_path):
    bench = Workbench(write(tmp_path, LAYOUTS["roomy"]))
    stroke(bench, "paint", map="moor", terrain="hills", hexes=["0504"])
    return bench, tmp_path / "maps/moor.yaml"


def test_a_stroke_and_an_undo_keep_what_a_text_editor_saved(painted):
    bench, file = painted
    edit(file, "- 0502", "- 0503")
    stroke(bench, "paint", map="moor", terrain="hills", hexes=["0204"])
    assert "    - 0503\n    - 0504\n    - 0204\n" in file.read_text()
    edit(file, "name: Moor", "name: Fen")
    bench.undo()
    bench.undo()
    assert file.read_text() == ROOMY.replace("- 0502", "- 0503").replace("name: Moor", "name: Fen")
    assert bench.history.overwritten() is None


def test_an_undo_that_would_lose_a_change_is_refused(painted):
    bench, file = painted
    edit(file, "- 0504", "- 0504  # high")
    before = file.read_text()
    with pytest.raises(BagkitError, match="would lose that change"):
        bench.undo()
    assert file.read_text() == before


def test_strokes_that_an_old_copy_was_saved_over_can_be_put_back(painted):
    bench, file = painted
    stroke(bench, "label", map="moor", hex="0404", name="Mill")
    drawn = file.read_text()
    file.write_text(ROOMY.replace("name: Moor", "name: Fen"))
    bench.put_back()
    assert file.read_text() == drawn.replace("name: Moor", "name: Fen")
    assert bench.history.overwritten() is None


def test_nothing_is_written_over_a_file_that_cannot_be_read(painted):
    bench, file = painted
    edit(file, "rows: 5", "rows: [5")
    before = files(bench.root)
    with pytest.raises(BagkitError):
        stroke(bench, "paint", map="moor", terrain="hills", hexes=["0204"])
    assert files(bench.root) == before
    stroke(bench, "new_map", name="Moor", columns=3, rows=3)
    assert files(bench.root) == before | {"maps/moor-2.yaml": b"name: Moor\ncolumns: 3\nrows: 3\n"}


def test_nothing_is_written_outside_the_pack(tmp_path):
    folder, elsewhere = write(tmp_path / "pack", {"pack.yaml": PACK}), tmp_path / "elsewhere"
    elsewhere.mkdir()
    stroke(Workbench(folder), "new_map", name="../../Up", columns=3, rows=3)
    assert set(files(tmp_path)) == {"pack/pack.yaml", "pack/maps/up.yaml"}
    (folder / "maps").rename(tmp_path / "moved")
    (folder / "maps").symlink_to(elsewhere)
    with pytest.raises(BagkitError, match="outside the pack"):
        stroke(Workbench(folder), "new_map", name="Moor", columns=3, rows=3)
    assert files(elsewhere) == {}


def test_a_bundled_map_is_edited_as_a_house_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundled = files(CONTENT / "orks-and-ogre")
    stroke(Workbench(editable("orks-and-ogre")), "label", map="scrapyard", hex="0101", name="Gate")
    assert editable(None) == tmp_path / "orks-and-ogre-house-rules"
    assert (editable(None) / "maps/scrapyard.yaml").read_text().endswith("\nlabels:\n  0101: Gate\n")
    assert files(CONTENT / "orks-and-ogre") == bundled
