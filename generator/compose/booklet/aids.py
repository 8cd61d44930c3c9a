"""Things of use at the table, for the room that a booklet has to spare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, pairwise
from math import ceil

from generator.compose.text.blocks.counter_key import counter_key
from generator.compose.text.scope import Scope
from generator.game.ruleset import figure_of, stat_names, steps_of
from generator.graphics.document import Blanks, Block, Heading, Paragraph, Picture, flatten, rich, run, table
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import Slice, height_of
from generator.pack.model import Combat, Record, Unit

_MOST_DEFENSES = 10
_MOST_COLUMNS = 7
_MOST_SIDES = 3
_LONGEST_HEAD = 12
# More than any page has room for.
_LOG_ROWS = 60


def with_aids(
    column: Column, scope: Scope, printed: Sequence[Block], pages: list[list[Slice]], height: float
) -> list[list[Slice]]:
    """Each empty page gets an aid, and so does one that a spread or the end of the text leaves half empty.

    `printed` is what the booklet has already.
    """
    references = [_set(column, blocks) for blocks in (_odds_finder(scope), _key(scope, printed)) if blocks]
    logs = [_log(column, "Turn log", _turn_columns(scope)), _log(column, "Battle log", _battle_columns(scope))]
    next_log = cycle(logs)
    filled = []
    for page in pages:
        if not page:
            page = _with_references(page, references, height)
            if height_of(page) < height * 0.6:
                page = _topped_up(page, next(next_log), height)
        filled.append(page)
    if not scope.mix.scenarios:
        return filled
    for index, (page, following) in enumerate(pairwise([*pages, []])):
        if page and height_of(page) < height / 2 and _cuts_short(following):
            fuller = _with_references(page, references, height)
            filled[index] = fuller if len(fuller) > len(page) else _topped_up(page, next(next_log), height)
    return filled


def _cuts_short(page: list[Slice]) -> bool:
    """Whether it ends the page before it early, by being empty or by starting a spread."""
    return not page or (not page[0].facing and any(part.facing for part in page))


def _with_references(page: list[Slice], references: list[list[Slice]], height: float) -> list[Slice]:
    """Takes those that fit out of `references`."""
    for aid in list(references):
        if height_of(page + aid) <= height:
            page = page + aid
            references.remove(aid)
    return page


def _topped_up(page: list[Slice], log: list[Slice], height: float) -> list[Slice]:
    rows = max(count for count in range(len(log) + 1) if height_of(page + log[:count]) <= height)
    return page + log[:rows]


def _set(column: Column, blocks: list[Block]) -> list[Slice]:
    """An aid comes and goes with the page count, so errata are not to quote it."""
    first, *rest = (replace(part, words=()) for part in column.set(blocks))
    return [replace(first, gap=2 * column.leading), *rest]


def _log(column: Column, title: str, heads: list[str]) -> list[Slice]:
    return _set(column, [Heading(rich(title), 2), Blanks([rich(head) for head in heads], _LOG_ROWS)])


def _turn_columns(scope: Scope) -> list[str]:
    sides = sorted({batch.side for batch in scope.mix.batches if batch.side})
    names = [scope.game.sides[side].name for side in sides]
    losses = [f"Lost by {name}" for name in names]
    if not 1 < len(names) <= _MOST_SIDES or max(map(len, names)) > _LONGEST_HEAD:
        losses = ["Our losses", "Their losses"]
    return ["Turn", *losses, *_score_column(scope)]


def _battle_columns(scope: Scope) -> list[str]:
    return ["Date", "Battle", "Winner", "Last turn", *_score_column(scope)]


def _score_column(scope: Scope) -> list[str]:
    if score := scope.game.score:
        return [str(score.name) if len(score.name) <= _LONGEST_HEAD else "Score"]
    return ["Points"] if any(scenario.victory_points for scenario in scope.mix.scenarios) else []


def _key(scope: Scope, printed: Sequence[Block]) -> list[Block]:
    if any(isinstance(block, Picture) and block.kind == "counter_key" for block in flatten(printed)):
        return []
    key = counter_key(scope)
    return [Heading(rich("Reading a counter"), 2), *key] if key else []


def _defenses(scope: Scope, combat: Combat) -> Iterator[int | None]:
    for unit in scope.mix.components:
        if isinstance(unit, Unit):
            yield from (figure_of(step, combat.defense_stat) for step in steps_of(unit))
        elif isinstance(unit, Record):
            yield from (system.defense for system in unit.systems.values())


def _odds_finder(scope: Scope) -> list[Block]:
    """A difference is quick to work out, so it needs none."""
    combat = scope.game.combat
    if not combat or combat.is_by_difference or ("combat",) in scope.withheld or len(combat.columns) > _MOST_COLUMNS:
        return []
    if not (defenses := set(filter(None, _defenses(scope, combat)))):
        return []
    # Stacks and cover raise a Defense, so the low ones are all listed.
    listed = sorted(defenses | set(range(1, 7)))[:_MOST_DEFENSES]
    columns = {heading.label: heading.least for heading in combat.headings}
    names = stat_names(scope.game)
    attack, defense = names[combat.attack_stat], names[combat.defense_stat]
    if combat.automatic:
        columns["Sure kill"] = combat.automatic.ratio
    else:
        attack, defense = f"attacking {attack}", "Defender"
        if combat.below == "first_column":
            columns[combat.headings[0].label] = Fraction(0)
    rows = [[run(one, "bold"), *(max(ceil(one * ratio), 1) for ratio in columns.values())] for one in listed]
    return [
        Heading(rich("Finding the odds"), 2),
        Paragraph(rich(f"The least {attack} that reaches each column of the combat table.")),
        table([defense, *columns], rows, "c" * (len(columns) + 1)),
    ]
