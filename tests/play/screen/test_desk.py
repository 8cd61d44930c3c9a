"""The page's requests and answers, with no browser."""

import json
import re
from pathlib import Path
from random import Random

import pytest

import generator
from generator.play import core
from generator.play.screen.desk import Desk
from generator.play.words import orders
from generator.play.words.events import EventWords
from generator.workflows.play_page.contents import play_contents
from generator.workflows.web_box import GameBox
from tests.play.games import EXAMPLES, MELEE
from tests.support import FORD, FRONT

# An id from the pack or the log, or a slip in a sentence.
RAW = re.compile(r"[a-z]-\d|[a-z]_[a-z]|None|\.\.|\{|'[a-z]+'")


class Page:
    """It keeps what a page keeps, and checks that all that it is sent can be drawn and read."""

    def __init__(self, pack):
        loaded = generator.load(pack)
        box = GameBox.of(loaded, generator.kit.settings_for(loaded, {}))
        page, battles, faces = play_contents(box, dict.fromkeys(loaded.game.cards, ()))
        for keys in faces.values():
            box.add_faces(keys)
        contents, self.battles = json.loads(json.dumps([page, battles]))
        self.art, self.desk, self.at, self.menu = contents["art"], Desk(self.battles), None, None
        self.maps = {battle["id"]: battle["map"] for battle in contents["battles"]}
        self.story = []

    def ask(self, ask, **request):
        request = {"ask": ask, "at": self.at, "held": self.menu and self.menu["held"], **request}
        answer = json.loads(json.dumps(self.desk.answer(request)))
        if "scene" in answer:
            self.at, self.scene, self.saved = answer["at"], answer["scene"], answer["saved"]
            frames = (answer["past"] or []) + answer["frames"]
            self.story = ([] if answer["past"] is not None else self.story) + [
                text for frame in frames for text, _, _ in frame["lines"]
            ]
            for piece in self.scene["pieces"].values():
                assert {piece["face"], *(face for face, _ in piece.get("markers", ()))} <= self.art["faces"].keys()
            assert {face for pile in self.scene["piles"].values() for face, _ in pile} <= self.art["faces"].keys()
        self.menu = answer.get("menu", self.menu)
        words = [answer.get("notice"), answer.get("refused"), answer.get("hint", {}).get("label")]
        for option in self.options:
            words += [option.get(key) for key in ("label", "note", "why", "group")]
            assert option.get("page", "combat") in self.art["pages"]
        assert [text for text in (*words, self.menu and self.menu["prompt"]) if RAW.search(text or "")] == []
        return answer

    @property
    def options(self):
        return self.menu["options"] if self.menu else []

    def start(self, scenario, seed=1, **bots):
        self.menu, self.map = None, self.maps[scenario]
        return self.ask("start", scenario=scenario, seed=seed, bots=bots)

    def take(self, label):
        return self.ask(**next(option for option in self.options if option["label"].startswith(label))["send"])

    def follow_hints(self, until=lambda: False):
        while self.menu and not until():
            assert "refused" not in self.ask(**self.ask("hint")["hint"]["send"])


@pytest.fixture(scope="module")
def orks():
    return Page("orks-and-ogre")


def click_at_random(page, whim, clicks):
    for _ in range(clicks):
        if not page.menu:
            return
        geometry = page.art["maps"][page.map]["geometry"]
        taken = [piece["hex"] for piece in page.scene["pieces"].values() if "hex" in piece]
        page.ask("hold", held=whim.choice(list(page.scene["pieces"])))
        page.ask("why", hex=whim.choice(taken if taken and whim.random() < 0.6 else [h[0] for h in geometry["hexes"]]))
        page.ask("hold", held=whim.choice([*page.menu["ready"], None]))
        allowed = [option for option in page.options if "why" not in option]
        kinds = sorted({option["kind"] for option in allowed})
        if not kinds:
            assert page.menu["ready"]
            continue
        kind = whim.choice(kinds)
        if whim.random() < 0.3:
            answer = page.ask(**page.ask("hint")["hint"]["send"])
        else:
            answer = page.ask(**whim.choice([option for option in allowed if option["kind"] == kind])["send"])
        assert "refused" not in answer or kind in ("revise", "sell", "place")
        if answer.get("can_undo") and whim.random() < 0.1:
            page.ask("undo")


@pytest.mark.parametrize(
    ("pack", "scenario"),
    [("orks-and-ogre", "loot-da-doom-tank"), (MELEE, "siege"), (EXAMPLES / "standard-ogre", "mark-iii"), (FRONT, None)],
)
def test_all_that_is_offered_is_taken_and_the_story_is_the_same_after_a_restart(orks, pack, scenario):
    page = orks if pack == "orks-and-ogre" else Page(pack)
    scenario = scenario or next(iter(page.battles))
    page.start(scenario)
    click_at_random(page, Random(1), 120)
    story, scene = page.story, page.scene
    assert len(story) > 8
    assert [text for text in story if RAW.search(text)] == []
    page.desk = Desk(page.battles)
    assert page.ask("undo") == {"is_lost": True}
    page.ask("open", saved=page.saved)
    assert (page.story, page.scene) == (story, scene)


def test_every_kind_of_event_has_its_words():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(core.__file__).parents[1].glob("*/*.py"))
    kinds = set(re.findall(r'(?:\.record\(|_tell\(state, )\s*"(\w+)"', source))
    assert {"exit", "attack", "end", "declare"} < kinds
    told_in_lists_and_headings = {"buy", "field", "phase"}
    assert kinds - told_in_lists_and_headings - vars(EventWords).keys() == set()


def test_every_kind_of_action_has_its_label():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(core.__file__).parents[1].glob("*/*.py"))
    kinds = set(re.findall(r'^    do = "(\w+)"\n(?!(?:    is_.*\n)*    is_a_shortcut)', source, re.MULTILINE))
    assert {"move", "retreat", "spend"} < kinds
    labels = Path(orders.__file__).read_text(encoding="utf-8")
    assert {kind for kind in kinds if f'"{kind}"' not in labels} == set()


def test_a_bots_setup_can_be_adjusted_and_undone(orks):
    orks.start("crossing-da-scrapyard", ogre="strong")
    orks.take("Set up for me")
    before = orks.scene
    orks.ask("hold", held="kannon-1")
    assert "outside the zone" in orks.ask("why", hex="0120")["notice"]
    orks.take("Shift Kannon A to 0101")
    assert orks.scene["pieces"] == before["pieces"] | {"kannon-1": before["pieces"]["kannon-1"] | {"hex": "0101"}}
    assert generator.play("orks-and-ogre", resume=orks.saved).save()["position"]["kannon-1"] == "0101"
    orks.ask("hold", held="kannon-1")
    orks.take("Take Kannon A back")
    assert orks.options[-1]["why"] == "Kannon A has yet to be set up."
    orks.ask("undo")
    orks.ask("undo")
    assert orks.scene == before


def test_a_move_shows_its_path_and_cost_and_a_wrong_one_says_why(orks):
    orks.start("ere-we-go", orks="basic")
    assert orks.menu["held"] == "mark_iii-1"
    far = next(option for option in orks.options if option.get("cost") == "3")
    assert (len(far["path"]), far["path"][-1], far["note"]) == (3, far["hex"], "costs 3 of 3")
    assert orks.ask("why", hex="0101")["notice"] == "Not 0101. With Move 3, it cannot get there in this phase."


def test_the_lure_the_tracks_a_variants_rules_and_starting_damage_are_shown(orks):
    orks.start("ere-we-go/fair-fight", orks="basic")
    assert [name for _, name in orks.scene["pieces"]["command_post-1"]["markers"]] == ["Lure"]
    assert ["Hides that Squiggoth lost this turn", "0 of 3"] in orks.scene["tallies"]
    (own,) = (words for rule, words in orks.scene["cards"]["squiggoth-1"]["rules"] if rule == "rules.toothache")
    assert "3 Hides" in own
    orks.start("ere-we-go", orks="basic")
    assert "rules.toothache" not in dict(orks.scene["cards"]["squiggoth-1"]["rules"])
    page = Page(FORD)
    page.start("crossing/worn", blue="basic", green="basic")
    assert sorted(page.scene["cards"]["titan-1"]["crossed"].values()) == [2, 5, 6]
    assert any(re.fullmatch(r"Titan started without 2.*, 5.* and 6\xa0×\xa0Treads\.", text) for text in page.story)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"rules": "other"}, "another version of the pack"),
        ({"scenario": "gone"}, "another pack"),
        ({"bots": {"ogre": "sly"}}, "a side or a bot"),
        ({"choices": 3}, "not a saved game"),
        ({"choices": [7]}, "Choice 1"),
    ],
)
def test_a_save_that_cannot_be_opened_leaves_the_game_as_it_was(orks, damage, words):
    orks.start("ere-we-go", orks="basic")
    answer = orks.desk.answer({"ask": "open", "saved": orks.saved | damage})
    assert words in answer["refused"]
    assert "hint" in orks.ask("hint")


def test_a_purchase_can_be_sold_and_the_points_come_back():
    page = Page(FORD)
    page.start("crossing", red="basic")
    before = page.scene["pieces"]
    tank = next(option for option in page.options if option.get("group", "").startswith("Tank"))
    page.ask(**tank["send"])
    assert len(page.scene["pieces"]) == len(before) + 1
    assert tank["heading"] not in {option.get("heading") for option in page.options}
    page.take("Sell")
    assert page.scene["pieces"] == before
    assert tank in page.options
