"""`ringleader play` for tests, figures and pictures. Even its phones stay on this computer's loopback.

Run it as a module for the real command, or use `hosting` for one whose clock only the caller moves.
"""

import contextlib
import sys
from collections.abc import Callable, Iterator
from unittest import mock

from anyio.from_thread import BlockingPortal, start_blocking_portal

from ringleader_host import cli
from ringleader_host.base import network
from ringleader_host.commands import play
from ringleader_host.tabletop.night import Night
from ringleader_host.tabletop.room import Room
from ringleader_host.web import server
from ringleader_host.web.night.server import NightServer

STEP_MS = 10


class Host:
    """The server has a thread of its own, so change nothing in `room` but through `portal`."""

    def __init__(self, room: Room, portal: BlockingPortal, clock: Callable[[], int] | None) -> None:
        self.room, self.portal, self.now = room, portal, 1_000_000
        self.server = NightServer(Night(room), clock=clock or (lambda: self.now))
        self.beside: Callable[[int], object] = lambda ms: None  # runs anything else on the same clock

    @property
    def address(self) -> str:
        return f"http://{server.LOOPBACK}:{self.room.port}/"

    def wait(self, ms: int, until: Callable[[], object] = lambda: False) -> None:
        def run() -> None:
            for _ in range(ms // STEP_MS):
                if until():
                    return
                self.beside(STEP_MS)
                self.now += STEP_MS
                self.server.catch_up()

        self.portal.call(run)


@contextlib.contextmanager
def on_loopback() -> Iterator[None]:
    with (
        mock.patch.object(network, "lan_addresses", return_value=[server.LOOPBACK]),
        mock.patch.object(server, "EVERY_ADDRESS", server.LOOPBACK),
    ):
        yield


@contextlib.contextmanager
def hosting(*flags: str, clock: Callable[[], int] | None = None) -> Iterator[Host]:
    argv = ["play", "--port", "0", *flags]
    args = cli.build_parser(argv).parse_args(argv)
    with on_loopback(), play.room_for(args) as room, start_blocking_portal() as portal:
        host = Host(room, portal, clock)
        with portal.wrap_async_context_manager(host.server.serving(args.port)) as serving:
            running = portal.start_task_soon(host.server.run, serving)
            try:
                yield host
            finally:
                room.close()
                running.result()


if __name__ == "__main__":
    with on_loopback():
        sys.exit(cli.main(["play", "--no-browser", *sys.argv[1:]]))
