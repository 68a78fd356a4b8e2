"""The official MicroPython of each known board, downloaded once."""

import contextlib
import http.client
import os
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import NamedTuple

import truststore

from ringleader_host.base.errors import UserError
from ringleader_host.base.files import cache_folder, write_atomically

from . import image
from .image import Image
from .uf2 import RP2040, RP2350, Uf2Error

VERSION, DATE = "1.28.0", "20260406"
ADDRESS = "https://micropython.org/resources/firmware"
MIRROR_VARIABLE = "RINGLEADER_MIRROR"
PATIENCE_S = 30
_CHUNK_BYTES = 16 << 10


class Board(NamedTuple):
    title: str
    build: str  # as micropython.org names it
    chip: str

    @property
    def file_name(self) -> str:
        return f"{self.build}-{DATE}-v{VERSION}.uf2"


BOARDS = {
    "pico": Board("Pico", "RPI_PICO", RP2040),
    "pico-w": Board("Pico W", "RPI_PICO_W", RP2040),
    "pico2": Board("Pico 2", "RPI_PICO2", RP2350),
    "pico2-w": Board("Pico 2 W", "RPI_PICO2_W", RP2350),
    "xiao-rp2040": Board("XIAO RP2040", "SEEED_XIAO_RP2040", RP2040),
    "rp2040-zero": Board("RP2040-Zero", "WAVESHARE_RP2040_ZERO", RP2040),
}
USUAL = {RP2040: BOARDS["pico"], RP2350: BOARDS["pico2"]}
# These look like the usual boards in BOOTSEL mode, but their files start at another place in the flash.
WITH_RADIO = {(RP2040, 0x12C000): BOARDS["pico-w"], (RP2350, 0x180000): BOARDS["pico2-w"]}


def official(
    board: Board, progress: Callable[[str, float], None], use_it: str = "use --micropython FILE"
) -> Image:
    """`progress` is told what is being fetched and what fraction has come. `use_it` ends the advice after
    a failure: what to do with a file that was fetched by hand."""
    cached = cache_folder() / board.file_name
    with contextlib.suppress(OSError, Uf2Error):  # a damaged copy is fetched again
        return _checked(cached.read_bytes(), board)
    url = f"{(os.environ.get(MIRROR_VARIABLE) or ADDRESS).rstrip('/')}/{board.file_name}"
    try:
        file = _download(url, lambda done: progress(f"Downloading MicroPython for the {board.title}", done))
        found = _checked(file, board)
    except (OSError, ValueError, http.client.HTTPException) as error:
        is_distrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        fix = "Check this computer's date, install its updates" if is_distrusted else "Check your connection"
        raise UserError(
            f"Can't download {url}: {_cause(error)}. {fix} and try again, or save the .uf2 "
            f"from https://micropython.org/download/{board.build}/ with a browser and {use_it}."
        ) from error
    with contextlib.suppress(UserError):  # without a cache it is only downloaded again next time
        write_atomically(cached, file)
    return found


def _download(url: str, progress: Callable[[float], None]) -> bytes:
    file = bytearray()
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # some Pythons have no certificates of their own
    with urllib.request.urlopen(url, timeout=PATIENCE_S, context=context) as response:
        size = int(response.headers.get("Content-Length", 0))
        progress(0)
        while chunk := response.read(_CHUNK_BYTES):
            file += chunk
            if max(size, len(file)) > image.MAX_BYTES:
                raise Uf2Error("is too large to be MicroPython")
            progress(len(file) / size if size else 0)
    if len(file) < size:
        raise Uf2Error("is cut short")
    return bytes(file)


def _checked(file: bytes, board: Board) -> Image:
    found = image.parse(file)
    if found.program.chip != board.chip:
        raise Uf2Error(f"is for another chip, the {found.program.chip}")
    return found


def _cause(error: BaseException) -> str:
    match error:
        case Uf2Error():
            return f"what came {error}"
        case http.client.IncompleteRead():
            return "what came is cut short"
        case ssl.SSLCertVerificationError():
            return "this computer doesn't trust the site's certificate"
        case urllib.error.HTTPError():
            error.close()
            return f"the server answered {error.code}"
        case urllib.error.URLError(reason=BaseException() as reason):
            return _cause(reason)
    return getattr(error, "strerror", None) or str(error)
