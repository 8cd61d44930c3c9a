"""The booklet, read back."""

import re

import pypdf
import pytest

from generator import build
from tests.measure import objects, page_sizes, picture
from tests.support import edit, page_texts, pdf_text, write


def bookmarks(reader, outline):
    for entry in outline:
        if isinstance(entry, list):
            yield from bookmarks(reader, entry)
        else:
            yield entry.title, reader.get_destination_page_number(entry) + 1


def test_contents_bookmarks_and_links_all_lead_to_the_heading(orks_kit):
    reader, texts = pypdf.PdfReader(orks_kit / "booklet.pdf"), page_texts(orks_kit / "booklet.pdf")
    marked = dict(bookmarks(reader, reader.outline))
    assert {"Glory", "Gargant", "2. Loot da Doom Tank", "Quick reference"} <= marked.keys()
    assert all(title in texts[page - 1] for title, page in marked.items())
    contents = reader.pages[1].extract_text()
    listed = [page for title, page in marked.items() if re.search(rf"{title}\W*{page}\b", contents)]
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages, 1)}
    assert [numbers[link.get_object()["/Dest"][0].idnum] for link in reader.pages[1]["/Annots"]] == listed
    assert marked["Quick reference"] == len(texts)
    assert sum(len(page.get("/Annots", ())) for page in reader.pages[2:]) > 10


def test_a4_and_letter_have_the_same_words_on_every_page(orks_kit, tmp_path):
    letter = build("orks-and-ogre", tmp_path, paper="letter", only="booklet").folder / "booklet.pdf"
    assert page_sizes(letter)[0] != page_sizes(orks_kit / "booklet.pdf")[0]
    assert page_texts(letter)[1:] == page_texts(orks_kit / "booklet.pdf")[1:]


def test_pages_are_numbered_readable_and_end_with_no_stranded_heading(orks_kit):
    pdf = orks_kit / "booklet.pdf"
    width, height = page_sizes(pdf)[0]
    for number, text in enumerate(page_texts(pdf)[1:], 2):
        assert re.search(rf"\b{number}\b", text[:40])
        # The condensed face is also on pictures of counters, which are smaller.
        chars = [
            c for c in objects(pdf, number, "char", (0, 0, width, height - 11.9)) if "Condensed" not in c["fontname"]
        ]
        assert min(char["size"] for char in chars) >= 7.99
        # Under a log's heading there are only its column heads, which are in that face too, and blank rows.
        ends_in_a_log = re.search(r"(Turn log Turn|Battle log(, continued)? Date) [\w ]+$", text)
        assert max(chars, key=lambda char: char["bottom"])["size"] < 8.1 or ends_in_a_log
        assert all(7.9 <= c["mm"][0] <= c["mm"][0] + c["mm"][2] <= width - 7.9 for c in chars)


def test_a_long_table_repeats_its_head_and_a_long_cell_turns_the_page(tmp_path):
    rows = "".join(f"| row{n} | {'word ' * (600 if n == 50 else 1)} |\n" for n in range(70))
    pack = write(tmp_path / "book", {"pack.yaml": "id: b\ntitle: B", "booklet/a.md": f"| Key | Says |\n|-|-|\n{rows}"})
    kit = build(pack, tmp_path / "kit")
    pages = [text for text in page_texts(kit.folder / "booklet.pdf") if "word" in text]
    assert kit.findings == []
    assert len(pages) > 3
    assert all("Key Says" in text for text in pages)
    assert pdf_text(kit.folder / "booklet.pdf").count("word") == 669


def test_one_scenario_leaves_out_the_headings_of_what_it_does_not_field(outpost, tmp_path):
    write(outpost, {"booklet/05-guns.md": "# Guns\n\n{{ roster('artillery') }}\n\n# Hovers\n\n{{ roster('hover') }}"})
    text = pdf_text(build(outpost, tmp_path / "kit", scenario="hold-the-pass").folder / "booklet.pdf")
    assert ("Hovers" in text, "Guns" in text) == (True, False)


@pytest.mark.parametrize("base_game", [True, False])
def test_the_base_games_figures_can_be_kept_out(outpost, tmp_path, base_game):
    write(outpost, {"booklet/20-combat.md": "{{ combat_table() }}"})
    text = pdf_text(build(outpost, tmp_path / "kit", base_game=base_game).folder / "booklet.pdf")
    assert ["Die 1-2 1-1" in text, "Treads 45" in text, "Main battery" in text] == [base_game] * 3
    assert "Pistons 16" in text


def test_a_cover_silhouette_shows_against_its_ground(outpost, tmp_path):
    art = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M4 0h2v10H4z" fill="currentColor"/></svg>'
    )
    edit(write(outpost, {"cover.svg": art}) / "pack.yaml", "sides:", "theme: {cover: cover.svg}\nsides:")
    cover = picture(build(outpost, tmp_path / "kit").folder / "booklet.pdf", 1, 1).convert("L")
    assert cover.getpixel((52, 90)) < 60 < 200 < cover.getpixel((20, 90))
