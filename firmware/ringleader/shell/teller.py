"""Tells by ear what the ring would show. It goes by the events, so no mode knows of it.

After any sound under way it says up to three things in turn: a sign, a count, and a sound that had to wait.
docs/boards.md says what each means.
"""

from adafruit_ticks import ticks_add
from micropython import const

from ..kit import events, sounds, tunes
from ..kit.settings import Settings
from ..kit.sounds import DO, LA, MI, RE, SO, TOP, tune
from ..kit.voice import Voice
from .count import BEAT_MS, counted, each_counted
from .menu import level_of
from .shelf import MAX_SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..kit.sounds import Sound

MENU_OPENS = tune(40, DO, RE, MI, SO, LA, TOP, LA, SO, MI, RE, DO)
MENU_CLOSES = tune(30, TOP, SO) * 3
START_AFRESH = tune(70, 0, DO, 0, DO, 0) + tune(400, SO)
EARLIER_GAME = tune(70, 0, SO, 0, SO, 0) + tune(400, DO)
DEFENDER_IS_NEXT = tune(70, MI, 0, MI, 0, LA)
PAUSES = tune(250, RE, DO)  # the ring's own would pass for a colour's tune
HOLD_TICK = tune(12, RE)
_BREATH = tune(300, 0)
_ALARM = tune(BEAT_MS // 2, TOP, 0) * 3  # how the lamp flashes the buzz
_SLOTS = [counted(slot + 1) for slot in range(MAX_SLOTS)]  # ready-made: a clock may run behind the menu
_AFTER_A_BREATH = [_BREATH + each for each in tunes.BY_COLOUR]
_CLOCKS_EVENTS = (events.TURN, events.PAUSED, events.RESUMED, events.BUZZ)
_REPEATS_AFTER_MS = const(1500)
_MOST_DICE_APART = const(4)
_MOST_SECONDS = const(99)

# The modes' own events go by their names on the line, since importing them would load every mode.
_FIRST_SPINS = ("number", "challenge")  # whose first value is the number
_OTHER_SPINS = ("challenger wins", "defender wins", "tie", "high spin")  # whose second is


class Teller(Voice):
    def __init__(
        self,
        settings: Settings,
        report: "Callable[[str, int | str, int | str], None]",
        open_tool: "Callable[[], Any]",
    ) -> None:
        super().__init__(settings)
        self.flashes = Voice(Settings())  # the lamp's side of a count, which no setting silences
        self._report, self._open_tool = report, open_tool
        self._has_lamp = not settings.ring_leds()
        self._sign: Sound = ()
        self._count: Sound = ()
        self._waiting: Sound = ()
        self._repeated: Sound = ()  # on the lamp alone, so that a result stays until the next press
        self._dice: list[int] = []  # of the roll that is being reported
        self._is_counting = self._is_result = self._in_menu = False
        self._stepped = ""  # the setting that the menu has just changed

    def play(self, sound: "Sound", start: int) -> None:
        if sound is sounds.BUZZ:
            self.move_on()
            self.flashes.play(_ALARM, start)
        elif self._is_counting:
            self._waiting = sound
            return
        elif sound is sounds.BEEP:
            self.flashes.play(sound, start)
        super().play(sound, start)

    def stop(self) -> None:
        self.move_on()
        super().stop()

    def playing(self) -> bool:
        return self._is_counting or bool(self._sign or self._count or self._waiting) or super().playing()

    def move_on(self) -> None:
        """Something else has happened, so whatever is left to say would be stale."""
        if self._is_counting:
            super().stop()
        if self.flashes.playing():
            self.flashes.stop()
        self._sign = self._count = self._waiting = self._repeated = ()
        self._is_counting = self._is_result = False

    def mark_hold(self, now: int) -> None:
        """A press has lasted long enough to do something else."""
        self.move_on()
        self.play(HOLD_TICK, now)

    def shields_result(self) -> bool:
        """A press before all of it has been told would lose it, or make a 6 sound like a 3."""
        return self._is_result and (super().playing() or (self._has_lamp and self._is_counting))

    def update(self, now: int) -> int:
        if self._stepped:  # only by now is a tool with a new time open
            self._count, self._stepped = counted(self._value_of(self._stepped)), ""
        if self._is_counting or self._sign or self._count or self._waiting:
            self._say_next(now)
        return super().update(now)

    def flash(self, now: int) -> int:
        """Brings `flashes` up to date, once the tone has gone out. Returns the time until it next changes."""
        wait = self.flashes.update(now)
        if self._repeated and not self.flashes.playing():
            self.flashes.play(self._repeated, ticks_add(now, _REPEATS_AFTER_MS))
            return _REPEATS_AFTER_MS
        return wait

    def hear(self, name: str, a: "Any", b: "Any") -> None:  # noqa: ANN401
        """Each event, on its way to the port."""
        self._report(name, a, b)
        if name == events.MODE:
            self._hear_mode(a == "menu")
        elif name == events.MENU_ITEM:
            self._count = _SLOTS[a]
        elif name == events.MENU_RESTART:
            self._waiting = START_AFRESH
        elif name == events.MENU_GAME:
            self._waiting = EARLIER_GAME
        elif name == events.SETTING:
            self._stepped = a if self._in_menu else ""
        elif name == events.SLEEP:
            self.move_on()
        elif name in _CLOCKS_EVENTS:
            self._hear_clock(name)
        else:
            self._hear_chance(name, a, b)

    def _hear_mode(self, is_menu: bool) -> None:
        if is_menu:
            self._sign = MENU_OPENS
        elif self._in_menu and not (self.sound is sounds.BUZZ and super().playing()):
            self.move_on()
            self._sign = MENU_CLOSES
        self._in_menu, self._stepped = is_menu, ""

    def _hear_clock(self, name: str) -> None:
        clock = self._open_tool()
        if name == events.PAUSED:
            super().stop()
            over = self._minutes_over()
            self._waiting, self._is_result = PAUSES + over, bool(over)
        elif len(getattr(clock, "lefts", ())) > 1:  # it passes from player to player
            if name == events.BUZZ:
                self._waiting = _AFTER_A_BREATH[clock.seat]
            else:
                super().play(tunes.BY_COLOUR[clock.seat], self.began)

    def _hear_chance(self, name: str, a: int, b: int) -> None:
        if name in _FIRST_SPINS or name in _OTHER_SPINS:
            self._tell_result(counted(a if name in _FIRST_SPINS else b))
            self._waiting = DEFENDER_IS_NEXT if name == "challenge" else self._waiting
        elif name == "colour":
            self._is_result = True
        elif name == "lapsed":
            self.move_on()
            self._waiting = sounds.CANCEL
        elif name == "wheel":
            self._tell_result(counted(a + 1))
        elif name == "die":
            self._dice = self._dice[:a] + [b]
        elif name == "roll":
            self._tell_result(self._roll(a))
        elif name == "players":
            self._count = counted(a)
        elif name == "dice chosen":
            self._count = counted(self._open_tool().kind + 1)
        elif name == "starter":
            self._waiting, self._repeated = self._waiting + _AFTER_A_BREATH[b], ()
        elif name == "spin again":
            setup, self._repeated = self._open_tool().setup, ()
            for seat in setup.contenders:
                self._waiting += _AFTER_A_BREATH[setup.colours[seat]]

    def _tell_result(self, count: "Sound") -> None:
        """The mode's own sound follows, unless it is the one that would pass for another beep."""
        self._waiting = self.sound if super().playing() and self.sound is not sounds.LANDED else ()
        super().stop()
        self._count, self._is_result = count, True

    def _say_next(self, now: int) -> None:
        super().update(now)
        self.flashes.update(now)
        self._is_counting = self._is_counting and self.flashes.playing()
        if self._is_counting or super().playing():
            return
        if self._sign:
            sound, self._sign = self._sign, ()
        elif self._count:
            sound, self._count, self._is_counting = self._count, (), True
            self._repeated = sound if self._has_lamp else ()
            self.flashes.play(sound, now)
        else:
            sound, self._waiting = self._waiting, ()
        if sound:
            super().play(sound, now)

    def _roll(self, total: int) -> "Sound":
        """Each die, since games such as backgammon need them. Only a puck with a ring can roll under 1."""
        if len(self._dice) <= _MOST_DICE_APART and sum(self._dice) == total:
            return each_counted(self._dice)
        return counted(total) if total > 0 else sounds.CANCEL + counted(-total)

    def _value_of(self, key: str) -> int:
        """A level from 1, or what Seconds has stepped to. Whole minutes are counted as minutes."""
        if level := level_of(key, self._settings):
            return level
        number: int = self._open_tool().number or self._settings.seconds
        return number if number % 60 and number <= _MOST_SECONDS else (number + 30) // 60

    def _minutes_over(self) -> "Sound":
        """Of a chess clock with overtime: the tune of each player who is over, and by how much."""
        sound: Sound = ()
        for seat, minutes in enumerate(getattr(self._open_tool(), "minutes_over", ())):
            if minutes:
                sound += _AFTER_A_BREATH[seat] + counted(minutes)
        return sound
