"""How a browser's open dialog is shown, and the dialogs that several scenes have."""

import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from htpy import Node, dialog, div, h2, h3, p

from ringleader_host.base.errors import UserError
from ringleader_host.paper.typeset import Section

from .screen import Dialog, Screen


def open_dialog(screen: Screen) -> Node:
    if not (asked := screen.browser.dialog):
        return None

    def answer(label: str) -> None:
        screen.browser.dialog = None
        if action := asked.answers[label]:
            action()

    try:
        body = asked.body(screen) if callable(asked.body) else p(".lines")[asked.body]
    except UserError as error:
        body = p(".lines.bad")[str(error)]
    first, *_ = asked.answers
    buttons = [
        screen.button(
            label, partial(answer, label), "primary" if label == first else "", of=screen.browser.asked
        )
        for label in asked.answers
    ]
    dismiss = screen.offer("dismiss", lambda _: setattr(screen.browser, "dialog", None))
    return dialog(data_closes=dismiss, aria_labelledby="asked", data_title=asked.title)[
        h2("#asked")[asked.title],
        div(".scrolls", tabindex=0)[body],
        div(".row")[buttons],
    ]


def how_to_play(sections: Callable[[], Sequence[Section]]) -> Dialog:
    def body(_: Screen) -> Node:
        return [
            p(".small")["These are the printed rules. Here, the screens lead you through each step."],
            [[h3[heading], [p[text] for text in paragraphs]] for heading, paragraphs in sections()],
        ]

    return Dialog("How to play", body, {"Got it": None}, pauses=True)


def saved_dialog(title: str, path: Path) -> Dialog:
    answers = {"OK": None, "Open it": partial(webbrowser.open, path.absolute().as_uri())}
    return Dialog(title, f"Look for {path.name}\nin {path.parent}", answers)
