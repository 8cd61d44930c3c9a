"""Waivers: a warning that the pack accepts becomes a note with its reason."""

from collections.abc import Iterator
from dataclasses import replace

from generator.base.findings import Finding, errors_in, warning
from generator.pack.model.game import Waiver
from generator.pack.pack import Pack


def waive(pack: Pack, findings: list[Finding], *, complete: bool) -> list[Finding]:
    """Applies the pack's waivers. `complete` says that every check ran, so an idle waiver is stale."""
    # Any warning may be one that the unreadable waivers accept.
    if pack.is_lost("waivers"):
        return errors_in(findings)
    waivers = {_key(waiver): waiver for waiver in pack.game.waivers}
    used = set()
    result = []
    for finding in findings:
        keys = [key for key in _keys_for(finding) if key in waivers] if finding.severity == "warning" else []
        used.update(keys)
        if keys:
            finding = replace(finding, severity="note", hint=" ".join(waivers[keys[-1]].reason.split()))
        result.append(finding)
    if complete:
        open_warnings = {key[1]: f.code for f in result if f.severity == "warning" for key in _keys_for(f)}
        own = (waiver for waiver in pack.game.waivers if waiver.code.place.source.root == pack.root)
        result += [_stale(waiver, open_warnings) for waiver in own if _key(waiver) not in used]
    return result


def _plain(name: str) -> str:
    return name.lower().replace("-", "_")


def _key(waiver: Waiver) -> tuple[str, str]:
    return _plain(waiver.code), _plain(waiver.about)


def _keys_for(finding: Finding) -> Iterator[tuple[str, str]]:
    """What a waiver of this finding could say, widest first: its file, or any start of its path."""
    code, steps = _plain(finding.code), [str(step) for step in finding.place.keys]
    yield code, _plain(finding.file)
    for length in range(1, len(steps) + 1):
        yield code, _plain(".".join(steps[:length]))


def _stale(waiver: Waiver, open_warnings: dict[str, str]) -> Finding:
    code = open_warnings.get(_plain(waiver.about))
    hint = f"the warning there is '{code}'" if code else "take the waiver out, or correct its 'code' or 'about'"
    message = f"there is no '{waiver.code}' warning about '{waiver.about}' to waive"
    return warning("stale-waiver", waiver.code.place, message, hint)
