"""Markdown -> blocks, and a pack's words all the way into PDF and SVG."""

from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import build, check, load
from generator.base.findings import PackError, Place, Source
from generator.compose.text.prose import Prose
from generator.graphics.document import Break, Callout, Heading, TextTable, plain
from generator.pack.nodes import Wording
from tests.pack.reading import the_one
from tests.support import OUTPOST, edit, pdf_text, write


@pytest.fixture(scope="module")
def read():
    pack = load(OUTPOST)

    def read(text):
        findings = []
        place = Place(Source("a.md", Path(), Path(), text), keys=("booklet", "a"))
        return Prose(pack, findings).page(Wording(text, place)), findings

    return read


def test_emphasis_links_and_look_ups_become_runs(read):
    (paragraph,), findings = read("*a* **{{ units.tank.name }}** `c` [d](https://example.org)\nAttack {{ 2 + 3 }}\\\ne")
    assert findings == []
    assert [(run.text, run.font, run.link) for run in paragraph.text if run.text != " "] == [
        ("a", "italic", None),
        ("Siege Tank", "bold", None),
        ("c", "label", None),
        ("d", "text", "https://example.org"),
        ("Attack\xa0", "text", None),
        ("5", "text", None),
        ("\n", "text", None),
        ("e", "text", None),
    ]


def test_blocks(read):
    text = "##\xa0Da Boss's Turn\n\n3. a\n   - b\n4. c\n\n> d\n\n---\n\n| e | f |\n|:-|-:|\n| g \\| h |"
    (heading, *items, callout, rule, table), findings = read(text)
    assert findings == []
    assert isinstance(heading, Heading)
    assert (heading.level, heading.anchor) == (2, "da-bosss-turn")
    assert [(item.bullet, item.depth, plain(item.text)) for item in items] == [
        ("3.", 1, "a"),
        ("•", 2, "b"),
        ("4.", 1, "c"),
    ]
    assert (type(callout), rule, type(table)) == (Callout, Break("rule"), TextTable)
    assert (table.align, [plain(cell) for cell in table.rows[0]]) == ("lr", ["g | h", ""])


@pytest.mark.parametrize(
    ("text", "code", "line", "at"),
    [
        ("a\n\n| a | b |\n|-|-|\n| 1 | 2 | 3 |", "table-row", 5, "| 1"),
        ("a\n\nSee [this](other.md).", "broken-link", 3, "](other.md"),
        ("a\n\n[this](https://example.org/{{ id }})", "bad-lookup", 3, "[this"),
    ],
)
def test_what_would_be_dropped_is_reported(read, text, code, line, at):
    assert the_one(read(text)[1], code, at=at).line == line


def test_a_row_in_a_yaml_block_is_placed_on_its_own_line(outpost):
    table = "text: |\n      | a |\n      |---|\n      | 1 | 2 |"
    line = edit(outpost / "roster.yaml", "kind: armor", f"{table}\n    kind: armor")
    assert the_one(check(outpost), "table-row").line == line + 3


@pytest.mark.parametrize("text", [">" * 60 + " a", "- " * 30 + "a", "*a _b " * 600 + "b_ a* " * 600], ids=len)
def test_deep_nesting_is_refused_and_not_dropped(read, text):
    with pytest.raises(PackError, match="50 levels"):
        read(text)


PIECES = [
    "*",
    "_",
    "`",
    "[",
    "](",
    ")",
    "![",
    "|",
    "|-|",
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "> ",
    "    ",
    "\\",
    "a",
    "<",
    *("<b>", "</b>", "<br>", "<!--", "-->", "<img src=a>", "<a href=", ">", "[^a]", "[^a]: ", "~~", "#.# ", "{#a}"),
]


@given(st.lists(st.sampled_from([*PIECES, "{{ title }}", "{{ roster() }}", "&#xFFFE;0&#xFFFF;"]), max_size=30))
def test_any_markdown_gives_blocks_or_findings_with_no_slot_left(read, pieces):
    blocks, _ = read("".join(pieces))
    assert "\\ufffe" not in repr(blocks)


NAMES = ["R&D <Leader>", "*x* _y_ `z`", "]]> <!-- &amp;", "{{ 1 + 1 }} (\\)"]


def test_a_packs_words_stay_words_in_pdf_and_svg(outpost, tmp_path):
    edit(outpost / "pack.yaml", "title: Outpost", f"title: '{NAMES[2]}'")
    edit(outpost / "roster.yaml", "Siege Tank", f"'{NAMES[0]}'")
    edit(outpost / "records.yaml", "name: Colossus", f"name: '{NAMES[1]}'")
    edit(outpost / "records.yaml", "name: Lance", f"name: '{NAMES[3]}'")
    sentence = "Ask <script>R&D</script> of {{ records.colossus.name }}."
    write(outpost, {"booklet/20.md": sentence})
    kit = build(outpost, tmp_path / "kit").folder

    booklet = pdf_text(kit / "booklet.pdf")
    assert [name for name in NAMES if name not in booklet] == []
    assert f"Ask <script>R&D</script> of {NAMES[1]}." in booklet
    assert pypdf.PdfReader(kit / "cards.pdf").metadata.title.startswith(NAMES[2])
    elements = [element for file in (kit / "svg").glob("*.svg") for element in ElementTree.parse(file).iter()]
    words = " ".join(element.text for element in elements if element.tag.endswith("}text")).lower()
    assert [name for name in NAMES if name.lower() not in words] == []
    assert not any("leader" in element.tag.lower() for element in elements)
