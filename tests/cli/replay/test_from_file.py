import gc
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.reports import BURIED, NO_LOG, QUESTION, missing_header

POSTS = [
    {"title": "Build fails – naïve set-up", "body": missing_header()},
    {"title": "Build fails", "body": NO_LOG},
    {"title": "Export\u2028as CSV?", "body": QUESTION},
]
LINES = "".join(json.dumps(post, ensure_ascii=False) + "\n" for post in POSTS)
WINDOWS = {"title": "Support for Windows", "body": "Are there plans to support Windows?"}


def replay(*arguments, given=LINES):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)], input=given, catch_exceptions=False)


def answers(given, *options):
    result = replay("--json", *options, "-", given=given)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]


def test_each_post_gets_one_line_with_the_fixed_keys():
    fixed, asked, question = answers(LINES)
    assert (fixed["phase"], fixed["failure"], fixed["needs_log"]) == ("build", "missing-dependency", False)
    assert (fixed["cause"]["line"], fixed["fixes"][0]["id"]) == (4, "install-package")
    assert (asked["needs_log"], asked["labels"]) == (True, ["failure:build", "needs-log"])
    assert (question["phase"], question["labels"], question["comment"], question["comments"]) == ("none", [], None, [])


def test_the_comments_and_labels_are_those_that_the_app_posts(repo, bot, tmp_path):
    config = tmp_path / "buildmedic.yml"
    config.write_text("notes: [{id: moved, text: This project has moved.}]\nlabels: {known-fix: solved}\n")
    repo.commit_file(".github/buildmedic.yml", config.read_text())
    issue = repo.open_issue("reporter", **POSTS[0])
    bot.catch_up()
    [answer] = answers(json.dumps(POSTS[0]), "--config", config)
    diagnosis, note = answer["comments"]
    assert [diagnosis, note] == [comment.body for comment in issue.bot_comments]
    assert answer["comment"] == f"{diagnosis}\n\n{note}"
    assert answer["labels"] == issue.labels == ["failure:missing-dependency", "solved"]


def test_a_linked_log_is_not_downloaded(github, monkeypatch):
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    url = github.attach("build.log", missing_header())
    [answer] = answers(json.dumps({"title": "Build fails", "body": f"The build fails: [build.log]({url})"}))
    assert (answer["cause"], answer["needs_log"], github.calls) == (None, False, [])


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(LINES.encode("utf-8-sig"), id="byte order mark"),
        pytest.param(LINES.replace("\n", "\r\n").encode("utf-16"), id="PowerShell"),
        pytest.param(LINES.replace("\n", "\n\n \n"), id="blank lines"),
        pytest.param(LINES.replace("\n", "\n\ufeff"), id="joined files"),
        pytest.param(json.dumps(POSTS, indent=2), id="array"),
        pytest.param("\n".join(json.dumps(post, indent=2) for post in POSTS), id="jq"),
        pytest.param(json.dumps(POSTS[:1]) + json.dumps(POSTS[1:]), id="gh api --paginate"),
        pytest.param(json.dumps([POSTS[:1], POSTS[1:]]), id="gh api --slurp"),
        pytest.param(json.dumps([{**post, "comments": 3, "author": [], "repo": None} for post in POSTS]), id="keys"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_answers(saved):
    assert answers(saved) == answers(LINES)


def test_a_null_body_and_half_an_emoji_are_read():
    empty, cut = answers(
        '{"title": "Build fails", "body": null, "number": "7"}\n{"title": "\\ud83d", "body": "\\ud83d"}'
    )
    assert (empty["number"], empty["needs_log"], cut["phase"]) == (7, True, "none")


def test_the_first_real_reply_is_taken_from_what_gh_saves():
    def by(login):
        return {"author": {"login": login}, "body": f"From {login}", "createdAt": "2024-05-01T10:00:00Z"}

    post = {**by("reporter"), **POSTS[1], "comments": [by("github-actions"), by("reporter"), by("maintainer")]}
    assert answers(json.dumps(post))[0]["first_reply"]["body"] == "From maintainer"


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (LINES + "title,body\n", 'line 4: "title,body" is not JSON'),
        ('[{"title": "a", "body": "b"},\n]', 'line 1: remove the comma before "]"'),
        (LINES + '{"title": "a", "body": "b"\n' + LINES, "in the post that starts on line 4"),
        (LINES + '{"title": "a", "body": "b\nc"}', "line 4: not valid JSON: Invalid control character at column 26"),
        (json.dumps(POSTS, indent=1)[:-1], "line 1: the file ends before"),
        (json.dumps([*POSTS, {"title": "a"}], indent=1), 'line 14: this post has no "body"'),
        ('{"title": 7, "body": ""}', 'line 1: "title" must be text'),
        ('[\n"a"]', "line 2: this is not a post"),
        (b'\n{"title": "na\xefve", "body": ""}', "line 2: this is not UTF-8"),
        (json.dumps(POSTS).encode("utf-16-le"), "line 1: this is not UTF-8"),
        ("[" * 100_000, "line 1: this is nested too deeply"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "bytes",
)
def test_bad_input_gets_one_line_that_names_the_place_and_cause(saved, message):
    gc.collect()  # an earlier test's finalizer would fail, and print that, if it ran at the recursion limit
    result = replay("--json", "-", given=saved)
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert message in line


@pytest.mark.parametrize("saved", ["", "[]\n"])
def test_no_posts_is_said_and_is_no_error(saved):
    result = replay("--json", "-", given=saved)
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "No posts to replay.\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json"], "cannot read missing.json: No such file"),
        (["--config", "missing.yml", "posts.json"], "cannot read missing.yml"),
        (["--config", "posts.json", "posts.json"], "posts.json:"),
        (["--config", "-", "posts.json"], "not a pipe"),
        (["--html", "no/page.html", "posts.json"], "cannot write no/page.html: its folder is missing"),
        (["--html", "./posts.json", "posts.json"], "it is this replay's input"),
    ],
)
def test_a_wrong_path_gets_one_line_and_harms_nothing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "posts.json").write_text(LINES, "utf-8")
    result = replay(*arguments)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in line
    assert (tmp_path / "posts.json").read_text("utf-8") == LINES


def test_a_file_whose_path_looks_like_a_repository_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "acme").mkdir()
    (tmp_path / "acme/profiler").write_text(LINES, "utf-8")
    assert replay("--limit", 2, "acme/profiler").stdout.endswith("2 posts: known fix 1, asks for more 1.\n")


def test_repo_is_the_default_for_posts_that_name_none():
    posts = json.dumps([WINDOWS, {**WINDOWS, "repo": "acme/other"}])
    unnamed, named = answers(posts, "--repo", "async-profiler/async-profiler")
    assert "Linux" in unnamed["comment"]
    assert named["comment"] is None


def test_the_readable_form_shows_the_comment_and_keeps_control_characters_from_the_terminal():
    body = BURIED.replace("tail_seq", "tail\x07\x9b_seq")
    post = {"title": "Fails\x1b]0;owned\x07\r\nto build\u202e", "body": body, "number": 7}
    shown = replay("-", given=json.dumps(post)).stdout
    assert shown.startswith("#7 Fails]0;owned to build\n  Other comment: failure:compile-error\n")
    assert "no member named 'tail_seq'" in shown
    assert "<!--" not in shown
    assert shown.replace("\n", "").isprintable()


def test_a_file_is_replayed_without_loading_pygithub_or_jinja():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "replay", "--json", "-"]
    report = subprocess.run(command, input=LINES.encode(), capture_output=True, check=True).stderr.decode()
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "bot.triage.replay" in loaded
    assert not loaded & {"github", "jinja2", "requests", "rich"}


@pytest.mark.parametrize(
    ("tags", "is_answered"),
    [
        ({"labels": [{"name": "Enhancement"}]}, False),
        ({"issueType": {"name": "Feature"}}, False),
        ({"labels": 1}, True),
    ],
)
def test_a_posts_labels_and_type_count(tags, is_answered):
    post = {"title": "Build fails", "body": missing_header(), **tags}
    assert bool(json.loads(replay("--json", "-", given=json.dumps(post)).stdout)["comment"]) == is_answered
