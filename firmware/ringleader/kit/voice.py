"""Plays one sound at a time, as the tone that the piezo should make now."""

from .deadline import NO_HURRY_MS, Deadline
from .sounds import BUZZ, WRITTEN_FOR_HZ

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .settings import Settings
    from .sounds import Sound

_DUTY_DIVISORS = {"loud": 1, "soft": 8}  # an eighth of the duty is 14 dB quieter


class Voice:
    def __init__(self, settings: "Settings") -> None:
        self.hz = 0
        self.duty = 0
        self.sound: Sound = ()
        self.began = 0
        self.sounds_begun = 0  # so that a computer can tell when to play `sound` in one piece
        self._settings = settings
        self._next_step = 0
        self._step_ends = Deadline()

    def play(self, sound: "Sound", start: int) -> None:
        """`start` is when it was due: a late update shortens a sound and never shifts it.

        The buzz is always whole: start it from now, however late that is. Nothing else can cut in on it.
        """
        if sound is BUZZ or not (
            self._settings.quiet == "on" or (self.sound is BUZZ and self._step_ends.pending)
        ):
            self._begin(sound, start)

    def _begin(self, sound: "Sound", start: int) -> None:
        self.sound = () if self._settings.sound == "off" else sound
        self.began, self.sounds_begun = start, self.sounds_begun + 1 & 0xFFFF
        self._next_step = 0
        self._step_ends.set(start, 0)

    def stop(self) -> None:
        self._begin((), 0)
        self.hz = self.duty = 0
        self._step_ends.clear()

    def playing(self) -> bool:
        return self._step_ends.pending

    def update(self, now: int) -> int:
        """Returns the time until the tone next changes."""
        step_ends = self._step_ends
        if not step_ends.pending:
            return NO_HURRY_MS
        if self.sound and self._settings.sound == "off":  # since it began
            self.stop()
        while (wait := step_ends.wait(now)) <= 0:
            if self._next_step < len(self.sound):
                ms, hz, duty = self.sound[self._next_step]
                self._next_step += 1
                self.hz = hz * self._settings.pitch // WRITTEN_FOR_HZ
                self.duty = duty // _DUTY_DIVISORS[self._settings.sound]
                step_ends.set(step_ends.at, ms)
            else:
                self.hz = self.duty = 0
                step_ends.clear()
        return wait
