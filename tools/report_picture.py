"""Makes docs/playtest.png, the README's picture of a report, from a real playtest in a real browser."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import generator

PICTURE = Path(__file__).parent.parent / "docs" / "playtest.png"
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


def window_on(page: Page, selector: str) -> Image.Image:
    page.locator(selector).first.evaluate("top => scrollBy(0, top.getBoundingClientRect().top - 12)")
    return Image.open(io.BytesIO(page.screenshot()))


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        sys.exit("This needs Chromium on the PATH")
    picture = Image.new("RGB", (CHARTS_WIDTH + GAP + REPLAY_WIDTH, HEIGHT), "#4a443c")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "report.html")
        generator.playtest("orks-and-ogre", scenario="crossing-da-scrapyard", games=GAMES, report=report)
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_viewport_size({"width": CHARTS_WIDTH, "height": HEIGHT})
        page.goto(report.as_uri())
        picture.paste(window_on(page, "h2"))
        page.set_viewport_size({"width": REPLAY_WIDTH, "height": HEIGHT})
        player = page.locator(".player").first
        player.get_by_role("slider").fill(str(player.evaluate(_BUSIEST_STEP)))
        player.get_by_role("slider").blur()
        picture.paste(window_on(page, ".player"), (CHARTS_WIDTH + GAP, 0))
    picture.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
