"""Command-line options that several commands share."""

import argparse
from collections.abc import Iterable

from ringleader_host.base.errors import UserError

SMALLEST, LARGEST = 5, 200  # millimetres


def add_set_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--set",
        action="extend",
        nargs="+",
        default=[],
        metavar="KEY=VALUE",
        help="change settings, as in --set leds=16 sound=soft",
    )


def add_device_option(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--device",
        nargs="?",
        const="auto",
        metavar="PORT",
        help=f"{purpose} (PORT is as for `watch --port`; default: the one board that is plugged in)",
    )


def add_server_options(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument("--port", type=_port, default=port, help=f"to serve it on (default: {port})")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text[:6]) < 65536):
        raise argparse.ArgumentTypeError("it must be a whole number up to 65535, or 0 for any free port")
    return int(text)


def parse_changes(assignments: Iterable[str]) -> dict[str, str]:
    """`key=value` words as the changes that `ringleader.settings.changed` takes."""
    changes = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise UserError(f"'{assignment}' has no value. Write key=value, as in seconds=10.")
        changes[key.strip().lower().replace("-", "_")] = value
    return changes


def millimetres(text: str) -> float:
    try:
        size = float(text.removesuffix("mm").replace(",", "."))
    except ValueError:
        size = 0
    if not SMALLEST <= size <= LARGEST:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size from {SMALLEST} to {LARGEST} millimetres")
    return size
