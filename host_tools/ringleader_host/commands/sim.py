"""`ringleader sim`: a window if there is a screen, else the terminal, else a printed timeline."""

import argparse
import signal
import subprocess
import sys

from ringleader.shell.protocol import HELLO_TOOL
from ringleader_host.base.errors import UserError
from ringleader_host.catalogue import presets
from ringleader_host.puck import saved_settings
from ringleader_host.sim import terminal
from ringleader_host.sim.mirror import MirrorScene
from ringleader_host.sim.timeline import timeline
from ringleader_host.sim.window import SimulatorScene
from ringleader_host.ui import App, has_screen
from ringleader_host.usb.cable import Cable

from .options import add_device_option, add_set_option, parse_changes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_set_option(parser)
    parser.add_argument(
        "--terminal", action="store_true", help="draw in the terminal even if there is a screen"
    )
    add_device_option(parser, "mirror the puck on USB in large, for a television")
    parser.epilog = "Settings are remembered, including those changed with --set."


def run(args: argparse.Namespace) -> int:
    if args.device:
        return _mirror(args)
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if args.terminal and not has_terminal:
        raise UserError("--terminal needs a terminal. Run it without redirecting its input or output.")
    saved = saved_settings.load()
    for warning in saved_settings.warnings(saved):
        print(f"ringleader: {warning}", file=sys.stderr)
    settings = presets.applied(saved, parse_changes(args.set))
    settings.mistakes = saved.mistakes  # the window shows them too
    if args.set:
        try:
            saved_settings.save(settings)
        except UserError as error:
            print(f"ringleader: {saved_settings.FORGETFUL} {error}", file=sys.stderr)
    # Closing the terminal then keeps the game, as Ctrl-C does. Windows has no SIGHUP.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(ending, signal.default_int_handler)
    if not args.terminal and has_screen():
        night = _GameNight()
        scene = SimulatorScene(settings, play=night.open)
        try:
            App(scene).run()
        finally:
            scene.view.live.put_away()
            night.close()
    elif has_terminal:
        terminal.run(settings)
    else:
        print(*timeline(settings), sep="\n")
    return 0


def _mirror(args: argparse.Namespace) -> int:
    if args.set:
        raise UserError("--device only mirrors the puck. Change its settings with `ringleader config`.")
    if args.terminal or not has_screen():
        raise UserError("--device needs a window on a screen. In a terminal, use `ringleader watch`.")
    cable = Cable(args.device, hello=HELLO_TOOL, option="--device").start()
    try:
        App(MirrorScene(cable)).run()
    finally:
        cable.close()
    return 0


class _GameNight:
    """`ringleader play`, for as long as the window is open. Opening it again finds the same game."""

    _server: "subprocess.Popen[bytes] | None" = None

    def open(self) -> None:
        self.close()
        self._server = subprocess.Popen([sys.executable, "-m", "ringleader_host", "play"])

    def close(self) -> None:
        if self._server:
            self._server.terminate()
            self._server.wait()
