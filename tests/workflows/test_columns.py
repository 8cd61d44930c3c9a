"""Tables for the terminal."""

from generator.workflows.columns import aligned


def test_columns_line_up_after_wide_letters_and_combining_accents():
    rows = [["戦車", "1-1"], ["Cafe\u0301", "2-1"], ["Tanks", "3-1"]]
    assert list(aligned(rows)) == ["  戦車    1-1", "  Cafe\u0301    2-1", "  Tanks   3-1"]
