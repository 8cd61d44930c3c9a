"""The combat table, with how to read it and a key to its results."""

from dataclasses import replace
from itertools import pairwise
from math import ceil

from generator.compose.text.blocks.figures import NONE, true_minus
from generator.compose.text.blocks.naming import all_of, sentence
from generator.compose.text.blocks.results import result_sentence
from generator.compose.text.scope import Scope
from generator.game.combat import results_in_order
from generator.game.ruleset import stat_names
from generator.graphics.document import Block, Paragraph, Rich, joined, rich, run, table
from generator.pack.expressions import BadLookup
from generator.pack.model import Combat, Game
from generator.pack.model.headings import CombatHeading

# In characters, as a booklet's page holds them. A wider table is printed in parts, one under the other.
_MOST_ACROSS, _GUTTER = 50, 2
_DICE = {1: "one die", 2: "two dice", 3: "three dice"}


def combat_table(scope: Scope) -> list[Block]:
    combat = scope.game.combat
    if combat is None:
        raise BadLookup("this pack has no 'combat' table", "extend ogre-base, or add one", "unknown-id")
    if ("combat",) in scope.withheld:
        return [Paragraph(rich("Use the combat table from the base game."))]
    if not combat.has_own_results:
        return [_grid(combat, combat.headings)]
    headings = combat.headings
    parts = min(ceil(sum(_width(combat, heading) for heading in headings) / _MOST_ACROSS), len(headings))
    ends = [len(headings) * part // parts for part in range(1, parts + 1)]
    grids = [_grid(combat, headings[start:end]) for start, end in pairwise([0, *ends])]
    directions = Paragraph(rich(_directions(scope.game, combat)), keep_with_next=True)
    return [*scope.chart_heading("Combat table", "combat"), directions, *grids, *_key(scope, combat)]


def _width(combat: Combat, heading: CombatHeading) -> int:
    return max(map(len, [*_heading(combat, heading).split(" "), *combat.columns[heading]])) + _GUTTER


def _grid(combat: Combat, headings: list[CombatHeading]) -> Block:
    results = zip(*(combat.columns[heading] for heading in headings), strict=False)
    rows = [[roll, *(_cell(combat, code) for code in row)] for roll, row in enumerate(results, combat.rolls[0])]
    head = ["Die" if combat.rolls[0] == 1 else "Dice", *(_heading(combat, heading) for heading in headings)]
    return table(head, rows, "c" * len(head))


def _heading(combat: Combat, heading: CombatHeading) -> str:
    if not heading.is_difference:
        return heading.label
    label = true_minus(heading.label).replace("..", " to ")
    if heading.least != heading.most or len(combat.columns) == 1:
        return label
    first, *_, last = combat.headings
    return {first: f"{label} or\xa0less", last: f"{label} or\xa0more"}.get(heading, label)


def _cell(combat: Combat, code: str) -> Rich:
    if combat.has_own_results:
        return rich(run(str(code), "bold"))
    return rich({"X": run("X", "bold", "accent"), "D": run("D", "bold"), "-": run(NONE, tone="muted")}[code])


def _directions(game: Game, combat: Combat) -> str:
    names = stat_names(game)
    attack = f"the attackers’ total {names.get(combat.attack_stat, combat.attack_stat)}"
    defense = f"the defenders’ total {names.get(combat.defense_stat, combat.defense_stat)}"
    if combat.is_by_difference:
        sentences = [f"Subtract {defense} from {attack} to find the column."]
    else:
        sentences = [f"Divide {attack} by {defense}, and round down to a column."]
    sentences.append(ends_sentence(game, combat))
    causes = ["terrain"] if any(terrain.shift for terrain in game.terrain.values()) else []
    shifting = [condition for condition in game.conditions.values() if condition.changes("shift", "shift_against")]
    causes += sorted({"cards" if condition.card else "conditions" for condition in shifting})
    if causes:
        ends = "first or last" if combat.below == "first_column" else "last"
        sentences.append(f"Then shift for {all_of(causes)}, no farther than the {ends} column.")
    return " ".join([*sentences, dice_sentence(combat)])


def ends_sentence(game: Game, combat: Combat) -> str:
    """What becomes of an attack that is off the table."""
    if combat.below == "first_column":
        return "Past either end, use that end."
    first, last = (_heading(combat, combat.headings[end]).split(" or")[0] for end in (0, -1))
    fate = "has no effect" if combat.below == "no_effect" else "is not allowed"
    if combat.below == "forbidden" and game.play and game.play.attacks.compulsory:
        fate += f", unless a unit or hex in it is bound to fight: then use {first}"
    return f"Above {last}, use {last}. An attack below {first}, before or after any shift, {fate}."


def dice_sentence(combat: Combat) -> str:
    dice = _DICE[combat.rolls[0]]
    if combat.die != 6:
        dice = dice.replace(" ", f" {combat.die}-sided ")
    return f"Roll {dice}." if combat.rolls[0] == 1 else f"Roll {dice} and add them."


def _key(scope: Scope, combat: Combat) -> list[Block]:
    rows = []
    for code, result in results_in_order(combat).items():
        name, said = str(result.name), result_sentence(scope.game, combat, result)
        text = joined(" ", filter(None, (said, scope.prose.inline(result.text))))
        rows.append([_cell(combat, code), rich(sentence(name), " ", text) if text else rich(name)])
    return [replace(table([], rows, "cl"), is_key=True)] if rows else []
