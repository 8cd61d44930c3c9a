import html
import io
import json
import os
import re
import statistics
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from generator import build, load
from generator.base.bundled import CONTENT
from generator.base.settings import PAPERS
from tests.browser import PHONE, chromium, scrolls_sideways, tab
from tests.support import FORD, ORKS, OUTPOST, POINTS_PER_MM, copy_pack, edit, manifest, pdf_text, run, write

KITS = ["a4-color", "a4-ink-saver", "letter-color", "letter-ink-saver"]
HOST = "https://example.org/games/outpost"
MARKUP = "<img src=x onerror=alert(1)>"


def shared(pack, out, *options):
    result = run("share", pack, "--out", out, *options)
    assert result.exit_code == 0, result.output
    return next(path for path in out.iterdir() if path.is_dir())


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def key_of(release):
    return json.loads((release / "tabletop/tabletop.json").read_bytes())


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return shared("orks-and-ogre", tmp_path_factory.mktemp("à partager"))


@pytest.fixture(scope="module")
def update(tmp_path_factory):
    """A second version of a small pack, with markup in its words, and with the base-game aids."""
    folder = tmp_path_factory.mktemp("update")
    old, new = copy_pack(OUTPOST, folder / "old"), copy_pack(OUTPOST, folder / "new")
    edit(new / "pack.yaml", "title: Outpost", f"title: {MARKUP}\ndescription: '\\{MARKUP} [a](javascript:alert(1))'")
    edit(new / "roster.yaml", "attack: 5", "attack: 6")
    edit(new / "roster.yaml", "name: Skimmer", f"name: '![a](x.png){MARKUP}'\n    short: Skimmer")
    return shared(new, folder / "out", "--since", old, "--base-game", "--base-url", f"{HOST}/")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def test_the_zip_holds_just_the_folder(release):
    with zipfile.ZipFile(f"{release}.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {f"{release.name}/{name}": data for name, data in files_in(release).items()}


def test_four_kits_of_pdfs_that_are_titled_bookmarked_and_carry_the_notice(release):
    notice = load(ORKS).notice
    assert sorted(path.name for path in (release / "print").iterdir()) == KITS
    pdfs = sorted(release.glob("print/*/*.pdf"))
    assert len(pdfs) == len({pdf.read_bytes() for pdf in pdfs}) == 24
    for pdf in pdfs:
        reader = PdfReader(pdf)
        assert reader.metadata.title.startswith("Orks & Ogre")
        assert (reader.root_object["/Lang"], bool(reader.outline)) == ("en", True), pdf
        assert notice in pdf_text(pdf), pdf
        if pdf.name == "counters.pdf":
            width = PAPERS[pdf.parent.name.split("-")[0]][0]
            assert reader.pages[0].mediabox.width / POINTS_PER_MM == pytest.approx(width, abs=0.1)


def test_a_png_of_every_face_card_and_map(release, orks_kit):
    pieces = manifest(orks_kit)["pieces"]
    aids = {"record-mark_iii", "record-mark_v", "card-combat"}
    expected = {f"counters/{p['id']}-{p['face']}.png" for p in pieces if p["kind"] == "counter"}
    expected |= {f"cards/{p['id']}.png" for p in pieces if p["kind"] == "card" and p["id"] not in aids}
    assert set(files_in(release / "tabletop")) == expected | {"maps/field.png", "maps/scrapyard.png", "tabletop.json"}
    with Image.open(release / "tabletop/counters/buggy-1-front.png") as image:
        assert (image.size, max(image.convert("RGB").getcolors())[1]) == ((96, 96), (0x3F, 0x6B, 0x2A))


def test_every_picture_and_text_carries_the_notice(release):
    notice = load(ORKS).notice
    for path in release.rglob("*.png"):
        with Image.open(path) as image:
            assert image.info["Disclaimer"] == notice
    texts = [(release / "README.txt").read_bytes(), (release / "index.html").read_bytes()]
    for folder in ("tabletop", "source", "tabletop-simulator", "card-printing"):
        with zipfile.ZipFile(release / f"{folder}.zip") as archive:
            texts.append(archive.read(f"{folder}/README.txt"))
            assert len(archive.namelist()) == len(files_in(release / folder)) + 1
    assert all(notice in " ".join(text.decode().split()) for text in texts)


def test_base_game_aids_are_there_only_if_asked_for(release, update, orks_kit):
    for kit in KITS:
        assert all("Base-game aid" not in pdf_text(pdf) for pdf in (release / "print" / kit).iterdir())
        assert "Base-game aid" in pdf_text(update / "print" / kit / "cards.pdf")
    assert "Main battery 4 3 4" in pdf_text(orks_kit / "booklet.pdf")
    assert "Main battery 4 3 4" not in pdf_text(release / "print/a4-color/booklet.pdf")
    assert not any(b"45-31" in data for data in files_in(release / "source").values())
    assert (update / "tabletop/cards/card-combat.png").is_file()
    combat = next(card["name"] for card in key_of(update)["cards"] if card["id"] == "card-combat")
    for folder, has_aids in ((release, False), (update, True)):
        assert (folder / "card-printing/card-combat.png").is_file() == has_aids
        with zipfile.ZipFile(next(folder.glob("vassal/*.vmod"))) as module:
            assert (f'chartName="{combat}"' in module.read("buildFile.xml").decode()) == has_aids
            assert has_aids or "Main battery 4 3 4" not in pdf_text(module.read("rules.pdf"))
        saves = [save.read_text(encoding="utf-8") for save in folder.glob("tabletop-simulator/*.json")]
        assert any(f'"Nickname": "{combat}"' in save for save in saves) == has_aids


def test_no_local_paths(release, update):
    for folder in (release, update):
        private = [os.fsencode(path) for path in (CONTENT.parent, folder.parent.parent)]
        for name, data in files_in(folder).items():
            seen = data + pdf_text(folder / name).encode() if name.endswith("patch.pdf") else data
            assert not any(path + b"/" in seen for path in private), name


def test_the_source_builds_the_same_kit_when_unzipped(release, orks_kit, tmp_path):
    with zipfile.ZipFile(release / "source.zip") as archive:
        archive.extractall(tmp_path)
    kit = build(tmp_path / "source" / "orks-and-ogre", tmp_path / "kit")
    assert manifest(kit.folder)["files"] == manifest(orks_kit)["files"]


def test_since_adds_the_change_list_and_a_patch_for_each_kit(release, update):
    assert "Attack 5 -> 6" in (update / "changes.md").read_text(encoding="utf-8")
    assert "Not for sale" in (update / "changes.md").read_text(encoding="utf-8")
    patches = [update / "print" / kit / "patch.pdf" for kit in KITS]
    assert all("6/2" in pdf_text(patch) and "Not for sale" in pdf_text(patch) for patch in patches)
    assert len({patch.read_bytes() for patch in patches}) == 4
    assert not [*release.rglob("patch.pdf"), *release.glob("changes.*")]


def test_the_same_pack_gives_the_same_zip_anywhere_and_in_one_process_or_two(outpost, tmp_path):
    here = shared(outpost, tmp_path / "here")
    moved = write(copy_pack(outpost, tmp_path / "un été" / "other name"), {"notes.txt": "private"})
    environment = os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-m", "generator", "share"], cwd=moved, env=environment, check=True)
    name = f"{here.name}.zip"
    assert name == "outpost-1.10.zip"
    assert (moved / "build" / "release" / name).read_bytes() == (here.parent / name).read_bytes()


@pytest.mark.parametrize("options", [(), ("--since", "nothing-of-that-name"), ("--base-url", "/home/me/game")])
def test_bad_input_writes_nothing(outpost, tmp_path, options):
    if not options:
        edit(outpost / "roster.yaml", "attack: 5", "atack: 5")
    assert run("share", outpost, "--out", tmp_path / "out", *options).exit_code == (2 if "--base-url" in options else 1)
    assert not (tmp_path / "out").exists()


def test_a_pack_of_only_a_title_can_be_shared(tmp_path):
    folder = shared(write(tmp_path / "bare", {"pack.yaml": "id: bare\ntitle: Bare\nversion: ../1"}), tmp_path / "out")
    assert folder.name == "bare-1"
    with Image.open(io.BytesIO(files_in(folder)["preview/overview.png"])) as image:
        assert image.width == 1600


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 800}], ids=["phone", "desktop"])
def test_the_page_works_offline(browser, release, viewport):
    with tab(browser, (release / "index.html").as_uri(), viewport=viewport, offline=True) as page:
        expect(page.locator("h1")).to_have_text("Orks & Ogre")
        expect(page.locator(".notice")).to_be_in_viewport()
        # A picture that is missing, or is no picture, fails to decode.
        page.evaluate("Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))")
        page.wait_for_function("[...document.fonts].every(font => font.status == 'loaded')")
        assert not scrolls_sideways(page)
        addresses = list(map(urlsplit, page.evaluate("[...document.links].map(a => a.href)")))
        expect(page.locator("#online .lead")).to_contain_text("The base game’s own cards and tables are not included")
    assert {address.hostname for address in addresses} == {None, "vassalengine.org", "www.tabletopsimulator.com"}
    links = {url2pathname(address.path) for address in addresses if address.scheme == "file"}
    assert all(os.path.isfile(link) for link in links)  # noqa: PTH113
    downloads = *release.glob("print/*/*.pdf"), *release.rglob("*.zip"), release / "vassal/orks-and-ogre.vmod"
    assert set(map(str, downloads)) <= links


def test_the_page_keeps_a_packs_words_as_text(browser, update):
    with tab(browser, (update / "index.html").as_uri(), viewport=PHONE) as page:
        expect(page.locator("h1")).to_have_text(MARKUP)
        expect(page.locator(".pitch")).to_contain_text(MARKUP)
        expect(page.locator(".changes")).to_contain_text(f"![a](x.png){MARKUP}")
        expect(page.locator("#changes a.button")).to_have_count(4)
        assert page.locator("[onerror], script, .changes img, a[href^=javascript]").count() == 0
        assert not scrolls_sideways(page)


def test_the_page_lists_variants(tmp_path):
    page = (shared(FORD, tmp_path) / "index.html").read_text(encoding="utf-8")
    assert "<h4>Variant: Worn</h4>" in page
    assert "The Titan has come a long way." in page


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 800}], ids=["phone", "desktop"])
def test_the_page_has_one_download_for_each_kit_under_the_names_that_the_guide_uses(browser, update, viewport):
    with tab(browser, (update / "index.html").as_uri(), viewport=viewport) as page:
        page.locator("header").get_by_text("What’s new").click()
        expect(page.locator("#changes h2")).to_be_in_viewport()
        for kit, box in zip(KITS, page.locator(".kit").all(), strict=True):
            pdfs = {name: data for name, data in files_in(update / "print" / kit).items() if name != "patch.pdf"}
            names = box.locator("li span").all_inner_texts()
            assert set(names) == pdfs.keys()
            assert set(re.findall(r"[\w-]+\.pdf", pdf_text(pdfs["start-here.pdf"]))) <= set(names)
            with page.expect_download() as download:
                box.get_by_role("link", name="Download").click()
            with zipfile.ZipFile(download.value.path()) as archive:
                held = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
            readme = held.pop("README.txt").decode()
            assert held == pdfs
            assert set(re.findall(r"[\w-]+(?:\.pdf|\.html|/ )", readme)) == pdfs.keys()
            assert "kit for {} paper, in {}.".format(*box.locator("h3").text_content().split(", ")) in readme
        assert not scrolls_sideways(page)


def test_a_kit_that_reuses_the_pieces_of_another_is_the_same_as_a_build(update, tmp_path):
    kit = build(update.parent.parent / "new", tmp_path, paper="letter", ink="saver")
    pdfs = {name: data for name, data in files_in(update / "print/letter-ink-saver").items() if name != "patch.pdf"}
    assert pdfs == {path.name: path.read_bytes() for path in kit.folder.glob("*.pdf")}


def test_loose_pictures_have_one_scale_and_a_key(release):
    key, folder = key_of(release), release / "tabletop"
    pieces = [*key["counters"], *key["cards"]]
    sizes = {piece[side]: piece["size"] for piece in pieces for side in ("front", "back") if piece[side]}
    sizes |= {board["picture"]: board["size"] for board in key["maps"]}
    assert sizes.keys() == files_in(folder).keys() - {"tabletop.json"}
    for name, size in sizes.items():
        with Image.open(folder / name) as image:
            assert list(image.size) == size
            assert image.info["dpi"][0] / 25.4 == pytest.approx(key["pixels_per_mm"], rel=0.01)
    for board in key["maps"]:
        grid = board["grid"]
        assert len(grid["centers"]) == grid["columns"] * grid["rows"]
        assert 0.7 < key["counters"][0]["size"][0] / grid["across_flats"] < 0.8
        (x, y), (_, below) = grid["centers"]["0808"], grid["centers"]["0809"]
        assert below - y == pytest.approx(grid["step"][1], abs=0.2)
        # The printed line between two hexes is halfway between their centers.
        with Image.open(folder / board["picture"]) as image:
            gray, edges = image.convert("L"), []
        for x, y in grid["centers"].values():
            edge = round(y + grid["across_flats"] / 2)
            edges.append(min(range(-8, 9), key=lambda step: gray.getpixel((round(x), edge + step))))
        assert abs(statistics.mode(edges)) <= 1


def service_sizes(release):
    """The pixels of each card for a print service, once its ink is known to be 1/8 inch inside the cut."""
    sizes = {}
    for file in (release / "card-printing").iterdir():
        with Image.open(file) as image:
            assert (image.mode, image.info["dpi"]) == ("RGB", pytest.approx((300, 300), abs=0.01))
            left, top, right, bottom = image.convert("L").point(lambda level: 255 * (level < 250)).getbbox()
            assert 75 <= min(left, top, image.width - right, image.height - bottom) < 95, file.name
            sizes[file.stem] = image.size
    return sizes


def test_cards_for_a_print_service_have_its_size_and_keep_to_its_safe_zone(release):
    assert service_sizes(release) == {card["id"]: (1125, 1575) for card in key_of(release)["cards"]}
    assert "Order them as jumbo, 3.5 × 5 inches." in (release / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "event", "aid"), [((), (825, 1125), (1125, 1575)), (("--card-size", "tarot"), (900, 1500), (900, 1500))]
)
def test_each_card_gets_the_service_size_that_it_needs_or_the_one_that_is_asked_for(tmp_path, options, event, aid):
    cards = "{rain: {title: Rain, size: bridge, back: {title: Event}, blocks: {text: Wet.}}, "
    cards += "aid: {title: Aid, blocks: {text: Dry.}}}"
    pack = write(tmp_path / "p", {"pack.yaml": f"id: p\ntitle: P\nnotices: Free.\ncards: {cards}"})
    sizes = service_sizes(shared(pack, tmp_path / "out", *options))
    assert sizes == {"card-rain": event, "card-rain.back": event, "card-aid": aid}


def test_saves_find_their_pictures_at_the_base_url_or_the_reader_is_told_how(release, update):
    for folder, prefix in ((release, ""), (update, f"{HOST}/tabletop-simulator/")):
        saves = "".join(save.read_text(encoding="utf-8") for save in folder.glob("tabletop-simulator/*.json"))
        addresses = set(re.findall(r'(?:URL|Url)": "([^"]+)"', saves))
        assert addresses == {f"{prefix}pictures/{name}" for name in files_in(folder / "tabletop-simulator/pictures")}
        for name in ("index.html", "README.txt"):
            text = (folder / name).read_text(encoding="utf-8")
            assert "Play online" in text
            assert ('"pictures/' in text) == (not prefix)


def test_the_module_carries_the_notice(release):
    with zipfile.ZipFile(release / "vassal/orks-and-ogre.vmod") as module:
        assert module.read("NOTICE.txt").decode().strip() == load(ORKS).notice


def test_the_notice_is_text_in_the_change_list(tmp_path):
    notice = "<b>x</b> [l](https://example.invalid)"
    about = f"id: t\ntitle: T\nnotices: ['{notice}']"
    old, new = (write(tmp_path / word, {"pack.yaml": about, "booklet/1.md": f"A b {word}."}) for word in "cd")
    changes = (shared(new, tmp_path / "out", "--since", old) / "changes.md").read_text(encoding="utf-8")
    assert MarkdownIt().render(changes).endswith(f"<p>{html.escape(notice)}</p>\n")


def test_the_page_shows_each_scenarios_card(release):
    page = (release / "index.html").read_text(encoding="utf-8")
    assert all(f'alt="{name} card"' in page for name in ("Crossing da Scrapyard", "Loot da Doom Tank"))
