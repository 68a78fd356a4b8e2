"""Tones, frames and events as lines of text or JSON."""

import json
from itertools import groupby

from ringleader.kit.settings import ALLOWED, Settings
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Entry, Frame, Tone
from ringleader_host.puck.light import ASCII_SHADES, shade

FORMAT_VERSION = 1


def as_text(entry: Entry, narrator: Narrator) -> str:
    """Give it every entry in turn, with one narrator.

    A frame is one character for each LED, then its colours in runs: `3*002e00` is three alike.
    """
    if isinstance(entry, Tone):
        text = f"tone   {entry.hz} Hz, duty {entry.duty}" if entry.duty else "tone   off"
    elif isinstance(entry, Frame):
        picture = "".join(ASCII_SHADES[shade(pixel, narrator.settings)] for pixel in entry.pixels)
        runs = [(len(list(run)), bytes(pixel).hex()) for pixel, run in groupby(entry.pixels)]
        text = f"frame  {picture}  " + " ".join(f"{count}*{rgb}".removeprefix("1*") for count, rgb in runs)
    else:
        narrator.hear(entry)
        text = f"event  {entry.name}: {narrator.particulars(entry)}".removesuffix(": ")
    return f"{entry.ms / 1000:8.3f}  {text}"


def as_json(entry: Entry) -> str:
    return _compact({"type": type(entry).__name__.lower(), **entry._asdict()})


def json_header(seed: str | None, settings: Settings, ms: int = 0) -> str:
    """The first line: the format's version, and what it takes to run the trace again. A board has no seed."""
    values = {key: getattr(settings, key) for key in ALLOWED}
    return _compact({"type": "start", "ms": ms, "version": FORMAT_VERSION, "seed": seed, "settings": values})


def text_header(release: str, settings: Settings, ms: int) -> str:
    """A board's first line, with the settings that aren't at their defaults."""
    changes = [
        f"{key}={value}" for key in ALLOWED if (value := getattr(settings, key)) != getattr(Settings, key)
    ]
    return f"{ms / 1000:8.3f}  " + " ".join([f"start  Ringleader {release}", *changes])


def _compact(line: dict[str, object]) -> str:
    return json.dumps(line, separators=(",", ":"))
