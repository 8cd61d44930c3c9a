import pickle

from generator import load
from generator.game.readings import readings
from tests.checks.cases import SALVAGE


def test_an_answer_stays_with_its_game_and_never_reaches_a_copy():
    game = load(SALVAGE).game
    assert readings(game) is readings(game) and readings(game).keys() == game.rules.keys() != set()
    assert readings(game.model_copy(update={"rules": {}})) == {}
    assert game.model_copy() == game
    assert pickle.loads(pickle.dumps(game)).worked_out == {}
