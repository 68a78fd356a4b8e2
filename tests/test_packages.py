"""The project stands on five packages that its owner chose. Each must be declared, and really used."""

import io
import re
import subprocess
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import adafruit_ticks
import pytest
from mpremote.transport_serial import SerialTransport

from ringleader.kit import deadline
from ringleader_host.deploy import connection, packing
from ringleader_host.web import site

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def commands_of(target):
    return subprocess.check_output(["make", "--dry-run", "--always-make", target], cwd=ROOT, text=True)


def sources(folder):
    return [path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py") if path != Path(__file__)]


@pytest.mark.parametrize("name", ["adafruit-circuitpython-ticks", "mpremote"])
def test_it_is_a_plain_dependency(name):
    (requirement,) = (each for each in PROJECT["dependencies"] if each.startswith(name))
    assert ";" not in requirement, "no platform goes without it"
    assert metadata.version(name)


def test_the_core_keeps_time_with_the_ticks_package_and_has_no_other_way():
    assert (deadline.ticks_add, deadline.ticks_diff) == (adafruit_ticks.ticks_add, adafruit_ticks.ticks_diff)
    assert not re.search(r"def ticks_|time\.ticks_ms", "".join(sources("firmware")))


def test_a_board_and_the_page_carry_the_installed_ticks_and_its_notice():
    installed = Path(adafruit_ticks.__file__)
    compiled = packing.compiled(installed.parent, Path(installed.name))
    assert packing.compiled_modules()["adafruit_ticks.mpy"] == compiled
    assert "adafruit_ticks.mpy" in site._python()["."]
    notice = zipfile.ZipFile(io.BytesIO(packing.pack({})["modules.zip"])).read("notices.txt")
    assert b"Adafruit Industries" in notice
    assert b"Permission is hereby granted" in notice


def test_boards_are_reached_through_mpremote():
    assert connection.SerialTransport is SerialTransport


def test_the_firmware_is_checked_against_micropythons_stubs():
    commands = commands_of("types")
    folder = re.search(r"--target (\S+) 'micropython-[\w-]+-stubs", commands)[1]
    assert "mypy --config-file firmware/mypy.ini firmware" in commands
    assert f"custom_typeshed_dir = {folder}\n" in (ROOT / "firmware" / "mypy.ini").read_text("utf-8")


def test_the_tests_run_on_pytest_and_hypothesis():
    assert {"pytest", "hypothesis"} <= set(PROJECT["optional-dependencies"]["dev"])
    assert "/pytest " in commands_of("test")
    assert any("@given(" in source for source in sources("tests/firmware"))
