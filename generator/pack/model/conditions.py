"""Weather, morale, supply and one-use cards: each a cause, and what it does to units. See docs/classic.md."""

import re
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from generator.pack.model.base import Entry, IdKey, Unordered
from generator.pack.parsed import Parsed, keyword, refuse, whole
from generator.pack.scalars import Flag, Name, Positive, Ref, SpanValue, parse_number

CAUSES = ("turns", "after_losing", "out_of_supply", "card")
ON_MOVES = ("move_by", "move_at_most")
ON_ATTACKS = ("attack", "shift")
ON_DEFENSE = ("defense", "shift_against")
CHANGES = (*ON_MOVES, *ON_ATTACKS, *ON_DEFENSE)


class StrengthChange(NamedTuple):
    """What a condition does to an Attack or a Defense: it multiplies, or it adds."""

    times: Fraction = Fraction(1)
    plus: int = 0

    def __str__(self) -> str:
        return f"x{self.times}" if self.times != 1 else f"{self.plus:+}"


def _strength_change(text: str) -> StrengthChange | None:
    text = text.lower().replace(" ", "").replace("−", "-").replace("½", "1/2")
    if re.fullmatch("[-+][0-9]{1,2}", text):
        return StrengthChange(plus=int(text))
    times = parse_number(text[1:]) if text[:1] in "x×*" else None
    return StrengthChange(times) if times and 0 < times <= 99 and times.denominator <= 99 else None


_STRENGTH_CHANGE = Parsed("a change to a strength", "x1/2 to halve it, or +1 to add to it", _strength_change)
Columns = Annotated[int, whole(-9, 9)]


class Condition(Entry):
    """One cause, which is `turns`, `after_losing`, `out_of_supply` or a `card`, and what it does to units."""

    name: Name
    """What it is called."""
    turns: Unordered[SpanValue] = ()
    """A cause. Units have it throughout these turns, such as `[3, 4]`, `3-4` or `6+`."""
    after_losing: dict[IdKey, Positive] = {}
    """A cause, written `{STAT: N}`. Units have it for good once their side has lost N of that stat."""
    first_only: Flag = False
    """With `true`, only the first side to lose so much ever has it."""
    out_of_supply: Flag = False
    """A cause. With `true`, a unit has it while it is out of supply."""
    card: Ref | None = None
    """A cause. Units have it while this card lasts."""
    lasts: Annotated[str, keyword("turn", "one_attack")] = "turn"
    """How long that card lasts."""
    side: Ref | None = None
    """Only the units in this side's force have it."""
    who: Unordered[Ref] = ()
    """Only these ids, tags, kinds or sides have it."""
    move_by: Annotated[int, whole(-99, 99)] = 0
    """Adds to a unit's Move, as in `-2`."""
    move_at_most: Annotated[int, whole(0, 99)] | None = None
    """Limits each of its moves to so many hexes."""
    attack: Annotated[StrengthChange, _STRENGTH_CHANGE] | None = None
    """Changes its Attack: `x1/2`, `x2`, `+1` or `-1`."""
    defense: Annotated[StrengthChange, _STRENGTH_CHANGE] | None = None
    """Changes its Defense in the same way."""
    shift: Columns = 0
    """Shifts an attack that it is in. `-1` is one column left."""
    shift_against: Columns = 0
    """Shifts an attack on it."""

    @model_validator(mode="after")
    def _has_one_cause(self) -> Self:
        if sum(bool(getattr(self, cause)) for cause in CAUSES) != 1:
            raise refuse(f"'{self.id}' must have exactly one cause", "give one of " + ", ".join(CAUSES))
        if len(self.after_losing) > 1:
            raise refuse("'after_losing' counts one stat", "keep one, or make a condition for each")
        if self.first_only and not self.after_losing:
            raise refuse(f"'first_only' means nothing with '{self.cause}'", "use it with 'after_losing'")
        if self.lasts != "turn" and not self.card:
            raise refuse(f"'lasts' means nothing with '{self.cause}'", "use it with 'card'")
        if self.lasts == "one_attack" and self.changes(*ON_MOVES):
            raise refuse("a card that lasts one attack cannot change a move", "write 'lasts: turn'")
        return self

    @property
    def cause(self) -> str:
        return next(cause for cause in CAUSES if getattr(self, cause))

    def changes(self, *keys: str) -> bool:
        """Whether it has any of these keys."""
        return any(getattr(self, key) != Condition.model_fields[key].default for key in keys)

    def covers_turn(self, turn: int) -> bool:
        return any(span.covers(turn) for span in self.turns)
