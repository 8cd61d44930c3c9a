"""A referee that reads the log of a game, and stops at the first step that the rules do not allow.

It is a second opinion, so it imports nothing from `generator`: it has only the pack's data and its own arithmetic.
"""

from tests.play.ogre.referee import damage, deployment, ending, fire, movement, rams, special, turns
from tests.play.ogre.referee.table import FoulError, Table, require

READERS = deployment.READERS | turns.READERS | movement.READERS | rams.READERS | fire.READERS | damage.READERS
READERS |= special.READERS | ending.READERS
# What a player chooses to do. All that came before must be settled by then.
DECISIONS = {"phase", "move", "split", "merge", "load", "unload", "ram", "trample", "fire", "attack", "use"}


def review(game, battle, log):
    """Raises FoulError, or returns the table as the game left it."""
    table = Table(game, battle, log)
    for table.line, event in enumerate(log):
        try:
            _read(table, event)
        except FoulError as foul:
            raise FoulError(f"{foul}, at line {table.line}: {event}") from None
    require(table.is_over, "the game has no end")
    return table


def _read(table, event):
    require(not table.is_over, "play goes on after the end")
    if "rule" in event:
        special.check_rule(table, event)
    if _is_decision(table, event):
        damage.check_settled(table)
        if table.turn and not _ends_a_move(table, event):
            ending.check_not_over(table)
    if table.turn and event["event"] != "phase":
        require(event["turn"] == table.turn, "this is dated another turn")
    if event["event"] in READERS:
        READERS[event["event"]](table, event)
    else:
        require("rule" in event, "the base game has no such step")


def _ends_a_move(table, event):
    """A piece that goes on into an enemy, or off the map, has not stopped anywhere on the way."""
    before = table.log[table.line - 1]
    return event["event"] in ("ram", "trample", "exit") and before["event"] == "move"


def _is_decision(table, event):
    if event["event"] in ("fire", "attack") and (table.declared or table.collision):
        return False
    if event["event"] == "exit":
        return not table.piece(event["piece"]).carrier
    return event["event"] in DECISIONS and ("rule" not in event or event["event"] in ("use", "load"))
