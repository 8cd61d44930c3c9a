"""Faults in the keys for forces, victories, variants and terrain: each is told once, where it is written."""

import random
import re

import pytest

from tests.pack.reading import loading, pointed_at
from tests.support import FORD, edit

SCENARIO = "scenarios/crossing.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "hint"),
    [
        (SCENARIO, "0402]", "4x2]", "4x2", "write"),
        (SCENARIO, "0402]", "null]", "null", "write"),
        (SCENARIO, "{0302: 3}", "{03o2: 3}", "03o2", "write"),
        (SCENARIO, "{0302: 3}", "{0302: many}", "many", "digits"),
        (SCENARIO, "limits: [", "limits: [null, ", "null", "this item is null"),
        (SCENARIO, "[[blue, green]]", "[blue, green]", "teams", "[[a, b]]"),
        (SCENARIO, "from:", "form:", "form", "did you mean 'from'?"),
        (SCENARIO, "from: [tank, gun], ", "", "{points", "add 'from:'"),
        (SCENARIO, "map: ford\n", "", "", "add 'map:'"),
        (SCENARIO, "    name: Worn\n", "", "worn", "does not take its scenario's name"),
        (SCENARIO, "name: Worn", "name: Worn\n    variants: {a: {name: A}}", "variants", "no variants of its own"),
        (SCENARIO, "name: Worn", "name: Worn\n    turns: soon", "soon", "digits"),
        (SCENARIO, "margin: 1+", "margin: over 1", "over 1", "10+"),
        ("pack.yaml", "except:", "exept:", "exept", "did you mean 'except'?"),
        ("pack.yaml", "cost: 2", "cost: 0", "0", "1/2"),
        ("pack.yaml", "defense: x2", "defense: 2", "2", "x2 to double it"),
    ],
)
def test_place_and_hint(ford, file, old, new, at, hint):
    edit(ford / file, old, new)
    (finding,) = loading(ford)
    assert (finding.file, finding.severity) == (file, "error")
    assert pointed_at(finding).startswith(at), pointed_at(finding)
    assert hint in finding.hint


@pytest.mark.parametrize("seed", range(40))
def test_a_wrong_shape_is_reported_in_its_file(ford, seed):
    chance, text = random.Random(seed), (FORD / SCENARIO).read_text()
    value = chance.choice(list(re.finditer(r"\[[^][{}]*\]|\{[^][{}]*\}|(?<=: )[0-9]+", text)))
    wrong = chance.choice(["[null]", "[[[a]]]", "{a: {b: {c: d}}}", "[{a: [b]}]"])
    (ford / SCENARIO).write_text(text[: value.start()] + wrong + text[value.end() :])
    findings = loading(ford)
    assert {finding.file for finding in findings} == {SCENARIO}
    assert all(finding.hint for finding in findings)
