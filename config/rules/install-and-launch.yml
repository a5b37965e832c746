# A tool that is built or downloaded, but cannot be installed or started.
rules:
  - id: tool-not-on-path
    pattern:
      - '^(?:-?(?:/bin/)?bash: )?[\w.+-]+: command not found\W?$'
      - '^zsh: command not found: [\w.+-]+'
      - '^(?:\S+ ?: The term )?''[\w.+-]+'' is not recognized as '
    # These come from a system package or a toolchain, which other fixes name.
    unless: '(?:^|[ ''])(?:[cgnq]?make|ninja|meson|scons|bazel|msbuild|MSBuild|cl|g?cc|[gc]\+\+|clang\S*|nvcc|hipcc|git|python\S*|pip3?|perf|sudo|apt\S*|yum|dnf|brew|java|javac|mvn|go|cargo|npm|node|auto\w+|aclocal|libtool\w*|pkg-config|bison|flex|dot|curl|wget|phpize)(?:\.exe)?(?:[:'']|$)'
    when: {lacks: 'make(?:\[\d+\])?: \*\*\*|ninja: build stopped|scons: \*\*\*|CMake Error'}
    type: missing-dependency
    weight: error
    fixes:
      - &on-path
        id: add-to-path
        text: >-
          If it is installed, its directory is probably not on `PATH`. pip puts commands in `~/.local/bin` or the virtual
          environment's `bin`, cargo in `~/.cargo/bin`, Go in `~/go/bin`. Add yours, as in
          `export PATH="$HOME/.local/bin:$PATH"`. A program in the current directory needs `./` before its name.
        source: &user-scripts https://github.com/roskakori/pygount/issues/50
        when: {os: [linux, macos, bsd], lacks: 'is not recognized as |\bdotnet\b'}
        tried: &path-checked '(?i)\b(?:added|adding|already|is (?:on|in))\b[^.\n]{0,40}\bPATH\b'
      - id: add-to-path
        text: >-
          Global .NET tools are in `.dotnet/tools` in your home folder. Add that to `PATH`, and open a new terminal.
        source: https://learn.microsoft.com/en-us/dotnet/core/tools/troubleshoot-usage-issues
        when: {mentions: &dotnet-tool 'dotnet tool install|\bdotnet-[a-z]+\W*(?:: command not found| is not recognized)'}
      - id: add-to-windows-path
        text: >-
          If it is installed, its folder is probably not on `PATH`. For a Python tool that is the `Scripts` folder, which
          `python -c "import sysconfig; print(sysconfig.get_path('scripts'))"` prints. Add it, then open a new terminal.
        source: *user-scripts
        when: {mentions: 'is not recognized as ', lacks: *dotnet-tool}
        tried: *path-checked
    match: ['zsh: command not found: vizviewer', '-bash: kernprof: command not found', "'scalene' is not recognized as an internal or external command,"]
    no_match: ['bash: cmake: command not found', './build.sh: line 8: gperf: command not found']

  - id: said-command-not-found
    scope: prose
    pattern: '(?i)\bcomm?and (?:is |was )?not (?:found|recogni[sz]ed)'
    when: {mentions: '(?i)\b(?:is|was|I|have|successfully) installed|after install|\binstalled (?:it )?(?:with|via|by|using)|\b(?:pip3?|cargo|go|gem) install', lacks: '^\S+: (?:\S+: )?command not found'}
    type: missing-dependency
    phase: run
    weight: symptom
    fixes: [*on-path]
    match: ['Starting it gives "command not found".']
    no_match: ['The command finds nothing.']

  - id: not-on-sudo-path
    pattern: '^sudo: (?P<command>[\w.+-]+): command not found'
    unless: 'sudo: (?:apt\S*|yum|dnf|perf|c?make): '
    type: missing-dependency
    fixes:
      - text: >-
          `sudo` has a `PATH` of its own. If `{{ command }}` is found without `sudo`, pass yours along:
          `sudo env "PATH=$PATH" {{ command }} ...`.
        source: https://github.com/benfred/py-spy/blob/master/README.md
        tried: 'sudo (?:-E )?env .?PATH'
    match: ['sudo: py-spy: command not found']
    no_match: ['bash: sudo: command not found']

  - id: not-executable
    pattern:
      - 'sh: (?:(?:line )?\d+: )?\./[\w./+-]+: Permission denied'
      - 'zsh: permission denied: \./[\w./+-]+'
      - 'make(?:\[\d+\])?: (?:execvp: )?\S*/[\w.+-]+: (?:Permission denied|权限不够|Keine Berechtigung)$'
    unless: '\.(?:log|txt|out|svg|json|csv|data)\b'
    type: permission
    fixes:
      - text: >-
          The file is probably not marked executable, as after a download or a ZIP archive. Run `chmod +x <file>`. If it
          is marked, move it off a file system that is mounted `noexec`.
        source: https://github.com/dotnet/diagnostics/issues/1984
        tried: 'chmod (?:[au]?\+x|7\d\d)'
    match:
      - '/bin/sh: ./dotnet-counters: Permission denied'
      - 'zsh: permission denied: ./build.sh'
      - 'make: execvp: ./scripts/gen.sh: Permission denied'
    no_match: ['bash: ./out.svg: Permission denied']

  - id: install-needs-rights
    pattern:
      - '(?:install|cp|mkdir): cannot (?:create|remove) .*''/(?:usr|opt)/.*Permission denied'
      - 'file INSTALL cannot (?:copy file|make directory|set permissions)|file cannot create directory: /(?:usr|opt)/'
    near: 'Permission denied|not permitted|administrative'
    type: permission
    phase: build
    fixes:
      - text: >-
          The install step writes to a system directory. Run just that step with `sudo`, or install under your home:
          `-DCMAKE_INSTALL_PREFIX=$HOME/.local` with CMake, `--prefix=$HOME/.local` with `configure` or Meson.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_INSTALL_PREFIX.rst
        when: {os: [linux, macos, bsd]}
        tried: 'sudo (?:make|ninja|cmake)\b.*install'
    match: ["install: cannot create regular file '/usr/local/bin/tool': Permission denied"]
    no_match: ["cp: cannot create regular file 'out/tool': Permission denied"]

  - id: configure-not-generated
    pattern: ['\./configure: (?:No such file or directory|not found)', 'no such file or directory: \./configure']
    type: configure-error
    phase: build
    weight: error
    fixes: &generate-configure
      - text: >-
          A Git checkout has no `configure` until you generate it: run `./autogen.sh`, or `autoreconf -fi` if there is no
          such script. If there is no `configure.ac` either, the project uses another build system; see its README.
        source: https://www.gnu.org/software/autoconf/manual/html_node/autoreconf-Invocation.html
        tried: 'autogen|autoreconf'
    match: ['bash: ./configure: No such file or directory']
    no_match: ['./configure: line 12: foo: No such file or directory']

  - id: said-no-configure-script
    scope: prose
    pattern: '(?i)\bno (?:(?:script|file) (?:named|called) \W?configure\b|\W?(?:\./)?configure\W? (?:script|file))|\bconfigure\W? (?:script|file) (?:is )?(?:missing|not found|does(?: not|n.t) exist)|\b(?:missing|(?:can.?t|cannot) find) (?:the )?\W?(?:\./)?configure\W? (?:script|file)'
    type: configure-error
    phase: build
    weight: symptom
    generic: true
    fixes: *generate-configure
    match: ["There is no configure script", "The configure file is missing"]
    no_match: ["The configure script fails"]

  - id: cargo-subcommand-missing
    pattern: 'error: no such (?:sub)?command: `'
    type: missing-dependency
    fixes:
      - text: >-
          Cargo runs such a command from a program named `cargo-<command>`, and finds none. Install it with `cargo install`
          as the same user; under `sudo`, cargo does not see your `~/.cargo/bin`.
        source: https://github.com/flamegraph-rs/flamegraph/blob/main/README.md
        when: {lacks: 'command: .\+'}
    match: ['error: no such command: `flamegraph`']
    no_match: ['error: no such file or directory']

  - id: locale-not-utf8
    pattern: 'No UTF-8 locale (?:detected|found)'
    type: runtime-error
    phase: run
    fixes:
      - text: Choose a UTF-8 locale from `locale -a` and export it, as in `export LANG=en_US.UTF-8`. `LC_ALL`, if set, overrides it.
        source: https://github.com/aristocratos/btop/issues/81
        tried: '(?:LANG|LC_ALL)=\S*(?i:utf-?8)'
    match: ['ERROR: No UTF-8 locale detected!']
    no_match: ['Using locale en_US.UTF-8']

  - id: dotnet-runtime-missing
    pattern: ['You must install (?:or update )?\.NET', 'It was not possible to find any compatible framework version']
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The tool needs the major version of .NET that the message names; `dotnet --list-runtimes` shows yours. If you
          have only a newer one, set `DOTNET_ROLL_FORWARD=Major`. If .NET is in an unusual place, set `DOTNET_ROOT`.
        source: https://github.com/dotnet/docs/blob/main/docs/core/runtime-discovery/troubleshoot-app-launch.md
        tried: '(?i)roll.?forward'
    match: ['You must install or update .NET to run this application.']
    no_match: ['You must install the driver first.']

  - id: php-extension-not-loaded
    pattern: ['PHP Startup: Unable to load dynamic library', 'PHP Startup: \S+ Unable to initialize module']
    type: library-load
    phase: run
    fixes:
      - text: >-
          The extension was probably built for another PHP than the one that runs. Rebuild it from clean with that
          version's `phpize` and `./configure --with-php-config=<its php-config>`. `php -i | grep extension_dir` shows
          where the file must end up; the web server may use a different PHP.
        source: https://github.com/longxinH/xhprof/issues/18
        when: {os: [linux, macos, bsd]}
      - id: php-dll-must-match
        text: >-
          The DLL must match your PHP in four things that `php -v` shows: the version, x64 or x86, the compiler (such as
          VS16), and thread safety (ZTS needs the thread-safe `ts` file, NTS the `nts` one). Put that file into the
          `extension_dir`.
        source: https://www.php.net/manual/en/install.pecl.php
        when: {os: [windows], mentions: '\.dll\b'}
    match: ["PHP Warning:  PHP Startup: Unable to load dynamic library 'spx.so'"]
    no_match: ['PHP Warning:  Module "spx" is already loaded']

  - id: script-directory-not-on-path
    pattern: 'is installed in \S.* which is not on PATH|are installed in \S.* which is not on PATH'
    type: missing-dependency
    weight: symptom
    fixes:
      - id: add-to-path
        text: >-
          pip put the command into a directory that is not on your `PATH`, and its warning names it. Add that one, as in
          `export PATH="$HOME/.local/bin:$PATH"`, and open a new terminal.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
        when: {lacks: '(?:ERROR|[Ee]rror): |Traceback'}
        tried: '(?i)\b(?:added|adding)\b[^.\n]{0,40}\bPATH\b'
    match: ['  WARNING: The script acmeprof is installed in ''/home/user/.local/bin'' which is not on PATH.']
    no_match: ['Installing collected packages: acmeprof']

  - id: program-lacks-its-loader
    pattern:
      - '^(?:-?bash|zsh|sh)(?:: (?:line )?\d+)?: \./[\w./+-]+: (?:No such file or directory|not found)$'
      - 'cannot execute: required file not found|Could not start dynamically linked executable'
    unless: 'configure|\.(?:sh|py|pl)\b'
    when: {mentions: '(?i)required file not found|dynamically linked|32.bit|alpine|\bldd\b|(?:file|it) (?:is there|exists|does exist)'}
    type: library-load
    phase: run
    weight: symptom
    fixes:
      - text: >-
          If that file exists, its loader is what is missing. `file <program>` shows which one it asks for. A 32-bit
          program needs the 32-bit C library (`libc6:i386` on Debian and Ubuntu), and a glibc program does not run on
          Alpine or NixOS. Otherwise build it from source.
        source: https://man7.org/linux/man-pages/man2/execve.2.html
    match: ['bash: ./acmeprof: cannot execute: required file not found']
    no_match: ['bash: ./configure: No such file or directory']

  - id: child-program-not-found
    pattern: '^(?:FileNotFoundError|OSError|WindowsError): \[(?:WinError|Errno|Error) 2\] [^:]*$'
    near: 'subprocess\.py'
    type: missing-dependency
    fixes:
      - id: add-to-path
        text: >-
          The tool starts another program, and does not find it. The traceback shows which one, just above
          `subprocess.py`. Install that program, and put its directory on `PATH`.
        source: https://docs.python.org/3/library/subprocess.html#exceptions
    match: ["  File \"/usr/lib/python2.7/subprocess.py\", line 1234, in _execute_child\n    raise child_exception\nOSError: [Errno 2] No such file or directory"]
    no_match: ['OSError: [Errno 2] No such file or directory']
