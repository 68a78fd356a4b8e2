"""LEDs that are no ring all show one colour. Modes draw as ever, on a ring that nobody sees."""

from micropython import const

from ..kit.actions import TURNING
from ..kit.countdown import Countdown
from ..kit.deadline import Deadline
from ..kit.ring import AMBER, BRIGHT, DARK, DIM, FAINT, GREEN, RED, VIOLET, WHITE, YELLOW, Ring, hue_of
from ..kit.settings import Settings
from ..modes import timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.actions import Action
    from ..kit.mode import Mode
    from ..kit.voice import Voice

_LEVEL = BRIGHT  # these bits of an ink; the others are its hue
_PRESSED = const(9)  # a level apart from both DIM and BRIGHT
_FLASH_MS = const(334)  # from one to the next, at the least
_DRAINING = (RED, AMBER, YELLOW, GREEN, GREEN, GREEN)  # by the sixths of the time that are left
# The spinner and the players' clocks go by their fields' names, since start-up would wait for their modules.
_DUEL_HUES = {"challenger wins": GREEN, "defender wins": RED, "tie": AMBER}


class Lamp:
    def __init__(self, flashes: "Voice") -> None:
        self.picture = Ring(Settings())
        self._flashes = flashes
        self._shown = DARK
        self._has_dimmed = True  # since it last grew brighter
        self._may_rise = Deadline()

    def paced(self, ink: int, now: int) -> int:
        """What it shows for now. A press among a count's flashes must not make it four in a second."""
        level, shown = ink & _LEVEL, self._shown & _LEVEL
        self._may_rise.passed(now)
        if level > shown and self._has_dimmed:
            if self._may_rise.pending:
                return self._shown
            self._may_rise.set(now, _FLASH_MS)
        if level != shown:
            self._has_dimmed = level < shown
        self._shown = ink
        return ink

    def wait(self, now: int) -> int:
        return max(1, self._may_rise.wait(now))

    def strongest(self) -> int:
        """Of the picture's inks, which is the one that matters most."""
        strongest = DARK
        for ink in self.picture.inks:
            if ink & _LEVEL > strongest & _LEVEL:
                strongest = ink
        return strongest

    def ink(self, mode: "Mode", ahead: "Action | None") -> int:
        """Once the picture has been drawn. It is bright while a clock runs or has run out."""
        ink = self._of_mode(mode)
        if ahead:
            if ahead.preview:
                ink = self.strongest()
            elif ahead.glow & _LEVEL > FAINT:
                ink = ahead.glow
            return (ink & ~_LEVEL) + _PRESSED
        if self._flashes.duty:
            return ink | BRIGHT
        return DARK if self._flashes.playing() else ink

    def _of_mode(self, mode: "Mode") -> int:
        if mode.state is TURNING:
            return WHITE + DIM
        if mode.spec == "menu":
            return VIOLET + DIM
        if isinstance(mode, timer.Timer) and mode.state is timer.RUNNING:
            return AMBER + DIM if mode.second < timer.BEEPS else _draining(mode.lit, mode.kit.leds) + BRIGHT
        if isinstance(mode, Countdown) and mode.state is not mode.states[0]:
            return _of_clock(mode)
        if (showing := getattr(mode, "showing", "")) in _DUEL_HUES:
            return _DUEL_HUES[showing] + DIM
        hue = self.strongest() & ~_LEVEL
        return hue + (BRIGHT if mode.state.awake or hue == RED else DIM)


def _of_clock(clock: Countdown) -> int:
    level = BRIGHT if clock.state.awake else DIM
    if not (clock.left or clock.state.awake or clock.state.title == "Paused"):  # overtime has none left
        return RED + BRIGHT
    if clock.ends.pending and clock.pulses:
        return RED + DIM
    if len(getattr(clock, "lefts", ())) > 1:
        return hue_of(clock.seat) + level
    return _draining(clock.lit, clock.span) + level


def _draining(lit: int, span: int) -> int:
    return _DRAINING[max(0, lit * len(_DRAINING) - 1) // span]
