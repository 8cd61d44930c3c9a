"""After any run of edits, the editor's patched picture is the map as it would be drawn afresh."""

import io
import re
from random import Random

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator import load
from generator.compose.pieces.maps.hex_map import draw_hexes
from generator.compose.theme import style_of
from generator.graphics.writers.svg import svg_picture
from generator.kit import settings_for
from generator.workflows.edit.easel import Easel
from generator.workflows.edit.mosaic import Mosaic
from tests.support import write

PACK = """
    id: atlas
    title: Atlas
    theme: {{ground: "{ground}"}}
    terrain:
      woods: {{name: Woods, art: forest}}
      hills: {{name: Hills, art: hills}}
      sea: {{name: Sea, art: water, line: shore}}
      road: {{name: Road, line: road}}
      river: {{name: River, line: river}}
    maps:
      moor:
        name: Moor
        columns: {columns}
        rows: 5
        hexes: {{woods: [{woods}], hills: [{hills}], sea: [{sea}]}}
        routes: {{road: [[{road}]]}}
        hexsides: {{river: [{river}]}}
        labels: {{{label}: Mill}}
        zones: {{north: {{hexes: [{north}]}}}}
        scenery: [{scenery}]
    """
USUAL = {"ground": "#f4efe0", "columns": 9, "woods": "0202-0204, 0302-0304", "hills": "0704", "sea": "0105-0905"}
USUAL |= {"road": "0103-0903", "river": "0502/0503", "label": "0303", "north": "0101", "scenery": "grass"}


def atlas(folder, **changes):
    return load(write(folder, {"pack.yaml": PACK.format(**USUAL | changes)}))


def drawn(pack, known=None):
    return draw_hexes(style_of(pack, settings_for(pack, {}), []), pack.game, pack.game.maps["moor"], known)


@pytest.fixture(scope="module")
def edits(tmp_path_factory):
    random, changes, packs = Random(1), {}, []

    def hexes(count):
        return ", ".join(sorted({f"0{random.randint(1, 9)}0{random.randint(1, 5)}" for _ in range(count)}))

    for _ in range(3):
        column = random.randint(2, 8)
        for change in (
            {"woods": hexes(25)},
            {"hills": hexes(4), "label": hexes(1)},
            {"road": f"{hexes(1)}-0905" if column % 2 else f"0101-0{column}05"},
            {"river": f"0{column}02/0{column}03", "north": hexes(3)},
            {"sea": hexes(6), "scenery": random.choice(["farms, grass", "junk, tracks"])},
        ):
            changes |= change
            packs.append(atlas(tmp_path_factory.mktemp("atlas"), **changes))
    return packs


def test_what_is_known_from_earlier_drawings_changes_nothing(edits):
    known = {}
    for pack in edits:
        assert drawn(pack, known).drawing.digest == drawn(pack).drawing.digest


def pixels(svg, box):
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * box.width:.0f}" height="{2 * box.height:.0f}" '
    png = resvg_py.svg_to_bytes(svg_string=f'{frame}viewBox="0 0 {box.width} {box.height}">{svg}</svg>', dpi=25.4)
    return Image.open(io.BytesIO(bytes(png))).convert("L")


def test_the_tiles_add_up_to_the_map(tmp_path):
    known, changes, mosaic = {}, {}, Mosaic(drawn(atlas(tmp_path)))
    for change in ({}, {"hills": "0603, 0702"}, {"woods": "0202-0204"}, {"label": "0502"}, {"river": "0302/0402"}):
        changes |= change
        pack = atlas(tmp_path, **changes)
        tiles = mosaic.tiles(drawn(pack, known))

    def placed(number, drawing, x=0, y=0):
        svg = re.sub(r'(["#])(clip|art)-', rf"\1\2-{number}-", svg_picture(drawing).decode())
        return svg.replace("<svg ", f'<svg x="{x}" y="{y}" ')

    whole = drawn(pack).drawing
    patched = pixels("".join(placed(n, tile.drawing, *tile.box[:2]) for n, tile in enumerate(tiles)), whole)
    apart = ImageChops.difference(patched, pixels(placed(0, whole), whole))
    assert len(tiles) > 2
    assert apart.crop((2, 2, apart.width - 2, apart.height - 2)).filter(ImageFilter.BoxBlur(1)).getextrema()[1] < 12


def test_a_small_edit_adds_one_small_tile_and_patches_never_pile_up(tmp_path):
    first = easel = Easel(atlas(tmp_path), "moor")
    before = set(first.tiles)
    for step in range(12):
        easel = Easel(atlas(tmp_path, hills="0704, 0401" if step % 2 == 0 else "0704, 0201"), "moor", easel)
        if step == 0:
            (new,) = easel.tiles.keys() - before
            assert before < easel.tiles.keys()
            assert max(easel.tiles[new].box[2:]) < 40
        assert len(easel.tiles) <= len(before) + 7


@pytest.mark.parametrize("change", [{"ground": "#ffffff"}, {"columns": 10}])
def test_another_theme_or_grid_starts_afresh(tmp_path, change):
    first = Easel(atlas(tmp_path), "moor")
    assert first.tiles
    changed = atlas(tmp_path, **change)
    assert Easel(changed, "moor", first).tiles.keys() == Easel(changed, "moor").tiles.keys()
