import re
import subprocess

import pytest
from msgspec.structs import replace

from bot.answers.diagnoser import Diagnoser
from bot.answers.packages.index import Provider
from bot.settings.layers import shipped_knowledge
from proofs.listing import MARK, proven_fixes, write_listing
from proofs.sample import sampled_scenarios, scenario_for
from proofs.sandbox import CannotRun, link_versioned_programs
from proofs.scenario import Outcome, Scenario, prove, written_scenarios

LINK = Scenario(
    fix="link-math",
    about="a linker that wants -lm",
    run="""[ "$FIX" = -lm ] || { echo "main.c:(.text+0x1d): undefined reference to \\`sqrt'"; exit 1; }""",
    take="`(-[^`]+)`",
)


class PlainShell:
    """Stands in for the sandbox, which needs apt's mirror and namespaces."""

    def __init__(self, work):
        self.work = work

    def add_tools(self, names):
        raise CannotRun(f"no {names[0]}")

    def run(self, script, variables=None):
        done = subprocess.run(["sh", "-ec", script], env=variables or {}, capture_output=True, text=True)
        return done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("changes", "verdict", "reason"),
    [
        ({}, "proven", "-lm"),
        ({"run": LINK.run.replace("-lm", "-lz")}, "failed", "it still fails with -lm"),
        ({"fix": "link-atomic"}, "failed", "the bot gave link-math"),
        ({"take": "(-fPIC)"}, "failed", "the fix has nothing like (-fPIC)"),
        ({"run": "true"}, "not run", "it does not fail on this machine"),
        ({"setup": "echo broken; false"}, "not run", "the set-up failed: broken"),
        ({"needs": ("clang",)}, "not run", "no clang"),
    ],
)
def test_only_a_failure_that_the_bots_words_repair_is_proven(tmp_path, changes, verdict, reason):
    outcome = prove(replace(LINK, **changes), PlainShell(tmp_path))
    assert (outcome.verdict, outcome.reason) == (verdict, reason)


def test_every_scenario_takes_something_from_a_fix_that_exists():
    known = Diagnoser(shipped_knowledge()).fix_ids()
    for scenario in written_scenarios():
        assert scenario.fix in known
        assert sum(re.compile(pattern or "").groups for pattern in (scenario.take, scenario.install)), scenario.fix


def test_an_unpacked_automake_answers_to_its_plain_names(tmp_path):
    (tmp_path / "aclocal-1.16").write_text("the program")
    link_versioned_programs(tmp_path)
    link_versioned_programs(tmp_path)  # a later package goes into the same layer
    assert (tmp_path / "aclocal").read_text() == "the program"
    assert not (tmp_path / "automake").is_symlink()


@pytest.mark.parametrize(
    ("said", "passes"),
    [
        ("The following imported targets are referenced, but are\n  missing: base", True),
        ("Could not find a package configuration file", False),
    ],
)
def test_a_cmake_file_that_only_lacks_its_siblings_counts_as_found(tmp_path, said, passes):
    scenario = scenario_for("cmake_package", "acme", Provider("libacme-dev", "usr/lib/cmake/AcmeConfig.cmake"))
    script = f"cmake() {{ echo '{said}' >&2; return 1; }}\n{scenario.run}"
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode == 0, done.stdout) == (passes, f"{said}\n")


def test_the_sample_has_a_hundred_entries():
    assert len({scenario.about for scenario in sampled_scenarios(1)}) == 100


def test_one_failed_proof_outweighs_a_passed_one():
    assert proven_fixes([Outcome(LINK, "proven", "-lm"), Outcome(LINK, "failed", "")]) == set()


def test_the_listing_keeps_the_method_and_puts_each_fix_on_one_side(tmp_path):
    page = tmp_path / "proofs.md"
    page.write_text(f"Method\n{MARK}\nstale line\n")
    skipped = Outcome(replace(LINK, fix="link-atomic"), "not run", "")
    write_listing([Outcome(LINK, "proven", "-lm"), skipped], [], 1, page)
    proven, sourced = page.read_text().split("## Only sourced")
    assert proven.startswith("Method\n") and "stale line" not in proven + sourced
    assert "link-math" in proven and "link-math" not in sourced
    assert "link-atomic" in sourced and "link-atomic" not in proven
