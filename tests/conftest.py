import os
import time

import pytest
import yaml

from bot.store.database import open_database
from tests.harness import Bot
from tests.model_server import ModelStandIn, picking
from tests.processes import HAS_POSTGRES, Postgres
from tests.standin import StandIn

# Tests talk only to loopback. Without this, requests searches the environment for a proxy at every call.
os.environ["no_proxy"] = "127.0.0.1"


@pytest.fixture
def github():
    with StandIn() as standin:
        yield standin


@pytest.fixture
def repo(github):
    return github.add_repo("acme/profiler", roles={"maintainer": "write", "triager": "triage"})


@pytest.fixture
def bot(github):
    return Bot(github)


@pytest.fixture
def model():
    """A language model that picks nothing, until a test sets its `answer`."""
    with ModelStandIn(picking()) as standin:
        yield standin


@pytest.fixture
def configure(repo):
    """Commits the repository's .github/buildmedic.yml."""
    return lambda **settings: repo.commit_file(".github/buildmedic.yml", yaml.safe_dump(settings))


@pytest.fixture(scope="session")
def postgres():
    if not HAS_POSTGRES:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs PostgreSQL's `initdb`")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'buildmedic.sqlite'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def pass_time(monkeypatch):
    """Stops the clock, and returns a function that moves it on by some seconds."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)
