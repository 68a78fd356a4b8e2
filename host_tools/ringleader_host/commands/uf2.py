import argparse
import re
from importlib.util import find_spec
from pathlib import Path

from ringleader import __version__
from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader.shell import settings_file
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import refuse_to_replace_other_kind, write_atomically
from ringleader_host.catalogue import presets
from ringleader_host.deploy import build, config
from ringleader_host.deploy.install_micropython import UNTESTED, refuse_other_chip
from ringleader_host.deploy.micropython import bootsel, uf2
from ringleader_host.deploy.report import reporting
from ringleader_host.usb import boot_mode, ports

from .micropython_options import add_micropython_options, chosen_changes, chosen_micropython
from .options import add_set_option

NO_LITTLEFS = (
    "A UF2 needs littlefs-python, which isn't installed: it had no ready-made package for Python 3.15. Try "
    "`pip install littlefs-python`, which may need a C compiler, or install Ringleader with Python 3.14. "
    "`ringleader flash` works without it."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_micropython_options(parser, "a bare one")
    add_set_option(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the .uf2 to write")


def run(args: argparse.Namespace) -> int:
    if not find_spec("littlefs"):
        raise UserError(NO_LITTLEFS)
    from ringleader_host.deploy import one_file

    changes = chosen_changes(args)
    wanted = presets.applied(Settings(), changes)
    _refuse_to_overwrite(args.output, args.micropython)
    with reporting() as report:
        micropython = chosen_micropython(args).load(report)
        chip = micropython.program.chip
        if chip != uf2.RP2040:
            report.warn(UNTESTED)
        for warning in config.pin_warnings(wanted, micropython.board):
            report.warn(warning)
        report.say("This file replaces everything on the board: its program, its files and its settings.")

        files = build.make().everything()
        if changes:
            files[storage.SETTINGS_FILE] = settings_file.to_text(wanted).encode()
        file = one_file.make(micropython, files)
        contents = f"Ringleader {__version__} and {micropython}"
        if drive := boot_mode.drive_at(args.output.parent):  # it vanishes, so nothing can be renamed there
            refuse_other_chip(micropython, drive.chip)
            bootsel.copy(file, drive, lambda done: report.progress("Copying", done))
            report.say(f"Copied {contents} onto the board.")
        else:
            write_atomically(args.output, file)
            report.say(f"Wrote {args.output}, with {contents}.")
            report.say(f"To use it, {ports.ENTER_BOOTSEL}, and drag it onto {boot_mode.LABELS[chip]}.")
        if args.board and args.board.wiring:
            report.say(f"It is wired for the {args.board.title}. To play, press {args.board.button}.")
    return 0


def _refuse_to_overwrite(output: Path, source: Path | None) -> None:
    refuse_to_replace_other_kind(output, "UF2", re.escape(uf2.MAGIC))
    if source and source.exists() and output.exists() and output.samefile(source):
        raise UserError(f"{output} is the MicroPython image itself. Give -o another name.")
