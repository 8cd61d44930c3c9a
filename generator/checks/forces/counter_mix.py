"""Supply: the counter mix covers every scenario, and the loot that can exist covers what objectives cost."""

from collections import defaultdict
from collections.abc import Iterator

from generator.base import limits
from generator.base.findings import Finding, KeyPath, warning
from generator.base.phrases import listed
from generator.checks.context import Context, in_each_battle
from generator.game.battle import most_fielded
from generator.game.mix import work_out_mix
from generator.game.pools import pools_in
from generator.game.possibilities import Possibilities
from generator.game.readings import RuleReading
from generator.game.selectors import component
from generator.pack.model import Battle, Force
from generator.pack.pack import Pack


def check_supply(context: Context) -> Iterator[Finding]:
    yield from _objective_costs(context)
    most: dict[str, tuple[int, str]] = {}
    for id_, possible in context.possibilities.items():
        for (piece, _), number in possible.counters().items():
            if piece not in most or number > most[piece][0]:
                most[piece] = number, id_
    for piece, (number, id_) in most.items():
        yield from _too_few(context.pack, piece, number, f"'{id_}'")


def _too_few(pack: Pack, piece: str, needed: int, user: str) -> Iterator[Finding]:
    entry = component(pack.game, piece)
    if entry and entry.counters is not None and entry.counters < needed:
        message = f"{user} can need {needed:,} of '{piece}', and the kit has {entry.counters:,}"
        hint = "raise 'counters', or take it out and let bagkit work out the number"
        yield warning("too-few-counters", pack.where(*entry.id.place.keys, "counters"), message, hint)


def check_mix(context: Context) -> Iterator[Finding]:
    """Needs a pack with no errors, as the mix does."""
    pack = context.pack
    for (piece, _), number in pack.extra_counters.items():
        yield from _too_few(pack, piece, number, "the game")
    yield from _pools_without_side(context)
    yield from _counter_limit(pack)


def _pools_without_side(context: Context) -> Iterator[Finding]:
    for unit, sides in pools_in(context.pack):
        if len(sides) > 1:
            owners = listed(sorted(sides), "or")
            message = f"no force lists '{unit.id}', so its counters are gray: they could be for {owners}"
            hint = "let a force 'buy' it, or give it a 'side'"
            yield warning("no-side", context.pack.where(*unit.id.place.keys, "counters"), message, hint)


def _counter_limit(pack: Pack) -> Iterator[Finding]:
    """Points at the largest batch."""
    mix = work_out_mix(pack)
    if mix.counters <= limits.COUNTERS:
        return
    largest = max(mix.batches, key=lambda batch: batch.total).component
    place = pack.where(*largest.id.place.keys, "counters")
    fielded: list[tuple[int, KeyPath]] = [
        (number, (*battle.keys, "forces", side, *_source_of(force, largest.id)))
        for battle in mix.battles
        for side, force in battle.forces.items()
        if (number := most_fielded(pack.game, force)[largest.id])
    ]
    if largest.counters is None and fielded:
        place = pack.where(*max(fielded, key=lambda pair: pair[0])[1])
    yield limits.over_limit(place, f"the kit would have {mix.counters:,} counters", f"{limits.COUNTERS:,} counters")


def _source_of(force: Force, unit: str) -> KeyPath:
    if any(unit in purchase.from_ for purchase in force.buy):
        return ("buy",)
    return ("units", unit) if unit in force.units else ("arrives",)


@in_each_battle
def _objective_costs(context: Context, battle: Battle) -> Iterator[Finding]:
    if (possible := context.possibilities.get(battle.full_id)) is None:
        return
    ways: dict[str, list[RuleReading]] = defaultdict(list)
    for id_ in possible.rules:
        reading = context.readings[id_]
        for fact in reading.gives:
            ways[fact].append(reading)
    for part in battle.goals:
        goal, subject = part.goal
        # An objective that cannot happen even once has its own warning.
        if subject not in possible.facts:
            continue
        if goal == "collect" and (worth := possible.worth[subject]) < part.count:
            message = f"this asks for '{subject}' worth {part.count:,}, and there can be only {worth:,}"
            yield warning("short-supply", subject.place, message, "lower 'count', or let the scenario yield more")
        elif goal == "achieve":
            times = _most_uses(ways[subject], possible)
            if times is not None and times < part.count:
                message = f"this asks for '{subject}' {part.count:,} times, and there is enough for {times:,}"
                hint = "lower 'count' or a rule's 'cost', or allow more 'uses' or more to spend"
                yield warning("short-supply", subject.place, message, hint)


def _most_uses(rules: list[RuleReading], possible: Possibilities) -> int | None:
    """How often these rules can be used in all, cheapest first. None is without end."""
    purse, times = possible.worth.copy(), 0
    for rule in sorted(rules, key=lambda rule: rule.cost):
        uses = rule.uses
        if rule.spends and rule.cost > 0:
            affordable = purse[rule.spends] // rule.cost
            uses = affordable if uses is None else min(uses, affordable)
            purse[rule.spends] -= uses * rule.cost
        if uses is None:
            return None
        times += uses
    return times if rules else None
