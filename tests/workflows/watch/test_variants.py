from tests.support import edit
from tests.watching import marks, until, watching


def test_an_edit_to_a_variant_is_redrawn(ford):
    with watching(ford) as (preview, _):
        assert marks(until(preview, "ready")) == {}
        edit(ford / "scenarios" / "crossing.yaml", "titan.track: 6", "titan.track: 9")
        assert marks(until(preview, "ready", marks))
