"""Remakes web.png: the page on four phones."""

import io
from typing import Literal

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from ..browser import READY, chromium, served, standard_page
from . import IMAGES

PHONE, SCALE = (360, 640), 1.5
BEZEL, CORNER, GAP = 10, 44, 36  # pixels
CLASS = ("Ines", "Tobi", "Lu", "Pia", "Omar", "Wren", "Ada", "Kofi")
Scheme = Literal["light", "dark"]
# The address, the colour scheme, and the milliseconds to wait after each tap.
SHOTS: tuple[tuple[str, Scheme, tuple[int, ...]], ...] = (
    ("", "dark", (4900,)),
    ("#game=chess", "light", (48_000, 21_000)),
    ("#game=twister", "dark", (2000,)),
    ("#game=wheel:8:deck&title=Class" + "".join(f"&label={name}" for name in CLASS), "light", (2000,) * 3),
)


def _screen(browser: Browser, address: str, scheme: Scheme, waits: tuple[int, ...]) -> Image.Image:
    page = browser.new_page(
        viewport={"width": PHONE[0], "height": PHONE[1]},
        device_scale_factor=SCALE,
        color_scheme=scheme,
        has_touch=True,
        is_mobile=True,
    )
    page.add_init_script("crypto.getRandomValues = (numbers) => numbers")  # the same spin every time
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(address, wait_until="networkidle")
    page.locator(READY).wait_for()
    for wait in waits:
        page.keyboard.press(" ")
        page.clock.run_for(wait)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def main() -> None:
    with chromium() as browser, served(standard_page()) as address:
        screens = [_screen(browser, address + at, scheme, waits) for at, scheme, waits in SHOTS]
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    picture = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for place, screen in enumerate(screens):
        left, glass = place * (width + GAP), Image.new("L", screen.size)
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - BEZEL, "white")
        ImageDraw.Draw(picture).rounded_rectangle((left, 0, left + width - 1, height - 1), CORNER, "#4a4440")
        picture.paste(screen, (left + BEZEL, BEZEL), glass)
    picture.save(IMAGES / "web.png", optimize=True)


if __name__ == "__main__":
    main()
