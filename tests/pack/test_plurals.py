"""A look-up's noun agrees with its number."""

import pytest

from generator import load
from generator.pack.expressions import BadLookup
from generator.pack.lookups import Lookups
from tests.support import OUTPOST


def shown(expression):
    return Lookups(load(OUTPOST)).evaluate(expression, ())


@pytest.mark.parametrize(
    "forms", ["hex/hexes", "mile/miles", "company/companies", "day/days", "pass/passes", "whole turn/whole turns"]
)
def test_a_regular_noun_may_be_given_in_either_form(forms):
    one, several = forms.split("/")
    for noun in (one, several):
        assert [shown(f"{n} | plural('{noun}')") for n in (0, 1, 5)] == [f"0 {several}", f"1 {one}", f"5 {several}"]


def test_an_irregular_noun_has_both_forms():
    assert [shown(f"(1 + {n}) | plural('man', 'men')") for n in (0, 1)] == ["1 man", "2 men"]


@pytest.mark.parametrize("call", ["plural", "plural(hex)", "plural(3)", "plural('a', 'b', 'c')", "plural('a', b='c')"])
def test_anything_but_words_in_quotes_is_refused(call):
    with pytest.raises(BadLookup, match="words in quotes"):
        shown(f"2 | {call}")
