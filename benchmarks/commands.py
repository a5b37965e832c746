"""How long each command takes on a small and a large input.

    python -m benchmarks.commands [--posts FILE] [--seed N] [NAME...]

NAME picks commands. The inputs are generated from the seed, around the posts in FILE (JSON lines with a repo, a title
and a body). Times are those of the command's whole process, and GitHub is the tests' stand-in.
"""

import contextlib
import json
import random
import re
import sys
import tempfile
import zipfile
from pathlib import Path

import click
import requests
import sqlalchemy as sa
import yaml

from benchmarks.processes import MEGABYTE, compile_package, run
from benchmarks.replay import CASES, posts
from bot.github.app.auth import PERMISSIONS
from bot.github.work import VisitThread
from bot.service.jobs import Job
from bot.service.queue import Queue
from bot.settings.problem_messages import PATH
from bot.store.database import open_database
from bot.store.records import Store
from bot.store.tables import IndexState
from tests.processes import wait_until
from tests.standin import StandIn

BUILDMEDIC = [sys.executable, "-m", "bot"]
DATABASE_URL = "sqlite:///buildmedic.sqlite"


class Inputs:
    def __init__(self, path, seed):
        self._path = path
        self._random = random.Random(seed)
        self._lines = [line for post in self.posts(2000) for line in post["body"].splitlines()]
        self._words = sorted({word for line in self._lines for word in re.findall(r"\b[a-z]{4,12}\b", line)})

    def posts(self, count):
        return posts(count, self._path)

    def words(self, count, separator=" "):
        return separator.join(self._random.choices(self._words, k=count))

    def log(self, size):
        """One line in twenty is from a post."""
        lines = []
        while size > 0:
            line = f"[{len(lines) % 100:3}%] Building CXX object {self.words(4, '/')}.cpp.o"
            lines.append(line if self._random.randrange(20) else self._random.choice(self._lines))
            size -= len(lines[-1]) + 1
        return "\n".join(lines).encode(errors="replace")

    def checkout(self, files):
        """One file in twenty-five is a document."""
        texts = {"CMakeLists.txt": "find_package(ZLIB REQUIRED)\n"}
        for number in range(files):
            folder = self._words[number // 50 % len(self._words)]
            if number % 25:
                texts[f"src/{folder}/unit{number}.c"] = "int rate;\n"
            else:
                sections = (f"## {self.words(3)}\n\n{self.words(80)}.\n\n" for _ in range(8))
                texts[f"docs/{folder}{number}.md"] = "".join(sections)
        for name, text in texts.items():
            Path("checkout", name).parent.mkdir(parents=True, exist_ok=True)
            Path("checkout", name).write_text(text)
        return "checkout"


def diagnose(inputs, logs):
    with zipfile.ZipFile("logs.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(logs):
            archive.writestr(f"{number}.log", inputs.log(100_000))
    return run(*BUILDMEDIC, "diagnose", "logs.zip")


def diagnose_with_docs(inputs, files):
    Path("build.log").write_bytes(inputs.log(100_000))
    return run(*BUILDMEDIC, "diagnose", "--docs", inputs.checkout(files), "build.log")


def replay(inputs, count, *options):
    """All are from one repository, so each has the earlier ones as its history."""
    numbered = [post | {"repo": "acme/profiler", "number": n} for n, post in enumerate(inputs.posts(count), 1)]
    Path("posts.json").write_text(json.dumps(numbered))
    return run(*BUILDMEDIC, "replay", *options, "posts.json")


def check(inputs, count):
    def rule(number):
        start, end = inputs.words(3), inputs.words(2)
        return {
            "id": f"rule-{number}",
            "pattern": rf"^tracer: {start} (?P<name>\w+) {end}",
            "type": "runtime-error",
            "fixes": [{"text": inputs.words(12)}],
            "match": [f"tracer: {start} ring {end}"],
            "no_match": [f"tracer: {start}"],
        }

    Path("config.yml").write_text(yaml.safe_dump({"rules": [rule(number) for number in range(count)]}))
    return run(*BUILDMEDIC, "check", "config.yml")


def init(inputs, files):
    return run(*BUILDMEDIC, "init", inputs.checkout(files))


@contextlib.contextmanager
def database(jobs):
    engine = open_database(DATABASE_URL)
    Queue(engine).add(*(Job(key=f"job-{n}", work=VisitThread(n), repository="acme/profiler") for n in range(jobs)))
    yield engine
    engine.dispose()


@contextlib.contextmanager
def stand_in():
    with StandIn(dict(PERMISSIONS)) as github:
        github.faults.requests_per_hour = None
        yield github, github.environment() | {"DATABASE_URL": DATABASE_URL, "WRITES_PER_MINUTE": "0"}


def doctor(_, repositories):
    """Each has an index, and five jobs in the queue."""
    with database(5 * repositories) as engine:
        states = (IndexState(repository_id=n, installation=1, generation=str(n)) for n in range(repositories))
        Store(engine).put(*states)
    with stand_in() as (github, environment):
        github.webhooks.url = "https://bot.example.com/webhook"  # only listed: nothing is sent
        with github.webhooks.muted():
            for number in range(repositories):
                github.add_repo(f"owner{number // 5}/profiler{number}")
        return run(*BUILDMEDIC, "doctor", **environment)


def jobs(_, count, *arguments):
    with database(count) as engine, engine.begin() as connection:
        connection.execute(sa.text("UPDATE workflow_status SET status = 'ERROR'"))  # faster than letting each fail
    return run(*BUILDMEDIC, "jobs", *arguments, DATABASE_URL=DATABASE_URL)


def with_issues(github, inputs, count, days_ago):
    github.advance(days=-days_ago)
    repo = github.add_repo("acme/profiler", roles={"maintainer": "write"})
    issues = [repo.open_issue("reporter", post["title"], post["body"]) for post in inputs.posts(count)]
    return repo, issues


def sweep(inputs, count):
    """A tenth are due."""
    with stand_in() as (github, environment):
        _, issues = with_issues(github, inputs, count, days_ago=20)
        for issue in issues[::10]:
            issue.label("maintainer", "needs-log")
        github.set_time(None)
        return run(*BUILDMEDIC, "sweep", **environment)


def inbox(inputs, count):
    """From an empty database, so it has to read the threads."""
    with stand_in() as (github, environment):
        repo, _ = with_issues(github, inputs, count, days_ago=2)
        repo.commit_file(PATH, "approve: all")
        github.set_time(None)
        return run(*BUILDMEDIC, "inbox", "--html", repo.full_name, **environment)


def action(inputs, comments):
    """The issue has a log of 50 kB for each comment."""
    with stand_in() as (github, environment):
        repo = github.add_repo("acme/profiler")
        link = github.attach("build.log", inputs.log(50_000 * comments))
        issue = repo.open_issue("reporter", "The build fails", f"Here is [build.log]({link}).")
        for number, post in enumerate(inputs.posts(comments)):
            issue.comment(f"user{number % 20}" if number % 2 else "reporter", post["body"])
        Path("event.json").write_text(json.dumps(github.webhooks.take()[-1].payload))
        workflow = {
            "GITHUB_EVENT_NAME": "issue_comment",
            "GITHUB_EVENT_PATH": "event.json",
            "GITHUB_TOKEN": github.actions_token(repo),
            "GITHUB_REPOSITORY": repo.full_name,
        }
        return run(*BUILDMEDIC, "action", **environment, **workflow)


def setup(inputs, megabytes):
    """Opens the page, and tries an issue there if there is a log."""
    log = inputs.log(megabytes * MEGABYTE)

    def use(process, output):
        try:
            address = wait_until(lambda: re.search(r"http://\S+/\s", output.read_text()))[0].strip()
            requests.get(address, timeout=60).raise_for_status()
            if log:
                form, files = inputs.posts(1)[0], {"log": ("build.log", log)}
                requests.post(f"{address}try", form, files=files, timeout=120).raise_for_status()
            requests.post(f"{address}finish", timeout=60).raise_for_status()
        except BaseException:
            process.kill()
            raise

    return run(*BUILDMEDIC, "setup", "--port", "0", meanwhile=use)


# What is run, what its size counts, the sizes, and further arguments.
COMMANDS = {
    "diagnose": (diagnose, "logs of 100 kB in a zip", (1, 200)),
    "diagnose --docs": (diagnose_with_docs, "files in the checkout", (50, 50_000)),
    "replay --json": (replay, "posts", (1, 2000), "--json"),
    "replay --html": (replay, "posts", (1, 2000), "--html", "page.html"),
    "check": (check, "rules", (1, 500)),
    "init": (init, "files in the checkout", (50, 50_000)),
    "doctor": (doctor, "repositories", (1, 2000)),
    "jobs": (jobs, "failed jobs", (1, 5000)),
    "jobs retry": (jobs, "failed jobs", (1, 5000), "retry", "--all"),
    "sweep": (sweep, "open issues", (10, 2000)),
    "inbox": (inbox, "recent issues", (1, 2000)),
    "action": (action, "comments", (1, 400)),
    "setup": (setup, "MB of log", (0, 1, 25)),
}


@click.command(help=__doc__)
@click.option("--posts", "path", default=CASES, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--seed", default=0)
@click.argument("names", metavar="[NAME]...", nargs=-1, type=click.Choice([name.split()[0] for name in COMMANDS]))
def main(path, seed, names):
    compile_package()
    inputs = Inputs(path, seed)
    for name, (measure, unit, sizes, *arguments) in COMMANDS.items():
        for size in sizes if not names or name.split()[0] in names else ():
            with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
                done = measure(inputs, size, *arguments)
            click.echo(f"{name:16}{size:7,} {unit:24}{done.seconds:6.2f} s CPU {done.wall_seconds:6.2f} s in all")


if __name__ == "__main__":
    main()
