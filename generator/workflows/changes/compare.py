"""OLD and NEW -> a Diff."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from generator.base.findings import BagkitError, Finding
from generator.base.settings import Settings
from generator.kit import lay_out, open_pack
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.layout import Layout
from generator.press.output.disk import replace_file
from generator.press.output.files import kit_pdf
from generator.press.output.guard import marked
from generator.press.output.kit_folder import HISTORY
from generator.press.output.manifest import (
    MANIFEST_MARK,
    PIECE_KINDS,
    booklet_entries,
    describe,
    manifest_bytes,
    pack_entry,
    piece_entries,
)
from generator.press.sheets.imposition import impose
from generator.press.sheets.patch import in_printing_order, patch_sheets
from generator.workflows.changes.baseline import Baseline, find_baseline, main_settings
from generator.workflows.changes.booklet import booklet_mending, copy_of, corrections, slips
from generator.workflows.changes.differences import Difference, Entry, Keys, compare_pieces, compare_values, value_at
from generator.workflows.changes.errata import Erratum
from generator.workflows.changes.kits import read_kit
from generator.workflows.changes.leaves import Mending
from generator.workflows.changes.map_hexes import Paste, pastes
from generator.workflows.changes.narrator import SECTIONS, ChangeLine, narrate
from generator.workflows.changes.odds_shifts import OddsChange, odds_changes
from generator.workflows.changes.old_version import Old
from generator.workflows.changes.patch_file import PATCH
from generator.workflows.changes.printed import Printer
from generator.workflows.changes.report import ChangeList, booklet_lines, paste_line, piece_lines


class Patch(NamedTuple):
    """A PDF, how many sheets of paper it takes, and the edge to flip them on if they have two sides."""

    data: bytes
    sheets: int
    flip: str | None


@dataclass(frozen=True, eq=False, repr=False)
class Diff:
    """What changed. `to_print` holds entries of the new manifest, and `to_discard` of the old.

    `layout` is the new kit in the settings of the patch, and `findings` are the new pack's warnings.
    `patched` has, for each part that was printed, the new kit as the bag will hold it after the patch.
    `mending` is all that the booklet in the bag needs, though its errata may be on a slip already.
    A map in `pastes` gets those hexes in place of its sheets.
    """

    baseline: Baseline
    layout: Layout
    patched: Mapping[str, Layout]
    findings: list[Finding]
    changes: list[Difference]
    effects: list[OddsChange]
    to_print: list[Entry]
    to_discard: list[Entry]
    mending: Mending
    pastes: list[Paste]

    @property
    def _slip(self) -> list[list[object]]:
        """As a manifest records it. A picture is known by its hash."""
        return [[*e.as_json().values(), e.at, e.new.picture if e.new else ""] for e in self.mending.errata]

    @property
    def errata(self) -> list[Erratum]:
        """What goes on the slip, unless the last patch's slip says the same."""
        return [] if self._slip == self.baseline.slip and not self.mending.leaves else self.mending.errata

    @property
    def needs_printing(self) -> bool:
        return bool(self.to_print or self.errata or self.mending.leaves)

    def _unpasted(self, entries: list[Entry]) -> list[Entry]:
        pasted = {("map", paste.map) for paste in self.pastes}
        return [entry for entry in entries if (entry["kind"], entry["of"]) not in pasted]

    @property
    def reprint(self) -> list[str]:
        """The ids of the pieces that are new or look different."""
        return [entry["id"] for entry in self.to_print]

    @property
    def remove(self) -> list[str]:
        """The ids of the pieces that go, with nothing printed in their place."""
        replaced = set(self.reprint)
        return [entry["id"] for entry in self._unpasted(self.to_discard) if entry["id"] not in replaced]

    @cached_property
    def lines(self) -> list[ChangeLine]:
        old, pack = self.baseline.manifest["values"], self.layout.pack

        def is_withheld(keys: Keys) -> bool:
            """A list for a release does not quote the base game's cards."""
            is_an_aid = any(value_at(values, (*keys[:2], "base_game")) for values in (old, pack.values))
            return keys[0] == "cards" and is_an_aid and not self.layout.settings.base_game

        changes = [change for change in self.changes if not is_withheld(change.keys)]
        return narrate(old, pack.values, changes, Printer(self.baseline.version, pack))

    @property
    def change_list(self) -> ChangeList:
        reprint = list(piece_lines(self._unpasted(self.to_print)))
        reprint += [paste_line(paste.name, paste.hexes) for paste in self.pastes]
        reprint += booklet_lines(self.mending, corrections(self.layout, self.errata), self.layout.settings.flip)
        discard = list(piece_lines(self._unpasted(self.to_discard), self.reprint))
        if self.baseline.slip and (self.errata or self._slip != self.baseline.slip):
            discard.append(("Booklet", "the earlier errata slip"))
        sections = {name: [(subject, text) for at, subject, text in self.lines if at == name] for name in SECTIONS}
        sections["Odds"] = [(effect.subject, effect.text) for effect in self.effects]
        sections |= {"Reprint": reprint, "Throw away": discard}
        nothing = "Nothing to reprint." if self.changes or self.to_discard else "No changes. Nothing to reprint."
        closing = [] if self.needs_printing else ["", nothing]
        filled = [(heading, items) for heading, items in sections.items() if items]
        return ChangeList(self.baseline.manifest["pack"], pack_entry(self.layout.pack), filled, closing)

    def as_text(self) -> str:
        return self.change_list.as_text(self.baseline.source, self.baseline.notes)

    def as_markdown(self) -> str:
        return self.change_list.as_markdown()

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": [{"path": change.path, "old": change.old, "new": change.new} for change in self.changes],
            "reprint": self.reprint,
            "remove": self.remove,
            "odds": [effect._asdict() for effect in self.effects],
            "errata": [erratum.as_json() for erratum in self.errata],
            "leaves": self.mending.leaves,
            "paste": [{"map": paste.map, "hexes": list(map(str, paste.hexes))} for paste in self.pastes],
        }

    def patch(self) -> Patch | None:
        """The changed pieces, hexes and leaves, and an errata slip. None if there is nothing to print."""
        if not self.needs_printing:
            return None
        layout, booklet = self.layout, self.layout.artwork.booklet
        wanted = {(entry["kind"], entry["id"]) for entry in self._unpasted(self.to_print)}
        pieces = [piece for piece in layout.pieces if (piece.kind, piece.id) in wanted]
        cut_outs = [panel for paste in self.pastes for panel in paste.panels]
        cut_outs += slips(self.baseline, layout, self.errata, self.mending.result)
        cut_out = patch_sheets(layout.job, pieces, layout.tilings, cut_outs, has_leaves=bool(self.mending.leaves))
        sheets = [[side.drawing for side in sheet] for sheet in cut_out]
        if booklet and self.mending.leaves:
            sides = impose(layout.job, booklet.pages, self.mending.leaves)
            sheets += [sides[front : front + 2] for front in range(0, len(sides), 2)]
        pages = in_printing_order(layout.job, sheets)
        two_sided = len(pages) > len(sheets)
        data = kit_pdf(layout, PATCH, pages, two_sided=two_sided, linked=False)
        return Patch(data, len(sheets), layout.settings.flip if two_sided else None)

    def remember(self) -> bool:
        """Keeps the new manifest in the old kit's history, so that the patch's fingerprint can be the next OLD."""
        if self.baseline.kit is None:
            return False
        file = self.baseline.kit / HISTORY / f"{self.layout.pack.fingerprint}.json"
        # The record of a whole kit stays, since somebody may have printed it.
        if not file.exists() or "patch" in read_kit(file).manifest:
            # The bag keeps its old booklet, so the next slip has to correct that one too.
            corrects = self.layout.pack.fingerprint if 1 in self.mending.leaves else self.baseline.booklet_fingerprint
            patch = {"booklet": corrects, "errata": self._slip, "restyled": self.baseline.restyled is not None}
            files = [
                {"name": f"{part}.pdf", "part": part, "hash": "", "settings": layout.settings.as_json()}
                for part, layout in self.patched.items()
            ]
            bag = {"files": files, "pieces": _pieces(self.patched)} | booklet_entries(*self.mending.result)
            manifest = describe(self.layout) | bag | {"patch": patch}
            replace_file(file, manifest_bytes(manifest), over=marked("a manifest", MANIFEST_MARK))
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
    to_print, to_discard = _to_swap(baseline, _pieces(alike))
    to_print = _as_laid_out(to_print, layout)
    tiles = [entry for entry in to_print if entry["kind"] == "map"]
    pasted = list(pastes(baseline, alike["maps"], layout, tiles)) if tiles else []
    mending = booklet_mending(baseline, alike.get("booklet"), layout)
    if not baseline.booklet.passages and copy_of(alike.get("booklet")).passages:
        baseline = replace(baseline, notes=(*baseline.notes, "The booklet is new: print it from a full build."))
    changes = list(compare_values(baseline.manifest["values"], pack.values))
    may_move_odds = any(change.keys[0] not in ("cards", "booklet", "files", "theme") for change in changes)
    odds = odds_changes(baseline.version, pack.game, layout.artwork.scope.mix) if may_move_odds else []
    # A patch on other paper cuts a map up afresh. Everything else stays as the old kit has it.
    patched = dict(alike)
    if {tile["of"] for tile in tiles} - {paste.map for paste in pasted}:
        patched["maps"] = layout
    if mending.leaves:
        patched["booklet"] = layout
    return Diff(baseline, layout, patched, findings, changes, odds, to_print, to_discard, mending, pasted)


def _pieces(parts: Mapping[str, Layout]) -> list[Entry]:
    """The manifest's entries for each of these parts, from its own layout."""
    return [entry for part in PIECE_KINDS if part in parts for entry in piece_entries(parts[part], [part])]


def _to_swap(baseline: Baseline, pieces: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Those to print and those to throw away. In a kit with another look, a whole family goes together."""
    to_print, to_discard = compare_pieces(baseline.manifest["pieces"], pieces)
    if baseline.restyled is None:
        return to_print, to_discard
    touched = {_family(entry) for entry in to_print + to_discard}

    def fronts(entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if _family(entry) in touched and entry["face"] == "front"]

    return fronts(pieces), fronts(baseline.restyled)


def _family(entry: Entry) -> tuple[str, str]:
    """Releases part a long card or a map in different places, so all of its parts go together."""
    return entry["kind"], entry["of"] if entry["kind"] == "map" else entry["id"].partition(".")[0]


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
