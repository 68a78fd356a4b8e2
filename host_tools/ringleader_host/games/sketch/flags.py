"""The sketch game's own flags for `play` and `print`."""

import os
import unicodedata
from argparse import BooleanOptionalAction, Namespace
from pathlib import Path

from ringleader.rules import MAX_SECONDS, MIN_SECONDS
from ringleader.rules.sketch import MIN_PLAYERS, cards_needed
from ringleader_host.base.errors import UserError
from ringleader_host.tabletop.game import Flags

from .deck import Card
from .house_rules import TABLE as RULES
from .match import LAPTOP, TABLE, WAYS
from .plan import SketchPlan

_SHARED: Flags = {
    "phrases": {
        "type": Path,
        "metavar": "FILE",
        "help": "replace the deck: a CSV, TSV or xlsx table with purple and orange columns, "
        "or a word list as plain text, Markdown or JSON",
    },
    "early-readers": {"action": BooleanOptionalAction, "help": "sketch: the deck of short words"},
    "read-first": {
        "action": BooleanOptionalAction,
        "help": "sketch: read your phrase before the clock starts",
    },
    "seconds": {
        "nargs": "+",
        "action": "extend",
        "metavar": "[NAME=]N",
        "help": "sketch: the time to draw, for everybody or for one player, as in --seconds 10 Mia=20",
    },
}
PLAY: Flags = {
    "mode": {
        "type": str.lower,
        "choices": WAYS,
        "help": "sketch: laptop draws on screens, phones too; paper deals on screens and draws with pencils; "
        "table uses printed cards (default: laptop)",
    },
    **_SHARED,
    "gallery": {
        "type": Path,
        "nargs": "?",
        "const": Path(),
        "metavar": "PDF",
        "help": "sketch: on leaving, save the drawings as this file or in this folder (default: this folder)",
    },
}
PRINT: Flags = {
    **_SHARED,
    "small": {"action": "store_true", "help": "sketch: the small kit, with cards enough for a game"},
    "cards": {"type": int, "metavar": "N", "help": "sketch: a starter kit, with only the first N cards"},
}


def take_shared(plan: SketchPlan, args: Namespace) -> None:
    if args.phrases and args.early_readers:
        raise UserError("--phrases and --early-readers each choose the deck. Leave out one of them.")
    if args.phrases:
        plan.use_phrases(args.phrases, len(plan.players) or MIN_PLAYERS)
    elif args.early_readers is not None:
        plan.use_shipped(args.early_readers)
    if args.read_first is not None:
        plan.change_rules(RULES, {"read_first": args.read_first})
    for name, seconds in times(args):
        own = plan.rules.seconds_for | {name: seconds}
        plan.change_rules(RULES, {"seconds_for": own} if name else {"seconds": seconds})


def take_for_play(plan: SketchPlan, args: Namespace, names: list[str]) -> None:
    needs_screens = args.gallery or (args.phrases and plan.way == TABLE)
    plan.way = args.mode or (LAPTOP if needs_screens else plan.way)
    if args.phrases and plan.way == TABLE:
        raise UserError(
            "At the table the laptop deals no cards. Print yours with `ringleader print sketch "
            "--phrases FILE`, or leave out --mode table."
        )
    if args.gallery and plan.way != LAPTOP:
        raise UserError(f"That way the drawings are on paper. Leave out --gallery, or --mode {plan.way}.")
    if args.gallery and args.gallery.suffix.lower() != ".pdf" and not os.path.isdir(args.gallery):
        raise UserError(f"{args.gallery} is no folder. Give --gallery one, or a name that ends in .pdf.")
    for name, _ in times(args):
        if name and names and name.lower() not in map(str.lower, names):
            raise UserError(f"--seconds names {name}, who isn't playing. Use one of: {', '.join(names)}.")
    plan.evening.output = args.gallery
    take_shared(plan, args)


def times(args: Namespace) -> list[tuple[str, int]]:
    """Each name and time that --seconds gives. The name is empty for everybody's."""
    found = []
    for word in args.seconds or []:
        name, _, number = unicodedata.normalize("NFC", word).rstrip(",").rpartition("=")
        if number.strip() not in map(str, range(MIN_SECONDS, MAX_SECONDS + 1)):
            raise UserError(
                f"--seconds can't be {word!r}. Use whole numbers from {MIN_SECONDS} to {MAX_SECONDS}, "
                "as in --seconds 10 Mia=20."
            )
        found.append((" ".join(name.split()), int(number)))
    return found


def starter_deck(deck: tuple[Card, ...], count: int | None) -> tuple[Card, ...]:
    if count is not None and not cards_needed(MIN_PLAYERS) <= count <= len(deck):
        raise UserError(
            f"--cards can't be {count}. Use {cards_needed(MIN_PLAYERS)} to {len(deck):,}, the whole deck."
        )
    return deck[:count]
