"""When the bot speaks: a plain report gets its answer, and each kind of near miss gets silence with a reason."""

import logging

import pytest

from bot.settings.policy import default_policy
from bot.triage.gate import in_words
from bot.triage.replay import rehearse_post
from tests.history import FIXED
from tests.reports import BURIED, NO_KNOWN_FIX, NO_LOG, PROGRESS, QUESTION, missing_header

ZLIB = "```\nsrc/pack.c:4:10: fatal error: zlib.h: No such file or directory\ncompilation terminated.\n```"
PARANOID = (
    "```\nError:\nAccess to performance monitoring and observability operations is limited.\n"
    "Consider adjusting /proc/sys/kernel/perf_event_paranoid setting to open\n```"
)
MCOUNT = (
    "```\nuftrace: cmds/record.c:1622:check_binary\n ERROR: Can't find 'mcount' symbol in the './hello'.\n"
    "        It seems not to be compiled with -pg or -finstrument-functions flag\n```"
)
ROOT = "```\nYou must be root to run this program\n```"
DOT = '```\nFailed to execute dot. Is Graphviz installed?\nexec: "dot": executable file not found in $PATH\n```'
HEADERS = "```\nchdir(/lib/modules/5.15.0/build): No such file or directory\n```"


def rehearse(title, body, repository=None):
    return rehearse_post(title, body, default_policy(repository))


def said(rehearsal):
    return "\n".join(comment.text for comment in rehearsal.comments)


@pytest.mark.parametrize(
    ("title", "body", "wanted"),
    [
        ("Build fails", f"On Ubuntu 22.04 I get:\n{ZLIB}", "zlib1g-dev"),
        ("Problem", ZLIB, "zlib1g-dev"),
        ("zlib", ZLIB, "zlib1g-dev"),
        ("Cannot record", f"Recording fails at once:\n{PARANOID}", "perf_event_paranoid"),
        ("Cannot trace my program", MCOUNT, "-pg"),
        ("Does not start", ROOT, "sudo"),
        ("No graph", f"The web view fails with\n{DOT}", "graphviz"),
        ("Tools do not start", HEADERS, "linux-headers"),
        ("Build fails", NO_LOG, "build.log"),
        ("Build fails", "It does not compile on Ubuntu 22.04.", "build.log"),
        ("Build fails", "The build fails. I have no idea what the root cause is.", "build.log"),
        ("Build fails", "<!-- If you know the root cause or the fix, say so. -->\nThe build fails.", "build.log"),
        ("Crash", "It segfaults when I start it.", "backtrace"),
    ],
)
def test_a_plain_report_gets_its_answer(title, body, wanted):
    assert wanted in said(rehearse(title, body))


@pytest.mark.parametrize(
    ("repository", "body", "wanted"),
    [
        ("GPUOpen-Tools/gpu_performance_api", f"I run build.sh and it stops.\n\n{NO_LOG}", "GPUPerfAPI_Build.log"),
        (
            "ROCm/TheRock",
            "I cannot run a benchmark:\n```\n"
            "llvm-exegesis: error: benchmarking unavailable, LLVM was built without libpfm.\n```",
            "libpfm4-dev",
        ),
        (
            "codeplaysoftware/LPGPU2-CodeXL",
            "The build fails:\n```\nERROR: JAVA_HOME is not defined therefore AMDTCpuProfiling cannot be built\n```",
            "export JAVA_HOME=",
        ),
        (
            "gtcasl/gpuocelot",
            "1. add '-locelotTrace' to LIBS\n2. ldd Nbody\nlibocelot.so => /usr/local/lib/libocelot.so (0x00007f16)\n\n"
            "I expected libocelotTrace.so in this list, but it is not. I have tried two releases of Ubuntu.",
            "--no-as-needed",
        ),
    ],
)
def test_a_known_project_gets_its_own_answer(repository, body, wanted):
    assert wanted in said(rehearse("Problem", body, repository))


@pytest.mark.parametrize(
    ("words", "output"),
    [
        ("It fails even though it is compiled with -pg.", MCOUNT),
        ("I already ran it with sudo.", ROOT),
        ("I set perf_event_paranoid to -1 and it still fails.", PARANOID),
        ("Graphviz is installed, but I still get this.", DOT),
        ("Kernel headers I have installed but still getting below error.", HEADERS),
        ("The zlib headers are already installed, yet it fails.", ZLIB),
        ("I ran:\n```\n$ sudo apt install zlib1g-dev\n$ make\n```", ZLIB),
    ],
)
def test_a_fix_that_was_tried_is_not_given(words, output):
    rehearsal = rehearse("It fails", f"{words}\n\n{output}")
    assert rehearsal.comments == ()
    assert rehearsal.diagnosis.fixes[-1].tried


@pytest.mark.parametrize(
    ("words", "output", "wanted"),
    [
        ("I already ran `sudo apt install zlib1g`, but it still fails.", ZLIB, "zlib1g-dev"),
        (
            "It stops here:",
            "```\n$ cmake ..\n  CMake 3.20 or higher is required.  You are running version 3.5.1\n```",
            "cmake",
        ),
    ],
    ids=["the library without its headers", "the program that is too old"],
)
def test_having_something_of_that_name_is_not_having_tried_the_fix(words, output, wanted):
    [fix, *_] = rehearse("Build fails", f"{words}\n\n{output}").diagnosis.fixes
    assert wanted in fix.text
    assert not fix.tried


def test_a_request_names_no_build_tool_that_the_project_does_not_use():
    request = rehearse("Build fails", "The build fails when I run `yarn build`.").diagnosis.log_request
    assert "build.log" in request
    assert "make" not in request


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("Solved: I installed the zlib headers.", "solved"),
        ("EDIT: never mind, it works now.", "solved"),
        ("The root cause is that the Makefile hard-codes the include path.", "explained"),
        ("I have a patch for this and can send a PR.", "patch"),
    ],
)
@pytest.mark.parametrize("output", [ZLIB, "It does not compile."], ids=["fix", "request"])
def test_someone_who_is_past_needing_help_gets_none(words, reason, output):
    rehearsal = rehearse("Build fails", f"{output}\n\n{words}")
    assert (rehearsal.comments, rehearsal.drafts, rehearsal.reason) == ((), (), in_words(reason))


def test_the_projects_answer_to_an_error_that_the_reporter_explains_is_drafted(repo, bot):
    first = repo.open_issue("reporter", "It fails", NO_KNOWN_FIX)
    first.comment("maintainer", FIXED)
    first.close("maintainer", "completed")
    bot.catch_up()
    body = f"{NO_KNOWN_FIX}\n\nThe root cause is that the Makefile hard-codes the include path."
    second = repo.open_issue("another", "It fails", body)
    bot.catch_up()
    assert second.bot_comments == []
    second.comment("maintainer", "/diagnose")
    bot.catch_up()
    assert FIXED in second.bot_comments[0].body


def test_what_solved_an_earlier_error_does_not_silence_the_next(repo, bot):
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    bot.catch_up()
    issue.comment("reporter", f"Thanks, that fixed it. Now I get:\n\n{ZLIB}")
    bot.catch_up()
    assert "zlib1g-dev" in issue.bot_comments[-1].body


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Feature request: fall back automatically", "It would be nice to use timers when this happens:"),
        ("Better error message when not permitted", "This could say which setting to change:"),
    ],
)
def test_a_proposal_that_quotes_an_error_gets_nothing(title, words):
    rehearsal = rehearse(title, f"{words}\n\n{PARANOID}")
    assert (rehearsal.comments, rehearsal.labels, rehearsal.reason) == ((), (), in_words("proposal"))


@pytest.mark.parametrize(("label", "is_answered"), [("enhancement", False), ("type: feature", False), ("bug", True)])
def test_the_label_that_a_form_sets_tells_a_wish_from_a_failure(repo, bot, label, is_answered):
    issue = repo.open_issue("reporter", "Build fails", ZLIB, labels=[label])
    bot.catch_up()
    assert bool(issue.bot_comments) == is_answered == (issue.labels != [label])


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Slower since 2.0", "Since the new build, recording makes my program three times slower than before."),
        (
            "Crash in replay",
            "It segfaults.\n```\nWARN: Segmentation fault: address not mapped (addr: 0x8)\n"
            "WARN: Backtrace from uftrace v0.13\nWARN: =====================================\n"
            "WARN: [1] (parse[55d1c1] <= main[55d2f0])\nWARN: [0] (main[55d2e0] <= __libc_start_main[7f01d0])\n```",
        ),
    ],
)
def test_no_log_is_asked_for_where_there_is_none_or_it_is_there(title, body):
    assert rehearse(title, body).comments == ()


@pytest.mark.parametrize(
    ("title", "body", "is_quoted"),
    [
        ("Build fails", NO_KNOWN_FIX, False),
        ("Build fails", NO_KNOWN_FIX.replace("```\n", f"```\n{PROGRESS}", 1), False),
        ("Build fails", BURIED, True),
        ("ring_buffer has no member named tail_seq", BURIED, False),
    ],
    ids=["short", "at the end", "buried", "buried but seen"],
)
def test_an_error_alone_is_quoted_back_only_where_it_was_missed(title, body, is_quoted):
    assert ("tail_seq" in said(rehearse(title, body))) == is_quoted


def test_a_buried_error_is_only_drafted_where_another_may_be_the_cause():
    body = BURIED.removesuffix("```") + "CMake Error at cmake/Pack.cmake:9 (message):\n  No version given\n```"
    rehearsal = rehearse("Build fails", body)
    assert (rehearsal.comments, [draft.kind for draft in rehearsal.drafts]) == ((), ["cause"])


def test_a_thorough_report_is_not_asked_for_more():
    listing = "".join(f"r{number}: 0000000000000000 0000000000000000\n" for number in range(40))
    assert "backtrace" in said(rehearse("Crash", "It segfaults when I start it."))
    assert rehearse("Crash", f"It segfaults when I start it.\n```\n{listing}Segmentation fault\n```").comments == ()


def test_the_fix_for_a_symptom_with_many_causes_is_only_drafted():
    rehearsal = rehearse("Does not start", "```\n$ ./tool\nIllegal instruction (core dumped)\n```")
    assert "-march=native" not in said(rehearsal)
    assert any("-march=native" in draft.text for draft in rehearsal.drafts)


def test_a_complaint_that_the_program_outlived_gets_no_fix():
    missing = "plugin: libnuma.so.1: cannot open shared object file: No such file or directory\n"
    going_on = "".join(f"sampled thread {number}\n" for number in range(40))
    rehearsal = rehearse("Crash while sampling", f"```\n{missing}{going_on}Segmentation fault (core dumped)\n```")
    assert (rehearsal.diagnosis.failure, rehearsal.diagnosis.fixes) == ("crash", ())


@pytest.mark.parametrize(("author", "content"), [("reporter", ""), ("bystander", "Architecture: x86_64\nCPU(s): 8\n")])
def test_an_empty_file_or_a_strangers_file_without_an_error_is_no_log(github, repo, bot, author, content):
    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    bot.catch_up()
    issue.comment(author, f"[lscpu.txt]({github.attach('lscpu.txt', content)})")
    bot.catch_up()
    assert "needs-log" in issue.labels


@pytest.mark.parametrize("paste", [lambda text: text.replace("\n", "\r"), lambda text: text.replace(" ", "\xa0")])
def test_line_ends_and_no_break_spaces_change_no_reply(paste):
    assert said(rehearse("Build fails", paste(missing_header()))) == said(rehearse("Build fails", missing_header()))


def test_a_draft_is_posted_only_on_command(repo, bot, configure):
    configure(approve="all")
    issue = repo.open_issue("reporter", "Build fails", missing_header())
    bot.catch_up()
    assert (issue.bot_comments, issue.labels) == ([], ["failure:missing-dependency"])
    issue.comment("maintainer", "/diagnose")
    bot.catch_up()
    assert "libhwloc-dev" in issue.bot_comments[0].body


@pytest.mark.parametrize(
    ("author", "body", "reason"),
    [
        ("reporter", missing_header(), "known-fix"),
        ("maintainer", missing_header(), "by-maintainer"),
        ("reporter", NO_KNOWN_FIX, "nothing-to-add"),
        ("reporter", QUESTION, "no-failure"),
    ],
)
def test_the_log_says_why(repo, bot, caplog, author, body, reason):
    caplog.set_level(logging.INFO)
    repo.open_issue(author, "Timeline", body)
    bot.catch_up()
    assert [record.reason for record in caplog.records if record.message == "judged"] == [in_words(reason)]


NO_MSR = "msr kernel module is not available"
CARRIES_ON = "\n".join(f"[2024-05-01 10:00:0{second}.000] sampled core {second}" for second in range(6))


def test_an_error_that_the_program_outlives_is_only_drafted():
    rehearsal = rehearse("Tool gets killed", f"After a minute it is gone:\n```\n{NO_MSR}\n{CARRIES_ON}\n```")
    assert (said(rehearsal), [draft.kind for draft in rehearsal.drafts]) == ("", ["fix"])


@pytest.mark.parametrize(
    ("title", "log"),
    [
        (f"Error: {NO_MSR}", f"{NO_MSR}\n{CARRIES_ON}"),
        ("Tool fails to start", f"{CARRIES_ON}\n{NO_MSR}"),
    ],
)
def test_an_error_that_the_reporter_names_or_that_ends_the_run_gets_its_fix(title, log):
    assert "modprobe msr" in said(rehearse(title, f"I get this:\n```\n{log}\n```"))


@pytest.mark.parametrize("title", ["[Solved] Build fails", "Build fails (fixed)", "Build fails SOLVED"])
def test_a_title_that_says_solved_gets_no_reply(title):
    rehearsal = rehearse(title, ZLIB)
    assert (said(rehearsal), rehearsal.drafts) == ("", ())


@pytest.mark.parametrize(
    "title",
    [
        "Explain in the README which packages are needed",
        "[FR] Friendlier message when zlib is absent",
        "configure ought to check for zlib",
    ],
)
def test_a_title_that_wishes_for_a_change_gets_no_fix_and_no_label(title):
    rehearsal = rehearse(title, f"Today it ends like this:\n{ZLIB}")
    assert (said(rehearsal), rehearsal.labels) == ("", ())


def test_a_fix_is_not_posted_to_someone_who_has_looked_into_it():
    words = "This used to build, and it works fine with release 2.1, although zlib is the same. I bisected it."
    assert said(rehearse("Build is broken since 2.2", f"{words}\n{ZLIB}")) == ""


def test_a_tools_own_advice_is_not_the_reporters_attempt_where_it_has_no_fence():
    paste = PARANOID.strip("`\n") + (
        "\naccess to performance monitoring and observability operations for processes"
        "\nwithout CAP_PERFMON, CAP_SYS_PTRACE or CAP_SYS_ADMIN Linux capability.\nperf_event_paranoid setting is 4:"
    )
    assert "sysctl" in said(rehearse("Cannot record", f"I pressed record and got this\n\n{paste}"))


@pytest.mark.parametrize("sign", ["I am logged in as root.", "```\nroot@box:~# ./count ls\n```"])
def test_root_is_not_told_to_use_sudo(sign):
    assert said(rehearse("No counters", f"{sign}\n```\nperf_event_open failed: Permission denied\n```")) == ""


def test_a_fix_that_needs_root_is_only_drafted_for_someone_without():
    rehearsal = rehearse("Build fails", f"I don't have root access on this server.\n{ZLIB}")
    assert (said(rehearsal), [draft.kind for draft in rehearsal.drafts]) == ("", ["fix"])


@pytest.mark.parametrize(
    ("title", "body", "wanted"),
    [
        ("Install not working", "cmake step fails on my laptop, dont know why", "build.log"),
        ("Linker errors", "Opened the sln in VS2022, hit Build, get loads of linker errors.", "msbuild"),
        ("Panics on start", "It panics immediately on my machine. Installed via cargo.", "RUST_BACKTRACE"),
        ("Crash", "The whole machine freezes when I start it.", "journalctl"),
    ],
)
def test_a_request_fits_what_failed(title, body, wanted):
    rehearsal = rehearse(title, body)
    assert wanted in said(rehearsal) + "".join(draft.text for draft in rehearsal.drafts)


@pytest.mark.parametrize(
    ("title", "body", "unwanted"),
    [
        ("Freeze", "On my Ubuntu laptop it freezes when I open a trace.", "journalctl"),
        ("Crash", "Profiling the whole system crashes the profiler. No kernel panic.", "journalctl"),
        ("Build fails when the path has spaces", "The Makefile does not quote $(PWD) on line 12.", "build.log"),
        ("Cannot attach", "Does it need root privileges too?\n```\nptrace: Operation not permitted.\n```", "Root too"),
    ],
)
def test_words_that_only_look_alike_bring_no_reply_of_that_kind(title, body, unwanted):
    assert unwanted not in said(rehearse(title, body))


def test_the_reporters_words_under_the_heading_error_are_no_output():
    assert rehearse("Crash", "Error:\nThe program crashes when the window is resized.").diagnosis.cause is None
