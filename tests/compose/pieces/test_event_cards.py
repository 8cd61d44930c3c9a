"""Event cards: their own stats, their illustration and their order."""

import io

import pdfplumber
import pypdf
import pytest
from PIL import Image

from generator import build, check
from tests.pack.reading import the_one
from tests.support import POINTS_PER_MM, edit, pdf_text, write

PACK = """
id: deck
title: Deck
spreadsheets: {cards: cards.csv}
print: {card_size: poker}
stats: {cost: {name: Cost}, kind_of: {name: Type}, toll: {name: Toll}}
theme: {card_corners: {top_left: cost, bottom_right: attack}}
"""


def deck(folder, rows):
    picture = io.BytesIO()
    Image.new("RGB", (800, 600), "teal").save(picture, "PNG")
    write(folder, {"pack.yaml": PACK, "cards.csv": rows, "art/sea.png": picture.getvalue()})
    assert check(folder) == []
    return build(folder, folder / "kit").folder


def test_stats_print_in_their_corners_or_in_a_line_and_the_art_is_an_illustration(tmp_path):
    row = "Raid,7,9,A long line of words about it,5,art/sea.png,Pay {{ this.toll }} coins."
    kit = deck(tmp_path, f"title,cost,attack,kind of,toll,art,text\n{row}")
    text = pdf_text(kit / "cards.pdf")
    assert "Type A long line of words about it" in text and "Pay 5 coins." in text
    assert "Toll" not in text
    # A few cards lie on their sides on the sheet.
    upright = pypdf.PdfWriter(kit / "cards.pdf")
    upright.pages[0].rotate(270)
    upright.write(kit / "upright.pdf")
    with pdfplumber.open(kit / "upright.pdf") as pdf:
        words = {word["text"]: word for word in pdf.pages[0].extract_words()}
        (picture,) = pdf.pages[0].images
    title, cost, attack = words["Raid"], words["7"], words["9"]
    assert cost["x1"] < title["x0"] and cost["top"] == pytest.approx(title["top"], abs=8)
    assert attack["x0"] > title["x1"] and attack["top"] - title["top"] > 60 * POINTS_PER_MM
    assert title["bottom"] < picture["top"] < picture["bottom"] < words["Type"]["top"]
    assert picture["width"] > 35 * POINTS_PER_MM


def test_long_text_takes_the_illustrations_room_and_no_second_card(tmp_path):
    kit = deck(tmp_path, "title,art,text\nSiege,art/sea.png," + "The guns fire again. " * 40)
    assert " 1 of 2" not in pdf_text(kit / "cards.pdf")
    with pdfplumber.open(kit / "cards.pdf") as pdf:
        assert [picture["width"] < 20 * POINTS_PER_MM for picture in pdf.pages[0].images] == [True]


def test_a_card_that_prints_its_own_rules_is_illustrated_too(front):
    picture = io.BytesIO()
    Image.new("RGB", (800, 600), "teal").save(picture, "PNG")
    write(front, {"art/sea.png": picture.getvalue()})
    edit(front / "pack.yaml", "title: Raid", "title: Raid\n    art: art/sea.png")
    with pdfplumber.open(build(front, front / "kit", only=["cards"]).folder / "cards.pdf") as pdf:
        assert [picture["width"] > 35 * POINTS_PER_MM for page in pdf.pages for picture in page.images] == [True]


def test_cards_with_no_order_sort_as_people_count(tmp_path):
    kit = deck(tmp_path, "title\nEvent 10\nEvent 2\nEvent 1\n")
    text = pdf_text(kit / "cards.pdf") + " "
    assert text.index("Event 1 ") < text.index("Event 2 ") < text.index("Event 10 ")


def test_a_corner_must_name_a_stat(tmp_path):
    write(tmp_path, {"pack.yaml": PACK.replace("left: cost", "left: cots"), "cards.csv": "title,cost\nRaid,1"})
    assert the_one(check(tmp_path), "unknown-id", at="cots").hint == "did you mean 'cost'?"
