"""Plays each of the device's sounds as one piece, so a slow frame can't put a gap in it."""

from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from ringleader.kit import sounds
from ringleader.kit.settings import Settings
from ringleader.modes.timer import BELL
from ringleader_host.puck import synth
from ringleader_host.puck.entries import Tone
from ringleader_host.ui.hush import without_stderr

if TYPE_CHECKING:
    from ringleader.kit.sounds import Sound

MUTED = "Muted: no audio device was found."
_BUFFER = 512  # samples: 12 ms
_FADE_MS = 40
_TOO_LATE_MS = 100  # after its end; a cue that late would mislead


class Speaker:
    def __init__(self) -> None:
        self.available = _open_mixer()
        self._playing: pygame.mixer.Sound | None = None

    def prepare(self, settings: Settings) -> None:
        """Synthesises a round's sounds ahead, because they must start on time."""
        if self.available:
            for sound in (sounds.BEEP, BELL, sounds.BUZZ):
                _samples(synth.tones_of(sound, settings))

    def play(self, sound: "Sound", settings: Settings, late_ms: int) -> None:
        """In place of the sound before, as on the piezo."""
        self.stop()
        tones = synth.tones_of(sound, settings)
        if self.available and tones[-1].ms and late_ms < tones[-1].ms + _TOO_LATE_MS:
            self._playing = pygame.mixer.Sound(buffer=_samples(tones))
            self._playing.play()

    def stop(self) -> None:
        if self._playing:
            self._playing.fadeout(_FADE_MS)
            self._playing = None


@lru_cache(maxsize=64)
def _samples(tones: tuple[Tone, ...]) -> bytes:
    return synth.samples(tones, tones[-1].ms).tobytes()


def _open_mixer() -> bool:
    try:
        with without_stderr():
            pygame.mixer.init(synth.RATE, -16, 1, _BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return pygame.mixer.get_driver() != "dummy"
