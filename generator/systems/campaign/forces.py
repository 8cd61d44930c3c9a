"""An order of battle as written -> the same with its references followed and its costs added up.

An id that leads nowhere is passed over here, and reported by the checks.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from generator.base.phrases import natural
from generator.game.remembering import once_for_a_game
from generator.game.selectors import fielded
from generator.pack.model import Fighter, Game
from generator.pack.model.campaign import Army, Battalion, Campaign, Company, Facility, Placed, Post, PostType
from generator.systems.campaign import formulas

Ordered = TypeVar("Ordered", bound=Placed | Battalion | Facility)


def by_order(entries: Iterable[Ordered]) -> list[Ordered]:
    return sorted(entries, key=lambda entry: (entry.order, natural(entry.name), entry.id))


def campaign_of(game: Game) -> Campaign:
    assert game.campaign is not None, "the add-on wakes only for a pack with this section"
    return game.campaign


@dataclass(frozen=True)
class PricedCompany:
    """A company with its units, the type that it spent most on first."""

    company: Company
    units: list[tuple[Fighter, int]]
    post: Post | None

    @property
    def points(self) -> int:
        return sum((unit.points or 0) * number for unit, number in self.units)

    @property
    def move(self) -> Fraction:
        return min((formulas.hexes_per_turn(unit) for unit, _ in self.units), default=Fraction(0))


@dataclass(frozen=True)
class Command:
    """A post with the companies that answer to it."""

    post: Post
    kind: PostType
    points: int
    companies: list[PricedCompany]

    @property
    def command_points(self) -> int:
        return self.post.command_points or self.kind.command_points


@dataclass(frozen=True)
class PricedForce:
    """One side's force. `groups` are its battalions, and last, under None, the companies in none."""

    army: Army
    commands: list[Command]
    groups: list[tuple[Battalion | None, list[PricedCompany]]]

    @property
    def side(self) -> str:
        return self.army.id

    @property
    def companies(self) -> list[PricedCompany]:
        return [priced for _, members in self.groups for priced in members]

    @property
    def points(self) -> int:
        return sum(command.points for command in self.commands) + sum(priced.points for priced in self.companies)

    @property
    def units(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for priced in self.companies:
            total.update({unit.id: number for unit, number in priced.units})
        return total


@once_for_a_game
def priced_forces(game: Game) -> list[PricedForce]:
    campaign = campaign_of(game)
    return [_priced_force(game, campaign, campaign.forces[side]) for side in sorted(campaign.forces)]


def unit_types(game: Game) -> list[Fighter]:
    """Each type of unit that some company has."""
    units = {unit.id: unit for force in priced_forces(game) for priced in force.companies for unit, _ in priced.units}
    return sorted(units.values(), key=lambda unit: (natural(unit.name), unit.id))


def _priced_force(game: Game, campaign: Campaign, army: Army) -> PricedForce:
    by_battalion: dict[str | None, list[PricedCompany]] = {}
    by_post: dict[str | None, list[PricedCompany]] = {}
    for company in by_order(army.companies.values()):
        units = fielded(game, company.units)
        units.sort(key=lambda pair: (-(pair[0].points or 0) * pair[1], pair[0].id))
        priced = PricedCompany(company, units, army.posts.get(army.post_id(company) or ""))
        battalion = company.battalion if company.battalion in army.battalions else None
        by_battalion.setdefault(battalion, []).append(priced)
        by_post.setdefault(army.post_id(company), []).append(priced)
    commands = [
        Command(post, kind, formulas.post_cost(campaign, kind, post), by_post.get(post.id, []))
        for post in by_order(army.posts.values())
        if (kind := campaign.post_types.get(post.type))
    ]
    commands.sort(key=lambda command: (command.kind.order, command.kind.id))
    groups = [(b, by_battalion.get(b.id if b else None, [])) for b in (*by_order(army.battalions.values()), None)]
    return PricedForce(army, commands, [(battalion, members) for battalion, members in groups if members])
