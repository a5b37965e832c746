"""The files that hosts, Docker and GitHub Actions read must agree with the code."""

import json
import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.github.app.auth import PERMISSIONS
from bot.github.events import EVENTS, read_payload, removed_issue, work_for
from bot.github.workflow_job import SWEEP_EVENTS
from bot.settings.problem_messages import PATH
from tests.pictures import screenshot

ROOT = Path(__file__).parent.parent
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
WORKFLOW = yaml.safe_load((ROOT / "examples/workflow.yml").read_text())
TRIGGERS = WORKFLOW[True]  # YAML 1.1 reads `on` as true
PYTHON, INSTALL, RUN = ACTION["runs"]["steps"]
_, *PINNED, PROJECT = (ROOT / "requirements.txt").read_text().splitlines()
PINS = {canonicalize_name(name): version for name, version in (line.split("==") for line in PINNED)}


@pytest.mark.parametrize("text", tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
def test_each_dependency_is_pinned_within_its_range(text):
    wanted = Requirement(text)
    pinned = PINS.get(canonicalize_name(wanted.name))
    assert pinned and pinned in wanted.specifier, "run: make requirements"


def test_the_requirements_install_the_command_that_the_procfile_runs():
    assert PROJECT == "."


def test_hosts_the_image_and_the_action_use_one_python():
    version = (ROOT / ".python-version").read_text().strip()
    assert PYTHON["with"]["python-version"] == version
    assert (ROOT / "Dockerfile").read_text().startswith(f"FROM python:{version}-slim\n")


def test_a_host_can_run_its_own_command_in_the_image():
    instructions = dict(re.findall(r"(?m)^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text()))
    assert not instructions.keys() & {"ENTRYPOINT", "VOLUME"}
    assert json.loads(instructions["CMD"]) == ["buildmedic", "serve"]


def test_the_workflow_has_the_apps_events_and_permissions():
    assert {event.removesuffix("_target") for event in TRIGGERS} == {*EVENTS, *SWEEP_EVENTS}
    assert TRIGGERS["push"]["paths"] == [PATH]
    granted = {name.replace("-", "_"): level for name, level in WORKFLOW["permissions"].items()}
    assert granted | {"metadata": "read"} == PERMISSIONS


@pytest.mark.parametrize("event", ["issues", "issue_comment", "pull_request_target"])
def test_every_event_that_starts_a_job_calls_for_work(event):
    for action in TRIGGERS[event]["types"]:
        payload = read_payload(json.dumps({"action": action, "issue": {"number": 1}, "sender": {"login": "reporter"}}))
        assert work_for(event.removesuffix("_target"), payload) or removed_issue(event, payload)


def test_each_job_that_can_write_takes_its_turn():
    for job in WORKFLOW["jobs"].values():
        can_write = "write" in job.get("permissions", WORKFLOW["permissions"]).values()
        assert ("concurrency" in job) == can_write
        if can_write:
            assert job["concurrency"].keys() == {"group", "queue"}  # GitHub refuses `cancel-in-progress` beside it
            assert job["concurrency"]["group"].startswith("buildmedic-${{")
            assert job["concurrency"]["queue"] == "max"


def test_nothing_is_checked_out_and_no_expression_enters_a_shell():
    steps = [step for job in WORKFLOW["jobs"].values() for step in job["steps"]]
    assert {step.get("uses") for step in steps} == {"OWNER/buildmedic@COMMIT"}
    assert all(step.get("with", {}).keys() <= ACTION["inputs"].keys() for step in steps)
    assert "${{" not in INSTALL["run"] + RUN["run"]


def test_the_actions_step_reads_a_picture_without_the_packages_that_it_leaves_out(github, repo, tmp_path):
    left_out = [
        module
        for module, names in metadata.packages_distributions().items()
        if re.fullmatch("|".join(INSTALL["env"].values()), names[0], re.IGNORECASE)
    ]
    assert {"flask", "dbos", "waitress", "openai"} <= set(left_out)
    (tmp_path / "buildmedic").mkdir()
    for module in left_out:
        (tmp_path / "buildmedic" / f"{module}.py").write_text("raise ImportError('not installed in the Action')")
    issue = repo.open_issue("reporter", "Build fails", f"![image]({github.upload_picture(screenshot())})")
    (tmp_path / "event.json").write_bytes(github.deliveries[-1].body)
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
        "GITHUB_API_URL": github.url,
        "GITHUB_REPOSITORY": repo.full_name,
        "GITHUB_TOKEN": github.actions_token(repo),
        "BUILDMEDIC_FIND": ACTION["inputs"]["find"]["default"],
        "BUILDMEDIC_WORK": ACTION["inputs"]["work"]["default"],
    }
    assert RUN["env"].keys() <= environment.keys()
    subprocess.run(["bash", "-eo", "pipefail", "-c", RUN["run"]], cwd=ROOT, env=environment, check=True)
    [comment] = issue.bot_comments
    assert "sudo apt install libhwloc-dev" in comment.body
