"""A rule's routines -> what it needs, gives, makes and spends, and what it leaves to the dice.

The odds, the counter mix, the scenario cards and the checks all ask here, and never read a rule's figures by name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from generator.base.json_text import Json
from generator.game.remembering import once_for_a_game
from generator.game.routines import EffectReader
from generator.pack.migrations.rules import translated
from generator.pack.model import Game, Rule, ScoreEvent, Trigger
from generator.pack.model.effects import ALWAYS, CHOICES, MOMENTS, Conditions, Effect
from generator.pack.scalars import Span


class Making(NamedTuple):
    """One piece for each `per` boxes of the targets' tracks; or else one for each target, if `by_target`, or user."""

    id: str
    by_target: bool = True
    per: int | None = None
    worth: int | None = None
    uses: int | None = None


class Firing(NamedTuple):
    """Another way to fire. A figure that is None stays the gun's own. `sure_boxes` come off a track with no roll.

    It takes so many `guns` at a time or, with None, all of a system's. One that `uses_guns` is for every gun on a
    record card. One that `is_free` can be used every turn, at no risk.
    """

    attack: int | None
    range: int | None
    guns: int | None
    sure_boxes: int
    uses_guns: bool
    is_free: bool
    has_plain_figures: bool


class RuleReading(NamedTuple):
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


@once_for_a_game
def readings(game: Game) -> Mapping[str, RuleReading]:
    """Of every rule, by id."""
    return {id_: _RuleReader(game, rule).reading() for id_, rule in game.rules.items()}


def made_by_rules(game: Game) -> set[str]:
    return {id_ for reading in readings(game).values() for id_ in reading.made}


def needs_of(game: Game, trigger: Trigger) -> tuple[str, ...]:
    """A written `needs` stands in for the facts awaited: a rule may be in force before its effects run."""
    if isinstance(trigger, ScoreEvent):
        return trigger.needs or tuple(_awaited(trigger.when or ALWAYS, trigger.if_))
    return readings(game)[trigger.id].needs


def chance_of(span: Span, die: int) -> Fraction:
    return Fraction(sum(span.covers(face) for face in range(1, die + 1)), die)


def _awaited(when: str, given: Conditions | None) -> list[str]:
    facts = [] if when in (ALWAYS, *CHOICES, *MOMENTS) else [when]
    return [*facts, *filter(None, (given.happened, given.marked) if given else ())]


def _nested(steps: Iterable[Json], *verbs: str) -> Iterator[Json]:
    """At any depth, but not those in the table. With `verbs`, only those."""
    for step in steps:
        if not verbs or step["verb"] in verbs:
            yield step
        if step["verb"] != "roll":
            yield from _nested(step.get("do", ()), *verbs)


def _uses(routines: Iterable[Json]) -> int | None:
    """Of all of these together. None if any has no limit."""
    limits = [routine["uses"] for routine in routines]
    return None if None in limits else sum(limits)


class _RuleReader:
    def __init__(self, game: Game, rule: Rule) -> None:
        self._game = game
        self._rule = rule if rule.effects else translated(rule)
        self._is_translated = not rule.effects
        reader = EffectReader(game, self._rule, {})
        self._routines, self._rows = reader.routines(self._rule), reader.rows
        self._own_steps = [step for routine in self._routines for step in routine["do"]]

    def _steps(self, *verbs: str) -> Iterator[Json]:
        return _nested((*self._own_steps, *self._rows), *verbs)

    def reading(self) -> RuleReading:
        rule, routines = self._rule, self._routines
        # The rule can happen if any one effect can, so it needs only what they all do.
        first, *others = (_awaited(effect.when, effect.if_) for effect in rule.effects)
        awaited = [fact for fact in first if all(fact in other for other in others)]
        gives = {rule.id, *rule.gives, *(fact for step in self._steps("give") for fact in step["facts"])}
        gives.update(step["name"] for step in self._steps("mark") if step["name"] not in self._game.markers)
        spends, cost = self._price()
        repeats = (step for step in self._steps("repeat") if any(inner["verb"] == "roll" for inner in step["do"]))
        tested = (*routines, *(step for step in self._steps() if step["verb"] != "row"))
        dice = (one.get("only_if", {}).get("die") for one in tested)
        suffered, weakened = self._chance_attacks()
        return RuleReading(
            needs=rule.needs or tuple(awaited),
            gives=frozenset(gives),
            makes=self._makes(),
            spends=spends,
            cost=cost,
            uses=_uses(routines),
            firing=next(filter(None, map(self._firing, rule.effects, routines)), None),
            attacks=any(e.attack for e in rule.effects) or any(s["amount"] is not None for s in self._steps("attack")),
            extra_move=self._extra_move(),
            faces=tuple(dict.fromkeys(Span(faces[0], faces[-1]) for faces in dice if faces)),
            rolls=next((step["amount"] for step in repeats if step["amount"]), 1),
            suffered=suffered,
            weakened=weakened,
        )

    def _price(self) -> tuple[str | None, int]:
        """What its cheapest use takes, if they all take the same marker."""
        spent, *others = {routine["spend"] for routine in self._routines}
        if others or spent is None:
            return self._rule.spends, int(self._rule.spends is not None)
        return spent, min(routine["cost"] for routine in self._routines)

    def _makes(self) -> tuple[Making, ...]:
        """A `makes` that no step accounts for is a piece that the players handle, such as a pointer."""
        found = [making for one in self._routines for making in self._made_by(one["do"], None, one["uses"])]
        rolls = _uses(routine for routine in self._routines if any(_nested(routine["do"], "roll")))
        found += self._made_by(self._rows, None, rolls)
        if self._rule.makes and all(making.id != self._rule.makes for making in found):
            found.append(Making(self._rule.makes))
        return tuple(dict.fromkeys(found))

    def _made_by(self, steps: Iterable[Json], per: int | None, uses: int | None) -> Iterator[Making]:
        for step in steps:
            verb = step["verb"]
            if verb in ("make_unit", "make_marker"):
                yield Making(step["name"], True, per, step.get("amount"), uses)
            elif verb == "replace" or (verb == "mark" and step["name"] in self._game.markers):
                yield Making(step["name"], step["whom"] != "self", uses=uses)
            elif verb != "roll":
                yield from self._made_by(step.get("do", ()), (verb == "every" and step["amount"]) or per, uses)

    def _firing(self, effect: Effect, routine: Json) -> Firing | None:
        attack, reach = routine["attack"], routine["range"]
        on_target = [step for step in routine["do"] if step.get("whom") == "target"]
        if effect.when == "ramming" and (blows := [step for step in on_target if step["verb"] == "attack"]):
            attack, reach = blows[0]["amount"], reach or 0
        elif effect.when != "firing" or not (effect.attack or effect.range or effect.guns):
            return None
        on_track = (one for one in on_target if one["verb"] == "cross_off" and one["only_if"].get("part") == "track")
        has_strings = effect.uses or effect.once or effect.spend or (effect.if_ and effect.if_.die)
        has_risks = any(step.cross_off or step.destroy or (step.if_ and step.if_.die) for step in effect.do)
        return Firing(
            attack=attack,
            range=reach,
            guns=None if self._is_translated and self._rule.instead_of == "pooled" else routine["guns"],
            sure_boxes=sum(step["amount"] or 0 for step in on_track),
            uses_guns=bool(self._rule.instead_of) or (effect.when == "firing" and not self._is_translated),
            is_free=effect.when == "firing" and not (has_strings or has_risks or self._rule.roll),
            has_plain_figures=not (effect.attack and attack is None) and not (effect.range and reach is None),
        )

    def _extra_move(self) -> int:
        """A Move that is set counts in full."""
        changes = (change for step in self._steps("alter") for change in step["changes"])
        added = [one.get("by") or one.get("to") for one in changes if one["figure"] in ("move", "second_move")]
        added += (step["amount"] for step in self._steps("extra_move"))
        return sum(max(0, points or 0) for points in added)

    def _chance_attacks(self) -> tuple[dict[int, Fraction], dict[tuple[int, int], Fraction]]:
        suffered: dict[int, Fraction] = defaultdict(Fraction)
        weakened: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        by_chance = [(row["do"], Fraction(len(row["faces"]), self._rule.die)) for row in self._rows]
        for steps, chance in ((self._own_steps, Fraction(1)), *by_chance):
            attacks = list(_nested(steps, "attack"))
            # An attack that hangs on a condition has no chance that can be worked out here.
            for attack in {one["amount"] for one in attacks if one["whom"] == "self" and not one["only_if"]} - {None}:
                suffered[attack] += chance
            for shot in {(one["less"], one["at_least"]) for one in attacks if one["amount"] is None and one["less"]}:
                weakened[shot] += chance
        return dict(sorted(suffered.items())), dict(sorted(weakened.items()))
