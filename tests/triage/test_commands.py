from itertools import islice, permutations, product

import pytest

from bot.github.errors import Unavailable
from bot.triage.commands.registry import COMMANDS
from tests.reports import NO_KNOWN_FIX, missing_header

EVERYONE = ("maintainer", "triager", "reporter", "stranger")
STAFF = EVERYONE[:2]
INSIDE = EVERYONE[:3]


def said(text):
    return lambda issue: any(text in comment.body for comment in issue.bot_comments)


def labelled(name):
    return lambda issue: name in issue.labels


def unlabelled(name):
    return lambda issue: name not in issue.labels


# command: (what a maintainer or the reporter did before, who may, whether it has been done)
EXPECTED = {
    "/diagnose": (None, INSIDE, said("tail_seq")),
    "/needs-log the output of `make V=1`": (None, STAFF, lambda i: said("make V=1")(i) and "needs-log" in i.labels),
    "/needs-info": (None, STAFF, lambda i: said("@reporter")(i) and "needs-info" in i.labels),
    "/label good first issue": (None, STAFF, labelled("good first issue")),
    "/unlabel failure:compile-error": (None, STAFF, unlabelled("failure:compile-error")),
    "/assign @triager": (None, STAFF, lambda i: i.assignees == ["triager"]),
    "/unassign @triager": (("maintainer", "/assign triager"), STAFF, lambda i: i.assignees == []),
    "/fix nominmax": (None, STAFF, said("NOMINMAX")),
    "/reply docs": (None, STAFF, said("See the manual.")),
    "/duplicate #1": (None, STAFF, lambda i: i.state_reason == "duplicate" and said("Duplicate of #1")(i)),
    "/close not-planned": (None, INSIDE, lambda i: i.state_reason == "not_planned"),
    "/reopen": (("reporter", "/close"), INSIDE, lambda i: i.state == "open"),
    "/keep": (None, STAFF, labelled("keep-open")),
    "/mute": (None, INSIDE, labelled("buildmedic:muted")),
    "/unmute": (("reporter", "/mute"), STAFF, unlabelled("buildmedic:muted")),
    "/wrong": (None, STAFF, unlabelled("failure:compile-error")),
    "/similar": (None, INSIDE, said("related")),
    "/remember Update the headers.": (None, ("maintainer",), labelled("buildmedic:remembered")),
    "/forget": (("maintainer", "/remember Update."), ("maintainer",), unlabelled("buildmedic:remembered")),
    "/help": (None, INSIDE, said("`/duplicate #N`")),
}


@pytest.fixture
def issue(repo, bot, configure):
    configure(replies={"docs": "See the manual."})
    repo.add_label("good first issue")
    repo.add_label("bug")
    repo.open_issue("someone", "The original")
    issue = repo.open_issue("reporter", "Build fails", NO_KNOWN_FIX)
    bot.catch_up()
    return issue


@pytest.fixture
def command(issue, bot):
    def run(author, text):
        comment = issue.comment(author, text)
        bot.catch_up()
        return comment

    return run


def state(issue):
    return issue.state, issue.labels, list(issue.assignees), [c.body for c in issue.bot_comments], len(issue.timeline)


def test_every_command_is_tried_here():
    assert {text.split()[0] for text in EXPECTED} == {f"/{name}" for name in COMMANDS}


@pytest.mark.parametrize("author", EVERYONE)
@pytest.mark.parametrize("text", EXPECTED)
def test_a_command_works_for_those_with_the_right_and_for_nobody_else(issue, bot, command, text, author):
    before, allowed, is_done = EXPECTED[text]
    if before:
        command(*before)
    assert not is_done(issue)
    comment = command(author, text)
    assert is_done(issue) == (author in allowed)
    assert comment.reactions == (["+1"] if author in allowed else ["confused"])
    assert said("this is for people with")(issue) == (author not in allowed)
    if author == "reporter":  # who is obeyed in some commands and refused in the others
        assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize(("text", "author"), [*product(EXPECTED, ["maintainer"]), ("/keep", "stranger")])
def test_a_command_runs_once_without_reactions_or_memory(github, issue, bot, command, text, author):
    github.faults.switch_off("* */reactions")
    before, allowed, is_done = EXPECTED[text]
    if before:
        command(*before)
    command(author, text)
    done = state(issue)
    assert is_done(issue) == (author in allowed)
    assert bot.redeliver_everything(wipe=True) == 0
    assert state(issue) == done


def test_a_persons_undoing_outlasts_a_command_that_has_no_reaction(github, issue, bot, command):
    github.faults.switch_off("* */reactions")
    command("maintainer", "/label bug\n/close\n/assign")
    issue.unlabel("triager", "bug")
    issue.reopen("triager")
    issue.unassign("triager", "maintainer")
    bot.redeliver_everything(wipe=True)
    assert (issue.state, issue.labels, issue.assignees) == ("open", ["failure:compile-error"], [])


@pytest.mark.parametrize("ending", ["", "/", "#issuecomment-7"])
def test_an_original_may_be_named_by_its_address(repo, issue, command, ending):
    command("maintainer", f"/duplicate of {repo.issues[1].html_url}{ending}")
    assert issue.state_reason == "duplicate" and said("Duplicate of #1")(issue)


def test_a_command_cut_short_is_finished_and_not_doubled(github, issue, bot):
    github.faults.fail("POST */comments", after=True)
    issue.comment("maintainer", "/duplicate #1")
    with pytest.raises(Unavailable):
        bot.catch_up()
    bot.work()
    assert (issue.state, len(issue.bot_comments)) == ("closed", 1)


@pytest.mark.parametrize(
    "text",
    [
        "> /close",
        "```\n/close\n```",
        "Try this:\n\n    /close",
        "<!--\n/close\n-->",
        "`a\n/close\n`",
        "Type /close to close it",
        "/usr/bin/ld: cannot open output",
        "/close/file: no such thing",
        "/lgtm",
    ],
)
def test_these_are_not_commands(issue, command, text):
    comment = command("maintainer", text)
    assert (issue.state, comment.reactions, issue.bot_comments) == ("open", [], [])


def test_an_edited_comment_and_a_bots_comment_are_never_run(github, issue, bot, command):
    comment = command("maintainer", "Thinking.")
    github.advance(seconds=5)
    comment.edit("/close")
    issue.repo.roles["helper[bot]"] = "write"
    issue.comment("helper[bot]", "/close")
    command("reporter", "Hello?")
    assert issue.state == "open"


def test_rights_do_not_come_from_the_author_association(issue, repo, command):
    repo.hidden_members.add("maintainer")
    repo.roles["member"] = "read"
    command("member", "/close")
    assert issue.state == "open"
    command("maintainer", "/CLOSE\r\n")
    assert issue.state == "closed"


def test_a_failed_look_up_of_rights_retries_the_job(github, issue, bot):
    github.faults.fail("GET */permission")
    issue.comment("maintainer", "/close")
    with pytest.raises(Unavailable):
        bot.catch_up()
    bot.work()
    assert (issue.state, issue.bot_comments) == ("closed", [])


@pytest.mark.parametrize("how", ["button", "command"])
def test_a_reporter_cannot_reopen_what_a_maintainer_closed(issue, command, how):
    command("reporter", "/close")
    command("reporter", "/reopen")
    issue.close("maintainer") if how == "button" else command("maintainer", "/close")
    command("reporter", "/reopen")
    assert issue.state == "closed"
    assert said("only they can reopen")(issue)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("/label bgu", "no label `bgu`"),
        ("/label", "write `/label NAME...`"),
        ("/fix nominmaks", "the most similar name is `nominmax`"),
        ("/reply @everyone", "no saved reply `@everyone`"),
        ("/duplicate #2", "duplicate of itself"),
        ("/duplicate #99", "no issue 99"),
        ("/duplicate https://github.com/other/project/issues/1", "one issue of this repository"),
        ("/assign @nobody", "cannot be assigned"),
        ("/close because it works", "`not-planned` or nothing"),
        ("/keep it", "takes no argument"),
    ],
)
def test_a_mistake_gets_one_short_reply_and_changes_nothing(issue, repo, bot, command, text, reply):
    command("maintainer", text)
    [comment] = issue.bot_comments
    assert reply in comment.body
    assert (issue.state, issue.labels, "bgu" in repo.labels) == ("open", ["failure:compile-error"], False)
    assert bot.redeliver_everything(wipe=True) == 0


def test_a_stranger_cannot_make_the_bot_repeat_itself(issue, command):
    for _ in range(3):
        command("stranger", "/close")
    assert len(issue.bot_comments) == 1


def test_duplicates_form_no_circle(issue, repo, bot, command):
    command("maintainer", "/duplicate #1")
    repo.issues[1].comment("maintainer", "/duplicate #2")
    bot.catch_up()
    assert repo.issues[1].state == "open"


def test_wrong_withdraws_comment_and_labels_for_good(issue, bot, command):
    command("reporter", missing_header())
    command("maintainer", "/wrong").delete()
    command("reporter", missing_header("papi.h"))
    [comment] = issue.bot_comments
    assert "withdrawn" in comment.body
    assert "libhwloc-dev" not in comment.body
    assert issue.labels == []


def test_mute_holds_back_the_diagnosis_until_unmute(issue, command):
    command("reporter", "/mute")
    command("reporter", missing_header())
    assert issue.bot_comments == []
    command("maintainer", "/unmute")
    assert said("libhwloc-dev")(issue)


@pytest.mark.parametrize(("prefix", "text"), [("bm", "/bm close"), ("bm-", "/bm-close")])
def test_a_prefix_keeps_commands_apart_from_another_bots(issue, configure, command, prefix, text):
    configure(commands={"prefix": prefix})
    command("maintainer", "/close")
    assert issue.state == "open"
    command("maintainer", text)
    assert issue.state == "closed"


def test_a_command_repeated_in_one_comment_runs_once(issue, command):
    command("reporter", "/help\n" * 20)
    assert len(issue.bot_comments) == 1


def test_wrong_withdraws_the_comment_although_a_label_was_taken_off_first(issue, bot, command):
    command("reporter", missing_header())
    issue.comment("maintainer", "/wrong")
    issue.unlabel("maintainer", "known-fix")
    bot.catch_up()
    assert (said("libhwloc-dev")(issue), issue.labels) == (False, [])


def test_wrong_cut_short_still_withdraws_every_comment(github, issue, bot, command):
    command("reporter", missing_header())
    command("reporter", missing_header("papi.h"))
    github.faults.fail("PATCH */comments/*", after=True)
    with pytest.raises(Unavailable):
        command("maintainer", "/wrong")
    bot.work()
    assert ["withdrawn" in comment.body for comment in issue.bot_comments] == [True, True]


@pytest.mark.parametrize("name", ["needs-log", "remember"])
def test_a_maintainers_words_mention_nobody_when_the_bot_repeats_them(issue, command, name):
    command("maintainer", f"/{name} what @triager and @acme/gpu saw from `ssh @host` at me@example.com")
    assert said("what `@triager` and `@acme/gpu` saw from `ssh @host` at me@example.com")(issue)


def test_a_change_that_github_refuses_does_not_block_the_thread(github, repo, bot):
    pull = repo.open_pull("contributor")
    pull.close("contributor")
    github.faults.fail("PATCH */pulls/*", 422, times=9)  # as when its branch is gone
    refused, later = pull.comment("maintainer", "/reopen"), pull.comment("maintainer", "/keep")
    bot.catch_up()
    assert (refused.reactions, later.reactions, pull.labels) == (["confused"], ["+1"], ["keep-open"])


def test_a_reply_too_long_for_a_comment_is_not_cut_in_two(issue, configure, command):
    configure(replies={"long": "```\n" + "a line\n" * 10_000 + "```"})
    command("maintainer", "/reply long")
    [comment] = issue.bot_comments
    assert "```" not in comment.body
    assert "too long" in comment.body


@pytest.mark.parametrize(("base", "state"), [("triage", "closed"), ("read", "open")])
def test_a_custom_role_counts_as_the_role_that_it_is_built_on(issue, repo, command, base, state):
    repo.roles["gardener"], repo.custom_role_names["gardener"] = base, "issue-gardener"
    command("gardener", "/close")
    assert issue.state == state


def test_a_flood_of_forbidden_commands_gets_one_refusal_and_few_writes(github, issue, bot):
    github.reset_calls()
    for names in islice(permutations(["/close", "/keep", "/wrong", "/unmute", "/forget"]), 60):
        issue.comment("stranger", "\n".join(names))
    bot.handle(github.webhooks.take()[-1])
    assert (len(issue.bot_comments), github.writes) == (1, 11)


def test_ignored_commands_do_not_run_when_their_author_gets_the_rights(github, issue, repo, bot, command):
    for _ in range(12):
        issue.comment("stranger", "/close")
    bot.handle(github.webhooks.take()[-1])
    github.advance(hours=1)
    repo.roles["stranger"] = "triage"
    command("stranger", "/keep")
    assert (issue.state, "keep-open" in issue.labels) == ("open", True)


def test_help_is_posted_once(issue, bot, command):
    asked = [command(author, "/help") for author in ("reporter", "reporter", "maintainer")]
    assert (len(issue.bot_comments), [comment.reactions for comment in asked]) == (1, [["+1"]] * 3)
    assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize(
    "old_mail",
    [
        "________________________________\nFrom: Triager ***@***.***>\nSent: Monday\nSubject: Re: Build\n\n/close",
        "-----Original Message-----\nFrom: Triager\n\n/close",
        "------------------ 原始邮件 ------------------\n\n/close",
        "On Mon, 5 Jan 2026 at 10:00, Triager wrote:\n\n/close",
        "Dne 5. 1. 2026 Triager <notifications@github.com> napsal(a):\n\n/close",
        "/close\n\n—\nReply to this email directly, view it on GitHub, or unsubscribe.",
    ],
)
def test_only_the_new_part_of_an_emailed_reply_is_run(issue, command, old_mail):
    command("maintainer", f"This still happens.\n/keep\n\n{old_mail}".replace("\n", "\r\n"))
    assert (issue.state, "keep-open" in issue.labels) == ("open", True)


def test_a_pasted_mail_header_hides_no_command(issue, command):
    command("maintainer", "Fixed by:\n\n```\nFrom: Ann <ann@example.com>\n```\n\n/close")
    assert issue.state == "closed"


def test_a_repository_can_reword_a_mistake(issue, configure, command):
    configure(messages={"mistake_unknown_label": "das Label {{ name }} gibt es nicht"})
    command("maintainer", "/label bgu")
    assert said("`/label`: das Label `bgu` gibt es nicht.")(issue)
