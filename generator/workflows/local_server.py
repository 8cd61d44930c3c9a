"""A site in memory -> HTTP on 127.0.0.1, for its own page alone. No address names a file."""

import contextlib
import json
import os
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer

from generator.base import limits
from generator.base.findings import BagkitError

HOST = "127.0.0.1"
USUAL_PORT = 8642
_POLICY = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
_TEXT = "text/plain; charset=utf-8"
_KINDS = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".jpg": "image/jpeg",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class Site:
    """What a command serves. Each request has a thread of its own.

    A path has no leading slash, so the page's is "". Its ending says what kind of file it is.
    """

    def get(self, path: str) -> bytes | Iterator[bytes] | None:
        """A file; or server-sent events, each one line, of which an empty one is only a sign of life."""
        return None

    def post(self, path: str, body: bytes) -> object:
        """The answer as plain data, or None for no such path. The page is told the words of a BagkitError."""
        return None

    def close(self) -> None:
        """Ends any events that are being sent."""


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Site, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.site = site
        self.port = self.server_address[1]
        ports = [":80", ""] if self.port == 80 else [f":{self.port}"]
        self.names = {name + port for name in (HOST, "localhost") for port in ports}


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""

    @property
    def _path(self) -> str:
        return self.path.partition("?")[0].removeprefix("/")

    def _is_from_own_page(self, *, must_say_so: bool) -> bool:
        """Another site's name can be pointed at this machine. A browser names the sender of every POST."""
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        return host in self.server.names and (origin == f"http://{host}" or not (origin or must_say_so))

    def do_GET(self) -> None:
        if not self._is_from_own_page(must_say_so=False):
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        try:
            found = self.server.site.get(self._path)
        except Exception as problem:
            self._fail(problem)
            return
        if found is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif isinstance(found, bytes):
            self._reply(HTTPStatus.OK, _KINDS.get(PurePosixPath(self._path).suffix, _TEXT), found)
        else:
            self._stream(found)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_own_page(must_say_so=True):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not (length.isdecimal() and len(length) < 12 and int(length) <= limits.ASSET_BYTES):
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._answer(self.rfile.read(int(length)))

    def _answer(self, body: bytes) -> None:
        try:
            answer = self.server.site.post(self._path, body)
        except Exception as problem:
            self._fail(problem)
            return
        if answer is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._reply(HTTPStatus.OK, _KINDS[".json"], json.dumps(answer).encode())

    def _fail(self, problem: Exception) -> None:
        """Even a fault in bagkit is told to the page, since the next request may well succeed."""
        if isinstance(problem, BagkitError):
            self._reply(HTTPStatus.CONFLICT, _TEXT, str(problem).encode(errors="replace"))
        else:
            self._reply(HTTPStatus.INTERNAL_SERVER_ERROR, _TEXT, f"bagkit failed: {problem!r}".encode())

    def _reply(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self._start(status, kind, ("Content-Length", str(len(body))))
        self.wfile.write(body)

    def _stream(self, events: Iterator[bytes]) -> None:
        self._start(HTTPStatus.OK, "text/event-stream", ("Connection", "close"))
        self.wfile.write(b"retry: 1000\n\n")
        for event in events:
            self.wfile.write(b"data: " + event + b"\n\n" if event else b": still here\n\n")

    def _start(self, status: HTTPStatus, kind: str, ending: tuple[str, str]) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header(*ending)
        self.send_header("Cache-Control", "max-age=86400" if kind == _KINDS[".ttf"] else "no-store")
        self.send_header("Content-Security-Policy", _POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()


@contextlib.contextmanager
def serving(site: Site, port: int | None = None) -> Iterator[str]:
    """Serves in the background, and gives the page's address. With no port, it takes the usual one if that is free."""
    with _listen(site, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.port}/"
        finally:
            site.close()
            server.shutdown()


def _listen(site: Site, port: int | None) -> _Server:
    if port is None:
        with contextlib.suppress(OSError):
            return _Server(site, USUAL_PORT)
    try:
        return _Server(site, port or 0)
    except OSError as problem:
        raise BagkitError(f"cannot use port {port or 0}: {problem.strerror}; choose another with --port") from None
