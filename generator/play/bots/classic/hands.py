"""The cards that the sides still hold: what they would do to an attack, and what it is worth to keep them."""

from generator.play.classic.odds import figures_in
from generator.play.classic.rulebook import Figures
from generator.play.classic.state import ClassicState
from generator.play.core.containers import Memo

# A game has few fights for a prize, so only this share of what a card must gain elsewhere is asked of it there.
_TO_STORM, _TO_HOLD = 0.2, 0.2


def held_for_an_attack(state: ClassicState, side: int) -> int:
    """The conditions that the side's cards for one attack would cause, of those that help the attacker."""
    book, conditions = state.book, 0
    for card in map(book.cards.__getitem__, state.hand):
        if card.lasts == "one_attack" and card.holder == side:
            own = card.conditions & book.open_to[side]
            conditions |= own & book.on_attacks | card.conditions & ~own & book.on_defense
    return conditions


def shift_in_hand(state: ClassicState, team: int) -> int:
    """The columns that an enemy's attack on the team would gain, if both played all that they could for it."""
    book, shift = state.book, 0
    for card in map(book.cards.__getitem__, state.hand):
        own = card.conditions & book.open_to[card.holder]
        if book.teams[card.holder] != team:
            shift += max(0, book.shift_for[own])
        elif card.lasts == "one_attack":
            shift += min(0, book.shift_against[own])
    return max(0, shift)


def worth_keeping(state: ClassicState, *, is_attacking: bool, is_for_a_prize: bool) -> float:
    """What a card for one attack must gain to be played now. That is less as the game runs out."""
    left = state.book.last_turn - state.turn
    if not left and (is_attacking or is_for_a_prize):
        return 0
    share = (_TO_STORM if is_attacking else _TO_HOLD) if is_for_a_prize else 1
    return share * min(1.3, 0.35 + 0.3 * left)


def figures_with(state: ClassicState, cards: int) -> list[Figures] | Memo[int, Figures]:
    """By piece, under these conditions as well as its own."""
    return Memo(lambda piece: figures_in(state, piece, cards)) if cards else state.now
