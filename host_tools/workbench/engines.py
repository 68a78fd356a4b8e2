"""Firefox and WebKit, through Selenium: Playwright can't drive Debian's builds of them."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Iterator

from pyvirtualdisplay.display import Display
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from .emulator.cache import program

_ADVICE = "docs/development.md lists what Firefox and WebKit need."


@contextlib.contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    driver = program("geckodriver", _ADVICE)  # unless it is named, Selenium downloads one
    with (
        _speaker() as speaker,
        webdriver.Firefox(options, webdriver.FirefoxService(driver, env=os.environ | speaker)) as browser,
    ):
        yield browser


@contextlib.contextmanager
def webkit() -> Iterator[WebDriver]:
    """Its MiniBrowser has no headless mode, so it gets a screen of its own."""
    driver = program("WebKitWebDriver", _ADVICE)
    program("Xvfb", _ADVICE)
    with _speaker() as speaker, Display(size=(1280, 1024), manage_global_env=False) as screen:
        service = webdriver.WebKitGTKService(driver, env=screen.env() | speaker | {"GDK_BACKEND": "x11"})
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


@contextlib.contextmanager
def _speaker() -> Iterator[dict[str, str]]:
    """Yields the environment for a silent one. With none at all, an audio context never starts."""
    with tempfile.TemporaryDirectory() as folder:
        command = [program("pulseaudio", _ADVICE), "-n", "--exit-idle-time=-1", "--log-level=error"]
        command += ["--load=module-null-sink", "--load=module-native-protocol-unix auth-anonymous=1"]
        with subprocess.Popen(command, env={"HOME": folder, "PULSE_RUNTIME_PATH": folder}) as server:
            try:
                yield {"PULSE_SERVER": f"unix:{folder}/native"}
            finally:
                server.terminate()
