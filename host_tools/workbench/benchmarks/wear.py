"""How long a Pico's flash lasts if a game is kept after every draw. It is littlefs, set up as on a board."""

from collections import Counter

from littlefs import LFSConfig, LittleFS, UserContext

from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.rp2.storage import KEPT_FILE, SETTINGS_FILE
from ringleader.shell import kept
from ringleader.shell.settings_file import to_text
from ringleader_host.deploy import build
from ringleader_host.deploy.one_file import LITTLEFS
from ringleader_host.sim import kept_games

from ..emulator.flash import BLOCK_BYTES, FILESYSTEM_BYTES

DECKS = ("dice:d28:deck", "dice:4d4:deck")  # the first fits in its folder's own block, and the second doesn't
ERASES_A_BLOCK_LASTS = 100_000
WRITES_AN_HOUR = 360  # a draw every 10 s
HOURS_A_YEAR = 10 * 52
_MOVES_AFTER_ERASES = 100  # MicroPython's block_cycles


class _Flash(UserContext):
    def __init__(self) -> None:
        super().__init__(FILESYSTEM_BYTES)
        self.erases: Counter[int] = Counter()

    def erase(self, cfg: LFSConfig, block: int) -> int:
        self.erases[block] += 1
        return super().erase(cfg, block)


def wear(spec: str, hours: int = HOURS_A_YEAR // 4) -> tuple[float, float]:
    """Erases for each write, and the years until the most worn block is worn out. Each hour has a restart."""
    flash, deck = _Flash(), modes.specimen(spec, Settings())
    geometry = {"block_size": BLOCK_BYTES, "block_count": FILESYSTEM_BYTES // BLOCK_BYTES}
    filesystem = LittleFS(flash, True, None, block_cycles=_MOVES_AFTER_ERASES, **geometry, **LITTLEFS)
    firmware = build.make()
    filesystem.mkdir(firmware.folder)
    for path, content in (firmware.everything() | {SETTINGS_FILE: to_text(Settings()).encode()}).items():
        _replace(filesystem, path, content)
    for _ in range(hours):
        filesystem.unmount()
        filesystem.mount()
        for _ in range(WRITES_AN_HOUR):
            deck.perform(deck.state.actions[0], 0)  # type: ignore[arg-type]
            deck.interrupt(0)
            lines = kept.to_lines([(spec, spec, deck.value(None))])
            _replace(filesystem, KEPT_FILE, kept_games.to_bytes(lines))
    years = ERASES_A_BLOCK_LASTS / max(flash.erases.values()) * hours / HOURS_A_YEAR
    return flash.erases.total() / (hours * WRITES_AN_HOUR), years


def _replace(filesystem: LittleFS, path: str, content: bytes) -> None:
    with filesystem.open(path + ".new", "wb") as file:
        file.write(content)
    filesystem.rename(path + ".new", path)
