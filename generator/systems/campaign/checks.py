"""An order of battle -> what is wrong with it."""

from collections.abc import Iterator

from generator.base.findings import Finding, error, warning
from generator.checks.names.ids import check_known
from generator.game.hexes import Grid
from generator.game.passability import closed_hexes
from generator.pack.model import Record
from generator.pack.model.campaign import Army
from generator.pack.pack import Pack
from generator.systems.campaign import formulas
from generator.systems.campaign.forces import PricedCompany, PricedForce, campaign_of, priced_forces, unit_types


def check(pack: Pack) -> Iterator[Finding]:
    yield from _references(pack)
    for force in priced_forces(pack.game):
        yield from _force_references(pack, force.army)
        yield from _chain_of_command(pack, force)
        for priced in force.companies:
            yield from _equipment(pack, force, priced)
    yield from _positions(pack)
    yield from _part_prices(pack)


def _references(pack: Pack) -> Iterator[Finding]:
    game, campaign = pack.game, campaign_of(pack.game)
    units = {*game.units, *game.records}
    in_companies = (id_ for army in campaign.forces.values() for c in army.companies.values() for id_ in c.units)
    for id_ in (campaign.posts_move_as, *campaign.available, *in_companies):
        yield from check_known(pack, id_, units, "unit", "units", "records")
    patterns = (campaign.company_marker, campaign.depot_marker, *(kind.marker for kind in campaign.post_types.values()))
    for marker in (*patterns, campaign.post_pointer, campaign.depot_pointer):
        yield from check_known(pack, marker, game.markers, "marker", "markers")
    yield from check_known(pack, campaign.map, game.maps, "map", "maps")
    if not any(keys[0] == "records" for keys in pack.lost):
        parts: set[str] = set()
        for record in game.records.values():
            for part in formulas.parts_of(record):
                parts |= {part, f"{record.id}.{part}"}
        for part in campaign.part_prices:
            # An inherited price may outlive the records that it was for.
            if pack.where("campaign", "part_prices", part).source.root == pack.root:
                yield from check_known(pack, part, parts, "part of a record")


def _force_references(pack: Pack, army: Army) -> Iterator[Finding]:
    yield from check_known(pack, army.id, pack.game.sides, "side", "sides")
    for post in army.posts.values():
        yield from check_known(pack, post.type, campaign_of(pack.game).post_types, "type of post")
    for company in army.companies.values():
        yield from check_known(pack, company.battalion, army.battalions, "battalion of this force")
    for id_ in (*(c.post for c in army.companies.values()), *(b.post for b in army.battalions.values())):
        yield from check_known(pack, id_, army.posts, "post of this force")


def _chain_of_command(pack: Pack, force: PricedForce) -> Iterator[Finding]:
    army = force.army
    leading = sorted(id_ for id_, kind in campaign_of(pack.game).post_types.items() if kind.leads)
    leaders = [command for command in force.commands if command.kind.leads]
    if leading and not leaders and len(force.commands) == len(army.posts):
        message = f"the force '{army.id}' has no post of type '{leading[0]}' to lead it"
        yield error("no-alpha", army.id.place, message, f"add one under 'posts', with 'type: {leading[0]}'")
    for command in leaders[1:]:
        message = f"'{command.post.id}' and '{leaders[0].post.id}' would both lead the force '{army.id}'"
        yield error("second-alpha", command.post.type.place, message, "give one of them a lower type")
    for command in force.commands:
        post, limit = command.post, command.kind.companies
        if (number := len(command.companies)) > limit:
            message = f"'{post.id}' commands {number} companies, and a post of type '{post.type}' has room for {limit}"
            yield error("post-over-limit", post.id.place, message, f"move {number - limit} to another post")
    for company in army.companies.values():
        is_misspelled = company.battalion is not None and company.battalion not in army.battalions
        if army.post_id(company) is None and not is_misspelled:
            message = f"the company '{company.id}' has no post, so it can only defend"
            yield warning("no-post", company.id.place, message, "give it, or its battalion, a 'post'")


def _equipment(pack: Pack, force: PricedForce, priced: PricedCompany) -> Iterator[Finding]:
    campaign, company = campaign_of(pack.game), priced.company
    if not any(company.units.values()):
        yield error("empty-company", company.id.place, f"the company '{company.id}' has no units", "add some")
    for unit, _ in priced.units:
        place = pack.where("campaign", "forces", force.side, "companies", company.id, "units", unit.id, key=True)
        if unit.points is None:
            section = unit.id.place.keys[0]
            message = f"'{unit.id}' has no points, so its cost and repairs cannot be worked out"
            yield error("no-points", place, message, f"add '{section}: {{{unit.id}: {{points: N}}}}' to your pack")
        if campaign.year is not None and (year := campaign.available.get(unit.id, 0)) > campaign.year:
            message = f"'{unit.id}' is not available until {year}, and the campaign is set in {campaign.year}"
            yield warning("not-yet-available", place, message, "field something older, or change 'year'")


def _positions(pack: Pack) -> Iterator[Finding]:
    game, campaign = pack.game, campaign_of(pack.game)
    board = game.maps.get(campaign.map or "")
    if campaign.map and not board:
        return
    closed = closed_hexes(game, board) if board else {}
    for army in campaign.forces.values():
        for placed in army.placed():
            if placed.at is None:
                continue
            place = pack.where(*placed.id.place.keys, "at")
            if board is None:
                message = f"'{placed.id}' starts in hex {placed.at}, and the campaign has no map"
                yield error("off-map", place, message, "give the campaign a 'map', or take out 'at'")
            elif placed.at not in Grid.of(board):
                hint = f"its hexes run from {Grid.of(board).extent}"
                yield error("off-map", place, f"hex {placed.at} is not on the map '{board.id}'", hint)
            elif placed.at in closed:
                message = f"'{placed.id}' starts in hex {placed.at}, which is '{closed[placed.at]}' and closed to it"
                yield error("closed-hex", place, message, "choose another hex")


def _part_prices(pack: Pack) -> Iterator[Finding]:
    campaign = campaign_of(pack.game)
    for record in (unit for unit in unit_types(pack.game) if isinstance(unit, Record)):
        prices = {part: formulas.part_price(campaign, record, part) for part in formulas.parts_of(record)}
        if missing := [part for part, price in prices.items() if price is None]:
            place = next(
                pack.where(*company.id.place.keys, "units", record.id, key=True)
                for army in campaign.forces.values()
                for company in army.companies.values()
                if company.units.get(record.id)
            )
            message = f"'{record.id}' has parts with no repair price: {', '.join(missing)}"
            yield warning("no-repair-price", place, message, f"add '{missing[0]}: N' under 'part_prices'")
