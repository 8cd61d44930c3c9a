"""What a result does: losses, retreats and the advance."""

from generator.compose.text.blocks.how_to_play.mechanics import Mechanics, rule, when
from generator.compose.text.blocks.naming import amount, one_of
from generator.game.play_rules import result_steps
from generator.graphics.document import Block


def results(used: Mechanics) -> list[Block]:
    if not used.play.has_phase("fight"):
        return []
    has_a_choice = any(not step.each for step in result_steps(used.game, "lose_step"))
    blocks = rule(
        "",
        "The key under the combat table says what each result does. Do its parts in order.",
        when(has_a_choice, "When one unit must lose a step, its owner picks it from those in the attack."),
    )
    return blocks + _exchange(used) + _retreat(used) + _advance(used)


def _exchange(used: Mechanics) -> list[Block]:
    if not used.does("match"):
        return []
    return rule(
        "Matching a loss",
        f"The owner {'takes steps from' if used.has_steps else 'eliminates'} units in the attack, one at a time,",
        "until enough is lost or none is left. Count printed figures only.",
        when(used.has_steps, "A lost step counts for what it takes off the unit’s figure."),
    )


def _retreat(used: Mechanics) -> list[Block]:
    if not used.does("retreat"):
        return []
    keys, most = used.play.retreat, used.combat.units_per_hex
    avoids_zones = used.has_zones and keys.into_zones == "never"
    closed = ["an enemy’s hex", when(avoids_zones, "an enemy ZOC"), when(used.has_barriers, "terrain that bars it")]
    farther = when(used.has_long_retreats, ", but every hex must take it one farther from where it began")
    steerer = "The owner" if keys.steered_by == "owner" else "The enemy player"
    blocks = rule(
        "Retreat",
        f"{steerer} moves the retreating units, one at a time and at no cost.",
        f"Each may go its own way{farther}.",
        f"A unit may not enter {one_of(filter(None, closed))}.",
        f"It may not leave the map{when(most, ', or end in a full hex')}.",
        when(
            used.has_zones and not avoids_zones,
            "It must enter as few hexes in enemy ZOCs as it can, and then loses a step for each.",
        ),
        when(not (keys.displace and most), _blocked(used)),
    )
    if keys.displace and most:
        barred = [
            when(used.has_zones, "an enemy ZOC"),
            "the hex where the retreat began",
            "one that a friend was just pushed from",
        ]
        blocks += rule(
            "Displacement",
            "A unit with no other way to retreat must end in a full hex, if it can push a friend out.",
            f"That friend moves aside one hex, but never into {one_of(filter(None, barred))}.",
            "If it has no other way, it displaces another in turn. A unit that has yet to retreat cannot be pushed.",
            "If the last unit would have nowhere to go, none of them moves.",
            _blocked(used),
        )
    return blocks + used.diagram("retreat")


def _blocked(used: Mechanics) -> str:
    fate = "is eliminated" if used.play.retreat.if_blocked == "eliminate" else "stays where it is, and loses a step"
    return f"A unit that cannot retreat{when(used.has_long_retreats, ' the whole way')} {fate}."


def _advance(used: Mechanics) -> list[Block]:
    most, limit = used.play.most_advancing, used.combat.units_per_hex
    if most == 0:
        return []
    most = min(filter(None, (most, limit)), default=None)
    who = "any of the attackers" if most is None else f"{when(most > 1, 'up to ')}{amount(most, 'attacker')}"
    withdrawn = "retreated" + when(used.play.retreat.displace and limit, " or been displaced")
    ignored = "Movement costs" + when(used.has_zones, " and ZOCs")
    return rule(
        "Advance",
        f"If the result leaves a defending hex empty, {who} next to it may move in at once.",
        f"{ignored} do not matter{when(used.has_barriers, ', but terrain that bars a unit does')}.",
        "Defenders never advance" + when(used.does("retreat"), f", nor does a unit that has just {withdrawn}") + ".",
    )
