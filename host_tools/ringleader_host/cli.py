"""The `ringleader` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import contextlib
import errno
import importlib
import os
import sys
from collections.abc import Sequence

from ringleader import __version__
from ringleader.kit.settings import SettingError

from .base import files, terminal
from .base.errors import UserError

COMMANDS = {
    "sim": "use the puck on this computer",
    "web": "play in a browser or on a phone, and set up a puck there",
    "play": "play either game in a browser, with everybody on their phone",
    "print": "make a PDF of either game, or of faceplates",
    "flash": "install Ringleader on a board",
    "uf2": "make one file to drag onto a blank board",
    "config": "show or change a puck's settings",
    "shelf": "list the games by name, or make a menu of some",
    "doctor": "check and set up a newly built puck",
    "watch": "print a puck's events as they happen",
    "trace": "run scripted presses and print what the puck does",
    "stats": "let bots play many games to see what a house rule does",
}
INTERRUPTED = 130


def build_parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="ringleader", description="A one-button game timer and spinner.")
    vars(parser)["color"] = False  # from Python 3.14 it would write escape codes of its own
    parser.add_argument("--version", action="version", version=f"ringleader {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if argv and argv[0] == name:  # only the chosen command pays for its imports
            module = importlib.import_module(f".commands.{name}", __package__)
            module.add_arguments(command)
            command.set_defaults(run=module.run, usage_error=command.error)
    return parser


@terminal.guarded()
def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()  # also after --help, which leaves by SystemExit
    except (UserError, SettingError) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `ringleader trace | head`
        return 0
    except OSError as error:
        return _fail(_explain(error))
    finally:
        _drop_what_cant_be_written()


def _run(argv: Sequence[str]) -> int:
    parser = build_parser(argv)
    args, unknown = parser.parse_known_args(argv)
    if unknown:  # with the command's own usage, which shows what it does take
        getattr(args, "usage_error", parser.error)(f"unrecognized arguments: {' '.join(unknown)}")
    if "run" not in args:
        parser.print_help()
        return 0
    status: int = args.run(args)
    return status


def _explain(error: OSError) -> str:
    if isinstance(error.filename, str | os.PathLike):
        return files.why_unusable(error)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF):
        return f"Can't write the output: {error.strerror}. Send it to a file on a disk that has room."
    return f"The system reported: {error.strerror or error}. Check any drive or cable in use, and try again."


def _fail(message: str) -> int:
    with contextlib.suppress(OSError):
        print(f"ringleader: {message}", file=sys.stderr)
    return 1


def _drop_what_cant_be_written() -> None:
    """Or Python tries again as it exits, and complains."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
