"""However a pack is saved or typed, it has the values and fingerprint of the clean one."""

import unicodedata

import pytest

from generator import load
from tests.support import OUTPOST, edit, write


def assert_same(pack, clean=OUTPOST):
    loaded, expected = load(pack), load(clean)
    assert loaded.findings == ()
    assert (loaded.values, loaded.fingerprint) == (expected.values, expected.fingerprint)


def files_of(pack):
    return [file for file in pack.rglob("*") if file.is_file()]


def test_the_clean_pack_is_read_as_written():
    pack = load(OUTPOST)
    assert pack.version == "1.10"
    assert pack.values["maps"]["pass"]["hexes"]["crater"] == ["0110", "0304", "0706"]
    assert pack.values["units"]["skimmer"]["move"] == "4/2"
    assert {"left": "9–16", "move": 2} in pack.values["records"]["colossus"]["track"]["bands"]


SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 LE": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving(outpost, form):
    for file in files_of(outpost):
        file.write_bytes(SAVED[form](file.read_text(encoding="utf-8")))
    assert_same(outpost)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pack.yaml", "format: 1", "---\nformat: '1'  # of the pack"),
        ("pack.yaml", "title: Outpost", "title  :   ' Outpost '"),
        ("pack.yaml", "extends: ogre-base", "extends: [Ogre-Base]"),
        ("pack.yaml", "#274f73", "#274F73"),
        ("pack.yaml", "sides:", "markers:\n  # none yet\nsides:"),
        ("roster.yaml", "Siege Tank", "Siege   Tank"),
        ("roster.yaml", "kind: hover", "Kind: HOVER"),
        ("roster.yaml", "side: guard", "side: Guard"),
        ("roster.yaml", "  skimmer:", "  Skimmer:"),
        ("roster.yaml", "4/2", "4 / 2"),
        ("roster.yaml", "attack: 5", "attack: '05'\n    text: NULL"),
        ("records.yaml", "16-9", "16–9"),
        ("records.yaml", "16-9", "9 — 16"),
        ("maps/pass.yaml", "[0110, 0304, 0706]", "['0706', \"0304\", 0110,]"),
        ("maps/pass.yaml", "0102/0203", "0203 / 0102"),
        ("maps/pass.yaml", "name: The Pass", "id: Pass\nname: The Pass"),
        ("scenarios/hold-the-pass.yaml", "map: pass", "map: Pass"),
        ("scenarios/hold-the-pass.yaml", "enters: road", "enters: [ROAD]"),
        ("scenarios/hold-the-pass.yaml", "skimmer: 2, tank: 3", "Tank: 3, skimmer: 2"),
    ],
)
def test_every_way_of_typing(outpost, file, old, new):
    edit(outpost / file, old, new)
    assert_same(outpost)


def test_anchors_and_merge_keys(outpost):
    roster = """
        units:
          skimmer: &light {name: Skimmer, side: &us guard, kind: hover, move: 4/2, attack: 2, defense: 1, range: 1}
          tank: &heavy {name: Siege Tank, side: *us, kind: armor, move: 2, attack: 5, defense: 3, range: 2}
          militia:
            name: Militia
            <<: [{move: 2}, *light, *heavy]
            kind: infantry
            attack: 1
            strength: 2
    """
    assert_same(write(outpost, {"roster.yaml": roster}))


def test_file_names_in_any_case_and_yml(outpost):
    for file in files_of(outpost):
        file.rename(file.with_name(file.name.replace(".yaml", ".yml").upper()))
    (outpost / "maps").rename(outpost / "Maps")
    assert_same(outpost)


def test_what_editors_and_systems_leave_behind(outpost):
    clutter = ".DS_Store roster.yaml~ roster.yaml.bak maps/._pass.yaml maps/Thumbs.db maps/README.md maps/sketch.png"
    assert_same(write(outpost, dict.fromkeys([*clutter.split(), "README.md", "rules.txt", "mats/a.pdf"], b"\xff")))


def test_accents_composed_or_not(tmp_path):
    def pack(form):
        files = {"pack.yaml": "id: a\ntitle: Été\n", "booklet/é.md": "# Größe\n"}
        spelled = {unicodedata.normalize(form, k): unicodedata.normalize(form, v) for k, v in files.items()}
        return write(tmp_path / f"dépôt {form}", spelled)

    assert_same(pack("NFD"), pack("NFC"))
    assert load(pack("NFD")).title == "\xc9t\xe9"


def test_values_that_yaml_would_misread(outpost):
    edit(outpost / "pack.yaml", '"#274f73"', '"#f00"\n  no: {name: No, color: "#ABC"}')
    write(outpost, {"rules.yaml": "combat: {columns: {1:2: [X, x, D, d, NE, '-']}, track: 1:2}"})
    values = load(outpost).values
    assert (values["sides"]["guard"]["color"], values["sides"]["no"]) == ("#ff0000", {"name": "No", "color": "#aabbcc"})
    assert (values["combat"]["track"], values["combat"]["columns"]["1-2"]) == ("1-2", list("XXDD--"))


def test_a_real_change_gives_another_fingerprint(outpost):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    assert load(outpost).fingerprint != load(OUTPOST).fingerprint
