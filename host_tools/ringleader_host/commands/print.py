"""`ringleader print`: a print-and-play PDF of either game, or the faceplates of a shelf."""

import argparse
import sys
from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path

from rich.console import Console
from rich.progress import track

from ringleader_host.art.drawing import Drawing
from ringleader_host.art.typography import named_font
from ringleader_host.base import files
from ringleader_host.base.terminal import for_drawing
from ringleader_host.paper.sheet import PAPERS, Kit
from ringleader_host.tabletop.house_rules.file import source

from . import print_faceplates
from .game_options import add_game_flags, add_rules_option, by_name, house_rules, refuse_others_flags

FLAGS = attrgetter("print_flags")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choices = [*by_name(), print_faceplates.NAME]
    parser.add_argument("game", type=str.lower, choices=choices, help="which game's kit, or faceplates")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="the PDF to write (default: ringleader-GAME.pdf)"
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="paper size (default: a4)"
    )
    parser.add_argument(
        "--single-sided",
        action="store_true",
        help="put each card's back beside its front, to fold and glue (default: print on both sides)",
    )
    parser.add_argument(
        "--save-ink", action="store_true", help="outline the backs instead of colouring them; use stiff card"
    )
    add_game_flags(parser, FLAGS)
    add_rules_option(parser)
    print_faceplates.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    refusal = "--{flag} is for the {game} game. Use `print {game}`, or leave it out."
    refuse_others_flags(args, FLAGS, refusal)
    print_faceplates.refuse_stray_flags(args)
    output = args.output or Path(f"ringleader-{args.game}.pdf")
    files.refuse_to_replace_other_kind(output, "PDF", b"%PDF-")
    args.font = named_font(args.font)
    if args.game == print_faceplates.NAME:
        return print_faceplates.run(args, output)
    kit = by_name()[args.game].kit(house_rules(args), args)
    files.write_atomically(output, kit.pdf(args.paper, lambda pages: _with_progress(pages, kit)))
    if rules_file := source(args.rules):
        print(f"House rules: {rules_file}")
    sides = "both sides, flipping on the long edge" if kit.duplex else "one side"
    print(
        f"Wrote {output}: {kit.page_count():,} pages on {len(kit.sheets):,} sheets of {args.paper.title()}, "
        f"with {kit.piece_count():,} pieces to cut out."
    )
    if kit.small and args.cards is None:
        print(f"To play sooner, add --small: {kit.small.size()}, and cards enough for a game.")
    if args.phrases:
        print(f"If you have the rest of the kit, print only from page {kit.first_page_of('cards')} on.")
    print(f"Print it at actual size on {sides}. The first page says how to make it up.")
    return 0


def usual_kits() -> dict[str, Kit]:
    """By game, what the command makes when it is given no flags."""
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    parser.set_defaults(font=named_font(None))
    flags = {name: parser.parse_args([name]) for name in by_name()}
    return {name: by_name()[name].kit(house_rules(args), args) for name, args in flags.items()}


def _with_progress(pages: Iterable[Drawing], kit: Kit) -> Iterable[Drawing]:
    console = Console(file=for_drawing(sys.stderr))
    return track(
        pages, "Pages", kit.page_count(), console=console, transient=True, disable=not console.is_terminal
    )
