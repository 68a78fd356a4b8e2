"""`ringleader flash` on a board in BOOTSEL mode, as each system shows one."""

import errno
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from ringleader_host.cli import main
from ringleader_host.deploy.files import Files
from ringleader_host.deploy.micropython import bootsel, image, uf2
from ringleader_host.usb import boot_mode
from tests.host.deploy import made_up
from tests.host.deploy.test_ports import port

IMAGES = {
    "pico": made_up.micropython(),
    "pico-w": made_up.micropython("pico_w", made_up.PICO_W),
    "pico2": made_up.micropython("pico2", made_up.PICO_2, made_up.RP2350),
    "pico2-w": made_up.micropython("pico2_w", made_up.PICO_2_W, made_up.RP2350),
}


@pytest.fixture
def rom(board, plugged_in, tmp_path, monkeypatch):
    """Takes a file while the command sleeps, and then offers the fake board's port."""
    rom = SimpleNamespace(label="RPI-RP2", installed=[], restarts=True, has_port=True, other_files_at=[])

    def enter(_code=None):
        plugged_in[:] = [other for other in plugged_in if other.device != "fake"]
        made_up.mount_drive(tmp_path, rom.label)

    def sleep(_seconds):
        if rom.restarts and (file := made_up.take_file(tmp_path / rom.label)):
            rom.file = file
            rom.installed.append(image.parse(file).board)
            board.release = "1.28.0"
            plugged_in.extend([port("fake")] * rom.has_port)

    made_up.cache(monkeypatch, IMAGES)
    monkeypatch.setattr(bootsel, "sleep", sleep)
    monkeypatch.setattr(Files, "other_filesystem", lambda _: next(iter(rom.other_files_at), None))
    rom.enter = board.exec_raw_no_follow = enter
    return rom


@pytest.fixture
def flash(capsys):
    return lambda *arguments: (main(["flash", *map(str, arguments)]), "".join(capsys.readouterr()))


def list_on_usb(tmp_path, product="0003"):
    (tmp_path / "usb/1-2").mkdir(parents=True)
    (tmp_path / "usb/1-2/idVendor").write_text("2e8a\n")
    (tmp_path / "usb/1-2/idProduct").write_text(f"{product}\n")


def test_one_command_installs_both(rom, board, flash, firmware):
    board.put({"/mine.txt": b"mine"})
    rom.enter()
    assert (flash()[0], rom.installed, board.restarted) == (0, ["pico"], True)
    assert board.files() == firmware.everything() | {"/mine.txt": b"mine"}


def test_the_error_of_a_drive_that_vanishes_at_the_last_block_is_none(rom, flash, monkeypatch):
    def vanish(_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(bootsel, "os", SimpleNamespace(fsync=vanish))
    rom.enter()
    assert flash()[0] == 0
    monkeypatch.setattr(bootsel, "_CHUNK_BYTES", 512)
    rom.enter()
    assert "Can't copy onto" in flash()[1]


@pytest.mark.parametrize(
    ("fault", "message"), [("restarts", "the board didn't restart"), ("has_port", "with --rescue")]
)
def test_a_board_that_doesnt_come_back_is_reported(rom, flash, fault, message):
    setattr(rom, fault, False)
    rom.enter()
    status, printed = flash()
    assert status == 1
    assert message in printed


@pytest.mark.parametrize(
    ("label", "offset", "installed"),
    [("RPI-RP2", 0x8C000, ["pico", "pico_w"]), ("RP2350", 0x80000, ["pico2", "pico2_w"])],
)
def test_a_w_is_known_by_its_files(rom, flash, label, offset, installed):
    rom.label, rom.other_files_at = label, iter([offset])
    rom.enter()
    status, printed = flash()
    assert (status, rom.installed) == (0, installed)
    assert ("untested" in printed) == (label == "RP2350")


@pytest.mark.parametrize(
    ("label", "offsets", "installed"),
    [("RPI-RP2", [], ["pico"]), ("RPI-RP2", [0x8C000], ["pico", "pico_w"]), ("RP2350", [], ["pico2"])],
)
def test_a_ready_made_board_gets_the_micropython_of_the_pico_that_it_carries(
    rom, flash, label, offsets, installed
):
    rom.label, rom.other_files_at = label, iter(offsets)
    rom.enter()
    status, printed = flash("--board", "bitdoglab")
    assert (status, rom.installed, "Press button A" in printed) == (0, installed, True)


def test_another_firmwares_files_are_not_written_over_unasked(rom, board, flash):
    rom.other_files_at = [0x60000]
    rom.enter()
    assert "They are still whole" in flash()[1]
    assert board.files() == {}
    assert flash()[0] == 0


def test_an_image_for_the_other_chip_is_not_copied(rom, flash):
    rom.label = "RP2350"
    rom.enter()
    assert "this board has an RP2350. Use --board pico2 or pico2-w" in flash("--board", "pico")[1]
    assert not rom.installed


def test_a_running_board_is_preferred_unless_a_micropython_is_named(rom, flash, plugged_in):
    plugged_in.append(port("COM1"))
    rom.enter()
    assert "on COM1" in flash()[1]
    assert not rom.installed
    assert "on fake" in flash("--board", "pico")[1]


def test_one_of_several_drives_is_chosen_with_port(rom, flash, tmp_path, monkeypatch):
    rom.enter()
    second = made_up.mount_drive(tmp_path, name="RPI-RP2 1")
    assert flash()[1].endswith(f"--port.\n  {tmp_path / 'RPI-RP2'}\n  {second}\n")
    assert flash("--port", tmp_path / "RPI-RP2")[0] == 0


def test_linux_is_asked_to_mount_the_drive(rom, flash, tmp_path, monkeypatch):
    def udisksctl(command, **_):
        if not commands:
            commands.append(command)
            raise FileNotFoundError
        rom.enter()

    commands = []
    monkeypatch.setattr(bootsel, "subprocess", SimpleNamespace(**vars(subprocess) | {"run": udisksctl}))
    list_on_usb(tmp_path)
    assert "its drive is not mounted. Open RPI-RP2" in flash()[1]
    assert commands[0][:2] == ["udisksctl", "mount"]
    assert flash()[0] == 0


def test_an_old_micropython_is_replaced_when_the_board_is_named(rom, board, flash, plugged_in):
    plugged_in.append(port("fake"))
    board.release = "1.19.1"
    board.put({"/mine.txt": b"mine"})
    assert "--board NAME" in flash()[1]
    assert "they would be lost" in flash("--board", "pico-w")[1]
    assert (flash("--board", "pico")[0], rom.installed) == (0, ["pico"])
    assert "will do, and is kept" in flash("--board", "pico")[1]
    assert rom.installed == ["pico"]


def test_rescue_needs_bootsel_mode(rom, flash):
    assert "--rescue needs the board in BOOTSEL mode" in flash("--rescue")[1]


@pytest.mark.parametrize("product", ["0003", "000f"])
def test_other_commands_point_to_flash(tmp_path, capsys, product):
    list_on_usb(tmp_path, product)
    assert main(["config"]) == 1
    assert "BOOTSEL mode. `ringleader flash` installs" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "kind", "is_found"),
    [("win32", "FAT", True), ("darwin", "msdos", True), ("linux", "9p", True), ("linux", "nfs", False)],
)
def test_only_fat_drives_are_looked_into(tmp_path, monkeypatch, system, kind, is_found):
    def listed(all):
        assert all == (system != "win32"), "there it would wait for network drives"
        return [made_up.Partition("D:", str(made_up.mount_drive(tmp_path)), kind)]

    monkeypatch.setattr(boot_mode, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(boot_mode.psutil, "disk_partitions", listed)
    assert bool(boot_mode.drives()) == is_found


@pytest.mark.parametrize("command", ["flash", "config"])
def test_macos_refusing_the_drive_is_not_blamed_on_the_cable(tmp_path, monkeypatch, capsys, command):
    def refuse(path, read=Path.read_bytes):
        if path.name == "INFO_UF2.TXT" and path.exists():
            raise PermissionError(errno.EPERM, "Operation not permitted")
        return read(path)

    made_up.mount_drive(tmp_path)
    monkeypatch.setattr(Path, "read_bytes", refuse)
    assert main([command]) == 1
    assert "allow it Removable Volumes" in capsys.readouterr().err


def test_a_linux_mount_whose_device_has_gone_is_no_board(tmp_path, monkeypatch):
    made_up.mount_drive(tmp_path)
    assert boot_mode.is_any_plugged_in()
    (tmp_path / "sd7").unlink()
    assert not boot_mode.is_any_plugged_in()


@pytest.mark.parametrize(("name", "files"), [("pico2", made_up.PICO_2), ("pico2-w", made_up.PICO_2_W)])
def test_no_block_for_a_pico_2_lands_on_its_files_in_4_mb_of_flash(rom, flash, name, files):
    rom.label = "RP2350"
    rom.enter()
    assert flash("--board", name)[0] == 0
    addresses = [int.from_bytes(rom.file[at + 12 : at + 16], "little") for at in range(0, len(rom.file), 512)]
    assert max((address - uf2.FLASH_BASE) % (4 << 20) for address in addresses) < files.start
    assert rom.file[16:512] == made_up.E10_BLOCK[16:]
