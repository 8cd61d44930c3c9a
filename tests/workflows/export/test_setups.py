"""What starts on the board, whichever program shows it."""

from generator.kit import lay_out, open_pack, settings_for
from generator.pack.scalars import Hex
from generator.workflows.export.describe import describe_table
from tests.support import edit


def test_control_markers_start_under_the_units_where_control_counts(front):
    edit(front / "scenarios/push.yaml", "    supply: west", "    supply: west\n    controls: west")
    pack = open_pack(front)
    [setup] = describe_table(lay_out(pack, settings_for(pack, {}))[0]).setups
    hexes = {setup.board.center(Hex(column, row)): f"{column:02}{row:02}" for column in (1, 8) for row in (1, 2, 3)}
    on_the_map = [(token, hexes[at]) for token, at, *_ in setup.placements if at in hexes]
    assert [(token.name, hex_) for token, hex_ in on_the_map] == [
        ("Control", "0801"),
        ("Control", "0802"),
        ("Guard", "0802"),
    ]
    assert all(token.id.startswith("blue-") for token, _ in on_the_map[:2])
