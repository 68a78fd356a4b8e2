"""The board's few files, replaced whole or not at all."""

import os

SETTINGS_FILE = "/ringleader.cfg"
CRASH_FILE = "/ringleader-crash.txt"
KEPT_FILE = "/ringleader-kept.txt"
MAX_BYTES = 4096
_PIECE_BYTES = 1024


def read(path: str) -> bytes:
    """The start of a file, or nothing if it can't be read."""
    try:
        with open(path, "rb") as file:
            content: bytes = file.read(MAX_BYTES)
            return content
    except OSError:
        return b""


def read_lines(path: str, limit: int) -> "list[bytes]":
    """The whole lines within `limit` bytes. In pieces, since the heap's free space lies in small holes."""
    lines, unfinished = [], b""
    try:
        with open(path, "rb") as file:
            while file.tell() < limit and len(unfinished) < MAX_BYTES and (piece := file.read(_PIECE_BYTES)):
                lines += (unfinished + piece).split(b"\n")
                unfinished = lines.pop()
    except OSError:
        pass
    return lines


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


def remove(path: str) -> bool:
    """Whether there was such a file, and it is gone."""
    try:
        os.remove(path)
    except OSError:
        return False
    return True
