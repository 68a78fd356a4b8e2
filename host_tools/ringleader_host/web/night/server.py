"""Who may connect to a game night, and keeping their screens up to date.

The table is any browser on this computer, at /. A phone comes by /join/CODE/, and its cookie holds its seats.
"""

import asyncio
import contextlib
import ipaddress
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from ringleader_host.base.errors import UserError
from ringleader_host.tabletop.night import Night
from ringleader_host.tabletop.puck_picture import lights_of
from ringleader_host.tabletop.screen import ART, TABLE, Dialog
from ringleader_host.usb.cable import now_ms

from .. import typeface
from ..server import Files, Server, answer, serving
from .tab import PHONE_BYTES, TABLE_BYTES, Tab, refuse

MOST_TABS, MOST_STRANGERS = 6, 24  # of one browser; of all those that hold no seat
TICK_S, HEARTBEAT_S = 0.01, 5
COOKIE, TOKEN_BYTES, COOKIE_S = "ringleader-seat", 16, 7 * 24 * 3600
WRONG_LINK = "This link is not tonight’s. Scan the code on the table’s screen."
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
_WEB = Path(__file__).parents[1]
_SHARED = ("css/base.css", "css/puck.css", "js/awake.js", "js/dom.js", "js/lights.js", "js/sound.js")

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class NightServer:
    def __init__(self, night: Night, font: str | None = None, clock: Callable[[], int] = now_ms) -> None:
        self.night, self._room, self._clock = night, night.room, clock
        self._tabs: set[Tab] = set()
        self._sound, self._frame = self._room.puck.sound, self._room.puck.screen.frame
        paths = [*(_WEB / "page" / name for name in _SHARED), *(_WEB / "night").glob("[jc]*/*.*s")]
        self._files: Files = {
            **{path.relative_to(_WEB).as_posix(): path.read_bytes() for path in paths},
            "page/fonts/regular.woff": cache(partial(typeface.cut_down, "Regular")),
            "page/fonts/bold.woff": cache(partial(typeface.cut_down, "Bold")),
            "index.html": (_WEB / "night/index.html").read_bytes(),
        }
        self._font = Path(font).read_bytes if font and Path(font).is_file() else None
        self._app = web.Application(middlewares=[self._guard])
        for path, handler in {
            "/": self._table_page,
            "/socket": self._table_socket,
            "/font": self._table_font,
            "/join/{code}{slash:/?}": self._phone_page,
            "/join/{code}/socket": self._phone_socket,
            "/art/{name}": lambda request: answer(ART, request.path),
            "/{name:(page|night)/.*}": lambda request: answer(self._files, request.match_info["name"]),
        }.items():
            self._app.router.add_get(path, partial(_call, handler))

    @contextlib.asynccontextmanager
    async def serving(self, port: int) -> AsyncIterator[Server]:
        """No game starts until the port is ours."""
        async with serving(self._app, port, bool(self._room.addresses)) as server:
            self.night.begin(server.port, self._clock())
            yield server

    async def run(self, server: Server) -> None:
        while self._room.is_open:
            if self._room.addresses and not server.is_on_lan:
                await self._let_phones_in(server)
            self.catch_up()
            await asyncio.sleep(TICK_S)
        for tab in self._tabs:
            tab.tell("closed", True)
        await asyncio.sleep(TICK_S)

    def catch_up(self) -> None:
        night, puck = self.night, self._room.puck
        is_stale = night.update(self._clock())
        lights = lights_of(puck) if is_stale or puck.screen.frame is not self._frame else None
        for tab in self._tabs:
            if is_stale:
                tab.show("html", night.html_for(tab.browser))
            if lights and tab.browser.is_table:
                tab.show("lights", lights)
            if puck.sound is not self._sound and tab.browser.is_table:
                tab.tell("sound", puck.sound)
        self._sound, self._frame = puck.sound, puck.screen.frame

    async def _let_phones_in(self, server: Server) -> None:
        try:
            await server.listen(on_lan=True)
        except UserError as error:
            self._room.addresses = []
            self._room.table.ask(Dialog("Phones can’t be let in", str(error)))
            await server.listen(on_lan=False)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page could otherwise reach us, from its own address or by a name that leads here."""
        origin = request.headers.get("Origin", f"http://{request.host}")
        if _host_of(request) is None or origin != f"http://{request.host}":
            raise web.HTTPForbidden(text="Use the address that `ringleader play` shows.")
        response = await handler(request)
        response.headers.update({"Content-Security-Policy": _POLICY, "Referrer-Policy": "same-origin"})
        if request.path.startswith("/art/"):  # its name is its content's
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        if isinstance(response, web.Response):
            response.enable_compression()
        return response

    async def _table_page(self, request: web.Request) -> web.StreamResponse:
        _refuse_all_but_this_computer(request)
        return await answer(self._files, "index.html")

    async def _table_font(self, request: web.Request) -> web.StreamResponse:
        _refuse_all_but_this_computer(request)
        return await answer({"font": self._font} if self._font else {}, "font")

    async def _table_socket(self, request: web.Request) -> web.StreamResponse:
        _refuse_all_but_this_computer(request)
        return await self._connect(request, TABLE, TABLE_BYTES, "")

    async def _phone_page(self, request: web.Request) -> web.StreamResponse:
        response = await answer(self._files, "index.html")
        if not self._knows_code(request):
            response.set_status(HTTPStatus.NOT_FOUND)  # the page's socket then says why
            return response
        token = _token_of(request) or secrets.token_hex(TOKEN_BYTES)
        response.set_cookie(COOKIE, token, max_age=COOKIE_S, httponly=True, samesite="Lax", path="/join/")
        return response

    async def _phone_socket(self, request: web.Request) -> web.StreamResponse:
        token, seats, refusal = _token_of(request), self._room.seats, ""
        strangers = sum(not (tab.browser.is_table or seats.guests(tab.browser.token)) for tab in self._tabs)
        if not self._knows_code(request):
            refusal = WRONG_LINK
        elif not token:
            refusal = "Allow cookies for this page, and reload it. One of them holds your seat."
        elif strangers >= MOST_STRANGERS and not seats.guests(token):
            refusal = "Too many phones are watching. Close the page on some of them."
        return await self._connect(request, token, PHONE_BYTES, refusal)

    def _knows_code(self, request: web.Request) -> bool:
        is_right = secrets.compare_digest(request.match_info["code"].encode(), self._room.seats.code.encode())
        return is_right and bool(self._room.addresses)

    async def _connect(self, request: web.Request, token: str, most: int, refusal: str) -> web.StreamResponse:
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_S, max_msg_size=most, timeout=1, compress=False)
        await socket.prepare(request)
        if sum(tab.browser.token == token for tab in self._tabs) >= MOST_TABS:
            refusal = refusal or "This game is open in too many tabs. Close some of them."
        if refusal:
            await refuse(socket, refusal)
            return socket
        tab = Tab(socket, self.night.arrive(token))
        self._tabs.add(tab)
        try:
            self.catch_up()
            await tab.converse(self.night, self._clock, self.catch_up)
        finally:
            self._tabs.remove(tab)
            self.night.depart(tab.browser)
        return socket


async def _call(handler: Handler, request: web.Request) -> web.StreamResponse:
    return await handler(request)


def _host_of(request: web.Request) -> ipaddress.IPv4Address | None:
    """None for a name, which anybody could have pointed at this computer."""
    name = request.host.partition(":")[0]
    try:
        return ipaddress.IPv4Address("127.0.0.1" if name == "localhost" else name)
    except ValueError:
        return None


def _refuse_all_but_this_computer(request: web.Request) -> None:
    host = _host_of(request)
    if not (host and host.is_loopback and ipaddress.ip_address(request.remote or "0.0.0.0").is_loopback):
        raise web.HTTPForbidden(text="To join the game, scan the code on the table’s screen.")


def _token_of(request: web.Request) -> str:
    token = request.cookies.get(COOKIE, "")
    return token if len(token) == 2 * TOKEN_BYTES and token.isalnum() else ""
