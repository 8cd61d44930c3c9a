"""Cuts, nests and folds booklet-print.pdf in the way that it says to."""

import pytest

from generator import build
from tests.measure import difference, page_sizes, picture
from tests.support import page_texts, write

PER_MM = 3


def fold(pdf, page_size, flip):
    """The pages that a reader meets, as images."""
    width, height = (side * PER_MM for side in page_size)
    leaves = []
    for number in range(1, len(page_sizes(pdf)), 2):
        front, back = picture(pdf, number, PER_MM), picture(pdf, number + 1, PER_MM)
        # Seen after turning the sheet over from right to left.
        if (flip == "long") != (front.height > front.width):
            back = back.rotate(180)
        short, long = sorted(front.size)
        per_sheet = 2 if short >= 2 * width - 2 else 1
        if front.width != (short if per_sheet == 2 else long):
            front, back = front.rotate(90, expand=True), back.rotate(-90, expand=True)
        left, top = front.width / 2 - width, (front.height - per_sheet * height) / 2
        for y in (top + row * height for row in range(per_sheet)):
            # The note in the fold is no part of either page.
            boxes = [(x + 4, y + 4, x + width - 4, y + height - 4) for x in (left, left + width)]
            leaf = [
                side.resize((round(width) - 8, round(height) - 8), box=box) for side in (front, back) for box in boxes
            ]
            leaves += [leaf] if leaf[2].convert("L").getextrema()[0] < 200 else []
    first_half = [page for _, outside_right, inside_left, _ in leaves for page in (outside_right, inside_left)]
    second_half = [
        page for outside_left, _, _, inside_right in reversed(leaves) for page in (inside_right, outside_left)
    ]
    return first_half + second_half


@pytest.mark.parametrize(
    ("chapters", "paper", "flip"),
    [
        *((chapters, "a4", "long") for chapters in (1, 2, 3, 4, 7, 11, 15)),
        (7, "letter", "short"),
        (4, "a3", "long"),
        (7, "297x210", "long"),
        (7, "297x210", "short"),
        (4, "148x210", "long"),
        (4, "210x148", "short"),
    ],
)
def test_the_folded_booklet_reads_in_order_and_upright(tmp_path, chapters, paper, flip):
    text = "\n\n{{ page_break() }}\n\n".join(
        f"### Part {n}\n\n" + f"**Word{n}** " * 22 * n for n in range(1, chapters + 1)
    )
    pack = write(tmp_path / "book", {"pack.yaml": "id: book\ntitle: Book", "booklet/text.md": text})
    kit = build(pack, tmp_path / "kit", paper=paper, flip=flip).folder
    sizes = page_sizes(kit / "booklet.pdf")
    width, height = sizes[0]
    assert len(sizes) % 4 == 0
    assert len(set(sizes)) == 1
    assert width <= 138 and height <= 155  # a sandwich bag
    folded = fold(kit / "booklet-print.pdf", sizes[0], flip)
    assert len(folded) == len(sizes)
    inside = (4 / PER_MM, 4 / PER_MM, width - 8 / PER_MM, height - 8 / PER_MM)
    pages = [picture(kit / "booklet.pdf", number + 1, PER_MM, inside) for number in range(len(sizes))]
    assert max(map(difference, folded, pages)) < 0.02
    assert difference(folded[1].rotate(180), pages[1]) > 0.02
    assert f"flip on the {flip} edge" in page_texts(kit / "booklet-print.pdf")[1]
