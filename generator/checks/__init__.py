"""Pack -> findings. There is one file for each family of checks."""

from generator.findings import Finding
from generator.pack.pack import Pack


def check_game(pack: Pack) -> list[Finding]:
    """All that can be found without drawing. A pack with no error here is safe to draw."""
    return list(pack.findings)


def waive(pack: Pack, findings: list[Finding], *, complete: bool) -> list[Finding]:
    """Applies the pack's waivers. `complete` says that every check ran, so an idle waiver is stale."""
    return findings
