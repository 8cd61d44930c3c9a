"""The live page's state, as JSON. One thread changes it, and the server's threads read it."""

import hashlib
import json
import threading
from collections.abc import Sequence

from generator.base.findings import Finding, errors_in
from generator.graphics.drawing import Drawing
from generator.graphics.writers.svg import svg_for_page
from generator.workflows.watch.view import Item, View

_MOST_FINDINGS = 200
_EXCERPT = 100


class Preview:
    """Changes are marked against `first`, the first good kit, so they add up and an undo clears one.

    A piece that came later is new, and its changes are shown against its first form.
    `originals` has the first form of each, by section and id.
    """

    def __init__(self) -> None:
        self.first: View | None = None
        self.originals: dict[tuple[str, str], Item] = {}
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
        if status == "ready":
            shown = {(name, item.id): item for name, items in view.sections.items() for item in items}
            self.originals = shown | self.originals
        # A browser may still be fetching the view before this one.
        items = (item for kit in (self.view, view) for items in kit.sections.values() for item in items)
        drawings = {face.digest: face for item in (*items, *self.originals.values()) for face in item.faces}
        reported = sorted((f for f in findings if f.severity != "note"), key=lambda f: f.severity != "error")
        state = {
            "status": status,
            "title": view.title,
            "edition": view.edition,
            "style": hashlib.sha256(view.stylesheet).hexdigest()[:8],
            "gray": view.gray,
            "sections": {name: self._section(name, items, first) for name, items in view.sections.items()},
            "findings": [with_excerpt(finding) for finding in reported[:_MOST_FINDINGS]],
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
        return svg_for_page(drawing) if drawing else None

    def close(self) -> None:
        with self._state_changed:
            self.is_closed = True
            self._state_changed.notify_all()

    def _section(self, name: str, items: list[Item], first: View) -> dict[str, object]:
        before = {item.id: item for item in first.sections[name]}
        shown = []
        for item in items:
            original, front = self.originals.get((name, item.id), item), item.faces[0]
            entry = {"id": item.id, "name": item.name, "faces": item.digests, "size": [front.width, front.height]}
            if original.digests != item.digests:
                entry |= {"mark": "changed", "was": original.digests}
            if before.pop(item.id, None) is None:
                entry["mark"] = "new"
            if item.highlights:
                entry |= item.highlights._asdict()
            shown.append(entry)
        return {"items": shown, "removed": [item.name for item in before.values()]}


def with_excerpt(finding: Finding) -> dict[str, object]:
    """As a page shows it."""
    line, at = finding.place.source_line, finding.column - 1
    return {**finding.as_json(), "before": line[max(0, at - _EXCERPT) : at], "after": line[at : at + _EXCERPT]}
