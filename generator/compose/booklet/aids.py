"""Things of use at the table, for the room that a booklet has to spare."""

from collections.abc import Sequence
from itertools import pairwise

from generator.compose.text.blocks.counter_key import counter_key
from generator.compose.text.blocks.odds_finder import attack_name, defenses_of, odds_finder
from generator.compose.text.scope import Scope
from generator.graphics.document import Blanks, Block, Heading, Paragraph, Picture, flatten, rich
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import Slice, height_of

_MOST_SIDES = 3
_LONGEST_HEAD = 12
# More than any page has room for.
_LOG_ROWS = 60


def with_aids(
    column: TextColumn, scope: Scope, printed: Sequence[Block], pages: list[list[Slice]], height: float
) -> list[list[Slice]]:
    """Each empty page gets an aid, and so does one that a spread or the end of the text leaves half empty.

    No aid is printed twice. `printed` is what the booklet has already.
    """
    references = [_set(column, blocks) for blocks in (_odds_finder(scope), _key(scope, printed)) if blocks]
    logs = [_log(column, "Turn log", _turn_columns(scope)), _log(column, "Battle log", _battle_columns(scope))]
    filled = []
    for page in pages:
        if not page:
            page = _with_references(page, references, height)
            if logs and height_of(page) < height * 0.6:
                page = _topped_up(page, logs.pop(0), height)
            page = page or _topped_up([], _log(column, "Battle log, continued", _battle_columns(scope)), height)
        filled.append(page)
    if not scope.mix.scenarios:
        return filled
    for index, (page, following) in enumerate(pairwise([*pages, []])):
        if page and height_of(page) < height / 2 and _cuts_short(following):
            filled[index] = _with_references(page, references, height)
            if logs and len(filled[index]) == len(page):
                filled[index] = _topped_up(page, logs.pop(0), height)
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


def _set(column: TextColumn, blocks: list[Block]) -> list[Slice]:
    """An aid comes and goes with the page count, so errata are not to quote it."""
    first, *rest = (part._replace(words=()) for part in column.set(blocks))
    return [first._replace(gap=2 * column.leading), *rest]


def _log(column: TextColumn, title: str, heads: list[str]) -> list[Slice]:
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


def _odds_finder(scope: Scope) -> list[Block]:
    if not (defenses := defenses_of(scope.game, scope.mix.components)):
        return []
    # Stacks and cover raise a Defense, so the low ones are all listed.
    if not (found := odds_finder(scope, defenses | set(range(1, 7)))):
        return []
    lead = f"The least {attack_name(scope.game)} that reaches each column of the combat table."
    return [Heading(rich("Finding the odds"), 2), Paragraph(rich(lead)), *found]
