# Languages' own build tools and package managers.
rules:
  - id: pip-externally-managed
    pattern: 'error: externally-managed-environment'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          Your system's Python does not let pip install into it. Make a virtual environment with
          `python3 -m venv .venv && . .venv/bin/activate` and run the same command there; for a command-line tool, `pipx` also works.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/specifications/externally-managed-environments.rst
    match: ['error: externally-managed-environment']
    no_match: ["WARNING: Running pip as the 'root' user can result in broken permissions"]

  - id: pip-needs-rights
    pattern:
      - '(?:Permission denied|Operation not permitted): .(?:/usr|/opt|/Library|/System)/\S*(?:site|dist)-packages'
      - 'could not create .(?:/usr|/opt|/Library|/System)/\S*(?:site|dist)-packages\S*: Permission denied'
      - 'Could not install packages due to an (?:OS|Environment)Error: \[(?:Errno 13|WinError 5)\]|can''t create or remove files in install directory'
    unless:
      - '\bPASSED\b'
    when: {mentions: '\binstall\b'}
    type: permission
    phase: build
    fixes:
      - text: >-
          That directory belongs to the system. Install into a virtual environment (`python3 -m venv .venv`), or add
          `--user`; `sudo pip` can break the system's own packages.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
    match:
      - 'error: could not create ''/usr/lib/python3/site-packages/prof'': Permission denied'
      - 'error: can''t create or remove files in install directory'
    no_match: ["PermissionError: [Errno 13] Permission denied: '/sys/kernel/debug'"]

  - id: pip-no-distribution
    pattern:
      - 'Could not find a version that satisfies the requirement|No matching distribution found for|is not a supported wheel on this platform'
      - 'doesn.t have a source distribution or wheel for the current platform'
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - id: no-musl-wheel
        text: >-
          Alpine uses musl, where pip cannot install the usual `manylinux` wheels. If the release has no `musllinux` wheel,
          use an image with glibc, such as `python:3-slim`, or build it from source.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/specifications/platform-compatibility-tags.rst
        when: {mentions: '(?i)\balpine\b', lacks: 'py-spy|Retrying \(Retry|SSLError|ProxyError'}
      - text: >-
          pip found no release for this Python version, system and CPU type. Update it with
          `python -m pip install --upgrade pip`, since an old pip cannot read newer wheels, then compare
          `python --version` and your platform with those that the project supports.
        source: https://github.com/pypa/manylinux/issues/389
        when: {mentions: 'from versions: (?:none)?\)|not a supported wheel', lacks: 'py-spy|Retrying \(Retry|SSLError|ProxyError'}
        tried: '(?:--upgrade|-U) pip'
      - id: other-python
        text: >-
          pip lists only the releases that support your Python, and the one asked for is not among them. It probably
          needs a newer Python: check `python3 --version`, and install into a virtual environment made with a newer one.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/specifications/platform-compatibility-tags.rst
        when: {mentions: 'requirement [\w.-]+[<>=~]\S+ (?:\(from \S+ )?\(from versions: \d', lacks: 'rocm|\+cu\d'}
      - id: upgrade-pip
        text: >-
          pip found no release that fits. Upgrade pip with `python3 -m pip install -U pip`, and install with that same
          Python 3. If it still fails, check the name, and which Python versions and platforms the project supports.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
        when: {lacks: 'from versions|not a supported wheel|py-spy|Retrying \(Retry|SSLError|ProxyError|(?i:alpine)'}
        tried: '(?:--upgrade|-U) pip'
    match: ['ERROR: Could not find a version that satisfies the requirement py-spy (from versions: none)']
    no_match: ['Requirement already satisfied: py-spy in ./.venv/lib/python3.11/site-packages']

  - id: pip-version-conflict
    pattern: 'requires a different Python: |ResolutionImpossible|these package versions have conflicting dependencies'
    type: toolchain-version
    phase: build
    fixes:
      - id: other-python
        text: >-
          This pip belongs to a Python outside the range in the message; `pip --version` shows which. Make a virtual
          environment with one inside it, as in `python3.12 -m venv .venv`, and install there.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/guides/installing-using-pip-and-virtual-environments.rst
        when: {mentions: 'requires a different Python'}
    match: ["ERROR: Package 'scalene' requires a different Python: 3.6.9 not in '>=3.8'"]
    no_match: ['INFO: pip is looking at multiple versions of numpy to determine which version is compatible']

  - id: pip-needs-msvc
    pattern:
      - 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|Unable to find vcvarsall\.bat|linker `link\.exe` not found'
      - 'Could not find any Visual Studio installation to use|Can.t find "msbuild\.exe"|Could not load the Visual C\+\+ component "VCBuild\.exe"'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This package is being compiled from source, which needs Microsoft's compiler. Install the Build Tools for
          Visual Studio with the "Desktop development with C++" workload, then retry in a new terminal.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/building-on-the-command-line.md
    match:
      - 'error: Microsoft Visual C++ 14.0 or greater is required.'
      - 'gyp ERR! stack Error: Could not find any Visual Studio installation to use'
    no_match: ['Microsoft Visual C++ 2019 is installed']

  - id: pip-needs-wheel
    pattern: 'invalid command ''bdist_wheel'''
    type: missing-dependency
    phase: build
    fixes:
      - text: That command comes with `wheel` or a recent setuptools. Run `python -m pip install --upgrade setuptools wheel`, then retry.
        source: https://github.com/pypa/setuptools/blob/main/NEWS.rst
    match: ["error: invalid command 'bdist_wheel'"]
    no_match: ['running bdist_wheel']

  - id: pip-needs-rust
    pattern: 'can.t find Rust compiler|Cargo, the Rust package manager, is not installed'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          pip found no wheel and is building from source, which takes Rust. Try `python -m pip install --upgrade pip` first,
          since a newer pip may find one; otherwise install Rust through [rustup](https://rustup.rs).
        source: https://github.com/PyO3/setuptools-rust/blob/main/setuptools_rust/build.py
    match: ["error: can't find Rust compiler"]
    no_match: ['Compiling with the Rust compiler 1.80']

  - id: pip-needs-cmake
    pattern: ['CMake must be installed to build', 'Problem with the CMake installation, aborting build']
    type: missing-dependency
    phase: build
    fixes:
      - text: pip is building this package from source, which takes CMake. Run `python -m pip install cmake`, or install your system's package, then retry.
        source: https://github.com/scikit-build/cmake-python-distributions/blob/main/README.rst
        tried: 'install\b.* cmake\b'
    match: ['RuntimeError: CMake must be installed to build the following extensions: _core']
    no_match: ['-- CMake version: 3.28']

  - id: wrong-yarn
    pattern: ['ERROR: \[Errno 2\] No such file or directory: .(?:install|add|build)\W', 'install is not COMMAND nor fully qualified CLASSNAME']
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The `yarn` on your `PATH` is another program of that name (Debian's `cmdtest`, or Hadoop's). Install the JavaScript
          one with `npm install --global yarn`, and check that `which yarn` finds it first.
        source: https://github.com/google/schedviz/issues/12
    match: ["00h00m00s 0/0: : ERROR: [Errno 2] No such file or directory: 'install'"]
    no_match: ["ERROR: [Errno 2] No such file or directory: 'installer.log'"]

  - id: pip-failed
    pattern:
      - 'Failed (?:building wheel for|to build) \S|Could not build wheels for|error: (?:subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure)'
      - 'did not run successfully|Command errored out with exit status|error: command ''.*'' failed with exit|python setup\.py egg_info" failed'
    phase: build
    weight: echo
    generic: true
    match: ['  ERROR: Failed building wheel for nvtx', 'Failed to build GPUPerfAPICounterGenerator, 64 bit']
    no_match: ['Successfully built nvtx']

  - id: rustc-error
    pattern: 'error\[E\d{4}\]'
    type: compile-error
    phase: build
    weight: error
    match: ['error[E0308]: mismatched types']
    no_match: ['For more information about this error, try `rustc --explain E0308`.']

  - id: rustc-error-without-code
    pattern: '^\s*error: '
    near: '--> \S+\.rs:\d'
    unless: 'could not compile|aborting due to'
    type: compile-error
    phase: build
    weight: error
    match: ["error: expected pattern, found `}`\n --> src/main.rs:1:14"]
    no_match: ['error: no sessions are open']

  - id: rust-too-old
    pattern:
      - 'requires rustc \d|rustc [\d.]+ is not supported by the following package'
      - 'this version of Cargo is older than the|feature `edition20\d\d` is required|[Ll]ock file version \S+ (?:requires|was found, but)'
      - 'error\[E0658\]: use of unstable library feature'
      - 'error\[E0658\]: .*(?:is|are) (?:experimental|unstable)|editions are unstable|feature `(?:resolver|edition|rename-dependency)` is required|requires the Cargo feature called'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Your Rust is older than this code needs. Run `rustup update stable`; if Rust came from your distribution,
          install it through [rustup](https://rustup.rs) instead, and check that `cargo --version` changed.
        source: https://github.com/rust-lang/rustup/blob/main/doc/user-guide/src/basics.md
        tried: '(?i)\b(?:rust|rustc|cargo)\b[^.\n]{0,30}\bis too old'
    match:
      - 'error: rustc 1.70.0 is not supported by the following package:'
      - 'error[E0658]: `let...else` statements are unstable'
    no_match: ['rustc 1.70.0 (90c541806 2023-05-31)']

  - id: rust-needs-nightly
    pattern: 'may not be used on the (?:stable|beta) release channel|is only accepted on the nightly (?:compiler|channel)'
    type: toolchain-version
    phase: build
    fixes:
      - text: 'This needs a nightly compiler: `rustup toolchain install nightly`, then run the command as `cargo +nightly ...`.'
        source: https://github.com/rust-lang/rustup/blob/main/doc/user-guide/src/overrides.md
    match: ['error[E0554]: `#![feature]` may not be used on the stable release channel']
    no_match: ["info: syncing channel updates for 'nightly-x86_64-unknown-linux-gnu'"]

  - id: venv-lacks-ensurepip
    pattern: 'virtual environment was not created successfully because (?P<python_module>ensurepip)'
    type: missing-dependency
    phase: build
    match: ['The virtual environment was not created successfully because ensurepip is not']
    no_match: ['Creating a virtual environment with ensurepip']

  # Only a target that Rust ships is put into the command.
  - id: rust-target-missing
    pattern:
      - 'the `(?P<target>(?:x86_64|aarch64|i686|powerpc64le|riscv64gc)-unknown-linux-(?:gnu|musl)|armv7-unknown-linux-(?:gnu|musl)eabihf|(?:x86_64|aarch64|i686)-(?:pc-windows-msvc|linux-android)|(?:x86_64|i686)-pc-windows-gnu|(?:x86_64|aarch64)-apple-darwin|x86_64-unknown-freebsd|wasm32-(?:unknown-unknown|wasip[12]))` target may not be installed'
      - 'the `[\w.-]+` target may not be installed'
      - 'error(?:\[E0463\])?: can''t find crate for `(?:std|core)`'
    type: missing-dependency
    phase: build
    fixes:
      - text: Install the standard library for that target with `rustup target add {{ target }}`.
        source: &rustup-targets https://github.com/rust-lang/rustup/blob/main/doc/user-guide/src/cross-compilation.md
      - text: Find that target in `rustup target list`, and install its standard library with `rustup target add`.
        source: *rustup-targets
    match:
      - '  = note: the `x86_64-unknown-linux-musl` target may not be installed'
      - 'error[E0463]: can''t find crate for `core`'
    no_match: ["info: installing component 'rust-std' for 'x86_64-unknown-linux-musl'"]

  - id: bindgen-needs-libclang
    pattern: 'Unable to find libclang'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          A dependency generates bindings with libclang. Install Clang with its development library, and if it is still
          not found, set `LIBCLANG_PATH` to the directory that holds it.
        source: https://github.com/rust-lang/rust-bindgen/blob/main/book/src/requirements.md
    match: ['  Unable to find libclang: "couldn''t find any valid shared libraries matching"']
    no_match: ['   Compiling clang-sys v1.6.1']

  - id: cargo-system-library
    pattern:
      - 'The system library `(?P<pkgconfig>[\w.+-]+)` required by crate'
      - 'Could not find directory of (?P<dependency>OpenSSL) installation|could not find native static library `(?P<library>[\w+-]+)`'
      - 'error: no matching package (?:named|found)'
    type: missing-dependency
    phase: build
    match: ['  The system library `libudev` required by crate `libudev-sys` was not found.']
    no_match: ['   Compiling openssl-sys v0.9.90']

  - id: cargo-set-up-error
    pattern: ['error: failed to (?:parse manifest|select a version|load manifest)', 'could not find `Cargo\.toml`', '--> \S*Cargo\.toml:\d']
    near: '^error'
    type: configure-error
    phase: build
    weight: error
    match: ['error: failed to parse manifest at `/src/Cargo.toml`']
    no_match: ['warning: unused manifest key: package.autor']

  - id: cargo-failed
    pattern: 'error: (?:[Cc]ould not compile `|aborting due to|failed to (?:run custom build command|compile `))|build failed, waiting for other jobs'
    phase: build
    weight: echo
    generic: true
    match: ['error: could not compile `agent` (bin "agent") due to 1 previous error']
    no_match: ['warning: `agent` (bin "agent") generated 1 warning']

  - id: dependency-download-failed
    pattern:
      - 'error: failed to (?:get `\S+` as a dependency|download|fetch `)'
      - '^go: .*(?:unknown revision|dial tcp|unrecognized import path)|verifying \S+: checksum mismatch'
      - 'Could not (?:resolve (?:dependencies for|all (?:files|dependencies|artifacts) for)|transfer artifact)'
      - 'npm (?:ERR!|error) code (?:E404|ETARGET|ENOTFOUND|ETIMEDOUT|ECONNRESET|EINTEGRITY)'
      - '^(?:E|Err): Failed to fetch |Gem::RemoteFetcher::'
      - '^go get \S+: \S'
      - '^package \S+: (?:cannot download|unrecognized import path)'
    type: source-fetch
    phase: build
    weight: error
    match: ['error: failed to get `z` as a dependency of package `a v0.1.0 (/src)`']
    no_match: ['warning: spurious network error (2 tries remaining)']

  - id: go-compile-error
    pattern: '\.go:\d+(?::\d+)?: (?:undefined: |cannot (?:use|convert|assign)|syntax error|invalid operation|missing return|(?:not enough|too many) (?:arg|ret)|declared (?:and|but) not used|.* (?:undefined \(type|(?:imported|declared) (?:and|but) not used|redeclared in this))'
    type: compile-error
    phase: build
    weight: error
    match: ['./a.go:2:13: undefined: x']
    no_match: ['    a_test.go:12: got 1, want 2']

  - id: go-too-old
    pattern:
      - 'module requires Go \d|requires go >= \d|invalid go version ''[\d.]+'': must match format|unknown directive: toolchain'
      - 'package (?:slices|maps|cmp|iter|embed|io/fs|log/slog) is not in (?:GOROOT|std)'
      - 'cannot load (?:embed|io/fs|slices|maps|cmp): malformed module path'
      - 'cannot find package "(?:embed|io/fs|slices|maps|cmp|context|math/bits)"'
      - 'cannot use path@version syntax in GOPATH mode'
      - '\.go:\d+:\d+: undefined: (?:(?:io\.(?:ReadAll|Discard)|os\.(?:ReadFile|WriteFile|ReadDir)|strings\.(?:Cut|Builder|ReplaceAll)|errors\.(?:Is|As|Join)|atomic\.(?:Int64|Bool|Pointer)|any)$)'
      - '\.go:\d+(?::\d+)?: (?:undefined: |error: reference to undefined identifier .)(?:os|io|strings|bytes|errors|sort|time|atomic|unsafe|reflect|context|runtime|binary|math|sync|dwarf|elf|debug|http|filepath|strconv|signal|slices|maps)\.[A-Z]'
      - '\.go:\d+(?::\d+)?: \S+ undefined \(type \*?(?:dwarf|elf|time|reflect|http|testing|sync|os|exec|bytes|strings)\.[A-Z]\w* has no field or method'
      - '^\*(?:dwarf|elf|time|reflect|http|testing)\.[A-Z]\w* has no field or method'
      - '\.go:\d+:\d+: undefined: (?:min|max|clear|comparable)$|//go:build comment without // \+build comment'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Your Go is too old for this code. Upgrade to a current release from [go.dev](https://go.dev/dl/);
          from 1.21 on, Go fetches a newer toolchain by itself unless `GOTOOLCHAIN=local` is set.
        source: https://github.com/golang/website/blob/master/_content/doc/toolchain.md
    match:
      - 'note: module requires Go 1.21'
      - 'build example.org/tool: cannot load embed: malformed module path "embed": missing dot in first path element'
      - './a.go:27:17: undefined: os.UserConfigDir'
      - 'proc/call.go:292: undefined: sort.Slice'
      - 'vars.go:81: r.dwarf.Ranges undefined (type *dwarf.Data has no field or method Ranges)'
    no_match: ['go: downloading go1.22.0 (linux/amd64)']

  - id: conan-2-instead-of-1
    pattern:
      - 'conan (?:profile|config): error: argument subcommand: invalid choice: ''(?:new|init|set|update)'''
      - 'cannot import name ''(?:ConanFile|CMake|tools)'' from ''conans'''
    when: {lacks: 'Conan version:? 1\.'}
    type: toolchain-version
    phase: build
    fixes:
      - text: This build is written for Conan 1, and you have Conan 2. Run `pip install "conan<2"` in a virtual environment.
        source: https://github.com/conan-io/conan/issues/13376
    match: ["conan profile: error: argument subcommand: invalid choice: 'new' (choose from 'detect', 'list', 'path', 'show')"]
    no_match: ["conan profile: error: the following arguments are required: subcommand"]

  - id: jdk-needed
    pattern:
      - 'No compiler is provided in this environment|Could not find tools\.jar'
      - '(?:NoClassDefFoundError|ClassNotFoundException): com.sun.tools.attach'
    type: missing-dependency
    fixes:
      - text: >-
          This needs a full JDK, and a JRE is in use. Point `JAVA_HOME` at a JDK's top directory, not at its `jre`. On
          Java 8, attaching to a process also needs `$JAVA_HOME/lib/tools.jar` on the class path.
        source: https://github.com/exense/djigger/issues/30
    match: ['java.lang.NoClassDefFoundError: com/sun/tools/attach/VirtualMachine', '> Could not find tools.jar.']
    no_match: ['java.lang.NoClassDefFoundError: org/slf4j/Logger']

  - id: java-too-old
    pattern: '(?:invalid (?:target|source) release:|release version \d+ not supported|class file has wrong version)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The JDK in use does not support the Java release that the build asks for. Install a JDK of that release, point
          `JAVA_HOME` at it and put its `bin` first on `PATH`; `javac -version` should then show it.
        source: https://docs.oracle.com/en/java/javase/17/docs/specs/man/javac.html
    match: ['error: release version 21 not supported']
    no_match: ['warning: [options] source value 8 is obsolete and will be removed in a future release']

  - id: java-too-new
    pattern:
      - '(?:Source|Target) option \S+ is no longer supported|Unsupported class file major version'
      - 'Could not determine java version from ''\d\d'
    near:
      - 'ERROR|error:|went wrong|BUILD FAILED'
      - 'Exception|General error'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Your JDK is newer than this build, or its Gradle, can handle. Point `JAVA_HOME` at an older one, such as the release
          that the project's README or CI names.
        source: https://github.com/JPro-one/JPro-Samples/issues/5
        when: {mentions: '(?i)gradle|maven|mvn|javac|option \S+ is no longer'}
    match:
      - '[ERROR] Source option 6 is no longer supported. Use 7 or later.'
      - "* What went wrong:\nCould not determine java version from '11.0.2'."
    no_match: ['warning: [options] source value 8 is obsolete and will be removed in a future release']

  - id: other-compiler-error
    pattern:
      - '\[ERROR\] \S+\.java:\[\d+,\d+\]|^e: \S+\.kts?:|\berror TS\d{4}:|\[error\] \S+\.scala:\d+'
      - '^Error: (?:Unbound (?:value|constructor|type|record)|This (?:expression|pattern) (?:has|matches))'
    type: compile-error
    phase: build
    weight: error
    match: ['[ERROR] /src/A.java:[1,24] cannot find symbol']
    no_match: ['[WARNING] /src/A.java:[1,24] [deprecation] stop() in Thread has been deprecated']

  - id: package-not-found
    pattern:
      - 'E: (?:Unable to locate package|Package ''\S+'' has no installation candidate)|Error: Unable to find a match: |nothing provides \S+ needed by|error: Failed dependencies:|^No package \S+ available|have unmet dependencies'
      - 'no required module provides package|\.go:\d+:\d+: cannot find package "|missing go\.sum entry'
      - 'Could not find (?:a valid )?gem ''|^Error: Library "[\w.-]+" not found'
      - 'gyp ERR! (?:find (?:Python|VS)|stack Error: not found: (?P<program>make))'
      - 'ERROR: (?:Missing prebuilt package for|Package ''\S+'' not resolved|Unable to find ''\S+'' in remotes)'
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - id: conan-build-missing
        text: Conan has no binary for your compiler and settings. Add `--build=missing` to the `conan install` command to build it.
        source: https://github.com/conan-io/conan/blob/develop2/conan/cli/args.py
        when: {mentions: 'Missing prebuilt package'}
      - id: node-gyp-toolchain
        text: >-
          node-gyp compiles the add-on, which takes Python 3 and a C++ toolchain: on Windows, Visual Studio's "Desktop
          development with C++" workload. Install what is named, then run the installation again.
        source: https://github.com/nodejs/node-gyp/blob/main/README.md
        when: {mentions: 'gyp ERR! find (?:Python|VS)'}
      - id: apt-sources
        text: >-
          Run `sudo apt update` first. On Ubuntu, many packages are in the `universe` section: `sudo add-apt-repository
          universe`. If it is still not found, your release has it under another name or version number, such as
          `python3-` in place of `python-`; `apt search <part of the name>` shows it.
        source: https://help.ubuntu.com/community/Repositories/Ubuntu
        when: {mentions: 'Unable to locate package|has no installation candidate', lacks: 'qt5-default|linux-(?:headers|tools)-|(?:locate package |Package '')(?:rocm|rock-|hip|hsa-|amdgpu|cuda|nsight|datacenter-gpu|intel-oneapi)'}
        tried: 'add-apt-repository universe'
      - id: vendor-repository
        text: >-
          That package is in its vendor's own repository, not in your distribution's. Add the one for your release as the
          vendor's install guide says, and see that `sudo apt update` reads it without an error. If it does, the package has
          another name there now; `apt search <part of the name>` shows it.
        source: https://manpages.debian.org/stable/apt/sources.list.5.en.html
        when: {mentions: '(?:locate package |Package '')(?:rocm|rock-|hip|hsa-|amdgpu|cuda|nsight|datacenter-gpu|intel-oneapi)', lacks: 'repo\.radeon\.com|developer\.download\.nvidia|apt\.repos\.intel'}
        tried: '(?i)\badd(?:ed)?\b.{0,20}\b(?:repo|deb\b)|repo\w* (?:is|was) added'
      - id: enable-epel
        text: >-
          RHEL and its relatives keep many packages in repositories that are off at first. Turn them on with `sudo dnf
          install epel-release` and `sudo dnf config-manager --set-enabled crb` (`powertools` on release 8).
        source: https://docs.fedoraproject.org/en-US/epel/getting-started/
        when: {mentions: ['Unable to find a match|nothing provides|No package \S+ available', '(?i)centos|rhel|rocky|alma|\.el\d']}
        tried: '(?i)epel|powertools|crb'
    match: ['E: Unable to locate package libpfm-dev', "ERROR: Missing prebuilt package for 'zlib/1.3'"]
    no_match: ['gyp info find Python using Python version 3.11.2']

  - id: package-versions-conflict
    pattern: 'npm (?:ERR!|error) code (?:ERESOLVE|EBADENGINE)|requires Ruby version [>~]|==> Error: (?:failed to concretize|concretization failed)'
    type: toolchain-version
    phase: build
    weight: error
    match: ['npm ERR! code ERESOLVE']
    no_match: ['npm WARN EBADENGINE Unsupported engine {']

  - id: package-build-failed
    pattern:
      - '\bBUILD FAIL(?:URE|ED)\b|FAILURE: Build failed with|Failed to execute goal |Execution failed for task|COMPILATION ERROR'
      - 'gyp ERR! (?:build error|configure error|not ok)|Failed to build gem native extension|\[ERROR\] The compilation of \S+ failed'
      - '==> Error: (?:ProcessError|InstallError|Failed to install)|[Ee]rror: [Bb]uilding (?:package )?\S+ failed with: |Error in build\(\) method'
      - '\* ERROR: \S+ failed \(\w+ phase\)'
      - 'Bad return status for module build on kernel'
    unless: 'BUILD FAILED: \S+: \w+ .*: \S'
    phase: build
    weight: echo
    generic: true
    match:
      - '[INFO] BUILD FAILURE'
      - '==> Error: ProcessError: Command exited with status 2:'
      - ' * ERROR: dev-util/acme-1.0::gentoo failed (compile phase):'
      - 'Error! Bad return status for module build on kernel: 6.1.0 (x86_64)'
    no_match: ['[INFO] BUILD SUCCESS']

  - id: pip-or-setuptools-too-old
    pattern:
      - 'File "setup\.py" (?:or "setup\.cfg" )?not found\. Directory cannot be installed in editable'
      - 'error in \S+ setup command: ''(?:install_requires|extras_require|tests_require)'' must be'
      - 'No module named \W?(?:skbuild|setuptools_rust|setuptools\.build_meta)\b'
      - 'No such file or directory: ''/tmp/pip-\S+/setup\.py'''
    when: {lacks: 'pip-build-env-|get_requires_for_build_wheel'}
    type: toolchain-version
    phase: build
    fixes:
      - id: upgrade-pip
        text: >-
          Your pip or setuptools is probably too old for this package. Upgrade them with `python3 -m pip install
          --upgrade pip setuptools wheel`, then install again.
        source: https://github.com/pypa/packaging.python.org/blob/main/source/tutorials/installing-packages.rst
        tried: '(?:--upgrade|-U) pip'
    match: ['error in acme setup command: ''install_requires'' must be a string or list of strings']
    no_match: ['No module named ''setuptools_scm''']

  - id: go-outside-a-module
    pattern: 'go: (?:go\.mod file not found in current directory|cannot find main module)|working directory is not part of a module|version is required when current directory is not in a module'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          Go builds only inside a module now. Run the command in the directory of the project's `go.mod`, or install the
          program with `go install <package>@latest`. For your own code, run `go mod init <name>` and `go mod tidy`
          first.
        source: https://go.dev/ref/mod#go-mod-tidy
    match: ['go: go.mod file not found in current directory or any parent directory; see ''go help modules''', 'go install: version is required when current directory is not in a module']
    no_match: ['go: downloading example.org/x v1.0.0']

  - id: rust-toolchain-missing
    pattern: 'error: toolchain ''(?P<channel>nightly|stable|beta)[\w.-]*'' is not installed|rustup could not choose a version of \w+ to run|no (?:override and no )?default toolchain (?:configured|set)'
    type: missing-dependency
    fixes:
      - text: >-
          Install that toolchain with `rustup toolchain install {{ channel }}`.
        source: https://github.com/rust-lang/rustup/blob/main/doc/user-guide/src/basics.md
      - text: >-
          rustup has no toolchain for this user. Run `rustup default stable`. Under `sudo`, it looks in root's home, so
          build as yourself and run only the program with `sudo`.
        source: https://github.com/rust-lang/rustup/blob/main/doc/user-guide/src/basics.md
    match: ['error: toolchain ''nightly-x86_64-unknown-linux-gnu'' is not installed']
    no_match: ['info: default toolchain set to stable']

  - id: package-for-other-release
    pattern:
      - 'Depends: \S+ (?:\([^)]*\) )?but (?:it is not installable|\S+ is to be installed)'
      - 'uses unknown compression for member .control\.tar\.zst'
    unless: '(?:rocm|hip|hsa)\S* \(= [^)]*\) but \d\S* is to be installed'
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - text: >-
          That package or repository was made for another release of your system. Use the one for yours (`lsb_release
          -cs` shows its name), or build from source.
        source: https://help.ubuntu.com/community/Repositories/Ubuntu
        tried: '(?i)from source'
    match: [' acme : Depends: libssl1.1 (>= 1.1.0) but it is not installable']
    no_match: ['Depends: libssl3 (>= 3.0.0)']

  - id: repository-for-other-release
    pattern: 'The repository .* (?:does not have|no longer has) a Release file'
    type: source-fetch
    phase: build
    weight: error
    fixes:
      - text: >-
          That address has no packages for the release named after it. Compare its line in `/etc/apt/sources.list` or
          `sources.list.d/` with the vendor's current install guide and with `lsb_release -cs`. Correct or remove it,
          then run `sudo apt update`.
        source: https://manpages.debian.org/stable/apt/sources.list.5.en.html
    match: ["E: The repository 'https://example.org/apt noble Release' does not have a Release file."]
    no_match: ['Get:1 https://example.org/apt noble Release']

  - id: distribution-rocm-wins
    pattern: 'Depends: (?:rocm|hip|hsa)\S* \(= [^)]*\) but \d\S* is to be installed'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          apt prefers your distribution's own ROCm packages to AMD's. Write the three lines `Package: *`,
          `Pin: release o=repo.radeon.com` and `Pin-Priority: 600` into `/etc/apt/preferences.d/rocm-pin-600`, then run
          `sudo apt update` and install again.
        source: https://manpages.debian.org/stable/apt/apt_preferences.5.en.html
        tried: 'Pin-Priority'
        caution: >-
          Every package in AMD's repository then wins over your distribution's. Delete that file to undo it.
    match: [' rocm-dev : Depends: rocm-cmake (= 0.14.0.60401-83~22.04) but 5.0.0-1 is to be installed']
    no_match: [' rocm-dev : Depends: libpython3.8 but it is not installable']

  - id: repository-key-outdated
    pattern: 'signatures (?:were invalid: (?:EXPKEYSIG|KEYEXPIRED)|couldn.t be verified because the public key is not available)'
    type: source-fetch
    phase: build
    weight: error
    fixes:
      - text: >-
          apt lacks this repository's current signing key. Fetch it again as the vendor's install guide says (NVIDIA's is in
          the package `cuda-keyring`, ROCm's is `rocm.gpg.key`), then run `sudo apt update`.
        source: https://manpages.debian.org/stable/apt/apt-secure.8.en.html
    match: ['The following signatures were invalid: EXPKEYSIG 0123456789ABCDEF Acme']
    no_match: ['gpg: Good signature from "Acme"']

  - id: package-lists-outdated
    pattern: '^E: Failed to fetch \S+\.deb +(?:404|File has unexpected size|Hash Sum mismatch)'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          apt's lists name files that the server has since replaced. Run `sudo apt update` and install again; in a
          Dockerfile, put both into one `RUN`.
        source: https://manpages.debian.org/stable/apt/apt-get.8.en.html
        tried: 'apt(?:-get)? update'
    match: ['E: Failed to fetch http://example.org/pool/acme_1.0_amd64.deb  404  Not Found']
    no_match: ['E: Failed to fetch http://example.org/dists/noble/InRelease  404  Not Found']

  - id: packages-share-a-file
    pattern: 'trying to overwrite .*which is also in package|conflicts with file from package'
    unless: '(?:in|from) package (?:filesystem|setup|base-files|glibc|libc6|libc-bin|coreutils|systemd|bash)\b' # never to be removed
    type: configure-error
    phase: build
    fixes:
      - text: >-
          An installed package, which the message names last, holds the same file. If it is another release or edition
          of the same software, remove it and install again. Otherwise keep it, and tell whoever made the new package.
        caution: Read the list of what else would be removed before you agree. Installing the old package again undoes it.
        source: https://manpages.debian.org/stable/dpkg/dpkg.1.en.html
        tried: '(?i)\b(?:removed|purged|uninstalled)\b'
    match: [" trying to overwrite '/opt/acme/lib/libacme.so', which is also in package acme 1.0"]
    no_match:
      - 'Replacing files in old package acme (1.0) ...'
      - 'file /usr/lib from install of acme-1.0 conflicts with file from package filesystem-3.2-25.el7.x86_64'

  - id: dpkg-fetches-no-dependencies
    pattern: '^\s*Package \S+ is not installed\.$'
    near: 'depends on .*; however:'
    type: missing-dependency
    phase: build
    weight: error
    fixes:
      - text: '`dpkg -i` fetches no dependencies. Install the file with `sudo apt install ./<file>.deb`, which does.'
        source: https://manpages.debian.org/stable/apt/apt-get.8.en.html
        when: {mentions: 'dpkg (?:-i|--install)'}
        tried: 'install -f|-f install|fix-broken'
    match: [" acme depends on libqt5core5a; however:\n  Package libqt5core5a is not installed."]
    no_match: ['  Package libqt5core5a is not installed.']

  - id: package-for-other-cpu
    pattern: 'package architecture \(\w+\) does not match system|is intended for a different architecture'
    type: unsupported-hardware
    phase: build
    fixes:
      - text: That package is for another kind of CPU. Download the one that fits `uname -m`, or build from source.
        source: https://manpages.debian.org/stable/dpkg/dpkg.1.en.html
    match: [' package architecture (amd64) does not match system (arm64)']
    no_match: ['Architecture: amd64']

  - id: no-package-for-this-kernel
    pattern: 'Unable to locate package linux-(?:headers|tools|modules-extra)-\d|(?:No match for argument:|No package) kernel-devel-\d'
    type: missing-dependency
    phase: build
    fixes:
      - id: kernel-of-wsl
        text: >-
          WSL runs Microsoft's kernel, for which no distribution has packages. Build the headers or `perf` from the tag of
          [its sources](https://github.com/microsoft/WSL2-Linux-Kernel) that fits `uname -r`. On Ubuntu, the `perf` that
          `linux-tools-generic` puts under `/usr/lib/linux-tools/` mostly works too.
        source: https://github.com/microsoft/WSL2-Linux-Kernel
        when: {mentions: '(?i)-microsoft'}
      - text: >-
          The repository has no package for the running kernel. If the kernel is your distribution's, update the system,
          reboot into the new kernel, and install again. A container runs its host's kernel, and a board's or a custom
          kernel gets these files from whoever built it.
        source: https://www.kernel.org/doc/html/latest/kbuild/modules.html
        when: {lacks: '(?i)-microsoft'}
    match: ['E: Unable to locate package linux-headers-5.15.90.1-microsoft-standard-WSL2']
    no_match: ['E: Unable to locate package linux-headers']

  - id: centos-mirrors-gone
    pattern: 'Could not resolve host: mirrorlist\.centos\.org|Cannot prepare internal mirrorlist: No URLs in mirrorlist'
    when: {mentions: '(?i)centos', lacks: '(?i)rocky|alma|stream[ -]?(?:9|10)'}
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          CentOS 7 and 8 have ended, and their mirrors are gone. In `/etc/yum.repos.d/`, comment out each `mirrorlist=` and
          point `baseurl=` at `vault.centos.org`, or move to a maintained system; the vault gets no security fixes.
        source: https://vault.centos.org/
        tried: 'vault\.centos'
    match: ['curl#6 - "Could not resolve host: mirrorlist.centos.org; Unknown error"']
    no_match: ['Could not resolve host: github.com']

  - id: llvm-sys-needs-its-llvm
    pattern: 'No suitable version of LLVM was found system-wide'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The crate `llvm-sys` needs the one LLVM release that the variable in the error names: `LLVM_SYS_120_PREFIX`, say,
          means LLVM 12 (`llvm-12-dev` on Debian and Ubuntu). Install that release, and set that very variable to what its
          `llvm-config --prefix` prints.
        source: https://crates.io/crates/llvm-sys
    match: ['error: No suitable version of LLVM was found system-wide or pointed']
    no_match: ['   Compiling llvm-sys v120.2.4']

  # The reason stands far below this line, and reporters often cut it off.
  - id: crate-lacks-its-library
    pattern: 'failed to run custom build command for `(?P<sign>(?:alsa|libudev|libdbus|(?:yeslogic|servo)-fontconfig|glib|gobject|gio|gdk|gtk|atk|openssl)-sys) '
    when: {os: [linux], lacks: '(?i)cross.?compil|--target|musl|vendored|openssl-src'}
    type: missing-dependency
    phase: build
    weight: symptom
    match: ['error: failed to run custom build command for `alsa-sys v0.3.1`']
    no_match: ['error: failed to run custom build command for `acme v0.3.1`']

  - id: rust-tool-missing
    pattern:
      - 'linker .(?P<bpf>bpf-linker). not found'
      - 'Is .(?:\S+-)?(?P<musl>musl-g(?:cc|\+\+)). installed\?'
      - 'rustlib/(?P<sources>src/rust)\S* does not exist, unable to build with the standard library'
    type: missing-dependency
    phase: build
    fixes:
      - id: install-bpf-linker
        text: BPF programs in Rust need `{{ bpf }}`. Install it with `cargo install bpf-linker`.
        source: https://github.com/aya-rs/bpf-linker
      - id: install-musl-compiler
        text: >-
          A dependency compiles C for the musl target, which takes `{{ musl }}`. The C compiler is in `musl-tools` on Debian
          and Ubuntu, and in `musl-gcc` on Fedora. Or build for the `-gnu` target.
        source: https://packages.debian.org/stable/musl-tools
      - id: install-rust-sources
        text: >-
          This build compiles the standard library, and your toolchain lacks its `{{ sources }}`. Run
          `rustup component add rust-src`, with `--toolchain nightly` if the build uses that one.
        source: https://doc.rust-lang.org/cargo/reference/unstable.html#build-std
    match: ['error: linker `bpf-linker` not found', 'error occurred: Failed to find tool. Is `musl-gcc` installed?']
    no_match: ['error: linker `cc` not found']

  - id: cargo-workspace-needs-package
    pattern: 'found a virtual manifest at .* instead of a package manifest'
    type: configure-error
    phase: build
    fixes:
      - text: That directory is a workspace of several crates. Name the program's own, as in `cargo install --path <its folder>`.
        source: https://doc.rust-lang.org/cargo/commands/cargo-install.html
    match: ['error: found a virtual manifest at `/src/Cargo.toml` instead of a package manifest']
    no_match: ['warning: virtual workspace defaulting to `resolver = "1"`']

  - id: go-set-up-error
    pattern:
      - 'go: inconsistent vendoring in '
      - 'error obtaining (?P<vcs>VCS) status'
      - 'more (?P<replace>replace) directives\. It must not contain'
      - 'compile: version "(?P<compiler>go[\d.]+)" does not match go tool version'
    type: configure-error
    phase: build
    fixes:
      - id: go-without-vcs
        text: >-
          Go cannot read the checkout's {{ vcs }} data, often because it belongs to another user, as in a container. Build
          with `GOFLAGS=-buildvcs=false`.
        source: https://pkg.go.dev/cmd/go
      - id: go-install-from-clone
        text: >-
          `go install <package>@<version>` refuses a module with `{{ replace }}` directives. Clone the repository and run
          `go install` in the program's folder, or download a release.
        source: https://go.dev/ref/mod#go-install
      - id: two-go-installations
        text: >-
          Two installations of Go are mixed: the compiler is `{{ compiler }}`, and the `go` command is another. Unset
          the variable `GOROOT`, and keep only one on `PATH`.
        source: https://go.dev/doc/install
    match: ['go: inconsistent vendoring in /src:', 'error obtaining VCS status: exit status 128']
    no_match: ['go: downloading example.org/x v1.0.0']

  - id: setuptools-too-old-for-python
    pattern: 'module ''pkgutil'' has no attribute ''ImpImporter'''
    type: toolchain-version
    fixes:
      - text: >-
          An old pip or setuptools is running under Python 3.12 or later. In your virtual environment, run `python -m
          ensurepip --upgrade`, then `python -m pip install --upgrade setuptools`. If it comes from building a pinned
          package, such as an old NumPy, use a newer release of that, or Python 3.11.
        source: https://docs.python.org/3/whatsnew/3.12.html
    match: ["AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"]
    no_match: ["AttributeError: module 'pkgutil' has no attribute 'walk'"]

  - id: package-predates-build-tools
    pattern: ['AttributeError: (?P<cython>cython_sources)$', 'setup command: (?P<setuptools>use_2to3) is invalid']
    type: toolchain-version
    phase: build
    fixes:
      - id: older-cython
        text: >-
          `{{ cython }}` fails when an old package, most often PyYAML 5.4 or 6.0, is built with Cython 3. Use a newer
          release of it, or run `pip install "cython<3" wheel` in a virtual environment and install it with
          `--no-build-isolation`.
        source: https://github.com/yaml/pyyaml/issues/601
      - id: older-setuptools
        text: >-
          setuptools 58 removed `{{ setuptools }}`. Use a newer release of the package that failed, or run
          `pip install "setuptools<58" wheel` in a virtual environment and install it with `--no-build-isolation`.
        source: https://github.com/pypa/setuptools/blob/main/NEWS.rst
    match: ['AttributeError: cython_sources', 'error in acme setup command: use_2to3 is invalid.']
    no_match: ['cythoning acme.pyx to acme.c']

  - id: version-needs-git-data
    pattern: 'setuptools.scm was unable to detect version'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          The package takes its version from Git, and these sources have no Git data. Install from a `git clone` or from
          PyPI, or set `SETUPTOOLS_SCM_PRETEND_VERSION=<version>`.
        source: https://github.com/pypa/setuptools-scm
    match: ['LookupError: setuptools-scm was unable to detect version for /src.']
    no_match: ['Collecting setuptools-scm']

  - id: maven-sibling-not-built
    pattern: 'Could not resolve dependencies for project \S+-SNAPSHOT: (?:Could not find artifact|Failure to find) \S+-SNAPSHOT'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The missing snapshot is probably another module of this project. Run Maven in the top directory, as in
          `mvn -pl <module> -am package`, or run `mvn install` there once.
        source: https://maven.apache.org/guides/mini/guide-multiple-modules.html
        tried: '\s-am\b'
    match: ['[ERROR] Could not resolve dependencies for project org.acme:gui:jar:1.0-SNAPSHOT: Could not find artifact org.acme:core:jar:1.0-SNAPSHOT']
    no_match: ['[ERROR] Could not resolve dependencies for project org.acme:gui:jar:1.0: Could not find artifact junit:junit:jar:9']

  - id: maven-needs-https
    pattern: 'ReasonPhrase: ?HTTPS Required|status code 501 from server: HTTPS Required|from/to maven-default-http-blocker'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          Maven Central no longer answers over plain HTTP, and Maven from 3.8.1 blocks such repositories. Change `http://` to
          `https://` in the repositories of the build files and of `~/.m2/settings.xml`.
        source: https://maven.apache.org/docs/3.8.1/release-notes.html
    match: ['Return code is: 501 , ReasonPhrase:HTTPS Required.']
    no_match: ['Return code is: 502 , ReasonPhrase:Bad Gateway.']

  - id: android-sdk-not-found
    pattern: 'SDK location not found\. Define|NDK not configured|No version of NDK matched'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Gradle does not find Android's SDK or NDK. Set `ANDROID_HOME` to the SDK's folder, and install the NDK release that
          the project names with the SDK Manager.
        source: https://developer.android.com/tools/variables
        tried: '(?i:\b(?:have|already|tried|exported)\b)[^.\n]{0,30}ANDROID_HOME'
    match: ['> SDK location not found. Define location with sdk.dir in the local.properties file']
    no_match: ['ANDROID_HOME=/opt/android']

  # apt says this of any local file in a home directory, and installs it all the same.
  - id: apt-sandbox-notice
    pattern: 'Download is performed unsandboxed as root'
    weight: harmless
    match: ["N: Download is performed unsandboxed as root as file '/home/a/b.deb' couldn't be accessed by user '_apt'. - pkgAcquire::Run (13: Permission denied)"]
    no_match: ['E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)']
