"""The real command, driven as a person would."""

import json
import re
import socket
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from click.testing import CliRunner
from playwright.sync_api import expect

from bot.cli import main
from bot.github.app.auth import PERMISSIONS
from bot.github.events import EVENTS
from bot.service.operator_settings import read_settings
from bot.settings.policy import default_policy
from bot.triage.replay import rehearse_post
from tests.browser import DESKTOP, HOSTILE, PHONE, browser_page, scrolls_sideways
from tests.reports import QUESTION, missing_header


def play_githubs_form(page, github):
    """Returns the list in which the manifests arrive."""
    manifests = []

    def confirm(route):
        manifests.append(json.loads(parse_qs(route.request.post_data)["manifest"][0]))
        back = f"{manifests[-1]['redirect_url']}?code={github.manifest_code()}&{urlsplit(route.request.url).query}"
        route.fulfill(content_type="text/html", body=f'<a href="{back}">Create GitHub App</a>')

    page.route(f"{github.url}/organizations/acme/settings/apps/new?*", confirm)
    return manifests


def drop_log(page, name, text):
    script = "([name, text]) => { const t = new DataTransfer(); t.items.add(new File([text], name)); return t }"
    page.dispatch_event("h1", "drop", {"dataTransfer": page.evaluate_handle(script, [name, text])})


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_from_an_empty_folder_to_working_credentials(github, start_setup, viewport):
    with start_setup("--if-needed") as (process, url), browser_page(viewport) as page:
        manifests = play_githubs_form(page, github)
        page.goto(url)
        page.get_by_label("Organisation").fill("acme")
        page.get_by_label("App name").fill('"><img src=x onerror=alert(1)>')
        page.get_by_label("Webhook URL").fill("http://localhost:3000/webhook")
        page.get_by_role("button", name="Review").click()
        expect(page.get_by_role("alert")).to_contain_text("cannot send webhooks to localhost")
        assert not scrolls_sideways(page)

        page.get_by_label("Webhook URL").fill("bot.example.com")
        page.get_by_role("button", name="Review").click()
        expect(page.locator("#register")).to_contain_text('"><img src=x onerror=alert(1)>')
        assert not scrolls_sideways(page)
        page.get_by_role("button", name="Continue on GitHub").click()
        page.get_by_role("link", name="Create GitHub App").click()

        install = page.get_by_role("link", name="Install the App")
        expect(install).to_have_attribute("href", f"{github.url}/apps/buildmedic/installations/new")
        expect(page.get_by_text(github.webhook_secret)).to_be_hidden()
        page.get_by_text("settings to copy to a host").click()
        page.get_by_role("button", name="Copy").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert not scrolls_sideways(page)

        page.get_by_role("button", name="Finish").click()
        expect(page.locator("h1")).to_have_text("Set-up is finished")
        assert process.wait(30) == 0
        assert github.webhook_secret not in process.stdout.read()

    [manifest] = manifests
    assert manifest["hook_attributes"] == {"url": "https://bot.example.com/webhook", "active": True}
    assert (manifest["default_permissions"], manifest["default_events"]) == (PERMISSIONS, list(EVENTS))
    assert manifest["public"] is False
    on_a_host = read_settings(dict(line.split("=", 1) for line in copied.splitlines()))
    assert on_a_host == read_settings()
    assert (on_a_host.private_key, on_a_host.webhook_secret) == (github.private_key, github.webhook_secret)
    assert CliRunner().invoke(main, ["setup", "--if-needed"]).exit_code == 0


def test_a_pasted_issue_or_dropped_log_gets_its_reply_with_hostile_text_as_text(start_setup):
    with start_setup() as (process, url), browser_page(PHONE) as page:
        page.goto(url)
        reply, show = page.locator("#reply"), page.get_by_role("button", name="Show the reply")
        show.click()
        expect(reply).to_contain_text("Paste an issue or drop a log first")
        page.get_by_role("button", name="Example").click()
        expect(reply).to_contain_text("libhwloc-dev")

        page.get_by_label("Title").fill(HOSTILE)
        page.get_by_label("Text").fill(missing_header().replace("src/topology.c", "<script>alert(1)</script>.c"))
        show.click()
        expect(reply.locator("pre").first).to_contain_text("<script>alert(1)</script>.c")
        expect(reply.locator(".label")).to_contain_text(["failure:missing-dependency"])

        page.get_by_role("button", name="Clear").click()
        page.get_by_label("Text").fill(QUESTION)
        show.click()
        expect(reply).to_contain_text("No comment")
        expect(reply).to_contain_text(rehearse_post("", QUESTION, default_policy(None)).reason)

        page.get_by_role("button", name="Clear").click()
        drop_log(page, "<img src=x> build.log", "compiling\n" * 500 + f"src/a.c:1:1: error: {HOSTILE}\n")
        expect(reply).to_contain_text("501")
        expect(reply).to_contain_text("<img src=x onerror=alert(2)>")
        assert not scrolls_sideways(page)
        drop_log(page, "<img src=x>.zip", "PK\x03\x04 cut short")
        expect(reply).to_contain_text("I cannot read <img src=x>.zip")
        assert reply.locator("img, script").count() == 0

        process.terminate()
        process.wait(30)
        show.click()
        expect(reply).to_contain_text("still running?")


def review(page, **typed):
    for label, text in typed.items():
        page.get_by_label(label).fill(text)
    page.get_by_role("button", name="Review").click()


def test_what_was_typed_outlasts_review_reload_and_back(github, start_setup):
    def expect_all_kept():
        expect(page.get_by_label("Organisation")).to_have_value("acme")
        expect(page.get_by_label("Text")).to_have_value(missing_header())
        expect(page.locator("#reply")).to_contain_text("libhwloc-dev")

    with start_setup() as (_, url), browser_page() as page:
        play_githubs_form(page, github)
        page.goto(url)
        page.get_by_label("Organisation").fill("acme")
        page.get_by_label("Text").fill(missing_header())
        page.get_by_role("button", name="Show the reply").click()
        page.reload()
        expect_all_kept()

        review(page)
        expect(page.get_by_label("Text")).to_have_value(missing_header())
        page.get_by_role("button", name="Continue on GitHub").click()
        page.get_by_role("link", name="Create GitHub App").wait_for()
        page.go_back()
        page.reload()
        page.get_by_role("link", name="Edit").click()
        expect_all_kept()
        page.go_back()
        page.go_back()
        expect_all_kept()

        page.get_by_role("button", name="Clear").click()
        page.reload()
        expect(page.get_by_label("Text")).to_have_value("")
        expect(page.locator("#reply")).to_be_hidden()


def test_the_wrong_field_is_marked_and_has_the_focus(start_setup):
    with start_setup() as (_, url), browser_page() as page:
        page.goto(url)
        for label, wrong in (("Organisation", "Acme Inc."), ("App name", "n" * 35), ("Webhook URL", "localhost")):
            review(page, **{label: wrong})
            expect(page.locator("[aria-invalid=true]")).to_have_value(wrong)
            expect(page.get_by_label(label)).to_be_focused()
            page.get_by_label(label).fill("")


def test_an_address_as_people_paste_it_is_understood(start_setup):
    with start_setup() as (_, url), browser_page() as page:
        for typed, planned in (
            ({"Organisation": "acme/profiler"}, re.compile(r"Owner\s*acme,")),
            ({"Webhook URL": "bot.example.com/webhook/"}, re.compile(r"example.com/webhook\s")),
            ({"Webhook URL": "bot.example.com/hook"}, "answers only at /webhook"),
        ):
            page.goto(url)
            review(page, **typed)
            expect(page.locator("#register")).to_contain_text(planned)


def drop_paths(page, *paths):
    """A drop from the file manager, which alone can hold a folder."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 20, "y": 100, "data": data})


def test_each_dropped_file_is_read_or_named(start_setup, tmp_path):
    (tmp_path / "empty.log").touch()
    (tmp_path / "lscpu.txt").write_text("Architecture: x86_64")
    (tmp_path / "build.log").write_text(missing_header())
    (tmp_path / "huge.log").write_bytes(b"x" * (26 << 20))
    (tmp_path / "logs").mkdir()
    with start_setup() as (_, url), browser_page() as page:
        page.goto(url)
        for names, said in (
            (["empty.log"], "empty.log is empty"),
            (["lscpu.txt", "build.log"], "libhwloc-dev"),
            (["logs"], "If it is a folder"),
            (["huge.log"], "huge.log: That is over 25 MiB"),
        ):
            drop_paths(page, *(tmp_path / name for name in names))
            expect(page.locator("#reply")).to_contain_text(said)
            page.reload()
            expect(page.locator("#reply")).to_contain_text(f"Drop {', '.join(names)} again")


def test_a_linked_log_is_said_to_be_unread(start_setup):
    link = "https://github.com/user-attachments/files/1/build.log"
    with start_setup() as (_, url), browser_page(PHONE) as page:
        page.goto(url)
        page.get_by_label("Text").fill(f"The build fails: [build.log]({link})")
        page.get_by_role("button", name="Show the reply").click()
        expect(page.locator("#reply")).to_contain_text(f"has not read {link}")
        assert not scrolls_sideways(page)


def test_some_of_the_credentials_do_not_count_as_finished(start_setup, tmp_path):
    (tmp_path / ".env").write_text("WEBHOOK_SECRET=old\n")
    with start_setup("--if-needed") as (_, url), browser_page() as page:
        page.goto(url)
        expect(page.get_by_role("alert")).to_have_text("Still missing: APP_ID, PRIVATE_KEY.")
        expect(page.get_by_role("button", name="Finish")).to_be_hidden()
        (tmp_path / ".env").unlink()
        page.get_by_role("link", name="Check again").click()
        expect(page.get_by_role("button", name="Review")).to_be_visible()


def test_an_error_after_github_offers_a_way_on_and_a_way_back(github, start_setup):
    with start_setup() as (_, url), browser_page() as page:
        play_githubs_form(page, github)
        page.goto(url)
        review(page, Organisation="acme")
        github.faults.fail("POST */conversions")
        page.get_by_role("button", name="Continue on GitHub").click()
        page.get_by_role("link", name="Create GitHub App").click()
        expect(page.get_by_role("alert")).to_contain_text("could not be fetched")
        page.get_by_role("link", name="Back to the start").click()
        expect(page.get_by_label("Organisation")).to_have_value("acme")
        github.faults.fail("POST */conversions")
        page.go_back()
        page.get_by_role("link", name="Try again").click()
        expect(page.get_by_role("link", name="Install the App")).to_be_visible()


def test_credentials_that_could_not_be_saved_are_printed_at_the_end(github, start_setup, tmp_path):
    (tmp_path / f"buildmedic-{github.app_id}.pem").write_text("another key")
    with start_setup() as (process, url):
        state = re.search(r"state=([\w-]+)", requests.get(f"{url}review").text)[1]
        requests.get(f"{url}created", {"state": state, "code": github.manifest_code()})
        process.terminate()
        output = process.stdout.read()
        assert process.wait(30) == 1
    assert f"WEBHOOK_SECRET={github.webhook_secret}" in output
    assert "Traceback" not in output


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["setup", "--port", str(taken.getsockname()[1])])
    [line] = result.output.splitlines()
    assert (result.exit_code, "already in use" in line) == (1, True)
