"""Tells of the games that a puck keeps. It pauses and keeps its own as soon as a command interrupts it."""

import contextlib
import json
from collections.abc import Callable, Iterator

from ringleader.kit.settings import MAX_LEDS, Settings
from ringleader.rp2 import storage
from ringleader.shell import kept
from ringleader.shell.settings import changed
from ringleader.shell.supply import MAX_KEPT_BYTES
from ringleader_host.catalogue import presets

from . import config
from .files import Files


@contextlib.contextmanager
def telling_of_games(files: Files, say: Callable[[str], None]) -> Iterator[None]:
    """At the end, even if the command fails: its players must hear that their clock has stopped."""
    # On the largest ring, since a game that is too much for this one is kept all the same.
    settings = changed(config.load(files, strictly=False), {"leds": str(MAX_LEDS), "shape": "ring"})
    games = kept.games_in(files.read(storage.KEPT_FILE, MAX_KEPT_BYTES).split(b"\n")[:-1], settings)
    lines = [line for _, spec, value in reversed(games) if (line := _in_words(spec, value, settings))]
    try:
        yield
    finally:
        for line in lines:
            say(f"Kept on the puck: {line}.")
        if lines:
            say("To go on, tap the button. If another tool is open, first choose the game in the menu.")


def _in_words(spec: str, value: str, settings: Settings) -> str:
    """Nothing for a game that is damaged."""
    try:
        profile = presets.profile(spec, settings)
        label = profile.label()
        profile.mode.restore(json.loads(value), 0)
        return f"{label}, {profile.progress()}"
    except (AttributeError, LookupError, TypeError, ValueError):
        return ""
