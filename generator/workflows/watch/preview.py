"""The live page's state, as JSON. One thread changes it, and the server's threads read it."""

import hashlib
import json
import threading
from collections.abc import Sequence

from generator.base.findings import Finding, errors_in
from generator.graphics.drawing import Drawing
from generator.graphics.writers.svg import SvgWriter
from generator.workflows.watch.view import Item, View

_MOST_FINDINGS = 200
_EXCERPT = 100


class Preview:
    """Changes are marked against `first`, the first good kit, so they add up and an undo clears one."""

    def __init__(self) -> None:
        self.first: View | None = None
        self.view = View()
        self.is_closed = False
        self._state_changed = threading.Condition()
        self._drawings: dict[str, Drawing] = {}
        self._state = b""
        self.show(self.view, "drawing")

    def show(self, view: View, status: str, findings: Sequence[Finding] = ()) -> None:
        """`status` is drawing, ready or broken."""
        if self.first is None and status == "ready":
            self.first = view
        first = self.first or view
        # A browser may still be fetching the view before this one.
        items = (item for kit in (first, self.view, view) for items in kit.sections.values() for item in items)
        drawings = {face.digest: face for item in items for face in item.faces}
        reported = sorted((f for f in findings if f.severity != "note"), key=lambda f: f.severity != "error")
        state = {
            "status": status,
            "title": view.title,
            "edition": view.edition,
            "style": hashlib.sha256(view.stylesheet).hexdigest()[:8],
            "gray": view.gray,
            "sections": {name: _section(items, first.sections[name]) for name, items in view.sections.items()},
            "findings": [_finding(finding) for finding in reported[:_MOST_FINDINGS]],
            "errors": len(errors_in(reported)),
            "warnings": sum(finding.severity == "warning" for finding in reported),
        }
        with self._state_changed:
            self.view, self._drawings, self._state = view, drawings, json.dumps(state).encode()
            self._state_changed.notify_all()

    def next_state(self, seen: bytes, timeout: float) -> bytes:
        """The state as JSON, as soon as it is not `seen`; or `seen` again, if that takes too long."""
        with self._state_changed:
            self._state_changed.wait_for(lambda: self._state != seen or self.is_closed, timeout)
            return self._state

    def svg(self, digest: str) -> bytes | None:
        drawing = self._drawings.get(digest)
        return SvgWriter(for_page=True).write(drawing, "").encode() if drawing else None

    def close(self) -> None:
        with self._state_changed:
            self.is_closed = True
            self._state_changed.notify_all()


def _section(items: list[Item], originals: list[Item]) -> dict[str, object]:
    before = {item.id: item for item in originals}
    shown = []
    for item in items:
        old, front = before.pop(item.id, None), item.faces[0]
        entry = {"id": item.id, "name": item.name, "faces": item.digests, "size": [front.width, front.height]}
        if old is None:
            entry["mark"] = "new"
        elif old.digests != item.digests:
            entry |= {"mark": "changed", "was": old.digests}
        if item.highlights:
            entry |= item.highlights._asdict()
        shown.append(entry)
    return {"items": shown, "removed": [item.name for item in before.values()]}


def _finding(finding: Finding) -> dict[str, object]:
    line, at = finding.place.source_line, finding.column - 1
    return {**finding.as_json(), "before": line[max(0, at - _EXCERPT) : at], "after": line[at : at + _EXCERPT]}
