"""Names: every reference leads to something, and no two things share an id."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from generator.base.findings import Finding, Located, error, suggest
from generator.checks.context import Context, in_each_battle
from generator.checks.names.references import Reference, sides_named
from generator.game.battle import listed_units
from generator.pack.model import Battle, Component
from generator.pack.pack import Pack


def check_names(context: Context, references: Collection[Reference]) -> Iterator[Finding]:
    for name, vocabulary in references:
        if name not in vocabulary.known:
            context.doubt(name.place)
    yield from unknown_names(context, references)
    yield from _shared_ids(context)
    yield from _absentees(context)
    for ruling in context.game.rulings.values():
        if ruling.about:
            yield from dead_path(context, ruling.about)


def unknown_names(context: Context, references: Iterable[Reference]) -> Iterator[Finding]:
    """Passes over a name whose entry was left out for an error of its own."""
    for name, vocabulary in references:
        if name in vocabulary.known or context.has_lost(*vocabulary.defined_in):
            continue
        if any(context.pack.is_lost(section, name) for section in vocabulary.sections):
            continue
        hint = context.hint(vocabulary.what, name, vocabulary.known)
        if vocabulary.what == "unit" and name in context.game.markers:
            hint = f"'{name}' is a marker; a rule that 'makes' it puts it in play"
        yield error("unknown-id", name.place, f"no {vocabulary.what} is called '{name}'", hint)


def _shared_ids(context: Context) -> Iterator[Finding]:
    game = context.game
    seen: dict[str, Component] = {}
    for entry in (*game.units.values(), *game.records.values(), *game.markers.values()):
        if (other := seen.setdefault(entry.id, entry)) is not entry:
            first, second = sorted((other, entry), key=context.pack.is_own)
            # Whatever names either of them may mean the other.
            context.doubt(context.pack.where("rules"))
            message = f"'{entry.id}' is also the id of a {str(first.id.place.keys[0]).removesuffix('s')}"
            hint = f"units, records and markers share their ids; rename this or the one in {first.id.place.source.name}"
            yield error("duplicate-id", second.id.place, message, hint)


@in_each_battle
def _absentees(context: Context, battle: Battle) -> Iterator[Finding]:
    """Names that the pack knows, but that have no part in this scenario."""
    game, keys = context.game, (*battle.keys, "forces")
    absent: list[tuple[Located, str, str]] = []
    if all(side in game.sides for side in battle.forces):
        for side in sides_named(battle):
            if side in game.sides and side not in battle.forces:
                absent.append((side, f"'{side}' has no force in this scenario", "add it to 'forces'"))
    for owner, force in battle.forces.items():
        if context.is_doubted(*keys, owner, "units"):
            continue
        for unit in (*force.at, *force.within, *force.pool):
            if isinstance(unit, Located) and not force.units.get(unit) and not context.is_doubted(*unit.place.keys):
                absent.append((unit, f"'{owner}' fields no '{unit}' in this scenario", "add it to 'units'"))
        if context.is_doubted(*keys, owner):
            continue
        listed = set(listed_units(force))
        for unit in force.reduced:
            if unit not in listed:
                absent.append((unit, f"'{owner}' fields no '{unit}' in this scenario", "add it to 'units'"))
        for part in force.lost:
            record = part.partition(".")[0]
            if isinstance(part, Located) and record in game.records and record not in listed:
                absent.append((part, f"'{owner}' fields no '{record}' in this scenario", "add it to 'units'"))
    for name, message, remedy in absent:
        context.doubt(name.place)
        yield error("not-in-scenario", name.place, message, f"{remedy}, or take it out here")


def dead_path(context: Context, path: Located) -> Iterator[Finding]:
    value: Any = context.pack.values
    walked: list[str] = []
    for step in path.split("."):
        known = value if isinstance(value, dict) else {}
        spellings = (step, step.replace("_", "-"), step.replace("-", "_"))
        if (key := next((spelling for spelling in spellings if spelling in known), None)) is None:
            if not any(context.pack.is_lost(*walked, spelling) for spelling in spellings):
                owner = f"'{'.'.join(walked)}'" if walked else "the pack"
                hint = context.hint(owner, step, known)
                yield error("unknown-id", path.place, f"{owner} has no '{step}'", hint)
            return
        value = known[key]
        walked.append(key)


def check_known(pack: Pack, id_: object, among: Collection[str], what: str, *sections: str) -> Iterator[Finding]:
    """For an add-on system's references. `sections` are where an entry may have been lost to an error of its own."""
    if isinstance(id_, Located) and id_ not in among and not any(pack.is_lost(section, id_) for section in sections):
        yield error("unknown-id", id_.place, f"no {what} is called '{id_}'", suggest(id_, among))
