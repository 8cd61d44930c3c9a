"""Shape: a unit has the figures that its kind needs and no others; a rule's target has what the rule changes."""

from collections.abc import Iterator

from generator.base.findings import Finding, error, warning
from generator.checks.context import Context
from generator.game.ruleset import has_part, has_squads, kind_of
from generator.pack.migrations.rules import least_figures
from generator.pack.model import Record, Rule, System, Unit

# Any other part is a figure, such as Attack.
_PARTS = {"track": "movement track", "boxes": "boxes to cross off", "systems": "systems"}


def check_shape(context: Context) -> Iterator[Finding]:
    combat = context.game.combat
    # A table with its own results has its own checks of the stats that it needs.
    needs_ogre_figures = not (combat.has_own_results if combat else context.pack.tree.at(("combat", "results")))
    for unit in context.game.units.values():
        if needs_ogre_figures and not kind_of(unit).is_own:
            yield from _unit(context, unit)
    for record in context.game.records.values():
        for system in record.systems.values():
            yield from _system(context, system)
        yield from _stores(context, record)
    yield from _targets(context)
    for rule in context.game.rules.values():
        yield from _counted_figures(context, rule)


def _missing(context: Context, entry: Unit | System, figure: str, why: str) -> Finding:
    place = context.pack.where(*entry.id.place.keys, figure)
    return error("missing-figure", place, f"'{entry.id}' has no {figure.title()}", f"add '{figure}:'{why}")


def _weapon(context: Context, entry: Unit | System) -> Iterator[Finding]:
    if (entry.attack is None) != (entry.range is None):
        has, lacks = ("range", "attack") if entry.attack is None else ("attack", "range")
        yield _missing(context, entry, lacks, f", or take out '{has}' if it is unarmed")


def _unit(context: Context, unit: Unit) -> Iterator[Finding]:
    # Its figures may be an add-on system's to work out, and that system's section has an error.
    if unit.defense is None and context.has_lost("ratings"):
        return
    if unit.defense is None:
        yield _missing(context, unit, "defense", "; 0 means that any attack destroys it")
    if unit.move is None and kind_of(unit).needs_move:
        yield _missing(context, unit, "move", "; 0 means that it stays put")
    if kind_of(unit).needs_weapon and unit.attack is None and unit.range is None:
        yield _missing(context, unit, "attack", f" and 'range:'; {unit.kind} needs a gun")
    yield from _weapon(context, unit)
    if has_squads(unit) == (unit.strength is None):
        place = context.pack.where(*unit.id.place.keys, "strength", key=True)
        if unit.strength is None:
            message = f"'{unit.id}' is {unit.kind}, and has no Strength"
            yield warning("missing-figure", place, message, "add 'strength:', its number of squads")
        else:
            message = f"'{unit.id}' has a Strength, and is not infantry"
            hint = "Strength counts squads; take it out, or write 'kind: infantry'"
            yield error("extra-figure", place, message, hint)


def _system(context: Context, system: System) -> Iterator[Finding]:
    yield from _weapon(context, system)
    if system.targetable and system.defense is None:
        yield _missing(context, system, "defense", ", or 'targetable: false' if it cannot be shot at")
    elif not system.targetable and system.defense is not None:
        place = context.pack.where(*system.id.place.keys, "defense", key=True)
        message = f"'{system.id}' has a Defense, and cannot be targeted"
        yield error("extra-figure", place, message, "take out 'defense' or 'targetable: false'")


def _stores(context: Context, record: Record) -> Iterator[Finding]:
    where = context.pack.where
    racks = [system for system in record.systems.values() if system.fires_from]
    for rack in racks:
        if rack.one_shot:
            message = f"'{rack.id}' fires from a store, and is also spent by one shot"
            hint = "take out 'one_shot'; a rack fires once a turn while its store lasts"
            yield error("extra-figure", where(*rack.id.place.keys, "one_shot", key=True), message, hint)
        if rack.attack is None and rack.range is None:
            yield _missing(context, rack, "attack", " and 'range:', those of what it fires")
    used = {rack.fires_from for rack in racks}
    for store in record.stores.values():
        if store.id == "track" or store.id in record.systems:
            message = f"'{record.id}.{store.id}' is both a store and another part of the record"
            yield error("duplicate-id", store.id.place, message, "rename the store")
        elif store.id not in used and used <= record.stores.keys() and context.pack.is_own(store):
            hint = f"give a system 'fires_from: {store.id}', or take it out"
            yield warning("unused", store.id.place, f"no rack of '{record.id}' fires from '{store.id}'", hint)
        if store.lost_with_rack > store.count:
            message = f"a rack cannot take {store.lost_with_rack:,} with it, as '{store.id}' has only {store.count:,}"
            place = where(*store.id.place.keys, "lost_with_rack")
            yield error("out-of-range", place, message, f"write {store.count:,} or less")


def _targets(context: Context) -> Iterator[Finding]:
    """A tag or kind is a filter, so it is enough that one of its units has the part."""
    has: dict[tuple[str, str], bool] = {}
    for trigger in context.triggers:
        if trigger.target is None or (part := trigger.target.has) is None:
            continue
        for who in trigger.target.who:
            units = context.selected.get(who)
            if not units or (units[0].id != who and context.has_lost("units", "records")):
                continue
            if (who, part) not in has:
                has[who, part] = any(has_part(unit, part) for unit in units)
            if not has[who, part]:
                subject = f"'{who}' has no" if units[0].id == who else f"no unit that is '{who}' has any"
                message = f"{subject} {_PARTS.get(part, part.title())}, which '{trigger.id}' needs of its target"
                yield warning("missing-part", who.place, message, "take it off the list, or give it a rule of its own")


def _counted_figures(context: Context, rule: Rule) -> Iterator[Finding]:
    """The counter mix counts with these, and would pass over a range or a fraction in silence."""
    if rule.effects:
        return
    for figure, low in least_figures(rule).items():
        value = rule.figures.get(figure, low)
        if not isinstance(value, int) or value < low:
            place = context.pack.where(*rule.id.place.keys, "figures", figure)
            message = f"'{figure}' counts pieces, so it cannot be {value}"
            yield error("bad-value", place, message, f"write a whole number, {low} or more")
