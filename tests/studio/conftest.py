import re
import subprocess
import sys

import pytest


@pytest.fixture
def studio(ctrl_c_works):
    """Starts the real command in the test's folder, and gives the address that it prints."""
    running = []

    def start(*arguments):
        command = [sys.executable, "-m", "lokogen", "studio", "--no-browser", *map(str, arguments)]
        start.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        running.append(start.process)
        return re.search(r"http\S+", start.process.stdout.readline())[0]

    yield start
    for process in running:
        process.terminate()
        assert process.communicate()[1] == ""
