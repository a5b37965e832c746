import pytest

from tests.reports import missing_header

HEADER = "src/topology.c:3:10: fatal error: hwloc.h: No such file or directory"
SYMBOL = "/usr/bin/ld: main.o: undefined reference to `ring_flush'"


def job_log(*lines):
    steps = ["##[group]Run make", "make", "##[endgroup]", *lines, "##[error]Process completed with exit code 2."]
    return "\ufeff" + "".join(f"2026-07-08T08:48:20.9216603Z {line}\n" for line in (*steps, "Post job cleanup."))


def run_ci(bot, pull, *jobs, name="CI"):
    run = pull.repo.start_run(pull, name)
    for job in jobs:
        run.add_job(*job)
    run.complete()
    bot.catch_up()
    return run


@pytest.fixture
def pull(repo, bot):
    return repo.open_pull("contributor", "Fix the build", missing_header(), files=["src/a.c", "third_party/z/z.c"])


def test_a_description_is_not_a_failure_report(pull, bot):
    bot.catch_up()
    assert (pull.labels, pull.bot_comments) == ([], [])


@pytest.mark.parametrize("close", [False, True])
def test_an_outsider_is_told_once_that_pull_requests_are_not_accepted(configure, repo, bot, close):
    configure(pull_requests={"accepted": False, "message": "Please open an issue.", "close": close})
    pull = repo.open_pull("contributor")
    bot.catch_up()
    pull.push()
    bot.catch_up()
    [note] = pull.bot_comments
    assert "Please open an issue." in note.body
    assert pull.state == ("closed" if close else "open")
    pull.reopen("maintainer")
    assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize(("author", "fork"), [("triager", True), ("dependabot[bot]", True), ("contributor", False)])
def test_maintainers_bots_and_own_branches_are_exempt(configure, repo, bot, author, fork):
    configure(pull_requests={"accepted": False, "close": True})
    pull = repo.open_pull(author, fork=fork)
    bot.catch_up()
    assert (pull.state, pull.bot_comments) == ("open", [])


def test_the_profile_of_pti_gpu_turns_pull_requests_down(github, bot):
    pull = github.add_repo("intel/pti-gpu").open_pull("contributor")
    bot.catch_up()
    assert "issue" in pull.bot_comments[0].body
    assert pull.state == "open"


def test_notes_depend_on_paths_and_base(configure, pull, bot):
    notes = [
        {"id": "vendored", "paths": ["third_party/"], "text": "Vendored: change it upstream."},
        {"id": "docs", "paths": ["docs/*.md"], "text": "Docs are mirrored."},
        {"id": "release", "base": ["release/*"], "text": "Target main."},
    ]
    configure(pull_requests={"notes": notes})
    bot.catch_up()
    pull.push(["docs/index.md"])
    bot.catch_up()
    assert [comment.body.split("\n")[1] for comment in pull.bot_comments] == [notes[0]["text"], notes[1]["text"]]


def test_forty_jobs_with_two_causes_give_one_comment_with_two_entries(pull, bot):
    run = run_ci(bot, pull, *((f"build ({n})", "failure", job_log(HEADER if n % 2 else SYMBOL)) for n in range(40)))
    [comment] = pull.bot_comments
    assert (comment.body.count("```text"), comment.body.count(HEADER), comment.body.count("ring_flush")) == (2, 1, 1)
    assert all(f"({job.html_url})" in comment.body for job in run.jobs)
    assert "libhwloc-dev" in comment.body
    assert pull.labels == ["failure:link-error", "failure:missing-dependency"]
    assert bot.redeliver_everything(wipe=True) == 0


def test_jobs_past_the_limit_of_links_are_counted(pull, bot, monkeypatch):
    monkeypatch.setattr("bot.triage.pulls.ci.MOST_JOB_LINKS", 1)
    run = run_ci(bot, pull, *((f"build ({n})", "failure", job_log(HEADER)) for n in range(3)))
    assert f"({run.jobs[0].html_url}) and 2 more" in pull.bot_comments[0].body


def test_the_comment_follows_later_runs_until_they_pass(pull, bot):
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    pull.push()
    pull.repo.start_run(pull)
    run_ci(bot, pull, ("lint", "success"), name="Lint")
    assert pull.labels == ["failure:missing-dependency"]
    run_ci(bot, pull, ("build", "failure", job_log(SYMBOL)))
    assert pull.labels == ["failure:link-error"]
    pull.push()
    run_ci(bot, pull, ("build", "cancelled"))
    assert pull.labels == ["failure:link-error"]
    run_ci(bot, pull, ("build", "success"))
    [comment] = pull.bot_comments
    assert "Resolved" in comment.body
    assert pull.labels == []


def test_a_run_for_a_superseded_commit_is_ignored(pull, repo, bot):
    run = repo.start_run(pull)
    run.add_job("build", "failure", job_log(HEADER))
    pull.push()
    run.complete()
    bot.catch_up()
    assert pull.bot_comments == []


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("CI Summary", "Error: The following jobs did not succeed: setup (cancelled)"),
        ("finish", '  "setup": {"result": "cancelled"}\nERROR: a required job failed'),
    ],
)
def test_a_summary_job_that_is_red_after_cancellations_is_no_failure(pull, bot, name, line):
    run_ci(bot, pull, ("setup", "cancelled"), ("Linux", "skipped"), (name, "failure", job_log(line)))
    assert (pull.labels, pull.bot_comments) == ([], [])


@pytest.mark.parametrize("log", [None, job_log("##[error]The runner has received a shutdown signal.")])
def test_a_lost_runner_is_named_and_not_blamed_on_the_author(pull, repo, bot, log):
    run = repo.start_run(pull)
    run.add_job("build", "failure", log, steps={"Build": None})
    run.complete()
    bot.catch_up()
    assert "Lost runner" in pull.bot_comments[0].body
    assert pull.labels == []


def test_a_jobs_name_stays_text(pull, bot):
    run_ci(bot, pull, ("`](x) @team", "failure", job_log(HEADER)))
    assert "[`` `](x) @team ``](" in pull.bot_comments[0].body


def test_a_deleted_ci_comment_stays_deleted(pull, bot):
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    pull.bot_comments[0].delete("maintainer")
    assert bot.redeliver_everything(wipe=True) == 0


def test_a_deleted_ci_comment_that_set_no_label_stays_deleted(pull, bot):
    run_ci(bot, pull, ("build", "failure", job_log("##[error]The runner has received a shutdown signal.")))
    pull.bot_comments[0].delete("maintainer")
    assert bot.redeliver_everything(wipe=True) == 0


def test_its_label_shows_that_a_ci_comment_was_deleted_by_someone_who_has_since_left(pull, bot):
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    pull.bot_comments[0].delete("former-maintainer")
    assert bot.redeliver_everything(wipe=True) == 0


def test_ci_is_not_explained_when_turned_off(configure, pull, bot):
    configure(features={"ci": False})
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    assert (pull.labels, pull.bot_comments) == ([], [])


def test_a_pull_request_that_a_maintainer_has_reviewed_is_not_turned_down(configure, pull, bot):
    configure(pull_requests={"accepted": False, "close": True})
    pull.review("maintainer", "approved")
    bot.catch_up()
    assert (pull.state, pull.bot_comments) == ("open", [])


def test_a_private_members_pull_request_is_not_turned_down(configure, repo, bot):
    configure(pull_requests={"accepted": False, "close": True})
    repo.hidden_members.add("triager")
    pull = repo.open_pull("triager")
    bot.catch_up()
    assert (pull.state, pull.bot_comments) == ("open", [])


@pytest.mark.parametrize(
    ("broken", "is_checked"),
    [("dry: 1", True), ("dry: 1\ndry_run: true", False), ("dry: 1\nfeatures: {config_check: false}", False)],
)
def test_an_attempt_to_mend_a_broken_config_is_checked_and_nothing_else_is_done(github, bot, broken, is_checked):
    repo = github.add_repo("intel/pti-gpu")  # its profile turns pull requests down
    repo.commit_file(".github/buildmedic.yml", broken)
    pull = repo.open_pull("contributor", files={".github/buildmedic.yml": "dry_rnu: false"})
    pull.comment("contributor", "/close")
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    assert ['did you mean "dry_run"' in comment.body for comment in pull.bot_comments] == [True] * is_checked
    assert (pull.state, pull.labels) == ("open", [])


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize(("began", "ended"), [("20", "50"), ("21", "21")])
def test_a_step_that_may_fail_is_not_blamed(repo, pull, bot, is_linked, began, ended):
    first_step = job_log(HEADER).removesuffix("Post job cleanup.\n") + "\n"
    second_step = job_log(SYMBOL).removeprefix("\ufeff").replace("08:48:20", f"08:48:{ended}")
    run = repo.start_run(pull, "CI")
    job = run.add_job("build", "failure", first_step + second_step, steps={"Extras": "success", "Build": "failure"})
    job.step_times["Build"] = {
        "started_at": f"2026-07-08T00:48:{began}.000-08:00",
        "completed_at": f"2026-07-08T00:48:{ended}.000-08:00",
    }
    run.complete()
    thread = repo.open_issue("reporter", "The build fails", f"See {job.html_url}") if is_linked else pull
    bot.catch_up()
    assert thread.labels == ["failure:link-error"]
    assert "hwloc" not in thread.bot_comments[0].body


@pytest.mark.parametrize("lines", [(), ("Building the manual",), ("##[error]The action met a problem",)])
def test_a_log_that_says_only_that_the_job_failed_gets_no_comment(pull, bot, lines):
    run_ci(bot, pull, ("build", "failure", job_log(*lines)))
    assert (pull.labels, pull.bot_comments) == ([], [])


PRE_COMMIT = ("clang-format" + "." * 40 + "Failed", "- hook id: clang-format", "- files were modified by this hook")
UNFORMATTED = "src/ring.c:4:9: error: code should be clang-formatted [-Wclang-format-violations]"


@pytest.mark.parametrize(
    ("lines", "check", "command"),
    [
        (PRE_COMMIT, "clang-format", "pre-commit run --all-files"),
        (["clang-format....Failed"], "clang-format", "pre-commit run --all-files"),
        (["black....Failed", "- hook id: black", "", "would reformat a.py"], "black", "pre-commit run --all-files"),
        ([UNFORMATTED], "clang-format", "clang-format -i"),
        ([UNFORMATTED, *["int x;"] * 50, "Please run 'make format'."], "clang-format", "make format"),
        (["Some files are not formatted.", "Run ./tools/format.sh to fix them."], "formatting", "./tools/format.sh"),
        (["Diff in /work/src/main.rs:1:", "-fn main(){}", "+fn main() {}"], "rustfmt", "cargo fmt --all"),
        (["F401 [*] `os` imported but unused", " --> a.py:1:8", "[*] 1 fixable with `--fix`."], "ruff", "ruff check"),
    ],
)
def test_a_failed_check_is_named_with_the_one_command_that_fixes_it(pull, bot, lines, check, command):
    run_ci(bot, pull, ("style", "failure", job_log(*lines)))
    [comment] = pull.bot_comments
    assert f"The check `{check}` failed" in comment.body
    assert lines[-1] in comment.body or lines[0] in comment.body
    assert f"`{command}" in comment.body.partition("Known fix")[2]
    assert "If that does not help" not in comment.body
    assert pull.labels == []


def test_a_project_gives_its_own_command_for_a_check(configure, pull, bot):
    configure(rules=[{"id": "clang-format-changes", "fixes": [{"text": "Run `ninja reformat`."}]}])
    run_ci(bot, pull, ("style", "failure", job_log(UNFORMATTED)))
    assert "Run `ninja reformat`." in pull.bot_comments[0].body


def test_a_checks_name_stays_text(pull, bot):
    run_ci(bot, pull, ("style", "failure", job_log("` @team....Failed", "- hook id: x")))
    assert "The check `` ` @team `` failed" in pull.bot_comments[0].body


def test_a_test_of_a_projects_own_runner_is_quoted(pull, bot):
    run_ci(bot, pull, ("test", "failure", job_log("[001] filter_match : PASS", "[002] filter_setup : FAIL")))
    assert "[002] filter_setup : FAIL" in pull.bot_comments[0].body
    assert pull.labels == ["failure:test-failure"]


def run_on_base(repo, *jobs, name="CI"):
    run = repo.start_run(name=name)
    for job in jobs:
        run.add_job(*job)
    run.complete()
    return run


def test_an_error_that_the_base_branch_has_too_is_not_the_authors(pull, repo, bot):
    base = run_on_base(repo, ("gcc", "failure", job_log(HEADER)))
    run_on_base(repo, ("gcc", "cancelled"))
    run_ci(bot, pull, ("clang", "failure", job_log(HEADER)), ("static", "failure", job_log(SYMBOL)))
    [comment] = pull.bot_comments
    assert comment.body.count("The base branch `main` fails the same way") == 1
    assert base.jobs[0].html_url in comment.body
    assert "libhwloc-dev" not in comment.body
    assert pull.labels == ["failure:link-error"]
    assert bot.redeliver_everything(wipe=True) == 0


def test_a_later_repair_of_the_base_branch_does_not_blame_the_author(github, pull, repo, bot):
    run_on_base(repo, ("build", "failure", job_log(HEADER)))
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    github.advance(hours=1)
    run_on_base(repo, ("build", "success"))
    bot.redeliver_everything(wipe=True)
    assert "fails the same way" in pull.bot_comments[0].body


@pytest.mark.parametrize("history", ["repaired", "another error", "another workflow", "a fork's branch"])
def test_the_base_branch_is_not_blamed_without_the_same_error(pull, repo, bot, history):
    failed = ("build", "failure", job_log(SYMBOL if history == "another error" else HEADER))
    if history == "a fork's branch":
        other = repo.open_pull("someone")
        other.branch = "main"
        run_ci(bot, other, failed)
    else:
        run_on_base(repo, failed, name="Nightly" if history == "another workflow" else "CI")
    if history == "repaired":
        run_on_base(repo, ("build", "success"))
    run_ci(bot, pull, ("build", "failure", job_log(HEADER)))
    [comment] = pull.bot_comments
    assert "base branch" not in comment.body
    assert "libhwloc-dev" in comment.body
    assert "do that in the workflow" in comment.body


def test_the_same_complaint_about_another_file_is_the_authors(pull, repo, bot):
    run_on_base(repo, ("style", "failure", job_log("would reformat old.py")))
    run_ci(bot, pull, ("style", "failure", job_log("would reformat new.py")))
    assert "base branch" not in pull.bot_comments[0].body


def test_a_contributor_is_not_told_to_silence_the_compiler(pull, bot):
    run_ci(bot, pull, ("gcc", "failure", job_log("src/a.c:9:7: error: unused variable 'n' [-Werror=unused-variable]")))
    [comment] = pull.bot_comments
    assert "unused variable" in comment.body and "-Wno-" not in comment.body


def test_a_contributor_gets_a_fix_for_the_source(pull, bot):
    run_ci(bot, pull, ("gcc", "failure", job_log("a.cpp:1:1: error: 'uint64_t' does not name a type")))
    assert "<cstdint>" in pull.bot_comments[0].body
