"""When flash is written: the settings and the games, only if they have changed, and only in silence."""

from micropython import const

from ..kit import events
from ..kit.deadline import Deadline
from ..kit.settings import ALLOWED, Settings
from .supply import FLAT, Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Mode
    from .cells import Gauge
    from .front import Front
    from .port import Port

_SAVE_MS = const(1000)  # an erase can stop the CPU for 400 ms, so none begins this close to a cue
_RESTS_MS = const(5000)  # a game that is played on sooner isn't written: an erase could swallow the next tap


class Keeper:
    def __init__(self, front: "Front", port: "Port", supply: Supply, gauge: "Gauge") -> None:
        self.deadline = Deadline()  # pending while the games may differ from what is on flash
        self._front, self._port, self._supply, self._gauge = front, port, supply, gauge
        self._kit, self._shelf = front.kit, front.shelf
        self._saved_changes = 0
        self._written = front.shelf.games
        self._mode: Mode = front.mode
        self._had_game = front.mode.has_game()  # when that mode was last noted

    def has_unsaved_settings(self) -> bool:
        return self._kit.changes != self._saved_changes

    def note_move(self, now: int) -> None:
        if not self.deadline.pending:
            self.deadline.set(now, _RESTS_MS)

    def update(self, now: int, cue_in: int) -> None:
        front, deadline = self._front, self.deadline
        may_write = cue_in > _SAVE_MS and not self._kit.voice.playing()
        if not front.at_rest():
            deadline.set(now, _RESTS_MS)
        elif may_write and self._games_are_due(now):
            self.write_games()
        if may_write and self._kit.changes != self._saved_changes:
            self.write_settings()

    def write_games(self) -> None:
        """The open tool must be at rest. Flat cells will do: a write that is cut short harms nothing."""
        mode = self._mode = self._front.mode
        self._had_game = mode.has_game()
        self.deadline.clear()
        self._shelf.note(mode)
        if self._shelf.games != self._written:
            from .kept import to_lines  # many pucks never have a game to keep

            games = self._shelf.games
            if self._supply.keep(to_lines(games)):
                self._written = games
                self._kit.report(events.KEPT, len(games), 0)

    def write_settings(self) -> None:
        if self.has_unsaved_settings() and self._can_save():
            self._saved_changes = self._kit.changes  # even if it fails: trying for ever would wear the flash
            self._port.save(self._kit.settings)

    def replace_settings(self, new: Settings) -> bool:
        """The file is written first, so the puck never plays by settings that it would forget."""
        if not (self._can_save() and self._port.save(new)):
            return False
        for key in ALLOWED:
            self._kit.change(key, getattr(new, key))
        self._saved_changes = self._kit.changes
        return True

    def _games_are_due(self, now: int) -> bool:
        mode = self._front.mode
        if mode is not self._mode:  # the next one may not rest for a long while
            return True
        if not self.deadline.pending or self._kit.press_began() is not None:
            return False
        has_ended = self._had_game and not mode.has_game()  # and must not come back after a power cut
        return has_ended or self._gauge.level == FLAT or self.deadline.wait(now) <= 0

    def _can_save(self) -> bool:
        return self._gauge.level != FLAT and not self._supply.reads_flat()
