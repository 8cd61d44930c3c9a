"""Words marked as the edition's own, and the list of reasons, read back."""

import math

import pytest

from generator import build
from tests.measure import objects
from tests.support import copy_pack, edit, page_texts, pdf_text, run, write

MARKED = "but never across a ridge, nor into a crater, nor for more than {{ this.far }} hexes in any one turn of play"
FILES = {
    "pack.yaml": f"""
        id: tow
        title: Tow
        glossary:
          wreck: {{term: Wreck, text: "[[[Wreck]] means a dead tank](ruling:a_wreck)."}}
        rules:
          towing:
            name: Towing
            figures: {{far: 3}}
            text: "Tow a wreck, [{MARKED}](ruling:ridges). Then stop."
        rulings:
          ridges: {{name: Ridges, text: The original is silent.}}
          a_wreck: {{text: It never says what one is.}}
          boxed: {{about: rules.towing, text: Ropes are free.}}
        cards:
          aid: {{title: Aid, blocks: [text: "{{{{ briefs('towing') }}}}"]}}
        """,
    "booklet/1.md": "# Rules\n\n{{ rules() }}\n\n{{ page_break() }}\n\n{{ glossary() }}",
    "booklet/2.md": "{{ page_break() }}\n\n# Reasons\n\n{{ ruling_list() }}",
}


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "tow", FILES)


def between_corners(pdf, page):
    """The letters from the first half bracket to the second."""
    corners = [curve["mm"] for curve in objects(pdf, page, "curve") if len(curve["pts"]) == 3 and curve["mm"][3] < 1.5]
    letters = [char for char in objects(pdf, page, "char") if char["text"].strip()]

    def nearest(x, y, side):
        gaps = [math.dist((x, y), (left + side * width, top)) for left, top, width, _ in (one["mm"] for one in letters)]
        return gaps.index(min(gaps))

    (x, y, _, _), (left, top, width, _) = corners
    return "".join(char["text"] for char in letters[nearest(x, y, 0) : nearest(left + width, top, 1) + 1])


@pytest.mark.parametrize(("file", "page"), [("booklet.pdf", 2), ("cards.pdf", 1)])
def test_just_the_marked_words_stand_between_corners_and_copy_clean(pack, tmp_path, file, page):
    kit, words = build(pack, tmp_path / "kit", ink="gray"), MARKED.replace("{{ this.far }}", "3")
    assert kit.findings == []
    assert between_corners(kit.folder / file, page) == words.replace(" ", "") + "."
    assert f"Tow a wreck, {words}. Then stop." in pdf_text(kit.folder / file)


def test_marks_that_meet_share_one_pair_of_corners(pack, tmp_path):
    edit(pack / "pack.yaml", "(ruling:ridges). Then stop.", "(ruling:ridges) [or of war.](ruling:a_wreck) Then stop.")
    marked = between_corners(build(pack, tmp_path / "kit").folder / "cards.pdf", 1)
    assert marked.startswith("butnever") and marked.endswith("playorofwar.")


def test_the_list_has_the_unboxed_rulings_in_order_of_their_pages(pack, tmp_path):
    pages = page_texts(build(pack, tmp_path / "kit").folder / "booklet.pdf")
    assert "Ruling Ropes are free." in pages[1]
    assert "Wreck means a dead tank." in pages[2]
    assert "Reasons 2 Ridges. The original is silent. 3 It never says what one is." in pages[3]
    assert "Ropes" not in pages[3]


def test_a_mark_with_no_ruling_and_a_ruling_with_no_list_are_warnings(pack, tmp_path):
    edit(pack / "pack.yaml", "(ruling:ridges)", "(ruling:ridge)")
    (pack / "booklet/2.md").unlink()
    findings = build(pack, tmp_path / "kit").findings
    hints = {(finding.code, finding.hint) for finding in findings}
    assert {("broken-link", "did you mean 'ridges'?"), ("not-printed", "add {{ ruling_list() }} to it")} <= hints


def test_diff_tells_of_marks_and_quotes_words_without_them(pack, tmp_path):
    new = copy_pack(pack, tmp_path / "new")
    edit(new / "pack.yaml", "but never across", "yet never across")
    edit(new / "pack.yaml", "Then stop", "[Then stop](ruling:boxed)")
    told = " ".join(run("diff", pack, new).output.split())
    assert "replace “Tow a wreck, but never across a ridge, nor" in told
    assert "with “Tow a wreck, yet never across a ridge, nor" in told
    assert 'a passage is now marked as ruling "boxed"' in told
    assert "ruling:" not in told


def test_the_errata_slip_corrects_marked_words_and_reasons(pack, tmp_path):
    new = copy_pack(pack, tmp_path / "new")
    edit(new / "pack.yaml", "far: 3", "far: 4")
    edit(new / "pack.yaml", "is silent", "is vague")
    run("diff", pack, new, "--patch", tmp_path / "patch.pdf")
    slip = pdf_text(tmp_path / "patch.pdf")
    assert "more than 4 (was 3) hexes" in slip
    assert "Page 4 · Reasons Ridges. The original is vague (was silent)." in slip
