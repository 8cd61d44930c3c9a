"""`bagkit watch` in threads of this process, and a way to wait for what it shows."""

import json
import threading
from contextlib import contextmanager

from generator.workflows.local_server import serving
from generator.workflows.watch.preview import Preview
from generator.workflows.watch.saves import follow
from generator.workflows.watch.site import PreviewSite


@contextmanager
def watching(root):
    preview, stop = Preview(), threading.Event()
    thread = threading.Thread(target=lambda: list(follow(root, preview, stop)))
    with serving(PreviewSite(preview), 0) as url:
        thread.start()
        try:
            yield preview, url
        finally:
            stop.set()
            thread.join()


def marks(state):
    return {item["id"]: item["mark"] for part in state["sections"].values() for item in part["items"] if "mark" in item}


def until(preview, status, condition=lambda _: True):
    """The first state that has this status and meets the condition."""
    seen = b""
    while (data := preview.next_state(seen, 60)) != seen:
        state, seen = json.loads(data), data
        if state["status"] == status and condition(state):
            return state
    raise AssertionError(f"the page stayed at {seen[:200]} {json.loads(seen)['findings']}")
