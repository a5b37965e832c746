# GNU ld, gold, lld, mold and Apple ld. Translations are from binutils' catalogues.
rules:
  - id: library-not-found
    pattern:
      - '(?:cannot find|unable to find library|library not found for) -l(?P<library>\w[\w+.-]*)'
      - '(?:ne peut (?:pas )?trouver|no se puede encontrar|impossibile trovare|não foi possível localizar|невозможно найти|не вдалося знайти|не се намира|kan inte hitta|kan ikke finde|tidak dapat menemukan|không tìm thấy|找不到) -l(?P<library>\w[\w+.-]*)'
      - ' -l(?P<library>\w[\w+.-]*) (?:が見つかりません|introuvable|bulunamadı|ei löydy|kann nicht gefunden werden)'
      - 'mold: fatal: library not found: (?P<library>\S+)'
      - 'ld: (?:library|framework) (?:''(?P<library>[\w+.-]+)'' )?not found'
      - 'cannot find (?:/usr)?/lib\S*/lib(?P<library>[\w+-]+)\.so:'
      - 'cannot find (?:-l:\S+|\S*(?:crt\w+\.o|lib[\w.+-]+\.(?:a|so[\d.]*)):)'
    type: missing-dependency
    phase: build
    match:
      - '/usr/bin/ld: cannot find -ldw: No such file or directory'
      - '/usr/bin/ld: -lpfm が見つかりません'
      - 'mold: fatal: library not found: pfm'
    no_match: ['g++ main.o -o prof -ldw']

  - id: cross-library-missing
    pattern:
      - '(?:aarch64|arm|riscv64|powerpc64le)-linux-gnu\w*/bin/ld\S* cannot find -l\w'
      - 'fatal error: (?:libelf|gelf|zlib|lzma|zstd|numa|openssl/\w+)\.h: No such file'
    when: {mentions: 'gcc-cross/|(?i)cross.?compil'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          A cross build needs that library built for the target, and the host's copy does not count. On Debian and Ubuntu,
          enable the target (`sudo dpkg --add-architecture arm64`, say) and add it to the package's name, as in `:arm64`.
        source: https://android.googlesource.com/platform/external/igt-gpu-tools/+/22850c1906550fb97b405c019275dcfb34be8cf7/Dockerfile.debian-arm64
    match: ['/usr/lib/gcc-cross/aarch64-linux-gnu/11/../../../../aarch64-linux-gnu/bin/ld: cannot find -lelf']
    no_match: ['/usr/bin/ld: cannot find -lelf']

  - id: static-runtime-missing
    pattern: 'cannot find -l(?:c|m|pthread|dl|rt)(?::|$)'
    when: {lacks: '-m32|(?i)\b(?:mingw|android|musl|cross|darwin)'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This looks like a static link, and Fedora, RHEL and their relatives package the static C library apart: install
          `glibc-static` (and `libstdc++-static` for C++), or build without `-static`.
        source: https://packages.fedoraproject.org/pkgs/glibc/glibc-static
        when: {os: [linux], lacks: '(?i)ubuntu|debian'}
    match: ['/usr/bin/ld: cannot find -lc']
    no_match: ['/usr/bin/ld: cannot find -lcap']

  - id: llvm-libraries-missing
    pattern: ['cannot find -l(?:LLVM|clang[A-Z]|Polly)', '(?:No rule to make target|ninja: error:) .\S+/lib(?:Polly|clang[A-Z])\w*\.a']
    when: {lacks: 'llvm-project/'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Distributions split LLVM's libraries over several packages. Install all of them for the one LLVM release that
          the build uses: `llvm-N-dev`, `libclang-N-dev` and `libpolly-N-dev` on Debian and Ubuntu; `llvm-devel`,
          `llvm-static` and `clang-devel` on Fedora and RHEL.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        when: {os: [linux]}
    match: ['/usr/bin/ld: cannot find -lclangFrontend']
    no_match: ['/usr/bin/ld: cannot find -lclang']

  - id: undefined-symbol
    pattern:
      - '[Uu]ndefined reference to|error: undefined (?:hidden )?symbol|Undefined symbols? for architecture|ld: Undefined symbols'
      - 'référence indéfinie vers|référence (?:à .* non définie|au symbole non défini)|referencia (?:a .* )?sin definir|riferimento non definito a|referência (?:não definida para|indefinida a)|Nicht definierter Verweis auf|undefinierter Verweis auf|udefineret reference til|tanımsız başvuru'
      - 'неопредел[её]нная ссылка на|невизначене посилання|неопределена отпратка|недефинисана упута|未定义的引用|未定義參考|定義されていない参照|への未定義の?参照'
      - 'nvlink error +: '
      - '^Undefined symbol: _\w'
    unless:
      - 'undefined reference to symbol '
      - '^Check(?:Function|Symbol|Library)Exists\.c'
    type: link-error
    phase: build
    match: ["a.cpp:(.text+0x5): undefined reference to `f()'", 'ld.lld: error: undefined symbol: f()', "a.cpp:(.text+0x5)：对'f()'未定义的引用"]
    no_match: ['./app: symbol lookup error: ./app: undefined symbol: f']

  - id: duplicate-symbol
    pattern:
      - 'multiple definition of|error: duplicate symbol|duplicate symbol \S+ in:|\d+ duplicate symbols?'
      - 'définitions (?:multiples|redondantes) de|definici(?:ones múltiples|ón múltiple) de|definizione multipla di|múltiplas definições de|Mehrfachdefinition von|повторное определение|повторне визначення|多重定[义義]|重複して定義されています'
    unless: '\.\w+:\d+:\d+: '
    type: link-error
    phase: build
    match: ["/usr/bin/ld: main.o:(.data+0x0): multiple definition of `verbosity'; a.o:(.data+0x0): first defined here"]
    no_match: ["a.cpp:2:5: error: redefinition of 'int v'"]

  - id: common-symbols
    pattern:
      - '\(\.bss\S*\).*[;；] ?\S+\(\.bss'
      - 'multiple definition of .\w+''; \S+\.h:\d+: first defined here'
      - 'error: duplicate symbol: \w+$'
      - 'multiple definition of .\w+''; \S+\.c:\d+: first defined here'
    near: '\(\.bss|\.[ch]:\d+'
    type: link-error
    phase: build
    when: {lacks: '\.(?:cpp|cc|cxx)\b'}
    fixes:
      - text: >-
          GCC 10 and Clang 11 stopped merging a global variable that several C files define. Add `-fcommon` to `CFLAGS`
          and rebuild from clean. The lasting fix is `extern` in the header and one definition in a `.c` file.
        source: https://gcc.gnu.org/gcc-10/porting_to.html
    match:
      - '/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `v''; a.o:(.bss+0x0): first defined here'
      - 'ld: a.o:/src/ring.h:55: multiple definition of `count''; b.o:/src/b.c:56: first defined here'
    no_match: ["/usr/bin/ld: b.o:(.data+0x0): multiple definition of `v'; a.o:(.data+0x0): first defined here"]

  - id: not-position-independent
    pattern:
      - '\bR_[A-Z\d]+_\w+ .*\W-fPI[CE]\b'
      - 'can ?not be used when making a'
    unless: 'warning:|avertissement|aviso:|предупреждение|警告'
    type: link-error
    phase: build
    fixes:
      - text: >-
          The object or static library in the error was compiled without position-independent code. Rebuild that one
          from clean with `-fPIC` (CMake: `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`; autotools: `--with-pic`), or link its
          shared version.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_POSITION_INDEPENDENT_CODE.rst
        when: {lacks: 'R_AMDGPU_'}  # code for the GPU is position-independent already
        tried: '(?i)(?:tried|added|adding|already)\b[^.\n]{0,40}-fPIC'
    match: ["ld.lld: error: relocation R_X86_64_32 cannot be used against symbol 'v'; recompile with -fPIC"]
    no_match: ['gcc -fPIC -c a.c']

  - id: link-pthread
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:pthread_\w+|sem_(?:init|wait|post|open))\b'
    type: link-error
    phase: build
    fixes:
      - text: The thread library is not linked. Add `-pthread` to both the compile and the link flags.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/pthread_create.3
        when: {os: [linux, bsd], lacks: 'pthread_(?:yield|mutexattr_setrobust_np)|@GLIBC_2\.3\d'}
    match: ["main.c:(.text+0x2d): undefined reference to `pthread_create'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `thread_start'"]

  - id: link-dl
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}dl(?:m?open|v?sym|close|error|addr)\b'
    type: link-error
    phase: build
    fixes:
      - text: Before glibc 2.34 these functions are in their own library. Add `-ldl` at the end of the link command.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/dlopen.3
        when: {os: [linux], lacks: '@GLIBC_2\.3\d'}
    match: ["a.c:(.text+0x15): undefined reference to `dlopen'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `_dl_sym'"]

  - id: link-rt
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:shm_(?:open|unlink)|clock_gettime|timer_(?:create|settime|delete)|mq_open|aio_(?:read|write))\b'
    type: link-error
    phase: build
    fixes:
      - text: On older glibc this function is in the real-time library. Add `-lrt` at the end of the link command.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/shm_open.3
        when: {os: [linux]}
    match: ["a.c:(.text+0x15): undefined reference to `shm_open'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `timer_start'"]

  - id: link-math
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:sqrt|pow|sin|cos|tan|atan2?|exp|log|log2|log10|floor|ceil|l?round|fmod)f?(?:\pZ?[''@]|$)'
    type: link-error
    phase: build
    fixes:
      - text: The maths library is not linked. Add `-lm` at the end of the link command, after the object files.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/cos.3
    match: ["a.c:(.text+0x1f): undefined reference to `cos'"]
    no_match: ["a.c:(.text+0x1f): undefined reference to `log_message'"]

  - id: link-util
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:openpty|forkpty)\b'
    type: link-error
    phase: build
    fixes:
      - text: Add `-lutil` at the end of the link command; before glibc 2.34 this function is not in libc.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/openpty.3
    match: ["a.c:(.text+0x15): undefined reference to `openpty'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `open_pty_pair'"]

  - id: link-atomic
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}__atomic_\w+'
    type: link-error
    phase: build
    fixes:
      - text: On this CPU, some atomic operations come from a GCC library. Add `-latomic` at the end of the link command.
        source: https://github.com/gcc-mirror/gcc/blob/master/gcc/doc/standards.texi
    match: ["a.cpp:(.text+0x15): undefined reference to `__atomic_load_16'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `atomic_counter_add'"]

  - id: link-openmp
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:) \W?(?:GOMP_\w+|omp_[gs]et_\w+|__kmpc_\w+)'
    type: link-error
    phase: build
    fixes:
      - text: The OpenMP runtime is not linked. Pass `-fopenmp` when linking too, with the compiler that built the objects.
        source: https://gcc.gnu.org/pipermail/gcc-patches/2005-November/182645.html
    match: ["a.c:(.text+0x1a): undefined reference to `GOMP_parallel'"]
    no_match: ["a.c:(.text+0x1a): undefined reference to `ompt_start_tool'"]

  - id: link-filesystem
    pattern: '(?:reference to|error: undefined symbol:) \W?std::(?:experimental::)?filesystem::|reference to(?: symbol)? \W_ZNK?St(?:12experimental)?10filesystem'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Before GCC 9, and always for the experimental version, the filesystem library is separate. Add `-lstdc++fs` at
          the end of the link command (with CMake, `-DCMAKE_CXX_STANDARD_LIBRARIES=-lstdc++fs`).
        source: https://github.com/offa/cet/issues/5
    match: ["a.cpp:(.text+0x2a): undefined reference to `std::filesystem::status(std::filesystem::path const&)'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `boost::filesystem::detail::status()'"]

  # Programs declare termcap's functions themselves and LLVM's archives call them, so no missing header stops the build first.
  - id: link-terminfo
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:setupterm|tigetnum|(?:set|del)_curterm|tget(?:ent|str|num|flag)|tputs|tgoto|stdscr|COLS|LINES|keypad|cbreak)\b'
    type: link-error
    phase: build
    fixes:
      - text: >-
          This symbol is in ncurses' terminfo library. Add `-ltinfo` at the very end of the link command, after the LLVM
          or curses libraries that need it. If the library is absent, run `sudo apt install libncurses-dev` (on Fedora
          and RHEL, the package is `ncurses-devel`) and configure a clean build directory.
        source: https://github.com/apache/tvm/pull/18700
        when: {os: [linux]}
        tried: '-ltinfo'
    match: ["Process.cpp:(.text+0x50): undefined reference to `setupterm'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `setup_terminal'"]

  - id: link-cupti
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}cupti[A-Z]'
    type: link-error
    phase: build
    fixes:
      - text: >-
          CUPTI is not linked, or is older than its headers. Link `CUDA::cupti` in CMake, or add `-lcupti` after the
          objects, with `-L` for the toolkit's `lib64` or `extras/CUPTI/lib64`.
        source: https://github.com/Kitware/CMake/blob/master/Modules/FindCUDAToolkit.cmake
    match: ["a.cpp:(.text+0x15): undefined reference to `cuptiGetResultString'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `libkineto::CuptiActivityApi::singleton()'"]

  - id: link-cxx-runtime
    pattern: '(?:reference to(?: symbol)?|error: undefined symbol:|indéfinie vers|référence à|referencia a|definir al|ссылка на|[：:] ?对|non défini|на символ)\W{1,4}(?:__gxx_personality_v0|std::ios_base::Init::Init\(\)|std::cout|operator new\(unsigned \w+\))(?:\pZ?''|$)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          C++ code is being linked without the C++ library. Link with `g++` or `clang++` instead of the C compiler, or
          add `-lstdc++` at the end of the link command.
        source: &link-options https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
    match: ["a.cpp:(.text+0xc): undefined reference to `std::cout'"]
    no_match: ["a.c:(.text+0x15): undefined reference to `operator new(unsigned long, Arena&)'"]

  # A fix is left out unless its own group took part in the match.
  - id: link-known-library
    pattern:
      - '(?:reference to|error: undefined symbol:) \W?(?P<papi>PAPI_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<likwid>likwid_marker\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<gperftools>Profiler(?:Start|Stop|Flush)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<tcmalloc>HeapProfiler(?:Start|Stop|Dump)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<nccl>nccl(?:Comm|All|Bcast|Broadcast|Reduce|Send|Recv|Group|Get|RedOp)\w*)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<cudart>cuda(?:Malloc|Free|Memcpy|Get|Set|Launch|Device|Stream|Event)\w*)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<cuda>cu(?:Init|Ctx|Device|Module|Mem|Launch|GetError)\w*)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<nvml>nvml(?:Init|Device|Shutdown|Error)\w*)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<opencl>cl(?:Get|Create|Enqueue|Release|Build)[A-Z]\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<zlib>(?:in|de)flate(?:Init2?_|End)?\b|gz(?:open|read|write|close)\b|uncompress\b|compress2\b|zlibVersion)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<zstd>ZSTD_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<lzma>lzma_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<elf>g?elf_(?:begin|version|end|get\w+|nextscn|errmsg|strptr)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<dw>dwfl_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<bfd>bfd_(?:init|openr|close|check_format)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<numa>numa_(?:available|alloc|node|max|num|free)\w*)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<unwind>_UL?(?:x86_64|x86|aarch64|arm|ppc64)_(?:getcontext|init_local|step|get_reg|get_proc_name)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<capstone>cs_(?:open|close|disasm\w*|option|free)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<pcap>pcap_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<pfm>pfm_(?:initialize|get_\w+|strerror|terminate))'
      - '(?:reference to|error: undefined symbol:) \W?(?P<hwloc>hwloc_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<ncurses>(?:initscr|endwin)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<intl>libintl_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<iconv>libiconv(?:_open|_close)?\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<boost_system>boost::system::(?:system|generic)_category)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<gssapi>gss_[a-z]\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<crypto>(?:EVP|BIO|CRYPTO|OPENSSL|SSL)_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<bz2>BZ2_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<lz4>LZ4F?_\w+)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<xlib>X(?:OpenDisplay|CloseDisplay|InternAtom|Free)\b)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<usb>libusb_\w+)'
    unless: '_v\d\b'  # the library is linked, but is older than its header
    type: link-error
    phase: build
    fixes:
      - id: link-papi
        text: '`{{ papi }}` is in PAPI. Put `-lpapi` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: 'ctests|libpapi\.'}
      - id: link-likwid
        text: '`{{ likwid }}` is in LIKWID. Put `-llikwid` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-gperftools
        text: '`{{ gperftools }}` is in gperftools. Put `-lprofiler` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-tcmalloc
        text: '`{{ tcmalloc }}` is in gperftools. Put `-ltcmalloc` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-nccl
        text: '`{{ nccl }}` is in NCCL. Put `-lnccl` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '-lnccl|nccl-tests|all_?reduce|common\.(?:o|cu)'}
      - id: link-cudart
        text: '`{{ cudart }}` is in the CUDA runtime. Put `-lcudart` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-cuda
        text: '`{{ cuda }}` is in NVIDIA''s driver. Put `-lcuda` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-nvml
        text: '`{{ nvml }}` is in NVML. Put `-lnvidia-ml` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-opencl
        text: '`{{ opencl }}` is in the OpenCL loader. Put `-lOpenCL` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-zlib
        text: '`{{ zlib }}` is in zlib. Put `-lz` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-zstd
        text: '`{{ zstd }}` is in zstd. Put `-lzstd` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-lzma
        text: '`{{ lzma }}` is in liblzma. Put `-llzma` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-elf
        text: '`{{ elf }}` is in libelf. Put `-lelf` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-dw
        text: '`{{ dw }}` is in libdw. Put `-ldw` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-bfd
        text: '`{{ bfd }}` is in libbfd. Put `-lbfd` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-numa
        text: '`{{ numa }}` is in libnuma. Put `-lnuma` at the end of the link command, after all that uses it.'
        source: *link-options
      - id: link-unwind
        text: '`{{ unwind }}` is in libunwind. Put `-lunwind` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: 'libunwind[\w.-]*/(?:src|tests)'}
      - id: link-capstone
        text: '`{{ capstone }}` is in Capstone. Put `-lcapstone` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lcapstone'}
      - id: link-pcap
        text: '`{{ pcap }}` is in libpcap. Put `-lpcap` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lpcap'}
      - id: link-pfm
        text: '`{{ pfm }}` is in libpfm4. Put `-lpfm` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lpfm'}
      - id: link-hwloc
        text: '`{{ hwloc }}` is in hwloc. Put `-lhwloc` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lhwloc'}
      - id: link-ncurses
        text: '`{{ ncurses }}` is in ncurses. Put `-lncurses` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lncurses'}
      - id: link-intl
        text: '`{{ intl }}` is in libintl. Put `-lintl` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lintl'}
      - id: link-iconv
        text: '`{{ iconv }}` is in libiconv. Put `-liconv` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-liconv'}
      - id: link-boost-system
        text: '`{{ boost_system }}` is in Boost.System. Put `-lboost_system` at the end of the link command, after all that uses it.'
        source: *link-options
        when: {lacks: '\s-lboost_system'}
      - id: link-gssapi
        text: >-
          `{{ gssapi }}` is in Kerberos. Put `-lgssapi_krb5` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-lgssapi_krb5'}
      - id: link-crypto
        text: >-
          `{{ crypto }}` is in OpenSSL. Put `-lssl -lcrypto` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-lssl'}
      - id: link-bz2
        text: >-
          `{{ bz2 }}` is in bzip2. Put `-lbz2` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-lbz2'}
      - id: link-lz4
        text: >-
          `{{ lz4 }}` is in LZ4. Put `-llz4` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-llz4'}
      - id: link-xlib
        text: >-
          `{{ xlib }}` is in Xlib. Put `-lX11` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-lX11'}
      - id: link-usb
        text: >-
          `{{ usb }}` is in libusb. Put `-lusb-1.0` at the end of the link command, after all that uses it.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        when: {lacks: '\s-lusb-1\.0'}
    match:
      - 'main.c:(.text+0x2d): undefined reference to `PAPI_library_init'''
      - 'undefined reference to `gss_release_cred'''
      - 'undefined reference to `EVP_sha256'''
      - 'undefined reference to `zlibVersion'''
    no_match: ["main.c:(.text+0x2d): undefined reference to `inflate_ring'"]

  - id: link-mpi
    pattern: '(?:reference to|error: undefined symbol:) \W?(?:MPI_[A-Z][a-z]|ompi_mpi_)'
    type: link-error
    phase: build
    fixes:
      - text: Link with the MPI wrapper (`mpicc` or `mpicxx`) of the same MPI whose headers were used, instead of the plain compiler.
        source: https://open-mpi.org/doc/v1.2/man1/mpicc.1.php
        when: {lacks: '(?:^|[ /])mpi(?:cc|cxx|c\+\+|f90|fort) '}
    match: ["main.c:(.text+0x2d): undefined reference to `MPI_Init'"]
    no_match: ["main.c:(.text+0x2d): undefined reference to `MPIR_Init'"]

  - id: cxx11-abi-mismatch
    pattern: '(?:reference to|error: undefined symbol:) \W?(?:google|boost|llvm|clang|YAML|Json|c10|at|torch|testing|absl)::.*(?:\[abi:cxx11\]|std::__cxx11::|std::string\b)'
    unless: 'boost::re_detail'
    type: link-error
    phase: build
    fixes:
      - text: >-
          If that library is on the link line, it was probably built for the other `std::string` ABI. See whether
          `nm -C <library> | grep __cxx11` prints anything: if not, compile with `-D_GLIBCXX_USE_CXX11_ABI=0`, and if so
          with `=1`. Building both with the same compiler also settles it.
        source: https://gcc.gnu.org/onlinedocs/libstdc++/manual/using_dual_abi.html
        when: {os: [linux]}
    match: ["a.cc:(.text+0x9): undefined reference to `google::protobuf::Message::DebugString[abi:cxx11]() const'"]
    no_match: ["a.cc:(.text+0x9): undefined reference to `report(std::__cxx11::basic_string<char>)'"]

  - id: dso-symbol
    pattern: 'undefined reference to symbol '
    weight: symptom  # the next line, if it was pasted, names the library
    type: link-error
    phase: build
    match: ["/usr/bin/ld: a.o: undefined reference to symbol 'elf_version@@ELFUTILS_1.0'"]
    no_match: ["a.cpp:(.text+0x5): undefined reference to `f()'"]

  - id: dso-missing
    pattern: 'lib(?P<name>[\w+-]+)\.so[\d.]*: error adding symbols: DSO missing'
    when: {lacks: 'symbol \W_ZNK?St(?:12experimental)?10filesystem'} # a library that merely holds a copy is no answer
    type: link-error
    phase: build
    fixes:
      - text: >-
          The program uses this library directly but reaches it only through another one, which the linker refuses. Add
          `-l{{ name }}` at the end of the link command.
        source: https://man7.org/linux/man-pages/man1/ld.1.html
    match: ['/usr/bin/ld: /lib/x86_64-linux-gnu/libm.so.6: error adding symbols: DSO missing from command line']
    no_match: ['/usr/bin/ld: libfoo.so: error adding symbols: file in wrong format']

  - id: incompatible-object
    pattern:
      - 'architecture of input file .* is incompatible with|\.[oa]\)?:? (?:incompatible (?:target|file type)|is incompatible with)'
      - 'error adding symbols: |file not recognized: |file format not recognized; treating as linker script|archive has no index'
      - 'relocation truncated to fit|relocation R_\w+ out of range|(?:unrecognized|unresolvable|unsupported) relocation|TLS (?:definition|reference) in .* mismatches'
      - 'attempted static link of dynamic object|hidden symbol .* (?:is referenced by DSO|isn''t defined)'
      - 'building for \S+ but attempting to link with file built for'
    unless: '^(?:\S*/)?(?:objdump|strip|nm):'
    type: link-error
    phase: build
    match: ['ld.lld: error: b.o is incompatible with elf64-x86-64', 'b.o: file not recognized: file format not recognized']
    no_match: ['objdump: perf.data: file not recognized: file format not recognized']

  - id: linker-option-unknown
    pattern:
      - '\b(?:ld(?:\.\w+)?|mold): (?:error: |fatal: )?(?:unrecognized option|unknown (?:argument|options?|command line option)|-\S+: unknown option)'
      - '/ld(?:\.\w+)?\pZ?[:：].*(?:no se reconoce la opción|opción desconocida|non reconnue$|option inconnue|認識できないオプション|неизвестный параметр|无法识别的选项)'
    type: toolchain-version
    phase: build
    match: ["/usr/bin/ld: unrecognized option '--push-state'"]
    no_match: ["perf: unrecognized option '--zork'"]

  - id: linker-missing
    pattern: ['collect2: fatal error: cannot find ''ld''', 'invalid linker name in argument ''-fuse-ld=']
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The linker that `-fuse-ld=` selects is not installed, even if the message only says `ld`. Install that one
          (`lld`, `mold` or gold), or remove the flag.
        source: *link-options
        when: {mentions: '-fuse-ld=', lacks: '-fuse-ld=lld-link'}
    match: ["collect2: fatal error: cannot find 'ld'"]
    no_match: ['collect2: error: ld returned 1 exit status']

  - id: linker-error
    pattern:
      - '(?:^|[\s/-])(?:ld(?:64)?(?:\.(?:lld|gold|bfd|exe))?|mold|lld(?:-link)?)\pZ?[:：] ?(?:fatal error|[Ee]rror|fatal|erreur|ошибка|错误|エラー)\pZ?[:：]'
      - '(?:^|[\s/-])ld(?:\.bfd|\.exe)?\pZ?: (?:cannot |final link failed|failed to |\S+ section .* will not fit|ne peut |no se puede |невозможно |找不到|无法)'
      - '/ld(?:\.bfd)?\pZ?[:：].*(?:が見つかりません|R_(?:X86_64|AARCH64)_|i386:x86-64|est incompatible avec)'
    unless: 'warning:|avertissement|aviso:|предупреждение|警告'
    type: link-error
    phase: build
    weight: error
    match: ['ld.lld: error: cannot open b.o: No such file or directory', '/usr/bin/ld: final link failed: bad value']
    no_match: ['/usr/bin/ld: warning: libfoo.so.1, needed by libbar.so, not found']

  - id: linker-failed
    pattern:
      - 'collect2(?:\.exe)?\pZ?[:：].*\bld\b'
      - 'linker command failed|ld returned 1 exit status|ld: symbol\(s\) not found|error: linking with `\S+` failed'
    phase: build
    weight: echo
    generic: true
    match: ['collect2: erreur: ld a retourné le statut de sortie 1', 'clang: error: linker command failed with exit code 1']
    no_match: ['COLLECT_LTO_WRAPPER=/usr/lib/gcc/x86_64-linux-gnu/12/lto-wrapper']

  - id: objects-of-other-compiler
    pattern: 'bytecode stream .*generated with (?:LTO|GCC compiler)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Some objects or static libraries were built by another version of GCC. Run `make clean` or use a new build
          directory, and build everything with one compiler. If the file belongs to a library that you cannot rebuild,
          link with `-fno-lto`.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
    match: ['lto1: fatal error: bytecode stream in file ''ring.o'' generated with LTO version 9.0 instead of the expected 11.2']
    no_match: ['lto-wrapper: warning: using serial compilation']

  - id: apple-architectures-mixed
    pattern: 'building for macOS-(?:arm64|x86_64) but attempting to link with file built for|found architecture ''(?:arm64|x86_64)'', required architecture'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Intel and Apple silicon files are being mixed. Homebrew in `/usr/local` is for x86_64, and in `/opt/homebrew`
          for arm64. Check with `arch` and `lipo -archs <library>`, install the tools and libraries for one of the two,
          and build from clean.
        source: https://thebreakfastpost.com/2021/01/05/on-macos-arm64-and-universal-binaries/
    match: ['ld: warning: ignoring file /usr/local/lib/libzstd.dylib, building for macOS-arm64 but attempting to link with file built for macOS-x86_64']
    no_match: ['Undefined symbols for architecture arm64:']

  - id: tracy-client-not-linked
    pattern: '(?:undefined reference to|undefined symbol:|unresolved external symbol) .{0,60}(?:tracy::(?:GetProfiler|GetToken|GetThreadHandle|InitRpmalloc|rpmalloc)|___tracy_)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Tracy's client is not in the program. Compile `TracyClient.cpp` with it (with CMake, link
          `Tracy::TracyClient`), and define `TRACY_ENABLE` for the whole project, not in a source file. If the client is
          a DLL, its users also need `TRACY_IMPORTS`.
        source: https://github.com/wolfpld/tracy/blob/master/manual/tracy.tex
    match: ['main.cpp:(.text+0x2a): undefined reference to `tracy::GetProfiler()''']
    no_match: ['undefined reference to `tracy::Worker::Shutdown()''']

  - id: link-library-of-prefix
    pattern:
      - '(?:reference to|error: undefined symbol:) \W?(?P<name>udev|event|curl|sqlite3|archive|pci|sodium|zmq|yaml|ffi|xcb|krb5|dwarf|uuid|snappy)_[a-z]\w+(?:''|@|$)'
      - '(?:reference to|error: undefined symbol:) \W?(?P<name>drm)[A-Z]'
    type: link-error
    phase: build
    fixes:
      - text: >-
          That function is in `lib{{ name }}`. Put `-l{{ name }}` at the end of the link command, after all that uses
          it; a static library does not bring its own dependencies along. If it is there already, that library is older
          than its headers.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
    match: ['usb.c:(.text+0x1c): undefined reference to `udev_new''']
    no_match: ['undefined reference to `event_loop::run()''']

  - id: link-execinfo
    pattern: 'undefined (?:reference to .|symbol: )backtrace(?:_symbols(?:_fd)?)?(?:''|$)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Only glibc has this function built in. On the BSDs, add `-lexecinfo` at the end of the link command. With
          musl, turn the project's backtrace support off, or install `libexecinfo-dev` (up to Alpine 3.16) and link it
          in the same way.
        source: https://man.freebsd.org/cgi/man.cgi?query=backtrace
        tried: '-lexecinfo'
    match: ['trace.c:(.text+0x1c): undefined reference to `backtrace''']
    no_match: ['undefined reference to `backtrace_create_state''']

  - id: link-instrumentation-runtime
    pattern: '(?:reference to|error: undefined symbol:) \W?__(?:gcov|asan|tsan|ubsan)_\w+'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Some objects were compiled with `--coverage` or `-fsanitize=`, and the link command lacks that flag. Pass the
          same flag when linking, or run `make clean` if those objects are left from an earlier build.
        source: https://gcc.gnu.org/onlinedocs/gcc/Instrumentation-Options.html
    match: ['ring.c:(.text+0x1c): undefined reference to `__gcov_init''']
    no_match: ['undefined reference to `__gxx_personality_v0''']

  - id: threads-not-linked
    pattern: ['what\(\): +Unknown error -1$', 'Enable multithreading to use std::thread']
    when: {mentions: 'std::system_error'}
    type: crash
    phase: run
    fixes:
      - text: >-
          The program uses threads, but the thread library is not linked. Add `-pthread` to both the compile and the link
          flags.
        source: https://github.com/google/benchmark/issues/67
        tried: '-l?pthread'
    match: ['  what():  Unknown error -1']
    no_match: ['  what():  Unknown error -12']

  - id: compiler-runtime-missing
    pattern:
      - 'cannot find (?:-l|/usr/lib64/lib|lib)(?P<runtime>asan|tsan|ubsan|lsan|atomic|quadmath)(?:$|:|\.so|_preinit\.o)'
      - '(?:cannot (?:find|open)|no such file or directory:) \S*(?P<clang>libclang_rt)\.\S+\.a\b'
    when: {os: [linux], lacks: '(?i)android|mingw|wasm'}
    type: missing-dependency
    phase: build
    fixes:
      - id: gcc-runtime-missing
        text: >-
          Fedora and RHEL package this part of GCC separately. Install `lib{{ runtime }}` (and its `-devel` package, if
          there is one), or with a toolset its `gcc-toolset-<N>-lib{{ runtime }}-devel` (`devtoolset-` on release 7).
        source: https://gcc.gnu.org/onlinedocs/gcc/Instrumentation-Options.html
        when: {mentions: '(?i)/usr/lib64/|red ?hat|fedora|centos|rhel|rocky|alma|/opt/rh/'}
      - id: clang-runtime-missing
        text: >-
          `{{ clang }}` is packaged separately from Clang. Install `libclang-rt-<N>-dev` for your Clang's release on
          Debian and Ubuntu, or `compiler-rt` elsewhere.
        source: https://compiler-rt.llvm.org/
    match: ['/usr/bin/ld: cannot find /usr/lib64/libasan.so.6.0.0', 'ld: cannot find /usr/lib/clang/14/lib/linux/libclang_rt.asan-x86_64.a: No such file']
    no_match: ['/usr/bin/ld: cannot find -latomic_ops']

  - id: static-cxx-library-missing
    pattern: 'cannot find -lstdc\+\+(?::|$)'
    when: {mentions: '(?i)red ?hat|fedora|centos|rhel|rocky|alma|amazon linux', lacks: '-m32|clang|hipcc'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          On Fedora and RHEL, install `gcc-c++`, and for a static link `libstdc++-static` too. RHEL and its relatives
          keep that one in the CRB (PowerTools) repository.
        source: https://gcc.gnu.org/onlinedocs/gcc/Link-Options.html
        tried: 'libstdc\+\+-static'
    match: ['/usr/bin/ld: cannot find -lstdc++']
    no_match: ['/usr/bin/ld: cannot find -lstdc++fs']

  - id: python-library-missing
    pattern: 'cannot find -lpython(?P<version>3\.\d+)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Install the development files of Python {{ version }} (`python{{ version }}-dev` on Debian and Ubuntu). For a Python
          from Conda or pyenv, add its `lib` folder to `LIBRARY_PATH`; one that you build needs `--enable-shared`.
        source: https://docs.python.org/3/extending/embedding.html
        when: {os: [linux]}
    match: ['/usr/bin/ld: cannot find -lpython3.10']
    no_match: ['/usr/bin/ld: cannot find -lboost_python3']

  - id: gold-plugin-missing
    pattern: 'LLVMgold\.so: (?:error loading plugin|could not load plugin|cannot open shared object)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Clang's link-time optimisation needs a plugin for GNU's linker, and it is not installed. Link with `-fuse-ld=lld`,
          which needs none, or build without `-flto`.
        source: https://llvm.org/docs/GoldPlugin.html
    match: ['/usr/bin/ld: /usr/lib/LLVMgold.so: error loading plugin: /usr/lib/LLVMgold.so: cannot open shared object file']
    no_match: ['ld -plugin /usr/lib/LLVMgold.so a.o']

  - id: indirect-library-not-found
    pattern: '\.so[\d.]*: undefined reference to'
    when: {mentions: ', needed by \S+ not found \(try using -rpath'}
    type: link-error
    phase: build
    fixes:
      - text: >-
          A library on the link line needs another one, which the linker's warning names as not found. Install it if it is
          absent, and name its folder with `-Wl,-rpath-link,<folder>` or in `LD_LIBRARY_PATH`; `-L` does not count for this.
        source: https://sourceware.org/binutils/docs/ld/Options.html
        tried: 'LD_LIBRARY_PATH='
    match: ["/usr/bin/ld: /opt/libtool.so: undefined reference to `acme_init'"]
    no_match: ["/usr/bin/ld: main.o: undefined reference to `acme_init'"]

  - id: library-needs-newer-runtime
    pattern: '\.so[\d.]*: undefined reference to .*@+(?:GLIBCXX|CXXABI|GLIBC|NCURSES\w*)_(?:TINFO_)?[\dP]'
    type: link-error
    phase: build
    fixes:
      - id: conda-hides-system-libraries
        text: >-
          Conda's compiler or libraries probably stand in for the system's, and lack this symbol version. Run
          `conda deactivate` until no environment is active, and configure a new build directory.
        source: https://docs.conda.io/projects/conda/en/latest/user-guide/tasks/manage-environments.html
        when: {mentions: 'conda\d?/|miniforge|mambaforge'}
        tried: 'conda deactivate'
      - text: >-
          That library was built with a newer C or C++ runtime than this link uses. Build with a compiler and system at least
          as new as the library's, or rebuild the library with yours.
        source: https://gcc.gnu.org/onlinedocs/libstdc++/manual/abi.html
        when: {mentions: '@(?:GLIBCXX|CXXABI|GLIBC)_', lacks: 'conda\d?/|miniforge|mambaforge'}
    match: ["/usr/bin/ld: /usr/lib/libLLVM.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'"]
    no_match: ["/usr/bin/ld: a.o: undefined reference to symbol 'dlclose@@GLIBC_2.2.5'"]

  - id: link-profiling-runtime
    pattern: '(?:reference to|error: undefined symbol:) \W?(?:_{0,2}mcount|__gnu_mcount_nc|__fentry__)(?:''|$)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Some objects were compiled with `-pg`, and this C library has no support for gprof, as on Android and with musl.
          Build from clean without `-pg`; some projects have `--disable-profiling` for that.
        source: https://gcc.gnu.org/onlinedocs/gcc/Instrumentation-Options.html
        when: {mentions: '(?i)android|musl|alpine|\bndk\b'}
    match: ["main.c:58: undefined reference to `_mcount'"]
    no_match: ["main.c:58: undefined reference to `mcount_init'"]

  - id: static-data-too-large
    pattern: 'relocation truncated to fit: R_X86_64_(?:PC32|32S?) against .*(?:\.bss|COMMON)'
    type: link-error
    phase: build
    fixes:
      - text: The program's static arrays exceed 2 GB. Compile everything with `-mcmodel=medium`, or make them smaller.
        source: https://gcc.gnu.org/onlinedocs/gcc/x86-Options.html
        tried: '-mcmodel'
    match: ["stream.c:(.text+0x1): relocation truncated to fit: R_X86_64_PC32 against symbol `a' defined in .bss section"]
    no_match: ["a.c:(.text+0x1): relocation truncated to fit: R_AARCH64_CALL26 against symbol `f'"]

  - id: linux-flags-on-macos
    pattern: 'ld: (?:library (?:not found for -lrt$|''rt'' not found)|unknown options?: -(?:-as-needed|-no-as-needed|soname|-whole-archive|-gc-sections|-no-undefined|-version-script|z\b))'
    type: link-error
    phase: build
    fixes:
      - text: >-
          That flag is for Linux, and Apple's linker does not take it. Remove it from the build files: `-lrt` and
          `--as-needed` can just go, `-soname` becomes `-install_name`, and `--whole-archive` becomes `-force_load`.
        source: https://keith.github.io/xcode-man-pages/ld.1.html
    match: ['ld: library not found for -lrt', 'ld: unknown option: --as-needed']
    no_match: ['ld: library not found for -lrtmp']

  - id: said-multiple-definitions
    scope: prose
    pattern: '(?i)\bmultiple definitions?\b'
    when: {mentions: '(?i)\bgcc(?: version|-)? ?1\d\b', lacks: '\.(?:cpp|cc|cxx|cu)\b|g\+\+'}
    type: link-error
    phase: build
    fixes:
      - id: common-symbols
        text: >-
          GCC 10 stopped merging a global variable that several C files define. Add `-fcommon` to `CFLAGS` and rebuild from
          clean.
        source: https://gcc.gnu.org/gcc-10/porting_to.html
        tried: '-fcommon'
    match: ['I get many multiple definition errors']
    no_match: ['The definition is missing']
