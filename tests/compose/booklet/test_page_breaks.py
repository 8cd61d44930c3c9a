"""Where pages break, and what tells a reader which page this is."""

from collections import Counter

import pytest

from tests.measure import page_sizes
from tests.proofread import in_rows, page_lines, placed_words, small_kit

PACK = "id: book\ntitle: Almanac"
CHAPTERS = ("Spring", "Summer", "Autumn")
BREAK = "{{ page_break() }}"


def paragraph(name, lines):
    """Each line is one word, which says whose it is."""
    return "\\\n".join([name] * lines)


def book(tmp_path_factory, parts):
    return small_kit(tmp_path_factory.mktemp("book"), PACK, "\n\n".join(parts), only="booklet") / "booklet.pdf"


@pytest.fixture(scope="module")
def almanac(tmp_path_factory):
    """Each chapter starts partway down a page."""
    parts = []
    for chapter in CHAPTERS:
        parts += [f"# {chapter}", paragraph(chapter.lower(), 120), BREAK, paragraph(chapter.lower(), 3)]
    return book(tmp_path_factory, parts)


@pytest.fixture(scope="module")
def pagefuls(almanac):
    """Numbers of lines that just fill a page. Five of each, since up to three spare pages go on better breaks."""
    fullest = max(page.count(chapter.lower()) for page in page_lines(almanac) for chapter in CHAPTERS)
    return [fullest, fullest + 1] * 5


@pytest.mark.parametrize(("first", "second"), [(1, -2), (-2, 1)], ids=["widow", "orphan"])
def test_no_line_of_a_paragraph_is_alone_on_a_page(tmp_path_factory, pagefuls, first, second):
    """Each pair of paragraphs would fit two pages exactly, if one line could be parted from the rest."""
    parts = []
    for trial, lines in enumerate(pagefuls):
        parts += [BREAK, paragraph(f"first{trial}", lines + first), paragraph(f"second{trial}", lines + second)]
    pages = page_lines(book(tmp_path_factory, parts))
    shares = [Counter(line for line in page if line.startswith(("first", "second"))) for page in pages]
    pages_of = Counter(name for page in shares for name in page)
    assert max(pages_of.values()) > 1, "no paragraph is split, so this proves nothing"
    assert [name for page in shares for name, lines in page.items() if lines == 1] == []


def test_a_heading_is_on_the_page_of_its_first_line(tmp_path_factory, pagefuls):
    """Each paragraph would fit one page, if its heading could stay on the page before."""
    parts = []
    for lines in pagefuls:
        parts += [BREAK, paragraph("filler", lines - 3), "### Heading", paragraph("under", lines)]
    pages = page_lines(book(tmp_path_factory, parts))
    assert ["under" in page for page in pages if "Heading" in page] == [True] * len(pagefuls)


def test_the_contents_give_the_page_of_each_chapter(almanac):
    pages = page_lines(almanac)
    starts = {line: number for number, page in enumerate(pages, 1) for line in page if line in CHAPTERS}
    assert [line for line in pages[1] if line.startswith(CHAPTERS) and line not in CHAPTERS] == [
        f"{chapter} {starts[chapter]}" for chapter in CHAPTERS
    ]


def test_a_left_page_is_headed_by_the_title_and_a_right_page_by_the_chapter_that_it_goes_on_with(almanac):
    headed = set()
    for number, (head, first, *_) in enumerate(page_lines(almanac)[1:], 2):
        chapter = first.capitalize()
        if chapter in CHAPTERS:
            name = chapter if number % 2 else "Almanac"
            assert set(head.split()) == {name, str(number)}
            headed.add(name)
    assert headed == {"Almanac", *CHAPTERS}


def test_page_numbers_are_at_the_outer_edge(almanac):
    for number, (width, _) in enumerate(page_sizes(almanac)[1:], 2):
        head = in_rows(placed_words(almanac, number))[0]
        (folio,) = (word for word in head if word.text == str(number))
        assert folio.x > width * 0.8 if number % 2 else folio.x < width * 0.2
