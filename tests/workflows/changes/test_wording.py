"""What a change list says."""

from functools import cache

import pytest
from markdown_it import MarkdownIt

from generator import diff, load
from generator.game.mix import work_out_mix
from generator.workflows.changes.differences import compare_pieces, compare_values
from generator.workflows.changes.narrator import narrate
from generator.workflows.changes.odds_shifts import odds_changes
from tests.support import OUTPOST, copy_pack, edit, run, write

ORKS = "id: orks-and-ogre\ntitle: Orks & Ogre\nextends: orks-and-ogre\n"


@cache
def original():
    return load("orks-and-ogre").values


@pytest.mark.parametrize(
    ("variant", "said"),
    [
        (
            "units: {battlewagon: {attack: 5}}",
            [
                "Battlewagon: Attack 4 -> 5",
                "Battlewagon and Half-track: against AP guns 4-1 becomes automatic (kills 5/6 -> 1); "
                "other guns unchanged; 25% more tread damage",
            ],
        ),
        (
            "records: {mark_iii: {systems: {main: {defense: 5}}}}",
            ["Ogre Mark III: Main battery Defense 4 -> 5", "under fire from Battlewagon, Half-track, Kannon"],
        ),
        (
            "records: {stompa: {track: {total: 26, bands: [{left: 26-9, move: 2}, {left: 8-1, move: 1}, "
            "{left: 0, move: 0}]}}}",
            ["Legz left for Move 2 9–16 -> 9–26", "Legz boxes 24 -> 26", "24 -> 26 boxes to strip its Legz"],
        ),
        ("rules: {ram: {figures: {treads: 3}}}", ["Ram (Trukk): treads 2 -> 3", "50% more tread damage"]),
        ("rules: {misfire: {figures: {roll: 1-2}}}", ["Misfire: chance of a roll of 1-2 1/6 -> 1/3"]),
        (
            "rules: {move_or_fire: {text: 'A Kannon does one or the other in a round, never both.'}}",
            ["in a round, never"],
        ),
        (
            "rules: {crash: {roll: [{die: 1-2, text: Nobody gets out., gives: disaster}, "
            "{die: 3-5, text: 'Nobz live, but Boyz do not.'}, {die: 6, text: Everybody lives.}]}}",
            ['"Nobody gets out." die 1–3 -> 1–2', "chance of a roll of 1-2 1/2 -> 1/3"],
        ),
        ("rules: {crash: null}", ["Crash roll (Trukk): removed"]),
        (
            "combat: {columns: {1-1: [NE, NE, D, X, X, X]}}",
            ["column 1-1 NE NE D D X X -> NE NE D X X X", "at 1-1, X 1/3 -> 1/2 and D 1/3 -> 1/6; 50% more track"],
        ),
        ("combat: {automatic: 6-1}", ["automatic odds 5-1 -> 6-1", "automatic becomes 4-1 in"]),
        (
            "scenarios: {ere-we-go: {first: orks, forces: {orks: {units: {trukk: 2, buggy: null}}}}}",
            ["first to move Ogre -> Orks; Orks Buggy 2 -> 0; Orks Trukk 1 -> 2", "firepower 42 -> 40 at range 1"],
        ),
        ("maps: {field: {hexes: {crater: [0303, 0404]}}}", ["Da Big Field: hexes Crater added 0404 and removed 0309"]),
        (
            "units: {grot: {name: Grot, attack: 1, range: 1, defense: 1}}",
            ["Grot: added (Attack 1, Range 1, Defense 1)"],
        ),
    ],
)
def test_changes_and_their_effects_are_in_the_games_words(tmp_path, variant, said):
    pack = load(write(tmp_path, {"pack.yaml": ORKS + variant}))
    lines = narrate(original(), pack.values, compare_values(original(), pack.values))
    lines += odds_changes(original(), pack.game, work_out_mix(pack))
    text = "\n".join(f"{line.subject}: {line.text}" for line in lines)
    for words in said:
        assert words in text, text


@pytest.mark.parametrize("name", ["orks-and-ogre", "ogre-2300"])
def test_figures_read_back_from_values_have_the_same_odds(name):
    pack = load(name)
    assert odds_changes(pack.values, pack.game, work_out_mix(pack)) == []


def test_a_comment_a_rewrap_or_a_version_reprints_nothing(outpost, tmp_path):
    edit(outpost / "pack.yaml", "version: 1.10", "version: 2  # at last")
    edit(outpost / "booklet" / "10-orders.md", "fires with", "fires\nwith")
    result = run("diff", OUTPOST, outpost, "--patch", "fix.pdf")
    assert "No changes. Nothing to reprint." in result.stdout
    assert not (tmp_path / "fix.pdf").exists()


def test_a_packs_words_stay_words(outpost):
    name = "<b>[a](b) *c* &amp;"
    edit(outpost / "roster.yaml", "name: Siege Tank", f'name: "{name} \\u202e"')
    found = diff(OUTPOST, outpost)
    tokens = [child for token in MarkdownIt().parse(found.as_markdown()) for child in token.children or ()]
    assert {token.type for token in tokens} == {"text", "strong_open", "strong_close"}
    assert name in "".join(token.content for token in tokens)
    assert "\u202e" not in found.as_text() + found.as_markdown()
    assert str(OUTPOST) not in found.as_markdown()


def test_a_piece_in_the_bag_serves_under_a_new_id():
    def pieces(**hashes):
        return [{"id": id_, "kind": "counter", "face": "front", "hash": hash_} for id_, hash_ in hashes.items()]

    assert compare_pieces(pieces(a="1", b="2", c="3"), pieces(a="1", d="2", e="2")) == (pieces(e="2"), pieces(c="3"))


def test_every_counter_to_reprint_is_listed(outpost, tmp_path):
    (scenario,) = (outpost / "scenarios").iterdir()
    edit(scenario, "command_post: 1", "command_post: 2")
    edit(scenario, "{mark_iii: 1}", "{mark_iii: 1, command_post: 1}")
    harder = "{id: harder, title: Harder, extends: ../outpost, units: {command_post: {defense: 1}}}"
    found = diff(outpost, write(tmp_path / "harder", {"pack.yaml": harder}))
    assert "  Counters: Command Post A, B; Command Post" in found.as_text().splitlines()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Roll *one* die", "Roll\n*one*\ndie\n", []),
        ("Roll.\n\nThen move.", "Roll.\n \n\nThen move.", []),
        ("Either - go", "Either\n- go", ["roll of 1 text respaced; text respaced"]),
    ],
)
def test_only_a_line_break_that_prints_is_a_change(old, new, said):
    old, new = ({"rules": {"x": {"text": text, "roll": [{"die": "1", "text": text}]}}} for text in (old, new))
    told = narrate(old, new, compare_values(old, new))
    assert [line.text for line in told] == said


LONG = "Each unit fires once in a turn, at one target, and only if nothing lies between the two of them. " * 2


def test_a_changed_rule_is_told_whole_in_the_words_that_it_prints(outpost, tmp_path):
    rule = "{name: Dig in, who: tank, figures: {turns: 2}, text: 'It takes **{{ this.turns }}** turns to dig in.'}"
    files = {
        "booklet/50-dusk.md": f"# Dusk\n\n{LONG}A *tank* with Attack {{{{ units.tank.attack }}}} sees far. It is late.",
        "rules.yaml": f"rules: {{dig: {rule}}}",
        "cards.yaml": "cards: {tip: {title: Tip, blocks: {text: 'Keep {{ units.tank.name }} back.'}}}",
    }
    new = copy_pack(write(outpost, files), tmp_path / "new")
    (new / "booklet/50-dusk.md").rename(chapter := new / "booklet/60-night.md")
    edit(chapter, "sees far. It is late.", "is **blind**. It is late.\n\n{{ roster('tank') }}")
    edit(new / "roster.yaml", "attack: 5", "attack: 6")
    edit(new / "rules.yaml", "to dig in.", "to dig in, or out.")
    edit(new / "cards.yaml", "back.", "*forward*.")
    told = {line.subject: line.text for line in diff(outpost, new).lines}
    assert told == {
        "Siege Tank": "Attack 5 -> 6",
        "Dusk": "replace “A tank with Attack 5 sees far.” with “A tank with Attack 6 is blind.”; "
        "add “(the roster of tank)”",
        "Dig in (Siege Tank)": "replace “It takes 2 turns to dig in.” with “It takes 2 turns to dig in, or out.”",
        'Card "Tip"': "replace “Keep Siege Tank back.” with “Keep Siege Tank forward.”",
    }


def test_a_list_for_a_release_does_not_quote_a_base_game_card(outpost, tmp_path):
    write(outpost, {"cards.yaml": "cards: {chart: {title: Chart, base_game: true, blocks: {text: Their table.}}}"})
    edit(copy_pack(outpost, tmp_path / "new") / "cards.yaml", "table", "chart")
    assert "Their chart." in diff(outpost, tmp_path / "new").as_text()
    assert "Their" not in diff(outpost, tmp_path / "new", base_game=False).as_text()


def test_an_added_rule_reads_as_it_prints(outpost):
    text = "A [[dug-in]] tank has **Defense** {{ units.tank.defense + this.bonus }}."
    rule = f"{{name: Dig in, who: tank, figures: {{bonus: 2}}, text: '{text}'}}"
    write(outpost, {"rules.yaml": f"rules: {{dig: {rule}}}\nglossary: {{dug_in: {{term: dug-in, text: In a hole.}}}}"})
    assert 'Dig in (Siege Tank): added ("A dug-in tank has Defense 5.")' in diff(OUTPOST, outpost).as_text()


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        (("1", "2-4", "5-6"), []),
        (("1-2", "3-4", "5-6"), ["chance of a roll of 1-2 1/6 -> 1/3; chance of a roll of 3-4 1/2 -> 1/3"]),
    ],
)
def test_rows_that_say_the_same_thing_keep_their_own_odds(outpost, faces, said):
    def with_table(faces):
        rows = ", ".join(
            f"{{die: {die}, text: {text}}}" for die, text in zip(faces, ("Dud", "Hit", "Dud"), strict=True)
        )
        return load(write(outpost, {"rules.yaml": f"rules: {{x: {{name: X, text: Roll., roll: [{rows}]}}}}"}))

    old, new = with_table(("1", "2-4", "5-6")), with_table(faces)
    assert [effect.text for effect in odds_changes(old.values, new.game, work_out_mix(new))] == said
