"""Whether the puck is lent to a game on a computer, and what the table then gets back."""

OWN = 0
LENT = 1  # presses are only reported
LENT_WITH_BUTTON = 2
RETURNING = 3  # the computer has let go, but a round or a spin of its game runs to its end first


class Loan:
    """In any state but OWN there is no menu, and nothing is written to flash."""

    def __init__(self) -> None:
        self.state = OWN
        self.own_tool = ""  # its value
        self.own_settings: dict[str, int | str] = {}

    def is_lent(self) -> bool:
        return self.state != OWN

    def takes_commands(self) -> bool:
        return self.state != OWN and self.state != RETURNING

    def begin(self, tool: str, settings: "dict[str, int | str]") -> None:
        if self.state == OWN:  # or else these are an earlier game's
            self.own_tool, self.own_settings = tool, settings
        self.state = LENT

    def let_button_act(self, acts: bool) -> None:
        if self.takes_commands():
            self.state = LENT_WITH_BUTTON if acts else LENT

    def recall(self) -> None:
        if self.takes_commands():
            self.state = RETURNING

    def end(self) -> None:
        """Once the table has its tool and its settings again."""
        self.state = OWN
