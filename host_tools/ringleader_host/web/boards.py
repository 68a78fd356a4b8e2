"""A UF2 for each board, with a settings file that the page can overwrite: its wasm has no littlefs."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from ringleader.rp2 import storage
from ringleader_host.deploy import build
from ringleader_host.deploy.micropython.image import Image
from ringleader_host.deploy.micropython.uf2 import PAGE
from ringleader_host.puck import boot_mode

# Only comments, so the file is good as it is. This large, littlefs gives it a sector with no checksum.
_BLANK_PAGES = [f"# Settings go here: page {page}".encode().ljust(PAGE, b"#") for page in range(8)]


class Uf2(NamedTuple):
    title: str
    content: bytes
    drive: str  # its name in BOOTSEL mode

    def facts(self, file: str) -> dict[str, object]:
        pages = [self.content.index(page) for page in _BLANK_PAGES]
        return {"title": self.title, "file": file, "drive": self.drive, "pages": pages}


def uf2_for(title: str, micropython: Image) -> Uf2:
    from ringleader_host.deploy import one_file  # it needs littlefs, and the rest of the page doesn't

    files = build.make().everything() | {storage.SETTINGS_FILE: b"".join(_BLANK_PAGES)}
    return Uf2(title, one_file.make(micropython, files), boot_mode.LABELS[micropython.program.chip])


def files(uf2s: Sequence[Uf2]) -> dict[str, bytes]:
    named = {f"uf2/ringleader-{hashlib.sha256(each.content).hexdigest()[:8]}.uf2": each for each in uf2s}
    listing = json.dumps([uf2.facts(file) for file, uf2 in named.items()]).encode()
    return {"boards.json": listing} | {file: uf2.content for file, uf2 in named.items()}
