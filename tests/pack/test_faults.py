"""Each slip gets one finding from the whole of `check`, which names its cause and points at it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import check
from tests.pack.reading import loading, the_one
from tests.support import OUTPOST, copy_pack, edit, write

SCENARIO = "scenarios/hold-the-pass.yaml"


def test_the_clean_pack_has_none():
    assert check(OUTPOST) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "says"),
    [
        ("roster.yaml", "attack: 5", "attack: 5\n    Attack: 6", "duplicate-key", "Attack: 6", "line 15"),
        ("roster.yaml", "attack: 5", "atack: 5", "unknown-key", "atack", "did you mean 'attack'?"),
        ("roster.yaml", "name: Militia", "nmae: Militia", "unknown-key", "nmae", "did you mean 'name'?"),
        ("roster.yaml", "units:", "unit:", "unknown-key", "unit:", "did you mean 'units'?"),
        ("roster.yaml", "    name: Militia\n", "", "missing-key", "militia:", "has no 'name'"),
        ("roster.yaml", "    attack: 5", "\tattack: 5", "tab-indent", "\tattack", "tab"),
        ("roster.yaml", "    attack: 5", "  \tattack: 5", "tab-indent", "\tattack", "tab"),
        ("roster.yaml", "    attack: 5", "\xa0\xa0\xa0\xa0attack: 5", "yaml-syntax", "\xa0", "no-break spaces"),
        ("roster.yaml", "attack: 5", "attack:5", "yaml-syntax", "5", "no space after this colon"),
        ("roster.yaml", "name: Militia", "name:\xa0Militia", "yaml-syntax", "\xa0Militia", "no-break space"),
        ("roster.yaml", "units:", "```yaml\nunits:", "yaml-syntax", "```", "code fence"),
        ("roster.yaml", "Siege Tank", "Tank: Siege", "yaml-syntax", ": Siege", "quotes"),
        ("roster.yaml", "Siege Tank", '"Siege Tank', "yaml-syntax", '"Siege', "quote is closed"),
        ("roster.yaml", "Siege Tank", "*Siege", "yaml-syntax", "*Siege", "quotes"),
        ("roster.yaml", "Siege Tank", "{{ title }}", "yaml-syntax", "{ title", "quotes"),
        ("roster.yaml", "Siege Tank", "!!python/name:len", "yaml-syntax", "!!python", "YAML tag"),
        ("roster.yaml", "  militia:", "---\nunits:\n  militia:", "yaml-syntax", "units:", "second YAML document"),
        ("roster.yaml", "attack: 5", "<<: 5", "yaml-syntax", "5", "merges a mapping"),
        ("roster.yaml", "Siege Tank", "Panzer #3", "lost-to-comment", "#3", "only 'Panzer'"),
        ("roster.yaml", "Siege Tank", "Siege\x1b[2J", "encoding", "\x1b", "U+001B"),
        ("roster.yaml", "Siege Tank", r'"art\boyz"', "encoding", '"art', "backslash"),
        ("roster.yaml", "attack: 5", "attack: five", "bad-value", "five", "whole number"),
        ("roster.yaml", "attack: 5", "attack: 4.5", "bad-value", "4.5", "whole number"),
        ("roster.yaml", "attack: 5", "attack: [5]", "bad-value", "attack", "not a list"),
        ("roster.yaml", "attack: 5", "attack:", "bad-value", "", "no value"),
        ("roster.yaml", "kind: armor", "kind: armour", "bad-value", "armour", "did you mean 'armor'?"),
        ("roster.yaml", "  tank:", "  siege tank:", "bad-value", "siege tank", "not an id"),
        ("roster.yaml", "kind: armor", "id: panzer", "bad-value", "panzer", "already has the id 'tank'"),
        ("records.yaml", "name: Lance,", "name: Lance, heavy,", "unknown-key", "heavy", "comma needs quotes"),
        ("records.yaml", "count: 2", "count:2", "unknown-key", "count:2", "colon needs a space"),
        ("records.yaml", "name: Lance,", "name: Lance #2,", "lost-to-comment", "#2", "quotes"),
        ("pack.yaml", '"#274f73"', "#274f73", "lost-to-comment", " #274f73", 'write "#274f73"'),
        ("pack.yaml", "sides:", "theme: {ink: #000}\nsides:", "lost-to-comment", "#000", "quotes"),
        ("pack.yaml", "sides:", "credits:\n- Fanzine #3\nsides:", "lost-to-comment", "#3", "quotes"),
        ("pack.yaml", "format: 1", "format: 2\nnovelty: yes", "format", "2", "upgrade"),
        ("pack.yaml", "format: 1", "format: one", "bad-value", "one", "whole number"),
        ("maps/pass.yaml", "0110", "110", "bad-value", "110", "four digits"),
        ("maps/pass.yaml", "[0110, 0304, 0706]", "110", "bad-value", "110", "four digits"),
        ("maps/pass.yaml", "0706]", "0706", "yaml-syntax", "[0110", "bracket"),
        ("maps/pass.yaml", "name: The Pass", "name: Été 戦\ntext: é: b", "yaml-syntax", ": b", "quotes"),
        (SCENARIO, "tank: 3", "tank: 3, tank: 4", "duplicate-key", "tank: 4", "twice"),
    ],
)
def test_a_slip_in_a_file(outpost, file, old, new, code, at, says):
    line = edit(outpost / file, old, new)
    finding = the_one(check(outpost), code, file, at)
    assert line - 1 <= finding.line <= line + new.count("\n")
    assert says in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize("new", ["Siege Tank # the big one", "'Panzer #3'", "Panzer#3", "Siege Tank\n    order: 1 #2"])
def test_a_real_comment_or_a_quoted_hash_is_no_fault(outpost, new):
    edit(outpost / "roster.yaml", "Siege Tank", new)
    assert loading(outpost) == []


@pytest.mark.parametrize(
    ("file", "word", "line", "column"), [("roster.yaml", "Siege", 11, 12), ("booklet/10-orders.md", "Siege", 3, 4)]
)
def test_windows_1252_is_named_at_its_first_accent(outpost, file, word, line, column):
    text = (outpost / file).read_text(encoding="utf-8").replace(word, "Sège").replace("\n", "\r\n")
    write(outpost, {file: text.encode("cp1252")})
    finding = the_one(check(outpost), "encoding", file)
    assert (finding.line, finding.column) == (line, column)
    assert "Windows-1252" in finding.message


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("roster.yaml", "rooster.yaml", "'roster.yaml'"),
        ("roster.yaml", "roster.ymal", "'roster.yaml'"),
        ("roster.yaml", "roster.yaml.txt", "'roster.yaml'"),
        ("roster.yaml", "roster.txt", "'roster.yaml'"),
        ("roster.yaml", "roster", "'roster.yaml'"),
        ("roster.yaml", "units.yaml", "roster.yaml"),
        ("maps", "map", "'maps'"),
        ("maps/pass.yaml", "maps/pass.yaml.txt", "rename"),
        ("booklet/10-orders.md", "booklet/10-orders.md.txt", "rename"),
    ],
)
def test_a_misnamed_file_is_an_error_with_no_cascade(outpost, old, new, hint):
    (outpost / old).rename(outpost / new)
    finding = the_one(check(outpost), "stray-file", new)
    assert finding.severity == "error"
    assert hint in finding.hint


@pytest.mark.parametrize("name", ["roster copy.yaml", "ideas.yaml", "towing.yaml", "booklet.md", "booklet/notes.txt"])
def test_a_spare_file_is_a_warning(outpost, name):
    assert the_one(loading(write(outpost, {name: "a: b"})), "stray-file", name).severity == "warning"


def test_two_files_of_one_name(outpost):
    the_one(loading(write(outpost, {"roster.yml": "units: {}"})), "duplicate-key", "roster.yml")


def test_one_entry_in_two_files(outpost):
    write(outpost, {"rules.yaml": "units:\n  tank: {name: Other}"})
    assert "roster.yaml" in the_one(loading(outpost), "duplicate-key", "rules.yaml", "tank").message


def test_a_file_that_cannot_be_opened(outpost):
    (outpost / "roster.yaml").unlink()
    (outpost / "roster.yaml").mkdir()
    the_one(check(outpost), "unreadable", "roster.yaml")


def test_a_fault_behind_an_anchor_is_reported_once(outpost):
    edit(outpost / "roster.yaml", "range: 1", "range: &near close")
    edit(outpost / "roster.yaml", "range: 1", "range: *near")
    the_one(check(outpost), "bad-value", "roster.yaml", "&near")


def test_one_run_reports_the_faults_of_every_file(outpost):
    edit(outpost / "roster.yaml", "attack: 5", "attack: x")
    edit(outpost / "roster.yaml", "4/2", "4/")
    edit(outpost / "maps/pass.yaml", "  camp", "\tcamp")
    edit(outpost / SCENARIO, "first", "frist")
    assert [finding.code for finding in check(outpost)] == ["tab-indent", "bad-value", "bad-value", "unknown-key"]


def test_a_pack_that_is_not_there(tmp_path):
    assert "'orks-and-ogre'" in the_one(check("orks-and-ogres"), "unknown-pack").hint
    assert "has no pack.yaml" in the_one(check(tmp_path), "unknown-pack").message


JUNK = [
    "",
    " ",
    "\n",
    "\t",
    ":",
    ": ",
    "- ",
    "#",
    "[",
    "{",
    "}",
    '"',
    "*a",
    "&a ",
    "null",
    "<<: ",
    "? ",
    "|",
    "\\",
    "é",
]


@settings(max_examples=100)
@given(st.data())
def test_damage_anywhere_gives_findings_inside_the_file(tmp_path_factory, data):
    pack = copy_pack(OUTPOST, tmp_path_factory.mktemp("damaged") / "pack")
    file = data.draw(st.sampled_from(sorted(pack.rglob("*.yaml"))))
    text = file.read_text(encoding="utf-8")
    start = data.draw(st.sampled_from(range(len(text))))
    junk = "".join(data.draw(st.lists(st.sampled_from(JUNK), max_size=3)))
    file.write_text(text[:start] + junk + text[start + data.draw(st.integers(0, 12)) :], encoding="utf-8")
    for finding in loading(pack):
        assert finding.hint
        assert 1 <= finding.line <= len(finding.place.source.lines)
        assert 1 <= finding.column <= len(finding.place.source_line) + 1
