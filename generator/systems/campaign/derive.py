"""An order of battle -> its counters, and the plain data that its cards repeat over."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.base.findings import Located, error
from generator.game.ruleset import has_record_card
from generator.game.selectors import component, fighter
from generator.pack.model import Fighter, Game, Marker
from generator.pack.model.campaign import Placed
from generator.pack.pack import Pack
from generator.systems.campaign.muster import Command, Muster, campaign_of, counter_id, in_order, musters, placed_in

INDEPENDENT = "Independent"


def derive(pack: Pack) -> Pack:
    game, forces = pack.game, musters(pack.game)
    counters: dict[str, Marker] = {}
    findings = list(pack.findings)
    for counter in (counter for muster in forces if muster.side in game.sides for counter in _counters(game, muster)):
        if counter.id in counters or component(game, counter.id):
            message = f"this would make a counter called '{counter.id}', and there is one already"
            hint = "give each post, company and depot of a force its own id"
            findings.append(error("duplicate-id", counter.id.place, message, hint))
        else:
            counters[counter.id] = counter
    return replace(
        pack,
        game=game.model_copy(update={"markers": game.markers | counters}),
        derived=pack.derived | {"campaign": _data(game, forces)},
        findings=tuple(findings),
        extra_counters=_counters_needed(pack),
        extra_uses=frozenset(_ids_in_play(pack)),
    )


def _ids_in_play(pack: Pack) -> Iterator[str]:
    campaign = campaign_of(pack.game)
    yield from (id_ for id_, _ in _counters_needed(pack))
    yield from (kind.marker for kind in campaign.post_types.values())
    yield from (campaign.company_marker, campaign.depot_marker, campaign.posts_move_as)
    yield from filter(None, (campaign.post_pointer, campaign.depot_pointer, campaign.map))
    yield from (id_ for muster in musters(pack.game) for id_ in muster.units)


def _counters_needed(pack: Pack) -> dict[tuple[str, str | None], int]:
    """Enough for a whole force to fight one battle, less the plain counters that come with the base game."""
    game, campaign = pack.game, campaign_of(pack.game)
    wanted: dict[tuple[str, str | None], int] = {}
    for muster in musters(game):
        army, side = muster.army, muster.side
        for id_, number in muster.units.items():
            if (unit := fighter(game, id_)) and (has_record_card(unit) or not pack.is_from_library(unit)):
                wanted[id_, side] = number
        for placed in placed_in(army):
            wanted[counter_id(side, placed), side] = 1
        for pointer, tracks in ((campaign.post_pointer, army.posts), (campaign.depot_pointer, army.depots)):
            if pointer:
                wanted[pointer, None] = wanted.get((pointer, None), 0) + len(tracks)
    return wanted


def _counters(game: Game, muster: Muster) -> Iterator[Marker]:
    campaign = campaign_of(game)
    wanted: list[tuple[Placed, str, Located | None]] = [
        *((command.post, command.kind.marker, None) for command in muster.commands),
        *((t.company, campaign.company_marker, _art(t.units[0][0]) if t.units else None) for t in muster.troops),
        *((depot, campaign.depot_marker, None) for depot in in_order(muster.army.depots.values())),
    ]
    for order, (placed, pattern, art) in enumerate(wanted):
        if model := game.markers.get(pattern):
            yield Marker.model_construct(
                id=Located(counter_id(muster.side, placed), placed.id.place),
                name=placed.name,
                short=placed.short,
                side=muster.army.id,
                art=art or model.art,
                back=model.back,
                order=order,
            )


def _art(unit: Fighter) -> Located | None:
    return unit.art or (Located(unit.kind, unit.id.place) if unit.kind else None)


def _data(game: Game, forces: list[Muster]) -> dict[str, Any]:
    def name_of(muster: Muster) -> str:
        return str(game.sides[muster.side].name if muster.side in game.sides else muster.side)

    by_side = {muster.side: _force(muster, name_of(muster)) for muster in forces}
    transport = fighter(game, campaign_of(game).posts_move_as)
    return {
        "post_transport": transport.name if transport else "",
        "forces": by_side,
        "forces_with_depots": {side: force for side, force in by_side.items() if force["depots"]},
        "posts": [_post(muster, command) for muster in forces for command in muster.commands],
        "rosters": [
            {
                "id": roster_id(muster.side, battalion.id if battalion else None),
                "name": battalion.name if battalion else INDEPENDENT,
                "side": muster.side,
                "force": name_of(muster),
                "points": sum(troops.points for troops in members),
            }
            for muster in forces
            for battalion, members in muster.groups
        ],
    }


def roster_id(side: str, battalion: str | None) -> str:
    return f"{side}.{battalion}" if battalion else str(side)


def _force(muster: Muster, name: str) -> dict[str, Any]:
    depots = in_order(muster.army.depots.values())
    return {
        "name": name,
        "points": muster.points,
        "companies": {troops.company.id: {"points": troops.points} for troops in muster.troops},
        "depots": [{"id": depot.id, "name": depot.name, "stock": depot.stock} for depot in depots],
    }


def _post(muster: Muster, command: Command) -> dict[str, Any]:
    return {
        "id": counter_id(muster.side, command.post),
        "name": command.post.name,
        "side": muster.side,
        "type": command.kind.name,
        "points": command.points,
        "command_points": command.command_points,
    }
