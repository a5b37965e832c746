import hmac
from urllib.parse import urlencode

import pytest
from sqlalchemy.exc import OperationalError

from bot.github.work import VisitThread
from bot.service.webhook import LARGEST_BODY, create_app


@pytest.fixture
def opened(github, repo):
    repo.open_issue("reporter", "Build fails", "Schöne Grüße & 100% + more")
    return github.deliveries[-1].body


@pytest.fixture
def stored():
    return []


@pytest.fixture
def post(stored):
    def post(body, event="issues", signature=None, store=stored.append, **options):
        signed = "sha256=" + hmac.digest(b"secret", body, "sha256").hex() if signature is None else signature
        headers = {"X-GitHub-Event": event, "X-GitHub-Delivery": "guid", "X-Hub-Signature-256": signed}
        client = create_app("secret", store, **options).test_client()
        return client.post("/webhook", data=body, headers=headers).status_code

    return post


def test_an_event_is_stored_as_a_job(post, opened, stored, repo):
    assert post(opened) == 202
    [job] = stored
    assert (job.work, job.repository, job.installation) == (VisitThread(1), repo.full_name, repo.installation.id)


def test_a_form_gives_the_same_job(post, opened, stored):
    assert post(opened) == post(urlencode({"payload": opened}).encode()) == 202
    assert stored[0].work == stored[1].work


def test_only_the_same_guid_and_body_give_the_same_key(post, opened, stored):
    for body in (opened, opened, opened + b" "):
        post(body)
    assert stored[0].key == stored[1].key != stored[2].key


def test_githubs_own_example_of_a_signature_is_accepted():
    signature = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    client = create_app("It's a Secret to Everybody", print).test_client()
    answer = client.post("/webhook", data=b"Hello, World!", headers={"X-Hub-Signature-256": signature})
    assert answer.status_code == 400  # for it is not JSON


@pytest.mark.parametrize("signature", ["", "sha256=", "sha256=" + "0" * 64, "sha256=é"])
def test_a_bad_signature_is_refused(post, opened, stored, signature):
    assert (post(opened, signature=signature), stored) == (401, [])


@pytest.mark.parametrize("event", ["issues", "installation"])
@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b'{"installation": "x"}', b"\xff", b"payload=\xff", b'{"a":' + b"[" * 100_000],
    ids=lambda body: repr(body[:20]),
)
def test_a_malformed_body_is_refused(post, stored, event, body):
    assert (post(body, event), stored) == (400, [])


def test_the_limit_on_size_is_githubs(post, opened):
    assert [post(opened.ljust(size)) for size in (LARGEST_BODY, LARGEST_BODY + 1)] == [202, 413]


def test_events_that_need_no_work_are_not_stored(post, opened, stored):
    assert [post(b'{"zen": "Hi"}', "ping"), post(opened, "new_event"), post(b"{}"), post(b"{}", "installation")] == [
        200
    ] * 4
    assert stored == []


def test_other_owners_are_not_served(github, post, opened, stored):
    def serves(owner):
        return owner == "other"

    assert post(opened, serves=serves) == post(github.deliveries[0].body, "installation", serves=serves) == 200
    assert stored == []
    assert post(opened, serves=lambda owner: owner == "acme") == 202


def test_a_failed_store_is_admitted(post, opened):
    def store(job):
        raise OperationalError("INSERT", {}, OSError("disk full"))

    assert post(opened, store=store) == 503


def test_nothing_else_is_served():
    client = create_app("secret", print, trouble=lambda: "no worker is running").test_client()
    assert [client.get(path).status_code for path in ("/", "/metrics", "/webhook", "/healthz")] == [404, 404, 405, 503]
