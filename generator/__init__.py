"""bagkit: print-and-play wargame kits from YAML. The names in `__all__` are the public API."""

from importlib import import_module
from types import ModuleType

from generator.base.version import VERSION as __version__

# Not that of `typing`, which is slow to import: Ctrl+C cannot be answered until this file has run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from generator.base.findings import BagkitError, Finding, PackError
    from generator.kit import Kit, build, check, load
    from generator.pack.pack import Pack
    from generator.workflows.changes.compare import Diff, diff
    from generator.workflows.playing import play
    from generator.workflows.playtest.report import Playtest
    from generator.workflows.playtest.run import playtest

__all__ = [
    "BagkitError",
    "Diff",
    "Finding",
    "Kit",
    "Pack",
    "PackError",
    "Playtest",
    "__version__",
    "build",
    "check",
    "diff",
    "load",
    "play",
    "playtest",
]

# Imported on first use and searched from the lowest layer up, so that a command loads only what it needs.
_HOMES = ("base.findings", "pack.pack", "kit", "workflows.changes.compare", "workflows.playtest.run")


class _CallablePackage(ModuleType):
    """`generator.play` is both the engine's package and the function that starts a game."""

    def __call__(self, *pack: object, **options: object) -> object:
        return import_module("generator.workflows.playing").play(*pack, **options)


import_module("generator.play").__class__ = _CallablePackage


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    modules = (import_module(f"generator.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))
