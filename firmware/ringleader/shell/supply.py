"""Where the power comes from, and the levels of its cells."""

GOOD, LOW, FLAT = 0, 1, 2
LEVELS = ("good", "low", "flat")
# Millivolts at VSYS. Dimming lifts it again, so only new cells or USB bring it back to good.
LOW_MV, FLAT_MV, FRESH_MV = 3000, 2700, 3900
DIODE_MV = 300  # the cells are this much above it
MAX_CRASHES = 3
MAX_KEPT_BYTES = 32_768  # as many games as a shelf keeps, each with the largest deck


class Supply:
    """The pins, a window or a test. As it stands, it is a switch and cells that can't be measured.

    It outlives a Device that crashes.
    """

    latched = False  # whether it can switch itself off

    def __init__(self) -> None:
        self._crashes = 0

    def millivolts(self) -> int:
        """At VSYS, or 0 if there is no telling."""
        return 0

    def on_usb(self) -> bool:
        return False

    def hold(self, on: bool) -> None:
        """Once it is let go the power lasts a few seconds, or for ever on USB."""

    def kept(self) -> "list[bytes]":
        return []

    def keep(self, lines: "list[bytes]") -> bool:
        """Over a switch-off or a restart, in place of what was kept before. Returns False if that fails."""
        return True

    def reads_flat(self) -> bool:
        return 0 < self.millivolts() < FLAT_MV

    def gives_up(self) -> bool:
        """Counts a crash, and says whether it was one too many."""
        self._crashes += 1
        return self.latched and self._crashes >= MAX_CRASHES

    def forget_crashes(self) -> None:
        self._crashes = 0
