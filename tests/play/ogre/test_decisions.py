"""Whatever the rules leave open is a player's choice, and a refusal gives the true reason."""

import pytest

from generator.play.core.attacks import Launch
from generator.play.core.decisions import Refused, awaited
from generator.play.core.moving import Hold, Move
from generator.play.core.setup import Deploy
from generator.play.core.turns import End
from generator.play.ogre.harm import Lose
from generator.play.ogre.loot import Spend
from generator.play.ogre.volleys import Add, Aim
from tests.play.games import legal_actions
from tests.play.ogre.positions import Position
from tests.support import write

SCRAPYARD = "crossing-da-scrapyard"


def asking(**sides):
    game = Position(SCRAPYARD, **sides)
    game.asks = True
    return game


def chooser(game):
    return game.book.sides[awaited(game.state).side]


def test_the_owner_of_a_mixed_group_chooses_its_loss_in_the_enemys_turn():
    game = asking(ogre="mark_iii 0807", orks="boyz*1 0805, nobz 0805")
    game.fire("mark_iii.main + mark_iii.secondary", "boyz", [3])
    assert (game.side, chooser(game)) == ("ogre", "orks")
    assert legal_actions(game.state) == [Lose(game["boyz"]), Lose(game["nobz"])]
    with pytest.raises(Refused, match="loses a squad"):
        game.do(End())
    game.do(Lose(game["nobz"]))
    assert (game.of("nobz", "squads"), game.where("boyz"), chooser(game)) == (1, "0805", "ogre")


def test_a_rule_waits_while_its_owner_chooses_what_to_pay_with():
    game = asking(orks="mek 0805", ogre="mark_iii 0815").loot("0805", 1).loot("0804", 2)
    game.use("mek", "build")
    assert legal_actions(game.state) == [Spend(1, game.hex("0805")), Spend(2, game.hex("0804"))]
    assert not game.state.facts[game.of("mek", "team"), "conversion"]
    game.do(Spend(2, game.hex("0804")))
    assert game.lying == {"0805": [1], "0804": [1]}
    assert game.state.facts[game.of("mek", "team"), "conversion"] == 1


def test_a_new_unit_goes_where_its_owner_puts_it(tmp_path):
    rule = "{name: Breed, who: trukk, text: Words., effects: {when: instead_of_firing, do: {make: buggy}}}"
    pack = write(tmp_path, {"pack.yaml": f"id: h\ntitle: H\nextends: orks-and-ogre\nrules: {{breed: {rule}}}\n"})
    game = Position(SCRAPYARD, pack, orks="trukk 0805", ogre="mark_iii 0815").use("trukk", "breed")
    places = legal_actions(game.state)
    assert len(places) > 3 and all(isinstance(place, Deploy) for place in places)
    game.do(places[-1])
    assert game.state.hex[places[-1].piece] == places[-1].hex != game.hex("0805")


def test_an_attack_is_built_in_steps_and_spends_nothing_until_it_is_fired():
    game = Position(SCRAPYARD, ogre="mark_iii 0807", orks="battlewagon 0805").to_firing()
    ogre, ready = game["mark_iii"], game.of("mark_iii", "ready")
    game.do(Aim(game["battlewagon"]))
    assert {(one.weapon, one.count) for one in legal_actions(game.state)} == {
        *(("missile", count) for count in (1, 2)),
        ("main", 1),
        *(("secondary", count) for count in (1, 2, 3, 4)),
    }
    game.do(Add(ogre, "main")).do(Add(ogre, "secondary")).do(Add(ogre, "secondary"))
    assert game.of("mark_iii", "ready") == ready
    game.do(Launch(), [1])
    assert game.attacks == [(10, 4)]


@pytest.mark.parametrize(
    ("hex_", "reason"),
    [
        ("0805", "there already"),
        ("0804", "no room"),
        ("0807", "an enemy is in that hex"),
        ("0801", "with Move 3, it cannot get there"),
    ],
)
def test_a_refused_move_says_what_is_really_in_the_way(hex_, reason):
    game = Position(SCRAPYARD, orks="trukk 0805, buggy 0804", ogre="mark_iii 0807")
    with pytest.raises(Refused, match=reason):
        game.do(Move(game["trukk"], game.hex(hex_)))


def test_a_piece_that_holds_moves_no_more():
    game = Position(SCRAPYARD, orks="trukk 0805", ogre="mark_iii 0807")
    game.do(Hold(game["trukk"]))
    with pytest.raises(Refused, match="has had its move"):
        game.move("trukk", "0804")
