"""Reading the files that people bring, however their editor saved them."""

import logging
import re
from pathlib import Path

from .errors import UserError

ZIP = b"PK\x03\x04"
OTHER_FORMATS = {
    ZIP: "an office document or a zip file",
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (in TextEdit, choose Format, Make Plain Text)",
}
LINE_END = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")  # the first comes of converting a file twice
CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
END_PADDING = "\x00\x1a"  # left by old DOS tools and some exports
SAVE_AGAIN = 'Save it as plain text in UTF-8; in Excel, as "CSV UTF-8".'

logging.getLogger("bs4").setLevel(logging.ERROR)  # it warns of an empty file


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes), path)[0]


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        if path.is_dir():
            raise UserError(f"{path} is a folder. Name a file in it.")
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except FileNotFoundError as error:
        raise UserError(f"There is no file {path}. Check its name and folder.") from error
    except OSError as error:
        raise UserError(
            f"Can't read {path}: {error.strerror}. Check its permissions, and close it in other programs."
        ) from error
    if len(content) > max_bytes:
        raise UserError(f"{path} is over the limit of {size_in_words(max_bytes)}. Use a smaller file.")
    return content


def size_in_words(size: int) -> str:
    for unit, name in ((2**20, "MB"), (10**6, "MB"), (2**10, "KB"), (10**3, "KB")):
        if size % unit == 0:
            return f"{size // unit} {name}"
    return f"{size:,} bytes"


def decode(content: bytes, path: Path) -> tuple[str, str]:
    """The text, with "\\n" line ends, and the encoding that it was in."""
    from bs4 import UnicodeDammit  # slow to load, and most commands read no text

    for signature, kind in OTHER_FORMATS.items():
        if content.startswith(signature):
            raise UserError(f"{path} is {kind}, not plain text. {SAVE_AGAIN}")
    reading = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    text = (reading.unicode_markup or "").replace("\ufeff", "").rstrip(END_PADDING)
    if CONTROL.search(text):
        raise UserError(f"{path} is damaged, or isn't plain text. {SAVE_AGAIN}")
    return LINE_END.sub("\n", text), reading.original_encoding or "utf-8"
