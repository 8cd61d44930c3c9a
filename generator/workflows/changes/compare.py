"""OLD and NEW -> a Diff."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from generator.base.findings import BagkitError, Finding
from generator.base.settings import Settings
from generator.compose.booklet.pages import Passage
from generator.compose.text.prose import Prose
from generator.kit import lay_out, open_pack
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.disk import replace_files
from generator.press.output.files import kit_pdf
from generator.press.output.kit_folder import HISTORY
from generator.press.output.manifest import PIECE_KINDS, describe, manifest_bytes, pack_entry, piece_entries
from generator.press.sheets.patch import patch_sheets
from generator.workflows.changes.baseline import Baseline, find_baseline, main_settings
from generator.workflows.changes.differences import Change, Entry, Keys, compare_pieces, compare_values
from generator.workflows.changes.errata import Erratum, compare_booklets, slip_blocks
from generator.workflows.changes.kits import read_kit
from generator.workflows.changes.narrator import SECTIONS, Line, Narrator
from generator.workflows.changes.odds_shifts import Effect, effects
from generator.workflows.changes.old_version import Old
from generator.workflows.changes.report import ChangeList, piece_lines


class Patch(NamedTuple):
    """A PDF, and how many sheets of paper it takes."""

    data: bytes
    sheets: int
    two_sided: bool


@dataclass(frozen=True, eq=False, repr=False)
class Diff:
    """What changed. `to_print` holds entries of the new manifest, and `to_discard` of the old.

    `layout` is the new kit in the settings of the patch, and `findings` are the new pack's warnings.
    `patched` has, for each part that was printed, the new kit as the bag will hold it after the patch.
    `corrections` are all that the booklet in the bag needs, which may be on a slip already.
    """

    baseline: Baseline
    layout: Layout
    patched: Mapping[str, Layout]
    findings: list[Finding]
    changes: list[Change]
    effects: list[Effect]
    to_print: list[Entry]
    to_discard: list[Entry]
    corrections: list[Erratum]

    @property
    def _slip_is_current(self) -> bool:
        return [list(erratum) for erratum in self.corrections] == self.baseline.slip

    @property
    def errata(self) -> list[Erratum]:
        """What goes on the slip, unless the last patch's slip says the same."""
        return [] if self._slip_is_current else self.corrections

    @property
    def reprint(self) -> list[str]:
        """The ids of the pieces that are new or look different."""
        return [entry["id"] for entry in self.to_print]

    @property
    def remove(self) -> list[str]:
        """The ids of the pieces that go, with nothing printed in their place."""
        replaced = set(self.reprint)
        return [entry["id"] for entry in self.to_discard if entry["id"] not in replaced]

    @cached_property
    def lines(self) -> list[Line]:
        pack = self.layout.pack
        prose = Prose(pack, [])

        def printed(keys: Keys) -> str:
            value: Any = pack.game
            for key in (*keys, "text"):
                value = value.get(key) if isinstance(value, dict) else getattr(value, key, None)
            return prose.one_line(value) if isinstance(value, str) else ""

        return Narrator(self.baseline.manifest["values"], pack.values, printed).tell(self.changes)

    def _change_list(self) -> ChangeList:
        reprint = list(piece_lines(self.to_print))
        if pages := sorted({erratum.page for erratum in self.errata}):
            noun = "page" if len(pages) == 1 else "pages"
            reprint.append(("Booklet", f"an errata slip for {noun} {', '.join(map(str, pages))}"))
        discard = list(piece_lines(self.to_discard, self.reprint))
        if self.baseline.slip and not self._slip_is_current:
            discard.append(("Booklet", "the earlier errata slip"))
        sections = {name: [(subject, text) for at, subject, text in self.lines if at == name] for name in SECTIONS}
        sections["Odds"] = [(effect.subject, effect.text) for effect in self.effects]
        sections |= {"Reprint": reprint, "Throw away": discard}
        nothing = "Nothing to reprint." if self.changes or self.to_discard else "No changes. Nothing to reprint."
        closing = [] if self.to_print or self.errata else ["", nothing]
        filled = [(heading, items) for heading, items in sections.items() if items]
        return ChangeList(self.baseline.manifest["pack"], pack_entry(self.layout.pack), filled, closing)

    def as_text(self) -> str:
        return self._change_list().as_text(self.baseline.source, self.baseline.notes)

    def as_markdown(self) -> str:
        return self._change_list().as_markdown()

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": [{"path": change.path, "old": change.old, "new": change.new} for change in self.changes],
            "reprint": self.reprint,
            "remove": self.remove,
            "odds": [effect._asdict() for effect in self.effects],
            "errata": [erratum._asdict() for erratum in self.errata],
        }

    def patch(self) -> Patch | None:
        """The changed pieces and an errata slip, or None if there is nothing to print."""
        wanted = {(entry["kind"], entry["id"]) for entry in self.to_print}
        pieces = [piece for piece in self.layout.pieces if (piece.kind, piece.id) in wanted]
        if not pieces and not self.errata:
            return None
        corrects = self.baseline.booklet_fingerprint
        sheets = patch_sheets(self.layout.job, pieces, self.layout.tilings, slip_blocks(self.errata), corrects)
        pages = [side.drawing for sheet in sheets for side in sheet]
        two_sided = len(pages) > len(sheets)
        data = kit_pdf(self.layout, "patch", pages, two_sided=two_sided)
        return Patch(data, len(sheets), two_sided)

    def remember(self) -> bool:
        """Keeps the new manifest in the old kit's history, so that the patch's fingerprint can be the next OLD."""
        if self.baseline.kit is None:
            return False
        file = self.baseline.kit / HISTORY / f"{self.layout.pack.fingerprint}.json"
        # The record of a whole kit stays, since somebody may have printed it.
        if not file.exists() or "patch" in read_kit(file).manifest:
            # The bag keeps its old booklet, so the next slip has to correct that one too.
            patch = {"booklet": self.baseline.booklet_fingerprint, "errata": self.corrections}
            files = [
                {"name": f"{part}.pdf", "part": part, "hash": "", "settings": layout.settings.as_json()}
                for part, layout in self.patched.items()
            ]
            bag = {"files": files, "pieces": _pieces(self.patched), "booklet": self.baseline.manifest["booklet"]}
            manifest = describe(self.layout) | bag | {"patch": patch}
            replace_files(file.parent, {file.name: manifest_bytes(manifest)})
        return True


def diff(old: Old | Baseline, new: Pack | PackName = None, **options: object) -> Diff:
    """Compares a pack with a folder, bundled pack, git revision, kit, manifest or fingerprint. Writes nothing.

    The patch is in the settings that `old` was printed in, but for any `options`, which are those of `build`.
    """
    pack = open_pack(new)
    options = {name: value for name, value in options.items() if value is not None}
    baseline = old if isinstance(old, Baseline) else find_baseline(old, pack, options)

    @cache
    def laid_out(settings: Settings) -> tuple[Layout, list[Finding]]:
        if settings.scenario and settings.scenario not in pack.game.scenarios and not pack.lost:
            raise BagkitError(f"the old kit is for the scenario '{settings.scenario}', which this pack does not have")
        return lay_out(pack, settings)

    layout, findings = laid_out(Settings.parse(main_settings(baseline.settings).as_json(), options))
    # Hashes are comparable only in the settings that the old pieces were drawn in.
    alike = {part: laid_out(settings)[0] for part, settings in baseline.settings.items()}
    to_print, to_discard = compare_pieces(baseline.manifest["pieces"], _pieces(alike))
    errata = _errata(baseline, alike.get("booklet"), layout)
    if not baseline.manifest["booklet"] and _passages(alike.get("booklet")):
        baseline = replace(baseline, notes=(*baseline.notes, "The booklet is new: print it from a full build."))
    values = baseline.manifest["values"]
    changes = list(compare_values(values, pack.values))
    odds = effects(values, pack.game, layout.artwork.scope.mix) if changes else []
    # A patch on other paper cuts a map up afresh. Everything else stays as the old kit has it.
    patched = alike | {"maps": layout} if any(entry["kind"] == "map" for entry in to_print) else alike
    return Diff(baseline, layout, patched, findings, changes, odds, _as_laid_out(to_print, layout), to_discard, errata)


def _pieces(parts: Mapping[str, Layout]) -> list[Entry]:
    """The manifest's entries for each of these parts, from its own layout."""
    printed = [(parts[part], kind) for part, kind in PIECE_KINDS.items() if part in parts]
    return [entry for layout, kind in printed for entry in piece_entries(layout) if entry["kind"] == kind]


def _passages(layout: Layout | None) -> list[Passage]:
    return layout.artwork.booklet.passages if layout and layout.artwork.booklet else []


def _errata(baseline: Baseline, alike: Layout | None, layout: Layout) -> list[Erratum]:
    if alike is None:
        return []
    old = [Passage(entry["page"], entry["heading"], entry["text"]) for entry in baseline.manifest["booklet"]]
    left_out = {passage.text for passage in _passages(alike)} - {passage.text for passage in _passages(layout)}
    return [erratum for erratum in compare_booklets(old, _passages(alike)) if erratum.new not in left_out]


def _as_laid_out(wanted: list[Entry], layout: Layout) -> list[Entry]:
    """The same pieces in the patch's settings, which may leave some out or cut a map up differently."""
    entries: Mapping[tuple[str, str], Entry] = {
        (entry["kind"], entry["id"]): entry for entry in piece_entries(layout) if entry["face"] == "front"
    }
    keys = {(entry["kind"], entry["id"]) for entry in wanted}
    recut = {
        tile["of"]
        for tile in wanted
        if tile["kind"] == "map" and entries.get(("map", tile["id"]), {}).get("region_mm") != tile["region_mm"]
    }
    return [entry for key, entry in entries.items() if key in keys or (key[0] == "map" and entry["of"] in recut)]
