"""Small positions with set dice -> what a player is told and shown."""

from functools import cache

import generator
from generator.compose.text.blocks.lexicon import lexicon
from generator.play.screen.camera import Camera
from tests.play.ogre.positions import Position


@cache
def orks():
    return generator.load("orks-and-ogre")


class Filmed(Position):
    def __init__(self, scenario, **sides):
        super().__init__(scenario, **sides)
        self.camera = Camera(lexicon(orks(), orks().game.scenarios[scenario], self.book.types), self.state)
        self.camera.cast.hexes.update(
            {self.state.name[one]: self.camera.cast.hex_of(one) for one in self.state.on_map()}
        )

    def last(self):
        frame = self.camera.look()[-1]
        return [text for text, _, _ in frame["lines"]], frame["strokes"]


def behind_an_ogre(orks):
    return Filmed("crossing-da-scrapyard", ogre="mark_iii 0804", orks=orks).move("mark_iii", "0805").turn_of("orks")


def test_a_parting_shot_that_is_out_of_range_says_so_and_ticks_the_card():
    game = Filmed("loot-da-doom-tank", ogre="mark_v 0808", orks="gargant 0804").leave("gargant.mega_blasta", 1)
    lines, _ = game.fire("mark_v.missile", "gargant.mega_blasta", [5, 6]).last()
    assert lines[2].startswith("Gargant rolled 6, which reads “It fires a parting shot")
    assert lines[2].endswith("But Mark V was out of range, so nothing came of that.")
    assert game.camera.scene()["cards"]["gargant-1"]["ticked"] == ["Mega-blasta"]


def test_a_bomm_that_is_fired_is_slashed_and_one_that_is_hit_is_crossed():
    game = Filmed("loot-da-doom-tank", orks="gargant 0804", ogre="mark_v 0807")
    game.fire("gargant.grot_bomm*2", "mark_v.secondary", [1]).turn_of("ogre").fire(
        "mark_v.main", "gargant.grot_bomm", [6]
    )
    card = game.camera.scene()["cards"]["gargant-1"]
    assert (card["slashed"], card["crossed"]) == ({"grot_bomm": 2}, {"grot_bomm": 1})


def test_an_attack_is_drawn_from_where_its_unit_stood_before_it_was_dragged():
    game = behind_an_ogre("nobz 0806").fire("nobz", "mark_iii.track", [5, 1, 1])
    _, strokes = game.last()
    assert [stroke for stroke in strokes if stroke[0] in ("fire", "path")] == [
        ["fire", "0806", "0805"],
        ["path", "0806", "0807"],
    ]
    assert ("Tread theft on Mark III", "1 of 5") in game.camera.scene()["tallies"]


def test_nobz_who_cannot_be_dragged_are_said_to_stay():
    lines, _ = behind_an_ogre("nobz 0806, boyz 0807").fire("nobz", "mark_iii.track", [1, 1, 1]).last()
    assert "But Nobz stayed put, since another unit was in the way." in lines


def test_a_conversion_goes_by_its_name_and_moves_the_build_track():
    game = Filmed("crossing-da-scrapyard", orks="mek 0801", ogre="").loot("0801", 1).use("mek", "build")
    assert game.last()[0] == [
        "Mek used Build.",
        "Mek spent Looted Tread (worth 1).",
        "That made 1 of 3 toward “Build Da Bigger Wagon”.",
    ]
    assert ("Build Da Bigger Wagon", "1 of 3") in game.camera.scene()["tallies"]


def test_an_early_ending_says_what_ended_it():
    game = Filmed("loot-da-doom-tank", ogre="mark_v 0806", orks="gargant 0804", reserve=None)
    for line in game.state.type[game["gargant"]].lines:
        game.leave(f"gargant.{line.id}", 0)
    lines, _ = game.leave("gargant.track", 1).fire("mark_v.main", "gargant.track", [6]).last()
    assert lines[-1].startswith("The game ended with nothing of Orks left on the map, and Ogre won")
