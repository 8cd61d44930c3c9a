"""The combat table: its columns, its results, the stats that it compares, and the shifts on it."""

from collections.abc import Iterator
from itertools import pairwise

from generator.base.findings import Finding, Located, Place, error, nearest, suggest, warning
from generator.base.phrases import listed
from generator.checks.context import Context
from generator.game.ruleset import figure_of, stat_names, stat_of, steps_of
from generator.pack.model import Combat, Unit
from generator.pack.model.headings import CombatHeading, heading_of
from generator.pack.model.roster import STEP_KEYS

# Above these, many tables skip some odds on purpose.
_USUAL_ODDS = (1, 2, 3)
_DASHES = ("-", "–", "—")


def check_combat(context: Context) -> Iterator[Finding]:
    combat = context.game.combat
    if combat is None:
        return
    yield from _columns(context, combat)
    if combat.has_own_results:
        if combat.columns:
            yield from _results(context, combat)
        yield from _stats(context, combat)
        return
    for terrain in context.game.terrain.values():
        if terrain.shift:
            message = "a column shift needs a combat table with results of its own"
            hint = "write 'defense: x2' or 'defense: +1' instead, or name the table's results under 'results'"
            yield error("bad-value", context.pack.where("terrain", terrain.id, "shift", key=True), message, hint)


def _columns(context: Context, combat: Combat) -> Iterator[Finding]:
    where = context.pack.where
    written = context.pack.tree.entries["combat"].entries_of("columns")
    # Odds may be typed as 2:1, so a column is found by its position among the keys, which are sorted.
    names = sorted(name for name, node in written.items() if node.value is not None)
    same = f"two columns are for the same {'difference' if combat.is_by_difference else 'odds'}"
    if len(names) != len(combat.columns):
        yield error("overlap", where("combat", "columns"), same, "keep one of them")
        return
    places = {h: where("combat", "columns", name, key=True) for name, h in zip(names, combat.columns, strict=True)}
    for heading, place in places.items():
        yield from _length(combat, heading, place)
    if combat.track and heading_of(combat.track) not in combat.columns:
        message = f"tracks are attacked at {combat.track}, and there is no such column"
        yield error("gap", where("combat", "track"), message, "name one of the columns")
    elif not places:
        yield error("gap", where("combat", "columns"), "the table has no columns", "add one, as in '1-1: [...]'")
    odds = [heading for heading in places if not heading.is_difference]
    if odds and combat.is_by_difference:
        difference = next(heading for heading in places if heading.is_difference)
        message = f"column {odds[0]} is by odds, and column {difference} is by difference"
        hint = "use one or the other; odds are written 2-1, and a range of differences +1..+2"
        yield error("bad-value", places[odds[0] if 2 * len(odds) <= len(places) else difference], message, hint)
        return
    reached = set()
    for heading, place in places.items():
        if heading.least in reached:
            yield error("overlap", place, same, "keep one of them")
        elif combat.automatic and heading.least >= combat.automatic.ratio:
            message = f"column {heading} is never rolled on, since {combat.automatic} is automatic"
            yield error("overlap", place, message, "take the column out, or raise 'automatic'")
        reached.add(heading.least)
    if combat.has_own_results:
        for left, right in pairwise(combat.headings):
            yield from _between(left, right, places[right])


def _length(combat: Combat, heading: CombatHeading, place: Place) -> Iterator[Finding]:
    length, rolls = len(combat.columns[heading]), combat.rolls
    if length == len(rolls):
        return
    needed, hint = f"the die has {combat.die} sides", "give one result for each roll"
    if rolls[0] > 1:
        needed = f"{combat.dice} dice need {len(rolls)}, for {rolls[0]} to {rolls[-1]}"
    elif combat.has_own_results and length == 2 * combat.die - 1:
        hint += ", or add 'dice: 2' for two dice"
    code = "gap" if length < len(rolls) else "out-of-range"
    yield error(code, place, f"column {heading} has {length} results, and {needed}", hint)


def _between(left: CombatHeading, right: CombatHeading, place: Place) -> Iterator[Finding]:
    if left.most is None:
        if skipped := [f"{odds}-1" for odds in _USUAL_ODDS if left.least < odds < right.least]:
            message = f"there is no column for {listed(skipped, 'or')}, so such an attack rolls on {left}"
            yield warning("gap", place, message, "add the column")
    elif left.least < right.least <= left.most:
        yield error("overlap", place, f"columns {left} and {right} overlap", "narrow one of them")
    elif right.least > left.most + 1:
        message = f"no column has a difference of {left.most + 1:+}, so such an attack rolls on {left}"
        yield warning("gap", place, message, f"add a column, or write {int(left.least):+}..{int(right.least) - 1:+}")


def _results(context: Context, combat: Combat) -> Iterator[Finding]:
    results = combat.results or {}
    cells = [code for heading in combat.headings for code in combat.columns[heading]]
    spelled = {key: key.upper() for key in results} | {code.lower(): code for code in cells if combat.result(code)}
    unused = dict.fromkeys(results.keys() - {code.lower() for code in cells})
    # One finding for each code, however many cells have it.
    for code in dict.fromkeys(code for code in cells if not combat.result(code)):
        hint = "add it under 'results'"
        if meant := _near(code.lower(), [*sorted(unused), *results]):
            hint = f"did you mean '{spelled[meant]}'? If it is new, {hint}"
            unused.pop(meant, None)
        elif results:
            hint += f", or write {listed(spelled.values(), 'or', most=10)}"
        assert isinstance(code, Located)
        yield error("unknown-id", code.place, f"'{code}' is not one of the table's results", hint)
    for key in unused:
        place = context.pack.where("combat", "results", key, key=True)
        if place.source.root == context.pack.root:
            yield warning("unused", place, f"no column has the result '{spelled[key]}'", "use it, or take it out")


def _near(code: str, known: list[str]) -> str | None:
    """Codes are too short for the usual measure, so swapped letters or a slip in the last one are near too."""
    swapped = (other for other in known if sorted(other) == sorted(code))
    stems = {code, code[:-1]} - {""}
    alike = (other for other in known if stems & {other, other[:-1]})
    return next(swapped, None) or nearest(code, known) or next(alike, None)


def _stats(context: Context, combat: Combat) -> Iterator[Finding]:
    game, pack = context.game, context.pack
    if context.has_lost("stats", "units"):
        return
    names = stat_names(game)
    units = [unit for unit in game.units.values() if not pack.is_from_library(unit)]
    for stat, key in {combat.attack_stat: "attack", combat.defense_stat: "defense"}.items():
        place = pack.where("combat", key)
        having = [unit for unit in game.units.values() if stat_of(unit, stat) is not None]
        if stat not in names:
            yield error("unknown-id", place, f"no stat is called '{stat}'", suggest(stat, names))
        elif units and not having:
            message = f"the table's {key} is '{stat}', which no unit has"
            yield warning("missing-key", place, message, f"name the stat to use, as in '{key}: power'")
        else:
            kinds = {unit.kind for unit in having if not pack.is_from_library(unit)}
            for unit in units:
                # Whatever can attack can be attacked; otherwise a unit fights if others of its kind do.
                fights = unit.kind in kinds or (key == "defense" and figure_of(unit, combat.attack_stat) is not None)
                yield from _figures(context, unit, stat, fights=fights)


def _figures(context: Context, unit: Unit, stat: str, *, fights: bool) -> Iterator[Finding]:
    if fights and stat_of(unit, stat) is None:
        message = f"'{unit.id}' has no '{stat}', which the combat table needs"
        yield warning("missing-key", unit.id.place, message, 'give it a number, or "-" if it has none')
    before = None
    for keys, step in zip([(), *((key,) for key in STEP_KEYS)], steps_of(unit), strict=False):
        value = stat_of(step, stat)
        if value not in (None, before, *_DASHES) and figure_of(step, stat) is None:
            message = f"'{unit.id}' has '{value}' for '{stat}', and the combat table needs a whole number"
            place = context.pack.where("units", unit.id, *keys, stat)
            yield warning("bad-value", place, message, "write a number, and put any mark in a stat of its own")
        before = value
