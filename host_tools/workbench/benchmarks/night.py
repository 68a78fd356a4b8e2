"""Game night's figures: six phones in Chromium on the real clock, and a long game on a virtual one."""

import asyncio
import contextlib
import gc
import gzip
import itertools
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from html import unescape
from unittest import mock

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import Browser, Page

from ringleader_host.games.mystery.screens.sitting import MysterySitting
from ringleader_host.tabletop.screen import TABLE
from ringleader_host.tabletop.sitting import Sitting

from ..browser import chromium
from ..night import Host, hosting
from ..night_in_chromium import TELEVISION, UPRIGHT, Party

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo")
MOST_DELAY_S, HEATS, MOVES, ROUNDS = 0.2, 5, 100, 100
DOODLE = "".join(f"M{100 + at},100" + " 320,240" * 40 for at in range(8))  # six seconds of a quick finger
# It notes when things show, by the machine's own clock, and sets the page's clocks wrong.
SPY = """(wrong => {
  const now = performance.now.bind(performance), date = Date.now;
  window.truly = () => performance.timeOrigin + now();
  performance.now = () => now() + wrong;
  Date.now = () => date() + wrong;
  window.shown = {};
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => data.includes('"html"') && (shown.arrived ??= truly()));
    }
  };
  const watched = { subtree: true, childList: true, attributeFilter: ["data-go"], attributeOldValue: true };
  new MutationObserver((changes) => {
    for (const { attributeName, oldValue } of changes) {
      if (attributeName !== "data-go") shown.screen ??= truly();
      else if (oldValue !== document.body.dataset.go) shown[document.body.dataset.go] = truly();
    }
  }).observe(document, watched);
})"""
SEND = """async (move) => {
  const { send } = await import("/night/js/link.js"), at = truly();
  send(move);
  return at;
}"""


@contextlib.contextmanager
def _own_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, RINGLEADER_HOME=home):
        yield


async def _relay(
    port: int, delay: Callable[[], float], reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    """A network that holds back all that passes, either way, and keeps its order."""

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                due = max(due + 1e-6, loop.time() + delay())
                loop.call_at(due, writer.write, data)
        loop.call_at(due + 1e-6, writer.close)

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.suppress(asyncio.CancelledError):  # the measuring is over
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))


@contextlib.contextmanager
def _six_phones(browser: Browser, is_delayed: bool) -> Iterator[tuple[Page, list[Page]]]:
    """One has no delay, one always the most, and the rest a new one for each packet."""
    command = [sys.executable, "-m", "workbench.night", "sketch", "--lan", "--port", "0", "--names", *NAMES]
    with contextlib.ExitStack() as stack:
        stack.enter_context(_own_home())
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
        stack.callback(server.terminate)
        assert server.stdout
        address, link = re.findall(r"http://\S+", server.stdout.readline() + server.stdout.readline())
        port, spread = (
            int(address.split(":")[2].strip("/")),
            partial(random.Random(0).uniform, 0, MOST_DELAY_S),
        )
        delays: list[Callable[[], float]] = [lambda: 0.0, lambda: MOST_DELAY_S, *[spread] * 4]
        portal, pages = stack.enter_context(start_blocking_portal()), []
        for number, (name, delay) in enumerate(zip(("", *NAMES), (delays[0], *delays), strict=True)):
            url = link if name else address
            if name and is_delayed:
                relay = portal.call(
                    partial(asyncio.start_server, partial(_relay, port, delay), "127.0.0.1", 0)
                )
                url = link.replace(str(port), str(relay.sockets[0].getsockname()[1]), 1)
            page = stack.enter_context(
                browser.new_context(viewport=UPRIGHT if name else TELEVISION)
            ).new_page()
            page.add_init_script(f"{SPY}({number * 150_000})")
            page.goto(url)
            if name:
                page.get_by_role("button", name=f"I am {name}").click()
                page.get_by_role("button", name="Seats").wait_for()
            pages.append(page)
        yield pages[0], pages[1:]


def _send(page: Page, label: str) -> float:
    move = page.get_by_role("button", name=label).first.get_attribute("data-move")
    return float(page.evaluate(SEND, move))


def move_ms(browser: Browser) -> tuple[float, float]:
    """The 95th percentile until the last of seven screens has a move, and until it has laid it out."""
    arrivals, layouts = [], []
    with _six_phones(browser, is_delayed=False) as (table, phones):
        for sender, label in itertools.islice(
            itertools.cycle([(phones[0], "Purple"), (table, "Undo")]), MOVES
        ):
            for page in (table, *phones):
                page.evaluate("shown = {}")
            sent = _send(sender, label)
            time.sleep(0.2)
            shown = [page.evaluate("shown") for page in (table, *phones)]
            arrivals.append(max(each["arrived"] for each in shown) - sent)
            layouts.append(max(each["screen"] for each in shown) - sent)
    return statistics.quantiles(arrivals, n=20)[-1], statistics.quantiles(layouts, n=20)[-1]


def ding_and_time_ms(browser: Browser) -> tuple[float, float]:
    """The worst spread of the phrases' appearing, and the worst error in a player's time."""
    spreads, errors = [], []
    with _six_phones(browser, is_delayed=True) as (table, phones):
        _send(table, "Purple")
        for _ in range(HEATS):
            time.sleep(1)
            _send(table, "Start the timer")
            time.sleep(10)
            shown = [phone.evaluate("shown") for phone in phones]
            began = [each["during"] for each in shown]
            spreads.append(max(began) - min(began))
            errors += [abs(each["after"] - each["during"] - 6000) for each in shown]
            for phone in phones:
                _send(phone, "Try again")
    return max(spreads), max(errors)


def phone_kilobytes(browser: Browser) -> float:
    """All that one phone fetches for a whole mystery, which has more art than the other game."""
    flags = "mystery", "--lan", "--seed", "4", "--names", "Ana", "--bots", "sharp", "sharp", "sharp"
    with _own_home(), hosting(*flags) as host, Party(browser, host) as party:
        phone, sitting = party.phone("Ana"), host.room.scene
        assert isinstance(sitting, MysterySitting)
        urls: set[str] = set()
        phone.on("request", lambda request: urls.add(request.url))
        phone.reload()
        while not sitting.match.is_over():
            host.wait(2000, lambda: sitting.director.prompt)
            if prompt := sitting.director.prompt:
                phone.wait_for_timeout(20)
                host.portal.call(sitting.director.answer, prompt.moves[0])
        return sum(len(gzip.compress(phone.request.get(url).body())) for url in urls) / 1000


class _Players:
    """Phones without sockets, who guess wrong so that their game never ends."""

    def __init__(self, host: Host, names: tuple[str, ...]) -> None:
        self._host, self._night, self._serials = host, host.server.night, itertools.count()
        self.browsers = [host.portal.call(self._night.arrive, token) for token in (*names, TABLE)]
        self.taps, self.slowest_ms = 0, 0.0  # the first player's; the server's for a move and every screen
        for seat, name in enumerate(names):
            self._move(seat, f"I am {name}")

    def _move(self, seat: int, ending: str, text: str = "") -> None:
        def move() -> None:
            offered = re.findall(
                r'data-(?:move|hands-in)="([^"]*)"', self._night.html_for(self.browsers[seat])
            )
            name = next(name for name in map(unescape, offered) if re.search(ending, name))
            began = time.perf_counter()
            self._night.hear(self.browsers[seat], str(next(self._serials)), name, text)
            for browser in self.browsers:
                self._night.html_for(browser)
            self.slowest_ms = max(self.slowest_ms, 1000 * (time.perf_counter() - began))

        self._host.portal.call(move)
        self.taps += seat == 0 and not text

    def play_round(self) -> None:
        assert isinstance(self._host.room.scene, Sitting)
        seats, game = range(len(self.browsers) - 1), self._host.room.scene.match.game
        self._move(game.chooser, "Purple")
        self._move(0, "Start the timer")
        self._host.wait(10_000)
        for seat in seats:
            self._move(seat, "drawing", f"{DOODLE}M{seat},{game.round}")  # or they would share one string
        for seat in seats:
            others = [game.tokens[artist][artist] for artist in seats if artist != seat]
            for letter in others[1:] + others[:1]:
                self._move(seat, rf"token {seat} \d {letter}")
            self._move(seat, "Done")
        self._host.wait(120_000, lambda: game.phase == "scored")
        self._host.wait(5000)
        self._move(0, "Next round")


def taps_of_the_busiest() -> int:
    """Of four: the one who chooses the colour, starts the timer and calls the next round."""
    with _own_home(), hosting("sketch", "--lan", "--names", *NAMES[:4]) as host:
        players = _Players(host, NAMES[:4])
        players.taps = 0
        players.play_round()
        return players.taps


def _heap_bytes() -> int:
    """`tracemalloc` would make the game ten times as slow."""
    gc.collect()
    objects = gc.get_objects()
    for _ in range(2):  # the collector leaves out strings, and containers that hold nothing else
        objects += [each for each in gc.get_referents(*objects) if not gc.is_tracked(each)]
        objects = list({id(each): each for each in objects}.values())
    return sum(map(sys.getsizeof, objects))


def long_game() -> tuple[float, float, float]:
    """The KB gained over 100 rounds, the KB of their drawings, and the slowest move of the round after."""
    with _own_home(), hosting("sketch", "--lan", "--names", *NAMES) as host:
        players, sizes = _Players(host, NAMES), []
        for rounds in (25, ROUNDS):  # the first fill the caches
            for _ in range(rounds):
                players.play_round()
            sizes.append(_heap_bytes())
        players.slowest_ms = 0
        players.play_round()
        return (sizes[1] - sizes[0]) / 1000, ROUNDS * len(NAMES) * len(DOODLE) / 1000, players.slowest_ms


def rows() -> list[tuple[str, str, str]]:
    with chromium() as browser:
        (arrived, laid_out), (spread, error) = move_ms(browser), ding_and_time_ms(browser)
        kilobytes = phone_kilobytes(browser)
    grown, drawn, slowest = long_game()
    return [
        ("A move reaches the last screen, 95th percentile", "≤ 50 ms", f"{arrived:.0f} ms"),
        ("The same, until that has laid it out", "", f"{laid_out:.0f} ms"),
        ("First to last phrase, on a slow network", "≤ 100 ms", f"{spread:.0f} ms"),
        ("Error in a player's time, on the same", "≤ 50 ms", f"{error:.0f} ms"),
        ("All that a phone fetches, gzipped", "< 150 KB", f"{kilobytes:.0f} KB"),
        (f"Memory gained in {ROUNDS} rounds", f"their drawings: {drawn:,.0f} KB", f"{grown:,.0f} KB"),
        ("The server's slowest move after them", "", f"{slowest:.0f} ms"),
        ("Taps a round, for the busiest of four", "≤ 8", str(taps_of_the_busiest())),
    ]


if __name__ == "__main__":
    for row in rows():
        print(*row, sep="\t")
