"""`lokogen play`, and its `--share`, on the loopback address."""

import queue
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import cv2
import httpx
import numpy as np
import pytest

from lokogen.outputs.play.sharing import Share
from loopback import LOOPBACK


def ask(address, method="GET"):
    return httpx.request(method, address, timeout=60, **LOOPBACK)


def test_it_opens_the_file_and_serves_nothing_unasked(run, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("socket.socket.bind", pytest.fail)
    run("play", "little-train")
    assert opened.get(timeout=60) == Path("output/little-train/play/play.html").resolve().as_uri()


def test_a_share_gives_one_page_at_one_address_until_it_is_closed():
    with closing(Share(b"the game")) as share, closing(Share(b"another")) as other:
        root, token = share.address.rsplit("/", 1)
        assert ask(share.address).content == b"the game"
        assert len(token) >= 24
        for path in ("", token[:-1], f"{token}/deck.yaml", other.path[1:], "play.html"):
            assert ask(f"{root}/{path}").status_code == 404
        for method in ("POST", "PUT", "DELETE"):
            assert ask(share.address, method).status_code == 501
        assert share.verify_request(None, ("192.168.1.7", 5000))
        assert share.verify_request(None, ("100.72.1.7", 5000))
        assert not share.verify_request(None, ("1.2.3.4", 5000))
    with pytest.raises(httpx.ConnectError):
        ask(share.address)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_printed_code_leads_to_the_game_until_ctrl_c(ctrl_c_works):
    command = [sys.executable, "-m", "lokogen", "play", "little-train", "--share", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := process.stdout.readline()):
                said += line
            lines = [line for line in said.split("\n") if set(line) <= set(" ▄▀█") and line]
            rows = [[c not in dark for c in line] for line in lines for dark in ("▀█", "▄█")]
            image = np.kron(np.array(rows, np.uint8) * 255, np.ones((8, 8), np.uint8))
            address = cv2.QRCodeDetector().detectAndDecode(image)[0]
            assert address == re.search(r"http\S+", said)[0]
            assert ask(address).content == Path("output/little-train/play/play.html").read_bytes()
        finally:
            process.send_signal(signal.SIGINT)
        assert "Stopped" in process.stdout.read()
    with pytest.raises(httpx.ConnectError):
        ask(address)


def test_an_address_that_is_not_this_computers_is_named(run, monkeypatch):
    monkeypatch.setenv("LOKOGEN_SHARE_ADDRESS", "192.0.2.1")
    said = run("play", "little-train", "--share", "--no-browser", status=1).stderr
    assert "LOKOGEN_SHARE_ADDRESS is `192.0.2.1`" in said
