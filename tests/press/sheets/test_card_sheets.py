"""Card sheets, measured as printed."""

import pytest

from tests.measure import objects, pieces
from tests.proofread import small_kit
from tests.support import manifest

PACK = "id: deck\ntitle: Deck\ncards:\n  log: {title: Log, copies: 9, blocks: [{text: Keep it.}]}"


@pytest.mark.parametrize("paper", ["a4", "a3"])
def test_every_cut_has_a_mark_at_each_end_and_no_mark_is_astray(tmp_path, paper):
    kit = small_kit(tmp_path, PACK, paper=paper)
    cards = [card["box_mm"] for card in pieces(manifest(kit), kind="card", page=1)]
    across = {round(cut, 1) for x, _, width, _ in cards for cut in (x, x + width)}
    down = {round(cut, 1) for _, y, _, height in cards for cut in (y, y + height)}
    left, top, right, bottom = min(across), min(down), max(across), max(down)
    around = (left - 3, top - 3, right - left + 6, bottom - top + 6)
    marks = [line["mm"] for line in objects(kit / "cards.pdf", 1, "line", around)]
    assert {round(x, 1) for x, y, _, height in marks if y + height < top - 0.1} == across
    assert {round(x, 1) for x, y, _, _ in marks if y > bottom + 0.1} == across
    assert {round(y, 1) for x, y, width, _ in marks if x + width < left - 0.1} == down
    assert {round(y, 1) for x, y, _, _ in marks if x > right + 0.1} == down
