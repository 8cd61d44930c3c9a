"""Both writers draw from one drawing, so their pictures must agree."""

import io
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from tests.measure import crop, difference, picture, pieces
from tests.support import manifest

PER_MM = 6


def rasterized(svg):
    text = svg.read_text(encoding="utf-8")
    width, height = (float(side) * PER_MM for side in ElementTree.fromstring(text).get("viewBox").split()[2:])
    png = resvg_py.svg_to_bytes(svg_string=text, dpi=25.4 * PER_MM, skip_system_fonts=True, background="#ffffff")
    image = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    assert image.size == pytest.approx((width, height), abs=1)
    return image


def test_the_counter_sheet(orks_kit):
    assert difference(rasterized(orks_kit / "svg/counters-1.svg"), picture(orks_kit / "counters.pdf", 1)) < 0.002


def test_each_card(orks_kit):
    cards = pieces(manifest(orks_kit), kind="card")
    drawn = [rasterized(orks_kit / f"svg/{card['id']}.svg") for card in cards]
    printed = [picture(orks_kit / "cards.pdf", card["page"], box=card["box_mm"]) for card in cards]
    assert max(map(difference, drawn, printed)) < 0.015
    assert min(map(difference, drawn, printed[1:])) > 0.04


@pytest.mark.parametrize("name", ["field", "scrapyard"])
def test_each_map(orks_kit, name):
    whole = rasterized(orks_kit / f"svg/map-{name}.svg")
    for tile in pieces(manifest(orks_kit), kind="map", of=name):
        x, y, width, height = tile["region_mm"]
        printed = picture(orks_kit / "maps.pdf", tile["page"], box=(*tile["box_mm"][:2], width - 1, height - 1))
        assert difference(crop(whole, (x, y, width - 1, height - 1)), printed) < 0.002


def test_text_stays_text_and_the_fonts_come_with_their_licenses(orks_kit):
    tree = ElementTree.parse(orks_kit / "svg/record-gargant.svg")
    assert "Big Krushaz" in [element.text for element in tree.iter("{http://www.w3.org/2000/svg}text")]
    licenses = list((orks_kit / "svg/fonts").glob("LICENSE*"))
    assert len(licenses) == 3
    assert all("SIL OPEN FONT LICENSE" in file.read_text(encoding="utf-8") for file in licenses)
