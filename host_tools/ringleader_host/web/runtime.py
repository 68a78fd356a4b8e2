"""MicroPython's WebAssembly build and Papa Parse: the npm packages that runtime/ pins, fetched once."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from ringleader_host.base.errors import UserError
from ringleader_host.base.files import cache_folder, write_atomically

_PINS = Path(__file__).parent / "runtime"
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_NAMES = {"micropython.mjs": _MICROPYTHON, "micropython.wasm": _MICROPYTHON, "papaparse.min.js": "papaparse"}


def files() -> dict[str, bytes]:
    lock = hashlib.sha256((_PINS / "package-lock.json").read_bytes()).hexdigest()[:12]
    cached = cache_folder() / f"micropython-wasm-{lock}"
    if not all((cached / name).exists() for name in _NAMES):
        _fetch(cached)
    return {f"runtime/{name}": (cached / name).read_bytes() for name in _NAMES}


def _fetch(folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "The page's MicroPython is fetched once with npm, which isn't installed. Install Node.js from "
            "https://nodejs.org (on Debian or Ubuntu: sudo apt install npm), and try again."
        )
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(_PINS, scratch, dirs_exist_ok=True, copy_function=shutil.copyfile)
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace", check=False)
        if done.returncode:
            raise UserError(
                f"npm can't fetch the page's MicroPython. Check your connection and try again.\n{done.stderr}"
            )
        for name, package in _NAMES.items():
            write_atomically(folder / name, Path(scratch, "node_modules", package, name).read_bytes())
