"""`bagkit edit` in threads of this process, and a hand to draw on its page with."""

import json
import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from generator.workflows.edit.site import EditorSite
from generator.workflows.edit.strokes import read_stroke
from generator.workflows.edit.workbench import Workbench
from generator.workflows.local_server import serving
from generator.workflows.watch.preview import Preview

_IN_WINDOW = """async places => {
    const { board, session } = await import("./scripts/edit/session.js");
    return places.map(place => {
        const centers = place.split("/").map(hex => session.block.center(hex));
        const mean = axis => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
        return board.view.toWindow({x: mean("x"), y: mean("y")});
    });
}"""


def stroke(bench, do, **keys):
    bench.apply(read_stroke(json.dumps({"do": do, **keys}).encode()))


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def editing(root):
    site, stop = EditorSite(Workbench(root), Preview()), threading.Event()
    thread = threading.Thread(target=site.follow_saves, args=(stop,))
    with serving(site, 0) as url:
        thread.start()
        try:
            yield url
        finally:
            stop.set()
            thread.join()


class Hand:
    """A place is a hex, a hexside such as 0101/0102, or a corner such as 0101/0102/0202."""

    def __init__(self, page):
        self.page = page

    def points(self, *places):
        return [(point["x"], point["y"]) for point in self.page.evaluate(_IN_WINDOW, places)]

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def drag(self, *places):
        self.drag_through(self.points(*places))

    def drag_through(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()
        self.settle()

    def drag_unit(self, name, hex_):
        button = self.page.locator("#tray").get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        self.drag_through([(box["x"] + 20, box["y"] + 20), *self.points(hex_)])

    def start_map(self, name, columns, rows):
        self.press("New map")
        for label, value in {"Name": name, "Columns": columns, "Rows": rows}.items():
            self.page.get_by_label(label, exact=True).fill(str(value))
        self.press("OK")
        expect(self.page).to_have_title(f"{name} · bagkit edit")
        self.settle()

    def add_zone(self, name):
        self.page.get_by_label("New zone").fill(name)
        self.page.keyboard.press("Enter")

    def settle(self):
        self.page.wait_for_function("() => document.body.dataset.status != 'saving' && !document.querySelector('.wet')")
