"""A picture in a sentence or a cell."""

import pdfplumber
import pytest
from PIL import Image

from generator import build, check, diff
from tests.support import edit, pdf_text, write

GAME = """id: t
title: Trial
sides: {blue: {name: Blue, color: "#2b5f7e"}}
units:
  tank: {name: Tank, side: blue, kind: armor, attack: 3, range: 2, defense: 3, move: 2}
cards:
  aid: {title: Aid, blocks: [{text: "%s"}]}
"""


def game(folder, chapter="Words.", card="Words.", color="red"):
    write(folder, {"pack.yaml": GAME % card, "booklet/10.md": f"# Rules\n\n{chapter}\n"})
    (folder / "art").mkdir(exist_ok=True)
    Image.new("RGB", (200, 100), color).save(folder / "art" / "fuel.png")
    return folder


def picture_and_word(file, word):
    with pdfplumber.open(file) as document:
        page = next(page for page in document.pages if page.images)
        return page.images[0], page.search(word)[0]


@pytest.mark.parametrize(
    "text", ["Pay ![](fuel) twice", "![](fuel) twice", "Pay ![](art/fuel.png) twice", "| A |\n|-|\n| ![](fuel) twice |"]
)
def test_it_stands_in_the_line_at_the_height_of_the_text(tmp_path, text):
    kit = build(game(tmp_path / "pack", text, text.replace("\n", "\\n")), tmp_path / "kit", only="booklet,cards")
    for file in ("booklet.pdf", "cards.pdf"):
        picture, word = picture_and_word(kit.folder / file, "twice")
        size = word["bottom"] - word["top"]
        assert picture["height"] == pytest.approx(size, rel=0.1)
        assert picture["width"] == pytest.approx(2 * picture["height"], rel=0.01)
        assert picture["top"] == pytest.approx(word["top"], abs=0.3 * size)
        assert 0.1 * size < word["x0"] - picture["x1"] < 0.5 * size


def test_an_entrys_text_may_have_one_and_code_is_not_one(tmp_path):
    pack = game(tmp_path, "{{ roster() }}")
    edit(pack / "pack.yaml", "move: 2", "move: 2, text: 'Burns ![](fuel), not `a ![](oil)`.'")
    assert picture_and_word(build(pack, tmp_path / "kit", only="booklet").folder / "booklet.pdf", "Burns")


def test_a_misspelled_name_is_offered_the_right_one(tmp_path):
    (finding,) = (f for f in check(game(tmp_path, "Pay ![](feul).")) if f.severity == "error")
    assert (finding.code, finding.hint) == ("missing-file", "did you mean 'fuel'?")


def test_a_slip_names_it_and_a_new_picture_reprints_its_leaf(tmp_path):
    old = game(tmp_path / "old", "Pay 2 ![](fuel) to move.")
    reworded = diff(old, game(tmp_path / "reworded", "Pay 3 ![](fuel) to move."))
    assert not reworded.mending.leaves
    assert "[fuel]" in pdf_text(reworded.patch().data)
    assert len(diff(old, game(tmp_path / "redrawn", "Pay 2 ![](fuel) to move.", color="blue")).mending.leaves) == 1
