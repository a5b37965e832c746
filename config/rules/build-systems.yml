# pkg-config, make, ninja, Meson, autotools, SCons, Bazel, qmake, and the scripts that they run.
rules:
  - id: pkgconfig-required
    pattern: &pkgconfig-missing
      - 'Package ''(?P<pkgconfig>[\w.+-]+)'',? (?:required by \S+ )?not found'
      - 'No package ''(?P<pkgconfig>[\w.+-]+)'' found'
      - 'Package (?P<pkgconfig>[\w.+-]+) was not found in the pkg-config search path'
      - 'None of the required ''(?P<pkgconfig>[\w.+-]+)'
    near: 'FindPkgConfig\.cmake:\d+ \(message\)|required packages? w\w+ not found|Package requirements'
    type: missing-dependency
    phase: build
    match: ["--   Package 'hwloc', required by 'virtual:world', not found\nCMake Error at /usr/share/cmake-3.25/Modules/FindPkgConfig.cmake:607 (message):"]
    no_match: ["--   Package 'hwloc', required by 'virtual:world', not found\n-- Configuring done"]

  # Makefiles also ask pkg-config for optional packages, and carry on.
  - id: pkgconfig-not-found
    pattern: *pkgconfig-missing
    unless: '^\s*-- '
    type: missing-dependency
    phase: build
    weight: symptom
    match: ['Package libdrm was not found in the pkg-config search path.']
    no_match: ["--   No package 'hwloc' found"]

  - id: pkgconfig-version
    pattern: ['Requested ''[^'']+'' but version of', 'Package ''\S+'' has version \S+ required version is']
    near: 'CMake Error|error:'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Install a suitable version under a prefix of its own, and put that first: `export
          PKG_CONFIG_PATH=<prefix>/lib/pkgconfig`. Then configure a clean build directory.
        source: https://github.com/Kitware/CMake/blob/master/Modules/FindPkgConfig.cmake
    match: ["configure: error: Package requirements (zlib >= 9) were not met:\nPackage 'zlib' has version '1.2.13', required version is '>= 9'"]
    no_match: ["--   Requested 'zlib >= 9' but version of zlib is 1.2.13"]

  - id: pkgconfig-itself-missing
    pattern: ['The (?P<program>pkg-config) script could not be found', '(?P<program>pkg-config) (?:tool not found|command could not be found)',
      '(?:Failed to|Could not) run `[^`]{0,80}?(?P<program>pkg-config)\b[^`]*`: No such file']
    type: missing-dependency
    phase: build
    match:
      - 'configure: error: The pkg-config script could not be found or is too old.'
      - 'Failed to run `"pkg-config" "--libs" "libusb-1.0"`: No such file or directory (os error 2)'
    no_match: ['checking for pkg-config... /usr/bin/pkg-config']

  - id: program-not-found
    pattern:
      - '(?:^|[\s/])(?P<program>[\w.+-]+)\pZ?[:：] ?(?:command not found|Command not found)(?:$|[^:])'
      - '(?:^|[\s/：])(?P<program>[\w.+-]+)\pZ?[:：] ?(?:(?:Kommando|Befehl) nicht gefunden|commande introuvable|orden no encontrada|no se encontró la orden|comando non trovato|comando não encontrado|opdracht niet gevonden|nie znaleziono polecenia|příkaz nenalezen|kommandot finns inte|komut yok)'
      - '(?:^|[\s/：])(?P<program>[\w.+-]+)[:：] ?(?:команда не найдена|команду не знайдено|未找到命令|指令找不到|コマンドが見つかりません|명령어를 찾을 수 없음)'
      - '(?:sh|configure)(?:: \d+|: line \d+)?: (?:\S+: )?(?:\S*/)?(?P<program>[\w.+-]+): not found$'
      - '^\./\S+: \d+: (?:exec: |eval: )?(?P<program>[\w.+-]+): not found$'
      - '(?:command not found|fish: Unknown command): (?P<program>[\w.+-]+)$'
      - 'Command ''(?P<program>[\w.+-]+)'' not found'
      - '\benv: ''?(?P<program>[\w.+-]+)''?: No such file'
      - '''(?P<program>[\w.+-]+)'' (?:is not recognized as (?:an internal or external|the name of a|a name of a)|不是内部或外部命令)'
      - 'exec: "(?P<program>[\w.+-]+)": executable file not found'
      - 'Can''t exec "(?P<program>[\w.+-]+)": No such file'
      - '(?:find|xargs|timeout|nohup): (?:failed to run command )?''(?P<program>[\w+-]+)'': No such file'
      - '["''](?P<program>[\w.+-]+)["''] (?:no se reconoce como un comando|n.est pas reconnu en tant que commande|não é reconhecido como um comando|non è riconosciuto come comando|не является внутренней или внешней|ist entweder falsch geschrieben)'
      - '(?:^|[''"`: ])(?P<program>[\w.+-]+) is not recognized as an internal or external'
    unless:
      - 'exec: perf_|(?:source|pushd): not found|/opt/rh/\S+/root/'
      - '(?:^|[\s''])python''?: '
    type: missing-dependency
    weight: error
    match:
      - 'bash: line 1: nasm: command not found'
      - '/bin/sh: 1: nasm: not found'
      - 'zsh: command not found: scons'
      - '"cmake" no se reconoce como un comando interno o externo,'
      - 'mprof is not recognized as an internal or external command'
    no_match: ['-- Looking for nasm - not found']

  - id: build-program-not-found
    pattern:
      - 'make(?:\[\d+\])?: (?:\S*/)?(?P<program>[\w+-]+(?:\.\d+)?)\pZ?: (?:No such file or directory|Command not found|Datei oder Verzeichnis nicht|Aucun fichier ou dossier|No existe el fichero|File o directory non|Arquivo ou diretório inex|Нет такого файла|没有那个文件|沒有此一檔案|そのようなファイル|그런 파일이나)'
      - '(?:^|[\s/])(?P<program>pkg-config|cmake|make|ninja|meson|scons|g\+\+|gcc|cc|clang|bison|flex|m4|autoreconf|aclocal|libtoolize|nasm|yasm|protoc|swig|cargo|javac): (?:command )?not found'
      - 'ERROR: Program(?:\(s\))? \[?''(?P<program>[\w.+-]+)''.* not found'
      - 'configure: error: (?:no acceptable \S+ (?:compiler )?found in \$PATH|(?:(?P<program>[a-z][\w+-]*) program|(?P<dependency>[a-z][\w+-]*)) (?:(?:is |was )?not found|is required|is missing(?:$|[^ ]| o[nr] | and )))'
      - '(?:error: command|unable to execute) ''(?:\S*[/-])?(?P<program>gcc|g\+\+|cc|clang|swig|cmake)''(?: failed)?: No such file'
      - 'error: linker `(?P<program>[\w.+-]+)` not found'
      - 'ERROR: Unknown compiler\(s\)(?:: \[\[''(?:(?P<sign>valac)|(?P<program>[\w+-]+)))?|ERROR: Could not detect (?P<dependency>Ninja)'
      - 'ERROR: .*(?P<dependency>[Pp]kg-config) (?:binary )?for machine .* not found'
      - '(?i)cannot find (?P<program>gcc) or CC'
      - 'ERROR: Could not execute \w+ compiler:? "?(?:(?P<sign>valac)|(?P<program>[\w+-]+))'
    unless:
      - 'error: lib(?:[^t]|t[^o])'
      - '\spython: |/opt/rh/\S+/root/'
    type: missing-dependency
    phase: build
    match: ['make: nasm: No such file or directory', "meson.build:3:0: ERROR: Program 'swig' not found or not executable", 'configure: error: nasm not found']
    no_match: ['Makefile:1: config.mk: No such file or directory']

  - id: spawned-program-missing
    pattern:
      - 'FileNotFoundError: \[Errno 2\] No such file or directory: ''(?P<program>cmake|make|ninja|git|gcc|g\+\+|clang|dot|perf|gdb|lldb|objdump|readelf|addr2line|pkg-config|nvcc|java|lspci)'''
      - 'No such file or directory: ''(?P<program>nvidia-smi|rocm-smi|rocminfo|mpirun|mpicc|hipcc|llvm-\w+|c\+\+filt|ffmpeg|node|npm|bpftool|strace|lscpu|numactl|pkgconf|meson|patchelf)'''
      - 'spawn (?P<program>cmake|make|git|perf|dot|python3?) ENOENT'
    type: missing-dependency
    match: ["FileNotFoundError: [Errno 2] No such file or directory: 'cmake'"]
    no_match: ["FileNotFoundError: [Errno 2] No such file or directory: 'profile.json'"]

  - id: c-compiler-missing
    pattern: ['no acceptable C compiler found in \$PATH', 'cannot find \S*crt[1i]\.o\b']
    when: {lacks: '-m32|(?i)cross.?compil|--host=|--target|musl'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The C compiler or the C library's development files are missing. Install `build-essential` on Debian or Ubuntu,
          `gcc` and `glibc-devel` on Fedora or RHEL.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        when: {os: [linux]}
    match: ['configure: error: no acceptable C compiler found in $PATH']
    no_match: ['checking for C compiler default output file name... a.out']

  - id: qt-module-missing
    pattern: 'Unknown module\(s\) in (?P<owner>QT): (?P<list>\w[\w ]*)'
    items: '(?P<sign>\w+)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Each module that qmake names needs its development package, for the Qt that `qmake --version` shows.
          `x11extras`, `script` and `webkit` exist only for Qt 5, so build with its `qmake`.
        source: https://github.com/zdenop/qt-box-editor/pull/56
    match: ['Project ERROR: Unknown module(s) in QT: svg']
    no_match: ['Project MESSAGE: Building for release']

  - id: bazel-version-differs
    pattern: 'ERROR: \S+(?:\.bzl|BUILD(?:\.bazel)?|WORKSPACE):\d+:\d+: name ''\w+'' is not defined'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Bazel adds and removes built-in names between releases, so yours is probably not the one that this project uses.
          Install the version in its `.bazelversion` or README.
        source: https://github.com/bazelbuild/bazel/issues/4534
    match: ["ERROR: /src/WORKSPACE:1:1: name 'maven_jar' is not defined"]
    no_match: ["NameError: name 'maven_jar' is not defined"]

  - id: autopoint-refuses
    pattern: 'autopoint: File \S+ has been locally modified'
    type: configure-error
    phase: build
    fixes:
      - text: Your gettext differs from the one that made these files. Run `autoreconf --force --install`, then `./configure`.
        source: https://github.com/fenrus75/powertop/issues/176
        caution: That overwrites the generated files, and any change that you made to them.
    match: ['autopoint: File po/Makefile.in.in has been locally modified.']
    no_match: ['autoreconf: running: autopoint']

  - id: python-command-missing
    pattern: ['env: ''?python''?: No such file', '(?:^|\s)python: (?:[Cc]ommand not found|not found|No such file)']
    type: missing-dependency
    fixes:
      - text: >-
          The script calls `python`, and this system has only `python3`. Run it inside a virtual environment
          (`python3 -m venv .venv && . .venv/bin/activate`), which provides that name; Debian and Ubuntu also have the
          package `python-is-python3`.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        when: {os: [linux, macos, bsd]}
    match: ["/usr/bin/env: 'python': No such file or directory"]
    no_match: ["/usr/bin/env: 'python2': No such file or directory"]

  - id: python2-script
    pattern: 'SyntaxError: Missing parentheses in call to ''(?:print|exec)'''
    type: toolchain-version
    fixes:
      - text: >-
          This script is written for Python 2 and was run by Python 3. Run it, or the build tool that loads it, with
          `python2`, or use a release of the project that supports Python 3.
        source: https://github.com/python/cpython/blob/main/Doc/whatsnew/3.0.rst
    match: ["SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?"]
    no_match: ['SyntaxError: invalid syntax']

  - id: script-has-crlf
    pattern: ['\d: \$''\w*\\r''', '(?:\^M|\\r''?): (?:bad interpreter|No such file)']
    type: configure-error
    fixes:
      - text: >-
          The script has Windows line endings, usually because Git for Windows checked it out. Clone again into a new
          directory with `git clone -c core.autocrlf=false <url>`, or convert the script with `dos2unix`.
        source: https://github.com/git/git/blob/master/Documentation/config/core.adoc
    match: ["a.sh: line 2: $'\\r': command not found", "/usr/bin/env: 'bash\\r': No such file or directory"]
    no_match: ['a.sh: line 2: r: command not found']

  - id: script-needs-bash
    pattern: '\S: \d+: (?:\S+: )?(?:Syntax error: (?:"\(" unexpected|redirection unexpected)|Bad substitution|(?:\[\[|source|pushd): not found|set: Illegal option -o pipefail)'
    unless: '^[^\s.]*(?:\./)?[\w/-]+: 1: '
    when: {lacks: 'ELF\S*: not found'}
    weight: error
    fixes:
      - text: >-
          The script seems to use Bash features, and `sh` is a smaller shell on this system. Run it as `bash <script>`;
          for a Makefile, use `make SHELL=/bin/bash`.
        source: https://wiki.ubuntu.com/DashAsBinSh
    match: ['build.sh: 1: Syntax error: "(" unexpected']
    no_match: ["a.sh: line 1: syntax error near unexpected token `('"]

  - id: script-error
    pattern: ['(?:\.sh|configure): (?:line )?\d+: (?:[Ss]yntax error|Bad substitution|source: not found|\w+: unbound variable|cd: )', ': bad interpreter: ']
    type: configure-error
    weight: error
    match: ['./build.sh: line 4: PREFIX: unbound variable']
    no_match: ['./build.sh: line 4: nasm: command not found']

  - id: java-home-unset
    pattern: 'JAVA_HOME (?:environment variable )?(?:is not (?:set|defined)|not set|is set to an invalid|must be set)'
    unless: '(?i)warning'
    type: configure-error
    fixes:
      - text: >-
          Point `JAVA_HOME` at the top directory of a JDK, not at its `bin`. With a JDK installed on Linux:
          `export JAVA_HOME=$(dirname $(dirname $(readlink -f $(which javac))))`.
        source: https://github.com/async-profiler/async-profiler/blob/master/Makefile
        when: {os: [linux]}
    match: ['ERROR: JAVA_HOME is not set and no java command could be found in your PATH.']
    no_match: ['Warning: JAVA_HOME environment variable is not set.']

  - id: make-no-rule
    pattern:
      - 'No rule to make target|missing and no known rule to make it|don''t know how to make'
      - 'Keine Regel|Aucune règle pour fabriquer|ninguna regla para construir|Nessuna regola per generare|Sem regra para|Geen regel om|Brak reguł do|Ingen regel|Нет правила для сборки|Нема правила для|没有规则可|沒有規則可|make するルールがありません|만들 규칙이 없습니다'
      - 'scons: \*\*\* .*Source .* not found, needed by target'
    type: configure-error
    phase: build
    weight: error
    fixes:
      - id: space-in-path
        text: >-
          The path of your source directory has a space in it, which `make` cannot handle. Move the sources to a path
          without spaces, and build from clean.
        source: https://savannah.gnu.org/bugs/?712
        when: {mentions: '(?:Entering directory .|~)/(?:[\w.-]+/)*[\w.-]+ [\w. -]+/[\w./-]*[''$#]'}
        tried: '(?i)\bspaces?\b'
      - id: configure-first
        text: >-
          `make` finds no Makefile with that goal here. Run the project's `./configure` or `cmake` step first (in a Git
          checkout, `./autogen.sh` before it), and run `make` in the directory where it wrote its files.
        source: https://www.gnu.org/software/make/manual/html_node/Goals.html
        when: {mentions: 'make: \*\*\* No rule to make target .(?:install|all|check)''\. +Stop', lacks: 'CMake Error|configure: error'}
    match: ["make: *** No rule to make target 'b.o', needed by 'a'.  Stop."]
    no_match: ["make: Nothing to be done for 'all'."]

  - id: make-system-library-missing
    pattern:
      - '(?:No rule to make target|ninja: error:) .(?:/usr|/opt)/\S*/lib(?P<library>[\w+-]+)\.so'''
      # Many distributions package static libraries apart, so the development package is no answer.
      - '(?:No rule to make target|ninja: error:) .(?:/usr|/opt)/\S*/lib[\w+-]+\.a'''
    type: missing-dependency
    phase: build
    match: ["make[2]: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libz.so', needed by 'prof'.  Stop."]
    no_match: ["make: *** No rule to make target 'lib/libprof.a', needed by 'prof'.  Stop."]

  - id: make-missing-separator
    pattern: ':\d+: \*\*\* (?:missing separator|Fehlender Trenner|séparateur manquant|falta un separador|separatore mancante|faltando o separador|пропущен разделитель|缺失分隔符|缺少分隔符|分離記号を欠いています|분리 기호가 빠졌음)'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          Look at that line of the Makefile: a command under a rule must start with a tab, and editors and copying often
          turn it into spaces.
        source: https://github.com/awilliam/asus-switcheroo/issues/8
    match: ['Makefile:2: *** missing separator.  Stop.']
    no_match: ['Makefile:1: *** FOO is not set.  Stop.']

  - id: makefile-error
    pattern:
      - '(?:[Mm]akefile[\w.]*|\.mk|\.config):\d+: \*\*\* '
      - 'No targets specified and no makefile found|keine Ziele angegeben|Pas de cibles? spécifiée|No se especificó ningún objetivo|Nessun obiettivo specificato|Nenhum alvo indicado|Не заданы цели|[没沒]有指明目[标標]|ターゲットが指定されておらず|메이크파일이 없습니다'
      - 'ninja: (?:error|fatal): '
    unless: 'rebuilding ''build\.ninja'''
    type: configure-error
    phase: build
    weight: error
    fixes:
      - id: configure-first
        text: >-
          There is no Makefile in this directory. If the project uses CMake or `configure`, that step has to succeed first, and
          `make` must run in the directory where it wrote its files; with CMake, `cmake --build <that directory>` always works.
        source: https://github.com/Kitware/CMake/blob/master/Help/manual/cmake.1.rst
        when: {mentions: 'No targets specified and no makefile found', lacks: 'CMake Error|error: |: not found|command not found|No such file'}
    match: ['Makefile:1: *** FOO is not set.  Stop.']
    no_match: ["Makefile:12: warning: overriding recipe for target 'all'"]

  - id: build-step-lacks-file
    pattern:
      - 'make(?:\[\d+\])?: \*\*\* \S+: No such file or directory\. +Stop'
      - '^(?:cp|mv|install|chmod)\pZ?: (?:cannot (?:stat|access)|impossible d.évaluer) '
      - '^\S+\.(?:sh|py): (?:not found|No such file or directory)$'
    when: {mentions: '\bg?make\b|[Bb]uild'}
    type: configure-error
    phase: build
    weight: symptom
    match: ["cp: cannot stat 'out/libprof.so': No such file or directory"]
    no_match: ["cp: cannot create regular file '/usr/bin/prof': Permission denied"]

  - id: merge-conflict
    pattern: 'SyntaxError: '
    near: '^\W*<{7} \w'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The file still holds the markers of a merge conflict. `git grep -n '^<<<<<<<'` lists every such place; keep one
          side of each and delete the marker lines.
        source: https://github.com/git/git/blob/master/Documentation/git-merge.adoc
    match: ["    <<<<<<< HEAD\n    ^^\nSyntaxError: invalid syntax"]
    no_match: ['SyntaxError: invalid syntax']

  - id: meson-lacks-feature
    pattern: 'meson\.build:\d+:\d+: ERROR: (?:Unknown method "|.*[Gg]ot unknown keyword arguments|Module "\w+" does not exist)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The build file probably uses a feature that your Meson predates. Get a newer one with
          `pip install --upgrade meson` in a virtual environment, and set up a new build directory.
        source: https://github.com/mesonbuild/meson/blob/master/docs/markdown/Getting-meson.md
    match: ['meson.build:40:0: ERROR: Unknown method "project_source_root" in object.']
    no_match: ['meson.build:40:0: ERROR: Unknown variable "rate".']

  - id: build-tool-too-old
    pattern:
      - 'Meson version is \S+ but project requires|SCons \S+ or greater required|Autoconf version \S+ or higher is required|require Automake \S+ but have'
      - 'ninja version \S+ incompatible with build file|Bazel version .* (?:or newer|is too low)|requires Bazel \d'
      - 'Unsupported (?:LLVM|Clang|GCC|CUDA|compiler) version'
      - 'ERROR: (?:Invalid version of dependency|Dependency lookup for .* Invalid version)'
      - 'configure: error: .*(?:too old|compiler with support for C\+\+\d+)'
      - 'Libtool version \S+ or higher is required'
    unless: 'pkg-config script|(?:missing|not \w+) or (?:is )?too old'
    type: toolchain-version
    phase: build
    fixes:
      - id: newer-meson
        text: Get a current Meson with `pip install --upgrade meson` in a virtual environment, and set up a new build directory.
        source: https://github.com/mesonbuild/meson/blob/master/docs/markdown/Getting-meson.md
        when: {mentions: 'Meson version is'}
    match: ['meson.build:1:0: ERROR: Meson version is 1.0.1 but project requires >=1.3']
    no_match: ["Dependency zlib found: NO found 1.2.13 but need: '>=9'"]

  - id: meson-dependency-not-found
    pattern:
      - 'ERROR: (?:Native d|D)ependency ["''](?P<pkgconfig>[\w.+-]+)["''] not found'
      - 'Dependency "(?P<pkgconfig>[\w.+-]+)" not found, tried '
      - 'ERROR: \S+ (?:shared or static |static )?library ''(?P<library>[\w.+-]+)'' not found'
      - 'ERROR: \S+ header ''(?P<header>[\w./+-]+)'' not (?:found|usable)'
      - 'ERROR: \S+ is missing modules: (?P<python_module>\w+)'
    type: missing-dependency
    phase: build
    match: ['meson.build:2:0: ERROR: Dependency "hwloc" not found, tried pkgconfig and cmake']
    no_match: ['Run-time dependency otf2 found: NO (tried pkgconfig and cmake)']

  - id: configure-dependency-not-found
    pattern:
      - 'configure: error: .*?(?P<header>[\w/+-]+\.h(?:pp)?)\b'
      - 'configure: error: (?:(?i:cannot find|could not find|unable to find|missing|no) )?lib[\w+-]+\b'
      - 'configure:? error: .*(?i:not found|(?:requires|needs?) .*(?:installed|librar|header|--with-)|you (?:need|must have)|no suitable|(?:cannot|could not|couldn.t|can.t|unable to) (?:find|locate)|is required|are required|\bmissing\b|please install|not installed)'
      - 'Project ERROR: (?P<pkgconfig>[\w.+-]+) development package not found'
    unless:
      - 'auxiliary files|install-sh|input file|compiler with support|(?:is|are|was|version) too old'
      - 'missing argument'
    type: missing-dependency
    phase: build
    match: ['configure: error: papi.h not found', 'configure: error: libpfm is required']
    no_match:
      - 'configure: error: C compiler cannot create executables'
      - 'configure: error: missing argument to --prefix'

  # The error's own words are the project's; the check that failed just above it gives a name.
  - id: configure-check-failed
    pattern: 'configure: error:(?: |$)'
    follows: '^\s*checking (?:for )?(?:\w+ in -l(?P<library>[\w+.-]+)|(?P<header>[\w/+.-]+\.h(?:pp)?)|library containing (?P<sign>\w+)|(?:an? |the )?(?P<dependency>[\w.+-]+?)(?:-config| librar.*| headers?|(?: - version)? >= ?[\d.]+.*)?)\.\.\. (?:\(cached\) )?(?:no|no\w+ found)$'
    unless:
      - 'error: in [`'']|too old|compiler with support'
      - 'cannot create executables|\bupgrade\b'
    type: missing-dependency
    phase: build
    match: ["checking for pcap_open_live in -lpcap... no\nconfigure: error: no way to capture packets"]
    no_match: ["checking for pcap.h... yes\nconfigure: error: no way to capture packets"]

  - id: configure-modules-listed
    pattern: 'configure: error: (?:Package|Library) requirements \((?P<list>[^)]*)'
    items: '(?:^|\s)(?P<pkgconfig>[a-zA-Z][\w.+-]*)'
    # pkgconf stops at the first module that it lacks.
    when: {lacks: "No package '|but version of|required version is"}
    type: missing-dependency
    phase: build
    match: ['configure: error: Package requirements (libnl-3.0 >= 3.2 libnl-genl-3.0) were not met:']
    no_match: ['checking for LIBNL... no']

  - id: configure-lacks-pkg-config
    pattern: '^checking for (?P<program>pkg-config)\.\.\. no'
    when: {mentions: 'configure: error: '}
    type: missing-dependency
    phase: build
    weight: symptom
    match: ['checking for pkg-config... no']
    no_match: ['checking for pkg-config... /usr/bin/pkg-config']

  # configure puts the shell's `:`, which does nothing, in the place of a tool that it cannot find.
  - id: tool-replaced-with-colon
    pattern: '(?:^|\|\| |&& |ylwrap .* -- ): +(?:-\S+ +(?:\S+ +)?)*\S*?(?P<sign>\w+\.(?:l|ll|lex|lpp|y|yy|ypp|gperf|po|texi|texinfo))(?:$| )'
    near: 'No such file|cannot stat|\*\*\* '
    type: missing-dependency
    phase: build
    match: [": -t scan.l > scan.c\ncc1: fatal error: lex.yy.c: No such file or directory"]
    no_match: ["flex scan.l\ncc1: fatal error: lex.yy.c: No such file or directory"]

  - id: autotools-helper-missing
    pattern: 'WARNING: .(?P<program>flex|bison|yacc|makeinfo|help2man|gperf|autoconf|autoheader). is missing on your system'
    near: 'not found|\*\*\* '
    type: missing-dependency
    phase: build
    match: ["./missing: line 81: flex: command not found\nWARNING: 'flex' is missing on your system."]
    no_match: ["WARNING: 'flex' is probably too old."]

  - id: autoconf-macro-missing
    pattern:
      - '(?:possibly undefined|undefined or overquoted) macro: (?P<sign>(?:A[CMX]|LT|PKG|IT|GTK)_\w+)'
      - 'Libtool library used but .(?P<sign>LIBTOOL). is undefined'
      - 'configure: line \d+: .?\s*(?P<sign>PKG_CHECK_MODULES|PKG_PROG_PKG_CONFIG|LT_INIT|AM_INIT_AUTOMAKE|AX_\w+)[(:]'
      - 'syntax error near unexpected token .(?P<sign>(?:AX|PKG|LT|AM)_[A-Z]\w*)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Autoconf lacks macros that come in other packages: `automake`, `libtool`, `pkg-config` and `autoconf-archive`.
          Install them (on Debian or Ubuntu, `sudo apt install automake libtool pkg-config autoconf-archive`), then
          regenerate the script with `autoreconf -fi`.
        source: https://github.com/LanguageMachines/ucto/issues/1
        tried: '(?i)libtool\b[^\n]{0,40}\binstalled|(?:have|installed)\b[^.\n]{0,30}libtool'
    match: ['configure.ac:17: error: possibly undefined macro: AC_PROG_LIBTOOL', "./configure: line 900: `    AX_CHECK_ICU(4.2)'"]
    no_match: ["configure.ac:9: warning: The macro `AC_PROG_LIBTOOL' is obsolete."]

  - id: autotools-files-stale
    pattern:
      - 'WARNING: .(?:aclocal|automake)-[\d.]+. is missing on your system|(?:aclocal|automake)-1\.\d+: (?:command )?not found'
      - 'libtool: Version mismatch error|configure: error: cannot find (?:required auxiliary files|install-sh)|required file .\S*(?:ltmain\.sh|compile|missing|depcomp|install-sh|config\.(?:guess|sub))'' not found'
      - 'config\.status: error: cannot find input file: .(?:\S*/)?(?:Makefile|config\.h)\.in'''
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The generated build files do not fit the autotools on this machine. With `autoconf`, `automake` and `libtool`
          installed, run `autoreconf -fi` in the source directory, then `./configure` again.
        source: https://www.gnu.org/software/autoconf/manual/html_node/autoreconf-Invocation.html
    match: ["WARNING: 'aclocal-1.16' is missing on your system."]
    no_match: ["configure.ac:13: installing './missing'"]

  - id: configure-error
    pattern:
      - '(?:configure(?:\.sh|\.real|:\d+)?|config\.status|configure\.(?:ac|in):\d+|Makefile\.am:\d+): error:(?: |$)'
      - 'meson(?:\.build|_options\.txt):\d+:\d+: ERROR: |Project ERROR: '
      - '(?:build|setup|configure|install)\w*\.py: error: '
      - 'scons: \*\*\* [A-Z]'
      - '^ERROR: .*(?:no such (?:package|target)|error loading package|Analysis of target|Unrecognized option)'
      - 'fetch of repository .local_config_'
    unless: 'error: in [`'']'
    type: configure-error
    phase: build
    weight: error
    match: ['configure: error: C compiler cannot create executables', 'meson.build:2:0: ERROR: Unknown function "zork".']
    no_match: ["configure: error: in `/src':"]

  - id: sconstruct-error
    pattern: '^(?:Name|Key|Type|Attribute|Value|Index|OS)Error: '
    near: 'File "\S*SCons(?:truct|cript)", line \d+:$'
    type: configure-error
    phase: build
    match: ["NameError: name 'env' is not defined:\n  File \"/src/SConstruct\", line 1:"]
    no_match: ["NameError: name 'env' is not defined"]

  - id: xcode-tools-missing
    pattern:
      - 'xcrun: error: invalid active developer path|xcode-select: note: [Nn]o developer tools|No Xcode or CLT version detected'
      - 'no such sysroot directory: ''(?:/Applications/Xcode|/Library/Developer|'')|xcrun: error: (?:SDK \S+ cannot be located|active developer path)'
    type: missing-dependency
    phase: build
    fixes:
      - text: Apple's command line tools are missing, as often after a macOS upgrade. Install them with `xcode-select --install`.
        source: https://github.com/nodejs/node-gyp/blob/main/README.md
    match:
      - 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun'
      - 'xcrun: error: active developer path ("/Applications/Xcode.app") does not exist'
    no_match: ['xcode-select: error: command line tools are already installed']

  - id: build-failed
    pattern:
      - 'make(?:\.exe)?(?:\[\d+\])?\pZ?: \*\*\* |recipe for target .* failed|not remade because of errors|^\*\*\* Error code \d'
      - 'ninja: build stopped|^FAILED: \S*(?:/|\.o\b|\[code=)|ninja: error: rebuilding'
      - 'scons: (?:\*\*\* \[|building terminated because of errors|done building targets \(errors)'
      - 'Build did NOT complete successfully|^ERROR: \S+BUILD\S* .* failed: |\*\* BUILD FAILED \*\*'
      - '(?:autoreconf|aclocal|autom4te): .*failed with exit status|configure: error: in [`'']'
      - '\*\*\* ERROR (?:during the build of |\*\*\*)|the build failed - see the logs for details'
    unless: '\(ignored\)'
    phase: build
    weight: echo
    generic: true
    match:
      - 'make[2]: *** [Makefile:4: prof] Error 1'
      - 'ninja: build stopped: subcommand failed.'
      - '*** ERROR during the build of the 64 bit framework ***'
    no_match: ['make: [Makefile:2: clean] Error 1 (ignored)']

  - id: build-probe
    pattern:
      - '^checking .*\.\.\. (?:\(cached\) )?(?:yes|no|not found|failed|none\b.*)$'
      - 'make(?:\[\d+\])?: \[.*\] \S+ \d+ \((?:ignored|ignoriert|ignorée|игнорирование|已忽略)\)'
      - '^(?:Run-time dependency|Dependency|Program|Library|Has header|Checking for) .*(?:found|"\s*): NO'
    unless: 'checking for pkg-config\.\.\. no'
    weight: harmless
    match: ['checking for error_at_line... no', 'make: [Makefile:2: clean] Error 1 (ignored)']
    no_match: ['configure: error: nasm not found']

  # Libtool runs this only to learn the object format, and goes on without it.
  - id: libtool-probe
    pattern: 'configure: (?:line )?\d+: (?:/usr/bin/)?file: (?:No such file|(?:command )?not found)'
    weight: harmless
    match: ['./configure: line 7012: /usr/bin/file: No such file or directory']
    no_match: ['./configure: line 7012: /usr/bin/flex: No such file or directory']

  # Autoconf tries every compiler's way of asking for the version, and a header that cannot exist.
  - id: compiler-probe
    pattern:
      - '(?:[Uu]nrecognized|[Uu]nknown|unsupported|argument to).{0,24} \W?(?:-V|--?qversion|-version)\W{0,2}(?:$|; did you| is missing)'
      - '\W-V\W option must have argument|ac_nonexistent\.h'
    when: {mentions: 'configure:\d+: |conftest|qversion'}
    weight: harmless
    match:
      - "g++: error: unrecognized command-line option '-V'"
      - "gcc: error: unrecognized command-line option '-qversion'; did you mean '--version'?"
      - "clang: error: argument to '-V' is missing (expected 1 value)"
      - 'conftest.c:9:10: fatal error: ac_nonexistent.h: No such file or directory'
    no_match: ["g++: error: unrecognized command-line option '-Wshadow=local'"]

  - id: compiler-probe-ended
    pattern: ': (?:fatal )?error: no input files$|^compilation terminated\.$'
    near: '^configure:\d+: '
    weight: harmless
    match: ["g++: fatal error: no input files\nconfigure:3421: $? = 1"]
    no_match: ['g++: fatal error: no input files']

  # In a pasted config.log, only the check that came last can have stopped the script.
  - id: next-configure-check
    pattern: '^configure:\d+: checking '
    weight: success
    match: ['configure:5120: checking for libelf.h']
    no_match: ['configure:5120: error: libelf.h not found']

  - id: compiler-does-not-work
    pattern:
      - 'configure: error: C(?:\+\+)? compiler cannot create executables'
      - 'is not able to compile a simple test program'
    type: configure-error
    phase: build
    weight: error
    fixes:
      - text: >-
          The compiler cannot build even a tiny program. The real error is just below in the output, or in `config.log`.
          Usually the compiler or the C library's files are missing (`build-essential` on Debian and Ubuntu,
          `xcode-select --install` on macOS), or `CC`, `CFLAGS` or `LDFLAGS` holds something wrong.
        source: https://www.gnu.org/software/autoconf/manual/html_node/Preset-Output-Variables.html
        when: {os: [linux, macos, bsd], lacks: '(?i)cross.?compil|--host=|nvcc|\bld: |hipcc'}
        tried: 'build-essential|config\.log'
    match: ['configure: error: C compiler cannot create executables']
    no_match: ['checking whether the C compiler works... yes']

  - id: xcode-itself-missing
    pattern: 'tool ''xcodebuild'' requires Xcode'
    type: missing-dependency
    phase: build
    weight: symptom
    fixes:
      - text: >-
          This needs the full Xcode, not only its command line tools. Install Xcode, then run `sudo xcode-select -s
          /Applications/Xcode.app/Contents/Developer`.
        source: https://developer.apple.com/library/archive/technotes/tn2339/_index.html
        tried: 'xcode-select (?:-s|--switch)'
    match: ['xcode-select: error: tool ''xcodebuild'' requires Xcode, but active developer directory is a command line tools instance']
    no_match: ['xcodebuild -version']

  - id: macos-sdk-not-found
    pattern: 'fatal error: ''?(?:stdio|stdlib|string|unistd|_ctermid|sys/(?:cdefs|types)|assert|errno|wchar|math)\.h(?:'' file not found|: No such file)'
    when: {os: [macos], mentions: '(?i)macos|\bos ?x\b|darwin|/Users/'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The compiler does not find the macOS SDK, as often after an upgrade. Run `xcode-select --install`, then
          `export SDKROOT=$(xcrun --show-sdk-path)`, and build from clean.
        source: https://developer.apple.com/library/archive/technotes/tn2339/_index.html
        tried: 'SDKROOT'
    match: ['ring.c:1:10: fatal error: ''stdio.h'' file not found']
    no_match: ['ring.c:1:10: fatal error: ''zlib.h'' file not found']

  - id: bison-too-old
    pattern: 'require bison \d[\d.]*, but have|\.y(?:y|pp)?:\d+\.[\d.-]+: (?:error: )?invalid directive: '
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This grammar needs a newer Bison; `bison --version` shows yours. macOS comes with 2.3: run `brew install
          bison`, and put `$(brew --prefix bison)/bin` first on `PATH`. Then configure again from clean.
        source: https://formulae.brew.sh/formula/bison
    match: ['parser.yy:2.10-14: error: require bison 3.0, but have 2.3']
    no_match: ['bison (GNU Bison) 3.8.2']

  - id: configure-source-was-run
    pattern: 'configure\.(?:ac|in): (?:line )?\d+: (?:[Ss]yntax error|(?:dnl|AC_\w+): (?:command )?not found)'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          `configure.ac` is not a script, but the source of one. With `autoconf`, `automake` and `libtool` installed, run
          `autoreconf -fi` beside it, then `./configure`.
        source: &autoreconf https://www.gnu.org/software/autoconf/manual/html_node/autoreconf-Invocation.html
    match: ["./configure.ac: line 4: syntax error near unexpected token `2.60'"]
    no_match: ['configure.ac:4: error: Autoconf version 2.71 or higher is required']

  - id: gettext-macros-not-expanded
    pattern: 'No rule to make target .\S*@(?:USE_NLS|POMAKEFILEDEPS|MKINSTALLDIRS)@|@(?:GMSGFMT|XGETTEXT|MSGFMT|MSGMERGE)@: (?:command )?not found'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          `configure` was generated without gettext's macros. Install `gettext`, `autopoint` (`gettext-devel` on Fedora)
          and `intltool`, then run `./autogen.sh` or `autoreconf -fi`, and configure again.
        source: *autoreconf
    match: ["make[2]: *** No rule to make target 'all-@USE_NLS@', needed by 'all'.  Stop."]
    no_match: ["make[2]: *** No rule to make target 'all-yes', needed by 'all'.  Stop."]

  - id: lexer-replaced-with-colon
    pattern: 'ylwrap \S*?(?P<sign>\w+\.(?:l|ll|y|yy)) .* -- :\s*$'
    type: missing-dependency
    phase: build
    match: ['/bin/bash ./ylwrap scan.l .c scan.c -- :']
    no_match: ['/bin/bash ./ylwrap scan.l lex.yy.c scan.c -- flex']

  - id: configure-finds-no-compiler
    pattern: 'configure: error: .*(?:\b[Aa] (?:working )?(?:C|C99|C11) compiler is required|[Nn]o (?:working )?C(?:\+\+)? compiler|C\+\+ compiler (?:not found|is required))'
    type: missing-dependency
    phase: build
    fixes:
      - id: c-compiler-missing
        text: >-
          Install the compilers: `build-essential` on Debian or Ubuntu, `gcc` and `gcc-c++` on Fedora or RHEL. If they are
          there, `config.log` shows why the test failed.
        source: https://www.gnu.org/software/autoconf/manual/html_node/Preset-Output-Variables.html
        when: {os: [linux]}
        tried: 'build-essential'
    match: ['configure: error: a C99 compiler is required to build acme']
    no_match: ['configure: error: A compiler with support for C++17 language features is required.']

  - id: numbered-tool-missing
    pattern: '(?:^|[\s/])(?P<tool>gcc|g\+\+|clang|clang\+\+|llc|opt|llvm-(?:config|strip|objcopy|link))-(?P<release>\d+(?:\.\d)?): (?:[Cc]ommand not found|not found|No such file)'
    when: {lacks: '/lib/modules/|dkms|used to build the kernel'}
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - text: >-
          The build calls release {{ release }} by name, as `{{ tool }}-{{ release }}`. Install that release if your system
          has it. Otherwise give `make` the `{{ tool }}` that you have, through the variable that holds that name in the
          Makefile, such as `CC`, `CXX` or `CLANG`.
        source: &make-overriding https://www.gnu.org/software/make/manual/html_node/Overriding.html
    match: ['make: clang-11: Command not found']
    no_match: ['make: clang: Command not found']

  - id: cross-compiler-missing
    pattern: '(?:^|[\s/])(?P<prefix>(?:arm|aarch64|riscv|mips|powerpc)\w*(?:-\w+){1,3}-)(?:gcc|g\+\+): (?:[Cc]ommand not found|not found|No such file)'
    unless: 'arm-none-eabi-|-linux-gnu\w*-g'
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - text: >-
          No cross compiler whose name begins with `{{ prefix }}` is on `PATH`. Add your toolchain's `bin` folder to it, or
          name the prefix of the one that you have; most Makefiles take it as in `make CROSS_COMPILE=aarch64-linux-gnu-`.
        source: *make-overriding
    match: ['make[1]: aarch64-poky-linux-gcc: Command not found']
    no_match: ['make[1]: aarch64-linux-gnu-gcc: Command not found']

  - id: software-collection-missing
    pattern: '/opt/rh/(?P<collection>(?:llvm-toolset|devtoolset|gcc-toolset)-\d+(?:\.\d)?)/root/\S+: (?:[Cc]ommand not found|not found|No such file)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          That compiler belongs to Red Hat's software collection `{{ collection }}`, not to the system's own package.
          Install the collection; on release 7, its repository has to be enabled first. A PostgreSQL extension can also
          do without it: `make with_llvm=no`.
        source: https://www.softwarecollections.org/en/docs/
    match: ['make: /opt/rh/llvm-toolset-7/root/usr/bin/clang: Command not found']
    no_match: ['/opt/rh/devtoolset-9/root/usr/bin/gcc -c a.c']

  - id: gnu-tools-on-macos
    pattern:
      - 'sed: 1: "[^"]*": (?:invalid command code|extra characters at the end|undefined label|command [a-z] expects)'
      - '(?:readlink|cp|install|stat|date|sed): (?:illegal|invalid) option -- '
      - '\b(?:nproc|realpath|sha256sum|md5sum): command not found'
    when: &on-macos {os: [macos], mentions: '(?i)macos|\bos ?x\b|darwin|/Users/|\bmac\b|\bbrew\b'}
    type: missing-dependency
    weight: error
    fixes:
      - text: >-
          The script expects GNU's tools, and those of macOS differ. Run `brew install coreutils gnu-sed`, and put
          `$(brew --prefix coreutils)/libexec/gnubin` and `$(brew --prefix gnu-sed)/libexec/gnubin` first on `PATH`.
        source: https://formulae.brew.sh/formula/coreutils
        tried: 'gnubin'
    match: ['readlink: illegal option -- f', 'sed: 1: "Makefile": invalid command code M']
    no_match: ['sed: -e expression #1, char 3: unknown command']

  - id: libtoolize-on-macos
    pattern: '(?:^|[\s"])libtoolize(?:: command not found|": No such file)'
    when: *on-macos
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Homebrew's `libtool` calls this program `glibtoolize`. With that formula installed, put
          `$(brew --prefix libtool)/libexec/gnubin` first on `PATH`, and run the script again.
        source: https://formulae.brew.sh/formula/libtool
        tried: 'gnubin'
    match: ['./autogen.sh: line 9: libtoolize: command not found']
    no_match: ['libtoolize: copying file ltmain.sh']

  - id: files-from-the-future
    pattern: 'manifest ''build\.ninja'' still dirty after|newly created file is older than distributed files'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          Some files are probably dated later than this machine's clock. Check `date`. If it is right, renew their dates
          with `find . -exec touch -c {} +` in the source directory, and configure a new build directory.
        source: https://man7.org/linux/man-pages/man1/touch.1.html
        when: {os: [linux, macos, bsd]}
    match: ["ninja: error: manifest 'build.ninja' still dirty after 100 tries"]
    no_match: ['ninja: no work to do.']

  - id: ninja-not-configured
    pattern: 'ninja: (?:error|fatal): loading ''build\.ninja'''
    when: {lacks: 'CMake Error|ERROR: |Configuring incomplete'}
    type: configure-error
    phase: build
    weight: error
    fixes:
      - id: configure-first
        text: >-
          This directory has not been configured for Ninja. Run `cmake -S . -B build -G Ninja` or `meson setup build`
          first, see that it ends without an error, and then run `ninja -C build`.
        source: https://ninja-build.org/manual.html
    match: ["ninja: error: loading 'build.ninja': No such file or directory"]
    no_match: ["ninja: error: rebuilding 'build.ninja': subcommand failed"]

  - id: postgresql-server-files-missing
    pattern:
      - 'pgxs/src/makefiles/pgxs\.mk(?:\pZ?: |''|\pZ»)'
      - 'error: ''?(?:postgres|postgres_fe|fmgr)\.h\b|need to install postgresql-server-dev-'
    when: {lacks: 'pg_config: (?:[Cc]ommand )?not found'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          An extension needs the development files of your PostgreSQL server, not those of its client. For release 16, say,
          install `postgresql-server-dev-16` on Debian and Ubuntu, or `postgresql16-devel` from PostgreSQL's RPM repository.
          Check that `pg_config --version` shows the same release.
        source: https://www.postgresql.org/docs/current/extend-pgxs.html
        when: {os: [linux]}
        tried: 'postgresql-server-dev-\d|postgresql\d+-devel'
    match: ['stats.c:13:10: fatal error: postgres.h: No such file or directory']
    no_match: ['include /usr/lib/postgresql/16/lib/pgxs/src/makefiles/pgxs.mk']
