"""bagkit: print-and-play wargame kits from YAML. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.base.version import VERSION as __version__

if TYPE_CHECKING:
    from generator.base.findings import BagkitError, Finding, PackError
    from generator.kit import Kit, build, check, load
    from generator.pack.pack import Pack
    from generator.workflows.changes import Diff, diff

__all__ = [
    "BagkitError",
    "Diff",
    "Finding",
    "Kit",
    "Pack",
    "PackError",
    "__version__",
    "build",
    "check",
    "diff",
    "load",
]

# Imported on first use, so that a command loads only what it needs.
_HOMES = {
    "workflows.changes": ("Diff", "diff"),
    "base.findings": ("BagkitError", "Finding", "PackError"),
    "kit": ("Kit", "build", "check", "load"),
    "pack.pack": ("Pack",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"generator.{module}"), name)
    raise AttributeError(f"module 'generator' has no attribute '{name}'")
