"""A Ringleader folder that can't be searched closes no window."""

import errno
from pathlib import Path

import pytest

from ringleader.kit.settings import Settings
from ringleader_host.sim.window import SimulatorScene
from ringleader_host.ui import App
from tests.host.ui.driver import Driver


@pytest.fixture(autouse=True)
def locked(user_folder, monkeypatch):
    """Permissions wouldn't do: they don't bind root, or Windows."""

    def refusing(usual):
        def ask(path):
            if user_folder in path.parents:
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return usual(path)

        return ask

    for question in ("exists", "is_dir"):
        monkeypatch.setattr(Path, question, refusing(getattr(Path, question)))


def test_the_simulator_still_offers_the_shipped_games():
    driver = Driver(App(SimulatorScene(Settings())))
    driver.click("More…")
    assert "Boggle" in driver.labels()
