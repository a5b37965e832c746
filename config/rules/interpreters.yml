# Uncaught exceptions and failed imports: Python, the JVM, Ruby, Node, .NET, Perl and Lua.
rules:
  - id: python-exception
    pattern:
      - '^(?:[a-z_][\w.]*\.)?(?:[A-Z]\w*Error: |(?:[A-Z]\w*)?Exception: )\S'
      - '^(?:[a-z_][\w.]*\.)?(?:AssertionError|KeyError|NotImplementedError|RuntimeError|ValueError|TypeError|StopIteration)$'
      - '\b(?:Attribute|Type|Value|Key|Index|Name|UnboundLocal|Recursion|ZeroDivision|Overflow|Unicode(?:De|En)code|JSONDecode)Error: \S'
      - '^(?:struct|re|_?curses|sre_constants)\.error: '
    unless:
      - '\bexcept\b|\braise\b'
      - 'CalledProcessError'
      - 'Permission denied|not permitted|Access is denied'
      - '^Exception: \S+\.ps1:\d'
    when: {lacks: &a-build 'setup\.py", line|SCons(?:truct|cript)", line|^g?make(?:\[\d+\])?: \*\*\*|^CMake Error|^ninja: build stopped|BUILD FAIL(?:ED|URE)'}
    type: crash
    weight: error
    match: ["KeyError: 'gpu-id'", 'Exception: Failed to detach BPF from kprobe']
    no_match: ['except ValueError: pass', 'Error: no such file']

  - id: python-traceback
    pattern: ['Traceback \(most recent call last\)', 'During handling of the above exception']
    type: crash
    weight: echo
    generic: true
    match: ['Traceback (most recent call last):']
    no_match: ['Please print a traceback']

  - id: python-module-missing
    pattern: 'No module named [''"]?(?P<python_module>[A-Za-z_][\w.]*)'
    unless:
      - 'No module named [''"]?(?:bcc|distutils|imp|pkg_resources|pip|_curses|_ctypes|_sqlite3|_ssl|_bz2|_lzma)\b'
      - &goes-on-without-it '(?i)skipp|optional|warning'
      - 'named .importlib\.metadata'
    when: {lacks: [&isolated-build 'pip-build-env-|get_requires_for_build_wheel', &compute-tool '(?i)rocprof(?:iler)?-compute|omniperf']}
    type: missing-dependency
    fixes:
      - id: other-interpreter
        text: >-
          If that module is installed, it belongs to another Python than the one that runs here, as happens under `sudo` or
          outside a virtual environment. Install and run with one interpreter: `python3 -m pip install <package>`, then the
          same `python3`.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        when:
          mentions: '(?i)\b(?:al)?though\b[^.\n]{0,50}\binstalled|\b(?:is|was) (?:already )?installed\b|\bsudo python|installed (?:\S+ )?(?:with|via|using|through|by) pip|\bpip3? install(?:ed| went| succe)|Successfully installed|Requirement already satisfied'
          lacks: 'No module named \W?\w+\.'
        tried: 'python[\d.]* -m pip'
    match: ["ModuleNotFoundError: No module named 'plotext'"]
    no_match: ["ModuleNotFoundError: No module named 'distutils'"]

  - id: python-build-module-missing
    pattern: 'No module named [''"]?[A-Za-z_]'
    unless: ['No module named [''"]?(?:distutils|imp|pkg_resources|pip)\b', *goes-on-without-it]
    when: {mentions: *isolated-build}
    type: missing-dependency
    fixes:
      - text: >-
          pip builds in an isolated environment that does not see your installed packages, and this one is missing there.
          Install it together with `setuptools` and `wheel`, then add `--no-build-isolation` to the `pip install` command.
        source: https://github.com/pypa/pip/blob/main/docs/html/reference/build-system.md
        tried: '--no-build-isolation'
    match: ["ModuleNotFoundError: No module named 'skbuild'"]
    no_match:
      - "ModuleNotFoundError: No module named 'distutils'"
      - "torch/nn/modules/transformer.py:20: UserWarning: Failed to initialize NumPy: No module named 'numpy'"

  # A set-up script often prints this and goes on, so any other error comes first.
  - id: pip-module-missing
    pattern: 'No module named [''"]?pip\b'
    when: {lacks: &other-error ': (?:command )?not found|fatal error|make(?:\[\d+\])?: \*\*\*'}
    type: missing-dependency
    fixes:
      - text: This Python has no pip. Add it with `python3 -m ensurepip`, or install `python3-pip` on Debian and Ubuntu.
        source: https://docs.python.org/3/library/ensurepip.html
        when: {lacks: [*isolated-build, '^\s*Collecting ']}
        tried: 'ensurepip|python3-pip'
    match: ['/usr/bin/python3: No module named pip']
    no_match: ["No module named 'pipdeptree'"]

  - id: pip-module-outlived
    pattern: 'No module named [''"]?pip\b'
    when: {mentions: *other-error}
    weight: harmless
    match: ["ModuleNotFoundError: No module named 'pip'"]
    no_match: ["No module named 'pipdeptree'"]

  - id: python-requirement-missing
    pattern: 'No module named [''"]?[A-Za-z_]'
    when: {mentions: *compute-tool}
    type: missing-dependency
    fixes:
      - id: python-requirements
        text: >-
          Install the tool's Python dependencies for the interpreter that runs it: `python3 -m pip install -r <its requirements.txt>`.
          ROCm's packages leave them out; the file is under `/opt/rocm/libexec/rocprofiler-compute` (formerly `omniperf`).
        source: &compute https://github.com/ROCm/rocprofiler-compute/blob/develop/docs/install/core-install.rst
        tried: 'install .*-r \S*requirements\.txt'
    match: ["No module named 'plotext'"]
    no_match: ['No module loaded']

  - id: python-extension-not-built
    pattern: 'No module named [''"]?\w+(?:\.\w+)*\._[a-z]\w+'
    unless: 'named [''"]?(?:pip|numpy|setuptools|pkg_resources|distutils|scipy|pandas)\.'
    type: missing-dependency
    fixes:
      - text: >-
          The package is there, but its compiled part is not. If you are in its source directory, Python imports the unbuilt
          copy: change directory, or run `pip install -e .`. Otherwise reinstall it with the Python that runs it.
        source: https://github.com/storpipfugl/pykdtree/issues/69
    match: ["ModuleNotFoundError: No module named 'line_profiler._line_profiler'"]
    no_match: ["ModuleNotFoundError: No module named '_ctypes'"]

  - id: python-package-missing
    pattern:
      - 'package was not found in the current execution environment'
      - 'DistributionNotFound: The |PackageNotFoundError: '
    type: missing-dependency
    fixes:
      - text: >-
          Install the tool's Python dependencies for the interpreter that runs it, best in a virtual environment:
          `python3 -m pip install -r <its requirements.txt>`.
        source: *compute
        when: {mentions: 'current execution environment'}
        tried: 'install .*-r \S*requirements\.txt'
    match: ["[ERROR] The 'astunparse==1.6.2' package was not found in the current execution environment."]
    no_match: ['Successfully installed astunparse-1.6.2']

  - id: python-module-removed
    pattern: 'No module named [''"]?(?:distutils|imp|pkg_resources)\b'
    type: missing-dependency
    fixes:
      - id: install-setuptools
        text: >-
          Python 3.12 dropped `distutils`, and its virtual environments no longer come with `pkg_resources`.
          `python3 -m pip install "setuptools<81"` provides both. With an older Python on Debian or Ubuntu, install
          `python3-setuptools` and `python3-distutils`.
        source: &python312 https://docs.python.org/3/whatsnew/3.12.html
        # pip's own environment for a build does not see what is installed.
        when: {mentions: 'No module named [''"]?(?:distutils|pkg_resources)', lacks: *isolated-build}
      - id: python-imp-removed
        text: >-
          Python 3.12 removed the `imp` module. Update the package named last in the traceback, or run it with Python
          3.11 or older; in your own code, use `importlib`.
        source: *python312
        when: {mentions: 'No module named [''"]?imp\b'}
    match: ["ModuleNotFoundError: No module named 'distutils'"]
    no_match: ["ModuleNotFoundError: No module named 'importlib_metadata'"]

  - id: python-too-old
    pattern:
      - 'no attribute .raise_signal.'
      - 'TypeError: .type. object is not subscriptable'
      - 'unsupported operand type\(s\) for \|: .(?:type|types\.GenericAlias). and'
      - 'future feature annotations is not defined'
      - 'unexpected keyword argument .capture_output.'
      - '.str. object has no attribute .remove(?:prefix|suffix).'
      - 'cannot import name .(?:Literal|Protocol|TypedDict|Final|Annotated|ParamSpec|TypeAlias). from .typing.'
      - 'No module named .importlib\.metadata.'
      - 'module .(?:time. has no attribute .(?:perf_counter|time|monotonic)_ns|functools. has no attribute .cache\b|asyncio. has no attribute .(?:run|to_thread)\b)'
    type: driver-mismatch
    fixes:
      - text: >-
          The code uses a feature that your Python predates. Check `python3 --version`, then install and run the tool
          with a newer one (3.10 or later has all of the usual ones), for instance in a virtual environment.
        source: https://github.com/plasma-umass/scalene/issues/148
    match:
      - "AttributeError: module 'signal' has no attribute 'raise_signal'"
      - 'ImportError: cannot import name ''Literal'' from ''typing'''
    no_match: ["TypeError: 'NoneType' object is not subscriptable"]

  - id: python-too-new
    pattern:
      - 'module ''(?:time'' has no attribute ''clock|inspect'' has no attribute ''getargspec|collections'' has no attribute ''(?:Mutable\w+|Mapping|Callable|Iterable|Sequence))'''
      - 'cannot import name ''(?:Mutable\w+|Mapping|Callable|Iterable|Sequence)'' from ''collections'''
    type: crash
    fixes:
      - text: >-
          The code uses something that your Python has removed. Upgrade the package named last in the traceback; if it has
          no newer release, run it with an older Python.
        source: https://github.com/what-studio/profiling/issues/58
        tried: '(?i)\b(?:removed|deprecated)\b|perf_counter|collections\.abc'
    match: ["AttributeError: module 'time' has no attribute 'clock'"]
    no_match: ["AttributeError: module 'time' has no attribute 'now'"]

  - id: protobuf-too-new
    pattern: 'Descriptors cannot (?:not )?be created directly'
    type: toolchain-version
    fixes:
      - text: >-
          The package named in the traceback was generated for protobuf 3. Upgrade that package, or run
          `python3 -m pip install "protobuf<3.21"` in its environment.
        source: https://github.com/tensorflow/tensorboard/issues/5817
        tried: 'protobuf ?(?:==|<=?) ?3'
    match: ['TypeError: Descriptors cannot not be created directly.']
    no_match: ['TypeError: descriptor requires an object']

  - id: profile-decorator-undefined
    pattern: 'NameError: (?:global )?name ''profile'' is not defined'
    type: crash
    phase: run
    fixes:
      - id: memory-profiler-decorator
        text: >-
          `@profile` exists only in a process that `python -m memory_profiler script.py` or `mprof run` starts, and not in its
          subprocesses. Elsewhere, add `from memory_profiler import profile`.
        source: https://github.com/pythonprofilers/memory_profiler/blob/master/README.rst
        when: {mentions: &memory-profiler '(?i)memory.profiler|\bmprof\b'}
        tried: 'import profile\b'
      - text: >-
          `@profile` exists only in a process that the profiler starts itself, as with `kernprof -l script.py`, and not in
          its subprocesses. Elsewhere, add `from line_profiler import profile`.
        source: &decorator https://github.com/rkern/line_profiler/issues/49
        when: {mentions: &line-profiler '(?i)line.profiler|kernprof', lacks: *memory-profiler}
        tried: 'import profile\b|kernprof(?:\.py)? (?:-\w+ )*-\w*l'
      - id: profiler-decorator
        text: >-
          `@profile` exists only in a process that the profiler starts itself, and not in its subprocesses. Start the script
          through the profiler, or import `profile` from the profiler's package.
        source: *decorator
        when: {lacks: [*memory-profiler, *line-profiler]}
        tried: 'import profile\b'
    match: ["NameError: name 'profile' is not defined"]
    no_match: ["NameError: name 'profiler' is not defined"]

  - id: python-profiler-taken
    pattern: 'Another profiling tool is already active'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          From Python 3.12 on, only one profiler can be active in a process, whatever the thread. Stop the other one first,
          and do not nest profiled calls or profile several threads or requests at once.
        source: https://github.com/python/cpython/issues/110770
    match: ['ValueError: Another profiling tool is already active']
    no_match: ['Is another profiling tool better?']

  - id: python-built-without-module
    pattern: ['No module named [''"]?_(?:curses|ctypes|sqlite3|ssl|bz2|lzma)\b', '[Cc]urses module not found']
    type: missing-dependency
    fixes:
      - id: windows-curses
        text: Python for Windows has no `curses`. Add it with `python -m pip install windows-curses`.
        source: https://github.com/zephyrproject-rtos/windows-curses
        when: {mentions: ['named \W?_curses|urses module not', &on-windows '(?i)\bwindows\b|\b[a-z]:\\']}
        tried: 'windows-curses'
      - text: >-
          This module is part of Python, and is left out when Python is compiled without its library. Install the library's
          development package (`libncurses-dev`, `libffi-dev`, `libsqlite3-dev`, `libssl-dev`, `libbz2-dev` or `liblzma-dev`)
          and build that Python again, or use your distribution's Python.
        source: https://github.com/pyenv/pyenv/wiki#suggested-build-environment
        when: {lacks: *on-windows}
    match: ["ModuleNotFoundError: No module named '_curses'", 'Curses module not found. Cannot start in standalone mode.']
    no_match: ["ModuleNotFoundError: No module named '_cffi_backend'"]

  - id: jvm-module-closed
    pattern: 'module (?P<module>[\w.]+) does not "opens (?P<opened>[\w.]+)" to unnamed module'
    type: driver-mismatch
    fixes:
      - text: >-
          Recent Java releases refuse this reflection. Update the tool, or start that JVM with
          `--add-opens {{ module }}/{{ opened }}=ALL-UNNAMED`.
        source: https://stackoverflow.com/questions/41265266
        tried: '--add-opens'
    match: ['Unable to make field accessible: module java.base does not "opens java.lang" to unnamed module @45ca843']
    no_match: ['module java.base opens java.lang to all']

  - id: jvm-package-not-exported
    pattern: 'module (?P<module>[\w.]+) does not export (?P<exported>[\w.]+) to unnamed module'
    type: driver-mismatch
    fixes:
      - text: >-
          Recent Java releases hide this internal package. Update the tool, or start that JVM with
          `--add-exports {{ module }}/{{ exported }}=ALL-UNNAMED`.
        source: https://openjdk.org/jeps/403
        tried: '--add-exports'
    match: ['because module jdk.internal.jvmstat does not export sun.jvmstat.monitor to unnamed module @0x1']
    no_match: ['module java.base exports java.lang']

  - id: numpy-abi
    pattern: ['numpy\.\w+ size changed, may indicate binary incompatibility', 'compiled using NumPy 1\.x cannot be run in']
    unless: 'RuntimeWarning'
    type: library-load
    fixes:
      - text: >-
          A compiled package was built for another NumPy than the installed one. Upgrade the package named last in the
          traceback, or, if it has no build for NumPy 2, run `python3 -m pip install "numpy<2"`.
        source: https://numpy.org/doc/stable/user/troubleshooting-importerror.html
    match: ['ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header']
    no_match: ['RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility.']

  - id: locale-missing
    pattern: ['locale\.Error: unsupported locale setting', 'locale is available on your system', 'locale::facet::_S_create_c_locale name not valid']
    type: runtime-error
    fixes:
      - text: >-
          The locale that the program asks for is not installed (`locale -a` lists those that are). Usually it is
          `en_US.UTF-8`: run `sudo apt install locales && sudo localedef -i en_US -f UTF-8 en_US.UTF-8`
          (`sudo locale-gen en_US.UTF-8` on Ubuntu), or install
          `glibc-langpack-en` on Fedora and RHEL.
        source: https://man7.org/linux/man-pages/man1/localedef.1.html
        when: {os: [linux]}
        tried: 'locale-gen'
    match: ["ERROR Please ensure that the 'en_US.UTF-8' locale is available on your system."]
    no_match: ['LANG=en_US.UTF-8']

  - id: python-not-in-utf8
    pattern: 'Unicode(?:En|De)codeError: .(?:charmap|gbk|ascii|cp\d+|latin-1). codec can.t'
    when: {lacks: '(?i)python ?2|SCons'}
    type: crash
    weight: error
    fixes:
      - text: >-
          Python is using your system's older text encoding. Set the environment variable `PYTHONUTF8=1` and run it again,
          so that it reads and writes UTF-8.
        source: https://docs.python.org/3/library/os.html#utf8-mode
        tried: '(?i)PYTHONUTF8|PYTHONIOENCODING|-X utf8|encoding ?= ?.utf-?8'
    match: ["UnicodeDecodeError: 'gbk' codec can't decode byte 0x80 in position 2: illegal multibyte sequence"]
    no_match: ["UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0"]

  - id: jvm-exception
    pattern:
      - 'Exception in thread "[^"]*" [\w.$]+'
      - '^(?:Caused by: )?(?:[a-z]\w*\.){2,}[A-Z][\w$]*Exception(?::|$)'
      - '^(?:Caused by: )?java\.lang\.[A-Z]\w*Error(?::|$)'
      - '^Error occurred during initialization of VM'
    when: {lacks: *a-build}
    type: crash
    weight: error
    match: ['Exception in thread "main" java.lang.NullPointerException']
    no_match: ['import java.io.IOException;']

  - id: jvm-too-old
    pattern: ['UnsupportedClassVersionError', 'Unsupported major\.minor version \d+']
    when: {lacks: *a-build}
    type: driver-mismatch
    fixes:
      - &newer-java
        id: newer-java
        text: >-
          The code was compiled for a newer Java than the one that runs it. Subtract 44 from the class file version in
          the message (55 is Java 11, 61 is 17, 65 is 21), install that release, and point `JAVA_HOME` and `PATH` at it.
        source: https://github.com/Riverside-Software/sonar-openedge/issues/1204
    match: ['java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version of the Java Runtime']
    no_match: ['class file version 61.0']

  - id: jvm-too-old-for-build
    pattern: ['UnsupportedClassVersionError', 'Unsupported major\.minor version \d+']
    when: {mentions: *a-build}
    type: toolchain-version
    phase: build
    fixes: [*newer-java]
    match: ["java.lang.UnsupportedClassVersionError: org/example/Plugin : Unsupported major.minor version 52.0\nBUILD FAILED"]
    no_match: ['BUILD FAILED']

  - id: script-module-missing
    pattern:
      - 'cannot load such file -- \S+'
      - 'Error: Cannot find module [''"]'
      - 'Can.t locate \S+\.pm in @INC'
      - 'module ''[\w.]+'' not found:'
      - 'java\.lang\.(?:NoClassDefFoundError|ClassNotFoundException): '
      - 'ValueError: Namespace \w+ not available'
      - 'module "Qt[\w.]+" (?:version \S+ )?is not installed'
    unless:
      - '^debconf: '
      - '-- \S+\.(?:so|bundle)\b'
    type: missing-dependency
    match: ["Can't locate open.pm in @INC (you may need to install the open module)"]
    no_match: ['Cannot find any documentation for the module']

  - id: perl-module-missing
    pattern: 'Can.t locate \S+\.pm in @INC \(you may need to install the (?P<perl_module>[A-Z][\w:]*) module'
    unless:
      - '^debconf: '
    type: missing-dependency
    match: ["Can't locate Data/Dumper.pm in @INC (you may need to install the Data::Dumper module)"]
    no_match: ["Can't locate ring.pm in @INC (you may need to install the ring module)"]

  - id: perl-core-module-missing
    pattern: 'Can.t locate (?P<pragma>open|autodie|bigint|bignum|lib|sigtrap|diagnostics)\.pm in @INC'
    type: missing-dependency
    fixes:
      - text: >-
          Your system packages this part of Perl apart. Install it with `sudo dnf install 'perl({{ pragma }})'` on Fedora and
          RHEL, or the full `perl` package on Debian and Ubuntu.
        source: https://docs.fedoraproject.org/en-US/packaging-guidelines/Perl/
        tried: 'perl-(?:open|autodie|core)'
    match: ["Can't locate open.pm in @INC (you may need to install the open module)"]
    no_match: ["Can't locate ring.pm in @INC"]

  - id: ruby-headers-missing
    pattern: 'mkmf\.rb can.t find header files for ruby|(?:such file|to load) -- mkmf'
    type: missing-dependency
    phase: build
    fixes:
      - text: A gem with C code needs Ruby's development files. Install `ruby-dev` (`ruby-devel` on Fedora and RHEL).
        source: https://etc.banana.fish/?p=58
        when: {os: [linux], lacks: '(?i)jruby|rbenv|\.rvm'}
    match: ["mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h"]
    no_match: ['Check the mkmf.log file for more details.']

  - id: node-addon-abi
    pattern:
      - 'was compiled against a different Node\.js version'
      - 'Module did not self-register'
      - 'Could not locate the bindings file'
      - 'Cannot find module \S+/node-v\d+-\w+-\w+\S*\.node'
      - '\.node: (?:undefined symbol: )?_ZN(?:K?2v8|4node)\w+'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The native add-on was not built for this version of Node.js. Run `npm rebuild` with the same `node` that runs
          the program, on the same system.
        source: https://github.com/npm/cli/blob/latest/docs/lib/content/commands/npm-rebuild.md
        when: {mentions: 'different Node\.js version|the bindings file|\.node: |/node-v\d+-', lacks: '(?i)electron'}
        tried: '(?i)\b(?:ran|tried|did|after|already)\b[^.\n]{0,20}npm rebuild|\bI (?:also )?(?:rebuilt|reinstalled)'
    match:
      - 'was compiled against a different Node.js version using'
      - 'Error relocating /app/addon.node: _ZN2v88internal7Isolate3NewEm: symbol not found'
    no_match: ['Which Node.js version is needed?']

  - id: script-exception
    pattern:
      - '\.rb:\d+:in [`''].+ \((?:\w+::)*\w*(?:Error|Exception|E[A-Z]+)\)$'
      - 'Uncaught (?:\(in promise\) )?\w*(?:Error|Exception)\b'
      - '(?i:Unhandled exception)[.:] +[A-Z][\w.]+Exception'
      - '(?:^|---> |[\d\]]: )(?:System|Microsoft)\.[\w.]*Exception(?: \(0x\w+\))?: '
      - 'PHP Fatal error: '
      - '\.lua:\d+: (?:attempt to|bad argument)'
    type: crash
    weight: error
    match: ["app.rb:4:in `run': undefined method `x' for nil (NoMethodError)", 'Unhandled exception. System.NullReferenceException: Object reference not set']
    no_match: ['catch (System.Exception e)']

  - id: wrong-binary-format
    pattern:
      - 'cannot execute binary file'
      - '(?i)exec format error'
      - '^\S+: 1: (?:\S+: )?Syntax error: (?:"\(" unexpected|word unexpected|Unterminated quoted string)'
    unless:
      - 'insmod|modprobe|bpf'
      - '\.sh: 1: '
    type: unsupported-hardware
    fixes:
      - text: >-
          The file is not a program for this machine, often because it is for another CPU architecture. Compare `file
          <program>` with `uname -m`, and download the right one or build from source. A compiled program must be
          started directly, not through `sh` or `bash`.
        source: https://man7.org/linux/man-pages/man2/execve.2.html
    match:
      - 'bash: ./asprof: cannot execute binary file: Exec format error'
      - './acmeprof: 1: Syntax error: "(" unexpected'
    no_match: ["modprobe: ERROR: could not insert 'msr': Exec format error"]

  - id: run-with-python-2
    pattern: '^\W*SyntaxError: (?:invalid syntax|Non-ASCII character)'
    near: 'python2\.[67]|[Pp]ython27'
    type: toolchain-version
    fixes:
      - text: >-
          This code needs Python 3, and it was run by Python 2. Install and start it with `python3` and `python3 -m
          pip`, or use the last release that supported Python 2.
        source: https://github.com/python/cpython/blob/main/Doc/whatsnew/3.0.rst
        tried: '(?i)works? (?:\w+ )?(?:with|on|in) python ?3'
    match: ["  File \"/usr/lib/python2.7/site-packages/acme/cli.py\", line 9\n    def main() -> int:\n               ^\nSyntaxError: invalid syntax"]
    no_match: ["  File \"/usr/lib/python3.11/site-packages/acme/cli.py\", line 9\nSyntaxError: invalid syntax"]

  - id: python-syntax-too-new
    pattern: '^\W*SyntaxError: invalid syntax'
    near: '[\s(=]f["''].*\{|\w := |\bdef .*\) -> |\basync def |\bnonlocal |print\(.*(?:file|end)='
    when: {lacks: 'python2\.[67]|[Pp]ython27'}
    type: toolchain-version
    fixes:
      - id: python-too-old
        text: >-
          That line uses syntax that your Python predates. Check `python --version`, then install and run the tool with
          a newer Python 3.
        source: https://docs.python.org/3/whatsnew/3.10.html
    match: ["    print(f\"{name} done\")\n                       ^\nSyntaxError: invalid syntax"]
    no_match: ["    print \"done\"\nSyntaxError: invalid syntax"]

  - id: own-file-hides-module
    pattern:
      - 'module ''(?:profile|cProfile|pstats|trace|code|random|types|resource)'' has no attribute ''(?:run|_Utils|Profile|Stats|InteractiveConsole|getrusage)'
      - 'partially initialized module ''\w+'' .*most likely due to a circular import|consider renaming ''\S+\.py'''
    type: crash
    phase: run
    fixes:
      - text: >-
          One of your own files probably has the name of that module, and Python imports it instead. Rename it
          (`profile.py` is the usual one), and delete its `.pyc` file.
        source: https://docs.python.org/3/tutorial/modules.html#the-module-search-path
        tried: '(?i)renam'
    match: ['AttributeError: module ''profile'' has no attribute ''run''']
    no_match: ['AttributeError: module ''time'' has no attribute ''clock''']

  - id: installed-with-python-2
    pattern: 'Command "?python setup\.py egg_info"? failed|Complete output from command python setup\.py egg_info'
    when: {mentions: '/python2\.7/'}
    type: toolchain-version
    phase: build
    weight: hint
    fixes:
      - id: run-with-python-2
        text: >-
          This pip belongs to Python 2, which most packages no longer support. Install with Python 3: `python3 -m pip
          install <package>`.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
        tried: 'pip3 install|python3 -m pip'
    match: ['Command "python setup.py egg_info" failed with error code 1 in /tmp/pip-build-x/acme/']
    no_match: ['Running setup.py egg_info for package acme']

  - id: python-name-not-importable
    pattern: 'ImportError: cannot import name '
    unless: 'partially initialized'
    type: toolchain-version
    phase: run
    weight: error
    fixes:
      - text: >-
          The installed version of the package that it imports from does not fit this code. Upgrade both, so that their
          versions belong together, best in a new virtual environment. Also check that none of your own files has that
          package's name.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        tried: '(?i)--upgrade|latest|downgrad|reinstall|\bremoved\b|renamed'
    match: ['ImportError: cannot import name ''Ring'' from ''acme''']
    no_match: ['ImportError: cannot import name ''Ring'' from partially initialized module ''acme''']

  - id: python-said-too-old
    pattern:
      - '(?i)\b(?:requires?|needs?) (?:at least )?python ?(?:version )?(?:>= ?)?v?3(?:\.\d+)?\b'
      - '(?i)\bpython ?(?:version )?(?:>= ?)?3(?:\.\d+)*\+? (?:or (?:newer|later|higher|above) )?(?:is )?required'
    near: '(?i)error|exception|fatal'
    type: driver-mismatch
    weight: error
    fixes:
      - id: python-too-old
        text: >-
          The Python that runs this is too old; `python3 --version` shows it. Install a newer Python beside the
          system's, make a virtual environment with it, and install the tool there.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
    match: ['RuntimeError: Python version >= 3.8 required.', 'ERROR: This tool requires Python 3.7 or later']
    no_match: ['Requires-Python: >=3.8']

  - id: python-versions-conflict
    pattern: 'pkg_resources\.(?:Contextual)?VersionConflict: |It is a distutils installed project|RECORD file not found'
    type: toolchain-version
    fixes:
      - id: virtual-environment
        text: >-
          The system's own copy of that package is in the way. Install the tool into a virtual environment, where pip
          can choose the versions: `python3 -m venv .venv && . .venv/bin/activate`. `pipx` does the same for a
          command-line tool.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        when: {lacks: 'venv/|virtualenv'}
    match: ['ERROR: Cannot uninstall ''psutil''. It is a distutils installed project']
    no_match: ['Successfully uninstalled psutil-5.4.2']

  - id: module-run-as-script
    pattern: '(?i)attempted relative import (?:with no known parent package|in non-package)'
    type: crash
    phase: run
    fixes:
      - text: >-
          That file is part of a package, and was started as a script. Start it as a module from the directory above the
          package: `python3 -m package.module`. Most profilers take `-m package.module` too.
        source: https://docs.python.org/3/tutorial/modules.html#intra-package-references
        tried: ' -m \w+\.\w'
    match: ['ImportError: attempted relative import with no known parent package']
    no_match: ['ImportError: cannot import name x']

  - id: r-package-missing
    pattern: 'there is no package called .\w'
    type: missing-dependency
    phase: run
    fixes:
      - text: 'That R package is not installed. Install it from within R, with `install.packages("<its name>")`.'
        source: https://github.com/r-lib/profvis/issues/100
        tried: 'install\.packages|install_github'
    match: ["Error in library(profvis) : there is no package called 'profvis'"]
    no_match: ['there is no package for this system']
