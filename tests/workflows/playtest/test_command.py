"""What `bagkit playtest` prints, and what it refuses."""

import json

import pytest
from markdown_it import MarkdownIt

from tests.support import edit, run
from tests.workflows.playtest.duel import DUEL, SIGHTS, write_duel

WORDS_ONLY = """
  smoke: {name: Smoke, who: truck, text: It may hide.}
  steady: {name: Steady, who: gun, restates: several_guns, text: It fires as usual.}
  spite:
    name: Spite
    who: truck
    figures: {attack: 3}
    text: It may fire with Attack {{ this.attack }}.
    effects: [{when: firing, attack: attack}]
terrain:
  bog: {name: Bog, text: Roll to get out.}
score:
  name: Fame
  side: red
  events:
    boast: {points: 1, text: Red boasts}
  results:
    plain: {name: Plain, score: 0+}
    huge: {name: Huge, score: 9+, priority: 2}
    grand: {name: Grand, score: 5+, condition: With a flourish, priority: 1}
"""


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path / "duel", SIGHTS + WORDS_ONLY)


def playtest(pack, *arguments):
    return run("playtest", pack, "--games", 30, "--jobs", 1, *arguments)


def words(text):
    return " ".join(text.split())


@pytest.mark.parametrize("style", ["text", "markdown"])
def test_all_that_was_left_out_stands_above_the_figures(duel, style):
    edit(duel / "pack.yaml", "    turns: 1\n", "    turns: 1\n    setup: Toss a coin.\n")
    edit(duel / "pack.yaml", "red: {setup:", "red: {text: Dig in., setup:")
    edit(duel / "pack.yaml", "rows: 4,", 'rows: 4, hexes: {bog: ["0404"]},')
    top, _, rest = words(playtest(duel, "--format", style).stdout).partition("Who wins")
    for left_out in ("Smoke (rules.smoke)", "Red boasts", "scenario's setup", "orders for Red", "Bog", "result Grand"):
        assert left_out in top
    assert "It is one-sided: 100% of games went to Red" in top
    for said in ("Red: Bullseye", "Never happened: Spite.", "Always in force: Steady.", "Never happened: Huge."):
        assert said in rest
    assert "Never happened: Blue: Keep the Truck in play to the end of turn 1." in rest
    assert "Sights 1.0 100%" in words(rest.replace("|", " "))
    assert "These are bots" in rest


def test_json_is_alone_on_standard_output(duel):
    done = playtest(duel, "--format", "json", "--scenario", "shot/long", "--bot", "blue=random")
    (answer,) = json.loads(done.stdout)["scenarios"]
    assert (answer["variant"], answer["bots"]) == ("long", {"blue": "random", "red": "strong"})
    assert answer["not_played"] == ["rules.smoke", "score.events.boast", "score.results.grand"]
    assert "result Grand" in done.stderr


def test_a_game_that_never_ends_is_unfinished(duel):
    edit(duel / "pack.yaml", "    turns: 1\n", "")
    edit(duel / "pack.yaml", "      - {side: blue, survive: truck}\n", "      - {side: blue, destroy: gun}\n")
    edit(duel / "pack.yaml", "move: 0, attack: 1", "move: 1, attack: 1")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.base.limits.TURNS_WITH_NO_END", 1)
        text = words(playtest(duel, "--without", "sights", "--format", "json").stdout)
        (answer,) = json.loads(text)["scenarios"]
        assert answer["unfinished"] == 30 - sum(answer["wins"].values()) > 0
        edit(duel / "pack.yaml", "attack: 10", "attack: 1")
        assert "It does not end" in playtest(duel).stdout


def test_names_stay_text(duel):
    name = "1. <b>*R*</b> | [x](http://a.b)"
    edit(duel / "pack.yaml", "name: Red,", f'name: "{name}",')
    edit(duel / "pack.yaml", "name: Fame", f'name: "{name}"')
    assert name in playtest(duel).stdout
    tokens = MarkdownIt().enable("table").parse(playtest(duel, "--format", "markdown").stdout)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} <= {"text", "strong_open", "strong_close"}
    assert name in [child.content for child in inline]
    assert "ordered_list_open" not in [token.type for token in tokens]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("--scenario shoot", 2, "did you mean 'shot'?"),
        ("--variant lung", 2, "did you mean 'long'?"),
        ("--bot ogre=basic", 2, "no side in shot is called 'ogre'"),
        ("--bot red=strongg", 2, "did you mean 'strong'?"),
        ("--bot basic", 2, "not SIDE=BOT"),
        ("--bot red=basic --bot red=random", 2, "two bots"),
        ("--games 0", 2, "from 1 to 1,000,000"),
        ("--games 1000001", 2, "from 1 to 1,000,000"),
        ("--jobs 0", 2, "from 1 to 60"),
        ("--without sight", 2, "did you mean 'sights'?"),
        ("--without smoke", 2, "has no effects"),
        ("--without steady", 2, "only restates"),
        ("--without sights --vary units.gun.attack=1..2", 2, "one at a time"),
        ("--vary units.gun.attack=3", 2, "not PATH=A..B"),
        ("--vary units.gun.attack=1..26", 2, "the limit is 25"),
        ("--vary units.gnu.attack=1..2", 2, "units has no 'gnu'"),
        ("--vary units.gun.atack=1..2", 2, "did you mean 'attack'?"),
        ("--vary rules.sights.figures.atack=1..2", 2, "did you mean 'attack'?"),
        ("--vary units.gun=1..2", 2, "as in units.gun.move"),
        ("--vary units.gun.name=1..2", 2, "not a whole number"),
        ("--against no-such-thing", 1, "is no pack folder"),
        ("--against ogre-2300", 1, "has no shot"),
        ("--log .", 1, "a folder has that name"),
    ],
)
def test_a_bad_request_is_refused_with_a_hint(duel, arguments, status, said):
    done = playtest(duel, *arguments.split())
    assert (done.exit_code, done.stdout) == (status, "")
    assert said in words(done.stderr)


def test_scenarios_are_played_in_the_order_of_the_booklet(tmp_path):
    battle = DUEL[DUEL.index("  shot:") :]
    pack = write_duel(tmp_path, battle.replace("shot:", "shot-10:") + battle.replace("shot:", "shot-2:"))
    played = json.loads(playtest(pack, "--format", "json").stdout)["scenarios"]
    assert [scenario["id"] for scenario in played] == ["shot", "shot-2", "shot-10"]


def test_a_pack_that_cannot_be_played_says_why(duel):
    assert "no scenario to play" in playtest("ogre-base").stderr
    edit(duel / "pack.yaml", "units: {gun: 1}", "units: {gnu: 1}")
    done = playtest(duel, "--format", "json")
    assert done.exit_code == 1
    assert "unknown-id" in [finding["code"] for finding in json.loads(done.stdout)]


def test_a_pack_with_no_combat_table_says_so(tmp_path):
    duel = write_duel(tmp_path / "duel")
    edit(duel / "pack.yaml", "extends: ogre-base\n", "")
    assert "no combat table" in playtest(duel).stderr
