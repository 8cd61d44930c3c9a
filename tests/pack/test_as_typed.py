"""Figures print as typed, and stray copies of files are pointed out."""

import pytest

from generator import load
from generator.pack.fill import Filler, chapters
from tests.support import write


def pack_with(folder, figure, text="{{ figures.x }}"):
    return load(write(folder, {"pack.yaml": f'{{id: t, title: T, figures: {{x: "{figure}"}}}}', "booklet/1.md": text}))


def printed(pack):
    return [insert.value for insert in Filler(pack, []).fill(chapters(pack)[0]).inserts]


@pytest.mark.parametrize(
    "typed", ["3-1", "1-1", "1:2", "0110", "+1", "−2", "0.50", "+0.5", "1 1/2", "01–05", "5+", "(1)"]
)
def test_a_figure_prints_as_typed(tmp_path, typed):
    assert printed(pack_with(tmp_path, typed)) == [typed]


def test_a_signed_figure_is_still_its_number(tmp_path):
    text = "+{{ figures.x }} {{ figures.x + 1 }}"
    signed = pack_with(tmp_path, "+1", text)
    assert printed(signed) == ["1", "2"]
    assert signed.fingerprint == pack_with(tmp_path, "1", text).fingerprint
    assert pack_with(tmp_path, "4-6").values["figures"] == {"x": "4–6"}


@pytest.mark.parametrize(
    "stem",
    [
        "a (conflicted copy)",
        "a (PC's conflicted copy 2024-01-02)",
        "a.sync-conflict-20240102-101010-ABCDEFG",
        "a - Copy",
        "a-DESKTOP-AB12CD3",
        "a (1)",
        "Copy of a",
        "a copy 2",
        "a 2",
        "a.bak",
        "a_conflict-20240102-101010",
        "a_BASE_4821",
    ],
)
def test_a_copy_gets_a_warning(tmp_path, stem):
    files = {"pack.yaml": "{id: t, title: T}", "booklet/a.md": "A", "booklet/a-3.md": "B", "booklet/b (1).md": "C"}
    pack = load(write(tmp_path, files | {f"booklet/{stem}.md": "A"}))
    assert [(f.code, f.severity, f.place.source.name) for f in pack.findings] == [
        ("sync-copy", "warning", f"booklet/{stem}.md")
    ]
