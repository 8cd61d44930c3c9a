"""What is marked as changed, and where."""

import pytest

from generator.graphics.differences import differences, gathered
from generator.graphics.drawing import Drawing, Text, moved
from generator.graphics.fonts import stock_font
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.redraw import redraw
from tests.support import edit, write
from tests.watching import marks, until


def after(outpost, file, old, new):
    preview = Preview()
    redraw(outpost, preview)
    edit(outpost / file, old, new)
    redraw(outpost, preview)
    return preview, until(preview, "ready")


@pytest.mark.parametrize(
    ("old", "new", "hexes"),
    [
        ("0304", "0405", ["0304", "0405"]),
        ("0505/0506", "0505/0605", ["0505", "0506", "0605"]),
        ("rows: 1-4", "rows: 1-5", [f"0{column}05" for column in range(1, 9)]),
        ("zones:", "labels: {0207: Well}\nzones:", ["0207"]),
        ("hexes:\n  crater: [", "landmarks: {0702: wrecks}\nhexes:\n  crater: [0101, ", ["0101", "0702"]),
        ("The Pass", "The Gap", []),
    ],
)
def test_the_changed_hexes(outpost, old, new, hexes):
    _, state = after(outpost, "maps/pass.yaml", old, new)
    (board,) = state["sections"]["maps"]["items"]
    assert board["hexes"] == hexes
    assert len(board["outlines"][0]) >= max(1, len(hexes))


def test_a_map_that_is_new_shows_what_a_later_save_changed(outpost):
    preview = Preview()
    redraw(outpost, preview)
    for lines in ("", "hexes: {crater: [0202]}"):
        write(outpost, {"maps/moor.yaml": f"name: Moor\ncolumns: 3\nrows: 3\n{lines}"})
        redraw(outpost, preview)
    (moor,) = (item for item in until(preview, "ready")["sections"]["maps"]["items"] if item["id"] == "map-moor")
    assert (moor["mark"], moor["hexes"]) == ("new", ["0202"])
    assert preview.svg(moor["was"][0])


def test_each_pane_has_its_own_outlines(outpost):
    _, state = after(outpost, "maps/pass.yaml", "columns: 8", "columns: 9")
    (board,) = state["sections"]["maps"]["items"]
    assert (len(board["outlines"][0]), board["old_outlines"]) == (10, [[]])


@pytest.mark.parametrize("version", ["version: 1.10", ""])
def test_a_new_fingerprint_alone_is_no_change(outpost, version):
    edit(outpost / "pack.yaml", "version: 1.10", version)
    preview, state = after(outpost, "pack.yaml", "title:", "figures: {unprinted: 1}\ntitle:")
    assert preview.view.edition != preview.first.edition
    assert marks(state) == {}


def test_spare_infantry_are_called_spare(orks):
    preview = Preview()
    redraw(orks, preview)
    spares = [item.name for item in preview.view.sections["counters"] if "-change-" in item.id]
    assert spares
    assert all(name.endswith("(spare)") for name in spares)


def page(*lines):
    texts = (Text(0, 10 * row, words, stock_font("text"), 9, "#000000") for row, words in enumerate(lines))
    return Drawing(100, 100, (moved(texts, 20, 5),))


@pytest.mark.parametrize(
    ("lines", "rows"), [("abcd", []), ("axcd", [1]), ("axbcd", [1]), ("acd", [1]), ("xbcy", [0, 3]), ("dbca", [0, 3])]
)
def test_the_edited_lines_and_not_those_pushed_along(lines, rows):
    gone, come = differences(page(*"abcd"), page(*lines))
    boxes = gathered(gone + come, 1)
    assert [(box.x, round((box.bottom - 5) / 10)) for box in boxes] == [(20, row) for row in rows]
