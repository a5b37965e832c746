# Libraries that cannot be loaded at run time: ld.so, musl, dyld, Windows, and runtimes that load plugins.
rules:
  - id: shared-library-not-found
    pattern:
      - '(?P<shared_object>[\w.+-]+\.so[\w.]*): cannot open shared object'
      - '(?P<shared_object>[\w.+-]+\.so[\w.]*): (?:Kann die Shared-Object-Datei nicht|Ne peut ouvrir le fichier d.objet partagé|no se puede abrir el fichero del objeto compartido|impossibile aprire il file oggetto condiviso)'
      - '(?P<shared_object>[\w.+-]+\.so[\w.]*): (?:não é possível abrir arquivo compartilhado|невозможно открыть разделяемый|nie można otworzyć pliku obiektu|无法打开共享对象文件|共有オブジェクトファイルを開けません)'
      - 'Error loading shared library (?P<shared_object>[\w.+-]+\.so[\w.]*): No such file'
      - '(?P<shared_object>[\w.+-]+\.so[\w.]*) => not found'
      - 'Shared object "(?P<shared_object>[\w.+-]+\.so[\w.]*)" not found'
    unless:
      - 'Permission denied'
      - 'Too many open files'
      - 'Operation not permitted'
      - '/dri/'
      - '\blib(?:cuda|nvidia-ml|cupti)\.so'
      - '^W\d{4} |: W tensorflow'
      - 'PHP Startup: '
      - 'lib(?:tinfo|ncursesw?)\.so\.5: cannot open'
      - 'Error loading shared library lib(?:stdc\+\+|gcc_s)\.so'
    type: library-load
    phase: run
    fixes:
      - &library-path
        id: library-path
        text: >-
          Find the file with `find /usr /opt ~ -name '{{ shared_object }}' 2>/dev/null`. If it is there, add its
          directory to the loader's path with `export LD_LIBRARY_PATH=<directory>:$LD_LIBRARY_PATH`, or run
          `sudo ldconfig` if you have just installed it under `/usr/local`. If only another version turns up, rebuild
          the program against that one.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        # The loader searches no directory for a library that is named by its full path.
        when: {os: [linux, bsd], lacks: 'Target JVM failed to load|Failed to inject profiler|(?:^|[\s(])/[^\s:]+\.so[\d.]*: cannot open shared'}
        tried:
          - '(?i)\b(?:tried|already|even|despite|though|added|adding|I(?:.ve| have)? (?:also )?(?:set|put|exported|ran))\b[^\n]{0,60}(?:LD_LIBRARY_PATH|ldconfig)'
          - '(?i)LD_LIBRARY_PATH\W? (?:is|was|has|contains|includes|points|does)|\brpath\b|\b(?:file|library|lib) \W?(?:does|definitely|already)\W? exists?\b|\bset(?:uid|cap)\b'
          - '(?:^|[$#] )(?:export )?LD_LIBRARY_PATH='
    match:
      - './app: error while loading shared libraries: libpfm.so.4: cannot open shared object file: No such file or directory'
      - 'libocelotTrace.so => not found'
    no_match: ['libm.so.6 => /lib/x86_64-linux-gnu/libm.so.6 (0x00007f2a1c000000)']

  - id: said-shared-library-missing
    scope: prose
    pattern:
      - '(?i)\b(?:missing|(?:can.?t|can ?not|could ?n[o'']t|unable to|fail\w* to|does(?: not|n.t)) (?:find|locate|open|load)) (?:the )?(?:shared |dynamic )?(?:library |object |file )*\W?(?P<shared_object>lib[\w.+-]+\.so(?:\.\d+)*)'
      - '(?i)(?P<shared_object>\blib[\w.+-]+\.so(?:\.\d+)*)\W? (?:file )?(?:is |was )?(?:missing|not found|(?:cannot|can not|can.t|could not) be found)'
    unless: '(?i)\blib(?:cuda|nvidia-ml|cupti)\.so|\b(?:should|tarball|release|package|wheel)\b'
    when: {lacks: 'undefined symbol|wrong ELF|GLIBC'}
    type: library-load
    phase: run
    weight: symptom
    generic: true
    fixes: [*library-path]
    match: ["It won't start over missing shared library libiperf.so", "libpapi.so.7 cannot be found"]
    no_match: ["libpapi.so is missing from the release"]

  - id: named-library-not-loaded
    pattern:
      - '(?i)(?:failed to|unable to|could not|couldn.t|cannot|can not|can.t) (?:load|dlopen|open|find) (?:the )?(?:shared |dynamic )?(?:library |object )?["''`]?(?P<shared_object>lib[\w.+-]+\.so(?:\.\d+)*)'
      - '(?:Loading|dlopen) ?\(?["''`]?(?P<shared_object>lib[\w.+-]+\.so(?:\.\d+)*)["''`]?\)? failed'
      - '(?P<shared_object>\blib[\w.+-]+\.so(?:\.\d+)*)\W? (?:is not found|was not found|not [Ff]ound|is missing|could not be found)'
    unless:
      - 'Target JVM'
      - 'undefined symbol'
      - 'wrong ELF'
      - 'version .\w+_[\d.]+. not found'
      - 'Permission denied'
      - '\blib(?:cuda|nvidia-ml|cupti)\.so'
      - '(?i)warning|: W tensorflow|(?-i:\bWARN\b)'
      - 'PHP Startup: '
      - '^\s*-- |^checking |needed by|configure: |(?i)skipp|fall(?:ing)? ?back|optional'
    type: library-load
    phase: run
    fixes: [*library-path]
    match:
      - 'roctracer: Loading ''libkfdwrapper64.so'' failed, (null)'
    no_match: ['Target JVM failed to load libasyncProfiler.so']

  - id: ncurses-5-missing
    pattern: 'lib(?:tinfo|ncursesw?)\.so\.5: (?:cannot open shared object|file too short)'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program was built for ncurses 5, and your system has version 6. Install the older library: `libtinfo5` and
          `libncurses5` on Debian and Ubuntu, `ncurses-compat-libs` on Fedora and RHEL, or `ncurses5-compat-libs` from
          Arch's AUR. Where none is offered, build the program from source.
        source: https://aur.archlinux.org/packages/ncurses5-compat-libs
        tried: 'compat-libs|libtinfo5'
    match: ['./tool: error while loading shared libraries: libtinfo.so.5: cannot open shared object file: No such file or directory']
    no_match: ['libtinfo.so.5: no version information available']

  - id: library-not-loaded
    pattern:
      - 'error while loading shared libraries'
      - 'cannot open shared object file'
      - '(?i)\bdlopen(?:\([^)]*\)| \S+)? (?:failed|error)\b'
      - '(?i)\.(?:so[\d.]*|dll|dylib)["''`]? (?:failed to load|could not be loaded)'
      - '(?i)(?:failed to|unable to|could not|cannot) load (?:\w+ ){0,3}\S+\.(?:so[\d.]*|dll|dylib)\b'
      - '(?i)(?:failed to|unable to|could not|cannot) load (?:the )?(?:shared|dynamic|native) (?:library|object)'
      - 'LoadLibrary(?:Ex)?[AW]?(?:\([^)]*\))? failed'
      - 'System\.(?:DllNotFound|EntryPointNotFound|BadImageFormat)Exception|Could not load file or assembly'
      - 'CANNOT LINK EXECUTABLE'
      - 'Inconsistency detected by ld\.so'
      - 'cannot load such file -- \S+\.(?:so|bundle)\b'
      - 'Error relocating \S+\.so\S*: \S+: \S+ \S+ resolves to dynamic definition|No native build was found for '
      - 'dynamic module does not define (?:init|module export) function'
      - '(?i)(?:failed to|unable to|could not|cannot) (?:load|open) (?:the )?(?:\w+ )?(?:library|dll)\b'
    unless:
      - '(?i)warning|: W tensorflow'
      - 'PHP Startup: '
    type: library-load
    phase: run
    weight: error
    match: ['Tool lib "/opt/rocm-4.5.0/roctracer/tool/libtracer_tool.so" failed to load.']
    no_match: ['-- Looking for dlopen in dl - found']

  - id: symbol-lookup
    pattern:
      - 'symbol lookup error: '
      - '\.so[\w.]*: undefined symbol: '
      - 'Error relocating \S+: \S+: symbol not found'
      - 'relocation error: .*symbol \S+ .*not defined in file'
      - 'not defined in file \S+ with link time reference'
    unless:
      - 'undefined symbol: (?:nvml[A-Z]|__nvJitLink)'
    type: library-load
    phase: run
    fixes:
      - id: symbol-of-newer-glibc
        text: >-
          That function comes with a newer glibc than the one that runs the program (`ldd --version` shows yours). Build the
          library on the system where it runs, or use a newer distribution or image.
        source: https://man7.org/linux/man-pages/man7/libc.7.html
        when: {mentions: &newer-glibc 'undefined symbol: (?:memfd_create|getrandom|gettid|statx|copy_file_range|reallocarray|fcntl64|close_range|__libc_single_threaded|__isoc23_\w+)\b'}
      - id: cxx-abi-differs
        text: >-
          The file and a library that it uses disagree on the C++ string ABI, or the `libstdc++` is older than GCC 5. Build
          both with the same `g++` and the same value of `_GLIBCXX_USE_CXX11_ABI`.
        source: https://gcc.gnu.org/onlinedocs/libstdc++/manual/using_dual_abi.html
        when: {mentions: 'undefined symbol: _Z(?:T[VTI])?NK?St7__cxx11'}
        tried: '_GLIBCXX_USE_CXX11_ABI'
      - id: mixed-library-versions
        text: >-
          The file was built against another version of a library than the one that gets loaded, or was linked without
          it. `ldd -r <file>` shows which copies are picked and every symbol still missing. Look for an older copy in
          `/usr/local/lib`, a conda environment or `LD_LIBRARY_PATH`; take it off the path, or rebuild against it.
        source: https://man7.org/linux/man-pages/man1/ldd.1.html
        when: {os: [linux], lacks: ['libbcc\.so[\d.]*: undefined symbol: b(?:pf|cc)_', 'Error relocating ', 'PHP Startup: ', *newer-glibc]}
        tried: '\bldd -r|\bnm -\w*D'
    match: ['OSError: /lib64/libbcc.so: undefined symbol: _ZN4llvm20SectionMemoryManager14finalizeMemoryEv']
    no_match: ['ld.lld: error: undefined symbol: pfm_initialize']

  - id: glibc-binary-on-musl
    pattern:
      - 'Error loading shared library ld-linux[\w.-]+'
      - 'Error relocating \S+: (?:__\w+_chk|gnu_get_libc_version|__strto\w+_internal|__rawmemchr|__strdup|__isnan\w*|backtrace\w*): symbol not found'
    type: library-load
    phase: run
    fixes:
      - text: >-
          This binary was built for glibc, and the system uses musl, as Alpine does. Use a musl build, compile it on
          this system, or switch to a glibc image such as Debian's.
        source: https://github.com/sgerrand/alpine-pkg-glibc/issues/111
    match: ['Error relocating /opt/libasyncProfiler.so: __sprintf_chk: symbol not found']
    no_match: ['Error relocating /usr/bin/curl: curl_url_get: symbol not found']

  - id: glibc-too-old
    pattern: 'GLIBC_(?:[\d.]+|ABI_\w+)[''`"]? not found'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The binary was built for a newer glibc than the one it runs with (`ldd --version` shows yours). Build from
          source on this system, or use a build or container made for an older glibc. Do not replace the system's glibc
          by hand: every program depends on it.
        source: https://man7.org/linux/man-pages/man7/libc.7.html
        tried: '(?i)\b(?:built|compiled) (?:it )?(?:myself|from source)|\b(?:requires?|needs?) (?:a newer )?glibc'
    match: ["./tool: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./tool)"]
    no_match: ["undefined reference to `memcpy@GLIBC_2.14'"]

  - id: libstdcxx-too-old
    pattern: '(?:GLIBCXX|CXXABI)_[\d.]+[''`"]? not found'
    type: library-load
    phase: run
    fixes:
      - id: conda-libstdcxx
        text: >-
          If the `libstdc++.so.6` named in the message is conda's, it is older than the compiler that built this code.
          Update it with `conda install -c conda-forge libstdcxx-ng`, or run outside the environment.
        source: https://github.com/haddocking/haddock3/pull/653
        when: {mentions: '(?:conda|miniforge|mambaforge)\S*/libstdc\+\+'}
        tried: 'install .*libstdcxx-ng'
      - text: >-
          The `libstdc++.so.6` that gets loaded is older than the compiler that built this code. If you have that
          compiler, put its copy first: `export LD_LIBRARY_PATH=$(dirname $(g++ -print-file-name=libstdc++.so.6)):$LD_LIBRARY_PATH`.
          For a downloaded binary, build from source on this system instead.
        source: https://stefanoborini.com/libstdc-dependency-notes/
    match: ["/usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by ./app)"]
    no_match: ['GLIBCXX_3.4.29']

  - id: symbol-version-not-found
    pattern: 'version [''`]\S+'' not found \(required by'
    type: library-load
    phase: run
    weight: error
    fixes:
      - id: mixed-library-versions
        text: >-
          The library that gets loaded is another release than the one that the program was built with. `ldd <program>`
          shows which file it is; put the right one first in `LD_LIBRARY_PATH`, or rebuild the program on this system.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        when: {lacks: 'GLIBC|CXXABI'}
    match: ["./hotspot: /usr/lib/libQt5Core.so.5: version `Qt_5.15' not found (required by ./hotspot)"]
    no_match: ['libtinfo.so.6: no version information available (required by bash)']

  - id: wrong-elf-class
    pattern: 'wrong ELF class: ELFCLASS(?:32|64)'
    unless:
      - 'cannot be preloaded'
      - 'gameoverlayrenderer'
      - 'last dlerror is'
    type: library-load
    phase: run
    fixes:
      - text: >-
          A 32-bit and a 64-bit file are being mixed. Compare `file -L <program> <library>`, then use the build of the
          library that matches the program, and check `LD_LIBRARY_PATH` for a directory of the other kind.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
    match: ['error while loading shared libraries: libz.so.1: wrong ELF class: ELFCLASS32']
    no_match: ['Class: ELF64']

  - id: preload-not-found
    pattern: 'cannot be preloaded(?: \(cannot open shared object file\)|: ignored)'
    unless: 'gameoverlayrenderer'
    type: library-load
    phase: run
    weight: symptom
    fixes:
      - text: >-
          The program ran without the preloaded library. Give `LD_PRELOAD` the absolute path of a file that exists where
          the program runs (inside the container, on every node), with no space or colon in it. A 32-bit program needs a
          32-bit build of the library, such as the `:i386` package.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        tried: '(?i)\b(?:spaces?|whitespace)\b[^.\n]{0,30}\bpath|\bpath\b[^.\n]{0,30}\b(?:spaces?|whitespace)\b|\b(?:file|library|it) (?:does |definitely )?exists?\b'
    match: ["ERROR: ld.so: object 'libprofiler.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."]
    no_match: ['LD_PRELOAD=/usr/lib/libprofiler.so ./app']

  # Steam preloads both word sizes of its overlay, so one is always refused.
  - id: steam-overlay-refused
    pattern: 'gameoverlayrenderer\.so. from LD_PRELOAD cannot be preloaded'
    weight: harmless
    match: ["ERROR: ld.so: object '/s/gameoverlayrenderer.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS32): ignored."]
    no_match: ["ERROR: ld.so: object '/opt/a.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS64): ignored."]

  - id: preload-refused
    pattern: 'from (?:LD_PRELOAD|/etc/ld\.so\.preload) cannot be preloaded|cannot be loaded as audit interface'
    type: library-load
    phase: run
    weight: error
    fixes:
      - id: preload-other-word-size
        text: >-
          One of the program and the preloaded library is 32-bit and the other 64-bit, so that process ran without the tool.
          Use a build of the tool that matches `file <program>`; for a 32-bit program, build it with `-m32`.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        # A game launcher preloads both kinds, and one of them is always refused.
        when: {mentions: 'cannot be preloaded \(wrong ELF class', lacks: '(?i)steam|gameoverlay|proton'}
        tried: '-m32\b'
    match: ["ERROR: ld.so: object '/opt/a.so' from LD_PRELOAD cannot be preloaded (wrong ELF class: ELFCLASS64): ignored."]
    no_match: ['Can the library be preloaded?']

  - id: static-tls
    pattern: ['cannot allocate memory in static TLS block', 'cannot load any more object with static TLS']
    type: library-load
    phase: run
    fixes:
      - text: >-
          The library needs thread-local space that is only set aside at start-up, so it cannot be loaded this late.
          Load it first: `LD_PRELOAD=<full path of the library in the message> <command>`.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        tried: '(?i)(?:tried|already|even with)\b[^.\n]{0,40}LD_PRELOAD'
    match: ['ImportError: /usr/lib/libgomp.so.1: cannot allocate memory in static TLS block']
    no_match: ['mmap: Cannot allocate memory']

  - id: library-not-mappable
    pattern: ': failed to map segment from shared object|\.so[\w.]*: (?:invalid ELF header|file too short|cannot enable executable stack|cannot restore segment prot|ELF load command|ELF file (?:OS )?ABI)'
    type: library-load
    phase: run
    fixes:
      - id: noexec-tmp
        text: >-
          The library was unpacked under `/tmp`, which is probably mounted `noexec`; `findmnt -T /tmp` tells. Point the
          temporary directory elsewhere: `TMPDIR=<directory>`, or `-Djava.io.tmpdir=<directory>` for a JVM.
        source: https://man7.org/linux/man-pages/man2/mmap.2.html
        when: {mentions: '[ :]/tmp/\S+: failed to map segment|(?s:/tmp/_MEI.*failed to map segment)'}
        tried: 'noexec'
      - id: library-damaged
        text: >-
          The file is not a library for this system. `file -L <library>` tells what it is: a cut-off download, a Git LFS
          pointer, a link that was unpacked as text, or a build for another system. Download or build it again here.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        when: {mentions: ': (?:invalid ELF header|file too short)', lacks: '/lib(?:c|m|pthread)\.so: invalid'}
      - id: executable-stack
        text: >-
          From glibc 2.41 on, a library that asks for an executable stack cannot be loaded late. Update it, relink it
          with `-Wl,-z,noexecstack`, or clear the flag with `patchelf --clear-execstack <library>` (patchelf 0.18 or
          later).
        source: https://github.com/NixOS/patchelf
        when: {mentions: 'cannot enable executable stack.*Invalid argument', isolation: [none, vm, container]}
        tried: 'execstack'
    match:
      - 'java.lang.UnsatisfiedLinkError: /tmp/libasyncProfiler.so: failed to map segment from shared object'
      - 'error: /tmp/JniLibrary5499.tmp: failed to map segment from shared object: Operation not permitted'
    no_match: ['ELF Header:']

  - id: dyld-library-not-loaded
    pattern: ['Library not loaded: \S+', 'dlopen\([^)]*\): (?:image not found|no suitable image found|tried: )']
    unless: 'incompatible architecture|wrong architecture|code signature|system policy'
    type: library-load
    phase: run
    fixes:
      - id: homebrew-library
        text: >-
          That library comes from Homebrew, and is missing or has been upgraded since this program was built. The path
          holds the formula's name: run `brew install <formula>`, and then reinstall or rebuild the program.
        source: https://docs.brew.sh/Manpage
        when: {mentions: 'Library not loaded: ''?/(?:usr/local|opt/homebrew)/(?:opt|Cellar)/'}
        tried: 'brew (?:re)?install'
      - text: >-
          `otool -L <program>` shows where the library is expected. If it lives elsewhere, run with
          `DYLD_LIBRARY_PATH=<its directory>`, or for an `@rpath` name use `install_name_tool -add_rpath <its directory> <program>`.
          If an upgrade replaced the library with a newer version, rebuild or reinstall the program.
        source: https://github.com/apple-oss-distributions/dyld/blob/main/doc/man/man1/dyld.1
        when: {mentions: 'Library not loaded: '}
    match: ['dyld[4121]: Library not loaded: @rpath/libcapstone.4.dylib']
    no_match: ['dyld: loaded: /usr/lib/libc++.1.dylib']

  - id: dyld-wrong-architecture
    pattern: ['is an incompatible architecture \(have', 'mach-o,? but wrong architecture', 'Bad CPU type in executable']
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program and what it loads are built for different CPU types; compare them with `lipo -archs <file>`.
          Reinstall or rebuild the one that differs, from a shell in which `arch` prints the type that you want (a terminal
          under Rosetta prints `i386`).
        source: https://thebreakfastpost.com/2021/01/05/on-macos-arm64-and-universal-binaries/
        when: {lacks: "need '?arm64e'?\\)"}
    match: ["(mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"]
    no_match: ['Undefined symbols for architecture arm64:']

  - id: dyld-refused
    pattern:
      - '(?:dyld(?:\[\d+\])?|dlopen\([^)]*\)): (?:[Ss]ymbol not found|lazy symbol binding failed|missing symbol called)'
      - 'symbol not found in flat namespace'
      - '(?:could not load inserted library|inserted dylib \S+ could not be loaded)'
      - 'not valid for use in process'
    type: library-load
    phase: run
    match: ['dyld[812]: Symbol not found: __ZNSt3__14__fs10filesystem4pathE']
    no_match: ['dyld4::start + 2360']

  - id: visual-cpp-runtime-missing
    pattern:
      - '(?i)(?:VCRUNTIME|MSVCP|MSVCR|CONCRT|VCOMP)1\d0(?:_\d|_[a-z_]{4,})?\.dll (?:was not found|is missing|not found)'
      - '(?i)api-ms-win-crt-[\w-]+\.dll (?:was not found|is missing|not found)'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Install Microsoft's Visual C++ Redistributable for the program's architecture (x64 or x86); the number 140 in
          the DLL's name means the latest one. Do not copy single DLLs from download sites.
        source: https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist
    match:
      - 'The code execution cannot proceed because VCRUNTIME140_1.dll was not found.'
      - 'The program can''t start because api-ms-win-crt-runtime-l1-1-0.dll is missing from your computer.'
    no_match: ['The code execution cannot proceed because VCRUNTIME140D.dll was not found.']

  - id: debug-runtime-missing
    pattern: '(?i)(?:(?:VCRUNTIME|MSVCP|MSVCR)1\d0(?:_\d)?D|ucrtbased)\.dll (?:was not found|is missing|not found)'
    type: library-load
    phase: run
    fixes:
      - text: This is a Debug build, whose runtime DLLs come only with Visual Studio. On other machines, use a Release build.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/windows/preparing-a-test-machine-to-run-a-debug-executable.md
    match: ['The code execution cannot proceed because VCRUNTIME140_1D.dll was not found']
    no_match: ['The code execution cannot proceed because VCRUNTIME140.dll was not found']

  - id: dia-not-registered
    pattern: '(?i)80040154|Class not registered'
    when: {mentions: '(?i)msdia|\bDIA\b|DiaSource|\bpdb'}
    type: library-load
    phase: run
    fixes:
      - text: >-
          Reading PDB files takes Microsoft's DIA library, which is not registered. In an administrator's prompt, run
          `regsvr32 msdia140.dll` in Visual Studio's `DIA SDK\bin` folder (`bin\amd64` for a 64-bit tool).
        source: https://github.com/wongfei/pdb-ripper/issues/2
        tried: 'regsvr32'
    match: ['CoCreateInstance failed with HRESULT = 80040154']
    no_match: ['CoCreateInstance failed with HRESULT = 80070005']

  - id: dll-not-found
    pattern: '(?i)(?:cannot proceed|can.?t start|cannot start) because \S+ (?:was not found|is missing)'
    unless: '(?i)(?:VCRUNTIME|MSVCP|MSVCR|CONCRT|VCOMP)1\d0|ucrtbased|api-ms-win'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Windows looks for a DLL beside the `.exe`, in its own folders and on `PATH`. Copy the DLL beside the program, or
          add its folder with `set PATH=<folder>;%PATH%`. `dumpbin /dependents <program>` lists the others that it needs.
        source: https://learn.microsoft.com/en-us/windows/win32/dlls/dynamic-link-library-search-order
    match: ['The code execution cannot proceed because Qt5Core.dll was not found.']
    no_match: ['I cannot proceed because the build fails']

  - id: dll-entry-point
    pattern: '(?:procedure entry point \S+|ordinal \d+) could not be located'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Windows loaded another version of a DLL than the one that the program was built with. `where <name>.dll` lists
          the copies on `PATH`. Put the matching DLLs beside the `.exe`, where they are found first (`windeployqt` does
          this for Qt).
        source: https://learn.microsoft.com/en-us/windows/win32/dlls/dynamic-link-library-search-order
        when: {lacks: '(?i)library (?:KERNEL32|USER32|ADVAPI32|ntdll)\.dll'}
    match: ['The procedure entry point ??4QColor@@QEAAAEAV0@$$QEAV0@@Z could not be located in the dynamic link library']
    no_match: ['error LNK1561: entry point must be defined']

  - id: dll-not-loaded
    pattern:
      - 'DLL load failed'
      - 'The specified (?:module|procedure) could not be found'
      - 'is not a valid Win32 application'
      - '(?i)\b0xc0000(?:135|139|07b|142)\b'
      - 'STATUS_(?:DLL_NOT_FOUND|ENTRYPOINT_NOT_FOUND|INVALID_IMAGE_FORMAT)'
      - '(?i)\.dll["'']? (?:was not found|is missing)'
    type: library-load
    phase: run
    match: ['The application was unable to start correctly (0xc000007b).']
    no_match: ['Exception code: 0xc0000005']

  - id: jni-library
    pattern: ['java\.lang\.UnsatisfiedLinkError', 'Could not find agent library']
    type: library-load
    phase: run
    fixes:
      - text: >-
          Start the JVM with `-Djava.library.path=<directory that holds the native library>`. It takes the directory, not
          the file, and has no effect if set after start-up.
        source: https://wrapper.tanukisoftware.com/doc/english/howto-system-library-path.html
        when: {mentions: 'no \S+ in java\.library\.path'}
        tried: '-Djava\.library\.path='
    match: ['Exception in thread "main" java.lang.UnsatisfiedLinkError: no asyncProfiler in java.library.path']
    no_match: ['java -Djava.library.path=build Main']

  - id: qt-platform-plugin
    pattern:
      - '(?:[Cc]ould not (?:find or load|load|find)) the Qt platform plugin'
      - 'Cannot mix incompatible Qt library'
      - 'xcb-cursor0 or libxcb-cursor0 is needed'
      - 'no Qt platform plugin could be initialized'
    unless: 'Could not find the Qt platform plugin "wayland'
    type: library-load
    phase: run
    fixes:
      - id: qt-xcb-cursor
        text: >-
          Qt 6.5 and later need the XCB cursor library: `sudo apt install libxcb-cursor0` on Debian and Ubuntu,
          `xcb-util-cursor` on Fedora and Arch.
        source: https://doc.qt.io/qt-6.5/linux-requirements.html
        when: {mentions: 'libxcb-cursor0 is needed', lacks: 'could not connect to display'}
        tried: 'install .*xcb-(?:util-)?cursor'
      - text: >-
          Run it again with the environment variable `QT_DEBUG_PLUGINS=1`: the last lines name the library that the
          plugin lacks, or the foreign Qt that it was taken from. Unset `QT_PLUGIN_PATH` and
          `QT_QPA_PLATFORM_PLUGIN_PATH` if they point at another Qt.
        source: https://doc.qt.io/qt-6/deployment-plugins.html
        when: {mentions: 'Qt platform plugin', lacks: 'could not connect to display'}
        tried: 'QT_DEBUG_PLUGINS'
      - id: qt-xcb-libraries
        text: >-
          The plugin is there, so one of the X libraries that it needs is usually missing; `ldd <path of libqxcb.so> |
          grep 'not found'` names it. On Debian and Ubuntu the usual ones are in `libxcb-xinerama0`, `libxcb-cursor0`,
          `libxcb-icccm4` and `libxkbcommon-x11-0`.
        source: https://doc.qt.io/qt-6/linux-requirements.html
        when: {mentions: 'plugin "xcb" in "" even though it was found', lacks: 'could not connect to display|libxcb-cursor0 is needed'}
        tried: 'libxcb-'
    match:
      - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
      - 'This application failed to start because no Qt platform plugin could be initialized.'
    no_match: ['qt.qpa.plugin: Could not find the Qt platform plugin "wayland" in ""']

  - id: appimage-fuse
    pattern: ['AppImages require FUSE to run', 'dlopen\(\): error loading libfuse\.so\.2', 'Cannot mount AppImage']
    type: library-load
    phase: run
    fixes:
      - text: >-
          Run the AppImage with `--appimage-extract-and-run`, which needs no FUSE. Or install the FUSE 2 library
          (`libfuse2`, named `libfuse2t64` from Ubuntu 24.04), but not the `fuse` package, which can remove others.
        source: https://docs.appimage.org/user-guide/troubleshooting/fuse.html
        tried: '--appimage-extract'
    match: ['dlopen(): error loading libfuse.so.2']
    no_match: ['Is there an AppImage?']

  - id: old-openssl-missing
    pattern: 'lib(?:ssl|crypto)\.so\.(?:1\.[01][\d.]*|10): cannot open shared object'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program was built for OpenSSL 1, and newer systems have only OpenSSL 3. Use a newer release of the
          program, or build from source on this system. Some systems still offer the old library, as `libssl1.1`,
          `openssl1.1` or `compat-openssl11`.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        caution: 'OpenSSL 1 gets no security fixes any more, so remove it when you are done.'
    match: ['error while loading shared libraries: libssl.so.1.1: cannot open shared object file']
    no_match: ['libssl.so.3: cannot open shared object file']

  - id: mingw-runtime-missing
    pattern: '(?i)lib(?:winpthread-1|stdc\+\+-6|gcc_s_\w+-1)\.dll\b.{0,20}(?:not found|missing|cannot be found)'
    type: library-load
    phase: run
    fixes:
      - text: >-
          That DLL belongs to MinGW, which built the program. Copy it from MinGW's `bin` folder to the program's, or put
          that folder on `PATH`. Linking with `-static` makes it unnecessary.
        source: https://learn.microsoft.com/en-us/windows/win32/dlls/dynamic-link-library-search-order
    match: ['The code execution cannot proceed because libwinpthread-1.dll was not found.']
    no_match: ['Qt5Core.dll was not found']

  - id: libusb-missing
    pattern: 'NoBackendError|no libusb library was found|(?:^|[:"] ?)No backend available'
    when: {mentions: '(?i)usb'}
    type: library-load
    phase: run
    fixes:
      - text: >-
          PyUSB needs the libusb library, which pip does not install with it. Install `libusb-1.0-0` on Debian and
          Ubuntu, or `libusb` with Homebrew. On Windows, put `libusb-1.0.dll` for your Python's architecture beside
          `python.exe` or on `PATH`.
        source: https://github.com/pyusb/pyusb/blob/master/docs/faq.rst
    match: ['usb.core.NoBackendError: No backend available']
    no_match: ['Using backend libusb1']

  - id: built-for-newer-macos
    pattern: '\(which was built for Mac OS X \d|built for macOS [\d.]+ which is newer than running OS|Symbol not found: _+chkstk_darwin'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program was built for a newer macOS than yours. Upgrade macOS, use an older release of the program, or
          build from source on this machine.
        source: https://cmake.org/cmake/help/latest/variable/CMAKE_OSX_DEPLOYMENT_TARGET.html
    match: ['dyld: Symbol not found: ____chkstk_darwin']
    no_match: ['dyld: Symbol not found: _acme_init']

  - id: cxx-runtime-missing-on-alpine
    pattern: 'Error loading shared library lib(?:stdc\+\+\.so\.6|gcc_s\.so\.1): No such file'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Alpine's images come without the C++ runtime. Add it with `apk add libstdc++`.
        source: https://pkgs.alpinelinux.org/packages?name=libstdc%2B%2B
        tried: 'apk .*\badd\b.*libstdc\+\+'
    match: ['Error loading shared library libstdc++.so.6: No such file or directory (needed by /tmp/libasyncProfiler.so)']
    no_match: ['libstdc++.so.6: cannot open shared object file']

  - id: llvm-loaded-twice
    pattern: 'CommandLine Error: Option \S+ registered more than once'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Two copies of LLVM are in one process, usually a static one and `libLLVM.so`. `ldd <program>` shows the shared
          one. Rebuild so that every part uses that same one; for bcc, configure with `-DENABLE_LLVM_SHARED=1`.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        tried: 'ENABLE_LLVM_SHARED|(?i:(?:shared|dynamic\w*) llvm|llvm dynamically)'
    match: [': CommandLine Error: Option ''help-list'' registered more than once!']
    no_match: ['LLVM version 17.0.6']

  - id: openmp-loaded-twice
    pattern: 'OMP: Error #15: Initializing \S+ but found'
    type: library-load
    phase: run
    fixes:
      - text: >-
          Two packages have each brought their own OpenMP runtime. Install NumPy, PyTorch and the like in a fresh
          environment from one source, all by pip or all by conda. `KMP_DUPLICATE_LIB_OK=TRUE` only hides the check, and
          results may then be wrong.
        source: https://github.com/joblib/threadpoolctl/blob/master/multiple_openmp.md
        tried: 'KMP_DUPLICATE_LIB_OK ?='
    match: ['OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.']
    no_match: ['OMP: Info #276: omp_set_nested routine deprecated']

  - id: said-visual-cpp-runtime-missing
    scope: prose
    pattern: '(?i)\b(?:vcruntime|msvcp|msvcr)1\d0?(?:_1)?\b'
    near: '(?i)missing|not found|(?:can.?t|can ?not|could not) find'
    type: library-load
    phase: run
    weight: symptom
    generic: true
    fixes:
      - id: visual-cpp-runtime-missing
        text: >-
          Install Microsoft's Visual C++ Redistributable for the program's architecture (x64 or x86). A DLL with 140 in
          its name needs the latest one, 120 that of 2013, 110 that of 2012, and 100 that of 2010. Do not copy single
          DLLs from download sites.
        source: https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist
        tried: '(?i)redist'
    match: ['It says that vcruntime140 is missing']
    no_match: ['It crashes in vcruntime140.dll']
