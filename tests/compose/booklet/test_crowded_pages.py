"""The booklet, the guide and the edges of sheets, for packs with long words, odd characters and their own look."""

from pathlib import Path

import pytest
import reportlab

from generator import build, check
from tests.measure import objects, page_sizes, words
from tests.support import edit, page_texts, pdf_text, write

SENTENCE = "The grand army crosses the frozen river at dawn. "
WIDE_FONT = (Path(reportlab.__file__).parent / "fonts" / "VeraBd.ttf").read_bytes()


def setting(pack, text):
    return edit(pack / "pack.yaml", "sides:", f"{text}\nsides:")


def places(findings, code="overflow"):
    return sorted({(f.file, f.line) for f in findings if f.code == code})


def test_a_long_title_or_version_leaves_each_sheet_its_caption_and_fingerprint(outpost, tmp_path):
    edit(outpost / "pack.yaml", "title: Outpost", f"title: {SENTENCE * 2}")
    line = edit(outpost / "pack.yaml", "1.10", SENTENCE * 2)
    kit = build(outpost, tmp_path / "kit", paper="139x200")
    sheets = page_texts(kit.folder / "maps.pdf")
    assert all(f"Map, sheet {n} of {len(sheets)}" in text for n, text in enumerate(sheets, 1))
    assert all(kit.fingerprint in text for text in sheets)
    assert all(text.count(kit.fingerprint) == 2 for text in page_texts(kit.folder / "cards.pdf"))
    assert ("pack.yaml", line) in places(kit.findings)


def test_too_many_notices_are_reported_at_the_packs_own(outpost, tmp_path):
    line = setting(outpost, f"notices: [{SENTENCE * 7}]")
    assert places(check(outpost)) == [("pack.yaml", line)]


def test_the_cover_makes_room_for_long_words_and_keeps_them_readable(outpost, tmp_path):
    subtitle = "A game of armored warfare in the North African desert, for two players and an umpire"
    setting(
        outpost, f"subtitle: {subtitle}\ndescription: {SENTENCE * 6}\ntheme: {{accent: '#101010', marker: '#303030'}}"
    )
    kit = build(outpost, tmp_path / "kit", only="booklet")
    assert " ".join(words(kit.folder / "booklet.pdf", 1)) == f"Outpost {subtitle} {SENTENCE * 6}".strip()
    assert all(min(char["non_stroking_color"]) > 0.6 for char in objects(kit.folder / "booklet.pdf", 1, "char"))
    assert not [f for f in kit.findings if "the cover" in f.message]


def test_one_long_word_does_not_break_the_rest_of_its_table(outpost, tmp_path):
    line = edit(outpost / "records.yaml", "Burner", "Donaudampfschiffahrtsgesellschaftskanone")
    kit = build(outpost, tmp_path / "kit", only="booklet")
    assert pdf_text(kit.folder / "booklet.pdf").count("System Attack Range Defense Count") == 2
    assert places(kit.findings) == [("records.yaml", line)]


def test_a_long_heading_is_whole_and_an_empty_one_is_not_in_the_contents(outpost, tmp_path):
    kit = build(write(outpost, {"booklet/20.md": f"## {SENTENCE * 5}\n\n#\n\nEnd."}), tmp_path / "kit", only="booklet")
    pdf = kit.folder / "booklet.pdf"
    assert pdf_text(pdf).count((SENTENCE * 5).strip()) == 2
    after_it = page_texts(pdf)[1].partition(SENTENCE * 5)[2].split()
    assert after_it[1] == "Credits"
    assert places(kit.findings) == []


def test_a_wide_font_and_long_list_numbers_stay_inside_the_margins(outpost, tmp_path):
    setting(outpost, "theme: {fonts: {title: w.ttf, text: w.ttf, bold: w.ttf, label: w.ttf}}")
    write(outpost, {"w.ttf": WIDE_FONT, "booklet/20.md": "{{ counter_key() }}\n\n1999. One\n2000. Two"})
    kit = build(outpost, tmp_path / "kit", only="booklet")
    pdf = kit.folder / "booklet.pdf"
    for page, (width, _) in enumerate(page_sizes(pdf), 1):
        assert all(c["mm"][0] > 7.4 and c["mm"][0] + c["mm"][2] < width - 7.4 for c in objects(pdf, page, "char"))
    assert places(kit.findings) == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("records.yaml", "name: Burner", "name: Burner, group: 車"),
        ("maps/pass.yaml", "camp: {", "camp: {name: 車, "),
        ("roster.yaml", "Skimmer", "Skim車"),
    ],
)
def test_a_missing_character_is_reported_only_where_it_was_typed(outpost, file, old, new):
    write(outpost, {"booklet/20.md": "The {{ units.skimmer.name }} is fast."})
    line = edit(outpost / file, old, new)
    assert places(check(outpost), "missing-character") == [(file, line)]


def test_thin_and_wide_spaces_are_spaces(outpost, tmp_path):
    kit = build(write(outpost, {"booklet/20.md": "It is 10\u2009km\u2003away."}), tmp_path / "kit", only="booklet")
    assert "It is 10 km away." in pdf_text(kit.folder / "booklet.pdf")
    assert places(kit.findings, "missing-character") == []


def test_a_records_entry_has_its_restrictions_and_a_table_for_many_bands(outpost, tmp_path):
    bands = "\n        - ".join(f"{{left: {left}, move: {left - 6}}}" for left in range(16, 8, -1))
    edit(outpost / "records.yaml", "{left: 16-9, move: 2}", bands)
    edit(outpost / "records.yaml", "name: Burner", "name: Burner, only_against: infantry")
    text = pdf_text(build(outpost, tmp_path / "kit", only="booklet").folder / "booklet.pdf")
    assert "Pistons left Move 16 10 15 9 14 8" in text
    assert "Burner. Only against infantry." in text


@pytest.mark.parametrize(("paper", "pages", "joins"), [("a4", 1, False), ("200x139", 3, True)])
def test_the_guide_is_no_longer_than_it_needs_to_be(outpost, tmp_path, paper, pages, joins):
    texts = page_texts(build(outpost, tmp_path / "kit", paper=paper).folder / "start-here.pdf")
    assert len(texts) <= pages
    assert ("Trim each sheet" in " ".join(texts)) == joins
    assert [" ".join(texts).count(step) for step in ("Packing list", "Counters.", "Cards.", "Booklet.")] == [1] * 4


def test_inherited_words_that_a_wide_font_pushes_out_are_reported_at_the_font(outpost):
    line = setting(outpost, "theme: {fonts: {text: w.ttf, label: w.ttf}}\nprint: {paper: 139x200}")
    assert places(check(write(outpost, {"w.ttf": WIDE_FONT}))) == [("pack.yaml", line)]
