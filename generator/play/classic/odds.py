"""An attack -> its strengths, its shift and its column."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.play.classic.rulebook import ClassicRulebook, ClassicType, Figures
from generator.play.classic.state import ClassicState, Fight
from generator.play.core.table import TableColumn


class Reckoning(NamedTuple):
    """With no `column`, there is no roll."""

    attack: int
    defense: int
    shift: int
    modifier: int
    column: TableColumn | None


def sheltered(
    book: ClassicRulebook, type_: ClassicType, strength: int, hex_: int, sides: Sequence[int]
) -> tuple[int, int]:
    """A defender's strength and shift in a hex, behind these kinds of hexside."""
    covers, shift = type_.in_hex[book.ground[hex_]]
    for kind in sides:
        covers = covers + type_.behind[kind].covers
        shift += type_.behind[kind].shift
    if covers:
        strength = max(min(strength, 1), *(strength * times + plus for times, plus in covers))
    return strength, shift


def sides_that_count(book: ClassicRulebook, hex_: int, attacked_from: int) -> list[int]:
    """The kinds of hexside that every close attacker is across."""
    return [kind for kind, across in book.across[hex_].items() if attacked_from and not attacked_from & ~across]


def figures_in(state: ClassicState, piece: int, cards: int) -> Figures:
    """With the conditions of the cards that were played for one attack."""
    now, type_ = state.now[piece], state.type[piece]
    gained = cards & type_.can_have & state.book.open_to[state.side[piece]]
    return state.book.figures[type_, state.step[piece], now.conditions | gained] if gained else now


def odds_of(state: ClassicState, fight: Fight) -> Reckoning:
    book, cards = state.book, fight.cards
    attack = defense = helping = harming = attacked_from = 0
    for piece in fight.attackers:
        now = figures_in(state, piece, cards) if cards else state.now[piece]
        attack += now.attack
        helping |= now.conditions
    for piece in fight.close:
        attacked_from |= 1 << state.hex[piece]
    shifts, modifiers = [], []
    for hex_ in fight.hexes:
        sides = sides_that_count(book, hex_, attacked_from) if book.across[hex_] else ()
        for piece in state.at[hex_]:
            now = figures_in(state, piece, cards) if cards else state.now[piece]
            strength, shift = sheltered(book, state.type[piece], now.defense, hex_, sides)
            defense += 0 if piece in state.attacked else strength
            harming |= now.conditions
            shifts.append(shift)
            modifiers.append(now.printed.die_modifier)
    shift = min(shifts) + book.shift_for[helping] + book.shift_against[harming]
    return Reckoning(attack, defense, shift, min(modifiers), book.columns[attack, defense, shift, fight.is_compelled])
