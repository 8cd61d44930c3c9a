"""The patch PDF."""

from itertools import combinations

import pytest
import yaml
from PIL import ImageChops

from generator import build, diff, load
from generator.base.settings import Settings
from generator.graphics.document import Paragraph, rich
from generator.kit import lay_out
from generator.press.sheets.patch import in_printing_order, patch_sheets
from generator.press.sheets.slip import errata_slips
from generator.workflows.changes import baseline
from tests.measure import picture
from tests.support import OUTPOST, edit, manifest, page_texts, write

FIGURES = ("attack", "range", "defense", "move", "strength", "carry", "count")


def raised(entry):
    return {key: entry[key] + 1 if isinstance(entry[key], int) else "5/4" for key in FIGURES if key in entry}


def test_any_unit_or_record_of_orks_and_ogre_is_patched_on_two_sheets(orks_kit, tmp_path):
    """All of a unit's figures change at once, which reprints whatever any one of them would."""
    printed = manifest(orks_kit)
    values, in_the_bag = printed["values"], {piece["of"] for piece in printed["pieces"]}
    variants = [{"units": {id_: raised(unit)}} for id_, unit in values["units"].items() if id_ in in_the_bag]
    variants += [
        {"records": {id_: {"systems": {name: raised(system) for name, system in record["systems"].items()}}}}
        for id_, record in values["records"].items()
    ]
    assert len(variants) == 14
    for variant in variants:
        top = {"id": values["id"], "title": values["title"], "extends": "orks-and-ogre"}
        found = diff(orks_kit, write(tmp_path / "variant", {"pack.yaml": yaml.safe_dump(top | variant)}))
        assert found.reprint
        assert found.patch().sheets <= 2, variant


def sheets_of(counters=0, cards=0, tiles=0, lines=0, **options):
    layout = lay_out(load(OUTPOST), Settings.parse(options))[0]
    artwork, all_tiles = layout.artwork, [piece for piece in layout.pieces if piece.kind == "map"]
    pieces = (artwork.counters * 20)[:counters] + (artwork.cards * 5)[:cards] + all_tiles[:tiles]
    errata = [Paragraph(rich("A correction."))] * lines
    return pieces, patch_sheets(layout.job, pieces, layout.tilings, errata_slips(layout.job, errata, "0123abcd", None))


@pytest.mark.parametrize(
    ("contents", "count"),
    [
        ({"cards": 3, "lines": 4, "counters": 5}, 1),
        ({"cards": 2, "lines": 4, "counters": 20}, 1),
        ({"cards": 4, "lines": 1}, 2),
        ({"counters": 77}, 1),
        ({"counters": 78}, 2),
        ({"lines": 60}, 1),
        ({"cards": 5, "counters": 40, "lines": 3, "tiles": 1, "paper": "a3"}, 2),
        ({"cards": 1, "counters": 9, "lines": 3, "tiles": 1, "paper": "140x200", "counter_size": 25}, 4),
    ],
)
def test_pieces_share_the_fewest_sheets_and_never_overlap(contents, count):
    pieces, sheets = sheets_of(**contents)
    assert len(sheets) == count
    fronts = [placed.piece.id for [side] in sheets for placed in side.placements if placed.face == "front"]
    assert sorted(fronts) == sorted(piece.id for piece in pieces)
    for [side] in sheets:
        boxes = [placed.box.inset(0.01) for placed in side.placements]
        for a, b in combinations(boxes, 2):
            assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
        assert all(10 <= box.x < box.right <= side.drawing.width - 10 for box in boxes)
        assert all(12 <= box.y < box.bottom <= side.drawing.height - 12 for box in boxes)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_duplex_backs_land_behind_their_fronts_and_behind_nothing_else(flip):
    _, sheets = sheets_of(counters=3, cards=9, backs="duplex", flip=flip, back_offset="1,-2")
    job = lay_out(load(OUTPOST), Settings())[0].job
    front, back, second, third = (side.drawing for sheet in sheets for side in sheet)
    assert in_printing_order(job, [[front, back], [second], [third]])[::2] == [front, second, third]
    fronts = [placed.box for placed in sheets[0][0].placements if placed.piece.kind == "counter"]
    for front, (_, _, back) in zip(fronts, sheets[0][1].placements, strict=True):
        behind = (210 - front.right, front.y) if flip == "long" else (front.x, 297 - front.bottom)
        assert (back.x - 1, back.y + 2) == pytest.approx(behind)


def test_a_patch_prints_the_changes_and_no_more_inside_the_printers_margins(outpost):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    edit(outpost / "records.yaml", "count: 3", "count: 4")
    patch = diff(OUTPOST, outpost, ink="gray").patch()
    [text] = page_texts(patch.data)
    assert text.count("6/2") == 3
    assert "Record card" in text
    assert "A Siege Tank fires with Attack 6 (was 5)," in text
    assert "Skimmer" not in text
    red, green, _ = picture(patch.data, 1, 2).split()
    assert ImageChops.difference(red, green).getbbox() is None
    left, top, right, bottom = ImageChops.invert(red).getbbox()
    assert min(left, top, red.width - right, red.height - bottom) >= 6 * 2


def test_a_pack_whose_kit_is_at_hand_is_not_drawn_again_and_gives_the_same_patch(outpost, monkeypatch):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    redrawn = diff(OUTPOST, outpost)
    build(OUTPOST)
    on_other_paper = diff(OUTPOST, outpost, paper="letter")
    monkeypatch.delattr(baseline, "draw_and_place")
    found = diff(OUTPOST, outpost)
    assert (found.as_text(), found.patch()) == (redrawn.as_text(), redrawn.patch())
    assert on_other_paper.baseline.manifest["settings"]["paper"] == "letter"
