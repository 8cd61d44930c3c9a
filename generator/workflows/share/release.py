"""The steps of a release, top to bottom."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import TypeVar

from generator.base.findings import BagkitError, Finding, by_place
from generator.base.phrases import listed
from generator.base.settings import parse_card_size
from generator.kit import Progress, open_pack
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.output.files import BOOKLET
from generator.press.output.guard import INVENTORY
from generator.workflows.changes.report import for_all_kits
from generator.workflows.export.describe import describe_table
from generator.workflows.export.pictures import Renderer, check_base_url
from generator.workflows.markdown import escaped
from generator.workflows.processes import Helper
from generator.workflows.share.archive import install, inventory
from generator.workflows.share.kits import INK_NAMES, PAPER_NAMES, kit_options, make_kit, other_kits
from generator.workflows.share.licenses import Licenses, find_licenses, with_embeddable_fonts
from generator.workflows.share.online import TTS, online_files
from generator.workflows.share.page import CHANGES_FILE, PATCH_FILE, Contents, Printing, page_files, readme
from generator.workflows.share.pictures import gallery_counters, tabletop_pictures
from generator.workflows.share.play import play_files, read_runtime, why_no_page
from generator.workflows.share.released import holds_another_game
from generator.workflows.share.service_cards import CARD_PRINTING
from generator.workflows.share.since import Earlier, find_earlier
from generator.workflows.share.source import NoSource, license_files, source_files
from generator.workflows.starter.schema import SCHEMA_FOLDER
from generator.workflows.zips import zip_bytes

T = TypeVar("T")
_KITS = list(product(PAPER_NAMES, INK_NAMES))
_MANY_HEXES = 2500
_NO_ADDRESS = (
    "Players must tell the Tabletop Simulator saves where their pictures are; the page says how. "
    "To spare them that, host the folder, and give its address with --base-url."
)


@dataclass(frozen=True)
class Release:
    """`size` is that of the zip. `published` names the user's files that are in it.

    `remarks` tell what was left out, and `warnings` are about earlier releases.
    """

    folder: Path
    archive: Path
    files: int
    size: int
    findings: list[Finding]
    published: list[str]
    remarks: list[str]
    warnings: list[str]


def make_release(
    pack: PackName,
    out: Path,
    helper: Helper,
    *,
    since: str | None,
    base_game: bool,
    base_url: str | None,
    card_size: str | None,
    pyodide: str | None,
    progress: Progress,
) -> Release:
    """`base_url` is where the release's folder will be hosted. `card_size` is for a print service."""
    check_base_url(base_url)
    runtime = read_runtime(pyodide)
    progress("Reading the pack")
    loaded = with_embeddable_fonts(open_pack(pack))
    licenses = find_licenses(loaded)
    terms = {f"licenses/{file}": data for file, data in license_files(loaded, licenses).items()}
    earlier = None if since is None else find_earlier(since, loaded, out, licenses.private_roles)
    name, warnings = _name(loaded, out, earlier)

    progress("Making the kits")
    others = _started(
        partial(other_kits, loaded, base_game, parse_card_size(card_size) if card_size else None), loaded, helper
    )
    updates = {
        (paper, ink): earlier.update(loaded, _folder(paper, ink), kit_options(paper, ink, base_game))
        for paper, ink in _KITS
        if earlier
    }
    lists = {f"{PAPER_NAMES[paper]} {INK_NAMES[ink]}": update.changes for (paper, ink), update in updates.items()}
    changes = for_all_kits(lists).as_markdown() if lists else None
    first, layout = make_kit(loaded, "a4", "color", base_game)
    progress("Making pictures")
    table, renderer = describe_table(layout, first.booklet), Renderer(loaded.title, loaded.notice)
    tabletop, gallery = tabletop_pictures(layout, table, renderer), gallery_counters(layout, renderer)
    progress("Making the online games")
    files = terms | online_files(layout, table, renderer, base_url, terms)
    if not (unplayed := why_no_page(layout.artwork)):
        progress("Making the page of play")
        drawn = zip(layout.artwork.cards, tabletop["cards"], strict=True)
        rendered = {card.front.drawing.digest: picture.path for card, picture in drawn}
        files |= play_files(layout.artwork, rendered, runtime, f"{_folder('a4', 'color')}/{BOOKLET}")
    progress("Gathering the source")
    source, why_no_source = _source(loaded, licenses, base_game)
    kits, previews, cards = others()
    for pictures in (*tabletop.values(), previews.values(), gallery, cards.pictures):
        files |= {picture.path: picture.data for picture in pictures}

    kits["a4", "color"] = first
    findings = [finding for key in _KITS for finding in kits[key].findings]
    printings = []
    for paper, ink in _KITS:
        pdfs = {file.name: (file.data, file.pages or 0) for file in kits[paper, ink].pdfs}
        if patch := updates[paper, ink].patch if updates else None:
            pdfs[PATCH_FILE] = patch.data, patch.sheets
        files |= {f"{_folder(paper, ink)}/{file}": data for file, (data, _) in pdfs.items()}
        pages = {file: count for file, (_, count) in pdfs.items()}
        download = f"downloads/{name}-{paper}-{INK_NAMES[ink]}.zip"
        printings.append(
            Printing(PAPER_NAMES[paper], INK_NAMES[ink], _folder(paper, ink), download, pages, patch and patch.flip)
        )
    if changes is not None:
        files[CHANGES_FILE] = f"{changes.rstrip()}\n\n{escaped(loaded.notice)}".rstrip().encode() + b"\n"

    left_out = any(keys != ("combat",) for keys in layout.artwork.scope.withheld)
    remarks = ["Base-game aids were left out; --base-game includes them."] if left_out else []
    remarks += licenses.remarks
    if unplayed:
        remarks.append(f"There is no page to play it in a browser, since {unplayed}.")
    if f"{TTS}/{loaded.id}.json" in files and not base_url:
        remarks.append(_NO_ADDRESS)
    if cards.shrunk:
        remarks.append(f"For a print service, these cards were made smaller to fit: {listed(cards.shrunk)}.")
    if why_no_source:
        remarks.append(f"The source was left out: {why_no_source}.")
    files |= {f"source/{file}": data for file, data in source.items()}
    published = sorted(name for name in {*source, *license_files(loaded, licenses)} if f"/{SCHEMA_FOLDER}/" not in name)

    progress("Writing the release")
    contents = Contents(layout, printings, tabletop, gallery, previews, cards, changes, left_out, licenses, base_url)
    files |= _downloads(contents, files)
    files |= page_files(contents, files)
    files[INVENTORY] = inventory(loaded, files)
    # The drawings make room for the zip.
    del contents, layout, table
    size = install(out, name, files)
    return Release(out / name, out / f"{name}.zip", len(files), size, by_place(findings), published, remarks, warnings)


def _started(job: Callable[[], T], pack: Pack, helper: Helper) -> Callable[[], T]:
    """Large maps leave no memory for two processes at once, so then this one waits until the helper has ended."""
    result = helper.meanwhile(job)
    if sum(board.columns * board.rows for board in pack.game.maps.values()) <= _MANY_HEXES:
        return result
    done = result()
    helper.close()
    return lambda: done


def _source(pack: Pack, licenses: Licenses, base_game: bool) -> tuple[dict[str, bytes], str]:
    """Its files, or else why there are none."""
    try:
        return source_files(pack, licenses, base_game), ""
    except NoSource as problem:
        return {}, str(problem)
    except OSError as problem:
        raise BagkitError(f"cannot copy {problem.filename}: {problem.strerror}") from None


def _folder(paper: str, ink: str) -> str:
    return f"print/{paper}-{INK_NAMES[ink]}"


def _name(pack: Pack, out: Path, earlier: Earlier | None) -> tuple[str, list[str]]:
    """What the folder and the zip are called: never as OLD or another game's release is. With any warnings."""
    version = re.sub(r"[^\w.]+", "-", pack.version)[:40].strip("-.")
    name = usual = f"{pack.id}-{version}" if version else pack.id

    def is_taken(path: Path) -> bool:
        return holds_another_game(path, pack) or bool(earlier and earlier.is_in(path))

    while is_taken(out / name) or is_taken(out / f"{name}.zip"):
        name += f"-{pack.fingerprint}"
    warnings = list(earlier.warnings) if earlier else []
    if name != usual:
        warnings.append(f"{out / usual} is the old release and was kept; the new one is {name}")
        if not earlier:
            warnings.append(f"two games now have the same version ({pack.version or 'none'}); raise it in pack.yaml")
    return name, warnings


def _downloads(contents: Contents, files: dict[str, bytes]) -> dict[str, bytes]:
    """A web page cannot offer a folder for download, so these come as zips as well, each with its own README."""

    def inside(folder: str) -> dict[str, bytes]:
        return {name.removeprefix(f"{folder}/"): data for name, data in files.items() if name.startswith(f"{folder}/")}

    licensed = {f"licenses/{name}": data for name, data in inside("licenses").items()}
    paths = {kit.folder: kit.download for kit in contents.printings}
    paths |= {folder: f"{folder}.zip" for folder in ("tabletop", TTS, CARD_PRINTING, "source")}
    zips = {}
    for folder, path in paths.items():
        if held := inside(folder):
            # Whoever takes a whole kit has nothing to patch, and the source has its licenses already.
            held.pop(PATCH_FILE, None)
            held |= {"README.txt": readme(contents, files, folder)} | ({} if folder == "source" else licensed)
            zips[path] = zip_bytes({f"{Path(path).stem}/{name}": data for name, data in held.items()})
    return zips
