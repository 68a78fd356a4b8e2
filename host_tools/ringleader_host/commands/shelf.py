"""`ringleader shelf`: the games by name, and a choice of them as the menu of a puck or the simulator."""

import argparse
import textwrap

from ringleader import modes
from ringleader.kit.settings import MAX_LEDS, Settings
from ringleader.shell.settings import changed, game_among
from ringleader.shell.shelf import MAX_SLOTS, SETTING_SLOTS, SHELVES, is_game, slots_of
from ringleader_host.base.files import write_atomically
from ringleader_host.catalogue import preset_file, presets
from ringleader_host.catalogue.words import slot_name
from ringleader_host.deploy import config
from ringleader_host.deploy.connection import connect
from ringleader_host.deploy.files import Files
from ringleader_host.deploy.games import telling_of_games
from ringleader_host.deploy.report import Report
from ringleader_host.puck import saved_settings
from ringleader_host.usb import ports

_COLUMNS, _INDENT = 79, " " * 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a preset, tool, slot or shelf; none lists them"
    )
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--sim", action="store_true", help="put them on the simulator, not on a puck")
    ports.add_port_option(place)
    parser.add_argument("--write-presets", action="store_true", help="start a commented file of your own")
    parser.epilog = "Example: ringleader shelf timer boggle twister dice:2d6 seconds sound"


def run(args: argparse.Namespace) -> int:
    if args.write_presets:
        _write_presets()
    if args.names:
        _put(args)
    elif not args.write_presets:
        _list()
    return 0


def _write_presets() -> None:
    path = preset_file.own_file()
    if path.exists():
        print(f"You have one already: {path}")
    else:
        write_atomically(path, preset_file.TEMPLATE.read_bytes())
        print(f"Wrote {path}. Edit it, then run `ringleader shelf` to see your presets.")


def _list() -> None:
    own, known = preset_file.own(), preset_file.load()
    width = max(map(len, known)) + 2
    for preset in known.values():
        labels = ", ".join(preset.labels[:3]) + ", ..." * (len(preset.labels) > 3)
        title = preset.title + " (yours)" * (preset.name in own) + f": {labels}" * bool(labels)
        print(f"{preset.name:<{width}}{preset.spec:<17} {title}")
        _print_remarks(preset, "")
    tools = [modes.load(name).example or name for name in modes.CATALOGUE]
    print(f"\nAny tool, such as: {' '.join(tools)}\nSettings: {' '.join(SETTING_SLOTS)}\nWhole shelves:")
    for name, slots in SHELVES.items():
        print(f"  {name}: {slots.replace(',', ' ')}")
    print(f"\nName up to {MAX_SLOTS} to put them on a puck, or with --sim on the simulator.")
    print("--write-presets starts a file for your own.")


def _print_remarks(preset: presets.Preset, heading: str) -> None:
    if remarks := f"You still need {preset.needs}. " * bool(preset.needs) + preset.note:
        print(textwrap.fill(heading + remarks, _COLUMNS, initial_indent=_INDENT, subsequent_indent=_INDENT))


def _put(args: argparse.Namespace) -> None:
    _shelved(changed(Settings(), {"leds": str(MAX_LEDS)}), args.names)  # a mistake disturbs no puck
    if args.sim:
        old = saved_settings.load()
        new = _shelved(old, args.names)
        saved_settings.save(new)
        _tell("simulator", new, saved_settings.warnings(old))
        return
    with connect(args.port) as board, telling_of_games(files := Files(board), Report().say):
        config.installed_folder(files)
        old = config.load(files)
        new = _shelved(old, args.names)
        config.update(files, old, new)
        _tell("puck", new, config.warnings(old, new, board.machine))


def _tell(whose: str, new: Settings, warnings: list[str]) -> None:
    print(f"The {whose}'s menu is now:")
    named = presets.named(new)
    for number, slot in enumerate(slots_of(new.shelf), 1):
        sharing = [preset for preset in named if preset.spec == slot]
        titles = " / ".join(preset.title for preset in sharing)
        print(f"{number:4}  {titles or slot_name(slot, new, presets.profile)}")
        for preset in sharing:
            _print_remarks(preset, f"{preset.title}: " * (len(sharing) > 1))
    paper = "faces" if new.ring_leds() else "card of sounds"
    print(f"For its {paper}: ringleader print faceplates {_faceplate_words(new)}")
    for warning in warnings:
        Report().warn(warning)


def _faceplate_words(settings: Settings) -> str:
    """Names and specs in their own spelling, which needs no quotes. The rest is taken from the simulator."""
    named, simulator = presets.named(settings), saved_settings.load()
    slots = settings.shelf.split(",")
    words = [word for slot in slots for word in [each.name for each in named if each.spec == slot] or [slot]]
    keys = ("leds", "shape", "counting", "dial")
    ring = [key for key in keys if getattr(settings, key) != getattr(simulator, key)]
    return " ".join(words + ["--set"] * bool(ring) + [f"{key}={getattr(settings, key)}" for key in ring])


def _shelved(old: Settings, names: list[str]) -> Settings:
    """It starts on the shelf's first game, unless the one in use is on it."""
    new = presets.fitted(old, presets.changes(names, old.ring_leds()))
    games = [slot for slot in slots_of(new.shelf) if is_game(slot)]
    return changed(new, {"game": game_among(games, new)}) if games else new
