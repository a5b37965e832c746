"""Filling the stored index, and keeping it true."""

import time

import pytest

from bot.github.errors import Unavailable
from bot.service.indexing import progress
from bot.service.jobs import Job, Round
from bot.store.records import Store
from bot.store.search_index import StoredIndex
from bot.store.tables import ConfigCopy, InboxEntry, InboxState, IndexedFile, IndexedIssue, IndexState
from tests.harness import Bot
from tests.history import ASAN_FAQ, ASAN_REPORT, FIXED, static_binary
from tests.reports import NO_KNOWN_FIX, NO_LOG, QUESTION, SECRET, missing_header


@pytest.fixture
def old(github):
    """A repository with a past, on which the App is not installed yet."""
    repo = github.add_repo("acme/old", roles={"maintainer": "write"}, installed=False)
    repo.commit_file("README.md", ASAN_FAQ)
    issue = repo.open_issue("reporter", "Build fails", f"{NO_LOG}\n\npassword = {SECRET}")
    issue.comment("reporter", NO_KNOWN_FIX)
    issue.comment("bystander", static_binary())
    issue.comment("maintainer", FIXED)
    repo.open_pull("contributor")
    github.advance(days=30)
    return repo


def install(repo, bot):
    repo.github.install(repo)
    bot.catch_up()


def reply_to(repo, bot, body):
    issue = repo.open_issue("another", "It fails", body)
    bot.catch_up()
    return "".join(comment.body for comment in issue.bot_comments)


def stored(bot):
    issues = sorted(row.number for row in bot.store.find(IndexedIssue) if row.entry)
    return [row.path for row in bot.store.find(IndexedFile)], issues


def calls(github, part):
    return sum(part in call.path for call in github.calls)


def test_a_filled_index_answers_without_reading_files_or_searching(github, old, engine):
    bot = Bot(github, Store(engine))
    install(old, bot)
    assert progress(bot.store, *bot.store.find(IndexState)) == (True, "acme/old: 1 of 1 files, 1 issues")
    assert SECRET.lower() not in repr(bot.store.find(IndexedIssue)).lower()
    github.reset_calls()
    assert FIXED in reply_to(old, bot, NO_KNOWN_FIX) and "--asan" in reply_to(old, bot, ASAN_REPORT)
    assert FIXED not in reply_to(old, bot, static_binary())
    assert calls(github, "/git/") == calls(github, "/search/") == 0


def test_a_first_reply_does_not_wait_for_the_index_to_load_but_its_drafts_do(github, old, engine, monkeypatch):
    bot = Bot(github, Store(engine))
    old.open_issue("reporter", "Export to CSV", QUESTION).comment("maintainer", "Use `prof dump --csv`.")
    install(old, bot)
    comments_when_loaded, issues = [], StoredIndex.issues

    def load(index):
        comments_when_loaded.append(len(old.issues[4].bot_comments))
        return issues(index)

    monkeypatch.setattr(StoredIndex, "issues", load)
    monkeypatch.setattr("bot.store.search_index._FAR_BEHIND", 0)
    assert "libhwloc-dev" in reply_to(old, bot, missing_header())
    assert 0 not in comments_when_loaded

    monkeypatch.setattr("bot.store.search_index._copies", {})
    old.open_issue("another", "Export to CSV", QUESTION)
    bot.catch_up()
    assert "prof dump --csv" in repr(bot.store.find(InboxEntry))


@pytest.mark.parametrize("far_behind", [0, 1000])
def test_a_first_reply_is_the_same_whether_or_not_the_index_has_loaded(github, old, bot, monkeypatch, far_behind):
    """The reply depends on how alike the reports are."""
    for number in range(60):
        old.open_issue("reporter", f"Idea {number}", "Could it attach to my server?")
    old.open_issue("reporter", "Hello cannot be traced", static_binary()).comment("maintainer", "Please use libc.so.")
    github.advance(days=1)
    install(old, bot)
    monkeypatch.setattr("bot.store.search_index._FAR_BEHIND", far_behind)
    monkeypatch.setattr("bot.store.search_index._copies", {})
    issue = old.open_issue("another", "Cannot attach to my server", static_binary())
    bot.catch_up()
    assert "libc.so" in "".join(comment.body for comment in issue.bot_comments)


def test_before_it_is_filled_githubs_search_stands_in_and_the_filling_starts(github, old, bot):
    old.open_issue("reporter", "Cannot trace", static_binary()).comment("maintainer", FIXED)
    github.advance(days=1)
    with github.webhooks.muted():
        github.install(old)
    assert FIXED in reply_to(old, bot, static_binary("./fib"))
    assert stored(bot) == (["README.md"], [1, 3, 4])


def test_a_search_that_fails_costs_no_reply(github, old, bot):
    with github.webhooks.muted():
        github.install(old)
    github.faults.fail("GET /search/*", 422)
    assert "--asan" in reply_to(old, bot, ASAN_REPORT)


def test_filling_goes_on_where_it_broke_off(github, old, bot):
    for number in range(210):
        old.open_issue("reporter", f"Idea {number}", "").comment("maintainer", "Thanks")
    old.issues[3].comment("reporter", static_binary()), old.issues[3].comment("maintainer", FIXED)
    github.advance(days=1)
    github.faults.fail("GET */issues/comments", 502)
    with pytest.raises(Unavailable):
        install(old, bot)
    assert progress(bot.store, *bot.store.find(IndexState))[1].endswith("211 issues; reading their comments")
    github.faults.clear(), github.reset_calls()
    bot.work()
    assert calls(github, "/issues") == calls(github, "/issues/comments") <= 4
    assert FIXED in reply_to(old, bot, static_binary("./fib"))


def test_filling_stays_within_a_fifth_of_the_rate_limit(github, old, bot, pass_time, monkeypatch):
    monkeypatch.setattr("bot.service.indexing.CALLS_AT_ONCE", 15)
    old.branches["main"] = old.store_tree({f"docs/{n}.md": f"Page {n}" for n in range(60)})
    github.install(old)
    bot.client.post("/webhook", data=github.deliveries[-1].body, headers=github.deliveries[-1].headers)
    started, read_at = time.time(), {}
    while bot.queue:
        job = bot.queue.pop(0)
        pass_time(max(0, job.not_before - time.time()))
        bot.queue += bot.runner.run(job)
        read_at.setdefault(calls(github, "/git/"), time.time() - started)
    assert max(read_at) == 61
    assert all(count <= 15 + 10 + 500 * seconds / 3600 + 0.01 for count, seconds in read_at.items())


def test_only_the_newest_issues_are_kept(old, bot, monkeypatch):
    monkeypatch.setattr("bot.store.search_index.MOST_ISSUES", 2)
    old.open_issue("reporter", "Second"), old.open_issue("reporter", "Third")
    install(old, bot)
    assert stored(bot)[1] == [3, 4]


def test_a_push_changes_the_documents_and_reads_only_what_changed(github, old, bot):
    install(old, bot)
    github.reset_calls()
    old.commit_file("src/main.c", "int main;"), old.commit_file("FAQ.md", ASAN_FAQ.replace("--asan", "--sanitized"))
    old.commit_file("README.md", None)
    bot.catch_up()
    assert (stored(bot)[0], calls(github, "/git/blobs/")) == (["FAQ.md"], 1)
    assert "--sanitized" in reply_to(old, bot, ASAN_REPORT)


@pytest.mark.parametrize("how", ["deleted", "transferred"])
def test_an_issue_that_is_gone_leaves_the_index(github, old, bot, how):
    install(old, bot)
    elsewhere = github.add_repo("other/place", installed=False)
    old.issues[1].delete("maintainer") if how == "deleted" else old.issues[1].transfer("maintainer", elsewhere)
    bot.catch_up()
    assert stored(bot)[1] == []


def test_words_that_are_edited_away_leave_the_index(old, bot):
    install(old, bot)
    old.issues[1].edit("Never mind.")
    bot.catch_up()
    assert set(bot.store.find(IndexedIssue)[0].entry.terms.body.split()) == {"mind", "never"}


@pytest.mark.parametrize("is_told", [True, False])
@pytest.mark.parametrize("how", ["removed", "uninstalled"])
def test_a_repository_that_is_taken_away_leaves_nothing(github, old, bot, how, is_told):
    with_text = IndexState, IndexedFile, IndexedIssue, InboxEntry, InboxState, ConfigCopy
    install(old, bot)
    reply_to(old, bot, missing_header())
    assert [kind for kind in with_text if not bot.store.find(kind)] == []
    old.installation.remove(old) if how == "removed" else old.installation.uninstall()
    if not is_told:
        github.webhooks.take()
        bot.queue.append(Job(key="daily", work=Round("index")))
    bot.catch_up(), bot.work()
    assert [kind for kind in with_text if bot.store.find(kind)] == []


def test_turning_it_off_deletes_it_and_turning_it_on_fills_it_again(old, bot):
    install(old, bot)
    old.commit_file(".github/buildmedic.yml", "features: {docs: false, earlier_issues: false}")
    assert reply_to(old, bot, NO_KNOWN_FIX) == ""
    assert stored(bot) == ([], [])
    old.commit_file(".github/buildmedic.yml", "")
    bot.catch_up()
    assert stored(bot) == (["README.md"], [1, 3])


def test_the_files_that_list_prerequisites_are_there_for_a_diagnosis(old, bot):
    old.commit_file("Dockerfile", "RUN apt install libelf-dev")
    install(old, bot)
    assert StoredIndex(bot.store, old.id).files() == {"README.md": ASAN_FAQ, "Dockerfile": "RUN apt install libelf-dev"}


def test_a_missing_dependency_gets_the_projects_own_list(old, bot):
    old.commit_file("Dockerfile", "FROM debian\nRUN apt-get install -y libhwloc-dev libelf-dev")
    install(old, bot)
    reply = reply_to(old, bot, missing_header())
    assert "`Dockerfile`, line 2" in reply and "sudo apt install libhwloc-dev libelf-dev\n" in reply
