import pytest
from playwright.sync_api import expect

from tests.browser import PHONE, chromium, scrolls_sideways, tab
from tests.support import edit
from tests.watching import watching

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def test_an_evening_of_edits(browser, outpost):
    roster = outpost / "roster.yaml"
    with watching(outpost) as (_, url), tab(browser, url) as page:
        tank, findings = page.locator("[data-piece=tank-1]"), page.locator("#findings")
        expect(tank.locator("svg").first).to_contain_text("5/2")
        expect(page.locator("main figure:not([data-digest])")).to_have_count(0)
        for piece, words in {"record-colossus": "Pistons", "map-pass": "0110", "page-1": "Outpost"}.items():
            expect(page.locator(f"[data-piece={piece}] svg")).to_contain_text(words)
        ids = page.evaluate("[...document.querySelectorAll('[id]')].map(element => element.id)")
        used = page.evaluate("[...document.querySelectorAll('use')].map(use => use.href.baseVal.slice(1))")
        assert len(ids) == len(set(ids))
        assert used and set(used) <= set(ids)

        edit(roster, "attack: 5", "attack: 6")
        expect(tank.locator("svg").first).to_contain_text("6/2")
        expect(page.locator("#counters [data-mark=changed]")).to_have_count(3)
        tank.locator("button").click()
        expect(page.locator("dialog figure")).to_contain_text(["5/2", "6/2"])
        page.keyboard.press("Escape")
        page.get_by_label("Only changes").check()
        expect(page.locator("#counters figure:visible")).to_have_count(3)

        line = edit(roster, "attack: 6", "atack: 7")
        expect(findings.get_by_text("did you mean 'attack'?")).to_be_visible()
        expect(findings).to_contain_text(f"roster.yaml:{line}:5")
        expect(tank.locator("svg").first).to_contain_text("6/2")

        edit(roster, "atack: 7", "attack: 7")
        expect(tank.locator("svg").first).to_contain_text("7/2")
        expect(findings.locator(".error")).to_have_count(0)


def test_follows_the_theme_and_keeps_markup_as_text_on_a_phone(browser, outpost):
    edit(outpost / "roster.yaml", "attack: 5", f"attack: {MARKUP}")
    with watching(outpost) as (preview, url), tab(browser, url, viewport=PHONE) as page:
        expect(page.locator("#findings")).to_contain_text(MARKUP)
        expect(page.locator("#empty")).to_contain_text("once its errors are mended")
        assert page.locator("img").count() == 0

        edit(outpost / "pack.yaml", "title: Outpost", f"title: {MARKUP}\ntheme: {{ground: '#eef4ff'}}")
        edit(outpost / "roster.yaml", "name: Siege Tank", f"name: {MARKUP}\n    short: Tank")
        edit(outpost / "roster.yaml", f"attack: {MARKUP}", "attack: 5")
        expect(page.locator("h1")).to_have_text(MARKUP)
        expect(page.locator("[data-piece=tank-1] figcaption")).to_have_text(f"{MARKUP} A")
        expect(page.locator("body")).to_have_css("background-color", "rgb(238, 244, 255)")
        expect(page.locator("main figure:not([data-digest])")).to_have_count(0)
        assert page.locator("img").count() == 0
        assert not scrolls_sideways(page)
        page.wait_for_function("() => [...document.fonts].some(f => /BlackOps/.test(f.family) && f.status == 'loaded')")

        preview.close()
        expect(page.locator("#status")).to_have_text("Watch stopped")
