"""An order of battle -> its counters, and the plain data that its cards repeat over."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.base.findings import Located, error
from generator.game.ruleset import has_record_card
from generator.game.selectors import component, fighter
from generator.pack.model import Game, Marker
from generator.pack.model.campaign import Battalion, Placed
from generator.pack.pack import Pack
from generator.systems.campaign.forces import Command, PricedCompany, PricedForce, by_order, campaign_of, priced_forces

INDEPENDENT = "Independent"


def derive(pack: Pack) -> Pack:
    game, forces = pack.game, priced_forces(pack.game)
    counters: dict[str, Marker] = {}
    findings = list(pack.findings)
    for counter in (counter for force in forces if force.side in game.sides for counter in _counters(game, force)):
        if counter.id in counters or component(game, counter.id):
            message = f"this would make a counter called '{counter.id}', and there is one already"
            hint = "give each post, company and depot of a force its own id"
            findings.append(error("duplicate-id", counter.id.place, message, hint))
        else:
            counters[counter.id] = counter
    needed = _counters_needed(pack, forces)
    return replace(
        pack,
        game=game.model_copy(update={"markers": game.markers | counters}),
        derived=pack.derived | {"campaign": _data(game, forces)},
        findings=tuple(findings),
        extra_counters=needed,
        extra_uses=frozenset({id_ for id_, _ in needed}.union(_ids_in_play(game, forces))),
    )


def _ids_in_play(game: Game, forces: list[PricedForce]) -> Iterator[str]:
    campaign = campaign_of(game)
    yield from (kind.marker for kind in campaign.post_types.values())
    yield from (campaign.company_marker, campaign.depot_marker, campaign.posts_move_as)
    yield from filter(None, (campaign.post_pointer, campaign.depot_pointer, campaign.map))
    yield from (id_ for force in forces for id_ in force.units)


def _counters_needed(pack: Pack, forces: list[PricedForce]) -> dict[tuple[str, str | None], int]:
    """Enough for a whole force to fight one battle, less the plain counters that come with the base game."""
    game, campaign = pack.game, campaign_of(pack.game)
    wanted: dict[tuple[str, str | None], int] = {}
    for force in forces:
        army, side = force.army, force.side
        for id_, number in force.units.items():
            if (unit := fighter(game, id_)) and (has_record_card(unit) or not pack.is_from_library(unit)):
                wanted[id_, side] = number
        for placed in army.placed():
            wanted[placed.counter_id(side), side] = 1
        for pointer, tracks in ((campaign.post_pointer, army.posts), (campaign.depot_pointer, army.depots)):
            if pointer:
                wanted[pointer, None] = wanted.get((pointer, None), 0) + len(tracks)
    return wanted


def _counters(game: Game, force: PricedForce) -> Iterator[Marker]:
    campaign = campaign_of(game)
    wanted: list[tuple[Placed, str, Located | None]] = [
        *((command.post, command.kind.marker, None) for command in force.commands),
        *((priced.company, campaign.company_marker, _art(priced)) for priced in force.companies),
        *((depot, campaign.depot_marker, None) for depot in by_order(force.army.depots.values())),
    ]
    for order, (placed, pattern, art) in enumerate(wanted):
        if model := game.markers.get(pattern):
            yield Marker.model_construct(
                id=Located(placed.counter_id(force.side), placed.id.place),
                name=placed.name,
                short=placed.short,
                side=force.army.id,
                art=art or model.art,
                back=model.back,
                order=order,
            )


def _art(priced: PricedCompany) -> Located | None:
    """That of the unit which it spent most on."""
    if not priced.units:
        return None
    unit, _ = priced.units[0]
    return unit.art or (Located(unit.kind, unit.id.place) if unit.kind else None)


def _data(game: Game, forces: list[PricedForce]) -> dict[str, Any]:
    def name_of(force: PricedForce) -> str:
        return str(game.sides[force.side].name if force.side in game.sides else force.side)

    by_side = {force.side: _force(force, name_of(force)) for force in forces}
    transport = fighter(game, campaign_of(game).posts_move_as)
    return {
        "post_transport": transport.name if transport else "",
        "forces": by_side,
        "forces_with_depots": {side: force for side, force in by_side.items() if force["depots"]},
        "posts": [_post(force, command) for force in forces for command in force.commands],
        "rosters": [
            {
                "id": roster_id(force.side, battalion),
                "name": battalion.name if battalion else INDEPENDENT,
                "side": force.side,
                "force": name_of(force),
                "points": sum(priced.points for priced in members),
            }
            for force in forces
            for battalion, members in force.groups
        ],
    }


def roster_id(side: str, battalion: Battalion | None) -> str:
    return f"{side}.{battalion.id}" if battalion else str(side)


def _force(force: PricedForce, name: str) -> dict[str, Any]:
    depots = by_order(force.army.depots.values())
    return {
        "name": name,
        "points": force.points,
        "companies": {priced.company.id: {"points": priced.points} for priced in force.companies},
        "depots": [{"id": depot.id, "name": depot.name, "stock": depot.stock} for depot in depots],
    }


def _post(force: PricedForce, command: Command) -> dict[str, Any]:
    return {
        "id": command.post.counter_id(force.side),
        "name": command.post.name,
        "side": force.side,
        "type": command.kind.name,
        "points": command.points,
        "command_points": command.command_points,
    }
