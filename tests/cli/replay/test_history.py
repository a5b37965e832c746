"""Replaying with a project's documents and its earlier posts."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.history import ASAN_ERROR, ASAN_FAQ, ASAN_REPORT, FIXED, failing, static_binary
from tests.reports import NO_KNOWN_FIX, QUESTION


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "README.md").write_text(ASAN_FAQ)
    return tmp_path


def run(*arguments, given="", **options):
    return CliRunner().invoke(main, list(map(str, arguments)), input=given, catch_exceptions=False, **options)


def replay(*posts, options=()):
    result = run("replay", "--json", *options, "-", given=json.dumps(posts))
    return [json.loads(line) for line in result.stdout.splitlines()]


def post(number, body, *said, title="It fails", badge="MEMBER", **fields):
    comments = [{"author": {"login": "maintainer"}, "authorAssociation": badge, "body": text} for text in said]
    return {"number": number, "title": title, "body": body, "comments": comments, **fields}


def test_a_passage_that_quotes_the_error_is_an_answer(checkout):
    [answer] = replay(post(None, ASAN_REPORT, repo="acme/prof"), options=["--docs", checkout])
    assert answer["answers"] == answer["passages"][:1] and answer["answers"][0]["path"] == "README.md"
    assert "--asan" in answer["answers"][0]["text"] and "--asan" in answer["comment"]
    assert "https://github.com/acme/prof/blob/HEAD/README.md" in answer["comment"]


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Tracing live", "Any plan for tracing a process that is running already, like `prof -p PID`?"),
        ("Is there an attach mode?", "I'd like to attach to my server by its PID while it is running."),
        ("Feature request: attach to running processes", "It would be nice to support attaching to a process."),
    ],
)
def test_a_question_that_the_readme_answers_gets_a_draft(checkout, title, body):
    [answer] = replay(post(1, body, title=title), options=["--docs", checkout])
    [draft] = answer["drafts"]
    assert draft["kind"] == "passage" and "already running" in draft["text"]
    assert (answer["comment"], answer["answers"]) == (None, [])


@pytest.mark.parametrize(("question", "kinds"), [("Can it attach at all?", ["passage"]), ("", [])])
def test_a_failure_gets_a_similar_passage_only_if_it_asks_something(checkout, question, kinds):
    body = f"{failing('Segmentation fault (core dumped)')}\n\n{question}"
    [answer] = replay(post(1, body, title="Crash on attaching to a running process"), options=["--docs", checkout])
    assert [draft["kind"] for draft in answer["drafts"] if draft["kind"] == "passage"] == kinds


def test_a_question_that_it_does_not_answer_gets_none(checkout):
    [answer] = replay(post(1, QUESTION, title="Export of the profile"), options=["--docs", checkout])
    assert answer["drafts"] == []


def test_lower_numbers_of_the_same_repository_are_a_posts_history():
    later, first, elsewhere = replay(
        post(9, NO_KNOWN_FIX), post(4, NO_KNOWN_FIX, FIXED, state="CLOSED"), post(12, NO_KNOWN_FIX, repo="acme/other")
    )
    assert (later["answers"], [issue["number"] for issue in later["similar"]]) == ([{"number": 4}], [4])
    assert "That issue is closed." in later["comment"] and FIXED in later["comment"]
    assert first["similar"] == elsewhere["similar"] == elsewhere["answers"] == []


def test_an_outsiders_words_are_no_answer_and_an_unknown_ending_is_not_told():
    assert replay(post(1, NO_KNOWN_FIX, FIXED, badge="CONTRIBUTOR"), post(2, NO_KNOWN_FIX))[1]["comment"] is None
    comment = replay(post(1, NO_KNOWN_FIX, FIXED), post(2, NO_KNOWN_FIX))[1]["comment"]
    assert FIXED in comment and "That issue" not in comment


@pytest.mark.parametrize(("other_words", "drafts"), [(0, 1), (300, 0)])
def test_a_doubtful_answer_is_drafted_for_a_like_report(other_words, drafts):
    more = " ".join(f"word{number}" for number in range(other_words))
    first = post(1, NO_KNOWN_FIX, "Which kernel is that? You need to update the headers.")
    second = replay(first, post(2, f"{more}\n\n{NO_KNOWN_FIX}"))[1]
    assert (second["comment"], [draft["kind"] for draft in second["drafts"]]) == (None, ["issue"] * drafts)


@pytest.mark.parametrize(
    ("answer", "is_posted"),
    [(FIXED, True), ("/remember Link it dynamically.", True), ("You need to link it dynamically.", False)],
)
def test_an_unlike_report_of_the_error_gets_a_release_or_a_taught_answer_and_else_a_draft(answer, is_posted):
    story = "Our nightly job on the cluster measures a solver. Since Monday its dashboard stays empty."
    second = replay(
        post(1, static_binary(), answer, title="Hello is not traced", state="CLOSED"),
        post(2, f"{story}\n\n{static_binary('./solver')}", title="Nightly job leaves an empty dashboard"),
    )[1]
    assert second["answers"] == [{"number": 1}] * is_posted
    assert [draft["kind"] for draft in second["drafts"]] == ["issue"] * (not is_posted)


@pytest.mark.parametrize(
    "comments", [["Probably a bug of that compiler."], ["You need newer headers.", "Hmm.", "Strange.", "Odd."]]
)
def test_a_remark_and_a_remedy_that_did_not_end_the_discussion_are_only_drafted(comments):
    second = replay(post(1, NO_KNOWN_FIX, *comments, state="CLOSED"), post(2, NO_KNOWN_FIX))[1]
    [draft] = second["drafts"]
    assert second["comment"] is None and comments[0] in draft["text"]


def test_a_remembered_error_is_posted_and_a_remembered_question_is_drafted():
    *_, error, question = replay(
        post(1, static_binary(), "/remember Link it dynamically."),
        post(2, QUESTION, "/remember Use `prof dump --csv`.", title="CSV export"),
        post(3, static_binary("./fib")),
        post(4, "How can I get the timeline into a CSV file?", title="Exporting to CSV"),
    )
    assert "Link it dynamically." in error["comment"] and "/remember" not in error["comment"]
    assert question["comment"] is None
    assert [(draft["kind"], "dump --csv" in draft["text"]) for draft in question["drafts"]] == [("issue", True)]


def test_a_repository_is_replayed_with_its_documents_and_the_answers_given_by_then(github, repo):
    repo.commit_file("README.md", ASAN_FAQ)
    first = repo.open_issue("reporter", "It fails", NO_KNOWN_FIX)
    repo.open_issue("another", "Too early", NO_KNOWN_FIX)
    github.advance(days=1)
    first.comment("maintainer", FIXED)
    repo.open_issue("another", "In time", NO_KNOWN_FIX), repo.open_issue("another", "Sanitizer", ASAN_REPORT)
    environment = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.personal_token("maintainer")}
    lines = run("replay", "--json", repo.full_name, env=environment).stdout.splitlines()
    sanitizer, in_time, too_early, _ = (json.loads(line)["answers"] for line in lines)
    assert (sanitizer[0]["path"], in_time, too_early) == ("README.md", [{"number": 1}], [])


def test_diagnose_shows_the_passage_that_quotes_a_logs_error(checkout):
    assert "From README.md" in run("diagnose", "--docs", checkout, "-", given=ASAN_ERROR).stdout
    [passage] = json.loads(run("diagnose", "--json", "--docs", checkout, "-", given=ASAN_ERROR).stdout)["answers"]
    assert "--asan" in passage["text"]


def test_a_folder_that_is_missing_or_has_no_documents_of_its_own_is_named(checkout):
    (checkout / "empty").mkdir()
    (checkout / "empty" / "README.md").symlink_to(checkout / "README.md")
    assert "empty contains no Markdown" in run("diagnose", "--docs", checkout / "empty", "-").stderr
    missing = run("replay", "--docs", checkout / "missing", "-")
    assert missing.exit_code == 2 and "does not exist" in missing.stderr
