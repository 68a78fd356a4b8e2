"""A Table with cells, flash and perhaps a latch, which can be switched off and on."""

from ringleader.kit.settings import ALLOWED
from ringleader.shell import power
from ringleader.shell.settings import from_bytes
from tests.firmware.table import Table, lit


class Puck(Table):
    """Just switched on. `vsys` is in millivolts, and sags by `ohms` with the ring's current."""

    def __init__(self, latched=True, vsys=4200, ohms=0, usb=False, held_ms=80, **changes):
        super().__init__(**changes)
        self.vsys, self.usb, self.writes = vsys, usb, []
        self._first_settings = {key: getattr(self.device.settings, key) for key in ALLOWED}
        self.supply = supply = self.clock.cells
        supply.latched, supply.keep = latched, self._keep
        supply.millivolts = lambda: self.vsys - int(ohms * self.device.ring.milliamps())
        supply.on_usb = lambda: self.usb
        self.clock.watch_cells()
        self.button(True).wait(held_ms).button(False)

    @property
    def offs(self):
        return [event[1] for event in self.heard(power.OFF_EVENT)]

    @property
    def is_off(self):
        assert self.supply.held or not self.lit()
        return not self.supply.held

    def power_cycle(self, **changes):
        """The power is cut this instant. The new puck has only what was on flash."""
        saved = self._first_settings
        if self.saves:
            saved = {key: getattr(from_bytes(self.saves[-1][1].encode()), key) for key in ALLOWED}
        return Puck(self.supply.latched, kept=self.supply.flash, **(saved | changes)).wait(500)

    def pictures(self, since=0):
        return [lit(frame.pixels) for frame in self.frames if frame.ms >= since]

    def _keep(self, lines):
        self.supply.flash = lines
        self.writes.append(self.ms)
        return True


def paused_puck(**options):
    return Puck(game="sand:1min", **options).wait(500).tap().wait(20_000).tap().wait(500)
