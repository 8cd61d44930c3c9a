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
    """The other unit in a rule."""

    who: Unordered[Ref] = ()
    """Its ids, tags or kinds. Left out, anything will do."""
    side: Annotated[str, keyword("enemy", "friend", "any")] = "enemy"
    """Whose it is."""
    has: Annotated[str, keyword(*TARGET_PARTS)] | None = None
    """What it must have."""


class Trigger(Entry):
    """Something that can happen when one of `who`, a `target` and every fact in `needs` are there."""

    who: Unordered[Ref] = ()
    """Who has it: ids, tags, kinds or `record.system`. Left out, anyone."""
    target: RuleTarget | None = None
    """The other unit that it involves."""
    needs: Unordered[Ref] = ()
    """The facts that must have come about first."""
    order: Count = 0
    """Lower ones print first."""

    @property
    def target_who(self) -> tuple[Ref, ...]:
        return self.target.who if self.target else ()


class RollRow(Model):
    """A row of a rule's die table."""

    die: SpanValue
    """The rolls that it covers, such as `1-3`."""
    text: Prose
    """What happens."""
    gives: Unordered[Id] = ()
    """The facts that it gives."""
    if_: Conditions | None = Field(None, alias="if")
    """In play, the row is rolled again unless these hold."""
    do: Several[EffectStep] = ()
    """Its steps in play."""


class Rule(Trigger):
    """A special rule: a sentence for the players, and `effects` for the engine."""

    name: Name
    """What it is called."""
    text: Prose
    """The rule, in words."""
    brief: Prose | None = None
    """Replaces the text on cards. `like` copies it, so give a new one or write `brief: null`."""
    gives: Unordered[Id] = ()
    """The facts that it gives, for another rule to need."""
    makes: Ref | None = None
    """A marker or unit that it brings into play for its own side."""
    spends: Ref | None = None
    """A marker that it uses up, to the worth of its `cost` figure."""
    figures: dict[IdKey, Figure] = {}
    """Its numbers, by names of your own."""
    roll: Unordered[RollRow] = ()
    """A die table."""
    die: DieFaces = 6
    """The number of faces on the die for that table."""
    instead_of: Ref | None = None
    """The option that it replaces: a rule, `normal` (one plain shot) or `pooled` (all the system's guns)."""
    only_in: Unordered[Ref] = ()
    """The scenarios that it belongs to, with their variants. `SCENARIO/VARIANT` names one variant alone."""
    like: Ref | None = None
    """Another rule to copy, all but its `name`, `text`, `order` and `optional`."""
    optional: Flag = False
    """With `true` it drops out of a pack that extends this one and removes all its users, targets or scenarios."""
    effects: Several[Effect] = ()
    """What it does in play."""
    restates: Annotated[str, keyword(*BUILT_IN)] | None = None
    """For a rule that only puts a unit's own figures in words. It counts as played, with no effects."""


class ScoreEvent(Trigger):
    """A deed that scores."""

    text: Prose
    """The deed, in words."""
    points: Signed
    """What it scores."""
    when: Id | None = None
    """In play, the moment or fact at which a unit of the scoring side scores it."""
    if_: Conditions | None = Field(None, alias="if")
    """What must hold then."""


class Result(Entry):
    """A name for how a game ended."""

    name: Name
    """What it is called."""
    text: Prose | None = None
    """What it means."""
    outcomes: Unordered[Annotated[str, keyword(*OUTCOMES)]] = OUTCOMES
    """The endings that it is for: `won`, `lost` or `draw`. Left out, all three."""
    score: SpanValue
    """The scores that it covers, such as `2-4` or `5+`."""
    needs: Unordered[Ref] = ()
    """The facts that it needs. A playtest reads these in place of `condition`."""
    condition: Prose | None = None
    """What else must hold, in words to print."""
    priority: Count = 0
    """Where two rows fit, the higher wins."""

    @property
    def is_playable(self) -> bool:
        """A `condition` is only words. It takes `needs` to tell a playtest when it holds."""
        return bool(self.needs) or not self.condition


class Score(Model):
    """A tally that one side keeps beside the objective."""

    name: Name
    """What it is called, such as Glory."""
    side: Ref
    """The side that keeps it."""
    events: ById[ScoreEvent] = {}
    """The deeds that score, by id."""
    results: ById[Result] = {}
    """Names for how a game ended, by id."""


class Term(Entry):
    """An entry of the glossary."""

    term: Name
    """The word."""
    text: Prose
    """What it means."""


class Ruling(Entry):
    """An edition's answer to a gap in the rules."""

    name: Name | None = None
    """Its heading in `ruling_list()`."""
    text: Prose
    """The ruling, or its reason."""
    about: Ref | None = None
    """A path, such as `rules.salvage` or `score.results`. The ruling is printed there, in a box."""
    order: Count = 0
    """Lower ones print first."""
