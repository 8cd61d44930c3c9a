"""Teams and turn order: each side has one team and one place in the turn."""

from collections.abc import Iterable, Iterator

from generator.base.findings import Finding, Located, error, warning
from generator.base.phrases import listed
from generator.checks.context import Context, in_each_battle
from generator.pack.model import Battle


def _repeated(sides: Iterable[Located]) -> Iterator[Located]:
    seen = set()
    for side in sides:
        if side in seen:
            yield side
        seen.add(side)


@in_each_battle
def check_teams(context: Context, battle: Battle) -> Iterator[Finding]:
    for side in _repeated(side for team in battle.teams for side in team):
        message = f"'{side}' is listed twice in 'teams'"
        yield error("bad-team", side.place, message, "a side has one team; join the two, or take it out of one")
    for index, team in enumerate(battle.teams):
        if len(battle.forces) > 1 and battle.forces.keys() <= set(team):
            place = context.pack.where(*battle.keys, "teams", index)
            yield warning("bad-team", place, "every side is in this team, so it has no enemy", "leave a side out")
    order = battle.turn_order
    if not order or any(context.is_doubted(*battle.keys, key) for key in ("turn_order", "first", "forces")):
        return
    if repeats := list(_repeated(order)):
        yield error("bad-order", repeats[0].place, f"'{repeats[0]}' is listed twice in 'turn_order'", "list it once")
    elif battle.first and battle.first != order[0]:
        message = f"'first' is '{battle.first}', and 'turn_order' starts with '{order[0]}'"
        yield error("bad-order", battle.first.place, message, "keep 'turn_order' alone, or make them agree")
    elif missing := sorted(battle.forces.keys() - set(order)):
        message = "'turn_order' leaves out " + listed(f"'{side}'" for side in missing)
        place = context.pack.where(*battle.keys, "turn_order")
        yield warning("bad-order", place, message, "list every side; one that is left out moves last")
