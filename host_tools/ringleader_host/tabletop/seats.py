"""Which browser holds whose seat. It lasts from game to game, and through a restart of the server."""

import contextlib
import json
import secrets
import time
from pathlib import Path
from typing import NamedTuple

from ringleader_host.base import files
from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_text

from .screen import TABLE

FORMAT_VERSION = 1
MAX_BYTES = 64 * 1024
ONE_NIGHT_S = 12 * 3600
MOST_GUESTS = 16


class Holder(NamedTuple):
    name: str
    token: str


class Seats:
    """Seats go by name. One that no phone holds is played at the table."""

    def __init__(self, path: Path | None = None) -> None:
        self.code = secrets.token_urlsafe(9)  # in the phones' address
        self.playing: list[str] = []  # the open match's id, and the command that the server was started by
        self._holders: dict[str, Holder] = {}
        self._gone: set[str] = set()
        self._path = path
        with contextlib.suppress(UserError, OSError, ValueError, TypeError, LookupError):  # then a new night
            if path and time.time() - path.stat().st_mtime < ONE_NIGHT_S:
                kept = json.loads(read_text(path, MAX_BYTES))
                if kept["version"] == FORMAT_VERSION:
                    self._holders = {name.casefold(): Holder(name, token) for name, token in kept["holders"]}
                    self.code, self.playing = kept["code"], kept["playing"]

    def token_of(self, name: str) -> str:
        return self._holders.get(name.casefold(), Holder(name, TABLE)).token

    def is_on_phone(self, name: str) -> bool:
        return name.casefold() in self._holders

    def has_gone_home(self, name: str) -> bool:
        return name.casefold() in self._gone

    def guests(self, token: str | None = None) -> list[str]:
        """Everybody on that phone, or on any, in the order they came."""
        return [name for name, holder in self._holders.values() if token in (None, holder)]

    def give(self, name: str, token: str) -> None:
        self._holders[name.casefold()] = Holder(name, token)
        self._gone.discard(name.casefold())
        self.keep()

    def free(self, name: str, goes_home: bool = False) -> None:
        self._holders.pop(name.casefold(), None)
        (self._gone.add if goes_home else self._gone.discard)(name.casefold())
        self.keep()

    def end_night(self) -> None:
        self._holders = {}
        self.keep()

    def keep(self) -> None:
        """Only while there are phones. If that fails so will the game's save, which tells people."""
        holders = list(self._holders.values())
        kept = {"version": FORMAT_VERSION, "code": self.code, "playing": self.playing, "holders": holders}
        with contextlib.suppress(UserError, OSError):
            if self._path and self.guests():
                files.write_atomically(self._path, json.dumps(kept).encode())
            elif self._path:
                self._path.unlink(missing_ok=True)
