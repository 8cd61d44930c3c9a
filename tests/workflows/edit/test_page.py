"""The editor, in a real browser."""

import io
import json
import math
import re
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageDraw, ImageStat
from playwright.sync_api import expect

from generator import build, check, load
from generator.workflows.share.licenses import find_licenses
from generator.workflows.share.source import source_files
from tests.browser import PHONE, chromium, scrolls_sideways, tab
from tests.editing import Hand, editing, files
from tests.measure import objects
from tests.support import POINTS_PER_MM, edit, pdf_text, run, write

LAPTOP = {"width": 1280, "height": 800}
# Each thing has a color of its own to be found by. Only the road leads through the woods and over the river.
PACK = """
    id: atlas
    title: Atlas
    sides: {blue: {name: Blue, color: "#2244aa"}, red: {name: Red, color: "#f0a060"}}
    units:
      post: {name: Post, kind: structure, side: blue, defense: 1}
      raider: {name: Raider, kind: armor, side: red, attack: 4, range: 1, defense: 2, move: 2}
    combat: {columns: {1-1: [X, X, X, X, X, X]}, automatic: 2-1, track: 1-1}
    terrain:
      woods: {name: Woods, color: "#00ff00", barrier: true}
      river: {name: River, line: river, color: "#0000ff", barrier: true}
      road: {name: Road, line: road, color: "#ff00ff"}
    """
SCENARIO = """
    name: Raid
    map: old
    forces:
      blue: {units: {post: 1}}  # it cannot run
      red: {units: {raider: 2}, setup: camp}
    first: red
    turns: 9
    victory: [{side: red, destroy: post}, {side: blue, survive: post}]
    """
PAINTS = {"fill": "non_stroking_color", "stroke": "stroking_color"}
OLD = "name: Old\ncolumns: 6\nrows: 5\nzones:\n  camp: {rows: 5}\n"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def atlas(tmp_path):
    return write(tmp_path / "atlas", {"pack.yaml": PACK, "scenarios/raid.yaml": SCENARIO, "maps/old.yaml": OLD})


@pytest.fixture
def hand(browser, atlas):
    with editing(atlas) as url, tab(browser, url, viewport=LAPTOP) as page:
        hand = Hand(page)
        hand.settle()
        yield hand


def centers_on(pdf):
    """Of the hexes, going by their printed numbers."""
    chars, centers = objects(pdf, 1, "char"), {}
    for at in range(len(chars) - 3):
        name = "".join(char["text"] for char in chars[at : at + 4])
        if re.fullmatch("0[1-6]0[1-5]", name) and chars[at]["top"] == chars[at + 3]["top"]:
            x, y, _, height = chars[at + 2]["mm"]
            centers[name] = x, y + height + 7.9
    return centers


def sides_on(pdf):
    pairs = combinations(sorted(centers_on(pdf).items()), 2)
    return {
        f"{a}/{b}": ((x + u) / 2, (y + v) / 2) for (a, (x, y)), (b, (u, v)) in pairs if math.dist((x, y), (u, v)) < 23
    }


def painted(pdf, paint, color):
    shapes = (shape for kind in ("curve", "line") for shape in objects(pdf, 1, kind))
    return [shape for shape in shapes if shape[paint] and shape[PAINTS[paint]] == color]


def near(places, points, reach):
    return {name for name, place in places.items() if any(math.dist(place, point) < reach for point in points)}


def points(shapes):
    return [(x / POINTS_PER_MM, y / POINTS_PER_MM) for shape in shapes for x, y in shape["pts"]]


def middles(shapes):
    return [(x + width / 2, y + height / 2) for x, y, width, height in (shape["mm"] for shape in shapes)]


def test_a_map_that_is_drawn_is_the_one_in_the_yaml_the_pdf_and_a_playtest(hand, atlas, tmp_path):
    page = hand.page
    hand.start_map("Ford", 6, 5)
    hand.press("Woods")
    hand.drag("0201", "0205")
    hand.press("River")
    hand.drag("0401/0501", "0405/0505")
    hand.press("Road")
    hand.drag("0104", "0204", "0304", "0404", "0504")
    hand.add_zone("Camp")
    page.get_by_label("Block").check()
    hand.drag("0101", "0105")
    page.get_by_label("Scenario").select_option("raid")
    hand.press("Play it on this map")
    hand.drag_unit("Post", "0603")
    hand.drag("0603", "0601")
    hand.drag_unit("Raider", "0101")

    river = "0401/0501, 0402/0501, 0402/0502, 0403/0502, 0403/0503, 0404/0503, 0404/0504, 0405/0504, 0405/0505"
    assert (atlas / "maps/ford.yaml").read_text() == (
        "name: Ford\ncolumns: 6\nrows: 5\nhexes:\n  woods: [0201-0205]\n"
        f"hexsides:\n  river: [{river}]\nroutes:\n  road: [0104-0504]\nzones:\n  camp: {{name: Camp, columns: 1}}\n"
    )
    assert "blue: {units: {post: 1}, at: {post: 0601}}  # it cannot run" in (atlas / "scenarios/raid.yaml").read_text()

    (atlas / "maps/old.yaml").unlink()
    assert [finding for finding in check(atlas) if finding.severity != "note"] == []
    kit = build(atlas, tmp_path / "kit", only="maps,cards").folder
    pdf, road = kit / "maps.pdf", ["0104", "0204", "0304", "0404", "0504"]
    assert near(centers_on(pdf), middles(painted(pdf, "fill", (0, 1, 0))), 6) == {f"020{row}" for row in range(1, 6)}
    assert near(sides_on(pdf), points(painted(pdf, "stroke", (1, 0, 1))), 5) == set(map("/".join, pairwise(road)))
    # Its first and last hexsides are drawn on to the border, with no bend in their middles.
    assert near(sides_on(pdf), points(painted(pdf, "stroke", (0, 0, 1))), 5) == set(river.split(", ")[1:-1])
    assert "Camp" in pdf_text(pdf)
    assert all(words in pdf_text(kit / "cards.pdf") for words in ("0601", "0101", "column 1"))

    result = run("playtest", atlas, "--games", 3, "--jobs", 1, "--log", tmp_path / "log.jsonl")
    assert result.exit_code == 0, result.output
    events = [event for line in (tmp_path / "log.jsonl").read_text().splitlines() for event in events_in(line)]
    placed = {(event["of"], event["hex"]) for event in events if event.get("event") == "place"}
    assert {("post", "0601"), ("raider", "0101")} <= placed
    assert all(hex_.startswith("01") for of, hex_ in placed if of == "raider")
    steps = {tuple(sorted(step)) for event in events for step in pairwise(event.get("path", ()))}
    hard = {step for step in steps if "/".join(step) in river or any(hex_.startswith("02") for hex_ in step)}
    assert {("0104", "0204"), ("0404", "0504")} <= hard
    assert all(step in pairwise(road) or "0204" in step for step in hard)


def events_in(line):
    entry = json.loads(line)
    return entry.get("events", [entry])


def test_erasing_undoing_naming_and_the_keyboard(hand, atlas):
    page, file = hand.page, atlas / "maps/old.yaml"
    page.get_by_text("Add terrain").click()
    hand.press("Add Village")
    page.get_by_label("Fill").check()
    hand.drag("0303")
    assert "village: [0101-0601, 0102-0602, 0103-0603, 0104-0604, 0105-0605]" in file.read_text()
    page.keyboard.press("Control+z")
    expect(page.locator("#redo")).to_have_attribute("title", "Redo painting Village")
    assert file.read_text() == OLD
    page.keyboard.press("b")
    hand.drag("0101", "0104")
    page.keyboard.press("e")
    hand.drag("0104")
    page.keyboard.press("e")
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    hand.settle()
    hand.press("Name a place")
    hand.drag("0102")
    page.keyboard.type("<b>Fen & mere</b>\n")
    hand.settle()
    board = load(atlas).game.maps["old"]
    assert list(map(str, board.hexes["village"])) == ["0101", "0102", "0103", "0501"]
    assert list(board.labels.values()) == ["<b>Fen & mere</b>"]
    page.mouse.move(*hand.points("0102")[0])
    expect(page.locator("footer")).to_contain_text("0102<b>Fen & mere</b> · Village")
    hand.press("River")
    page.mouse.move(*hand.points("0303/0304")[0])
    expect(page.locator("#under")).to_have_text("0303/0304")
    page.get_by_role("link", name="Preview the kit").click()
    expect(page.locator("[data-piece=map-old] svg")).to_contain_text("mere")


def test_it_follows_a_text_editor_and_shows_findings_on_their_hexes_beside_the_map(hand, atlas):
    page, file = hand.page, atlas / "maps/old.yaml"
    edit(file, "zones:", "routes: {road: [0101, 0102, 0404]}\nzones:")
    expect(page.locator("#findings")).to_contain_text("hexes 0102 and 0404 do not touch")
    expect(page.locator(".finding.error")).to_have_attribute("data-hexes", "0102 0404")
    hand.press("Woods")
    hand.drag("0505")
    assert "woods: [0505]" in file.read_text() and "0404]" in file.read_text()
    for size in (LAPTOP, PHONE):
        page.set_viewport_size(size)
        board, findings = (page.locator(name).bounding_box() for name in ("#board", "#findings"))
        assert findings["x"] + findings["width"] <= board["x"] or findings["y"] >= board["y"] + board["height"]
        assert not scrolls_sideways(page)

    edit(file, "rows: 5\n", "rows: [5\n")
    expect(page.locator("#status")).to_have_text("Mend the error first")
    expect(page.locator("#findings .error")).to_contain_text("maps/old.yaml")
    file.write_text(OLD)
    expect(page.locator("#status")).to_have_text("Saved")


def test_a_painted_map_is_shown_over_its_terrain(hand, atlas):
    Image.new("RGB", (800, 758), "red").save(atlas / "own.png")
    edit(atlas / "maps/old.yaml", "zones:", "picture: own.png\nzones:")
    hand.page.get_by_label("Strength of the scan").fill("0.5")
    hand.press("Woods")
    hand.drag("0303")
    ((x, y),) = hand.points("0303")
    middle = hand.page.screenshot(clip={"x": x - 10, "y": y - 10, "width": 20, "height": 20})
    red, green, blue = ImageStat.Stat(Image.open(io.BytesIO(middle)).convert("RGB")).median
    assert min(red, green) > 80 > blue


def test_a_scan_is_lined_up_by_two_hexes_and_stays_out_of_the_kit(hand, atlas, tmp_path):
    page, fingerprint = hand.page, load(atlas).fingerprint
    # It is turned a quarter, with hexes 100 pixels across: 0101, 0605 and 0303.
    dots = {"red": (700, 100), "blue": (350, 533), "lime": (500, 273)}
    scan = Image.new("RGB", (900, 700), "white")
    for color, middle in dots.items():
        ImageDraw.Draw(scan).circle(middle, 15, color)
    scan.save(tmp_path / "scan.png")
    page.locator("#scan-file").set_input_files(tmp_path / "scan.png")
    expect(page.locator("#lining-up")).to_be_visible()

    def in_window(color):
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        script = """(layer, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
            return [at.x, at.y]; }"""
        return page.locator("[data-layer=scan]").evaluate(script, dots[color])

    for color in ("red", "blue"):
        page.mouse.click(*in_window(color))
    hand.settle()
    page.reload()
    hand.settle()
    assert in_window("lime") == pytest.approx(hand.points("0303")[0], abs=3)
    pack = load(atlas)
    assert (pack.fingerprint, ".scans/old.jpg" in files(atlas)) == (fingerprint, True)
    assert not [name for name in source_files(pack, find_licenses(pack), False) if "scan" in name]
