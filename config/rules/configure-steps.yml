# Errors of a configure step whose own line does not name all that is missing, or names it in passing.
rules:
  # Meson builds its own copy of what it cannot find. With the package installed, it needs neither Git nor a download.
  - id: meson-fallback-failed
    pattern: '^Looking for a fallback subproject for the dependency (?P<pkgconfig>[\w.+-]+)'
    near: 'ERROR: (?:Git program not found|Subproject exists but has no|Neither a subproject directory nor|Automatic wrap-based subproject downloading|could not get )|WARNING: failed to download'
    when: {mentions: '\d: ERROR: (?:Git program|Subproject exists|Neither a subproject|Automatic wrap|could not get )'}
    type: missing-dependency
    phase: build
    match:
      - "Looking for a fallback subproject for the dependency json-c\n\nmeson.build:9:0: ERROR: Automatic wrap-based subproject downloading is disabled"
    no_match: ["Looking for a fallback subproject for the dependency json-c\nExecuting subproject json-c"]

  - id: meson-wrap-needs-git
    pattern: 'ERROR: (?P<list>Git program not found, cannot download [\w.+-]+\.wrap)'
    items: '^(?P<sign>Git) |download (?P<dependency>[\w.+-]+)\.wrap'
    type: missing-dependency
    phase: build
    match: ['meson.build:9:0: ERROR: Git program not found, cannot download libyaml.wrap via git.']
    no_match: ['Program git found: NO']

  # Without pkg-config Meson cannot tell whether the library is there, and a system without the one seldom has the other.
  - id: meson-lookup-needs-pkg-config
    pattern: 'ERROR: Dependency lookup for (?P<list>\S+ with method .pkg-?config. failed: [Pp]kg-config (?:binary )?for machine .* not found)'
    items: '^(?P<pkgconfig>[\w.+-]+)|failed: (?P<dependency>[Pp]kg-config)'
    type: missing-dependency
    phase: build
    match: ["meson.build:24:0: ERROR: Dependency lookup for sdl2 with method 'pkgconfig' failed: Pkg-config for machine host machine not found. Giving up."]
    no_match: ["meson.build:24:0: ERROR: Dependency lookup for sdl2 with method 'pkgconfig' failed: Invalid version"]

  - id: meson-lacks-pkg-config
    pattern: '^Did not find (?P<program>pkg-config) by name'
    when: {mentions: '\d: ERROR: '}
    type: missing-dependency
    phase: build
    weight: symptom
    match: ["Did not find pkg-config by name 'pkg-config'"]
    no_match: ['Found pkg-config: /usr/bin/pkg-config (1.8.1)']

  - id: meson-requirement-in-other-words
    pattern:
      - 'ERROR: Dependency ''(?P<pkgconfig>[\w.+-]+)'' is required but not found'
      - 'ERROR: Program ''(?P<program>[\w.+-]+) [^'']+'' not found'
    type: missing-dependency
    phase: build
    match: ["meson.build:9:0: ERROR: Program 'rst2man rst2man.py' not found or not executable"]
    no_match: ['Program rst2man rst2man.py found: NO']

  - id: meson-modules-listed
    pattern: 'ERROR: \S+ is missing modules: (?P<list>.+)'
    items: '(?P<python_module>\w+)'
    type: missing-dependency
    phase: build
    match: ['meson.build:30:0: ERROR: python3 is missing modules: mako, yaml']
    no_match: ['Program python3 (mako) found: NO']

  # Whatever the sentence around it, a word such as libudev in a script's last complaint is a library.
  - id: libraries-in-last-words
    pattern:
      - '(?i)(?P<list>.*\blib[a-z].*)\b(?:not (?:be )?(?:found|installed|available)|(?:is|are) (?:required|needed|missing))'
      - '(?i)\b(?:neither|need|needs|missing|can.?t find|(?:can|could) ?not find|unable to find) (?P<list>.*\blib[a-z].*)'
    items: '(?:^|[\s(''"`])(?P<dependency>(?i:lib[a-z][\w+-]*))(?:$|[\s,;)''"`]|\.(?:$|\s))'
    unless:
      - '^\s*(?:-- |checking |\$ |\*\*\* )|(?i)warning|submodule|optional|disabl|without|\bversion\b|\d\.\d|\bbut (?:not|no)\b|\b(?:in|from|by|of) lib[a-z]'
      - 'Could NOT find|(?i)\blibrar(?:y|ies)\b|\bfile\b'
    near: &script-stops 'CMake Error at .*\((?i:message)\)|configure: error: |\d: \*\*\* |Problem encountered: '
    type: missing-dependency
    phase: build
    weight: error
    match:
      - "CMake Error at CMakeLists.txt:71 (message):\n  Neither libsystemd nor libudev were found"
      - 'configure: error: *** libmount not found'
    no_match: ['libmount not found', 'configure: error: ring support in libbpf not found']

  - id: requirement-in-passing
    pattern:
      - '(?i)(?:error|\*\*\*):? \W*(?P<dependency>[a-z][\w+-]*) (?:\w+ )?(?:librar(?:y|ies)|headers?) (?:(?:is|was|are|were) )?not found'
      - '(?i)(?:error|\*\*\*):? \W*(?P<dependency>[a-z][\w+-]*) (?:needed|required) (?:to|for|in|by) '
      - '(?i)(?:error|\*\*\*):? .*\bno (?:suitable |usable )?(?P<sign>[Pp]ython)3? interpreter'
      - '(?P<perl_module>[A-Z]\w+(?:::\w+)+) [Pp]erl module (?:is )?(?:required|missing|not found)'
      - '(?i)(?:find|missing|requires?) (?:the )?(?:required )?python3? module:? \W?(?P<python_module>[a-z]\w+)'
    unless: '^\s*(?:-- |checking )|(?i)warning|optional'
    near: *script-stops
    type: missing-dependency
    phase: build
    weight: error
    match:
      - 'configure: error: OpenSSL crypto library not found'
      - 'configure: error: XML::Parser perl module is required for intltool'
      - "CMake Error at CMakeLists.txt:20 (message):\n  Couldn't find required Python module pexpect."
    no_match: ['configure: WARNING: OpenSSL crypto library not found']

  - id: makefile-found-no-library
    pattern: '^No (?P<dependency>lib[a-z][\w+-]*|zlib) found$'
    near: 'make(?:\[\d+\])?: \*\*\* '
    type: missing-dependency
    phase: build
    match: ["No libelf found\nmake: *** [Makefile:20: elfdep] Error 1"]
    no_match: ['No libelf found']

  # Optional parts fail their checks too. So these count only in an unbroken run that ends at an error whose own words
  # name nothing known.
  - id: cmake-check-before-own-error
    pattern:
      - '^-- Could NOT find (?P<dependency>(?P<cmake_package>[\w+-]+))'
      - '^-- Looking for (?P<header>[\w./+-]+\.h(?:pp)?) - not found'
      - '^-- +(?:No package|Package) .(?P<pkgconfig>[\w.+-]+).(?: found|,.* not found)'
    near: 'CMake Error at (?:\S*/)?(?:CMakeLists\.txt|\w+\.cmake):\d+ \((?i:message)\)'
    when: {lacks: 'CMake Error at \S*FindPackageHandleStandardArgs'}
    type: missing-dependency
    phase: build
    weight: hint
    match: ["-- Could NOT find libdw library\nCMake Error at cmake/FindDWARF.cmake:93 (message):"]
    no_match: ["-- Could NOT find libdw library\n-- Configuring done"]

  # AC_MSG_FAILURE puts a line with the folder between the check and the error.
  - id: configure-check-before-failure
    pattern: 'configure: error: in [`'']'
    follows: '^\s*checking for (?:\w+ in -l(?P<library>[\w+.-]+)|(?P<header>[\w/+.-]+\.h(?:pp)?)|library containing (?P<sign>\w+)|(?P<dependency>[\w.+-]+)(?: >= [\d.]+)?)\.\.\. no$'
    type: missing-dependency
    phase: build
    weight: symptom
    match: ["checking for elf_begin in -lelf... no\nconfigure: error: in `/src':"]
    no_match: ["checking whether the C compiler works... no\nconfigure: error: in `/src':"]

  # These names mean nothing else, so the wording around them can be loose.
  - id: build-tool-in-last-words
    pattern: '(?i)\b(?:(?:can ?not|can.t|could ?n.t|could not|unable to) (?:find|locate)|(?:not|n.t) have) (?:the )?(?:required )?(?:tool |program |command )?\W?(?P<dependency>git|pkg-config|nodejs|npm|cmake|ninja|clang|bison|flex|m4|perl|gperf|nasm|swig|cargo|bpftool)\W?(?:$|[.,!] | (?:for|to|in|on|executable|binary)\b)'
    unless: '^\s*(?:-- |checking )|(?i)warning|optional|skip|\bif\b'
    near: 'CMake Error at .*\((?i:message)\)|(?:configure: error|ERROR): |\d: \*\*\* '
    type: missing-dependency
    phase: build
    match:
      - '*** ERROR: Cannot find tool pkg-config'
      - "CMake Error at ExternalProject.cmake:2790 (message):\n  error: could not find git for clone of acme-populate"
    no_match: ['ERROR: could not find git repository', 'WARNING: cannot find tool clang']

  # A hand-written configure script prints its checks in much the same way as Autoconf's.
  - id: own-check-failed
    pattern: '(?i)^\W*(?:error\b|.*\b(?:could ?n.t|could not|cannot) be found\b)'
    follows: '^\W*Checking (?:for )?(?P<dependency>[\w+-]+) ?\.\.\. *\[?(?i:no|not found)\]?$'
    type: missing-dependency
    phase: build
    match: ["[*] Checking pkg-config ... [NO]\n[!] One of the tools couldn't be found in your $PATH."]
    no_match: ["[*] Checking pkg-config ... [YES]\n[!] One of the tools couldn't be found in your $PATH."]

  - id: automake-include-missing
    pattern: 'automake: error: cannot open < (?:\S*/)?(?P<sign>gtk-doc\.make)'
    type: missing-dependency
    phase: build
    match: ['automake: error: cannot open < gtk-doc.make: No such file or directory']
    no_match: ['automake: error: cannot open < rules.am: No such file or directory']

  # The message asks for a version, but the check above it found no such tool at all.
  - id: versioned-tool-absent
    pattern: '(?i)configure: error: (?:GNU )?(?P<dependency>bison|flex|swig|nasm|gperf) (?:version )?(?:>= ?)?\d[\d.]* (?:or (?:newer|later|higher) )?is (?:required|needed)'
    near: '^checking for (?:bison|flex|swig|nasm|gperf)\.\.\. no$'
    type: missing-dependency
    phase: build
    match: ["checking for bison... no\nconfigure: error: Bison >= 2.5 is required when building from Git."]
    no_match: ["checking for bison... bison\nconfigure: error: Bison >= 2.5 is required when building from Git."]

  - id: python-config-absent
    pattern:
      - 'configure: error: .*\b(?:no|find) \S*(?P<sign>python[\d.]*-config)\b'
      - 'configure: error: .*\b(?P<sign>python[\d.]*-config)\W? (?:is |was )?(?:not found|missing)'
    type: missing-dependency
    phase: build
    match: ['configure: error: Python found as /usr/bin/python3, but there is no /usr/bin/python3-config']
    no_match: ['checking for python3-config... /usr/bin/python3-config']
