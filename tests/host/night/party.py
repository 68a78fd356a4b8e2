"""A game night over real sockets, on a virtual clock. A `Browser` does what the page's script does."""

import contextlib
import itertools
import json

import aiohttp
from bs4 import BeautifulSoup

from ringleader_host.base import files
from workbench.night import hosting

TAP_MS = 100
_serials = itertools.count()


class Browser:
    def __init__(self, party, path):
        self.party, self.path = party, path
        self.traffic = []  # every message that it has been sent
        self.cookies = {}
        self.socket = self.refusal = None
        self.html, self._soup = "", None

    def connect(self, **headers):
        async def open_page():
            url = self.party.host.address + self.path
            async with self.party.session.get(url, cookies=self.cookies) as page:
                self.cookies |= {name: cookie.value for name, cookie in page.cookies.items()}
            headers["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
            self.socket = await self.party.session.ws_connect(url + "socket", headers=headers, autoping=False)

        self.party.call(open_page)
        self.party.browsers.append(self)
        self.refusal = None
        self.party.settle(self)
        return self

    def drop(self):
        self.party.call(self.socket.close)
        self.party.browsers.remove(self)
        self.party.wait(TAP_MS)
        return self

    async def catch_up(self):
        """The answer to a ping comes after everything that was sent before it."""
        with contextlib.suppress(ConnectionError):
            await self.socket.ping()
        while (message := await self.socket.receive(10)).type != aiohttp.WSMsgType.PONG:
            if message.type == aiohttp.WSMsgType.PING:
                await self.socket.pong()
            elif message.type == aiohttp.WSMsgType.TEXT:
                self.traffic.append(news := json.loads(message.data))
                if "html" in news:
                    self.html, self._soup = news["html"], None
            else:
                self.refusal = message.extra or message.data
                self.party.browsers.remove(self)
                return

    def all(self, selector):
        self._soup = self._soup or BeautifulSoup(self.html, "html.parser")
        return self._soup.select(selector)

    @property
    def text(self):
        self.all("main")
        return " ".join(self._soup.stripped_strings)

    def _buttons(self, label):
        within = "dialog " if "<dialog" in self.html else ""
        texts = [(" ".join(each.stripped_strings), each) for each in self.all(f"{within}[data-move]")]
        found = sorted((text != label, at) for at, (text, _) in enumerate(texts) if text.startswith(label))
        return [texts[at][1]["data-move"] for _, at in found]

    def offers(self, label):
        return bool(self._buttons(label))

    def move_of(self, label):
        assert self.offers(label), f"no {label!r} in: {self.text}"
        return self._buttons(label)[0]

    def tap(self, label):
        return self.move(self.move_of(label))

    def tap_first(self, selector):
        return self.move(self.all(f"{selector}[data-move]")[0]["data-move"])

    def send(self, name, text):
        """What is typed, chosen or dropped."""
        offered = (
            each.get("data-sends") or each["data-drops"] for each in self.all("[data-sends], [data-drops]")
        )
        return self.move(next(move for move in offered if move.endswith(name)), text)

    def press_puck(self, ms=TAP_MS):
        move = self.all("#puck")[0]["data-presses"]
        self.move(move, "down")
        self.party.wait(ms - TAP_MS)
        return self.move(move, "up")

    def move(self, move, text="", serial=None):
        self.last = move, text, serial or str(next(_serials))
        self.say(json.dumps(dict(zip(("move", "text", "serial"), self.last, strict=True))))
        self.party.wait(TAP_MS)
        return self

    def say(self, text):
        self.party.call(self.socket.send_str, text)
        self.party.settle(self)

    @property
    def was_late(self):
        return any(news.get("late") == self.last[2] for news in self.traffic[-20:])


class Party(contextlib.ExitStack):
    def __init__(self, *flags):
        super().__init__()
        self.host = self.enter_context(hosting(*map(str, flags)))
        self.room, self.call = self.host.room, self.host.portal.call
        self.session = self.call(lambda: aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
        self.callback(self.call, self.session.close)
        self.browsers = []
        self.watch = lambda: None  # called whenever every browser is up to date
        self.table = Browser(self, "").connect()

    @property
    def match(self):
        return self.room.scene.match

    def phone(self, *names):
        phone = Browser(self, f"join/{self.room.seats.code}/").connect()
        for at, name in enumerate(names):
            (phone.tap("Seats") if at else phone).send("join", name)
        return phone

    def phones(self, *names):
        return [self.phone(name) for name in names]

    def settle(self, *first):
        async def catch_up():
            for browser in [*first, *self.browsers]:
                if browser in self.browsers:
                    await browser.catch_up()

        self.call(catch_up)
        self.watch()

    def wait(self, ms, until=lambda: False):
        self.host.wait(ms, until)
        self.settle()

    def until(self, condition, ms=60_000):
        """`condition` is about the server's own state."""
        self.wait(ms, condition)
        assert condition(), "still waiting"


@contextlib.contextmanager
def parties():
    """Yields a function that runs `ringleader play` with some flags, and with those house rules."""
    with contextlib.ExitStack() as stack:

        def start(*flags, rules=None):
            if rules:
                files.write_atomically(files.user_folder() / "house-rules.toml", rules.encode())
            return stack.enter_context(Party(*flags))

        yield start
