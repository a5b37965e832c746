"""The stand-in keeps GitHub's surprises, as real PyGithub meets them."""

import hmac
import json
import queue
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import jwt
import pytest
import requests
from github import Auth, Github, GithubException, GithubIntegration, RateLimitExceededException

from tests import emulate
from tests.standin import StandIn
from tests.standin.accounts import PERMISSIONS

PLAIN = {"retry": None, "seconds_between_requests": None, "seconds_between_writes": None}


def app_auth(server):
    """PyGithub's own signer gives PyJWT a bare key, which PyJWT warns of."""
    key = jwt.Key.load(server.private_key, "RS256")
    return Auth.AppAuth(server.app_id, sign_func=lambda claims: jwt.encode(claims, key))


@pytest.fixture
def github():
    with StandIn() as github:
        github.advance(seconds=0)
        yield github


@pytest.fixture
def repo(github):
    return github.add_repo("acme/profiler", roles={"maintainer": "maintain", "triager": "triage"})


@pytest.fixture
def issue(repo):
    return repo.open_issue("reporter", "Failed to build", "No log")


@pytest.fixture
def app(github):
    with GithubIntegration(auth=app_auth(github), base_url=github.url, **PLAIN) as app:
        yield app


@pytest.fixture
def token(app, repo):
    return app.get_access_token(repo.installation.id).token


@pytest.fixture
def connect(github):
    clients = []

    def connect(token, **options):
        clients.append(Github(auth=Auth.Token(token), base_url=github.url, lazy=True, **PLAIN | options))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


@pytest.fixture
def remote(connect, token, repo):
    return connect(token).get_repo(repo.full_name)


@pytest.fixture
def thread(remote, issue):
    return remote.get_issue(issue.number)


@pytest.fixture
def receiver():
    """A webhook endpoint that answers with `.status` and keeps what it gets in `.received`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.received.put((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response_only(server.status)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.received, server.status = queue.Queue(), 202
        server.url = f"http://127.0.0.1:{server.server_port}/webhook"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def refusal(call, *arguments, **options):
    with pytest.raises(GithubException) as caught:
        call(*arguments, **options)
    return caught.value


def get(url, token):
    return requests.get(url, headers={"Authorization": f"Bearer {token}"}, allow_redirects=False)


def is_signed(secret, headers, body):
    return headers["X-Hub-Signature-256"] == "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()


@pytest.mark.parametrize(("issuer", "lifetime", "status"), [(0, 300, 200), (0, -5, 401), (0, 900, 401), (1, 300, 404)])
def test_jwt_is_checked_against_real_time(github, issuer, lifetime, status):
    github.advance(days=30)
    now = int(time.time())
    claims = {"iss": str(github.app_id + issuer), "iat": now - 60, "exp": now + lifetime}
    signed = jwt.encode(claims, jwt.Key.load(github.private_key, "RS256"))
    assert get(f"{github.url}/app", signed).status_code == status
    assert get(f"{github.url}/app", signed[:-8] + "A" * 8).status_code == 401


def test_tokens_are_long_narrowed_and_expire(github, app, repo, issue, connect):
    pull = repo.open_pull("reporter")
    token = app.get_access_token(repo.installation.id, {"issues": "write"}).token
    narrowed = connect(token).get_repo(repo.id)
    narrowed.get_issue(issue.number).create_comment("Hello")

    assert token.startswith(f"ghs_{github.app_id}_") and len(token) > 255
    assert "not accessible" in refusal(narrowed.get_issue(pull.number).create_comment, "Hello").data["message"]
    assert refusal(app.get_access_token, repo.installation.id, {"contents": "write"}).status == 422
    assert get(f"{github.url}/app", token).status_code == 401
    github.expire_tokens()
    assert get(repo.url, token).status_code == 401


def test_installation_is_listed_suspended_and_removed(github, app, repo, token):
    github.add_repo("acme/second")
    github.add_repo("other/tool")
    installation = repo.installation
    listed = get(f"{github.url}/installation/repositories", token).json()["repositories"]

    assert [each["name"] for each in listed] == ["profiler", "second"]
    assert [each.account.login for each in app.get_installations()] == ["acme", "other"]
    assert app.get_repo_installation("acme", "second").id == installation.id
    installation.suspend()
    assert (get(repo.url, token).status_code, refusal(app.get_access_token, installation.id).status) == (403, 403)
    installation.uninstall()
    assert (get(repo.url, token).status_code, refusal(app.get_access_token, installation.id).status) == (401, 404)


def test_each_token_writes_as_its_owner(github, repo, issue, token, connect):
    for each in (token, github.actions_token(repo), github.personal_token("reporter")):
        connect(each).get_repo(repo.id).get_issue(issue.number).create_comment("Hello")

    assert [comment.author for comment in issue.comments] == [github.bot_login, "github-actions[bot]", "reporter"]
    assert len(issue.bot_comments) == 2
    assert [call.credential for call in github.calls] == ["app", "installation", "actions", "personal"]
    assert (github.reads, github.writes) == (0, 3)


def test_reporter_cannot_reopen_what_another_closed(github, repo, issue, thread, connect):
    as_reporter = connect(github.personal_token("reporter")).get_repo(repo.id).get_issue(issue.number)
    thread.edit(state="closed", state_reason="not_planned")
    thread.edit(state="closed", state_reason="completed")

    assert (thread.state_reason, thread.closed_by.login) == ("not_planned", github.bot_login)
    assert refusal(as_reporter.edit, state="open").status == 403


def test_duplicate_takes_an_id_not_a_number(repo, issue, thread):
    original = repo.open_issue("reporter", "First")

    def close(duplicate_of):
        fields = {"state": "closed", "state_reason": "duplicate", "duplicate_issue_id": duplicate_of}
        thread.requester.requestJsonAndCheck("PATCH", issue.url, input=fields)

    assert refusal(close, original.number).status == 422
    close(original.id)
    assert (issue.state_reason, issue.duplicate_of) == ("duplicate", original)


def test_write_after_a_rename_is_lost_unless_made_by_id(github, repo, issue, thread, token, connect):
    repo.rename("tracer")
    thread.create_comment("Lost")
    assert (github.calls[-1].status, issue.comments) == (307, [])

    connect(token).get_repo(repo.id).get_issue(issue.number).create_comment("Kept")
    assert [comment.body for comment in thread.get_comments()] == ["Kept"]
    assert [call.status for call in github.calls[-2:]] == [301, 200]


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        (lambda issue: issue.lock("maintainer"), 403, "locked"),
        (lambda issue: issue.repo.archive(), 403, "archived"),
        (lambda issue: issue.delete("maintainer"), 410, "deleted"),
        (
            lambda issue: issue.transfer("maintainer", issue.github.add_repo("other/own", private=True)),
            404,
            "Not Found",
        ),
    ],
)
def test_thread_that_takes_no_comment(issue, thread, change, status, message):
    change(issue)
    error = refusal(thread.create_comment, "Hello")
    assert error.status == status and message in error.data["message"]


def test_transferred_issue_redirects_and_is_opened_again(github, issue, token):
    new = issue.transfer("maintainer", github.add_repo("acme/second"))
    response = get(issue.url, token)

    assert (response.status_code, response.headers["Location"]) == (301, new.url)
    assert github.deliveries[-1].payload["changes"]["old_issue"]["id"] == issue.id


def test_closing_while_paging_skips_issues(repo, remote):
    issues = [repo.open_issue("reporter", "Crash") for _ in range(90)]
    for each in remote.get_issues():
        each.edit(state="closed")
    assert sum(each.state == "closed" for each in issues) == 60


def test_issue_list_filters(github, repo, remote):
    repo.open_issue(None, "Old", labels=["a", "b"])
    github.advance(days=1)
    repo.open_issue("reporter", "New", labels=["a"])
    repo.open_pull("maintainer", "Pull")

    def titles(**query):
        return [each.title for each in remote.get_issues(**query)]

    assert titles() == ["Pull", "New", "Old"]
    assert titles(labels=["A", "b"]) == ["Old"]
    assert titles(since=github.now(), sort="updated", direction="asc") == ["New", "Pull"]
    assert titles(creator="reporter") == ["New"]
    assert remote.get_issue(1).user is None


def test_labels(repo, issue, remote, thread):
    thread.add_to_labels("Area/DB")
    thread.add_to_labels("area/db")

    assert issue.labels == [label.name for label in remote.get_labels()] == ["Area/DB"]
    assert refusal(remote.create_label, "AREA/db", "ffffff").data["errors"][0]["code"] == "already_exists"
    assert refusal(remote.create_label, "new", "#ffffff").status == 422
    assert refusal(thread.add_to_labels, "x" * 51).status == 422
    assert refusal(thread.remove_from_labels, "missing").data["message"] == "Label does not exist"
    thread.requester.requestJsonAndCheck("DELETE", f"{issue.url}/labels/area%2Fdb")
    assert issue.labels == []


def test_comment_limit_counts_bytes(thread):
    thread.create_comment("x" * 262_144)
    assert refusal(thread.create_comment, "é" * 131_073).status == 422


def test_reaction_is_idempotent_and_no_activity(github, issue, thread):
    comment = issue.comment("maintainer", "/keep")
    github.advance(days=1)
    for _ in range(2):
        thread.get_comment(comment.id).create_reaction("+1")

    assert [call.status for call in github.calls if call.path.endswith("/reactions")] == [201, 200]
    assert thread.get_comments()[0].reactions["+1"] == 1
    assert thread.updated_at == github.now() - timedelta(days=1)


def test_repository_wide_lists(github, repo, issue, remote):
    first = issue.comment("reporter", "First")
    issue.comment("reporter", "Untouched")
    issue.label("maintainer", "bug")
    github.advance(days=1)
    first.edit("Edited")
    repo.open_issue("reporter", "Other").close("reporter")

    assert [each.body for each in remote.get_issues_comments(since=github.now())] == ["Edited"]
    assert [(each.event, each.issue.number) for each in remote.get_issues_events()] == [("closed", 2), ("labeled", 1)]


def test_ineligible_assignee_is_ignored(issue, thread):
    thread.add_to_assignees("maintainer", "stranger")
    assert issue.assignees == ["maintainer"]


def test_timeline_entries_differ_in_shape(repo, issue, token):
    pull = repo.open_pull("reporter")
    pull.comment("reporter", "Kept")
    pull.comment("reporter", "Gone").delete("maintainer")
    pull.cross_reference(issue)
    pull.review("maintainer", "approved")
    pull.push(force=True)
    entries = {each["event"]: each for each in get(f"{pull.url}/timeline", token).json()}

    assert entries["commented"]["body"] == "Kept" and entries["commented"]["reactions"]["total_count"] == 0
    assert entries["comment_deleted"]["actor"]["login"] == "acme"
    assert entries["head_ref_force_pushed"]["commit_id"] == pull.head_sha
    assert "id" not in entries["cross-referenced"]
    assert not {"created_at", "actor"} & (entries["committed"].keys() | entries["reviewed"].keys())


@pytest.mark.parametrize(
    ("login", "permission", "role"),
    [("maintainer", "write", "maintain"), ("triager", "read", "triage"), ("stranger", "read", "read")],
)
def test_permission_hides_the_role(remote, login, permission, role):
    assert remote.get_collaborator_permission(login) == permission
    assert remote.get_collaborator_role_name(login) == role


def test_contents(github, repo, remote, token):
    before = repo.commit_file(".github/buildmedic.yml", "old")
    repo.commit_file(".github/buildmedic.yml", "new")
    pull = repo.open_pull("reporter", files={".github/buildmedic.yml": "proposed"})
    hidden = github.add_repo("acme/.github", private=True, installed=False)
    hidden.commit_file("file", "text")

    refs = ("main", before, pull.head_sha)
    texts = [remote.get_contents(".github/buildmedic.yml", ref).decoded_content for ref in refs]
    assert texts == [b"new", b"old", b"proposed"]
    assert [each.name for each in remote.get_contents(".github")] == ["buildmedic.yml"]
    assert [(each.filename, each.status) for each in remote.get_pull(1).get_files()] == [
        (".github/buildmedic.yml", "modified")
    ]
    assert get(f"{hidden.url}/contents/file", token).status_code == 404
    github.install(hidden)
    assert get(f"{hidden.url}/contents/file", token).status_code == 200


def test_run_of_a_fork_names_no_pull_request(repo, remote):
    fork, own = repo.open_pull("reporter", branch="fix"), repo.open_pull("maintainer", fork=False)
    for pull in (fork, own):
        repo.start_run(pull).complete()

    assert remote.get_workflow_runs(head_sha=fork.head_sha)[0].pull_requests == []
    assert remote.get_workflow_runs(head_sha=own.head_sha)[0].pull_requests[0].number == own.number
    assert [each.head.sha for each in remote.get_pulls(head="reporter:fix")] == [fork.head_sha]


def test_job_log_is_behind_a_signed_link(github, repo, remote, token):
    run = repo.start_run()
    run.add_job("build", "failure", "first")
    run.complete()
    run.rerun()
    run.add_job("build", "failure", "second")
    (job,) = remote.get_workflow_run(run.id).jobs()
    link = job.logs_url()

    assert requests.get(link).text == "second"
    assert get(link, token).status_code == 401
    github.advance(minutes=2)
    assert requests.get(link).status_code == 403


def test_attachments_and_gists(github, token):
    response = requests.get(github.attach("my build.log", b"error"))
    assert (response.history[0].status_code, response.content) == (302, b"error")
    assert get(github.attach("build.log", b"error", private=True), token).status_code == 404
    assert requests.get(github.add_gist("reporter", {"a.log": b"a", "b.log": b"b"}) + "/raw/b.log").content == b"b"
    assert github.reads == 0


def test_manifest_code_works_once(github):
    url = f"{github.url}/app-manifests/{github.manifest_code()}/conversions"
    assert requests.post(url).json()["pem"] == github.private_key
    assert requests.post(url).status_code == 404


def test_the_apps_own_write_is_delivered_signed(github, repo, thread):
    github.webhooks.take()
    thread.create_comment("Hello")
    with github.webhooks.muted():
        repo.open_issue("reporter", "Unheard of")
    (delivery,) = github.webhooks.take()

    assert is_signed(github.webhook_secret, delivery.headers, delivery.body)
    assert (delivery.event, delivery.action) == ("issue_comment", "created")
    assert delivery.payload["sender"]["type"] == "Bot"
    assert delivery.payload["installation"]["id"] == repo.installation.id


def test_failed_delivery_comes_again_only_on_request(github, app, issue, receiver):
    receiver.status = 503
    github.webhooks.send_to(receiver.url)
    github.webhooks.wait()
    headers, (failed,) = app.requester.requestJsonAndCheck("GET", "/app/hook/deliveries", {"per_page": 1})
    _, (older,) = app.requester.requestJsonAndCheck("GET", requests.utils.parse_header_links(headers["link"])[0]["url"])
    assert (failed["event"], failed["status_code"], older["event"]) == ("issues", 503, "installation")

    receiver.status = 202
    app.requester.requestJsonAndCheck("POST", f"/app/hook/deliveries/{failed['id']}/attempts")
    github.webhooks.wait()
    again = github.deliveries[-1]
    assert (again.guid, again.redelivery, again.status_code, receiver.received.qsize()) == (
        failed["guid"],
        True,
        202,
        3,
    )
    github.advance(days=4)
    assert app.requester.requestJsonAndCheck("GET", "/app/hook/deliveries")[1] == []


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(
    ("kind", "error"), [("fail", GithubException), ("drop", requests.ConnectionError), ("stall", requests.Timeout)]
)
def test_fault_strikes_before_or_after_the_write(github, issue, token, thread, kind, error, after):
    fault = getattr(github.faults, kind)("POST */comments", after=after)
    with pytest.raises(error):
        if kind == "stall":
            headers = {"Authorization": f"Bearer {token}"}
            requests.post(f"{issue.url}/comments", json={"body": "First"}, headers=headers, timeout=0.3)
        else:
            thread.create_comment("First")
    while not fault.hits:  # on a busy machine the client can give up before the server has looked
        time.sleep(0.01)
    thread.create_comment("Second")
    assert len(issue.comments) == 1 + after


def test_random_faults_repeat_with_their_seed(github, repo, token):
    def statuses():
        github.faults.clear()
        github.faults.fail(rate=0.5, seed=7)
        return [get(repo.url, token).status_code for _ in range(12)]

    first = statuses()
    assert set(first) == {200, 502} and statuses() == first


def test_rate_limits_hold_for_one_installation(github, app, repo, thread, token):
    other = github.add_repo("other/tool")
    github.faults.primary_limit(repo.installation)
    error = refusal(thread.create_comment, "Hello")
    assert isinstance(error, RateLimitExceededException) and error.headers["x-ratelimit-remaining"] == "0"
    assert get(other.url, app.get_access_token(other.installation.id).token).status_code == 200

    github.faults.clear()
    github.faults.secondary_limit(repo.installation, 30, status=429)
    error = refusal(thread.create_comment, "Hello")
    assert error.status == 429 and 0 < int(error.headers["retry-after"]) <= 30

    github.faults.clear()
    github.faults.writes_per_hour = 1
    thread.create_comment("Hello")
    assert "secondary" in refusal(thread.create_comment, "Hello").data["message"]
    assert get(repo.url, token).status_code == 200


def test_parallel_writes_all_land(repo, issue, token, connect):
    def write(worker):
        thread = connect(token).get_repo(repo.id).get_issue(issue.number)
        return [thread.create_comment(f"From {worker}").id for _ in range(10)]

    with ThreadPoolExecutor(8) as pool:
        ids = [each for written in pool.map(write, range(8)) for each in written]
    assert sorted(ids) == [comment.id for comment in issue.comments]


@pytest.mark.skipif(not emulate.INSTALLED, reason=emulate.HOW_TO_INSTALL)
def test_emulator_starts_and_signs_webhooks(receiver):
    with emulate.Emulator(receiver.url) as emulator, emulator.client("reporter") as reporter:
        number = reporter.get_repo(emulator.repo).create_issue("Crash", "No log").number
        headers, body = receiver.received.get(timeout=30)
        auth = app_auth(emulator)
        auth = auth.get_installation_auth(emulator.installation_id, PERMISSIONS)
        with Github(auth=auth, base_url=emulator.url, **PLAIN) as bot:
            comment = bot.get_repo(emulator.repo).get_issue(number).create_comment("Hello")

    assert is_signed(emulator.webhook_secret, headers, body)
    assert json.loads(body)["installation"]["id"] == emulator.installation_id
    assert comment.user.login == emulator.bot_login
