"""The two games' rules for the page, in the words that their kits print, and the kits themselves."""

from collections.abc import Mapping

from ringleader import modes
from ringleader.rules import mystery, sketch
from ringleader_host.games.mystery import rules_text as mystery_text
from ringleader_host.games.sketch import rules_text as sketch_text
from ringleader_host.paper.sheet import PAPERS, Kit
from ringleader_host.paper.typeset import Section


def facts() -> list[dict[str, str]]:
    """What the screen of each one's tool says of it."""
    drawing = "Everyone draws a secret phrase against the clock. Then match the drawings to the phrases."
    return [
        {"name": "sketch", "spec": modes.TIMER, "summary": drawing},
        {"name": "mystery", "spec": modes.SPINNER, "summary": "For the detectives’ card game."},
    ]


def texts(kits: Mapping[str, Kit]) -> dict[str, dict[str, object]]:
    return {
        "sketch": {
            "title": "The sketch game",
            "aim": sketch_text.aim(sketch.Rules()),
            "sections": _for_the_page(sketch_text.sections(sketch.Rules())),
            "kits": _offers("sketch", kits),
        },
        "mystery": {
            "title": "The mystery game",
            "aim": mystery_text.aim(mystery.Rules()),
            "sections": _for_the_page(mystery_text.sections(mystery.Rules())),
            "kits": _offers("mystery", kits),
        },
    }


def pdfs(kits: Mapping[str, Kit]) -> dict[str, bytes]:
    return {
        _path(game, choice.kit is kit.small, paper): choice.kit.pdf(paper)
        for game, kit in kits.items()
        for choice in kit.choices()
        for paper in PAPERS
    }


def _for_the_page(sections: list[Section]) -> list[Section]:
    """Whoever reads them there has found what stands in for a puck."""
    return [section for section in sections if section[0] != "No puck?"]


def _offers(game: str, kits: Mapping[str, Kit]) -> list[dict[str, object]]:
    return [
        {
            "title": title,
            "about": about,
            "pdfs": {paper.title(): _path(game, kit is kits[game].small, paper) for paper in PAPERS},
        }
        for title, about, kit in (kits[game].choices() if game in kits else [])
    ]


def _path(game: str, is_small: bool, paper: str) -> str:
    return f"kits/{game}{'-small' * is_small}-{paper}.pdf"
