"""A build script's own sentence gets the package for what it lacks, and none for what it only mentions."""

from io import BytesIO

import pytest

from bot.answers.diagnoser import Diagnoser
from bot.settings.layers import shipped_knowledge

DIAGNOSER = Diagnoser(shipped_knowledge())
CONFIGURE = "configure: error: "
CMAKE = "CMake Error at CMakeLists.txt:20 (message):\n  "
MESON = "meson.build:9:2: ERROR: Problem encountered: "
SETUP_PY = 'Traceback (most recent call last):\n  File "/src/setup.py", line 40, in <module>\n    main()\n'


def diagnose(log):
    return DIAGNOSER.log(DIAGNOSER.scan(BytesIO(log.encode())))


def packages(diagnosis):
    return " ".join(package for fix in diagnosis.fixes for package in fix.packages)


@pytest.mark.parametrize(
    ("log", "wanted"),
    [
        (CONFIGURE + "Building the manual was requested, but xmlto not found", "xmlto"),
        (CONFIGURE + "'libzstd' is required but it doesn't seem to be installed.", "libzstd-dev"),
        (CONFIGURE + "You have GLib 2.0 installed but I cannot find GTK+ 2.0.", "libgtk2.0-dev"),
        (CONFIGURE + "\n\n*** Could not find the Berkeley DB headers.", "libdb-dev"),
        (CONFIGURE + "OpenLDAP client libraries >= 2.1 not found", "libldap-dev"),
        (CONFIGURE + "GNU TLS development libraries missing", "libgnutls28-dev"),
        (CONFIGURE + "LZO headers aren't properly installed", "liblzo2-dev"),
        (CONFIGURE + "openssl not found", "libssl-dev"),
        (CONFIGURE + " You need to have libpcap installed to compile acme.", "libpcap-dev"),
        (CONFIGURE + "Missing libpcap(-dev) library required to compile the example.", "libpcap-dev"),
        (CONFIGURE + "**\\* Missing development libraries for ncursesw", "libncurses-dev"),
        (CONFIGURE + "elfutils-libelf-devel is required", "libelf-dev"),
        (CONFIGURE + "Can not link librrd. Please specify --with-rrdpath=..", "librrd-dev"),
        (CONFIGURE + "Test for libcap failed", "libcap-dev"),
        (CONFIGURE + "libelf check failed", "libelf-dev"),
        (CONFIGURE + "libnuma: not found", "libnuma-dev"),
        (CONFIGURE + "libbpf is not usable", "libbpf-dev"),
        (CONFIGURE + "unable to find the elf_begin() function", "libelf-dev"),
        (CONFIGURE + "Header file for libaio is missing", "libaio-dev"),
        (CONFIGURE + "GNU Scientific Library not found", "libgsl-dev"),
        ("**Error**: You must have `libtool' installed.", "libtool"),
        ("autogen.sh: could not find `autoreconf'. `autoreconf' is required to run autogen.sh.", "autoconf"),
        ("error: failed to run custom build command for `alsa-sys v0.3.1`", "libasound2-dev"),
        (CONFIGURE + "fftw library is required!", "libfftw3-dev"),
        (CONFIGURE + "libusb-1.x is required for the probe", "libusb-1.0-0-dev"),
        (CONFIGURE + "XML::Parser perl module is required for intltool", "libxml-parser-perl"),
        (CONFIGURE + "cannot find perl module AnyEvent.", "libanyevent-perl"),
        (CONFIGURE + "xsltproc (from the libxslt source package) is required", "xsltproc"),
        ("checking for zip... no\n" + CONFIGURE + "cannot find a 'zip' binary.", "zip"),
        ("checking for glib-2.0 >= 2.40... no\n" + CONFIGURE + "GLib >= 2.40 is required", "libglib2.0-dev"),
        ("checking for libusb-1.0... no\n" + CONFIGURE + "libusb not found", "libusb-1.0-0-dev"),
        ("checking for pcap_open_live... no\n" + CONFIGURE + "no way to capture", "libpcap-dev"),
        ("checking for numa.h... no\n\n" + CONFIGURE + "a required header was not found", "libnuma-dev"),
        ("checking whether gcc -m32 works... no\n" + CONFIGURE + "Cannot enable m32 support", "gcc-multilib"),
        ("configure:1554: error: pkg-config has to be installed to build acme", "pkg-config"),
        (
            CMAKE + "The viewer cannot be built because the freetype development\n  files were not found.",
            "libfreetype-dev",
        ),
        (CMAKE + "Missing dependencies:\n\n    libdw\n    capstone", "libdw-dev libcapstone-dev"),
        (CMAKE + "Acme requires zlib for GTK output", "zlib1g-dev"),
        ("--   No package 'libbpf' found\n" + CMAKE + "This needs libbpf 0.8 or later", "libbpf-dev"),
        ('-- Could NOT find FLEX\nCMake Error at a.cmake:7 (x):\n  Unknown CMake command "FLEX_TARGET".', "flex"),
        (CMAKE + "Not found:\n\n    Could not find FreeType\n\n    * SDL2", "libfreetype-dev libsdl2-dev"),
        (CMAKE + "Could not find GTK3 include directory", "libgtk-3-dev"),
        (CONFIGURE + "Package requirements (zlib >= 1.2\n    libdw) were not met:", "zlib1g-dev libdw-dev"),
        (CONFIGURE + "cannot compile a simple Fortran program", "gfortran"),
        ("Cannot find glib2 development libraries, aborting.", "libglib2.0-dev"),
        ("Lua interpreter not found in $PATH\nconfigure failed.", "lua5.4"),
        ("./compile: 4: exec: libtool: not found", "libtool-bin"),
        (MESON + "libunistring was requested, but not found", "libunistring-dev"),
        ("Makefile:30: *** libcap-dev and libseccomp-dev must be installed.  Stop.", "libcap-dev libseccomp-dev"),
        ("Could not find the sqlite3 headers.\nmake: *** [Makefile:9: deps] Error 1", "libsqlite3-dev"),
        (SETUP_PY + "RuntimeError: Could not find libunwind. Please install it.", "libunwind-dev"),
        ("thread 'main' panicked at build.rs:20:5:\nlibelf is required but could not be found", "libelf-dev"),
    ],
)
def test_what_a_script_lacks_gets_its_package(log, wanted):
    diagnosis = diagnose(log)
    assert (diagnosis.failure, packages(diagnosis)) == ("missing-dependency", wanted)


@pytest.mark.parametrize(
    "log",
    [
        CONFIGURE + "readline is missing rl_completion_quote_character",
        CONFIGURE + "/etc/xml/catalog not found",
        CONFIGURE + "Path of systemd EnvironmentFile not found",
        CONFIGURE + "coverage was requested but the program was not found",
        CONFIGURE + "Apple Common Crypto header not found",
        "checking for SSL_get0_dane... no\n" + CONFIGURE + "OpenSSL does not support DANE: please upgrade it",
        CMAKE + "Could not find git repository",
        CMAKE + "This code requires Qt 4.x",
        CMAKE + "Writing PDB files requires at least CMake 3.1.0",
        CMAKE + "The plugin requires curl to be compiled with HTTP/2",
        "Makefile:9: *** CONFIG_FIPS=y requires CONFIG_TLS=openssl.  Stop.",
        "checking for gcc... gcc\nring.c:4:2: error: 'cap' is required here\nmake: *** [Makefile:9: all] Error 1",
    ],
)
def test_what_a_script_only_mentions_gets_none(log):
    assert packages(diagnose(log)) == ""


@pytest.mark.parametrize(
    ("sought", "wanted"),
    [
        ("initscr", "libncurses-dev"),
        ("tgetent", "libncurses-dev"),
        ("gzopen", "zlib1g-dev"),
        ("poptGetContext", "libpopt-dev"),
        ("ZSTD_compress", "libzstd-dev"),
        ("ibv_open_device", "libibverbs-dev"),
        ("mnl_socket_open", "libmnl-dev"),
        ("ip6tables", "iptables"),
        ("nc", "netcat-openbsd"),
        ("glib-compile-schemas", "libglib2.0-dev"),
        ("glib-mkenums", "libglib2.0-dev"),
        ("strlcpy", ""),
    ],
)
def test_the_last_failed_check_names_what_the_error_does_not(sought, wanted):
    assert packages(diagnose(f"checking for {sought}... no\n{CONFIGURE}Cannot go on")) == wanted


def test_a_configure_step_that_does_without_a_library_has_not_failed():
    log = "checking for libdw... no\nlibdw not found, using our own unwinder\nconfig.status: creating Makefile"
    assert diagnose(log).failure is None
