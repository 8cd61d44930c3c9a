from itertools import combinations

import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator import build, load
from generator.base.bundled import STOCK_TERRAIN
from generator.base.settings import Settings
from generator.compose.pieces.maps.hex_map import draw_map
from generator.compose.pieces.maps.looks import terrain_looks
from generator.compose.pieces.maps.terrain import swatch
from generator.compose.text.prose import Prose
from generator.compose.theme import style_of
from generator.graphics.drawing import Path, walk
from generator.graphics.writers.pdf import About, pdf_bytes
from tests.support import pdf_text, write

COLORS = ["#c9b9a6", "#8fc1e3", "#e0b0b0", "#a0c890", "#bbbbbb"]


def pack_with(folder, terrain, features):
    kinds = ", ".join(f"{id_}: {{name: {id_}, {keys}}}" for id_, keys in terrain.items())
    text = f"id: t\ntitle: T\nterrain: {{{kinds}}}\nmaps: {{m: {{name: M, columns: 4, rows: 4, {features}}}}}"
    return write(folder, {"pack.yaml": text})


def styled(folder, ink="color"):
    pack = load(folder)
    return pack, style_of(pack, Settings(ink=ink), [])


def map_fills(folder):
    pack, style = styled(folder)
    parts = draw_map(style, pack.game, Prose(pack, []), pack.game.maps["m"])[0].parts
    in_hexes = (shape for part in parts if part.box.x < 70 for shape in walk(part.shapes))
    return {shape.fill for shape in in_hexes if isinstance(shape, Path)}


@pytest.mark.parametrize("ink", ["gray", "saver"])
@pytest.mark.parametrize(
    ("keys", "section", "where"),
    [
        ("", "hexes", "[0101]"),
        ("art: forest", "hexes", "[0101]"),
        ("", "hexsides", "[0101/0102]"),
        ("line: road", "routes", "[[0101, 0102]]"),
    ],
)
def test_terrains_of_one_gray_print_differently(tmp_path, ink, keys, section, where):
    terrain = {f"t{index}": f"color: '{color}', {keys}" for index, color in enumerate(COLORS)}
    features = f"{section}: {{{', '.join(f'{id_}: {where}' for id_ in terrain)}}}"
    pack, style = styled(pack_with(tmp_path, terrain, features), ink)
    # One variation for all, so that only patterns and marks can differ.
    looks = [
        look._replace(id="", art=look.art[:1]) if look.art else look
        for look in terrain_looks(style, pack.game).values()
    ]
    pages = [swatch(style, pack.game, look, 8) for look in looks]
    with pypdfium2.PdfDocument(pdf_bytes(pages, About("Samples"), gray=True)) as document:
        pictures = [page.render(scale=6).to_pil().convert("L") for page in document]
    for first, second in combinations(pictures, 2):
        assert sum(ImageChops.difference(first, second).histogram()[30:]) > 30


@pytest.mark.parametrize("count", [2, 3, 5])
def test_every_color_in_a_hex_shows(tmp_path, count):
    terrain = {f"t{index}": f"color: '{color}'" for index, color in enumerate(COLORS[:count])}
    hexes = ", ".join(f"{id_}: [0202]" for id_ in terrain)
    assert set(COLORS[:count]) <= map_fills(pack_with(tmp_path, terrain, f"hexes: {{{hexes}}}"))


@pytest.mark.parametrize("name", STOCK_TERRAIN)
def test_stock_terrain_has_a_ground_and_variations(tmp_path, name):
    folder = pack_with(tmp_path, {"t": f"art: {name}"}, "hexes: {t: [0202]}")
    assert STOCK_TERRAIN[name] in map_fills(folder)
    pack, style = styled(folder)
    assert len({style.art.get(art, "#000000").digest for art in terrain_looks(style, pack.game)["t"].art}) == 3


def test_a_packs_own_file_wins_over_stock_terrain_but_a_folder_does_not(tmp_path):
    folder = pack_with(tmp_path, {"a": "art: forest", "b": "art: town"}, "hexes: {a: [0101], b: [0202]}")
    Image.new("RGB", (400, 400), "green").save(folder / "forest", "PNG")
    pack, style = styled(write(folder, {"town/notes.txt": "notes"}))
    looks = terrain_looks(style, pack.game)
    assert (looks["a"].art, looks["a"].ground, looks["b"].ground) == (("forest",), None, STOCK_TERRAIN["town"])
    assert not any(isinstance(shape, Path) for shape in walk(style.art.get("forest", "#000000").shapes))


def test_the_legend_gives_a_terrains_effects(tmp_path):
    folder = pack_with(tmp_path / "pack", {"bog": "art: swamp, cost: 3, defense: x2"}, "hexes: {bog: [0202]}")
    kit = build(folder, tmp_path / "kit").folder
    assert any("Costs 3. Defense ×2." in pdf_text(pdf) for pdf in kit.glob("map*.pdf"))


def test_a_pack_keeps_its_own_fort(tmp_path):
    own = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="#123456"/></svg>'
    folder = pack_with(tmp_path, {"a": "art: fort"}, "hexes: {a: [0101]}")
    assert "#123456" in map_fills(write(folder, {"art/fort.svg": own}))
