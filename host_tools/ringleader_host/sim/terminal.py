"""The simulator without a screen: the ring in characters, and a key for each gesture."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from ringleader.kit.sectors import led_degrees
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell import gestures
from ringleader_host.art.drawing import polar
from ringleader_host.base.terminal import for_drawing
from ringleader_host.catalogue.gestures import hints
from ringleader_host.faceplate.captions import NO_RING, captions
from ringleader_host.puck.light import ASCII_SHADES, seen, shade

from .keyboard import END_OF_INPUT, keyboard
from .live import LiveDevice

_KEYS = {gestures.TAP: " t\r\n", gestures.HOLD: "h", gestures.LONG_HOLD: "l"}
_KEY_NAMES = {gestures.TAP: "Space", gestures.HOLD: "H", gestures.LONG_HOLD: "L"}
_QUIT = "q\x1b" + END_OF_INPUT
_PAST_THRESHOLD_MS = 80
_RING, _NUMBERS, _NAMES = 6.4, 8.2, 10.2  # radii in rows; a row is about two columns high
_LAMP, _LAMP_COLUMNS = 3, 7  # rows from the button, and its width
_TO_ASCII = str.maketrans("…’×", ".'x")
_COLUMNS, _ROWS = 49, 21
_NARROWEST = 72  # for the ring with the words beside it


class TerminalDevice:
    """A terminal reports no key releases, so a key holds the button down for as long as its gesture takes."""

    def __init__(self, settings: Settings, chance: Chance | None = None) -> None:
        self.live = LiveDevice(settings, chance, remember=True)

    def press(self, key: str, now: int) -> None:
        for gesture, keys in _KEYS.items():
            if key in keys and not (self.live.pressed or self.live.edges):
                self.live.move_button(True, now)
                self.live.move_button(False, now + (0, *gestures.ENDS_MS)[gesture] + _PAST_THRESHOLD_MS)

    def picture(self, ascii_only: bool = False, size: tuple[int, int] = (80, 24)) -> RenderableType:
        if size[0] < _NARROWEST or size[1] < _ROWS:
            return self._words(ascii_only).append("\nEnlarge the terminal to see the ring.", "dim")
        layout = Table.grid(padding=(0, 1))
        layout.add_column(width=_COLUMNS, no_wrap=True)
        layout.add_column(max_width=44, vertical="middle")
        layout.add_row(self._ring(ASCII_SHADES if ascii_only else "·•○●"), self._words(ascii_only))
        return layout

    def line(self) -> str:
        return "  ".join(self.live.words()).strip().translate(_TO_ASCII)

    def _ring(self, shades: str) -> Text:
        device = self.live.device
        leds = device.settings.leds
        cells = [[(" ", "")] * _COLUMNS for _ in range(_ROWS)]

        def put(text: str, radius: float, degrees: float, style: str) -> None:
            x, y = polar(radius, degrees)
            text = text.encode("ascii", "replace").decode() if shades.isascii() else text
            first = round(_COLUMNS // 2 + 2 * x - (len(text) - 1) / 2)
            first = min(max(first, 0), _COLUMNS - len(text))
            cells[round(_ROWS // 2 + y)][first : first + len(text)] = [(letter, style) for letter in text]

        has_ring = device.settings.ring_leds()
        near, far = captions(self.live.narrator.profile, self.live.narrator.slot) if has_ring else ([], [])
        for text, degrees in far:
            put(text, _NAMES, degrees, "")
        for text, degrees in near:
            put(text, _NUMBERS, degrees, "bold")
        for led, pixel in enumerate(self.live.frame.pixels):
            colour = "#" + bytes(seen(pixel, device.settings).hue).hex()
            level = shade(pixel, device.settings)
            if has_ring:
                put(shades[level], _RING, led_degrees(led, leds), colour if level else "dim")
            else:
                put(shades[level] * _LAMP_COLUMNS, _LAMP, 0, colour if level else "dim")
        if not has_ring:
            put(NO_RING, _LAMP, 180, "dim")
        put("(( PRESS ))" if self.live.pressed else "(       )", 0, 0, "bold red")
        return Text("\n").join(Text.assemble(*line) for line in cells)

    def _words(self, ascii_only: bool) -> Text:
        said = self.live.words()
        parts = "".join(f"{part.name}: {part.text}\n" for part in said.parts)
        text = Text.assemble((said.headline, "bold yellow"), f"\n{said.detail}\n{parts}\n")
        for (gesture, key), action in zip(_KEY_NAMES.items(), hints(self.live.device), strict=True):
            text.append(f"{key}, {gestures.NAMES[gesture]}:\n", "bold").append(f"  {action}\n")
        text.append("Q", "bold").append(" quits\n\n").append(self.live.notice, "red")
        if ascii_only:
            text.plain = text.plain.translate(_TO_ASCII)
        return text


def run(settings: Settings, chance: Chance | None = None) -> None:
    terminal, console = TerminalDevice(settings, chance), Console(file=for_drawing(sys.stdout))
    started, shown = time.perf_counter(), None

    def now() -> int:
        return int((time.perf_counter() - started) * 1000)

    with keyboard() as read_keys, _display(terminal, console) as show, ExitStack() as ending:
        ending.callback(terminal.live.put_away)
        while True:
            if terminal.live.catch_up(now()) or shown != (console.size, terminal.live.words()):
                shown = console.size, terminal.live.words()
                show()
            # Often enough to notice a resize, and the next second of a countdown.
            wait = min(
                max(terminal.live.due - now(), 0), 100 if terminal.live.device.mode.state.awake else 500
            )
            for key in read_keys(wait / 1000).lower():
                if key in _QUIT:
                    return
                terminal.press(key, now())


@contextmanager
def _display(terminal: TerminalDevice, console: Console) -> Iterator[Callable[[], None]]:
    """A terminal that can't move its cursor gets a new line whenever the words change."""
    if console.is_dumb_terminal or not console.is_terminal:
        lines = [""]

        def print_news() -> None:
            if (line := terminal.line()) != lines[0]:
                lines[0] = line
                print(line, flush=True)

        print("Space taps, H holds, L is a long hold and Q quits.")
        yield print_news
    else:
        with Live(console=console, screen=True, auto_refresh=False) as screen:
            yield lambda: screen.update(
                terminal.picture(console.options.ascii_only, console.size), refresh=True
            )
