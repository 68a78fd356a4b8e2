"""How a driver hears from the device."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.actions import Action
    from ..kit.ring import Ring
    from ..kit.settings import Settings


class Port:
    """Where everything comes out: the pins, a window or a test."""

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        pass

    def tone(self, hz: int, duty: int) -> None:
        """Only when it has changed. A duty of 0 is silence."""

    def spare_ms(self, wait: int) -> int:
        """What is left of a wait that counts from the beginning of this step."""
        return wait

    def frame(self, ring: "Ring") -> None:
        """Only when the picture has changed."""

    def pressed_for(self, action: "Action") -> None:
        """The button is about to do this."""

    def save(self, settings: "Settings") -> bool:
        """They have changed, and writing them now would disturb nothing. Returns False if that fails."""
        return True

    def tidy(self) -> None:
        """A tool has been loaded, and more are to come. Collecting its garbage would disturb nothing."""

    def crashed(self, error: Exception) -> None:
        """A mode raised this, and the error sign has been shown."""
