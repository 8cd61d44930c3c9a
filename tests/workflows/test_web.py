from hypothesis import given
from hypothesis import strategies as st

from generator.graphics.colors import contrast
from generator.pack.model.game import Theme
from generator.workflows.web import palette

colors = st.integers(0, 0xFFFFFF).map("#{:06x}".format)


@given(colors, colors, colors, colors)
def test_text_is_readable_in_any_theme(accent, ink, ground, marker):
    tones = palette(Theme.model_construct(accent=accent, ink=ink, ground=ground, marker=marker))
    pairs = [
        ("ink", "ground"),
        ("muted", "ground"),
        ("accent", "ground"),
        ("on-accent", "accent"),
        ("highlight", "ink"),
    ]
    for text, behind in [*pairs, ("ink", "panel")]:
        assert contrast(tones[text], tones[behind]) >= 4.5


def test_a_readable_theme_is_left_alone():
    theme = Theme.model_construct()
    tones = palette(theme)
    assert [tones[name] for name in ("accent", "ink", "highlight")] == [theme.accent, theme.ink, theme.marker]
