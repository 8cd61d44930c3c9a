from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.graphics.document import rich, run
from generator.graphics.typeset.slices import Slice, height_of, paginate
from generator.graphics.typeset.words import line_width, wrap
from tests.graphics.plain import typesetter

runs = st.builds(run, st.text("aWé1, \n", max_size=40), st.sampled_from(["text", "bold", "label"]))


@given(st.lists(runs, max_size=6), st.integers(5, 90))
def test_wrapping_loses_no_letter_and_overruns_no_line(text, width):
    lines = wrap(typesetter([]).words(tuple(text)), 8, width)
    assert all(line_width(line, 8) <= width + 0.001 for line in lines)
    kept = "".join(fragment.text for line in lines for fragment in line)
    assert kept.replace(" ", "") == "".join("".join(part.text for part in text).split())


@pytest.mark.parametrize(
    ("words", "lines", "shrunk", "reported"),
    [(2, 1, False, False), (5, 2, False, False), (8, 2, True, False), (40, 2, True, True)],
)
def test_text_wraps_then_shrinks_then_is_reported(words, lines, shrunk, reported):
    findings = []
    fitted = typesetter(findings).fit(rich("word " * words), "text", 30, (10, 6), lines=2)
    assert (len(fitted.lines), fitted.size < 10, [f.code for f in findings]) == (lines, shrunk, ["overflow"] * reported)
    assert fitted.size >= 6
    assert fitted.width <= 30
    assert (fitted.lines[-1][-1].text == "…") == reported


# Given the class itself, Hypothesis would make up every other field of a named tuple too.
slices = st.builds(partial(Slice), st.integers(1, 20), gap=st.integers(0, 3), glued=st.booleans())


@given(st.lists(slices, max_size=60))
def test_pages_hold_every_slice_in_order_and_none_overflows(parts):
    pages = paginate(parts, 100)
    assert [part for page in pages for part in page] == parts
    assert all(0 < height_of(page) <= 100 for page in pages)


def test_glued_slices_move_to_the_next_page_together():
    parts = [Slice(70), Slice(10), Slice(10, glued=True), Slice(15, glued=True)]
    assert [len(page) for page in paginate(parts, 100)] == [1, 3]


def test_a_character_that_no_font_has_is_reported_and_stood_in_for():
    findings = []
    (word,) = typesetter(findings).words(rich("a\U00013000b"))
    assert "".join(fragment.text for fragment in word.fragments) == "a?b"
    assert [finding.code for finding in findings] == ["missing-character"]


def test_what_a_trial_layout_finds_stays_out_of_the_report():
    findings = []
    setter = typesetter(findings)
    with setter.faults.trial() as found:
        setter.fit(rich("word " * 40), "text", 30, (10, 6))
    assert (findings, [finding.code for finding in found]) == ([], ["overflow"])
