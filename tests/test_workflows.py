"""What a release depends on, in workflows that only GitHub can run."""

from pathlib import Path

import pytest
import yaml

JOBS = {
    f"{path.stem}.{name}": job
    for path in Path(__file__).parents[1].glob(".github/workflows/*.yml")
    for name, job in yaml.safe_load(path.read_text(encoding="utf-8"))["jobs"].items()
}
FIRST_ON_NODE_24 = {
    "actions/cache": 5,
    "actions/checkout": 5,
    "actions/deploy-pages": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
}


@pytest.mark.parametrize("job", JOBS)
def test_no_job_uses_what_github_is_retiring(job):
    assert "ubuntu-22.04" not in str(JOBS[job])
    for action, version in (s["uses"].split("@v") for s in JOBS[job]["steps"] if "uses" in s):
        assert not action.startswith("actions/") or int(version) >= FIRST_ON_NODE_24[action], action
