"""What the build rules decide together. Each rule's own examples run in test_rule_examples.py."""

import io

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.settings.layers import shipped_knowledge

OPTIONAL_PACKAGES = """\
-- Could NOT find Boost (missing: Boost_INCLUDE_DIR)
CMake Warning at CMakeLists.txt:4 (find_package):
  By not providing "FindOTF2.cmake" in CMAKE_MODULE_PATH this project has
  asked CMake to find a package configuration file provided by "OTF2", but
  CMake did not find one.

  Could not find a package configuration file provided by "OTF2" with any of
  the following names:

    OTF2Config.cmake
    otf2-config.cmake

-- Checking for module 'hwloc'
--   Package 'hwloc', required by 'virtual:world', not found
-- Performing Test HAVE_RDPMC - Failed
"""
NO_32_BIT_LIBC = "/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory"
NO_GTK = "Some or all of the gtk libraries were not found. (missing: GTK2_GTK_LIBRARY)"
NOTFOUND = """\
CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
Please set them or make sure they are set and tested correctly in the CMake files:
{}
"""
TENTATIVE_DEFINITION = "/usr/bin/ld: {}.o:(.bss+0x0): multiple definition of `v'; a.o:(.bss+0x0): first defined here"


@pytest.fixture(scope="module")
def diagnose():
    diagnoser = Diagnoser(shipped_knowledge(None))
    return lambda log: diagnoser.log(diagnoser.scan(io.BytesIO(log.encode())))


def advice(diagnosis):
    return " ".join(fix.text for fix in diagnosis.fixes)


def test_optional_packages_are_no_failure(diagnose):
    assert diagnose(OPTIONAL_PACKAGES + "-- Configuring done\n").cause is None


def test_optional_packages_are_not_blamed_for_a_later_error(diagnose):
    found = diagnose(OPTIONAL_PACKAGES + 'CMake Error at CMakeLists.txt:9 (zork):\n  Unknown CMake command "zork".\n')
    assert (found.failure, found.fixes) == ("configure-error", ())


@pytest.mark.parametrize(
    "line",
    [
        "a.cpp:1:10: fatal error: papi.h: No such file or directory",
        "a.cpp:1:10: schwerwiegender Fehler: papi.h: Datei oder Verzeichnis nicht gefunden",
        "a.cpp:1:10: erreur fatale: papi.h\N{NO-BREAK SPACE}: Aucun fichier ou dossier de ce type",
        "a.cpp:1:10: error fatal: papi.h: No existe el fichero o el directorio",
        "a.cpp:1:10: 致命的エラー: papi.h: そのようなファイルやディレクトリはありません",
        "a.cpp:1:10: фатальная ошибка: papi.h: Нет такого файла или каталога",
        "/usr/bin/ld: cannot find -lpapi: No such file or directory",
        "/usr/bin/ld: невозможно найти -lpapi",
        "ld.lld: error: unable to find library -lpapi",
        "mold: fatal: library not found: papi",
        "meson.build:2:26: ERROR: C++ shared or static library 'papi' not found",
        "configure: error: papi.h not found",
    ],
)
def test_every_wording_leads_to_the_package(diagnose, line):
    found = diagnose(f"{line}\nmake: *** [Makefile:4: prof] Error 1\n")
    assert (found.failure, found.cause.line) == ("missing-dependency", 1)
    assert "libpapi-dev" in advice(found)


@pytest.mark.parametrize(
    ("log", "flag"),
    [
        ("a.cpp:1:13: Fehler: Variable »x« wird nicht verwendet [-Werror=unused-variable]", "-Wno-error=unused-var"),
        ("a.cpp:1:13: error: unused variable 'x' [-Werror,-Wunused-variable]", "-Wno-error=unused-variable"),
        ("a.cpp:2:6: erreur: « uint64_t » dans l'espace de noms « std » ne nomme pas un type", "<cstdint>"),
        ("a.c:(.text+0x1f): referencia a `cos' sin definir", "-lm"),
        ("/usr/bin/ld: /usr/lib/libnuma.so.1: error adding symbols: DSO missing from command line", "-lnuma"),
        ("gcc -c b.c\n" + TENTATIVE_DEFINITION.format("b"), "-fcommon"),
        (NO_32_BIT_LIBC, "gcc-multilib"),
    ],
)
def test_fix_names_the_remedy(diagnose, log, flag):
    assert flag in advice(diagnose(log))


@pytest.mark.parametrize(
    ("log", "flag"),
    [
        (TENTATIVE_DEFINITION.format("b.cpp"), "-fcommon"),
        ("a.c:1:16: error: implicit declaration of function 'g' [-Werror=implicit-function-declaration]", "-Wno-error"),
        ("g++ -std=c++17 -c a.cpp\na.cpp:2:6: error: 'optional' is not a member of 'std'", "-std=c++17"),
        ("clang -target bpf -c a.c\n" + NO_32_BIT_LIBC, "multilib"),
        ("make: *** No rule to make target 'third_party/x/libx.a', needed by 'prof'.  Stop.", "submodule"),
        ("a.c:9:10: fatal error: sys/sysctl.h: No such file or directory", "install"),
    ],
)
def test_fix_is_withheld_where_it_cannot_work(diagnose, log, flag):
    found = diagnose(log)
    assert found.failure
    assert flag not in advice(found)


def test_cmake_names_the_kind_of_failure_below_its_header(diagnose):
    found = diagnose(
        "CMake Error at CMakeLists.txt:8 (add_subdirectory):\n  The source directory\n\n"
        "    /src/third_party/googletest\n\n  does not contain a CMakeLists.txt file.\n"
    )
    assert found.failure == "source-fetch"
    assert "git submodule update" in advice(found)


@pytest.mark.parametrize(
    "line",
    [
        "a.cpp:1:21: fatal error: error closing -: No space left on device",
        "a.cpp:1:21: error fatal: error al cerrar -: No queda espacio en el dispositivo",
        "a.cpp:1:21: 致命的エラー: - を閉じているときにエラーが発生しました: デバイスに空き領域がありません",
    ],
)
def test_a_full_disk_is_no_compile_error(diagnose, line):
    assert diagnose(line).failure == "resource-exhausted"


@pytest.mark.parametrize(
    ("log", "package"),
    [
        ("Makefile:12: *** libelf is required.  Stop.", "libelf-dev"),
        ("Makefile:30: *** clang not found.  Stop.", "clang"),
        ("configure: error: could not find clang", "clang"),
        ("configure: error: missing libraries: libncursesw", "libncurses-dev"),
        ("CMake Error at CMakeLists.txt:20 (message):\n  Could not find zlib", "zlib1g-dev"),
        ("CMake Error at CMakeLists.txt:20 (message):\n  nasm is required", "nasm"),
        ("FileNotFoundError: [Errno 2] No such file or directory: 'dot'", "graphviz"),
        ('OSError: [Errno 2] "dot" not found in path.', "graphviz"),
        ("configure: error: cannot find the Zlib library", "zlib1g-dev"),
        ("configure: error: Could not find a version of the Boost::System library!", "libboost-all-dev"),
        ("CMake Error at CMakeLists.txt:20 (message):\n  protoc not found", "protobuf-compiler"),
        ("CMake Error at CMakeLists.txt:20 (message):\n  Unable to find clang libraries", "libclang-dev"),
        ("CMake Error at a.cmake:2 (find_library):\n  Could not find PAPI using the following names:", "libpapi-dev"),
        ('CMake Error at a.cmake:2 (find_package):\n  Failed to find required Qt component "Svg".', "qt6-svg-dev"),
        (f"CMake Error at FindGTK2.cmake:2 (message):\n  {NO_GTK}", "libgtk2.0-dev"),
        (NOTFOUND.format("LIBELF_LIBRARIES (ADVANCED)"), "libelf-dev"),
        ("fatal error: pci/pci.h : No such file or directory", "libpci-dev"),
    ],
)
def test_a_dependency_named_in_a_projects_own_words_gets_its_package(diagnose, log, package):
    diagnosis = diagnose(log)
    assert diagnosis.failure == "missing-dependency"
    assert f"install {package}\n" in advice(diagnosis)


@pytest.mark.parametrize("word", ["file", "config", "Input", "profiler"])
def test_an_ordinary_word_is_not_taken_for_a_package(diagnose, word):
    assert diagnose(f"Makefile:12: *** {word} not found.  Stop.").fixes == ()


def test_the_variable_that_is_not_found_is_quoted_and_tells_reports_apart(diagnose):
    one, other = (diagnose(NOTFOUND.format(name)).cause for name in ("tinfo_LIBRARY", "PAPI_LIBRARY"))
    assert one.text.endswith("tinfo_LIBRARY")
    assert one.signature != other.signature


@pytest.mark.parametrize(
    ("symbol", "fixes"),
    [("PAPI_start", ["link-papi"]), ("inflateEnd", ["link-zlib"]), ("nvmlDeviceGetPciInfo_v3", []), ("ring_init", [])],
)
def test_a_well_known_symbol_names_its_library(diagnose, symbol, fixes):
    assert [fix.id for fix in diagnose(f"a.c:(.text+0x1a): undefined reference to `{symbol}'").fixes] == fixes


@pytest.mark.parametrize(
    ("log", "fixes"),
    [
        ("make: python: Command not found", ["python-command-missing"]),
        ("a.cpp:3:10: fatal error: cupti.h: No such file or directory", ["install-cupti"]),
        (
            "a.bpf.c:7:9: error: use of unknown builtin '__builtin_btf_type_id' [-Wimplicit-function-declaration]",
            ["bpf-clang-too-old"],
        ),
        ("cwd: /tmp/pip-build-env-1\nModuleNotFoundError: No module named 'skbuild'", ["python-build-module-missing"]),
        ("bash: cmake: command not found", ["install-package"]),
    ],
)
def test_no_second_fix_repeats_or_misleads(diagnose, log, fixes):
    assert [fix.id for fix in diagnose(log).fixes] == fixes


@pytest.mark.parametrize("symbol", ["tgetent", "tputs", "setupterm"])
def test_a_terminal_function_that_needs_no_header_gets_its_package_too(diagnose, symbol):
    said = advice(diagnose(f"term.c:(.text+0x1a): undefined reference to `{symbol}'"))
    assert "`-ltinfo`" in said
    assert "apt install libncurses-dev`" in said


@pytest.mark.parametrize("words", ["line 70: /usr/bin/file: No such file or directory", "1: file: not found"])
def test_libtools_use_of_file_adds_no_package(diagnose, words):
    found = diagnose(f"./configure: {words}\nchecking for mt... no\nconfigure: error: papi.h not found\n")
    assert [fix.packages for fix in found.fixes] == [("libpapi-dev",)]


@pytest.mark.parametrize(
    "line",
    [
        "Failed to query pkg-config --cflags-only-I libdw hwloc",
        "Error running `pkg-config --cflags --libs libdw hwloc`.",
        "CalledProcessError: Command 'pkg-config --libs libdw hwloc' returned non-zero exit status 127.",
        "CalledProcessError: Command '['pkg-config', '--libs', 'libdw', 'hwloc']' returned non-zero exit status 1.",
        "RuntimeError: pkg-config --exists libdw hwloc failed",
    ],
)
def test_a_failed_query_gets_pkg_config_and_its_modules(diagnose, line):
    found = diagnose(line)
    assert found.failure == "missing-dependency"
    assert [fix.packages for fix in found.fixes] == [("pkg-config", "libdw-dev", "libhwloc-dev")]


def test_pkg_config_is_not_advised_once_it_has_spoken(diagnose):
    log = "Package libdw was not found in the pkg-config search path.\nCould not run pkg-config --libs libdw hwloc"
    assert [fix.packages for fix in diagnose(log).fixes] == [("libdw-dev",)]
