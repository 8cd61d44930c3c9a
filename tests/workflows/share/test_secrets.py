"""A release holds the game, and nothing else that lay in its files."""

import base64
import io
import zipfile

import openpyxl
import pytest
from openpyxl.comments import Comment
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from generator import build, load
from tests.support import TINY, copy_pack, edit, manifest, pdf_text, run, write
from tests.workflows.share.test_release import files_in
from tests.workflows.share.test_source import source_of

SECRET = "zqsecret"
XMP = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" dc:source="{SECRET}"><dc:rights>CC BY 4.0</dc:rights>
</rdf:Description></rdf:RDF></x:xmpmeta>"""
SETTINGS = f"""
licenses: Terms of use.txt
stats: {{cost: {{name: Cost}}}}
spreadsheets:
  units: {{file: data/Roster.xlsx, columns: {{Gun: attack, {SECRET} plans: null}}}}
  cards: aids.csv
# Looks
theme: {{cover: art/photo.jpg}}
"""


def photo(kind):
    exif, text = Image.Exif(), PngInfo()
    exif.update({274: 6, 272: SECRET, 315: "Zoë Painter".encode()})
    exif.get_ifd(0x8825).update({2: (51.0, 30.0, 7.0), 27: SECRET})
    text.add_text("Description", SECRET)
    text.add_itxt("XML:com.adobe.xmp", XMP, zip=True)
    picture = Image.linear_gradient("L").resize((60, 40)).convert("RGB")
    picture.save(file := io.BytesIO(), kind, exif=exif, xmp=XMP.encode(), comment=SECRET, pnginfo=text)
    return file.getvalue() + SECRET.encode()


def drawing():
    inner = base64.b64encode(photo("JPEG")).decode()
    return f"""<?xml version="1.0"?><!-- Saved in /home/{SECRET} --><!-- Icon by Ada Inker -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" xmlns:ed="urn:editor" viewBox="0 0 9 9"
 ed:export-filename="C:/{SECRET}/a.png"><title>{SECRET}.ai</title><metadata>{XMP}</metadata><ed:view dir="{SECRET}"/>
<style>/* {SECRET} */ path {{ fill: #a11 }}</style><image display="none" x:href="/{SECRET}/sketch.png"/>
<path data-name="{SECRET}" d="M0 0L9 0L9 9Z"/><image width="4" height="4" x:href="data:image/jpeg;base64,{inner}"/>
</svg>"""


def workbook():
    book = openpyxl.Workbook()
    book.properties.creator = SECRET
    for row in (
        [f"Draft for {SECRET}"],
        ["Name", "Side", "Gun", "Range", "Move", "Cost", "Tags", "Art", "back.attack", "Notes", f"{SECRET} plans"],
        ["Scout, Mk 2", "a", 2, 1, "4/2", 2, "fast, light", "art/icon.svg", 1, SECRET, SECRET],
        [f"# {SECRET}", "a", 9],
        ["Gun", "b", 3, 2, 0, 1.5, None, "art/plain.png"],
        ["Cart", "b", 1, 1, 1, None, None, "art/web.webp"],
    ):
        book.active.append(row)
    for cell, value in {"L2": "Defense", "L3": 1, "L5": 1, "L6": 1}.items():
        book.active[cell] = value
    book.active["F3"].number_format = "0.0"
    book.active["A3"].comment = Comment(SECRET, SECRET)
    book.create_sheet(SECRET).append([SECRET])
    book[SECRET].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """The pack's folder, its release's, and what the command said."""
    pack = write(tmp_path_factory.mktemp(SECRET) / "p", TINY)
    files = {
        "pack.yaml": (pack / "pack.yaml").read_text(encoding="utf-8") + SETTINGS,
        "data/Roster.xlsx": workbook(),
        "aids.csv": f"id,title,text,base_game,# why\nchart,Chart,{SECRET},yes,\ntip,Tip,=Hold,,{SECRET}\n",
        "art/photo.jpg": photo("JPEG"),
        "art/plain.png": photo("PNG"),
        "art/web.webp": photo("WEBP"),
        "art/icon.svg": drawing(),
        "LICENSE.md": "Share alike.",
        "Terms of use.txt": "Be kind.",
    }
    notes = ["copyright-worries.md", "art/license-talks.txt", "LICENSES/offer.txt", "notes.txt"]
    write(pack, files | dict.fromkeys(notes, SECRET))
    edit(pack / "scenarios/s.yaml", "heavy_tank: 4", "scout_mk_2: 1")
    edit(pack / "scenarios/s.yaml", "heavy_tank: 3", "gun: 1, cart: 1")
    done = run("share", pack, "--out", pack.parent / "out")
    assert done.exit_code == 0, done.output
    return pack, pack.parent / "out/p-1.0", " ".join(done.stdout.split())


def everything_in(name, data):
    """Each file, and all that can be unpacked or decoded from it."""
    yield name, data
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for inner in archive.namelist():
                yield from everything_in(f"{name}/{inner}", archive.read(inner))
    elif name.endswith(".pdf"):
        yield name, pdf_text(data).encode()
    elif name.endswith((".png", ".jpg", ".webp")):
        yield name, repr(Image.open(io.BytesIO(data)).info).encode()
    elif name.endswith(".svg") and b"base64," in data:
        yield name, base64.b64decode(data.partition(b"base64,")[2].partition(b'"')[0])


def leaks(folder):
    found = [pair for name, data in files_in(folder).items() for pair in everything_in(name, data)]
    return {name for name, data in found if SECRET.encode() in data + name.encode()}, [name for name, _ in found]


def test_no_file_or_zip_of_a_release_has_a_secret_of_its_pack(shared):
    pack, release, _ = shared
    planted = {"pack.yaml", "aids.csv", "art/photo.jpg", "art/plain.png", "art/web.webp", "art/icon.svg"}
    assert leaks(pack)[0] > planted | {"data/Roster.xlsx/docProps/core.xml"}
    found, opened = leaks(release.parent)
    assert found == set()
    assert "p-1.0.zip/p-1.0/vassal/p.vmod/setup-1.vsav/savedGame" in opened
    assert "p-1.0.zip/p-1.0/source.zip/source/p/data/Roster.csv" in opened


def test_the_source_is_the_same_game(shared, tmp_path):
    pack = shared[0]
    copy = write(tmp_path, source_of(load(pack), base_game=True)) / "p"
    assert load(copy).values["units"]["scout_mk_2"] == load(pack).values["units"]["scout_mk_2"]
    kits = (manifest(build(one, tmp_path / str(number)).folder) for number, one in enumerate((pack, copy)))
    assert next(kits) == next(kits)
    assert "# Looks" in (copy / "pack.yaml").read_text(encoding="utf-8")
    assert '"=""=Hold"""' in (copy / "aids.csv").read_text(encoding="utf-8"), "so that no spreadsheet runs it"
    assert load(shared[1] / "source/p").game.cards.keys() == {"combat", "tip"}


@pytest.mark.parametrize("name", ["photo.jpg", "plain.png", "web.webp"])
def test_a_picture_keeps_its_pixels_its_turn_and_its_credits(shared, name):
    with Image.open(shared[0] / "art" / name) as old, Image.open(shared[1] / "source/p/art" / name) as new:
        assert new.tobytes() == old.tobytes()
        assert old.getexif().get_ifd(0x8825)
        assert dict(new.getexif()) == {274: 6, 315: "Zoë Painter".encode().decode("latin-1"), 33432: "CC BY 4.0"}


def test_a_drawing_keeps_its_credits(shared):
    svg = (shared[1] / "source/p/art/icon.svg").read_text(encoding="utf-8")
    assert "Icon by Ada Inker" in svg and "CC BY 4.0" in svg


def test_a_license_has_a_usual_name_or_is_listed(shared):
    assert files_in(shared[1] / "licenses").keys() == {"p/LICENSE.md", "p/Terms of use.txt"}
    assert "Not published: copyright-worries.md, LICENSES/offer.txt, art/license-talks.txt." in shared[2]


def test_a_listed_license_must_be_there(shared, tmp_path):
    pack = copy_pack(shared[0], tmp_path / "p")
    (pack / "Terms of use.txt").unlink()
    done = run("share", pack, "--out", tmp_path / "out")
    assert (done.exit_code, "there is no file 'terms of use.txt'" in done.stderr) == (1, True)


def test_it_says_which_files_it_published(shared):
    assert "p/: LICENSE.md, Terms of use.txt, aids.csv, pack.yaml p/art/: icon.svg, photo.jpg," in shared[2]
    assert "p/data/: Roster.csv p/maps/: m.yaml p/scenarios/: s.yaml" in shared[2]
