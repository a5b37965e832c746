import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.inbox import inbox_of
from tests.reports import NO_KNOWN_FIX, missing_header

TITLE = "Fails [bold]<script>\x1b[2J"


@pytest.fixture
def run(github, repo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    token = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.actions_token(repo)}

    def invoke(*arguments, environment=token):
        github.reset_calls()
        result = CliRunner().invoke(main, ["inbox", *arguments], env=environment, catch_exceptions=False)
        assert github.writes == 0
        return result

    return invoke


@pytest.fixture
def busy(repo, bot, configure):
    stuck, *_ = [repo.open_issue("reporter", "It fails", body) for body in (missing_header(), *[NO_KNOWN_FIX] * 2)]
    bot.catch_up()
    stuck.comment("reporter", "That did not help.")
    configure(approve="all")
    repo.open_issue("reporter", TITLE, missing_header("numa.h"))
    bot.catch_up()


@pytest.mark.parametrize("as_app", [False, True])
def test_the_terminal_shows_what_the_issue_does(github, repo, busy, run, as_app):
    output = run(repo.full_name, **({"environment": github.environment()} if as_app else {})).output
    for text in ("Fails [bold]<script>", "libnuma-dev", "#1 It fails: The fix did not help.", "Failed: 1.", "pattern:"):
        assert text in output
    assert "\nDrafts (1)\n" in output and "\nThe last 30 days\n" in output
    assert "\x1b" not in output


def test_it_knows_what_happened_while_the_inbox_was_closed(repo, bot, busy, run):
    inbox_of(repo).close("maintainer")
    repo.open_issue("reporter", "Cannot build", missing_header("libelf.h"))
    bot.catch_up()
    assert "libelf-dev" in run(repo.full_name).output


def test_the_page_has_charts_and_keeps_titles_as_text(repo, busy, run):
    page = run(repo.full_name, "--html").stdout
    assert page.count('<rect class="failed"') == 2  # by day and by rule
    assert "Fails [bold]&lt;script&gt;" in page
    assert "libnuma-dev" in page


def test_an_empty_repository_has_a_page_too(repo, run):
    assert "Nothing needs you" in run(repo.full_name).output
    assert "Nothing needs you" in run("--html", repo.full_name).output


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("profiler", {}, "OWNER/NAME"),
        ("acme/missing", {}, "not a repository"),
        ("acme/profiler", {"GITHUB_TOKEN": "wrong"}, "does not accept"),
        ("acme/profiler", {"GITHUB_TOKEN": None}, "GITHUB_TOKEN"),
    ],
)
def test_a_mistake_is_named(github, repo, run, name, changes, message):
    environment = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.actions_token(repo), **changes}
    result = run(name, environment=environment)
    assert (result.exit_code, message in result.output) == (1, True)


def test_many_threads_are_read_within_the_limit_of_the_search(github, repo, run):
    for number in range(40):
        repo.open_issue("reporter", f"Counter {number} is lost", NO_KNOWN_FIX).comment("reporter", "Any news?")
    assert run(repo.full_name).exit_code == 0
    paths = [call.path for call in github.calls]
    assert (sum(path.endswith("/timeline") for path in paths) >= 40, paths.count("/search/issues")) == (True, 30)
