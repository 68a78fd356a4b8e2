"""Stand-ins for what MicroPython lacks. The web page runs the puck's words on it, as they are."""


class Value:
    """Equal to another of its class with the same attributes, as a frozen dataclass is."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__dict__})"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
