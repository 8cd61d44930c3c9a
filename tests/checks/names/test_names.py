import pytest

from generator.kit import check
from tests.checks.cases import BOOKLET, MAP, SALVAGE, SCENARIO, assert_only, edited, findings, said
from tests.support import OUTPOST, edit, write


@pytest.mark.parametrize("pack", [SALVAGE, OUTPOST])
def test_a_sound_pack_has_no_finding_of_any_code(pack):
    assert check(pack) == []


@pytest.mark.parametrize(
    ("file", "before", "right", "wrong", "what"),
    [
        (SCENARIO, "{", "tank", "tnak", "unit"),
        (SCENARIO, "crane: 1, ", "command_post", "comand_post", "unit"),
        (SCENARIO, "at: {", "command_post", "comand_post", "unit"),
        (SCENARIO, "within: {", "crane", "crame", "unit"),
        (SCENARIO, "destroy: ", "command_post", "comand_post", "unit"),
        (SCENARIO, "collect: ", "scrap", "scarp", "marker"),
        (SCENARIO, "achieve: ", "refit", "refti", "fact, rule, unit or marker"),
        (SCENARIO, "map: ", "yard", "yrad", "map"),
        (SCENARIO, "setup: ", "camp", "cmap", "zone of map 'yard'"),
        (SCENARIO, "enters: ", "lane", "lame", "zone of map 'yard'"),
        (SCENARIO, "crane: ", "pit", "pitt", "zone of map 'yard'"),
        (SCENARIO, "forces:\n  ", "crew", "crwe", "side"),
        (SCENARIO, "first: ", "ogre", "orge", "side"),
        (SCENARIO, "{side: ", "ogre", "orge", "side"),
        (MAP, "  ", "crater", "crator", "terrain"),
        (MAP, "  ", "road", "raod", "terrain"),
        ("roster.yaml", "side: ", "crew", "crwe", "side"),
        ("score.yaml", "side: ", "crew", "crwe", "side"),
        ("cards.yaml", "side: ", "crew", "crwe", "side"),
        ("score.yaml", "who: ", "sappers", "sapers", "unit, tag or kind"),
        ("score.yaml", "needs: ", "mishap", "mishpa", "fact, rule, unit or marker"),
        ("rules.yaml", "who: ", "wreckable", "wrekable", "unit, tag or kind"),
        ("rules.yaml", "who: ", "crane.lance", "crane.lanse", "unit, tag or kind"),
        ("rules.yaml", "makes: ", "big_tank", "big_tnak", "unit or marker"),
        ("rules.yaml", "makes: ", "scrap", "scarp", "unit or marker"),
        ("rules.yaml", "spends: ", "scrap", "scarp", "marker"),
        ("rules.yaml", "instead_of: ", "pooled", "poold", "rule or plain option"),
        ("rules.yaml", "only_in: ", "yard-raid", "yard-riad", "scenario"),
    ],
)
def test_one_typo_in_a_reference_is_one_error(salvage, file, before, right, wrong, what):
    found = edited(salvage, file, before + right, before + wrong)
    assert_only(found, "unknown-id", wrong, f"no {what} is called '{wrong}'")
    assert (found[0].file, found[0].severity, found[0].hint) == (file, "error", f"did you mean '{right}'?")


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        ("rules.yaml", "rules.plate", "rules.palte", "unknown-id", "rules.palte", "'rules' has no 'palte'"),
        ("rules.yaml", "this.per", "this.pre", "unknown-id", "{{ this.pre", "this entry has no 'pre'"),
        ("rules.yaml", "[[hulk]]", "[[hluk]]", "unknown-term", "[[hluk]]", "the glossary has no 'hluk'"),
        ("cards.yaml", "each.turns", "each.truns", "unknown-id", "{{ each.truns", "'each' has no 'truns'"),
        ("cards.yaml", "each: sides", "each: sieds", "unknown-id", "sieds", "the pack has no 'sieds'"),
        (BOOKLET, "rules()", "rlues()", "unknown-id", "{{ rlues", "no block is called 'rlues'"),
        (BOOKLET, "rules()", "rules('strp')", "unknown-id", "{{ rules", "no rule is called 'strp'"),
        (SCENARIO, "{tank: 2,", "{scrap: 1, tank: 2,", "unknown-id", "scrap", "no unit is called 'scrap'"),
        (SCENARIO, "{tank: 2,", "{qqq: 2,", "unknown-id", "qqq", "no unit is called 'qqq'"),
        (
            SCENARIO,
            "crane: 1, ",
            "crane: 0, ",
            "not-in-scenario",
            "crane: p",
            "'crew' fields no 'crane' in this scenario",
        ),
        (
            "roster.yaml",
            "markers:",
            "markers:\n  crane: {name: C}",
            "duplicate-id",
            "crane",
            "'crane' is also the id of a record",
        ),
    ],
)
def test_other_names_that_lead_nowhere(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


def test_a_side_that_is_not_in_the_battle_cannot_move_first(salvage):
    edit(salvage / "pack.yaml", "sides:", "sides:\n  bandits: {name: Bandits, color: '#000'}")
    found = edited(salvage, SCENARIO, "first: ogre", "first: bandits")
    assert_only(found, "not-in-scenario", "bandits", "'bandits' has no force in this scenario")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pack.yaml", "  crew:", "  crwe:"),
        ("roster.yaml", "  sappers:", "  sapeprs:"),
        ("roster.yaml", "  scrap:", "  scarp:"),
        ("rules.yaml", "gives: refit", "gives: refti"),
        ("rules.yaml", "  strip:", "  strpi:"),
        ("records.yaml", "[wreckable]", "[wrekable]"),
        ("rules.yaml", "  plate:", "  palte:"),
        ("pack.yaml", "extends:", "extneds:"),
        (MAP, "  camp:", "  cmap:"),
        ("roster.yaml", "attack: 4", "atack: 4"),
        ("roster.yaml", "    worth: 1", "    worth: lots"),
        ("records.yaml", "total: 16", "total: many"),
        ("rules.yaml", "name: Strip", "name: [Strip"),
        ("rules.yaml", "makes: scrap", "maeks: scrap"),
        ("score.yaml", "points: 1", "points: one"),
        ("pack.yaml", '"#274f73"', "#274f73"),
        (MAP, "columns: 4", "colums: 4"),
        (SCENARIO, "turns: 6", "truns: 6"),
    ],
)
def test_a_slip_in_a_definition_does_not_cascade(salvage, file, old, new):
    assert [finding.severity for finding in edited(salvage, file, old, new)] == ["error"]


def test_mentions_that_agree_point_to_the_definition(salvage):
    edit(salvage / BOOKLET, "Take it apart.", "It has {{ records.crane.track.total }}.")
    (found,) = edited(salvage, "records.yaml", "  crane:", "  crnae:")
    assert found.hint == "did you mean 'crnae'? 5 places say 'crane', so the slip may be in its definition"


def test_the_same_slip_made_twice_is_reported_twice(salvage):
    edit(salvage / SCENARIO, "at: {command_post", "at: {comand_post")
    found = edited(salvage, SCENARIO, "destroy: command_post", "destroy: comand_post")
    assert [(finding.code, finding.line) for finding in found] == [("unknown-id", 8), ("unknown-id", 15)]


def test_one_run_reports_unrelated_faults_together(salvage):
    edit(salvage / SCENARIO, "{tank: 2", "{tnak: 2")
    edit(salvage / MAP, "0305", "0315")
    edit(salvage / "records.yaml", "8-1", "7-1")
    edit(salvage / "rules.yaml", "attack: 8", "attack: 5")
    edit(salvage / "roster.yaml", "units:", "units:\n  spare: {like: sappers, name: Spare}")
    edit(salvage / BOOKLET, "Take it apart.", "Sappers have Attack 9, or {{ units.sappers.atack }}.")
    codes = ["wrong-figure", "unknown-id", "off-map", "gap", "unused", "never-better", "unknown-id"]
    assert [finding.code for finding in check(salvage)] == codes


def test_text_that_is_never_printed_is_checked_too(salvage):
    (salvage / BOOKLET).unlink()
    found = edited(salvage, "roster.yaml", "Slow and sure.", "Range {{ this.rnage }}.")
    assert said(found) == [("unknown-id", "this entry has no 'rnage'")]


def test_the_nearest_name_is_found_among_thousands(salvage):
    units = "".join(f"  wagon_{number}: {{like: tank, name: W, counters: 0}}\n" for number in range(1500))
    edit(salvage / "roster.yaml", "units:\n", "units:\n" + units)
    edit(salvage / SCENARIO, "{tank: 2", "{awgon_1234: 1, wagon_987x: 1, tank: 2")
    assert [f.hint for f in findings(salvage)] == ["did you mean 'wagon_1234'?", "did you mean 'wagon_987'?"]


@pytest.mark.parametrize(
    ("file", "heading", "entry", "message"),
    [
        ("roster.yaml", "units:", "  spare: {like: tank, name: Spare}", "'spare' is in no scenario"),
        ("roster.yaml", "markers:", "  spare: {name: Spare}", "no rule uses marker 'spare', and no text explains it"),
        ("pack.yaml", "sides:", "  spare: {name: Spare, color: '#000'}", "side 'spare' has no units"),
        ("rules.yaml", "terrain:", "  spare: {name: Spare}", "terrain 'spare' is on no map"),
        ("rules.yaml", "glossary:", "  spare: {term: Spare, text: Extra.}", "no text marks the term 'Spare'"),
        ("rules.yaml", "figures:", "  spare: 3", "no text quotes figures.spare, so no page shows it"),
        ("rules.yaml", "name: Volley", "    gives: spare", "nothing needs the fact 'spare'"),
        ("roster.yaml", "name: Sappers", "    tags: spare", "nothing asks for the tag 'spare'"),
        (MAP, "zones:", "  spare: {rows: 5}", "no scenario uses zone 'spare'"),
    ],
)
def test_what_is_defined_and_never_used(salvage, tmp_path, file, heading, entry, message):
    assert_only(edited(salvage, file, heading, f"{heading}\n{entry}"), "unused", "spare", message)
    assert findings(write(tmp_path / "heir", {"pack.yaml": "id: heir\ntitle: Heir\nextends: ../salvage"})) == []
    assert edited(salvage, "pack.yaml", "format: 1", "library: true") == []


def test_an_unused_map_and_an_unquoted_figure(salvage):
    write(salvage, {"maps/spare.yaml": "{name: Spare, columns: 2, rows: 2, zones: {top: {rows: 1}}}"})
    assert said(edited(salvage, "rules.yaml", "{attack: 8}", "{attack: 8, recoil: 2}")) == [
        ("unused", "map 'spare' is in no scenario"),
        ("unused", "no text quotes rules.volley.recoil, so no page shows it"),
    ]


def test_counters_asked_for_outright_are_not_unused(salvage, tmp_path):
    assert edited(salvage, "roster.yaml", "units:", "units:\n  spare: {like: tank, name: Spare, counters: 2}") == []
    sheet = "{id: sheet, title: Sheet, units: {hut: {name: Hut, kind: structure, defense: 1}}}"
    assert findings(write(tmp_path / "sheet", {"pack.yaml": sheet})) == []
