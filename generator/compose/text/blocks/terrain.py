"""What terrain does, as a chart and as a line for a map's legend."""

from collections import Counter
from collections.abc import Mapping, Sequence

from generator.compose.text.blocks.figures import NONE, true_minus
from generator.compose.text.blocks.naming import all_of, capitalized, group_names, sentence
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.game.terrain import is_on_a_route, shift_name
from generator.graphics.document import Block, Paragraph, Picture, Rich, joined, rich, run, table
from generator.pack.model import Game, Map, Terrain
from generator.pack.model.base import OTHER

_SAMPLE_WIDTH = 10


def terrain_effects(game: Game, prose: Prose, terrain: Terrain, boards: Sequence[Map]) -> Rich:
    """All that it does on these maps, with its own text, as in "Costs 2 for hover units. Defense ×2."."""
    sentences = [_barrier(game, prose, terrain, boards), _remark(prose, terrain)]
    for way in _ways_drawn(terrain, boards) if terrain.cost else ():
        costs = _in_a_line(game, {who: f"{cost}" for who, cost in terrain.cost.items()})
        wording = {
            "hex": f"Costs {costs}.",
            "hexside": f"Crossing adds {costs}.",
            "route": f"A step along it costs {costs}.",
        }
        sentences.append(rich(wording[way]))
    if terrain.defense:
        sentences.append(rich(f"Defense {_in_a_line(game, _covers(terrain))}."))
    if terrain.shift:
        sentences.append(rich(f"Attacks shift {_in_a_line(game, _shifts(terrain))}."))
    return joined(" ", filter(None, sentences))


def terrain_table(scope: Scope) -> list[Block]:
    """The terrain on the kit's maps."""
    game, prose, boards = scope.game, scope.prose, scope.mix.maps
    used = [terrain for terrain in game.terrain.values() if _ways_drawn(terrain, boards)]
    if not used:
        return []
    heading = scope.chart_heading("Terrain chart", "terrain")
    if not any(terrain.cost or terrain.defense or terrain.shift for terrain in used):
        rows = [_named(terrain, terrain_effects(game, prose, terrain, boards)) for terrain in used]
        return [*heading, table([], rows, "ll"), *_notes(game, used, boards)]
    head = ["", "Terrain", "Movement cost"]
    rows = [[*_named(terrain, _remark(prose, terrain)), _movement(game, prose, terrain, boards)] for terrain in used]
    for title, effects in (("Defense", _covers), ("Column shift", _shifts)):
        if any(map(effects, used)):
            head.append(title)
            for row, terrain in zip(rows, used, strict=True):
                row.append(joined("\n", _in_a_cell(game, effects(terrain))) or run(NONE, tone="muted"))
    return [*heading, table(head, rows, "l" * len(head)), *_notes(game, used, boards)]


def _ways_drawn(terrain: Terrain, boards: Sequence[Map]) -> list[str]:
    drawn = {
        "hex": any(terrain.id in board.hexes for board in boards),
        "hexside": any(terrain.id in board.hexsides for board in boards),
        "route": any(terrain.id in board.routes for board in boards),
    }
    return [way for way, is_drawn in drawn.items() if is_drawn]


def _named(terrain: Terrain, below: Rich) -> list[object]:
    name = rich(terrain.name, font="bold")
    return [Picture("terrain", terrain.id, _SAMPLE_WIDTH), rich(name, "\n", below) if below else name]


def _remark(prose: Prose, terrain: Terrain) -> Rich:
    return () if terrain.barrier else prose.inline(terrain.text)


def _barrier(game: Game, prose: Prose, terrain: Terrain, boards: Sequence[Map]) -> Rich:
    """A barrier's own text takes the place of the sentence."""
    if not terrain.barrier:
        return ()
    if terrain.text:
        return prose.inline(terrain.text)
    verb = "enter" if "hex" in _ways_drawn(terrain, boards) else "cross"
    who = f"Only {all_of(group_names(game, terrain.open_to))}" if terrain.open_to else "Nobody"
    return rich(f"{who} may {verb}.")


def _covers(terrain: Terrain) -> dict[str, str]:
    return {who: true_minus(cover).replace("x", "×") for who, cover in terrain.defense.items()}


def _shifts(terrain: Terrain) -> dict[str, str]:
    return {who: shift_name(shift).replace(" ", "\xa0") for who, shift in terrain.shift.items()}


def _by_value(game: Game, values: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each value with the units that it is for, less the value for all others."""
    selectors: dict[str, list[str]] = {}
    for who in sorted(values.keys() - {OTHER}):
        selectors.setdefault(values[who], []).append(who)
    return [(value, all_of(group_names(game, selectors[value]))) for value in sorted(selectors)]


def _in_a_line(game: Game, values: Mapping[str, str]) -> str:
    parts = [f"{value} for {who}" for value, who in _by_value(game, values)]
    if OTHER in values:
        parts.append(f"{values[OTHER]} for others" if parts else values[OTHER])
    return "; ".join(parts)


def _in_a_cell(game: Game, values: Mapping[str, str]) -> list[Rich]:
    lines = [rich(capitalized(who), ":\xa0", run(value, "bold")) for value, who in _by_value(game, values)]
    if OTHER in values:
        lines.append(rich("Others:\xa0" if lines else "", run(values[OTHER], "bold")))
    return lines


def _movement(game: Game, prose: Prose, terrain: Terrain, boards: Sequence[Map]) -> Rich:
    lines = [_barrier(game, prose, terrain, boards)]
    for way in _ways_drawn(terrain, boards):
        costs = {who: f"+{cost}" if way == "hexside" else f"{cost}" for who, cost in terrain.cost.items()}
        if way == "hex" and not terrain.barrier:
            costs = {OTHER: "1"} | costs
        if costs:
            cell, where = _in_a_cell(game, costs), {"hex": "", "hexside": " to cross", "route": " along it"}[way]
            lines += [rich(line, where) for line in cell]
    return joined("\n", filter(None, lines)) or rich(NONE, tone="muted")


def _notes(game: Game, used: list[Terrain], boards: Sequence[Map]) -> list[Block]:
    """The general rules, as far as these maps need them."""
    has_costs, has_cover = any(terrain.cost for terrain in used), any(terrain.defense for terrain in used)
    routes = [terrain for terrain in used if not terrain.barrier and "route" in _ways_drawn(terrain, boards)]
    notes = []
    is_classic = game.combat is not None and game.combat.has_own_results
    if has_costs:
        whole_cost = "" if is_classic else ", and a unit needs the whole cost to enter"
        notes.append(f"a hex costs 1 unless the chart says otherwise{whole_cost}")
    if any(terrain.cost for terrain in routes):
        notes.append("a cost along a route replaces those of the hex and the hexside")
    barriers = [terrain.id for terrain in used if terrain.barrier]
    if routes and barriers and (not is_classic or any(is_on_a_route(board, barriers, barriers) for board in boards)):
        notes.append(f"no barrier stops a unit that follows the {' or '.join(terrain.name for terrain in routes)}")
    if (has_costs or has_cover) and any(map(has_two_terrains_in_a_hex, boards)):
        both = "the higher cost and the better Defense count"
        if is_classic and not (has_costs and has_cover):
            both = "the higher cost counts" if has_costs else "the better Defense counts"
        notes.append(f"of two terrains in a hex, {both}")
    if any(terrain.shift for terrain in used):
        notes.append("a shift goes by the defender’s hex, and left is in the defender’s favor")
        if any(map(has_two_terrains_in_a_hex, boards)):
            adds = game.combat is not None and game.combat.shifts == "add"
            notes.append(
                "two shifts in a hex add up"
                if adds
                else "of two shifts in a hex, the better one for the defender counts"
            )
        if any(terrain.shift and "hexside" in _ways_drawn(terrain, boards) for terrain in used):
            notes.append("a hexside adds its shift if every attacker next to the defender is across it")
    if has_cover and not is_classic:
        notes.append("terrain changes the Defense of each squad, vehicle or weapon, but not attacks on treads")
    if any(cover.plus < 0 for terrain in used for cover in terrain.defense.values()):
        notes.append("it never takes a Defense below 1")
    return [Paragraph(rich(" ".join(map(sentence, notes))))] if notes else []


def has_two_terrains_in_a_hex(board: Map) -> bool:
    terrains = Counter(hex_ for hexes in board.hexes.values() for hex_ in set(hexes))
    return any(number > 1 for number in terrains.values())
