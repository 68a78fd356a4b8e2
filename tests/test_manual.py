"""The manual agrees with the declarations, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.shell.menu import Menu
from ringleader.shell.shelf import SHELVES
from ringleader_host.catalogue import gestures
from tests.host.puck.recordings import SCENARIOS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8")
    for path in [*ROOT.glob("*/README.md"), ROOT / "README.md", *ROOT.glob("docs/*.md")]
    if ".pytest" not in str(path)
}


def test_gesture_tables_are_the_modes_own():
    tables = re.findall(r"<!-- gestures: (.*) -->\n(.*)\n.*\n((?:\|.*\n)+)", "".join(PAGES.values()))
    assert len(tables) >= 8
    for specs, heading, rows in tables:
        states = [
            state
            for spec in specs.split()
            for state in (Menu if spec == "menu" else modes.specimen(spec, Settings())).states
        ]
        expected = gestures.table(states)
        if "Long hold" not in heading:  # the page says once that it always opens the menu
            assert {row.pop() for row in expected} == {"open the menu"}
        assert rows.splitlines() == [f"| {' | '.join(row)} |" for row in expected]


def test_the_shelves_and_events_are_listed():
    tools, formats = (PAGES[ROOT / "docs" / name] for name in ("tools.md", "formats.md"))
    for name, slots in SHELVES.items():
        assert re.findall("`(.*?)`", re.search(rf"\| `{name}`.*", tools)[0]) == [name, *slots.split(",")]
    for name in {event.name for scenario in SCENARIOS.values() for event in scenario.trace().events}:
        assert f"`{name}`" in formats


def test_the_readme_lists_every_page():
    index = PAGES[ROOT / "README.md"].partition("## The manual")[2]
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in index] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"""(?:\]\(|src=")(?!http)([^)"]+)""", PAGES[page]):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target])
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ], link
