"""The page's driver, on the page's MicroPython, against the trace that CPython prints."""

import json

from ringleader_host.puck.simulation import Simulation
from ringleader_host.sim import listing
from tests.host.puck.recordings import SCENARIOS
from workbench.benchmarks import page

RECORD = """
import json
from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.web.wasm.driver import Driver, SeededChance

lines = []

class Given(SeededChance):
    def _draw(self):
        return self.seed.pop(0) if self.seed else 0

class Recorder(Driver):
    def event(self, name, a, b):
        lines.append(dict(type="event", ms=self.now, name=name, a=a, b=b))

    def tone(self, hz, duty):
        before = self.tones[-1]
        super().tone(hz, duty)
        if self.tones[-1] is not before:
            lines.append(dict(type="tone", ms=self.now, hz=self.tones[-1][1], duty=duty))

    def frame(self, ring):
        lines.append(dict(type="frame", ms=self.now, pixels=[ring.pixel(led) for led in range(ring.leds)]))

def record(given):
    changes, numbers, edges, end = json.loads(given)
    lines.clear()
    driver = Recorder(changed(Settings(), changes), Given(numbers, 0))
    for ms, pressed in edges:
        driver.run_to(ms - 1)
        driver.foresee(2500)  # looking ahead must leave no mark
        driver.pressed, driver.due = pressed, ms
    driver.run_to(end)
    return json.dumps(lines)
"""
RUN = """async ([code, given]) => {
  const { python } = await import("./js/core.js");
  python.runPython(code);
  return python.globals.get("record")(given);
}"""


def test_every_recorded_script_gives_the_lines_of_trace_json(visit):
    tab = visit("#games").page
    for name, scenario in SCENARIOS.items():
        simulation = Simulation(scenario.settings(), scenario.chance())
        traced = [json.loads(listing.as_json(entry)) for entry in simulation.play(scenario.script())]
        given = [scenario.changes, list(scenario.random_bytes), scenario.script().edges, simulation.now]
        assert json.loads(tab.evaluate(RUN, [RECORD, json.dumps(given)])) == traced, name


def test_a_first_visit_is_small(files):
    assert page.kilobytes(files) < page.MOST_KILOBYTES
