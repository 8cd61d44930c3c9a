"""What each stroke writes, to the letter."""

import codecs
from textwrap import dedent

import pytest

from generator import load
from generator.base.findings import BagkitError
from generator.workflows.edit.workbench import Workbench
from tests.editing import files, stroke
from tests.support import write

PACK = """
    id: atlas
    title: Atlas
    terrain:
      woods: {name: Woods, art: forest}
      hills: {name: Hills, art: hills}
      river: {name: River, line: river}
      road: {name: Road, line: road}
    sides: {blue: {name: Blue, color: "#2244aa"}}
    stats: {start: {name: Start}}
    units:
      foot: {name: Foot, kind: armor, side: blue, attack: 1, range: 1, defense: 1, move: 1, start: "0505"}
    """
HEAD = "name: Moor\ncolumns: 6\nrows: 6\n"


def bench_for(folder, lines, **others):
    return Workbench(write(folder, {"pack.yaml": PACK, "maps/moor.yaml": (HEAD + lines).encode(), **others}))


def woods(*hexes, **keys):
    return {"do": "paint", "terrain": "woods", "hexes": hexes, **keys}


def clear(*hexes):
    return woods(*hexes, terrain=None)


def road(*hexes, **keys):
    return {"do": "route", "terrain": "road", "hexes": hexes, **keys}


def camp(*hexes, **keys):
    return {"do": "zone", "zone": "camp", "name": "Camp", "hexes": hexes, **keys}


TOP = [f"0{column}01" for column in range(1, 7)]


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("", woods("0102", "0101", "0103", "0505"), "hexes:\n  woods: [0101-0103, 0505]\n"),
        ("text: Wet.  # so far", woods(*TOP), "hexes:\n  woods: [0101-0601]\ntext: Wet.  # so far"),
        ("hexes: null  # none\n", woods("0101"), "hexes:\n  woods: [0101]  # none\n"),
        ("hexes: {woods: [0101, 0102]}  # dark", woods("0103"), "hexes: {woods: [0101-0103]}  # dark"),
        ("hexes: {woods: ['0505', b2]}", woods("0303"), "hexes: {woods: ['0505', b2, 0303]}"),
        ("hexes: {Woods: 0101-0106}", clear("0104"), "hexes: {Woods: [0101-0103, 0105, 0106]}"),
        ("hexes: {hills: [0101], woods: 0303}", woods("0101"), "hexes: {woods: [0101, 0303]}"),
        ("hexes: {hills: [0101]}", woods("0101", share=True), "hexes: {hills: [0101], woods: [0101]}"),
        ("hexes:\n  # dark\n  woods: [0101]  # old\n", clear("0101"), "# dark\n# old\n"),
        (
            "hexes:\n  woods:\n  - 0101  # a\n  - 0303  # b\n  - 0505\n",
            clear("0505"),
            "hexes:\n  woods:\n  - 0101  # a\n  - 0303  # b\n",
        ),
        (
            "hexes:\n  woods: [\n    0101, 0202,  # north\n    0505,\n  ]\n",
            woods("0303"),
            "hexes:\n  woods: [\n    0101, 0202,  # north\n    0505,\n    0303,\n  ]\n",
        ),
        (
            "hexes:\n  woods: [0101, 0202,  # north\n          0404, 0505]\n",
            clear("0202", "0505"),
            "hexes:\n  woods: [0101,  # north\n          0404]\n",
        ),
        ("", road("0101", "0102", "0103", "0203"), "routes:\n  road: [0101-0103, 0203]\n"),
        ("routes: {road: [0101, 0102]}", road("0104", "0103", "0102"), "routes: {road: [0101-0104]}"),
        (
            "routes:\n  road: [0101-0106]\n",
            road("0103", "0104", erase=True),
            "routes:\n  road:\n    - [0101-0103]\n    - [0104-0106]\n",
        ),
        (
            "routes:\n  road:\n    - [0101, 0102]  # old\n    - [0301, 0302, 0303]\n",
            road("0102", "0103"),
            "routes:\n  road:\n    - [0101-0103]  # old\n    - [0301, 0302, 0303]\n",
        ),
        (
            "hexsides: {river: [0202/0101]}",
            {"do": "line", "terrain": "river", "sides": [["0101", "0202"], ["0202", "0102"]]},
            "hexsides: {river: [0202/0101, 0102/0202]}",
        ),
        ("", camp(*TOP), "zones:\n  camp: {name: Camp, rows: 1}\n"),
        ("zones: {camp: {rows: 1}}", camp("0303"), "zones: {camp: {rows: 1, hexes: [0303]}}"),
        ("zones: {camp: {rows: 1}}", camp("0101", erase=True), "zones: {camp: {rows: 1, columns: 2-6}}"),
        ("zones: {camp: {rows: 1}}", camp("0201", erase=True), "zones: {camp: {hexes: [0101, 0301-0601]}}"),
        ("zones: {camp: {rows: 9}}", camp("0303"), "zones: {camp: {hexes: [0303]}}"),
        ("", {"do": "label", "hex": "0202", "name": " No: 5, #1\n"}, "labels:\n  0202: 'No: 5, #1'\n"),
        ("labels: {b2: Well}", {"do": "label", "hex": "0202", "name": "null"}, "labels: {b2: 'null'}"),
        (
            "hexes: {woods: [0101-0104]}\nlabels: {0101: Well}\n",
            {"do": "omit", "hexes": ["0101"]},
            "omit: [0101]\nhexes: {woods: [0102-0104]}\n",
        ),
    ],
)
def test_a_stroke_writes_no_more_than_it_must(tmp_path, before, keys, after):
    stroke(bench_for(tmp_path, before), map="moor", **keys)
    assert (tmp_path / "maps/moor.yaml").read_text().removeprefix(HEAD) == after


def test_a_smaller_map_loses_what_is_cut_off(tmp_path):
    lines = "hexes: {woods: [0101-0106]}\nroutes: {road: [0301-0306]}\nzones: {camp: {rows: 3-6}}\n"
    stroke(bench_for(tmp_path, lines), "resize", map="moor", name="Moor", columns=6, rows=4)
    assert (tmp_path / "maps/moor.yaml").read_text() == (HEAD + lines).replace("6]", "4]").replace(
        "rows: 6", "rows: 4"
    ).replace("3-6", "3-4")


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")])
def test_a_file_keeps_its_encoding_line_ends_and_permissions(tmp_path, mark, encoding):
    def saved(text):
        return mark + (HEAD + text).replace("\n", "\r\n").encode(encoding)

    bench, file = bench_for(tmp_path, ""), tmp_path / "maps/moor.yaml"
    file.write_bytes(saved("# forêt 🌲\nhexes: {hills: 0606}\n"))
    file.chmod(0o600)
    mode = file.stat().st_mode
    stroke(bench, map="moor", **woods("0101"))
    assert (file.read_bytes(), file.stat().st_mode) == (
        saved("# forêt 🌲\nhexes: {hills: 0606, woods: [0101]}\n"),
        mode,
    )


def test_a_value_that_an_anchor_shares_is_not_changed(tmp_path):
    bench = bench_for(tmp_path, "hexes: {woods: &w [0101]}\nzones: {camp: {hexes: *w}}\n")
    before = files(tmp_path)
    with pytest.raises(BagkitError, match="only a text editor"):
        stroke(bench, map="moor", **woods("0303"))
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("force", "start", "end", "after"),
    [
        ("{units: {foot: 2}}", None, "0202", "{units: {foot: 2}, at: {foot: 0202}}"),
        ("{units: {foot: 2}, at: {foot: 0202}}", None, "0202", "{units: {foot: 2}, at: {foot: [0202, 0202]}}"),
        ("{units: {foot: 1}, at: {foot: 0202}}", "0202", None, "{units: {foot: 1}}"),
        ("{at: {foot: {0202: 3}}}", "0202", "0303", "{at: {foot: {0202: 2, 0303: 1}}}"),
        ("{at: {foot: [0201-0203]}}", "0203", None, "{at: {foot: [0201, 0202]}, units: {foot: 3}}"),
        ("{from_stats: {at: start}}", "0505", "0404", "{from_stats: {at: start}, at: {foot: 0404}}"),
        ("{from_stats: {at: start}}", "0505", None, "{from_stats: {at: start}, units: {foot: 1}, at: {foot: []}}"),
    ],
)
def test_moving_a_unit_keeps_the_force_as_large(tmp_path, force, start, end, after):
    head = "name: One\nmap: moor\nforces:\n  blue: "
    bench = bench_for(tmp_path, "", **{"scenarios/one.yaml": head + force})
    units = load(tmp_path).game.scenarios["one"].forces["blue"].units
    stroke(bench, "place", map="moor", scenario="one", side="blue", unit="foot", start=start, end=end)
    assert (tmp_path / "scenarios/one.yaml").read_text() == head + after
    assert load(tmp_path).game.scenarios["one"].forces["blue"].units == units


def test_an_inherited_map_gets_a_house_rule(tmp_path):
    bench_for(tmp_path / "base", "hexes: {woods: [0101], hills: [0303-0305]}\nlabels: {0202: Well}\n")
    parent = files(tmp_path / "base")
    bench = Workbench(write(tmp_path / "house", {"pack.yaml": "id: house\ntitle: House\nextends: ../base\n"}))
    stroke(bench, map="moor", **woods("0101", "0306", terrain="hills"))
    stroke(bench, "label", map="moor", hex="0202", name="")
    stroke(bench, "add_terrain", terrain="fort")
    assert (tmp_path / "house/maps/moor.yaml").read_text() == dedent("""\
        # A house rule: only what differs from the pack that this one extends.
        hexes:
          hills: [0101, 0303-0306]
          woods: null
        labels:
          0202: null
        """)
    game = load(tmp_path / "house").game
    assert (list(game.maps["moor"].hexes), game.maps["moor"].labels, "fort" in game.terrain) == (["hills"], {}, True)
    assert files(tmp_path / "base") == parent


def test_a_house_rule_that_took_all_terrain_out_still_does(tmp_path):
    bench_for(tmp_path / "base", "hexes: {woods: [0101], hills: [0303]}\n")
    house = {"pack.yaml": "id: house\ntitle: House\nextends: ../base\nmaps: {moor: {hexes: null}}\n"}
    stroke(Workbench(write(tmp_path / "house", house)), map="moor", **woods("0505"))
    hexes = load(tmp_path / "house").game.maps["moor"].hexes
    assert {id_: list(map(str, each)) for id_, each in hexes.items()} == {"woods": ["0505"]}
