"""A battle's goals and figures -> what each unit, gun and box is worth to one team. Nothing here changes in play."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.play.bots.ogre.weights import Weights
from generator.play.core.containers import Memo
from generator.play.core.rulebook import Objective
from generator.play.core.table import TableColumn
from generator.play.core.victory import progress
from generator.play.ogre.rulebook import OgreRulebook, OgreType, Routine, RuleStep, Way
from generator.play.ogre.state import OgreState


class Chances(NamedTuple):
    x: float
    d: float


def chances_on(book: OgreRulebook, column: TableColumn, modifier: int) -> Chances:
    chances = book.table.chances(column, modifier)
    return Chances(float(chances.get("X", 0)), float(chances.get("D", 0)))


class Values:
    """`hunted` and `warded` give the worth of a goal that hangs on an enemy's unit, or on one of its own.

    `facts` and `collected` give that of a fact or marker. `d_share` is what a D is worth beside an X.
    The `lasting` teams can win by surviving. `beasts` would add to its score by running wild.
    """

    def __init__(self, book: OgreRulebook, team: int, weights: Weights) -> None:
        self.book = book
        self.team = team
        self.weights = weights
        self.plays_for_score = weights.score_point >= 1
        forces = (force for force, other in zip(book.forces, book.teams, strict=True) if other == team)
        self._own_types = {book.types[id_] for force in forces for id_ in force.unit_ids}
        self.hunted: dict[str, float] = {}
        self.warded: dict[str, float] = {}
        self.facts: dict[str, float] = {}
        self.collected: dict[str, float] = {}
        self._loot: dict[str, float] = {}
        self.lasting: set[int] = set()
        for other in set(book.teams):
            for goal in (goal for parts in book.goals_of(other) for goal in parts):
                self.lasting |= {other} if goal.kind == "survive" else set()
                self._note(goal, is_own=other == team)
        at_stake = [book.types[id_] for id_ in (*self.hunted, *self.warded) if id_ in book.types]
        # Each team is out to stop the other's big unit, and neither has a building to go for.
        self.is_a_duel = bool(self.hunted and self.warded) and all(type_.is_big for type_ in at_stake)
        self.hunts_a_building = any(not book.types[id_].moves[-1] for id_ in self.hunted if id_ in book.types)
        self.bounties = self._bounties(team)
        self.price_on_own = {id_: price for t in set(book.teams) - {team} for id_, price in self._bounties(t).items()}
        self.chances: Memo[tuple[int, int, int], Chances] = Memo(self._chances)
        types = book.types.values()
        self.guns = {type_: self._guns(type_) for type_ in types}
        self.beasts = {type_ for type_ in self._own_types if self.plays_for_score and scores_by_charging(type_)}
        self.attacks = {t: sum(way.attack * t.lines[way.line].count for way in plain_ways(t)) for t in types}
        self.longest: Memo[tuple[OgreType, tuple[int, ...]], int] = Memo(_longest_range)
        self.firepower: Memo[tuple[OgreType, tuple[int, ...]], int] = Memo(_lasting_attack)
        self.units = {type_: self._unit(type_) for type_ in types}
        self._counters: Memo[tuple[OgreType, int, int], float] = Memo(self._counter)
        self.track_hits = {t: chances_on(book, book.track_column, t.die_modifier).x for t in types}
        self.d_share = {type_: {"disabled": weights.disabling, "nothing": 0}.get(type_.on_d, 1) for type_ in types}

    def _chances(self, key: tuple[int, int, int]) -> Chances:
        attack, defense, modifier = key
        return chances_on(self.book, self.book.columns[attack, defense], modifier)

    def _note(self, goal: Objective, *, is_own: bool) -> None:
        worth = self.weights.goal / goal.number
        if goal.kind in ("destroy", "immobilize"):
            (self.hunted if is_own else self.warded)[goal.subject] = worth
        elif goal.kind == "survive":
            (self.warded if is_own else self.hunted)[goal.subject] = worth
        elif goal.kind == "achieve":
            self.facts[goal.subject] = worth / 2 if is_own else -worth / 2
        elif goal.kind == "collect":
            self._loot[goal.subject] = worth / 4
            self.collected |= {goal.subject: worth / 4} if is_own else {}
        elif goal.who:
            # Whoever has to get somewhere is worth stopping.
            (self.warded if is_own else self.hunted).update(dict.fromkeys(goal.who, worth / 6))

    def _bounties(self, team: int) -> dict[str, float]:
        """The victory points for destroying one of each unit."""
        bounties = {}
        for award in self.book.awards_of(team):
            for id_ in award.goal.who or () if award.goal.kind == "destroy" else ():
                type_ = self.book.types[id_]
                bounties[id_] = (type_.points if award.points is None else award.points) / type_.strength
        return bounties

    def _guns(self, type_: OgreType) -> list[float]:
        """One gun of each line. What reaches farther fires more often."""
        values, weights = [0.0] * len(type_.lines), self.weights
        for way in type_.ways:
            line = type_.lines[way.line]
            reach = min(10, way.range + type_.moves[-1])
            value = way.attack / way.guns * (0.7 + 0.15 * reach)
            if not type_.is_big:
                value *= (reach / 5) ** weights.reach * (1 + weights.second_move * type_.second_move)
            if line.one_shot:
                value *= weights.one_shot
            if line.is_restricted or way.pooled_worth is not None:
                value *= weights.restricted_gun
            values[way.line] = max(values[way.line], value)
        return values

    def _unit(self, type_: OgreType) -> float:
        """One counter, or one squad."""
        guns = sum(value * line.count for value, line in zip(self.guns[type_], type_.lines, strict=True))
        actions = type_.routines.get("instead_of_firing", ())
        facts = [worth for routine in actions for worth in self._facts_given(routine)]
        body = 0.5 * len(type_.moves) if type_.is_big else 0.2 * type_.defense + 0.1
        return guns + body + max(facts, default=0) * 0.6

    def _facts_given(self, routine: Routine) -> list[float]:
        """The worth of each."""
        return [self.facts.get(fact, 0) for step in nested(routine.do) for fact in step.facts]

    def of(self, state: OgreState, piece: int) -> float:
        """A small unit, with whatever it carries."""
        value = self._counters[state.type[piece], state.squads[piece], state.team[piece]]
        if state.carried[piece]:
            value += sum([self._loot.get(loot.id, 0) * loot.worth for loot in state.carried[piece]])
        return value + 0.6 * self.of(state, state.rider[piece]) if state.rider[piece] else value

    def _counter(self, key: tuple[OgreType, int, int]) -> float:
        type_, squads, team = key
        if team == self.team:
            return self.units[type_] * squads + self.warded.get(type_.id, 0)
        return self.units[type_] * squads + (self.hunted.get(type_.id, 0) + self.bounties.get(type_.id, 0) * squads)

    def harm_share(self, attack: int, defense: int, type_: OgreType) -> float:
        """The share of a fresh target's worth that one attack takes, on average."""
        x, d = self.chances[attack, defense, type_.die_modifier]
        return x + d * self.d_share[type_]

    def marker(self, id_: str) -> float:
        """For each point of its worth: what it counts toward, or what the team could spend it on."""
        actions = (routine for type_ in self._own_types for routine in type_.routines.get("instead_of_firing", ()))
        buys = [(0.5 + sum(self._facts_given(r))) / max(1, r.cost) for r in actions if r.spend == id_]
        return max([self.collected.get(id_, 0), *(0.5 * worth for worth in buys)])


def nested(steps: Iterable[RuleStep]) -> Iterator[RuleStep]:
    for step in steps:
        yield step
        yield from nested(step.do)


def score_events(type_: OgreType, when: str) -> list[Routine]:
    return [routine for routine in type_.routines.get(when, ()) if routine.path.startswith("score.")]


def scores_by_charging(type_: OgreType) -> bool:
    steps = (step for routines in type_.routines.values() for routine in routines for step in nested(routine.do))
    outcomes = (outcome for step in steps if step.verb == "charge" for outcome in nested(step.do))
    return any(score_events(type_, fact) for outcome in outcomes for fact in outcome.facts)


def plain_ways(type_: OgreType) -> list[Way]:
    return [way for way in type_.ways if way.routine is None]


def gains_up_close(type_: OgreType, way: Way) -> bool:
    """It is a one-shot that a rule would make stronger at a shorter range."""
    others = (other for other in type_.ways if other.line == way.line)
    return type_.lines[way.line].one_shot and any(one.attack > way.attack and one.range < way.range for one in others)


def markers_spent_by(type_: OgreType) -> list[str | None]:
    return [routine.spend for routine in type_.routines.get("instead_of_firing", ())]


def is_enough_loot(state: OgreState, team: int, *, once_fetched: bool = True) -> bool:
    """Whether what it has, with or without all that lies about, would meet a goal."""
    lying = sum(loot.worth for pile in state.loot.values() for loot in pile) if once_fetched else 0
    goals = (goal for parts in state.book.goals_of(team) for goal in parts if goal.kind == "collect")
    return any(progress(state, goal, team) + lying >= goal.number for goal in goals)


def _longest_range(key: tuple[OgreType, tuple[int, ...]]) -> int:
    type_, left = key
    return max((way.range for way in type_.ways if left[way.line]), default=0)


def _lasting_attack(key: tuple[OgreType, tuple[int, ...]]) -> int:
    """Of the guns that it can fire at anything, turn after turn."""
    type_, left = key
    ways = (way for way in plain_ways(type_) if not type_.lines[way.line].one_shot)
    return sum(way.attack * left[way.line] for way in ways if not type_.lines[way.line].is_restricted)
