"""Which units have which conditions, and the supply, cards and losses that cause them."""

from tests.play.classic.referee.table import require


def conditions_of(table, piece, cards=()):
    """`cards` are those played for one attack."""
    return [
        condition
        for condition in table.game.conditions.values()
        if _is_for(table, condition, piece.side)
        and piece.is_among(condition.who)
        and _is_caused(table, condition, piece, cards)
    ]


def _is_for(table, condition, side):
    return (condition.side or (condition.card and holder_of(table, condition.card)) or side) == side


def _is_caused(table, condition, piece, cards):
    if condition.card:
        return condition.card in table.cards_in_force or condition.card in cards
    if condition.out_of_supply:
        return piece in table.phase.cut_off
    if condition.after_losing:
        return (condition.id, piece.side) in table.broken
    return any(span.covers(table.turn) for span in condition.turns)


def holder_of(table, card):
    return table.game.cards[card].side.lower()


def hand(table, side, lasts):
    cards = {one.card for one in table.game.conditions.values() if one.card and one.lasts == lasts}
    return {card for card in cards - table.cards_played if holder_of(table, card) == side}


def spend_card(table, event, lasts):
    require(event["card"] in hand(table, event["holder"], lasts), "it holds no such card to play now")
    table.cards_played.add(event["card"])


def has_supply(table, piece, start):
    zones = table.battle.forces[piece.side].supply
    if not zones:
        return True
    ground, sources = table.ground, table.ground.zone(*zones)
    seen, frontier = table.enemy_hexes(piece.side) | table.enemy_zones(piece.side) | {start}, [start]
    for here in frontier:
        if here in sources:
            return True
        onward = [hex_ for hex_ in ground.around[here] if hex_ not in seen and ground.can_step(piece, here, hex_)]
        seen.update(onward)
        frontier += onward
    return False


def read_losses(table):
    """After a whole result. The side whose turn it is attacked, so its team comes last."""
    owed = set()
    for condition in table.game.conditions.values():
        for stat, total in condition.after_losing.items():
            for side in sorted(table.order, key=lambda side: side in table.team(table.side)):
                have = {has for id_, has in table.broken | owed if id_ == condition.id}
                is_open = side not in have and not (condition.first_only and have)
                if is_open and _is_for(table, condition, side) and table.losses[side, stat] >= total:
                    owed.add((condition.id, side))
    events = [table.take("condition") for _ in owed]
    require({(event["condition"], event["of"]) for event in events} == owed, f"the losses cause {sorted(owed)}")
    table.broken |= owed
