"""A game night's table and phones in Chromium, all on the one virtual clock of their host."""

import contextlib
from collections.abc import Iterable, Sequence

from playwright.sync_api import Browser, Page, ViewportSize

from .night import Host

TELEVISION: ViewportSize = {"width": 1920, "height": 1080}
UPRIGHT: ViewportSize = {"width": 360, "height": 640}
SIDEWAYS: ViewportSize = {"width": 740, "height": 340}
STEP_MS = 250
Stroke = Sequence[tuple[float, float]]  # in a drawing's own units


class Party(contextlib.ExitStack):
    def __init__(self, chromium: Browser, host: Host) -> None:
        super().__init__()
        self.host, self._chromium = host, chromium
        self.pages: list[Page] = []
        self.faults: list[str] = []  # script errors, and whatever the page's policy has refused

    def table(self, size: ViewportSize = TELEVISION) -> Page:
        return self._open(self.host.address, size, is_phone=False)

    def phone(self, name: str = "", size: ViewportSize = UPRIGHT) -> Page:
        page = self._open(self.host.room.link(), size, is_phone=True)
        if name:
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
            page.get_by_role("button", name="Seats").wait_for()
        return page

    def wait(self, ms: int) -> None:
        for _ in range(ms // STEP_MS):
            self.host.wait(STEP_MS)
            for page in self.pages:
                page.clock.run_for(STEP_MS)

    def tap(self, page: Page, label: str) -> None:
        """And then waits for so long that the next tap is no double one."""
        page.get_by_role("button", name=label).first.click()
        self.heard(page)
        self.wait(2 * STEP_MS)

    def heard(self, page: Page) -> None:
        while page.evaluate("sessionStorage.unheard ?? '[]'") != "[]":
            page.wait_for_timeout(5)

    def draw(self, page: Page, strokes: Iterable[Stroke]) -> None:
        """With a finger, even on the table."""
        box = page.locator("#ink").bounding_box()
        assert box
        touch, scale = page.context.new_cdp_session(page), box["width"] / 640
        for stroke in strokes:
            for at, (x, y) in enumerate(stroke):
                point = {"x": box["x"] + x * scale, "y": box["y"] + y * scale}
                kind = "touchMove" if at else "touchStart"
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def _open(self, address: str, size: ViewportSize, is_phone: bool) -> Page:
        profile = self.enter_context(
            self._chromium.new_context(viewport=size, has_touch=True, is_mobile=is_phone)
        )
        wrong_by_s = 600 * len(self.pages)  # no two phones agree on the time
        profile.clock.install(time=wrong_by_s)
        page = profile.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda said: self.faults.append(said.text) if "Policy" in said.text else None)
        page.clock.pause_at(wrong_by_s + 60)
        page.goto(address)
        page.locator("main").wait_for()
        self.pages.append(page)
        return page
