"""Units, records and markers, as blocks."""

from collections.abc import Iterable
from dataclasses import replace

from generator.base.findings import suggest
from generator.base.phrases import listed
from generator.compose.text.blocks.rules import in_print_order, lead_in, rule_blocks, rulings_about
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.game.faces import own_kind, stats_in_order
from generator.game.ruleset import BUILT_IN_STATS, kind_names, kind_of, stat_names, stat_of, steps_of
from generator.game.selectors import component, fighters, matches
from generator.graphics.document import Beside, Block, Boxes, Heading, Paragraph, Picture, Rich, rich, run, table
from generator.pack.lookups import BadLookup
from generator.pack.model import Fighter, Game, Marker, Record, Rule, Track, Unit
from generator.pack.model.roster import Store
from generator.pack.scalars import Span

COUNTER_WIDTH = 16
NONE = "–"
_BANDS_IN_A_SENTENCE = 6


def figure(value: object) -> str:
    return NONE if value is None else str(value)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def labeled_figures(figures: Iterable[tuple[str, object]], gap: str = "\xa0 ") -> Rich:
    """As in "Attack 4  Range 2", without those that are None."""
    given = ((label, value) for label, value in figures if value is not None)
    return rich(*(rich(run(label, tone="muted"), "\xa0", run(value, "bold"), gap) for label, value in given))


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
        chosen |= {unit.id: unit for unit in printed if matches(unit, selector) or unit.side == selector}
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
        blocks.append(Beside(Picture("counter", unit.id, COUNTER_WIDTH), entry))
        if isinstance(unit, Record) and not withheld:
            blocks += _record(unit) + restrictions(scope.game, unit) + _ammunition(unit)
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


def _record(record: Record) -> list[Block]:
    rows = []
    for system in record.systems_by_range:
        name = rich(system.name, f", {system.group}" if system.group else "", " (one shot)" if system.one_shot else "")
        rows.append([name, figure(system.attack), figure(system.range), figure(system.defense), f"×{system.count}"])
    systems = [table(["System", "Attack", "Range", "Defense", "Count"], rows, "lcccc")] if rows else []
    return [*systems, _bands(record.track)]


def restrictions(game: Game, record: Record) -> list[Block]:
    """A line for each system that may fire only at some targets."""

    def target(selector: str) -> str:
        is_kind = selector in kind_names(game) and selector != record.kind
        unit = None if is_kind else component(game, selector)
        return unit.name if unit else selector.replace("_", " ")

    blocks: list[Block] = []
    for system in record.systems_by_range:
        if targets := " or ".join(sorted(map(target, system.only_against))):
            blocks.append(Paragraph(rich(lead_in(system.name), " Only against ", targets, ".")))
    return blocks


def stores_of(record: Record) -> list[Store]:
    return sorted(record.stores.values(), key=lambda store: store.id)


def store_rule(record: Record, store: Store) -> Paragraph:
    """Which racks fire from a store, and what goes with them."""
    racks = [system.name for system in record.systems_by_range if system.fires_from == store.id]
    words = f" Starts with {store.count}."
    if racks:
        words += f" Each {listed(dict.fromkeys(racks), 'or', most=None)} fires once a turn, and uses one."
    if racks and store.lost_with_rack:
        words += f" Each one destroyed takes {store.lost_with_rack} with it."
    return Paragraph(rich(lead_in(store.name), words))


def _ammunition(record: Record) -> list[Block]:
    blocks: list[Block] = []
    for system in record.systems_by_range:
        if system.one_shot and not system.targetable:
            words = rich(lead_in(system.name), " Cannot be hit. Cross off each as it fires.")
            blocks += [Paragraph(words, keep_with_next=True), Boxes(system.count)]
    for store in stores_of(record):
        blocks += [replace(store_rule(record, store), keep_with_next=True), Boxes(store.count)]
    return blocks


def die_modifier(unit: Fighter) -> list[Block]:
    if not unit.die_modifier:
        return []
    change = f"Add {unit.die_modifier} to" if unit.die_modifier > 0 else f"Subtract {-unit.die_modifier} from"
    return [Paragraph(rich(f"{change} the die of each attack on this unit, staying within the table."))]


def _counting_down(span: Span) -> str:
    return f"{span.high}–{span.low}" if span.high and span.high != span.low else str(span)


def _bands(track: Track) -> Block:
    bands = sorted(track.bands, key=lambda band: -band.left.low)
    spans = [_counting_down(band.left) for band in bands]
    if len(bands) > _BANDS_IN_A_SENTENCE:
        rows = [[span, band.move] for span, band in zip(spans, bands, strict=True)]
        return table([rich(track.name, " left"), "Move"], rows, "cc")
    moves = " / ".join(str(band.move) for band in bands)
    text = rich(run(track.name, "bold"), run(" left: ", "bold"), " / ".join(spans), f" gives Move\xa0{moves}.")
    return Paragraph(text, tight=True)


def _type_of(game: Game, unit: Fighter) -> str:
    """As in "Infantry corps"."""
    if not isinstance(unit, Unit) or not (kind := own_kind(game, unit)):
        return ""
    return f"{kind.name} {unit.size}" if unit.size else kind.name


def roster_table(scope: Scope, *selectors: str) -> list[Block]:
    """The figures of these units, a line each."""
    units = [unit for unit in in_the_bag(scope, selectors) if isinstance(unit, Unit)]
    game = scope.game
    names = stat_names(game) | {key: stat.label for key, stat in game.stats.items()}
    keys = (key for key in _stats_shown(game, units) if key not in ("carry", "points"))
    columns = {key: [_by_step(unit, key) for unit in units] for key in keys}
    columns = {key: values for key, values in columns.items() if any(values)}
    rows = [
        [run(unit.short_name, link=f"#{anchor_of(unit)}"), *(figure(values[at]) for values in columns.values())]
        for at, unit in enumerate(units)
    ]
    heads = [names[key] for key in columns]
    aligns = "l"
    # Units of a pack's own kinds often have a bare number for a name.
    if any(unit.kind in game.kinds for unit in units):
        heads.insert(0, "Type")
        aligns += "l"
        for row, unit in zip(rows, units, strict=True):
            row.insert(1, _type_of(game, unit) or NONE)
    if any(unit.die_modifier for unit in units):
        heads.append("Die")
        for row, unit in zip(rows, units, strict=True):
            row.append(signed(unit.die_modifier) if unit.die_modifier else NONE)
    blocks: list[Block] = [table(["Unit", *heads], rows, aligns.ljust(len(heads) + 1, "c"))] if rows else []
    if len({unit.side for unit in units}) > 1 and "Type" in heads:
        blocks = []
        for side in dict.fromkeys(unit.side for unit in units):
            own = [row for row, unit in zip(rows, units, strict=True) if unit.side == side]
            head = game.sides[side].name if side else "Any side"
            blocks.append(table([head, *heads], own, aligns.ljust(len(heads) + 1, "c")))
    if any(unit.back for unit in units):
        blocks.append(Paragraph(rich("A figure after a slash is for the reduced unit.", font="italic", tone="muted")))
    if "Die" in heads:
        blocks.append(Paragraph(rich(lead_in("Die"), " Add this to the die of each attack on the unit.")))
    return blocks


def markers(scope: Scope, *ids: str) -> list[Block]:
    """These markers and what each is for; with no ids, all that have a `text`."""
    explained = [c for c in scope.mix.components if isinstance(c, Marker) and c.text]
    rows = [
        [Picture("counter", marker.id, 11), rich(run(marker.name, "bold"), "\n", scope.prose.inline(marker.text))]
        for marker in choose(scope.game.markers, ids, "marker") or explained
    ]
    return [table([], rows, "ll")] if rows else []
