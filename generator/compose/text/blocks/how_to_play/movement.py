"""Steps, stacking, zones of control and movement."""

from generator.compose.text.blocks.how_to_play.mechanics import Mechanics, rule, when
from generator.compose.text.blocks.naming import amount, capitalized, units_called
from generator.game.ruleset import steps_of
from generator.graphics.document import Block

_LEAVING = {
    "never": "A unit that starts in an enemy ZOC cannot move.",
    "not_into_another": "A unit that starts in an enemy ZOC may leave it, but only into a hex free of enemy ZOCs.",
    "freely": "A unit that starts in an enemy ZOC may leave it, even straight into another, where it stops.",
}


def units(used: Mechanics) -> list[Block]:
    most = used.combat.units_per_hex
    stacking = rule(
        "Stacking",
        f"A hex may hold {amount(most, 'unit')}." if most else "A hex may hold any number of friendly units.",
        when(most, "A unit may pass through a hex that is full of friends, but never stop in it."),
        "No unit ever enters a hex that holds an enemy.",
    )
    return _steps(used) + stacking


def _steps(used: Mechanics) -> list[Block]:
    if not used.has_steps:
        retreat = used.play.retreat
        in_retreat = used.does("retreat") and "lose_step" in (retreat.if_blocked, retreat.into_zones)
        loses_steps = in_retreat or used.does("lose_step")
        return rule("Steps", when(loses_steps, "Every unit has one step. A unit that loses it is eliminated."))
    has_more = any(unit.step3 for unit in used.units)
    return rule(
        "Steps",
        "A unit takes its losses in steps, one for each side of its counter that has figures.",
        "When a unit loses a step, flip it to its weaker side: it is now reduced, and uses the figures there.",
        when(has_more, "A unit with a second counter goes on to the front of that, and then to any weaker back."),
        f"A {'unit that loses its last' if has_more else 'reduced unit that loses a'} step is eliminated.",
        when(not all(unit.back for unit in used.units), "A unit with no weaker side has only one step to lose."),
    )


def zones_of_control(used: Mechanics) -> list[Block]:
    if (zones := used.play.zones_of_control) is None:
        return []
    owners = f"{capitalized(units_called(used.game, zones.who))} have" if zones.who else "Every unit has"
    bridges = when(used.is_bridged(zones.not_across), ", even at a bridge")
    extent = rule(
        "",
        f"{owners} a zone of control (ZOC): the six hexes around {'each' if zones.who else 'it'}.",
        when(zones.who, "Other units have none."),
        when(zones.not_across, f"A ZOC does not reach across {used.any_terrain(zones.not_across)} hexside{bridges}."),
        "A friendly unit in a hex does not cancel an enemy ZOC there.",
    )
    effect = rule("", "A unit that moves into an enemy ZOC must stop.", _LEAVING[zones.leave])
    return extent + effect + used.diagram("zone")


def movement(used: Mechanics) -> list[Block]:
    if not used.play.has_phase("move"):
        return []
    terrain = [*used.terrain("hexes"), *used.terrain("hexsides"), *used.terrain("routes")]
    is_charted = any(one.cost or one.barrier for one in terrain)
    has_phases = any(sum(p.do == "move" for p in used.play.phases_of(side)) > 1 for side in used.game.sides)
    has_static = any(not (step.move and step.move.first) for unit in used.units for step in steps_of(unit))
    has_exits = any(deed.exit for deed in used.deeds)
    blocks = rule(
        "",
        "Move your units one at a time, each from hex to neighboring hex.",
        "A unit may spend as many movement points as its Move.",
        f"A hex costs 1{when(is_charted, ', unless the terrain chart says otherwise')}.",
        f"Each unit may move once in {'each phase that lets it, with its whole Move' if has_phases else 'the phase'}.",
        "Points are never saved.",
        when(has_static, "A unit with no Move never moves, retreats or advances."),
    )
    blocks += _routes(used)
    if any(cost > 1 for one in terrain for cost in one.cost.values()) or any(h.cost for h in used.terrain("hexsides")):
        blocks += rule(
            "One hex",
            "As its whole move, a unit may enter one hex that costs more than its Move, if no other rule forbids it.",
        )
    if used.has_arrivals:
        blocks += rule(
            "Reinforcements",
            "From its turn on, a unit may enter as its move, by any of its entry hexes that holds no enemy.",
            "That hex costs 1, whatever its terrain, and the unit may move on",
            "unless it is in an enemy ZOC." if used.has_zones else "from there.",
            "A unit that cannot enter, or that you hold back, may enter later.",
        )
    if has_exits:
        blocks += rule(
            "Leaving the map",
            "Where the scenario lets it, a unit may step off the map for 1 point, as if into one more hex.",
            "It never returns, and is not a loss.",
        )
    return blocks


def _routes(used: Mechanics) -> list[Block]:
    priced = [terrain.id for terrain in used.terrain("routes") if terrain.cost]
    bridged = [terrain.id for terrain in used.terrain("hexsides") if terrain.cost and used.is_bridged([terrain.id])]
    every = [terrain.id for terrain in used.terrain("routes")]
    return rule(
        "Routes",
        when(priced, f"A unit that follows {used.any_terrain(priced)} from hex to hex pays its cost, and no other."),
        when(bridged, f"Where {used.any_terrain(every)} crosses {used.any_terrain(bridged)} there is a bridge,"),
        when(bridged, "and crossing by it costs nothing more."),
    )
