"""The score and result tables."""

from collections.abc import Iterable

from generator.base.phrases import natural
from generator.compose.text.blocks.rules import lead_in, rulings_about
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.graphics.document import Block, joined, run, table
from generator.pack.lookups import BadLookup
from generator.pack.model import Game, Result, Score, ScoreEvent
from generator.pack.model.rules import OUTCOMES


def _score(game: Game) -> Score:
    if game.score is None:
        raise BadLookup("this pack has no 'score'", "add one, or take this block out", "unknown-id")
    return game.score


def events_table(game: Game, prose: Prose, events: Iterable[ScoreEvent], head: str = "Event") -> list[Block]:
    ordered = sorted(events, key=lambda event: (event.order, event.points, natural(event.id)))
    rows = [[prose.inline(event.text), run(event.points, "bold")] for event in ordered]
    return [table([head, _score(game).name], rows, "lc")] if rows else []


def score_table(scope: Scope) -> list[Block]:
    events = _score(scope.game).events.values()
    return events_table(scope.game, scope.prose, events) + rulings_about(scope, "score", "score.events")


def results_table(scope: Scope) -> list[Block]:
    def order(result: Result) -> tuple[object, ...]:
        return result.priority, "won" in result.outcomes, result.score.low, result.id

    score = _score(scope.game)
    rows = []
    for result in sorted(score.results.values(), key=order):
        named = [outcome for outcome in OUTCOMES if outcome in result.outcomes]
        outcomes = "Any" if len(named) == len(OUTCOMES) else "/".join(named).capitalize()
        details = [scope.prose.inline(text) for text in (result.condition, result.text) if text]
        rows.append([outcomes, result.score, joined(" ", [lead_in(result.name), *details])])
    return [table(["Battle", score.name, "Result"], rows, "lcl"), *rulings_about(scope, "score.results")]
