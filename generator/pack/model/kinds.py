"""The kinds of unit and their traits, in the order of the bag. Outside the model, ask `game/ruleset.py`."""

from typing import Literal, NamedTuple


class Kind(NamedTuple):
    """`on_d` is what a D does to such a unit. Left as they are, the traits are those of a plain vehicle."""

    on_d: Literal["disabled", "loses a squad", "nothing"] = "disabled"
    has_squads: bool = False
    has_record_card: bool = False
    needs_move: bool = True
    needs_weapon: bool = False
    has_passengers: bool = False


RECORD_KIND = "giant"
KINDS = {
    "hover": Kind(),
    "transport": Kind(has_passengers=True),
    "armor": Kind(),
    "walker": Kind(),
    "artillery": Kind(needs_weapon=True),
    "infantry": Kind(on_d="loses a squad", has_squads=True),
    "structure": Kind(on_d="nothing", needs_move=False),
    RECORD_KIND: Kind(on_d="nothing", has_record_card=True),
}
UNIT_KINDS = tuple(name for name, kind in KINDS.items() if not kind.has_record_card)
