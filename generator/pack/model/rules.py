"""Special rules, the score table, and the words around them."""

from typing import Annotated

from pydantic import Field

from generator.pack.model.base import ById, Entry, IdKey, Model, Several, Unordered
from generator.pack.model.effects import Conditions, Effect, EffectStep
from generator.pack.parsed import keyword
from generator.pack.scalars import Count, DieFaces, Figure, Flag, Id, Name, Prose, Ref, Signed, SpanValue

OUTCOMES = ("won", "lost", "draw")
TARGET_PARTS = ("track", "boxes", "systems", "attack", "move", "strength")
# What a rule can be `instead_of` besides another rule: one plain shot, or all of a system's guns at once.
PLAIN_OPTIONS = ("normal", "pooled")
BUILT_IN = ("several_guns", "missiles", "attack_zero", "second_move", "slow_move")


class RuleTarget(Model):
    """The other unit in a rule. `who` lists ids, tags or kinds; left out, anything will do."""

    who: Unordered[Ref] = ()
    side: Annotated[str, keyword("enemy", "friend", "any")] = "enemy"
    has: Annotated[str, keyword(*TARGET_PARTS)] | None = None


class Trigger(Entry):
    """Something that can happen when one of `who`, a `target` and every fact in `needs` are there."""

    who: Unordered[Ref] = ()
    target: RuleTarget | None = None
    needs: Unordered[Ref] = ()
    order: Count = 0

    @property
    def target_who(self) -> tuple[Ref, ...]:
        return self.target.who if self.target else ()


class RollRow(Model):
    die: SpanValue
    text: Prose
    gives: Unordered[Id] = ()
    if_: Conditions | None = Field(None, alias="if")
    do: Several[EffectStep] = ()


class Rule(Trigger):
    """A special rule: a sentence for the players, and `effects` for the engine.

    One that `restates` something only puts in words what the engine plays from the units' own figures.
    An `optional` one makes way for a pack that extends this and does not know of it.
    """

    name: Name
    text: Prose
    brief: Prose | None = None
    gives: Unordered[Id] = ()
    makes: Ref | None = None
    spends: Ref | None = None
    figures: dict[IdKey, Figure] = {}
    roll: Unordered[RollRow] = ()
    die: DieFaces = 6
    instead_of: Ref | None = None
    only_in: Unordered[Ref] = ()
    like: Ref | None = None
    optional: Flag = False
    effects: Several[Effect] = ()
    restates: Annotated[str, keyword(*BUILT_IN)] | None = None


class ScoreEvent(Trigger):
    """In a playtest it scores `when` that comes about, `if` these hold."""

    text: Prose
    points: Signed
    when: Id | None = None
    if_: Conditions | None = Field(None, alias="if")


class Result(Entry):
    """A name for how a game ended. Where two rows fit, the higher `priority` wins."""

    name: Name
    text: Prose | None = None
    outcomes: Unordered[Annotated[str, keyword(*OUTCOMES)]] = OUTCOMES
    score: SpanValue
    needs: Unordered[Ref] = ()
    condition: Prose | None = None
    priority: Count = 0

    @property
    def is_playable(self) -> bool:
        """A `condition` is only words. It takes `needs` to tell a playtest when it holds."""
        return bool(self.needs) or not self.condition


class Score(Model):
    """A tally that one side keeps beside the objective."""

    name: Name
    side: Ref
    events: ById[ScoreEvent] = {}
    results: ById[Result] = {}


class Term(Entry):
    term: Name
    text: Prose


class Ruling(Entry):
    """An edition's answer to a gap in the rules, boxed beside what it is `about`, or listed under its `name`."""

    name: Name | None = None
    text: Prose
    about: Ref | None = None
    order: Count = 0
