"""The roster: an entry for each unit, a table of them all, and the markers."""

from collections.abc import Iterable

from generator.base.findings import suggest
from generator.compose.text.blocks.figures import NONE, figure, labeled_figures, signed
from generator.compose.text.blocks.records import record_blocks
from generator.compose.text.blocks.rules import in_print_order, lead_in, rule_blocks, rulings_about
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.game.faces import own_kind, stats_in_order
from generator.game.ruleset import BUILT_IN_STATS, kind_names, kind_of, stat_names, stat_of, steps_of
from generator.game.selectors import fighters, selectors_of
from generator.graphics.document import Beside, Block, Heading, Paragraph, Picture, Rich, rich, run, table
from generator.pack.expressions import BadLookup
from generator.pack.model import Fighter, Game, Marker, Record, Rule, Unit

_COUNTER_WIDTH = 16


def in_the_bag(scope: Scope, selectors: Iterable[str]) -> list[Fighter]:
    """The kit's units that match any of these ids, tags, kinds or sides, in the order asked for."""
    game = scope.game
    printed = [c for c in scope.mix.components if isinstance(c, Unit | Record)]
    tags = (tag for unit in fighters(game) for tag in unit.tags)
    known = {*game.units, *game.records, *game.sides, *kind_names(game), *tags}
    chosen: dict[str, Fighter] = {}
    for selector in selectors:
        if selector not in known:
            message = f"no unit, tag, kind or side is called '{selector}'"
            raise BadLookup(message, suggest(selector, known), "unknown-id")
        chosen |= {unit.id: unit for unit in printed if selector in selectors_of(unit) or unit.side == selector}
    return list(chosen.values()) if selectors else printed


def rules_of(game: Game, unit: Fighter) -> list[Rule]:
    """The rules that name this unit in `who`, or one of its systems."""
    return in_print_order(
        rule for rule in game.rules.values() if any(who.partition(".")[0] == unit.id for who in rule.who)
    )


def roster(scope: Scope, *selectors: str) -> list[Block]:
    """An entry for each of these units that has not had one, with its own rules and rulings."""
    blocks: list[Block] = []
    for unit in scope.not_yet_shown(in_the_bag(scope, selectors)):
        aside = rich("counts as ", unit.counts_as, font="italic", tone="muted") if unit.counts_as else ()
        if not aside and (type_ := _type_of(scope.game, unit)):
            aside = rich(type_, font="italic", tone="muted")
        heading = Heading(rich(unit.name), 3, scope.show(unit), aside)
        withheld = unit.id.place.keys in scope.withheld
        figures = rich("Use its record from the base game.") if withheld else _figures(scope.game, unit)
        entry = [heading, Paragraph(figures), *scope.prose.blocks(unit.text)]
        if not withheld:
            entry += die_modifier(unit)
        blocks.append(Beside(Picture("counter", unit.id, _COUNTER_WIDTH), entry))
        if isinstance(unit, Record) and not withheld:
            blocks += record_blocks(scope.game, unit)
        blocks += rulings_about(scope, anchor_of(unit))
        for rule in scope.not_yet_shown(rules_of(scope.game, unit)):
            if not rule.only_in and all(who.partition(".")[0] == unit.id for who in rule.who):
                blocks += rule_blocks(scope, rule)
    return blocks


def _by_step(unit: Unit, stat: str) -> str | None:
    """As in "6 / 3", for a stat that changes as the unit takes losses."""
    values = [stat_of(step, stat) for step in steps_of(unit)]
    if len(set(values)) > 1:
        return "\xa0/\xa0".join(map(figure, values))
    return None if values[0] is None else str(values[0])


def _stats_shown(game: Game, units: Iterable[Unit]) -> list[str]:
    if any(kind_of(unit).is_own for unit in units):
        return stats_in_order(game)
    return list(dict.fromkeys([*BUILT_IN_STATS, *stat_names(game)]))


def _figures(game: Game, unit: Fighter) -> Rich:
    stats: dict[str, object]
    if isinstance(unit, Record):
        stats = {"Move": unit.move, unit.track.name: unit.track.total, "Points": unit.points}
    else:
        names, elsewhere = stat_names(game), ("attack", "range") if unit.weapons else ()
        stats = {names[key]: _by_step(unit, key) for key in _stats_shown(game, [unit]) if key not in elsewhere}
    # A unit with more weapons than its counter can show has them on a line of their own.
    armament = unit.armament if isinstance(unit, Unit) else []
    weapons = labeled_figures((weapon.label, weapon.notation) for weapon in armament)
    return rich(labeled_figures(stats.items()), rich("\n", weapons) if weapons else ())


def die_modifier(unit: Fighter) -> list[Block]:
    if not unit.die_modifier:
        return []
    change = f"Add {unit.die_modifier} to" if unit.die_modifier > 0 else f"Subtract {-unit.die_modifier} from"
    return [Paragraph(rich(f"{change} the die of each attack on this unit, staying within the table."))]


def _type_of(game: Game, unit: Fighter) -> str:
    """As in "Infantry corps"."""
    if not isinstance(unit, Unit) or not (kind := own_kind(game, unit)):
        return ""
    return f"{kind.name} {unit.size}" if unit.size else kind.name


def roster_table(scope: Scope, *selectors: str) -> list[Block]:
    """The figures of these units, a line each. With units of a pack's own kinds, each side has a table."""
    game = scope.game
    units = [unit for unit in in_the_bag(scope, selectors) if isinstance(unit, Unit)]
    if not units:
        return []
    # Units of a pack's own kinds often have a bare number for a name.
    has_types = any(unit.kind in game.kinds for unit in units)
    columns = [("Type", [_type_of(game, unit) or NONE for unit in units])] if has_types else []
    columns += _stat_columns(game, units)
    has_die = any(unit.die_modifier for unit in units)
    if has_die:
        columns.append(("Die", [signed(unit.die_modifier) if unit.die_modifier else NONE for unit in units]))
    heads = [head for head, _ in columns]

    by_side = has_types and len({unit.side for unit in units}) > 1
    rows: dict[str | None, list[list[object]]] = {}
    for index, unit in enumerate(units):
        name = run(unit.short_name, link=f"#{anchor_of(unit)}")
        rows.setdefault(unit.side if by_side else None, []).append([name, *(cells[index] for _, cells in columns)])
    align = ("ll" if has_types else "l").ljust(len(heads) + 1, "c")
    blocks: list[Block] = []
    for side, own in rows.items():
        title = game.sides[side].name if side else "Any side"
        blocks.append(table([title if by_side else "Unit", *heads], own, align))

    if any(unit.back for unit in units):
        blocks.append(Paragraph(rich("A figure after a slash is for the reduced unit.", font="italic", tone="muted")))
    if has_die:
        blocks.append(Paragraph(rich(lead_in("Die"), " Add this to the die of each attack on the unit.")))
    return blocks


def _stat_columns(game: Game, units: list[Unit]) -> list[tuple[str, list[str]]]:
    """The head and the cells of each stat that any of the units has."""
    names = stat_names(game) | {key: stat.label for key, stat in game.stats.items()}
    columns = []
    for key in _stats_shown(game, units):
        values = [_by_step(unit, key) for unit in units]
        if any(values) and key not in ("carry", "points"):
            columns.append((names[key], [figure(value) for value in values]))
    return columns


def markers(scope: Scope, *ids: str) -> list[Block]:
    """These markers and what each is for; with no ids, all that have a `text`."""
    explained = [c for c in scope.mix.components if isinstance(c, Marker) and c.text]
    rows = [
        [Picture("counter", marker.id, 11), rich(run(marker.name, "bold"), "\n", scope.prose.inline(marker.text))]
        for marker in choose(scope.game.markers, ids, "marker") or explained
    ]
    return [table([], rows, "ll")] if rows else []
