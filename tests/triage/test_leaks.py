"""A secret comes out nowhere, whichever way it came in."""

import json
from itertools import product

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.reports import LEAKS, NO_KNOWN_FIX, SECRET


def log_with(form):
    return f"a.c:3:10: fatal error: hwloc.h: No such file or directory\n    3 | // {form.format(SECRET)}\n      | ^\n"


@pytest.mark.parametrize(("form", "way"), [*product(LEAKS, ["post", "attachment"]), (LEAKS[0], "ci")])
def test_a_comment_repeats_no_secret(github, repo, bot, form, way):
    if way == "ci":
        thread = repo.open_pull("contributor")
        run = repo.start_run(thread)
        run.add_job("build", "failure", log_with(form))
        run.complete()
    else:
        log = f"```\n{log_with(form)}```" if way == "post" else github.attach("build.log", log_with(form))
        thread = repo.open_issue("reporter", "Build fails", f"The build fails:\n\n{log}")
    bot.catch_up()
    [comment] = thread.bot_comments
    assert "[masked]" in comment.body
    assert SECRET not in comment.body
    assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize("form", [*LEAKS, "https://bob:{}@example.com/x.git"])
def test_no_output_of_replay_or_diagnose_holds_a_secret(tmp_path, form):
    error = f"ring.c:8:5: error: the mirror refused the upload with {form.format(SECRET)}"
    posts = json.dumps([{"title": error, "body": f"It does not compile:\n\n```\n{error}\n```"}] * 2)
    page = tmp_path / "page.html"
    outputs = [
        CliRunner().invoke(main, arguments, input=text).output
        for arguments, text in (
            (["replay", "-"], posts),
            (["replay", "--json", "--html", str(page), "-"], posts),
            (["diagnose", "--json", "-"], error),
            (["diagnose", "-"], error),
        )
    ]
    for output in (*outputs, page.read_text()):
        assert "mirror refused" in output
        assert SECRET not in output


def test_a_remembered_answer_passes_on_no_secret(repo, bot):
    first = repo.open_issue("reporter", "Build fails", NO_KNOWN_FIX)
    first.comment("maintainer", f"/remember Fetch the new headers with `curl -u bob:{SECRET} https://example.com`.")
    bot.catch_up()
    second = repo.open_issue("another", "Cannot compile", NO_KNOWN_FIX)
    bot.catch_up()
    for issue in (first, second):
        [comment] = issue.bot_comments
        assert "curl -u bob:[masked]" in comment.body


def test_a_secret_is_no_part_of_the_wording_by_which_an_error_is_remembered(repo, bot):
    def report(secret):
        return f"What does this mean?\n\n```\nprof: ERROR: collector refused the upload with password={secret}\n```"

    first = repo.open_issue("reporter", "Upload", report(SECRET))
    first.comment("maintainer", "/remember Renew the account.")
    bot.catch_up()
    second = repo.open_issue("another", "Upload", report("Other8secret"))
    bot.catch_up()
    assert "Renew the account." in "".join(comment.body for comment in second.bot_comments)
