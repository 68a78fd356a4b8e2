"""Downloads, from a server of the test's own."""

import hashlib
import http.server
import ssl
import threading

import pooch
import pytest
import requests
import truststore

from ringleader_host.base.errors import UserError
from ringleader_host.cli import main
from ringleader_host.deploy import build
from ringleader_host.deploy.micropython import image, releases
from ringleader_host.deploy.micropython.boards import BOARDS
from tests.host.deploy import made_up

GOOD = made_up.micropython()
PICO = BOARDS["pico"]._replace(sha256=hashlib.sha256(GOOD).hexdigest())
UNHASHED = PICO._replace(sha256=None)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        self.wfile.write(site.head.format(len(site.body)).encode() + b"\r\n\r\n" + site.body)
        if site.stalls:
            self.rfile.read()


@pytest.fixture
def site(monkeypatch):
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.body, server.stalls = [], GOOD, False
        server.head = "HTTP/1.1 200 OK\r\nContent-Length: {}"
        monkeypatch.setenv("RINGLEADER_MIRROR", f"http://127.0.0.1:{server.server_port}/firmware/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def download(shown=None, board=PICO):
    return releases.official(board, lambda job, done: shown is not None and shown.append(done))


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        (None, "RPI_PICO"),
        ("pico", "RPI_PICO"),
        ("Pico W", "RPI_PICO_W"),
        ("pico2", "RPI_PICO2"),
        ("RPI_PICO2_W", "RPI_PICO2_W"),
        ("xiao", "SEEED_XIAO_RP2040"),
        ("RP2040-Zero", "WAVESHARE_RP2040_ZERO"),
        ("maker-pi-rp2040", "RPI_PICO"),
        ("macropad", "ADAFRUIT_FEATHER_RP2040"),
    ],
)
def test_each_board_gets_its_own_image_once(site, tmp_path, monkeypatch, firmware, name, asked):
    monkeypatch.setattr(build, "make", lambda: firmware)
    monkeypatch.setattr(pooch.core, "hash_matches", lambda *_, **__: True)  # these images are made up
    site.body = made_up.micropython(family=made_up.RP2350) if "PICO2" in asked else GOOD
    for _ in range(2):
        assert main(["uf2", *(["--board", name] if name else []), "--output", str(tmp_path / "a.uf2")]) == 0
    assert site.asked == [f"/firmware/{asked}-20260406-v1.28.0.uf2"]


def test_an_unknown_board_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["uf2", "--board", "feather", "-o", "a.uf2"])
    assert "bitdoglab, macropad. For another board, use --micropython" in capsys.readouterr().err


def test_progress_runs_from_nothing_to_all(site):
    site.body = made_up.micropython(board="x" * 30_000)
    download(shown := [], UNHASHED)
    assert (shown[0] < 0.1, shown[-1], shown) == (True, 1, sorted(shown))
    assert len(shown) > 3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"head": "HTTP/1.1 404 Not Found"}, "the server answered 404"),
        ({"head": "HTTP/1.1 200 OK\r\nContent-Length: 99999"}, "broke off"),
        ({"head": "HTTP/1.1 200 OK", "body": GOOD[:1024]}, "what came is cut short"),
        ({"head": "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked", "body": b"ff\r\nUF2"}, "broke off"),
        ({"head": "HTTP/1.1 200 OK\r\nContent-Length: 999999999"}, "too large"),
        ({"head": "HTTP/1.1 200 OK", "stalls": True}, "doesn't answer"),
        ({"body": b"<html>Sign in to use this network"}, "what came is not a UF2 file"),
        ({"body": made_up.micropython(family=made_up.RP2350)}, "for another chip, the RP2350"),
    ],
)
def test_a_failed_download_names_its_cause_and_the_fix_and_is_not_kept(
    site, user_folder, monkeypatch, fault, cause
):
    vars(site).update(fault)
    if site.stalls:
        monkeypatch.setattr(releases, "PATIENCE_S", 0.1)
    with pytest.raises(UserError, match=f"{cause}.*download/RPI_PICO/.*--micropython FILE"):
        download(board=UNHASHED)
    assert not list(user_folder.rglob("*.*"))


def test_a_good_image_that_is_not_the_official_one_is_refused(site, user_folder):
    with pytest.raises(UserError, match="not the official file, by its hash"):
        download(board=BOARDS["pico"])
    assert not list(user_folder.rglob("*.*"))


def test_a_damaged_cache_is_mended(site, user_folder):
    download()
    (cached := user_folder / "cache" / releases.file_name(PICO)).write_bytes(GOOD[:512])
    assert download() == image.parse(GOOD)
    assert cached.read_bytes() == GOOD


def test_a_cache_that_cant_be_written_is_named(site, user_folder):
    user_folder.write_text("not a folder")
    with pytest.raises(UserError, match="it can't be kept in"):
        download()


def test_a_mirror_that_is_no_web_address_is_named():
    with pytest.raises(UserError, match="Begin RINGLEADER_MIRROR with http"):
        download()


def test_the_systems_certificates_are_used_and_a_refused_one_is_not_blamed_on_the_connection(
    site, monkeypatch
):
    def refuse(url, **_):
        assert ssl.SSLContext is truststore.SSLContext
        raise requests.exceptions.SSLError("certificate verify failed")

    monkeypatch.setattr(requests, "get", refuse)
    with pytest.raises(UserError, match=r"doesn't trust the site's certificate\. Check its date"):
        download()
