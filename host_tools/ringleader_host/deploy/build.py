"""The firmware as a board holds it: packed in its own folder, which main.py names."""

import hashlib
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from ringleader import __version__
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import DATA, write_atomically

from .files import digest
from .packing import PACKAGE, compiled_modules, pack, using

MAIN = "/main.py"
FOLDER_NAME = re.compile(r"ringleader-[0-9a-f]{8}")
_FIRST_LINE = "# Ringleader"
_RELEASE = f"# Release {__version__}"
_NOTICE = "# `ringleader flash` replaces this file, and keeps a copy if it was edited. Checksum: "
_RELEASED_WITHOUT_CHECKSUM = "9efcec52"  # 1.0.0's main.py, whichever folder it names


class Build(NamedTuple):
    folder: str  # on the board, named after its content
    files: dict[str, bytes]  # by path on the board
    main: bytes

    def digests(self) -> dict[str, bytes]:
        return {path: digest(content) for path, content in self.files.items()}

    def everything(self) -> dict[str, bytes]:
        return {**self.files, MAIN: self.main}


def make() -> Build:
    main = DATA / "main.py" if (DATA / "main.py").exists() else PACKAGE.parent / "main.py"
    return assemble(compiled_modules(), main.read_text(encoding="utf-8"))


def assemble(modules: dict[str, bytes], main_source: str) -> Build:
    files = pack(modules)
    folder = "/ringleader-" + hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    start = f"{_RELEASE}\n" + using(folder, main_source.removeprefix(_FIRST_LINE).strip())
    main = f"{_FIRST_LINE}\n{_NOTICE}{_checksum(start.encode())}\n{start}"
    return Build(folder, {f"{folder}/{name}": content for name, content in files.items()}, main.encode())


def is_unedited(main: bytes) -> bool:
    """Whether a main.py is just as some release wrote it, so that nothing is lost in replacing it."""
    start = main.split(b"\n", 2)[-1]
    if main == f"{_FIRST_LINE}\n{_NOTICE}{_checksum(start)}\n".encode() + start:
        return True
    return _checksum(re.sub(FOLDER_NAME.pattern.encode(), b"*", main)) == _RELEASED_WITHOUT_CHECKSUM


def is_of_this_release(main: bytes) -> bool:
    return _RELEASE.encode() in main.splitlines()


def folder_named_in(main: bytes) -> str | None:
    """The build that a main.py starts, even one that its owner has edited."""
    found = FOLDER_NAME.search(main.decode(errors="replace"))
    return f"/{found[0]}" if found else None


def write_folder(build: Build, target: Path) -> None:
    """Lay the build out on this computer, in place of any earlier one, for `mpremote cp -r`."""
    try:
        earlier = (
            [path for path in target.iterdir() if not path.name.startswith(".")] if target.exists() else []
        )
        for path in earlier:
            is_our_main = path.name == "main.py" and is_unedited(path.read_bytes())
            if not (is_our_main or FOLDER_NAME.fullmatch(path.name)):
                raise UserError(f"{target} already holds {path.name}. Give --folder a new or empty folder.")
        for path in earlier:
            if path.is_dir():
                shutil.rmtree(path)
    except OSError as error:
        raise UserError(
            f"Can't use {target}: {error.strerror}. Give --folder a new or empty folder."
        ) from error
    for name, content in build.everything().items():
        write_atomically(target / name.lstrip("/"), content)


def _checksum(content: bytes) -> str:
    return digest(content).hex()[:8]
