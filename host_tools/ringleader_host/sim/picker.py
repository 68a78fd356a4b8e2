"""The simulator's screen for choosing a tool, or a game by name."""

from collections.abc import Callable
from functools import partial

from ringleader import modes
from ringleader.kit.settings import SettingError, Settings
from ringleader_host.base.errors import UserError
from ringleader_host.catalogue import preset_file
from ringleader_host.catalogue.preset_file import Preset
from ringleader_host.ui import Button, Dialog, Label, Rect, Scene, Widget, grid, row, theme

_TOOLS = Rect(40, 92, 1120, 72)
_GAMES = Rect(40, 246, 1120, 452)
_COLUMNS, _ROWS = 5, 7


class Picker(Scene):
    def __init__(
        self, settings: Settings, on_pick: Callable[[str, Preset | None], object], power: Callable[[], Scene]
    ) -> None:
        self._settings, self._on_pick, self._power = settings, on_pick, power
        self._note, self._ink = "Add your own with: ringleader shelf --write-presets", theme.MUTED
        try:
            self._presets = list(preset_file.load().values())
        except UserError as error:
            self._presets, self._note, self._ink = list(preset_file.shipped().values()), str(error), theme.BAD
        self._show_page(0)

    def _show_page(self, first: int) -> None:
        widgets: list[Widget] = [
            Label(Rect(40, 32, 600, 48), "A tool", theme.HEADING, bold=True),
            Label(Rect(40, 186, 600, 48), "Or a game", theme.HEADING, bold=True),
            Label(Rect(400, 712, 760, 72), self._note, theme.SMALL, self._ink, align="right"),
        ]
        for name, place in zip(modes.CATALOGUE, row(_TOOLS, len(modes.CATALOGUE), 8), strict=True):
            kind = modes.load(name)
            widgets.append(
                Button(place, kind.title, partial(self._pick, kind.example or name, None), size=19)
            )
        for preset, place in zip(self._presets[first:], grid(_GAMES, _COLUMNS, _ROWS, 8), strict=False):
            widgets.append(Button(place, preset.title, partial(self._pick, preset.spec, preset), size=19))
        widgets.append(Button(Rect(40, 722, 160, 52), "Back", self.back))
        widgets.append(Button(Rect(940, 32, 220, 44), "Cells and power…", self._try_power, size=17))
        if len(self._presets) > _COLUMNS * _ROWS:
            following = first + _COLUMNS * _ROWS
            turn = partial(self._show_page, following if following < len(self._presets) else 0)
            widgets.append(Button(Rect(212, 722, 176, 52), "More games", turn))
        self.show(*widgets)

    def _try_power(self) -> None:
        self.app.replace(self._power())

    def _pick(self, spec: str, preset: Preset | None) -> None:
        try:
            modes.specimen(spec, self._settings)
        except SettingError as error:
            fix = "For the largest ring: ringleader sim --set leds=32 shape=ring"
            lack = "a larger ring" if self._settings.ring_leds() else "a ring"
            self.app.push(Dialog(f"{preset.title if preset else 'That'} needs {lack}", f"{error}\n\n{fix}"))
        else:
            self._on_pick(spec, preset)
            self.app.pop()
