"""Times `bagkit watch` and `bagkit edit` in a real browser."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator.base.bundled import CONTENT

CHROMIUM = shutil.which("chromium")
_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Checked once a frame, so it comes true in the frame that paints the counter.
_SHOWS = """figure => [...document.querySelectorAll('[data-piece="battlewagon-1"] text')]
    .some(text => text.textContent === figure)"""
_SETTLE_SECONDS = 2
# It runs in the page, so that the time leaves out the round trips of the browser's driver.
_STROKE_TIMER = """() => {
    const frame = () => new Promise(done => requestAnimationFrame(done));
    window.strokeSeconds = new Promise(done => addEventListener("pointerup", async ({timeStamp}) => {
        while (document.querySelector(".wet")) await frame();
        await frame();
        done((performance.now() - timeStamp) / 1000);
    }, {capture: true, once: true}));
}"""
_WIDE_MAP = """
id: wide
title: Wide
terrain:
  woods: {name: Woods, art: forest}
  hills: {name: Hills, art: hills}
  sea: {name: Sea, art: water, line: shore}
  road: {name: Road, line: road}
maps:
  wide:
    name: Wide
    columns: 30
    rows: 30
    hexes:
      woods: [0401-0420, 0501-0520, 0601-0615, 1510-1525, 1610-1625, 1710-1725, 2201-2220, 2301-2320]
      sea: [0129-3029, 0130-3030]
    routes: {road: [[0105-3005], [1001-1028], [0120-3010]]}
    zones: {north: {rows: 1-4}}
    scenery: [grass]
"""


@contextmanager
def _page_of(bagkit: str, command: str, pack: Path) -> Iterator[Any]:
    # Imported late: a child's peak memory is never reported as less than its parent's.
    from playwright.sync_api import sync_playwright

    arguments = [bagkit, command, str(pack), "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS).new_page()
            page.goto(next(line for line in server.stdout or () if line.startswith("http")).strip())
            yield page
        finally:
            server.terminate()


def time_saves(bagkit: str, folder: Path, rounds: int) -> list[float]:
    """From saving a figure to the changed counter."""
    roster = Path(shutil.copytree(CONTENT / "orks-and-ogre", folder / "watched")) / "roster.yaml"
    original = roster.read_text(encoding="utf-8")
    seconds = []
    with _page_of(bagkit, "watch", roster.parent) as page:
        page.wait_for_function(_SHOWS, arg="4/2")
        for attack in (5 + number % 5 for number in range(rounds)):
            time.sleep(_SETTLE_SECONDS)
            start = time.perf_counter()
            roster.write_text(original.replace("attack: 4\n", f"attack: {attack}\n", 1), encoding="utf-8")
            page.wait_for_function(_SHOWS, arg=f"{attack}/2")
            seconds.append(time.perf_counter() - start)
    return seconds


def time_strokes(bagkit: str, folder: Path, rounds: int) -> list[float]:
    """From the end of a stroke to the frame after the real drawing has taken its place."""
    (folder / "edited").mkdir()
    (folder / "edited/pack.yaml").write_text(_WIDE_MAP, encoding="utf-8")
    seconds = []
    with _page_of(bagkit, "edit", folder / "edited") as page:
        page.get_by_role("button", name="Hills", exact=True).click()
        for number in range(rounds):
            time.sleep(_SETTLE_SECONDS)
            page.mouse.move(620 + 20 * (number % 15), 200)
            page.mouse.down()
            page.mouse.move(620 + 20 * (number % 15), 400, steps=5)
            page.evaluate(_STROKE_TIMER)
            page.mouse.up()
            seconds.append(page.evaluate("window.strokeSeconds"))
    return seconds
