"""The boards that are known by name. data/boards.toml says what each field means."""

import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from ringleader.kit.settings import Settings
from ringleader_host.base.files import DATA

from .uf2 import RP2040, RP2350

# No pin is touched but those that the board's row names, and nothing is left of an earlier wiring.
_READY_MADE = {
    "power": "board",
    "antiphase": "off",
    "amplifier_pin": 0,
    "shape": "lamp",
    "first_led": 0,
    "pixel_order": "GRB",
}


class Board(NamedTuple):
    title: str
    build: str = ""
    chip: str = RP2040
    sha256: str | None = None
    wiring: Mapping[str, int] = {}
    button: str = "the button"
    source: str = ""

    @property
    def settings(self) -> dict[str, str]:
        """None, unless it is ready-made."""
        return {key: str(value) for key, value in {**_READY_MADE, **self.wiring}.items() if self.wiring}

    def with_build(self, chip: str = RP2040) -> "Board":
        """The board whose MicroPython it runs."""
        return self if self.build else USUAL[chip]


BOARDS = {
    name: Board(**row) for name, row in tomllib.loads((DATA / "boards.toml").read_text("utf-8")).items()
}
USUAL = {RP2040: BOARDS["pico"], RP2350: BOARDS["pico2"]}
# These look like the usual boards in BOOTSEL mode, but their files start at another place in the flash.
WITH_RADIO = {(RP2040, 0x12C000): BOARDS["pico-w"], (RP2350, 0x180000): BOARDS["pico2-w"]}


def wired_as(settings: Settings) -> Board | None:
    """The ready-made board whose pins these settings have."""
    for board in BOARDS.values():
        pins = {key: pin for key, pin in board.wiring.items() if key.endswith("_pin")}
        if pins and settings.power == "board" and all(getattr(settings, key) == pins[key] for key in pins):
            return board
    return None
