"""Games small enough to solve on paper. Every fall of the dice is played, and the chances must come out exactly."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from generator.play.bots.match import play_game, play_out
from generator.play.core.setup import new_game
from generator.play.core.turns import End
from generator.play.ogre.ramming import Ram
from generator.play.ogre.volleys import Aim
from tests.play.games import OutOfDiceError, SetDice, legal_actions, tiny_book

PIECES = """\
units:
  gun: {name: Gun, kind: armor, move: 0, attack: 1, range: 1, defense: 1}
  mortar: {name: Mortar, kind: artillery, move: 0, attack: 2, range: 2, defense: 1}
  cannon: {name: Cannon, kind: artillery, move: 0, attack: 4, range: 1, defense: 1}
  cart: {name: Cart, kind: transport, move: 0, defense: 2}
  decoy: {name: Decoy, kind: transport, move: 0, defense: 1, die_modifier: -1}
records:
  hulk: &hulk
    name: Hulk
    systems: {mast: {name: Mast, attack: 1, range: 0, defense: 9, only_against: structure}}
    track: {name: Treads, total: 7, bands: [{left: 7-1, move: 1}, {left: 0, move: 0}]}
  racer:
    <<: *hulk
    name: Racer
    track: {name: Treads, total: 7, bands: [{left: 7-1, move: 2}, {left: 0, move: 0}]}
  limper:
    <<: *hulk
    name: Limper
    track: {name: Treads, total: 7, bands: [{left: 7, move: 2}, {left: 6-1, move: 1}, {left: 0, move: 0}]}
combat: {ramming: {dice: {racer: 2}}}
terrain: {wood: {name: Wood, art: forest, defense: x2}}
maps: {lane: {name: Lane, columns: 1, rows: 4, hexes: {wood: [0101]}, zones: {all: {rows: 1-4}}}}
"""


def battle(red, blue, *, turns, at="0103", squads=1, goal="destroy"):
    return f"""\
scenarios:
  duel:
    name: Duel
    map: lane
    turns: {turns}
    first: red
    forces:
      red: {{setup: all, units: {{{red}: 1}}, at: {{{red}: 0102}}}}
      blue: {{setup: all, units: {{{blue}: {squads}}}, at: {{{blue}: {{{at}: {squads}}}}}}}
    victory: [{{side: red, {goal}: {blue}, count: {squads}}}, {{side: blue, destroy: {red}}}]
"""


class Berserker:
    """Red rams if it can. Either side fires if it can, at the track if there is one, and does nothing else."""

    def play_phase(self, state, whim):
        while True:
            actions = list(legal_actions(state))
            rams = [action for action in actions if isinstance(action, Ram) and state.book.sides[state.mover] == "red"]
            attacks = sorted((action for action in actions if isinstance(action, Aim)), key=lambda one: one.part)
            if not rams + attacks:
                break
            yield (rams + attacks)[0]
        yield End()

    def decide(self, state, whim):
        return legal_actions(state)[0]


def winner(state):
    return "draw" if state.ending.winner is None else state.book.sides[state.ending.winner]


def chances(book, rolls=(), chance=Fraction(1)):
    state = new_game(book)
    try:
        play_out(state, [Berserker(), Berserker()], SetDice(*rolls), Random(0))
    except OutOfDiceError as wanted:
        [faces] = wanted.args
        return sum((chances(book, (*rolls, roll + 1), chance / faces) for roll in range(faces)), Counter())
    return Counter({winner(state): chance})


SOLVED = {
    # At 1-1, X, D and nothing are a third each. Blue fires only after nothing.
    "one exchange": (battle("gun", "gun", turns=1), "1/3", "1/9"),
    # A disabled gun misses a turn, and dies to a D. Red: 1/3 + 1/3 * 2/3 + 1/9 * 1/3.
    # Blue: 1/9 at once, 1/3 * 1/3 * 1/3 after recovering, 1/9 * 2/3 on a disabled Red, and 1/9 * 1/9 afresh.
    "two exchanges": (battle("gun", "gun", turns=2), "16/27", "19/81"),
    # Two squads are 1-1 and one is 2-1, where a D is enough: 1/3 + 1/3 * 5/6 + 1/3 * 1/3.
    "infantry": (battle("mortar", "infantry", turns=2, at="0104", squads=2), "13/18", "0"),
    # The wood makes it 1-1, where only a 6 is still an X.
    "cover and a die modifier": (battle("mortar", "decoy", turns=1, at="0101"), "1/6", "0"),
    # Seven treads take two hits of 4, at a third each, in three shots: 3 * 2/27 + 1/27.
    "treads": (battle("cannon", "hulk", turns=3, goal="immobilize"), "7/27", "0"),
    "one ram": (battle("hulk", "cart", turns=1), "1/2", "0"),
    "a second ram finishes a survivor": (battle("racer", "cart", turns=1), "1", "0"),
    "a tread lost in the first ram prevents the second": (battle("limper", "cart", turns=1), "1/2", "0"),
    # Two dice make 7 or more in 21 ways of 36.
    "giant on giant": (battle("racer", "hulk", turns=1, goal="immobilize"), "7/12", "0"),
    # Twice Attack 2 against Defense 2. The hover is lost either way, but a kill in its own turn counts first.
    "a hover rams": (battle("gev", "cart", turns=1), "1/2", "1/2"),
}


@pytest.mark.parametrize(("scenario", "red", "blue"), SOLVED.values(), ids=SOLVED)
def test_a_tiny_game_comes_out_at_its_exact_chances(tmp_path, scenario, red, blue):
    red, blue = Fraction(red), Fraction(blue)
    assert chances(tiny_book(tmp_path, PIECES, scenario)) == +Counter(red=red, blue=blue, draw=1 - red - blue)


def test_seeded_dice_give_those_chances_within_their_interval(tmp_path):
    scenario, red, blue = SOLVED["two exchanges"]
    book, games = tiny_book(tmp_path, PIECES, scenario), 600
    wins = Counter(winner(play_game(book, [Berserker(), Berserker()], f"1 {game}")) for game in range(games))
    for side, chance in ("red", Fraction(red)), ("blue", Fraction(blue)):
        assert abs(wins[side] / games - chance) < 3 * sqrt(chance * (1 - chance) / games)
