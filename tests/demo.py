"""`make demo`: the real server against the stand-in for GitHub, with each resulting thread shown."""

import re
import tempfile

from rich.console import Console, Group
from rich.markdown import Markdown
from rich.panel import Panel

from bot.settings.problem_messages import PATH
from tests.inbox import inbox_of, tick
from tests.processes import Service
from tests.reports import NO_LOG, QUESTION, missing_header
from tests.standin import StandIn

PERF = """`prof record ./app` fails at once:

```
Error:
Access to performance monitoring and observability operations is limited.
perf_event_paranoid setting is 4:
```"""
LONG_LOG = "".join(
    [
        *(f"[{n}/900] Building CXX object src/unit{n}.cpp.o\n" for n in range(1, 412)),
        "/usr/bin/ld: sampler.cpp.o: undefined reference to `pthread_create'\n",
        "collect2: error: ld returned 1 exit status\nninja: build stopped: subcommand failed.\n",
    ]
)


def stories(github, settle):
    repo = github.add_repo("acme/profiler", roles={"maintainer": "write"})

    issue = repo.open_issue("reporter", "Build fails", NO_LOG)
    for author, text in (("bystander", "Same here."), ("bystander", missing_header())):
        settle()
        issue.comment(author, text)
    yield "A missing log is asked for, and the log brings the fix", issue

    yield "A known fix, with its risk", repo.open_issue("reporter", "Cannot record", PERF)

    body = f"The build fails, see [build.log]({github.attach('build.log', LONG_LOG)})"
    yield "The cause is dug out of an attachment", repo.open_issue("reporter", "Cannot build", body)

    issue = repo.open_issue("reporter", "CSV export", QUESTION)
    settle()
    issue.comment("maintainer", "/close not-planned")
    yield "A question gets no reply, and a command only a reaction", issue

    pull = github.add_repo("intel/pti-gpu").open_pull("contributor", "Fix the Windows build", "Defines NOMINMAX.")
    yield "A project's policy, from its profile", pull

    cautious = github.add_repo("acme/tracer", roles={"maintainer": "write"})
    cautious.commit_file(PATH, "approve: all")
    issue = cautious.open_issue("reporter", "Build fails", missing_header())
    settle()
    yield "With `approve: all`, the reply waits as a draft in the inbox", inbox_of(cautious)
    tick(issue)
    yield "A maintainer ticks its box, and it is posted", issue


def show(console, heading, issue):
    console.rule(f"[bold]{heading}")
    console.print(f"{issue.repo.full_name}#{issue.number} {issue.title} ({issue.state})", style="bold", markup=False)
    console.print(f"labels: {', '.join(issue.labels) or 'none'}", style="yellow", highlight=False)
    for post in (issue, *issue.comments):
        ours = post in issue.bot_comments or post is inbox_of(issue.repo)
        text = Markdown(re.sub("<!-- (buildmedic|tick):.*? --> ?", "", post.body))
        content = Group(text, "👍") if post.reactions else text
        title = post.author.replace("[", r"\[")
        console.print(Panel(content, title=title, title_align="left", border_style="green" if ours else "dim"))
    console.print()


def main(console):
    with (
        tempfile.TemporaryDirectory() as directory,
        StandIn() as github,
        Service(github.environment(), directory) as service,
    ):
        github.webhooks.send_to(service.webhook_url)

        def settle():
            github.webhooks.wait()
            service.wait_until_idle()

        for heading, issue in stories(github, settle):
            settle()
            show(console, heading, issue)


if __name__ == "__main__":
    main(Console(width=min(Console().width, 110)))
