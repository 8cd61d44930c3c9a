"""How a scenario is won: goals, or victory points."""

import re
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from generator.pack.model.base import Model, Unordered
from generator.pack.parsed import Parsed, refuse
from generator.pack.scalars import Flag, Name, Positive, Prose, Ref, Signed

GOALS = (
    "destroy", "immobilize", "reach", "survive", "achieve", "collect",
    "enemy_is", "hold", "control", "exit", "eliminate",
)  # fmt: skip
ZONE_GOALS = ("reach", "hold", "exit")
DEEDS = ("destroy", "hold", "exit")
# As the subject of an award's `destroy`, unless a unit has this id or tag.
ANY = "any"
_NUMBER = r"([-+]?[0-9]{1,9})"


class Goal(Model):
    """One thing to do."""

    destroy: Ref | None = None
    """Holds when `count` of this unit are destroyed."""
    immobilize: Ref | None = None
    """Holds when `count` of this unit are destroyed or at Move 0."""
    reach: Ref | None = None
    """Holds when `count` units are in this zone."""
    survive: Ref | None = None
    """Holds if `count` of this unit are in play, or have left by an exit, when play ends."""
    achieve: Ref | None = None
    """Holds when this fact has come about `count` times."""
    collect: Ref | None = None
    """Holds when `count` worth of this marker is collected."""
    hold: Ref | None = None
    """Holds if `count` units are in this zone when play ends, and no enemy is."""
    exit: Ref | None = None
    """Holds when `count` units have left the map by this zone."""
    eliminate: Ref | None = None
    """Holds when this side has nothing left."""
    enemy_is: Ref | None = None
    """In a classic game, holds when every enemy side has this condition, whose cause is `after_losing`."""
    control: Ref | None = None
    """In a classic game, holds if the team controls every hex of this zone when play ends."""
    hexes: Positive | None = None
    """With `control`, so many hexes of the zone are enough."""
    count: Positive = 1
    """How many, how often or what worth."""
    who: Unordered[Ref] = ()
    """With `reach`, `hold` or `exit`, the units that count."""

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        goals = [goal for goal in (*GOALS, "all", "otherwise") if getattr(self, goal, None)]
        if len(goals) != 1:
            hint = f"give one of {', '.join(GOALS)}; in a victory, 'all' can list several"
            raise refuse("a victory condition has exactly one goal", hint)
        if self.who and goals[0] not in ZONE_GOALS:
            raise refuse(f"'who' means nothing with '{goals[0]}'", f"use it with {', '.join(ZONE_GOALS)}")
        if self.hexes and not self.control:
            raise refuse(f"'hexes' means nothing with '{goals[0]}'", "use it with 'control'")
        if self.count != 1 and self.control:
            raise refuse("'count' means nothing with 'control'", f"for a part of the zone, write 'hexes: {self.count}'")
        if self.count != 1 and goals[0] in ("all", "eliminate", "enemy_is", "otherwise"):
            raise refuse(f"'count' means nothing with '{goals[0]}'", "take it out, or put it with a goal that counts")
        return self

    @property
    def goal(self) -> tuple[str, Ref]:
        return next((goal, subject) for goal in GOALS if (subject := getattr(self, goal)) is not None)


class _Winner(Model):
    side: Ref | None = None
    """The side that wins."""
    draw: Flag = False
    """`true`, in place of `side`, for a draw."""


class Victory(Goal, _Winner):
    """One way for a scenario to end. It has one goal, or `all` of several."""

    name: Name | None = None
    """Its title."""
    text: Prose | None = None
    """Replaces the sentence that bagkit would write."""
    all: Unordered[Goal] = ()
    """In place of one goal, several that must hold at the same moment."""
    attack_left: Positive | None = None
    """The team must also have so much Attack left in play."""
    at_end: Flag = False
    """With `true` it is read only when play ends."""
    otherwise: Flag = False
    """With `true`, in place of a goal, it holds if play ends and no other victory does. It is listed last."""

    @model_validator(mode="after")
    def _has_one_winner(self) -> Self:
        if self.draw == (self.side is not None):
            raise refuse("a victory condition is a win or a draw", "give either 'side' or 'draw: true'")
        if self.otherwise and self.attack_left:
            raise refuse("'attack_left' means nothing with 'otherwise'", "take it out")
        return self

    @property
    def parts(self) -> tuple[Goal, ...]:
        return () if self.otherwise else self.all or (self,)

    @property
    def is_read_at_end(self) -> bool:
        return self.at_end or self.otherwise or any(part.survive or part.hold or part.control for part in self.parts)

    @property
    def is_graded(self) -> bool:
        """Whether it has one of the keys that make the order of a scenario's victories count."""
        goal = self.all or self.hold or self.exit or self.eliminate or self.enemy_is or self.control
        return bool(goal or self.at_end or self.attack_left or self.otherwise)


class Award(Model):
    """Victory points for one deed: `destroy`, `hold` or `exit`."""

    side: Ref | None = None
    """Only this side's units earn it, and not an ally's. Left out, anyone's do."""
    destroy: Unordered[Ref] = ()
    """For each enemy destroyed of these ids, kinds or tags, or `any`."""
    hold: Ref | None = None
    """For this zone, if it is held when play ends."""
    exit: Ref | None = None
    """For each unit that leaves by this zone."""
    who: Unordered[Ref] = ()
    """With `hold` or `exit`, the units that count."""
    points: Signed | None = None
    """What it is worth. Left out, a unit is worth its price. `hold` needs it."""

    @model_validator(mode="after")
    def _is_for_one_deed(self) -> Self:
        if sum(bool(getattr(self, deed)) for deed in DEEDS) != 1:
            raise refuse("an award is for exactly one thing", "give one of " + ", ".join(DEEDS))
        if self.hold and self.points is None:
            raise refuse("a place has no price of its own", "add 'points:'", "missing-key")
        if self.destroy and self.who:
            raise refuse("'who' means nothing with 'destroy'", "list the victims under 'destroy'")
        return self


class Margin(NamedTuple):
    """Whole numbers from `low` to `high`, either of which is None for no limit."""

    low: int | None
    high: int | None

    def __str__(self) -> str:
        if self.low is None:
            return f"{self.high} or less"
        if self.high is None:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def covers(self, number: int) -> bool:
        return (self.low is None or self.low <= number) and (self.high is None or number <= self.high)


def _margin(written: str) -> Margin | None:
    text = re.sub("[–—−]", "-", written.lower())
    if match := re.fullmatch(rf"{_NUMBER} ?(\+|or more)", text):
        return Margin(int(match[1]), None)
    if match := re.fullmatch(rf"{_NUMBER} ?or (less|fewer)", text):
        return Margin(None, int(match[1]))
    if match := re.fullmatch(rf"{_NUMBER}(?: ?(?:to|\.\.|-) ?{_NUMBER})?", text):
        return Margin(*sorted((int(match[1]), int(match[2] or match[1]))))
    return None


class MarginResult(_Winner):
    """With neither `side` nor `draw`, whoever has the most points wins, and a tie is a draw."""

    margin: Annotated[Margin, Parsed("a margin", "10+, 1 to 9, -9 to -1 or -10 or less", _margin)]
    """The margins that it covers, such as `20+`, `1 to 19` or `-10 or less`."""
    name: Name
    """What it is called."""

    @model_validator(mode="after")
    def _has_one_winner(self) -> Self:
        if self.draw and self.side:
            raise refuse("a result is a win or a draw", "give 'side' or 'draw: true', not both")
        return self


class VictoryPoints(Model):
    """They decide a game that ends with no victory met."""

    awards: Unordered[Award]
    """What earns points."""
    margin_for: Ref | None = None
    """The margin is this side's points less its best enemy's. Left out, it is the leader's over the next."""
    results: Unordered[MarginResult] = ()
    """What each margin means. With no results, or no `side` or `draw` in one, the most points win."""
