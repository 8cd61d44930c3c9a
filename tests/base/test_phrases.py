from fractions import Fraction

import pytest

from generator.base.phrases import listed, percent, plural, rounded


@pytest.mark.parametrize(
    ("number", "places", "text"),
    [("5/2", 0, "3"), ("100", 0, "100"), ("100", 1, "100"), ("3/2", 2, "1.5"), ("1/40", 2, "0.03"), ("0", 1, "0")],
)
def test_rounding(number, places, text):
    assert rounded(Fraction(number), places) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1/216", "<1%"), ("0.1249", "12%"), ("0.125", "13%"), ("215/216", ">99%"), ("1", "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert percent(Fraction(chance)) == text


def test_a_list_never_ends_in_one_more():
    assert [listed(words, most=2) for words in ("a", "abc", "abcd")] == ["a", "a, b and c", "a, b and 2 more"]
    assert listed("abcdefg", "or", most=None) == "a, b, c, d, e, f or g"


def test_counts():
    assert [plural(number, "page") for number in (0, 1, 1200)] == ["0 pages", "1 page", "1,200 pages"]
