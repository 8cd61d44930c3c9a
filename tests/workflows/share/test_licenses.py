import base64
import io
import zipfile

import pytest
from reportlab.pdfbase.ttfonts import TTFontMaker, TTFontParser

from generator import load
from generator.graphics.fonts import stock_font
from generator.graphics.writers.web_font import font_address
from generator.workflows.share.licenses import find_licenses, with_embeddable_fonts
from generator.workflows.share.since import find_earlier
from tests.graphics.font_files import boxes
from tests.support import run, write
from tests.workflows.share.test_release import files_in, shared
from tests.workflows.share.test_source import ART

PACK = "id: own\ntitle: Own\nversion: 1\ntheme: {cover: art/big/cover.svg, fonts: {title: fonts/own.ttf}}\n"
OPEN = "Licensed under the SIL Open Font License. It must not be distributed under any other."


def font(bits=0, words=""):
    """A small font with these embedding bits, which says these words of itself."""
    address = font_address(stock_font("title"), map(chr, range(32, 127)))
    parser, maker = TTFontParser(io.BytesIO(base64.b64decode(address.partition(",")[2]))), TTFontMaker()
    tables = {tag: parser.get_table(tag) for tag in parser.table}
    tables["OS/2"] = tables["OS/2"][:8] + bits.to_bytes(2) + tables["OS/2"][10:]
    tables["name"] = tables["name"].replace("Open".encode("utf-16-be"), "Shut".encode("utf-16-be"))
    tables["name"] += words.encode("utf-16-be")
    for tag, table in tables.items():
        maker.add(tag, table)
    return maker.makeStream()


def pack_with(folder, data, more=()):
    return write(folder / "own", {"pack.yaml": PACK, "art/big/cover.svg": ART, "fonts/own.ttf": data, **dict(more)})


def test_licenses_go_wherever_the_font_and_the_art_do(tmp_path):
    public = {
        "LICENSE": b"game",
        "fonts/OFL.txt": OPEN.encode(),
        "art/COPYING": b"art",
        "art/big/LICENSES/CC0.txt": b"0",
    }
    private = dict.fromkeys(["fonts/license key.txt", "fonts/notes.txt", "unused/LICENSE", "art/license.psd"], "secret")
    data = font()
    release = shared(pack_with(tmp_path, data, public | private), tmp_path / "out")
    files = files_in(release)
    for name, text in public.items():
        assert files[f"source/own/{name}"] == files[f"licenses/own/{name}"] == text
        assert f'href="licenses/own/{name}"'.encode() in files["index.html"]
    assert {data, OPEN.encode()} <= set(files_in(release / "style/fonts").values())
    assert b"secret" not in files.values()
    for path in (release / "source.zip", release / "downloads/own-1-a4-color.zip"):
        with zipfile.ZipFile(path) as archive:
            assert set(public.values()) <= set(map(archive.read, archive.namelist()))


@pytest.mark.parametrize(
    ("bits", "words", "beside", "why"),
    [
        (0, "", "", None),
        (4, OPEN, "", None),
        (0, "", OPEN, None),
        (2, OPEN, "", "forbids embedding"),
        (0x200, "", "", "forbids embedding"),
        (6, "", "", "only be embedded in documents"),
        (8, "", OPEN, "only be embedded in documents"),
        (0, "You may not copy, sell or distribute this font.", "", "forbids passing it on"),
        (0, "", "Redistribution is strictly prohibited.", "forbids passing it on"),
    ],
)
def test_which_fonts_may_be_shared(tmp_path, bits, words, beside, why):
    licenses = find_licenses(load(pack_with(tmp_path, font(bits, words), {"fonts/EULA.txt": beside})))
    assert licenses.private_roles == ({"title"} if why else set())
    assert [why in remark for remark in licenses.remarks] == ([True] if why else [])


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_the_terms_of_every_kind_of_font_file_are_read(tmp_path, flavor):
    licenses = find_licenses(load(pack_with(tmp_path, boxes("Own", flavor, permissions=4))))
    assert licenses.private_roles == {"title"}


@pytest.mark.parametrize(("bits", "embedded"), [(2, False), (4, True)])
def test_a_font_that_forbids_sharing_is_left_out(tmp_path, bits, embedded):
    data = font(bits)
    pack = pack_with(tmp_path, data)
    assert "The font fonts/own.ttf was left out" in run("share", pack, "--out", tmp_path / "out").stdout
    release = tmp_path / "out/own-1"
    files = files_in(release)
    assert data not in files.values()
    assert (b"PackFont" in files["print/a4-color/start-here.pdf"]) == embedded
    assert b"PackFont" not in files["style/index.css"]
    assert load(release / "source/own").game.theme.fonts.title is None
    earlier = find_earlier(str(release), load(pack), tmp_path, frozenset({"title"}))
    assert (
        earlier.update(with_embeddable_fonts(load(pack)), "print/a4-color", {})
        .changes.as_markdown()
        .count("No changes")
        == 1
    )
