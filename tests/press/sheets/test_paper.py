"""What holds for every sheet, whatever is on it."""

import pytest
from PIL import ImageChops, ImageOps

from generator import build
from tests.measure import ink, page_sizes, picture
from tests.support import OUTPOST, manifest

SHEETS = ("start-here.pdf", "booklet-print.pdf", "counters.pdf", "cards.pdf", "maps.pdf")


@pytest.mark.parametrize(
    ("pack", "paper", "size", "options"),
    [
        ("orks-and-ogre", "letter", (215.9, 279.4), {"backs": "duplex", "back_offset": "-5,5"}),
        ("orks-and-ogre", "a4", (210, 297), {"counter_size": 25}),
        (OUTPOST, "a3", (297, 420), {}),
        (OUTPOST, "5.5x8.5in", (139.7, 215.9), {"backs": "duplex", "counter_size": 25}),
        (OUTPOST, "297x210", (297, 210), {"counter_size": 13}),
    ],
)
def test_every_page_is_the_paper_and_keeps_its_margin_clear(tmp_path, pack, paper, size, options):
    kit = build(pack, tmp_path, paper=paper, **options)
    assert [finding for finding in kit.findings if finding.severity != "note"] == []
    for name in SHEETS:
        sizes = page_sizes(tmp_path / name)
        assert set(sizes) == {size}
        for page in range(1, len(sizes) + 1):
            left, top, right, bottom = ImageOps.invert(picture(tmp_path / name, page, 3)).getbbox()
            assert min(left, top, size[0] * 3 - right, size[1] * 3 - bottom) >= 6 * 3 - 1, (name, page)


def test_a4_and_letter_share_one_centered_layout(tmp_path, orks_kit):
    on_a4, on_letter = manifest(orks_kit), manifest(build("orks-and-ogre", tmp_path, paper="letter").folder)
    for first, second in zip(on_a4["pieces"], on_letter["pieces"], strict=True):
        x, y, width, height = first["box_mm"]
        assert second == first | {"box_mm": pytest.approx([x + 2.95, y - 8.8, width, height], abs=0.002)}
        assert 9.99 <= x <= x + width <= 200.01
        assert 21.49 <= y <= y + height <= 275.51


def test_saver_lays_down_at_most_half_the_ink(tmp_path, orks_kit):
    build("orks-and-ogre", tmp_path, ink="saver")
    color, saver = ({name: ink(kit / name) for name in SHEETS} for kit in (orks_kit, tmp_path))
    assert sum(saver.values()) <= sum(color.values()) / 2
    assert all(saver[name] <= color[name] / 2 for name in ("counters.pdf", "cards.pdf", "maps.pdf"))


def test_gray_has_no_color(tmp_path):
    build(OUTPOST, tmp_path, ink="gray")
    for name in SHEETS:
        red, green, blue = picture(tmp_path / name, 1, 2).split()
        assert ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None
