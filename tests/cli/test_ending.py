import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(("name", "status"), [("zoo", 0), ("nowhere", 1)])
def test_a_command_ends_with_its_status_and_after_what_was_left_for_the_end(name, status):
    Path("sitecustomize.py").write_text("import atexit; atexit.register(print, 'last', end='')")
    done = subprocess.run(
        [sys.executable, "-m", "lokogen", "check", name, "--json"],
        env=os.environ | {"PYTHONPATH": ".", "PYTHONUNBUFFERED": ""},
        capture_output=True,
    )
    assert done.returncode == status
    assert done.stdout.splitlines()[-1] == b"last"
    assert "problems" in json.loads(done.stdout.removesuffix(b"last"))


def test_a_program_that_runs_the_command_in_its_own_process_goes_on():
    script = """if True:
        import runpy
        try:
            runpy.run_module("lokogen", run_name="__main__", alter_sys=True)
        except SystemExit as ended:
            raise SystemExit(ended.code + 7)
    """
    assert subprocess.run([sys.executable, "-c", script, "--version"]).returncode == 7
