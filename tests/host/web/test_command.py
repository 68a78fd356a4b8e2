"""`ringleader web` without a browser or npm. tests/web has the page itself."""

import asyncio
import json
import shutil

import aiohttp
import pytest
from yarl import URL

from ringleader_host.cli import main
from ringleader_host.commands import web
from ringleader_host.deploy.micropython import releases
from ringleader_host.deploy.micropython.boards import BOARDS
from ringleader_host.web import runtime, server, site
from tests.host.deploy import made_up
from workbench.night import hosting, on_loopback


@pytest.fixture
def no_npm(monkeypatch):
    monkeypatch.setattr(runtime, "files", lambda: {"runtime/micropython.wasm": b"\0asm"})


@pytest.fixture
def serve(monkeypatch):
    """Runs the command until these paths have been asked for. Even --lan stays on loopback."""
    monkeypatch.setattr(site, "build", lambda *_: {"index.html": b"page", "a.mjs": b"", "a.wasm": b""})
    monkeypatch.setattr(web, "usual_kits", dict)
    monkeypatch.setattr(server, "on_stop", lambda stop: stops.append(stop))
    stops = []

    def run(*flags, paths=()):
        answers = []

        async def ask(port):
            async with aiohttp.ClientSession() as session:
                for path in paths:
                    async with session.get(URL(f"http://127.0.0.1:{port}{path}", encoded=True)) as answer:
                        answers.append((answer.status, answer.content_type))
            stops.pop()()

        def open_browser(serving):
            serving.asking = asyncio.create_task(ask(serving.port))

        monkeypatch.setattr(server.Server, "open_browser", open_browser)
        with on_loopback():
            return main(["web", "--port", "0", *flags]), answers

    return run


def test_it_serves_the_page_and_nothing_else(serve, capsys):
    status, answers = serve(paths=["/?from=qr", "/a.mjs", "/a.wasm", "/../pyproject.toml"])
    assert (status, [code for code, _ in answers]) == (0, [200, 200, 200, 404])
    assert (answers[1][1].endswith("javascript"), answers[2][1]) == (True, "application/wasm")
    assert "http://127.0.0.1:" in capsys.readouterr().out


def test_every_boards_uf2_is_promised_and_none_is_fetched_yet(serve, monkeypatch):
    offered = []
    monkeypatch.setattr(site, "build", lambda uf2s, _: offered.extend(uf2s) or {})
    monkeypatch.setattr(releases, "official", lambda *_: pytest.fail("it was fetched"))
    assert serve() == (0, [])
    assert [uf2.title for uf2 in offered] == [board.title for board in BOARDS.values()]


def test_a_picos_image_serves_the_ready_made_boards_with_no_download(no_npm, tmp_path, monkeypatch):
    monkeypatch.setattr(web, "usual_kits", dict)
    (given := tmp_path / "pico.uf2").write_bytes(made_up.micropython())
    assert (
        main(["web", "-o", str(tmp_path / "page"), "--board", "macropad", "--micropython", str(given)]) == 0
    )
    offered = json.loads((tmp_path / "page/boards.json").read_bytes())["boards"]
    assert {each["title"] for each in offered} > {board.title for board in BOARDS.values() if board.wiring}
    assert len({each["file"] for each in offered}) == 1


def test_a_uf2_that_cant_be_made_is_explained_in_plain_text(serve, monkeypatch):
    monkeypatch.setattr(web, "find_spec", lambda _: None)
    assert serve(paths=["/uf2/RPI_PICO.uf2", "/"]) == (0, [(424, "text/plain"), (200, "text/html")])


def test_lan_shows_a_qr_code(serve, capsys):
    assert serve("--lan") == (0, [])
    said = capsys.readouterr().out
    assert ("█" in said, "scan the code or open http://127.0.0.1:" in said) == (True, True)


def test_a_busy_port_is_explained(serve, capsys):
    with hosting() as other:
        assert serve("--port", str(other.room.port)) == (1, [])
    assert "is in use" in capsys.readouterr().err


def test_without_npm_it_says_how_to_get_it(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(web, "usual_kits", dict)
    assert main(["web", "--output", str(tmp_path / "page")]) == 1
    assert "Install Node.js" in capsys.readouterr().err


def test_the_folder_has_ones_own_presets_and_can_be_written_again(no_npm, tmp_path, user_folder, monkeypatch):
    monkeypatch.setattr(web, "usual_kits", dict)
    user_folder.mkdir()
    (user_folder / "presets.toml").write_text('[chores]\nlabels = ["Wash", "Dry"]\n[huge]\ntool = "wheel:32"')
    for _ in range(2):
        assert main(["web", "--output", str(tmp_path / "page")]) == 0
    names = [game["name"] for game in json.loads((tmp_path / "page/site.json").read_bytes())["games"]]
    assert (names[:2], "chores" in names, "huge" in names) == (["timer", "spinner"], True, False)
    assert json.loads((tmp_path / "page/boards.json").read_bytes())["boards"] == []
    assert "SIL OPEN FONT LICENSE" in (tmp_path / "page/notices.txt").read_text("utf-8")


def test_another_folder_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["web", "--output", str(tmp_path)]) == 1
    assert ("new or empty" in capsys.readouterr().err, (tmp_path / "index.html").read_text()) == (
        True,
        "mine",
    )
