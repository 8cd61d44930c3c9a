"""A pack's own fonts and art -> the license files that go with them, and the fonts that may not be shared."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.bundled import bundled_packs
from generator.base.findings import Finding, PackError
from generator.graphics.font_file import terms_of
from generator.pack.assets import Asset, read_assets
from generator.pack.folder import Folder, readable
from generator.pack.pack import Pack

_KNOWN = r"(mit|apache|bsd|l?gpl|ofl|ufl|cc0|cc-by(-nc)?(-sa|-nd)?)(-?[0-9](\.[0-9])?)?"
_ENDING = r"(\.(txt|md|rst|rtf|html?|pdf))?"
# Whole names, in lower case.
_USUAL = re.compile(
    rf"((un)?licen[cs]e|copying|copyright|notice|eula|ofl|ufl|attributions?|credits|authors|fontlog"
    rf"|(licen[cs]e|copying)[-_.]({_KNOWN}|lesser)|ofl-1\.1|(sil open font|apache) license){_ENDING}"
)
_USUAL_IN_A_FOLDER = re.compile(_KNOWN + _ENDING)
# Such a file may be a private note, so it is not published. It may still forbid sharing a font.
_PERHAPS = re.compile(r"(?<![a-z])(licen[cs]es?|copying|copyright|ofl|ufl|eula)(?![a-z])")
_OPEN = re.compile(r"open font licen|apache licen|ubuntu font licen|general public licen|permission is hereby granted")
_FORBIDDING = re.compile(
    r"\b(not|cannot|never) (be |for )?(\w+, |\w+,? or |or ){0,6}(re-?)?distribut|\bno redistribution"
    r"|distribution (\w+ ){0,6}(prohibited|forbidden|not (allowed|permitted))"
)
# The bits of `fsType`, in a font's OS/2 table.
_RESTRICTED, _DOCUMENTS_ONLY, _BITMAPS_ONLY = 0x2, 0xC, 0x200


class Licenses(NamedTuple):
    """`files` are by the folder of their pack and their path. `private_roles` have a font that is not handed out."""

    files: dict[Path, dict[Path, bytes]]
    private_roles: frozenset[str]
    remarks: list[str]

    def of(self, asset: Asset) -> dict[Path, bytes]:
        """Those in its folder, and in each folder above it."""
        files = self.files.get(asset.source.root, {})
        return {path: data for path, data in files.items() if asset.source.path.is_relative_to(_covered(path))}


def own_fonts(pack: Pack) -> dict[str, Asset]:
    return {role: pack.assets[name] for role, name in vars(pack.game.theme.fonts).items() if name in pack.assets}


def with_embeddable_fonts(pack: Pack) -> Pack:
    """The same game, set in a stock font wherever its own may not even go into a PDF."""
    roles = frozenset(role for role, font in own_fonts(pack).items() if _forbids_embedding(_terms(font)[0]))
    return replace(pack, stock_roles=roles) if roles else pack


def find_licenses(pack: Pack) -> Licenses:
    """Raises PackError if the pack lists one that is not there."""
    own = [asset for asset in pack.assets.values() if asset.source.root not in bundled_packs().values()]
    listed, remarks = _listed(pack), list[str]()
    beside = Licenses(_read(_candidates(pack, own), listed, []), frozenset(), [])
    fonts = own_fonts(pack)
    private = {font: why for font in fonts.values() if (why := _why_private(font, beside.of(font)))}
    remarks += [f"The font {font.source.name} was left out: {why}." for font, why in private.items()]
    found = _candidates(pack, [asset for asset in own if asset not in private])
    usual = {root: list(filter(_has_a_usual_name, paths)) for root, paths in found.items()}
    files = _read(usual, listed, remarks)
    if others := [_shown(root, path) for root, paths in found.items() for path in paths if path not in files[root]]:
        remarks.append(f"Not published: {', '.join(others)}. If one is a license, list it under 'licenses'.")
    return Licenses(files, frozenset(role for role, font in fonts.items() if font in private), remarks)


def _listed(pack: Pack) -> list[Asset]:
    findings: list[Finding] = []
    names = [name for name in pack.game.licenses if name.place.source.root not in bundled_packs().values()]
    files = [read_assets([name], [Folder(name.place.source.root)], findings, set()) for name in names]
    if findings:
        raise PackError(*findings)
    return [asset for found in files for asset in found.values()]


def _candidates(pack: Pack, assets: list[Asset]) -> dict[Path, list[Path]]:
    """For each pack: the files that may be licenses, in its folder and in those that lead to these assets."""
    above = {folder for asset in assets for folder in asset.source.path.parents}
    found: dict[Path, list[Path]] = {root: [] for root in pack.files if root not in bundled_packs().values()}
    for root, paths in found.items():
        for folder in sorted({root, *(folder for folder in above if folder.is_relative_to(root))}):
            for path in Folder(root).listing(folder):
                if _is_license_folder(path):
                    paths += Folder(root).listing(path)
                elif _has_a_usual_name(path) or _PERHAPS.search(path.name.lower()):
                    paths.append(path)
        paths[:] = [path for path in paths if not path.is_dir() and path not in pack.files[root]]
    return found


def _has_a_usual_name(path: Path) -> bool:
    name = path.name.lower()
    return bool(_USUAL.fullmatch(name) or (_is_license_folder(path.parent) and _USUAL_IN_A_FOLDER.fullmatch(name)))


def _read(paths: dict[Path, list[Path]], listed: list[Asset], remarks: list[str]) -> dict[Path, dict[Path, bytes]]:
    files: dict[Path, dict[Path, bytes]] = {root: {} for root in paths}
    for root, path in [(folder, path) for folder in paths for path in paths[folder]]:
        try:
            files[root][path] = Folder(root).read_bytes(path, limits.TEXT_BYTES)
        except PackError as problem:
            remarks.append(f"The license {_shown(root, path)} was left out: {problem.findings[0].message}.")
    for asset in listed:
        files[asset.source.root][asset.source.path] = asset.data
    return files


def _shown(root: Path, path: Path) -> str:
    return readable(path.relative_to(root).as_posix())


def _is_license_folder(path: Path) -> bool:
    return path.name.lower() in ("licenses", "licences") and path.is_dir() and not path.is_symlink()


def _covered(license_file: Path) -> Path:
    folder = license_file.parent
    return folder.parent if _is_license_folder(folder) else folder


def _why_private(font: Asset, licenses: dict[Path, bytes]) -> str | None:
    bits, own_words = _terms(font)
    if _forbids_embedding(bits):
        return "it forbids embedding, so the whole release is set in a stock font instead"
    # Many open fonts have a bit set by mistake, and their license is what counts.
    if _OPEN.search(own_words):
        return None
    outcome = "so the PDFs and pictures use it, but the page and the source use a stock font"
    if bits & _DOCUMENTS_ONLY:
        return f"it may only be embedded in documents, {outcome}"
    beside = [_words(data) for path, data in licenses.items() if _covered(path) == font.source.path.parent]
    if any(_FORBIDDING.search(words) and not _OPEN.search(words) for words in (own_words, *beside)):
        return f"its license forbids passing it on, {outcome}"
    return None


def _forbids_embedding(bits: int) -> bool:
    """Of several permissions, the widest counts."""
    return bits & (_RESTRICTED | _DOCUMENTS_ONLY) == _RESTRICTED or bool(bits & _BITMAPS_ONLY)


def _terms(font: Asset) -> tuple[int, str]:
    """Its embedding bits, and all that it says of itself."""
    bits, names = terms_of(font.data)
    return bits, _words(names)


def _words(data: bytes) -> str:
    """Without its zero bytes, English in UTF-16 reads as ASCII."""
    return " ".join(data.replace(b"\0", b"").decode("latin-1").lower().split())
