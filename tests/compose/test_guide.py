"""start-here.pdf, held against the files that it speaks of."""

import re
from collections import Counter

import pytest

from tests.measure import page_sizes, pieces
from tests.proofread import in_rows, placed_words, small_kit
from tests.support import manifest, page_texts

PACK = """
    id: depot
    title: Depot
    extends: ogre-base
    units:
      tank: {name: Tank, kind: armor, attack: 5, range: 2, defense: 3, move: 4, counters: 5}
      gun: {name: Gun, kind: artillery, attack: 6, range: 4, defense: 1, move: 0, counters: 2}
    cards:
      log: {title: Log, copies: 4, blocks: [{text: Keep it.}]}
    maps:
      moor: {name: Moor, columns: 14, rows: 9}
    """
BOOKLET = "\n\n{{ page_break() }}\n\n".join(["A page."] * 12)


@pytest.fixture(scope="module", params=[("fold", "long"), ("duplex", "short")], ids="-".join)
def kit(tmp_path_factory, request):
    backs, flip = request.param
    return small_kit(tmp_path_factory.mktemp("depot"), PACK, BOOKLET, backs=backs, flip=flip)


@pytest.fixture(scope="module")
def text(kit):
    return page_texts(kit / "start-here.pdf")[0]


@pytest.mark.parametrize("file", ["booklet-print.pdf", "counters.pdf", "cards.pdf", "maps.pdf"])
def test_each_file_has_its_sheets_and_says_how_to_flip_them(kit, text, file):
    settings, pages = manifest(kit)["settings"], len(page_sizes(kit / file))
    sheets, sides = re.search(rf"{file} (\d+) .*?(One|Both\W+\w+)", text).groups()
    if file == "booklet-print.pdf" or (file == "counters.pdf" and settings["backs"] == "duplex"):
        assert 2 * int(sheets) == pages
        assert sides.endswith(settings["flip"])
    else:
        assert (int(sheets), sides) == (pages, "One")


def test_the_packing_list_counts_what_is_printed(kit, text):
    printed = Counter(piece["kind"] for piece in pieces(manifest(kit), face="front"))
    totals = {kind: int(number) for number, kind in re.findall(r"\b(\d+) (counter|card|map)s?:", text)}
    assert totals == {"counter": printed["counter"], "card": printed["card"], "map": 1}
    assert printed["map"] > 1, "a map in several tiles is still one map"
    assert set(re.findall(r"(Tank|Gun|Log) ×(\d+)", text)) == {("Tank", "5"), ("Gun", "2"), ("Log", "4")}


def test_each_pictured_counter_has_its_number_under_it(kit):
    words = placed_words(kit / "start-here.pdf", 1)
    counts = next(row for row in in_rows(words) if all(word.text.startswith("×") for word in row))
    names = [word for word in words if word.text in ("Tank", "Gun") and 0 < counts[0].y - word.y < 18]
    under = {name.text: min(counts, key=lambda count: abs(count.x - name.x)).text for name in names}
    assert under == {"Tank": "×5", "Gun": "×2"}
