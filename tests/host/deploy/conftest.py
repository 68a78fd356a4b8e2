import pytest

from ringleader_host.cli import main
from ringleader_host.deploy import build, connection
from ringleader_host.usb import boot_mode, ports
from tests.host.deploy import made_up
from tests.host.deploy.fake_board import FakeBoard


@pytest.fixture(scope="session")
def firmware():
    return build.make()


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch, tmp_path):
    """The computer's serial ports and drives, for a test to fill. No test sees the real ones."""
    found = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
    monkeypatch.setattr(boot_mode, "LINUX_USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(boot_mode.psutil, "disk_partitions", lambda **_: made_up.partitions(tmp_path))
    return found


@pytest.fixture
def board(monkeypatch, tmp_path, firmware):
    fake = FakeBoard(tmp_path / "board")
    fake.root.mkdir()
    monkeypatch.setattr(connection, "SerialTransport", lambda device, timeout: fake)
    monkeypatch.setattr(connection, "Console", lambda port: fake)
    monkeypatch.setattr(build, "make", lambda: firmware)
    return fake


@pytest.fixture
def ringleader(capsys):
    """Runs a command against the port "fake". Returns its status and all that it printed."""

    def run(command, *arguments):
        status = main([command, "--port", "fake", *arguments])
        return status, "".join(capsys.readouterr())

    return run
