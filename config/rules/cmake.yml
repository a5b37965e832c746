# CMake wraps its messages at about 80 columns, so these patterns keep to a message's first words.
rules:
  - id: cmake-error
    pattern: 'CMake Error(?: at | in |:)'
    type: configure-error
    phase: build
    weight: error
    match: ['CMake Error at CMakeLists.txt:7 (find_package):']
    no_match: ['See also "/src/build/CMakeFiles/CMakeError.log".']

  # Its GUI prints status lines without their `-- `, so only the heading tells a required package from an optional one.
  - &package-not-found
    id: cmake-package-not-found
    pattern: 'Could NOT find (?P<dependency>(?P<cmake_package>[\w+-]+))'
    unless:
      - '-- +Could NOT|Found unsuitable'
      - 'find JNI\b'
    near: &required 'CMake Error|^\s*Call Stack \(most'
    type: missing-dependency
    phase: build
    match: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Vulkan (missing: Vulkan_LIBRARY) (found"]
    no_match: ['-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)']

  - <<: *package-not-found
    id: cmake-package-not-found-fragment
    near: []
    when: &fragment
      lacks: 'CMake Error|Configuring done|Generating done|Build files have been written|^(?:Found|Looking for|Performing Test) '

  - &components-not-found
    id: cmake-components-not-found
    pattern: 'Could NOT find (?P<owner>[\w+-]+) \(missing:(?P<list>[^)]*)'
    items: '(?P<sign>[\w.+-]+)'
    unless: '-- +Could NOT|find JNI\b'
    near: *required
    type: missing-dependency
    phase: build
    match: ["CMake Error at FindKF5.cmake:93 (message):\n  Could NOT find KF5 (missing: CoreAddons I18n\n  ItemModels) (found version"]
    no_match: ['-- Could NOT find KF5 (missing: CoreAddons)']

  - <<: *components-not-found
    id: cmake-components-not-found-fragment
    near: []
    when: *fragment

  # CMake goes on after this, but a project seldom names a minimum version for something that it can do without.
  - id: cmake-versioned-package-not-found
    pattern: '-- Could NOT find (?P<cmake_package>(?P<owner>[\w+-]+)) \(missing:(?P<list>[^)]*)\).*Required is at least'
    items: '(?P<sign>[\w.+-]+)'
    unless: 'find (?:Doxygen|Sphinx|GTest|Git)\b'
    when: {mentions: 'CMake Error'}
    type: missing-dependency
    phase: build
    weight: symptom
    match: ['-- Could NOT find Boost (missing: Boost_INCLUDE_DIR system) (Required is at least version "1.60.0")']
    no_match: ['-- Could NOT find Boost (missing: Boost_INCLUDE_DIR)']

  # feature_summary prints its list first, and fails after it.
  - id: cmake-required-packages-listed
    pattern: 'The following REQUIRED packages have not been found:(?P<list>(?:\n[ \t]*(?:[^-C\s].*|C[^M].*)?)*)'
    items: '^\s*\* (?P<dependency>(?P<cmake_package>[\w+-]+))'
    when: {mentions: 'REQUIRED package\(s\) are missing|Configuring incomplete'}
    type: missing-dependency
    phase: build
    match: ["-- The following REQUIRED packages have not been found:\n\n * ECM (required version >= 1.0.0)"]
    no_match: ['-- The following OPTIONAL packages have not been found:']

  - id: cmake-modules-listed
    pattern: 'The following required packages were not found:(?P<list>(?:\n[ \t]*(?:- .*)?)*)'
    items: '- (?P<pkgconfig>[\w.+-]+)'
    type: missing-dependency
    phase: build
    match: ["  The following required packages were not found:\n\n   - libdw>=0.170\n   - hwloc"]
    no_match: ['-- The following OPTIONAL packages have not been found:']

  # One package's CMake files name a file that is in another package.
  - id: cmake-imported-file-missing
    pattern: 'The imported target "[^"]+" references the file(?P<list>\s*"[^"]*)?'
    items: '/bin/(?P<program>[\w.+-]+)$|/lib(?P<library>[\w+-]+)\.(?:a|so)$'
    type: missing-dependency
    phase: build
    match: ["  The imported target \"Qt5::lconvert\" references the file\n\n     \"/usr/lib/qt5/bin/lconvert\""]
    no_match: ['-- Imported target Qt5::Core']

  # An optional package prints the same words under "CMake Warning".
  - &config-not-found
    id: cmake-config-not-found
    pattern:
      - 'By not providing "Find(?P<cmake_package>[\w+-]+)\.cmake"'
      - 'Could not find a package configuration file provided by(?: "(?P<cmake_package>[\w+-]+)")?'
    near: 'CMake Error .*\(find_(?:package|dependency)\)'
    type: missing-dependency
    phase: build
    fixes:
      - id: cmake-prefix-path
        text: >-
          If that package is installed outside the system's directories, CMake has to be told where: configure a new build
          directory with `-DCMAKE_PREFIX_PATH=<its prefix>`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        when: {mentions: '(?i)\b(?:installed|built|compiled)\b[^.\n]{0,40}(?:from source|(?:in|to|under|at) \W?(?:/opt|/home|~/))', lacks: 'CMAKE_PREFIX_PATH='}
    match: ["CMake Error at CMakeLists.txt:7 (find_package):\n  By not providing \"FindQt5Svg.cmake\" in CMAKE_MODULE_PATH this project has"]
    no_match: ['-- Found Qt5Svg: /usr/lib/cmake/Qt5Svg']

  - <<: *config-not-found
    id: cmake-config-not-found-fragment
    near: []
    when: {lacks: 'CMake Warning'}

  # CMake wraps a long name onto the next line.
  - id: cmake-config-not-found-wrapped
    pattern: '^\s*"(?P<cmake_package>[\w+-]+)" (?:with any|\(requested)'
    near: 'CMake Error .*\(find_(?:package|dependency)\)'
    type: missing-dependency
    phase: build
    match: ["CMake Error at CMakeLists.txt:3 (find_package):\n  \"KF5SyntaxHighlighting\" with any of the following names:"]
    no_match: ['  "Qt5Svg", but CMake did not find one.']

  - id: cmake-jdk-not-found
    pattern: 'Could NOT find JNI\b'
    near: 'CMake Error'
    type: missing-dependency
    phase: build
    fixes:
      - id: jdk-headers-missing
        text: >-
          CMake needs a full JDK, not a JRE or a headless one. Install it, point `JAVA_HOME` at the directory that holds
          `include/jni.h`, and configure a new build directory.
        source: https://github.com/jvm-profiling-tools/honest-profiler/issues/86
    match: ["-- Could NOT find JNI (missing: JAVA_INCLUDE_PATH)\nCMake Error: The following variables are used in this project"]
    no_match: ['-- Could NOT find JNI (missing: JAVA_INCLUDE_PATH)']

  - &package-version
    id: cmake-package-version
    pattern:
      - 'Could NOT find \S+ Found unsuitable version'
      - 'Could not find a configuration file for package "[\w+-]+" that'
      - 'Detected version of \S+ is too (?:old|new)'
    unless: '-- +Could NOT'
    near: 'CMake Error'
    type: toolchain-version
    phase: build
    fixes:
      - id: cmake-package-version
        text: >-
          CMake found this package, but not in a version that the project accepts. Install a suitable one, in a directory
          of its own if your system has none, and configure a new build directory with
          `-DCMAKE_PREFIX_PATH=<that directory>`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
    match:
      - "CMake Error at CMakeLists.txt:3 (find_package):\n  Could NOT find ZLIB: Found unsuitable version \"1.2.13\", but required is at"
      - "CMake Error at FindBoost.cmake:1657 (message):\n  Detected version of Boost is too old.  Requested version was 1.58 (or"
    no_match: ['-- Could NOT find ZLIB: Found unsuitable version "1.2.13", but required is at least "9"']

  - <<: *package-version
    id: cmake-package-version-fragment
    near: []
    when: {lacks: 'CMake Warning|Configuring done|Generating done'}

  - id: cmake-library-not-found
    pattern: 'Could not find (?:(?P<dependency>[[:alnum:]]+)\S*|\S+) using the following names:(?: (?P<library>[\w+.-]+))?'
    near: '\(find_library\)'
    type: missing-dependency
    phase: build
    match: ["CMake Error at CMakeLists.txt:7 (find_library):\n  Could not find PFM using the following names: pfm"]
    no_match: ["CMake Error at CMakeLists.txt:7 (find_program):\n  Could not find NASM using the following names: nasm"]

  - id: cmake-program-not-found
    pattern: 'Could not find \S+ using the following names:(?: (?P<program>[\w+.-]+))?'
    near: '\(find_program\)'
    type: missing-dependency
    phase: build
    match: ["CMake Error at CMakeLists.txt:7 (find_program):\n  Could not find NASM using the following names: nasm"]
    no_match: ["CMake Error at CMakeLists.txt:7 (find_library):\n  Could not find PFM using the following names: pfm"]

  - id: cmake-file-not-found
    pattern:
      - 'Could not find \S+ using the following files:(?: (?P<header>[\w+./-]+))?'
      - 'variables are used in this project, but they are set to NOTFOUND'
      - 'Unable to find the (?:requested (?P<cmake_package>Boost) libraries|Boost header files)'
      - 'Failed to find (?:required )?Qt component "(?P<qt6_component>\w+)'
      - 'Could not find (?:a valid |the )?(?P<cmake_package>Qt[56]?\w*) (?:installation|libraries)'
      - 'gtk libraries were not found\. +\(missing: (?P<cmake_package>GTK2)'
      - 'REQUIRED package\(s\) are missing'
    type: missing-dependency
    phase: build
    match: ['CMake Error: The following variables are used in this project, but they are set to NOTFOUND.']
    no_match: ['-- PAPI_LIBRARY: PAPI_LIBRARY-NOTFOUND']

  - id: cmake-variable-not-found
    pattern:
      - '^\s*(?:FIND_|X11_)?(?P<dependency>[[:alnum:]]+)(?:_\w+)?_(?:LIB|INCLUDE)\w*(?: \(ADVANCED\))?$'
      - '^\s*(?P<dependency>LIB[A-Z]\w+)(?: \(ADVANCED\))?$'
      - '^\s*(?i:lib)_(?P<dependency>[a-z]\w+)$'
    near: 'they are set to NOTFOUND'
    type: missing-dependency
    phase: build
    match:
      - "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\ntinfo_LIBRARY"
      - "they are set to NOTFOUND.\nlib_lldb"
    no_match: ['tinfo_LIBRARY']

  # A project's own message(FATAL_ERROR), or its configure script's.
  - id: cmake-message-missing
    pattern: '(?i)^\s*(?:(?:could ?n.t|could not|cannot|can not|can.t|unable to|failed to) (?:find|locate) |\S.{0,60}\b(?:not found|not installed|is missing)\b)'
    unless: '^\s*-- |CMake (?:Error|Warning)|Could NOT find|(?i)submodule|A required package|File not found'
    near: 'CMake Error at .*\((?i:message)\)'
    type: missing-dependency
    phase: build
    match: ["CMake Error at CMakeLists.txt:7 (message):\n  OpenCL library is not found."]
    no_match: ['-- Looking for papi.h - not found']

  # find_package_handle_standard_args with the project's own text, which still ends in the variables.
  - id: cmake-variables-listed
    pattern: '\(missing:(?P<list>[^)]*)'
    items: '\b(?P<dependency>[[:alnum:]]+)(?:_\w+)?_(?:LIB|INCLUDE|EXECUTABLE)'
    near: 'CMake Error at \S*FindPackageHandleStandardArgs'
    unless: '^\s*-- |Could NOT find'
    type: missing-dependency
    phase: build
    match: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Get the parser first (missing: JSONC_LIBRARY)"]
    no_match: ["CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n-- Get it (missing: JSONC_LIBRARY)"]

  - id: cmake-message-version
    pattern: '(?i)\b(?:unsupported \S+ version|too old|requires? (?:at least )?\S+ (?:version )?(?:>= ?)?\d+\.\d|version must be at least|\d or (?:newer|later|higher|greater|above) is (?:required|needed))'
    unless: '^\s*-- '
    near: 'CMake Error at .*\((?i:message)\)'
    type: toolchain-version
    phase: build
    match: ["CMake Error at CMakeLists.txt:7 (message):\n  GCC version must be at least 8.0"]
    no_match: ["CMake Warning at CMakeLists.txt:7 (message):\n  GCC version must be at least 8.0"]

  - id: cmake-too-old
    pattern:
      - 'CMake [\d.]+ or higher is required'
      - 'Policy "CMP\d+" is not known to this version of CMake'
      - 'Unknown CMake command "(?:FetchContent_MakeAvailable|add_link_options|target_link_options|target_link_directories|add_compile_definitions|cmake_path|target_precompile_headers|block)"'
      - '_STANDARD is set to invalid value ''(?:17|20|23)''|The compiler feature "(?:cxx|c)_std_\d+" is not known'
      - '(?:list|string|file) does not recognize sub-command|Could not create named generator Visual Studio 1[6-9]'
      - 'Unknown CMake command "(?:add_jar|target_sources|target_compile_features|include_guard|check_ipo_supported|cmake_language|check_linker_flag)"|[Ii]nvalid command line argument: --preset'
      - 'of type OBJECT_LIBRARY may not be linked'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Your CMake is older than this project needs. `pip install cmake` in a virtual environment gives a current one
          without touching the system's; check with `cmake --version` in a new shell, then configure again.
        source: https://github.com/scikit-build/cmake-python-distributions/blob/main/README.rst
    match:
      - '  CMake 3.31 or higher is required.  You are running version 3.25.1'
      - '  CXX_STANDARD is set to invalid value ''17'''
      - '  list does not recognize sub-command TRANSFORM'
      - '  Unknown CMake command "target_sources".'
      - '  Target "core" of type OBJECT_LIBRARY may not be linked into another target.'
    no_match: ['  Policy CMP0135 is not set.']

  - id: cmake-too-new
    pattern: 'Compatibility with CMake < 3\.5 has been removed'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          CMake 4 refuses projects, or their bundled dependencies, that declare a minimum below 3.5. Run
          `export CMAKE_POLICY_VERSION_MINIMUM=3.5` (or pass `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`) and configure again,
          or use CMake 3.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_POLICY_VERSION_MINIMUM.rst
    match: ['  Compatibility with CMake < 3.5 has been removed from CMake.']
    no_match: ['  Compatibility with CMake < 3.5 will be removed from a future version of']

  - id: cmake-stale-cache
    pattern:
      - 'Does not match the (?:generator|platform|toolset) used previously|CMake Error: Error: generator (?:platform|toolset)? ?: '
      - 'is different than the directory .* where CMakeCache\.txt was created|does not match the source .* used to generate cache'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The build directory was configured for another generator or location. Use a new one, or delete its
          `CMakeCache.txt` and `CMakeFiles` (CMake 3.24 and later: add `--fresh`) and pass your `-D` options again.
        source: &cmake-manual https://github.com/Kitware/CMake/blob/master/Help/manual/cmake.1.rst
    match: ['Does not match the generator used previously: Unix Makefiles']
    no_match: ['-- Build files have been written to: /src/build']

  - id: cmake-wrong-directory
    pattern: 'does not appear to contain CMakeLists\.txt'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          CMake was pointed at a directory without a `CMakeLists.txt`. Change to the one that has it, usually the top of
          the checkout, and run `cmake -S . -B build`.
        source: *cmake-manual
        when: {lacks: '(?i)Performing configure step|third.?party|external|submodule'}
    match: ['CMake Error: The source directory "/src/build" does not appear to contain CMakeLists.txt.']
    no_match: ['  does not contain a CMakeLists.txt file.']

  - id: cmake-compiler-not-found
    pattern:
      - 'No CMAKE_(?:C|CXX|Fortran|ASM\w*|HIP)_COMPILER could be found'
      - 'is not a full path (?:and was not found in the PATH|to an existing compiler tool)'
      - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable'
    type: missing-dependency
    phase: build
    fixes:
      - id: developer-prompt
        text: >-
          Install Visual Studio's "Desktop development with C++" workload, then configure a new build directory from the
          "x64 Native Tools Command Prompt", which puts the compiler on `PATH`.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/building-on-the-command-line.md
        when: {os: [windows], mentions: 'Visual Studio|NMake|\bcl(?:\.exe)?\b', lacks: 'Fortran_COMP|HIP_COMP|ASM\w*_COMP'}
      - text: >-
          Install a C++ compiler (`g++`, called `gcc-c++` on Fedora and openSUSE), or name yours with
          `-DCMAKE_CXX_COMPILER=<full path>`, and configure a new build directory.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CXX.rst
        when: {os: [linux], mentions: 'No CMAKE_CXX_COMPILER', lacks: 'Visual Studio|NMake'}
    match: ['  No CMAKE_CXX_COMPILER could be found.']
    no_match: ['-- Looking for a Fortran compiler - NOTFOUND']

  - id: cmake-build-program-not-found
    pattern: 'unable to find a build program corresponding to "'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Ninja is not installed or not on `PATH`. Install it (the package is `ninja-build` or `ninja`), or configure a
          new build directory without `-G Ninja`.
        source: *cmake-manual
        when: {mentions: 'corresponding to "Ninja'}
      - id: install-make
        text: CMake writes Makefiles here, and `make` is not installed. Install the package `make` and configure again.
        source: *cmake-manual
        when: {os: [linux], mentions: 'corresponding to "Unix'}
    match: ['CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.']
    no_match: ['CMake Error: Could not create named generator Ninj']

  - id: cmake-script-error
    pattern:
      - 'Unknown CMake command "|Parse error\.  |include could not find (?:load|requested) file|Cannot find source file:'
      - 'called with (?:incorrect number of|invalid) arguments|Could not create named generator|Cannot specify link libraries for target'
    weight: error
    type: configure-error
    phase: build
    match: ['  Unknown CMake command "cpack_add_component_group".']
    no_match: ['-- Configuring done']

  - id: cmake-failed
    pattern:
      - 'Configuring incomplete, errors occurred|CMake Generate step failed'
      - '^\s*(?:Build|CMake) step for \S+ failed|CMAKE_\w+_COMPILER not set, after EnableLanguage'
    phase: build
    weight: echo
    generic: true
    match: ['-- Configuring incomplete, errors occurred!']
    no_match: ['-- Generating done']

  - id: cmake-probe
    pattern: '^\s*-- (?:Performing Test \S+ - Failed|Detecting .* - failed|Looking for \S*(?i:error|fail))'
    weight: harmless
    match: ['-- Performing Test CMAKE_HAVE_LIBC_PTHREAD - Failed']
    no_match: ['  Could NOT find Boost (missing: Boost_INCLUDE_DIR)']

  # What CMake misses after this may be only what that file would have told it how to find.
  - id: cmake-own-file-missing
    pattern: 'include could not find (?:load|requested) file'
    near: '^\s*(?:\./)?\w[\w.-]*(?:/[\w.-]+)+\.cmake\s*$'
    type: configure-error
    phase: build
    match: ["CMake Error at CMakeLists.txt:9 (include):\n  include could not find load file:\n\n    cmake/flags.cmake"]
    no_match: ["CMake Error at CMakeLists.txt:9 (include):\n  include could not find load file:\n\n    /usr/lib/llvm/Exports.cmake"]

  - id: cmake-module-too-new
    pattern: '^\s*(?:FetchContent|UseJava|CheckIPOSupported|CheckLinkerFlag|CheckCompilerFlag|GNUInstallDirs)$'
    near: 'include could not find (?:load|requested) file'
    type: toolchain-version
    phase: build
    fixes:
      - id: cmake-too-old
        text: >-
          That module comes with a newer CMake than yours. Upgrade it, as with `pip install cmake` in a virtual
          environment (on CentOS 7, use `cmake3`), and configure again.
        source: https://github.com/scikit-build/cmake-python-distributions/blob/main/README.rst
    match: ["CMake Error at CMakeLists.txt:24 (include):\n  include could not find load file:\n\n    FetchContent"]
    no_match: ['FetchContent']

  - id: openssl-outside-the-system
    pattern:
      - 'Could NOT find OpenSSL\b'
      - 'fatal error: ''openssl/\w+\.h'' file not found|library (?:not found for -l(?:ssl|crypto)\b|''(?:ssl|crypto)'' not found)'
    unless: '-- +Could NOT'
    type: missing-dependency
    phase: build
    weight: hint
    fixes:
      - text: >-
          macOS has no OpenSSL to build with, and Homebrew keeps its own out of the search path. Run `brew install
          openssl`, then give CMake `-DOPENSSL_ROOT_DIR=$(brew --prefix openssl)`. For other builds, set `CPATH` and
          `LIBRARY_PATH` to its `include` and `lib`.
        source: https://github.com/Kitware/CMake/blob/master/Modules/FindOpenSSL.cmake
        when: {os: [macos], mentions: '(?i)macos|\bos ?x\b|darwin|/Users/|brew|AppleClang'}
        tried: 'OPENSSL_ROOT_DIR='
      - id: openssl-on-windows
        text: >-
          On Windows, install OpenSSL with vcpkg, or in MSYS2 with `pacman -S mingw-w64-x86_64-openssl`. Then give CMake
          its folder with `-DOPENSSL_ROOT_DIR=<folder>` in a new build directory.
        source: https://github.com/Kitware/CMake/blob/master/Modules/FindOpenSSL.cmake
        when: {os: [windows], mentions: '(?i)msys|mingw|visual studio|\b[a-z]:[\\/]'}
        tried: 'OPENSSL_ROOT_DIR='
    match: ['  Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the']
    no_match: ['-- Found OpenSSL: /usr/lib/libcrypto.so']

  - id: build-inside-the-sources
    pattern: '(?i)in-source builds? (?:are|is) (?:not (?:allowed|supported|permitted)|disabled|forbidden|prohibited)'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          Delete the `CMakeCache.txt` and `CMakeFiles` that this attempt left in the source directory; while they exist,
          the error comes back. Then run `cmake -S . -B build`.
        source: https://github.com/Kitware/CMake/blob/master/Help/manual/cmake.1.rst
        tried: 'CMakeCache'
    match: ['  In-source builds are not allowed.']
    no_match: ['-- Build files have been written to: /src']

  - id: cmake-policy-removed
    pattern: 'Policy CMP\d+ may not be set to OLD behavior'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          CMake 4 dropped an old behaviour that this project asks for. Build a newer release of the project, or use CMake 3:
          `pip install "cmake<4"` in a virtual environment.
        source: https://cmake.org/cmake/help/latest/release/4.0.html
    match: ['  Policy CMP0053 may not be set to OLD behavior because this version of CMake']
    no_match: ['  The OLD behavior for policy CMP0053 will be removed from a future version']

  - id: qt4-not-found
    pattern: 'Found unsuitable Qt version .* this code requires Qt 4'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The build looks for Qt 4, which current systems no longer have. Many projects do so only when they find no Qt 5:
          install `qtbase5-dev` (`qt5-qtbase-devel` on Fedora), and configure a new build directory. Otherwise build a newer
          release of the project.
        source: https://cmake.org/cmake/help/latest/module/FindQt4.html
        when: {os: [linux]}
        tried: 'qtbase5-dev'
    match: ['  Found unsuitable Qt version "" from NOTFOUND, this code requires Qt 4.x']
    no_match: ['-- Found Qt4: /usr/bin/qmake']

  # LLVM's CMake files name the libraries that it was built with, and its package does not always bring them.
  - id: llvm-link-interface-incomplete
    pattern: '^\s*(?:(?P<library>zstd)::libzstd_\w+|(?P<cmake_package>ZLIB|LibXml2|CURL)::\w+|(?P<dependency>LibEdit)::LibEdit)$'
    near: 'The link interface of target "LLVM'
    type: missing-dependency
    phase: build
    match: ["  The link interface of target \"LLVMSupport\" contains:\n\n    zstd::libzstd_shared"]
    no_match: ['    zstd::libzstd_shared']
