"""The TOML files of presets, which say what tool each game needs."""

import json
import re
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ringleader import modes
from ringleader.kit.mode import Mode
from ringleader.kit.settings import MAX_LEDS, SettingError, Settings
from ringleader.shell.settings import changed
from ringleader.shell.shelf import SETTING_SLOTS, SHELVES
from ringleader_host.base import toml_files
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import DATA, exists, user_folder
from ringleader_host.base.wording import shown

from .modes import profile_of

FORMAT_VERSION = 1
MAX_TEXT, MAX_REMARK = 40, 200
TEMPLATE = DATA / "own-presets.toml"
RESERVED = (*modes.CATALOGUE, *SETTING_SLOTS, *SHELVES)
_EXAMPLES = {
    "tool": '"sand:3min"',
    "labels": '["Red", "Blue"]',
    "title": '"My game"',
    "also": '["another name"]',
    "needs": '"the board and the cards"',
    "note": '"A sentence."',
    "was": '"sand:1min"',
}
_UNQUOTED_HEADING = re.compile(r"""^[ \t]*\[[ \t]*([^\s\[\]"'“„\u2018][^\[\]\n]*)\]""", re.MULTILINE)


class Preset(NamedTuple):
    name: str
    title: str
    spec: str
    labels: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other names that find it
    needs: str = ""  # from the game's box
    note: str = ""
    was: str = ""  # its spec in an earlier release: a puck may still hold it, and a small ring may need it

    def as_it_was(self) -> "Preset":
        labels = self.labels if len(self.labels) == profile_of(_specimen(self.was)).label_count() else ()
        return self._replace(spec=self.was, labels=labels, note=f"This is {self.was}, not {self.spec}.")


def own_file() -> Path:
    return user_folder() / "presets.toml"


def name_of(words: str) -> str:
    """In small letters and digits, with dashes. Marks stay, because Hindi and Thai write vowels with them."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in words.lower())
    return "-".join("".join(kept).replace("\ufe0f", "").split())  # that mark only colours an emoji


def shipped() -> dict[str, Preset]:
    return toml_files.read(DATA / "presets.toml", _presets)


def own() -> dict[str, Preset]:
    return toml_files.read(own_file(), _presets) if exists(own_file()) else {}


def load() -> dict[str, Preset]:
    """By name. The user's own come first, and replace those of the same name."""
    mine = own()
    return mine | shipped() | mine


@cache
def _presets(text: str) -> dict[str, Preset]:
    presets: dict[str, Preset] = {}
    for heading, table in _tables(text).items():
        if not isinstance(table, dict):
            raise UserError(
                f"{shown(heading)} stands above every heading. Put a line such as [my-game] first."
            )
        try:
            preset = _preset(heading, {key.lower(): value for key, value in table.items()})
        except (UserError, SettingError) as error:
            raise UserError(f"in [{heading[:MAX_TEXT]}], {error}") from error
        if presets.setdefault(preset.name, preset) is not preset:
            raise UserError(f"two presets are called {preset.name}. Rename one.")
    return presets


def _tables(text: str) -> dict[str, Any]:
    with suppress(UserError):  # first as it is, since a label may have curly quotes of its own
        return _parse(text)
    return _parse(text.translate(toml_files.STRAIGHT_QUOTES))


def _parse(text: str) -> dict[str, Any]:
    """TOML wants quotes round a heading such as [Mr. Jack], and people leave them out."""
    text = _UNQUOTED_HEADING.sub(lambda found: f"[{json.dumps(found[1].strip(), ensure_ascii=False)}]", text)
    return toml_files.parse(text, FORMAT_VERSION, _how_to_write)


def _how_to_write(key: str) -> str | None:
    return f"Write it as in {key} = {_EXAMPLES[key.lower()]}." if key.lower() in _EXAMPLES else None


def _preset(heading: str, table: dict[str, object]) -> Preset:
    name = name_of(heading)
    if not 0 < len(name) <= MAX_TEXT or name in RESERVED:
        raise UserError(f"the name must have 1 to {MAX_TEXT} letters, and be no tool's, slot's or shelf's.")
    if unknown := [key for key in table if key not in _EXAMPLES]:
        raise UserError(f"there is no key {shown(unknown[0])}. Use {', '.join(_EXAMPLES)}.")
    labels, also = _texts(table, "labels", "a label"), _texts(table, "also", "a name")
    if not (labels or "tool" in table):
        raise UserError('there is no tool. Add one, as in tool = "sand:3min", or labels for a wheel.')
    tool = _text("the tool", table.get("tool", f"wheel:{len(labels)}"), MAX_REMARK)
    mode = _specimen(tool)
    if labels and len(labels) != profile_of(mode).label_count():
        raise UserError(f"{len(labels)} labels need a wheel of as many wedges, or such a die, not {tool}.")
    title = _text("the title", table.get("title") or heading[:1].upper() + re.sub("[-_]", " ", heading[1:]))
    remarks = {key: _text(key, table[key], MAX_REMARK) for key in ("needs", "note") if key in table}
    was = _specimen(_text("was", table["was"], MAX_REMARK)).spec if "was" in table else ""
    return Preset(name, title, mode.spec, labels, also, was=was, **remarks)


def _specimen(spec: str) -> Mode:
    largest = changed(Settings(), {"leds": str(MAX_LEDS), "game": spec})
    return modes.specimen(largest.game, largest)


def _texts(table: dict[str, object], key: str, what: str) -> tuple[str, ...]:
    if not isinstance(given := table.get(key, []), list):
        raise UserError(f"{key} must be a list. {_how_to_write(key)}")
    return tuple(_text(what, each) for each in given)


def _text(what: str, value: object, longest: int = MAX_TEXT) -> str:
    text = " ".join(unicodedata.normalize("NFC", value).split()) if isinstance(value, str) else ""
    if type(value) is int and value.bit_length() < 3 * longest:
        text = str(value)
    if not (0 < len(text) <= longest and "Cc" not in map(unicodedata.category, text)):
        raise UserError(f"{what} can't be {shown(value)}. Use text of 1 to {longest} letters, in quotes.")
    return text
