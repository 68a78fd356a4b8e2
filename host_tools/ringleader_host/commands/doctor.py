import argparse
import sys

from ringleader_host.deploy.connection import connect
from ringleader_host.deploy.doctor import start_up
from ringleader_host.deploy.doctor.dialogue import Dialogue
from ringleader_host.deploy.doctor.probe import Probe
from ringleader_host.deploy.doctor.visit import examine
from ringleader_host.deploy.files import Files
from ringleader_host.deploy.games import telling_of_games
from ringleader_host.usb import ports


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_port_option(parser)
    parser.add_argument(
        "--no-input",
        action="store_true",
        help="ask nothing and change nothing, as when there is no terminal: only what the board can measure",
    )


def run(args: argparse.Namespace) -> int:
    talk, has_terminal = Dialogue(), bool(sys.stdin and sys.stdin.isatty())
    with connect(args.port) as board, telling_of_games(Files(board), talk.note):
        if start_up.check(board, talk):
            examine(Probe(board), talk, interactive=has_terminal and not args.no_input)
    problems = {0: "No problems found.", 1: "1 problem found."}
    talk.heading(problems.get(talk.problems, f"{talk.problems} problems found."))
    return 1 if talk.problems else 0
