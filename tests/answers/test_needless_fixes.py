"""Each kind of wrong or needless fix is withheld, while a plain report of the same error still gets its fix."""

import pytest

from bot.settings.policy import default_policy
from bot.triage.replay import rehearse_post
from tests.reports import BURIED, PROGRESS

UNUSED = "src/ring.c:12:9: error: unused variable 'tail' [-Werror=unused-variable]"
UNDECLARED = "src/ring.c:30:5: error: implicit declaration of function '{}' [-Wimplicit-function-declaration]"
NO_THREADS = "src.c:(.text+0x2e): undefined reference to `pthread_create'\n"
LINK_FAILED = "collect2: error: ld returned 1 exit status\nmake[1]: *** [CMakeFiles/{0}.dir/build.make:99: {0}] Error 1"
PROBE = f"Linking C executable cmTC_3fa91\n{NO_THREADS * 30}{LINK_FAILED.format('cmTC_3fa91')}"
REAL_LINK = f"Linking C executable acme\n{NO_THREADS}{LINK_FAILED.format('acme')}"
NO_HWLOC = "CMake Error at CMakeLists.txt:40 (message):\n  Could NOT find HWLOC (missing: HWLOC_LIBRARY)"
NO_HEADER = "{}src/topology.c:3:10: fatal error: hwloc.h: No such file or directory"
NO_LIBRARY = "/usr/bin/ld: cannot find -lhwloc: No such file or directory"
NO_SCRIPT = "CMake Error at CMakeLists.txt:9 (include):\n  include could not find load file:\n\n    cmake/a.cmake"
NO_MODULE = (
    "CMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:463 (message):\n  A required package was not found"
)
NO_PSUTIL = (
    "Traceback (most recent call last):\n  File \"acme.py\", line 3\nModuleNotFoundError: No module named 'psutil'"
)
NOT_LOADED = "acme: {}libring.so: cannot open shared object file: No such file or directory"
UNPRIVILEGED = "Warning #2: dcgm-exporter doesn't have sufficient privileges to expose profiling metrics."
OLD_SYSTEM = "I run cmake on CentOS 7:"


def report(log, words="It stops with this error on Ubuntu 22.04:", title="It fails"):
    return rehearse_post(title, f"{words}\n\n```\n{log}\n```", default_policy(None))


def advice(log, *words):
    return "\n".join(fix.text for fix in report(log, *words).diagnosis.fixes if not fix.tried)


# kind: (the advice, a report that it helps, one that it does not)
KINDS = {
    "a warning that is the subject of the report": (
        "-Wno-error=",
        [UNUSED],
        [UNUSED, "The build stops:", "ring.c: unused variable with GCC 14"],
    ),
    "an undeclared function of the project": (
        "-Wno-error=",
        [UNDECLARED.format("usleep")],
        [UNDECLARED.format("ring_push")],
    ),
    "a warning after a linker's error": ("-Wno-error=", [UNUSED], [f"ld: Error: unable to disambiguate: -x\n{UNUSED}"]),
    "a probe": ("-pthread", [REAL_LINK], [PROBE]),
    "a probe below the real error": (
        "-pthread",
        [f"{REAL_LINK}\n$ cat CMakeError.log\n{PROBE}"],
        [f"{PROBE}\n\n{PROBE}"],
    ),
    "a package that a missing script would have found": (
        "libhwloc-dev",
        [NO_HWLOC],
        [f"{NO_SCRIPT}\n\n{NO_HWLOC}"],
    ),
    "the project's own library": ("libhwloc-dev", [NO_LIBRARY], [f"[ 40%] Built target hwloc-static\n{NO_LIBRARY}"]),
    "a header that the reporter has found": (
        "libhwloc-dev",
        [NO_HEADER.format(""), "The build fails, although hwloc is there:"],
        [NO_HEADER.format(""), "The build fails, although hwloc.h is there:"],
    ),
    "a module that a bundle lacks": (
        "pip install",
        [NO_PSUTIL],
        [f"{NO_PSUTIL}\n[812] Failed to execute script 'acme' due to unhandled exception!"],
    ),
    "a module without a name": ("PKG_CONFIG_PATH", [f"--   No package 'acme-ring' found\n{NO_MODULE}"], [NO_MODULE]),
    "an old CMake that misses a tool": (
        "newer CMake",
        ["CMake Error at CMakeLists.txt:8 (project):\n  project with VERSION must use LANGUAGES", OLD_SYSTEM],
        ['CMake Error: your ASM_MASM compiler: "ml" was not found.', OLD_SYSTEM],
    ),
    "a script that a build cannot start": (
        "`PATH`",
        ["sh: 1: acmeprof: not found", "I installed it, and when I start it I get:"],
        ["/bin/sh: 1: mktables.sh: not found\nmake: *** [Makefile:8: tables.c] Error 127", "The build fails:"],
    ),
    "a socket with a path": (
        "another port",
        ["acme: listen tcp :9400: bind: address already in use"],
        ["acme: listen unix /run/acme.sock: bind: address already in use"],
    ),
    "a library with a full path": ("LD_LIBRARY_PATH", [NOT_LOADED.format("")], [NOT_LOADED.format("/opt/acme/")]),
    "a warning before a crash": (
        "SYS_ADMIN",
        [UNPRIVILEGED],
        [f"{UNPRIVILEGED}\nterminate called after throwing an instance of 'std::logic_error'"],
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_advice_goes_only_to_those_whom_it_helps(kind):
    text, helped, not_helped = KINDS[kind]
    assert text in advice(*helped)
    assert text not in advice(*not_helped)


@pytest.mark.parametrize(
    "folder",
    [
        "/tmp/ann/spack-stage/spack-stage-acme-2.1/",
        "/opt/conda/conda-bld/acme_17/work/",
        "/home/ann/poky/build/tmp/work/acme/recipe-sysroot/",
        "/home/ann/buildroot-2024.02/output/build/acme/",
        "/home/ann/openwrt/build_dir/target-mips_24kc_musl/acme/",
        "/run/build/acme/",
    ],
)
def test_a_build_that_brings_its_own_dependencies_gets_no_system_package(folder):
    assert "libhwloc-dev" in advice(NO_HEADER.format("/home/ann/acme/"))
    assert not advice(NO_HEADER.format(folder))


def test_a_probe_of_the_compiler_itself_is_the_cause():
    log = f"  is not able to compile a simple test program.\n\n  Linking C executable cmTC_3fa91\n  {NO_LIBRARY}"
    assert "-lhwloc" in report(log).diagnosis.cause.text


@pytest.mark.parametrize(
    ("system", "header", "command"),
    [
        ("Ubuntu 22.04", "CL/opencl.h", "apt install opencl-c-headers ocl-icd-opencl-dev"),
        ("macOS 14", "uv.h", "brew install libuv"),
        ("macOS 14", "benchmark/benchmark.h", "brew install google-benchmark"),
        ("macOS 14", "vulkan/vulkan.h", "brew search vulkan"),
    ],
)
def test_the_command_installs_all_that_the_build_will_need(system, header, command):
    assert command in advice(f"a.c:3:10: fatal error: '{header}' file not found", f"It does not build on {system}:")


@pytest.mark.parametrize(
    "words",
    [
        "I am not in sudoers.",
        "It fails only sometimes.",
        "The fix is to install hwloc.",
        "Could you please bundle it?",
        "I am packaging it.",
    ],
)
def test_a_fix_is_less_likely_to_help_someone_who_is_past_it(words):
    plain, past_it = (report(NO_HEADER.format(""), f"The build fails. {more}").diagnosis for more in ("", words))
    assert all(fix.chance < plain.fixes[0].chance for fix in past_it.fixes)


def test_a_failed_test_is_not_quoted_to_whoever_ran_it():
    assert rehearse_post("It fails", BURIED, default_policy(None)).comments
    failed = report(f"{PROGRESS}not ok 7 ring_wraps_around\n{PROGRESS}", "This is what I get:")
    assert failed.diagnosis.cause.buried
    assert not (failed.comments or failed.drafts)


def test_whoever_lists_the_files_of_a_package_has_it():
    error = NO_HEADER.format("")
    assert "libhwloc-dev" in advice(f"{error}\ndpkg -L libelf-dev")
    assert "libhwloc-dev" not in advice(f"{error}\ndpkg -L libhwloc-dev")


@pytest.mark.parametrize("crash", ["Segmentation fault (core dumped)", "malloc(): corrupted top size"])
def test_a_notice_before_a_bare_crash_gives_no_fix(crash):
    diagnosis = report(f"Kernel address maps (/proc/{{kallsyms,modules}}) are restricted\n{crash}").diagnosis
    assert (diagnosis.failure, diagnosis.fixes) == ("crash", ())


def test_a_report_from_the_projects_ci_is_less_likely_to_need_a_fix():
    words = "The build fails, see https://github.com/acme/ring/{}/4711."
    by_user, from_ci = (report(NO_HEADER.format(""), words.format(page)).diagnosis for page in ("wiki", "actions/runs"))
    assert from_ci.fixes[0].chance < by_user.fixes[0].chance


def test_a_python_warning_yields_to_the_error_that_stopped_the_build():
    warning = "torch/cuda/__init__.py:52: UserWarning: CUDA initialization: Found no NVIDIA driver on your system"
    assert report(warning).diagnosis.failure == "driver-mismatch"
    assert "libhwloc-dev" in advice(f"{warning}\n{NO_HEADER.format('')}")


def test_setuptools_is_not_advised_inside_pips_own_environment():
    error = "File \"{}/setuptools/__init__.py\", line 10\nModuleNotFoundError: No module named 'distutils'"
    assert "setuptools<81" in advice(error.format("/usr/lib/python3"))
    assert "setuptools<81" not in advice(error.format("/tmp/pip-build-env-x1"))


def test_nccl_debugging_is_advised_only_where_nccl_does_not_do_so_itself():
    assert "NCCL_DEBUG" in advice("NCCL error: unhandled system error")
    assert not advice("NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)")


@pytest.mark.parametrize("title", ["Trouble with tail_seq", "ring.c does not compile"])
def test_an_error_is_not_quoted_to_whoever_names_its_file_or_symbol(title):
    assert not rehearse_post(title, BURIED, default_policy(None)).comments


@pytest.mark.parametrize(
    ("likelihood", "words", "is_posted"),
    [
        (0.75, "It does not start:", True),
        (0.65, "It does not start:", False),
        (0.9, "It does not start on the CI machine:", False),
        (0.9, "It does not start on one of the machines in our lab. " * 12, False),
    ],
)
def test_a_long_report_gets_a_fix_only_if_it_is_a_plain_case(monkeypatch, likelihood, words, is_posted):
    monkeypatch.setattr("bot.answers.report_diagnoser.chance", lambda weights, features: likelihood)
    error = NOT_LOADED.format("")
    assert report(error, words).comments
    long_report = report("".join(f"core {number}: online\n" for number in range(120)) + error, words)
    assert (bool(long_report.comments), bool(long_report.drafts)) == (is_posted, not is_posted)


@pytest.mark.parametrize(
    ("error", "plain", "other", "remedy"),
    [
        ("{}/a.c:2:9: error: implicit declaration of function 'pci_platform_rom'", "src", "/var/lib/dkms/a", "libpci"),
        (
            "ld: error: relocation {} cannot be used against symbol v; recompile with -fPIC",
            "R_X86_64_32",
            "R_AMDGPU_REL32",
            "-fPIC",
        ),
        ("GPU: {}\nImportError: libcuda.so.1: cannot open shared object file", "A100", "MI300X", "NVIDIA driver"),
    ],
)
def test_a_fix_is_withheld_where_the_same_error_has_another_meaning(error, plain, other, remedy):
    assert remedy in advice(error.format(plain))
    assert remedy not in advice(error.format(other))
