"""Scripts that were written against a release's command line keep working."""

import socket
from pathlib import Path

import pytest

import lokogen
from promises.releases import (
    each,
    files_here,
    in_a_process,
    keys_of,
    prepare,
)

PROBLEMS_PAGE = Path(__file__).parents[2] / "docs" / "problems.md"


@each("flags")
def test_a_command_keeps_its_flags(run, release, key, was):
    # Help comes after the whole line is parsed, and before any flag is acted on.
    command = key.split()[1:]
    valued = [flag.split()[0] for flag in was if flag.endswith(" VALUE")]
    assert run(*command, "-h", *(word for flag in valued for word in (flag, 1))).stdout
    for switch in sorted({flag for flag in was if " " not in flag} - {"--json"}):  # see runs.yaml
        run(*command, "--help", switch)
    run(*command, "--help", "--qqqqqq", status=2)
    for flag in valued:
        run(*command, "--help", flag, status=2)


@each("runs")
def test_a_command_line_keeps_its_status_files_and_keys(run, release, key, was):
    words = prepare(release, key, was.get("given"))
    before = files_here()
    answer = run(*words, status=was["status"])
    written = files_here() - before
    assert set(was.get("writes", ())) <= written
    assert was.get("writes") or not written
    if "--json" in words:
        assert set(was["keys"]) <= keys_of(answer)
        assert all(Path(path).is_file() for path in answer.get("files", {}).values() if written)


@pytest.mark.parametrize("now", [{}, {"tiles": []}, {"tiles": [{"y": 1}]}, {"tiles": [{"x": "1"}]}])
def test_a_key_that_is_lost_renamed_or_of_another_type_is_noticed(now):
    assert not keys_of({"tiles": [{"x": 1}]}) <= keys_of(now)


@each("problems")
def test_a_problem_keeps_its_code_and_severity(run, release, key, was):
    if not was:  # no simple input is sure to trip this code
        assert f"`{key}`" in PROBLEMS_PAGE.read_text(encoding="utf-8")
        return
    files = {"deck.yaml": was.get("deck", "wagons: [cow, pig]"), **was.get("given", {})}
    words = [*prepare(release, was.get("run", "check deck.yaml"), files), "--json"]
    if "failing" in was or key == "usage":
        status, answer = in_a_process(words, was.get("failing"))
        assert status == was["status"]
    else:
        answer = run(*words, status=was["status"])
    assert (key, was["severity"]) in [(p["code"], p["severity"]) for p in answer["problems"]]
    for problem in answer["problems"]:
        assert {"severity", "code", "line", "column", "message", "why", "hint"} <= problem.keys()


def test_the_version_follows_the_name(run):
    assert run("--version").stdout.split() == ["lokogen", lokogen.__version__]


@pytest.mark.parametrize("arguments", [(), ("zoo",)])
def test_the_studio_fails_on_a_port_that_is_taken(run, arguments):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run("studio", *arguments, "--port", taken.getsockname()[1], "--no-browser", status=1)
