"""Pack -> findings. There is one file for each family of checks; docs/checks.md lists their codes."""

from generator.checks.maps import check_maps
from generator.checks.names import check_names
from generator.checks.references import Vocabularies, references
from generator.checks.shape import check_shape
from generator.checks.survey import Survey
from generator.checks.waivers import waive
from generator.findings import Finding
from generator.pack.pack import Pack
from generator.systems import add_ons

__all__ = ["check_game", "waive"]


def check_game(pack: Pack) -> list[Finding]:
    """All that can be found without drawing. A pack with no error here is safe to draw."""
    survey = Survey(pack)
    named = list(references(survey, Vocabularies(survey)))
    findings = [*pack.findings, *check_names(survey, named), *check_shape(survey), *check_maps(survey)]
    for add_on in add_ons(pack):
        findings += add_on.check(pack)
    return findings
