"""Slow, failing and nonsensical servers."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from werkzeug import Response

from bot.language_model.interface import Completion, NoAnswer
from bot.language_model.kept_choices import KeptChoices
from bot.language_model.model_server import read_model_server
from bot.settings.policy import default_policy
from bot.settings.problem_messages import SetupError
from bot.store.records import Store
from bot.triage.replay import rehearse_post
from bot.triage.second_reader.prompt import Choice, read_choice
from tests.model_server import ModelStandIn, picking
from tests.reports import missing_header

GOOD = {"failure": "crash", "line": 1, "post": [1]}


@pytest.fixture
def prompt():
    prompts = []
    rehearse_post("It fails", missing_header(), default_policy(None), ask=prompts.append)
    return prompts[0]


@pytest.fixture
def server(model):
    return read_model_server(model.environment())


def test_a_question_carries_the_key_the_name_and_the_schema(model, server, prompt):
    model.answer = lambda _: "text"
    assert server.complete(prompt) == Completion("text", 100, 10)
    (sent,) = model.requests
    assert (sent["authorization"], sent["model"]) == ("Bearer stand-in-key", "stand-in")
    assert sent["response_format"]["json_schema"]["schema"] == prompt.schema


def test_another_services_key_is_not_sent_in_place_of_a_missing_one(model, server, prompt, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-service")
    replace(server, key="").complete(prompt)
    assert "another" not in str(model.requests[0]["authorization"])


def test_a_server_that_takes_no_schema_is_asked_without_one(model, server, prompt):
    model.answer = lambda _: Response(status=400) if "response_format" in model.requests[-1] else GOOD
    assert json.loads(server.complete(prompt).text) == GOOD


@pytest.mark.parametrize("drips", [False, True])
def test_a_slow_server_is_given_up_even_while_it_sends(model, server, prompt, drips):
    server.complete(prompt)  # loads the client
    over = threading.Event()

    def body():
        while not over.wait(0.02):
            if drips:
                yield b" "

    model.answer = lambda _: Response(body())
    try:
        with pytest.raises(NoAnswer, match=r"no answer within 0\.3 s"):
            replace(server, seconds=0.3).complete(prompt)
    finally:
        over.set()


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (Response("wrong key stand-in-key", 401), "401: it refuses MODEL_KEY$"),
        (Response(status=429), "429"),
        (Response(status=503), "503"),
        (Response(status=307, headers={"Location": "/v1/chat/completions"}), "307"),
        (Response("<html>Sign in</html>"), "no chat completion"),
        (Response('{"choices": []}'), "no chat completion"),
        (Response(b'{"choices": [{"message": {"content": "\xff"}}]}'), "no chat completion"),
        (Response(" " * 2**21), "over 1 MiB"),
        (Response(iter([b"{"]), headers={"Content-Length": "100"}), "could not be read|cannot be reached"),
    ],
)
def test_a_failure_is_named_and_not_tried_again(model, server, prompt, response, message):
    model.answer = lambda _: response
    with pytest.raises(NoAnswer, match=message):
        server.complete(prompt)
    assert len(model.requests) == 1


def test_a_server_that_has_stopped(prompt):
    with ModelStandIn(picking()) as stopped:
        server = read_model_server(stopped.environment())
    with pytest.raises(NoAnswer, match="cannot be reached"):
        server.complete(prompt)


@pytest.mark.parametrize("form", ["{}", " {}\n", "```json\n{}\n```", "```\n{}\n```"])
def test_an_answer_may_stand_in_a_fence(prompt, form):
    assert read_choice(prompt, form.format(json.dumps(GOOD))) == Choice(failure="crash", line=1, post=(1,))


@pytest.mark.parametrize(
    "change",
    [{"post": [0]}, {"post": [99]}, {"post": ["1"]}, {"post": [True]}, {"line": 99}, {"failure": "x"}, {"say": "Hi"}],
    ids=str,
)
def test_only_what_was_offered_can_be_chosen(prompt, change):
    assert read_choice(prompt, json.dumps(GOOD | change)) is None


@pytest.mark.parametrize("text", ["", "Yes.", "{}", "null", '{"post": [1', "[" * 100_000], ids=lambda text: text[:9])
def test_nonsense_is_no_choice(prompt, text):
    assert read_choice(prompt, text) is None


@pytest.mark.parametrize(
    "change",
    [
        {"MODEL_URL": "localhost:8080"},
        {"MODEL_URL": "http://127.0.0.1/v1/chat/completions"},
        {"MODEL_KEY": "“key”"},
        {"MODEL_TIMEOUT": "soon"},
        {"MODEL_CALLS_PER_DAY": "-1"},
    ],
    ids=str,
)
def test_a_wrong_variable_is_named(model, change):
    with pytest.raises(SetupError, match=next(iter(change))):
        read_model_server(model.environment() | change)


def test_a_server_needs_a_models_name():
    assert read_model_server({}) is None
    with pytest.raises(SetupError, match="MODEL_NAME"):
        read_model_server({"MODEL_URL": "http://127.0.0.1/v1"})


def test_workers_side_by_side_keep_to_the_days_limit_and_to_their_choices(engine, model, server, prompt):
    model.answer = lambda _: GOOD
    choices = KeptChoices(server, 3, Store(engine), installation=7)

    def choose(repository_id):
        return choices.choice(prompt, repository_id, datetime(2027, 1, 1, tzinfo=UTC), lambda: True)

    with ThreadPoolExecutor(4) as workers:
        first = list(workers.map(choose, range(8)))
    assert (sum(map(bool, first)), list(map(choose, range(8))), len(model.requests)) == (3, first, 3)
