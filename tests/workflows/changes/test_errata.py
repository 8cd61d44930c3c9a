"""The old booklet, with its leaves swapped and its slip applied, says what the new one says."""

import json
import random
import re

import pytest

from generator import build, diff
from generator.graphics.document import plain
from generator.workflows.changes.slip_text import slip_blocks
from tests.support import OUTPOST, copy_pack, edit, manifest, page_texts, pdf_text, write

LEVELS = {"the chapter title ": 1, "the heading ": 2, "the subheading ": 3}
WORDS = ["sight", "is", "2", "6", "move", "fire.", "ram", "first."]


def marked(runs):
    """The old and the new words of each stretch between two gaps."""
    stretches = [["", ""]]
    for part in runs:
        if part.font == "italic" and part.text == "… ":
            stretches.append(["", ""])
        elif part.font == "italic":
            was, space = re.fullmatch(r"\((?:was|cut:) (.*)\)( ?)", part.text).groups()
            stretches[-1][0] += was + space
            stretches[-1][1] = stretches[-1][1] if space else stretches[-1][1].rstrip()
        else:
            stretches[-1][0] += part.text if part.font == "text" else ""
            stretches[-1][1] += part.text
    return stretches


def applied(booklet, slip):
    """Reads only the slip's words and type styles, as a player does."""
    becomes = [[(passage.level, passage.text)] for passage in booklet]
    for block in slip:
        runs, words = [part for part in block.text if part.text], plain(block.text)
        if runs[0].tone == "accent":
            page, _, heading = words.removeprefix("Page ").partition(" · ")
            here = {i: p.text for i, p in enumerate(booklet) if (p.page, p.heading) == (int(page), heading)}
            continue
        verb = runs[0].text if runs[0].font == "italic" else ""
        if verb in ("Strike out ", "After ", "Replace "):
            quote, end = runs[2].text, runs[3].text
            found = [i for i, text in here.items() if (text.startswith(quote) if end == "…”" else text == quote)]
            number = re.search(r"no\. (\d+)", end)
            [at] = [found[int(number[1]) - 1]] if number else found
            becomes[at] = becomes[at] if verb == "After " else []
        if verb in ("After ", "Replace ", "Then add "):
            level = booklet[at].level if verb == "Replace " else LEVELS.get(runs[-2].text, 0)
            becomes[at].append((level, runs[-1].text))
        elif verb != "Strike out ":
            stretches = marked(runs)
            if len(stretches) == 1:
                [at] = [i for i, text in here.items() if text == stretches[0][0].strip()]
            else:
                [at] = [i for i, text in here.items() if all(f" {old}" in f" {text} " for old, _ in stretches)]
            text = f" {here[at]} "
            spots = [(text.index(f" {old}") + 1, old, new) for old, new in stretches]
            for start, old, new in reversed(spots):
                text = text[:start] + new + text[start + len(old) :]
            becomes[at] = [(booklet[at].level, text.strip())]
    return [line for lines in becomes for line in lines]


def random_block(dice):
    def sentence(most):
        return " ".join(dice.choices(WORDS, k=dice.randint(1, most)))

    rows = "".join(f"\n| {sentence(2)} | {sentence(1)} | {sentence(4)} |" for _ in range(3))
    heading = f"{'#' * dice.randint(1, 3)} {dice.choice(['Day', 'Night', 'Dusk'])}"
    steps = f"1. {sentence(2)}\n2. {sentence(2)}"
    table = f"| is | move | ram |\n|-|-|-|{rows}"
    return dice.choice([heading, heading, "sight is 2", "sight is 6", sentence(8), sentence(70), steps, table])


def edited(blocks, dice):
    blocks = list(blocks)
    for _ in range(dice.randint(1, 6)):
        at, action = dice.randrange(len(blocks)), dice.randrange(6)
        if action == 0:
            del blocks[at]
        elif action == 1:
            blocks.insert(at, random_block(dice))
        elif action == 2:
            blocks.insert(dice.randrange(len(blocks)), blocks.pop(at))
        else:
            blocks[at] = re.sub(dice.choice([*WORDS, "Day"]), dice.choice([*WORDS, ""]), blocks[at], count=action - 2)
    return blocks


def game(folder, text, ram="scout"):
    unit = "side: s, kind: armor, move: 2, attack: 4, range: 2, defense: 3"
    top = f"""
        id: t
        title: T
        sides: {{s: {{name: S, color: "#258"}}}}
        units: {{scout: {{name: Scout, {unit}}}, tank: {{name: Tank, {unit}}}}}
        rules: {{ram: {{name: Ram, who: {ram}, text: May ram.}}}}
        """
    return write(folder, {"pack.yaml": top, "booklet/1.md": text})


@pytest.mark.parametrize("seed", range(40))
def test_a_reader_rebuilds_the_new_booklet_from_the_slip(tmp_path, seed):
    dice = random.Random(seed)
    blocks = [random_block(dice) for _ in range(30)]
    old = game(tmp_path / "old", "\n\n".join([*blocks, "{{ roster() }}"]))
    new = game(tmp_path / "new", "\n\n".join([*edited(blocks, dice), "{{ roster() }}"]), dice.choice(["scout", "tank"]))
    found = diff(old, new)
    bag, wanted = found.mending.result.passages, found.layout.artwork.booklet.passages
    assert found.mending.leaves or bag == found.baseline.booklet.passages
    assert applied(bag, slip_blocks(found.errata, bag)) == [(passage.level, passage.text) for passage in wanted]


@pytest.mark.parametrize(
    ("old", "new", "ram", "said"),
    [
        (
            "## Day\n\nSight is 6.\n\n## Night\n\nSight is 2.",
            "## Day\n\nSight is 2.\n\n## Night\n\nSight is 6.",
            "scout",
            ["Day Sight is 2 (was 6).", "Night Sight is 6 (was 2)."],
        ),
        ("1. Move.\n2. Fire.", "1. Fire.\n2. Move.", "scout", ["1. Fire (was Move).", "2. Move (was Fire)."]),
        (
            "{{ roster() }}",
            "{{ roster() }}",
            "tank",
            ["Scout Strike out “Ram. May ram.”", "Tank After “", "add Ram. May ram."],
        ),
    ],
)
def test_the_printed_slip_has_order_headings_and_owners(tmp_path, old, new, ram, said):
    slip = pdf_text(diff(game(tmp_path / "old", old), game(tmp_path / "new", new, ram)).patch().data)
    assert all(words in slip for words in said), slip


def test_a_rewritten_passage_is_replaced_whole(tmp_path):
    old, new = game(tmp_path / "old", "Move."), game(tmp_path / "new", "Move.")
    edit(old / "pack.yaml", "title: T", "title: T\ndescription: It is a game in which Orks try to steal tanks.")
    edit(new / "pack.yaml", "title: T", "title: T\ndescription: Two weak options get a reason to exist.")
    slip = pdf_text(diff(old, new).patch().data)
    assert "Two weak options get a reason to exist." in slip and "(was" not in slip


COVER = {"title": "Iron Pass", "subtitle": "A game of tanks", "description": "Hold the road until dusk."}


def with_cover(folder, **changes):
    lines = "\n".join(f"{key}: {text}" for key, text in (COVER | changes).items() if text)
    edit(game(folder, "Move.") / "pack.yaml", "title: T", lines)
    return folder


@pytest.mark.parametrize(
    ("key", "text", "said"),
    [
        ("title", "Iron Gate", "Iron Gate (was Pass)"),
        ("subtitle", "A game of walkers", "A game of walkers (was tanks)"),
        ("subtitle", "", "Strike out “A game of tanks”"),
        ("description", "Hold the road until dawn.", "Hold the road until dawn (was dusk)."),
    ],
)
def test_each_text_on_the_cover_is_corrected_by_itself(tmp_path, key, text, said):
    found = diff(with_cover(tmp_path / "old"), with_cover(tmp_path / "new", **{key: text}))
    slip = pdf_text(found.patch().data)
    assert f"Page 1 · Cover {said}" in slip
    [erratum] = [erratum.as_json() for erratum in found.errata if erratum.page == 1]
    assert (erratum["old"], erratum["new"]) == (COVER[key], text)


@pytest.mark.parametrize("maker", [{}, {"generator": "bagkit 1.0.9"}])
def test_a_manifest_that_has_the_cover_as_one_passage_is_corrected_alike(tmp_path, maker):
    pack = with_cover(tmp_path / "pack")
    old = manifest(build(pack, tmp_path / "kit").folder) | maker
    old["outline"][:3] = [{"page": 1, "heading": "Cover", "text": " ".join(COVER.values())}]
    write(tmp_path, {"old.json": json.dumps(old)})
    assert diff(tmp_path / "old.json", pack).errata == []
    edit(pack / "pack.yaml", "Iron Pass", "Iron Gate")
    first = diff(tmp_path / "old.json", pack).errata[0].as_json()
    assert (first["old"], first["new"]) == ("Iron Pass", "Iron Gate")


def test_a_slip_longer_than_its_leaf_gives_way_to_the_leaf(tmp_path):
    def rows(word):
        return "\n\n".join(f"## {word}{n}\n\n{word} {word}{n} {word}" for n in range(60))

    found = diff(game(tmp_path / "old", rows("aaa")), game(tmp_path / "new", rows("ccc")))
    assert found.mending.leaves
    assert not found.errata
    assert "ccc59" in pdf_text(found.patch().data)


def test_a_changed_picture_reprints_its_leaf_once(tmp_path):
    pack = copy_pack(OUTPOST, tmp_path / "pack")
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 9"><path d="M0 0L9 9L0 9Z"/></svg>'
    write(pack, {"art/arc.svg": art, "booklet/99.md": "# Arcs\n\n![](art/arc.svg)"})
    kit = build(pack)
    edit(pack / "art" / "arc.svg", "L9 9", "L80 9")
    found = diff(kit.folder, pack)
    front, back = page_texts(found.patch().data)
    assert (len(found.mending.leaves), found.errata) == (1, [])
    assert "Arcs" in front + back
    assert found.remember()
    assert diff(found.layout.pack.fingerprint, pack).patch() is None


def test_new_cover_art_reprints_the_outer_leaf(tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'
    stock, old, new = (game(tmp_path / name, "Move.") for name in ("stock", "old", "new"))
    for pack, drawn in ((old, art), (new, art.replace("L9 9", "L8 9"))):
        write(pack, {"art/front.svg": drawn})
        edit(pack / "pack.yaml", "title: T", "title: T\ntheme: {cover: art/front.svg}")
    for before, after in ((old, new), (stock, new), (new, stock)):
        found = diff(before, after)
        assert (found.mending.leaves, found.errata) == ([1], [])
        assert "Nothing to reprint" not in found.as_text()
