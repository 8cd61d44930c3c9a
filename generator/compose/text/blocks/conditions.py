"""Weather, morale, supply and one-use cards, as sentences."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from generator.compose.text.blocks.naming import all_of, amount, sentence, units_called
from generator.compose.text.scope import Scope, choose
from generator.game.play_rules import card_holder, side_affected
from generator.game.ruleset import stat_names
from generator.graphics.document import Block, Paragraph, Rich, joined, rich, run
from generator.pack.expressions import BadLookup
from generator.pack.model import Condition, Game
from generator.pack.model.conditions import ON_ATTACKS, ON_DEFENSE, StrengthChange
from generator.pack.scalars import Span

_MULTIPLES = {Fraction(1, 2): "half", Fraction(2): "double", Fraction(3): "triple"}


def card_rules(scope: Scope, *ids: str) -> list[Block]:
    """When each of these cards is played, and what it does."""
    blocks: list[Block] = []
    for card in choose(scope.game.cards, ids, "card"):
        if not (conditions := caused_by(scope.game, card.id)):
            hint = f"add one with 'card: {card.id}' under 'conditions'"
            raise BadLookup(f"no condition says what the card '{card.id}' does", hint, "unknown-id")
        when, what = card_sentences(scope.game, conditions)
        blocks += [Paragraph(rich(run("Play", "bold"), when.removeprefix("Play"))), Paragraph(rich(what))]
    return blocks


def caused_by(game: Game, card: str) -> list[Condition]:
    return [condition for condition in game.conditions.values() if condition.card == card]


def card_sentences(game: Game, conditions: Sequence[Condition]) -> tuple[str, str]:
    """When its holder plays a card, and what the card then does."""
    if conditions[0].lasts == "turn":
        effects = "; ".join(_effects(game, one, _whom(game, one)) for one in conditions)
        return "Play as your turn begins.", f"Until your next turn begins, {effects}."
    roles = {
        f"{word} {_whom(game, one)}": None
        for one in conditions
        for word, keys in (("by", ON_ATTACKS), ("on", ON_DEFENSE))
        if one.changes(*keys)
    }
    when = f"Play in an attack {' or '.join(roles)}, before its column is found."
    first = conditions[0]
    if len(conditions) == len(roles) == 1 and not first.changes("attack", "defense"):
        return when, f"Shift that attack {_columns(first.shift or first.shift_against)}."
    return when, f"For that attack, {'; '.join(_effects(game, one, _whom(game, one)) for one in conditions)}."


def condition_sentence(game: Game, condition: Condition) -> Rich:
    """For any cause but a card."""
    side = game.sides[condition.side].name if condition.side else ""
    units = units_called(game, condition.who, side)
    if condition.turns:
        whom = units if side or condition.who else "all units"
        return rich(f"On {_turns(condition.turns)}, {_effects(game, condition, whom)}.")
    if condition.out_of_supply:
        return rich(sentence(_effects(game, condition, f"{units} that are out of supply")))
    ((stat, total),) = condition.after_losing.items()
    losses = f"a total {stat_names(game)[stat]} of {total} or more"
    if side:
        cause = f"The {side} side is {condition.name} once it has lost {losses}."
    elif condition.first_only:
        cause = f"The first side to lose {losses} is {condition.name}, and no other side ever is."
        cause += " If one result takes both that far, it is the defender."
    else:
        cause = f"A side is {condition.name} once it has lost {losses}."
    effects = _effects(game, condition, units_called(game, condition.who, "its"))
    return joined(" ", [cause, f"For the rest of the game, {effects}."] if effects else [cause])


def _whom(game: Game, condition: Condition) -> str:
    side = side_affected(game, condition)
    owner = "your" if side is None or side == card_holder(game, condition) else game.sides[side].name
    return units_called(game, condition.who, owner)


def _turns(spans: Collection[Span]) -> str:
    ordered = sorted(spans, key=lambda span: span.low)
    words = [f"{span.low} onward" if span.high is None else str(span) for span in ordered]
    is_one = len(ordered) == 1 and ordered[0].high in (None, ordered[0].low)
    return f"turn{'' if is_one else 's'}\xa0{all_of(words)}"


def _effects(game: Game, condition: Condition, units: str) -> str:
    names, combat = stat_names(game), game.combat
    own = []
    if by := condition.move_by:
        own.append(f"have {by} more Move" if by > 0 else f"have {-by} less Move (but at least\xa01)")
    if (most := condition.move_at_most) is not None:
        own.append(f"move no more than {amount(most, 'hex')} in a phase" if most else "cannot move")
    if combat and condition.attack:
        own.append(f"attack with {_strength(condition.attack, names[combat.attack_stat])}")
    if combat and condition.defense:
        own.append(f"defend with {_strength(condition.defense, names[combat.defense_stat])}")
    clauses = [f"{units} {all_of(own)}"] if own else []
    for words, shift in (("that includes", condition.shift), ("on", condition.shift_against)):
        if shift:
            clauses.append(f"an attack {words} any of {'them' if clauses else _some(units)} shifts {_columns(shift)}")
    return ", and ".join(clauses) if any(clauses) else "nothing changes" * (not condition.after_losing)


def _some(units: str) -> str:
    """As it reads after "any of"."""
    return units if units.startswith(("your ", "its ")) else f"the {units.removeprefix('all ')}"


def _strength(change: StrengthChange, stat: str) -> str:
    if change.times == 1:
        return f"{change.plus} more {stat}" if change.plus >= 0 else f"{-change.plus} less {stat} (but at least\xa01)"
    rounding = "" if change.times.denominator == 1 else " (rounded up for each unit)"
    return f"{_MULTIPLES.get(change.times, f'{change.times} times')} their {stat}{rounding}"


def _columns(shift: int) -> str:
    return f"{amount(abs(shift), 'column')} to the {'left' if shift < 0 else 'right'}"
