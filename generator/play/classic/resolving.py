"""An attack, once it is named: its turn among those declared, its cards and its roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.play.classic.cards import Pass, PlayCard, spend_card
from generator.play.classic.odds import Reckoning, odds_of
from generator.play.classic.results import carry_out
from generator.play.classic.rulebook import EventCard
from generator.play.classic.state import NO_FIGHT, ClassicState, Fight, Pieces
from generator.play.core.board import bits
from generator.play.core.decisions import Action, Decision, Task, ask
from generator.play.core.dice import Dice
from generator.play.core.table import TableColumn
from generator.play.core.turns import next_phase, phase_of
from generator.play.core.victory import check_for_an_end


def declare(state: ClassicState, dice: Dice, fight: Fight) -> None:
    """Unless all attacks are declared first, it is resolved at once."""
    attackers = fight.attackers
    for piece in attackers:
        state.has_moved[piece] = state.is_tired[piece] = True
    state.named |= bits(fight.hexes)
    if state.contacts:
        still = (one for one in state.contacts if one[0] not in attackers and state.hex[one[1]] not in fight.hexes)
        state.contacts = tuple(still)
    if state.book.rules.declared_first:
        state.declared += (fight,)
        _tell(state, "declare", fight, targets=names_of(state, defenders_of(state, fight)))
    else:
        _join(state, dice, fight)


def defenders_of(state: ClassicState, fight: Fight) -> Pieces:
    return tuple([piece for hex_ in fight.hexes for piece in state.at[hex_]])


def names_of(state: ClassicState, pieces: Pieces) -> list[str]:
    return [state.name[piece] for piece in pieces]


def _tell(state: ClassicState, event: str, fight: Fight, **details: object) -> None:
    if state.log is not None:
        hexes = [state.book.board.names[hex_] for hex_ in fight.hexes]
        state.record(event, by=names_of(state, fight.attackers), hexes=hexes, **details)


@dataclass(slots=True)
class Resolve(Action):
    do = "resolve"
    hex: int


def what_is_left(state: ClassicState, fight: Fight) -> Fight | None:
    """Of a declared attack, now that others have been resolved."""
    enemies = state.blocked_for(state.book.teams[state.mover])
    held = (hex_ for hex_ in fight.hexes if enemies >> hex_ & 1)
    hexes = tuple(hex_ for hex_ in held if any(piece not in state.attacked for piece in state.at[hex_]))
    close, afar = (tuple(one for one in some if one not in state.displaced) for some in (fight.close, fight.bombarding))
    if hexes and (close or (afar and state.book.rules.bombards_alone)):
        return Fight(hexes, close, afar, fight.is_compelled)
    return None


@dataclass(frozen=True)
class NextAttack(Decision):
    """Which of those that were declared. After the last, the phase ends."""

    answers = (Resolve,)

    def prompt(self, state: ClassicState) -> str:
        return f"{state.book.side_names[self.side]}: choose the attack to resolve next."

    def offers(self, state: ClassicState) -> Iterator[Resolve]:
        return (Resolve(fight.hexes[0]) for fight in state.declared)

    def run(self, state: ClassicState, dice: Dice) -> None:
        if state.declared:
            self.take(state, Resolve(state.declared[0].hexes[0]), dice)
        else:
            next_phase(state, dice, phase_of(state).index + 1)

    def take(self, state: ClassicState, action: Resolve, dice: Dice) -> None:
        named = next(fight for fight in state.declared if fight.hexes[0] == action.hex)
        state.declared = tuple(fight for fight in state.declared if fight is not named)
        if fight := what_is_left(state, named):
            _join(state, dice, fight)
        else:
            _tell(state, "skip", named)
        state.later(self)


def _join(state: ClassicState, dice: Dice, fight: Fight) -> None:
    defenders = defenders_of(state, fight)
    state.fight = fight._replace(defenders=defenders)
    for side in dict.fromkeys([state.mover, *(state.side[piece] for piece in defenders)]) if state.hand else ():
        if cards_for(state, side):
            state.later(CardPlay(side))
    state.later(Rolling(state.mover))
    state.later(_Closing())


def cards_for(state: ClassicState, side: int) -> list[EventCard]:
    """Those in its hand that it may play for the attack."""
    held = (state.book.cards[id_] for id_ in state.hand)
    return [card for card in held if card.holder == side and card.lasts == "one_attack" and _bears(state, card)]


def _bears(state: ClassicState, card: EventCard) -> bool:
    book, fight = state.book, state.fight
    for pieces, bearing in ((fight.attackers, book.on_attacks), (fight.defenders, book.on_defense)):
        if any(card.conditions & bearing & state.type[one].can_have & book.open_to[state.side[one]] for one in pieces):
            return True
    return False


@dataclass(frozen=True)
class CardPlay(Decision):
    answers = (PlayCard, Pass)

    def prompt(self, state: ClassicState) -> str:
        return f"{state.book.side_names[self.side]}: play a card for this attack, or pass."

    def offers(self, state: ClassicState) -> Iterator[Action]:
        yield Pass()
        yield from (PlayCard(card.id) for card in cards_for(state, self.side))

    def take(self, state: ClassicState, action: Action, dice: Dice) -> None:
        if isinstance(action, PlayCard):
            state.fight = state.fight._replace(cards=state.fight.cards | spend_card(state, action.card).conditions)
            ask(state, dice, self)


@dataclass(slots=True)
class Roll(Action):
    do = "roll"
    column: str


@dataclass(frozen=True)
class Rolling(Decision):
    """The roll, on the column that was found or, with `may_lower_odds`, on any to the left of it."""

    answers = (Roll,)

    def prompt(self, state: ClassicState) -> str:
        return f"{state.book.side_names[self.side]}: roll on the column found, or on a lower one."

    def waits(self, state: ClassicState) -> bool:
        return state.book.rules.may_lower_odds and Decision.waits(self, state)

    def offers(self, state: ClassicState) -> Iterator[Roll]:
        columns, found = state.book.table.columns, odds_of(state, state.fight).column
        return (Roll(column.name) for column in (columns[columns.index(found) :: -1] if found else ()))

    def run(self, state: ClassicState, dice: Dice) -> None:
        odds = odds_of(state, state.fight)
        _roll(state, dice, odds, odds.column)

    def take(self, state: ClassicState, action: Roll, dice: Dice) -> None:
        column = next(column for column in state.book.table.columns if column.name == action.column)
        _roll(state, dice, odds_of(state, state.fight), column)


def _roll(state: ClassicState, dice: Dice, odds: Reckoning, column: TableColumn | None) -> None:
    fight, table = state.fight, state.book.table
    roll = sum([dice.roll(table.die) for _ in range(table.dice)]) if column else None
    result = table.result(column, roll + odds.modifier) if column and roll else None
    state.attacked += fight.defenders
    state.last_shot = state.turn
    if state.log is not None:
        pieces = {"targets": names_of(state, fight.defenders), "bombarding": names_of(state, fight.bombarding)}
        figures = {"attack": odds.attack, "defense": odds.defense, "shift": odds.shift, "modifier": odds.modifier}
        columns = {"found": odds.column and odds.column.name, "column": column and column.name}
        _tell(state, "attack", fight, **pieces, **figures, **columns, roll=roll, result=result)
    if result is not None:
        state.fight = fight._replace(result=result)
        carry_out(state, result)


@dataclass(frozen=True)
class _Closing(Task):
    """Victories are read after each attack, even if more are declared."""

    def run(self, state: ClassicState, dice: Dice) -> None:
        state.fight = NO_FIGHT
        if state.contacts:
            state.contacts = tuple(pair for pair in state.contacts if not set(pair).intersection(state.displaced))
        check_for_an_end(state)
        if state.ending:
            del state.pending[1:]
