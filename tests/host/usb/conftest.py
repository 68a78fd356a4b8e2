import pytest

from ringleader_host.usb import cable


@pytest.fixture(autouse=True)
def no_real_ports(monkeypatch):
    monkeypatch.setattr(cable.list_ports, "comports", list)
