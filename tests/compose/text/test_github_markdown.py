"""A rulebook that was written for GitHub prints as it shows there, and no figure in it changes."""

import pdfplumber
import pytest

from generator import build
from generator.compose.booklet.links import linked
from generator.compose.text.prose import Prose
from generator.graphics.document import Heading, Paragraph, Picture, flatten, plain, texts
from generator.pack.fill import chapters
from generator.pack.load import read_pack
from tests.pack.reading import the_one
from tests.pack.sheets import as_csv
from tests.support import pdf_text, write

PACK = "id: demo\ntitle: Demo\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'


def booklet(folder, *texts, files=()):
    written = {f"booklet/{number}.md": text.encode() for number, text in enumerate(texts, 1)}
    pack = read_pack(write(folder, {"pack.yaml": PACK, **written, **dict(files)}))
    findings = list(pack.findings)
    prose = Prose(pack, findings)
    return linked({text.place.keys[1]: prose.page(text) for text in chapters(pack)}, findings), findings


def lines(blocks):
    written = (f"{getattr(block, 'bullet', '')} {plain(text)}" for block in flatten(blocks) for text in texts(block))
    return list(filter(None, map(str.strip, written)))


def links(blocks):
    return [run.link for block in flatten(blocks) for text in texts(block) for run in text if run.link]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("---\ntitle: '{{ nothing }}'\n---\n# A", ["A"]),
        ("---\n\nKept.\n\n---\nb", ["Kept.", "b"]),
        ("<!-- one\n\n{{ nothing }} ![](gone.png)\n-->\na<!-- two --> b <!-- three\n\nfour -->c", ["a b c"]),
        ("`<!-- a -->`\n\n```\n<!-- b -->\n![](gone.png)\n```", ["<!-- a -->", "<!-- b -->\n![](gone.png)"]),
        ("a  \nb\nc<br/>d", ["a\nb c\nd"]),
        ("| a |\n|-|\n| b<br>c |", ["a", "b\nc"]),
        ("a[^y] b[^x][^y]\n\n[^x]: X.\n[^y]: Y.\n\nc", ["a¹ b²¹", "c", "¹ Y.", "² X."]),
        ("10<sup>2</sup> <b>a</b>", ["10² a"]),
        ("- [x] a\n- [ ] b\n\n> [!NOTE]\n> c", ["☑ a", "□ b", "Note", "c"]),
        ("1. Rout\n4. Hold\n6. Rally", ["1. Rout", "4. Hold", "6. Rally"]),
        ("1) a\n1) b", ["1) a", "2) b"]),
        ("1. - a\n2. # b", ["1.", "• a", "2.", "b"]),
        ("+ 1 in woods\n- {{ 0 + 1 }} at night\n\nb\n- c", ["+ 1 in woods", "– 1 at night", "b", "• c"]),
        ("2*3 or 2*4, d6*2, (1+1)*2, 2**3 2**4, *2* (*3*)", ["2*3 or 2*4, d6*2, (1+1)*2, 2**3 2**4, 2 (3)"]),
        ("{{ 2 }}*{{ 3 }} or {{ 2 }}*AP", ["2*3 or 2*AP"]),
        ("[6]: Rally.\n\n~3 or ~4", ["[6]: Rally.", "~3 or ~4"]),
        ("> 4.2 is a case", ["4.2 is a case"]),
    ],
)
def test_what_prints(tmp_path, text, printed):
    blocks, findings = booklet(tmp_path, text)
    assert (lines(blocks), findings) == (printed, [])


@pytest.mark.parametrize(
    ("text", "printed", "code", "at"),
    [
        ('b <div align="center">c</div>', "b c", "html", "<div"),
        ("if a<b or c>d", "if a<b or c>d", "html", "<b or"),
        ("b <!-- c", "b <!-- c", "html", "<!--"),
        ('<img src="gone.png"> b', "b", "missing-file", "<img"),
        ("![](https://example.org/a.png) b", "b", "missing-file", "!["),
        ("> 3 hexes", "3 hexes", "lost-sign", "> 3"),
        ("[^b]: c", "a", "not-printed", "[^b]"),
        ("See [#](#gone).", "See #.", "broken-link", "](#gone"),
    ],
)
def test_what_cannot_be_set_gets_a_warning_on_its_line(tmp_path, text, printed, code, at):
    blocks, findings = booklet(tmp_path, f"---\nx: y\n---\n<!--\n-->\na\n\n{text}")
    finding = the_one(findings, code, at=at)
    assert (lines(blocks)[-1], finding.severity, finding.line) == (printed, "warning", 8)


def test_a_picture_is_found_however_it_is_written(tmp_path):
    text = '<img width=9 SRC="../art/a.svg">\n\n![plan][b]\n\n[b]: images/b.svg\n\n![](/art/a.svg)'
    blocks, findings = booklet(tmp_path, text, files={"art/a.svg": SVG, "booklet/images/b.svg": SVG})
    assert (blocks, findings) == (
        [Picture("art", "art/a.svg"), Picture("art", "images/b.svg"), Picture("art", "/art/a.svg")],
        [],
    )


def test_githubs_anchors_lead_to_their_headings(tmp_path):
    first = "## 4.2 Terrain & roads\n## Notes\n## Notes\n[a](#42-terrain--roads) [b](#4-2-terrain-roads) [c](#notes-1)"
    second = '<a name="old"></a>\n\n# Two\n## Notes\n> [d](#notes) [e](1.md#notes) [f](./1.md) [g](#old)'
    blocks, findings = booklet(tmp_path, first, second)
    headings = [f"#{block.anchor}" for block in blocks if isinstance(block, Heading)]
    assert (len(set(headings)), findings) == (5, [])
    assert links(blocks) == [headings[index] for index in (0, 0, 2, 4, 1, 0, 3)]


CASES = (
    "# #.0 Setup\nSee [#](#stop) and [#](#zones-of-control).\n\n```\n#.# Code\n```",
    "# #. Moving\n## #.# Zones of control\n#.#.# Go.\n#.#.# **Stop.** {#stop}\n## #.# Roads\n#.#.# Run.",
)


def test_cases_number_themselves_and_references_follow(tmp_path):
    blocks, findings = booklet(tmp_path, *CASES)
    assert findings == []
    assert lines(blocks) == [
        *("1.0 Setup", "See 2.1.2 and 2.1.", "#.# Code"),
        *("2. Moving", "2.1 Zones of control", "2.1.1 Go.", "2.1.2 Stop.", "2.2 Roads", "2.2.1 Run."),
    ]
    (stop,) = (block for block in blocks if isinstance(block, Paragraph) and "Stop" in plain(block.text))
    assert links(blocks) == [f"#{stop.anchor}", "#zones-of-control"]
    assert "See 2.1.3 and 2.1." in lines(booklet(tmp_path, CASES[0], CASES[1].replace("Go.", "Go.\n#.#.# New."))[0])


CELLS = ["1-2 Miss\n3-4 Pinned", "Add:\n+ 1 in woods\n- 1 at night", "1. Rout\n1. Hold", "> 3 hexes", "# 1 first", "-"]


def test_a_cell_keeps_its_lines_and_signs(tmp_path):
    cards = as_csv([["title", "text"], *([f"C{number}", text] for number, text in enumerate(CELLS))])
    pack = read_pack(write(tmp_path, {"pack.yaml": PACK + "spreadsheets: {cards: c.csv}", "c.csv": cards}))
    prose = Prose(pack, findings := [])
    assert ["\n".join(lines(prose.page(card.blocks[0].text))) for card in pack.game.cards.values()] == CELLS
    assert findings == []


def test_on_paper_code_lines_up_struck_words_have_a_line_and_a_card_cites_a_case(tmp_path):
    card = "cards: {aid: {title: Aid, blocks: {text: 'Stop, by [#](#stop).'}}}"
    booklet(tmp_path, *CASES, "Go ~~twice~~.\n\n```\nRoll   7   8\nIll        9\n```", files={"cards.yaml": card})
    kit = build(tmp_path, tmp_path / "kit").folder
    assert "Stop, by 2.1.2." in pdf_text(kit / "cards.pdf")
    with pdfplumber.open(kit / "booklet.pdf") as pdf:
        page = next(page for page in pdf.pages if "Ill" in page.extract_text())
        words = {word["text"].rstrip("."): word for word in page.extract_words()}
        strokes = page.lines
    assert words["8"]["x0"] == pytest.approx(words["9"]["x0"], abs=0.05)
    twice = words["twice"]
    assert any(twice["top"] < line["top"] < twice["bottom"] and abs(line["x0"] - twice["x0"]) < 1 for line in strokes)
