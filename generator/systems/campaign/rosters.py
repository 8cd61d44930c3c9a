"""The forces as blocks: in full for the booklet, and a post or a battalion at a time for cards."""

from collections.abc import Mapping
from dataclasses import replace

from generator.compose.text.blocks.figures import NONE, labeled_figures
from generator.compose.text.blocks.rules import led_by
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope, choose
from generator.game.remembering import once_for_a_game
from generator.graphics.document import (
    Beside,
    Block,
    Boxes,
    Heading,
    Paragraph,
    Picture,
    Rich,
    Spread,
    rich,
    run,
    table,
)
from generator.pack.model import Game
from generator.systems.campaign import formulas
from generator.systems.campaign.derive import INDEPENDENT, roster_id
from generator.systems.campaign.forces import Command, PricedCompany, PricedForce, by_order, campaign_of, priced_forces

_COUNTER_WIDTH = 13
# What one labeled box counts for against the limit on text.
_BOX_LENGTH = 40


@once_for_a_game
def _posts(game: Game) -> dict[str, Command]:
    return {command.post.counter_id(force.side): command for force in priced_forces(game) for command in force.commands}


@once_for_a_game
def _rosters(game: Game) -> dict[str, tuple[str, list[PricedCompany]]]:
    return {
        roster_id(force.side, battalion): (force.side, members)
        for force in priced_forces(game)
        for battalion, members in force.groups
    }


def _figures(stats: Mapping[str, object]) -> Paragraph:
    return Paragraph(labeled_figures(stats.items(), "\xa0\xa0 "))


def _units(priced: PricedCompany) -> str:
    return ", ".join(f"{number}\xa0×\xa0{unit.short_name}" for unit, number in priced.units)


def campaign_brief(scope: Scope) -> list[Block]:
    """The campaign's story, setting and victory conditions."""
    campaign = campaign_of(scope.game)
    board = scope.game.maps.get(campaign.map or "")
    stats = {"Year": campaign.year, "Days": campaign.days, "Map": board and board.name}
    blocks = [Heading(rich(campaign.name), 2, "campaign.brief"), *scope.prose.blocks(campaign.text)]
    blocks.append(_figures(stats))
    return blocks + (led_by(run("Victory.", "bold"), scope.prose.blocks(campaign.victory)) if campaign.victory else [])


def order_of_battle(scope: Scope, *sides: str) -> list[Block]:
    """These forces, or all, with what everything costs and where it starts."""
    forces = {force.side: force for force in priced_forces(scope.game)}
    chosen = choose(forces, sides or forces, "force")
    return [block for force in chosen for block in _force(scope.game, scope.prose, force)]


def _force(game: Game, prose: Prose, force: PricedForce) -> list[Block]:
    def entry(name: str, detail: str) -> Rich:
        return rich(run(name, "bold"), " ", detail)

    title = rich(game.sides[force.side].name)
    blocks = [Heading(title, 2, f"campaign.forces.{force.side}"), *prose.blocks(force.army.text)]
    blocks = [replace(block, keep_with_next=True) if isinstance(block, Paragraph) else block for block in blocks]
    blocks.append(_figures({"Posts": len(force.commands), "Companies": len(force.companies), "Points": force.points}))
    rows: list[list[object]] = [
        [entry(c.post.name, _post_type(c)), c.post.at or NONE, c.points] for c in force.commands
    ]
    for battalion, members in force.groups:
        name = run(battalion.name if battalion else INDEPENDENT, "label", "accent")
        rows.append([name, "", run(sum(priced.points for priced in members), "label", "accent")])
        rows += [[entry(one.company.name, _units(one)), one.company.at or NONE, one.points] for one in members]
    if depots := by_order(force.army.depots.values()):
        rows.append([run("Depots", "label", "accent"), "", ""])
        rows += [[entry(depot.name, f"Logistic points: {depot.stock}"), depot.at or NONE, NONE] for depot in depots]
    return [Spread(opens=True), *blocks, table(["Order of battle", "Hex", "Cost"], rows, "lcr"), Spread(opens=False)]


def _post_type(command: Command) -> str:
    return command.kind.name + (f", Defense\xa0{command.post.hardening}" if command.post.hardening else "")


def post_summary(scope: Scope, id_: str) -> list[Block]:
    """A post's counter and figures, and what its loss means."""
    command = choose(_posts(scope.game), [id_], "post")[0]
    kind = command.kind
    stats = {"Defense": command.post.hardening, "Cost": command.points, "Repairs a day": kind.repairs or NONE}
    lost = led_by(run("If it is lost.", "bold"), scope.prose.blocks(kind.if_lost)) if kind.if_lost else []
    return [Beside(Picture("counter", id_, _COUNTER_WIDTH), [_figures(stats), *lost])]


def post_companies(scope: Scope, id_: str) -> list[Block]:
    """A line for each company that a post has room for, with those that it starts with filled in."""
    command = choose(_posts(scope.game), [id_], "post")[0]
    scope.prose.spend(_BOX_LENGTH * command.kind.companies, command.post.id.place)
    rows: list[list[object]] = [[run(priced.company.name, "bold"), _units(priced)] for priced in command.companies]
    rows += [["", ""]] * (command.kind.companies - len(rows))
    numbered = [[run(number, tone="muted"), *row] for number, row in enumerate(rows, 1)]
    return [table(["", "Company", "Units"], numbered, "cll")]


def company_rosters(scope: Scope, id_: str) -> list[Block]:
    """Each company of a battalion, with its pace and a box for every unit."""
    campaign = campaign_of(scope.game)
    side, members = choose(_rosters(scope.game), [id_], "roster")[0]
    blocks: list[Block] = []
    for priced in members:
        company = priced.company
        scope.prose.spend(_BOX_LENGTH * sum(number for _, number in priced.units), company.id.place)
        hours = min(formulas.endurance_of(campaign, unit).hours for unit, _ in priced.units)
        speeds = "\xa0/\xa0".join(map(formulas.decimal, formulas.hexes_per_hour(campaign, priced.move)))
        pace = {"Hexes an hour": speeds, "Safe hours": hours} if priced.move else {"Hexes an hour": 0}
        aside = rich(priced.post.name if priced.post else "No post", font="italic", tone="muted")
        lines: list[Block] = [Heading(rich(company.name), 3, aside=aside), _figures(pace | {"Cost": priced.points})]
        labels = [rich(unit.short_name) for unit, number in priced.units for _ in range(number)]
        blocks += [
            Beside(Picture("counter", company.counter_id(side), 11), lines),
            Boxes(labels=labels, name=company.counter_id(side)),
        ]
    return blocks
