"""How an LED looks. The frames are limited by current, so as screen colours they would be nearly black."""

from ringleader.kit.ring import BRIGHT, RED, Ring
from ringleader.kit.settings import Settings
from ringleader_host.base.portable import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .entries import Pixel

ASCII_SHADES = "-.o#"
_HUE_GAMMA = 0.6  # an LED's light is linear in its value, and a screen's is not
_LEVEL_GAMMA = 0.62
_ADAPTATION = 0.15  # eyes adapt, so a lower `light` setting looks only a little dimmer
_fulls: dict[tuple[int, str], int] = {}


class Light(Value):
    def __init__(self, hue: "Pixel", level: float, strength: float) -> None:
        self.hue = hue  # as bright as a screen can show it
        self.level = level  # 0 to 1, beside the brightest that the ring shows at this `light` setting
        self.strength = strength  # 0 to 1, with that setting counted in


def seen(pixel: "Pixel", settings: Settings) -> Light:
    if not any(pixel):
        return Light(pixel, 0, 0)
    full = _full(settings.leds, settings.light)
    red, green, blue = (round(255 * (channel / max(pixel)) ** _HUE_GAMMA) for channel in pixel)
    level = min(1, sum(pixel) / full) ** _LEVEL_GAMMA
    return Light((red, green, blue), level, level * (full / _full(settings.leds, "high")) ** _ADAPTATION)


def shade(pixel: "Pixel", settings: Settings) -> int:
    """0 dark, 1 faint, 2 dim or 3 bright, for showing a frame in characters."""
    level = seen(pixel, settings).level
    return sum(level > threshold for threshold in (0, 0.33, 0.67))


def _full(leds: int, light: str) -> int:
    if (leds, light) not in _fulls:
        settings = Settings()
        settings.leds, settings.light = leds, light
        ring = Ring(settings)
        ring.fill(RED + BRIGHT)
        ring.commit()
        _fulls[leds, light] = sum(ring.pixel(0))
    return _fulls[leds, light]
