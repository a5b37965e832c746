import pytest

from bot.logs.environment import Environment, read_environment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I use Kubuntu 22.04.3", {"os": "linux", "distribution": "ubuntu", "distribution_version": "22.04"}),
        ("I use arch with testing enabled", {"distribution": "arch"}),
        ("Mageia 9, x86_64", {"distribution": "mageia", "distribution_version": "9"}),
        ("Debian bookworm", {"distribution": "debian", "distribution_version": "12"}),
        ("#1 SMP Debian 6.1.76-1", {"distribution": "debian", "distribution_version": None}),
        ("CentOS Linux release 7.9.2009", {"distribution": "centos", "distribution_version": "7.9"}),
        ("Linux box 6.8.5-301.fc40.x86_64 #1", {"distribution": "fedora", "kernel": "6.8.5-301.fc40.x86_64"}),
        ("It works fine on Ubuntu 20.04 but fails on Windows 11", {"os": "windows", "distribution": None}),
        (r"On Linux too? C:\Users\reporter\a.cpp(3): error C2065", {"os": "windows"}),
        ("ld: library not found for -lelf", {"os": "macos"}),
        ("MSYS2 is fine, but it fails on Fedora 39 with /usr/bin/ld", {"distribution": "fedora"}),
        ("Windows 11, MSYS2 mingw64", {"os": "windows", "distribution": "msys2"}),
        ("Ubuntu 22.04 under WSL2 on Windows 11", {"os": "linux", "distribution": "ubuntu", "isolation": "wsl"}),
        ("Ubuntu 22.04 in Docker on my Mac", {"os": "linux", "distribution": "ubuntu", "isolation": "container"}),
        ("Both Windows and macOS", {"os": None}),
        ("It fails inside a privileged container", {"isolation": "container"}),
        ("A plain machine, no Docker or Kubernetes", {"isolation": None}),
        ("# For Jammy (22.04)", {"distribution": "ubuntu", "distribution_version": "22.04"}),
        ("I am not running in Docker", {"isolation": None}),
        ("If you're using Docker, start it with `docker run --cap-add SYS_PTRACE`.", {"isolation": None}),
        ("If you are running in a container, add the capability.\nI use Podman.", {"isolation": "container"}),
        ("It fails when running in Docker", {"isolation": "container"}),
        ("Fedora on VMware", {"isolation": "vm"}),
        ("# Java VM: OpenJDK 64-Bit Server VM", {"isolation": None}),
        ("-- The CXX compiler identification is GNU 11.4.0", {"compiler": "GNU 11.4.0"}),
        ("Radeon RX 6700 XT, driver version 23.11.1", {"gpu": "Radeon RX 6700 XT", "driver": "23.11.1"}),
    ],
)
def test_reads(text, expected):
    environment = read_environment(text)
    assert {field: getattr(environment, field) for field in expected} == expected


def test_tells_nothing_that_the_report_does_not():
    assert read_environment("The arch of two windows in the container class is void.") == Environment()


def test_the_release_comes_from_the_projects_pattern():
    assert read_environment("cmake 3.20, tool v1.2", r"tool v(?P<version>[\d.]+)").tool_version == "1.2"
