"""Forces: what a side pins, buys, is joined by and starts without agrees with what it has."""

from collections.abc import Iterator

from generator.base.findings import Finding, KeyPath, error, warning
from generator.base.phrases import plural
from generator.checks.context import Context, in_each_battle
from generator.game.battle import boxes_by_part, in_the_pool, most_bought, pinned
from generator.pack.model import Battle, Force, Unit
from generator.pack.model.forces import Purchase


@in_each_battle
def check_forces(context: Context, battle: Battle) -> Iterator[Finding]:
    for side, force in battle.forces.items():
        keys = (*battle.keys, "forces", side)
        if context.is_doubted(*keys):
            continue
        yield from _pins(context, keys, force)
        yield from _losses(context, keys, force)
        yield from _reduced(context, force)
        yield from _pool(context, force)
        yield from _from_stats(context, side, force)
        yield from _entries(context, keys, battle, force)
        for index, purchase in enumerate(force.buy):
            at = (*keys, "buy", index)
            faults = list(_price_list(context, at, purchase))
            yield from faults or _spending(context, at, purchase)


def _pins(context: Context, keys: KeyPath, force: Force) -> Iterator[Finding]:
    for id_, number in pinned(force).items():
        if number > (have := force.units.get(id_, 0)):
            place = context.pack.where(*keys, "at" if id_ in force.at else "within", id_, key=True)
            message = f"{number:,} of '{id_}' are pinned, and '{keys[-1]}' fields {have:,}"
            hint = "raise its number in 'units', or pin fewer"
            # One unit with both a hex and a zone has always been printed.
            if id_ in force.within and number == have + 1:
                yield warning("over-pinned", place, message, hint)
            else:
                yield error("over-pinned", place, message, hint)


def _losses(context: Context, keys: KeyPath, force: Force) -> Iterator[Finding]:
    for path, number in force.lost.items():
        record, _, part = path.partition(".")
        if number > (boxes := boxes_by_part(context.game.records[record])[part]):
            message = f"'{path}' cannot start {number:,} short, as it has only {boxes:,}"
            yield error("out-of-range", context.pack.where(*keys, "lost", path), message, f"write {boxes:,} or less")


def _reduced(context: Context, force: Force) -> Iterator[Finding]:
    for id_ in force.reduced:
        unit = context.units[id_]
        if not (isinstance(unit, Unit) and unit.back):
            hint = "give it a 'back', or take it out here" if isinstance(unit, Unit) else "cross boxes off with 'lost'"
            yield error("no-back", id_.place, f"'{id_}' cannot start reduced, as it has only one step", hint)


def _pool(context: Context, force: Force) -> Iterator[Finding]:
    waiting = in_the_pool(force)
    for id_ in force.pool:
        if not waiting[id_]:
            message = f"'{id_}' is in the pool, and also starts on the map"
            yield error("over-pinned", id_.place, message, "take it out of one, or raise its number in 'units'")
    if waiting and not (force.replacements and force.replacements.enters) and not force.text:
        hint = "add 'replacements' with 'enters' to the force, or say in its 'text' when they come"
        yield warning("no-start", force.pool[0].place, "nothing brings these units out of the pool", hint)


def _from_stats(context: Context, side: str, force: Force) -> Iterator[Finding]:
    if not force.from_stats or context.has_lost("units"):
        return
    own = [unit for unit in context.game.units.values() if unit.side == side]
    for stat in filter(None, (force.from_stats.at, force.from_stats.turn)):
        if not any(stat in unit.own_stats for unit in own):
            hint = f"fill in '{stat}' and 'side' for its units, or take this out"
            yield warning("unused", stat.place, f"no unit of '{side}' has a '{stat}'", hint)


def _entries(context: Context, keys: KeyPath, battle: Battle, force: Force) -> Iterator[Finding]:
    if force.entry_chosen_by and len(force.enters) < 2:
        message = f"'{force.entry_chosen_by}' has no choice of where '{keys[-1]}' enters"
        yield warning("unused", force.entry_chosen_by.place, message, "list two zones or more under 'enters'")
    for index, arrival in enumerate(force.arrives):
        at = (*keys, "arrives", index)
        if not arrival.enters:
            message = "these reinforcements have no way in"
            yield error("missing-key", context.pack.where(*at, "enters"), message, "name a zone")
        if not any(arrival.units.values()):
            message = f"nothing arrives on turn {arrival.turn}"
            yield warning("empty-force", context.pack.where(*at, "units"), message, "give it some units")
        if battle.turns and arrival.turn > battle.turns:
            message = f"these units arrive on turn {arrival.turn}, and play ends after turn {battle.turns}"
            yield warning("too-late", context.pack.where(*at, "turn"), message, "bring them sooner, or raise 'turns'")


def _price_list(context: Context, keys: KeyPath, purchase: Purchase) -> Iterator[Finding]:
    for id_ in purchase.from_:
        if not context.units[id_].points and not context.has_lost("ratings"):
            hint = "give the unit 'points' of 1 or more, or take it off the list"
            yield error("no-points", id_.place, f"'{id_}' is for sale, and has no price", hint)
    for_sale = set(purchase.from_)
    for name, numbers in (("most", purchase.most), ("suggested", purchase.suggested)):
        for stray in sorted(numbers.keys() - for_sale):
            place = context.pack.where(*keys, name, stray, key=True)
            message = f"'{name}' names '{stray}', which is not for sale here"
            yield error("not-for-sale", place, message, "add it to 'from', or take it out here")


def _spending(context: Context, keys: KeyPath, purchase: Purchase) -> Iterator[Finding]:
    where = context.pack.where
    if not most_bought(context.game, purchase) and not context.has_lost("ratings"):
        message = f"nothing on this list can be bought with {plural(purchase.points, 'point')}"
        hint = "raise 'points' or 'most', or add a cheaper unit to 'from'"
        yield warning("bad-purchase", where(*keys, "points"), message, hint)
    cost = sum((context.units[id_].points or 0) * number for id_, number in purchase.suggested.items())
    if cost > purchase.points:
        message = f"the suggested force costs {cost:,} points, out of {purchase.points:,}"
        yield warning("bad-purchase", where(*keys, "suggested"), message, "suggest fewer, or raise 'points'")
    for id_, number in purchase.suggested.items():
        if number > (most := purchase.most.get(id_, number)):
            message = f"the suggested force has {number:,} of '{id_}', and may have {most:,}"
            yield warning("bad-purchase", where(*keys, "suggested", id_), message, "suggest fewer, or raise 'most'")
