"""The search for an edit, against a bench whose chances are a formula."""

from collections import Counter
from types import SimpleNamespace

from generator.workflows.balance.dials import Dial, together
from generator.workflows.balance.edits import Edit
from generator.workflows.balance.finder import Finder
from generator.workflows.balance.readings import Reading
from generator.workflows.playtest.tally import Tally

BATTLE = SimpleNamespace(book=SimpleNamespace(sides=["red", "blue"], teams=[0, 1]))


def dial(unit, steps):
    keys = ("units", unit)
    return Dial(keys, [Edit((("reds gain", f"{n} {unit}"),), {keys: n}, n / 100) for n in range(1, steps + 1)])


class FormulaBench:
    """Red wins `chance(numbers, plans)` in a hundred. Plans are "stale", "quick" or "sure"."""

    def __init__(self, chance):
        self._chance, self.playtests = chance, 0

    def rough(self, edit, compiled, strategy, *, hasty=False, is_sure=False):
        numbers = Counter({keys[-1]: number for keys, number in edit.numbers.items()})
        wins = 10 * max(0, min(100, self._chance(numbers, "sure" if is_sure else strategy)))
        tally = Tally(endings=Counter({(("red",), "won"): wins, (("blue",), "won"): 1000 - wins}))
        return Reading(edit, compiled, strategy, tally, is_sure)

    def sure(self, edit, compiled):
        self.playtests += 1
        return self.rough(edit, compiled, "sure" if edit.numbers else "stale", is_sure=True)

    def confirm(self, rough):
        return self.sure(rough.edit, rough.compiled)

    def quick_plans(self, rough):
        return "quick"


def found(dials, chance):
    bench = FormulaBench(chance)
    finder = Finder(SimpleNamespace(compiled=lambda edit: BATTLE), bench, lambda *sides: dials)
    finder.run()
    return [offer.edit.text for offer in finder.offers], bench.playtests


def test_dials_turned_together_keep_level_and_are_all_named():
    steps = together([dial("a", 4), dial("b", 2)]).steps
    assert [tuple(step.numbers.values()) for step in steps] == [(1,), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2)]
    last = together([dial(unit, 1) for unit in "abcdefg"]).steps[-1]
    assert last.text == "Reds gain 1 a, 1 b, 1 c, 1 d, 1 e, 1 f and 1 g"


def test_numbers_that_each_do_nothing_are_turned_together():
    dials = [dial(unit, 4) for unit in "abc"]
    assert found(dials, lambda numbers, plans: 10 * (numbers.total() - 4)) == (["Reds gain 3 a, 3 b and 3 c"], 2)


def test_a_hopeless_battle_is_planned_anew_before_an_edit_is_chosen():
    def chance(numbers, plans):
        return numbers["a"] * (5 if plans == "stale" else 10)

    assert found([dial("a", 12)], chance) == (["Reds gain 5 a"], 2)


def test_a_playtest_that_falls_a_little_short_is_topped_up():
    def chance(numbers, plans):
        return numbers["a"] * (34 if plans == "sure" else 50) + numbers["b"] * 8

    assert found([dial("a", 1), dial("b", 3)], chance) == (["Reds gain 1 a and 2 b"], 3)
