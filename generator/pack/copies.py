"""The copies that sync tools, file managers and editors leave beside a pack's files."""

import contextlib
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from generator.base.findings import Finding, PackError, Place, warning
from generator.pack.folder import Folder, readable

_COPY = "(?:copy|kopie|kopia|kopi|copie|copia|cópia|копия|コピー|副本)"
# Nobody gives a file such a name on purpose.
_SURE_MARK = re.compile(
    r" ?\([^()]*(?:conflicted copy|(?:case|sync|encoding|whitespace) conflict"
    r"|in konflikt|en conflit|en conflicto)[^()]*\)"
    r"| ?\(sfconflict [^()]*\)| ?\[conflict(?:ed)?(?: \d+)?\]|\.sync-conflict-[\w-]+|_conflict-\d[\d-]+"
    rf"| - {_COPY}(?: \(\d+\))?$|_(?:backup|base|local|remote)_\d{{3,}}$"
)
# These make a copy only of a file that is there too.
_LIKELY_MARK = re.compile(
    rf"^(?:backup of |{_COPY} (?:\(\d+\) )?(?:of|von|de|di|van) )"
    rf"|(?:[ _.-]+(?:{_COPY}|backup|bak|old|orig|autosave|conflict(?:ed)?)[ _-]?\d*"
    rf"| ?\((?:\d+|(?:\w+ )?{_COPY}(?: \d+)?|conflict[^()]*|autosaved|recovered)\)| [2-9]"
    r"|-(?:(?:desktop|laptop|win)-[a-z0-9]{6,11}|(?:[\w’']+[ -])?(?:macbook|imac|mac[ -]mini|pc\b)[\w -]*)(?:-\d+)?)$"
)


def spare_copies(folder: Folder, read: Collection[Path]) -> Iterator[Finding]:
    """`read` has the files that the pack is made of. A copy among them still prints, since it may be meant to."""
    used = set(read)
    for home in sorted({path.parent for path in used}):
        with contextlib.suppress(PackError):
            beside = folder.listing(home)
            originals = {_name(path): path for path in beside if path in used}
            for path in beside:
                stem, suffix = _name(path)
                unmarked = _SURE_MARK.sub("", stem)
                stems = (unmarked, _LIKELY_MARK.sub("", unmarked))
                original = next((originals[s, suffix] for s in stems if s != stem and (s, suffix) in originals), None)
                if original or (unmarked != stem and path in used):
                    yield _warning(Place(folder.source(path)), original, is_read=path in used)


def _name(path: Path) -> tuple[str, str]:
    return readable(path.stem).lower(), path.suffix.lower()


def _warning(place: Place, original: Path | None, *, is_read: bool) -> Finding:
    of = f" of {readable(original.name)}" if original else ""
    fate = "it prints as part of the game" if is_read else "any edits in it are not read"
    hint = "keep the version that you want, under the usual name, and move the other out of the pack"
    return warning("sync-copy", place, f"this looks like a sync or backup copy{of}, and {fate}", hint)
