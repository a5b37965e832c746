import json
from pathlib import Path

import pytest

from bot.logs.error_signature import signature
from bot.triage.marker import digest


def test_the_released_form_gives_the_digests_that_release_0_1_gave():
    released = json.loads(Path(__file__).with_name("released_digests.json").read_text())
    assert {line: digest(signature(line)) for line in released} == released


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "/home/a/src/ring.c:3:10: fatal error: papi.h: No such file",
            "../ring.c:7: fatal error: papi.h: No such file",
        ),
        (r"C:\a b\ring.cpp(3,1): error C2065: 'rate' [C:\a b\prof.vcxproj]", r"D:\ring.cpp(9): error C2065: 'rate'"),
        (
            "ring.c:(.text+0x1a): undefined reference to `pfm_init'",
            "ring.c:(.text+0x2f0): undefined reference to 'pfm_init'",
        ),
        (
            "==12==ERROR: use-after-free on address 0x602000000010",
            "==3456==ERROR: use-after-free on address 0x7ffe12345678",
        ),
        ("prof: /a/ring.cc:41: Assertion `size' failed.", "prof: /b/c/ring.cc:45: Assertion `size' failed."),
        ("cannot map the ring at 0x7f00", "[ERROR] cannot map the ring at 0x55d0c8a1b000"),
        ("a.c:(.text+0x1a): undefined reference to `pfm_init'", "/src/b.c:12: undefined reference to `pfm_init'"),
        ("./run.sh: line 3: 4242 Killed", "/opt/run.sh: line 14: 977 Killed"),
    ],
)
def test_one_error_on_two_machines_has_one_signature(one, other):
    assert signature(one) == signature(other) != ""


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a.c:1:1: fatal error: papi.h: No such file", "a.c:1:1: fatal error: elf.h: No such file"),
        ("a.c:1:1: fatal error: papi/config.h: No such file", "a.c:1:1: fatal error: llvm/config.h: No such file"),
        ("start failed with status 35", "start failed with status 38"),
        ("start failed: 0x80070005", "start failed: 0x80004005"),
        ("start failed with status 0x78000001", "start failed with status 0x70020000"),
        ("a.cpp(1): error C2065: 'rate'", "a.cpp(1): error C2039: 'rate'"),
        ("libcupti.so.11: cannot open", "libcupti.so.12: cannot open"),
    ],
)
def test_different_errors_keep_apart(one, other):
    assert signature(one) != signature(other)
