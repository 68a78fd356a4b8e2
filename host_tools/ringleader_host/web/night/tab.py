"""One browser tab's socket. Each message is a JSON object.

from the tab   {"ping": its time}   {"serial": …, "move": …, "text": …}
to the tab     any of "html", "lights", "sound", "closed", "pong": [its time, ours],
               "heard": a serial and all before it, "late": one whose move was no longer on offer
"""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from aiohttp import WSMsgType, web

from ringleader_host.tabletop.night import Night
from ringleader_host.tabletop.screen import Browser

PHONE_BYTES, TABLE_BYTES = 64 * 1024, 8 * 2**20  # a message; the table's may hold a file of phrases
MESSAGES_A_SECOND, BURST = 20, 60
LONGEST_SERIAL = 40
REFUSED = 4000  # a close code, whose reason the page shows


class Tab:
    """News replaces any that still waits to go out, so a slow phone holds up nobody."""

    def __init__(self, socket: web.WebSocketResponse, browser: Browser) -> None:
        self.browser = browser
        self._socket = socket
        self._waiting: dict[str, object] = {}
        self._latest: dict[str, object] = {}
        self._has_news = asyncio.Event()

    def show(self, key: str, value: object) -> None:
        """Unless it has that already."""
        if self._latest.get(key) != value:
            self._latest[key] = value
            self.tell(key, value)

    def tell(self, key: str, value: object) -> None:
        self._waiting[key] = value
        self._has_news.set()

    async def converse(self, night: Night, clock: Callable[[], int], catch_up: Callable[[], None]) -> None:
        writing = asyncio.create_task(self._write())
        allowance, then = float(BURST), clock()
        try:
            async for message in self._socket:
                now = clock()
                allowance, then = min(BURST, allowance + (now - then) * MESSAGES_A_SECOND / 1000) - 1, now
                said = _understood(message.data) if message.type == WSMsgType.TEXT else None
                if allowance < 0 or said is None:
                    why = (
                        "Too many taps at once." if said else "That message makes no sense. Reload the page."
                    )
                    await refuse(self._socket, why)
                elif "ping" in said:
                    self.tell("pong", [said["ping"], now])
                else:
                    catch_up()
                    if not night.hear(self.browser, said["serial"], said["move"], said["text"]):
                        self.tell("late", said["serial"])
                    self.tell("heard", said["serial"])
                    catch_up()
                await asyncio.sleep(0)  # between two of one tab's messages, all the others get a turn
        finally:
            writing.cancel()

    async def _write(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            news, self._waiting = self._waiting, {}
            try:
                await self._socket.send_json(news)
            except ConnectionError:
                return


async def refuse(socket: web.WebSocketResponse, why: str) -> None:
    await socket.close(code=REFUSED, message=why.encode())


def _understood(text: str) -> dict[str, Any] | None:
    try:
        said: dict[str, Any] = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match said:
        case {"ping": int() | float()}:
            return said
        case {"serial": str(serial), "move": str(), "text": str()} if len(serial) <= LONGEST_SERIAL:
            return said if "ping" not in said else None
    return None
