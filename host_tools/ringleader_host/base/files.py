"""Where the user's files live, and how they are written."""

import os
import re
from pathlib import Path

import platformdirs

from .errors import UserError

DATA = Path(__file__).parents[1] / "data"


def user_folder() -> Path:
    """Holds the simulator's settings, the house rules and saved games. RINGLEADER_HOME moves it."""
    return Path(os.environ.get("RINGLEADER_HOME") or platformdirs.user_data_dir("ringleader", False))


def cache_folder() -> Path:
    """Holds downloads, which can be deleted at any time."""
    if os.environ.get("RINGLEADER_HOME"):
        return user_folder() / "cache"
    return platformdirs.user_cache_path("ringleader", False)


def why_unusable(error: OSError) -> str:
    """The cause and the fix, for an error that names a file."""
    path = Path(error.filename)
    if path.is_relative_to(user_folder()):
        return (
            f"Can't use {path}: {error.strerror}. Give yourself access to {user_folder()}, or set "
            "RINGLEADER_HOME to another folder."
        )
    return f"Can't use {path}: {error.strerror}. Check its name, and its own and its folder's permissions."


def exists(path: Path) -> bool:
    """A folder that can't be searched is a UserError, which a screen shows instead of closing."""
    try:
        return path.exists()
    except OSError as error:
        raise UserError(why_unusable(error)) from error


def refuse_to_replace_other_kind(path: Path, kind: str, signature: bytes) -> None:
    """An output may replace an earlier one, whose first bytes match the pattern, but no other file."""
    try:
        if path.is_dir():
            raise UserError(f"{path} is a folder. Name a file in it, such as {path / f'new.{kind.lower()}'}.")
        if not path.exists():
            return
        if path.is_file():
            with path.open("rb") as file:
                if re.match(signature + rb"|\Z", file.read(16), re.DOTALL):
                    return
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}. Use another name.") from error
    raise UserError(f"{path} is already there and isn't a {kind} file, so it is kept. Use another name.")


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all, making its folder if need be."""
    draft = path.parent / f".{path.name}.{os.getpid()}.new"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"Can't write {path}: {error.strerror}. Use a file name in a folder that you can write to "
            "and that has room."
        ) from error
