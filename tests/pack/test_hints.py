"""The first mistakes that a newcomer makes, and the hint that each gets."""

import pytest

from generator import check
from tests.support import write

RULE = "rules:\n  tide:\n    name: Tide\n    text: Wet.\n"


@pytest.mark.parametrize(
    ("file", "text", "hint"),
    [
        ("cards.yaml", "crab_log:\n  title: Log\n", "indent it under its section, such as 'cards:'"),
        ("rules.yaml", "glossary:\n  bogged: Stuck in the mud.\n", "keys from: term, text"),
        ("rules.yaml", RULE + "    target: colossus\n", "keys from: who, side, has"),
        ("rules.yaml", RULE + "    figures: [attack, range]\n", "give each name a value"),
        ("rules.yaml", RULE + "    figures:\n      attack:5\n", "each colon has a space after it"),
        ("rules.yaml", RULE + "    roll:\n      1-6: Nothing.\n", "starts with '-' and has keys: die, text, gives"),
        ("booklet/20-more.md", "{{ roster(tank) }}", "write roster('tank')"),
        ("score.yaml", "theme: {accent: teal}", "names of colors are not read"),
    ],
)
def test_the_hint_names_the_remedy(outpost, file, text, hint):
    hints = [finding.hint for finding in check(write(outpost, {file: text})) if finding.file == file]
    assert any(hint in given for given in hints), hints


def test_a_misspelled_folder_gets_its_neighbor(outpost, monkeypatch):
    monkeypatch.chdir(outpost.parent)
    assert [finding.hint for finding in check("outpst")] == ["did you mean 'outpost'?"]
