"""--since OLD -> the version that players have, and the change list and patch for each of its kits."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.bundled import bundled_packs
from generator.base.findings import BagkitError, PackError
from generator.base.version import VERSION
from generator.kit import settings_for
from generator.pack.assets import asset_names
from generator.pack.folder import pack_file
from generator.pack.pack import Pack
from generator.press.output.manifest import MANIFEST, Manifest, pack_entry
from generator.workflows.changes.baseline import find_baseline
from generator.workflows.changes.compare import Patch, diff
from generator.workflows.changes.kits import BuiltKit, kits_near
from generator.workflows.changes.old_version import find_old
from generator.workflows.changes.report import ChangeList
from generator.workflows.share.licenses import own_fonts, with_embeddable_fonts
from generator.workflows.share.released import Released, read_release, release_around, release_of

# Enough letters to tell one passage from another, and few enough that a page break seldom falls among them.
_OPENING = 40
# Fewer letters than this may turn up on some page by chance.
_TELLING = 20


class Update(NamedTuple):
    changes: ChangeList
    patch: Patch | None


@dataclass(frozen=True)
class Earlier:
    """`about` is its entry in a manifest. `paths` are all that it was read from."""

    old: Pack | BuiltKit
    about: dict[str, str]
    release: Released | None
    paths: list[Path]
    warnings: list[str]

    def is_in(self, target: Path) -> bool:
        """By what the system takes for the same file, so links and the case of letters make no difference."""
        spellings = [spelling for path in self.paths for spelling in (path.absolute(), path.resolve())]
        places = (place for spelling in spellings for place in (spelling, *spelling.parents) if place.exists())
        return target.exists() and any(map(target.samefile, places))

    def update(self, new: Pack, kit: str, options: Mapping[str, object]) -> Update:
        """Every setting is spelled out, so that none comes from a kit in build/."""
        settings = settings_for(self.old if isinstance(self.old, Pack) else new, options).as_json()
        baseline = find_baseline(self.old if isinstance(self.old, Pack) else self.old.path, new, settings)
        pages = self.release.page_texts(kit) if self.release else []
        as_released = {"pack": self.about} | _booklet_as_released(baseline.manifest, pages)
        change = diff(replace(baseline, manifest=baseline.manifest | as_released), new, **settings)
        return Update(change.change_list, change.patch())


def find_earlier(name: str, new: Pack, out: Path, private_roles: frozenset[str]) -> Earlier:
    """A name that is no release is looked up as for diff, and then its release is looked for in `out`."""
    try:
        return _find(name, new, out, private_roles)
    except PackError as problem:
        raise BagkitError(f"the old version, {name}, cannot be read: {problem.findings[0]!r}") from None


def _find(name: str, new: Pack, out: Path, private_roles: frozenset[str]) -> Earlier:
    path = Path(name)
    home = release_around(path) if name else None
    release = read_release(home) if home else None
    if release is None or _is_pack_or_kit(path):
        old, _ = find_old(name, new, kits_near(new))
    elif release.pack:
        old = release.pack
    else:
        raise BagkitError(f"the release in {home} has no source to compare with; name the old pack's folder or git tag")
    about = pack_entry(old) if isinstance(old, Pack) else old.manifest["pack"]
    if release and release.about and isinstance(old, Pack):
        about |= {"fingerprint": release.about.fingerprint}
    published = release_of(about["fingerprint"], out)
    if release is None and published:
        release = read_release(published)
    if release and release.pack and isinstance(old, BuiltKit):
        old = release.pack

    warnings = []
    if about["version"] == new.version:
        warnings.append(f"{name} and this pack have the same version ({new.version or 'none'}); raise it in pack.yaml")
    read = [old.path] if isinstance(old, BuiltKit) else list(old.files)
    if isinstance(old, Pack):
        if old.fingerprint != about["fingerprint"]:
            old = _with_what_was_withheld(old, new, private_roles)
        if old.fingerprint != about["fingerprint"]:
            warnings += _doubts(name, old, release)
        old = with_embeddable_fonts(old)
    elif release is None:
        warnings.append(f"{name} is a kit of your own, whose pages may not be the public ones; name the old release")
    paths = [place for place in (path, home, published, *read) if place and os.path.exists(place)]  # noqa: PTH110
    return Earlier(old, about, release, paths, warnings)


def _doubts(name: str, old: Pack, release: Released | None) -> Iterator[str]:
    """Of a source that does not give the released fingerprint. From another bagkit, that alone means nothing."""
    if release is None or release.about is None or release.about.bagkit == VERSION:
        yield (
            f"the source of {name} is not quite the game that was released, so a change may be missed; "
            "it has been edited, or a bundled pack that it extends has changed"
        )
    elif not old.files.keys().isdisjoint(bundled_packs().values()):
        yield f"another bagkit released {name}, so changes to the bundled packs that it extends are not listed"


def _is_pack_or_kit(path: Path) -> bool:
    is_kit = path.name == MANIFEST or (path / MANIFEST).is_file()
    return is_kit or bool(pack_file(path)) or pack_file(path.parent) == path


def _with_what_was_withheld(old: Pack, new: Pack, private_roles: frozenset[str]) -> Pack:
    """A shared source lacks base-game cards and private fonts, which would otherwise be announced as new."""
    roles = private_roles - own_fonts(old).keys()
    fonts = old.game.theme.fonts.model_copy(update={role: getattr(new.game.theme.fonts, role) for role in roles})
    aids = {id_: card for id_, card in new.game.cards.items() if card.base_game}
    theme = old.game.theme.model_copy(update={"fonts": fonts})
    game = old.game.model_copy(update={"theme": theme, "cards": aids | old.game.cards})
    known = new.assets | old.assets
    assets = {name: known[name] for name in asset_names(game, old.booklet) if name in known}
    return replace(old, game=game, assets=assets | old.assets)


def _booklet_as_released(manifest: Manifest, pages: list[str]) -> Manifest:
    """If it was set differently, today's pages say nothing of which leaves would fit into it."""
    placed = {key: _on_their_pages(manifest[key], pages) for key in ("booklet", "outline") if key in manifest}
    return {} if placed["booklet"] == manifest["booklet"] else placed | {"page_hashes": []}


def _on_their_pages(passages: list[dict[str, Any]], pages: list[str]) -> list[dict[str, Any]]:
    """Each passage with the page that the released booklet has it on: another bagkit may have set it differently."""
    if not pages:
        return passages
    texts = [_letters(page) for page in pages]
    placed, shift = [], 0
    for passage in passages:
        opening = _letters(passage["text"])[:_OPENING]
        expected = passage["page"] + shift
        # A table's row is worded with its columns' heads, so it can match a unit's entry but not its own print.
        is_row = " | " in passage["text"]
        found = [] if is_row else [number for number, text in enumerate(texts, 1) if opening in text]
        # One that is not found, or is found on several pages, most likely moved as the one before it did.
        page = min(found, key=lambda number: abs(number - expected), default=expected)
        if len(found) == 1 and len(opening) >= _TELLING:
            shift = page - passage["page"]
        placed.append(passage | {"page": page})
    return placed


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).lower()
