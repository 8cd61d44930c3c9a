"""The search among plans, on made-up games whose best play is known."""

from random import Random

import pytest

from generator.play.bots.mixes import Habits
from generator.play.bots.plans import Answer, known_answers
from generator.play.bots.search import Payoffs, Search


def questions(**answers):
    return {key: {id_: Answer(id_) for id_ in ids.split()} for key, ids in answers.items()}


def searched(all_questions, chance_of_first, budget=2400, seed="1"):
    """`chance_of_first` says how often the first side wins, by the plans. The others share the rest."""

    def play(bouts):
        results = []
        for plans, own_seed in bouts:
            luck = Random(own_seed)
            winner = 0 if luck.random() < chance_of_first(*plans) else luck.randrange(1, len(plans))
            results.append(Payoffs(tuple(float(side == winner) for side in range(len(plans))), (0,) * len(plans)))
        return results

    search = Search(all_questions, play, budget, seed)
    search.run()
    return search.strategy()


def share_of(strategy, side, key, id_):
    return sum(entry["share"] for entry in strategy["mixes"][side] if entry["plan"].get(key) == id_)


@pytest.mark.parametrize("seed", "123")
def test_it_finds_two_good_answers_among_many_idle_ones(seed):
    idle = {f"idle{number}": "a b c" for number in range(8)}
    own = questions(route="a b c d e f g east", buy="a b c tanks", **idle)

    def chance(mine, _):
        return 0.2 + 0.35 * (mine.get("route") == "east") + 0.3 * (mine.get("buy") == "tanks")

    strategy = searched([own, questions(**idle)], chance, seed=seed)
    assert min(share_of(strategy, 0, "route", "east"), share_of(strategy, 0, "buy", "tanks")) > 0.95
    assert {one["answer"] for one in strategy["dominant"][0]} <= {"east", "tanks"}
    assert strategy["dominant"][0] and not strategy["dominant"][1]
    assert strategy["games"] <= 2 * 2400


@pytest.mark.parametrize("seed", "123")
def test_where_each_plan_has_an_answer_both_sides_mix(seed):
    """The attacker gets through on the flank that is not guarded."""
    flanks = questions(flank="west east")
    strategy = searched([flanks, flanks], lambda one, other: 0.1 if one == other else 0.9, seed=seed)
    assert all(0.3 < share_of(strategy, side, "flank", "east") < 0.7 for side in (0, 1))
    assert strategy["dominant"] == [[], []]


@pytest.mark.parametrize("seed", "12345")
def test_what_beats_only_poor_plans_is_given_up(seed):
    """A rush beats every purchase but the right one."""

    def chance(mine, theirs):
        is_rash = mine.get("haste") == "rush"
        return (0.15 if is_rash else 0.35) if theirs.get("buy") == "tanks" else (0.95 if is_rash else 0.55)

    strategy = searched([questions(haste="a rush"), questions(buy="a b c d e f g h i j tanks")], chance, seed=seed)
    assert share_of(strategy, 0, "haste", "rush") < 0.2
    assert max(strategy["gains"]) < 0.15


def test_three_sides_each_find_their_own_best():
    own = questions(plan="a b best")

    def chance(*plans):
        first, *others = (plan.get("plan") == "best" for plan in plans)
        return 0.55 + 0.4 * first - 0.25 * sum(others)

    strategy = searched([own, own, own], chance)
    assert share_of(strategy, 0, "plan", "best") > 0.9
    assert len(strategy["mixes"]) == len(strategy["gains"]) == 3


def test_with_no_budget_each_side_keeps_its_usual_plan():
    strategy = searched([questions(route="a b")] * 2, lambda *_: 0.5, budget=0)
    assert (strategy["mixes"], strategy["games"]) == ([[{"plan": {}, "share": 1}]] * 2, 0)


def test_a_plan_from_elsewhere_loses_what_means_nothing_here():
    plan = {"route": "b", "buy": "gone", "gone": "a", "leash": ["9"]}
    assert known_answers(plan, questions(route="a b", buy="a b", leash="9")) == {"route": "b"}


def test_a_plan_from_elsewhere_may_spell_out_a_first_answer():
    assert known_answers({"leash": "none", "route": "b"}, questions(leash="none 9", route="a b")) == {"route": "b"}


def test_answers_that_were_favored_by_turns_are_mixed_and_keep_their_partners():
    habits = Habits()
    habits.note([{"route": "west", "buy": "tanks", "aim": "guns"}] * 9 + [{"aim": "tracks"}], round_=5)
    habits.note([{"route": "east", "buy": "hovers", "aim": "guns"}] * 9, round_=6)
    assert habits.mix() == [
        ({"route": "west", "buy": "tanks", "aim": "guns"}, 0.5),
        ({"route": "east", "buy": "hovers", "aim": "guns"}, 0.5),
    ]


def test_a_better_plan_from_another_version_is_taken_up():
    def play(bouts):
        worths = [0.3 + 0.4 * (plans[0] == {"one": "b", "two": "b"}) for plans, _ in bouts]
        return [Payoffs((worth, 1 - worth), (0, 0)) for worth in worths]

    many = " ".join("abcdefghijklmnopqrstuvwxyz")
    search = Search([questions(one=many, two=many), {}], play, 100, "1")
    search.run()
    assert share_of(search.strategy(), 0, "one", "b") < 0.5
    search.adopt({"mixes": [[{"plan": {"one": "b", "two": "b"}, "share": 1}], [{"plan": {}, "share": 1}]]})
    assert search.strategy()["mixes"][0] == [{"plan": {"one": "b", "two": "b"}, "share": 1}]


def test_what_any_player_would_do_is_not_named_as_always_right():
    own = questions(buy="a tanks") | {"wits": {"used": Answer("used", is_plain=True), "not": Answer("not")}}

    def chance(mine, _):
        return 0.2 + 0.35 * (mine.get("wits") != "not") + 0.3 * (mine.get("buy") == "tanks")

    assert [one["answer"] for one in searched([own, {}], chance)["dominant"][0]] == ["tanks"]
