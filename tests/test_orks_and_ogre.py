"""The default kit, read back from its PDFs and held against the author's figures."""

from collections import Counter

import pypdf
import pytest

from generator import build, diff, load
from tests.measure import objects, page_sizes, pieces, printed
from tests.support import edit, manifest, page_texts, pdf_text, write

# Attack/Range, Defense, Move, and squads.
FIGURES = {
    "buggy": ["2/1", "1", "3/2"],
    "trukk": ["2/1", "2", "3"],
    "battlewagon": ["4/2", "4", "2"],
    "half_track": ["4/2", "5", "3"],
    "kannon": ["4/3", "2", "1"],
    "boyz": ["1/1", "1", "2", "3"],
    "nobz": ["3/1", "2", "2", "2"],
    "mek": ["1/1", "1", "2", "1"],
    "command_post": ["0", "0"],
}
# Boxes for weapons (with the Gargant's three last-gun ticks), and on the track.
BOXES = {"stompa": (8, 24), "squiggoth": (2, 20), "gargant": (14, 50), "mark_iii": (15, 45), "mark_v": (26, 60)}
FORCES = {
    "crossing-da-scrapyard": "4 boyz, 2 nobz, 2 trukk, 3 buggy, 2 battlewagon, 2 half_track, 2 kannon, 1 mek, "
    "1 command_post, 1 mark_iii, 10 looted_tread",
    "loot-da-doom-tank": "3 boyz, 2 nobz, 2 trukk, 2 buggy, 2 battlewagon, 2 half_track, 1 mek, 1 gargant, "
    "1 mark_v, 22 looted_tread",
    "ere-we-go": "2 boyz, 2 nobz, 1 trukk, 2 buggy, 1 battlewagon, 1 half_track, 1 kannon, 1 mek, 1 squiggoth, "
    "1 command_post, 1 mark_iii, 10 looted_tread",
}


def full_strength(kit):
    return [p for p in pieces(manifest(kit), kind="counter", face="front") if "-change-" not in p["id"]]


def scenario_cards(kit):
    return [card["id"] for card in pieces(manifest(kit), kind="card") if card["of"] in FORCES]


def card_text(kit, id_):
    return " ".join(printed(kit, *pieces(manifest(kit), id=id_)))


@pytest.mark.parametrize("unit", FIGURES)
def test_every_counter_shows_its_figures(orks_kit, unit):
    counters = [printed(orks_kit, piece) for piece in full_strength(orks_kit) if piece["of"] == unit]
    assert counters
    for words in counters:
        figures = [word for word in words if word[0].isdigit()]
        assert figures == ["5/3"] * (unit == "kannon") + FIGURES[unit]


def test_counter_print_is_large_enough_and_clear_of_the_cut(orks_kit):
    for piece in pieces(manifest(orks_kit), kind="counter", face="front"):
        left, top, size, _ = piece["box_mm"]
        chars = objects(orks_kit / "counters.pdf", 1, "char", piece["box_mm"])
        for char in chars:
            x, _, width, _ = char["mm"]
            baseline = 297 - char["matrix"][5] * 25.4 / 72
            assert left + 1.49 <= x <= x + width <= left + size - 1.49
            assert top + 1.5 + 0.69 * char["size"] * 25.4 / 72 - 0.01 <= baseline <= top + size - 1.49
            assert char["size"] >= 4.99
        figures = [char["size"] for char in chars if char["text"].isdigit()]
        assert all(points >= 8 for points in figures[2 * (piece["of"] == "kannon") :])


@pytest.mark.parametrize("record", BOXES)
def test_record_cards_have_a_box_for_each_weapon_and_tread(orks_kit, record):
    (card,) = pieces(manifest(orks_kit), kind="card", of=record)
    rectangles = objects(orks_kit / "cards.pdf", card["page"], "rect", card["box_mm"])
    boxes = [r["mm"] for r in rectangles if r["stroke"] and 4 <= r["mm"][2] < 5 and 4 <= r["mm"][3] < 5]
    inside = [objects(orks_kit / "cards.pdf", card["page"], "char", box) for box in boxes]
    numbers = [int("".join(char["text"] for char in chars)) for chars in inside if chars]
    weapons, treads = BOXES[record]
    assert numbers == list(range(treads, 0, -1))
    assert len(boxes) - treads == weapons


def test_the_track_shows_where_move_drops(orks_kit):
    text = card_text(orks_kit, "record-gargant")
    # Each label is drawn after the first row of its band.
    assert "37 36 Move 3 35 34" in text
    assert "27 26 Move 2 25" in text
    assert "17 16 15 14" in text
    assert "2 1 Move 1" in text


@pytest.mark.parametrize("scenario", FORCES)
def test_the_bag_covers_each_scenario_and_its_own_kit_has_just_that(orks_kit, scenario, tmp_path):
    needed = Counter({entry.split()[1]: int(entry.split()[0]) for entry in FORCES[scenario].split(", ")})
    assert needed <= Counter(piece["of"] for piece in full_strength(orks_kit))
    alone = build("orks-and-ogre", tmp_path, scenario=scenario).folder
    markers = load("orks-and-ogre").game.markers.keys() - {"looted_tread"}
    assert Counter(piece["of"] for piece in full_strength(alone) if piece["of"] not in markers) == needed
    assert len({piece["of"] for piece in pieces(manifest(alone), kind="map")}) == 1
    assert scenario_cards(alone) == [f"scenario-{scenario}"]


@pytest.mark.parametrize(("unit", "squads"), [("boyz", 12), ("nobz", 4)])
def test_infantry_can_split_down_to_single_squads(orks_kit, unit, squads):
    faces = pieces(manifest(orks_kit), of=unit)
    showing_one = {face["id"] for face in faces if "".join(printed(orks_kit, face)).endswith("1")}
    assert len(showing_one) >= squads


def test_scenario_cards_list_only_the_glory_that_can_happen(orks_kit):
    first, second, third = (card_text(orks_kit, f"scenario-{scenario}") for scenario in FORCES)

    def can_happen(event, text):
        """A card lists either those that can, or those that cannot."""
        return (event in text) != ("Any event can happen here" in text)

    assert [can_happen("overcharged", text) for text in (first, second, third)] == [False, True, False]
    assert [can_happen("kills something", text) for text in (first, second, third)] == [False, False, True]
    assert all(can_happen("lands a Ram", text) for text in (first, second, third))


def test_each_scenario_fits_on_one_card_with_its_variant(orks_kit):
    assert scenario_cards(orks_kit) == [f"scenario-{id_}" for id_ in FORCES]
    assert all("Variant: A fair fight" in card_text(orks_kit, f"scenario-{id_}") for id_ in FORCES)


def test_the_kit_takes_sixteen_sheets_at_most(orks_kit):
    one_sided = sum(len(page_texts(orks_kit / f"{name}.pdf")) for name in ("start-here", "counters", "cards", "maps"))
    assert one_sided + len(page_texts(orks_kit / "booklet-print.pdf")) / 2 <= 16


def test_a_record_card_with_room_says_what_attack_each_column_needs(orks_kit):
    assert "Sure kill 2 1 2 4 6 8 10" in card_text(orks_kit, "record-squiggoth")
    assert "Sure kill" not in card_text(orks_kit, "record-gargant")


def test_a_house_rule_with_a_new_title_unit_and_scenario_takes_two_sheets(orks_kit, tmp_path):
    house = """
        id: house
        title: Grots Too
        extends: orks-and-ogre
        units: {grots: {name: Grots, side: orks, kind: infantry, move: 2, attack: 1, range: 1, defense: 1, text: Many.}}
        scenarios:
          rush:
            name: Grot Rush
            map: scrapyard
            notes: They have been told that it is made of sweets.
            forces:
              orks: {setup: ork_zone, units: {grots: 6, trukk: 2}}
              ogre: {enters: entry_edge, units: {mark_iii: 1}}
            victory: [{side: ogre, eliminate: orks}, {side: orks, immobilize: mark_iii}]
        """
    found = diff(orks_kit, write(tmp_path, {"pack.yaml": house}))
    patch = found.patch()
    assert patch.sheets <= 2
    assert not found.mending.leaves
    assert not [id_ for id_ in found.reprint if id_.startswith("map-")]
    assert "a supplement with Grots and Grot Rush" in found.as_text()
    text = pdf_text(patch.data)
    assert all(text.count(words) == 1 for words in ("Many.", "made of sweets"))
    assert "Credits" not in text


def test_passengers_and_the_fallback_are_each_explained_once(orks_kit):
    booklet = pdf_text(orks_kit / "booklet.pdf")
    assert (booklet.count("room for one infantry"), booklet.count("opens as soon as")) == (1, 1)
    cards = [card_text(orks_kit, f"scenario-{scenario}") for scenario in FORCES]
    assert [text.count("opens at Gargant Move 0") for text in cards] == [0, 1, 0]


def test_the_booklet_prints_every_rule_and_marks_every_ruling(orks_kit):
    game, text = load("orks-and-ogre").game, pdf_text(orks_kit / "booklet.pdf")
    assert (len(game.score.events), len(game.score.results)) == (9, 6)
    named = [*game.rules.values(), *game.score.results.values(), *game.scenarios.values()]
    named += [game.units[unit] for unit in FIGURES]
    assert [entry.name for entry in named if entry.name not in text] == []
    boxed = [ruling for ruling in game.rulings.values() if ruling.about]
    assert text.count("Ruling ") == len(boxed) <= 8
    reasons = text[text.rindex("You do not need this list") :]
    assert [r.id for r in game.rulings.values() if not r.about and f"{r.name}." not in reasons] == []
    assert "If the attack die shows 1, the shell" in text
    assert "model-made" in text


def test_one_edit_reaches_the_counter_the_cards_and_the_booklet(orks, orks_kit, tmp_path):
    edit(orks / "roster.yaml", "defense: 5", "defense: 7")
    edit(orks / "records.yaml", "Big Krushaz, attack: 4", "Big Krushaz, attack: 9")
    edited = build(orks, tmp_path / "kit").folder
    for kit, defense, attack in ((orks_kit, 5, 4), (edited, 7, 9)):
        booklet = pdf_text(kit / "booklet.pdf")
        assert str(defense) in printed(kit, *pieces(manifest(kit), id="half_track-1", face="front"))
        assert f"Move 3 and Defense {defense}" in card_text(kit, "card-mek")
        assert f"Move 3 and Defense {defense}" in booklet
        assert f"Half-track 4 2 {defense} 3" in booklet
        assert f"Big Krushaz {attack}" in card_text(kit, "record-gargant")
        assert f"Big Krushaz {attack} 1" in booklet
        assert f"attack each with Attack {attack}" in booklet


def test_ramming_figures_are_in_the_fingerprint(tmp_path):
    def fingerprint(recoil):
        ramming = f"combat: {{ramming: {{recoil: {recoil}}}}}"
        (tmp_path / "pack.yaml").write_text(f"id: rams\ntitle: Rams\nextends: ogre-base\n{ramming}\n")
        return load(tmp_path).fingerprint

    assert fingerprint(3) != fingerprint(4)


def test_the_cards_carry_what_the_table_needs(orks_kit):
    tracks = card_text(orks_kit, "card-tracks")
    assert all(words in tracks for words in ("Shared by all Nobz", "had a disaster"))
    assert "Riding in Trukk B" in card_text(orks_kit, "card-mishaps")
    assert "advances the Build track" in card_text(orks_kit, "card-mek")
    assert "with Move 2 or more" in card_text(orks_kit, "card-rolls")


def test_the_combat_card_lets_a_counter_of_infantry_attack_treads_as_one(orks_kit):
    assert "one counter of infantry is one attacker" in card_text(orks_kit, "card-combat")


def test_it_takes_few_sheets_and_little_space(orks_kit):
    pages = {pdf.stem: len(page_sizes(pdf)) for pdf in orks_kit.glob("*.pdf")}
    assert (pages["counters"], pages["maps"]) == (1, 6)
    assert pages["start-here"] + pages["booklet-print"] / 2 + pages["counters"] + pages["cards"] + pages["maps"] <= 18
    assert sum(pdf.stat().st_size for pdf in orks_kit.glob("*.pdf")) < 2_000_000


def test_every_pdf_has_the_notice_and_is_ready_for_a_printer(orks_kit):
    for pdf in orks_kit.glob("*.pdf"):
        reader, text = pypdf.PdfReader(pdf), pdf_text(pdf)
        for phrase in ("unofficial, free fan work", "Not for sale", "not endorsed", "Steve Jackson", "Games Workshop"):
            assert phrase in text, pdf.name
        assert reader.metadata.title.startswith("Orks & Ogre")
        assert reader.root_object["/Lang"] == "en"
        assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert reader.outline
        fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_every_sheet_and_card_says_which_printing_it_is(orks_kit):
    stamp = f"v1.0 · {manifest(orks_kit)['pack']['fingerprint']}"
    for name in ("start-here", "counters", "cards", "maps", "booklet-print"):
        assert all(stamp in page for page in page_texts(orks_kit / f"{name}.pdf")), name
    assert stamp in pdf_text(orks_kit / "booklet.pdf")
    assert all(stamp in " ".join(printed(orks_kit, card)) for card in pieces(manifest(orks_kit), kind="card"))
