"""The web page in real Chromium, for its tests, its figures and its pictures."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from unittest import mock

from anyio.from_thread import start_blocking_portal
from playwright.sync_api import Browser, sync_playwright

from ringleader_host.commands.print import usual_kits
from ringleader_host.web import server, site

from .emulator import SetupError

READY = "body[data-screen]"  # once the first frame is up
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-software-rasterizer"]  # an emulated GPU only costs time


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("RINGLEADER_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        raise SetupError("Install Chromium (apt-get install chromium), or name one in RINGLEADER_CHROMIUM.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


@contextlib.contextmanager
def served(files: Mapping[str, bytes]) -> Iterator[str]:
    """Yields the page's address."""
    with (
        start_blocking_portal() as portal,  # a thread of its own, since Playwright has this one's event loop
        portal.wrap_async_context_manager(server.serving(server.app_of(files), 0)) as serving,
    ):
        yield serving.address


def standard_page() -> dict[str, bytes]:
    """Without this user's own presets."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, RINGLEADER_HOME=home):
        return site.build(kits=usual_kits())
