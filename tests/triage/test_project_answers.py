"""Answers from the project's documents and earlier issues, as the App posts them."""

import pytest

from tests.history import ASAN_ERROR, ASAN_FAQ, ASAN_REPORT, FIXED, failing, static_binary
from tests.reports import NO_KNOWN_FIX, QUESTION, SECRET, missing_header


@pytest.fixture
def reply_to(repo, bot):
    def open_issue(body, title="It fails"):
        bot.catch_up()
        issue = repo.open_issue("another", title, body)
        bot.catch_up()
        return "".join(comment.body for comment in issue.bot_comments)

    return open_issue


def earlier(repo, *comments, body=NO_KNOWN_FIX, closed="completed"):
    issue = repo.open_issue("reporter", "It fails", body)
    for comment in comments:
        issue.comment(*comment) if isinstance(comment, tuple) else issue.comment("maintainer", comment)
    if closed:
        issue.close("maintainer", closed)
    return issue


def report_on(topic):
    """Two of these have little in common besides their error."""
    return " ".join(f"{topic}{number}" for number in range(40)) + f"\n\n{static_binary()}"


def test_an_answer_from_before_the_installation_is_passed_on_and_so_is_its_duplicates(github, bot):
    repo = github.add_repo("acme/old", roles={"maintainer": "write"}, installed=False)
    first = earlier(repo, "Which compiler is that?", FIXED)
    github.advance(days=30)
    github.install(repo)
    bot.catch_up()
    assert github.writes == 0

    second = repo.open_issue("another", "Cannot compile", NO_KNOWN_FIX)
    bot.catch_up()
    second.comment("maintainer", "/duplicate #1")
    third = repo.open_issue("third", "No member", NO_KNOWN_FIX.replace("src/ring.c:88", "/tmp/b/src/ring.c:91"))
    bot.catch_up()
    for reply in (second.bot_comments[0].body, third.bot_comments[0].body):
        assert "reported in #1. That issue is closed." in reply and f"> {FIXED}" in reply
        assert f"{first.html_url}#issuecomment-{first.comments[1].id}" in reply
    assert (first.bot_comments, third.state) == ([], "open")
    assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize("mark", ["/duplicate #1", "Duplicate of #1"])
def test_a_duplicate_leads_to_an_original_that_shows_another_error(repo, reply_to, mark):
    earlier(repo, FIXED, body="The ring's fields were renamed.")
    earlier(repo, mark)
    assert "reported in #1" in reply_to(NO_KNOWN_FIX)


def test_duplicates_of_each_other_and_an_outsiders_claim_lead_nowhere(repo, reply_to):
    earlier(repo, "Duplicate of #2"), earlier(repo, "Duplicate of #1"), earlier(repo, FIXED, body=QUESTION)
    earlier(repo, ("bystander", "Duplicate of #3"))
    assert reply_to(NO_KNOWN_FIX) == ""


@pytest.mark.parametrize(("closed", "ending"), [(None, "is still open"), ("not_planned", "was closed as not planned")])
def test_the_reply_says_how_that_issue_ended(repo, reply_to, closed, ending):
    earlier(repo, "Kernels before 5.8 are not supported.", closed=closed)
    assert f"That issue {ending}." in reply_to(NO_KNOWN_FIX)


@pytest.mark.parametrize(
    "comments",
    [
        (),
        ("Could you post the full log?",),
        (("bystander", FIXED),),
        ("Try the newer headers.", ("reporter", "That did not help.")),
        (("reporter", static_binary()), "You need to link it dynamically."),
        ("/remember Update the headers.", "/forget"),
        ("Try the newer headers.", *["What about now?"] * 10),
        (("bystander", f"Mine is another.\n\n{static_binary()}"), "You need to link it dynamically."),
        ("Which kernel is that? You need to update the headers.",),
        ("I confirm the bug. I'll look into it.",),
        ("For MSVC, use the bundled headers.",),
        ("Appears to be fixed.",),
        ("It is unlikely to be fixed.",),
        ("Fixed on my ring branch.",),
        ("The best thing is to add a field for it. I will do that today.",),
        ("Run again with --log-level 1, and it will say why.",),
        ("You should open the file and take a look at what is in it.",),
        ("Which kernel?", "You need newer headers. " + "There is much more to say about them. " * 20),
    ],
)
def test_an_issue_without_a_maintainers_answer_to_this_error_is_not_posted(repo, reply_to, comments):
    earlier(repo, *comments)
    assert reply_to(NO_KNOWN_FIX) == ""


def test_an_answer_from_before_the_error_came_up_is_not_posted(repo, reply_to):
    earlier(repo, "You need to link it dynamically.", ("reporter", NO_KNOWN_FIX), body=static_binary())
    assert reply_to(NO_KNOWN_FIX) == ""


def test_news_of_a_fix_holds_whoever_else_has_joined_in(repo, reply_to):
    earlier(repo, *[("bystander", "It happens on my machine too. " * 5)] * 8, FIXED)
    assert FIXED in reply_to(NO_KNOWN_FIX)


@pytest.mark.parametrize(
    ("answer", "days", "is_posted"), [("Fixed by #88.", 9, True), ("Fixed by #88.", 400, False), (FIXED, 400, True)]
)
def test_news_of_a_fix_grows_old_unless_it_names_the_release(github, repo, bot, reply_to, answer, days, is_posted):
    earlier(repo, answer)
    bot.catch_up()
    github.advance(days=days)
    assert ("reported in #1" in reply_to(NO_KNOWN_FIX)) == is_posted


@pytest.mark.parametrize(
    "line",
    [
        "04:09:38.878 4808 INFO logging src/mlog.cpp:148 New log categories: *:WARNING,net:FATAL,global:INFO",
        "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.",
    ],
)
def test_a_line_that_names_no_fault_is_no_shared_error(repo, reply_to, line):
    earlier(repo, FIXED, body=failing(line))
    assert FIXED not in reply_to(failing(line))


def test_a_second_maintainer_may_give_the_answer(github, bot):
    repo = github.add_repo("acme/team", roles={"maintainer": "write", "colleague": "write"})
    bot.catch_up()
    earlier(repo, ("colleague", "Which kernel is that, and which compiler? " * 3), "You need newer headers.")
    bot.catch_up()
    issue = repo.open_issue("another", "It fails", NO_KNOWN_FIX)
    bot.catch_up()
    assert "You need newer headers." in issue.bot_comments[0].body


def test_an_answer_for_one_system_goes_to_its_users(repo, reply_to):
    earlier(repo, "For MSVC, use the bundled headers.")
    assert "bundled headers" in reply_to(f"{NO_KNOWN_FIX}\n\nThis is on Windows 11.")


@pytest.mark.parametrize(("system", "is_posted"), [("Alpine 3.20", True), ("Fedora 41", False)])
def test_an_answer_is_for_the_system_that_its_issues_title_names(repo, reply_to, system, is_posted):
    repo.open_issue("reporter", "It fails on Alpine", NO_KNOWN_FIX).comment("maintainer", "Install `ring-dev`.")
    assert ("ring-dev" in reply_to(f"{NO_KNOWN_FIX}\n\nThis is {system}.")) == is_posted


@pytest.mark.parametrize(
    "line",
    [
        'prof: ring.c:88: ring_push: Assertion `slot->owner == ring && "slot of another ring"\' failed.',
        "thread 'main' panicked at 'sample buffer has an odd length', src/ring.rs:88:5",
        "ring.c:88:5: internal compiler error: in expand_call_inline, at tree-inline.c:4790",
    ],
)
@pytest.mark.parametrize(("answer", "is_posted"), [("You need to pass `--single-ring`.", False), (FIXED, True)])
def test_a_failed_self_check_has_many_causes_so_only_a_release_is_posted(repo, reply_to, line, answer, is_posted):
    earlier(repo, answer, body=failing(line))
    assert (answer in reply_to(failing(line))) == is_posted


@pytest.mark.parametrize(("comments", "is_posted"), [(1, True), (20, False)])
def test_a_release_from_a_long_thread_goes_only_to_a_like_report(repo, reply_to, comments, is_posted):
    earlier(repo, *[("bystander", "Me too.")] * comments, FIXED, body=report_on("disk"))
    assert (FIXED in reply_to(report_on("socket"))) == is_posted


def test_an_option_was_tried_whatever_value_it_was_given(repo, reply_to):
    earlier(repo, "You need to set `-DRING_DIR=` too.")
    assert "-DRING_DIR" in reply_to(NO_KNOWN_FIX)
    assert reply_to(f"{NO_KNOWN_FIX}\n\nI ran `cmake -DRING_DIR=lib/ring`.") == ""


def test_an_error_with_several_answers_gets_that_of_the_like_report(repo, reply_to):
    for topic in ("disk", "clock", "shell", "cache"):
        earlier(repo, f"You need another {topic}.", body=report_on(topic))
    assert reply_to(report_on("socket")) == ""
    assert "You need another clock." in reply_to(report_on("clock"))


def test_a_line_that_every_log_has_is_no_shared_error(repo, reply_to):
    log = failing("loader: model size = 7", "loader: rope_scaling_type   = unknown", "loader: done")
    earlier(repo, FIXED, body=f"The output is garbage.\n\n{log}")
    assert FIXED not in reply_to(f"It crashes on the second run.\n\n{log}")


def test_a_gpus_segfault_is_no_shared_error(repo, reply_to):
    crash = failing("CUDA error: an illegal memory access was encountered")
    earlier(repo, FIXED, body=crash)
    assert FIXED not in reply_to(crash)


def test_the_first_answer_is_found_behind_many_later_reports(repo, reply_to):
    earlier(repo, FIXED)
    for _ in range(5):
        earlier(repo, ("bystander", "This happens on my machine too."), closed=None)
    assert "reported in #1." in reply_to(NO_KNOWN_FIX)


def test_another_error_gets_nothing(repo, reply_to):
    earlier(repo, FIXED)
    assert reply_to(NO_KNOWN_FIX.replace("tail_seq", "head_pos")) == ""


@pytest.mark.parametrize("words", ["Like #1.", "See https://github.com/acme/profiler/issues/1", "This is v0.14."])
def test_a_reporter_who_knows_the_answer_is_not_told_it(repo, reply_to, words):
    earlier(repo, FIXED)
    assert reply_to(f"{NO_KNOWN_FIX}\n\n{words}") == ""


def test_the_projects_answer_takes_the_place_of_a_general_fix(repo, reply_to):
    earlier(repo, "Build with `-DUSE_HWLOC=OFF`.", body=missing_header())
    reply = reply_to(missing_header())
    assert "-DUSE_HWLOC=OFF" in reply and "libhwloc-dev" not in reply
    assert "libhwloc-dev" in reply_to(f"{missing_header()}\n\nI ran `cmake -DUSE_HWLOC=OFF`.")


def test_a_posted_answer_stays_when_someone_then_names_its_issue(repo, bot, reply_to):
    earlier(repo, "Build with `-DUSE_HWLOC=OFF`.", body=missing_header())
    reply = reply_to(missing_header())
    repo.issues[2].comment("bystander", "Yes, #1 helped me.")
    bot.catch_up()
    assert [comment.body for comment in repo.issues[2].bot_comments] == [reply]


def test_a_maintainer_may_answer_their_own_issue(repo, bot, reply_to):
    bot.catch_up()
    repo.open_issue("maintainer", "Known fault", NO_KNOWN_FIX).comment("maintainer", FIXED)
    assert FIXED in reply_to(NO_KNOWN_FIX)


def test_a_reporter_cannot_have_a_guess_posted(repo, bot):
    repo.commit_file("README.md", ASAN_FAQ)
    issue = repo.open_issue("reporter", "Attach to a running process", "Can it attach to a running process?")
    issue.comment("reporter", "/diagnose")
    bot.catch_up()
    assert "README" not in issue.bot_comments[0].body


def test_a_quoted_answer_is_short_and_notifies_and_commands_nobody(repo, reply_to):
    answer = f"@reporter You need to set\n\n```\npassword = {SECRET}\n/close\n```\n\n" + "More words here.\n\n" * 200
    earlier(repo, answer)
    reply = reply_to(NO_KNOWN_FIX)
    assert "> `@reporter` You need" in reply and "> /close" in reply
    assert SECRET not in reply and len(reply) < 2500


@pytest.mark.parametrize("what", ["issue", "answer"])
def test_what_was_deleted_is_not_quoted_even_if_the_event_is_lost(github, repo, bot, reply_to, what):
    issue = earlier(repo, FIXED)
    bot.catch_up()
    with github.webhooks.muted():
        issue.delete("maintainer") if what == "issue" else issue.comments[0].delete()
    assert reply_to(NO_KNOWN_FIX) == ""


def test_nothing_crosses_to_another_repository(github, bot, reply_to):
    other = github.add_repo("acme/other", roles={"maintainer": "write"})
    other.commit_file("README.md", ASAN_FAQ)
    earlier(other, FIXED)
    assert reply_to(QUESTION) + reply_to(NO_KNOWN_FIX) == ""
    assert "--asan" not in reply_to(ASAN_REPORT)


def test_a_readme_that_quotes_the_error_is_quoted(repo, reply_to):
    repo.commit_file("README.md", ASAN_FAQ)
    reply = reply_to(ASAN_REPORT)
    assert "> Start heapwatch with the `--asan` option" in reply
    assert f"({repo.html_url}/blob/HEAD/README.md#programs-built-with-the-address-sanitizer)" in reply
    assert "Known fix" not in reply and "flame graph" not in reply


@pytest.mark.parametrize(
    "body", [f"I followed the README.\n\n{ASAN_REPORT}", failing(ASAN_ERROR, command="heapwatch --asan ./app")]
)
def test_the_readme_is_not_quoted_to_someone_who_followed_it(repo, reply_to, body):
    repo.commit_file("README.md", ASAN_FAQ)
    assert "README.md" not in reply_to(body)


def test_the_start_of_an_error_in_a_code_span_is_enough(repo, reply_to):
    repo.commit_file("README.md", ASAN_FAQ)
    assert "--asan" in reply_to("It fails with `ASan runtime does not come first` and then it stops.")


def test_a_command_in_a_code_span_is_no_shared_error(repo, reply_to):
    earlier(repo, FIXED, body="It crashes with `prof record --no-inherit --call-graph dwarf`.")
    assert FIXED not in reply_to(
        "The output is empty, and it fails. I ran `prof record --no-inherit --call-graph dwarf`."
    )


def test_an_error_in_a_sentence_gets_its_own_item_of_a_list(repo, reply_to):
    faq = "# Trouble\n\n- Set ``TERM`` for PuTTY.\n- ``No GPU to monitor.`` Install the driver's library."
    repo.commit_file("README.md", faq)
    reply = reply_to('When I start it, the output is "No GPU to monitor".')
    assert "Install the driver's library." in reply and "PuTTY" not in reply


@pytest.mark.parametrize(
    ("gpu", "is_posted"), [("a GeForce 4070", True), ("my laptop", True), ("a Radeon 780M", False)]
)
def test_an_item_for_one_makers_gpus_is_not_posted_for_anothers(repo, reply_to, gpu, is_posted):
    repo.commit_file("README.md", "# Trouble\n\n- `No GPU to monitor.` on NVIDIA: install the driver's library.")
    assert ("driver's library" in reply_to(f"I use {gpu}. {failing('ERROR: No GPU to monitor.')}")) == is_posted


@pytest.mark.parametrize(
    ("words", "is_posted"), [("With this filter, nothing is kept.", False), ("To fix this, widen the filter.", True)]
)
def test_an_error_that_a_manual_shows_only_as_a_result_is_not_posted(repo, reply_to, words, is_posted):
    error = "ERROR: cannot read the recorded samples of this session"
    repo.commit_file("docs/record.md", f"# Filters\n\n```\n$ prof record -F none\n{error}\n```\n\n{words}")
    assert (words in reply_to(failing(error))) == is_posted


def test_a_templates_ticked_box_does_not_say_that_the_readme_was_followed(repo, reply_to):
    repo.commit_file("README.md", ASAN_FAQ)
    assert "--asan" in reply_to(f"- [x] I carefully followed the README\n\n{ASAN_REPORT}")


@pytest.mark.parametrize("error", ["ERROR: Cannot trace static binary: {}", "sampler ring is not aligned in {}"])
@pytest.mark.parametrize("prefix", ["", "2025-01-31 10:00:00 ", "node7 launcher says "])
def test_any_error_of_the_projects_own_can_be_remembered(repo, reply_to, error, prefix):
    earlier(repo, "/remember Link it dynamically.", body=failing(error.format("./hello")))
    assert "Link it dynamically." in reply_to(failing(prefix + error.format("./fib")))
    assert reply_to(failing("ERROR: Cannot read the symbols of: ./hello")) == ""


def test_a_remembered_question_is_never_posted_unchecked(repo, reply_to):
    issue = earlier(repo, "/remember Use `prof dump --csv`.", body=QUESTION)
    assert reply_to(QUESTION) == ""
    assert "I will ask a maintainer before" in issue.bot_comments[0].body


def test_similar_lists_issues_and_passages(repo, bot):
    repo.commit_file("README.md", ASAN_FAQ)
    asking = repo.open_issue("reporter", "Attach to a running process", "Can it attach to a running process?")
    repo.open_issue("another", "Attaching to running processes", "How do I attach it?")
    unrelated = repo.open_issue("another", "Export", QUESTION)
    bot.catch_up()
    asking.comment("maintainer", "/similar"), unrelated.comment("another", "/similar")
    bot.catch_up()
    [reply] = (comment.body for comment in asking.bot_comments)
    assert "\n- #2\n" in reply and "#3" not in reply and "README.md#limits" in reply
    assert "did not find anything related" in unrelated.bot_comments[0].body
    assert bot.redeliver_everything(wipe=True) == 0


@pytest.mark.parametrize(
    ("words", "is_posted"),
    [
        ("I am on v0.15.1.", False),
        ("### Version\n\n1.0.2", False),
        ("```\n$ prof --version\nprof 0.14.3\n```", False),
        ("Built from today's git master.", False),
        ("Version 0.13.2, on Ubuntu 22.04 with Python 2.7 and CUDA version 1.1.", True),
        ("It stops after 1.5 s on the head node, with libbpf 1.4.0.", True),
    ],
)
def test_someone_who_may_have_the_release_is_not_told_to_upgrade(repo, reply_to, words, is_posted):
    earlier(repo, FIXED)
    assert (FIXED in reply_to(f"{words}\n\n{NO_KNOWN_FIX}")) == is_posted


@pytest.mark.parametrize(("form", "is_posted"), [("0x25", True), ("0x1f21", False)])
def test_an_error_with_another_code_is_another_error(repo, reply_to, form, is_posted):
    line = "prof: error: unsupported DWARF form {} in .debug_info"
    earlier(repo, FIXED, body=failing(line.format("0x25")))
    assert (FIXED in reply_to(failing(line.format(form)))) == is_posted


def test_a_size_was_tried_whatever_its_value(repo, reply_to):
    earlier(repo, "You need to pass `--ring-size=256M`.")
    assert reply_to(f"{NO_KNOWN_FIX}\n\nI ran `./configure --ring-size=1G`.") == ""


@pytest.mark.parametrize(
    ("quoted", "line"),
    [
        ("prof: shared segment too small (need N pages)", "prof: shared segment too small (need 9120 pages)"),
        ("prof: unwinder table overflow", "prof: unwinder table overflow"),
        ("prof: allocator hook already installed", "prof: allocator hook already installed"),
    ],
)
def test_an_error_that_the_docs_quote_need_not_call_itself_one(repo, reply_to, quoted, line):
    repo.commit_file("README.md", f"# prof\n\n## Problems\n\nIf you see `{quoted}`, pass `--roomy`.\n")
    assert "--roomy" in reply_to(failing(line))


@pytest.mark.parametrize("source", ["docs", "issue"])
@pytest.mark.parametrize(
    ("words", "is_posted"),
    [
        ("I already raised it.", False),
        ("A larger stack makes no difference.", False),
        ("It happens even with a huge stack.", False),
        ("I have already searched the tracker.", True),
        ("The unwinder overflows even with a tiny program.", True),
        ("My program has a deep stack.", True),
    ],
)
def test_an_attempt_told_in_words_holds_the_answer_back(repo, reply_to, source, words, is_posted):
    line, answer = "prof: error: unwinder table overflow", "You need to raise the stack size with `--stack`."
    if source == "docs":
        repo.commit_file("README.md", f"# prof\n\n## Problems\n\nDo you see `{line}`? {answer}\n")
    else:
        earlier(repo, answer, body=failing(line))
    assert ("--stack" in reply_to(f"{failing(line)}\n\n{words}")) == is_posted


def test_a_section_that_the_reporter_has_followed_is_not_quoted(repo, reply_to):
    repo.commit_file("README.md", ASAN_FAQ)
    assert "--asan" not in reply_to(f"I did what the sanitizer section says.\n\n{ASAN_REPORT}")


@pytest.mark.parametrize(
    ("taught", "later", "is_posted"),
    [
        ("prof: ring buffer setup failed for cpu 12", "prof: ring buffer setup failed for cpu 3", True),
        ("Error: recording is held by session 7f3a9c", "Error: recording is held by session b81e02", True),
        ("No samples were collected for process 'web'", "No samples were collected for process 'cache'", True),
        ("Error: helper program 'dot' is out of date", "Error: helper program 'nm' is out of date", False),
        ("Error: ring sampler ended with status c0000005", "Error: ring sampler ended with status c0000135", False),
        (
            "Error: cannot start the sampler\nReason: kernel lockdown",
            "Error: cannot start the sampler\nReason: disk",
            False,
        ),
    ],
)
def test_a_remembered_answer_goes_by_the_fault_and_not_by_the_machine(repo, reply_to, taught, later, is_posted):
    earlier(repo, "/remember Use the older sampler.", body=failing(taught))
    assert ("older sampler" in reply_to(failing(later))) == is_posted


@pytest.mark.parametrize("words", ["I saw #1, but that did not help.", "I already pass --no-watchdog."])
def test_a_remembered_answer_is_no_news_to_someone_who_knows_it(repo, reply_to, words):
    earlier(repo, "/remember Pass `--no-watchdog`.")
    assert reply_to(f"{NO_KNOWN_FIX}\n\n{words}") == ""


@pytest.mark.parametrize(("system", "is_posted"), [("Ubuntu 24.04", True), ("Fedora 40", False)])
def test_a_passage_with_another_systems_command_is_not_posted(repo, reply_to, system, is_posted):
    line = "prof: cannot load the unwinding helper"
    repo.commit_file("README.md", f"# Problems\n\nIf you see `{line}`, run `sudo apt install prof-helper`.\n")
    assert ("prof-helper" in reply_to(f"{system}. {failing(line)}")) == is_posted
