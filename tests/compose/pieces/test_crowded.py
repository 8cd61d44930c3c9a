"""Counters, cards and maps from packs with longer words and larger figures than the bundled ones."""

import builtins
from functools import reduce

import pytest

from generator import build, load
from generator.base.settings import Settings
from generator.kit import lay_out
from tests.measure import objects, picture, pieces, printed, words
from tests.support import edit, manifest, page_texts, write

SENTENCE = "The grand army crosses the frozen river at dawn. "


def overflows(kit):
    return [(f.file, f.line) for f in kit.findings if f.code == "overflow"]


def faces(kit, **wanted):
    return pieces(manifest(kit.folder), face="front", **wanted)


def letters_on(kit, entry):
    return objects(kit.folder / entry["file"], entry["page"], "char", entry["box_mm"])


def text_of(kit, entry):
    return "".join(char["text"] for char in letters_on(kit, entry))


def assert_inside_the_safe_inset(kit, entry):
    left, _, size, _ = entry["box_mm"]
    for x, _, width, _ in (char["mm"] for char in letters_on(kit, entry)):
        assert left + 1.48 <= x < x + width <= left + size - 1.48


@pytest.mark.parametrize(("attack", "move", "reported"), [(12, "10/9", False), (1200, "100/90", True)])
def test_a_counter_never_loses_a_figure(outpost, tmp_path, attack, move, reported):
    edit(outpost / "roster.yaml", "move: 4/2\n    attack: 2", f"move: {move}\n    attack: {attack}")
    kit = build(outpost, tmp_path / "kit", only="counters")
    counter = faces(kit, of="skimmer")[0]
    assert text_of(kit, counter) == f"Skimmer{attack}/11{move}A"
    assert all(char["size"] >= 8 for char in letters_on(kit, counter) if char["text"].isdigit())
    assert_inside_the_safe_inset(kit, counter)
    assert overflows(kit) == [("roster.yaml", 2)] * reported


@pytest.mark.parametrize(
    ("name", "lines", "size"),
    [("Reconnaissance", 1, 5.5), ("Hunter-Interceptor", 2, 5), ("Танк", 1, 5.75)],
)
def test_a_name_is_not_broken_or_shrunk_without_need(outpost, tmp_path, name, lines, size):
    edit(outpost / "roster.yaml", "Skimmer", name)
    kit = build(outpost, tmp_path / "kit", only="counters")
    counter = faces(kit, of="skimmer")[0]
    assert printed(kit.folder, counter)[:lines] == name.replace("-", "- ").split()
    first, *_, mark = letters_on(kit, counter)
    assert first["size"] == pytest.approx(size, abs=0.01)
    last = letters_on(kit, counter)[len(name.split("-")[0]) - 1]
    assert last["x1"] < mark["x0"] or last["matrix"][5] - mark["matrix"][5] > 5
    assert_inside_the_safe_inset(kit, counter)
    assert overflows(kit) == []


def test_a_caption_that_would_push_the_squads_onto_the_move_is_reported(outpost, tmp_path):
    edit(outpost / "roster.yaml", "Militia", "Mechanized Rifle Platoon")
    line = edit(outpost / "roster.yaml", "strength: 2", "caption: Reserve\n    lower_left: AB\n    strength: 7")
    kit = build(outpost, tmp_path / "kit", only="counters")
    baselines = {char["text"]: char["matrix"][5] for char in letters_on(kit, faces(kit, of="militia")[0])}
    assert baselines["7"] - baselines["2"] > 8
    assert overflows(kit) == [("roster.yaml", line)]


def test_a_large_worth_keeps_the_size_of_a_figure(outpost, tmp_path):
    write(outpost, {"cards.yaml": "markers: {gold: {name: Gold, worth: 999999, counters: 1}}"})
    kit = build(outpost, tmp_path / "kit", only="counters")
    (counter,) = faces(kit, of="gold")
    assert [char["size"] >= 8 for char in letters_on(kit, counter) if char["text"] == "9"] == [True] * 6
    assert_inside_the_safe_inset(kit, counter)


def test_each_card_of_a_long_record_says_what_its_boxes_are(outpost, tmp_path):
    line = edit(outpost / "pack.yaml", "name: Guard", f"name: {SENTENCE * 2}")
    edit(outpost / "records.yaml", "count: 2", "count: 400")
    edit(outpost / "records.yaml", "total: 16", "total: 600")
    edit(outpost / "records.yaml", "16-9, move: 2", "600-9, move: 7")
    kit = build(outpost, tmp_path / "kit", only="cards")
    cards = [text_of(kit, card) for card in faces(kit, kind="card", of="colossus")]
    assert len(cards) >= 4
    assert all(f"… · Record card · {number} of {len(cards)}" in card for number, card in enumerate(cards, 1))
    assert "DefenseLance643" in cards[1]
    assert all("Pistons" in card and "Move 7" in card for card in cards[2:])
    assert overflows(kit) == [("pack.yaml", line)]


def test_long_names_and_labels_on_a_card_wrap(outpost, tmp_path):
    system, track = "Twin-linked heavy plasma annihilator cannon", "Hydraulic Leg Actuator Assemblies and Pistons"
    edit(outpost / "records.yaml", "name: Lance", f"name: {system}, group: Port battery, one_shot: true")
    edit(outpost / "records.yaml", "name: Pistons", f"name: {track}")
    blocks = f"[{{boxes: {{labels: [{SENTENCE * 3}, Next]}}}}, {{blanks: {{labels: [{SENTENCE * 2}]}}}}]"
    write(outpost, {"cards.yaml": f"cards: {{form: {{title: Form, blocks: {blocks}}}}}"})
    kit = build(outpost, tmp_path / "kit", only="cards")
    record, form = (" ".join(printed(kit.folder, faces(kit, kind="card", of=of)[0])) for of in ("colossus", "form"))
    assert f"{system} Port battery one shot" in record
    assert track in record
    assert f"{SENTENCE * 3}Next {SENTENCE * 2}" in form
    assert overflows(kit) == []


def test_a_card_takes_a_size_at_which_its_table_fits(outpost, tmp_path):
    table = f"{{head: [{', '.join(['Casualties'] * 6)}], rows: [{', '.join(['[1, 2, 3, 4, 5, 6]'] * 30)}]}}"
    write(outpost, {"cards.yaml": f"cards: {{wide: {{title: Wide, blocks: [{{table: {table}}}]}}}}"})
    kit = build(outpost, tmp_path / "kit", only="cards")
    assert [printed(kit.folder, card).count("Casualties") for card in faces(kit, of="wide")] == [6, 6]
    assert overflows(kit) == []


def test_text_beside_a_tall_picture_goes_on_to_another_card(outpost, tmp_path):
    pole = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 10"><rect width="1" height="10"/></svg>'
    card = f"cards: {{tall: {{title: Tall, blocks: [{{text: '![](art/pole.svg) {SENTENCE * 30}'}}]}}}}"
    kit = build(write(outpost, {"art/pole.svg": pole, "cards.yaml": card}), tmp_path / "kit", only="cards")
    cards = faces(kit, of="tall")
    assert sum(printed(kit.folder, card).count("dawn.") for card in cards) == 30
    for card in cards:
        assert max(c["mm"][1] + c["mm"][3] for c in letters_on(kit, card) if c["size"] > 6) < card["box_mm"][1] + 118
    assert overflows(kit) == []


def land(folder, map_text, terrain="{}", **options):
    files = {"pack.yaml": f"id: land\ntitle: Land\nterrain: {terrain}", "maps/plain.yaml": f"name: Plain\n{map_text}"}
    return build(write(folder / "land", files), folder / "kit", **options)


def test_a_long_legend_takes_more_columns_and_not_more_sheets(tmp_path):
    terrain = {f"t{n}": {"name": f"Kind{n}", "color": "#80a060", "text": SENTENCE} for n in range(24)}
    hexes = {f"t{n}": [f"0{n % 4 + 1}0{n // 4 + 1}"] for n in range(24)}
    kit = land(tmp_path, f"columns: 4\nrows: 10\nhexes: {hexes}", terrain)
    (tile,) = faces(kit)
    assert {f"Kind{n}" for n in range(24)} <= set(printed(kit.folder, tile))


def test_no_sheet_is_spent_on_the_space_under_a_legend(tmp_path):
    kit = land(tmp_path, f"columns: 9\nrows: 22\ntext: {SENTENCE * 8}")
    on_tiles = [set(printed(kit.folder, tile)) for tile in faces(kit)]
    assert len(on_tiles) == 3
    assert {f"{c:02}{r:02}" for c in range(1, 10) for r in range(1, 23)} | {"Plain"} <= set().union(*on_tiles)


def test_hex_numbers_do_not_hide_under_the_foot_of_a_sheet(tmp_path):
    kit = land(tmp_path, "columns: 8\nrows: 10", paper="139x200", counter_size=25)
    for tile in faces(kit):
        _, top, _, height = tile["box_mm"]
        below = words(kit.folder / "maps.pdf", tile["page"], (0, top + height, 139, 50))
        assert [word for word in below if word.isdigit()] == ["50"] * below.count("50")


def test_a_dark_hex_has_a_pale_number_and_a_covered_zone_has_its_name(tmp_path):
    board = "columns: 2\nrows: 2\nhexes: {tar: [0101]}\nzones: {pit: {name: Pit, hexes: [0101]}}"
    kit = land(tmp_path, board, "{tar: {name: Tar, color: '#403838'}}")
    assert page_texts(kit.folder / "maps.pdf")[0].split().count("Pit") == 2
    digit = next(char for char in letters_on(kit, faces(kit)[0]) if char["text"] == "0")
    darkest, palest = picture(kit.folder / "maps.pdf", 1, 12, digit["mm"]).convert("L").getextrema()
    assert palest - darkest > 120


def test_a_word_that_is_broken_in_a_hex_is_reported(tmp_path):
    kit = land(tmp_path, "columns: 2\nrows: 2\nlabels:\n  0101: Saint-Germain-en-Laye\n  0202: " + "Llanfair" * 4)
    assert {"Saint-Germain-", "en-Laye"} <= set(printed(kit.folder, faces(kit)[0]))
    assert overflows(kit) == [("maps/plain.yaml", 6)]


def test_hashes_do_not_depend_on_how_python_adds(monkeypatch):
    def hashes():
        return [piece.front.drawing.digest for piece in lay_out(pack, Settings())[0].pieces]

    pack = load("orks-and-ogre")
    usual = hashes()
    monkeypatch.setattr(builtins, "sum", lambda terms, start=0: reduce(lambda a, b: b + a, [*terms][::-1], start))
    assert hashes() == usual
