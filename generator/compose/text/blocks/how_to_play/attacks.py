"""Who may attack what, and how the column is found."""

from generator.compose.text.blocks.combat import dice_sentence, ends_sentence
from generator.compose.text.blocks.how_to_play.mechanics import Mechanics, numbered, rule, when
from generator.compose.text.blocks.naming import all_of, amount, capitalized, units_called
from generator.compose.text.blocks.terrain import has_two_terrains_in_a_hex
from generator.game.play_rules import attack_of, defense_of, may_bombard
from generator.game.ruleset import figure_of, steps_of
from generator.graphics.document import Block, Paragraph, rich


def attacks(used: Mechanics) -> list[Block]:
    if not used.play.has_phase("fight"):
        return []
    lead = Paragraph(rich("To resolve an attack:"), keep_with_next=True)
    procedure = [lead, *numbered(*_procedure(used))]
    return _targets(used) + _compulsory(used) + _bombardment(used) + procedure + used.diagram("attack")


def _targets(used: Mechanics) -> list[Block]:
    keys = used.play.attacks
    all_attack = all(attack_of(used.game, unit) for unit in used.units)
    blocks = rule(
        "",
        when(not keys.compulsory, "Attacking is never forced."),
        "To attack, name a hex that holds an enemy, and any of your units that are next to it.",
        when(keys.many_hexes, "You may name several hexes, if each of those units is next to them all."),
        when(used.has_stacks, "All units in a hex defend together, but yours in one hex may join different attacks."),
        "In a phase, no unit attacks twice, and no hex or enemy unit is the target twice.",
        when(not all_attack, f"A unit with no {used.stat(used.combat.attack_stat)} cannot attack."),
        _walls(used),
        when(not keys.declared_first, "Finish each attack before you name the next."),
    )
    if keys.declared_first:
        blocks += rule(
            "",
            "Name all your attacks before you roll for any. Then resolve every one, in the order that you like.",
            when(used.play.retreat.displace, "A unit that has been displaced since drops out of its attack,"),
            when(used.play.retreat.displace, "and so does a hex with no enemy left that has yet to be attacked."),
        )
    return blocks


def _walls(used: Mechanics) -> str:
    walls = [terrain.id for terrain in used.terrain("hexsides") if terrain.barrier and not terrain.open_to]
    crossing = "No attack from the next hex" + when(used.has_zones, ", and no ZOC,")
    bridges = when(used.is_bridged(walls), ", except at a bridge")
    return when(walls, f"{crossing} crosses {used.any_terrain(walls)} hexside{bridges}.")


def _compulsory(used: Mechanics) -> list[Block]:
    keys = used.play.attacks
    if not keys.compulsory:
        return []
    enemies = "every enemy whose ZOC they are in must be attacked"
    if not keys.many_hexes:
        enemies = "as many as possible of the hexes whose ZOCs they are in must be attacked"
    return rule(
        "You must attack",
        f"All your units that start the phase in an enemy ZOC must attack, and {enemies}.",
        "You choose who attacks whom, but may not name an attack that would leave this impossible.",
        when(used.play.bombardment, "A bombardment counts as an attack on its hex, if you name it first."),
        when(used.play.retreat.displace, "The duty lapses for a unit that is displaced."),
        "Your other units may attack if they wish.",
    )


def _bombardment(used: Mechanics) -> list[Block]:
    if (keys := used.play.bombardment) is None:
        return []
    free = when(used.has_zones, " that are in no enemy ZOC")
    company = "alone or with other units" if keys.alone else "but only if another of your units attacks from next to it"
    # A counter need not show a Range that is the same for all.
    steps = (step for unit in used.units if may_bombard(used.game, unit) for step in steps_of(unit))
    ranges = {figure_of(step, "range") or 0 for step in steps}
    reach = f"up to {amount(ranges.pop(), 'hex')} away" if len(ranges) == 1 else "any distance up to their Range"
    return rule(
        "Bombardment",
        f"{capitalized(units_called(used.game, keys.who))}{free} may attack a hex from {reach}, {company}.",
        when(used.play.attacks.many_hexes, "Against several hexes, they must be next to none and in range of one."),
        when(
            keys.blocked_by,
            f"{capitalized(used.any_terrain(keys.blocked_by))} hex in between blocks the line from center to center. "
            "A line that runs along a hexside is blocked only if the hexes on both sides would block it.",
        ),
        "Nothing else blocks it." if keys.blocked_by else "Nothing in between blocks this.",
        f"No result applies to a bombarding unit{when(used.play.advance, ', and it does not advance')}.",
        "Next to its target, it attacks as any other unit does.",
    )


def _procedure(used: Mechanics) -> list[str]:
    modifier = "Add the defenders’ lowest die modifier; a roll off the table reads its first or last row."
    return [
        when(
            used.has_cards("one_attack"), "Play any cards for this attack: the attacker first, and then the defender."
        ),
        _totals(used),
        _column(used),
        _shifts(used),
        when(used.play.attacks.may_lower_odds, "The attacker may choose any column to the left instead."),
        f"{dice_sentence(used.combat)} "
        + when(any(unit.die_modifier for unit in used.units), f"{modifier} ")
        + "Read that row of the column, and apply the result.",
    ]


def _across(used: Mechanics, effect: str) -> str:
    """When the terrain on a hexside has this effect."""
    if not (ids := [terrain.id for terrain in used.terrain("hexsides") if getattr(terrain, effect)]):
        return ""
    attackers = "every attacker next to the hex" if used.play.bombardment else "every attacker"
    bridge = when(used.is_bridged(ids), ", even at a bridge")
    alone = when(used.play.bombardment and used.play.bombardment.alone, " It never counts against bombardment alone.")
    return f"{capitalized(used.any_terrain(ids))} counts only if {attackers} is across it{bridge}.{alone}"


def _totals(used: Mechanics) -> str:
    attack, defense = used.stat(used.combat.attack_stat), used.stat(used.combat.defense_stat)
    changes = []
    if used.has_condition_that("attack", "defense"):
        changes.append("any card" if all(condition.card for condition in used.conditions) else "its conditions")
    has_cover = any(terrain.defense for terrain in (*used.terrain("hexes"), *used.terrain("hexsides")))
    if has_cover:
        changes.append("the terrain that it defends")
    sentences = [
        f"Add up the attackers’ {attack}, and the defenders’ {defense}.",
        when(changes, f"First change each unit’s figure for {', and then for '.join(changes)}."),
        _across(used, "defense"),
        when(has_cover and _across(used, "defense"), "Only the best terrain counts."),
        when(
            used.has_stacks and used.does("retreat"),
            "A unit that has retreated into the hex in this phase adds nothing, but shares the result.",
        ),
    ]
    return " ".join(filter(None, sentences))


def _column(used: Mechanics) -> str:
    words = "Divide the first total by the second, and round down to a column of the combat table."
    if used.combat.is_by_difference:
        words = "Subtract the second total from the first, to find the column of the combat table."
    elif uneven := [heading.label for heading in used.combat.headings if not heading.label.endswith("-1")]:
        words += f" A column such as {uneven[-1]} stands for {uneven[-1].replace('-', ' ÷ ')}."
    is_defenseless = any(not defense_of(used.game, step) for unit in used.units for step in steps_of(unit))
    may_fall = used.combat.below == "forbidden" and (used.has_cards("one_attack") or used.play.attacks.declared_first)
    sentences = [
        words,
        when(is_defenseless and not used.combat.is_by_difference, "Against a total of 0, use the last column."),
        ends_sentence(used.game, used.combat),
        when(may_fall, "Judge that as you name it: one that falls below only later has no effect."),
    ]
    return " ".join(filter(None, sentences))


def _shifts(used: Mechanics) -> str:
    in_hexes = any(terrain.shift for terrain in used.terrain("hexes"))
    by_terrain = in_hexes or bool(_across(used, "shift"))
    shifting = [condition for condition in used.conditions if condition.changes("shift", "shift_against")]
    causes = [
        when(by_terrain, "the defender’s terrain"),
        when(not all(condition.card for condition in shifting), "each condition (once, however many units have it)"),
        when(any(condition.card for condition in shifting), "each card"),
    ]
    if not any(causes):
        return ""
    several = "Of two terrains in one hex, only the better for the defender counts."
    if used.combat.shifts == "add":
        several = "Two terrains in one hex both count."
    differ = used.play.attacks.many_hexes or (
        used.has_stacks and any(len(terrain.shift) > 1 for terrain in used.game.terrain.values())
    )
    end = "either end" if used.combat.below == "first_column" else "the last column"
    sentences = [
        f"Shift the column for {all_of(filter(None, causes))}.",
        when(in_hexes and any(map(has_two_terrains_in_a_hex, used.scope.mix.maps)), several),
        _across(used, "shift"),
        when(by_terrain and differ, "Use the terrain of the defender whom it helps most."),
        f"Add up all the shifts first, and stop at {end}.",
    ]
    return " ".join(filter(None, sentences))
