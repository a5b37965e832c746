import pytest

from benchmarks.duplicates import called_duplicate_of, main
from tests.benchmarks.printing import printed
from training.public_sets import read_issue

ERROR = (
    "It stops at once:\n```\nerror: failed to open the wallet cache: ring database is locked by another process\n```"
)


def archive(folder, number, title, body, *comments):
    said = "".join(f"## keeper | 2020-01-02T03:04:05+00:00\n{text}\n\n" for text in comments)
    (path := folder / "issues" / f"issue-{number}.md").parent.mkdir(exist_ok=True)
    path.write_text(
        f"---\ntitle: {title}\nsource_url: https://github.com/acme/wallet/issues/{number}\nauthor: user{number}\n"
        f"status: closed\n---\n\n# Original Description\n{body}\n\n# Discussion History\n{said}"
        "# Action History\n- Created by: somebody\n"
    )
    return path


@pytest.mark.parametrize("comments", [(), ("One.", "## Two\nlines")])
def test_an_archived_issue_is_read(tmp_path, comments):
    issue = read_issue(archive(tmp_path, 7, "Slow", "No description", *comments))
    assert issue == ("acme/wallet", 7, "user7", "Slow", "", False, [("keeper", text) for text in comments])


@pytest.mark.parametrize(
    ("comment", "numbers"),
    [
        ("Duplicate #1", {1}),
        ("It is not fixed. Closing as a duplicate of https://github.com/acme/wallet/issues/2", {2}),
        ("Duplicate of https://github.com/acme/other/issues/2", set()),
        ("I don't think it is a duplicate of #1", set()),
        ("Duplicate transactions are dropped since #1", set()),
    ],
)
def test_a_duplicate_is_what_a_comment_calls_so(tmp_path, comment, numbers):
    assert called_duplicate_of(read_issue(archive(tmp_path, 7, "Slow", "Very.", comment))) == numbers


def test_duplicates_of_earlier_issues_are_scored_and_quoted_answers_counted(tmp_path):
    answer = "Stop the other wallet first, then run `wallet --unlock-rings` to release the ring database."
    archive(tmp_path, 1, "Wallet cache does not open", ERROR, answer)
    archive(tmp_path, 2, "Dark theme", "Please add one.", "Duplicate of #4")
    archive(tmp_path, 3, "Wallet cache does not open", ERROR, "Duplicate of #1")
    archive(tmp_path, 4, "Night colours", "White hurts my eyes.", "Duplicate of #2")
    assert printed(main, tmp_path)[:4] == ["acme/wallet (4)", "quoted 25% 1/4", "top_1 50% 1/2", "top_3 50% 1/2"]


def test_a_folder_without_issues_is_refused(tmp_path):
    assert "holds no issues" in printed(main, tmp_path)[0]
