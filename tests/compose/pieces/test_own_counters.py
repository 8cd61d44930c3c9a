"""A pack's own stats, kinds, faces, steps and symbols, from the manual's example to the printed page."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from generator import build, check
from generator.pack.model.symbols import BRANCHES, SIZES
from tests.measure import crop, difference, objects, picture
from tests.proofread import face
from tests.support import edit, pdf_text, run, write

MANUAL = (Path(__file__).parents[3] / "docs" / "guides/counters.md").read_text(encoding="utf-8")
PACK = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
CHAPTER = (
    "# Units\n\nIt has {{ units.ninth.combat }}.\n\n{{ counter_key() }}\n\n{{ roster_table() }}\n\n{{ roster('tank') }}"
)


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "pack", {"pack.yaml": PACK, "booklet/1.md": CHAPTER})


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    return built(write(folder / "pack", {"pack.yaml": PACK, "booklet/1.md": CHAPTER}))


def built(pack, **options):
    kit = build(pack, pack.parent / "kit", **{"backs": "duplex", **options})
    assert kit.findings == []
    return kit.folder


def letters(kit, id_, side="front"):
    where = face(kit, id_, side)
    return objects(kit / where["file"], where["page"], "char", where["box_mm"])


def says(kit, id_, side="front"):
    return "".join(letter["text"] for letter in letters(kit, id_, side))


def image(kit, id_, side="front"):
    where = face(kit, id_, side)
    return picture(kit / where["file"], where["page"], 12, where["box_mm"])


def test_each_step_has_its_own_figures(kit):
    assert [says(kit, "first-1", side) for side in ("front", "back")] == ["1B5-4", "1B2-4"]
    assert says(kit, "alpine-1", "back") == "AlpB2-4"
    assert [says(kit, "ninth-1"), says(kit, "ninth-1", "back"), says(kit, "ninth-step3-1")] == ["99-6", "96-6", "93-6"]


def test_a_reduced_side_has_a_pale_stripe(kit):
    front, back = (image(kit, "ninth-1", side).convert("L").getpixel((12, 150)) for side in ("front", "back"))
    assert front < 100 < 220 < back


def test_with_no_backs_each_step_is_a_counter(pack):
    kit = built(pack, backs="none", only="counters")
    assert [says(kit, id_) for id_ in ("ninth-1", "ninth-step2-1", "ninth-step3-1")] == ["99-6", "96-6", "93-6"]


def test_the_booklet_explains_the_face_in_the_packs_words(kit):
    text = pdf_text(kit / "booklet.pdf")
    for words in ("It has 9.", "Combat-Move", "Mountain infantry", "Brigade", "Tanks corps 9 / 6 / 3", "Used both to"):
        assert words in text
    assert not re.search("Attack|Defense|DISABLED|Battalion", text)


@pytest.mark.parametrize(("size", "ink"), [(13, "color"), (16, "saver"), (25, "gray")])
def test_nine_slots_stand_in_their_places_inside_the_safe_inset(pack, size, ink):
    slots = ["top_left", "top", "top_right", "left", "middle", "right", "bottom_left", "bottom", "bottom_right"]
    texts = ", ".join(f"{slot}: {letter}" for slot, letter in zip(slots, "ABCDEFGHK", strict=True))
    edit(pack / "pack.yaml", "faces:\n", f"faces:\n  nine: {{{texts}}}\n")
    edit(pack / "pack.yaml", "armor, face: regular", "armor, face: nine")
    kit = built(pack, counter_size=f"{size}mm", ink=ink, only="counters")
    left, top, *_ = face(kit, "ninth-1")["box_mm"]
    found = {}
    for letter in letters(kit, "ninth-1"):
        x, y, width, height = letter["mm"]
        assert 1.49 <= x - left <= size - 1.49 - width
        found[int((y + height / 2 - top) / size * 3), int((x + width / 2 - left) / size * 3)] = letter["text"]
    assert "".join(found[place] for place in sorted(found)) == "ABCDEFGHK"


def test_a_unit_with_no_face_shows_every_stat_and_a_kind_may_take_a_built_in_name(pack):
    edit(pack / "pack.yaml", "kinds:\n", "kinds:\n  infantry: {name: Militia}\n")
    edit(
        pack / "pack.yaml",
        "units:\n",
        "units:\n  m: {name: M, kind: infantry, attack: 1, defense: 2, combat: 7, move: 3}\n",
    )
    kit = built(pack, only="counters")
    assert says(kit, "m-1") == says(kit, "m-1", "back") == "7M1-2-3"


def test_every_symbol_and_size_looks_different_and_is_in_the_manual(tmp_path):
    symbols = [*BRANCHES, *(f"{word} infantry" for word in ("motorized", "mechanized", "airborne", "mountain"))]
    keys = [f"symbol: {symbol}" for symbol in symbols] + [f"symbol: armor, size: {size}" for size in SIZES]
    units = "".join(f"  u{index}: {{name: U, face: bare, {key}}}\n" for index, key in enumerate(keys))
    text = f"id: all\ntitle: All\nfaces: {{bare: {{middle: symbol}}}}\nunits:\n{units}"
    kit = built(write(tmp_path / "pack", {"pack.yaml": text}), only="counters", backs="none")
    fronts = {key: face(kit, f"u{index}-1") for index, key in enumerate(keys)}
    sheet = picture(kit / "counters.pdf", 1, 10)
    images = {key: crop(sheet, front["box_mm"], 10) for key, front in fronts.items()}
    assert [(a, b) for a, b in combinations(keys, 2) if difference(images[a], images[b]) < 0.002] == []
    assert [word for word in (*BRANCHES, *SIZES) if f"`{word}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("combat: 9", "combta: 9", "unknown-key", "did you mean 'combat'?"),
        ("step3: {combat", "step3: {combta", "unknown-key", "did you mean 'combat'?"),
        ("combat: 9", "combat: 9, supply: 1", "unknown-key", "add it under 'stats'"),
        ("stats:\n", "stats:\n  move: {name: Speed}\n", "duplicate-id", "already a key"),
        ("combat: 9, move: 6", "combat: 9", "missing-figure", "'ninth' has no Move"),
        ("this.combat", "this.combta", "unknown-id", "did you mean 'combat'?"),
        ("this.move }}", "this.move", "bad-lookup", "close it"),
        ("kind: tank", "kind: tnak", "bad-value", "did you mean 'tank'?"),
        ("armor, face: regular", "armor, face: regulr", "unknown-id", "did you mean 'regular'?"),
        ("mountain infantry", "montain infantry", "bad-value", "did you mean 'mountain'?"),
        ("size: corps", "size: crops", "bad-value", "did you mean 'corps'?"),
        ("back: {combat: 6}, ", "", "missing-key", "no 'back'"),
        ("name: Alp", "name: Alpine Volunteers of the North", "overflow", "does not fit"),
        ("ring: true", 'color: "#a0b0c0"', "poor-contrast", "hard to read"),
        ("faces:\n", "faces:\n  spare: {top: A}\n", "unused", "'spare'"),
    ],
)
def test_a_mistake_is_reported_once(pack, old, new, code, words):
    edit(pack / "pack.yaml", old, new)
    (finding,) = check(pack)
    assert finding.code == code
    assert words in f"{finding.message} {finding.hint}"


def test_diff_uses_the_packs_words_and_takes_no_notice_of_synonyms(pack, tmp_path):
    new = write(tmp_path / "new", {"pack.yaml": PACK, "booklet/1.md": CHAPTER})
    edit(new / "pack.yaml", "mountain infantry, size: brigade", "Foot + Alpine, size: X")
    edit(new / "pack.yaml", "combat: 9", "combat: 8")
    edit(new / "pack.yaml", "step3: {combat: 3", "step3: {combat: 4")
    told = " ".join(run("diff", pack, new).output.split())
    assert "9: Combat 9 -> 8; third step Combat 3 -> 4" in told
    assert "Alp" not in told


def test_the_schema_knows_a_packs_stats_and_kinds(pack):
    plain, own = (Draft7Validator(json.loads(run("schema", *name).stdout)) for name in ((), (pack,)))
    roster = {"units": {"a": {"kind": "tank", "combat": 3, "back": {"combat": 1}}}}
    assert own.is_valid(roster)
    assert not own.is_valid({"units": {"a": {"back": {"combta": 1}}}})
    assert not plain.is_valid(roster)
    assert plain.is_valid(roster | {"stats": {}, "kinds": {}})


@pytest.mark.parametrize("label", ["Die", "Type"])
def test_a_stat_named_like_a_stock_column_brings_nothing_with_it(tmp_path, label):
    text = f"""
        id: named
        title: Named
        sides: {{red: {{name: Red, color: "#aa2222"}}, blue: {{name: Blue, color: "#2222aa"}}}}
        stats: {{luck: {{name: {label}}}}}
        units:
          tank: {{name: Tank, side: red, kind: armor, attack: 1, range: 1, defense: 1, move: 1, luck: 6}}
          car: {{name: Car, side: blue, kind: armor, attack: 1, range: 1, defense: 1, move: 1, luck: 8}}
    """
    pack = write(tmp_path / "pack", {"pack.yaml": text, "booklet/1.md": "# Units\n\n{{ roster_table() }}"})
    words = pdf_text(build(pack, tmp_path / "kit").folder / "booklet.pdf")
    assert f"Unit Attack Range Defense Move {label} Car 1 1 1 1 8 Tank" in words
    assert "Add this to the die" not in words
