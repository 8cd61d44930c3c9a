"""A referee that reads the log of a classic game, and stops at the first step that docs/classic.md does not allow.

It is a second opinion, so it imports nothing from `generator`: it has only the pack's data and its own arithmetic.
"""

from tests.play.classic.referee import attacks, deployment, ending, movement, turns, upkeep
from tests.play.classic.referee.table import FoulError, Table, require

READERS = deployment.READERS | turns.READERS | movement.READERS | attacks.READERS | upkeep.READERS | ending.READERS
# Victories are read after these and all that follows from them, which for a card may be an attack.
DEEDS = {"play_card", "move", "exit", "attack", "rally", "regain_step", "bring_back"}


def review(game, battle, log, *, is_whole=True):
    """Raises FoulError, or returns the table as the log leaves it."""
    table = Table(game, battle, log)
    try:
        while table.upcoming:
            _read(table, table.take())
    except FoulError as foul:
        raise FoulError(f"{foul}, at line {table.line}: {log[table.line]}") from None
    require(table.is_over or not is_whole, "the game has no end")
    return table


def _read(table, event):
    require(not table.is_over, "play goes on after the end")
    require(event["event"] in READERS, "nothing caused this")
    READERS[event["event"]](table, event)
    if event["event"] in DEEDS and table.upcoming.get("event") not in ending.READERS:
        ending.check_not_over(table)
