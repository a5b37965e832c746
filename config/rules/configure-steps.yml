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

  # A script that hides pkg-config's own words does not tell whether the tool or the module is absent, so both count.
  - id: pkg-config-query-failed
    pattern:
      - '(?i:(?:fail\w*|unable) to|could not|couldn.t|cannot|error) (?:query|run|call|execute)\w*:? \W?(?P<list>pkg-config(?: --[\w=.-]+)+(?: [\w.+-]+)+)\W*$'
      - '(?P<list>\bpkg-config(?:\W{1,4}--[\w=.-]+)+(?:[''", ]{1,4}[\w.+-]+)+?)\W{0,3} (?:returned non-zero|failed\b|exited with)'
    items: '^(?P<program>pkg-config)|[ ''"](?P<pkgconfig>[a-zA-Z][\w.+-]*)'
    unless: '(?i)warning|optional|disabl|skipping|\|\||^\s*-- |-version[= ]'
    when: {lacks: 'pkg-config search path|No package .\S+ found|Package .\S+ (?:required by \S+ )?not found|but version of'}
    type: missing-dependency
    phase: build
    weight: error
    match:
      - 'Could not run pkg-config --libs libdw'
      - "subprocess.CalledProcessError: Command '['pkg-config', '--cflags', 'libdw']' returned non-zero exit status 1."
    no_match: ['pkg-config --exists libdw || echo failed', 'warning: pkg-config --libs libdw failed']

  - id: meson-requirement-in-other-words
    pattern:
      - 'ERROR: Dependency ''(?P<pkgconfig>[\w.+-]+)'' is required but not found'
      - 'ERROR: Program ''(?P<program>[\w.+-]+) [^'']+'' not found'
    type: missing-dependency
    phase: build
    match: ["meson.build:9:0: ERROR: Program 'rst2man rst2man.py' not found or not executable"]
    no_match: ['Program rst2man rst2man.py found: NO']

  - id: meson-modules-listed
    pattern: '(?:ERROR: \S+|\bpython3?) is missing modules: (?P<list>.+)'
    items: '(?P<python_module>\w+)'
    type: missing-dependency
    phase: build
    match: ['meson.build:30:0: ERROR: python3 is missing modules: mako, yaml']
    no_match: ['Program python3 (mako) found: NO']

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

  # The message asks for a version, but the check above it found none at all.
  - &versioned
    id: versioned-dependency-absent
    pattern: '(?i)(?P<complaint>.*(?:\b(?:requires?|needs?) (?:at least )?\S+ (?:version )?(?:>= ?)?v?\d+\.\d|\d\+? (?:or (?:newer|later|higher|greater|above) )?(?:is )?(?:required|needed)).*)'
    unless: '^\s*-- |(?i)warning|compiler|\b(?:gcc|g\+\+|cmake|meson|kernel|linux|python|found|have)\b'
    follows: '^checking for (?:\w+ in -l\S+|[\w/.+-]+(?: >= [\d.]+)?)\.\.\. no$'
    near: 'configure: error:'
    type: missing-dependency
    phase: build
    match: ["checking for bison... no\nconfigure: error: Bison >= 2.5 is required when building from Git."]
    no_match: ["checking for bison... bison\nconfigure: error: Bison >= 2.5 is required when building from Git."]

  - <<: *versioned
    id: versioned-package-absent
    follows: '^CMake Error at .*\((?i:message)\)'
    near: '^-- +(?:Could NOT find \S+ \(missing[^)]*\) *$|No package .* found|Package .* not found)'
    match: ["--   No package 'libbpf' found\nCMake Error at CMakeLists.txt:9 (message):\n  This needs libbpf 0.8 or later"]
    no_match: ["-- Found libbpf 0.5\nCMake Error at CMakeLists.txt:9 (message):\n  This needs libbpf 0.8 or later"]

  # The project took a package for optional, and then used what only that package defines.
  - id: cmake-uses-absent-package
    pattern:
      - 'Unknown CMake command "(?P<dependency>(?i:flex|bison|protobuf|swig|gettext|pybind11|doxygen))_'
      - '^\s*(?:Target "[^"]+" links to target ")?(?P<cmake_package>[\w+-]+)::[\w+-]+(?:$|")'
    near: 'Unknown CMake command|but the target was not|Target "[^"]+" links to'
    when: {mentions: '-- Could NOT find |By not providing "Find'}
    type: missing-dependency
    phase: build
    match: ['  Unknown CMake command "FLEX_TARGET".', "  Target \"prof\" links to:\n\n    ZLIB::ZLIB"]
    no_match: ['  Unknown CMake command "add_tool".']

  - id: configure-cannot-build-32-bit
    pattern: 'configure: error: .*\b(?P<sign>m32|32-bit)\b.*(?:support|compil)'
    near: '^checking .*-m32.*\.\.\. no$'
    type: missing-dependency
    phase: build
    match: ["checking whether gcc -m32 works... no\nconfigure: error: Cannot enable m32 support"]
    no_match: ['configure: error: 32-bit systems are not supported']

  - id: fortran-compiler-absent
    pattern:
      - 'No CMAKE_(?P<sign>Fortran)_COMPILER could be found'
      - 'configure: error: (?:cannot compile a simple|no|No) (?P<sign>[Ff]ortran)\b'
    when: {lacks: '^checking for (?:gfortran|ifort|ifx|flang|f77|f95)\.\.\. [^n]'}
    type: missing-dependency
    phase: build
    match: ['configure: error: cannot compile a simple Fortran program', '  No CMAKE_Fortran_COMPILER could be found.']
    no_match: ['checking for Fortran name-mangling scheme... lower case']
