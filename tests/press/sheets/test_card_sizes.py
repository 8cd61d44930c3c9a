"""Cards of every size, and their backs, measured on the printed sheet."""

from collections import Counter

import pytest
from PIL import ImageChops

from generator import build
from generator.base.findings import PackError
from generator.base.settings import SettingError
from tests.measure import objects, picture, pieces, printed
from tests.support import edit, manifest, page_texts, pdf_text, run, write


def deck(tmp_path, more="", copies=9, **options):
    text = f"""
        id: deck
        title: Deck
        cards:
          rain: {{title: Rain, copies: {copies}, blocks: [{{text: Roads are mud.}}], {more}}}
        """
    kit = build(write(tmp_path / "deck", {"pack.yaml": text}), tmp_path / "kit", **options)
    assert kit.findings == []
    return kit.folder, pieces(manifest(kit.folder), kind="card")


def heading(kit, face):
    """The way that the largest letter on a face reads, as steps right and down the page."""
    char = max(objects(kit / "cards.pdf", face["page"], "char", face["box_mm"]), key=lambda char: max(char["mm"][2:]))
    a, b = char["matrix"][:2]
    return round(a / max(abs(a), abs(b))), -round(b / max(abs(a), abs(b)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "millimeters", "to_a_sheet"),
    [
        ("large", (92, 124), 4),
        ("poker", (63.5, 88.9), 9),
        ("bridge", (57.15, 88.9), 9),
        ("tarot", (69.85, 120.65), 4),
        ("euro", (59, 92), 8),
        ("mini", (44.45, 63.5), 18),
        ("mini-euro", (44, 68), 12),
        ("square", (69.85, 69.85), 6),
        ("jumbo", (88.9, 127), 4),
        ("5x3in", (76.2, 127), 4),
    ],
)
def test_as_many_as_fit_go_on_a_sheet_inside_its_margins(tmp_path, paper, size, millimeters, to_a_sheet):
    kit, cards = deck(tmp_path, copies=to_a_sheet * 2, card_size=size, paper=paper, only="cards")
    assert Counter(card["page"] for card in cards) == {1: to_a_sheet, 2: to_a_sheet}
    assert all(sorted(card["box_mm"][2:]) == pytest.approx(millimeters) for card in cards)
    assert "Roadsaremud." in "".join(printed(kit, cards[0]))
    image = picture(kit / "cards.pdf", 1, per_mm=10)
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 59


def test_a_full_sheet_has_a_scale_bar_each_way(tmp_path):
    kit, _ = deck(tmp_path, card_size="poker", paper="letter")
    sizes = {tuple(round(side, 1) for side in line["mm"][2:]) for line in objects(kit / "cards.pdf", 1, "line")}
    assert {(50, 0), (0, 50)} <= sizes


@pytest.mark.parametrize("size", ["poker", "square", "tarot", "mini", "120x50"])
def test_a_folded_back_is_upright_behind_its_front(tmp_path, size):
    kit, (front, back, *_) = deck(tmp_path, "back: {title: Events}", card_size=size)
    (x, y, width, height), (back_x, back_y, *_) = front["box_mm"], back["box_mm"]
    assert (abs(back_x - x), abs(back_y - y)) in (pytest.approx((width, 0)), pytest.approx((0, height)))
    right, down = heading(kit, front)
    # Seen from behind, what is folded over a line across the page is upside down, and else as it was printed.
    reads_along_the_fold = (back_x == x) == bool(right)
    assert heading(kit, back) == ((-right, -down) if reads_along_the_fold else (right, down))


@pytest.mark.parametrize("size", ["poker", "euro"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_duplex_back_lies_behind_its_front_with_the_same_edge_up(tmp_path, size, flip):
    kit, faces = deck(
        tmp_path, "back: {title: Events}", 8, card_size=size, backs="duplex", flip=flip, back_offset="1,2"
    )
    assert Counter((face["face"], face["page"]) for face in faces) == {("front", 1): 8, ("back", 2): 8}
    for front, back in zip(faces[:8], faces[8:], strict=True):
        x, y, width, height = front["box_mm"]
        x, y = (210 - x - width, y) if flip == "long" else (x, 297 - y - height)
        assert back["box_mm"] == pytest.approx([x + 1, y + 2, width, height], abs=0.01)
    right, down = heading(kit, faces[0])
    assert heading(kit, faces[8]) == ((right, -down) if flip == "long" else (-right, down))
    assert f"cards.pdf 1 Card Both, {flip} edge" in pdf_text(kit / "start-here.pdf")


def test_backs_can_be_left_off(tmp_path):
    kit, faces = deck(tmp_path, "back: {title: Events}", backs="none")
    assert {face["face"] for face in faces} == {"front"}
    assert "Events" not in pdf_text(kit / "cards.pdf")


def test_one_card_has_its_own_size_and_a_record_keeps_its_room(outpost, tmp_path):
    write(outpost, {"cards.yaml": "cards: {note: {title: Note, size: mini, blocks: [{text: Hold.}]}}"})
    kit = build(outpost, tmp_path / "kit", card_size="poker")
    sizes = {card["of"]: sorted(card["box_mm"][2:]) for card in pieces(manifest(kit.folder), kind="card")}
    assert (sizes["note"], sizes["colossus"], sizes["hold-the-pass"]) == ([44.45, 63.5], [92, 124], [63.5, 88.9])
    assert kit.findings == []


def test_long_text_goes_on_to_more_cards_and_keeps_its_size(tmp_path):
    text = f"id: deck\ntitle: Deck\ncards: {{long: {{title: Long, blocks: [{{text: {'zebra ' * 200}}}]}}}}"
    kit = build(write(tmp_path / "deck", {"pack.yaml": text}), tmp_path / "kit", card_size="poker").folder
    letters = [char for char in objects(kit / "cards.pdf", 1, "char") if char["text"] == "b"]
    assert len(pieces(manifest(kit), kind="card")) > 1
    assert pdf_text(kit / "cards.pdf").count("zebra") == 200
    assert sum(max(char["width"], char["height"]) >= 6.99 for char in letters) == 200


def test_a_patch_has_the_changed_card_and_its_back(tmp_path):
    kit, _ = deck(tmp_path, "back: {title: Events}", 1, card_size="poker", backs="duplex")
    edit(tmp_path / "deck/pack.yaml", "Events", "Weather")
    assert run("diff", kit, tmp_path / "deck", "--patch", tmp_path / "fix.pdf").exit_code == 0
    front, back = page_texts(tmp_path / "fix.pdf")
    assert "Roads are mud." in front
    assert "Weather" in back


@pytest.mark.parametrize("size", ["pokr", "2.5x3.5", "300x60", "x", "60x"])
def test_a_size_that_will_not_do_is_refused(tmp_path, size):
    with pytest.raises(SettingError):
        deck(tmp_path, card_size=size)


def test_a_card_too_large_for_the_paper_is_reported(tmp_path):
    with pytest.raises(PackError, match="does not fit A4 paper with its back beside it"):
        deck(tmp_path, "back: {title: Events}", card_size="150x200")
