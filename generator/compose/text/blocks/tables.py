"""The score and result tables."""

from collections.abc import Iterable

from generator.base.phrases import natural
from generator.compose.text.blocks.rules import lead_in, rulings_about
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.graphics.document import Block, Paragraph, joined, rich, run, table
from generator.pack.expressions import BadLookup
from generator.pack.model import Game, Result, Score, ScoreEvent
from generator.pack.model.rules import OUTCOMES


def _score(game: Game) -> Score:
    if game.score is None:
        raise BadLookup("this pack has no 'score'", "add one, or take this block out", "unknown-id")
    return game.score


def _in_order(events: Iterable[ScoreEvent]) -> list[ScoreEvent]:
    return sorted(events, key=lambda event: (event.order, event.points, natural(event.id)))


def events_table(game: Game, prose: Prose, events: Iterable[ScoreEvent], head: str = "Event") -> list[Block]:
    rows = [[prose.inline(event.text), run(event.points, "bold")] for event in _in_order(events)]
    return [table([head, _score(game).name], rows, "lc")] if rows else []


def is_score_on_a_card(game: Game) -> bool:
    texts = (block.text or "" for card in game.cards.values() if card.copies for block in card.blocks)
    return bool(game.score) and any("score_table(" in text for text in texts)


def events_ruled_out(game: Game, prose: Prose, possible: Iterable[ScoreEvent]) -> list[Block]:
    """What the table of possible events says, in less room, to a player who has the whole table."""
    score, ids = _score(game), {event.id for event in possible}
    others = [prose.inline(event.text) for event in _in_order(score.events.values()) if event.id not in ids]
    exceptions = rich(", except: ", joined("; ", others)) if others else ()
    return [Paragraph(rich(lead_in(score.name), " Any event can happen here", exceptions, "."))]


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
