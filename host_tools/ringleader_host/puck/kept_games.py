"""The simulator's paused clocks and part-used decks, in the same text form as a board's."""

from pathlib import Path

from ringleader.rp2 import storage
from ringleader.shell.supply import MAX_KEPT_BYTES
from ringleader_host.base.files import user_folder, write_atomically


def path() -> Path:
    return user_folder() / "simulator-kept.txt"


def load() -> list[bytes]:
    return storage.read_lines(str(path()), MAX_KEPT_BYTES)


def save(lines: list[bytes]) -> None:
    write_atomically(path(), b"".join(line + b"\n" for line in lines))
