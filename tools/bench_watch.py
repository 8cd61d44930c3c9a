"""Times `bagkit watch`, from saving a figure to the changed counter in a real browser."""

import shutil
import subprocess
import time
from pathlib import Path

from generator.base.bundled import CONTENT

_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Checked once a frame, so it comes true in the frame that paints the counter.
_SHOWS = """figure => [...document.querySelectorAll('[data-piece="battlewagon-1"] text')]
    .some(text => text.textContent === figure)"""
_SETTLE_SECONDS = 2


def time_saves(bagkit: str, folder: Path, rounds: int) -> list[float]:
    """Empty if there is no Chromium."""
    if not (chromium := shutil.which("chromium")):
        return []
    # Imported late: a child's peak memory is never reported as less than its parent's.
    from playwright.sync_api import sync_playwright

    roster = Path(shutil.copytree(CONTENT / "orks-and-ogre", folder / "watched")) / "roster.yaml"
    original = roster.read_text(encoding="utf-8")
    command = [bagkit, "watch", str(roster.parent), "--port", "0"]
    seconds = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watch, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=chromium, args=_FLAGS).new_page()
            page.goto(next(line for line in watch.stdout or () if line.startswith("http")).strip())
            page.wait_for_function(_SHOWS, arg="4/2")
            for attack in (5 + number % 5 for number in range(rounds)):
                time.sleep(_SETTLE_SECONDS)
                start = time.perf_counter()
                roster.write_text(original.replace("attack: 4\n", f"attack: {attack}\n", 1), encoding="utf-8")
                page.wait_for_function(_SHOWS, arg=f"{attack}/2")
                seconds.append(time.perf_counter() - start)
        finally:
            watch.terminate()
    return seconds
