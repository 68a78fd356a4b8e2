"""The two games' rules for the page, in the words that their kits print."""

from ringleader import modes
from ringleader.rules import mystery, sketch
from ringleader_host.games.mystery import rules_text as mystery_text
from ringleader_host.games.sketch import rules_text as sketch_text


def facts() -> list[dict[str, str]]:
    """What the screen of each one's tool says of it."""
    drawing = "Everyone draws a secret phrase against the clock. Then guess who drew what."
    return [
        {"name": "sketch", "spec": modes.TIMER, "summary": drawing},
        {"name": "mystery", "spec": modes.SPINNER, "summary": "For the detectives’ card game."},
    ]


def texts() -> dict[str, dict[str, object]]:
    return {
        "sketch": {
            "title": "The sketch game",
            "aim": sketch_text.aim(sketch.Rules()),
            "sections": sketch_text.sections(sketch.Rules()),
        },
        "mystery": {
            "title": "The mystery game",
            "aim": mystery_text.aim(mystery.Rules()),
            "sections": mystery_text.sections(mystery.Rules()),
        },
    }
