"""Starts a release. The two processes that make it do their slow imports side by side."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.workflows.processes import Helper

if TYPE_CHECKING:
    from generator.workflows.share.release import Release


def share(pack: str | None, out: Path, **options: Any) -> "Release":
    """`options` are those of `make_release`."""
    with closing(Helper(_import_kits)) as helper:
        from generator.workflows.share.release import make_release

        return make_release(pack, out, helper, **options)


def _import_kits() -> None:
    import generator.workflows.share.kits  # noqa: F401
