"""The one server behind `web` and `play`. It has its files in memory, so nothing else can be asked for."""

import asyncio
import contextlib
import errno
import logging
import mimetypes
import signal
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Mapping
from http import HTTPStatus

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError

from ringleader_host.base.errors import UserError

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry often calls scripts plain text

Files = Mapping[str, bytes | Callable[[], bytes]]


class Server:
    def __init__(self, runner: web.AppRunner, port: int) -> None:
        self.port, self.is_on_lan = port, False
        self._runner = runner

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    async def listen(self, on_lan: bool) -> None:
        """Browsers that are connected stay so."""
        for site in self._runner.sites:
            await site.stop()
        try:
            await web.TCPSite(self._runner, EVERY_ADDRESS if on_lan else LOOPBACK, self.port).start()
        except OSError as error:
            cause = f"can't be used ({error.strerror})"
            if error.errno == errno.EADDRINUSE:
                cause = f"is in use, perhaps by Ringleader already: try {self.address}"
            raise UserError(f"Port {self.port} {cause}\nChoose another with --port.") from error
        self.port, self.is_on_lan = self._runner.addresses[0][1], on_lan

    def open_browser(self) -> None:
        """In a thread, which a text browser keeps until it is closed."""
        threading.Thread(target=webbrowser.open, args=[self.address], daemon=True).start()


@contextlib.asynccontextmanager
async def serving(app: web.Application, port: int, on_lan: bool = False) -> AsyncIterator[Server]:
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        server = Server(runner, port)
        await server.listen(on_lan)
        yield server
    finally:
        await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A garbled request is answered, and needs no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def app_of(files: Files) -> web.Application:
    async def get(request: web.Request) -> web.Response:
        name = request.path.removeprefix("/")
        return await answer(files, name if name.rpartition("/")[2] else f"{name}index.html")

    app = web.Application()
    app.router.add_get("/{name:.*}", get)
    return app


async def answer(files: Files, name: str) -> web.Response:
    """A file may be a function that makes it. If that raises UserError, its words are the answer."""
    if name not in files:
        raise web.HTTPNotFound
    try:
        content = await asyncio.to_thread(file) if callable(file := files[name]) else file
    except UserError as error:
        return web.Response(status=HTTPStatus.FAILED_DEPENDENCY, text=str(error))
    kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
    return web.Response(body=content, content_type=kind, headers={"Cache-Control": "no-cache"})


def on_stop(stop: Callable[[], object]) -> None:
    """Ctrl-C, `kill` and a closed terminal all end it tidily. Windows has no SIGHUP."""
    loop = asyncio.get_running_loop()
    for ending in {signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
        signal.signal(ending, lambda *_: loop.call_soon_threadsafe(stop))


def show_to_phones(address: str) -> None:
    print(f"On a phone on the same Wi-Fi, scan the code or open {address}")
    segno.make(address).terminal(compact=True, border=2)
