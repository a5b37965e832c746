# Well-known gaps in the system that a profiler is built or run on.
rules:
  - id: jdk-classes-missing
    pattern:
      - '(?:NoClassDefFoundError|ClassNotFoundException):? (?:com.sun.(?:source|tools.(?:javac|jconsole)|jdi)|sun.(?:jvmstat|tools|jvm.hotspot))\W'
      - '^com[./]sun[./]tools[./]attach[./]\w+$'
      - '(?i)(?:unable to|cannot|can not|can.t|failed to) (?:find|locate|load) \S*tools\.jar|tools\.jar\W? (?:does not exist|(?:was |is )?not found|is missing)'
      - 'AttachNotSupportedException: no providers installed|no attach in java\.library\.path|[Mm]odule jdk\.attach not found'
      - 'package (?:com\.sun\.tools\.attach|sun\.jvmstat\S*) does not exist'
      - 'tools\.jar\W? doesn.t exist|seems to be no JDK'
      - 'because ?: com\.sun\.tools\.attach\.\w+$'
    type: missing-dependency
    fixes:
      - id: jdk-needed
        text: >-
          These classes come only with a full JDK, not with a JRE. Point `JAVA_HOME` at a JDK's top directory, not at its
          `jre`, and run that JDK's `java`. They are in `lib/tools.jar` up to Java 8, so a tool that asks for this file
          needs JDK 8.
        source: https://openjdk.org/jeps/220
    match:
      - 'Caused by: java.lang.ClassNotFoundException: com.sun.source.util.TaskListener'
      - 'Unable to locate tools.jar'
      - 'Can not find tools.jar under java home: /opt/jre'
      - '/opt/jre/lib/tools.jar doesn''t exist'
    no_match: ['java.lang.ClassNotFoundException: com.example.Main']

  - id: gdb-without-python
    pattern:
      - 'Python scripting is not supported in this copy of GDB|Scripting in the "Python" language is not supported'
      - 'Undefined command: "(?:import|from|python)"'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This GDB seems to have no Python support; `gdb -batch -ex 'python print(1)'` tells. Install your distribution's
          full `gdb` package in place of a minimal one, or build GDB with `--with-python`.
        source: https://sourceware.org/gdb/current/onlinedocs/gdb.html/Python.html
        tried: '--with-python'
    match: ['Undefined command: "import".  Try "help".']
    no_match: ['Undefined command: "bt2".  Try "help".']

  - id: packet-driver-missing
    pattern: '(?i)\b(?:wpcap|npcap|packet)\.dll\b.{0,20}(?:not found|missing)|(?:load|find|missing|without) \W?(?:wpcap|npcap|packet)\.dll'
    type: library-load
    phase: run
    fixes:
      - text: >-
          That DLL comes with the capture driver. Install [Npcap](https://npcap.com/), and tick "Install Npcap in WinPcap
          API-compatible Mode" in its installer.
        source: https://npcap.com/guide/npcap-users-guide.html
        tried: '(?i)API-compatible'
    match: ['The code execution cannot proceed because wpcap.dll was not found.']
    no_match: ['Loaded wpcap.dll']

  - id: c11-header-missing
    pattern: 'fatal error: .?(?:stdatomic|stdalign|stdnoreturn)\.h\W{1,2}(?:No such file|file not found)'
    when: {os: [linux], lacks: '-nostdinc|(?i:bindgen|bpf)'}
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This header comes with the compiler, in GCC from 4.9 on. Build with a newer one; on CentOS and RHEL 7, a
          `devtoolset` package has it.
        source: https://gcc.gnu.org/gcc-4.9/changes.html
    match: ['arch.h:4:23: fatal error: stdatomic.h: No such file or directory']
    no_match: ['#include <stdatomic.h>']

  - id: bsd-header-on-musl
    pattern: 'fatal error: .?sys/(?:queue|cdefs|tree)\.h\W{1,2}(?:No such file|file not found)'
    when: {mentions: '(?i)alpine|\bapk add'}
    type: missing-dependency
    phase: build
    fixes:
      - text: 'Alpine''s C library, musl, leaves this header out. Add it with `apk add bsd-compat-headers`.'
        source: https://wiki.musl-libc.org/faq.html
        tried: 'bsd-compat-headers'
    match: ['memprof.c:24:23: fatal error: sys/queue.h: No such file or directory']
    no_match: ['#include <sys/queue.h>']

  - id: kernel-header-on-musl
    pattern: 'fatal error: .?(?:linux|asm)/\w+\.h\W{1,2}(?:No such file|file not found)'
    when: {mentions: '(?i)alpine|\bapk add', lacks: '/virtual/main\.c|definitions\.h'}
    type: missing-dependency
    phase: build
    fixes:
      - text: 'Alpine keeps the kernel''s headers apart from the compiler. Add them with `apk add linux-headers`.'
        source: https://github.com/alpinelinux/aports/blob/master/main/linux-headers/APKBUILD
        tried: 'apk .*linux-headers'
    match: ['events.c:9:10: fatal error: linux/perf_event.h: No such file or directory']
    no_match: ['#include <linux/perf_event.h>']

  - id: old-procps-missing
    pattern: 'proc/(?:readproc|sysinfo|procps)\.h\W{1,2}(?:No such file|file not found)|(?i:\b(?:library |lib)procps\b.{0,30}not found)'
    unless: '^\s*-- |^checking '
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This needs the development files of procps 3: `libprocps-dev` up to Debian 11 and Ubuntu 22.04, or
          `procps-ng-devel` on RHEL. Later systems have only `libproc2`, whose interface differs.
        source: https://gitlab.com/procps-ng/procps/-/blob/master/NEWS
        tried: 'libprocps\d*-dev|procps-ng-devel'
    match: ['stats.cpp:3:10: fatal error: proc/readproc.h: No such file or directory']
    no_match: ['#include <proc/readproc.h>']

  - id: windows-library-not-linked
    pattern:
      - '(?:reference to|external symbol) \W?_*imp_+(?P<shlwapi>SHGetValue[AW]|Path(?:FileExists|Combine|RemoveFileSpec)[AW])'
      - '(?:reference to|external symbol) \W?_*imp_+(?P<ws2_32>WSA[A-Z]\w+|closesocket|getaddrinfo)'
      - '(?:reference to|external symbol) \W?_*imp_+(?P<dbghelp>Sym[A-Z]\w+|StackWalk64|MiniDumpWriteDump)'
    type: link-error
    phase: build
    fixes:
      - id: link-shlwapi
        text: '`{{ shlwapi }}` is in a library of Windows. Put `-lshlwapi` at the end of the link command, or `shlwapi.lib` with MSVC.'
        source: https://learn.microsoft.com/en-us/windows/win32/api/shlwapi/
      - id: link-winsock
        text: '`{{ ws2_32 }}` is in a library of Windows. Put `-lws2_32` at the end of the link command, or `ws2_32.lib` with MSVC.'
        source: https://learn.microsoft.com/en-us/windows/win32/winsock/creating-a-basic-winsock-application
      - id: link-dbghelp
        text: '`{{ dbghelp }}` is in a library of Windows. Put `-ldbghelp` at the end of the link command, or `dbghelp.lib` with MSVC.'
        source: https://learn.microsoft.com/en-us/windows/win32/api/dbghelp/
    match: ["sysinfo.cc:(.text+0x637): undefined reference to `__imp_SHGetValueA'"]
    no_match: ["main.cc:(.text+0x63): undefined reference to `__imp_Frobnicate'"]

  - id: qt-private-headers-missing
    pattern:
      - 'fatal error: .?(?:Qt(?:Core|Gui|Widgets)/)?(?:private|qpa)/q\w+\.h\W{1,2}(?:No such file|file not found)'
      - 'Qt[56]? installation contains private headers|Unknown module\(s\) in QT: (?:core|gui|widgets)[-_]private'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Qt's private headers are packaged apart. Install `qtbase5-private-dev` or `qt6-base-private-dev` on Debian and
          Ubuntu, or `qt5-qtbase-private-devel` or `qt6-qtbase-private-devel` on Fedora.
        source: https://packages.debian.org/stable/qtbase5-private-dev
        when: {os: [linux]}
        tried: '-private-dev'
    match: ['probe.cpp:9:10: fatal error: private/qobject_p.h: No such file or directory']
    no_match: ['#include <private/qobject_p.h>']

  - id: raw-socket-denied
    pattern: '(?i)(?:\bsocket(?:\([^)]*\))?|raw socket|pcap_\w+(?:\([^)]*\))?):? (?:failed:? )?Operation not permitted|CAP_NET_RAW (?:may be|is) required'
    when: {os: [linux], isolation: [none, vm]}
    type: permission
    phase: run
    fixes:
      - text: >-
          Capturing packets and opening raw sockets take extra rights. Run it with `sudo`, or give the program just
          these: `sudo setcap cap_net_raw,cap_net_admin+ep <program>`.
        source: https://man7.org/linux/man-pages/man7/capabilities.7.html
        tried: 'setcap|(?:^|[$%] )sudo '
        caution: 'Every user of that program can then read the network traffic. `sudo setcap -r <program>` undoes it.'
    match: ['eth0: socket: Operation not permitted', 'Attempt to create packet socket failed - CAP_NET_RAW may be required']
    no_match: ['socket: Connection refused']

  - id: docker-socket-denied
    pattern:
      - 'permission denied while trying to connect to the [Dd]ocker'
      - 'docker\.sock: connect: permission denied'
    when: {os: [linux]}
    type: permission
    fixes:
      - text: >-
          Your user may not reach Docker's daemon. Run the command with `sudo`, or join the `docker` group with `sudo
          usermod -aG docker $USER` and log in again.
        source: https://docs.docker.com/engine/install/linux-postinstall/
        tried: 'usermod|docker group'
        caution: 'That group is as powerful as root. `sudo gpasswd -d $USER docker` leaves it.'
    match:
      - 'Got permission denied while trying to connect to the Docker daemon socket'
      - 'dial unix /var/run/docker.sock: connect: permission denied'
    no_match: ['Cannot connect to the Docker daemon']

  - id: address-randomization-locked
    pattern:
      - 'Error disabling address space randomization: Operation not permitted|personality set failed: Operation not permitted'
      - '(?i:(?:can.t|cannot|failed to|unable to) set personality|personality\(\S*\)(?: failed)?): Operation not permitted'
    when: {isolation: [container]}
    type: permission
    phase: run
    weight: symptom
    fixes:
      - text: >-
          A container's default seccomp profile blocks this call. Start it with `--cap-add SYS_PTRACE --security-opt
          seccomp=unconfined`.
        source: https://docs.docker.com/engine/security/seccomp/
        tried: 'seccomp[=:] ?unconfined'
        caution: 'That lifts the filter on system calls. Start the container without it afterwards.'
    match:
      - 'warning: Error disabling address space randomization: Operation not permitted'
      - 'Can''t set personality: Operation not permitted'
    no_match: ['set disable-randomization off']

  - id: gdb-auto-load-declined
    pattern: 'auto-loading has been declined by your'
    type: permission
    phase: run
    weight: hint
    fixes:
      - text: >-
          GDB loads scripts only from places that you trust. Add `add-auto-load-safe-path <that file>` to `~/.gdbinit`.
        source: https://sourceware.org/gdb/current/onlinedocs/gdb.html/Auto_002dloading-safe-path.html
    match: ['warning: File "/src/.gdbinit" auto-loading has been declined by your `auto-load safe-path''']
    no_match: ['show auto-load']

  - id: module-load-denied
    pattern: 'could not insert .*: Operation not permitted'
    when: {isolation: [none, vm]}
    type: permission
    phase: run
    fixes:
      - text: >-
          Loading a kernel module takes root, so use `sudo`. If root is refused too, the kernel probably asks for a
          signed module, as it does under Secure Boot. Sign the module then.
        source: https://www.kernel.org/doc/html/latest/admin-guide/module-signing.html
        tried: '(?i)secure ?boot'
    match: ['modprobe: ERROR: could not insert ''sep'': Operation not permitted']
    no_match: ['could not insert ''sep'': File exists']

  - id: file-watch-limit
    pattern:
      - '(?i)inotify watch limit reached|System limit for number of file watchers reached|inotify instance limit reached'
      - '(?i)inotify_add_watch\b.{0,200}no space left on device|inotify_init1?\W{0,3} ?(?:failed: )?too many open files'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The kernel's limit on watched files is used up. Raise it with `sudo sysctl -w
          fs.inotify.max_user_watches=524288 fs.inotify.max_user_instances=512`.
        source: https://man7.org/linux/man-pages/man7/inotify.7.html
        tried: 'max_user_watches'
        caution: 'Each watch takes kernel memory. A reboot restores the old limits.'
    match:
      - 'OSError: inotify watch limit reached'
      - 'inotify_add_watch /sys/fs/cgroup/cpuset: no space left on device'
      - 'inotify_init: too many open files'
    no_match: ['inotify watch added']

  - id: delay-accounting-off
    pattern: 'CONFIG_TASK_DELAY_ACCT (?:and kernel.task_delayacct sysctl )?not enabled'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          From Linux 5.14 on, delay accounting is off by default. Turn it on with `sudo sysctl -w
          kernel.task_delayacct=1`. If that setting is absent, the kernel must be built with `CONFIG_TASK_DELAY_ACCT`.
        source: https://www.kernel.org/doc/html/latest/accounting/delay-accounting.html
        tried: 'task_delayacct ?= ?1'
        caution: 'It slows the system a little. Set it back to 0 afterwards.'
    match: ['CONFIG_TASK_DELAY_ACCT not enabled in kernel, cannot determine SWAPIN and IO %']
    no_match: ['CONFIG_TASK_DELAY_ACCT=y']

  - id: bpf-global-data-unsupported
    pattern: 'kernel doesn.t support global data'
    when: {lacks: 'Operation not permitted'}
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Global variables in BPF programs need Linux 5.2 or later. Check `uname -r`, and boot a newer kernel.
        source: https://github.com/iovisor/bcc/blob/master/docs/kernel-versions.md
    match: ['libbpf: kernel doesn''t support global data']
    no_match: ['libbpf: map .bss: global data']

  - id: bpf-object-without-btf
    pattern: 'libbpf: (?:BTF is required, but is missing|failed to find BTF for extern)'
    type: compile-error
    fixes:
      - text: >-
          The BPF object holds no type information. Compile it with `-g` and clang 10 or later, as in `clang -g -O2
          -target bpf`, and do not strip its `.BTF` section.
        source: https://github.com/libbpf/libbpf/blob/master/README.md
        tried: 'clang.* -g\b'
    match: ['libbpf: BTF is required, but is missing or corrupted.']
    no_match: ['libbpf: loading kernel BTF']

  - id: libbpf-header-without-folder
    pattern: 'fatal error: .?bpf_(?:helpers|endian|tracing|core_read)\.h\W{1,2}(?:No such file|file not found)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This header belongs to libbpf. Install `libbpf-dev` (`libbpf-devel` on Fedora and RHEL), and compile with
          `-I/usr/include/bpf`. If the project bundles libbpf, run `git submodule update --init --recursive` instead.
        source: https://github.com/libbpf/libbpf/blob/master/README.md
    match: ['probe.c:2:10: fatal error: ''bpf_helpers.h'' file not found']
    no_match: ['#include "bpf_helpers.h"']

  - id: kernel-tree-header-missing
    pattern: 'fatal error: .?uapi/linux/\w+\.h\W{1,2}(?:No such file|file not found)'
    when: {os: [linux], lacks: '/virtual/main\.c|definitions\.h|<built-in>'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          `uapi/` exists only in the kernel's own headers. Install `linux-headers-$(uname -r)` or `kernel-devel` and add
          their `include` folders with `-I`, or include the header as `<linux/...>` without `uapi/`.
        source: https://www.kernel.org/doc/html/latest/kbuild/headers_install.html
    match: ['hello.c:1:10: fatal error: ''uapi/linux/bpf.h'' file not found']
    no_match: ['#include <uapi/linux/bpf.h>']

  - id: build-type-unknown
    pattern: 'cannot guess build type; you must specify one'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The bundled `config.guess` is older than your processor. Replace it and `config.sub` with Automake's copies by
          running `autoreconf -fi`, or name the system, as in `./configure --build=aarch64-unknown-linux-gnu`.
        source: https://www.gnu.org/software/gettext/manual/html_node/config_002eguess.html
        tried: '--build='
    match: ['configure: error: cannot guess build type; you must specify one']
    no_match: ['checking build system type... x86_64-pc-linux-gnu']

  - id: qmake-without-qt
    pattern:
      - 'qmake: could not (?:find a Qt installation of|exec ./usr/lib\S*/qt4/bin/qmake)'
      - 'qmake: could not exec ./usr/lib\S*/qt5/bin/qmake|No qmake Qt5 binary found'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This `qmake` only chooses between releases of Qt, and finds none. Install `qtbase5-dev` and `qt5-qmake`, then
          run `export QT_SELECT=qt5`.
        source: https://packages.debian.org/stable/qtchooser
        tried: 'QT_SELECT'
    match:
      - 'qmake: could not find a Qt installation of '''''
      - 'qmake: could not exec ''/usr/lib/qt5/bin/qmake'': No such file or directory'
    no_match: ['qmake: done']

  - id: qt5-default-removed
    pattern: 'Package .qt5-default. has no installation candidate|Unable to locate package qt5-default'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          `qt5-default` is gone since Debian 11 and Ubuntu 21.04. Install `qtbase5-dev` and `qt5-qmake` in its place.
        source: https://packages.debian.org/stable/qtbase5-dev
        tried: 'qtbase5-dev'
    match: ['E: Package ''qt5-default'' has no installation candidate']
    no_match: ['Setting up qt5-default']

  - id: qml-module-missing
    pattern: 'module "(?P<module>Qt[\w.]+)" (?:version \S+ )?is not installed'
    when: {os: [linux]}
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Distributions package each QML module apart. On Debian and Ubuntu, the package of `{{ module }}` is named
          after it, as in `qml-module-qt-labs-platform`. `QtQuick.Controls` 2 is in `qml-module-qtquick-controls2`, and
          for Qt 6 the names begin with `qml6-module-`.
        source: https://packages.debian.org/stable/qml-module-qtquick-controls
        tried: 'qml6?-module-'
    match: ['qrc:/main.qml:2 module "QtQuick.Controls" is not installed']
    no_match: ['import QtQuick.Controls']

  - id: gobject-namespace-missing
    pattern:
      - 'ValueError: Namespace (?P<namespace>\w+) not available'
      - 'Typelib file for namespace .(?P<namespace>\w+)\W.{0,30}not found'
    when: {os: [linux]}
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The introspection data of `{{ namespace }}` is not installed. On Debian and Ubuntu it is in a package whose name
          begins with `gir1.2-`, such as `gir1.2-gtk-3.0`; `apt search gir1.2 {{ namespace }}` finds it.
        source: https://pygobject.gnome.org/getting_started.html
        tried: 'gir1\.2-'
    match:
      - 'ValueError: Namespace Gtk not available'
      - 'Requiring GTop, version none: Typelib file for namespace ''GTop'' (any version) not found'
    no_match: ['Namespace(verbose=False)']

  - id: tkinter-missing
    pattern: 'No module named .?(?:_tkinter|Tkinter)\b'
    type: missing-dependency
    fixes:
      - text: >-
          Tk's bindings are packaged apart from Python, and pip cannot install them. Install `python3-tk` on Debian or
          Ubuntu, `python3-tkinter` on Fedora, or `python-tk` with Homebrew. `Tkinter` with a capital T exists only in
          Python 2.
        source: https://docs.python.org/3/library/tkinter.html
        tried: 'python3?-tk'
    match: ['ImportError: No module named _tkinter']
    no_match: ['No module named tkinterweb']

  - id: numpy-alias-removed
    pattern: 'module .numpy. has no attribute .(?:float|int|bool|object|str|complex)\W'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          NumPy 1.24 removed this alias. Upgrade the package that uses it, or go back with `python3 -m pip install
          "numpy<1.24"`.
        source: https://numpy.org/doc/stable/release/1.24.0-notes.html
        tried: 'numpy ?[<=]=? ?1\.2'
    match: ['AttributeError: module ''numpy'' has no attribute ''float''.']
    no_match: ['module ''numpy'' has no attribute ''float128''']

  - id: flask-dependency-too-new
    pattern: 'cannot import name .(?:soft_unicode. from .markupsafe|(?:escape|Markup). from .jinja2|json. from .itsdangerous|(?:url_quote|BaseResponse). from .werkzeug)'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          An old Flask or Jinja2 has met a newer release of a package that it uses. Upgrade them together: `python3 -m
          pip install --upgrade flask jinja2`. If the tool pins an old Flask, upgrade the tool.
        source: https://github.com/pallets/markupsafe/issues/284
    match: ['ImportError: cannot import name ''soft_unicode'' from ''markupsafe''']
    no_match: ['from markupsafe import soft_unicode']

  - id: python-lacks-match
    pattern: 'SyntaxError: invalid syntax'
    near: '(?:^|\s)match [\w.()]+:(?:\s|$)'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          The `match` statement needs Python 3.10 or later. Run the tool with a newer Python, or use an older release of
          the tool.
        source: https://docs.python.org/3/whatsnew/3.10.html
    match: ["    match self:\n          ^\nSyntaxError: invalid syntax"]
    no_match: ["    print x\nSyntaxError: invalid syntax"]

  - id: notebook-extension-not-loaded
    pattern: '(?:Line|Cell) magic (?:function )?.%%?(?:lprun|mprun|memit|snakeviz|pyinstrument|scalene|scrun|memray_flamegraph)\W? not found'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Load the profiler's extension in the notebook first, with `%load_ext` and the name of its module, such as
          `%load_ext line_profiler`.
        source: https://ipython.readthedocs.io/en/stable/config/extensions/index.html
        tried: '%load_ext'
    match: ['UsageError: Line magic function `%lprun` not found.']
    no_match: ['UsageError: Line magic function `%foo` not found.']

  - id: php-profiler-not-enabled
    pattern: 'Call to undefined function (?:\S+\\)?(?:xhprof|tideways|memprof|xdebug|spx|meminfo)_\w+\('
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The profiler's extension is not loaded. Add its `extension=` line (`zend_extension=` for Xdebug) to the
          `php.ini` in use, restart PHP-FPM or the web server, and check with `php -m` or `phpinfo()`. The command line
          and the web server often read different files.
        source: https://www.php.net/manual/en/install.pecl.php
        tried: 'php -m'
    match: ['PHP Fatal error: Uncaught Error: Call to undefined function xhprof_enable()']
    no_match: ['Call to undefined function foo()']

  - id: php-memory-limit
    pattern: 'Allowed memory size of \d+ bytes exhausted'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          PHP has reached its `memory_limit`. Raise it in `php.ini`, or for one run with `php -d memory_limit=2G`.
        source: https://www.php.net/manual/en/ini.core.php#ini.memory-limit
        tried: 'memory_limit'
    match: ['PHP Fatal error: Allowed memory size of 134217728 bytes exhausted']
    no_match: ['memory_limit = 128M']

  - id: javafx-missing
    pattern: 'JavaFX runtime components are missing|(?:NoClassDefFoundError|ClassNotFoundException): javafx[./]|package javafx\.\S+ does not exist'
    type: missing-dependency
    fixes:
      - text: >-
          Most JDKs come without JavaFX. Use one that bundles it, or install OpenJFX and start Java with `--module-path
          <its lib folder> --add-modules javafx.controls,javafx.fxml`.
        source: https://openjfx.io/openjfx-docs/
        tried: '--module-path'
    match: ['java.lang.NoClassDefFoundError: javafx/application/Application']
    no_match: ['at javafx.application.Application.launch']

  - id: java-ee-removed
    pattern: '(?:NoClassDefFoundError|ClassNotFoundException): javax[./](?:xml[./]bind|activation)[./]|package javax\.xml\.bind\S* does not exist'
    type: toolchain-version
    fixes:
      - text: >-
          Java 11 removed these classes. Run the tool with Java 8, or put the JAXB libraries (`jaxb-api` and its
          runtime) on the class path.
        source: https://openjdk.org/jeps/320
    match: ['java.lang.NoClassDefFoundError: javax/xml/bind/JAXBException']
    no_match: ['at javax.xml.bind.JAXB.unmarshal']

  - id: java-headless
    pattern: 'Can.t load library: \S+/libawt_xawt\.so'
    type: library-load
    phase: run
    fixes:
      - text: >-
          This Java is a headless one, which cannot open windows. Install the full package, such as `default-jre` in
          place of `default-jre-headless`.
        source: https://packages.debian.org/stable/default-jre-headless
    match: ['java.lang.UnsatisfiedLinkError: Can''t load library: /usr/lib/jvm/java-11/lib/libawt_xawt.so']
    no_match: ['Loaded libawt_xawt.so']

  - id: valgrind-tool-not-found
    pattern: 'valgrind: failed to start tool .* No such file or directory'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Valgrind cannot find its tools. Run `make install` if you built it, or set `VALGRIND_LIB` to the folder that
          holds them, which is `libexec/valgrind` or `lib/valgrind` under its prefix.
        source: https://valgrind.org/docs/manual/dist.readme-developers.html
        tried: 'VALGRIND_LIB'
    match: ['valgrind: failed to start tool ''memcheck'' for platform ''amd64-linux'': No such file or directory']
    no_match: ['valgrind: using tool memcheck']

  - id: node-openssl-3
    pattern: 'digital envelope routines::unsupported|ERR_OSSL_EVP_UNSUPPORTED'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          From release 17 on, Node.js refuses a hash that older webpack uses. Build with Node.js 16, or set
          `NODE_OPTIONS=--openssl-legacy-provider` for this build.
        source: https://nodejs.org/en/blog/release/v17.0.0
        tried: 'legacy-provider'
    match: ['Error: error:0308010C:digital envelope routines::unsupported']
    no_match: ['digital envelope routines:bad decrypt']

  - id: npm-peer-conflict
    pattern: 'ERESOLVE (?:unable to resolve dependency tree|could not resolve)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          From release 7 on, npm stops at peer dependencies that conflict. Install with `npm install
          --legacy-peer-deps`.
        source: https://docs.npmjs.com/cli/v10/using-npm/config#legacy-peer-deps
        tried: '(?i)tried.{0,40}legacy-peer-deps'
    match: ['npm ERR! ERESOLVE unable to resolve dependency tree']
    no_match: ['npm WARN ERESOLVE overriding peer dependency']

  - id: go-sum-incomplete
    pattern: 'missing go\.sum entry'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          `go.sum` lacks a module. Run `go mod tidy`, then build again.
        source: https://go.dev/ref/mod#go-mod-tidy
        tried: 'go mod tidy'
    match: ['main.go:5:2: missing go.sum entry for module providing package x']
    no_match: ['go: writing go.sum']

  - id: needs-gnu-make
    pattern: 'line \d+: (?:Need an operator|Missing dependency operator|Invalid line type)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This Makefile is written for GNU Make, and BSD's `make` cannot read it. Install `gmake` and run that.
        source: https://docs.freebsd.org/en/books/porters-handbook/uses/
        tried: '\bgmake\b'
    match: ['make: "Makefile" line 12: Need an operator']
    no_match: ['Makefile:12: *** missing separator.']

  - id: mpi-too-few-slots
    pattern: 'There are not enough slots available in the system'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          Open MPI starts one process for each core at most. Ask for fewer with `-n`, or add `--oversubscribe`.
        source: https://docs.open-mpi.org/en/main/man-openmpi/man1/mpirun.1.html
        tried: 'mpirun.*--oversubscribe'
    match: ['There are not enough slots available in the system to satisfy the 4 slots']
    no_match: ['4 slots available']

  - id: helper-program-not-run
    pattern:
      - 'autoreconf\S*: (?:error: )?failed to run (?P<program>[\w-]+): No such file'
      - '/usr/bin/(?P<program>perl|python3|ruby|gawk|tclsh): bad interpreter: No such file'
      - 'spawn(?:Sync)? (?:/usr)?(?:/bin/)?(?P<program>bash|gcc|g\+\+|gdb|unzip|xdg-open|strace|ps) ENOENT'
      - '(?:sh|line \d+): /(?:usr/)?s?bin/(?P<program>[\w+-]+): (?:No such file or directory|not found)$'
    type: missing-dependency
    match:
      - 'autoreconf: failed to run aclocal: No such file or directory'
      - 'Error: spawnSync /bin/bash ENOENT'
      - 'sh: /sbin/ifconfig: No such file or directory'
    no_match: ['autoreconf: running: aclocal']

  - id: glibc-extension-on-musl
    pattern: 'fatal error: .?(?:argp|fts|obstack|libintl)\.h\W{1,2}(?:No such file|file not found)'
    when: {mentions: '(?i)alpine|\bapk add'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Alpine's C library, musl, leaves this out. Add its package with `apk add`, and link it: `argp-standalone`
          (`-largp`), `musl-fts-dev` (`-lfts`), `musl-obstack-dev` (`-lobstack`) or `gettext-dev` (`-lintl`).
        source: https://github.com/ericonr/argp-standalone
    match: ['main.c:3:10: fatal error: argp.h: No such file or directory']
    no_match: ['main.c:3:10: fatal error: zlib.h: No such file or directory']

  - id: java-option-too-new
    pattern: 'Unrecognized option: --(?:add-(?:opens|exports|modules)|module-path)'
    type: toolchain-version
    fixes:
      - id: newer-java
        text: >-
          That option needs Java 9 or later, and an older Java is in use. Install a newer JDK, and point `JAVA_HOME` and
          `PATH` at it.
        source: https://openjdk.org/jeps/403
    match: ['Unrecognized option: --add-opens=java.base/java.lang=ALL-UNNAMED']
    no_match: ['Unrecognized option: --version']

  - id: mpi-refuses-root
    pattern: 'has detected an attempt to run as root'
    type: permission
    phase: run
    fixes:
      - text: >-
          Open MPI does not start as root. Run it as an ordinary user, or add `--allow-run-as-root` to `mpirun`, as is
          usual in a container.
        source: https://docs.open-mpi.org/en/main/man-openmpi/man1/mpirun.1.html
        caution: 'A faulty program can then damage the whole system.'
    match: ['mpirun has detected an attempt to run as root.']
    no_match: ['mpirun noticed that process rank 0 exited on signal 11']

  - id: image-for-other-cpu
    pattern: 'no matching manifest for linux/arm|The requested image''s platform \(linux/amd64\) does not match'
    type: unsupported-hardware
    weight: symptom
    fixes:
      - text: >-
          The image exists only for x86-64. Build it on this machine, or run it with `--platform linux/amd64`. That is
          emulation, where perf events, BPF and ptrace do not work.
        source: https://docs.docker.com/engine/containers/run/
        tried: '--platform'
    match: ['no matching manifest for linux/arm64/v8 in the manifest list entries']
    no_match: ['manifest for acme:1 not found']

  - id: docker-not-running
    pattern: 'Cannot connect to the Docker daemon|docker\.sock: connect: (?:no such file|connection refused)'
    type: runtime-error
    fixes:
      - text: >-
          No Docker daemon answers at that socket. Start it with `sudo systemctl start docker`, or set `DOCKER_HOST` if
          it listens elsewhere. A tool inside a container needs `-v /var/run/docker.sock:/var/run/docker.sock`.
        source: https://docs.docker.com/engine/daemon/troubleshoot/
        tried: 'DOCKER_HOST|docker\.sock:/'
        caution: 'Whoever can use that socket has root''s power over the host.'
    match: ['dial unix /var/run/docker.sock: connect: no such file or directory']
    no_match: ['dial unix /var/run/docker.sock: connect: permission denied']

  - id: java-main-class-not-found
    pattern: '(?i)could not find or load main class'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          That class is not on the classpath. Build the project first, or use a release in place of the source archive.
          If you start `java` yourself, give `-cp` every JAR; Windows separates them with `;` and other systems with
          `:`.
        source: https://docs.oracle.com/en/java/javase/17/docs/specs/man/java.html
        tried: '(?i)classpath'
    match: ['Error: Could not find or load main class com.example.Main']
    no_match: ['Main-Class: com.example.Main']

  - id: jmh-list-not-generated
    pattern: 'Unable to find the resource: /META-INF/BenchmarkList'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          JMH's annotation processor writes that list, and it has not run. Add
          `org.openjdk.jmh:jmh-generator-annprocess` as an annotation processor, turn annotation processing on in the
          IDE, and rebuild.
        source: https://github.com/openjdk/jmh
        tried: 'annprocess'
    match: ['ERROR: Unable to find the resource: /META-INF/BenchmarkList']
    no_match: ['Writing META-INF/BenchmarkList']
