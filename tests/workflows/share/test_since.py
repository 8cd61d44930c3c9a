import re
import shutil
import zipfile

import pytest
from pypdf import PdfWriter

from generator import BagkitError, build, load
from generator.base import limits
from generator.workflows.share.released import read_release
from generator.workflows.share.since import find_earlier
from tests.support import OUTPOST, TINY, copy_pack, edit, page_texts, pdf_text, run, write
from tests.workflows.share.test_release import files_in, shared
from tests.workflows.share.test_source import ART

KIT, OPTIONS = "print/a4-color", {"paper": "a4", "ink": "color", "base_game": False}
RULE = "A patrol that meets a stranger at dusk must halt for two turns."
AID = "cards: {chart: {title: Chart, base_game: true, blocks: [{text: Theirs}]}}"


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    write(copy_pack(OUTPOST, folder / "pack"), {"booklet/90-dusk.md": f"# Dusk\n\n{RULE}", "cards.yaml": AID})
    shared(folder / "pack", folder / "out")
    return folder


@pytest.fixture
def work(first, tmp_path, monkeypatch):
    """The pack, edited with no new version, beside its first release."""
    monkeypatch.chdir(copy_pack(first, tmp_path / "work"))
    edit(tmp_path / "work/pack/roster.yaml", "attack: 5", "attack: 6")
    edit(tmp_path / "work/pack/booklet/90-dusk.md", "two turns", "three turns")
    return tmp_path / "work"


def earlier(work, old):
    return find_earlier(str(old), load(work / "pack"), work / "out", frozenset())


def update(work, old):
    return earlier(work, old).update(load(work / "pack"), KIT, OPTIONS)


def test_the_old_release_is_kept_and_a_second_try_says_the_same(work):
    before = files_in(work / "out")
    for _ in range(2):
        result = run("share", "pack", "--out", "out", "--since", "out/outpost-1.10/source/outpost")
        assert "have the same version (1.10)" in result.stderr
        assert before.items() < files_in(work / "out").items()
        new = work / "out" / f"outpost-1.10-{load('pack').fingerprint}"
        assert "Attack 5 -> 6" in (new / "changes.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "inside", ["", ".zip", "/release.json", "/source.zip", "/source/outpost/pack.yaml", "/print/.."]
)
def test_every_spelling_of_a_release_is_that_release(work, first, inside):
    (work / "link").symlink_to(work / f"out/outpost-1.10{inside}")
    for old in (f"out/outpost-1.10{inside}", "link"):
        found = earlier(work, old)
        assert found.old.fingerprint == load(first / "pack").fingerprint
        assert [found.is_in(work / "out" / name) for name in ("outpost-1.10", "outpost-2")] == [True, False]


def test_a_zip_from_elsewhere_gives_just_what_changed(work):
    shutil.move(work / "out/outpost-1.10.zip", work / "download")
    shutil.rmtree(work / "out")
    edit(work / "pack/pack.yaml", "1.10", "1.11")
    assert earlier(work, "download").warnings == []
    changes = update(work, "download").changes.as_markdown()
    assert ("Attack 5 -> 6" in changes, "chart" in changes.lower()) == (True, False)


def test_the_patch_owes_nothing_to_a_private_kit(work, first):
    public = update(work, "out/outpost-1.10.zip")
    kit = build(first / "pack", "build/outpost", counter_size=25, backs="duplex", paper="140x200", copies=3)
    for old in ("out/outpost-1.10.zip", first / "pack", kit.folder, kit.fingerprint):
        assert update(work, old) == public, old


def test_the_patch_has_the_counter_size_of_the_old_release(work):
    public = update(work, "out/outpost-1.10").patch
    edit(work / "pack/pack.yaml", "title:", "print: {counter_size: 25, backs: duplex}\ntitle:")
    assert update(work, "out/outpost-1.10").patch == public


def test_a_table_row_keeps_its_page_though_another_page_has_its_words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "old").exit_code == 0
    released = shared("old", tmp_path / "out")
    edit(copy_pack(tmp_path / "old", tmp_path / "pack") / "roster.yaml", "attack: 3", "attack: 4")
    last = len(page_texts(released / KIT / "booklet.pdf"))
    assert f"Page {last} · Quick reference" in pdf_text(update(tmp_path, str(released)).patch.data)


def test_page_numbers_are_those_of_the_booklet_that_was_released(work):
    booklet = work / "out/outpost-1.10" / KIT / "booklet.pdf"

    def page_of_rule():
        return next(number for number, text in enumerate(page_texts(booklet), 1) if "meets a stranger" in text)

    usual = page_of_rule()
    # As if an earlier bagkit had set it more loosely.
    looser = PdfWriter(clone_from=booklet)
    looser.insert_blank_page(index=1)
    looser.write(booklet)
    assert page_of_rule() != usual
    changes, patch = update(work, "out/outpost-1.10")
    assert str(page_of_rule()) in re.findall(
        r"\d+", changes.as_markdown().partition("**Booklet:**")[2].partition("\n")[0]
    )
    assert "three" in pdf_text(patch.data)


def test_page_numbers_that_differ_between_the_old_kits_are_given_for_each(work):
    booklet = work / "out/outpost-1.10/print/letter-color/booklet.pdf"
    looser = PdfWriter(clone_from=booklet)
    looser.insert_blank_page(index=1)
    looser.write(booklet)
    run("share", "pack", "--out", "new", "--since", "out/outpost-1.10")
    headings = re.findall("### (.*)", (work / "new/outpost-1.10/changes.md").read_text(encoding="utf-8"))
    assert [heading for heading in headings if heading.startswith(("Units", "Reprint"))] == [
        "Units",
        "Reprint, for A4 color, A4 ink-saver and Letter ink-saver",
        "Reprint, for Letter color",
    ]


def test_a_patch_with_a_leaf_says_to_print_both_sides_and_how_to_swap_it(tmp_path):
    chapters = {f"booklet/{n}.md": f"# Part {n}\n\nWords.\n\n{{{{ page_break() }}}}" for n in range(1, 6)}
    old = write(tmp_path / "old", TINY | chapters | {"booklet/3.md": "![](a.svg)\n\n{{ page_break() }}", "a.svg": ART})
    new = write(copy_pack(old, tmp_path / "new"), {"a.svg": ART.replace("L9 9", "L0 9")})
    edit(new / "scenarios/s.yaml", "heavy_tank: 4", "heavy_tank: 5")
    release = shared(new, tmp_path / "out", "--since", old)
    changes, page, readme = ((release / n).read_text("utf-8") for n in ("changes.md", "index.html", "README.txt"))
    assert "Reprint, for" not in changes
    assert "Print the patch on both sides, flipped on the long edge. Cut each leaf out, undo the staples" in changes
    assert page.count(", two-sided") == readme.count("on both sides, flipped on the long edge") == 4
    for patch in release.glob("print/*/patch.pdf"):
        first, *others = page_texts(patch)
        assert "print both sides, flip on the long edge" in first
        assert "undo the staples" in others[-1]


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"photo.jpg": "x"}, "is not a release"),
        ({"a/source/../../x": "x"}, "leads outside"),
        ({"a/source/a/pack.yaml": "#" * 2001}, "2,001 bytes to unpack"),
        (dict.fromkeys("abcdef", ""), "6 files"),
        ({"source/a/pack.yaml": f"id: a\ntitle: A\nextends: {OUTPOST.as_posix()}"}, "extends a folder outside"),
        (None, "cannot be read as a zip"),
    ],
)
def test_a_bad_zip_is_refused(tmp_path, monkeypatch, files, complaint):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2000)
    monkeypatch.setattr(limits, "ZIP_FILES", 5)
    path = write(tmp_path, {"old.zip": "cut short"}) / "old.zip"
    if files:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
    with pytest.raises(BagkitError, match=complaint):
        read_release(path)


def test_a_release_with_no_source_says_what_to_name(work):
    shutil.rmtree(work / "out/outpost-1.10/source")
    with pytest.raises(BagkitError, match="has no source to compare with"):
        earlier(work, "out/outpost-1.10")
