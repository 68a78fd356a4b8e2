import errno

import pytest
import serial
from mpremote.transport import TransportError
from serial.tools.list_ports_common import ListPortInfo

from ringleader_host.base.errors import UserError
from ringleader_host.deploy import connection
from ringleader_host.usb import ports


def port(device, vid=0x2E8A, pid=0x0005, serial_number="e661", manufacturer=None):
    info = ListPortInfo(device, skip_link_detection=True)
    info.vid, info.pid, info.serial_number, info.manufacturer = vid, pid, serial_number, manufacturer
    return info


ARDUINO = port("COM1", vid=0x2341, pid=0x0043, serial_number="uno")


def test_the_one_board_is_chosen_among_other_ports(plugged_in):
    plugged_in += [port("COM0", vid=None, pid=None), ARDUINO, port("COM7")]
    assert ports.choose("auto") == "COM7"


def test_an_rp2040_zero_is_found_on_windows(plugged_in):
    plugged_in += [ARDUINO, port("COM4", pid=0x101F, manufacturer="Microsoft")]
    assert ports.choose("auto") == "COM4"


def test_a_board_with_its_makers_own_usb_id_is_found(plugged_in):
    plugged_in += [port("COM4", vid=0x2886, pid=0x0042, manufacturer="MicroPython")]
    assert ports.choose("auto") == "COM4"


@pytest.mark.parametrize(
    ("wanted", "device"),
    [
        ("id:b", "COM8"),
        ("port:auto", "auto"),
        ("COM9", "COM9"),
        ("socket://127.0.0.1:1", "socket://127.0.0.1:1"),
    ],
)
def test_port_takes_what_mpremote_takes(plugged_in, wanted, device):
    plugged_in += [port("COM7", serial_number="a"), port("COM8", serial_number="b")]
    assert ports.choose(wanted) == device


@pytest.mark.parametrize(
    ("present", "wanted", "message"),
    [
        ([], "auto", r"No board found.*cable that carries data"),
        ([ARDUINO], "auto", r"No board found.*\n  COM1  id:uno"),
        ([port("COM8"), port("COM7")], "auto", r"Several boards.*--port\.\n  COM7.*\n  COM8"),
        ([port("COM7", pid=0x000A)], "auto", r"COM7 doesn't seem to run MicroPython.*hold BOOTSEL"),
        ([port("COM7", vid=0x239A, pid=0x80F4)], "auto", r"COM7 doesn't seem to run MicroPython"),
        ([port("COM7")], "id:nope", r"No board has id:nope.*\n  COM7  id:e661"),
        ([], "list", r"No USB serial port"),
    ],
)
def test_no_clear_choice_is_explained(plugged_in, present, wanted, message):
    plugged_in += present
    with pytest.raises(UserError, match=message):
        ports.choose(wanted)


@pytest.mark.parametrize(
    ("cause", "message"),
    [
        ((errno.EACCES, "could not open port"), "sudo usermod -aG dialout $USER"),
        ((errno.EBUSY, "could not open port"), "in use by another program"),
        ((errno.EAGAIN, "Could not exclusively lock port"), "in use by another program"),
        (
            ("could not open port 'COM3': PermissionError(13, 'Access is denied.', None, 5)",),
            "in use by another",
        ),
        ((errno.ENOENT, "could not open port"), "There is no port fake"),
        (
            ("could not open port 'COM3': FileNotFoundError(2, 'Not found.', None, 2)",),
            "There is no port fake",
        ),
        (("Connection refused",), "Can't open fake: Connection refused"),
    ],
)
def test_a_port_that_wont_open_gets_its_own_fix(monkeypatch, ringleader, cause, message):
    def refuse(*_, **__):
        raise serial.SerialException(*cause)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    status, printed = ringleader("config")
    assert status == 1
    assert message in printed


def test_a_port_that_is_free_again_says_so(monkeypatch, ringleader):
    def refuse(*_, **__):
        raise TransportError("failed to access loop://")

    monkeypatch.setattr(connection, "SerialTransport", refuse)
    assert ringleader("config", "--port", "loop://") == (
        1,
        "ringleader: loop:// was busy for a moment. Try again.\n",
    )


@pytest.mark.parametrize("name", ["nonsense://x", "socket://", "socket://127.0.0.1:port", ""])
def test_a_malformed_port_is_no_traceback(ringleader, name):
    status, printed = ringleader("config", "--port", name)
    assert status == 1
    assert printed.startswith("ringleader: ")
