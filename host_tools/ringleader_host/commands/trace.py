"""`ringleader trace`: scripted presses on a virtual clock."""

import argparse
import re
from copy import copy
from pathlib import Path

from ringleader.kit.settings import ALLOWED, Settings
from ringleader_host.base.chance import SeededChance
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import refuse_to_replace_other_kind, write_atomically
from ringleader_host.base.text_files import read_text
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck import script, synth
from ringleader_host.puck.simulation import Simulation, trace
from ringleader_host.sim import listing

from .options import add_set_option, parse_changes

MAX_WAV_S, MAX_GIF_S = 600, 60
_RUNS_ON_S = 65  # the longest round, started by the last step
_SETTING = re.compile(r"[^#]*=")  # a script's comment may hold an equals sign too


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{script.WORDS} (default: tap)")
    parser.add_argument("--file", type=Path, help="read the steps from a text file")
    parser.add_argument("--seed", default="0", help="the same seed gives the same spins (default: 0)")
    add_set_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON lines")
    parser.add_argument("--wav", type=Path, metavar="FILE", help=f"write the sound, up to {MAX_WAV_S} s")
    parser.add_argument("--gif", type=Path, metavar="FILE", help=f"write an animation, up to {MAX_GIF_S} s")
    parser.epilog = "Example, a duel: ringleader trace hold, wait 2s, tap --seed 7 --set game=spinner"


def run(args: argparse.Namespace) -> int:
    # --set takes every word after it, steps included.
    given = args.steps + args.set
    assignments = [word for word in given if _SETTING.match(word) or word in ALLOWED]
    words = [word for word in given if word not in assignments]
    settings = presets.applied(Settings(), parse_changes(assignments))
    if args.file and words:
        raise UserError("There are steps both in --file and on the command line. Give one or the other.")
    text = read_text(args.file, script.MAX_CHARACTERS) if args.file else " ".join(words) or "tap"
    steps = script.parse(text)
    if args.wav or args.gif:
        _write_files(args, steps, settings)
    if args.json:
        print(listing.json_header(args.seed, settings))
    narrator = Narrator(settings, presets.profile)
    for entry in Simulation(settings, SeededChance(args.seed)).play(steps):
        print(listing.as_json(entry) if args.json else listing.as_text(entry, narrator))
    return 0


def _write_files(args: argparse.Namespace, steps: script.Script, settings: Settings) -> None:
    if args.wav and args.gif and args.wav.resolve() == args.gif.resolve():
        raise UserError("--wav and --gif name the same file. Give each a name of its own.")
    for path, kind, signature in ((args.wav, "WAV", b"RIFF....WAVE"), (args.gif, "GIF", b"GIF8")):
        if path:
            refuse_to_replace_other_kind(path, kind, signature)
    kind, limit = ("GIF", MAX_GIF_S) if args.gif else ("WAV", MAX_WAV_S)
    if steps.end_ms > limit * 1000:
        raise UserError(f"The script lasts {steps.end_ms / 1000:g} s. For a {kind}, shorten it to {limit} s.")
    traced = trace(steps, copy(settings), SeededChance(args.seed))
    if traced.end_ms > (limit + _RUNS_ON_S) * 1000:
        raise UserError(
            f"The clock runs on until {traced.end_ms / 1000:.0f} s. For a {kind}, end it within {limit} s."
        )
    if args.wav:
        write_atomically(args.wav, synth.wav(traced.tones, traced.end_ms))
    if args.gif:
        from ringleader_host.sim.film import gif

        write_atomically(args.gif, gif(steps, copy(settings), SeededChance(args.seed), traced.end_ms))
