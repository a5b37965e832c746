import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answers.install_fixes import install_fixes
from bot.answers.packages.index import releases_with
from bot.answers.packages.names import sdks
from bot.answers.packages.needs import KINDS, known_needs
from bot.answers.packages.systems import counterparts, install_texts
from bot.logs.conditions import Situation
from bot.logs.environment import Environment


def install_fix(captures, environment):
    return next(install_fixes(known_needs(captures), Situation("", environment)), None)


def text_for(kind, name, **environment):
    fix = install_fix({kind: name}, Environment(**environment))
    return fix and fix.text


def command_for(kind, name, **environment):
    return re.search(r"```sh\n(.*)\n```", text_for(kind, name, **environment))[1]


@pytest.mark.parametrize(
    ("kind", "name", "package"),
    [
        ("header", "perfmon/pfmlib.h", "libpfm4-dev"),
        ("header", "libunwind.h", "libunwind-dev"),
        ("header", "dwarf.h", "libdw-dev"),
        ("header", "sys/capability.h", "libcap-dev"),
        ("header", "curl/curl.h", "libcurl4-openssl-dev"),
        ("header", "Python.h", "python3-dev"),
        ("header", "llvm/IR/Module.h", "llvm-dev"),
        ("header", "boost/version.hpp", "libboost-dev"),
        ("header", "SDL.h", "libsdl2-dev"),
        ("library", "bfd", "binutils-dev"),
        ("library", "z", "zlib1g-dev"),
        ("library", "edit", "libedit-dev"),
        ("library", ":libelf.a", "libelf-dev"),
        ("library", "boost_system", "libboost-system-dev"),
        ("shared_object", "libnuma.so.1", "libnuma1"),
        ("pkgconfig", "gtk+-2.0", "libgtk2.0-dev"),
        ("pkgconfig", "glib-2.0>=2.56", "libglib2.0-dev"),
        ("cmake_package", "Qt5Svg", "libqt5svg5-dev"),
        ("cmake_package", "KF6ThreadWeaver", "libkf6threadweaver-dev"),
        ("cmake_package", "ZLIB", "zlib1g-dev"),
        ("cmake_package", "LibDw", "libdw-dev"),
        ("cmake_package", "UDev", "libudev-dev"),
        ("cmake_package", "Boost", "libboost-all-dev"),
        ("cmake_package", "boost_nowide", "libboost-nowide-dev libboost-dev"),
        ("program", "yacc", "bison"),
        ("program", "/usr/bin/protoc", "protobuf-compiler"),
        ("python_module", "bcc", "python3-bpfcc"),
    ],
)
def test_names_the_canonical_package(kind, name, package):
    assert command_for(kind, name, distribution="debian") == f"sudo apt install {package}"


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("header", "config.h version.h trace.pb.h utils.h collector.h DeviceInfo.h common/log.h object.h"),
        ("header", "filesystem span stdatomic.h threads.h sys/random.h linux/bpf.h bits/c++config.h windows.h"),
        ("library", "common utils m pthread stdc++ asan net"),
        ("shared_object", "libc.so.6 libstdc++.so.6 libcommon.so"),
        ("cmake_package", "Threads OpenMP Python3"),
        ("program", "build ls apt-get dnf"),
        ("python_module", "utils imp tomllib yaml.absent"),
    ],
)
def test_no_package_for_a_projects_own_file_or_the_toolchains(kind, names):
    assert [name for name in names.split() if text_for(kind, name)] == []


@pytest.mark.parametrize(
    ("distribution", "kind", "name", "command"),
    [
        ("fedora", "header", "papi.h", "sudo dnf install papi-devel"),
        ("fedora", "header", "gdbm.h", "sudo dnf install /usr/include/gdbm.h"),
        ("fedora", "header", "hb.h", "dnf provides '*/hb.h'"),
        ("rhel", "library", "dw", "sudo dnf install elfutils-devel"),
        ("rhel", "library", "gdbm", "sudo dnf install /usr/lib64/libgdbm.so"),
        ("centos", "library", "boost_system", "sudo dnf install boost-devel"),
        ("rocky", "shared_object", "libnuma.so.1", "sudo dnf install 'libnuma.so.1()(64bit)'"),
        ("fedora", "cmake_package", "Qt5Charts", "sudo dnf install 'cmake(Qt5Charts)'"),
        ("fedora", "cmake_package", "Vulkan", "sudo dnf install 'pkgconfig(vulkan)'"),
        ("fedora", "program", "xmlto", "sudo dnf install '/usr/bin/xmlto'"),
        ("fedora", "python_module", "bcc", "dnf search bcc"),
        ("opensuse", "header", "gelf.h", "sudo zypper install libelf-devel"),
        ("opensuse", "header", "libudev.h", "sudo zypper install 'pkgconfig(libudev)'"),
        ("arch", "header", "numa.h", "sudo pacman -S --needed numactl"),
        ("arch", "header", "papi.h", "pacman -F papi.h"),
        ("alpine", "header", "gelf.h", "sudo apk add elfutils-dev"),
        ("alpine", "program", "xmlto", "apk search cmd:xmlto"),
        ("ubuntu", "program", "perf", "sudo apt install linux-tools-$(uname -r)"),
    ],
)
def test_gives_the_command_of_the_distribution(distribution, kind, name, command):
    assert command_for(kind, name, os="linux", distribution=distribution).endswith(command)


def test_says_whose_command_it_is_only_when_the_system_is_unknown():
    assert "On Debian or Ubuntu" in text_for("header", "papi.h")
    assert "On Debian" not in text_for("header", "papi.h", distribution="ubuntu")


@pytest.mark.parametrize(
    ("distribution", "is_named"), [("fedora", True), (None, True), ("ubuntu", False), ("arch", False)]
)
def test_fedoras_name_is_given_where_it_may_apply(distribution, is_named):
    assert ("pciutils-devel" in text_for("header", "pci/pci.h", distribution=distribution)) == is_named


def test_an_unlisted_distribution_gets_no_command():
    assert "```" not in text_for("header", "papi.h", distribution="slackware")


def test_names_the_flag_for_a_header_off_the_default_path():
    assert "`-I/usr/include/glib-2.0`" in text_for("header", "glib.h")
    assert "-I" not in text_for("header", "papi.h")


@pytest.mark.parametrize(("system", "command"), [("windows", "vcpkg install zlib"), ("macos", "brew install zlib")])
def test_off_linux_only_portable_projects_are_named(system, command):
    assert command_for("header", "zlib.h", os=system, distribution="ubuntu") == command
    assert text_for("header", "numa.h", os=system) is None
    assert "apt" not in text_for("python_module", "yaml", os=system)


def test_pip_gets_the_distributions_name_and_never_a_guess():
    assert command_for("python_module", "elftools") == "python3 -m pip install pyelftools"
    assert "pip" not in text_for("python_module", "apt_pkg")
    assert command_for("python_module", "pip") == "sudo apt install python3-pip"
    assert "apt" not in text_for("python_module", "CppHeaderParser")


@pytest.mark.parametrize(
    ("kind", "name", "fix_id", "advice"),
    [
        ("header", "cupti.h", "install-cupti", "-I/usr/local/cuda/extras/CUPTI/include"),
        ("shared_object", "libcupti.so.12", "install-cupti", "LD_LIBRARY_PATH"),
        ("library", "cuda", "install-nvidia-driver", "stubs"),
        ("program", "nvcc", "install-cuda-toolkit", "/usr/local/cuda/bin"),
        ("header", "hip/hip_runtime.h", "install-rocm", "/opt/rocm"),
        ("header", "hipblas/hipblas.h", "install-rocm", "/opt/rocm"),
        ("header", "cudnn.h", "install-cudnn", "CPATH"),
        ("header", "ittnotify.h", "install-itt", "sdk/include"),
        ("header", "pin.H", "install-pin", "PIN_ROOT"),
        ("header", "dr_api.h", "install-dynamorio", "DynamoRIO_DIR"),
        ("library", "xptifw", "install-oneapi", "setvars.sh"),
    ],
)
def test_a_vendors_file_gets_its_sdk(kind, name, fix_id, advice):
    fix = install_fix({kind: name}, Environment(distribution="ubuntu"))
    assert fix.id == fix_id
    assert advice in fix.text and "apt" not in fix.text


@pytest.mark.parametrize(("header", "package"), [("hsakmt.h", "hsakmt-roct"), ("hsa/hsa.h", "hsa-rocr")])
def test_an_sdks_component_is_named(header, package):
    assert f"`{package}`" in text_for("header", header)


def test_every_sdk_has_a_source_and_keeps_unix_paths_from_windows():
    assert all(sdk.source.startswith("https://") and "/usr/" not in sdk.windows_advice for sdk in sdks())
    assert "%CUDA_PATH%" in text_for("header", "cupti.h", os="windows")


def test_every_kind_has_its_words():
    assert set(install_texts().subjects) == set(KINDS)


@settings(derandomize=True, deadline=None)
@given(st.text(), st.sampled_from("`$;|&'\"\n\t@<( "), st.text())
def test_a_name_with_anything_active_in_it_gets_no_fix(before, active, after):
    assert text_for("header", f"hip/{before}{active}{after}.h") is None


@pytest.mark.parametrize(
    ("distribution", "version", "program"), [("centos", "7.9", "yum"), ("amzn", "2", "yum"), ("rhel", "8", "dnf")]
)
def test_an_old_release_gets_yum(distribution, version, program):
    command = command_for("header", "numa.h", distribution=distribution, distribution_version=version)
    assert command == f"sudo {program} install numactl-devel"


def test_msys2_has_its_own_packages():
    command = command_for("header", "zlib.h", os="windows", distribution="msys2")
    assert command == "pacman -S --needed $MINGW_PACKAGE_PREFIX-zlib"


def test_each_counterpart_row_is_whole_and_belongs_to_a_debian_package():
    table = counterparts()
    assert set(table.managers) <= set(install_texts().managers)
    assert [key for key, row in table.packages.items() if len(row) != len(table.managers)] == []
    assert [key for key in table.packages if "*" not in key and not releases_with(key)] == []


@pytest.mark.parametrize(
    ("name", "environment", "remark"),
    [
        ("ncurses.h", {"os": "macos"}, "brew --prefix"),
        ("zlib.h", {"os": "windows"}, "CMAKE_TOOLCHAIN_FILE"),
        ("pcap.h", {"distribution": "rocky"}, "CRB"),
    ],
)
def test_says_what_the_command_alone_does_not_do(name, environment, remark):
    assert remark in text_for("header", name, **environment)
    assert remark not in text_for("program", "cmake", **environment)


def test_no_folder_is_named_that_only_one_release_has():
    assert "-I/" not in text_for("header", "Python.h", distribution="ubuntu")
    assert "-I/usr/include/libxml2" in text_for("header", "libxml/parser.h", distribution="ubuntu")
