"""The close-up, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, scrolls_sideways, tab
from tests.support import edit
from tests.watching import until, watching

HALF = {"width": 720, "height": 850}
IS_ON_TOP = """element => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def live(browser, outpost):
    with watching(outpost) as (preview, url), tab(browser, url, viewport=HALF) as page:
        until(preview, "ready")
        yield preview, page


def open_changed(page, piece):
    page.locator(f"[data-piece={piece}][data-mark] button").click()
    expect(page.locator("dialog figure")).to_have_count(2)
    return page.locator("dialog figure").last.locator(".pane").first


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def holds(outer, inner):
    box, (x, y) = outer.bounding_box(), middle(inner)
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def test_a_map_opens_on_its_changed_hex_and_zooms_and_pans(live, outpost):
    _, page = live
    edit(outpost / "maps/pass.yaml", "0304", "0304, 0405")
    pane = open_changed(page, "map-pass")
    number, outline = pane.get_by_text("0405", exact=True), pane.locator(".highlight")
    expect(page.locator("#closeup-note")).to_contain_text("Changed: 0405")
    assert holds(outline, number)
    assert middle(outline) == pytest.approx(middle(pane), abs=2)
    assert number.bounding_box()["height"] >= 10

    def scale():
        return pane.evaluate("pane => pane.getScreenCTM().a")

    start = scale()
    page.get_by_label("Zoom in").click()
    page.keyboard.press("+")
    assert scale() == pytest.approx(start * 2.25, rel=0.01)
    page.get_by_label("Zoom out").click()
    page.keyboard.press("-")
    x, y = middle(number)
    page.mouse.move(x, y)
    page.mouse.wheel(0, -100)
    page.wait_for_function("least => document.querySelector('.pane').getScreenCTM().a > least", arg=start * 1.4)
    assert middle(number) == pytest.approx((x, y), abs=2)
    page.mouse.down()
    page.mouse.move(x + 50, y + 30)
    page.mouse.up()
    page.mouse.move(x, y)
    assert middle(number) == pytest.approx((x + 50, y + 30), abs=2)
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("ArrowUp")
    assert middle(number) == pytest.approx((x - 30, y + 110), abs=2)
    page.keyboard.press("0")
    assert all(holds(pane, pane.get_by_text(corner, exact=True)) for corner in ("0101", "0810"))

    edit(outpost / "maps/pass.yaml", "0405", "0405, 0809")
    expect(outline).to_have_count(2)
    assert holds(pane, pane.get_by_text("0809", exact=True)) and not holds(pane, number)
    page.get_by_role("button", name="Change 2 of 2").click()
    assert holds(pane, number)


@pytest.mark.parametrize("section", ["cards", "booklet"])
def test_a_card_or_page_opens_on_its_changed_words(live, outpost, section):
    _, page = live
    edit(outpost / "records.yaml", "Pistons", "Rams")
    figure = page.locator(f"#{section} [data-mark]", has_text="Rams").first
    pane = open_changed(page, figure.get_attribute("data-piece"))
    words, outline = pane.locator("text", has_text="Rams").first, pane.locator(".highlight").first
    assert holds(outline, words) and holds(pane, words)


def test_it_steps_through_changes_and_follows_saves_and_hides_no_trouble(live, outpost):
    preview, page = live
    roster, name, status = outpost / "roster.yaml", page.locator("#closeup-name"), page.locator("#status")
    edit(roster, "attack: 5", "attack: 6")
    page.get_by_label("Only changes").check()
    pane = open_changed(page, "tank-1")
    expect(pane.get_by_text("6/2")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(name).to_have_text("Siege Tank B")
    page.get_by_role("button", name="Next").click()
    expect(name).to_have_text("Siege Tank C")
    page.keyboard.press("ArrowRight")
    expect(name).to_contain_text("Page")
    page.get_by_role("button", name="Previous").click()
    page.keyboard.press("ArrowLeft")
    expect(name).to_have_text("Siege Tank B")

    edit(roster, "attack: 6", "atack: 7")
    hint = page.get_by_text("did you mean 'attack'?")
    expect(hint).to_be_visible()
    assert hint.evaluate(IS_ON_TOP) and status.evaluate(IS_ON_TOP)
    edit(roster, "atack: 7", "attack: 7")
    expect(pane.get_by_text("7/2")).to_be_visible()

    preview.close()
    expect(status).to_have_text("Watch stopped")
    page.get_by_label("Only changes").uncheck()
    assert status.inner_text() == "Watch stopped" and status.evaluate(IS_ON_TOP)


def test_an_undo_and_a_removal_show_in_the_closeup(live, outpost):
    _, page = live
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    open_changed(page, "tank-3")
    edit(outpost / "roster.yaml", "attack: 6", "attack: 5")
    expect(page.locator("dialog figure")).to_have_count(1)
    expect(page.locator("dialog figure")).to_contain_text("5/2")
    edit(outpost / "scenarios/hold-the-pass.yaml", "tank: 3", "tank: 2")
    expect(page.locator("#closeup-note")).to_have_text("No longer in the kit")


def test_a_piece_that_changes_behind_its_closeup_still_answers_clicks(live, outpost):
    _, page = live
    button = page.locator("[data-piece=tank-1] button")
    button.click()
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    expect(button.locator("svg").first).to_contain_text("6/2")
    assert not button.evaluate("button => button.closest('[inert]')")
    page.get_by_role("button", name="Close").press("Tab")
    expect(page.get_by_role("button", name="Previous")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    assert button.evaluate(IS_ON_TOP)


def test_the_status_stays_in_view_at_half_width(live):
    _, page = live
    page.locator("#booklet figure").last.scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > HALF["height"]
    assert page.locator("#status").evaluate(IS_ON_TOP)
    assert not scrolls_sideways(page)


def test_a_counter_and_a_page_may_share_an_id(live, outpost):
    _, page = live
    squire = "  page: {name: Squire, kind: armor, move: 1, defense: 1, counters: 1}"
    edit(outpost / "roster.yaml", "units:", f"units:\n{squire}")
    for section, name in {"counters": "Squire", "booklet": "Page 1"}.items():
        page.locator(f"#{section} [data-piece=page-1] button").click()
        expect(page.locator("#closeup-name")).to_contain_text(name)
        page.keyboard.press("Escape")
