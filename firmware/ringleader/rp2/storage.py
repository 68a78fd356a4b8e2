"""The board's few files, replaced whole or not at all."""

import os

SETTINGS_FILE = "/ringleader.cfg"
CRASH_FILE = "/ringleader-crash.txt"
KEPT_FILE = "/ringleader-kept.txt"
MAX_BYTES = 4096


def read(path: str) -> bytes:
    """The start of a file, or nothing if it can't be read."""
    try:
        with open(path, "rb") as file:
            content: bytes = file.read(MAX_BYTES)
            return content
    except OSError:
        return b""


def replace(path: str, content: bytes) -> bool:
    """Whether the file now holds `content`."""
    return read(path) == content or write(path, [content], b"")


def write(path: str, pieces: "list[bytes]", ending: bytes) -> bool:
    """Each piece and then `ending`. Returns False if that fails: a full filesystem must stop no game."""
    # Written beside it, because Ctrl-C inside `with` would commit a truncated file.
    draft = path + ".new"
    try:
        with open(draft, "wb") as file:
            for piece in pieces:
                file.write(piece + ending)
        os.rename(draft, path)
    except OSError:
        return False
    return True
