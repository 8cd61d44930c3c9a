"""Add-on rule sets. Each lives in its own folder, and wakes when a pack has its section."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.findings import Finding
    from generator.pack.pack import Pack
    from generator.text.writer import NamedBlock

# Ratings come first, since a campaign needs the points and moves that they work out.
SECTIONS = ("ratings", "campaign")


@dataclass(frozen=True)
class AddOn:
    """What `systems/<section>/add_on.py` exports as ADD_ON.

    `derive` returns the pack with more in its `game`, `derived` or `findings`. `uses` gives the ids
    of the units, markers and maps that the system puts in play. `blocks` can be called from text.
    `needs` gives the counters that it calls for beyond the scenarios', by id and side.
    """

    derive: "Callable[[Pack], Pack]"
    check: "Callable[[Pack], Iterable[Finding]]"
    uses: "Callable[[Pack], Iterable[str]]"
    blocks: "Mapping[str, NamedBlock]"
    needs: "Callable[[Pack], Mapping[tuple[str, str | None], int]]"


def add_ons(pack: "Pack") -> list[AddOn]:
    return [
        import_module(f"generator.systems.{section}.add_on").ADD_ON for section in SECTIONS if _is_wanted(pack, section)
    ]


def derive(pack: "Pack") -> "Pack":
    """The pack with all that its add-on systems work out."""
    for add_on in add_ons(pack):
        pack = add_on.derive(pack)
    return pack


def _is_wanted(pack: "Pack", section: str) -> bool:
    # Statistics with no `ratings` to convert them are an error that only that system can explain.
    has_statistics = section == "ratings" and any(unit.has_statistics for unit in pack.game.units.values())
    return has_statistics or getattr(pack.game, section, None) is not None
