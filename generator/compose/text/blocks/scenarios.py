"""A scenario as blocks: in full for the booklet, and in short for its card."""

from dataclasses import replace

from generator.base.phrases import listed
from generator.compose.text.blocks.rules import brief_blocks, in_order, led_by, rule_blocks, rulings_about
from generator.compose.text.blocks.tables import events_table
from generator.compose.text.writer import Writer, anchor_of
from generator.game.selectors import component
from generator.graphics.document import Beside, Block, Heading, Paragraph, Picture, Rich, plain, rich, run
from generator.pack.model import Force, Scenario, Victory, Zone
from generator.pack.model.battles import GOALS

_DIAGRAM_WIDTH = 38


def scenario_label(scenario: Scenario) -> str:
    return "Scenario" if scenario.number is None else f"Scenario {scenario.number}"


def scenarios(writer: Writer, *ids: str) -> list[Block]:
    """These scenarios in full; with no ids, those not yet printed."""
    chosen = writer.choose(writer.game.scenarios, ids, "scenario") or writer.not_yet_shown(writer.mix.scenarios)
    blocks: list[Block] = []
    for scenario in (scenario for scenario in chosen if scenario.id in writer.mix.reaches):
        title = rich("" if scenario.number is None else f"{scenario.number}. ", scenario.name)
        opening = writer.prose(scenario.text)
        if len(opening) == 1 and isinstance(opening[0], Paragraph):
            opening = [replace(opening[0], keep_with_next=True)]
        blocks += [Heading(title, 2, writer.show(scenario)), *opening]
        blocks.append(Beside(Picture("setup", scenario.id, _DIAGRAM_WIDTH), _forces(writer, scenario, "\n")))
        blocks += _setup(writer, scenario) + _victory(writer, scenario)
        for rule in in_order(rule for rule in writer.game.rules.values() if scenario.id in rule.only_in):
            blocks += rule_blocks(writer, rule)
        blocks += rulings_about(writer, anchor_of(scenario)) + writer.prose(scenario.notes)
    return blocks


def scenario_card(writer: Writer, scenario: Scenario) -> list[Block]:
    own_rules = in_order(rule for rule in writer.game.rules.values() if scenario.id in rule.only_in)
    events = writer.mix.reaches[scenario.id].events
    return [
        *_forces(writer, scenario, ", "),
        *_setup(writer, scenario),
        *_victory(writer, scenario),
        *brief_blocks(writer, own_rules),
        *(events_table(writer, events, "Possible here") if events else []),
    ]


def _name(writer: Writer, id_: str) -> str:
    found = component(writer.game, id_) or writer.game.rules.get(id_)
    return found.name if found else id_.replace("_", " ")


def _sides(writer: Writer, scenario: Scenario) -> list[str]:
    """The side that sets up comes before the one that enters."""
    return sorted(scenario.forces, key=lambda side: (bool(scenario.forces[side].enters), side))


def _zone_name(zone: Zone) -> str:
    if len(zone.hexes) == 1 and not (zone.rows or zone.columns or zone.around):
        return f"hex {zone.hexes[0]}"
    if zone.around:
        return f"the {zone.label} (within {zone.radius} of {zone.around})"
    spans = (("row", zone.rows), ("column", zone.columns))
    where = [f"{word}{'s' * (span.low != span.high)}\xa0{span}" for word, span in spans if span]
    return f"the {zone.label}" + (f" ({', '.join(where)})" if where and not zone.hexes else "")


def _orders(writer: Writer, scenario: Scenario, force: Force) -> str:
    zones = writer.game.maps[scenario.map].zones
    sentences = [f"{_name(writer, unit)} in hex {hex_}." for unit, hex_ in force.at.items()]
    apart = {unit: zone for unit, zone in force.within.items() if zone != force.setup}
    sentences += [f"{_name(writer, unit)} in {_zone_name(zones[zone])}." for unit, zone in apart.items()]
    if force.setup:
        sentences.append(f"Set up{' the rest' * bool(sentences)} in {_zone_name(zones[force.setup])}.")
    if len(force.enters) == 1:
        sentences.append(f"Arrive at {_zone_name(zones[force.enters[0]])}.")
    elif force.enters:
        sentences.append(f"Arrive at the {listed((zones[z].label for z in sorted(force.enters)), 'or', most=None)}.")
    return " ".join(sentences)


def _forces(writer: Writer, scenario: Scenario, separator: str) -> list[Block]:
    order = {str(found.id): index for index, found in enumerate(writer.mix.components)}
    blocks: list[Block] = []
    for side in _sides(writer, scenario):
        units = scenario.forces[side].units
        parts: list[object] = [run(writer.game.sides[side].name, "bold"), run(":", "bold")]
        for index, id_ in enumerate(sorted(filter(units.get, units), key=lambda id_: (order.get(id_, 0), id_))):
            found = component(writer.game, id_)
            name = found.short_name if found else id_
            parts += [separator if index else separator.lstrip(","), f"{units[id_]}\xa0×\xa0", name]
        blocks.append(Paragraph(rich(*parts)))
    return blocks


def _setup(writer: Writer, scenario: Scenario) -> list[Block]:
    game = writer.game
    summary = rich("Map: ", game.maps[scenario.map].name, ".")
    if scenario.first:
        summary = rich(summary, " First to move: ", game.sides[scenario.first].name, ".")
    if scenario.turns:
        summary = rich(summary, f" Last turn:\xa0{scenario.turns}.")
    blocks = led_by(run("Setup.", "bold"), [Paragraph(summary, keep_with_next=True)])
    for side in _sides(writer, scenario):
        force = scenario.forces[side]
        orders = rich(_orders(writer, scenario, force), " ", writer.inline(force.text))
        if plain(orders).strip():
            blocks.append(_item(rich(game.sides[side].name, ": ", orders)))
    return blocks + writer.prose(scenario.setup)


def _item(text: Rich) -> Paragraph:
    return Paragraph(text, "•", 1, tight=True)


def _victory(writer: Writer, scenario: Scenario) -> list[Block]:
    def order(victory: Victory) -> tuple[object, ...]:
        return GOALS.index(victory.goal[0]), victory.goal[1], victory.count, victory.text or ""

    blocks: list[Block] = []
    for side in (*_sides(writer, scenario), None):
        ways = sorted((victory for victory in scenario.victory if victory.side == side), key=order)
        lead = rich("To win as ", writer.game.sides[side].name, font="bold") if side else rich("Draw", font="bold")
        goals = [_goal(writer, scenario, victory) for victory in ways]
        if len(goals) == 1:
            blocks.append(Paragraph(rich(lead, run(". ", "bold"), goals[0])))
        elif goals:
            blocks += [Paragraph(rich(lead, ", any one of:"), keep_with_next=True), *map(_item, goals)]
    return blocks


def _goal(writer: Writer, scenario: Scenario, victory: Victory) -> Rich:
    goal, subject = victory.goal
    zone = writer.game.maps[scenario.map].zones.get(subject)
    name, count = _name(writer, subject), victory.count
    some = f"the {name}" if count == 1 else f"{count} × {name}"
    standard = {
        "destroy": f"Destroy {some}.",
        "immobilize": f"Destroy {some} or reduce {'it' if count == 1 else 'them'} to Move\xa00.",
        "reach": f"Move {'a unit' if count == 1 else f'{count} units'} into {_zone_name(zone) if zone else name}.",
        "survive": f"Keep {some} in play to the end of turn {scenario.turns}.",
        "achieve": f"Achieve {name}" + f" {count} times" * (count > 1) + ".",
        "collect": f"Collect {name} worth {count} or more.",
    }
    lead = rich(victory.name, ": ", font="italic") if victory.name else ()
    return rich(lead, writer.inline(victory.text) or standard[goal])
