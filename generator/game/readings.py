"""A rule's effects -> what it needs, gives, makes and spends, and what it leaves to the dice.

The odds, the counter mix, the scenario cards and the checks all ask here, and never read a rule's figures by name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from generator.base.findings import Located
from generator.game.amounts import Amounts, Unplayable
from generator.game.effects import all_steps, nested, whom_of
from generator.pack.migrations.rules import translated
from generator.pack.model import Game, Rule, ScoreEvent, Trigger
from generator.pack.model.effects import ALWAYS, CHOICES, GUN, MOMENTS, Conditions, Effect, EffectStep
from generator.pack.scalars import Span

_ANY_SIZE = 10**12


class Making(NamedTuple):
    """One piece for each `per` boxes of the targets' tracks; or else one for each target, if `by_target`, or user."""

    id: str
    by_target: bool = True
    per: int | None = None
    worth: int | None = None
    uses: int | None = None


class Firing(NamedTuple):
    """Another way to fire. A figure that is None stays the gun's own. `sure_boxes` come off a track with no roll.

    One that `uses_guns` is for every gun on a record card. One that `is_free` can be used every turn, at no risk.
    """

    attack: int | None
    range: int | None
    guns: int | None
    sure_boxes: int
    uses_guns: bool
    is_free: bool
    has_plain_figures: bool


@dataclass(frozen=True)
class Reading:
    """`faces` of the attack die set the rule off, and it makes so many `rolls` on its table.

    `suffered` has the chance of each Attack on the unit itself. `weakened` has that of each shot by a gun
    at so much less Attack, but at least so much.
    """

    needs: tuple[str, ...]
    gives: frozenset[str]
    makes: tuple[Making, ...]
    spends: str | None
    cost: int
    uses: int | None
    firing: Firing | None
    attacks: bool
    extra_move: int
    faces: tuple[Span, ...]
    rolls: int
    suffered: dict[int, Fraction]
    weakened: dict[tuple[int, int], Fraction]

    @property
    def made(self) -> set[str]:
        return {making.id for making in self.makes}


Readings = Mapping[str, Reading]


def reading_of(game: Game, rule: Rule) -> Reading:
    return _RuleReader(game, rule).reading()


def readings(game: Game) -> Readings:
    """Of every rule, by id. Whoever asks often keeps them."""
    return {id_: reading_of(game, rule) for id_, rule in game.rules.items()}


def made_by_rules(read: Readings) -> set[str]:
    return {id_ for reading in read.values() for id_ in reading.made}


def needs_of(read: Readings, trigger: Trigger) -> tuple[str, ...]:
    """A written `needs` stands in for the facts awaited: a rule may be in force before its effects run."""
    if isinstance(trigger, ScoreEvent):
        return trigger.needs or tuple(_awaited(trigger.when or ALWAYS, trigger.if_))
    return read[trigger.id].needs


def share(span: Span, die: int) -> Fraction:
    return Fraction(sum(span.covers(face) for face in range(1, die + 1)), die)


def _awaited(when: str, given: Conditions | None) -> list[str]:
    facts = [] if when in (ALWAYS, *CHOICES, *MOMENTS) else [when]
    return [*facts, *filter(None, (given.happened, given.marked) if given else ())]


class _RuleReader:
    """An amount with a fault reads as if it were left out. The checks report it."""

    def __init__(self, game: Game, rule: Rule) -> None:
        self._game = game
        self._rule = rule if rule.effects else translated(rule)
        self._is_translated = not rule.effects
        self._amounts = Amounts(game, rule)
        self._steps = list(all_steps(self._rule))

    def reading(self) -> Reading:
        rule, steps, effects = self._rule, self._steps, self._rule.effects
        # The rule can happen if any one effect can, so it needs only what they all do.
        first, *others = (_awaited(effect.when, effect.if_) for effect in effects)
        awaited = [fact for fact in first if all(fact in other for other in others)]
        gives = {rule.id, *rule.gives, *(fact for row in rule.roll for fact in row.gives)}
        gives.update(fact for step in steps for fact in step.give)
        gives.update(step.mark for step in steps if step.mark and step.mark not in self._game.markers)
        spends, cost = self._price()
        repeats = (step.repeat for step in steps if any(inner.roll for inner in step.do))
        suffered, weakened = self._chance_attacks()
        return Reading(
            needs=rule.needs or tuple(awaited),
            gives=frozenset(gives),
            makes=self._makes(),
            spends=spends,
            cost=cost,
            uses=self._uses(effects),
            firing=next(filter(None, map(self._firing, effects)), None),
            attacks=any(e.attack for e in effects) or any(step.attack and step.attack != GUN for step in steps),
            extra_move=sum(self._extra_move(step) for step in steps),
            faces=tuple(dict.fromkeys(self._faces())),
            rolls=next(filter(None, map(self._number, repeats)), 1),
            suffered=suffered,
            weakened=weakened,
        )

    def _number(self, amount: Located | None) -> int | None:
        try:
            return self._amounts.number(amount, -_ANY_SIZE, _ANY_SIZE) if amount else None
        except Unplayable:
            return None

    def _uses(self, effects: Iterable[Effect]) -> int | None:
        """Of all of these together. None if any has no limit."""
        limits = [self._number(effect.uses) for effect in effects]
        return None if None in limits else sum(filter(None, limits))

    def _price(self) -> tuple[str | None, int]:
        """What its cheapest use takes, if they all take the same marker."""
        effects = self._rule.effects
        if len({effect.spend for effect in effects}) > 1 or effects[0].spend is None:
            return self._rule.spends, int(self._rule.spends is not None)
        costs = (self._number(effect.cost) for effect in effects)
        return effects[0].spend, min(1 if cost is None else cost for cost in costs)

    def _makes(self) -> tuple[Making, ...]:
        """A `makes` that no step accounts for is a piece that the players handle, such as a pointer."""
        rule = self._rule
        found: list[Making] = []
        for effect in rule.effects:
            found += self._made_by(effect.do, None, self._number(effect.uses))
        rolls = self._uses(effect for effect in rule.effects if any(step.roll for step in nested(effect.do)))
        for row in rule.roll:
            found += self._made_by(row.do, None, rolls)
        if rule.makes and all(making.id != rule.makes for making in found):
            found.append(Making(rule.makes))
        return tuple(dict.fromkeys(found))

    def _made_by(self, steps: Iterable[EffectStep], per: int | None, uses: int | None) -> Iterator[Making]:
        for step in steps:
            if step.make:
                yield Making(step.make, True, per, self._number(step.worth), uses)
            elif piece := step.replace or (step.mark if step.mark in self._game.markers else None):
                yield Making(piece, whom_of(step) != "self", uses=uses)
            yield from self._made_by(step.do, self._number(step.every) or per, uses)

    def _firing(self, effect: Effect) -> Firing | None:
        attack, reach = effect.attack, self._number(effect.range)
        if effect.when == "ramming":
            blows = (step.attack for step in effect.do if step.attack and whom_of(step) == "target")
            if (attack := next(blows, None)) is None:
                return None
            reach = reach or 0
        elif effect.when != "firing" or not (attack or effect.range or effect.guns):
            return None
        on_track = (step for step in effect.do if step.if_ and step.if_.part == "track" and whom_of(step) == "target")
        sure = sum(max(0, self._number(step.cross_off) or 0) for step in on_track)
        has_strings = effect.uses or effect.once or effect.spend or (effect.if_ and effect.if_.die)
        has_risks = any(step.cross_off or step.destroy or (step.if_ and step.if_.die) for step in effect.do)
        is_free = effect.when == "firing" and not (has_strings or has_risks or self._rule.roll)
        is_plain = all(self._number(amount) is not None for amount in (attack, effect.range) if amount)
        uses_guns = bool(self._rule.instead_of) or (effect.when == "firing" and not self._is_translated)
        return Firing(
            attack=self._number(attack),
            range=reach,
            guns=self._number(effect.guns),
            sure_boxes=sure,
            uses_guns=uses_guns,
            is_free=is_free,
            has_plain_figures=is_plain,
        )

    def _extra_move(self, step: EffectStep) -> int:
        try:
            if step.set == "move" and step.to:
                move = self._amounts.move(step.to)
                return move.first + (move.second or 0)
        except Unplayable:
            return 0
        return max(0, self._number(step.by if step.change == "move" else step.extra_move) or 0)

    def _faces(self) -> Iterator[Span]:
        for given in (*(effect.if_ for effect in self._rule.effects), *(step.if_ for step in self._steps)):
            try:
                if given and given.die:
                    yield self._amounts.faces(given.die)
            except Unplayable:
                continue

    def _chance_attacks(self) -> tuple[dict[int, Fraction], dict[tuple[int, int], Fraction]]:
        rule = self._rule
        suffered: dict[int, Fraction] = defaultdict(Fraction)
        weakened: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        sure = [step for effect in rule.effects for step in effect.do]
        for steps, faces in ((sure, None), *((row.do, row.die) for row in rule.roll if row.do)):
            chance = Fraction(1) if faces is None else share(faces, rule.die)
            attacks = [step for step in nested(steps) if step.attack]
            # An attack that hangs on a condition has no chance that can be worked out here.
            for attack in {self._number(step.attack) for step in attacks if step.whom == "self" and not step.if_}:
                if attack is not None:
                    suffered[attack] += chance
            guns = [step for step in attacks if step.attack == GUN]
            for less, least in {(self._number(step.less), self._number(step.at_least) or 0) for step in guns}:
                if less is not None:
                    weakened[less, least] += chance
        return dict(sorted(suffered.items())), dict(sorted(weakened.items()))
