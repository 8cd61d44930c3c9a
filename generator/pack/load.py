"""A folder or a bundled id -> a Pack."""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path

from generator.base.bundled import DEFAULT_PACK, bundled_packs
from generator.base.findings import Finding, KeyPath, PackError, Place, Source, by_place, error, suggest
from generator.pack.assets import asset_names, read_assets
from generator.pack.copies import spare_copies
from generator.pack.folder import pack_file, readable
from generator.pack.hex_names import name_hexes, name_starts
from generator.pack.inherit import merge_layers, read_layers
from generator.pack.like import copy_likes
from generator.pack.nodes import Node
from generator.pack.pack import Pack
from generator.pack.setups import mergeable, spell_out_setups
from generator.pack.validate import validate
from generator.pack.variants import merge_variants

PackName = str | os.PathLike[str] | None


def locate(name: PackName) -> Path:
    """A folder wins over a bundled pack of the same name. None is this folder, or the default pack."""
    if name is None:
        name = "." if pack_file(Path()) else DEFAULT_PACK
    path = Path(name)
    if pack_file(path):
        return path.resolve()
    if pack_file(path.parent) == path:
        return path.parent.resolve()
    if folder := bundled_packs().get(str(name).lower()):
        return folder
    place = Place(Source("pack.yaml", path, path / "pack.yaml"))
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        hint = "check that file's name, or start a pack with 'bagkit new'"
        raise PackError(error("unknown-pack", place, f"the folder '{name}' has no pack.yaml", hint))
    nearby = [readable(file.parent.name) for file in Path().glob("*/pack.y*ml")]
    message = f"no folder or bundled pack is called '{name}'"
    raise PackError(error("unknown-pack", place, message, suggest(str(name), [*bundled_packs(), *nearby])))


def read_pack(
    name: PackName, relocate: Callable[[Path], Path] = Path, edit: Callable[[Node], Node] = lambda tree: tree
) -> Pack:
    """As much of the pack as can be read, with its findings. Raises PackError if that is nothing.

    `relocate` says where an ancestor's folder is really to be read. `edit` changes what the files say.
    """
    root = locate(name)
    findings: list[Finding] = []
    try:
        layers = [replace(layer, tree=mergeable(layer.tree)) for layer in read_layers(root, findings, relocate)]
        lost = {keys for layer in layers for keys in layer.lost}
        tree = merge_variants(copy_likes(edit(merge_layers(layers, findings)), findings, lost), root)
        tree = name_starts(spell_out_setups(name_hexes(tree, findings), findings), findings)
        game = validate(tree, findings, lost)
        for table in (table for layer in layers for table in layer.tables):
            findings = table.by_column(findings)
    except PackError as problem:
        raise PackError(*by_place([*findings, *problem.findings])) from None
    chapters = {name: source for layer in layers for name, source in layer.booklet.items()}
    assets = read_assets(asset_names(game, chapters), [layer.folder for layer in layers], findings, lost)
    files = {layer.folder.root: list(layer.files) for layer in layers}
    for asset in assets.values():
        files[asset.source.root].append(asset.source.path)
    strays = {finding.place.source.path for finding in findings if finding.code == "stray-file"}
    for layer in layers:
        copies = spare_copies(layer.folder, files[layer.folder.root])
        findings += [copy for copy in copies if copy.place.source.path not in strays]
    return Pack(
        root=root,
        game=game,
        booklet={name: source for name, source in sorted(chapters.items()) if source.text.strip()},
        assets=assets,
        files=files,
        libraries=frozenset(layer.folder.root for layer in layers if layer.is_library),
        tree=tree,
        findings=tuple(findings),
        lost=frozenset(lost),
    )


def without(pack: Pack, paths: Collection[KeyPath], notes: Iterable[Finding]) -> Pack:
    """The pack as it would have been read, had these keys not been there."""
    tree = pack.tree.without(paths)
    return replace(pack, tree=tree, game=validate(tree, [], set()), findings=(*pack.findings, *notes))
