"""What the bots do where a force of several units has somewhere to go."""

import pytest

from generator.workflows.starter.scaffold import start_pack
from tests.play.bots.test_tactics import events, lineup, logs
from tests.play.games import books_of, tiny_book

ALONE = {"teamwork": "none"}
VOLLEY = """\
units:
  gun: {{name: Gun, kind: artillery, attack: 3, range: 2, defense: 9, move: 0}}
  hut: {{name: Hut, kind: structure, defense: 3, move: 0}}
  shed: {{name: Shed, kind: structure, defense: 3, move: 0}}
  shack: {{name: Shack, kind: artillery, attack: 4, range: 3, defense: 1, move: 0}}
maps: {{yard: {{name: Yard, columns: 7, rows: 5}}}}
scenarios:
  volley:
    name: Volley
    map: yard
    first: red
    turns: 1
    forces: {{red: {red}, blue: {blue}}}
    victory: [{{side: red, destroy: hut}}, {{side: blue, survive: hut}}]
"""
FIVE_GUNS = '{units: {gun: 5}, at: {gun: ["0302", "0303", "0402", "0502", "0503"]}}'


@pytest.fixture(scope="module")
def first_light(tmp_path_factory):
    start_pack(folder := tmp_path_factory.mktemp("raids") / "starter")
    return lineup(books_of(folder)["first-light"])


def attacks(tmp_path, red, blue, games=1):
    players = lineup(tiny_book(tmp_path, VOLLEY.format(red=red, blue=blue)))
    return [events(log, "attack", side="red") for log in logs(players, [{}, {}], games)]


def test_a_prize_is_made_sure_of_by_one_attack(tmp_path):
    [[attack]] = attacks(tmp_path, FIVE_GUNS, '{units: {hut: 1, shed: 1}, at: {hut: "0403", shed: "0404"}}')
    assert (attack["target"], len(attack["by"]), attack["result"]) == ("hut-1", 5, "X")


def test_like_targets_get_small_attacks_which_waste_no_gun(tmp_path):
    blue = '{units: {hut: 1, shed: 3}, at: {hut: "0105", shed: ["0403", "0404", "0401"]}}'
    [made] = attacks(tmp_path, FIVE_GUNS, blue)
    assert len(made[0]["by"]) == 1


@pytest.mark.parametrize(("shed", "gun"), [("0702", "gun-1"), ("0102", "gun-2")])
def test_the_gun_with_no_other_target_fires_first(tmp_path, shed, gun):
    blue = f'{{units: {{hut: 1, shed: 1, shack: 1}}, at: {{hut: "0105", shack: "0402", shed: "{shed}"}}}}'
    [made] = attacks(tmp_path, '{units: {gun: 2}, at: {gun: ["0302", "0502"]}}', blue)
    assert (made[0]["target"], made[0]["by"]) == ("shack-1", [gun])


def test_defenders_that_allow_for_each_other_win_more_than_those_that_do_not(first_light):
    def wins(plan):
        plans = [plan if side == "wardens" else {} for side in first_light.book.sides]
        return sum(log[-1]["winner"] == "wardens" for log in logs(first_light, plans, 100))

    assert wins({}) > wins(ALONE) + 10


def test_a_defense_stands_in_the_way_of_a_big_unit_that_cannot_ram(first_light):
    def turns_blocked(plan):
        board, counts = first_light.book.board, set()

        def look(state):
            giants = [one for one in state.of_team(None) if state.type[one].is_big and state.hex[one] >= 0]
            if giants and state.phase == "fire" and first_light.book.sides[state.mover] == "wardens":
                ring = board.within(state.hex[giants[0]], 1) & state.occupied[state.book.teams[state.mover]]
                counts.update([(seed, state.turn)] * (ring.bit_count() > 1))

        for seed in range(30):
            plans = [plan if side == "wardens" else {} for side in first_light.book.sides]
            first_light.play(plans, str(seed), look=look)
        return len(counts)

    assert turns_blocked({}) > 1.2 * turns_blocked(ALONE)
