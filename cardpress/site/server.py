"""Shows the built site on this computer, with reloading and a page for mistakes."""

import functools
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from cardpress.problems import Problem, Refusal
from cardpress.site.pages.writing import HERE, render


class Preview:
    """What the pages should show now. Open pages reload when `state` changes."""

    def __init__(self) -> None:
        self.port = 0
        self.ready = False
        self.problems: Sequence[Problem] = ()
        self.state = uuid.uuid4().hex

    def update(self, problems: Sequence[Problem]) -> None:
        self.ready, self.problems, self.state = True, problems, uuid.uuid4().hex


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, preview: Preview, directory: str) -> None:
        self.preview = preview
        # Windows may map .js to plain text, which browsers refuse to run as a module.
        self.extensions_map = {".js": "text/javascript", ".webp": "image/webp"}
        super().__init__(*arguments, directory=directory)

    def do_GET(self) -> None:
        preview, state = self.preview, self.preview.state
        address = self.path.partition("?")[0]
        if address == "/.state":
            return self._send(state.encode(), "text/plain")
        if address == "/.reload.js":
            return self._send((HERE / "static/reload.js").read_bytes(), "text/javascript")
        if not address.endswith(("/", ".html")):
            return super().do_GET()
        path = Path(self.translate_path(address))
        path = path / "index.html" if address.endswith("/") else path
        status = HTTPStatus.OK
        if preview.problems or not preview.ready:
            page = render("mistake.html", problems=preview.problems)
        elif path.is_file():
            page = path.read_bytes()
        elif (missing := Path(self.directory, "404.html")).is_file():
            page, status = missing.read_bytes(), HTTPStatus.NOT_FOUND
        else:
            return self.send_error(HTTPStatus.NOT_FOUND)
        script = f'<script type="module" src="/.reload.js?{state}"></script></body>'.encode()
        self._send(page.replace(b"</body>", script), "text/html; charset=utf-8", status)

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def send_head(self) -> Any:
        # Two builds can fall within the one second that this header can tell apart.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the build's messages."""


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that reloads drops its connections, which is no error."""


@contextmanager
def serving(folder: Path, port: int) -> Iterator[Preview]:
    preview = Preview()
    handler = functools.partial(_Handler, preview=preview, directory=str(folder.absolute()))
    try:
        server = _Server(("127.0.0.1", port), handler)
    except OSError as error:
        raise Refusal(
            f"cannot use port {port} ({error.strerror}). Choose another with --port."
        ) from None
    preview.port = server.server_port
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield preview
        finally:
            server.shutdown()
