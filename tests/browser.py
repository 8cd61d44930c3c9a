"""A real Chromium for the tests of the web pages."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE = {"width": 360, "height": 740}
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH, so the web pages were not tested in a browser")
    # Only a failing test waits this long.
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def tab(browser, url, **options):
    """A page that must raise no script error, and ask for nothing from anywhere else."""
    problems = []
    home = url.rpartition("/")[0]
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda problem: problems.append(problem.message))
        page.on(
            "request", lambda request: request.url.startswith((home, "data:", "blob:")) or problems.append(request.url)
        )
        page.goto(url)
        yield page
    assert problems == []


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
