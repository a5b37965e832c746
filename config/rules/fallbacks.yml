# The usual remedy for a whole kind of failure. It is offered only where no other rule has a fix that is still untried.
# Of the rules that fit, the earlier comes first.
rules:
  - id: any-pkgconfig-module
    scope: fallback
    pattern: '(?i)pkg-?config|No package ''|Package ''\S+''.* not found|Package requirements|ERROR: (?:Native d|D)ependency|pkg_check_modules'
    unless: 'Could NOT find PkgConfig'
    # CMake's own error does not say which module it misses.
    when: {mentions: '(?i)\bpkg-?config|\.pc\b|(?:package|dependency|modules?|none of the required)\s+[''"]\w|Package requirements|^\s*- [\w+.-]+(?:[<>=]\S+)?\s*$'}
    type: missing-dependency
    phase: build
    fixes:
      - id: pkg-config-path
        text: >-
          `pkg-config` needs the library's `.pc` file, which comes with its development package (`-dev` or `-devel`). If
          `find /usr /opt ~ -name '<name>.pc'` finds it, run `export PKG_CONFIG_PATH=<its directory>` and configure a
          clean build directory. For a library that you built, that is often `/usr/local/lib/pkgconfig`.
        source: https://people.freedesktop.org/~dbn/pkg-config-guide.html
        when: {os: [linux, macos, bsd]}
        tried: 'PKG_CONFIG_PATH'
    match: ['No package ''acme'' found', 'CMake Error at FindPkgConfig.cmake:424 (message):']
    no_match: ['acme.h: No such file or directory']

  - id: any-cmake-configuration-file
    scope: fallback
    pattern: '(?:configuration file provided by\s+"|providing "Find)(?P<name>[\w+-]+)'
    type: missing-dependency
    phase: build
    fixes:
      - id: cmake-prefix-path
        text: >-
          CMake looks for `{{ name }}Config.cmake`, which comes with that package's development files or SDK. If you
          have the file, configure a new build directory with `-D{{ name }}_DIR=<its directory>`, or name the package's
          top directory with `-DCMAKE_PREFIX_PATH=<prefix>`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        tried: 'CMAKE_PREFIX_PATH='
    match: ['Could not find a package configuration file provided by "Acme" with']
    no_match: ['Could NOT find Acme (missing: ACME_LIBRARY)']

  - id: any-cmake-package
    scope: fallback
    pattern: 'Could NOT find|NOTFOUND|Unable to find the requested|(?i:cmake.{0,30}(?:not|n.t|unable to|fails to) (?:find|see|detect))'
    unless: '(?i)pkg-?config'
    type: missing-dependency
    phase: build
    fixes:
      - id: cmake-prefix-path
        text: >-
          CMake needs that package's development files (`-dev` or `-devel`). If they are installed, tell CMake where:
          configure a new build directory with `-DCMAKE_PREFIX_PATH=<its prefix>`, which is the directory above its
          `include` and `lib`. An old build directory remembers that it was not found.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        tried: 'CMAKE_PREFIX_PATH='
    match: ['Could NOT find Acme (missing: ACME_LIBRARY)', 'CMake does not see my Qt']
    no_match: ['No package ''acme'' found', 'No CMAKE_CXX_COMPILER could be found.']

  - id: any-header
    scope: fallback
    pattern: '\w\.(?:h|hh|hpp|cuh)\b'
    unless: 'C1083|configure: error|/virtual/main|(?:config|version|\.pb|\.skel)\.h\b|mkmf'
    when: &says-it-is-there
      mentions: '(?i)\b(?:installed|built|compiled)\b[^.\n]{0,40}(?:from source|by hand|myself|(?:in|to|under|at) \W?[/~])|\b(?:is|are|exists?|located) (?:in|at|under) \W?[/~]|does contain'
    type: missing-dependency
    phase: build
    fixes:
      - id: include-path
        text: >-
          The compiler does not find this header. If `find /usr /opt ~ -name '<header>'` does, add its include
          directory: `export CPATH=<directory>`, or `CPPFLAGS=-I<directory>` for `configure`. Otherwise `apt-file search
          <header>` or `dnf provides '*/<header>'` names the package. If it belongs to a submodule, run `git submodule
          update --init --recursive`.
        source: https://gcc.gnu.org/onlinedocs/gcc/Environment-Variables.html
        when: {os: [linux, macos, bsd]}
        tried: '\b(?:CPATH|C(?:PLUS)?_INCLUDE_PATH)=|CPPFLAGS=\W?-I'
    match: ['fatal error: acme/ring.h: No such file or directory']
    no_match: ['cannot find -lacme', 'error C1083: Cannot open include file: ''acme.h''']

  - id: any-library
    scope: fallback
    pattern: '(?i)(?:^|\s)-l\w|\blib[\w+-]+\.(?:so|a)\b'
    unless: 'configure: error'
    when: *says-it-is-there
    type: missing-dependency
    phase: build
    fixes:
      - id: linker-path
        text: >-
          The linker needs `lib<name>.so` or `lib<name>.a`; a file such as `lib<name>.so.1` is not enough. They come
          with the development package (`-dev` or `-devel`), and a static build may need a `-static` one. If the file is
          there, add its directory: `export LIBRARY_PATH=<directory>`, or `LDFLAGS=-L<directory>`.
        source: https://gcc.gnu.org/onlinedocs/gcc/Environment-Variables.html
        when: {os: [linux, macos, bsd]}
        tried: '\bLIBRARY_PATH=|LDFLAGS=\W?-L'
    match: ['/usr/bin/ld: cannot find -lacme']
    no_match: ['acme.h: No such file or directory']

  - id: any-configure-check
    scope: fallback
    pattern: '(?i)\bconfigure\b|checking (?:for )?\S'
    unless: '(?i)cmake|meson|gyp|\bPATH\b|compiler|command not found|configure\.(?:ac|in)\b|macro|syntax error'
    type: missing-dependency
    phase: build
    fixes:
      - id: configure-paths
        text: >-
          `configure` needs the library's development package (`-dev` or `-devel`). If it is installed outside `/usr`,
          name the place: `./configure CPPFLAGS=-I<prefix>/include LDFLAGS=-L<prefix>/lib
          PKG_CONFIG_PATH=<prefix>/lib/pkgconfig`. The last failed test in `config.log` shows the real error.
        source: https://www.gnu.org/software/autoconf/manual/html_node/Preset-Output-Variables.html
        when: {os: [linux, macos, bsd]}
        tried: 'CPPFLAGS=\W?-I|LDFLAGS=\W?-L'
    match: ['configure: error: libacme not found']
    no_match: ['configure: error: no acceptable C compiler found in $PATH', 'CMake fails to configure']

  - id: any-python-submodule
    scope: fallback
    pattern: 'No module named \W?\w+\.\w'
    type: missing-dependency
    fixes:
      - id: reinstall-python-package
        text: >-
          The package is found, but lacks this part. Check that no file or folder of the same name is in your current
          directory. Then reinstall it with the Python that runs it: `python3 -m pip install --upgrade --force-reinstall
          <package>`.
        source: https://docs.python.org/3/tutorial/modules.html#the-module-search-path
        tried: '(?i)reinstall'
    match: ['No module named ''acme.native''']
    no_match: ['No module named ''acme''']

  - id: any-program
    scope: fallback
    pattern: '(?i)command (?:is |was )?not found|: not found$|not recognized as|executable file not found|spawn\w* \S+ ENOENT'
    unless: '\bdot\b'
    type: missing-dependency
    phase: run # what a build fails to start is seldom just off the path
    fixes:
      - id: add-to-path
        text: >-
          Install the program that the message names. If it is installed, add its directory to `PATH` in the shell or
          service that shows the error, or call it by its full path. A Python tool also starts as `python3 -m <its
          module>`.
        source: https://man7.org/linux/man-pages/man7/environ.7.html
        tried: '(?i)\b(?:added|adding|already|is (?:on|in))\b[^.\n]{0,40}\bPATH\b'
    match: ['sh: 1: acme-gen: not found', 'the error is command not found']
    no_match: ['acme.h: No such file or directory']

  - id: any-node-module
    scope: fallback
    pattern: 'Cannot find module \W'
    type: missing-dependency
    fixes:
      - id: reinstall-node-modules
        text: >-
          Delete `node_modules` and run `npm install` again, with the same `node` that runs the program, and watch for
          errors: a native add-on that fails to compile goes missing in this way. `npm rebuild` compiles only the
          add-ons.
        source: https://github.com/npm/cli/blob/latest/docs/lib/content/commands/npm-rebuild.md
        tried: '(?i)npm rebuild|(?:delet|remov|rm -rf)\w* .{0,10}node_modules|reinstall'
    match: ['Error: Cannot find module ''./build/Release/profiler.node''']
    no_match: ['No module named ''acme''']

  - id: any-error-in-a-crate
    scope: fallback
    pattern: '\.cargo[/\\]registry|error\[E\d+\]'
    when: {mentions: '\.cargo[/\\]registry|cargo install'}
    type: compile-error
    phase: build
    fixes:
      - id: cargo-locked
        text: >-
          The error is in a dependency, whose newest release may not fit your Rust or this project. Run `rustup update
          stable`, and add `--locked` to `cargo install`, so that it uses the versions that the project has tested.
        source: https://doc.rust-lang.org/cargo/commands/cargo-install.html
        tried: '--locked'
    match: ['error[E0599]: no method named `flatten` found']
    no_match: ['error: linker `cc` not found']

  - id: any-tool-of-wrong-version
    scope: fallback
    pattern: '(?i)\brequire|\bneeds?\b|too old|at least|or (?:newer|later|higher|greater|above)|minimum|>=|un(?:known|recogni[sz]ed|supported) (?:\S+ )?(?:argument|option|version)|requested version'
    unless: '(?i)too new|not (?:yet )?support|or (?:older|earlier)|later than|\s< ?=? ?\d'
    type: toolchain-version
    phase: build
    fixes:
      - id: newer-version
        text: >-
          Upgrade the tool or library in the message to the version that the build asks for. If your distribution has no
          newer one, install it under a prefix of its own and put that first on `PATH` (for a library, on
          `CMAKE_PREFIX_PATH` or `PKG_CONFIG_PATH`). Then build in a clean directory, since the old one remembers the
          old version.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        tried: '(?i)\b(?:upgraded|updated)\b'
    match: ['Project ERROR: requires Qt 5.6', 'clang: error: unknown argument: ''-fdebug-compilation-dir''']
    no_match: ['CMake 4 is too new for this project']

  - id: any-refusal-in-a-snap
    scope: fallback
    pattern: '(?i)permi(?:ssion|tted)|denied|privileg|\broot\b|\bsudo\b|EPERM|EACCES'
    when: {mentions: 'snap install|/snap/|(?i:(?:via|from|through|the) snap\b)'}
    type: permission
    phase: run
    fixes:
      - id: snap-connect
        text: >-
          A snap is confined, even under `sudo`. `snap connections <snap>` lists what it may use; grant what is missing
          with `sudo snap connect <snap>:<plug>`, or install the tool in another way.
        source: https://snapcraft.io/docs/interface-management
        tried: 'snap connect'
        caution: 'The snap can then use that part of the system. `snap disconnect` undoes it.'
    match: ['open /proc/1/io: permission denied']
    no_match: ['open /proc/1/io: no such file']

  - id: any-refusal-in-a-container
    scope: fallback
    pattern: '(?i)permi(?:ssion|tted)|denied|privileg|\broot\b|\bsudo\b|EPERM|EACCES'
    when: {isolation: [container]}
    type: permission
    phase: run
    fixes:
      - id: container-capabilities
        text: >-
          Root in a container lacks most capabilities, and seccomp blocks some system calls. To see whether that is the
          cause, start it once with `--privileged`. If that works, grant only what the tool needs with `--cap-add`:
          `SYS_PTRACE` to read processes, `PERFMON` or `SYS_ADMIN` for counters and BPF.
        source: https://docs.docker.com/engine/containers/run/#runtime-privilege-and-linux-capabilities
        tried: '(?i)privileged'
        caution: 'A privileged container has root''s power over the host, so do not keep it that way.'
    match: ['ioctl failed: Operation not permitted']
    no_match: ['ioctl failed: Invalid argument']

  - id: any-refusal-on-windows
    scope: fallback
    pattern: '(?i)access (?:is )?denied|privileg|administrator|elevat|0x80070005|(?:WinError|os error) 5\b'
    when: {os: [windows], mentions: '(?i)\bwindows\b|\b[a-z]:\\|\.exe\b'}
    type: permission
    phase: run
    fixes:
      - id: run-as-administrator
        text: >-
          Start the tool from a terminal that you opened with "Run as administrator". A process that runs with more
          rights, or as another user, is closed to it otherwise.
        source: https://learn.microsoft.com/en-us/windows/security/application-security/application-control/user-account-control/how-it-works
        tried: '(?i)\badmin|elevated'
    match: ['OpenProcess: Access is denied. (os error 5)']
    no_match: ['OpenProcess: The parameter is incorrect.']

  - id: any-refusal
    scope: fallback
    pattern: '(?i)privileg|capabilit|/(?:dev|sys|proc)/.*(?:denied|not permitted)|(?:ioctl|socket|mmap|syscall|counter).*(?:denied|not permitted)'
    when: {os: [linux, macos, bsd], isolation: [none, vm, wsl], lacks: '(?i)android|\badb\b'}
    type: permission
    phase: run
    fixes:
      - id: run-as-root
        text: >-
          This seems to need more rights than your user has. Run it once with `sudo` (`sudo env "PATH=$PATH" <command>`
          for a tool in your home directory). If the message names a file, `ls -l` shows which user and group may open
          it.
        source: https://man7.org/linux/man-pages/man8/sudo.8.html
        tried: '(?i)\bsudo\b|\bas (?:the )?root\b|\b(?:non-?|without )root|\broot@|\[root\b|setcap'
    match: ['Attempt to open /dev/bpf failed - root privileges may be required']
    no_match: ['/dev/bpf: No such file or directory']

  - id: any-dll
    scope: fallback
    pattern: '(?i)DLL load failed|module could not be found|valid Win32|0xc0000(?:135|07b)'
    when: {os: [windows]}
    type: library-load
    phase: run
    fixes:
      - id: dll-dependencies
        text: >-
          Windows also says this when a DLL that this one needs is missing, or when 32-bit and 64-bit files are mixed.
          Install the latest Visual C++ Redistributable. Then list what the file needs with `dumpbin /dependents
          <file>`, and put each DLL beside the program or on `PATH`.
        source: https://learn.microsoft.com/en-us/windows/win32/dlls/dynamic-link-library-search-order
        tried: '(?i)redistributable|dumpbin|dependency ?walker'
    match: ['ImportError: DLL load failed while importing _core']
    no_match: ['libacme.so: cannot open shared object file']

  - id: any-gap-in-java-stacks
    scope: fallback
    pattern: '(?i)unknown|\?\?|stack|frames?\b|symbol|call ?(?:graph|chain)|function names?|address'
    when: {mentions: ['\bperf (?:record|script|report|top)\b', '(?i)\bjvm\b|\bjava (?:app|proc|prog|meth|frame|stack|symb|func)'], lacks: '(?i)async.?profiler'}
    type: wrong-data
    phase: run
    fixes:
      - id: java-perf-map
        text: >-
          perf cannot walk or name compiled Java code by itself. Start the JVM with `-XX:+PreserveFramePointer`, and
          have it write `/tmp/perf-<PID>.map` after recording: `jcmd <PID> Compiler.perfmap` from Java 17 on, or
          perf-map-agent before.
        source: https://github.com/jvm-profiling-tools/perf-map-agent/blob/master/README.md
        tried: 'PreserveFramePointer'
    match: ['Java frames are shown as [unknown]']
    no_match: ['The counts are too high']

  - id: any-gap-in-native-stacks
    scope: fallback
    pattern: '(?i)unknown|\?\?|stack|frames?\b|symbol|call ?(?:graph|chain)|function names?|address'
    when: {os: [linux], mentions: '\bperf (?:record|script|report|top)\b|cargo flamegraph|(?i:\brust\b.*flamegraph)', lacks: '(?i)\b(?:java|jvm|node|python|wine|dotnet|php|ruby|lua\w*)\b'}
    type: wrong-data
    phase: run
    fixes:
      - id: frame-pointers
        text: >-
          Whole stacks with names need debug information and frame pointers, in the libraries too. Build with `-g
          -fno-omit-frame-pointer` (Rust: `debug = true` and `-C force-frame-pointers=yes`), do not strip the files, and
          install the debug packages of system libraries. Without frame pointers, use `perf record --call-graph dwarf`.
        source: https://github.com/KDAB/hotspot/blob/master/README.md#broken-backtraces
        tried: '(?i)no-omit-frame-pointer|force-frame-pointers|dwarf'
    match: ['User space symbols have no stack depth']
    no_match: ['The counts are too high']

  - id: any-empty-java-profile
    scope: fallback
    pattern: '(?i)\bempty\b|\bblank\b|\bno (?:\w+ )?(?:samples|data|output|results?|stacks?)|\b(?:0|zero|without) samples|nothing'
    when: {os: [linux], mentions: '(?i)async.?profiler|asprof|profiler\.sh|arthas', lacks: '(?:-e |event=)(?:alloc|lock|wall)'}
    type: wrong-data
    phase: run
    fixes:
      - id: async-profiler-timer
        text: >-
          If the program was busy, perf events are probably closed here, by `kernel.perf_event_paranoid` or a
          container's seccomp profile. The JVM's own output then says so. `-e itimer` (`-e ctimer` from version 3.0 on)
          works without them.
        source: https://github.com/async-profiler/async-profiler/blob/master/docs/Troubleshooting.md
        tried: '(?:-e |event=)[ci]timer\b'
    match: ['Flame graphs come out empty']
    no_match: ['Method names are wrong']

  - id: any-failed-setup-script
    scope: fallback
    pattern: 'setup\.py|egg_info'
    when: {mentions: '\bpip\d? install'}
    type: configure-error
    phase: build
    fixes:
      - id: upgrade-pip
        text: >-
          pip is building this from source, perhaps because it is too old to use the wheel. Upgrade the tools with
          `python3 -m pip install --upgrade pip setuptools wheel`, and install again with that same Python 3.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
        tried: '(?:--upgrade|-U) pip'
    match: ['Command "python setup.py egg_info" failed with error code 1']
    no_match: ['CMake Error at CMakeLists.txt:3']

  - id: any-bpf-compile-failure
    scope: fallback
    pattern: 'Failed to compile BPF'
    when: {lacks: '\d: (?:fatal )?error: '}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The compiler's own error is above this message. Most often the running kernel's headers are missing
          (`linux-headers-$(uname -r)` or `kernel-devel-$(uname -r)`), or bcc is older than the kernel and needs an
          upgrade.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        tried: 'linux-headers|kernel-devel'
    match: ['Exception: Failed to compile BPF module <text>']
    no_match: ['Exception: Failed to attach BPF program']

  - id: any-refused-bpf-map
    scope: fallback
    pattern: '(?i)not permitted|EPERM'
    when: {mentions: '(?i)(?:creat|load)\w*[ _](?:\w+ )?maps?\b|map[ _.](?:creat|error)', lacks: '\b(?:5\.1[1-9]|6\.\d+)\.\d+-\d'}
    type: permission
    phase: run
    fixes:
      - id: locked-memory-limit
        text: >-
          Before Linux 5.11, BPF maps count as locked memory, and a low limit gives this error even to root. Run `ulimit
          -l unlimited` in a root shell and start the tool there, or raise `RLIMIT_MEMLOCK` in the program.
        source: https://man7.org/linux/man-pages/man2/getrlimit.2.html
        tried: '(?i)ulimit -l|memlock'
    match: ['1: Operation not permitted (os error 1)']
    no_match: ['No such file or directory']

  - id: any-refusal-of-root
    scope: fallback
    pattern: '(?i)not permitted|secure ?boot|EPERM'
    when: {os: [linux], isolation: [none], mentions: ['\bsudo\b|\broot\b', '(?i)\bmsr\b|/dev/(?:mem|port)\b|\bpci|\bio(?:pl|perm)\b|debugfs|kprobe|secure ?boot']}
    type: permission
    phase: run
    fixes:
      - id: kernel-lockdown
        text: >-
          If root is refused too, the kernel is probably locked down, which Secure Boot turns on. `cat
          /sys/kernel/security/lockdown` then shows another mode than `[none]`. Turn Secure Boot off in the firmware to
          use this tool.
        source: https://man7.org/linux/man-pages/man7/kernel_lockdown.7.html
        tried: '(?i)secure ?boot (?:is |was )?(?:already )?(?:off|disabled)|disabled secure ?boot|\[none\]'
        caution: 'The machine then boots unsigned code, so turn it on again afterwards.'
    match: ['pcilib: sysfs_write: write failed: Operation not permitted']
    no_match: ['write failed: Invalid argument']

  - id: any-kill-for-memory
    scope: fallback
    pattern: '(?i)\bkilled\b'
    unless: '(?i)cuda|gpu|hip'
    when: {os: [linux]}
    type: resource-exhausted
    fixes:
      - id: more-memory
        text: >-
          The process probably ran out of memory; `sudo dmesg | grep -i 'out of memory'` shows whether the kernel's OOM
          killer ended it. Give it less to do at once, such as a shorter recording or fewer jobs, or add memory or swap.
          A container has a limit of its own.
        source: https://www.kernel.org/doc/html/latest/admin-guide/mm/concepts.html#oom-killer
        tried: '(?i)\boom|\bswap\b|out[ -]of[ -]memory|\bleak'
    match: ['Killed']
    no_match: ['No space left on device']

  - id: any-ruby-file
    scope: fallback
    pattern: 'cannot load such file -- '
    type: missing-dependency
    fixes:
      - id: install-gem
        text: >-
          Install the gem that has this file for the Ruby that runs here: `gem install <gem>`, or add it to the
          `Gemfile`, run `bundle install` and start the program with `bundle exec`. After changing Ruby, `gem pristine
          <gem>` builds its native part again.
        source: https://guides.rubygems.org/command-reference/
        tried: 'bundle exec|gem pristine'
    match: ['cannot load such file -- acme/native (LoadError)']
    no_match: ['No module named ''acme''']

  - id: any-hang-between-gpus
    scope: fallback
    pattern: '(?i)hang|hung|stuck|freez|deadlock'
    when: {mentions: ['(?i)\bnccl', '(?i)(?:two|multi\w*|[2-8])[ -]gpus?']}
    type: hang
    phase: run
    fixes:
      - text: >-
          If it works with one GPU, direct transfers between the GPUs are probably blocked. Try `NCCL_P2P_DISABLE=1`. If
          that helps, turn off the IOMMU or PCI ACS in the firmware, as NCCL's guide describes.
        source: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
        tried: 'NCCL_P2P_DISABLE|(?i:iommu)|\bACS\b'
        caution: 'The IOMMU isolates devices from memory, and virtual machines need it.'
    match: ['The test hangs with two GPUs']
    no_match: ['The test is slow']

  - id: any-syntax-error-of-a-tool
    scope: fallback
    pattern: 'SyntaxError: invalid syntax'
    when: {lacks: 'File "<(?:stdin|ipython)|print "|python ?3\.1\d'}
    type: crash
    fixes:
      - id: python-too-old
        text: >-
          A syntax error in a released tool usually means that your Python is too old for it. Check the Python version
          that really runs it (`import sys; print(sys.version)`), and use a newer Python 3.
        source: https://docs.python.org/3/whatsnew/3.10.html
    match: ['SyntaxError: invalid syntax']
    no_match: ['SyntaxError: Unexpected token ''<''']

  - id: any-failed-download
    scope: fallback
    pattern: '(?i)timed? ?out|could not resolve (?:host|proxy)|connection (?:refused|reset)|failed to connect|dial tcp|RPC failed|unable to access|early EOF|name resolution'
    type: source-fetch
    fixes:
      - id: network-or-proxy
        text: >-
          The build downloads a dependency, and this machine does not reach that server. Try the address with `curl -I
          <url>`, and try again later. Behind a proxy, set `https_proxy`; a Docker build needs it as a `--build-arg`,
          and `sudo` drops it. Go can use a mirror through `GOPROXY`.
        source: https://everything.curl.dev/usingcurl/proxies/env.html
        tried: '(?i)https?_proxy|GOPROXY|offline|air.?gap'
    match: ['fatal: unable to access: Failed to connect to github.com port 443: Connection timed out']
    no_match: ['fatal: invalid reference: v2']

  - id: any-compile-error-after-a-pull
    scope: fallback
    pattern: '(?i)error'
    when: {mentions: '(?i)git (?:pull|rebase)|\b(?:pulled|rebased)\b|after (?:pulling|updating (?:the|my) (?:repo|source|code))'}
    type: compile-error
    phase: build
    fixes:
      - id: update-and-rebuild
        text: >-
          After pulling or switching branches, the submodules and the build directory can lag behind. Run `git submodule
          update --init --recursive`, and build in a new directory or after `make clean`.
        source: https://github.com/git/git/blob/master/Documentation/git-submodule.adoc
        tried: '(?i)submodule update|fresh (?:clone|checkout)|re-?cloned'
    match: ['ring.c:3:1: error: ''tick'' undeclared']
    no_match: ['ring.c:3:1: warning: unused']

  - id: any-link-error-after-a-pull
    scope: fallback
    pattern: '(?i)undefined|unresolved'
    when: {mentions: '(?i)git (?:pull|rebase)|\b(?:pulled|rebased)\b|after (?:pulling|updating (?:the|my) (?:repo|source|code))'}
    type: link-error
    phase: build
    fixes:
      - id: update-and-rebuild
        text: >-
          After pulling or switching branches, the submodules and the build directory can lag behind. Run `git submodule
          update --init --recursive`, and build in a new directory or after `make clean`.
        source: https://github.com/git/git/blob/master/Documentation/git-submodule.adoc
        tried: '(?i)submodule update|fresh (?:clone|checkout)|re-?cloned'
    match: ['undefined reference to `tick''']
    no_match: ['multiple definition of `tick''']

  - id: any-error-of-old-cmake
    scope: fallback
    pattern: 'CMake Error'
    unless: '(?i)\bnot (?:be )?found|requires \w+ arguments|number of arguments' # something is absent, or a variable is empty
    when: {mentions: '(?i)cmake[- ](?:version )?(?:2\.[68]|3\.[0-5])\b|\b(?:centos|rhel|red ?hat)(?: linux)? ?[67]\b|ubuntu 1[246]\.04'}
    type: configure-error
    phase: build
    fixes:
      - id: cmake-too-old
        text: >-
          Your CMake may be too old for this project; `cmake --version` shows it. Get a newer CMake with `pip install
          cmake` in a virtual environment (on CentOS and RHEL 7, use `cmake3`), and configure a new build directory.
        source: https://github.com/scikit-build/cmake-python-distributions/blob/main/README.rst
        tried: 'cmake3'
    match: ['CMake Error at CMakeLists.txt:11 (include):']
    no_match: ['configure: error: bad option']

  - id: any-go-package
    scope: fallback
    pattern: 'cannot find package "|no required module provides package'
    type: missing-dependency
    phase: build
    fixes:
      - id: go-modules
        text: >-
          Let Go fetch the dependencies as modules: use a current Go with `GO111MODULE=on`, and run `go mod tidy` in the
          directory of `go.mod`. To install a program, use `go install <package>@latest`.
        source: https://go.dev/ref/mod#go-mod-tidy
        tried: 'go mod tidy|GO111MODULE=on'
    match: ['main.go:5:2: cannot find package "example.org/acme" in any of:']
    no_match: ['No package ''acme'' found']

  - id: any-crash-on-an-unlisted-radeon
    scope: fallback
    pattern: '(?i)segmentation fault|segfault|SIGSEGV'
    when: {os: [linux], mentions: ['(?i)pytorch|tensorflow|libamdhip64', '(?i)gfx103[1-6]|gfx1103|\bRX ?6[4-7]\d0|\b(?:[67][68]0|6[678]00)M\b']}
    type: crash
    phase: run
    fixes:
      - id: override-gfx-version
        text: >-
          ROCm's libraries often crash on a Radeon card that they were not built for. Have them use the code for a
          similar card: set `HSA_OVERRIDE_GFX_VERSION=10.3.0` for RDNA2 (gfx103x), or `11.0.0` for RDNA3 (gfx110x). AMD
          does not support this.
        source: https://wiki.archlinux.org/title/GPGPU#ROCm
        tried: 'HSA_OVERRIDE_GFX_VERSION'
    match: ['Segmentation fault (core dumped)']
    no_match: ['Aborted']

  - id: any-preload-on-macos
    scope: fallback
    pattern: '(?i)\b(?:not?|empty|nothing)\b|n''t\b'
    when: {mentions: 'LD_PRELOAD=\S+\.dylib'}
    type: wrong-data
    phase: run
    fixes:
      - id: preload-on-macos
        text: >-
          macOS ignores `LD_PRELOAD`. Use `DYLD_INSERT_LIBRARIES=<library>`, and start the program directly: Apple's own
          programs, the shells among them, drop that variable, and so do those signed with the hardened runtime.
        source: https://github.com/apple-oss-distributions/dyld/blob/main/doc/man/man1/dyld.1
        tried: 'DYLD_INSERT_LIBRARIES'
    match: ['No profile is written']
    no_match: ['The counts are too high']
