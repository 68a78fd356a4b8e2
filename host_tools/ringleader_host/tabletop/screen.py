"""What one browser is shown, with all that it may do: it can make no move that its screen doesn't offer.

A screen is HTML, in which htpy keeps every string as text. web/night/js/controls.js reads the `data-` names.
"""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple, TypeVar

from htpy import Element, Node, VoidElement, button, div, fieldset, img, legend, option, select

from ringleader_host.art.drawing import Drawing
from ringleader_host.art.palette import Colour, css, ink_on
from ringleader_host.art.to_svg import to_svg

TABLE = "table"  # in place of a phone's token
ART: dict[str, bytes] = {}  # by address, every drawing that a screen has shown

Action = Callable[[], object]
Value = TypeVar("Value")


class Dialog(NamedTuple):
    title: str
    body: "str | Callable[[Screen], Node]"
    answers: Mapping[str, Action | None] = {"OK": None}  # each closes it; the first is the usual one
    pauses: bool = False  # whether the game waits while the table has it open


@dataclass
class Browser:
    """All the tabs that share a token."""

    token: str
    tabs: int = 0
    dialog: Dialog | None = None
    uncovered: object = None  # which secret it has asked to see, if several people share it
    only_watches: bool = False
    asked: int = 0  # how many dialogs it has had, so that no answer meant for one goes to the next

    @property
    def is_table(self) -> bool:
        return self.token == TABLE

    def ask(self, dialog: Dialog) -> None:
        self.dialog, self.asked = dialog, self.asked + 1

    def uncover(self, secret: object) -> None:
        self.uncovered = secret


class Screen:
    """A move's name begins with the `moment`, so one that arrives late can't act on what came next."""

    def __init__(self, browser: Browser, moment: str) -> None:
        self.browser, self.is_table, self._moment = browser, browser.is_table, moment
        self.moves: dict[str, Callable[[str], object]] = {}

    def offer(self, name: str, action: Callable[[str], object]) -> str:
        """`action` gets the text that comes with the move. Returns the move's whole name."""
        return self.offer_always(f"{self._moment}/{name}", action)

    def offer_always(self, name: str, action: Callable[[str], object]) -> str:
        """For a move that suits any moment."""
        self.moves[name] = action
        return name

    def control(self, name: str, action: Action | None, kind: str = "", **attributes: str | bool) -> Element:
        """A button that still needs its content. It is disabled if there is no action."""
        move = action and self.offer(name, lambda _: action())
        return button(class_=kind or None, data_move=move, disabled=not action, **attributes)

    def button(
        self, label: str, action: Action | None, kind: str = "", key: str = "", of: object = ""
    ) -> Node:
        """The kind "primary" is for the usual next step. `of` tells buttons with one label apart."""
        return self.control(f"{label}{of}", action, kind, data_key=key or False)[label]

    def choice(
        self, label: str, options: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object]
    ) -> Node:
        buttons = [
            self.control(
                f"{label}/{text}",
                partial(choose, value),
                aria_pressed=pressed(value == chosen),
                data_repeats=True,
            )[text]
            for value, text in options.items()
        ]
        return fieldset(".choice")[legend[label], div[buttons]]

    def menu(
        self, label: str, options: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object]
    ) -> Node:
        values = {text: value for value, text in options.items()}
        move = self.offer(label, lambda text: choose(values.get(text, chosen)))
        return select(aria_label=label, data_sends=move)[
            [option(selected=value == chosen)[text] for value, text in options.items()]
        ]


def pressed(is_on: bool) -> str:
    return "true" if is_on else "false"


def painted(colour: Colour) -> str:
    return f"--colour:{css(colour)};--ink:{css(ink_on(colour))}"


def picture(drawing: Drawing, kind: str = "", alt: str = "") -> VoidElement:
    return img(src=address_of(drawing), class_=kind or None, alt=alt, draggable="false")


@cache
def address_of(drawing: Drawing) -> str:
    """Drawings are known by identity and kept for good, so pass only those that are made once."""
    content = to_svg(drawing, "px").encode()
    address = f"/art/{hashlib.sha256(content).hexdigest()[:12]}.svg"
    ART[address] = content
    return address
