"""What cannot happen, supply and choices."""

import pytest

from generator.game.possibilities import possibilities_in
from generator.kit import check, load
from tests.checks.cases import SALVAGE, SCENARIO, assert_only, edited, findings, said
from tests.support import edit, write

RULES, SCORE, ROSTER = "rules.yaml", "score.yaml", "roster.yaml"
GOAL = "  - {side: crew, immobilize: mark_iii}"


def rules(*entries):
    return "\nrules:\n", "\nrules:\n" + "".join(f"  {id_}: {{name: R, text: x, {keys}}}\n" for id_, keys in entries)


def test_the_fixed_point_follows_loot_into_new_units():
    game = load(SALVAGE).game
    state = possibilities_in(game, "yard-raid")
    assert set(state.rules) == {"strip", "plate", "volley"}
    assert state.markers == state.worth == {"scrap": 45 // 15}
    assert [(f.side, f.number) for f in state.matching(["big_tank"])] == [("crew", 2)]
    assert [event.id for event in state.events] == ["plated", "stripped"]


@pytest.mark.parametrize(
    ("goal", "why"),
    [
        ("destroy: mark_v", "the enemy of 'crew' has no 'mark_v'"),
        ("destroy: tank", "the enemy of 'crew' has no 'tank'"),
        ("destroy: mark_iii, count: 2", "the enemy of 'crew' has only 1 'mark_iii'"),
        ("survive: mark_iii", "'crew' has no 'mark_iii'"),
        ("reach: lane, count: 20", "'crew' has only 8 units"),
        ("achieve: gev", "there is no 'gev'"),
    ],
)
def test_an_objective_that_cannot_be_met(salvage, goal, why):
    (found,) = edited(salvage, SCENARIO, GOAL, f"  - {{side: crew, {goal}}}")
    assert (found.code, found.line, found.hint) == ("unreachable-goal", 16, why)


@pytest.mark.parametrize("goal", ["survive: big_tank", "reach: lane, count: 5", "achieve: volley, count: 99"])
def test_an_objective_that_can(salvage, goal):
    assert edited(salvage, SCENARIO, GOAL, f"  - {{side: crew, {goal}}}") == []


def test_an_unarmed_side_destroys_nothing(outpost):
    file = "scenarios/hold-the-pass.yaml"
    edit(outpost / file, "immobilize: mark_iii", "destroy: command_post")
    (found,) = edited(outpost, file, "{mark_iii: 1}", "{command_post: 1}")
    assert (found.code, found.line, found.hint) == ("unreachable-goal", 13, "'ogre' has nothing that can attack")


def test_counters_set_by_hand_must_cover_an_add_on_system_too(tmp_path):
    pack = "{id: few, title: Few, extends: ogre-campaign, records: {mark_iii: {counters: 0}}}"
    assert {f.code for f in findings(write(tmp_path, {"pack.yaml": pack}))} == {"too-few-counters"}


def test_a_scenario_with_nothing_to_score(salvage):
    text = (salvage / SCENARIO).read_text().replace("sappers: 2, ", "").split("  - {side: crew, collect")[0]
    found = findings(write(salvage, {"scenarios/lean.yaml": text}))
    assert_only(found, "no-score", "forces", "no Pay can be scored in 'lean'", "'crew' fields no 'sappers'")


@pytest.mark.parametrize(
    ("file", "old", "new", "message", "why"),
    [
        (SCORE, "who: sappers", "who: mark_iii", "the Pay event 'stripped'", "'crew' fields no 'mark_iii'"),
        (SCORE, "needs: mishap", "needs: [mishap, gev]", "the result 'scarred'", "there is no 'gev'"),
        (RULES, *rules(("a", "who: hover")), "rule 'a'", "no side fields a 'hover'"),
        (RULES, *rules(("a", "who: tank, target: {who: sappers}")), "rule 'a'", "'a' finds no enemy 'sappers'"),
        (
            RULES,
            *rules(("a", "spends: scrap, figures: {cost: 4}")),
            "rule 'a'",
            "costs 4, and there is 'scrap' worth only 3",
        ),
        (RULES, *rules(("a", "needs: b"), ("b", "needs: c"), ("c", "who: gev")), "rule 'c'", "no side fields a 'gev'"),
        (RULES, *rules(("a", "needs: b"), ("b", "needs: a")), "rule 'a'", "what 'a' needs never comes about"),
    ],
)
def test_what_no_scenario_allows_is_reported_at_its_root(salvage, file, old, new, message, why):
    assert_only(edited(salvage, file, old, new), "never-happens", "", f"no scenario allows {message}", why)


def test_the_rules_of_an_unused_unit_add_nothing(salvage):
    edit(salvage / ROSTER, "units:", "units:\n  spare: {like: tank, name: Spare}")
    found = edited(salvage, RULES, *rules(("a", "who: spare"), ("b", "needs: a")))
    assert said(found) == [("unused", "'spare' is in no scenario")]


def test_a_rule_may_wait_for_a_unit_that_another_makes(salvage):
    assert edited(salvage, RULES, *rules(("a", "who: big_tank"), ("b", "who: mark_iii, target: {who: big_tank}"))) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        (
            ROSTER,
            "kind: armor",
            "kind: armor\n    counters: 1",
            "too-few-counters",
            "1",
            "'yard-raid' can need 2 of 'tank', and the kit has 1",
        ),
        (
            ROSTER,
            "worth: 1",
            "counters: 0",
            "too-few-counters",
            "0",
            "'yard-raid' can need 3 of 'scrap', and the kit has 0",
        ),
        (
            SCENARIO,
            "count: 3",
            "count: 4",
            "short-supply",
            "scrap",
            "this asks for 'scrap' worth 4, and there can be only 3",
        ),
        (
            RULES,
            "cost: 1",
            "cost: 2",
            "short-supply",
            "refit",
            "this asks for 'refit' 2 times, and there is enough for 1",
        ),
        (
            RULES,
            "cost: 1",
            "cost: 1, uses: 1",
            "short-supply",
            "refit",
            "this asks for 'refit' 2 times, and there is enough for 1",
        ),
        (
            ROSTER,
            "worth: 1",
            "counters: 20000",
            "limit",
            "20000",
            "the kit would have 20,011 counters; the limit is 20,000 counters",
        ),
    ],
)
def test_supply_that_falls_short(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


def test_supply_that_is_just_enough(salvage):
    edit(salvage / ROSTER, "worth: 1", "worth: 2\n    counters: 3")
    edit(salvage / ROSTER, "markers:", "markers:\n  flag: {name: Flag, counters: 4}")
    edit(salvage / SCENARIO, GOAL, "  - {side: crew, collect: flag, count: 4}")
    assert edited(salvage, SCENARIO, "count: 3", "count: 6") == []


def test_rules_that_multiply_units_meet_the_limit_before_anything_is_drawn(salvage):
    chain = [(f"r{n}", f"who: tank, makes: tank, needs: {f'r{n - 1}' if n else 'tank'}") for n in range(80)]
    edit(salvage / RULES, *rules(*chain))
    assert [finding.code for finding in check(salvage)] == ["limit"]


@pytest.mark.parametrize(
    ("instead_of", "figures", "verdict"),
    [
        ("pooled", "attack: 5", "(Attack 5, Range 3) is never better than pooling the guns (Attack 6, Range 3)"),
        ("pooled", "attack: 6", "(Attack 6, Range 3) is never better than pooling the guns (Attack 6, Range 3)"),
        ("normal", "attack: 3", "(Attack 3, Range 3) is never better than a normal shot (Attack 3, Range 3)"),
        ("plate", "attack: 2", "(Attack 2, Range 3) is never better than 'plate' (Attack 3, Range 3)"),
        ("pooled", "attack: 7", None),
        ("normal", "attack: 4", None),
        ("pooled", "attack: 1, range: 4", None),
    ],
)
def test_an_option_against_its_alternative(salvage, instead_of, figures, verdict):
    edit(salvage / RULES, "instead_of: pooled", f"instead_of: {instead_of}")
    found = [f for f in edited(salvage, RULES, "attack: 8", figures) if f.code != "unused"]
    assert said(found) == ([("never-better", f"'volley' {verdict}")] if verdict else [])


@pytest.mark.parametrize(("attack", "codes"), [(5, ["never-better"]), (6, [])])
def test_more_attack_is_no_better_if_it_reaches_no_new_column(tmp_path, attack, codes):
    pack = f"""
        id: duel
        title: Duel
        combat: {{columns: {{1-1: [D, X], 2-1: [X, X]}}, die: 2, automatic: 3-1, track: 1-1}}
        units: {{gun: {{name: Gun, attack: 4, range: 1, defense: 3, move: 1}}}}
        rules:
          aim: {{name: A, who: gun, instead_of: normal, figures: {{attack: {attack}}}, text: "{{{{ this.attack }}}}"}}
    """
    assert [finding.code for finding in findings(write(tmp_path, {"pack.yaml": pack}))] == codes
