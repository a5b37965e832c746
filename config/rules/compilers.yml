# gcc, clang, gfortran, assemblers and compilers that print like them. Translations are from gcc's catalogues.
rules:
  - id: compiler-error
    pattern:
      - '(?:\.\w+|/\w+|>):\d+(?::\d+)?: ?(?:fatal |catastrophic )?error ?:'
      - '\.\w+:\d+(?::\d+)?: (?:(?:schwerwiegender )?Fehler|erreur(?: fatale)?|error fatal|errore|erro|(?:fatal )?fejl|(?:vakava )?virhe|(?:fatalna )?greška|(?:fatale )?fout|(?:ölümcül )?hata)[\pZ]?:'
      - '\.\w+:\d+(?::\d+)?: (?:(?:фатальная )?ошибка|(?:критична )?помилка|(?:кобна )?грешка|σφάλμα|(?:致命的)?エラー|(?:致命)?错误|(?:嚴重)?錯誤|lỗi|fel)[:：]'
      - '\.(?:[sS]|c|cc|cpp|asm):\d+: (?:Error|Fatal error|Erreur|Ошибка):'
      - '^(?:Fatal Error|Error|Fehler|Erreur|ошибка|错误|エラー)[:：].* (?:at|bei|en|à|в) \(1\)'
      - '\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|[fF]90)(?:\(\d+\)|", line \d+): (?:catastrophic )?error(?: #[\w-]+)?:'
      - '\{standard input\}:\d+: Error: '
      - '\.(?:y|yy|ypp):\d+\.\d+(?:-[\d.]+)?: (?:error: )?syntax error, '
      - '^Fatal Error: (?:Reading module|Cannot read module)'
    unless:
      - 'configure\.(?:ac|in):\d|Makefile\.am:\d|\.pyi?:\d+(?::\d+)?: error|conftest\.c|error: (?:Value of|Expected equality|Expected:)'
      - '(?:what\(\):|\w(?:Error|Exception|_error)\W? ?:|[Ee]xception\b.*:|panicked at|\[(?i:e|error|fatal|critical|warn|warning|info)\]|\b(?:ERROR|FATAL)\b|(?:[Ff]ailed|[Ee]rror \w+ing)[\w ]*: ).*\.(?:c|cc|cpp|cxx|cu|h|hpp):\d+: error:'
      - ':\d+: error: \(-\d+[:)]|/themes/\S+(?:rc|\.css):\d' # a library's status code, and a desktop theme
    type: compile-error
    phase: build
    weight: error
    match:
      - "a.cpp:1:17: error: expected ';' before '}' token"
      - "a.cpp:1:16: 错误：'zork'在此作用域中尚未声明"
      - "a.cpp:1: Error: no such instruction: `zork %eax'"
      - 'Error: Syntax error in expression at (1)'
      - 'a.cu(1): error: identifier "x" is undefined'
    no_match: ["sampler.cpp:1:26: warning: unused variable 'error_code' [-Wunused-variable]"]

  # Reporters often cut the file name off.
  - id: compiler-error-fragment
    pattern:
      - 'error: .*(?:was not declared in this scope|does not name a (?:template )?type|is not a member of|has no member named|undeclared \(first use|has incomplete type)'
      - 'error: (?:use of undeclared identifier|unknown type name|no (?:member|type|template) named|no matching (?:member )?function for call|invalid conversion from|conflicting types for|redefinition of|implicit declaration of function|static.assert(?:ion)? failed|too (?:few|many) arguments to function|invalid use of (?:incomplete|undefined) type|expected \S+ before)'
      - 'error: (?:invalid (?:operands to binary|cast from type|application of)|no viable |no match for .operator|incomplete definition of type|cannot (?:convert .|initialize a )|call of overloaded|use of deleted function|expected (?:identifier|primary-expression|unqualified-id)|identifier "\w+" is undefined)'
      - 'error: ''[^'']+'' (?:is not a (?:type|class|template|namespace)|has not been declared|is (?:private|protected|ambiguous)|in namespace|redeclared)'
      - 'error: (?:expected .[;,)(}=]|cannot bind |narrowing conversion|ambiguous overload|dereferencing pointer to incomplete|storage size of|request for member|ISO C(?:\+\+|\d\d)? forbids|unterminated |stray ''|impossible constraint|unknown register name|invalid (?:output|input) constraint|#error )'
    type: compile-error
    phase: build
    weight: error
    match: ["error: 'exists' is not a member of 'tim::filepath'"]
    no_match: ["note: 'foo' was not declared in this scope"]

  - id: assembler-too-old
    pattern: ': Error: no such instruction: .(?:v[a-z]\w+|s[ah][lr]x|bzhi|mulx|rorx|andn|rdseed|rdpid|endbr64|xbegin|clflushopt|clwb)\b'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          The compiler emits instructions that your assembler predates. Install newer binutils (`as --version` shows
          yours), or build without `-march=native` and `-mavx*`.
        source: https://spacecruft.org/deepcrayon/buildroot/src/commit/dfbdb72103dff293fc7688872de91aaa9469d559/package/binutils
        when: {os: [linux]}
    match: ["/tmp/cc1.s:20: Error: no such instruction: `vmovw 24(%esp),%xmm2'"]
    no_match: ["start.S:20: Error: no such instruction: `ldr x0,[sp]'"]

  - id: header-not-found
    pattern:
      - 'error ?: (?P<header>[\w./+-]+\.(?:h|H|hh|hpp|hxx|cuh|inc|def)) ?: ?No such file'
      - 'error: ''(?P<header>[\w./+-]+)'' file(?: not found| not$|$)'
      - '[Ff]atal error ?: ?\W?(?P<header>[\w./+-]+\.(?:h|hh|hpp))\W?(?:$| ?:| (?:file )?not found| [Nn]o such)'
      - '^''(?P<header>[\w./+-]+)'' file not found'
      - ':\d+: ?(?:fatal error|schwerwiegender Fehler|erreur fatale|error fatal|errore fatale|erro fatal|fatal fejl|vakava virhe|fatalna greška|fatale fout|ödesdigert fel|ölümcül hata)\pZ?: (?P<header>[\w./+-]+)\pZ?:'
      - ':\d+: ?(?:致命错误|嚴重錯誤|致命的エラー|фатальная ошибка|критична помилка|кобна грешка|μοιραίο σφάλμα|lỗi nghiêm trọng)[:：] ?(?P<header>[\w./+-]+)[:：]'
      - '(?:cannot|could not) open source file "(?P<header>[\w./+-]+)"'
      - '(?:(?:Cannot|Can''t) open (?:module|included) file|Moduldatei|ouvrir le fichier module)\W{1,4}(?P<header>[\w./+-]+)'
    unless:
      - 'Permission denied|Too many open files|conftest\.c|CheckIncludeFile|^/virtual/main\.c|^definitions\.h|sys/sysctl\.h'
      - 'longintrepr\.h'
    type: missing-dependency
    phase: build
    match:
      - 'a.c:1:10: fatal error: papi.h: No such file or directory'
      - "a.c:1:10: fatal error: 'libelf.h' file not found"
      - 'a.cpp:1:10: erreur fatale: GLFW/glfw3.h : Aucun fichier ou dossier de ce type'
      - 'a.cpp:1:10: 致命错误：papi.h：没有那个文件或目录'
      - 'a.c:1:10: fatal error: ''sys/capability.h'' file not'
    no_match: ['a.cpp:1:21: fatal error: error closing -: No space left on device']

  # As people shorten it in a title or a sentence.
  - id: header-said-missing
    pattern:
      - '(?:^|[\s"`''<])(?P<header>\w[\w./+-]*\.(?:h|hpp))\W? (?:file )?(?:(?:is |was )?not found|is missing|could not be found)'
      - '(?i)\b(?:cannot|can not|can.t|could not|couldn.t|unable to) (?:find|locate) (?:the )?(?:header |file )*\W?(?P<header>\w[\w./+-]*\.(?:h|hpp))\b'
      - '(?:^|[\s"`])(?P<header>\w[\w./+-]*\.(?:h|hpp)): No such file or directory'
      - '(?i)(?:find|locate|missing) (?:the )?required header(?: file)?:? \W?(?P<header>\w[\w./+-]*\.(?:h|hpp))\b'
      - '(?i)(?:^|[\s"`<])(?P<header>\w[\w./+-]*\.(?:h|hpp))\W? no such file'
      - '(?i)\b(?:do(?:es)? ?n[o'']?t (?:appear to |seem to )?have|could ?n[o'']t open file) \W?(?:/usr/include/)?(?P<header>\w[\w./+-]*\.(?:h|hpp))\b'
    unless:
      - '^\s*-- |(?i)\b(?:checking|looking for|warning|note|disabl\w+|skip\w*|optional)\b'
      - '^\s*(?:\S*/)?(?:cp|mv|rm|ls|cat|grep|sed|diff|install|find|patch|awk|chmod|sh|bash): '
    type: missing-dependency
    phase: build
    weight: symptom
    match:
      - 'papi.h not found'
      - 'Can''t find header hwloc.h'
      - 'Could not find required header zmq.hpp'
      - 'include nccl.h no such file or directory'
      - 'Error: you dont appear to have /usr/include/gelf.h'
    no_match: ['-- Looking for papi.h - not found', 'papi.h not found, disabling counters']

  - &multilib
    id: multilib-missing
    pattern:
      - '(?:fatal|Fehler|错误|エラー|ошибка).{0,12}(?:bits/libc-header-start\.h|gnu/stubs-32\.h|bits/wordsize\.h)'
      - 'skipping incompatible \S+ when searching for -l(?:gcc|stdc\+\+)$'
      - 'fatal error: .?(?:sys/cdefs|asm/errno|bits/c\+\+config)\.h\b'
      - 'Compiler \S+ -m32 can ?not compile programs|toolchain doesn.t support 32-bit'
    type: missing-dependency
    phase: build
    when: {lacks: '(?i:alpine|macos|darwin|android|musl)|/Users/|target[ =]bpf|\.bpf\.c|aarch64|riscv|amdgcn|nvptx'}
    fixes:
      - id: multilib-missing
        text: >-
          Part of this build is 32-bit, and the 32-bit C library is not installed. Install it with
          `sudo apt install gcc-multilib g++-multilib` (Fedora and RHEL: `sudo dnf install glibc-devel.i686
          libstdc++-devel.i686`), or turn the 32-bit build off.
        source: https://github.com/GPUOpen-Tools/gpu_performance_api/blob/v3.2/BUILD.md
        when: {os: [linux]}
        tried: 'libc6-dev-i386|glibc-devel\.i686'
    match:
      - '/usr/include/stdio.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory'
      - '/usr/include/features.h:424:12: fatal error: sys/cdefs.h: No such file or directory'
      - 'meson.build:1:0: ERROR: Compiler gcc -m32 can not compile programs.'
    no_match: ['In file included from /usr/include/bits/libc-header-start.h:33:']

  - <<: *multilib
    id: multilib-start-files-missing
    pattern: 'cannot find S?crt[1i]\.o\b'
    near: 'skipping incompatible \S*x86_64'
    match: ["ld: cannot find Scrt1.o: No such file\nld: skipping incompatible /usr/lib/x86_64-linux-gnu/libc.so"]
    no_match: ['ld: cannot find Scrt1.o: No such file']

  - id: bpf-architecture-headers
    pattern: 'fatal error: ''asm/(?:types|byteorder|errno|socket)\.h'' file not found'
    type: missing-dependency
    phase: build
    when: {mentions: '(?i)bpf'}
    fixes:
      - text: >-
          With `-target bpf`, clang does not search the per-architecture directory where Debian and Ubuntu keep `asm/`.
          Add `-I/usr/include/$(uname -m)-linux-gnu` to that clang command. On x86-64, installing `gcc-multilib` works
          too.
        source: https://github.com/libbpf/libbpf-bootstrap/issues/1
        when: {os: [linux]}
    match: ["/usr/include/linux/types.h:5:10: fatal error: 'asm/types.h' file not found"]
    no_match: ["a.bpf.c:1:10: fatal error: 'bpf/bpf_helpers.h' file not found"]

  - id: clang-without-libstdcxx
    pattern:
      - 'fatal error: ''(?:iostream|vector|string|cmath|memory|algorithm|cstd\w+|cassert|cstring|atomic|map|new|utility|type_traits|limits|array|chrono|functional)'' file not found'
      - 'cannot find -lstdc\+\+(?::|$)'
    type: missing-dependency
    phase: build
    when: {mentions: '(?i)clang|hipcc|icpx|file not found', lacks: '-static\b|-m32|stdlib=libc\+\+'}
    fixes:
      - text: >-
          Clang takes its C++ library from the newest GCC on the system, and that GCC's C++ part seems to be missing.
          `clang++ -v` shows the version under "Selected GCC installation". Install the matching package: for 12 on
          Debian or Ubuntu, `sudo apt install g++-12`, which brings `libstdc++-12-dev`.
        source: https://github.com/commaai/openpilot/pull/27263
        when: {os: [linux]}
    match: ["a.cpp:1:10: fatal error: 'iostream' file not found"]
    no_match: ["a.cpp:1:10: fatal error: 'string.hpp' file not found"]

  - id: jdk-headers-missing
    pattern: '(?:error: ''?|include file: '')(?:jni|jvmti|jvmticmlr|jni_md|classfile_constants)\.h\b'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This header comes with a full JDK, not with a JRE. Install one and point `JAVA_HOME` at its top directory, the
          one that holds `include/jni.h`, then build again.
        source: https://github.com/async-profiler/async-profiler/blob/master/Makefile
    match: ['src/vmEntry.h:20:10: fatal error: jvmti.h: No such file or directory']
    no_match: ['a.c:1:10: fatal error: jni_helper.h: No such file or directory']

  - id: glibc-removed-sysctl
    pattern: 'error: ''?sys/sysctl\.h'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          glibc 2.32 removed `<sys/sysctl.h>`, so no package has it. Delete that `#include` on Linux; code that really
          calls `sysctl()` has to read `/proc/sys` instead.
        source: https://github.com/mkerrisk/man-pages/blob/master/man2/sysctl.2
        when: {os: [linux]}
    match: ['os.c:9:10: fatal error: sys/sysctl.h: No such file or directory']
    no_match: ['a.c:1:10: fatal error: sys/sdt.h: No such file or directory']

  - id: cstdint-not-included
    pattern:
      - '\bu?int(?:8|16|32|64|ptr|max)_t\W{1,3}(?:does not name a type|(?:has not been|was not) declared|is not a member of .std|in namespace .std|undeclared)'
      - '(?:unknown type name|no (?:type|member) named|undeclared identifier) ''u?int(?:8|16|32|64|ptr|max)_t'''
      - '\bu?int(?:8|16|32|64|ptr)_t\W{1,3}(?:bezeichnet keinen|in Namensbereich|wurde |ne nomme pas|dans l.espace|n.a pas été|inconnu|no nombra|en el espacio|no se declar|desconocido|не является|не был|в пространстве|不是|在此作用|沒有命名|です)'
      - '(?:Typname:|имя типа|未知的类型名|нет декларации)\W{1,3}u?int(?:8|16|32|64|ptr)_t'
    unless: '^/virtual/|\.bpf\.c'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          The file uses fixed-width integer types without including their header, which older compilers often pulled in
          by accident (GCC 13 stopped). Add `#include <cstdint>` (in C, `<stdint.h>`) at the top of the file in the
          error. To build C++ without editing it, add `-include cstdint` to the compiler flags.
        source: https://www.gnu.org/software/gcc/gcc-13/porting_to.html
        tried: '(?i)(?:added|adding|tried|(?:please|you) (?:add|put|include))\b[^.\n]{0,40}(?:cstdint|stdint\.h)'
    match: ["a.cpp:1:1: error: 'uint64_t' does not name a type", "a.c:1:1: error: unknown type name 'uint32_t'"]
    no_match: ["a.cpp:3:5: error: cannot convert 'uint64_t' to 'char*'"]

  - id: limits-not-included
    pattern: 'numeric_limits\W{1,3}(?:is not a member of|in namespace|ist kein Element von|n.est pas un membre de|no es un miembro de|не является элементом|不是)\W{1,3}std'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          Since GCC 11, other standard headers no longer bring in `<limits>`. Add `#include <limits>` to the file in the
          error, or `-include limits` to the C++ flags.
        source: https://gcc.gnu.org/gcc-11/porting_to.html
    match: ["a.cpp:2:12: error: 'numeric_limits' is not a member of 'std'"]
    no_match: ["a.cpp:2:12: error: 'sort' is not a member of 'std'"]

  - id: standard-header-not-included
    pattern: ':\d+: (?:error|Fehler|erreur|ошибка|错误|エラー)[:：].*(?:declar|déclar|деклар|definiert|声明|std|not name a type|incomplete type)'
    near: '(?:did you forget to|fixable by adding|vergessen,|oublié)\W{1,4}#include <'
    unless: 'int(?:8|16|32|64|ptr|max)_t|numeric_limits'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          The code relies on a standard header that it does not include; newer compilers pull in fewer by accident. Add
          the `#include` that the compiler's note names, such as `<cstring>` for `memcpy`, to the file in the error.
        source: https://www.gnu.org/software/gcc/gcc-13/porting_to.html
    match: ["a.cpp:1:16: error: 'memcpy' was not declared in this scope\na.cpp:1:1: note: 'memcpy' is defined in header '<cstring>'; did you forget to '#include <cstring>'?"]
    no_match: ["a.cpp:1:16: error: 'sample' was not declared in this scope"]

  - id: warning-as-error
    pattern: '\[-Werror(?:=|,-W)(?P<warning>[\w+-]+)=?\]'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          This is a warning that the build turns into an error, which often happens with a newer compiler than the
          project tests. Add `-Wno-error={{ warning }}` to `CFLAGS` and `CXXFLAGS` (with CMake,
          `-DCMAKE_C_FLAGS=` and `-DCMAKE_CXX_FLAGS=`), or take `-Werror` out of the build files.
        source: https://gcc.gnu.org/onlinedocs/gcc/Warning-Options.html
        # These two mean that the code and a header disagree, and silencing them builds a broken program.
        when: {lacks: '\[-Werror(?:=|,-W)(?:implicit-function-declaration|incompatible-pointer-types)'}
        tried: &knows-the-warning
          - '(?i)(?:tried|added|adding|remov\w+)\b[^.\n]{0,40}-W(?:no-)?error|(?:\b(?:with|using|use|pass\w*) \W?|configure .*)--disable-werror'
          # Whoever puts the warning or its source file into the title reports it, and knows that it can be silenced.
          - '\A.*(?:\berror: |(?i:werror|\bwarnings?\b)|\s\W?-W[a-z]|\w\.(?:c|cc|cpp|cxx|h|hpp)\b)'
    match: ["a.cpp:1:13: error: unused variable 'x' [-Werror=unused-variable]"]
    no_match: ['gcc -Wall -Werror=format-security -c a.c']

  - id: old-c-rejected
    pattern: 'error: .*\[-W(?P<warning>implicit-function-declaration|implicit-int|int-conversion|incompatible-(?:function-)?pointer-types|return-mismatch)\]'
    unless:
      - '/virtual/main\.c'
      - 'unknown builtin|bfd_get_section'
      # Without its declaration the C library's function still links. One of the project or of another library may not.
      - '(?:declaration of|undeclared) function ''\w*[A-Z_]'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          GCC 14 and Clang 16 made this old warning an error. Until the source is corrected, add
          `-Wno-error={{ warning }}` to `CFLAGS`, or build with an older compiler.
        caution: The warning can point at a real bug, so drop the flag once the code is fixed.
        source: https://wiki.gentoo.org/wiki/Project:Toolchain/Modern_C_porting
        when: {lacks: 'linux-headers-|/usr/src/kernels|/lib/modules/|dkms'}
        tried: *knows-the-warning
    match: ["a.c:1:16: error: implicit declaration of function 'g' [-Wimplicit-function-declaration]"]
    no_match:
      - "a.c:1:16: warning: implicit declaration of function 'g' [-Wimplicit-function-declaration]"
      - "a.c:1:16: error: implicit declaration of function 'ring_push' [-Wimplicit-function-declaration]"

  - id: min-max-macros
    pattern:
      - 'error C2589: ''\('' ?:.*''::'''
      - '(?:macro|Makro|макроса|マクロ|宏) ?\W{1,2}(?:min|max)\W{1,3}(?:requires 2|requiert 2|requiere 2|passed \d|erfordert 2|требуется 2|は引数|需要 2)'
    type: compile-error
    phase: build
    fixes: &nominmax
      - id: nominmax
        text: >-
          `min` and `max` are defined as macros, usually by `<windows.h>`, and that breaks `std::min` and `std::max`.
          Add `-DNOMINMAX` to the compiler flags (with CMake, `add_compile_definitions(NOMINMAX)`). If another header
          defines them, put the name in parentheses: `(std::max)(a, b)`.
        source: https://stackoverflow.com/questions/5004858
        tried: '(?i)(?:tried|already|defined|added)\b[^.\n]{0,30}NOMINMAX'
    match: ["a.cpp(9): error C2589: '(': illegal token on right side of '::'", 'a.cpp:4:37: error: macro "max" requires 2 arguments, but only 1 given']
    no_match: ["a.cpp(9): error C2059: syntax error: '::'"]

  - id: min-max-macro-expanded
    pattern: 'error: (?:expected unqualified-id|too (?:few|many) arguments provided to function-like macro)'
    near: '(?:expansion of|expanded from|note:) macro ''(?:min|max)'''
    type: compile-error
    phase: build
    fixes: *nominmax
    match: ["a.cpp:3:18: error: expected unqualified-id before '(' token\na.cpp:4:50: note: in expansion of macro 'max'"]
    no_match: ["a.cpp:3:18: error: expected unqualified-id before '(' token"]

  - id: instruction-set-not-enabled
    pattern: ['inlining failed in call to .*target specific option mismatch', 'always_inline function \S+ requires target feature']
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          The code uses CPU instructions that the compiler was not told it may emit. If this machine has them, add
          `-march=native` to `CFLAGS` and `CXXFLAGS`; the result may then not run on older CPUs.
        source: https://gcc.gnu.org/onlinedocs/gcc-7.5.0/gcc/x86-Options.html
        when: {lacks: '-march=native'}
    match: ["a.cpp:2:36: error: always_inline function '_mm256_setzero_ps' requires target feature 'avx', but would be inlined"]
    no_match: ["a.c:4:1: error: inlining failed in call to 'always_inline' 'f': function body not available"]

  - id: x86-only-source
    pattern:
      - '(?:fatal error|error): ''?(?:cpuid|x86intrin|[eipstwx]mmintrin|immintrin)\.h'
      - 'unrecognized command.line option ''-m(?:sse[\d.]*|avx\w*|64|32)'''
      - 'This header is only meant to be used on x86'
    when: {mentions: '(?i)aarch64|arm64|armv\d|ppc64|riscv|s390|loongarch|raspberry|jetson|apple (?:m\d|silicon)'}
    type: unsupported-hardware
    phase: build
    match: ['timer.c:3:10: fatal error: x86intrin.h: No such file or directory']
    no_match: ['a.c:1:10: fatal error: arm_neon.h: No such file or directory']

  - id: gettid-missing
    pattern: ['error: ''gettid'' was not declared', 'undefined reference to .gettid''']
    phase: build
    weight: error
    fixes:
      - text: >-
          glibc has `gettid()` only from 2.30 (`ldd --version` shows yours). On an older one, include `<sys/syscall.h>`
          and `<unistd.h>` and call `syscall(SYS_gettid)` instead.
        source: https://github.com/mkerrisk/man-pages/blob/master/man2/gettid.2
        when: {os: [linux]}
    match: ["a.cpp:4:10: error: 'gettid' was not declared in this scope"]
    no_match: ["a.c:4:14: error: static declaration of 'gettid' follows non-static declaration"]

  - id: sys-errlist-removed
    pattern: ['error: ''sys_(?:errlist|nerr)'' (?:undeclared|was not declared)', 'undefined reference to .sys_(?:errlist|nerr)''']
    type: toolchain-version
    phase: build
    fixes:
      - text: glibc 2.32 dropped `sys_errlist` and `sys_nerr`. Replace `sys_errlist[n]` with `strerror(n)` from `<string.h>`.
        source: https://github.com/mkerrisk/man-pages/blob/master/man3/perror.3
    match: ["a.c:5:9: error: 'sys_errlist' undeclared (first use in this function)"]
    no_match: ["a.c:5: warning: `sys_errlist' is deprecated; use `strerror' or `strerror_r' instead"]

  - id: fortran-argument-mismatch
    pattern: 'Error: (?:Type|Rank) mismatch between actual argument at \(1\) and actual argument'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          gfortran 10 made mismatched arguments an error, which older MPI code often trips. Add
          `-fallow-argument-mismatch` to `FFLAGS` and `FCFLAGS` to make it a warning again.
        source: https://www.scivision.dev/gfortran-type-mismatch-error/
    match: ['Error: Type mismatch between actual argument at (1) and actual argument at (2) (INTEGER(4)/REAL(4)).']
    no_match: ['Warning: Type mismatch between actual argument at (1) and actual argument at (2)']

  - id: compiler-option-unknown
    pattern:
      - 'unrecognized command.line option \S{1,3}-'
      - '(?:clang|icx|icpx|cc|c\+\+)\S*: error: (?:unknown argument|unsupported option|unsupported argument)'
      - '(?:unbekannte|nicht erkannte) Kommandozeilenoption|non reconnue sur la ligne de commande|okänd kommandoradsflagga'
      - 'error: unknown (?:warning option|target CPU) '''
      - '(?:bad value|falscher Wert|valeur) .*\W-m(?:arch|tune)='
    unless:
      - 'warning:|note:|-std='
      - '-Wunused-command-line-argument-hard-error'
      - 'option \S{1,3}-(?:soname|rpath|-as-needed|-whole-archive)'
    type: toolchain-version
    phase: build
    fixes:
      - id: newer-compiler
        text: >-
          The compiler in use (`cc --version`) is older than this build expects, or of another family. Install a newer
          compiler, GCC or Clang as the project asks, and select it in a clean build directory, as in `export CC=gcc-14
          CXX=g++-14`.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
        when: {os: [linux, bsd], mentions: '(?:option|argument):? \S{1,3}-[Wf]|-m(?:arch|tune)=', lacks: '(?i)aarch64|arm|ppc64|riscv|nvcc|-Wno-|-fopenmp'}
    match: ["g++: error: unrecognized command-line option '-fcf-protection'", "cc1plus: error: bad value 'znver4' for '-march=' switch"]
    no_match: ["cc1plus: warning: unrecognized command line option '-Wno-unknown-warning-option'"]

  - id: compiler-input-missing
    pattern:
      - '(?:cc1\w*|gcc|g\+\+|cc|c\+\+|gfortran)(?:\.exe|-\d+)?: (?:fatal )?error: \S+: (?:No such file|linker input file not found)'
      - 'cc1\w*: (?:schwerwiegender Fehler|erreur fatale|error fatal|致命错误|致命的エラー|фатальная ошибка)[:：] ?\S+\.c\w*\pZ?[:：]'
      - 'clang\S*: error: no such file or directory: '
    type: configure-error
    phase: build
    weight: error
    match: ['cc1plus: fatal error: nope.cpp: No such file or directory']
    no_match: ['a.c:1:10: fatal error: papi.h: No such file or directory']

  - id: cxx-compiler-missing
    pattern:
      - '(?:cannot execute|error trying to exec) ''cc1plus'''
      - 'C\+\+ preprocessor "/lib/cpp" fails sanity check'
      - 'Project ERROR: Cannot run compiler ''g\+\+'''
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          GCC is installed without its C++ compiler. Install the one with the same version as `gcc --version`: `g++` on
          Debian, Ubuntu and Alpine, `gcc-c++` on Fedora, RHEL and openSUSE.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        when: {os: [linux]}
    match:
      - 'gcc: fatal error: cannot execute ''cc1plus'': execvp: No such file or directory'
      - 'Project ERROR: Cannot run compiler ''g++''. Output:'
    no_match: ["gcc: fatal error: cannot execute 'as': execvp: No such file or directory"]

  - id: compiler-crashed
    pattern:
      - 'internal compiler error|interner Compiler-Fehler|erreur interne du compilateur|error interno del compilador|внутренняя ошибка компилятора|编译器内部错误|コンパイラ内部エラー'
      - 'fatal error: error in backend: '
    unless:
      - 'Killed|No space left|size limit'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          This is a fault in the compiler. Run `make clean` or use a new build directory, and try again. If it stays,
          use another version of the compiler; if `lto` is in the message, `-fno-lto` also avoids it.
        source: https://gcc.gnu.org/bugs/
        when: {lacks: 'Killed|rustc|\.rs\b'}
    match: ['a.cpp:9:1: internal compiler error: Segmentation fault']
    no_match: ['c++: internal compiler error: Killed (program cc1plus)']

  - id: build-out-of-memory
    pattern:
      - 'virtual memory exhausted|virtueller Speicher erschöpft|mémoire virtuelle épuisée|memoria virtual agotada|虚拟内存耗尽'
      - 'out of memory allocating \d+ bytes'
      - ' signal terminated program \S+$|internal compiler error: Killed|ld terminated with signal 9|unable to execute command: Killed'
      - 'Signal Getötet hat Programm|le signal Processus arrêté a terminé|la señal Terminado \(killed\) terminó|(?:已杀死|強制終了|Убито) signal terminated'
      - 'LLVM ERROR: out of memory|\bld(?:\.\w+)?: .*(?:memory exhausted|out of memory|Cannot allocate memory)'
      - 'process didn''t exit successfully: .*rustc.*SIGKILL'
      - 'make(?:\[\d+\])?: \*\*\* .* Killed$'
    unless: '(?:Segmentation fault|Aborted|Illegal instruction|Terminated|Interrupt|Bus error|exceeded) signal'
    type: resource-exhausted
    phase: build
    generic: true
    fixes:
      - text: >-
          The build ran out of memory. Run fewer jobs at once, such as `make -j2` or `cmake --build build -j2`; a bare
          `-j` sets no limit for make. If `-j1` fails too, add swap or raise the limit of the container, VM or `ulimit -v`.
        source: https://github.com/ROCm/TheRock/blob/main/docs/environment_setup_guide.md
        when: {lacks: '(?i)\b(?:\d+ ?G\w*|plenty|lots) of (?:free )?(?:memory|ram) (?:is |was )?(?:free|left|available)'}
        tried: '(?i)(?:tried|even with|also with)\b[^.\n]{0,30}-j ?1\b'
    match: ['virtual memory exhausted: Cannot allocate memory', 'c++: fatal error: Killed signal terminated program cc1plus']
    no_match: ['g++: internal compiler error: Segmentation fault signal terminated program cc1plus']

  - id: compiler-file-size-limit
    pattern: 'File size limit exceeded signal|unable to execute command: File size limit'
    type: resource-exhausted
    phase: build
    generic: true
    match: ['g++: internal compiler error: File size limit exceeded signal terminated program cc1plus']
    no_match: ['file size               (blocks, -f) unlimited']

  - id: build-out-of-disk
    pattern:
      - '(?:fatal error|final link failed|error writing|IO failure on output stream|\b(?:ld|ar|as|ranlib|objcopy)(?:\.\w+)?): .*(?:No space left on device|Disk quota exceeded)'
      - 'kein Speicherplatz mehr verfügbar|Aucun espace disponible sur le périphérique|No queda espacio en el dispositivo|Spazio esaurito sul device|Não há espaço disponível no dispositivo|Sem espaço livre no dispositivo|Brak miejsca na urządzeniu'
      - 'На устройстве не осталось свободного места|Недостатньо місця на пристрої|设备上没有空间|裝置上已無多餘空間|デバイスに空き領域がありません|장치에 남은 공간이 없음'
    unless: '(?i)inotify|\bbpf|perf_event'
    type: resource-exhausted
    generic: true
    fixes:
      - id: disk-full
        text: >-
          Check both the build directory and the temporary one with `df -h . /tmp`. If only `/tmp` is full, set `TMPDIR`
          to a directory on a larger disk: the compiler writes its intermediate files there.
        source: https://gcc.gnu.org/onlinedocs/gcc/Environment-Variables.html
        when: {os: [linux, macos, bsd], mentions: '\bg?cc\b|\+\+|clang|make|compilation'}
    match: ['a.cpp:1:21: 致命错误：关闭 - 时出错：设备上没有空间']
    no_match: ['inotify_add_watch: No queda espacio en el dispositivo']

  - id: compiler-stopped
    pattern:
      - '^(?:compilation terminated\.|Kompilierung beendet\.|compilation terminée\.|compilación terminada\.|компиляция прервана\.|编译中断。|編譯終止。|コンパイルを停止しました。)'
      - '\d+ errors? (?:generated|detected in the compilation)|too many errors emitted|compilation aborted for '
      - '(?:all|some) warnings being treated as errors|als Fehler behandelt|traités comme des erreurs|se tratan como errores|считаются ошибками|被当作是错误|エラーとして取り扱われます'
      - ': (?:fatal )?error: no input files|frontend command failed'
    phase: build
    weight: echo
    match: ['2 errors generated.', 'cc1plus: all warnings being treated as errors']
    no_match: ['1 warning generated.']

  - id: compiler-remark
    pattern:
      - '^\S+\.(?:c|cc|cpp|cxx|cu|h|hh|hpp|tcc):\d+:\d+: (?:warning|note|remark|Warnung|Anmerkung|attention|avertissement|aviso|nota|предупреждение|замечание|警告|附注|備考)\pZ?[:：]'
      - '^\s*\d+ \|  ?\s*(?:#\s*error|throw |assert|return |if ?\(|f?printf|perror|std::)'
    weight: harmless
    match: ["a.cpp:1:26: warning: unused variable 'error_code' [-Wunused-variable]", '   12 |     perror("error: open failed");']
    no_match: ["a.cpp:1:13: error: unused variable 'x' [-Werror=unused-variable]"]

  - id: standard-name-not-declared
    pattern:
      - 'error: ''(?:function|unique_ptr|shared_ptr|sort|find_if|transform|remove_if|runtime_error|logic_error|invalid_argument|out_of_range|exchange|accumulate|setw)'' (?:is not a member of|in namespace) ''std'''
      - 'error: no (?:member|type|template) named ''(?:function|unique_ptr|sort|find_if|transform|runtime_error|exchange|accumulate)'' in namespace ''std'''
      - 'error C2039: ''(?:function|string|runtime_error|chrono|array|min|max|back_inserter)'' ?: is not a member of ''std'''
      - 'error: ''(?:memcpy|memset|strlen|strcmp|strerror|PATH_MAX|UINT_MAX|INT_MAX|assert)'' was not declared'
    when: {lacks: 'did you forget to|fixable by adding'}
    type: compile-error
    phase: build
    weight: error
    fixes:
      - id: standard-header-not-included
        text: >-
          The file does not `#include` the standard header for that name; other compilers pull it in by accident. Add
          it: `<functional>` for `function`, `<memory>` for `unique_ptr`, `<algorithm>` for `sort`, `<stdexcept>` for
          `runtime_error`, `<cstring>` for `memcpy`, `<climits>` for `PATH_MAX`. Most others have a header of their own
          name.
        source: https://www.gnu.org/software/gcc/gcc-13/porting_to.html
        tried: '(?i)\b(?:add|includ|missing)\w* .{0,30}<\w+(?:\.h)?>'
    match: ['ring.h:12:10: error: ''function'' in namespace ''std'' does not name a template type']
    no_match: ['ring.h:12:10: error: ''span'' is not a member of ''std''']

  - id: apple-clang-without-openmp
    pattern: 'clang\S*: error: unsupported option ''-fopenmp'''
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Apple's Clang has no OpenMP. Run `brew install libomp` and use `-Xpreprocessor -fopenmp` with `-lomp`, or
          build with Homebrew's `gcc` or `llvm`.
        source: https://formulae.brew.sh/formula/libomp
    match: ['clang: error: unsupported option ''-fopenmp''']
    no_match: ['clang: error: unsupported option ''-mavx''']

  - id: intrinsic-too-new
    pattern: 'error: (?:implicit declaration of function )?''(?:v\w+_[usf](?:8|16|32|64)(?:_x[234])?|_mm(?:256|512)?_\w+|__builtin_ia32_\w+)''(?: was not declared|$| \[)'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - id: newer-compiler
        text: >-
          Your compiler does not know this CPU instruction. Install a newer compiler, and select it with `CC` and `CXX`
          in a clean build directory. If yours is recent, the build lacks the flag for it, such as `-march=native`.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
    match: ['neon.h:55:12: error: ''vld1q_u8_x4'' was not declared in this scope']
    no_match: ['ring.h:55:12: error: ''value_u'' was not declared in this scope']

  - id: neon-not-enabled
    pattern: 'error: .*(?:must enable NEON instructions|NEON (?:support|intrinsics) not (?:enabled|available))'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          On 32-bit ARM the compiler does not use NEON by default. Add `-mfpu=neon` to `CFLAGS` and `CXXFLAGS`, or build
          on a 64-bit system.
        source: https://gcc.gnu.org/onlinedocs/gcc/ARM-Options.html
    match: ['arm_neon.h:31:2: error: #error You must enable NEON instructions (e.g. -mfloat-abi=softfp -mfpu=neon)']
    no_match: ['-- NEON support enabled']

  - id: char-is-unsigned
    pattern: 'error: (?:narrowing conversion of ''-\d+'' from ''int'' to ''char''|constant expression evaluates to -\d+ which cannot be narrowed to type ''char'')'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          On ARM and PowerPC, plain `char` is unsigned, and this code expects it to be signed. Add `-fsigned-char` to
          `CFLAGS` and `CXXFLAGS`.
        source: https://gcc.gnu.org/onlinedocs/gcc/C-Dialect-Options.html
    match: ['hex.cpp:9:1: error: narrowing conversion of ''-1'' from ''int'' to ''char'' [-Wnarrowing]']
    no_match: ['hex.cpp:9:1: error: narrowing conversion of ''n'' from ''long'' to ''int''']

  - id: standard-header-of-same-name
    pattern: 'error: (?:''|no (?:member|type|template) named '')(?P<name>array|deque|vector|map|set|unordered_map|unordered_set|list|queue|stack|tuple|bitset|string|chrono)'' (?:is not a member of|in namespace) ''std'''
    type: compile-error
    phase: build
    fixes:
      - id: standard-header-not-included
        text: >-
          The file uses `std::{{ name }}` without its header, which other compilers pull in by accident. Add `#include
          <{{ name }}>` to the file in the error.
        source: https://www.gnu.org/software/gcc/gcc-13/porting_to.html
        tried: '(?i)\b(?:add|missing)\w* .{0,30}#include <'
    match: ['pool.h:96:10: error: ''deque'' in namespace ''std'' does not name a template type']
    no_match: ['pool.h:96:10: error: ''function'' in namespace ''std'' does not name a template type']

  - id: qt-header-not-found
    pattern: 'fatal error: ''?(?:Qt\w+/)?Q[A-Z]\w+(?:: No such file|'' file not found)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Qt's headers are not found. Install the development package of that Qt module, such as `qtbase5-dev` or
          `qt6-base-dev`. If it is installed, this class came with a newer Qt than yours; `qmake --version` shows it.
        source: https://packages.debian.org/stable/qtbase5-dev
        when: {os: [linux]}
    match: ['main.cpp:1:10: fatal error: QApplication: No such file or directory']
    no_match: ['main.cpp:1:10: fatal error: Queue.h: No such file or directory']

  - id: numpy-headers-not-found
    pattern: '(?:error: ''?|include file: '')numpy/(?:arrayobject|ndarrayobject|ndarraytypes|npy_\w+)\.h\b'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          NumPy keeps its headers inside its package. Install it for the Python that builds, and add the folder that
          `python3 -c "import numpy; print(numpy.get_include())"` prints to the include path.
        source: https://numpy.org/doc/stable/reference/generated/numpy.get_include.html
        tried: 'get_include'
    match: ['ext.c:3:10: fatal error: numpy/arrayobject.h: No such file or directory']
    no_match: ['ext.c:3:10: fatal error: Python.h: No such file or directory']

  - id: redhat-flags-missing
    pattern: '/usr/lib/rpm/redhat/redhat-(?:hardened|annobin)-\w+\W?: No such file'
    type: missing-dependency
    phase: build
    fixes:
      - text: The build takes over Red Hat's compiler flags, which need a file from `redhat-rpm-config`. Install that package.
        source: https://src.fedoraproject.org/rpms/redhat-rpm-config
        tried: 'redhat-rpm-config'
    match: ['gcc: error: /usr/lib/rpm/redhat/redhat-hardened-cc1: No such file or directory']
    no_match: ['gcc -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1 -c a.c']

  - id: system-include-named-again
    pattern: '/c\+\+/\S+/c(?:stdlib|math):\d+:\d+: fatal error: (?:stdlib|math)\.h: No such file'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          `-isystem /usr/include` changes the order in which the C++ library finds the C headers. Take it out of the
          flags, and `/usr/include` out of `CPLUS_INCLUDE_PATH`. With CMake, `-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON` often
          does it. If `/usr/include/stdlib.h` does not exist, install the C library's development package instead.
        source: https://gcc.gnu.org/bugzilla/show_bug.cgi?id=70129
        when: {os: [linux]}
    match: ['/usr/include/c++/7/cstdlib:75:15: fatal error: stdlib.h: No such file or directory']
    no_match: ['a.c:1:10: fatal error: stdlib.h: No such file or directory']

  - id: binutils-behind-compiler
    pattern: 'as: unrecognized option .--gdwarf-5|unrecognized relocation \(0x2[9ab]\)|unable to initialize decompress status for section|unknown type \[0x13\] section .\.relr\.dyn'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The assembler or linker is older than the compiler or the libraries. `which -a as ld` shows whether an old one, as
          from Conda or a module, comes first on `PATH`. Otherwise install newer binutils.
        source: https://sourceware.org/binutils/
    match: ["as: unrecognized option '--gdwarf-5'"]
    no_match: ["as: unrecognized option '--64'"]
