"""The official MicroPython of each known board, downloaded once."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from ringleader_host.base.errors import UserError
from ringleader_host.base.files import cache_folder

from . import image
from .boards import Board
from .image import Image
from .uf2 import Uf2Error

VERSION, DATE = "1.28.0", "20260406"
ADDRESS = "https://micropython.org/resources/firmware"
MIRROR_VARIABLE = "RINGLEADER_MIRROR"
PATIENCE_S = 30


def file_name(board: Board) -> str:
    return f"{board.build}-{DATE}-v{VERSION}.uf2"


def official(
    board: Board, progress: Callable[[str, float], None], use_it: str = "use --micropython FILE"
) -> Image:
    """`progress` is told what is being fetched and what fraction has come. `use_it` ends the advice after
    a failure: what to do with a file that was fetched by hand."""
    cached = cache_folder() / file_name(board)
    url = f"{(os.environ.get(MIRROR_VARIABLE) or ADDRESS).rstrip('/')}/{cached.name}"
    job = f"Downloading MicroPython for the {board.title}"
    try:
        _retrieve(url, board.sha256, cached, _Bar(lambda done: progress(job, done)))
        found = image.parse(cached.read_bytes())
        if found.program.chip != board.chip:
            raise Uf2Error(f"is for another chip, the {found.program.chip}")
    except (OSError, ValueError) as error:
        with contextlib.suppress(OSError):
            cached.unlink()  # without a hash, nothing else would ever replace a wrong one
        raise UserError(
            f"Can't download {url}: {_cause_and_fix(error)} and try again, or save the .uf2 "
            f"from https://micropython.org/download/{board.build}/ with a browser and {use_it}."
        ) from error
    return found


def _retrieve(url: str, sha256: str | None, cached: Path, bar: "_Bar") -> None:
    import pooch  # slow to load, and seldom needed
    import truststore

    truststore.inject_into_ssl()  # some Pythons have no certificates of their own
    pooch.get_logger().disabled = True
    downloader = pooch.HTTPDownloader(progressbar=bar, timeout=PATIENCE_S)
    pooch.retrieve(url, sha256, cached.name, cached.parent, downloader=downloader)


class _Bar:
    """A progress bar, as pooch wants one."""

    def __init__(self, show: Callable[[float], None]) -> None:
        self.total = self._done = 0
        self._show = show

    def update(self, size: int) -> None:
        self._done += size
        if max(self.total, self._done) > image.MAX_BYTES:
            raise Uf2Error("is too large to be MicroPython")
        self._show(min(1, self._done / self.total) if self.total else 0)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        pass


def _cause_and_fix(error: Exception) -> str:
    import requests

    match error:
        case Uf2Error():
            cause = f"what came {error}"
        case requests.exceptions.SSLError():
            return "this computer doesn't trust the site's certificate. Check its date, install its updates"
        case requests.HTTPError(response=requests.Response(status_code=status)):
            cause = f"the server answered {status}"
        case requests.RequestException(request=None) if isinstance(error, ValueError):
            return f"that is no web address. Begin {MIRROR_VARIABLE} with http:// or https://"
        case requests.RequestException():
            cause = "the server doesn't answer, or broke off"
        case OSError():
            return f"it can't be kept in {cache_folder()}: {error.strerror}. Make room there"
        case _:
            cause = "what came is not the official file, by its hash"
    return f"{cause}. Check your connection"
