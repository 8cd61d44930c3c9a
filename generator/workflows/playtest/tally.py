"""Finished games -> counts. They add up in any order, and take no more room for more games."""

from collections import Counter
from dataclasses import dataclass, field, fields

from generator.play.core.state import State
from generator.play.core.victory import earned, score_result
from generator.play.ogre.state import OgreState


def winners_of(state: State) -> tuple[str, ...]:
    """Allies win together."""
    book, winner = state.book, state.ending.winner if state.ending else None
    if winner is None:
        return ()
    return tuple(side for side, team in zip(book.sides, book.teams, strict=True) if team == book.teams[winner])


@dataclass
class Tally:
    """Each counts games, unless it says otherwise. Units are counters, or squads of infantry."""

    # By the winning sides, and the engine's word for how.
    endings: Counter[tuple[tuple[str, ...], str]] = field(default_factory=Counter)
    unfinished: int = 0
    # By the last turn, the score and the id of its result. These are of finished games.
    lengths: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    results: Counter[str | None] = field(default_factory=Counter)
    # Units, by side and id.
    losses: Counter[tuple[str, str]] = field(default_factory=Counter)
    survivors: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Big units that survived, by side, id and the boxes left on the track.
    boxes_left: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    # Counters that had no room to set up, by side and id.
    left_out: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Of games decided on points: by team and its points, and the points by team and award.
    points: Counter[tuple[int, int]] = field(default_factory=Counter)
    earned: Counter[tuple[int, int]] = field(default_factory=Counter)
    # By a rule's or score event's path: the times that it happened, and the games that it happened in.
    times: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.endings.total() + self.unfinished

    @property
    def draws(self) -> int:
        return sum(count for (winners, _), count in self.endings.items() if not winners)

    def wins(self, side: str) -> int:
        return sum(count for (winners, _), count in self.endings.items() if side in winners)

    def add(self, state: State) -> None:
        sides = state.book.sides
        if state.ending and state.ending.is_finished:
            self.endings[winners_of(state), state.ending.how] += 1
            self.lengths[state.turn] += 1
            self.scores[max(0, state.score)] += 1
            self.results[score_result(state)] += 1
        else:
            self.unfinished += 1
        for loss in state.losses:
            self.losses[sides[loss.side], loss.of] += loss.squads
        for pieces in (*state.forces, state.exited):
            for piece in pieces:
                side, of = sides[state.side[piece]], state.type[piece].id
                self.survivors[side, of] += state.squads[piece]
                if isinstance(state, OgreState) and state.type[piece].is_big:
                    self.boxes_left[side, of, state.boxes[piece]] += 1
        self.left_out.update((sides[state.side[piece]], state.type[piece].id) for piece in state.left_out)
        if state.ending and state.ending.how.startswith("victory_points"):
            self._add_points(state)
        self.times.update(state.happened)
        self.games_with.update(state.happened.keys())

    def _add_points(self, state: State) -> None:
        for team in set(state.book.teams):
            by_award = {(team, index): earned(state, award, team) for index, award in enumerate(state.book.awards)}
            self.earned.update(by_award)
            self.points[team, sum(by_award.values())] += 1

    def merge(self, other: "Tally") -> None:
        for count in fields(self):
            # Adding two Counters would drop the points that are below zero.
            if isinstance(own := getattr(self, count.name), Counter):
                own.update(getattr(other, count.name))
            else:
                setattr(self, count.name, own + getattr(other, count.name))


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of the games do not pass."""
    seen, total = 0, counts.total()
    for value in sorted(counts):
        seen += counts[value]
        if seen >= share * total:
            return value
    raise ValueError("no games")
