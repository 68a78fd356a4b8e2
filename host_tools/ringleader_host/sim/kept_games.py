"""The simulator's paused clocks and part-used decks, in the same text form as a board's."""

from pathlib import Path

from ringleader.shell.supply import MAX_KEPT_BYTES
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import exists, user_folder, write_atomically
from ringleader_host.base.text_files import read_bytes


def path() -> Path:
    return user_folder() / "simulator-kept.txt"


def load() -> list[bytes]:
    """Never fails: a file that can't be read has no games."""
    try:
        return read_bytes(path(), MAX_KEPT_BYTES).splitlines() if exists(path()) else []
    except UserError:
        return []


def save(lines: list[bytes]) -> None:
    write_atomically(path(), to_bytes(lines))


def to_bytes(lines: list[bytes]) -> bytes:
    """The file, as a board writes it."""
    return b"".join(line + b"\n" for line in lines)
