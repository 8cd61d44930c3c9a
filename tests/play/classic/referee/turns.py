"""The order of the phases, and what begins and ends with each."""

from tests.play.classic.referee import attacks, conditions, deployment, movement, upkeep
from tests.play.classic.referee.table import PhaseRecord, require

_HAS_WORK = {
    "cards": lambda table: conditions.hand(table, table.side, "turn"),
    "move": movement.is_any_move_open,
    "fight": attacks.is_any_attack_open,
    "rally": upkeep.may_any_rally,
    "replace": upkeep.may_any_be_replaced,
}


def _phases_of_a_turn(table):
    """Each side starts with its cards, which have no entry under `phases`."""
    every = [None, *table.play.phases]
    return [(side, rules) for side in table.order for rules in every if not rules or rules.side in (None, side)]


def _begin_the_next(table):
    if table.turn:
        attacks.check_all_fought(table)
    else:
        deployment.check_complete(table)
    phases = _phases_of_a_turn(table)
    turns_done, index = divmod(table.phases_begun, len(phases))
    table.phases_begun += 1
    table.turn, (table.side, rules) = turns_done + 1, phases[index]
    require(table.turn <= (table.battle.turns or table.turn), "play goes on after the last turn")
    table.phase = PhaseRecord(rules.do if rules else "cards", rules)
    table.phase.cut_off = {piece for piece in table.on_the_map if not conditions.has_supply(table, piece, piece.hex)}
    if not rules:
        table.tired = set()
        table.cards_in_force = {c for c in table.cards_in_force if conditions.holder_of(table, c) != table.side}
    elif rules.do == "fight":
        attacks.find_contacts(table)


def _pass_over(table):
    require(not _HAS_WORK[table.phase.do](table), f"{table.side} is denied a {table.phase.do} phase")


def phase(table, event):
    while True:
        _begin_the_next(table)
        name = table.phase.rules.name if table.phase.rules else None
        begun = {"turn": table.turn, "side": table.side, "phase": table.phase.do, "name": name}
        if all(event.get(key) == value for key, value in begun.items()):
            return
        require(table.turn <= event["turn"], "this phase is out of order")
        _pass_over(table)


def finish_turn(table, turn):
    """No phase that is left, up to the end of this turn, may have anything in it."""
    while table.phases_begun < turn * len(_phases_of_a_turn(table)):
        _begin_the_next(table)
        _pass_over(table)
    attacks.check_all_fought(table)


def play_card(table, event):
    if table.phase.do == "fight":
        attacks.attack_with_cards(table, event)
        return
    require(table.phase.do == "cards" and event["holder"] == table.side, "this is no time for a card")
    conditions.spend_card(table, event, "turn")
    table.cards_in_force.add(event["card"])


READERS = {"phase": phase, "play_card": play_card}
