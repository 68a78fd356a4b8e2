"""`ringleader print faceplates`: a shelf's face at true size, and one for each of its wheels."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed, game_among
from ringleader.shell.shelf import is_game, slots_of
from ringleader.shell.steps import variants
from ringleader_host.art.drawing import Drawing
from ringleader_host.art.to_pdf import to_pdf
from ringleader_host.art.typography import FontChoice
from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.base.wording import shown
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.modes import Profile, profile_of
from ringleader_host.faceplate import (
    BUTTON_HOLES,
    CARRIER_PUCK,
    Faceplate,
    hand_wired,
    sound_card,
    usual_ring,
)
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.faceplate.face import AnyFace, Face, face_of, first_face
from ringleader_host.faceplate.pages import pages
from ringleader_host.faceplate.sound_card import Key
from ringleader_host.paper.sheet import PAPERS
from ringleader_host.puck import saved_settings

from .micropython_options import board_named, chosen_changes
from .options import add_set_option, millimetres

NAME = "faceplates"
_CARRIER = "carrier"
_EASY_TO_READ = 2.8  # millimetres, or 8 points


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        NAME,
        "Name a shelf as for `ringleader shelf`, or get the simulator's. "
        "Example: ringleader print faceplates timer twister dice:2d6",
    )
    names = group.add_argument("names", nargs="+", default=[], help=argparse.SUPPRESS)
    names.required = False  # with nargs="*", argparse would refuse names that follow an option
    add_set_option(group)
    group.add_argument("--board", type=board_named, metavar="NAME", help="a ready-made one, as for `flash`")
    group.add_argument(
        "--build",
        type=str.lower,
        choices=(_CARRIER, "hand-wired", "breadboard"),
        help="default: the carrier puck, unless the ring or the button is another",
    )
    group.add_argument(
        "--ring",
        nargs=2,
        type=millimetres,
        metavar=("OUTER", "INNER"),
        help="a bought ring's diameters in mm",
    )
    group.add_argument("--button", type=millimetres, metavar="HOLE", help="the button's hole in mm")
    group.add_argument("--steps", action="store_true", help="add the wheels that the menu's Seconds steps to")


def refuse_stray_flags(args: argparse.Namespace) -> None:
    if args.game != NAME and args.names:
        args.usage_error(f"unrecognized arguments: {' '.join(args.names)}")
    if args.game == NAME:
        others, fix = ["rules", "save_ink"], "a game's kit. Leave it out."
    else:
        others, fix = ["set", "board", "build", "ring", "button", "steps"], f"`print {NAME}`. Leave it out."
    for flag in others:
        if getattr(args, flag):
            raise UserError(f"--{flag.replace('_', '-')} is only for {fix}")


def run(args: argparse.Namespace, output: Path) -> int:
    settings, profiles = _shelf(args.names, chosen_changes(args))
    if not settings.ring_leds():
        return _print_only_cards(settings, profiles, args, output)
    plate = _plate(settings.leds, args)
    stepped = [step for profile in profiles for step in _other_wheels(profile)]
    wheels = [profile for profile in profiles + stepped * args.steps if profile.marks()]
    faces = list(dict.fromkeys([first_face(settings), *map(face_of, wheels)]))
    font = _font_for((text for face in faces for text in face.texts()), args.font)
    faces = [face._replace(font=font) for face in faces]
    sheets = pages(plate, faces, PAPERS[args.paper])
    cards = _cards(settings, profiles, args) if settings.counting == "on" else []
    files.write_atomically(output, to_pdf(sheets + cards, "Ringleader faceplates"))

    count = f"{len(faces)} face{'s' * (len(faces) > 1)} on {len(sheets)} page{'s' * (len(sheets) > 1)}"
    print(f"Wrote {output}: {count} of {args.paper.title()}.", *(face.title for face in faces), sep="\n  ")
    if cards:
        print("After them comes a card of what the sounds mean.")
    if plate.seat:
        print("They fit the carrier puck. For a bought ring, add --build hand-wired, or --ring OUTER INNER.")
    else:
        outer, inner = args.ring or usual_ring(plate.leds)
        ring = f"{plate.leds} LEDs on a ring {outer:g} mm outside and {inner:g} mm inside"
        print(f"They fit {ring}, and a {plate.button_hole:g} mm button.")
        if not (args.ring and args.button):
            print("Measure yours. If they differ, give --ring OUTER INNER and --button HOLE.")
    if stepped and not args.steps and "seconds" in slots_of(settings.shelf):
        print("The menu's Seconds changes how many wedges a wheel has. --steps adds faces for those.")
    print("Print at actual size, and check the ruler.")
    for face in faces:
        _warn_of_small_type(plate, face)
    return 0


def _print_only_cards(
    settings: Settings, profiles: list[Profile], args: argparse.Namespace, output: Path
) -> int:
    for flag in ("build", "ring", "button", "steps"):
        if getattr(args, flag):
            raise UserError(f"--{flag} is for a face, and a puck with no ring has none. Leave it out.")
    files.write_atomically(output, to_pdf(_cards(settings, profiles, args), "Ringleader sounds"))
    print(f"Wrote {output}. With no ring there is no face: it has cards of what the sounds and numbers mean.")
    return 0


def _cards(settings: Settings, profiles: list[Profile], args: argparse.Namespace) -> list[Drawing]:
    keys = [Key("The menu", first_face(settings).slots)]
    keys += [Key(profile.label(), names) for profile in profiles if (names := profile.counted_names())]
    font = _font_for((text for key in keys for text in (key.title, *key.names)), args.font)
    return sound_card.pages(list(dict.fromkeys(keys)), PAPERS[args.paper], font)


def _shelf(names: list[str], changes: dict[str, str]) -> tuple[Settings, list[Profile]]:
    """Names beside `shelf=` say only which faces to make: the menu on them is then that shelf's."""
    saved = saved_settings.load()
    for warning in saved_settings.warnings(saved):
        print(warning, file=sys.stderr)
    named = presets.changes(names, presets.ring_after(changes, saved)) if names else {}
    fresh = {"game": Settings.game} | ({"presets": Settings.presets} if "shelf" in changes else {})
    settings = presets.fitted(saved, fresh | presets.spelled_out(named | changes, saved))
    if "game" not in changes and (games := [slot for slot in slots_of(settings.shelf) if is_game(slot)]):
        settings.game = game_among(games, settings)  # or the face would have a tool that the shelf lacks
    wanted = presets.profiles(changed(settings, named))
    for profile in wanted:
        profile.settings = settings
    if "game" in changes or not wanted:
        wanted.append(presets.profile(settings.game, settings))
    return settings, wanted


def _plate(leds: int, args: argparse.Namespace) -> Faceplate:
    could_be_carrier = leds == CARRIER_PUCK.leds and not (args.ring or args.button)
    if args.build == _CARRIER and not could_be_carrier:
        fix = "For others, leave out --build."
        if leds != CARRIER_PUCK.leds:
            fix += f" If the {leds} are only the simulator's, add --set leds={CARRIER_PUCK.leds}."
        raise UserError(f"The carrier has its own button and {CARRIER_PUCK.leds} LEDs. {fix}")
    if could_be_carrier and args.build in (None, _CARRIER):
        return CARRIER_PUCK
    plate = hand_wired(leds, args.ring, args.button)
    plate.check(smaller_button=str(BUTTON_HOLES[-1]))
    return plate


def _other_wheels(profile: Profile) -> list[Profile]:
    """What the menu's Seconds can make of a wheel without labels."""
    if profile.labels or not profile.marks():
        return []
    others = map(profile_of, profile.fitting(variants(profile.mode.spec, profile.settings).values()))
    return [other for other in others if other.marks() != profile.marks()]


def _warn_of_small_type(plate: Faceplate, face: AnyFace) -> None:
    texts = face.slots if isinstance(face, Face) else [mark.text for mark in face.marks]
    for text, label in zip(texts, Artwork(plate, face).labels(), strict=True):
        if not label.whole:
            print(f"{face.title}: {shown(text)} is cut short. Use fewer letters.", file=sys.stderr)
        elif isinstance(face, Face) and label.size < _EASY_TO_READ:
            fix = "Put fewer games in that slot, or among the first six of a shorter shelf."
            print(f"{face.title}: {shown(text)} is in small type. {fix}", file=sys.stderr)


def _font_for(texts: Iterable[str], chosen: FontChoice) -> FontChoice:
    distinct = list(dict.fromkeys(texts))
    font = chosen.suited_to(" ".join(distinct))
    for text in distinct:
        if fault := font.undrawable(text):
            raise UserError(f"No font here can draw {shown(fault[0])} in {shown(text)}. {fault[1]}")
    return font
