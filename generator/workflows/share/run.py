"""Starts a release. The two processes that make it do their slow imports side by side."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from generator.workflows.processes import Helper

if TYPE_CHECKING:
    from generator.workflows.share.release import Release


def share(
    pack: str | None,
    out: Path,
    *,
    since: str | None,
    base_game: bool,
    base_url: str | None,
    card_size: str | None,
    pyodide: str | None,
    progress: Callable[[str], object],
) -> "Release":
    """`base_url` is where the release's folder will be hosted. `card_size` is for a print service."""
    with closing(Helper(_import_kits)) as helper:
        from generator.workflows.share.release import make_release

        return make_release(
            pack,
            out,
            helper,
            since=since,
            base_game=base_game,
            base_url=base_url,
            card_size=card_size,
            pyodide=pyodide,
            progress=progress,
        )


def _import_kits() -> None:
    import generator.workflows.share.kits  # noqa: F401
