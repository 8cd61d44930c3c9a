"""Effects: each step and condition suits its moment, and none runs without end."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from generator.base import limits
from generator.base.findings import Finding, KeyPath, Place, error, warning
from generator.base.json_text import Json
from generator.checks.context import Context
from generator.checks.rules.loops import check_rings
from generator.game.effects import nested, whom_of
from generator.game.routines import EffectReader
from generator.pack.model import Rule, ScoreEvent, Trigger
from generator.pack.model.effects import ALWAYS, CHOICES, GUN, MOMENTS, Conditions, Effect, EffectStep

# At these choices there is another unit only if the rule has a `target`.
_USES = ("before_moving", "instead_of_moving", "instead_of_firing")
_ALONE = (ALWAYS, "game_turn_starts", "turn_starts", "moves")
# What a step or a condition may ask for, and the moments that have it.
_MOMENTS_WITH = {
    "other unit": tuple(when for when in (*CHOICES, *MOMENTS) if when not in _ALONE),
    "gun": ("firing", "rolls", "attacks", "loses_gun"),
    "attack die": ("firing", "rolls", "attacks", "is_attacked"),
    "shot to take back": ("rolls",),
    "move to make": ("game_turn_starts", "turn_starts", "before_moving", "instead_of_moving", "moves"),
}


class _Moment(NamedTuple):
    """A fact comes with whatever its giver had, so it `lacks` nothing for certain."""

    when: str
    lacks: frozenset[str]


def check_effects(context: Context) -> Iterator[Finding]:
    for trigger in context.triggers:
        yield from faults_in(context, trigger)
    yield from check_rings(context.pack)
    if (combat := context.game.combat) and combat.ramming:
        place, faces = context.pack.where("combat", "ramming", "disables"), combat.ramming.disables
        if max(faces.low, faces.high or 0) > combat.die and place.source.root == context.pack.root:
            yield error("out-of-range", place, f"a die of {combat.die} faces cannot roll {faces}", "narrow it")


def faults_in(context: Context, trigger: Trigger) -> Iterable[Finding]:
    """All but unknown names and rings."""
    if isinstance(trigger, ScoreEvent):
        return _TriggerCheck(context, trigger).event(trigger)
    assert isinstance(trigger, Rule)
    # Several effects may roll on one faulty row.
    return dict.fromkeys(_TriggerCheck(context, trigger).rule(trigger))


class _TriggerCheck:
    def __init__(self, context: Context, trigger: Trigger) -> None:
        self._context = context
        self._trigger = trigger
        self._rows = trigger.roll if isinstance(trigger, Rule) else ()
        self._reader = EffectReader(context.game, trigger, {})

    def _where(self, *keys: str | int) -> Place:
        return self._context.pack.where(*self._trigger.id.place.keys, *keys)

    def _amounts(self) -> Iterator[Finding]:
        """Those that the reader could make nothing of."""
        for fault in self._reader.faults:
            section, is_path, _ = fault.text.removeprefix("-").partition(".")
            if not (is_path and self._context.has_lost(section, "ratings")):
                yield error("bad-amount", fault.text.place, fault.message, fault.hint)

    def event(self, event: ScoreEvent) -> Iterator[Finding]:
        self._reader.scoring(event, side=0)
        yield from self._amounts()
        if event.when in (ALWAYS, *CHOICES):
            message = f"a score event cannot wait for '{event.when}'"
            yield error("wrong-moment", self._where("when"), message, "name a rule, a fact or " + ", ".join(MOMENTS))
        elif event.when:
            yield from self._asked(self._moment(event.when), _asked_by(event.if_), ("if",))
        elif event.if_:
            yield error("missing-key", self._where("if"), f"'{event.id}' has an 'if', and no 'when'", "add 'when:'")

    def rule(self, rule: Rule) -> Iterator[Finding]:
        routines, table_work = self._reader.routines(rule), _work(self._reader.rows, 0)
        yield from self._amounts()
        rolling: dict[_Moment, None] = {}
        for index, effect in enumerate(rule.effects):
            moment = self._moment(effect.when)
            yield from self._heading(effect, moment, index)
            yield from self._steps(effect.do, moment, ("effects", index, "do"), rolling)
            if _work(routines[index]["do"], table_work) > limits.STEPS_IN_AN_EFFECT:
                what = "this effect has too many steps, once its repeats and rolls are counted"
                yield limits.over_limit(effect.when.place, what, f"{limits.STEPS_IN_AN_EFFECT:,} steps")
        for index, row in enumerate(rule.roll):
            if not (row.do or row.if_):
                continue
            if not rolling:
                message = f"no effect of '{rule.id}' rolls on its table, so this row is never played"
                yield warning("unused", self._where("roll", index), message, "add the step '{roll: table}' to one")
                return
            if any(step.roll for step in nested(row.do)):
                message = f"'{rule.id}' rolls again from its own table"
                yield error("rule-loop", self._where("roll", index, "do"), message, "to reroll a row, give it an 'if'")
            for moment in rolling:
                yield from self._asked(moment, _asked_by(row.if_), ("roll", index, "if"))
                yield from self._steps(row.do, moment, ("roll", index, "do"), {})

    def _moment(self, when: str) -> _Moment:
        if when not in (ALWAYS, *CHOICES, *MOMENTS):
            return _Moment("a fact", frozenset())
        lacks = {what for what, moments in _MOMENTS_WITH.items() if when not in moments}
        if when in _USES and self._trigger.target is None:
            lacks.add("other unit")
        return _Moment(when, frozenset(lacks))

    def _heading(self, effect: Effect, moment: _Moment, index: int) -> Iterator[Finding]:
        given = effect.if_
        yield from self._asked(moment, _asked_by(given), ("effects", index, "if"))
        if effect.once == "a_weapon":
            yield from self._asked(moment, ["gun"], ("effects", index, "once"))
        if effect.when in CHOICES and given and (given.die or given.harmed or given.killed is not None):
            message = f"the player chooses at '{effect.when}' before any result is known"
            yield error("wrong-moment", self._where("effects", index, "if"), message, "put this 'if' on a step")

    def _steps(
        self, steps: Iterable[EffectStep], moment: _Moment, keys: KeyPath, rolling: dict[_Moment, None]
    ) -> Iterator[Finding]:
        """Notes in `rolling` the moments at which they roll on the table."""
        for index, step in enumerate(steps):
            at = (*keys, index)
            yield from self._asked(moment, _asked_by(step.if_), (*at, "if"))
            yield from self._asked(moment, _asked_by_step(step), (*at, step.verb))
            if step.roll:
                rolling[moment] = None
                if not self._has_table:
                    message = f"'{self._trigger.id}' has no table with anything to do"
                    hint = "give it a 'roll' table, whose rows have 'do'"
                    yield error("missing-key", self._where(*at, "roll"), message, hint)
            # A charge ends at another unit.
            inner = moment._replace(lacks=moment.lacks - {"other unit"}) if step.charge else moment
            yield from self._steps(step.do, inner, (*at, "do"), rolling)

    def _asked(self, moment: _Moment, wanted: Iterable[str], keys: KeyPath) -> Iterator[Finding]:
        """A finding for each thing that is `wanted` at these keys, and that the moment lacks."""
        for what in sorted(moment.lacks.intersection(wanted)):
            hint = "use it at " + ", ".join(_MOMENTS_WITH[what])
            if what == "other unit":
                other = "give the rule a 'target'" if moment.when in _USES else "choose another 'when'"
                hint = f"make it about the unit itself, as with 'whom: self', or {other}"
            yield error("wrong-moment", self._where(*keys), f"there is no {what} at '{moment.when}'", hint)

    @cached_property
    def _has_table(self) -> bool:
        return any(row.do or row.gives for row in self._rows)


def _work(steps: Iterable[Json], table: int) -> int:
    """How many steps these can come to, if a roll on the table is so many."""
    total = 0
    # Those that the reader adds, such as paying, have no `do`.
    for step in (step for step in steps if "do" in step):
        times = step["amount"] if step["verb"] == "repeat" and step["amount"] is not None else 1
        total += 1 + (table if step["verb"] == "roll" else times * _work(step["do"], table))
    return total


def _asked_by(given: Conditions | None) -> Iterator[str]:
    for key in (key for key, value in given or () if value not in (None, ())):
        if key.startswith("target_") or key in ("part", "in_range"):
            yield "other unit"
        if key in ("last_gun", "intact", "in_range"):
            yield "gun"
        if key == "die":
            yield "attack die"


def _asked_by_step(step: EffectStep) -> Iterator[str]:
    if whom_of(step) in ("target", "beside_target") or step.drag or step.every:
        yield "other unit"
    if GUN in (step.attack, step.cross_off):
        yield "gun"
    if step.withdraw:
        yield "shot to take back"
    if step.charge:
        yield "move to make"
