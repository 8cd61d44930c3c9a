"""Counter sheets, measured as printed."""

import pytest
from PIL import ImageOps

from generator import build
from tests.measure import crop, difference, objects, page_sizes, picture, pieces, words
from tests.support import manifest, write

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "297x210": (297, 210), "148x210": (148, 210)}


def fleet(folder, count):
    """Every counter has a different number, on its front and on its back."""
    unit = f"{{name: Tug, kind: armor, move: 1, attack: 1, range: 1, defense: 1, numbered: true, counters: {count}}}"
    return write(folder / "fleet", {"pack.yaml": f"id: fleet\ntitle: Fleet\nunits:\n  tug: {unit}\n"})


def sheet(folder, count, **options):
    kit = build(fleet(folder, count), folder / "kit", **options).folder
    return kit / "counters.pdf", manifest(kit)


def number_at(pdf, page, box):
    """The counter's number, and whether it is the right way up."""
    chars = [c for c in objects(pdf, page, "char", box) if c["text"].isdigit() and abs(c["size"] - 6) < 0.1]
    return int("".join(char["text"] for char in chars)), chars[0]["matrix"][0] > 0


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("size", "millimeters"), [("16", 16), ("5/8in", 15.875), ("13", 13), ("25", 25)])
def test_a_counter_is_its_size_on_every_paper(tmp_path, paper, size, millimeters):
    pdf, printed = sheet(tmp_path, 2, paper=paper, counter_size=size)
    for face in printed["pieces"]:
        grounds = [r["mm"] for r in objects(pdf, 1, "rect", face["box_mm"]) if r["fill"] and r["mm"][2] > 10]
        assert min(grounds, key=lambda box: box[2] * box[3]) == pytest.approx(face["box_mm"], abs=0.01)
        assert face["box_mm"][2:] == [millimeters, millimeters]
    bars = sorted(line["mm"][2:] for line in objects(pdf, 1, "line") if max(line["mm"][2:]) > 40)
    assert [length for bar in bars for length in bar] == pytest.approx([0, 50, 50, 0], abs=0.01)


def test_folding_puts_each_back_behind_its_front_and_upright(tmp_path):
    pdf, printed = sheet(tmp_path, 14)
    dashes = [line["mm"][1] for line in objects(pdf, 1, "line") if line["dash"] and line["dash"][0]]
    for number, front in enumerate(pieces(printed, face="front"), 1):
        x, y, size, _ = front["box_mm"]
        fold = min(dash for dash in dashes if dash > y)
        behind = (x, 2 * fold - y - size, size, size)
        assert number_at(pdf, 1, front["box_mm"]) == (number, True)
        assert number_at(pdf, 1, behind) == (number, False)
        assert pieces(printed, id=front["id"], face="back")[0]["box_mm"] == pytest.approx(behind, abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter", "297x210"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_duplex_puts_each_back_behind_its_front(tmp_path, paper, flip):
    pdf, printed = sheet(tmp_path, 19, backs="duplex", flip=flip, paper=paper)
    width, height = PAPERS[paper]
    about_the_vertical = (flip == "long") == (height > width)
    for number, front in enumerate(pieces(printed, face="front"), 1):
        x, y, size, _ = front["box_mm"]
        behind = (width - x - size, y, size, size) if about_the_vertical else (x, height - y - size, size, size)
        assert number_at(pdf, 2, behind) == (number, about_the_vertical)
        assert pieces(printed, id=front["id"], face="back")[0]["box_mm"] == pytest.approx(behind, abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_the_backs_alone(tmp_path, flip):
    plain, printed = sheet(tmp_path / "plain", 5, backs="duplex", flip=flip)
    shifted, _ = sheet(tmp_path / "shifted", 5, backs="duplex", flip=flip, back_offset="1.5,-2")
    assert picture(plain, 1).tobytes() == picture(shifted, 1).tobytes()
    x, y, size, _ = pieces(printed, face="back")[0]["box_mm"]
    moved = picture(shifted, 2, box=(x + 1.5, y - 2, size, size))
    assert difference(picture(plain, 2, box=(x, y, size, size)), moved) == 0
    assert difference(picture(shifted, 2, box=(x, y, size, size)), moved) > 0.05


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_alignment_target_is_behind_the_cross(tmp_path, flip):
    pdf, _ = sheet(tmp_path, 1, backs="duplex", flip=flip, back_offset="1,2")
    guide = pdf.with_name("start-here.pdf")
    x, y, *_ = next(line["mm"] for line in objects(guide, 1, "line") if line["mm"][2] == pytest.approx(18, abs=0.01))
    behind = (210 - x - 9, y) if flip == "long" else (x + 9, 297 - y)
    left, top, *_ = next(c["mm"] for c in objects(guide, 2, "curve") if c["mm"][2] == pytest.approx(1.6, abs=0.01))
    assert (left + 0.8, top + 0.8) == pytest.approx((behind[0] + 1, behind[1] + 2), abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("backs", "sheetful", "sides"), [("fold", 77, 1), ("duplex", 165, 2), ("none", 165, 1)])
def test_no_page_is_blank_or_missing(tmp_path, paper, backs, sheetful, sides):
    assert not sheet(tmp_path, 0, backs=backs, paper=paper)[0].exists()
    for count, sheets in ((sheetful, 1), (sheetful + 1, 2)):
        pdf, printed = sheet(tmp_path, count, backs=backs, paper=paper)
        assert page_sizes(pdf) == [PAPERS[paper]] * sheets * sides
        assert len(printed["pieces"]) == count * (1 if backs == "none" else 2)
        assert {piece["page"] for piece in printed["pieces"]} == set(range(1, sheets * sides + 1))
    last = printed["pieces"][-1]
    assert number_at(pdf, last["page"], last["box_mm"])[0] == sheetful + 1
    assert "Tug" in "".join(words(pdf, last["page"], last["box_mm"]))


@pytest.mark.parametrize("backs", ["fold", "none"])
def test_cut_marks_line_up_with_every_cut_and_stay_off_the_art(tmp_path, backs):
    pdf, printed = sheet(tmp_path, 25, backs=backs)
    dark = [line for line in objects(pdf, 1, "line") if line["stroke"] and max(line["stroking_color"]) < 0.2]
    # Lines inside a counter are its art, which is drawn at another scale.
    marks = [line["mm"] for line in dark if max(line["mm"][2:]) < 3 and line["linewidth"] == dark[-1]["linewidth"]]
    for x, y, size, _ in (piece["box_mm"] for piece in printed["pieces"]):
        assert all(any(abs(mark[0] - cut) < 0.01 and not mark[2] for mark in marks) for cut in (x, x + size))
        assert all(any(abs(mark[1] - cut) < 0.01 and not mark[3] for mark in marks) for cut in (y, y + size))
        for left, top, width, height in marks:
            assert left > x + size + 1 or left + width < x - 1 or top > y + size + 1 or top + height < y - 1
    x, y, *_ = printed["pieces"][0]["box_mm"]
    bleed = crop(picture(pdf, 1), (x - 0.8, y + 2, 0.6, 10))
    assert ImageOps.grayscale(bleed).getextrema()[1] < 200
