"""docs/reference/checks.md and the source name the same codes."""

import ast
import re
from functools import cache
from pathlib import Path

import generator

SOURCE = Path(generator.__file__).parent
MANUAL = (Path(__file__).parents[2] / "docs" / "reference/checks.md").read_text(encoding="utf-8")
ENTRIES = re.findall(r"^\| `([a-z-]+)` \| ((?:error|warning|note)(?:, warning)?) \| \S.* \|$", MANUAL, re.MULTILINE)
# Which argument is the code.
REPORTERS = {"error": 0, "warning": 0, "Finding": 0, "report": 0, "refuse": 2, "BadLookup": 2}


@cache
def sources():
    return [file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py")]


def nodes():
    reporting = filter(re.compile(rf"\b({'|'.join(REPORTERS)})\(").search, sources())
    return (node for source in reporting for node in ast.walk(ast.parse(source)))


def texts(node):
    return {part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and isinstance(part.value, str)}


def reported():
    """Each code that is written out in a call, with the name of the function called."""
    for call in (node for node in nodes() if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        if (position := REPORTERS.get(call.func.id)) is not None:
            named = [keyword.value for keyword in call.keywords if keyword.arg == "code"]
            for argument in (*call.args[position : position + 1], *named):
                if isinstance(argument, ast.Constant | ast.IfExp):
                    yield from ((code, call.func.id) for code in texts(argument))


def test_every_code_has_one_entry_with_its_severity():
    severities = dict(ENTRIES)
    assert len(severities) == len(ENTRIES)
    calls = set(reported())
    assert ("unknown-id", "error") in calls
    assert {code for code, _ in calls} - severities.keys() == set()
    assert [(code, how) for code, how in calls if how in ("error", "warning") and how not in severities[code]] == []


def test_every_entry_is_a_code_in_the_source():
    written = set(re.findall(r'"([a-z-]+)"', "".join(sources())))
    assert {code for code, _ in ENTRIES} - written == set()
