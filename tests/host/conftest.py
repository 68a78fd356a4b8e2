from functools import cache

import pytest

from ringleader_host.art import typography
from ringleader_host.art.typography import typefaces
from ringleader_host.games.sketch import phrase_fit
from tests.host.night.party import parties
from tests.host.paper.pdfs import print_kit


@pytest.fixture(scope="session")
def standard_kit(tmp_path_factory):
    """Each standard kit is printed once, by the real command."""
    return cache(lambda *arguments: print_kit(tmp_path_factory.mktemp("kit"), *arguments))


@pytest.fixture
def play():
    with parties() as start:
        yield start


@pytest.fixture(autouse=True)
def system_fonts(tmp_path, monkeypatch):
    """The system's font folder, which starts empty whatever this machine has."""
    folder = tmp_path / "system-fonts"
    monkeypatch.setattr(typefaces, "folders", lambda: [folder])
    typefaces.installed.cache_clear()
    typography._shaper.cache_clear()
    phrase_fit.fit.cache_clear()
    return folder
