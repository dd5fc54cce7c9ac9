"""A command whose output is closed or full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

LOKOGEN = [sys.executable, "-m", "lokogen"]
COMMANDS = [
    "--help",
    "check farm",
    "check farm --json",
    "build farm",
    "build farm --watch",
    "new a.yaml",
    "pictures",
    "playtest farm --games 5",
    "printer",
]


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_reader_that_has_gone_is_no_mistake(closed_pipe, command):
    done = subprocess.run([*LOKOGEN, *command.split()], stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["--help", "build farm --json", "studio --no-browser"])
def test_a_full_disk_is_told_in_one_message(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*LOKOGEN, *command.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert b"no space left" in done.stderr
    assert len(done.stderr.splitlines()) == 3


def test_closed_errors_keep_the_status_and_the_files(closed_pipe, deck):
    for text, status in (("wagons: [cow]", 0), ("wagons: [", 1)):
        done = subprocess.run(
            [*LOKOGEN, "build", deck(text)], stdout=closed_pipe, stderr=closed_pipe
        )
        assert done.returncode == status
    assert Path("output/deck/tiles.pdf").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_a_command_runs_with_no_streams_at_all():
    assert (
        subprocess.run(["sh", "-c", '"$@" >&- 2>&-', "sh", *LOKOGEN, "build", "farm"]).returncode
        == 0
    )
    assert Path("output/farm/tiles.pdf").exists()
