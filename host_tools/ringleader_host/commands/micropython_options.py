"""The options with which `flash` and `uf2` choose a board and its MicroPython."""

import argparse
from pathlib import Path

from ringleader_host.base.wording import bare
from ringleader_host.deploy.install_micropython import Choice
from ringleader_host.deploy.micropython.boards import BOARDS, Board
from ringleader_host.deploy.micropython.releases import VERSION

from .options import parse_changes


def add_micropython_options(parser: argparse.ArgumentParser, bare_board_is: str) -> None:
    ready_made = [name for name, board in BOARDS.items() if board.wiring]
    others = [name for name in BOARDS if name not in ready_made]
    parser.add_argument(
        "--board",
        type=board_named,
        metavar="NAME",
        help=f"a ready-made board, which sets the wiring too: {', '.join(ready_made)}. Or {bare_board_is}: "
        f"{', '.join(others)} (default: pico). Its MicroPython {VERSION} is downloaded once",
    )
    parser.add_argument(
        "--micropython", type=Path, metavar="FILE", help="a MicroPython .uf2 that you have, for no download"
    )


def chosen_micropython(args: argparse.Namespace) -> Choice:
    return Choice(args.board, args.micropython)


def chosen_changes(args: argparse.Namespace) -> dict[str, str]:
    """A ready-made board's wiring, and over it those of --set."""
    return (args.board.settings if args.board else {}) | parse_changes(args.set)


def board_named(text: str) -> Board:
    """As people write it: pico-w, "Pico W", RPI_PICO_W, or just xiao, zero or maker-nano."""
    for name, board in BOARDS.items():
        makers = (f"{maker} {board.title}" for maker in ("Raspberry Pi", "Cytron", "Adafruit"))
        spellings = name, name.replace("rp2040", ""), f"{name} RP2040", *makers
        if bare(text) in map(bare, spellings if board.wiring else (*spellings, board.build)):
            return board
    raise argparse.ArgumentTypeError(
        f"'{text}' is not one of {', '.join(BOARDS)}. For another board, use --micropython FILE."
    )
