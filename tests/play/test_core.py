"""What `play/core/__init__.py` says is enough to add a phase and a decision."""

from dataclasses import dataclass
from random import Random

import pytest

from generator.play.bots.match import play_game
from generator.play.core.decisions import Action, Decision, Refused, Task, ask
from generator.play.core.turns import End, Phase
from generator.play.session import Preparation, Session
from tests.play.games import EXAMPLES, books_of, bots_for


@dataclass(slots=True)
class Taunt(Action):
    do = "taunt"
    piece: int

    @classmethod
    def candidates(cls, state, piece):
        return [cls(piece)]

    def refusal(self, state):
        return "once a game is enough" if state.happened["taunt"] else state.why_not_own(self.piece)

    def perform(self, state, dice):
        state.happened["taunt"] += 1
        ask(state, dice, Insulted(1 - state.mover))
        state.later(Silence())


@dataclass(slots=True)
class Retort(Action):
    do = "retort"
    loudness: int


@dataclass(frozen=True)
class Insulted(Decision):
    def prompt(self, state):
        return "How loudly?"

    def offers(self, state):
        return map(Retort, (1, 2))

    def take(self, state, action, dice):
        state.record("retort", loudness=action.loudness)


class Silence(Task):
    def run(self, state, dice):
        state.record("silence")


class ParleyPhase(Phase):
    actions = (Taunt, End)
    advice = "taunt the enemy, or end the phase."


@pytest.fixture(scope="module")
def prepared():
    data = books_of(EXAMPLES / "standard-ogre")["mark-iii"].data
    prepared = Preparation(data | {"phases": [{"do": "parley"}, *data["phases"]], "turns": 2})
    family = prepared.book.family
    prepared.book.family = family._replace(phases={**family.phases, "parley": ParleyPhase})
    return prepared


def test_a_caller_plays_undoes_and_resumes_them(prepared):
    game, whim = Session(prepared, 1, {}), Random(1)
    while game.view["phase"] != "parley":
        game.choose(whim.choice(game.choices))
    taunter, taunt = game.side, game.choices[0]
    game.choose(taunt)
    assert game.side != taunter
    assert game.choices == [{"do": "retort", "loudness": 1}, {"do": "retort", "loudness": 2}]
    game.choose({"do": "retort", "loudness": 1})
    game.undo()
    game.choose({"do": "retort", "loudness": 2})
    assert [(event["event"], event.get("loudness")) for event in game.log[-2:]] == [("retort", 2), ("silence", None)]
    with pytest.raises(Refused, match="once a game is enough"):
        game.choose(taunt)
    assert Session(prepared, 1, {}, game.save()).log == game.log


def test_the_random_bot_plays_them(prepared):
    logs = [
        play_game(prepared.book, bots_for(prepared.book, "random"), str(seed), logged=True).log for seed in range(9)
    ]
    assert {event["loudness"] for log in logs for event in log if event["event"] == "retort"} == {1, 2}
