import re
import subprocess

import pytest
import yaml
from click.testing import CliRunner

from bot.cli import main
from bot.cli.init.starter_files import FORM
from bot.settings.problem_messages import PATH, ConfigFile
from bot.triage.config_file.policies import load
from bot.triage.replay import rehearse_post
from tests.reports import NO_LOG, missing_header

GUIDE = """# Packages
    sudo apt install acmeprof libacmeprof-dev and-many more packages than below
# From source
```sh
# a comment is no heading
sudo apt-get -y install cmake libelf-dev \\
    libdw-dev linux-headers-$(uname -r)
sudo apt-get install cmake libelf-old-dev
sudo apt install bison && echo done
dnf install -y elfutils-devel
```
The script writes `deps_fetch.log` beside $NAME.log, and console.log() is no file.
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "acmeprof"
    root.mkdir()
    return root


def init(root, files=(), at="."):
    for path, text in dict(files).items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text if isinstance(text, bytes) else text.encode())
    return CliRunner().invoke(main, ["init", str(root / at)], catch_exceptions=False)


def policy_of(root, *, uncommented=False):
    text = (root / PATH).read_text()
    if uncommented:
        text = re.sub(r"(?m)^#(?! \S)", "", text)
    return load(None, ConfigFile(PATH, text.encode()))


def test_an_empty_folder_gets_a_config_that_changes_nothing_and_a_form(checkout):
    assert init(checkout).exit_code == 0
    assert policy_of(checkout) == load(None)
    assert policy_of(checkout, uncommented=True).dry_run
    log = next(field for field in yaml.safe_load((checkout / FORM).read_text())["body"] if field["id"] == "log")
    assert log["validations"]["required"]
    assert "render" not in log["attributes"]


def test_the_request_names_the_build_and_its_logs(checkout):
    init(checkout, {"configure.ac": "", "INSTALL.md": GUIDE, "vendor/build.sh": "make > theirs.log"})
    [request] = rehearse_post("Build fails", NO_LOG, policy_of(checkout)).comments
    assert re.findall(r"`(\S+\.log|make)`", request.body) == ["make", "config.log", "deps_fetch.log"]
    assert "deps_fetch.log" in (checkout / FORM).read_text()


@pytest.mark.parametrize("saved", [GUIDE.encode(), b"\xef\xbb\xbf" + GUIDE.replace("\n", "\r\n").encode() + b"\xe9"])
def test_prerequisites_come_from_the_guide_and_are_posted_once_uncommented(checkout, saved):
    init(checkout, {"CMakeLists.txt": "", "docs/building.md": saved, ".gitmodules": "path = x"})
    assert not policy_of(checkout).notes
    apt, dnf = policy_of(checkout, uncommented=True).notes
    assert "--init --recursive\nsudo apt install cmake libelf-dev libdw-dev bison\n" in apt.text
    assert "sudo dnf install elfutils-devel\n" in dnf.text
    notes = rehearse_post("Build fails", missing_header(), policy_of(checkout, uncommented=True)).diagnosis.notes
    assert [note.id for note in notes] == ["prerequisites-apt"]


def test_without_a_guide_they_come_from_the_build_file(checkout):
    required = "find_package(ZLIB REQUIRED)\npkg_check_modules(HW REQUIRED hwloc>=2)\n"
    optional = "find_package(CURL)\nif(GUI)\n  find_package(PNG REQUIRED)\nendif()\n"
    init(checkout, {"CMakeLists.txt": required + optional})
    [note] = policy_of(checkout, uncommented=True).notes
    assert "sudo apt install zlib1g-dev libhwloc-dev\n" in note.text


def test_a_known_project_keeps_its_own_requests_and_the_files_go_to_the_root(checkout):
    subprocess.run(["git", "init", "-q", checkout], check=True)
    subprocess.run(["git", "-C", checkout, "remote", "add", "origin", "git@github.com:KDAB/hotspot.git"], check=True)
    init(checkout, {"CMakeLists.txt": "", "src/main.cpp": ""}, at="src")
    assert policy_of(checkout) == load("KDAB/hotspot")


@pytest.mark.parametrize(
    ("files", "commands"),
    [
        (["pyproject.toml", "Makefile", "acmeprof/cli.py", "tests/target.c"], ["pip install -v ."]),
        (["requirements.txt", "Makefile", "acmeprof.py"], []),
        (["setup.py", "Makefile", "src/sampler.c"], ["make"]),
    ],
)
def test_make_is_named_only_where_it_has_something_to_compile(checkout, files, commands):
    init(checkout, dict.fromkeys(files, ""))
    for path in (PATH, FORM):
        assert re.findall(r"such as `(.+?)`", " ".join((checkout / path).read_text().split())) == commands


def test_nothing_is_overwritten(checkout):
    result = init(checkout, {PATH: "dry_run: true", ".github/ISSUE_TEMPLATE/bug.md": ""})
    assert (checkout / PATH).read_text() == "dry_run: true"
    assert f"Kept {PATH}" in result.output
    assert "bug.md" in result.output
    (checkout / FORM).write_text("mine")
    assert "Wrote" not in init(checkout).output
    assert (checkout / FORM).read_text() == "mine"


def test_a_place_that_cannot_be_written_gets_one_line(checkout):
    result = init(checkout, {".github": "a file"})
    assert result.exit_code == 1
    assert result.output.count("\n") == 1
    assert ".github" in result.output


def test_a_filled_in_form_is_read_like_any_report(checkout):
    init(checkout)
    labels = [field["attributes"]["label"] for field in yaml.safe_load((checkout / FORM).read_text())["body"]]

    def submitted(log):
        answers = zip(labels, (NO_LOG, log, "1.2", "_No response_"), strict=True)
        body = "\n\n".join(f"### {label}\n\n{answer}" for label, answer in answers)
        return rehearse_post("Build fails", body, policy_of(checkout)).labels

    assert "needs-log" in submitted("n/a")
    assert "known-fix" in submitted(missing_header())


@pytest.mark.parametrize(
    ("path", "sentence"),
    [
        ("README.md", "We do not accept pull requests: use Gerrit."),
        (".github/CONTRIBUTING.md", "Please send your patches to the\nmailing list."),
        ("README", "Patches should be sent to prof-devel@example.org."),
        ("README.rst", "This repository is a read-only mirror."),
    ],
)
def test_a_note_is_proposed_where_the_docs_send_patches_elsewhere(checkout, path, sentence):
    said = " ".join(sentence.split())
    assert said in init(checkout, {path: f"A profiler.\n\n{sentence}\n"}).output
    assert policy_of(checkout).pull_requests.accepted
    proposed = policy_of(checkout, uncommented=True).pull_requests
    assert not proposed.accepted and said in proposed.message and path in proposed.message


@pytest.mark.parametrize(
    "sentence",
    ["> **This project is no longer maintained.** Use [other](https://example.com).", "Acmeprof is deprecated: # sad."],
)
def test_a_note_is_proposed_where_the_docs_call_the_project_unmaintained(checkout, sentence):
    init(checkout, {"README.md": f"# acmeprof\n\n{sentence}\n", "INSTALL.md": GUIDE, "CMakeLists.txt": ""})
    assert not policy_of(checkout).notes
    [note] = rehearse_post("Export", "Can it export CSV?", policy_of(checkout, uncommented=True)).comments
    assert sentence.removeprefix("> ") in note.body


@pytest.mark.parametrize(
    "sentence",
    [
        "The `--old` option is deprecated, and the Solaris port is no longer maintained.",
        "We do not accept pull requests without tests.",
        "Send patches to the mailing list, or open a pull request.",
    ],
)
def test_no_note_is_proposed_for_less(checkout, sentence):
    assert "says" not in init(checkout, {"README.md": sentence}).output
