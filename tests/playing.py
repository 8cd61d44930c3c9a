"""Plays the page of play as a person would, by clicks alone."""

import json

from playwright.sync_api import expect

_CENTER = """hex => {
    const {art, battles} = window.parsed ??= JSON.parse(document.querySelector('#contents').textContent);
    const {geometry} = art.maps[battles.find(({id}) => id === JSON.parse(localStorage[localStorage[
        Object.keys(localStorage).find(key => key.endsWith('latest'))]]).scenario).map];
    const [, x, y] = geometry.hexes.find(([name]) => name === hex);
    const sheet = document.querySelector('.board-sheet').getBoundingClientRect();
    return [sheet.x + x * sheet.width / geometry.size[0], sheet.y + y * sheet.height / geometry.size[1]];
}"""


class Player:
    def __init__(self, page, *, by_touch=False):
        self.page = page
        self.by_touch = by_touch

    def start(self, scenario, seats, seed=1, pace="At once"):
        """`seats` has a bot's name, or "" for a person, by side."""
        page = self.page
        page.locator("[name=scenario]").select_option(scenario)
        for side, bot in seats.items():
            page.locator(f"#seats [name={side}]").select_option(bot)
        page.locator("[name=pace]").select_option(label=pace)
        page.locator("[name=seed]").fill(str(seed))
        page.locator("#start").click()
        expect(page.locator("#journal, #phase").first).not_to_be_empty()
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    def press(self, selector):
        button = self.page.locator(selector).first
        button.tap() if self.by_touch else button.click()
        self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def where(self, hex_):
        return self.page.evaluate(_CENTER, hex_)

    def tap(self, hex_):
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(*self.where(hex_))
        self.settle()

    @property
    def prompt(self):
        return self.page.locator("#prompt").inner_text()

    @property
    def saved(self):
        stored = self.page.evaluate("({...localStorage})")
        return json.loads(stored[next(key for name, key in stored.items() if name.endswith("latest"))])

    @property
    def journal(self):
        return self.page.locator("#journal li").all_inner_texts()

    def follow_hints(self):
        """To the end of the game. A click from a script is far quicker than one through the browser's own input."""
        self.page.evaluate("""async () => {
            const click = async selector => {
                document.querySelector(selector).click();
                while (document.body.ariaBusy === 'true') await new Promise(resolve => setTimeout(resolve));
            };
            while (!document.querySelector('#hint').disabled) {
                await click('#hint');
                await click('#popup button');
            }
        }""")
