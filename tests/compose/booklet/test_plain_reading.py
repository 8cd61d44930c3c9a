"""What the classic starter and a variant print must read at a glance."""

import pytest

from generator import build, load
from generator.compose.text.blocks.records import lost_at_the_start
from tests.measure import objects
from tests.support import ORKS, page_texts, run


@pytest.fixture(scope="module")
def booklet(tmp_path_factory):
    pack = tmp_path_factory.mktemp("starter") / "war"
    assert run("new", pack, "--template", "classic").exit_code == 0
    return build(pack, pack / "kit", only=["booklet"]).folder / "booklet.pdf"


def page_with(pdf, words):
    return next(number for number, text in enumerate(page_texts(pdf), 1) if words in text)


def test_the_keys_line_to_the_symbol_keeps_away_from_the_name(booklet):
    letters = objects(booklet, page_with(booklet, "Attack-Defense-Move"), "char")
    text = "".join(letter["text"] for letter in letters)
    name, symbol = (letters[text.index(word)]["mm"][0] for word in ("Name", "Type"))
    assert symbol - name > 25


def test_the_odds_are_not_for_an_attacking_attack(booklet):
    assert "The least Attack that reaches" in page_texts(booklet)[page_with(booklet, "Finding the odds") - 1]


def test_a_group_of_guns_is_one_item_in_a_list_of_damage():
    game = load(ORKS).game
    gargant, force = game.records["gargant"], game.scenarios["loot-da-doom-tank"].forces["orks"]
    part = next(key for key, system in gargant.systems.items() if system.group == "Battery A")
    damaged = force.model_copy(update={"lost": {f"gargant.{part}": 2}})
    assert lost_at_the_start(gargant, damaged) == "2\xa0×\xa0Supa-shoota (Battery A)"
