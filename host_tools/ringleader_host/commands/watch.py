"""`ringleader watch`: a board's events as they happen."""

import argparse
import sys
import time
from collections.abc import Iterator

from ringleader.shell.protocol import HELLO, HELLO_TONES
from ringleader_host.base.errors import UserError
from ringleader_host.puck.entries import Entry, Event, Frame, Tone
from ringleader_host.sim import listing
from ringleader_host.usb import ports
from ringleader_host.usb.cable import POLL_MS, Cable, now_ms
from ringleader_host.usb.lines import Greeting
from ringleader_host.usb.narrator import RemoteNarrator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON lines")
    parser.add_argument("--all", action="store_true", help="print tones and frames too")
    parser.epilog = (
        "It only listens, and runs until Ctrl-C. A board that is plugged in again gets a new start line."
    )


def run(args: argparse.Namespace) -> int:
    wanted = (Event, Tone, Frame) if args.all else (Event,)
    cable = Cable(args.port, hello=HELLO_TONES if args.all else HELLO)
    try:
        for heard in _listen(cable):
            if isinstance(heard, Greeting):
                narrator = RemoteNarrator(heard)
                print(_header(heard, args.json), flush=True)
            elif isinstance(heard, wanted):
                print(listing.as_json(heard) if args.json else listing.as_text(heard, narrator), flush=True)
    finally:
        cable.close()
    return 0


def _header(greeting: Greeting, as_json: bool) -> str:
    if as_json:
        return listing.json_header(None, greeting.settings, greeting.ms)
    return listing.text_header(greeting.release, greeting.settings, greeting.ms)


def _listen(cable: Cable) -> Iterator[Greeting | Entry]:
    """There is no thread, so if our reader stalls the board hangs up: the gap shows as a new start line."""
    session, told = None, None
    while True:
        cable.poll(now_ms())
        while session and session.inbox:
            if isinstance(entry := session.inbox.popleft(), Entry):
                yield entry
        if cable.session and cable.session is not session and cable.session.greeting:
            session, told = cable.session, None
            yield cable.session.greeting
            yield cable.session.greeting.mode_event()
        elif cable.trouble and cable.is_settled and cable.trouble != told:
            if session is None:
                raise UserError(cable.trouble)
            told = cable.trouble
            print(f"ringleader: {told}", file=sys.stderr)
        time.sleep(POLL_MS / 1000)
