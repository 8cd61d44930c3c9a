"""What each side has, buys and gets later, and how it sets up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.base.phrases import plural
from generator.compose.text.blocks.figures import NONE
from generator.compose.text.blocks.naming import (
    all_of,
    amount,
    any_zone,
    bulleted,
    capitalized,
    group_names,
    in_roster_order,
    number_of,
    setup_order,
    team_name,
    unit_list,
    zone_label,
    zone_name,
)
from generator.compose.text.blocks.placing import placing, pool, reduced, starting_units
from generator.compose.text.blocks.records import lost_at_the_start
from generator.compose.text.prose import Prose
from generator.game.battle import most_fielded, turn_order
from generator.game.play_rules import sides_affected
from generator.game.ruleset import has_squads, strength_of
from generator.game.selectors import fielded, fighter, matches_any
from generator.game.stock_markers import has_turn_track
from generator.graphics.document import Block, Paragraph, Rich, Spaces, joined, plain, rich, run, table
from generator.pack.model import Battle, Fighter, Force, Game, Map
from generator.pack.model.forces import Arrival, Purchase, SetupLimit

_LONGEST_TURN_TRACK = 30
_NAMES_IN_A_SPACE = 2
_LETTERS_IN_A_SPACE = 40


def strength(game: Game, battle: Battle, side: str, separator: str) -> list[Block]:
    """The side's name, and what it starts with."""
    force = battle.forces[side]
    parts = [starting_units(game, force, separator)]
    if force.buy:
        parts.append(rich(amount(sum(purchase.points for purchase in force.buy), "point"), " to spend"))
    if force.arrives:
        parts.append(rich("reinforcements" if any(parts) else "reinforcements only"))
    listing = joined(separator, filter(None, parts)) or rich("no units")
    return [Paragraph(rich(rich(game.sides[side].name, ":", font="bold"), separator.lstrip(","), listing))]


def purchases(game: Game, battle: Battle, side: str) -> list[Block]:
    blocks: list[Block] = []
    for purchase in battle.forces[side].buy:
        lead = rich(purchase.name or "Purchases", " for ", game.sides[side].name, ".", font="bold")
        words = f" Spend up to {plural(purchase.points, 'point')}."
        if suggested := fielded(game, purchase.suggested):
            words += f" The suggested force costs\xa0{sum((unit.points or 0) * number for unit, number in suggested)}."
        blocks += [Paragraph(rich(lead, words)), _price_list(game, purchase)]
    return blocks


def _price_list(game: Game, purchase: Purchase) -> Block:
    units = [unit for id_ in in_roster_order(game, purchase.from_) if (unit := fighter(game, id_))]
    columns: dict[str, list[object]] = {
        "Unit": [number_of(game, unit.id, 1) if has_squads(unit) else unit.short_name for unit in units],
        "Price": [unit.points or NONE for unit in units],
    }
    for head, numbers in (("At most", purchase.most), ("Suggested", purchase.suggested)):
        if numbers:
            columns[head] = [numbers.get(unit.id, NONE) for unit in units]
    return table(list(columns), list(zip(*columns.values(), strict=True)), "lccc")


def sequence(game: Game, battle: Battle) -> dict[str, Rich]:
    """The map, the allies and the order of play, each as a sentence or as nothing."""
    names = [game.sides[side].name for side in turn_order(battle)]
    # A pack's own text may give an order, which one that it never asked for would contradict.
    order_is_ours = bool(battle.turn_order) or not (battle.setup or any(force.text for force in battle.forces.values()))
    moves: Rich = ()
    if len(names) > 2 and order_is_ours:
        moves = rich("Turn order: ", joined(", ", names), ".")
    elif battle.first or (len(names) == 2 and order_is_ours):
        moves = rich("First to move: ", names[0], ".")
    on_the_map = [game.sides[side].name for side in setup_order(battle) if battle.forces[side].setup]
    in_turn = rich("Set up in this order: ", joined(", ", on_the_map), ".")
    teams = sorted(team_name(game, battle, team[0]) for team in battle.teams if len(set(team)) > 1)
    fight = "attack" if game.play else "fire on"
    allied = f"are allies: they win together, share stacking limits and never {fight} each other."
    return {
        "map": rich("Map: ", game.maps[battle.map].name, "."),
        "set-up order": in_turn if len(on_the_map) > 1 and order_is_ours else (),
        "turn order": moves,
        "last turn": rich(f"Last turn:\xa0{battle.turns}.") if battle.turns else (),
        "alliance": joined(" ", (f"{team} {allied}" for team in teams)),
    }


def orders(game: Game, prose: Prose, battle: Battle, side: str) -> dict[str, Rich]:
    """Where a side starts and in what state, each as some sentences or as nothing."""
    force, board = battle.forces[side], game.maps[battle.map]
    limits = sorted(_limit(game, board, force, limit) for limit in force.limits)
    return {
        "set-up": joined(" ", placing(game, board, force)),
        "units in the pool": pool(game, force),
        "reduced units": reduced(game, force),
        "set-up limit": joined(" ", limits),
        "starting damage": joined(" ", _damage(game, force)),
        "special orders": prose.inline(force.text),
    }


def orders_item(game: Game, side: str, sentences: list[Rich]) -> list[Block]:
    words = joined(" ", filter(None, sentences))
    return [bulleted(game.sides[side].name, ": ", words)] if words else []


def _limit(game: Game, board: Map, force: Force, limit: SetupLimit) -> str:
    most = []
    if limit.attack is not None:
        most.append(f"a total Attack of\xa0{limit.attack}")
    if limit.units is not None:
        most.append(plural(limit.units, "unit"))
    if limit.points is not None:
        most.append(f"{plural(limit.points, 'point')} of units")
    where = zone_label(board, limit.zone) if limit.zone in force.setup else zone_name(board, limit.zone)
    only = f", counting only {all_of(group_names(game, limit.who))}" if limit.who else ""
    words = f"In {where}, set up no more than {all_of(most)}{only}."
    for unit, _ in fielded(game, dict(sorted(most_fielded(game, force).items()))):
        if limit.units and has_squads(unit) and (not limit.who or matches_any(unit, limit.who)):
            words += f" Count {_squads(unit)} of {unit.short_name} as one unit."
    return words


def _squads(unit: Fighter) -> str:
    return "each squad" if strength_of(unit) == 1 else plural(strength_of(unit), "squad")


def _damage(game: Game, force: Force) -> Iterator[str]:
    for record in (game.records[id_] for id_ in sorted({key.partition(".")[0] for key in force.lost})):
        which = "each" if most_fielded(game, force)[record.id] > 1 else "the"
        if lost := lost_at_the_start(record, force):
            yield f"On {which} {record.short_name} card, cross off {lost} before play."


def _arrivals(battle: Battle) -> list[tuple[str, Arrival]]:
    """By turn, then by side in the order of play. The rest of the key keeps the order in the pack from mattering."""
    order = turn_order(battle)

    def place(found: tuple[str, Arrival]) -> tuple[object, ...]:
        side, arrival = found
        return arrival.turn, order.index(side), sorted(arrival.enters), sorted(arrival.units.items())

    return sorted(((side, arrival) for side in order for arrival in battle.forces[side].arrives), key=place)


def reinforcements(game: Game, battle: Battle) -> list[Block]:
    board, rows = game.maps[battle.map], []
    for side, arrival in _arrivals(battle):
        units = rich(game.sides[side].name, ": ", unit_list(game, arrival.units))
        rows.append([run(arrival.turn, "bold"), units, capitalized(any_zone(board, arrival.enters))])
    if not rows:
        return []
    lead = rich(run("Reinforcements", "bold"), " enter on their turn or later. Entering costs 1\xa0movement point.")
    return [Paragraph(lead), table(["Turn", "Units", "Enter by"], rows, "cll")]


def turn_track(game: Game, battle: Battle) -> list[Block]:
    """A space for each turn, with its weather and arrivals. A very long game has only the turns that bring a change."""
    if not has_turn_track(game, battle):
        return []
    arriving: dict[int, Counter[str]] = {}
    for _, arrival in _arrivals(battle):
        arriving.setdefault(arrival.turn, Counter()).update(arrival.units)
    weather = [one for one in game.conditions.values() if one.turns and sides_affected(game, battle, one)]
    changes = {turn for one in weather for span in one.turns for turn in (span.low, (span.high or 0) + 1)}
    last = max([battle.turns or max(changes, default=1), *arriving])
    turns: Sequence[int] = range(1, last + 1)
    if last > _LONGEST_TURN_TRACK:
        turns = sorted(turn for turn in {*arriving, *changes} if turn <= last) or [last]
    notes = []
    for turn in turns:
        lines = [rich(one.name, font="bold") for one in weather if one.covers_turn(turn)]
        notes.append(joined("\n", filter(None, [*lines, _in_a_space(game, +arriving.get(turn, Counter()))])))
    lead = Paragraph(rich("Turn track", font="bold"), keep_with_next=True)
    return [lead, Spaces([str(turn) for turn in turns], notes, "Turn")]


def _in_a_space(game: Game, numbers: Counter[str]) -> Rich:
    names = unit_list(game, numbers, "\n")
    if len(numbers) > _NAMES_IN_A_SPACE or len(plain(names)) > _LETTERS_IN_A_SPACE:
        return rich(plural(numbers.total(), "unit"))
    return tuple(part._replace(text=part.text.replace("\xa0", " ")) for part in names)
