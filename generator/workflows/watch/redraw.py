"""One pass of the pipeline -> the preview, counters first."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.base.findings import BagkitError, Finding, PackError, Place, Source, error, has_errors
from generator.base.phrases import plural
from generator.compose.pieces.counters.batches import draw_counters
from generator.compose.text.prose import Prose
from generator.compose.theme import style_of
from generator.game.mix import work_out_mix
from generator.kit import check_rules, lay_out, open_pack, settings_for
from generator.pack.pack import Pack
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.view import Item, View, highlighted, items_of, view_of

_NOUNS = {"counters": "counter", "cards": "card", "maps": "map", "booklet": "booklet page"}


@dataclass(frozen=True)
class Redrawn:
    """`folders` are those of the pack and its ancestors, as far as they could be told."""

    findings: list[Finding]
    summary: str
    folders: set[Path]
    changed: bool = False


def redraw(root: Path, preview: Preview) -> Redrawn:
    """Whatever goes wrong becomes a finding, shown over the last good kit."""
    last_good, folders = preview.view, {root}
    try:
        pack = open_pack(root)
        folders |= pack.files.keys()
        if preview.first and (counters := _counters_alone(pack)):
            preview.show(replace(last_good, sections=last_good.sections | {"counters": counters}), "drawing")
        layout, findings = lay_out(pack, settings_for(pack, {}))
        view = highlighted(view_of(layout), preview.originals)
    except Exception as problem:  # The next save may mend it, so even a fault in bagkit must not end the watch.
        findings = list(problem.findings) if isinstance(problem, PackError) else [_as_finding(root, problem)]
        preview.show(last_good, "broken", findings)
        summary = "The page keeps the last good kit." if preview.first else "The kit will appear once that is mended."
        return Redrawn(findings, summary, folders | {finding.place.source.root for finding in findings})
    is_first = preview.first is None
    preview.show(view, "ready", findings)
    if is_first:
        return Redrawn(findings, f"Showing {view.title} ({view.edition}).", folders, changed=True)
    if changes := _changes(last_good, view):
        return Redrawn(findings, f"Changed: {changes} ({view.edition}).", folders, changed=True)
    return Redrawn(findings, "No piece or page changed.", folders)


def _counters_alone(pack: Pack) -> list[Item]:
    """They take a small part of the time, and are what a designer looks at first. Empty on any error."""
    try:
        findings = check_rules(pack)
        if has_errors(findings):
            return []
        settings = settings_for(pack, {})
        style = style_of(pack, settings, findings)
        counters = draw_counters(style, work_out_mix(pack), Prose(pack, findings), settings.backs != "none")
    except PackError:
        return []
    return [] if has_errors(findings) else items_of(counters)


def _as_finding(root: Path, problem: Exception) -> Finding:
    message = str(problem) if isinstance(problem, BagkitError) else f"bagkit failed: {problem!r}"
    place = Place(Source("pack.yaml", root, root / "pack.yaml"))
    return error("failed", place, message, "undo your last edit, or run 'bagkit check' for more")


def _changes(old: View, new: View) -> str:
    counts = []
    for section, noun in _NOUNS.items():
        before, after = ({item.id: item.digests for item in view.sections[section]} for view in (old, new))
        if count := sum(before.get(id_) != after.get(id_) for id_ in before.keys() | after.keys()):
            counts.append(plural(count, noun))
    return ", ".join(counts)
