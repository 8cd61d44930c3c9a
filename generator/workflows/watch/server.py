"""The preview -> HTTP on 127.0.0.1. Everything comes from memory: no address names a file."""

import contextlib
import os
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from generator.base.findings import BagkitError
from generator.workflows.watch.preview import Preview
from generator.workflows.web import render

HOST = "127.0.0.1"
USUAL_PORT = 8642
# Seconds between signs of life, which is how a closed tab is noticed.
_HEARTBEAT = 15
_SCRIPTS = ("watch.js", "watch-faces.js", "watch-closeup.js")
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.preview = preview
        self.port = self.server_address[1]
        ports = [":80", ""] if self.port == 80 else [f":{self.port}"]
        self.names = {name + port for name in (HOST, "localhost") for port in ports}
        self.fixed = {f"/{script}": ("text/javascript", render(script)) for script in _SCRIPTS}
        self.fixed["/"] = ("text/html", render("watch.html.j2"))


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site's name can be pointed at this machine, and its pages must not read the kit.
        if self.headers.get("Host", "").lower() not in self.server.names:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == "/events":
            self._stream()
        elif found := self._find(path):
            self._start(found[0], len(found[1]))
            self.wfile.write(found[1])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _find(self, path: str) -> tuple[str, bytes] | None:
        preview = self.server.preview
        folder, _, name = path.rpartition("/")
        if path == "/watch.css":
            return "text/css", preview.view.stylesheet
        if folder == "/fonts":
            return next((("font/ttf", font.data) for font in preview.view.fonts if f"{font.name}.ttf" == name), None)
        if folder == "/drawings" and (svg := preview.svg(name.removesuffix(".svg"))):
            return "image/svg+xml", svg
        return self.server.fixed.get(path)

    def _start(self, kind: str, length: int | None) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        if length is None:
            self.send_header("Connection", "close")
        else:
            self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", "max-age=86400" if kind == "font/ttf" else "no-store")
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()

    def _stream(self) -> None:
        """Server-sent events, each of which is the whole state."""
        preview, seen = self.server.preview, b""
        self._start("text/event-stream", None)
        self.wfile.write(b"retry: 1000\n\n")
        while not preview.is_closed:
            state = preview.next_state(seen, _HEARTBEAT)
            self.wfile.write(b": still here\n\n" if state == seen else b"data: " + state + b"\n\n")
            seen = state


@contextlib.contextmanager
def serving(preview: Preview, port: int | None = None) -> Iterator[str]:
    """Serves in the background, and gives the page's address."""
    with _listen(preview, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.port}/"
        finally:
            preview.close()
            server.shutdown()


def _listen(preview: Preview, port: int | None) -> _Server:
    if port is None:
        with contextlib.suppress(OSError):
            return _Server(preview, USUAL_PORT)
    try:
        return _Server(preview, port or 0)
    except OSError as problem:
        raise BagkitError(f"cannot use port {port or 0}: {problem.strerror}; choose another with --port") from None
