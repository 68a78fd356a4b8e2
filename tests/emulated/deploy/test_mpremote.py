"""The ways that MicroPython's users know: `mpremote mip install` and `mpremote mount`."""

import io
import re
import sys
import urllib.request
from pathlib import Path

import mpremote.main
import pytest

from ringleader_host.deploy import packing
from workbench.emulator import files_in, with_files
from workbench.pins import ROUND_MS, assert_whole_round

ROOT = Path(__file__).parents[3]
HOST = "https://raw.githubusercontent.com"
TICKS = f"{HOST}/adafruit/Adafruit_CircuitPython_ticks/"
MANUAL = (ROOT / "docs/flashing.md").read_text("utf-8")
MINE = b"print('mine')\n"


@pytest.fixture(autouse=True)
def repositories(monkeypatch):
    """Stand in for ours and for Adafruit's."""

    def fetch(url):
        if url.startswith(TICKS):
            return io.BytesIO(packing.TICKS.with_name(url.rpartition("/")[2]).read_bytes())
        return io.BytesIO((ROOT / url.removeprefix(f"{HOST}/someone/ringleader/HEAD/")).read_bytes())

    monkeypatch.setattr(urllib.request, "urlopen", fetch)
    monkeypatch.chdir(ROOT)


def run_mpremote(pico, monkeypatch, *words):
    with pico.serve() as port:
        monkeypatch.setattr(sys, "argv", ["mpremote", "connect", port, *words])
        assert mpremote.main.main() == 0


@pytest.mark.parametrize("package", ["firmware/package.json", "github:someone/ringleader/firmware"])
def test_mip_installs_beside_a_main_py_and_the_manuals_lines_start_it(package, blank, power_on, monkeypatch):
    pico = power_on(with_files(blank, {"/main.py": MINE}))
    run_mpremote(pico, monkeypatch, "mip", "install", package)
    files = files_in(pico.snapshot())
    assert (files["/main.py"], files["/lib/adafruit_ticks.py"]) == (MINE, packing.TICKS.read_bytes())

    (lines,) = re.findall(r"```python\n(from ringleader\.rp2 [^`]*)", MANUAL)
    pico = power_on(with_files(pico.snapshot(), {"/main.py": MINE + lines.encode()}))
    pico.run(10_000)
    pico.run_to(pico.press(60) + ROUND_MS + 100)
    assert_whole_round(pico.tones)


def test_a_mounted_checkout_reaches_the_loop(blank, power_on, monkeypatch, capfd):
    pico = power_on(blank)
    run_mpremote(
        pico, monkeypatch, *re.search(r"mpremote (mip install github:adafruit\S+)", MANUAL)[1].split()
    )
    stop_at_the_loop = (
        "import ringleader.rp2.loop as loop\n"
        "def run(self): print(self.device.mode.title); raise KeyboardInterrupt\n"
        "loop.Loop.run = run\n"
        "try: import main\n"
        "except KeyboardInterrupt: pass\n"
    )
    run_mpremote(pico, monkeypatch, "mount", "firmware", "exec", stop_at_the_loop)
    assert "Timer" in capfd.readouterr().out
