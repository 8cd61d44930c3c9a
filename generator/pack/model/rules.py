"""Special rules, the score table, the combat table, and the words around them."""

from typing import Annotated

from generator.pack.model.base import ById, Entry, IdKey, Model, Unordered
from generator.pack.parsed import Parsed, keyword, whole
from generator.pack.scalars import Count, DieFaces, Figure, Id, Name, OddsValue, Prose, Ref, Signed, SpanValue

OUTCOMES = ("won", "lost", "draw")
TARGET_PARTS = ("track", "boxes", "systems", "attack", "move", "strength")
# What a rule can be `instead_of` besides another rule: one plain shot, or all of a system's guns at once.
PLAIN_OPTIONS = ("normal", "pooled")
_EFFECTS = {"-": "-", "–": "-", "—": "-", "ne": "-", "d": "D", "x": "X"}

Effect = Annotated[str, Parsed("a combat result", "NE (no effect), D or X", lambda t: _EFFECTS.get(t.lower()))]


class Target(Model):
    """The other unit in a rule. `who` lists ids, tags or kinds; left out, anything will do."""

    who: Unordered[Ref] = ()
    side: Annotated[str, keyword("enemy", "friend", "any")] = "enemy"
    has: Annotated[str, keyword(*TARGET_PARTS)] | None = None


class Trigger(Entry):
    """Something that can happen when one of `who`, a `target` and every fact in `needs` are there."""

    who: Unordered[Ref] = ()
    target: Target | None = None
    needs: Unordered[Ref] = ()
    order: Count = 0


class RollRow(Model):
    die: SpanValue
    text: Prose
    gives: Unordered[Id] = ()


class Rule(Trigger):
    """A special rule: data for the validator and a sentence for the players. Nothing executes it."""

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

    def number(self, figure: str) -> int | None:
        value = self.figures.get(figure)
        return value if isinstance(value, int) else None


class ScoreEvent(Trigger):
    text: Prose
    points: Signed


class Result(Entry):
    """A name for how a game ended. Where two rows fit, the higher `priority` wins."""

    name: Name
    text: Prose | None = None
    outcomes: Unordered[Annotated[str, keyword(*OUTCOMES)]] = OUTCOMES
    score: SpanValue
    needs: Unordered[Ref] = ()
    condition: Prose | None = None
    priority: Count = 0


class Score(Model):
    """A tally that one side keeps beside the objective."""

    name: Name
    side: Ref
    events: ById[ScoreEvent] = {}
    results: ById[Result] = {}


class Combat(Model):
    """Results by odds and die roll. `automatic` odds always destroy; a track is always hit at `track`."""

    columns: dict[OddsValue, tuple[Effect, ...]]
    die: DieFaces = 6
    automatic: OddsValue
    track: OddsValue
    vehicles_per_hex: Annotated[int, whole(1, 99)] = 1
    squads_per_hex: Annotated[int, whole(1, 99)] = 3


class Term(Entry):
    term: Name
    text: Prose


class Ruling(Entry):
    """An edition's answer to a gap in the rules, printed beside what it is `about`."""

    text: Prose
    about: Ref | None = None
    order: Count = 0
