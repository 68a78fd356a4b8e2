"""The manual's example of a new mode: one file and one line, and everything else picks it up."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from ringleader import modes
from ringleader.kit.settings import SettingError, Settings
from ringleader_host.catalogue import gestures
from ringleader_host.catalogue.modes import Mark
from ringleader_host.cli import main
from ringleader_host.sim.window import SimulatorScene
from ringleader_host.ui import App
from tests.firmware.modes.test_value import assert_same_future, specs
from tests.firmware.table import Bench, Table, settings_with
from tests.host.faceplate.reading import reading
from tests.host.ui.driver import Driver

MANUAL = (Path(__file__).parents[3] / "docs" / "development.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def laps(monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", MANUAL.partition("## Adding a mode")[2], re.S)
    for package, source in zip(("ringleader", "ringleader_host.catalogue"), examples[:2], strict=True):
        module = ModuleType(f"{package}.modes.laps")
        exec(source, vars(module))
        monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(modes.CATALOGUE, *re.search(r'`"(laps)": "(.*?)"`', MANUAL).groups())


def test_the_manual_s_own_test():
    exec(re.search(r"`(assert Bench.*?)`", MANUAL)[1], {"Bench": Bench})


def test_a_late_update_doesnt_make_it_drift():
    assert Bench("laps:30s").tap().wait(29_000).stall(1400).wait(31_000).times("buzz") == [30_400, 60_000]


def test_settings_and_traces_know_it(capsys):
    assert main(["trace", "tap", "wait", "11s", "tap", "--set", "game=laps:5s"]) == 0
    assert capsys.readouterr().out.count("event  started: 5 s") == 3
    with pytest.raises(SettingError, match="One that works: laps:30s"):
        settings_with(game="laps")


def test_the_menu_knows_it_and_steps_it():
    table = Table(shelf="timer,laps:30s,seconds").long_hold().hold().menu_to("seconds").hold().long_hold()
    assert table.tap().heard("started") == [("started", 60_000, 0)]


def test_gesture_tables_know_it():
    rows = gestures.table(modes.specimen("laps:30s", Settings()).states)
    assert rows == [
        ["Ready", "start", "start", "open the menu"],
        ["Running", "stop", "stop", "open the menu"],
    ]


def test_the_face_names_it_and_tells_its_time(tmp_path):
    assert main(["print", "faceplates", "laps:30s", "sound", "-o", str(tmp_path / "faces.pdf")]) == 0
    bench = Bench("laps:30s", shelf="laps:30s")
    face = reading(bench.mode)
    assert "Lapsof30s" in face.text
    assert sum(map(face.number_at, bench.brightest())) == 30


def test_the_manual_s_mark_makes_a_face(monkeypatch):
    mark = eval(re.search(r"`(Mark\(.*?)`", MANUAL)[1], {"Mark": Mark})
    monkeypatch.setattr(sys.modules["ringleader_host.catalogue.modes.laps"].Laps, "marks", lambda _: [mark])
    assert reading(Bench("laps:30s").mode).wedges() == [("Rest", 180, set(range(12)))]


def test_the_simulator_knows_it():
    window = Driver(App(SimulatorScene(settings_with(game="laps:30s")), size=(300, 200)))
    view = window.app.scene.view
    window.click(view.rect.center)
    window.wait(300)
    window.screenshot()
    assert (view.words().headline, gestures.hints(view.device)[0]) == ("0:30", "stop")


def test_its_value_is_whole():
    assert "laps:30s" in specs()
    assert_same_future("laps:30s", [(60, 65_000)], [(60, 100), (60, 31_000)], 0)
