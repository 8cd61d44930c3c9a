"""The sizes past which a pack is refused. docs/reference/pack.md lists them."""

from generator.base.findings import Finding, PackError, Place, error

TEXT_BYTES = 2_000_000
ASSET_BYTES = 20_000_000
FONT_BYTES = 30_000_000
WORKBOOK_BYTES = 30_000_000
WORKBOOK_CELLS = 2_000_000
IMAGE_PIXELS = 50_000_000
NESTING = 50
VALUES = 500_000
COUNTERS = 20_000
CARDS = 2_000
MAP_SIDE = 99
RANGE_HEXES = 100_000
TRACK_BOXES = 1_000
EXTENDS_DEPTH = 10
# Inherited things that go in turn, each for want of the last. Every link costs a reading of the whole pack.
MISFIT_CHAIN = 20
ART_SHAPES = 20_000
ART_OUTLINES = 2_000_000
RENDER_SECONDS = 20
RENDER_BYTES = 1_500_000_000
FILLED_TEXT = 5_000_000
LOOKUP_LENGTH = 300
REPEATS = 20
STEPS_IN_AN_EFFECT = 1_000
EXAMPLE_PIECES = 30
EXAMPLE_STEPS = 60
EXAMPLE_SPAN = 10
# A release that is read back: its zip, the files in that, and what is unpacked from it.
ZIP_BYTES = 500_000_000
ZIP_FILES = 100_000
UNPACKED_BYTES = 200_000_000
# The most that a playtest takes.
GAMES = 1_000_000
SEED = 2**64 - 1
JOBS = 60
VARIED_VALUES = 25
# Past any of these, a playtest counts a game as unfinished.
TURNS = 200
TURNS_WITH_NO_END = 60


def over_limit(place: Place, what: str, limit: str) -> Finding:
    return error("limit", place, f"{what}; the limit is {limit}", "make it smaller, or split it")


class Quota:
    """Counts toward a limit on so many `things`, since a small file can stand for a huge one."""

    def __init__(self, limit: int, things: str, if_over: str) -> None:
        self.spent = 0
        self._limit, self._things, self._if_over = limit, things, if_over

    def spend(self, amount: int, place: Place) -> None:
        self.spent += amount
        if self.spent > self._limit:
            raise PackError(over_limit(place, self._if_over, f"{self._limit:,} {self._things}"))


def quota_of_values(once: str) -> Quota:
    return Quota(VALUES, "values", f"the pack has too many values once {once}")


def asset_bytes(file_name: str) -> int:
    """A font for Chinese, Japanese and Korean is larger than any picture need be."""
    is_font = file_name.lower().endswith((".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"))
    return FONT_BYTES if is_font else ASSET_BYTES
