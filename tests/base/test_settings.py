import pytest

from generator.base.settings import SettingError, Settings


@pytest.mark.parametrize(
    ("written", "size"), [("16", 16), ("16mm", 16), (" 1.9 CM", 19), ("5/8in", 15.875), ('0.5"', 12.7), (25, 25)]
)
def test_lengths(written, size):
    assert Settings.parse({"counter_size": written}).counter_size == size


@pytest.mark.parametrize(
    ("written", "size"),
    [("A4", (210, 297)), ("8.5x14in", (215.9, 355.6)), ("200 × 280", (200, 280)), ("11inx300mm", (279.4, 300))],
)
def test_papers(written, size):
    assert Settings.parse({"paper": written}).paper[1:] == size


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a5x"},
        {"paper": "100x100"},
        {"counter_size": "5/0in"},
        {"counter_size": "nan"},
        {"counter_size": "26"},
        {"back_offset": "1"},
        {"back_offset": "1,9"},
        {"ink": "grey"},
        {"copies": "0"},
    ],
)
def test_bad_settings_are_refused(options):
    with pytest.raises(SettingError):
        Settings.parse(options)


def test_settings_come_back_from_a_manifest_unchanged():
    settings = Settings.parse({"paper": "8.5x14in", "back_offset": "1/32in,-0.5", "counter_size": "5/8in", "copies": 2})
    assert Settings.parse(settings.as_json()) == settings
