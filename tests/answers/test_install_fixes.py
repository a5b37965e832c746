"""From a log to the one command that installs all that it lacks."""

import re
from io import BytesIO

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.settings.layers import general_layer, profile_layer, shipped, shipped_knowledge
from bot.settings.policy import default_policy
from bot.triage.replay import rehearse_post

DIAGNOSER = Diagnoser(shipped_knowledge())
STANDARD_ARGS = "CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n  "
OWN_MESSAGE = "CMake Error at CMakeLists.txt:20 (message):\n  "
NO_LIBRARIES = "/usr/bin/ld: cannot find -ldw: No such file\n/usr/bin/ld: cannot find -lz: No such file\n"
FAILED_CHECKS = """-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
-- Found Threads: TRUE
-- Could NOT find libdw library
-- Could NOT find libelf library
"""
SUMMARY = """-- The following OPTIONAL packages have not been found:

 * Doxygen

-- The following REQUIRED packages have not been found:

 * ECM (required version >= 1.0.0), Extra CMake Modules
 * Elfutils (required version >= 0.158)
   Needed to read debug information
 * Qt5Svg
   Needed for icons
 * ZLIB
   Needed to read recordings
 * KF5ThreadWeaver
   Needed for parsing
 * CURL
   Needed for uploads
 * Qt5Charts

CMake Error at /usr/share/cmake-3.25/Modules/FeatureSummary.cmake:464 (message):
  feature_summary() Error: REQUIRED package(s) are missing, aborting CMake
"""


def fixes_for(log):
    return DIAGNOSER.log(DIAGNOSER.scan(BytesIO(log.encode()))).fixes


def commands_for(log):
    return [command for fix in fixes_for(log) for command in re.findall(r"```sh\n(.*)\n", fix.text)]


@pytest.mark.parametrize(
    ("log", "packages"),
    [
        (NO_LIBRARIES, "libdw-dev zlib1g-dev"),
        (
            SUMMARY,
            "extra-cmake-modules libdw-dev libqt5svg5-dev zlib1g-dev libkf5threadweaver-dev libcurl4-openssl-dev "
            "libqt5charts5-dev",
        ),
        (
            STANDARD_ARGS + "Could NOT find KF5 (missing: CoreAddons\n  ItemModels) (found version 5.103)",
            "libkf5coreaddons-dev libkf5itemmodels-dev",
        ),
        (
            STANDARD_ARGS + "Could NOT find Boost (missing: Boost_INCLUDE_DIR iostreams)",
            "libboost-dev libboost-iostreams-dev",
        ),
        (STANDARD_ARGS + "Could NOT find Python (missing: Development.Module)", "python3-dev"),
        (STANDARD_ARGS + "Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)", "zlib1g-dev"),
        (STANDARD_ARGS + "Could NOT find JSONC (missing: JSONC_LIBRARY)", "libjson-c-dev"),
        (STANDARD_ARGS + "Get the parser first (missing: YAMLCPP_LIBRARY)", "libyaml-cpp-dev"),
        (
            'CMake Error at CMakeLists.txt:1 (find_package):\n  By not providing "FindClang.cmake" in',
            "clang libclang-dev",
        ),
        (
            OWN_MESSAGE + "The following required packages were not found:\n\n   - libdw>=0.170\n   - hwloc\n",
            "libdw-dev libhwloc-dev",
        ),
        (
            OWN_MESSAGE + 'The imported target "Qt5::lconvert" references the file\n\n     "/usr/bin/lconvert"',
            "qtchooser",
        ),
        ("configure: error: flex and bison are required", "flex bison"),
        (OWN_MESSAGE + "Please install libelf, libdw and zlib.", "libelf-dev libdw-dev zlib1g-dev"),
        ("Makefile:9: *** libtraceevent minimum version of 1.5 not installed.  Stop.", "libtraceevent-dev"),
        ("checking for pcap_open_live in -lpcap... no\nconfigure: error: no way to capture", "libpcap-dev"),
        ("checking for library containing initscr... no\nconfigure: error: no way to draw", "libncurses-dev"),
        ("configure: error: No terminal support\n  Consider installing ncurses.", "libncurses-dev"),
        ("Package 'gtk+-2.0' not found\na.c:3:10: fatal error: gtk/gtk.h: No such file or directory", "libgtk2.0-dev"),
        ("meson.build:1:0: ERROR: Could not execute Vala compiler: valac", "valac"),
        (
            '-- Could NOT find PNG (missing: PNG_LIBRARY) (Required is at least version "1.6")\n'
            "-- Could NOT find CURL (missing: CURL_LIBRARY)\n" + STANDARD_ARGS + "Could NOT find ZLIB",
            "zlib1g-dev libpng-dev",
        ),
        ("checking for pkg-config... no\nconfigure: error: libudev is required", "libudev-dev pkg-config"),
        (": -t scan.l > scan.c\ncc1: fatal error: scan.c: No such file or directory", "flex"),
        ("Project ERROR: Unknown module(s) in QT: svg x11extras", "libqt5svg5-dev libqt5x11extras5-dev"),
        (OWN_MESSAGE + "No unwinder was found.\n  On Debian, run apt install libunwind-dev", "libunwind-dev"),
        ("The virtual environment was not created successfully because ensurepip is not\navailable.", "python3-venv"),
        (STANDARD_ARGS + "Could NOT find Protobuf (missing: Protobuf_LIBRARIES)", "libprotobuf-dev protobuf-compiler"),
        (OWN_MESSAGE + "Neither libsystemd nor libudev were found", "libsystemd-dev libudev-dev"),
        ("configure: error: OpenSSL crypto library not found", "libssl-dev"),
        ("checking for elf_begin in -lelf... no\nconfigure: error: in `/src':\nconfigure: error: no ELF", "libelf-dev"),
        (FAILED_CHECKS + OWN_MESSAGE + "Could not find the libraries for debug information", "libdw-dev libelf-dev"),
        (
            "checking for liburcu >= 0.12... no\nconfigure: error: in `/src':\n"
            "configure: error: The pkg-config script could not be found or is too old.  Make sure it",
            "pkg-config liburcu-dev",
        ),
        ("checking for bison... no\nconfigure: error: Bison >= 2.5 is required to build from Git.", "bison"),
        ("configure: error: there is no /usr/bin/python3-config", "python3-dev"),
        ("*** ERROR: Cannot find tool pkg-config", "pkg-config"),
        (OWN_MESSAGE + "error: could not find git for clone of acme-populate", "git"),
        ("[*] Checking flex ... [NO]\n[!] One of the tools couldn't be found in your $PATH.", "flex"),
        ("automake: error: cannot open < gtk-doc.make: No such file or directory", "gtk-doc-tools"),
        (
            "configure.ac:9: error: possibly undefined macro: AC_MSG_ERROR\n"
            "configure.ac:30: error: possibly undefined macro: AM_PATH_GLIB_2_0",
            "libglib2.0-dev",
        ),
        (FAILED_CHECKS + OWN_MESSAGE + "Could not find zlib", "zlib1g-dev"),
        ("meson.build:9:0: ERROR: Git program not found, cannot download libyaml.wrap via git.", "git libyaml-dev"),
        (
            "Did not find pkg-config by name 'pkg-config'\n"
            "Looking for a fallback subproject for the dependency json-c\n"
            "\nmeson.build:9:0: ERROR: could not get https://example.org/a.tar.gz is the internet available?",
            "libjson-c-dev pkg-config",
        ),
        (
            "meson.build:9:0: ERROR: Dependency lookup for sdl2 with method 'pkgconfig' failed: "
            "Pkg-config binary for machine 1 not found. Giving up.",
            "libsdl2-dev pkg-config",
        ),
        ("Can't locate XML/Parser.pm in @INC (you may need to install the XML::Parser module)", "libxml-parser-perl"),
    ],
)
def test_one_command_names_all_that_is_missing(log, packages):
    assert commands_for(log) == [f"sudo apt install {packages}"]


def test_one_command_names_all_the_python_modules_that_are_missing():
    log = "meson.build:30:0: ERROR: python3 is missing modules: mako, yaml"
    assert commands_for(log) == ["python3 -m pip install Mako PyYAML"]


def test_cmakes_variable_is_not_given_as_the_name_of_what_is_missing():
    [fix] = fixes_for(STANDARD_ARGS + "Could NOT find Boost (missing: Boost_INCLUDE_DIR)")
    assert fix.text.startswith("`Boost` is in the package `libboost-dev`.")


def test_the_fix_says_which_packages_it_installs():
    assert [fix.packages for fix in fixes_for(NO_LIBRARIES)] == [("libdw-dev", "zlib1g-dev")]


def test_fedora_installs_by_file_or_capability():
    log = "Fedora 41\n" + NO_LIBRARIES + STANDARD_ARGS + "Could NOT find KF5 (missing: CoreAddons)"
    assert commands_for(log) == ["sudo dnf install elfutils-devel zlib-devel 'cmake(KF5CoreAddons)'"]


@pytest.mark.parametrize("line", ["Setting up libdw-dev:amd64 (0.188) ...", "libdw-dev is already the newest version"])
def test_a_package_that_the_log_shows_installed_is_not_repeated(line):
    assert commands_for(NO_LIBRARIES + line) == ["sudo apt install zlib1g-dev"]


def test_a_package_that_the_reporter_has_installed_since_is_not_repeated():
    body = f"The build fails:\n```\n{NO_LIBRARIES}```\nI ran `sudo apt install libdw-dev`, and it still fails."
    [fix] = rehearse_post("Link error", body, default_policy(None)).diagnosis.fixes
    assert (fix.packages, fix.tried) == (("zlib1g-dev",), False)


def test_a_package_is_not_repeated_where_the_rules_own_fix_names_it_and_was_tried():
    body = "I have libtool installed, and get:\n```\nconfigure.ac:9: error: possibly undefined macro: LT_INIT\n```"
    fixes = rehearse_post("autogen fails", body, default_policy(None)).diagnosis.fixes
    assert [fix.tried for fix in fixes] == [True, True]


def test_a_package_that_the_reporters_release_lacks_is_not_advised():
    error = "a.c:1:10: fatal error: pcre.h: No such file or directory"
    assert commands_for(f"Debian 12\n{error}") == ["sudo apt install libpcre3-dev"]
    assert commands_for(f"Debian 13\n{error}") == []
    assert "Debian 13 does not have `libpcre3-dev`" in fixes_for(error)[0].text


@pytest.mark.parametrize(
    ("system", "error", "packages"),
    [
        ("Ubuntu 22.04", OWN_MESSAGE + "Could NOT find Qt6Svg", "libqt6svg6-dev"),
        ("Ubuntu 24.04", OWN_MESSAGE + "Could NOT find Qt6Svg", "qt6-svg-dev"),
        ("Ubuntu 24.04", OWN_MESSAGE + "Could NOT find KF6KIO", None),
        ("Ubuntu 25.10", OWN_MESSAGE + "Could NOT find KF6KIO", "libkf6kio-dev"),
        ("Ubuntu 24.04", "a.c:1:10: fatal error: pcre.h: No such file or directory", "libpcre3-dev"),
        ("Ubuntu 24.04", "libasound.so.2: cannot open shared object file: No such file", "libasound2t64"),
    ],
)
def test_a_release_of_ubuntu_gets_its_own_names(system, error, packages):
    log = f"{system}\n{error}"
    assert commands_for(log) == ([f"sudo apt install {packages}"] if packages else [])
    assert not [fix for fix in fixes_for(log) if "does not have" in fix.text]


@pytest.mark.parametrize(
    "log",
    [
        "Can't locate Acme/Anything.pm in @INC (you may need to install the Acme::Anything module)",
        "ModuleNotFoundError: No module named 'anything_at_all'",
        "error[E0463]: can't find crate for `std`\n  = note: the `anything-at-all` target may not be installed",
        OWN_MESSAGE + "No unwinder was found.\n  Please run apt install libanything-dev",
    ],
)
def test_a_name_that_our_data_lacks_is_never_advised(log):
    assert not [fix for fix in fixes_for(log) if "anything" in fix.text.lower()]


@pytest.mark.parametrize("words", ["the libraries", "user headers", "model library"])
def test_an_ordinary_word_is_not_taken_for_the_package_of_that_name(words):
    assert commands_for(f"{OWN_MESSAGE}Could not find {words}") == []


def test_a_log_cannot_get_just_any_package_advised():
    assert commands_for(OWN_MESSAGE + "No unwinder was found.\n  Please run apt install openssh-server") == []


def test_only_rules_that_list_their_names_put_a_captured_one_after_an_installer():
    layers = [general_layer(), *map(profile_layer, shipped("projects.yml"))]
    installs = re.compile(r"\b(?:install|cpanm?|add|require|get) [^`\n.]*\{\{")
    rules = (rule for layer in layers for rule in layer.get("rules", ()))
    found = {rule["id"] for rule in rules for fix in rule.get("fixes", ()) if installs.search(fix["text"])}
    assert found == {"rust-target-missing", "rust-toolchain-missing", "perl-core-module-missing"}
