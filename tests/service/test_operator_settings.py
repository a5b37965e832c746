import base64
import os

import pytest

from bot.github.downloads import is_allowed
from bot.service.operator_settings import read_settings
from bot.settings.problem_messages import SetupError
from tests.standin.accounts import app_key


@pytest.fixture
def given():
    return {"APP_ID": "7", "PRIVATE_KEY": app_key().pem, "WEBHOOK_SECRET": "hush"}


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    return tmp_path


def test_the_defaults_are_private_and_paced(given):
    settings = read_settings(given)
    assert (settings.host, settings.metrics_port, settings.writes_per_minute) == ("127.0.0.1", None, 60)
    assert settings.serves("anyone")
    assert "hush" not in repr(settings) and "BEGIN" not in repr(settings)


@pytest.mark.parametrize(
    "spell",
    [
        lambda pem: pem.replace("\n", "\\n"),
        lambda pem: pem.replace("\n", "\\r\\n"),
        lambda pem: base64.b64encode(pem.encode()).decode(),
        lambda pem: base64.encodebytes(pem.encode()).decode(),
    ],
)
def test_a_key_may_be_squeezed_into_one_variable(given, spell):
    settings = read_settings(given | {"PRIVATE_KEY": spell(app_key().pem)})
    assert settings.private_key.strip() == app_key().pem.strip()


def test_the_environment_wins_over_an_env_file_as_windows_saves_it(here):
    text = f'APP_ID=1\nPORT=81\nWEBHOOK_SECRET="a${{b}}#c"\nPRIVATE_KEY="{app_key().pem}"\n'
    (here / ".env").write_text(text, "utf-8-sig", newline="\r\n")
    os.environ |= {"PORT": "82", "APP_ID": ""}
    settings = read_settings()
    assert (settings.app_id, settings.port, settings.webhook_secret) == ("1", 82, "a${b}#c")


def test_a_key_path_in_the_environment_wins_over_a_saved_key(here):
    (here / ".env").write_text("APP_ID=1\nWEBHOOK_SECRET=s\nPRIVATE_KEY=old")
    (here / "app.pem").write_text(app_key().pem)
    os.environ["PRIVATE_KEY_PATH"] = "app.pem"
    assert read_settings().private_key == app_key().pem


def test_an_env_file_in_utf_16_is_named_as_the_cause(here):
    (here / ".env").write_text("APP_ID=1", "utf-16")
    with pytest.raises(SetupError, match=r"\.env cannot be read as UTF-8"):
        read_settings()


def test_all_that_is_missing_is_named_at_once():
    with pytest.raises(SetupError, match=r": PRIVATE_KEY \(or PRIVATE_KEY_PATH\), WEBHOOK_SECRET\."):
        read_settings({"APP_ID": "1", "WEBHOOK_SECRET": " "})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "70000"),
        ("WRITES_PER_MINUTE", "-1"),
        ("METRICS_PORT", "1.5"),
        ("GITHUB_API_URL", "api.github.com"),
        ("GITHUB_API_URL", "https://host:port"),
        ("PRIVATE_KEY", "née"),
        ("PRIVATE_KEY", "-----BEGIN RSA PRIVATE KEY-----"),
    ],
)
def test_a_bad_value_is_refused_by_name(given, name, value):
    with pytest.raises(SetupError, match=f"^{name}"):
        read_settings(given | {name: value})


def test_a_key_given_as_its_path_is_not_echoed(given):
    with pytest.raises(SetupError, match=r"^PRIVATE_KEY_PATH") as refusal:
        read_settings(given | {"PRIVATE_KEY": "", "PRIVATE_KEY_PATH": app_key().pem})
    assert "BEGIN" not in refusal.value.message


def test_owners_are_listed_in_any_case(given):
    settings = read_settings(given | {"ALLOWED_OWNERS": "Acme, other"})
    assert [settings.serves(owner) for owner in ("ACME", "other", "acme2")] == [True, True, False]


def test_further_download_hosts_can_stand_in_the_env_file(here):
    (here / ".env").write_text("DOWNLOAD_HOSTS=Files.example.com, logs.example.com")
    server = read_settings(needs=()).server()
    allowed = [is_allowed(server, f"https://{host}.example.com/build.log") for host in ("files", "logs", "other")]
    assert allowed == [True, True, False]
