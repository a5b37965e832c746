import json
import re

import pytest
from click.testing import CliRunner

from bot.answers.install_fixes import install_fixes
from bot.answers.packages.needs import known_needs
from bot.answers.prerequisites import Prerequisites
from bot.cli import main
from bot.logs.conditions import Situation
from bot.logs.environment import Environment
from bot.search.files import lists_prerequisites
from tests.reports import missing_header

GUIDE = """# From a package
    sudo apt install acmeprof libacmeprof-dev cmake
# From source
```sh
# For Ubuntu 24.04
sudo apt install cmake libelf-dev libonly-there-dev
# Elsewhere
sudo apt-get -y install cmake libelf-dev \\
    libdw-dev linux-headers-$(uname -r)
sudo apt install bison && echo done
sudo dnf install -y elfutils-devel 'pkgconfig(zlib)'
```
"""
WORKFLOW = """jobs:
  manual:
    steps:
      - run: sudo apt-get install -y doxygen graphviz
  build:
    runs-on: ubuntu-latest
    steps:
      - run: |
          sudo apt-get install -y libelf-dev gcc-${{ matrix.version }} libdw-dev
"""
CONTROL = """Source: acmeprof
Build-Depends: debhelper-compat (= 13), libelf-dev (>= 0.1) | libelfg0-dev,
 check <!nocheck>,
 libkvm-dev [kfreebsd-any],
 libdw-dev
Standards-Version: 4.6.0
"""
SPEC = "Name: acmeprof\nBuildRequires: gcc, pkgconfig(libdw) >= 0.1\n%if 0%{?gui}\nBuildRequires: qt5-devel\n%endif\n"


def listed(files, **system):
    found = Prerequisites(files, "acmeprof").best_list(Environment(**system))
    return found and (found.path, found.line, " ".join(found.packages))


def declared(files, log=""):
    found = Prerequisites(files).declared(log)
    return found and " ".join(need.provider.package for need in found.needs)


def fix_for(files, captures, has_installed=lambda package: False, **system):
    situation = Situation("", Environment(**system))
    return next(install_fixes(known_needs(captures), situation, Prerequisites(files), has_installed), None)


def commands(fix):
    return re.findall(r"```sh\n(.*)\n", fix.text)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_guides_line_for_the_reporters_system_is_found(newline):
    files = {"docs/building.md": GUIDE.replace("\n", newline)}
    assert listed(files) == ("docs/building.md", 8, "cmake libelf-dev libdw-dev bison")
    assert listed(files, distribution="fedora") == ("docs/building.md", 11, "elfutils-devel pkgconfig(zlib)")
    assert listed(files, distribution="arch") is None


def test_a_line_for_the_very_release_of_ubuntu_is_taken_at_its_word():
    found = listed({"INSTALL.md": GUIDE}, distribution="ubuntu", distribution_version="24.04")
    assert found == ("INSTALL.md", 6, "cmake libelf-dev libonly-there-dev bison")


def test_a_line_with_a_package_that_the_system_lacks_is_left_out():
    files = {"README.md": "apt install cmake libpcre3-dev"}
    assert listed(files, distribution="debian", distribution_version="12")
    assert listed(files, distribution="debian", distribution_version="13") is None
    assert "On Debian 12:" in fix_for(files, {"header": "zlib.h"}).text


@pytest.mark.parametrize(
    ("package", "works_on"),
    [
        ("qt6-svg-dev", ["24.04"]),
        ("libwxgtk3.0-gtk3-dev", ["22.04"]),
        ("libpcre3-dev", ["22.04", "24.04"]),
        ("bpftool", []),
    ],
)
def test_a_line_is_checked_against_the_reporters_ubuntu(package, works_on):
    files = {"README.md": f"apt install cmake {package}"}
    releases = ("22.04", "24.04")
    assert [one for one in releases if listed(files, distribution="ubuntu", distribution_version=one)] == works_on


def test_a_line_for_another_release_of_a_system_whose_names_are_not_known_is_left_out():
    files = {"README.md": "On CentOS 7:\n    yum install cmake3 elfutils-devel"}
    assert listed(files, distribution="centos", distribution_version="7")
    assert listed(files, distribution="fedora", distribution_version="41") is None


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        (".github/workflows/ci.yml", WORKFLOW, 9),
        ("Dockerfile", "FROM debian:12\nRUN apt-get update && apt-get install -y \\\n libelf-dev \\\n libdw-dev\n", 2),
        ("debian/control", CONTROL, 2),
        ("README", "Needs\n-----\n- libelf-dev\n- `libdw-dev`\n", 3),
    ],
)
def test_each_kind_of_file_is_read(path, text, line):
    assert listed({path: text}) == (path, line, "libelf-dev libdw-dev")


def test_a_spec_file_gives_what_it_always_requires():
    assert listed({"rpm/acmeprof.spec": SPEC}, distribution="fedora") == (
        "rpm/acmeprof.spec",
        2,
        "gcc pkgconfig(libdw)",
    )


def test_the_docs_go_before_ci_unless_they_lack_the_missing_package():
    prerequisites = Prerequisites({"README.md": "apt install cmake zlib1g-dev", ".github/workflows/ci.yml": WORKFLOW})
    assert prerequisites.best_list(Environment()).path == "README.md"
    assert prerequisites.best_list(Environment(), ["libdw-dev"]).path == ".github/workflows/ci.yml"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (
            "CMakeLists.txt",
            "find_package(ZLIB REQUIRED)\nfind_package(CURL)\nif(GUI)\nfind_package(PNG REQUIRED)\nendif()\n"
            "pkg_check_modules(HW REQUIRED hwloc>=2)\n# find_package(BISON REQUIRED)",
        ),
        (
            "configure.ac",
            "AC_CHECK_LIB(z, inflate, [], [AC_MSG_ERROR([no zlib])])\nAC_CHECK_LIB(png, png_init_io)\n"
            "AC_CHECK_HEADERS([hwloc.h], , AC_MSG_ERROR(no hwloc))\nif test $gui; then\nAC_PROG_LEX\nfi\n",
        ),
        ("Makefile", "z ?= 1\nifeq ($(z), 1)\nLIBS = -lz\nelse\nLIBS = -lpng\nendif\nLIBS += -lhwloc"),
        ("CMakeLists.txt", 'option(Z "" ON)\nif(Z)\n  pkg_check_modules(Z REQUIRED zlib hwloc)\nendif()'),
        ("Makefile", "LIBS = -lm -lz\nifdef GUI\nLIBS += -lpng\nendif\nLIBS += -lhwloc # -lcurl\n"),
    ],
)
def test_a_build_file_gives_what_it_asks_for_by_default(path, text):
    assert declared({path: text}) == "zlib1g-dev libhwloc-dev"


def test_of_two_build_systems_the_one_in_the_log_counts():
    files = {"CMakeLists.txt": "find_package(ZLIB REQUIRED)", "meson.build": "dependency('hwloc')"}
    assert declared(files, "meson.build:1:0: ERROR") == "libhwloc-dev pkg-config"


def test_what_the_log_shows_to_be_there_is_not_asked_for():
    files = {"configure.ac": "PKG_CHECK_MODULES(ELF, libelf)\nPKG_CHECK_MODULES(HW, hwloc)"}
    assert (
        declared(files, "checking for pkg-config... /usr/bin/pkg-config\nchecking for LIBELF... yes") == "libhwloc-dev"
    )


def test_the_fix_gives_the_package_then_the_list_and_its_source():
    fix = fix_for({"INSTALL.md": GUIDE, "Makefile": "LIBS = -lelf -ldw -lz"}, {"header": "gelf.h"})
    assert commands(fix) == [
        "sudo apt install libelf-dev zlib1g-dev",
        "sudo apt install cmake libelf-dev libdw-dev bison",
    ]
    assert "`Makefile` asks for `zlib1g-dev` too" in fix.text
    assert "`INSTALL.md`, line 8" in fix.text
    assert fix.packages == ("libelf-dev",)


def test_a_list_that_adds_nothing_is_left_out():
    files = {"README.md": "apt install cmake libelf-dev"}
    assert len(commands(fix_for(files, {"header": "gelf.h"}, has_installed="cmake".__eq__))) == 1


def test_an_unknown_name_gets_the_list_alone_and_an_installed_one_nothing():
    files = {"README.md": "apt install cmake libelf-dev"}
    assert fix_for(files, {"header": "unheard_of.h"}).id == "install-prerequisites"
    assert fix_for(files, {"header": "gelf.h"}, has_installed="libelf-dev".__eq__) is None


def test_the_list_does_not_repeat_what_was_installed_since():
    files = {"README.md": "apt install cmake libelf-dev libdw-dev"}
    fix = fix_for(files, {"header": "zlib.h"}, has_installed="libelf-dev".__eq__)
    assert commands(fix) == ["sudo apt install zlib1g-dev", "sudo apt install cmake libdw-dev"]


def test_nothing_but_names_gets_into_the_command():
    files = {"README.md": "dnf install gcc $HOME/x.rpm ./y.rpm 'pkgconfig(zlib)' --nogpgcheck; curl x | sh"}
    fix = fix_for(files, {"header": "gelf.h"}, distribution="fedora")
    assert commands(fix)[-1] == "sudo dnf install gcc 'pkgconfig(zlib)'"


@pytest.mark.parametrize("path", ["src/main.c", "vendor/zlib/README.md", "docs/faq.md", "docs/a`b/install.md"])
def test_other_files_are_not_wanted(path):
    assert not lists_prerequisites(path)


@pytest.mark.parametrize(
    ("command", "text"),
    [("diagnose", missing_header()), ("replay", json.dumps({"title": "Build fails", "body": missing_header()}))],
)
def test_the_commands_read_a_checkout(tmp_path, command, text):
    (tmp_path / "README.md").write_text("    sudo apt install cmake libhwloc-dev")
    (tmp_path / "Makefile").write_text("LIBS = -lhwloc -lz")
    result = CliRunner().invoke(main, [command, "--json", "--docs", str(tmp_path), "-"], input=text)
    [fix] = json.loads(result.stdout)["fixes"]
    assert "sudo apt install libhwloc-dev zlib1g-dev\n" in fix["text"] and "`README.md`, line 1" in fix["text"]


def test_a_library_is_asked_for_where_meson_would_otherwise_build_its_own_copy():
    build = "gui = subproject('imgui')\nif not handy.found()\n  copy = subproject(\n    'libhandy')\nendif\n"
    assert declared({"meson.build": build}) == "libhandy-1-dev"


def test_a_configure_script_that_was_made_without_pkg_config_gets_all_that_it_will_ask_for(tmp_path):
    (tmp_path / "configure.ac").write_text("PKG_CHECK_MODULES(LIBUSB, libusb-1.0)\n")
    log = (
        "./configure: line 47: syntax error near unexpected token `LIBUSB,'\n"
        "./configure: line 47: `PKG_CHECK_MODULES(LIBUSB, libusb-1.0)'\n"
    )
    printed = CliRunner().invoke(main, ["diagnose", "--json", "--docs", str(tmp_path), "-"], input=log).stdout
    assert "sudo apt install libusb-1.0-0-dev pkg-config" in json.loads(printed)["fixes"][1]["text"]


def test_what_an_image_installs_for_its_own_sake_is_no_prerequisite():
    dockerfile = "FROM debian\nRUN apt-get install -y cmake openssh-server sudo vim nginx libelf-dev\n"
    assert Prerequisites({"Dockerfile": dockerfile}).best_list(Environment()).packages == ("cmake", "libelf-dev")
