"""Saved games: a file each, with the house rules and whatever plain data the game gives."""

import hashlib
import itertools
import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_bytes

from .house_rules.tables import HouseRules

FORMAT_VERSION = 3  # a game's `from_state` opens the earlier ones too
MAX_BYTES = 16 * 2**20

Restored = TypeVar("Restored")


def path_of(game: str, number: int = 1) -> Path:
    return files.user_folder() / "saves" / (f"{game}.json" if number == 1 else f"{game}-{number}.json")


def paths(game: str) -> list[Path]:
    """The latest first. There is more than one only if several tables have been open."""
    try:
        folder = path_of(game).parent
        found = [path for path in folder.iterdir() if re.fullmatch(rf"{game}(-\d+)?\.json", path.name)]
    except OSError:
        return []
    return sorted(found, key=saved_at, reverse=True)


def saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


@dataclass
class Slot:
    """Where one table keeps its game.

    It replaces or removes a file only if that is as this table last saw it, and otherwise moves to a free
    name. So tables need no lock, which a crash could leave behind.
    """

    game: str
    path: Path | None = None
    seen: str = ""  # a digest of the file

    def write(self, rules: HouseRules, state: dict[str, Any]) -> None:
        """Raises UserError if it can't; the previous save is then untouched."""
        body = {"game": self.game, "rules": rules, "state": state}
        content = _encode({"version": FORMAT_VERSION, "sha256": _digest(_encode(body)), **body}) + b"\n"
        if len(content) > MAX_BYTES:
            raise UserError(f"This game has outgrown the {MAX_BYTES >> 20} MB that a save may take.")
        path, digest = self._own_file(), _digest(content)
        if not path or digest != self.seen:
            path = path or _free(lambda number: path_of(self.game, number))
            files.write_atomically(path, content)
            self.path, self.seen = path, digest

    def remove(self) -> None:
        """For a game that is over."""
        try:
            if path := self._own_file():
                path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"Can't remove {self.path}: {error.strerror}. Delete it yourself.") from error

    def load(self, restore: Callable[[HouseRules, dict[str, Any], int], Restored]) -> Restored | None:
        """What `restore(rules, state, version)` makes of the file, or of the latest; None if there is none.

        A save that is damaged, too new, or refused by `restore` (with ValueError, TypeError or LookupError)
        is moved to a name that no later game overwrites, and reported with UserError.
        """
        path = self.path = self.path or next(iter(paths(self.game)), None)
        if not path or not os.path.exists(path):
            return None
        if path.stat().st_size > MAX_BYTES:
            raise self._set_aside(path, f"is over the limit of {MAX_BYTES >> 20} MB", "Start a new game.")
        content = read_bytes(path, MAX_BYTES)
        self.seen = _digest(content)
        try:
            saved = json.loads(content)
            if saved["version"] <= FORMAT_VERSION:
                body = {key: saved[key] for key in ("game", "rules", "state")}
                if saved["sha256"] != _digest(_encode(body)) or saved["game"] != self.game:
                    raise ValueError("The save is not as it was written.")
                return restore(dict(saved["rules"]), saved["state"], saved["version"])
        except (ValueError, TypeError, LookupError, RecursionError, UserError) as error:
            raise self._set_aside(path, "is damaged", "Start a new game.") from error
        fix = f"To go on, upgrade and rename it {path.name}."
        raise self._set_aside(path, "is from a newer Ringleader", fix)

    def _own_file(self) -> Path | None:
        try:
            return self.path if self.path and _digest(read_bytes(self.path, MAX_BYTES)) == self.seen else None
        except UserError:
            return None

    def _set_aside(self, path: Path, problem: str, fix: str) -> UserError:
        kept = _free(lambda number: path.with_name(f"{self.game}-kept-{number}.json"))
        try:
            path.rename(kept)
        except OSError as error:
            return UserError(
                f"The saved {self.game} game {problem}, and can't be set aside: {error.strerror}. "
                f"Move {path} somewhere else."
            )
        return UserError(f"The saved {self.game} game {problem}. It is kept as {kept}. {fix}")


def _free(numbered: Callable[[int], Path]) -> Path:
    return next(path for path in map(numbered, itertools.count(1)) if not os.path.lexists(path))


def _encode(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
