# Source that needs another C or C++ standard than the compiler was given, or has.
rules:
  - id: standard-unknown
    pattern:
      - '(?:unrecognized command.line option|Kommandozeilenoption|erreur: option|kommandoradsflagga|invalid value \S+ in)\W{1,4}-std=(?P<standard>[\w+]+)'
      - 'requires the language dialect "(?P<standard>\w+)"'
      - 'Value ''(?P<standard>c\+\+\w+)'' is not defined for option ''std'''
      - 'ERROR: (?:Value "|None of values \[.)(?P<standard>(?:c|gnu)\+\+\w+)'
    unless: 'warning:'
    type: toolchain-version
    phase: build
    fixes:
      - &newer-compiler
        id: newer-compiler
        text: >-
          Your compiler, or the build tool that drives it, is too old for the language standard that this project uses.
          Install a newer one and select it in a new build directory, as in `CC=gcc-14 CXX=g++-14 cmake -B build-new`: a
          configured directory keeps its old compiler.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
        when: {os: [linux, bsd], lacks: 'nvcc fatal'}
    match: ["g++: error: unrecognized command-line option '-std=c++26'; did you mean '-std=c++20'?", "error: invalid value 'c++26' in '-std=c++26'"]
    no_match: ['g++ -std=c++17 -c a.cpp']

  - id: standard-header-too-new
    pattern:
      - 'fatal error: ''?(?:filesystem|optional|variant|string_view|any|charconv|memory_resource|span|format|ranges|concepts|bit|compare|source_location|numbers|coroutine|expected|print|stacktrace)(?:: No such|'' file not found)'
      - '^''(?:filesystem|optional|variant|string_view|charconv|span|format|ranges|concepts|source_location|expected)'' file not found'
    type: toolchain-version
    phase: build
    fixes: [*newer-compiler]
    match: ['a.cpp:1:10: fatal error: filesystem: No such file or directory']
    no_match: ['a.cpp:1:10: fatal error: boost/filesystem.hpp: No such file or directory']

  - id: needs-cxx11
    pattern:
      - 'requires compiler and library support for the (?:upcoming )?ISO C\+\+'
      - 'error: (?:''(?:nullptr|constexpr)'' (?:was not declared|does not name a type)|range-based ''for'' loops (?:are not allowed|only available))'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The compiler is in C++98 mode and the code needs at least C++11. Add `-std=c++11` to `CXXFLAGS` (with CMake,
          `-DCMAKE_CXX_STANDARD=11`), replacing any older `-std=`.
        source: &standards https://github.com/gcc-mirror/gcc/blob/master/gcc/doc/standards.texi
    match: ["a.cpp:2:7: error: 'nullptr' was not declared in this scope"]
    no_match: ["a.cpp:2:7: error: 'null_ptr' was not declared in this scope"]

  - id: needs-cxx17
    pattern:
      - '\W(?:optional|variant|string_view|filesystem|any|nullopt|is_same_v|invoke_result_t|scoped_lock)\W{1,3}(?:is not a member of|in namespace|in Namens\w+|ist kein Element von|dans l.espace de noms|n.est pas un membre de|no es un miembro de|en el espacio de nombres|в пространстве имен|не является элементом|不是(?:命名空间)?)\W{1,4}std\W'
      - 'error: ''(?:std::)?filesystem'' (?:has not been declared|is not a namespace-name)'
      - 'error: .*(?:only available with|requires) ''?-std=c\+\+(?:17|1z)'
      - 'error(?: C\d+)?: .*(?:requires (?:compiler flag ''/std:c\+\+17|C\+\+17)|C\+\+17 (?:or later )?(?:compatible compiler )?is required|C\+\+ versions less than C\+\+17)'
    type: toolchain-version
    phase: build
    when: {lacks: &cxx17-in-use '[-/]std[=:](?:c|gnu)\+\+(?:17|1z|2\w) |std::\w+. is defined in header'}
    fixes: &cxx17
      - id: use-cxx17
        text: >-
          This code needs C++17. Add `-std=c++17` to `CXXFLAGS` (MSVC: `/std:c++17`; CMake: `-DCMAKE_CXX_STANDARD=17`),
          replacing any older standard that the build files set.
        source: *standards
    match: ["a.cpp:2:6: error: 'optional' in namespace 'std' does not name a template type"]
    no_match: ["a.cpp:2:12: error: 'numeric_limits' is not a member of 'std'"]

  - id: needs-cxx17-by-note
    pattern: 'error: (?:''\w+'' (?:in namespace|is not a member of)|use of undeclared identifier) ''std'''
    near: 'only available from C\+\+17|^[^:]*std::(?:optional<|variant<|string_view|filesystem)'
    when: {lacks: *cxx17-in-use}
    type: toolchain-version
    phase: build
    fixes: *cxx17
    match: ["a.cpp:2:6: error: 'byte' in namespace 'std' does not name a type\na.cpp:2:1: note: 'std::byte' is only available from C++17 onwards"]
    no_match: ["a.cpp:2:6: error: 'sort' is not a member of 'std'"]

  - id: needs-cxx20
    pattern:
      - '\W(?:span|ranges|jthread|bit_cast|source_location|same_as|integral|remove_cvref_t)\W{1,3}(?:is not a member of|in namespace|in Namens\w+|dans l.espace de noms|в пространстве имен)\W{1,4}std\W'
      - '\W(?:concept|consteval|constinit|requires)\W{1,3}(?:does not name a type|bezeichnet keinen Typ|ne nomme pas un type|не является именем типа)'
      - 'error: (?:unknown type name ''(?:concept|consteval|constinit)''|''std::ranges'' has not been declared)'
      - 'error: .*only available with ''?-std=c\+\+2[0a]'
    type: toolchain-version
    phase: build
    when: {lacks: '[-/]std[=:](?:c|gnu)\+\+2\w |std::\w+. is defined in header'}
    fixes:
      - text: >-
          This code needs C++20. Add `-std=c++20` to `CXXFLAGS` (with CMake, `-DCMAKE_CXX_STANDARD=20`), replacing any
          older standard. With GCC that takes version 10 or later.
        source: *standards
    match: ["a.cpp:1:19: error: 'concept' does not name a type; did you mean 'const'?"]
    no_match: ["a.cpp:2:6: error: 'span' is not a member of 'gsl'"]

  - id: removed-in-cxx17
    pattern: 'ISO C\+\+1[7z] (?:does not allow|erlaubt keine) |C\+\+17 ISO n.autorise pas'
    unless: 'warning:|Warnung:|attention:'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Newer compilers default to C++17, which dropped a feature that this code uses. Add `-std=c++14` to
          `CXXFLAGS` (with CMake, `-DCMAKE_CXX_STANDARD=14`).
        source: https://gcc.gnu.org/gcc-11/porting_to.html
    match: ['a.cpp:1:10: error: ISO C++17 does not allow dynamic exception specifications']
    no_match: ["a.cpp:1:14: warning: ISO C++17 does not allow 'register' storage class specifier [-Wregister]"]

  - id: needs-c99
    pattern: 'loop initial declarations? (?:are only allowed in|used outside) C99|C99-? (?:oder|et|o|или) C11'
    type: toolchain-version
    phase: build
    fixes:
      - text: The compiler is in C89 mode, the default before GCC 5. Add `-std=gnu99` to `CFLAGS`.
        source: *standards
    match: ["a.c:1:10: error: 'for' loop initial declarations are only allowed in C99 or C11 mode"]
    no_match: ['checking for gcc option to accept ISO C99... none needed']

  - id: broken-by-c23
    pattern: 'error: (?:''bool'' cannot be defined via ''typedef''|cannot use keyword ''(?:false|true)'' as enumeration constant|too many arguments to function \S+; expected 0, have)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          GCC 15 defaults to C23, where `bool`, `true` and `false` are keywords and `f()` takes no arguments. Add
          `-std=gnu17` to `CFLAGS`.
        source: *standards
    match: ["a.c:1:13: error: 'bool' cannot be defined via 'typedef'"]
    no_match: ["a.c:3:5: error: too many arguments to function 'f'; expected 1, have 2"]

  - id: version-check-in-header
    pattern: '(?i)error: (?:#error )?.{0,80}(?:(?:compiler|gcc|clang|version)\b.{0,30}\btoo old|generated by an? (?:older|newer) version of protoc|requires (?:gcc|clang) (?:version )?\d)'
    type: toolchain-version
    phase: build
    match: ['a.pb.h:17:2: error: #error This file was generated by an older version of protoc which is']
    no_match: ['a.h:3:2: error: #error Unknown platform']

  - id: needs-cxx14
    pattern: 'error: (?:''(?:make_unique|enable_if_t|index_sequence|decay_t)'' (?:is not a member of|in namespace)|no (?:member|template) named ''(?:make_unique|enable_if_t)'' in namespace) ''std'''
    when: {lacks: '-std=(?:c|gnu)\+\+(?:1[47yz]|2\w) |is defined in header'}
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This code needs C++14 and GCC 5 or newer. Add `-std=c++14` to `CXXFLAGS` (with CMake,
          `-DCMAKE_CXX_STANDARD=14`), replacing any older standard.
        source: https://github.com/gcc-mirror/gcc/blob/master/gcc/doc/standards.texi
    match: ['ring.cc:8:12: error: ''make_unique'' is not a member of ''std''']
    no_match: ['ring.cc:8:12: error: ''unique_ptr'' is not a member of ''std''']
