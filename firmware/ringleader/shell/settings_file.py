"""Settings as text, checked on the way in. One `key=value` a line, so that damage stays on its line.

The first light waits for this file, so it knows nothing of the modes: settings.py checks their specs.
"""

from ..kit.settings import ALLOWED, SettingError, Settings
from .carrier import HOLD_PIN, RING_POWER_PIN

FORMAT_VERSION = Settings.version
MAX_TEXT = 600
_HASH = 35
_BYTE_ORDER_MARKS = b"\0\xef\xbb\xbf\xfe\xff"


def to_text(settings: Settings) -> str:
    known = [f"{key}={getattr(settings, key)}" for key in sorted(ALLOWED)]
    return "\n".join([f"version={settings.version}"] + known + list(settings.unknown)) + "\n"


def read(saved: bytes) -> Settings:
    """Never fails: a wrong setting takes its default, leaves the others, and is noted in `mistakes`."""
    settings = Settings()
    # Every key and value is ASCII, so an editor's byte order mark can simply go, and so can zero bytes.
    for line in saved.lstrip(_BYTE_ORDER_MARKS).splitlines():
        if not line or line[0] == _HASH:
            continue
        try:
            _read_line(settings, line)
        except SettingError as error:
            settings.mistakes += (str(error),)
        except UnicodeError:
            settings.mistakes += ("A line is damaged. Set its value again.",)
    give_up(settings, clashes(settings))
    return settings


def give_up(settings: Settings, wrong: "list[tuple[tuple[str, ...], str]]") -> None:
    """Puts each group of keys back to its defaults, and notes why."""
    for keys, why in wrong:
        settings.mistakes += (why,)
        for key in keys:
            setattr(settings, key, getattr(Settings, key))


def checked_value(key: str, text: str) -> "int | str":
    """One setting on its own: whether it clashes, or a tool suits the ring, depends on the others."""
    if key not in ALLOWED:
        raise SettingError(f"There is no setting '{key}'. Use one of: {', '.join(ALLOWED)}.")
    allowed, wanted = ALLOWED[key], text.strip().strip("\"'").lower()
    if not allowed:
        if len(wanted) > MAX_TEXT:
            raise SettingError(f"{key} is over {MAX_TEXT} characters long. Shorten it.")
        return "".join(wanted.split()).replace("×", "x").replace("–", "-").strip(",")
    if isinstance(allowed, range):
        if _is_number(wanted) and allowed[0] <= (number := int(wanted)) <= allowed[-1]:
            return number
    elif wanted in allowed:
        return wanted
    elif wanted.upper() in allowed:
        return wanted.upper()
    raise SettingError(f"{key} can't be '{text}'. Use {in_words(allowed)}.")


def in_words(allowed: "range | tuple[str, ...]") -> str:
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return ", ".join(allowed[:-1]) + " or " + allowed[-1]


def clashes(settings: Settings) -> "list[tuple[tuple[str, ...], str]]":
    """Settings that are each in range but wrong together: the keys to give up, and why."""
    found: list[tuple[tuple[str, ...], str]] = []
    leds = settings.leds
    if settings.dial > leds // 2 and settings.ring_leds():
        why = f"A duel takes two LEDs for each number, so {leds} LEDs need dial={leds // 2} or less."
        found.append((("dial",), why))
    if 0 < leds <= settings.first_led:
        found.append((("first_led",), f"With {leds} LEDs, first_led must be from 0 to {leds - 1}."))
    pins = settings.pins()
    for pin in set(pins):
        if pins.count(pin) > 1:
            why = f"GP{pin} would have two jobs. Give the piezo, button_pin and ring_pin pins of their own"
            why += f" (with antiphase=on the piezo takes GP{pins[0]} and GP{pins[0] ^ 1})."
            found.append((("piezo_pin", "antiphase", "button_pin", "ring_pin", "amplifier_pin"), why))
    if settings.power == "latch" and (HOLD_PIN in pins or RING_POWER_PIN in pins):
        why = f"power=latch takes GP{HOLD_PIN} and GP{RING_POWER_PIN}. Free them, or use power=switch."
        found.append((("power",), why))
    return found


def _is_number(text: str) -> bool:
    return 0 < len(text) < 6 and not text.strip("0123456789")


def _read_line(settings: Settings, raw: bytes) -> None:
    """It is taken apart as bytes, since MicroPython looks each new str up among all the names it knows."""
    line = raw.partition(b"#")[0].replace(b"\0", b"").strip()
    name, equals, value = line.partition(b"=")
    key, text = name.strip().lower().decode(), value.strip().decode()
    if key == "version" and _is_number(text.strip("\"'")):
        settings.version = max(FORMAT_VERSION, int(text.strip("\"'")))
    elif equals:
        if key not in ALLOWED and key != "version":
            settings.unknown += (line.decode(),)
        setattr(settings, key, checked_value(key, text))
    elif line:
        raise SettingError(f"'{line.decode()[:40]}' has no value. Write key=value, as in seconds=10.")
