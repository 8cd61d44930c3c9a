"""The sequence of play, what changes the rules for a while, and the end of the game."""

from generator.compose.text.blocks.conditions import card_sentences, condition_sentence
from generator.compose.text.blocks.how_to_play.mechanics import Mechanics, numbered, rule, when
from generator.compose.text.blocks.naming import all_of, amount, bulleted, capitalized, units_called
from generator.game.battle import turn_order
from generator.game.play_rules import card_holder
from generator.game.stock_markers import has_turn_track
from generator.graphics.document import Block, Paragraph, Rich, joined, plain, rich, run
from generator.pack.model import Condition, TurnPhase


def the_turn(used: Mechanics) -> list[Block]:
    orders = {tuple(turn_order(battle)) for battle in used.battles}
    opening = "In each turn, every side goes through these phases in order. The scenario says which side goes first."
    if len(orders) == 1 and len(order := orders.pop()) > 1:
        first, *rest = (f"the {used.game.sides[side].name} player" for side in order)
        opening = f"In each turn, {first} goes through these phases in order, and then {', then '.join(rest)} does."
    phases = [rich(_title(used, phase), " ", _summary(used, phase)) for phase in used.play.phases]
    cards = when(used.has_cards("turn"), "Cards that last a turn are played before your first phase.")
    has_track = any(has_turn_track(used.game, battle) for battle in used.battles)
    last = when(has_track, "When all sides are done, move the marker on the turn track, which starts at\xa01.")
    return [Paragraph(rich(opening), keep_with_next=True), *numbered(*phases), *rule("", cards, last)]


def reminder(used: Mechanics) -> list[Block]:
    """The phases in a few lines, for a page that the combat table shares."""
    phases = [rich(f"{n}.\xa0", phase.name, _only(used, phase)) for n, phase in enumerate(used.play.phases, 1)]
    cards = when(used.has_cards("turn"), "Play cards, then ")
    blocks: list[Block] = [Paragraph(rich(run("Your turn.", "bold"), " ", cards, joined(", ", phases), "."))]
    most = used.combat.units_per_hex
    return blocks + rule("Stacking", f"{amount(most, 'unit')} to a hex." if most else "")


def _only(used: Mechanics, phase: TurnPhase) -> str:
    return f" ({used.game.sides[phase.side].name} only)" if phase.side else ""


def _title(used: Mechanics, phase: TurnPhase) -> Rich:
    return rich(run(phase.name, "bold"), _only(used, phase), run(".", "text" if phase.side else "bold"))


def _summary(used: Mechanics, phase: TurnPhase) -> str:
    units = units_called(used.game, phase.who, "your")
    if phase.along:
        return f"Move any of {units}, only from hex to hex along {used.any_terrain(phase.along)}."
    if phase.do == "move":
        return f"Move any of {units}{when(used.has_arrivals and not phase.who, ', and bring on reinforcements')}."
    if phase.do == "fight":
        return f"Attack with {when(not used.play.attacks.compulsory, 'any of ')}{units}."
    return f"Spend replacements on {units}." if phase.do == "replace" else f"Rally {units} that are reduced."


def conditions(used: Mechanics) -> list[Block]:
    standing = [condition for condition in used.conditions if not condition.card]
    if not standing:
        return []
    blocks: list[Block] = [
        Paragraph(rich(rich(condition.name, ".", font="bold"), " ", condition_sentence(used.game, condition)))
        for condition in standing
    ]
    if any(condition.after_losing for condition in standing):
        blocks += rule(
            "Counting losses",
            f"Keep a running total of the printed figures{when(used.battles, ' on the scenario’s card')},",
            "and read it after each combat result.",
            when(used.has_steps, "A lost step counts for what it takes off the figure."),
            when(used.play.has_phase("replace") or used.play.has_phase("rally"), "What you regain does not lower it."),
        )
    return blocks + _together(used)


def _together(used: Mechanics) -> list[Block]:
    """Only where two conditions can meet in a way whose order matters."""
    for key in ("attack", "defense"):
        changes = [change for condition in used.conditions if (change := getattr(condition, key))]
        if len(changes) > 1 and any(change.times != 1 for change in changes):
            return rule(
                "Several changes", "Multiply a unit’s strength by them all, round up, and then add or subtract."
            )
    return []


def cards(used: Mechanics) -> list[Block]:
    game = used.game
    by_card: dict[str, list[Condition]] = {}
    for condition in used.conditions:
        if condition.card:
            by_card.setdefault(condition.card, []).append(condition)
    if not by_card:
        return []
    blocks = rule(
        "",
        "You hold your side’s cards from the start, and may play each once in the game.",
        when(len(by_card) > 1, "You may play several at a time."),
    )
    for id_ in sorted(by_card, key=lambda id_: (card_holder(game, by_card[id_][0]) or "", game.cards[id_].order, id_)):
        holder = game.sides.get(card_holder(game, by_card[id_][0]) or "")
        title = capitalized(plain(used.scope.prose.inline(game.cards[id_].title)))
        words = " ".join(card_sentences(game, by_card[id_]))
        blocks.append(bulleted(run(title, "bold"), f" ({holder.name})" if holder else "", ". ", words))
    if all(condition.card for condition in used.conditions):
        blocks += _together(used)
    return blocks


def winning(used: Mechanics) -> list[Block]:
    victories = [victory for battle in used.battles for victory in battle.victory]
    if not victories and not any(battle.victory_points for battle in used.battles):
        return []
    is_sudden = not all(victory.is_read_at_end for victory in victories)
    moments = [
        "each move",
        "each attack with its result",
        when(used.play.has_phase("rally"), "each rally"),
        when(used.play.has_phase("replace"), "each replacement"),
    ]
    counts_kills = any(deed.destroy for deed in used.deeds) and used.play.has_phase("replace")
    return rule(
        "",
        "The scenario says when play ends and who wins.",
        when(is_sudden, f"A victory that ends play at once is read after {all_of(filter(None, moments))}."),
        when(counts_kills, "Each elimination counts, even if the unit comes back."),
    )
