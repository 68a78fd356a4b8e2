import argparse

from ringleader_host.catalogue import presets
from ringleader_host.deploy import config
from ringleader_host.deploy.connection import connect
from ringleader_host.deploy.files import Files
from ringleader_host.deploy.games import telling_of_games
from ringleader_host.deploy.report import Report
from ringleader_host.usb import ports

from .options import add_set_option, parse_changes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("changes", nargs="*", metavar="KEY=VALUE", help="the same as --set")
    ports.add_port_option(parser)
    add_set_option(parser)
    parser.add_argument("--defaults", action="store_true", help="put every other setting back to its default")


def run(args: argparse.Namespace) -> int:
    changes = parse_changes(args.changes + args.set)
    config.refuse_impossible(changes)
    report = Report()
    with connect(args.port) as board, telling_of_games(files := Files(board), report.say):
        config.installed_folder(files)
        old = config.load(files)
        new = presets.applied(config.defaults(old) if args.defaults else old, changes)
        is_changing = changes or args.defaults
        done = config.update(files, old, new) if is_changing else []
        report.say(config.table(new))
        if is_changing:
            report.say(f"\nSaved {', '.join(done)}." if done else "\nNothing needed changing.")
        for warning in config.warnings(old, new, board.machine):
            report.warn(warning)
    return 0
