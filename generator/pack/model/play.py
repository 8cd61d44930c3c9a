"""How a classic game is played: its phases, zones of control, attacks, retreats and rally. See docs/classic.md."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.pack.model.base import ALL, Model, Several, Unordered
from generator.pack.parsed import Parsed, keyword, refuse
from generator.pack.scalars import Flag, Id, Name, Ref


def _advance(text: str) -> int | str | None:
    if text.lower() == ALL:
        return ALL
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 2 else None


Advance = Annotated[int | str, Parsed("a number of units", "0, 1 or all", _advance, lambda value: value)]


class TurnPhase(Model):
    """One part of a side's turn. Only its `side` has it, only `who` acts in it, and a move keeps `along` a route."""

    name: Name
    do: Annotated[str, keyword("move", "fight", "replace", "rally")]
    side: Ref | None = None
    who: Unordered[Ref] = ()
    along: Unordered[Ref] = ()

    @model_validator(mode="after")
    def _only_a_move_keeps_to_a_route(self) -> Self:
        if self.along and self.do != "move":
            raise refuse(f"'along' means nothing with 'do: {self.do}'", "take it out, or write 'do: move'")
        return self


class ZonesOfControl(Model):
    """The hexes next to each unit `who` has one, but `not_across` these hexsides. Entering an enemy's ends a move."""

    leave: Annotated[str, keyword("never", "not_into_another", "freely")] = "freely"
    not_across: Unordered[Ref] = ()
    who: Unordered[Ref] = ()


class AttackRules(Model):
    """Whether units in contact must fight, one attack may take on several hexes, and all are named before any roll."""

    compulsory: Flag = False
    many_hexes: Flag = False
    may_lower_odds: Flag = False
    declared_first: Flag = False


class Bombardment(Model):
    """`who` may attack from as far as its Range, and then takes no result. Unless `alone`, only in support."""

    who: Unordered[Ref]
    blocked_by: Unordered[Ref] = ()
    alone: Flag = True


class RetreatRules(Model):
    """Who picks the path, what an enemy zone of control costs, and what happens when no hex is open."""

    steered_by: Annotated[str, keyword("owner", "enemy")] = "owner"
    into_zones: Annotated[str, keyword("never", "lose_step")] = "never"
    displace: Flag = False
    if_blocked: Annotated[str, keyword("eliminate", "lose_step")] = "eliminate"


class RallyRules(Model):
    """A unit regains a step if the die is no more than its `stat`; with none, there is no roll.

    With `rested`, only if it has neither moved nor attacked in this turn.
    """

    stat: Id | None = None
    rested: Flag = False


class PlayRules(Model):
    """The rules of a classic game. `advance` is how many victors may enter a hex that they have emptied."""

    phases: Several[TurnPhase]
    zones_of_control: ZonesOfControl | None = None
    attacks: AttackRules = Field(default_factory=AttackRules.model_construct)
    bombardment: Bombardment | None = None
    retreat: RetreatRules = Field(default_factory=RetreatRules.model_construct)
    advance: Advance = 0
    rally: RallyRules = Field(default_factory=RallyRules.model_construct)

    @model_validator(mode="after")
    def _has_a_phase(self) -> Self:
        if not self.phases:
            raise refuse("a turn has no phases", "list them, as in {name: Movement, do: move}", "missing-key")
        return self

    @property
    def most_advancing(self) -> int | None:
        """None if only stacking limits them."""
        return self.advance if isinstance(self.advance, int) else None

    def phases_of(self, side: str) -> list[TurnPhase]:
        return [phase for phase in self.phases if phase.side in (None, side)]

    def has_phase(self, do: str) -> bool:
        return any(phase.do == do for phase in self.phases)
