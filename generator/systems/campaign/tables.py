"""The tables of the campaign rules, worked out from the units that the forces field."""

from collections.abc import Iterable
from fractions import Fraction

from generator.base.phrases import percent
from generator.compose.text.blocks.figures import NONE
from generator.compose.text.scope import Scope
from generator.game.selectors import fighter
from generator.graphics.document import Block, Picture, rich, run, table
from generator.pack.model import Record, Unit
from generator.pack.model.campaign import HOURS_IN_A_DAY, Campaign, Endurance, Facility
from generator.systems.campaign import formulas
from generator.systems.campaign.forces import by_order, campaign_of, unit_types
from generator.systems.campaign.formulas import decimal

_SHORT_NAME = 12


def post_table(scope: Scope) -> list[Block]:
    rows = [
        [Picture("counter", kind.marker, 10), run(kind.name, "bold"), kind.points, kind.companies, kind.command_points]
        for kind in by_order(campaign_of(scope.game).post_types.values())
    ]
    return [table(["", "Post", "Cost", "Most companies", "Command points"], rows, "llccc")]


def _listed(names: list[str]) -> str:
    """A short name, such as Mark III, stays on one line."""
    return ", ".join(name.replace(" ", "\xa0") if len(name) <= _SHORT_NAME else name for name in names)


def speed_table(scope: Scope) -> list[Block]:
    """A row for each speed, fastest first."""
    campaign = campaign_of(scope.game)
    names: dict[Fraction, list[str]] = {}
    for unit in unit_types(scope.game):
        names.setdefault(formulas.hexes_per_turn(unit), []).append(unit.short_name)
    if transport := fighter(scope.game, campaign.posts_move_as):
        names.setdefault(formulas.hexes_per_turn(transport), []).append("Command post")
    rows = []
    for move in sorted(names, reverse=True):
        speeds = (*formulas.miles_per_hour(campaign, move), *formulas.hexes_per_hour(campaign, move))
        rows.append([_listed(names[move]), decimal(move), *(decimal(speed) if speed else NONE for speed in speeds)])
    return [table(["Unit", "Move", "Road\nmph", "Off-road\nmph", "Road\nhexes", "Off-road\nhexes"], rows, "lccccc")]


def breakdown_table(scope: Scope) -> list[Block]:
    """The chance that something has gone wrong by the end of each extra hour."""
    campaign = campaign_of(scope.game)
    kinds = (campaign.unit_endurance, campaign.record_endurance)

    def cells(endurance: Endurance, extra: int) -> list[object]:
        hours = endurance.hours + extra
        chance = percent(formulas.breakdown_chance(endurance, hours))
        return [hours, run(chance, "bold")] if hours <= HOURS_IN_A_DAY else ["", ""]

    extras = range(1, HOURS_IN_A_DAY - min(kind.hours for kind in kinds) + 1)
    rows = [[f"+{extra}", *(cell for kind in kinds for cell in cells(kind, extra))] for extra in extras]
    head = ["Extra hours", "Unit’s hour", "Has broken down", "Ogre’s hour", "Has lost a tread"]
    return [table(head, rows, "ccccc")] if rows else []


def _workshops(campaign: Campaign) -> dict[int, list[str]]:
    """The names of the facilities by their points a day, fastest first."""
    every: list[Facility] = [*by_order(campaign.post_types.values()), *by_order(campaign.facilities.values())]
    rates: dict[int, list[str]] = {}
    for facility in sorted(every, key=lambda facility: -facility.repairs):
        if facility.repairs:
            rates.setdefault(facility.repairs, []).append(facility.name)
    return rates


def facility_table(scope: Scope) -> list[Block]:
    rows = [[_listed(names), run(rate, "bold")] for rate, names in _workshops(campaign_of(scope.game)).items()]
    return [table(["Facility", "Points a day"], rows, "lc")] if rows else []


def _jobs(campaign: Campaign, head: list[str], jobs: Iterable[tuple[list[object], int]]) -> list[Block]:
    rates = list(_workshops(campaign))
    rows = [
        [*cells, run(cost, "bold"), *(formulas.days(formulas.repair_days(cost, rate)) for rate in rates)]
        for cells, cost in jobs
    ]
    head = [*head, "Repair", *(f"Days at\xa0{rate}" for rate in rates)]
    return [table(head, rows, "l" + "c" * (len(head) - 1))] if rows else []


def repair_table(scope: Scope) -> list[Block]:
    campaign = campaign_of(scope.game)
    prices = [(u.short_name, u.points or 0) for u in unit_types(scope.game) if isinstance(u, Unit)]
    return _jobs(campaign, ["Unit", "Cost"], (([name, p], formulas.repair_cost(campaign, p)) for name, p in prices))


def parts_table(scope: Scope) -> list[Block]:
    """One box of each part. A row names its records unless all that have such a part pay the same."""
    campaign = campaign_of(scope.game)
    owners: dict[str, dict[int, list[str]]] = {}
    for record in (unit for unit in unit_types(scope.game) if isinstance(unit, Record)):
        for part, name in formulas.parts_of(record).items():
            if (price := formulas.part_price(campaign, record, part)) is not None:
                owners.setdefault(name, {}).setdefault(price, []).append(record.short_name)
    jobs: list[tuple[list[object], int]] = [
        ([rich(name, f" ({', '.join(records)})" if len(prices) > 1 else "")], price)
        for name, prices in owners.items()
        for price, records in prices.items()
    ]
    return _jobs(campaign, ["One box of"], sorted(jobs, key=lambda job: -job[1]))


def timeline_table(scope: Scope) -> list[Block]:
    campaign = campaign_of(scope.game)
    years: dict[int, list[str]] = {}
    for id_, year in campaign.available.items():
        if unit := fighter(scope.game, id_):
            years.setdefault(year, []).append(unit.name)
    rows = [[run(year, "bold"), ", ".join(sorted(years[year]))] for year in sorted(years)]
    return [table(["Year", "Enters service"], rows, "cl")] if rows else []
