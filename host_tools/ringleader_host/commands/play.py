"""`ringleader play`: game night, with this computer as the table and everybody's phone as their seat."""

import argparse
import asyncio
import contextlib
import hashlib
import re
import sys
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from ringleader_host.art.typography import named_font
from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.games import GAMES
from ringleader_host.tabletop import last_time
from ringleader_host.tabletop.match import Player
from ringleader_host.tabletop.menu import Menu, Wishes
from ringleader_host.tabletop.night import Night
from ringleader_host.tabletop.room import Room
from ringleader_host.tabletop.seats import Seats
from ringleader_host.tabletop.table_puck import TablePuck
from ringleader_host.web import server
from ringleader_host.web.night.server import NightServer

from .game_options import add_game_flags, add_rules_option, by_name, house_rules, refuse_others_flags
from .options import add_device_option, add_server_options

PORT = 8643  # always the same, so that phones find a restarted server. `web` has the one before
FLAGS = attrgetter("play_flags")
_NOT_THE_GAMES = ("lan", "port", "no_browser", "device", "run", "usage_error")  # of the arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Whatever you leave out is chosen in the browser, which offers what you chose last time. "
        "With --names or --bots the game starts at once, by the flags and the house rules alone."
    )
    names = [game.name for game in GAMES]
    parser.add_argument("game", nargs="?", type=str.lower, choices=names, help="which game to play")
    parser.add_argument("--names", nargs="+", metavar="NAME", help="the people who play, in seat order")
    parser.add_argument("--lan", action="store_true", help="invite phones at once, and show their QR code")
    add_server_options(parser, PORT)
    add_game_flags(parser, FLAGS)
    add_rules_option(parser)
    add_device_option(parser, "use the puck on USB as the timer and spinner")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same number gives the same cards and spins"
    )


def run(args: argparse.Namespace) -> int:
    with room_for(args) as room:
        asyncio.run(_serve(room, args))
    return 0


@contextlib.contextmanager
def room_for(args: argparse.Namespace) -> Iterator[Room]:
    if args.game is None and (args.device or "").lower() in by_name():  # as in `play --device sketch`
        args.game, args.device = args.device.lower(), "auto"
    seats = Seats(files.user_folder() / "seats" / f"{args.port}.json" if args.port else None)
    flags = [each for each in sorted(vars(args).items()) if each[0] not in _NOT_THE_GAMES]
    command = hashlib.sha256(ascii(flags).encode()).hexdigest()
    room = Room(seats, TablePuck(args.device or "auto"), command, partial(Menu, _wishes(args)))
    if args.lan:
        room.invite()
    elif seats.guests():  # the server has only been restarted
        with contextlib.suppress(UserError):
            room.invite()
    try:
        if args.device:
            _find_puck(room.puck)
        yield room
        room.scene.close()
    finally:
        room.puck.use_cable(False)


async def _serve(room: Room, args: argparse.Namespace) -> None:
    night = NightServer(Night(room), named_font(args.font).name)
    async with night.serving(args.port) as serving:
        server.on_stop(room.close)
        print(f"The table is at {serving.address}")
        if room.addresses:
            server.show_to_phones(room.link())
        print("Ctrl-C stops it.", flush=True)
        if not args.no_browser:
            serving.open_browser()
        await night.run(serving)


def _find_puck(puck: TablePuck) -> None:
    """Before the game starts, so that it has the puck from the first spin."""
    puck.use_cable(True)
    if trouble := puck.cable and puck.cable.first_look():
        print(f"ringleader: warning: {trouble}\nUntil then, the puck on screen stands in.", file=sys.stderr)


def _wishes(args: argparse.Namespace) -> Wishes:
    house, font, seed = (
        house_rules(args),
        named_font(args.font),
        None if args.seed is None else str(args.seed),
    )
    wishes = Wishes(GAMES, house if args.rules else None, seed, font)
    refusal = "--{flag} is for the {game} game. Write: ringleader play {game} --{flag} ..."
    refuse_others_flags(args, FLAGS, refusal)
    if args.game is None:
        if args.names:
            raise UserError("Name the game before its players, as in: ringleader play sketch --names Ana Ben")
        return wishes
    game = by_name()[args.game]
    plan = game.plan_type(house, [Player(name) for name in _names(args.names or [])], seed, font=font)
    if not (args.names or args.bots):  # nothing is recalled that people won't see on the set-up screen
        last_time.recall(game.house_rules, plan, rules_too=not args.rules)
    game.take_play_flags(plan, args)
    if plan.players:
        game.check(plan)
    for warning in plan.warnings:
        print(f"ringleader: warning: {warning}", file=sys.stderr)
    wishes.asked_for = game, plan
    return wishes


def _names(words: list[str]) -> list[str]:
    """`Ana,Ben` and `Ana, Ben` are two names each, but a quoted "Ben, Jr" is one."""
    return [name for word in words for name in re.split(",(?! )", word) if name or not word]
