"""Serves the page's files from memory, so that nothing else on the computer can be asked for."""

import errno
import mimetypes
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from ringleader_host.base.errors import UserError

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry often calls scripts plain text


def serving(files: Mapping[str, bytes | Callable[[], bytes]], host: str, port: int) -> ThreadingHTTPServer:
    """A file may be a function that makes it. If that raises UserError, its words are the answer."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/")
            name += "" if name.rpartition("/")[2] else "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            file, status, kind = files[name], HTTPStatus.OK, _TYPES.guess_type(name)[0]
            try:
                content = file() if callable(file) else file
            except UserError as error:
                content, status, kind = str(error).encode(), HTTPStatus.FAILED_DEPENDENCY, "text/plain"
            self.send_response(status)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(content)

        def handle(self) -> None:
            with suppress(ConnectionError):  # the tab was closed
                super().handle()

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # a first visit asks for every file at once

    try:
        return Server((host, port), Handler)
    except OSError as error:
        cause = (
            "is in use, perhaps by the page already" if error.errno == errno.EADDRINUSE else "can't be used"
        )
        raise UserError(f"Port {port} {cause} ({error.strerror}). Choose another with --port.") from error


def lan_address() -> str:
    """This computer's on its network. Connecting a UDP socket only chooses a route, and sends nothing."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
            return str(probe.getsockname()[0])
    except OSError as error:
        raise UserError(
            "This computer is on no network. Join the phones' Wi-Fi, or leave out --lan."
        ) from error
