"""Rally, supply, control and replacements."""

from generator.compose.text.blocks.how_to_play.mechanics import Mechanics, rule, when
from generator.compose.text.blocks.naming import bulleted
from generator.game.play_rules import counts_control
from generator.game.ruleset import figure_of
from generator.graphics.document import Block


def rally(used: Mechanics) -> list[Block]:
    if not used.play.has_phase("rally"):
        return []
    keys = used.play.rally
    returns = when(any(force.replacements and force.replacements.enters for force in used.forces), ", come back")
    rested = when(keys.rested, f"has not moved{returns} or attacked since your turn began")
    needs = [when(used.has_zones, "is in no enemy ZOC"), rested]
    units = "Each of your reduced units" + when(any(needs), f" that {' and '.join(filter(None, needs))}")
    has_more = any(unit.step3 for unit in used.units)
    recovers = "regains a step" if has_more else "flips back to full strength"
    if not keys.stat:
        return rule("", f"{units} {recovers}.")
    stat, sided = used.stat(keys.stat), when(used.combat.die != 6, f"{used.combat.die}-sided ")
    never = any(unit.back and figure_of(unit, keys.stat) is None for unit in used.units)
    return rule(
        "",
        f"{units} may try once to rally.",
        f"Roll one {sided}die: if it is no more than the unit’s {stat}, the unit {recovers}.",
        when(never, f"A unit with no {stat} never rallies."),
    )


def supply(used: Mechanics) -> list[Block]:
    if not any(force.supply for force in used.forces):
        return []
    obstacle = "hold an enemy" + when(used.has_zones, " or be in an enemy ZOC")
    return rule(
        "",
        "The scenario names your supply hexes. A unit is in supply if it is in one,",
        f"or has a path of any length to one. Apart from the unit’s own, no hex of the path may {obstacle}.",
        when(used.has_barriers, "The path cannot cross terrain that bars the unit."),
        "Judge supply for every unit as each phase begins; it holds for that phase.",
        when(any(one.out_of_supply for one in used.conditions), "Put a marker on each unit that is out of supply."),
        when(used.has_arrivals, "A unit is in supply in the phase in which it enters the map."),
        when(not all(force.supply for force in used.forces), "A side with no supply hexes is always in supply."),
    )


def control(used: Mechanics) -> list[Block]:
    if not any(map(counts_control, used.battles)):
        return []
    has_some = any(force.controls for force in used.forces)
    return rule(
        "",
        "A hex is controlled by the last side to have had a unit in it, even in passing.",
        when(used.has_zones, "A ZOC is not enough."),
        f"Until then it is nobody’s{when(has_some, ', unless the scenario gives it to a side')}.",
        "Put a control marker on a hex where it matters.",
    )


def replacements(used: Mechanics) -> list[Block]:
    given = [force.replacements for force in used.forces if force.replacements]
    if not given or not used.play.has_phase("replace"):
        return []
    has_supply, has_pool = any(force.supply for force in used.forces), any(force.pool for force in used.forces)
    uses = []
    if used.has_steps:
        uses.append(
            f"Give a step back to a reduced unit on the map{when(has_supply, ' that is in supply')}"
            f"{when(used.has_zones, ', even in an enemy ZOC')}."
        )
    if any(one.enters for one in given):
        uses.append(
            f"Bring back an eliminated unit{when(has_pool, ', or one from your pool')}"
            f"{when(used.has_steps, ', on its weakest side')}. Put it in a hex that the scenario names for this, "
            f"which has room and which the enemy does not control{when(has_supply, ', where it will be in supply')}. "
            f"{when(used.has_zones, 'An enemy ZOC does not matter. ')}It may act in the rest of your turn."
        )
    lead = rule(
        "",
        "The scenario gives you so many replacement steps in each such phase. Those that you do not spend are lost,",
        f"and no unit may get more than one. With a step, do {'one of these' if len(uses) > 1 else 'this'}:",
    )
    return lead + [bulleted(use) for use in uses]
