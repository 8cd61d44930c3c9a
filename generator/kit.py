"""The pipeline, top to bottom: load, derive, check, draw, place, write. `build` runs the stages that follow it."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from generator.base import limits
from generator.base.findings import Finding, PackError, by_place, errors_in, has_errors, suggest
from generator.base.settings import PARTS, SettingError, Settings, parse_parts
from generator.checks import check_game
from generator.checks.inherited import misfits, without_misfits
from generator.checks.printing.fit import check_fit
from generator.checks.waivers import waive
from generator.compose.artwork import Artwork, draw_artwork
from generator.compose.text.blocks import STOCK_BLOCKS
from generator.compose.text.scope import NamedBlock
from generator.game.mix import work_out_mix
from generator.graphics.art.sharpness import coarse_pictures
from generator.pack.load import PackName, read_pack
from generator.pack.pack import Pack
from generator.press.layout import Layout, place
from generator.press.sheets.imposition import page_size
from generator.systems import add_ons_for

Progress = Callable[[str], object]


@dataclass(frozen=True)
class Kit:
    """A kit on disk. `files` has what this build wrote, with the number of pages for each PDF."""

    folder: Path
    files: dict[str, int | None]
    fingerprint: str
    findings: list[Finding]


def build(
    pack: Pack | PackName = None,
    out: str | os.PathLike[str] | None = None,
    *,
    only: str | Iterable[str] | None = None,
    progress: Progress = lambda _: None,
    **options: object,
) -> Kit:
    """Checks a pack and writes its kit. `options` are those of the command, such as paper="letter"."""
    chosen = None if only is None else parse_parts(only if isinstance(only, str) else list(only))
    progress("Reading the pack")
    loaded = open_pack(pack)
    settings = settings_for(loaded, options)
    progress("Checking and laying out")
    layout, findings = lay_out(loaded, settings)
    name = f"{loaded.id}-{settings.scenario}" if settings.scenario else loaded.id
    folder = Path("build", name) if out is None else Path(out)
    return Kit(folder, write(layout, folder, chosen, progress), loaded.fingerprint, findings)


def load(pack: PackName = None) -> Pack:
    """Reads a folder or a bundled pack. Raises PackError if its files have errors."""
    loaded = open_pack(pack)
    if has_errors(loaded.findings):
        raise PackError(*by_place(loaded.findings))
    return loaded


def check(pack: Pack | PackName = None) -> list[Finding]:
    """Everything that is wrong with a pack, in file order. Writes nothing."""
    try:
        loaded = open_pack(pack)
        return lay_out(loaded, replace(settings_for(loaded, {}), scenery=False))[1]
    except PackError as problem:
        return list(problem.findings)


def open_pack(pack: Pack | PackName) -> Pack:
    """Loads and derives as much as can be read. Its errors are in its `findings`."""
    return pack if isinstance(pack, Pack) else derive(read_pack(pack))


def derive(pack: Pack) -> Pack:
    """The pack with all that its add-on systems work out, less what it inherits and has no place for."""
    derived = _with_add_ons(pack)
    for _ in range(limits.MISFIT_CHAIN):
        if not (found := misfits(derived)):
            break
        pack = without_misfits(pack, found)
        derived = _with_add_ons(pack)
    return derived


def _with_add_ons(pack: Pack) -> Pack:
    for add_on in add_ons_for(pack):
        pack = add_on.derive(pack)
    return pack


def settings_for(pack: Pack, options: Mapping[str, object]) -> Settings:
    """The options, over the pack's own `print` section."""
    settings = Settings.parse(pack.game.print.model_dump(exclude={"bag"}), options)
    if settings.scenario is None or pack.is_lost("scenarios", settings.scenario):
        return settings
    for spelling in (settings.scenario, settings.scenario.replace("_", "-")):
        if spelling in pack.game.scenarios:
            return replace(settings, scenario=spelling)
    hint = suggest(settings.scenario, pack.game.scenarios)
    raise SettingError(f"no scenario is called '{settings.scenario}'; {hint}")


def lay_out(pack: Pack, settings: Settings, like: Artwork | None = None) -> tuple[Layout, list[Finding]]:
    """Checks, draws and places. Raises PackError, with all that was found, if there is an error.

    `like` is the same kit for other paper. Its rules and pieces are not checked, drawn or reported again.
    """
    findings: list[Finding] = []
    layout = None
    try:
        findings += [] if like else check_rules(pack)
        if not has_errors(findings):
            layout = draw_and_place(pack, settings, findings, like)
            findings += check_fit(pack, layout.artwork.unfolded)
            findings += coarse_pictures(layout.pages) if layout.artwork.style.art.has_bitmaps else []
    except PackError as problem:
        findings += problem.findings
    complete = not has_errors(findings) and settings.scenario is None and settings.base_game and not like
    findings = by_place(waive(pack, findings, complete=complete))
    if layout is None or has_errors(findings):
        raise PackError(*findings)
    return layout, findings


def check_rules(pack: Pack) -> list[Finding]:
    """All that can be found without drawing. A pack with no error here is safe to draw."""
    return check_game(pack, [add_on.check for add_on in add_ons_for(pack)], named_blocks(pack))


def require_sound(pack: Pack) -> None:
    """For work that takes the checks for granted, and draws nothing. Raises PackError."""
    if errors := errors_in(check_rules(pack)):
        raise PackError(*by_place(errors))


def named_blocks(pack: Pack) -> dict[str, NamedBlock]:
    return STOCK_BLOCKS | {name: block for add_on in add_ons_for(pack) for name, block in add_on.blocks.items()}


def draw_and_place(pack: Pack, settings: Settings, findings: list[Finding], like: Artwork | None = None) -> Layout:
    """Game -> drawings of the pieces and the booklet -> pages."""
    mix = work_out_mix(pack, settings.scenario)
    artwork = draw_artwork(pack, mix, named_blocks(pack), settings, page_size(settings.paper), findings, like)
    return place(pack, settings, artwork)


def write(layout: Layout, folder: Path, only: Collection[str] | None, progress: Progress) -> dict[str, int | None]:
    """Pages -> PDFs, SVGs and the manifest, on disk. The writers are slow to import, and only this needs them."""
    from generator.press.output.files import pdf_files, svg_files
    from generator.press.output.kit_folder import install
    from generator.press.output.manifest import MANIFEST, describe

    parts = ("guide", *PARTS) if only is None else only
    files = []
    for file in chain(pdf_files(layout, parts), svg_files(layout, parts)):
        progress(f"Made {file.name}")
        files.append(file)
    install(folder, files, describe(layout, files), only)
    return {file.name: file.pages for file in files} | {MANIFEST: None}
