# Broad wordings of "this is missing", in output and in the reporter's sentences. They can be broad because only a name
# that the package index knows is ever advised.
rules:
  - id: program-said-required
    pattern:
      - '(?i)\b(?:command|program|executable|binary|tool|utility) \W?(?P<program>[\w+-]+)\W? (?:is |was )?(?:required|needed|missing|not (?:found|installed|available)|could not be found|must be installed)'
      - '(?i)(?:^|[:\]] )(?:the )?\W?(?P<program>[\w+-]+)["''`]? (?:command|program|executable|binary|utility) (?:is |was )?(?:required|missing|not (?:found|installed|available)|could not be found)'
      - '(?i)(?:^|[:\]] )\W?(?P<program>[\w+-]+)\W? (?:is not|must be|needs to be|is required to be) [io]n (?:the |your )?\W?PATH\b'
      - '(?i)(?:could ?n.t|could not|can ?not|can.t|unable to|failed to) (?:find|locate) (?:the )?(?:required )?(?:command|program|executable|binary):? ["''`](?P<program>[\w+-]+)["''`]'
      - '(?i)(?:could ?n.t|could not|can ?not|can.t|unable to|failed to) (?:find|locate) \W?(?P<program>[\w+-]+)\W? [io]n (?:the |your )?\W?PATH\b'
      - '(?i)\bis \W?(?P<program>[\w+-]+)\W? installed(?: and [io]n (?:the |your )?\W?PATH)?\?$'
      - 'error: linker \W(?P<program>cc|gcc|clang)\W not found'
    unless: '(?i)warn|self-test|\b(?:binary|executable|program) file\b|\b(?:if|optional|skip\w*|driver|echo|print\w*|checking|raise)\b|\bis (?:it|this|that) |^\s*-- |\bnot found, did you'
    type: missing-dependency
    weight: error
    match:
      - 'GraphError: The command "dot" is required to be in your path.'
      - 'error: objdump executable not found'
      - "error: linker 'cc' not found"
      - 'Could not find gdb in your PATH'
    no_match: ['warning: the program dot is missing, skipping the graphs', 'The command "{}" is required', 'zsh: command not found: acme']

  # Older releases of CMake leave the module's name out of the error.
  - id: pkgconfig-module-above
    pattern: '^CMake Error at \S*FindPkgConfig\.cmake:\d+'
    follows: '[Cc]hecking for (?:one of the )?modules? .(?P<pkgconfig>[\w.+-]+)[^;]*$'
    type: missing-dependency
    phase: build
    match: ["-- Checking for module 'capstone>=3.0.4'\nCMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:367 (message):"]
    no_match: ["--   Found capstone\nCMake Error at /usr/share/cmake/Modules/FindPkgConfig.cmake:367 (message):"]

  - id: optional-package-needed-after-all
    pattern: '-- Could NOT find (?P<dependency>(?P<cmake_package>[\w+-]+))'
    near: 'variables are used in this project, but they are set to NOTFOUND'
    type: missing-dependency
    phase: build
    match:
      - "-- Could NOT find ElfUtils (missing: LIBDW_LIBRARY)\nCMake Error: The following variables are used in this project, but they are set to NOTFOUND."
    no_match: ['-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)']

  # The shell stumbles over the macro's first argument, and shows the macro only in the next line.
  - id: pkg-config-macro-not-expanded
    pattern: 'configure: line \d+: \W?\s+(?P<sign>PKG_CHECK_(?:MODULES|EXISTS))\(|configure: line \d+: syntax error near unexpected token .[A-Z][A-Za-z0-9_]*,'
    when: {mentions: 'PKG_CHECK_(?:MODULES|EXISTS)\('}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          `configure` was generated without pkg-config's macros. Install it with `sudo apt install pkg-config` (on Fedora
          and RHEL, the package is `pkgconf`), then regenerate `configure` with `./autogen.sh` or `autoreconf -fi`, and run it again.
        source: https://github.com/pkgconf/pkgconf/blob/master/pkg.m4
        tried: '(?i)pkg-?config\W? (?:is|was) (?:already )?installed'
    match: ["./configure: line 6504: syntax error near unexpected token `LIBNL3,'"]
    no_match: ["./configure: line 12: syntax error near unexpected token `fi'"]

  - id: python-distribution-named
    pattern:
      - 'DistributionNotFound: (?:The .)?(?P<python_module>[A-Za-z]\w*)(?:$|[<>=~!'' ])'
      - 'No package metadata was found for (?P<python_module>[A-Za-z]\w*)$'
    type: missing-dependency
    fixes:
      - text: >-
          This Python lacks a package that the tool needs, or has the wrong release of it. Reinstall the tool in a
          virtual environment, so that pip brings its dependencies: `python3 -m venv venv`, then
          `venv/bin/pip install <tool>`.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        when: {os: [linux, macos, bsd], lacks: '(?i)venv|virtualenv|pipx|pyinstaller|current execution environment'}
    match: ['pkg_resources.DistributionNotFound: click>=2.0']
    no_match: ['    raise DistributionNotFound(req)']

  - id: system-library-file-missing
    pattern:
      - '(?:no such file or directory: .|cannot find |No rule to make target .)/usr/lib(?:64|/[\w-]+-linux-gnu\w*)?/lib(?P<library>[\w+-]+)\.(?:a|so)(?:\W?$|[:'',])'
      - 'error: /usr/lib(?:64|/[\w-]+-linux-gnu\w*)?/lib(?P<library>[\w+-]+)\.(?:a|so): No such file'
    type: missing-dependency
    phase: build
    match: ["clang: error: no such file or directory: '/usr/lib/x86_64-linux-gnu/libbpf.a'"]
    no_match: ["clang: error: no such file or directory: 'build/libbpf.a'"]

  - id: qt-command-unknown
    pattern: 'Unknown CMake command "(?P<cmake_package>(?i:qt[56]))_'
    type: missing-dependency
    phase: build
    match: ['  Unknown CMake command "qt5_add_resources".']
    no_match: ['  Unknown CMake command "add_tool".']

  - id: said-header-missing
    scope: prose
    pattern:
      - '(?i)(?P<header>\w[\w/+-]*\.h(?:pp)?)\b\W{0,2} ?(?:\.\.\. )?(?:header |file )*(?:is |was |are |were )?(?:missing|lacking|absent|not (?:found|there|present)|isn.t (?:found|there|present)|does(?: not|n.t) exist|(?:cannot|can not|can.t|could not) be found)'
      - '(?i)\b(?:missing|lacks|no such file|(?:can.?t|can ?not|could ?n[o'']t|unable to|fail\w* to|does(?: not|n.t)) (?:find|locate|open)|where (?:is|(?:can|do) I (?:find|get))):? (?:the |a )?(?:header |include |file )*\W{0,2}(?P<header>\w[\w/+-]*\.h(?:pp)?)\b'
    unless: '(?i)#\s*include|\binclud(?:e of|ing)\b|missing include|\bshould\b'
    type: missing-dependency
    phase: build
    generic: true
    match: ["make stops since FlexLexer.h isn't there", "Missing `libelf.h`", "Where can I find papi.h?"]
    no_match: ["missing #include <zlib.h>", "papi.h declares it"]

  - id: said-library-missing
    scope: prose
    pattern:
      - '(?i)\b(?:missing|(?:can.?t|can ?not|could ?n[o'']t|could not|unable to|fail\w* to|does(?: not|n.t)) (?:find|locate|detect)) (?:the )?(?:library |package |dependency:? )?\W?(?P<dependency>lib(?:[^r\W]|r[^a\W])[\w+-]*)(?:$|[^.\w]|\.(?:$|\s))'
      - '(?i)(?:^|[^/\w-])(?P<dependency>lib(?:[^r\W]|r[^a\W])[\w+-]*)\W? (?:library |package )?(?:is |was )?(?:missing|not (?:found|detected))(?:$|[.,:!)]| (?:when|while|on|in|by|during|error))'
      - '(?i)\b(?:cmake|configure|meson|build|make)\b.{0,30}\b(?:can.?t|can ?not|could ?n[o'']t|could not|unable to|fails to|does(?: not|n.t)) (?:find|detect|locate) (?:the )?\W?(?P<dependency>[a-z][\w+-]*)\W?(?:$|[.,:!?](?:$|\s)| (?:[\d(]|(?:on|in|when|while|during|and|but|even|al?though|despite|librar\w+|headers|package)\b))'
      - '(?i)(?:^|[^/\w.-])(?P<dependency>[a-z][\w+-]*)\W? (?:(?:development|dev) (?:files|package|librar\w+)|headers|librar(?:y|ies)) (?:is |are |was |were )?(?:missing|not found|unusable)'
      - '(?i)\b(?:missing|(?:can.?t|can ?not|could ?n[o'']t|could not|unable to) find) (?:the )?\W?(?P<dependency>[a-z][\w+-]*)\W? (?:development|headers|librar(?:y|ies)|dependency)\b'
      - '(?i)^(?P<dependency>[a-z][\w+-]*) not found (?:when|while|during) (?:build|compil|install|configur)'
    unless: '(?i)\b(?:the|a|this|that|some|any) (?:librar|headers|dependenc)|\bshould\b|\boptional|\bwarning|\b(?:readme|docs?|documentation)\b'
    when: {lacks: '(?i)cross[ -]?compil'}
    type: missing-dependency
    phase: build
    generic: true
    match: ["cmake can't find LibDwarf", "It stops, saying libdrm is missing.", "The ncurses headers are missing"]
    no_match: ["libelf is missing from the README", "I cannot find the library", "make can't find git tags"]

  - id: said-module-missing
    scope: prose
    pattern:
      - '(?i)\b(?:missing|(?:can.?t|can ?not|could ?n[o'']t|unable to) (?:find|import)) (?:the )?(?:python )?module:? \W?(?P<python_module>[a-z]\w+)'
      - '(?i)\bmodule \W?(?P<python_module>[a-z]\w+)\W? (?:is |was )?(?:missing|not found)'
    unless: '(?i)kernel|modprobe|\bshould\b'
    when: {mentions: '(?i)python|\bpip3?\b'}
    type: missing-dependency
    generic: true
    match: ["It says that the module yaml is missing"]
    no_match: ["The kernel module msr is missing"]

  # CMake says this of optional parts too, so it counts only just above the end of a failed run.
  - id: last-probe-before-cmake-stops
    pattern:
      - '-- Could NOT find (?P<dependency>(?P<cmake_package>[\w+-]+)) \(missing'
      - '-- +No package .(?P<pkgconfig>[\w.+-]+). found'
    near: 'Configuring incomplete, errors occurred'
    when: {lacks: 'CMake Error'}
    type: missing-dependency
    phase: build
    weight: symptom
    match: ["--   No package 'libdw' found\n-- Configuring incomplete, errors occurred!"]
    no_match: ["--   No package 'libdw' found\n-- Configuring done"]
