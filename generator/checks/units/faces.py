"""A pack's own stats and faces: a stat has a key to itself, and a face shows only what its units have."""

from collections.abc import Iterator

from generator.base.findings import Finding, Place, error, suggest, warning
from generator.checks.context import Context
from generator.game.faces import face_values, filled_in, lacking, slots_of, template
from generator.game.ruleset import stat_names, steps_of
from generator.pack.expressions import BadLookup
from generator.pack.lookups import Lookups, LostLookup
from generator.pack.migrations.words import YIELDING_KEYS
from generator.pack.model import Unit
from generator.pack.pack import Pack


def check_stats(context: Context) -> Iterator[Finding]:
    for stat in context.game.stats.values():
        if (stat.id in Unit.model_fields and stat.id not in YIELDING_KEYS) or stat.id == "figures":
            hint = f"take it out of 'stats' and use the built-in key, or give it another id, such as own_{stat.id}"
            yield error("duplicate-id", stat.id.place, f"'{stat.id}' is already a key of every unit", hint)


def check_faces(context: Context) -> Iterator[Finding]:
    game = context.game
    steps = (step for unit in game.units.values() for step in unit.later_steps)
    named = {entry.face for entries in (game.units.values(), steps, game.kinds.values()) for entry in entries}
    is_sure = named - {None} <= game.faces.keys() and not (game.library or context.has_lost("units", "kinds"))
    for face in filter(context.pack.is_own, game.faces.values()):
        if is_sure and face.id not in named:
            hint = f"give a kind or a unit 'face: {face.id}', or take it out"
            yield warning("unused", face.id.place, f"no kind or unit has the face '{face.id}'", hint)


def read_faces(pack: Pack, lookups: Lookups) -> list[Finding]:
    """Fills in every face for each unit that has it. A fault in the face itself is told once."""
    game = pack.game
    if not game.faces:
        return []
    found: dict[tuple[Place, str], Finding] = {}
    keys = {*Unit.model_fields, *game.stats}
    for text in (slot.text for face in game.faces.values() for slot in face.slots.values() if slot.text):
        for key in template(text).keys:
            if key not in keys and not pack.is_lost("stats", key):
                found[text.place, key] = error("unknown-id", text.place, f"no unit has a '{key}'", suggest(key, keys))
    for step in (step for unit in game.units.values() for step in steps_of(unit)):
        for key, fault in _faults_in_filling(pack, lookups, step, keys):
            found.setdefault((fault.place, key), fault)
    return sorted(found.values(), key=lambda finding: finding.message)


def _faults_in_filling(pack: Pack, lookups: Lookups, step: Unit, keys: set[str]) -> Iterator[tuple[str, Finding]]:
    """Each with the key that the unit lacks, or with none for a bad look-up."""
    game = pack.game
    values = face_values(game, step)
    for name, slot in (slots_of(game, step) or {}).items():
        if not (text := slot.text):
            continue
        missing = set() if slot.optional else keys.intersection(lacking(text, values))
        for key in missing:
            if not pack.is_lost("units", step.id, key):
                message = f"'{step.id}' has no {stat_names(game).get(key, key)}, which its face shows at '{name}'"
                hint = f"give it '{key}' or another face, or add 'optional: true' to that slot"
                yield key, error("missing-figure", step.id.place, message, hint)
        try:
            filled_in(lookups, text, values)
        except BadLookup as problem:
            yield "", error(problem.code, text.place, f"for '{step.id}', {problem.message}", problem.hint)
        except LostLookup:
            pass
