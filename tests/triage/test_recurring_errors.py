import json
from pathlib import Path

import pytest

from bot.settings.problem_messages import ConfigFile
from bot.triage.config_file.policies import load
from bot.triage.replay import Replayed, Report, rehearse_post
from bot.web.replay_page import recurring_in
from tests.reports import NO_KNOWN_FIX, NO_LOG, missing_header

CASES = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/issues.jsonl").read_bytes().splitlines()]


def replayed(body, title="It fails", repo=None, config=None):
    policy = load(repo, *([ConfigFile("pasted", config.encode())] if config else []))
    return Replayed(Report(title=title, body=body, repo=repo), policy, rehearse_post(title, body, policy))


def printed(line):
    return f"The profiler fails with this error:\n\n```\n{line}\n```"


def fix_texts(body, config):
    return [fix.text for fix in replayed(body, config=config).rehearsal.diagnosis.fixes]


@pytest.mark.parametrize(
    ("one", "other", "unrelated"),
    [
        (
            "src/ring.c:88:5: error: 'struct ring' has no member named 'tail'",
            "/home/b/ring.c:91:7: error: ‘struct ring’ has no member named ‘tail’",
            "src/ring.c:88:5: error: 'struct ring' has no member named 'tail_seq'",
        ),
        (
            '[ERROR] collector (pid 4242) lost "/tmp/a/ring.buf" at 0x7f00a1b2c3d0: [x*] $5 {y} #z',
            '12:00:01 [ERROR] collector (pid 17) lost "/run/ring.buf" at 0x55e0aa01b2c0: [x*] $5 {y} #z',
            "[ERROR] collector (pid 17) is not running",
        ),
        ("Error: no such schema: /a/ring.xsd", "Error: no such schema: ring.xsd", "Error: no such schema: string.xsd"),
        ("Error: backend session 12", "  Error: backend session 12", "Error: backend session 123"),
    ],
)
def test_the_pasted_rule_passes_the_check_and_answers_those_reports_alone(one, other, unrelated):
    [error] = recurring_in([replayed(printed(line)) for line in (one, other, unrelated)])
    assert error.reports == [0, 1]
    assert fix_texts(printed(one), error.config) == []
    filled_in = error.config.replace("    # ", "    ").replace("Your answer, in Markdown.", "Update to 2.1.")
    assert [fix_texts(printed(line), filled_in) for line in (one, other)] == [["Update to 2.1."]] * 2
    assert fix_texts(printed(unrelated), filled_in) == []


def test_the_rules_for_real_reports_match_them_when_pasted_together():
    once = [replayed(case["body"], case["title"]) for case in CASES]
    errors = [(result.report, error) for result in once for error in recurring_in([result] * 2)]
    assert len(errors) >= 30
    rules = {error.config.splitlines()[1]: error.config.removeprefix("rules:\n") for _, error in errors}
    config = "rules:\n" + "".join(rules.values()).replace("    # ", "    ")
    reports = [report for report, _ in errors]
    missed = [r.title for r in reports if not replayed(r.body, r.title, config=config).rehearsal.diagnosis.fixes]
    assert missed == []


@pytest.mark.parametrize("body", [missing_header(), NO_LOG, printed("Segmentation fault (core dumped)")])
def test_errors_with_a_fix_or_without_a_cause_of_their_own_are_left_out(body):
    assert recurring_in([replayed(body)] * 3) == []


def test_repositories_are_counted_apart():
    assert recurring_in([replayed(NO_KNOWN_FIX, repo=repo) for repo in ("acme/a", "acme/b")]) == []


def test_a_secret_stays_out_of_the_rule():
    body = printed("Error: the upload with token=hunter2hunter2 was turned down by the collector")
    [error] = recurring_in([replayed(body)] * 2)
    assert "hunter2" not in error.config + error.message
    assert fix_texts(body, error.config.replace("    # ", "    "))
