import re

from playwright.sync_api import expect

from workbench.browser import READY

SCREENS = {f"#{name}": name for name in ("games", "make", "setup", "try", "rules")} | {"#edit": "make"}


class Visit:
    def __init__(self, context, address, script):
        self.context, self.address, self.faults = context, address, []
        if not context.pages:
            context.clock.install(time=1_800_000_000)
            context.clock.pause_at(1_800_003_600)
            context.add_init_script(script or ";")
        self.page = page = context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: "damaged" in line.text and self.faults.append(line.text))
        page.on("request", lambda asked: address in asked.url or self.faults.append(asked.url))
        self.status, self.alert = page.get_by_role("status"), page.get_by_role("alert")
        self.headline = self.status.locator("p").first
        self.patience_step = 0  # how far the clock moves each time that a test looks for a slow answer

    def open(self, at):
        self.page.goto(self.address + at)
        return self.ready()

    def second_tab(self, at):
        other = Visit(self.context, self.address, "").open(at)
        other.page.on("pageerror", self.faults.append)
        return other

    def ready(self):
        expect(self.page.locator(READY)).to_be_attached()
        return self

    def go(self, at):
        """Within the page, as a link would."""
        self.page.evaluate(
            """(at) => new Promise((resolve) => {
              if (location.hash === at) resolve();
              addEventListener("hashchange", resolve, { once: true });
              location.hash = at;
            })""",
            at,
        )
        return self.shows(SCREENS.get(at.partition("/")[0], "play|wrong"))

    def shows(self, screen):
        expect(self.page.locator("body")).to_have_attribute("data-screen", re.compile(screen))
        return self

    def reload(self, after_ms=0):
        """With the page closed for that long."""
        here = self.page.url
        self.page.goto(self.address + "notices.txt")
        self.context.clock.fast_forward(after_ms)
        self.page.goto(here)
        return self.ready()

    def wait(self, ms):
        self.context.clock.run_for(ms)
        return self

    def leap(self, ms):
        """Each timer fires at most once, as in a tab that is asleep."""
        self.context.clock.fast_forward(ms)
        return self

    def press(self, ms=50):
        self.page.keyboard.down(" ")
        self.wait(ms)
        self.page.keyboard.up(" ")
        return self.wait(50)

    def spin(self):
        return self.press().leap(1500).headline.inner_text()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()
        return self

    def figures(self):
        return self.page.locator(".tile b").all_inner_texts()
