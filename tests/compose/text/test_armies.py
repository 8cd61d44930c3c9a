"""A set-up of fifty-three units, and a long track, read back from the kit."""

from random import Random

import pytest

from generator import build
from tests.measure import pieces, printed
from tests.support import manifest, page_texts, pdf_text, write

PACK = """
    id: ridge
    title: Ridge
    spreadsheets: {units: roster.csv}
    sides: {blue: {name: Blue, color: "#2b4a7c"}, red: {name: Red, color: "#e58a78"}}
    stats: {combat: {name: Combat}, start: {name: Start}, turn: {name: Turn}}
    kinds: {foot: {name: Foot, symbol: infantry}, horse: {name: Horse, symbol: cavalry}}
    maps:
      field:
        name: Field
        columns: 13
        rows: 11
        zones: {east: {columns: 13}}
        blocks: [track: {name: Score, first: 0, last: 40}]
    cards: {losses: {title: Losses, blocks: [track: {name: Lost, first: 0, last: 40, text: By either side}]}}
    scenarios:
      day:
        name: The Day
        map: field
        turns: 10
        forces:
          blue: {from_stats: {at: start}, reduced: guard_foot}
          red: {from_stats: {at: start, turn: turn, enters: east}, pool: reserve, text: It comes when Blue says.}
        victory: [{side: blue, eliminate: red}, {side: red, eliminate: blue}]
    """
HEXES = Random(1).sample([f"{column:02}{row:02}" for column in range(1, 13) for row in range(1, 12)], 53)
NAMESAKES = [("guard_foot", "foot", 7), ("guard_horse", "horse", 4), ("guard_light", "horse", 2)]
ROSTER = [
    "id,name,side,kind,combat,move,back.combat,start,turn",
    *(f"{id_},Guard,blue,{kind},{combat},4,1,{HEXES[n]}," for n, (id_, kind, combat) in enumerate(NAMESAKES)),
    *(f"u{n},{n}th Corps,{('blue', 'red')[n % 2]},foot,3,4,,{HEXES[n]}," for n in range(3, 53)),
    "late,Latecomers,red,foot,3,4,,,3",
    "reserve,Reserve,red,foot,3,4,,,",
]
ENTRIES = [f"{HEXES[n]} {n}th Corps" for n in range(3, 53)]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ridge")
    files = {"pack.yaml": PACK, "roster.csv": "\n".join(ROSTER), "booklet/1.md": "# Battle\n\n{{ scenarios() }}"}
    return build(write(folder / "pack", files), folder / "kit").folder


def cards(kit, of):
    return [" ".join(printed(kit, card)) for card in pieces(manifest(kit), kind="card", of=of, face="front")]


def test_it_is_all_on_one_page(kit):
    (page,) = (text for text in page_texts(kit / "booklet.pdf") if "th Corps" in text and "Place the units" in text)
    assert [entry for entry in ENTRIES if entry not in page] == []


def test_it_is_on_two_cards_at_most_and_names_each_unit_once(kit):
    texts = cards(kit, "day")
    assert len(texts) <= 2
    assert [entry for entry in ENTRIES if entry not in " ".join(texts)] == []
    assert " ".join(texts).count("th Corps") == len(ENTRIES)


def test_namesakes_are_told_apart_by_kind_or_else_by_a_figure(kit):
    text = " ".join(cards(kit, "day"))
    for hex_, mark in zip(HEXES, ("Foot", "Combat 4", "Combat 2"), strict=False):
        assert f"{hex_} Guard ({mark})" in text


def test_it_says_who_starts_reduced_or_off_the_map(kit):
    text = pdf_text(kit / "booklet.pdf")
    assert "Guard (Foot) starts reduced, on its back." in text
    assert "Keep Reserve off the map, as if lost." in text


def test_a_track_to_forty_fits_one_card_or_a_maps_margin(kit):
    spaces = " ".join(map(str, range(41)))
    (card,) = cards(kit, "losses")
    assert spaces in card
    tiles = pieces(manifest(kit), kind="map")
    assert len(tiles) == 2
    assert spaces in " ".join(printed(kit, tiles[-1]))


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot"])
def test_a_long_track_fits_one_small_card(tmp_path, size):
    track = "{name: Victory points, first: 0, last: 40, text: Scored by either side}"
    top = f"""
        id: t
        title: T
        notices: [An unofficial fan work that is free and not for sale., It is not endorsed by the publisher.]
        cards: {{score: {{title: Score, size: {size}, blocks: [track: {track}]}}}}
        """
    (text,) = cards(build(write(tmp_path / "pack", {"pack.yaml": top}), only="cards").folder, "score")
    assert "".join(map(str, range(41))) in text.replace(" ", "")
