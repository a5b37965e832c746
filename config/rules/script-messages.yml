# What projects' own scripts say when a dependency is absent or too old.
rules:
  # These three only tell that a script gave up for want of something. config/packages/complaints.yml finds the names.
  - &complaint
    id: named-dependency-missing
    pattern:
      - '(?i)(?P<complaint>.*(?:\bnot|n.t|cannot) (?:\w+ ){0,3}(?:found|installed|present|available|detected|located|find|locate|detect|have|link|without|usable)\b.*)'
      - '(?i)(?P<complaint>.*\b(?:(?:test|check) for \S+ failed|lib\S+ (?:test|check) failed).*)'
      - '(?i)(?P<complaint>.*\b(?:(?:unable|fail\w*) to (?:find|locate|detect|link|continue without)|missing|require[ds]|needed|needs? |must have|(?:must|to) be installed|neither|unavailable|where to find).*)'
      - '(?i)(?P<complaint>.*\b(?:(?:please|try|consider|or|to|must|should) (?:re)?install|(?-i:Install) |no [^,]{1,40} (?:found|available|installed|in \W?PATH)|no (?:usable|suitable|working|\S+-config|\S+ (?:librar|header))).*)'
    unless:
      - &status-line '^\s*(?:-- |\$ )|^\W*[Cc]hecking .*\.\.\. *[^:]*$|CMake (?:Error|Warning)|Could NOT find|^\s*g?make(?:\[\d+\])?: |sh: |^\S*[Mm]akefile\S*:\d+: [^*]|\.(?:[ch]|cc|[ch]pp|cxx|cu|go|java)[:(]\d'
      - &not-fatal '(?i)warning|\boptional|\b(?:disabling|disables|disabled|skipping|will not be|won.t be)\b'
      - &other-rules '(?i)submodule|auxiliary files|install-sh|input file|\bfile not found|compiler|pkg-config script|required packages? w|No targets|No rule to|pkg-config search path'
      - &bad-setting '(?i)missing (?:required )?(?:argument|separator|.?endif|.?endef|target)|option requires some|requires? an? (?:argument|\w+ to be|value)|(?-i:[Nn]eeds? (?:--|[A-Z]+_[A-Z]))|\btype found'
      - &version-seen '(?i)(?:is|are|was|version) too (?:old|new)|\bfound version|\bupgrade\b|\b(?:cmake|meson|gcc|g\+\+|make|kernel|linux|automake|autoconf) (?:version )?(?:>= ?)?v?\d|\bc(?:\+\+\d\d|99|11)\b'
    # With the digits spelt out, the search for literal text passes over make's own `make: *** `.
    near: &script-stops 'CMake Error at .*\((?i:message)\)|configure(?:\.sh|\.real)?:? error:|(?:[01234]|[56789]): \*\*\* |Problem encountered: |ERROR: Assert failed: |panicked at \S*build\.rs:\d'
    type: missing-dependency
    phase: build
    weight: error
    match:
      - 'Makefile:30: *** "clang not found".  Stop.'
      - 'configure: error: Unable to continue without the pcap library'
      - "CMake Error at CMakeLists.txt:20 (message):\n  Boost is required to build the viewer"
      - "configure: error: No terminal support\n  Consider installing ncurses."
    no_match:
      - 'libunwind not found'
      - 'Makefile:3: *** missing separator.  Stop.'
      - "CMake Error at CMakeLists.txt:20 (message):\n  Bad option\n-- libunwind not found"

  # A hand-written script has no set form for giving up, so the lines around must show that it belongs to a build.
  - <<: *complaint
    id: named-dependency-stops-script
    pattern: '(?P<complaint>(?:(?i:error|fatal)|Exception|SystemExit|panicked at)\b.*(?i:not (?:be )?(?:found|installed|available)|(?:not|n.t|unable to|failed to) (?:find|locate)|(?:is|are) (?:required|needed|missing)|(?:please|must) install|to be installed|you need).*)'
    unless: [*status-line, *not-fatal, *other-rules, *bad-setting, *version-seen, &own-file '(?i)\b(?:file|directory|variable|target|symbol)\b|error\[E']
    near: '^\W*(?:[Cc]hecking|[Ll]ooking for|[Tt]esting for) .*(?:\.\.\.|: )|\./configure\b| configure$|^configure:\d|setup\.py", line|build\.rs:\d|\bdevelopment (?:headers|files|package|librar)|^\*\*\* ERROR'
    match: ["Checking for libusb... no\nERROR: libusb headers are not available"]
    no_match: ['ERROR: libusb headers are not available']

  - <<: *complaint
    id: named-dependency-in-last-words
    pattern:
      - '(?i)(?P<complaint>.*(?:^|[\s''"`(])(?:zlib|lib\w+|headers?|\S+-dev(?:el)?)\b.*\b(?:not (?:be )?(?:found|installed|available)|required|needed|mandatory|missing).*)'
      - '(?i)(?P<complaint>.*(?:(?:not|n.t|unable to|failed to) (?:find|locate)|missing|you need|requires)\b.*(?:^|[\s''"`(])(?:zlib|lib\w+|headers?|\S+-dev(?:el)?)\b.*)'
      - '(?i)(?P<complaint>.*\b(?:(?:please|must|need to) install |install lib\S+-dev|no z?lib\S* found|no \S+ library found|not found in \W?PATH).*)'
    unless: [*status-line, *not-fatal, *other-rules, *bad-setting, *version-seen, *own-file]
    near: 'make(?:\[\d+\])?: \*\*\* \[|(?i)\b(?:configur(?:e|ation) failed|abort(?:ed|ing)|can ?not continue|giving up|not able to find)\b'
    when:
      mentions: 'make(?:\[\d+\])?: \*\*\* |^\W*[Cc]hecking .*\.\.\.|\bconfigure\b|\bdevelopment (?:headers|files|package|librar)'
      lacks: '\d: (?:fatal )?error: |undefined reference|error\[E'
    weight: symptom
    match: ["No libelf found\nmake: *** [Makefile:20: elfdep] Error 1"]
    no_match: ['No libelf found']

  # "Not installed" and "too old" get one message, and the first is far more common.
  - id: minimum-version-missing
    pattern:
      - '(?i)(?:^\s*|: |\*\*\* )(?P<dependency>[a-z][\w+-]*)(?:\.(?:so|a|pc))?,? (?:\(?minimum |min\.? |at least )?(?:version |v)?(?:of )?(?:>= ?)?\d[\d.]*\)?,?(?: or (?:newer|later|higher|greater|above))? (?:is |was )?(?:not (?:found|installed|available)|missing)'
      - '(?i)(?:^\s*|: |\*\*\* )(?P<dependency>[a-z][\w+-]*)(?:\.(?:so|a|pc))?:? minimum version(?: of)?(?: v?\d[\d.]*)? (?:is )?not (?:found|installed)'
      - '(?i)minimum (?:required )?version of (?P<dependency>[a-z][\w+-]*)(?:\.(?:so|a|pc))?(?: v?\d[\d.]*)? (?:is )?not (?:found|installed)'
    unless: '^\s*-- |(?i)warning|checking|disabl|optional'
    near: 'CMake Error|(?i:error): |\*\*\*'
    type: missing-dependency
    phase: build
    match:
      - "********\n** NOTICE: libtracefs version 1.6 or higher not found on system"
      - 'Makefile:9: *** libtraceevent.so minimum version of 1.5 not installed.  Stop.'
      - 'configure: error: liburcu >= 0.11 not found'
    no_match: ['-- libdw 0.170 or newer not found', 'checking for libdw >= 0.170... not found']

  # Only a hint, since builds also say this of optional parts.
  - &remedy
    id: remedy-printed
    pattern:
      - '(?i)\b(?:please|try|run|use|with|by|via|e\.g\.|on (?:debian|ubuntu)\S*)\b.{0,40}\bapt(?:-get)? install (?P<list>[\w.+ -]+)'
      - '(?i)\b(?:please|try|need to|must|should) install(?:ing)? (?P<list>.*-dev\b.*)'
    items: &package-names '(?P<package>[a-z0-9][a-z0-9.+-]*[a-z0-9+])'
    unless: '^\s*(?:-- |RUN |(?:- )?run:|\$ )|(?i)disabl|optional|warning|postgresql-server-dev-X'
    type: missing-dependency
    phase: build
    weight: hint
    match: ['On Debian, run: sudo apt-get install libdw-dev', 'Please install elfutils-devel or libdw-dev.']
    no_match: ['$ sudo apt install libdw-dev']

  - <<: *remedy
    id: remedy-printed-with-error
    near: *script-stops
    weight: error
    match: ["CMake Error at CMakeLists.txt:20 (message):\n  No unwinder. Please run apt install libunwind-dev"]

  - id: remedy-printed-below
    pattern: '^\s+(?:\$ )?(?:sudo )?apt(?:-get)? install (?P<list>[\w.+ -]+)'
    items: *package-names
    near: '(?i)(?:install|running|command|debian|ubuntu)\b[^:]*:$|following command'
    type: missing-dependency
    phase: build
    weight: hint
    match: ["You can get it by running:\n    sudo apt install libdw-dev"]
    no_match: ['    sudo apt install libdw-dev']

  - id: library-said-missing
    pattern: '^(?:\S+: |\[[^\]]*\] )*(?P<dependency>lib[a-z][\w+-]*) (?:(?:is |was )?not (?:found|installed)|is (?:required|missing))'
    unless: '(?i)warn|disabl|skip|optional|without|fall(?:ing)? ?back|\bnote\b|\binfo\b'
    type: missing-dependency
    weight: hint
    match: ['ERROR: libpcap is required', 'build.sh: libelf not found']
    no_match: ['libunwind not found, disabling backtraces']

  # The same words come from a build script and from a tool that runs another.
  - id: tool-said-missing
    pattern:
      - '(?:^|[:\]] )\W?(?P<program>[\w+-]+)\W? (?:executable |binary |command |program )?(?:is |was |could )?not (?:be )?found [io]n (?:the |your |system )?\W?(?:PATH|path)\b'
      - '(?i)(?:^|[:\]] )(?:could not|cannot|unable to|failed to) find \W?(?P<program>[\w+-]+)\W?\s(?:executable|binary|command|[io]n\s\S*\s?PATH)\b'
      - '(?:[Ee]rror|ERROR|[Ee]xception)\]?:? \W?(?P<dependency>[\w+-]+)\W? (?:is not|must be|needs to be) installed'
      - '(?:^|[:\].,] )[Pp]lease install (?:the )?\W?(?P<dependency>[\w+-]+)-dev(?:el)?\b'
      - 'Cannot run program "(?P<program>[\w+-]+)".*error=2,'
      - '(?:^|[:\]] )\W?(?P<dependency>[\w+-]+)\W? (?:is |was )?not (?:found|installed).{0,24}[Pp]lease install'
    unless: '(?i)\?|warn|\b(?:if|optional|skip\w*|driver|echo|print\w*)\b|^\s*-- '
    type: missing-dependency
    weight: error
    match: ['OSError: [Errno 2] "dot" not found in path.', 'Error: objdump is not installed']
    no_match: ['warning: dot not found in PATH, skipping the graphs']

  - id: mpi-not-usable
    pattern:
      - '(?i)(?:configure: error|\d: \*\*\*):? .*\b(?:find|found|use|missing|no|link|working)\b.{0,30}\bMPI(?:\b|_Init)'
      - '(?i)configure: error: .*\bMPI\b.{0,30}(?:not found|required)'
      - 'MPI compiler requested, but could not'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Configure with MPI's compiler wrapper, which knows its headers and libraries: `CC=mpicc CXX=mpicxx`. If
          `mpicc --version` fails, load your site's MPI module, or install `libopenmpi-dev` (on Fedora and RHEL
          `openmpi-devel`, then `module load mpi`).
        source: https://open-mpi.org/doc/v1.2/man1/mpicc.1.php
        when: {os: [linux], lacks: '--with-mpi=|specified path'}
        tried: '\bCC=\S*mpi'
    match: ['configure: error: "Failed to find declaration for MPI_Init!"']
    no_match: ['checking for MPI_Init... no']

  - id: configure-needs-pkg-config
    pattern: 'configure: error: .*(?:are required but were not found|is required but was not found)'
    when: {mentions: '(?i)\binstall(?:ed)?\b[^\n]{0,60}-dev'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          If those development packages are installed, `configure` may lack the tool that finds them. Check with
          `pkg-config --version`, install `pkg-config` if that fails, and generate and run `configure` again.
        source: https://github.com/fenrus75/powertop/issues/33
        tried: 'pkg-?conf'
    match: ['configure: error: libnl and libnl-genl are required but were not found']
    no_match: ['configure: error: C compiler cannot create executables']

  - id: named-version-too-old
    pattern:
      - '(?i)(?:Project ERROR|configure: error|\d: \*\*\*):? .*\b(?:requires?|needs?) (?:at least )?[a-z][\w+-]* (?:version )?(?:>= ?)?v?\d+\.\d'
      - '(?i)(?:Project ERROR|configure: error|\d: \*\*\*):? .*(?:\d or (?:newer|later|higher|greater|above)|>= ?\d[\d.]* (?:is )?required|must be at least \d|is too old)'
    unless: 'pkg-config script|Package requirements'
    type: toolchain-version
    phase: build
    match: ['Project ERROR: requires Qt 5.6', 'Makefile:40: *** clang 12 or newer is needed.  Stop.']
    no_match: ['Project ERROR: Unknown module(s) in QT: svg']

  - id: build-tool-said-too-old
    pattern:
      - '(?i)(?:error|fatal)\]?:? .{0,40}\brequires (?:at least )?(?:gcc|g\+\+|clang|llvm|cmake|meson|bazel|binutils|bison|boost|qt|rustc?|libbpf) ?(?:version )?(?:>= ?)?v?\d'
      - '(?i)(?:error|fatal)\]?:? .{0,30}\b(?:gcc|g\+\+|clang|llvm|cmake|meson|bazel|binutils|bison|boost|qt|rustc?|libbpf)\b.{0,30}(?:too (?:old|new|low)|or (?:newer|later|higher|greater|above)| >= \d)'
      - '(?i)#error .{0,40}(?:unsupported \S+ version|requires \S+ (?:version )?\d|version.{0,24}(?:not supported|is required))'
    unless: '\?$|^\s*\d* *\|'
    type: toolchain-version
    phase: build
    match: ['ERROR: GCC 9 or later is required', 'ring.c:3:2: error: #error "Unsupported LLVM version"']
    no_match: ['Building needs GCC 9 or later.']

  - id: variable-not-set
    pattern: '(?:[Ee]rror|ERROR)\W+(?:[Tt]he )?(?:environment variable )?\$?[A-Z]+_[A-Z_]*(?:HOME|PATH|ROOT|DIR) (?:environment variable )?(?:is )?(?:not (?:set|defined)|must be (?:set|defined)|undefined)'
    unless: 'XDG_|CUDA_HOME|JAVA_HOME'
    type: configure-error
    weight: error
    match: ['ERROR: PIN_ROOT is not set']
    no_match: ['error: XDG_RUNTIME_DIR not set in the environment.']

  - id: compiler-said-too-old
    pattern:
      - '(?i)\b(?:gcc|g\+\+|clang|compiler)(?: version)?(?: [\d.]+)? (?:must be at least \d|is too old|(?:>= ?)?\d[\d.]* or (?:newer|later|higher|greater|above) is (?:required|needed))'
      - '(?i)requires (?:at least (?:gcc|g\+\+|clang)|(?:gcc|g\+\+|clang) (?:version )?(?:>=|at least))'
      - 'compiler with support for C\+\+\d+ language features is required'
    unless: '^\s*-- |(?i)warning'
    near: 'CMake Error|error: |\*\*\* |ERROR'
    type: toolchain-version
    phase: build
    fixes:
      - id: newer-compiler
        text: >-
          Install a newer compiler beside the system's, and select it in a clean build directory, as in
          `export CC=gcc-14 CXX=g++-14`: a configured directory keeps its old compiler.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
        when: {os: [linux, bsd]}
    match:
      - "CMake Error at CMakeLists.txt:20 (message):\n  GCC version must be at least 7.0!"
      - 'configure: error: *** A compiler with support for C++17 language features is required.'
    no_match: ['-- Clang 12 or newer is required for the BPF tools; skipping them']

  # Nobody speaks of these tools but a build, so no sign of a script that stops is needed.
  - id: build-tool-said-missing
    pattern:
      - '(?i)(?:^|[\s:*])["''`]?(?P<dependency>auto(?:re)?conf|automake|autopoint|aclocal|libtool(?:ize)?|pkg-config|cmake|meson|ninja|scons|bison|flex|m4|gperf|nasm|yasm|swig|protoc|pahole|makeinfo|intltoolize|patchelf)["''`]?(?: \(\w+\))? (?:(?:is |was )?not (?:found|installed|available)|is missing(?:$|[:.,!]| on| from)|is required(?:$|[.,!]| but| to (?:run|build|compile))|must be installed|could not be found|not installed\?)'
      - '(?i)(?:\b(?:could ?n.t|could not|can ?not|can.t|unable to|failed to) (?:find|locate)|\bmust have|\bneed to (?:have|install)|\bplease install) (?:GNU )?["''`]?(?P<dependency>auto(?:re)?conf|automake|autopoint|aclocal|libtool(?:ize)?|pkg-config|cmake|meson|ninja|scons|bison|flex|m4|gperf|nasm|yasm|swig|protoc|pahole|makeinfo|intltoolize|patchelf)["''`]?(?:$|[,!]|\.(?:$| )| (?:installed|installation|to|and|first|in|on)\b)'
      - '(?i)(?:^|[:*] )no (?P<dependency>auto(?:re)?conf|automake|autopoint|aclocal|libtool(?:ize)?|pkg-config|cmake|meson|ninja|scons|bison|flex|m4|gperf|nasm|yasm|swig|protoc|pahole|makeinfo|intltoolize|patchelf) found'
    unless: '(?i)^\s*(?:-- |\$ |#)|warn|checking|\b(?:if|optional|skip\w*|disabl\w+|echo|print\w*|falling|using|instead)\b|on your system\.  You'
    type: missing-dependency
    phase: build
    weight: symptom
    match:
      - "autogen.sh: could not find `autoreconf'. `autoreconf' is required to run autogen.sh."
      - 'autoconf is missing: please install it and try again'
      - "**Error**: You must have `libtool' installed."
      - '*** No autoreconf found, please install it ***'
      - 'BTF: .tmp_vmlinux.btf: pahole (pahole) is not available'
      - 'is `cmake` not installed?'
      - 'Could not find `protoc` installation and this build crate cannot proceed without'
    no_match: ['ninja not found, using make', 'Could not find CMake module Acme', 'cmake is missing an install target']

  # A configure script made by ACR ends with a line that names nothing.
  - id: required-check-above
    pattern: '^(?:error: )?This (?:package|program|library|dependency) is required'
    follows: '^checking (?:pkg-config flags )?for (?P<dependency>[\w.+-]+)\.\.\. no$'
    type: missing-dependency
    phase: build
    fixes:
      - id: pkg-config-path
        text: >-
          `pkg-config` does not find `{{ dependency }}`. Install `pkg-config` and that library's development package. If
          you built the library, add the folder of its `{{ dependency }}.pc` to `PKG_CONFIG_PATH`.
        source: https://people.freedesktop.org/~dbn/pkg-config-guide.html
        when: {mentions: 'pkg-config flags for \S+ no\b'}
        tried: 'PKG_CONFIG_PATH'
    match: ["checking pkg-config flags for acme... no\nThis package is required"]
    no_match: ["checking pkg-config flags for acme... yes\nThis package is required"]
