"""The board that the editor and the game share, on a page of its own in a real browser."""

import io
import json

import pytest
from PIL import Image

from generator import load
from generator.compose.pieces.maps.hex_map import draw_hexes
from generator.compose.theme import style_of
from generator.graphics.writers.svg import svg_picture
from generator.kit import settings_for
from generator.workflows.local_server import Site, serving
from generator.workflows.web import render, scripts
from generator.workflows.web_board import geometry
from tests.browser import chromium, tab
from tests.support import write

PAGE = b"""<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="board.css">
<div id="map" style="height: 500px"></div><script type="module" src="main.js"></script>"""
SCRIPT = b"""
import { Board } from "./scripts/shared/board.js";
const board = new Board(document.querySelector("#map"));
board.setGeometry(await (await fetch("geometry.json")).json());
await board.setPicture("map.svg");
board.onPoint = (spot) => (window.under = spot && (spot.side ?? spot.hex));
board.onTap = (spot) => taps.push(spot.hex);
Object.assign(window, { board, taps: [] });
"""
PACK = """
    id: atlas
    title: Atlas
    terrain: {marsh: {name: Marsh, color: "#00ff00"}}
    maps: {moor: {name: Moor, columns: 6, rows: 5, hex_top: pointy, omit: [0403, 0105-0605], hexes: {marsh: 0203}}}
    """


class OneMap(Site):
    def __init__(self, pack):
        board = pack.game.maps["moor"]
        drawn = draw_hexes(style_of(pack, settings_for(pack, {}), []), pack.game, board)
        self.files = {
            "": PAGE,
            "main.js": SCRIPT,
            "board.css": render("board.css.j2"),
            "map.svg": svg_picture(drawn.drawing),
        }
        self.files |= scripts() | {"geometry.json": json.dumps(geometry(board, drawn.hex_size)).encode()}

    def get(self, path):
        return self.files.get(path)


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    site = OneMap(load(write(tmp_path_factory.mktemp("atlas"), {"pack.yaml": PACK})))
    with serving(site, 0) as url, chromium() as browser, tab(browser, url, has_touch=True) as page:
        page.wait_for_function("() => window.board")
        yield page


@pytest.fixture
def page(opened):
    opened.evaluate("() => { board.view.fit(); taps.length = 0; }")
    return opened


def at(page, hex_):
    point = page.evaluate("hex => board.view.toWindow(board.grid.center(hex))", hex_)
    return point["x"], point["y"]


def test_the_hex_under_the_pointer_is_the_one_in_the_picture(page):
    x, y = at(page, "0203")
    red, green, blue = Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel((x, y))
    assert green > 3 * max(red, blue)
    step = at(page, "0303")[0] - x
    for steps, under in ((0, "0203"), (0.45, "0203/0303"), (1, "0303"), (2, None)):
        page.mouse.move(x + steps * step, y)
        assert page.evaluate("window.under") == under


def test_a_drag_pans_a_click_taps_and_the_wheel_zooms_about_the_pointer(page):
    x, y = at(page, "0202")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y + 20)
    page.mouse.up()
    scale = page.evaluate("board.view.scale")
    page.mouse.wheel(0, -100)
    page.wait_for_function("least => board.view.scale > least", arg=scale * 1.4)
    assert at(page, "0202") == pytest.approx((x + 40, y + 20), abs=2)
    page.mouse.click(*at(page, "0302"))
    assert page.evaluate("taps") == ["0302"]


def test_a_finger_taps_and_two_pinch(page):
    x, y = at(page, "0302")
    page.touchscreen.tap(x, y)
    scale, touch = page.evaluate("board.view.scale"), page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1) if reach]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert page.evaluate("board.view.scale") == pytest.approx(2 * scale, rel=0.02)
    assert at(page, "0302") == pytest.approx((x, y), abs=3)
    assert page.evaluate("taps") == ["0302"]


def test_the_keyboard_steps_over_a_hex_that_is_left_out(page):
    page.focus("#map")
    for key in ["ArrowLeft"] * 7 + ["ArrowUp"] * 5 + ["ArrowDown"] * 2 + ["ArrowRight"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    assert page.evaluate("taps") == ["0503"]
