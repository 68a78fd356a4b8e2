"""What you read is what runs."""

import ast
import re
from pathlib import Path

from ringleader_host.deploy import packing
from ringleader_host.deploy.connection import ONBOARD
from workbench import pins
from workbench.emulator import with_files


def test_the_source_files_play_a_round_uncompiled(blank, power_on):
    folder = packing.PACKAGE.parent
    files = {f"/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in folder.rglob("*.py")}
    pico = power_on(with_files(blank, files | {f"/lib/{packing.TICKS.name}": packing.TICKS.read_bytes()}))
    pico.run(10_000)
    pico.run_to(pico.press(60) + pins.ROUND_MS + 100)
    pins.assert_whole_round(pico.tones)


def test_a_traceback_names_the_real_files_lines_and_functions(flashed, power_on):
    traceback = pins.ready(power_on(flashed)).interrupt()
    frames = re.findall(r'File "(ringleader/.*)", line (\d+), in (\w+)', traceback)
    assert "step" in [function for _, _, function in frames]
    for file, line, function in frames:
        tree = ast.parse((packing.PACKAGE.parent / file).read_text(encoding="utf-8"))
        spans = [
            (node.lineno, node.end_lineno) for node in ast.walk(tree) if getattr(node, "name", "") == function
        ]
        assert any(first <= int(line) <= last for first, last in spans)


def test_the_rules_can_be_imported_beside_the_firmware(flashed, power_on):
    pico = pins.ready(power_on(flashed))
    assert pico.exec("import ringleader.rules.sketch as s; print(callable(s.score_round))") == "True\n"


def test_whatever_code_beside_the_firmware_imports_is_there(flashed, power_on):
    scripts = [*ONBOARD.glob("*.py"), *Path(pins.__file__).with_name("onboard").glob("*.py")]
    imports = {
        ast.unparse(statement)
        for script in scripts
        for statement in ast.parse(script.read_text(encoding="utf-8")).body
        if isinstance(statement, ast.ImportFrom)
    }
    pico = pins.ready(power_on(flashed))
    pins.start_beside_firmware(pico, "\n".join([*sorted(imports), "print('all there')"]))
    assert pico.finish() == "all there\n"
