import argparse
from pathlib import Path

from ringleader import __version__
from ringleader_host.base.errors import UserError
from ringleader_host.deploy import build, config, install_micropython
from ringleader_host.deploy.connection import connect
from ringleader_host.deploy.files import Files
from ringleader_host.deploy.games import telling_of_games
from ringleader_host.deploy.install import install
from ringleader_host.deploy.micropython.boards import wired_as
from ringleader_host.deploy.report import reporting
from ringleader_host.usb import ports

from .micropython_options import add_micropython_options, chosen_changes, chosen_micropython
from .options import add_set_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_option(parser)
    add_set_option(parser)
    add_micropython_options(parser, "a bare one that is in BOOTSEL mode or has too old a MicroPython")
    parser.add_argument(
        "--rescue",
        action="store_true",
        help="in BOOTSEL mode: set aside a boot.py or main.py that won't let the computer in",
    )
    parser.add_argument(
        "--folder", type=Path, metavar="DIR", help="use no board: write the files here, for `mpremote cp -r`"
    )


def run(args: argparse.Namespace) -> int:
    choice = chosen_micropython(args)
    if args.folder:
        if args.set or args.port != "auto":
            raise UserError("--folder uses no board, so leave out --port and --set.")
        if choice.is_made or args.rescue:
            raise UserError("--folder holds no MicroPython. For a file that does, use `ringleader uf2`.")
        build.write_folder(build.make(), args.folder)
        print(f"Wrote {args.folder}. Install it with: mpremote cp -r {args.folder.as_posix()}/. : + reset")
        return 0
    changes = chosen_changes(args)
    config.refuse_impossible(changes)
    firmware = build.make()
    with reporting() as report:
        port = install_micropython.if_needed(args.port, choice, args.rescue, report)
        with connect(port) as board, telling_of_games(Files(board), report.say):
            report.say(f"Found {board.machine} on {board.device}, with MicroPython {board.micropython}.")
            ready_made = wired_as(install(board, firmware, changes, report))
            button = ready_made.button if ready_made else "the button"
            report.say(f"Ringleader {__version__} is installed and running. Press {button}.")
    return 0
