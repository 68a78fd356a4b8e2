"""Where the table puts the PDFs that people ask it for."""

import contextlib
import itertools
import os
from pathlib import Path

import platformdirs

from ringleader_host.base import files
from ringleader_host.base.errors import UserError


def documents_folder() -> Path:
    if os.environ.get("RINGLEADER_HOME"):
        return files.user_folder()
    documents = platformdirs.user_documents_path()
    return documents if os.path.isdir(documents) else Path.home()


def write_new(wanted: Path, content: bytes) -> Path:
    """Writes under that name, or under a numbered one if it is taken, and returns which."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = wanted
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        for path in itertools.chain([wanted], numbered):
            with contextlib.suppress(FileExistsError):
                path.touch(exist_ok=False)  # so that no other program takes the name
                break
    except OSError as error:
        raise UserError(
            f"Can't write {path}: {error.strerror}. Check its folder and the disk's room."
        ) from error
    try:
        files.write_atomically(path, content)
    except UserError:
        with contextlib.suppress(OSError):
            path.unlink()
        raise
    return path
