"""From BOOTSEL mode to the first round: by one file, and by one command."""

import contextlib
import random
from types import SimpleNamespace

import pytest
from littlefs import LittleFS, UserContext

from ringleader.rp2 import storage
from ringleader_host.cli import main
from ringleader_host.deploy import build, packing
from ringleader_host.deploy.connection import Connection
from ringleader_host.deploy.micropython import bootsel, image, uf2
from ringleader_host.usb import boot_mode, ports
from tests.emulated.deploy.test_flash import ringleader, runs_ringleader
from tests.host.deploy import made_up
from workbench.emulator import boot_rom, files_in, micropython_image, with_files
from workbench.emulator.flash import FLASH_BYTES
from workbench.pins import STARTED_MS


@pytest.fixture
def micropython(tmp_path):
    """The emulator's image as a file."""
    path = tmp_path / "micropython.uf2"
    path.write_bytes(uf2.encode(uf2.Program(made_up.RP2040, micropython_image().rstrip(b"\xff"))))
    return path


@pytest.fixture(scope="module")
def worn(blank):
    """Noise where the program goes, and a folder of a late revision in every sector of the filesystem."""
    used = blank
    for round_ in range(200):
        used = with_files(used, {"/main.py": f"print({round_})", "/boot.py": "1 / 0"})
    root = used[made_up.PICO.start :][:4096]
    assert int.from_bytes(root[:4], "little") > 5
    return random.Random(1).randbytes(made_up.PICO.start) + root * (len(made_up.PICO) // 4096)


@pytest.fixture
def one_file(micropython, tmp_path):
    output = tmp_path / "ringleader.uf2"
    assert main(["uf2", "--micropython", str(micropython), "--set", "leds=16", "-o", str(output)]) == 0
    return output.read_bytes()


def test_the_file_plays_on_a_used_flash_and_is_then_updated(one_file, worn, power_on, monkeypatch):
    dragged = boot_rom.drag(one_file, worn)
    files = files_in(dragged.flash)
    settings = files.pop(storage.SETTINGS_FILE)
    assert (dragged.restarted, files) == (True, build.make().everything())

    pico = power_on(dragged.flash)
    pico.run_to(pico.press(at=STARTED_MS) + 11_000)
    *beeps, ding, buzz = pico.tones
    assert (len(beeps), len(pico.frames[0].pixels()), pico.flash_operations) == (3, 16, [])
    assert buzz.start - ding.start == pytest.approx(6000, abs=1)

    modules = packing.compiled_modules()
    monkeypatch.setattr(build, "compiled_modules", lambda: modules | {"newer.mpy": b""})
    assert ringleader(pico, "flash") == 0
    assert files_in(pico.snapshot()) == build.make().everything() | {storage.SETTINGS_FILE: settings}
    assert files.keys() - files_in(pico.snapshot()).keys()
    assert runs_ringleader(power_on(pico.snapshot()))


def test_the_model_spoils_what_the_rom_would(worn):
    program, files = uf2.Program(made_up.RP2040, b"P" * 4096), {0xA0000: b"F" * 4096}
    whole = uf2.encode(program, files)
    assert boot_rom.drag(whole, worn).flash[0xA0000:0xA1000] == files[0xA0000]
    assert not boot_rom.drag(whole[:-512], worn).restarted

    blocks = [whole[at : at + 512] for at in range(0, len(whole), 512)]
    del blocks[10:16]  # erratum E14: the program ends part way through a sector
    numbering = (n.to_bytes(4, "little") + len(blocks).to_bytes(4, "little") for n in range(len(blocks)))
    unpadded = b"".join(b[:20] + numbers + b[28:] for b, numbers in zip(blocks, numbering, strict=True))
    spoilt = boot_rom.drag(unpadded, worn)
    assert spoilt.restarted
    assert spoilt.flash[0xA0000:0xA1000] == b"\xff" * 6 * 256 + b"F" * 10 * 256

    joined = uf2.encode(program) + uf2.encode(program._replace(flash=b""), files)
    assert boot_rom.drag(joined, worn).flash[0xA0000:] == worn[0xA0000:]


@pytest.fixture
def bench(micropython, tmp_path, monkeypatch, power_on):
    """A computer with one board: `bench.hold_bootsel(flash)`, and later `bench.pico`."""
    bench = SimpleNamespace(ports=[], taken=[])
    cable = contextlib.ExitStack()

    def hold_bootsel(flash):
        bench.flash, bench.ports = flash, []
        made_up.mount_drive(tmp_path)

    def sleep(_seconds):
        if file := made_up.take_file(tmp_path / "RPI-RP2"):
            bench.taken.append(file)
            dragged = boot_rom.drag(file, bench.flash)
            assert dragged.restarted
            bench.pico = power_on(dragged.flash)
            bench.ports = [cable.enter_context(bench.pico.serve())]

    def enter_bootsel(connection, really=Connection.enter_bootsel):
        bench.pico.run(0)
        hold_bootsel(bench.pico.snapshot())
        really(connection)

    made_up.cache(monkeypatch, {"pico": micropython.read_bytes()})
    monkeypatch.setattr(boot_mode, "_mount_points", lambda: [tmp_path / "RPI-RP2"])
    monkeypatch.setattr(boot_mode, "LINUX_USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(ports, "boards", lambda: bench.ports)
    monkeypatch.setattr(bootsel, "sleep", sleep)
    monkeypatch.setattr(Connection, "enter_bootsel", enter_bootsel)
    bench.hold_bootsel = hold_bootsel
    with cable:
        yield bench


def flash_and_switch_on(bench, power_on, *arguments):
    assert main(["flash", *arguments]) == 0
    bench.pico.run(0)
    assert runs_ringleader(power_on(bench.pico.snapshot()))
    return bench.pico.snapshot()


@pytest.mark.parametrize("files", [None, {"/mine.txt": b"mine", storage.SETTINGS_FILE: b"leds=16"}])
def test_flash_installs_micropython_and_keeps_any_files(bench, blank, power_on, files):
    noise = random.Random(2).randbytes(FLASH_BYTES)
    start = made_up.PICO.start
    bench.hold_bootsel(noise if files is None else noise[:start] + with_files(blank, files)[start:])
    assert files_in(flash_and_switch_on(bench, power_on)) == build.make().everything() | (files or {})


def test_a_pico_w_keeps_its_files_though_nobody_said_what_it_is(bench, tmp_path, micropython, monkeypatch):
    start, disk = made_up.PICO_W.start, UserContext(len(made_up.PICO_W))
    filesystem = LittleFS(disk, block_size=4096, block_count=212, prog_size=256)
    with filesystem.open("/mine.txt", "w") as file:
        file.write("mine")
    bench.hold_bootsel(random.Random(3).randbytes(start) + bytes(disk.buffer))
    own = made_up.micropython("pico_w", made_up.PICO_W)  # the emulator has no radio to run the real one
    made_up.cache(monkeypatch, {"pico-w": own})
    monkeypatch.setattr(bootsel, "new_port", lambda _: bench.ports[0] if len(bench.taken) == 1 else None)
    main(["flash"])
    assert [image.parse(file).filesystem for file in bench.taken] == [made_up.PICO, made_up.PICO_W]
    assert bench.pico.snapshot()[start:] == disk.buffer


def test_circuitpythons_drive_is_noticed_before_it_is_written_over(bench, capsys):
    drive = (b"\xeb\xfe\x90MSDOS5.0".ljust(43, b"\0") + b"CIRCUITPY  FAT     ").ljust(1 << 20, b"\0")
    bench.hold_bootsel(b"\xff" * (1 << 20) + drive)
    assert main(["flash"]) == 1
    assert "They are still whole" in capsys.readouterr().err
    bench.pico.run(0)
    assert bench.pico.snapshot().endswith(drive)


def test_rescue_gets_past_scripts_that_shut_the_computer_out(bench, blank, power_on):
    boot, deaf = b"while True: pass", b"import micropython\nmicropython.kbd_intr(-1)\nwhile True: pass"
    bench.hold_bootsel(with_files(blank, {"/boot.py": boot, "/main.py": deaf}))
    after = flash_and_switch_on(bench, power_on, "--rescue")
    assert files_in(after) == build.make().everything() | {"/boot-backup.py": boot, "/main-backup.py": deaf}
    assert after[: made_up.PICO.start] == blank[: made_up.PICO.start]  # the unaltered MicroPython
