"""A window, a cable and a puck on one clock. The puck is `Wired`, or an emulated Pico."""

from ringleader_host.base.errors import UserError
from ringleader_host.usb.cable import Cable
from tests.host.ui.driver import Driver

PORT = "/no-such-folder/puck"
SLICE_MS = 10


class Plug:
    """The serial port, which fails as pyserial's does once the cable is out."""

    def __init__(self, puck):
        self.puck, self.is_in, self.written = puck, True, b""
        self.is_cut = False  # the port stays, and carries nothing

    def open(self, device):
        if not self.is_in:
            raise UserError(f"There is no port {device}. Check the name, or leave out --port.")
        return self

    def read(self, size):
        said = self._checked().read()
        return b"" if self.is_cut else said

    def write(self, data):
        self.written += data
        self._checked().write(b"" if self.is_cut else data)

    def close(self):
        pass

    def _checked(self):
        if not self.is_in:
            raise OSError("device disconnected")
        return self.puck


class Line:
    def __init__(self, puck, **options):
        self.puck, self.plug, self.now = puck, Plug(puck), 0
        self.cable = Cable(PORT, open_port=self.plug.open, **options)

    def run(self, ms):
        for start in range(0, ms, SLICE_MS):
            self.puck.run(min(SLICE_MS, ms - start))
            self.now += min(SLICE_MS, ms - start)
            self.cable.poll(self.now)
        return self


class Mirrored(Driver):
    def __init__(self, app, line):
        self.line, self.puck, self.plug = line, line.puck, line.plug
        super().__init__(app)

    def wait(self, ms):
        for start in range(0, ms, SLICE_MS):
            self.line.run(min(SLICE_MS, ms - start))
            self.due = self.app.step([], self.app.now + min(SLICE_MS, ms - start))

    def until(self, condition, ms=20_000):
        gives_up = self.app.now + ms
        while not condition():
            assert self.app.now < gives_up, "still waiting"
            self.wait(SLICE_MS)

    def press(self, length_ms=80):
        """The real button."""
        self.puck.press(length_ms)
        self.wait(length_ms + 80)


def plug_in(party, puck):
    """Gives a game night this puck on its own clock."""
    party.line = Line(puck, take_charge=True, option="--device").run(500)
    party.room.puck.cable, party.host.beside = party.line.cable, party.line.run
    party.wait(300)
    return party


def press(party, length_ms=80):
    """The real button."""
    party.line.puck.press(length_ms)
    party.wait(length_ms + 80)
