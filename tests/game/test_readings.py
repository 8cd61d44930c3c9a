"""What follows from effects, and from the figure names that stand in for them."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from generator import build, load
from generator.game.mix import work_out_mix
from generator.game.odds.attackers import special_attacks
from generator.game.odds.rolls import chances
from generator.game.readings import readings
from generator.game.rulebook.compiler import compile_rulebook
from tests.support import TINY, pdf_text, write

MANUAL = Path(__file__).parents[2] / "docs" / "reference/effects.md"


def bag_and_glory(pack):
    mix = work_out_mix(pack)
    glory = {id_: [event.id for event in possible.events] for id_, possible in mix.possibilities.items()}
    return {batch.component.id: batch.number for batch in mix.batches}, glory


def test_the_effects_alone_give_the_same_bag_and_glory(orks):
    written = bag_and_glory(load(orks))
    lines = {
        "rules.yaml": r"^ +(gives: .*|spends: .*|needs: tread_theft|makes: (?!lure|last_move).*)\n",
        "score.yaml": r"^      needs: (?!hauling|disaster|post_trampled).*\n",
    }
    for name, pattern in lines.items():
        text, count = re.subn(pattern, "", (orks / name).read_text(encoding="utf-8"), flags=re.MULTILINE)
        assert count > 5
        (orks / name).write_text(text, encoding="utf-8")
    assert bag_and_glory(load(orks)) == written
    assert (written[0]["looted_tread"], written[0]["half_track"]) == (22, 2)


def test_figure_names_read_as_the_effects_that_they_stand_for():
    game = load("orks-and-ogre").game
    bare = game.model_copy(
        update={"rules": {id_: r.model_copy(update={"effects": ()}) for id_, r in game.rules.items()}}
    )
    for id_, rule in game.rules.items():
        assert chances(bare, game.combat, bare.rules[id_]) == chances(game, game.combat, rule), id_
    assert readings(bare)["ram"].firing[:4] == readings(game)["ram"].firing[:4] == (2, 0, 1, 2)


def test_the_manuals_example(tmp_path):
    (text,) = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    pack = load(write(tmp_path / "nitro", {"pack.yaml": text}))
    kit = build(pack, tmp_path / "kit", only="booklet")
    assert [finding for finding in kit.findings if finding.severity != "note"] == []
    assert "It has 2 more Move this turn." in pdf_text(kit.folder / "booklet.pdf")
    reading = readings(pack.game)["nitro"]
    assert (reading.spends, reading.cost, reading.gives) == ("looted_tread", 1, {"nitro", "backfire"})
    # A third of the time, Attack 4 against Defense 4 destroys on two faces.
    odds = {row.what: row.chance for row in chances(pack.game, pack.game.combat, pack.game.rules["nitro"])}
    assert odds["Battlewagon destroyed"] == Fraction(1, 9)
    for possible in work_out_mix(pack).possibilities.values():
        assert ("backfire" in [event.id for event in possible.events]) == ("battlewagon" in possible.facts)


@pytest.mark.parametrize(
    ("effect", "figures"),
    [("range: 5", [(4, 5)]), ("guns: 2, range: 5", [(8, 5)]), ("guns: 2, attack: 7", [(7, 3)]), ("guns: 3", [])],
)
def test_the_odds_and_the_engine_agree_on_a_special_attack(tmp_path, effect, figures):
    rule = f"{{name: R, text: T, who: mark_v.main, instead_of: pooled, effects: [{{when: firing, {effect}}}]}}"
    scenario = TINY["scenarios/s.yaml"].replace("{heavy_tank: 4}", "{mark_v: 1}")
    game = load(write(tmp_path, TINY | {"rules.yaml": f"rules: {{r: {rule}}}", "scenarios/s.yaml": scenario})).game
    (ogre,) = (unit for unit in compile_rulebook(game, game.scenarios["s"])["units"] if unit["id"] == "mark_v")
    usable = [way for way in ogre["ways"] if 0 < way.get("guns", 0) <= ogre["lines"][way["line"]]["count"]]
    assert [(way["attack"], way["range"]) for way in usable] == figures
    assert [(one.attack, one.range) for one in special_attacks(game, game.records["mark_v"])] == figures
