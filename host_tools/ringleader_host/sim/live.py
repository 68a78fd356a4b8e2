"""A simulation that someone is using: it has sound and words, and can remember its settings and games."""

from collections.abc import Callable
from typing import TypeVar

from adafruit_ticks import ticks_diff

from ringleader.kit import events
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader_host.base.errors import UserError
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.modes import Words
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck import saved_settings
from ringleader_host.puck.entries import Event, Tone
from ringleader_host.puck.simulation import Simulation

from . import kept_games
from .speaker import MUTED, Speaker

Saved = TypeVar("Saved")


class LiveDevice(Simulation):
    def __init__(
        self,
        settings: Settings,
        chance: Chance | None = None,
        on_event: Callable[[Event], object] | None = None,
        remember: bool = False,
    ) -> None:
        super().__init__(settings, chance, kept=kept_games.load() if remember else ())
        self.narrator = Narrator(settings, presets.profile)
        self.speaker = Speaker()
        self.speaker.prepare(settings)
        self.notice = "" if self.speaker.available else MUTED  # something the user should be told
        self._on_event, self._remember = on_event, remember
        self._sounds_played = 0

    def words(self) -> Words:
        return self.narrator.words(self.now, self.tool)

    def catch_up(self, now: int) -> bool:
        """Returns whether there is anything new to show."""
        device, voice = self.device, self.device.voice
        gesture = device.button.gesture
        entries = list(self.advance(now))
        if self._sounds_played != voice.sounds_begun:
            self._sounds_played = voice.sounds_begun
            self.speaker.play(voice.sound, device.settings, ticks_diff(self.ticks, voice.began))
        for entry in entries:
            if isinstance(entry, Event):
                self._tell(entry)
        return gesture != device.button.gesture or not all(isinstance(entry, Tone) for entry in entries)

    def put_away(self) -> None:
        """As the program ends. A running clock is paused, and is there next time."""
        self.device.put_away(self.ticks)
        for entry in self.out.entries:
            if isinstance(entry, Event) and entry.name == events.KEPT:
                self._tell(entry)

    def _tell(self, event: Event) -> None:
        self.narrator.hear(event)
        if event.name == events.SETTING:
            self.speaker.prepare(self.device.settings)
            self._save(saved_settings.save, self.device.settings)  # at once: a disk disturbs no sound
        elif event.name == events.KEPT:
            self._save(kept_games.save, self.cells.flash)
        if self._on_event:
            self._on_event(event)

    def _save(self, save: Callable[[Saved], None], content: Saved) -> None:
        try:
            if self._remember:
                save(content)
        except UserError as error:
            self.notice = f"{saved_settings.FORGETFUL} {error}"
