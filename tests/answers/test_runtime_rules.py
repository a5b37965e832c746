"""Whole reports of run-time failures: the right fix for this reporter, and none where it would mislead."""

import pytest
import re2

from bot.answers.diagnoser import Diagnoser
from bot.posts.post import Post
from bot.settings.layers import shipped_knowledge

KNOWLEDGE = shipped_knowledge()
DIAGNOSER = Diagnoser(KNOWLEDGE)

PERF_DENIED = "Error:\nAccess to performance monitoring and observability operations is limited."
PTRACE_DENIED = "Permission Denied: Try running again with elevated permissions by going 'sudo env \"PATH=$PATH\" !!'"
NO_HEADERS = (
    "chdir(/lib/modules/5.15.0/build): No such file or directory\nException: Failed to compile BPF module <text>"
)
GPU_COUNTERS = (
    "==ERROR== ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters"
)
DCGM_MODULE = "Error watching fields: This request is serviced by a module of DCGM that is not currently loaded"
NO_QT_PLUGIN = 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
NO_EVENT = "perf_event_open: No such file or directory"
NO_ROCM = "hsa api call failure at: /src/rocminfo/rocminfo.cc:1102\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"
IN_DOCKER = "I run it inside a Docker container."


def diagnose(words, log=""):
    body = f"{words}\n\n```\n{log}\n```" if log else words
    return DIAGNOSER.report([Post(id="1", title="Profiling fails", body=body)])


def fix_ids(diagnosis):
    return [fix.id for fix in diagnosis.fixes if not fix.tried]


@pytest.mark.parametrize(
    ("words", "log", "fixes"),
    [
        ("On Ubuntu 22.04.", PERF_DENIED, ["perf-event-paranoid"]),
        (IN_DOCKER, PERF_DENIED, ["perf-in-container", "perf-event-paranoid"]),
        ("On Ubuntu 22.04.", PTRACE_DENIED, ["ptrace-scope"]),
        (IN_DOCKER, PTRACE_DENIED, ["ptrace-in-container"]),
        ("On Windows 11.", PTRACE_DENIED, []),
        ("On Fedora 39.", NO_HEADERS, ["kernel-headers-missing"]),
        (IN_DOCKER, NO_HEADERS, ["kernel-headers-in-container"]),
        ("I use WSL2.", NO_HEADERS, ["kernel-headers-in-wsl"]),
        ("On Ubuntu 22.04.", GPU_COUNTERS, ["nvidia-counters-as-admin", "nvidia-counters-for-all"]),
        ("On Windows 11.", GPU_COUNTERS, ["nvidia-counters-as-admin", "nvidia-counters-on-windows"]),
        ("The card is a GeForce RTX 3090.", DCGM_MODULE, ["dcgm-consumer-gpu"]),
        ("The card is an A100.", DCGM_MODULE, []),
        ("The card is a Tesla K80.", DCGM_MODULE, ["dcgm-old-gpu"]),
        ("On Ubuntu 22.04.", NO_EVENT, ["perf-no-counters"]),
        ("On Ubuntu 22.04, where `perf stat` works.", NO_EVENT, []),
        ("On Ubuntu 22.04.", "The cycles event is not supported.", ["perf-no-counters"]),
        ("On Ubuntu 22.04.", NO_ROCM, ["ask-the-amd-driver"]),
        ("It works with sudo.", NO_ROCM, ["gpu-node-denied", "ask-the-amd-driver"]),
        ("On Ubuntu 22.04.", f"ROCk module is NOT loaded, possibly no GPU devices\n{NO_ROCM}", ["amdgpu-not-loaded"]),
        ("I use WSL2.", f"ROCR: unsupported GPU\n{NO_ROCM}", ["rocm-wsl-card"]),
        ("On Ubuntu.", f"{NO_ROCM}\nkfd kfd: skipped device 1002:67c4, PCI rejects atomics", ["pcie-atomics-missing"]),
        ("Not WSL 1.", "WARNING: perf not found for kernel 5.15.90.1-microsoft-standard", ["perf-for-foreign-kernel"]),
        ("On Ubuntu 22.04.", "WARNING: perf not found for kernel 5.10.104-tegra", ["perf-for-own-kernel"]),
        (
            "On Ubuntu.",
            "perf_event_paranoid has a value of 4. Disabling PAPI (requires a value <= 2)",
            ["perf-event-level-2"],
        ),
    ],
)
def test_the_fix_suits_the_system(words, log, fixes):
    assert fix_ids(diagnose(words, log)) == fixes


@pytest.mark.parametrize(
    ("log", "failure", "fixes"),
    [
        (
            "   <not supported>      cycles\n   <not supported>      instructions",
            "unsupported-hardware",
            ["perf-no-counters"],
        ),
        (
            "Error: unsupported processor. Only Intel(R) processors are supported. CPU model number: 143\n"
            "Access to Processor Counter Monitor has denied (no MSR or PCI CFG space access).",
            "unsupported-hardware",
            ["cpu-unknown"],
        ),
        (
            "bpf: Failed to load program: Permission denied\n1: (79) r7 = *(u64 *)(r6 +80)\n"
            "R7 invalid mem access 'inv'\nException: Failed to load BPF program b'trace'",
            "runtime-error",
            ["bpf-direct-read"],
        ),
        (
            "open(/sys/kernel/debug/tracing/kprobe_events): No such file or directory\n"
            "Exception: Failed to attach BPF program b'entry' to kprobe b'do_sys_open'",
            "driver-mismatch",
            ["tracefs-not-mounted"],
        ),
        (
            "dtrace: system integrity protection is on, some features will not be available\n"
            "dtrace: failed to initialize dtrace: DTrace requires additional privileges\nfailed to sample program",
            "permission",
            ["dtrace-needs-root"],
        ),
        (
            "function getCuptiStatus() failed with error CUPTI_ERROR_NOT_INITIALIZED (15)\n"
            "If you see CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, refer to the documentation",
            "runtime-error",
            [],
        ),
        (
            f"qt.qpa.xcb: could not connect to display :0\n{NO_QT_PLUGIN}\nAborted (core dumped)",
            "runtime-error",
            ["no-display"],
        ),
        (
            "ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block",
            "library-load",
            ["static-tls"],
        ),
        (
            "terminate called after throwing an instance of 'std::bad_alloc'\nAborted (core dumped)",
            "resource-exhausted",
            [],
        ),
    ],
)
def test_a_misleading_neighbour_does_not_decide(log, failure, fixes):
    diagnosis = diagnose("It stops with this output:", log)
    assert (diagnosis.failure, fix_ids(diagnosis)) == (failure, fixes)


@pytest.mark.parametrize(
    "notice",
    [
        "MESA-INTEL: warning: Performance support disabled, consider sysctl dev.i915.perf_stream_paranoid=0",
        "tcmalloc: large alloc 1073741824 bytes == 0x5612a000 @",
        "WARNING: Kernel address maps (/proc/{kallsyms,modules}) are restricted,",
        "test_grp skipped -- No module named 'grp'",
    ],
)
def test_a_notice_is_not_blamed_for_a_crash(notice):
    diagnosis = diagnose("It dies at once:", f"{notice}\nfree(): invalid pointer")
    assert (diagnosis.failure, diagnosis.fixes) == ("crash", ())


def test_zero_counters_on_rdna3_get_the_power_level_unless_it_is_set():
    report = "With rocprofv3 on gfx1100, all counters are zero."
    assert fix_ids(diagnose(report)) == ["rdna-zero-counters"]
    assert fix_ids(diagnose(f"{report} The level is already stable_std.")) == []
    assert fix_ids(diagnose(report.replace("gfx1100", "gfx90a"))) == []


def test_a_missing_library_is_named_in_its_fix():
    log = "./app: error while loading shared libraries: libhook.so.2: cannot open shared object file: No such file"
    fix = diagnose("It does not start:", log).fixes[0]
    assert "-name 'libhook.so.2'" in fix.text


def test_fixes_that_weaken_the_machine_say_so():
    weakens = re2.compile(r"sysctl -w|--cap-add|--privileged|setcap|mokutil|chmod g|NVreg_|xattr -d")
    fixes = [(fix.id or rule.id, fix) for rule in KNOWLEDGE.rules if rule.phase == "run" for fix in rule.fixes]
    risky = {name: fix.caution for name, fix in fixes if weakens.search(fix.text)}
    assert risky
    assert [name for name, caution in risky.items() if not caution] == []


@pytest.mark.parametrize(
    ("words", "log", "fixes"),
    [
        ("On Ubuntu.", "zsh: command not found: vizviewer", ["add-to-path"]),
        ("On Windows.", "'kernprof' is not recognized as an internal or external command,", ["add-to-windows-path"]),
        ("I already added it to PATH.", "zsh: command not found: vizviewer", []),
        ("On Ubuntu.", "sudo: vizviewer: command not found", ["not-on-sudo-path"]),
        ("On Ubuntu.", "You must be root to run this program", ["root-required"]),
        ("I ran it with sudo.", "You must be root to run this program", []),
        ("I use LIKWID.", "Operation not permitted. MSR write operation failed", ["msr-write-refused"]),
        ("I use LIKWID on 4.15.0-20-generic.", "Operation not permitted. MSR write operation failed", []),
        (
            "On Ubuntu.",
            "PHP Startup: Unable to load dynamic library 'spx.so' (spx.so: cannot open shared object file)",
            ["php-extension-not-loaded"],
        ),
    ],
)
def test_a_tool_that_does_not_start(words, log, fixes):
    assert fix_ids(diagnose(words, log)) == fixes
