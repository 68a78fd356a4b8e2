"""A UF2 for each board, with a settings file that the page can overwrite: its wasm has no littlefs."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from ringleader.kit.settings import ALLOWED, MAX_LEDS, MIN_RING
from ringleader.rp2 import storage
from ringleader_host.deploy import build
from ringleader_host.deploy.micropython.boards import BOARDS, Board
from ringleader_host.deploy.micropython.image import Image
from ringleader_host.deploy.micropython.uf2 import PAGE, RP2040
from ringleader_host.usb import boot_mode, ports

# Only comments, so the file is good as it is. This large, littlefs gives it a sector with no checksum.
_BLANK_PAGES = [f"# Settings go here: page {page}" for page in range(8)]


class Uf2(NamedTuple):
    title: str
    chip: str
    file: str
    content: bytes | None  # None if the server makes it when it is asked for

    def facts(self) -> dict[str, object]:
        title = self.title if self.chip == RP2040 else f"{self.title} (untested)"
        return {"title": title, "file": self.file, "drive": boot_mode.LABELS[self.chip]}


def content_for(micropython: Image) -> bytes:
    from ringleader_host.deploy import one_file  # it needs littlefs, and the rest of the page doesn't

    blank = "".join(page.ljust(PAGE, "#") for page in _BLANK_PAGES).encode()
    return one_file.make(micropython, build.make().everything() | {storage.SETTINGS_FILE: blank})


def uf2_for(title: str, micropython: Image) -> Uf2:
    content = content_for(micropython)
    file = f"uf2/ringleader-{hashlib.sha256(content).hexdigest()[:8]}.uf2"
    return Uf2(title, micropython.program.chip, file, content)


def promised(board: Board) -> Uf2:
    return Uf2(board.title, board.chip, f"uf2/{board.with_build().build}.uf2", None)


def files(uf2s: Sequence[Uf2]) -> dict[str, bytes]:
    """boards.json is for page/js/hardware.js."""
    facts = {
        "boards": [uf2.facts() for uf2 in uf2s],
        "readyMade": [
            {"title": board.title, "settings": board.settings, "button": board.button}
            for board in BOARDS.values()
            if board.wiring
        ],
        "blankPages": _BLANK_PAGES,
        "usbIds": [
            {"usbVendorId": vendor, "usbProductId": product}
            for vendor, products in ports.MICROPYTHON_IDS.items()
            for product in products
        ],
        "sizes": list(ALLOWED["leds"]),
        "rings": list(range(MIN_RING, MAX_LEDS + 1)),
        "dials": list(ALLOWED["dial"]),
    }
    listing = json.dumps(facts, separators=(",", ":")).encode()
    return {"boards.json": listing} | {uf2.file: uf2.content for uf2 in uf2s if uf2.content}
