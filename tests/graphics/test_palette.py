import pytest

from generator.graphics.colors import WHITE, contrast
from tests.graphics.plain import palette


@pytest.mark.parametrize("saver", [False, True])
@pytest.mark.parametrize("side", ["dark", "pale", None])
def test_every_scheme_reads_on_its_color_and_on_white(side, saver):
    scheme = palette(saver).scheme(side)
    assert min(contrast(scheme.color, scheme.ink), contrast(scheme.deep, WHITE)) >= 3


def test_a_side_keeps_the_ink_that_it_chose():
    assert palette().scheme("gilt").ink == "#ffd700"


def test_saver_has_a_white_ground():
    assert (palette(saver=True).ground, palette().ground) == (WHITE, "#f0e8d8")
