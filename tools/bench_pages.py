"""Times the pages of `bagkit play`, `edit` and `watch` in a real browser."""

import shutil
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from bench_packs import raise_an_attack

BAGKIT = str(Path(sys.executable).with_name("bagkit"))
_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
_PATIENCE_MS = 120_000
# Checked once a frame, so it comes true in the frame that paints the counter.
_SHOWS = """([unit, attack]) => [...document.querySelectorAll(`[data-piece="${unit}-1"] text`)]
    .some(text => text.textContent.startsWith(`${attack}/`))"""
# These run in the page, so that the time leaves out the round trips of the browser's driver.
_FRAME = "() => new Promise(done => requestAnimationFrame(done))"
_STROKE_TIMER = f"""() => {{
    const frame = {_FRAME};
    window.strokeSeconds = new Promise(done => addEventListener("pointerup", async ({{timeStamp}}) => {{
        while (document.querySelector(".wet")) await frame();
        await frame();
        done((performance.now() - timeStamp) / 1000);
    }}, {{capture: true, once: true}}));
}}"""
_CLICK_TIMER = f"""async () => {{
    const frame = {_FRAME};
    const click = async selector => {{
        const start = performance.now();
        document.querySelector(selector).click();
        do await frame(); while (document.body.ariaBusy === "true");
        return (performance.now() - start) / 1000;
    }};
    const seconds = [0];
    while (seconds.length <= 20 && !document.querySelector("#hint").disabled) {{
        await click("#hint");
        seconds.push(await click("#popup button"));
    }}
    return Math.max(...seconds);
}}"""

Times = Generator[float, None, None]


class NoBrowser(Exception):
    pass


@contextmanager
def _tab() -> Iterator[Any]:
    if not (chromium := shutil.which("chromium")):
        raise NoBrowser
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=_FLAGS).new_page()
        page.set_default_timeout(_PATIENCE_MS)
        yield page


@contextmanager
def _served(page: Any, command: str, pack: str) -> Iterator[None]:
    with subprocess.Popen([BAGKIT, command, pack, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            page.goto(next(line for line in server.stdout or () if line.startswith("http")).strip())
            yield
        finally:
            page.goto("about:blank")
            server.terminate()


def starts(command: str, pack: str) -> Times:
    """From the command to the frame after the map has come."""
    with _tab() as page:
        while True:
            start = time.perf_counter()
            with _served(page, command, pack):
                page.wait_for_selector(".board-picture img", state="attached")
                page.evaluate(_FRAME)
                seconds = time.perf_counter() - start
            yield seconds


def clicks(pack: str) -> Times:
    """From a click to the frame that answers it. Two people share the screen, and do as the hints say."""
    with _tab() as page, _served(page, "play", pack):
        page.locator("#start").wait_for()
        for seat in page.locator("#seats select").all():
            seat.select_option("")
        page.locator("[name=pace]").select_option(label="At once")
        page.locator("[name=seed]").fill("1")
        page.locator("#start").click()
        page.wait_for_selector("body[aria-busy=false] #hint:enabled")
        while seconds := page.evaluate(_CLICK_TIMER):
            yield seconds


def strokes(pack: str) -> Times:
    """From the end of a stroke of ten hexes to the frame after the real drawing has taken its place."""
    with _tab() as page, _served(page, "edit", pack):
        page.wait_for_selector(".board-picture img", state="attached")
        for number in count():
            page.get_by_role("button", name=("Hills", "Woods")[number // 15 % 2], exact=True).click()
            # The page checks the pack after each drawing.
            time.sleep(0.5)
            page.mouse.move(620 + 20 * (number % 15), 200)
            page.mouse.down()
            page.mouse.move(620 + 20 * (number % 15), 400, steps=5)
            page.evaluate(_STROKE_TIMER)
            page.mouse.up()
            seconds = page.evaluate("window.strokeSeconds")
            time.sleep(0.5)
            yield seconds


def saves(pack: str, unit: str) -> Times:
    """From saving a unit's Attack to its changed counter."""
    with _tab() as page, _served(page, "watch", pack):
        page.wait_for_selector("body[data-status=ready] [data-piece] text", state="attached")
        time.sleep(1)
        while True:
            start = time.perf_counter()
            page.wait_for_function(_SHOWS, arg=[unit, raise_an_attack(Path(pack), unit)])
            seconds = time.perf_counter() - start
            # The rest of the kit follows, and must not slow the floor.
            page.wait_for_selector("body[data-status=ready]")
            time.sleep(0.3)
            yield seconds
