"""Pack -> findings. There is one file for each family of checks; docs/checks.md lists their codes."""

from generator.checks.choices import check_choices
from generator.checks.colors import check_colors
from generator.checks.maps import check_maps
from generator.checks.names import NameCheck
from generator.checks.paths import check_paths
from generator.checks.prose import check_prose
from generator.checks.ranges import check_ranges
from generator.checks.reach import check_reach
from generator.checks.references import Vocabularies, references
from generator.checks.scenarios import check_scenarios
from generator.checks.shape import check_shape
from generator.checks.supply import check_counter_limit, check_supply
from generator.checks.survey import Survey
from generator.checks.text import read_text
from generator.checks.unused import check_unused
from generator.checks.waivers import waive
from generator.findings import Finding, PackError, has_errors
from generator.pack.pack import Pack
from generator.systems import add_ons

__all__ = ["check_game", "waive"]

_FAMILIES = (
    check_ranges,
    check_reach,
    check_supply,
    check_choices,
    check_scenarios,
    check_paths,
    check_prose,
    check_colors,
)


def check_game(pack: Pack) -> list[Finding]:
    """All that can be found without drawing. A pack with no error here is safe to draw."""
    survey = Survey(pack)
    words = Vocabularies(survey)
    faults = [*check_shape(survey), *check_maps(survey)]
    findings = [*pack.findings, *faults]
    for fault in faults:
        if fault.severity == "error":
            survey.doubt(fault.place)
    names, named = NameCheck(survey), list(references(survey, words))
    findings += names.in_data(named)
    missing = {fault.place.keys for fault in faults if fault.code == "missing-figure"}
    try:
        reading = read_text(survey, words, missing | names.misnamed)
    except PackError as past_a_limit:
        return [*findings, *past_a_limit.findings]
    findings += [*reading.findings, *names.in_text(reading.references)]
    # From here on, the survey knows what the errors so far could explain.
    findings += check_unused(survey, [*named, *reading.references], reading)
    for check in _FAMILIES:
        findings += check(survey)
    for add_on in add_ons(pack):
        findings += add_on.check(pack)
    if not has_errors(findings):
        findings += check_counter_limit(pack)
    return findings
