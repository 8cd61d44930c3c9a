"""Pack -> findings. A folder is a subject, and a file a family of checks. docs/reference/checks.md has the codes."""

from collections.abc import Callable, Iterable

from generator.base.findings import Finding, PackError, has_errors
from generator.checks.context import Context
from generator.checks.forces.counter_mix import check_mix, check_supply
from generator.checks.forces.logistics import check_logistics
from generator.checks.forces.setups import check_setups
from generator.checks.forces.teams import check_teams
from generator.checks.forces.units import check_forces
from generator.checks.maps.hexes import check_maps
from generator.checks.names.ids import check_names, unknown_names
from generator.checks.names.in_text import Blocks, read_text
from generator.checks.names.misspellings import merge_repeats
from generator.checks.names.references import Vocabularies, references
from generator.checks.names.typed_figures import check_prose
from generator.checks.names.unused import check_unused
from generator.checks.printing.colors import check_colors
from generator.checks.rules.classic import check_play
from generator.checks.rules.conditions import check_conditions
from generator.checks.rules.effects import check_effects
from generator.checks.rules.examples import check_examples
from generator.checks.tables.combat import check_combat
from generator.checks.tables.ranges import check_ranges
from generator.checks.tables.useless_options import check_choices
from generator.checks.units.faces import check_faces, check_stats
from generator.checks.units.figures import check_shape
from generator.checks.victory.impossible import check_impossible
from generator.checks.victory.paths import check_paths
from generator.checks.victory.scenarios import check_scenarios
from generator.pack.pack import Pack

PackCheck = Callable[[Pack], Iterable[Finding]]

_FAMILIES = (
    check_ranges,
    check_combat,
    check_play,
    check_conditions,
    check_logistics,
    check_impossible,
    check_supply,
    check_choices,
    check_scenarios,
    check_setups,
    check_paths,
    check_prose,
    check_colors,
    check_faces,
)


def check_game(pack: Pack, add_on_checks: Iterable[PackCheck], blocks: Blocks) -> list[Finding]:
    """All that can be found without drawing. A pack with no error here is safe to draw."""
    # Without its ancestors, a pack would seem to be full of holes.
    if pack.is_lost("extends"):
        return [finding for finding in pack.findings if finding.code not in ("missing-key", "unknown-id")]
    context = Context(pack)
    words = Vocabularies(context)
    faults = [*check_shape(context), *check_stats(context), *check_maps(context), *check_effects(context)]
    faults += (finding for check_add_on in add_on_checks for finding in check_add_on(pack))
    for fault in faults:
        if fault.severity == "error":
            context.doubt(fault.place)
    named = list(references(context, words))
    findings = [*pack.findings, *faults, *check_names(context, named), *check_forces(context), *check_teams(context)]
    # From here on, the context knows what the errors so far could explain.
    try:
        report = read_text(context, words, blocks, findings)
    except PackError as past_a_limit:
        return [*findings, *past_a_limit.findings]
    findings += [*report.findings, *unknown_names(context, report.references)]
    named += report.references
    findings += check_unused(context, named, report)
    for check in _FAMILIES:
        findings += check(context)
    if has_errors(findings):
        return merge_repeats(findings, pack, (name for name, _ in named))
    return [*findings, *check_mix(context), *check_examples(pack)]
