"""The preview -> the files and events of its page."""

from collections.abc import Iterator

from generator.workflows.local_server import Site
from generator.workflows.watch.preview import Preview
from generator.workflows.web import render, scripts

# Seconds between signs of life, which is how a closed tab is noticed.
HEARTBEAT = 1


class PreviewSite(Site):
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self._viewers: set[object] = set()
        self.files = {"": render("watch.html.j2", has_editor=False), **scripts("watch")}

    @property
    def viewers(self) -> int:
        return len(self._viewers)

    def get(self, path: str) -> bytes | Iterator[bytes] | None:
        folder, _, name = path.rpartition("/")
        if path == "events":
            return self._states()
        if path == "watch.css":
            return self.preview.view.stylesheet
        if folder == "fonts":
            return next((font.data for font in self.preview.view.fonts if f"{font.name}.ttf" == name), None)
        if folder == "drawings":
            return self.preview.svg(name.removesuffix(".svg"))
        return self.files.get(path)

    def close(self) -> None:
        self.preview.close()

    def _states(self) -> Iterator[bytes]:
        """Each event is the whole state."""
        seen, viewer = b"", object()
        self._viewers.add(viewer)
        try:
            while not self.preview.is_closed:
                state = self.preview.next_state(seen, HEARTBEAT)
                yield b"" if state == seen else state
                seen = state
        finally:
            self._viewers.remove(viewer)
