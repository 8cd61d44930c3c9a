"""How to read the counters, as blocks."""

from collections.abc import Sequence

from generator.compose.text.blocks.naming import capitalized
from generator.compose.text.blocks.roster import in_the_bag
from generator.compose.text.blocks.rules import lead_in
from generator.compose.text.scope import Scope
from generator.game.faces import emblem_of, own_kind, slots_of
from generator.game.ruleset import stat_names, steps_of
from generator.graphics.document import Block, Paragraph, Picture, rich, table
from generator.pack.model import Game, Unit
from generator.pack.model.faces import SYMBOL
from generator.pack.model.symbols import SIZES

_MOST_FACES = 6
_SYMBOL_WIDTH = 6.5
_SIZE_WIDTH = 8
_LONGEST_IN_THREE_COLUMNS = 10


def counter_key(scope: Scope, *selectors: str) -> list[Block]:
    """An enlarged counter for each face of these units, with its parts named, and their symbols and sizes."""
    game = scope.game
    units = [unit for unit in in_the_bag(scope, selectors) or in_the_bag(scope, ()) if isinstance(unit, Unit)]
    examples = _examples(game, units)
    blocks: list[Block] = [Picture("counter_key", unit.id) for unit in examples]
    if any(slots_of(game, unit) is None for unit in examples) and any(u.die_modifier for u in in_the_bag(scope, ())):
        blocks.append(Paragraph(rich("A number in a rounded square is added to the die of each attack on that unit.")))
    if any(unit.step3 for unit in units):
        advice = "Dots count the steps that a unit has left. For its third step, swap in its second counter."
        blocks.append(Paragraph(rich(advice)))
    used = {key for unit in units for key in unit.own_stats}
    stats = (game.stats[key] for key in stat_names(game) if key in used)
    blocks += [Paragraph(rich(lead_in(stat.name), " ", scope.prose.inline(stat.text))) for stat in stats if stat.text]
    return blocks + _symbols(game, units)


def _examples(game: Game, units: Sequence[Unit]) -> list[Unit]:
    """For each face, the first unit that has the most to explain. The built-in face needs one with an Attack."""
    by_face: dict[object, Unit] = {}
    for unit in sorted(units, key=lambda unit: (-len(unit.later_steps), unit.size is None)):
        if slots := slots_of(game, unit):
            by_face.setdefault(tuple((name, slot.show) for name, slot in slots.items()), unit)
        elif unit.attack is not None:
            by_face.setdefault(None, unit)
    return list(by_face.values())[:_MOST_FACES]


def _symbols(game: Game, units: Sequence[Unit]) -> list[Block]:
    names: dict[str, dict[str, None]] = {}
    sizes = set()
    for step in (step for unit in units for step in steps_of(unit)):
        wants_symbol = any(slot.show == SYMBOL for slot in (slots_of(game, step) or {}).values())
        emblem, kind = emblem_of(game, step, symbol_first=wants_symbol), own_kind(game, step)
        sizes.add(emblem.size)
        if emblem.symbol:
            name = kind.name if kind and kind.symbol == emblem.symbol else capitalized(emblem.symbol)
            names.setdefault(emblem.symbol, {})[name] = None
    symbols = [(Picture("symbol", symbol, _SYMBOL_WIDTH), ", ".join(words)) for symbol, words in names.items()]
    marks = [(Picture("size", size, _SIZE_WIDTH), size.capitalize()) for size in SIZES if size in sizes]
    return _legend(sorted(symbols, key=lambda entry: entry[1]), marks)


def _legend(*groups: list[tuple[Picture, str]]) -> list[Block]:
    """One table, in which each group starts a row."""
    across = 3 if all(len(words) <= _LONGEST_IN_THREE_COLUMNS for group in groups for _, words in group) else 2
    rows = []
    for group in groups:
        cells = [cell for entry in group for cell in entry] + ["", ""] * (-len(group) % across)
        rows += [cells[start : start + 2 * across] for start in range(0, len(cells), 2 * across)]
    return [table([], rows, "cl" * across)] if rows else []
