"""The page as static files, by path."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

import ringleader
import ringleader_host
from ringleader import modes
from ringleader.kit.seats import MAX_SEATS
from ringleader.kit.settings import SettingError, Settings
from ringleader.kit.spec import LONGEST_MS, SHORTEST_MS
from ringleader.rules import MAX_SECONDS, MIN_SECONDS
from ringleader.shell.shelf import MAX_SLOTS
from ringleader_host.base.files import DATA
from ringleader_host.catalogue import preset_file
from ringleader_host.catalogue.preset_file import Preset
from ringleader_host.deploy import packing
from ringleader_host.paper.sheet import Kit

from . import app_icon, boards, faces, rules, runtime, typeface
from .boards import Uf2
from .wasm.games import describe

_LIMITS = {
    "labels": 100,
    "letters": preset_file.MAX_TEXT,
    "slots": MAX_SLOTS,
    "leds": Settings.leds,
    "seats": MAX_SEATS,
    "shortest": SHORTEST_MS // 1000,
    "longest": LONGEST_MS // 1000,
    "fewestSeconds": MIN_SECONDS,
    "mostSeconds": MAX_SECONDS,
}
_PAGE = Path(__file__).parent / "page"
# The Python that the browser runs.
_FIRMWARE = ("__init__", "kit/*", "modes/*", "shell/*", "rules/*")
_WORDS = ("base/portable", "puck/light", "catalogue/scales", "catalogue/words", "catalogue/modes/*")
_HOST = (
    "__init__",
    *(f"{name}/__init__" for name in ("base", "puck", "catalogue", "web")),
    *_WORDS,
    "web/wasm/**/*",
)
_SLOTS = {
    "sound": "Changes the volume",
    "light": "Changes the brightness",
    "seconds": "Changes a game’s time",
}
_OWN_GAMES = {
    modes.TIMER: "Sketch timer",
    modes.SPINNER: "Mystery spinner",
    modes.NEW_GAME: "Mystery: new game",
}


def build(uf2s: Sequence[Uf2] = (), kits: Mapping[str, Kit] = {}) -> dict[str, bytes]:
    """`kits` are the print-and-play kits, by game."""
    facts = faces.facts() | {
        "release": ringleader.__version__,
        "games": _games(),
        "settingSlots": [_listed(Preset(slot, slot.title(), slot), about) for slot, about in _SLOTS.items()],
        "limits": _LIMITS,
        "rules": rules.facts(),
    }
    files = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in _PAGE.rglob("*.*")}
    files["notices.txt"] += packing.ticks_notice() + b"\n\n" + (DATA / "fonts/OFL.txt").read_bytes()
    files |= {"site.json": _json(facts), "python.json": _json(_python())}
    files |= runtime.files() | faces.files() | app_icon.files() | typeface.files()
    files |= boards.files(uf2s)
    files |= {"rules.json": _json(rules.texts(kits))} | rules.pdfs(kits)
    kept = for_offline(files)
    digest = hashlib.sha256(b"".join(files[name] for name in kept)).hexdigest()[:12]
    return files | {"offline.js": b"const OFFLINE = %s;\n" % _json({"build": digest, "files": ["./", *kept]})}


def for_offline(files: Mapping[str, bytes]) -> list[str]:
    """What one visit fetches. Downloads, and what only goes on paper, wait until they are asked for."""
    return sorted(
        name
        for name in files
        if not name.startswith(("uf2/", "kits/", "faces/")) or faces.is_for_offline(name)
    )


def _games() -> list[dict[str, object]]:
    first = [Preset(spec, title, spec) for spec, title in _OWN_GAMES.items()]
    games = []
    for game in [*first, *sorted(preset_file.load().values(), key=lambda game: game.title.casefold())]:
        try:
            games.append(
                _listed(
                    game,
                    describe(
                        {
                            "name": game.name,
                            "title": game.title,
                            "spec": game.spec,
                            "labels": list(game.labels),
                        }
                    ),
                )
            )
        except SettingError:  # one of the user's own, for a larger ring than the page's
            continue
    return games


def _listed(game: Preset, about: str) -> dict[str, object]:
    return {key: getattr(game, key) for key in ("name", "title", "spec", "labels", "also", "was")} | {
        "about": about
    }


def _python() -> dict[str, dict[str, str]]:
    """By folder and name, compiled as for a board, which spares every visit that work."""
    sources = [(packing.TICKS.parent, Path(packing.TICKS.name))]
    for package, patterns in ((ringleader, _FIRMWARE), (ringleader_host, _HOST)):
        folder = Path(package.__path__[0])
        paths = sorted(path for pattern in patterns for path in folder.glob(f"{pattern}.py"))
        sources += [(folder.parent, path.relative_to(folder.parent)) for path in paths]
    modules: dict[str, dict[str, str]] = {}
    for folder, source in sources:
        compiled = b64encode(packing.compiled(folder, source)).decode()
        modules.setdefault(source.parent.as_posix(), {})[f"{source.stem}.mpy"] = compiled
    return modules


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
