"""Makes the README's pictures of the web pages, from a real playtest and a real game in a real browser."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import generator
from generator.workflows.local_server import serving
from generator.workflows.play_page.site import PlaySite

DOCS = Path(__file__).parent.parent / "docs"
GAMES = 60
HEIGHT = 800
CHARTS_WIDTH, REPLAY_WIDTH, GAP = 520, 1072, 8
# Of the steps with a line of fire, the one with the most to tell.
_BUSIEST_STEP = """player => {
    const slider = player.querySelector('[type=range]');
    const scores = Array.from({length: slider.max}, () => {
        player.querySelector('[data-do=next]').click();
        return player.querySelector('.fire') ? player.querySelectorAll('.lines li, .fire').length : 0;
    });
    return scores.indexOf(Math.max(...scores)) + 1;
}"""
# Takes each hint, until an attack by several units is ready to fire.
_UNTIL_A_JOINT_ATTACK = """async () => {
    const click = async selector => {
        document.querySelector(selector).click();
        while (document.body.ariaBusy === 'true') await new Promise(resolve => setTimeout(resolve));
    };
    while (!document.querySelector('#hint').disabled && document.querySelectorAll('.stroke.fire').length
            * document.querySelectorAll('#attack li').length < 4) {
        await click('#hint');
        await click('#popup button');
    }
}"""


def window_on(page: Page, selector: str) -> Image.Image:
    page.locator(selector).first.evaluate("top => scrollBy(0, top.getBoundingClientRect().top - 12)")
    page.wait_for_timeout(600)
    return Image.open(io.BytesIO(page.screenshot()))


def report_picture(page: Page) -> Image.Image:
    picture = Image.new("RGB", (CHARTS_WIDTH + GAP + REPLAY_WIDTH, HEIGHT), "#4a443c")
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.html")
        generator.playtest("orks-and-ogre", scenario="crossing-da-scrapyard", games=GAMES, report=report)
        page.set_viewport_size({"width": CHARTS_WIDTH, "height": HEIGHT})
        page.goto(report.as_uri())
    picture.paste(window_on(page, "h2"))
    page.set_viewport_size({"width": REPLAY_WIDTH, "height": HEIGHT})
    player = page.locator(".player").first
    player.get_by_role("slider").fill(str(player.evaluate(_BUSIEST_STEP)))
    player.get_by_role("slider").blur()
    picture.paste(window_on(page, ".player"), (CHARTS_WIDTH + GAP, 0))
    return picture


def play_picture(page: Page) -> Image.Image:
    page.set_viewport_size({"width": 1500, "height": HEIGHT})
    with serving(PlaySite("orks-and-ogre", "ere-we-go/fair-fight"), 0) as url:
        page.goto(url)
        page.wait_for_timeout(500)
        page.wait_for_selector("p.study", state="hidden", timeout=0)
        page.select_option("[name=pace]", label="At once")
        page.fill("[name=seed]", "1")
        page.click("#start")
        page.wait_for_selector("#hint:enabled")
        page.evaluate(_UNTIL_A_JOINT_ATTACK)
        page.mouse.move(*page.evaluate("(({x, y}) => [x, y])(document.querySelector('.hit').getBoundingClientRect())"))
        page.mouse.wheel(0, -100)
        page.mouse.move(0, 0)
        return window_on(page, "body")


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        sys.exit("This needs Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, make in (("play.png", play_picture), ("playtest.png", report_picture)):
            picture = make(browser.new_page()).convert("RGB")
            picture.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(DOCS / name, optimize=True)
            print(f"Wrote {DOCS / name}")


if __name__ == "__main__":
    main()
