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
    """One part of a side's turn."""

    name: Name
    """What the booklet calls it."""
    do: Annotated[str, keyword("move", "fight", "replace", "rally")]
    """What units do in it."""
    side: Ref | None = None
    """Only this side has the phase."""
    who: Unordered[Ref] = ()
    """Only these units move, attack, take replacements or rally in it."""
    along: Unordered[Ref] = ()
    """Terrain that the map has as `routes`. Every step of a move follows one of them, at the usual cost. No unit enters
    or leaves the map."""

    @model_validator(mode="after")
    def _only_a_move_keeps_to_a_route(self) -> Self:
        if self.along and self.do != "move":
            raise refuse(f"'along' means nothing with 'do: {self.do}'", "take it out, or write 'do: move'")
        return self


class ZonesOfControl(Model):
    """The hexes next to a unit. Entering an enemy's ends a move."""

    leave: Annotated[str, keyword("never", "not_into_another", "freely")] = "freely"
    """For a unit that starts its move in an enemy ZOC. `freely`: it may step even into another, and stops there.
    `not_into_another`: the first hex that it enters must be in no enemy ZOC. `never`: it cannot move."""
    not_across: Unordered[Ref] = ()
    """Terrain on hexsides that no ZOC crosses, even where a route does."""
    who: Unordered[Ref] = ()
    """The units that have one. Left out, all do. Every unit is bound by the enemy's."""


class AttackRules(Model):
    """How attacks are named and resolved."""

    compulsory: Flag = False
    """With `true`, units in contact must fight."""
    many_hexes: Flag = False
    """With `true`, the target may be several hexes. There must be a close attacker, and each close attacker touches
    them all."""
    may_lower_odds: Flag = False
    """With `true`, just before the roll the attacker may pick any column to the left of the one found."""
    declared_first: Flag = False
    """With `true`, all attacks are named before any is rolled, and the attacker then resolves them all in any order.
    Otherwise each is resolved before the next is named."""


class Bombardment(Model):
    """Attacks from a distance, which take no part of a result."""

    who: Unordered[Ref]
    """These units may attack a hex that they do not touch, from as far as their `range`, if they
    are in no enemy ZOC."""
    blocked_by: Unordered[Ref] = ()
    """Terrain in hexes that blocks the line."""
    alone: Flag = True
    """With `false`, the attack must also have a close attacker."""


class RetreatRules(Model):
    """Who picks the path, what an enemy zone of control costs, and what happens when no hex is open."""

    steered_by: Annotated[str, keyword("owner", "enemy")] = "owner"
    """Who picks the order of the units, their paths and who is displaced: the `owner` or the `enemy`."""
    into_zones: Annotated[str, keyword("never", "lose_step")] = "never"
    """A path `never` enters an enemy ZOC. With `lose_step` it may, and at its end the unit loses a step for each such
    hex."""
    displace: Flag = False
    """With `true`, a unit with no other path pushes a friend aside."""
    if_blocked: Annotated[str, keyword("eliminate", "lose_step")] = "eliminate"
    """For a unit with no path at all: `eliminate` it, or with `lose_step` it stays and loses one step."""


class RallyRules(Model):
    """When a reduced unit regains a step."""

    stat: Id | None = None
    """It succeeds if one die, with the faces of `combat.die`, shows no more than this printed stat. A unit without the
    stat never rallies. Left out, there is no roll."""
    rested: Flag = False
    """With `true`, only a unit that has not moved, arrived, been brought back or been named in an attack in this turn
    of its side may try."""


class PlayRules(Model):
    """The rules of a classic game."""

    phases: Several[TurnPhase]
    """The parts of a side's turn, in order."""
    zones_of_control: ZonesOfControl | None = None
    """Left out, there are none."""
    attacks: AttackRules = Field(default_factory=AttackRules.model_construct)
    """How attacks are named and resolved."""
    bombardment: Bombardment | None = None
    """Attacks from a distance. Left out, there are none."""
    retreat: RetreatRules = Field(default_factory=RetreatRules.model_construct)
    """How units retreat."""
    advance: Advance = 0
    """How many attackers may advance into a hex that they have emptied, or `all`."""
    rally: RallyRules = Field(default_factory=RallyRules.model_construct)
    """When a reduced unit regains a step in a `rally` phase."""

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
