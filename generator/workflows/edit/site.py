"""The workbench -> the editor's page and its answers, with the preview beside it."""

import json
import threading
from collections.abc import Iterator
from urllib.parse import unquote

from generator.base.findings import BagkitError, errors_in
from generator.graphics.writers.svg import svg_picture
from generator.workflows.edit.easel import Easel
from generator.workflows.edit.mosaic import Tile
from generator.workflows.edit.scans import Scan
from generator.workflows.edit.strokes import read_stroke
from generator.workflows.edit.workbench import Workbench
from generator.workflows.watch.preview import Preview, with_excerpt
from generator.workflows.watch.saves import follow
from generator.workflows.watch.site import HEARTBEAT, PreviewSite
from generator.workflows.watch.view import View
from generator.workflows.web import render, scripts, stylesheet


class EditorSite(PreviewSite):
    """What the page posts is answered with the state of the map that it names, as in "stroke/ford"."""

    def __init__(self, bench: Workbench, preview: Preview) -> None:
        super().__init__(preview)
        plain = View()
        self.files |= {"": render("edit.html.j2"), "preview": render("watch.html.j2", has_editor=True)}
        self.files |= scripts("edit") | {"edit.css": stylesheet("edit", plain.theme, plain.roles, [])}
        self._bench = bench
        self._last_easel: Easel | None = None
        self._tiles: dict[str, Tile] = {}
        self._older_tiles: dict[str, Tile] = {}

    def follow_saves(self, stop: threading.Event | None = None) -> None:
        """Drawing the whole kit would slow the next stroke, so that waits until someone looks at the preview."""
        bench = self._bench
        for _ in follow(bench.root, self.preview, stop, on_save=bench.refresh, is_wanted=lambda: self.viewers > 0):
            pass

    def get(self, path: str) -> bytes | Iterator[bytes] | None:
        if path == "revisions":
            return self._revisions()
        if path.startswith("tiles/"):
            tile = self._tiles.get(path) or self._older_tiles.get(path)
            return svg_picture(tile.drawing) if tile else None
        with self._bench.lock:
            match unquote(path).removesuffix(".svg").removesuffix(".jpg").split("/"):
                case ["paintings", map_id] if easel := self._easel(map_id):
                    return easel.painting()
                case ["swatches", map_id, terrain] if easel := self._easel(map_id):
                    return easel.swatch(terrain)
                case ["counters", map_id, side, unit] if easel := self._easel(map_id):
                    return easel.counter(side, unit)
                case ["scans", map_id] if self._easel(map_id):
                    return Scan(self._bench.root, map_id).picture
        return super().get(path)

    def post(self, path: str, body: bytes) -> object:
        action, _, map_id = unquote(path).partition("/")
        bench = self._bench
        with bench.lock:
            bench.refresh()
            match action:
                case "findings":
                    return self._findings(map_id)
                case "draw":
                    return self._draw(map_id)
                case "stroke":
                    bench.apply(read_stroke(body))
                case "undo":
                    bench.undo()
                case "redo":
                    bench.redo()
                case "put-back":
                    bench.put_back()
                case "lay-scan":
                    bench.history.do(self._scan(map_id).laid(body))
                case "line-up-scan":
                    bench.history.do(self._scan(map_id).lined_up(body))
                case "remove-scan":
                    bench.history.do(self._scan(map_id).removed())
                case _ if action != "state":
                    return None
            return self._state(map_id)

    def _easel(self, map_id: str) -> Easel | None:
        pack, easel = self._bench.pack, self._last_easel
        if pack is None or map_id not in pack.game.maps:
            return None
        if easel is None or easel.pack is not pack or easel.board.id != map_id:
            easel = self._last_easel = Easel(pack, map_id, easel)
        return easel

    def _required(self, map_id: str) -> Easel:
        if not (easel := self._easel(map_id)):
            raise BagkitError(f"there is no map '{map_id}' now")
        return easel

    def _scan(self, map_id: str) -> Scan:
        return Scan(self._bench.root, self._required(map_id).board.id)

    def _state(self, map_id: str) -> dict[str, object]:
        """Of the first map if there is no such one. A map that an error hides for now is not given up on."""
        bench, history = self._bench, self._bench.history
        pack = bench.pack
        maps = pack.game.maps if pack else {}
        is_hidden = bool(bench.unreadable or (pack and pack.is_lost("maps", map_id)))
        if map_id not in maps and not is_hidden:
            map_id = min(maps, key=lambda id_: not (pack and pack.is_own(maps[id_])), default="")
        easel = None if is_hidden else self._easel(map_id)
        alignment = easel and Scan(bench.root, map_id).alignment
        return {
            "revision": bench.revision,
            "title": pack.title if pack else "bagkit",
            "maps": [{"id": id_, "name": board.name} for id_, board in maps.items()],
            "map": easel and easel.state() | {"scan": alignment and alignment.model_dump()},
            "is_broken": is_hidden,
            "undo": history.done[-1].name if history.done else None,
            "redo": history.undone[-1].name if history.undone else None,
            "is_overwritten": history.overwritten() is not None,
        }

    def _draw(self, map_id: str) -> dict[str, object]:
        """Another tab may still be fetching the tiles before these."""
        easel = self._required(map_id)
        self._older_tiles, self._tiles = self._tiles, easel.tiles
        tiles = [{"address": address, "box": tile.box} for address, tile in easel.tiles.items()]
        return {"picture": easel.version, "tiles": tiles}

    def _findings(self, map_id: str) -> list[dict[str, object]]:
        bench = self._bench
        if not bench.unreadable and (easel := self._easel(map_id)):
            return easel.findings()
        found = bench.unreadable or errors_in(bench.pack.findings if bench.pack else ())
        return [with_excerpt(finding) | {"hexes": []} for finding in found]

    def _revisions(self) -> Iterator[bytes]:
        bench, seen = self._bench, -1
        while not self.preview.is_closed:
            with bench.lock:
                if bench.revision == seen:
                    bench.lock.wait(HEARTBEAT)
                is_new, seen = bench.revision != seen, bench.revision
            yield json.dumps(seen).encode() if is_new else b""
