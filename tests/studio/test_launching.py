import os
import signal
from pathlib import Path

import httpx
import pytest

from loopback import LOOPBACK


def ask(address, name, method="GET"):
    return httpx.request(method, address + name, timeout=60, **LOOPBACK).json()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_cleanly_and_a_taken_port_is_told(studio, run):
    address = studio()
    assert ask(address, "alive")
    port = httpx.URL(address).port
    assert "cannot be used" in run("studio", "--port", port, "--no-browser", status=1).stderr
    studio.process.send_signal(signal.SIGINT)
    assert studio.process.wait(30) == 0


def test_a_second_start_on_a_folder_finds_the_first_and_quit_ends_it(studio, deck, run):
    deck("title: Ours\nwagons: [cow, pig]", "games/ours.yaml")
    deck("version: 3", "games/other.yaml")
    address = studio("games")
    assert [card["title"] for card in ask(address, "home")["own"]] == ["Ours"]
    assert address in run("studio", Path("games").absolute(), "--no-browser").stdout
    ask(address, "quit", "POST")
    assert studio.process.wait(30) == 0
    assert studio("games") != address


def test_a_studio_that_was_killed_does_not_stand_in_the_way(studio):
    Path("games").mkdir()
    dead = studio("games")
    studio.process.kill()
    studio.process.wait()
    address = studio("games")
    assert address != dead
    assert ask(address, "alive")
