"""`ringleader web`: the page, served from this computer or written to a folder."""

import argparse
import asyncio
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from ringleader_host.base import network
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import write_atomically
from ringleader_host.deploy.micropython import image, releases
from ringleader_host.deploy.micropython.boards import BOARDS, Board
from ringleader_host.deploy.report import Report, reporting
from ringleader_host.web import boards, server, site

from .micropython_options import board_named
from .options import add_server_options
from .print import usual_kits
from .uf2 import NO_LITTLEFS

PORT = 8642  # always the same, since a browser keeps one's games by address
_START_AGAIN = 'start the page again with that file, as in: make web ARGS="--micropython FILE"'
_INSTALL_LITTLEFS = (
    "It lacks littlefs-python. In Ringleader's folder, run “.venv/bin/pip install littlefs-python”, which "
    "may need a C compiler, and try again. “make flash” installs on a board without it."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--lan", action="store_true", help="let in phones on this network, and show a QR code")
    where.add_argument("-o", "--output", type=Path, metavar="DIR", help="write the page for any static host")
    add_server_options(parser, PORT)
    uf2s = parser.add_argument_group(
        "UF2 files",
        "The page offers one for each of these. A ready-made board takes the first FILE, if there is one. "
        "Served from here, the page also offers every other board's, and fetches that when it is asked for.",
    )
    uf2s.add_argument(
        "--board",
        type=board_named,
        action="append",
        default=[],
        metavar="NAME",
        help=", ".join(BOARDS),
    )
    uf2s.add_argument(
        "--micropython", type=Path, action="append", default=[], metavar="FILE", help="a .uf2 that you have"
    )


def run(args: argparse.Namespace) -> int:
    if args.output:
        _refuse_others_folder(args.output)
    uf2s = _uf2s(args)
    others = [] if args.output else [each for each in BOARDS.values() if each.title not in uf2s]
    promised = {boards.promised(board): partial(_fetch_and_make, board.with_build()) for board in others}
    files = site.build([*uf2s.values(), *promised], usual_kits())
    if args.output:
        _write(files, args.output)
    else:
        asyncio.run(_serve(files | {uf2.file: make for uf2, make in promised.items()}, args))
    return 0


def _uf2s(args: argparse.Namespace) -> dict[str, boards.Uf2]:
    """By title. The page writes a ready-made board's wiring into the file, so several can share one."""
    if (args.board or args.micropython) and not find_spec("littlefs"):
        raise UserError(NO_LITTLEFS)
    given = [image.read(path) for path in args.micropython]
    with reporting() as report:
        images = {board.title: _image_for(board, given, report) for board in args.board}
    images |= {str(each): each for each in given}
    if pico := next((each for each in images.values() if each.board == "pico"), None):
        images |= {board.title: images.get(board.title, pico) for board in BOARDS.values() if not board.build}
    made = {each: boards.uf2_for("", each) for each in set(images.values())}
    return {title: made[each]._replace(title=title) for title, each in images.items()}


def _image_for(board: Board, given: list[image.Image], report: Report) -> image.Image:
    return given[0] if given and board.wiring else releases.official(board.with_build(), report.progress)


def _fetch_and_make(board: Board) -> bytes:
    """A failure is shown on the page, most likely to someone who ran `make web`."""
    if not find_spec("littlefs"):
        raise UserError(_INSTALL_LITTLEFS)
    return boards.content_for(releases.official(board, lambda *_: None, _START_AGAIN))


def _refuse_others_folder(folder: Path) -> None:
    in_use = folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir())
    if in_use and not (folder / "python.json").exists():
        raise UserError(
            f"{folder} already holds other files, which are kept. Give --output a new or empty folder."
        )


def _write(files: dict[str, bytes], folder: Path) -> None:
    for old in folder.glob("uf2/ringleader-????????.uf2"):  # each build's have their own names
        old.unlink()
    for name in sorted(files, key=lambda name: name != "python.json"):  # so that a half-written one is known
        write_atomically(folder / name, files[name])
    print(f"Wrote the page to {folder}. Put the whole folder on any static host: it can't run from a file.")


async def _serve(files: server.Files, args: argparse.Namespace) -> None:
    addresses, stopped = network.lan_addresses() if args.lan else [], asyncio.Event()
    async with server.serving(server.app_of(files), args.port, args.lan) as serving:
        server.on_stop(stopped.set)
        if addresses:
            server.show_to_phones(f"http://{addresses[0]}:{serving.port}/")
            print("Over plain http a phone can't keep the page offline, or keep its screen awake.")
        print(f"Ringleader is at {serving.address}\nCtrl-C stops it.", flush=True)
        if not args.no_browser:
            serving.open_browser()
        await stopped.wait()
