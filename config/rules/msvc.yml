# MSVC, link.exe, MSBuild and NMake. The codes are the same in every language, so most patterns use nothing else.
rules:
  - id: msvc-error
    pattern:
      - '(?:error|错误|錯誤|Fehler|erreur|ошибка|エラー|오류|Error) (?:C[1-7]\d{3}|CS\d{4}|RC\d{4})\b'
      - "Error\tC[1-7]\\d{3}\\b"
    type: compile-error
    phase: build
    weight: error
    match:
      - 'tool.cc(42): error C3861: ''SetTracingAPIs'': identifier not found'
      - "Error\tC2065\t'x': undeclared identifier\ttool"
    no_match: ["tool.cc(42): warning C4996: 'getenv': This function or variable may be unsafe."]

  - id: msvc-header-not-found
    pattern: ['\bC1083\b[^'']*''(?P<header>[\w./+-]+)''', 'error C1083', 'Cannot open include file: ''(?P<header>[\w./+-]+)''']
    unless: 'compiler generated file|source file|Permission denied'
    type: missing-dependency
    phase: build
    match: ["a.c(1): fatal error C1083: Cannot open include file: 'nvtx3/nvToolsExt.h': No such file or directory"]
    no_match: ["a.c : fatal error C1083: Cannot open compiler generated file: 'a.obj': Permission denied"]

  - id: msvc-environment-not-set
    pattern:
      - '''(?:cl|nmake|msbuild|MSBuild)(?:\.exe)?'' is not recognized'
      - 'C1083: .*''(?:stdio|stddef|stdlib|corecrt|[wW]indows|io|basetsd)\.h''|error C1034|LNK1104: .*''(?:kernel32|LIBCMTD?|MSVCRTD?)\.lib'''
      - 'Cannot find compiler ''cl\.exe'' in PATH|LNK1158: cannot run ''rc\.exe''|^\s*''nmake'' ''-\?'''
    type: missing-dependency
    phase: build
    fixes:
      - id: developer-prompt
        text: >-
          Build from Visual Studio's "x64 Native Tools Command Prompt", which sets the paths of the compiler and the
          Windows SDK. If it is missing or fails too, install the "Desktop development with C++" workload with a Windows SDK.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/building-on-the-command-line.md
        tried: '(?i)native tools|developer (?:command )?prompt|vcvars'
    match: ["'nmake' is not recognized as an internal or external command,"]
    no_match: ["a.c(1): fatal error C1083: Cannot open include file: 'CL/cl.h': No such file or directory"]

  - id: msvc-warning-as-error
    pattern: 'error C2220'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          `/WX` turns the warning printed next to this line into an error. Turn off "Treat Warnings As Errors"
          (`TreatWarningAsError` in the project file), or silence just that warning with `/wd<number>`.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/compiler-error-c2220.md
    match: ['a.cpp(9,5): error C2220: the following warning is treated as an error']
    no_match: ["a.cpp(9,5): warning C4996: 'getenv': This function or variable may be unsafe."]

  - id: msvc-source-encoding
    pattern: 'error C(?:2001|2220)\b'
    when: {mentions: 'warning C4819'}
    type: compile-error
    phase: build
    fixes:
      - text: The compiler reads UTF-8 sources in your system's code page. Add `/utf-8` to the compiler flags.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/reference/utf-8-set-source-and-executable-character-sets-to-utf-8.md
    match: ['a.cpp(12): error C2001: newline in constant']
    no_match: ['a.cpp(1): warning C4819: The file contains a character that cannot be represented in the current code page (936).']

  - id: msvc-too-many-sections
    pattern: 'error C1128'
    type: compile-error
    phase: build
    fixes:
      - text: The object file outgrew its default format, as template-heavy debug builds do. Add `/bigobj` to the compiler flags.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1128.md
    match: ['a.cpp : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj']
    no_match: ['cl /bigobj /c a.cpp']

  - id: msvc-out-of-memory
    pattern: 'error (?:C1060|C1002|C1076|C3859|LNK1102)\b'
    type: resource-exhausted
    phase: build
    fixes:
      - text: >-
          Use the 64-bit compiler, which can address more memory (`-T host=x64` with CMake's Visual Studio generators),
          and run fewer jobs at once.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1060.md
    match: ['a.cpp(90): fatal error C1060: compiler is out of heap space']
    no_match: ['a.cpp(90): fatal error C1061: compiler limit: blocks nested too deeply']

  - id: msvc-link-error
    pattern:
      - '(?:error|错误|Fehler|erreur|ошибка|Error) LNK\d{4}'
      - 'unresolved external symbol'
      - "Error\tLNK\\d{4}"
    unless: 'LNK1120|LNK1169'
    type: link-error
    phase: build
    weight: error
    match: ['main.obj : error LNK2019: unresolved external symbol f referenced in function main']
    no_match: ['app.exe : fatal error LNK1120: 1 unresolved externals']

  - id: msvc-library-not-found
    pattern:
      - 'LNK(?:1104|1181)\b.*[''"](?:lib)?(?P<dependency>(?P<library>[\w+-]+))\.lib\b'
      - 'LNK(?:1104|1181)\b.*\.lib\b'
      - 'lld-link: error: could not open ''(?:lib)?(?P<library>[\w+-]+)\.lib'''
    type: missing-dependency
    phase: build
    match: ["LINK : fatal error LNK1181: cannot open input file 'OpenCL.lib'"]
    no_match: ["LINK : fatal error LNK1104: cannot open file 'app.exe'"]

  - id: msvc-runtime-mismatch
    pattern: 'LNK2038\b.*(?:RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)'
    type: link-error
    phase: build
    fixes:
      - text: >-
          The two files in the error were built with different settings. Build the program and every library in the same
          configuration (Debug or Release) and with the same runtime (`/MD` or `/MT`; in CMake, `CMAKE_MSVC_RUNTIME_LIBRARY`).
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/tool-errors/linker-tools-error-lnk2038.md
    match: ["a.lib(a.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease'"]
    no_match: ["a.obj : error LNK2038: mismatch detected for '_MSC_VER': value '1600' doesn't match value '1900'"]

  - id: msvc-machine-mismatch
    pattern: 'error LNK1112'
    type: link-error
    phase: build
    fixes:
      - text: >-
          Objects for different CPUs are being mixed. Use a new build directory, the command prompt for your target (such
          as "x64 Native Tools"), and libraries built for that same target.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/tool-errors/linker-tools-error-lnk1112.md
    match: ["a.obj : fatal error LNK1112: module machine type 'x86' conflicts with target machine type 'x64'"]
    no_match: ['LINK : warning LNK4068: /MACHINE not specified; defaulting to X64']

  - id: msbuild-toolset-missing
    pattern: '\bMSB80(?:20|36)\b'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The project names a toolset or Windows SDK that is not installed. Add that version in the Visual Studio
          Installer, or right-click the solution and choose "Retarget solution" to use yours.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/porting/upgrading-projects-from-earlier-versions-of-visual-cpp.md
        when: {lacks: 'Windows(?:Kernel|User)ModeDriver|WindowsApplicationForDrivers'}
        tried: '(?i)\bretargett?ed'
    match: ["error MSB8020: The build tools for v142 (Platform Toolset = 'v142') cannot be found."]
    no_match: ['warning MSB8029: The Intermediate directory or Output directory cannot reside under the Temporary directory']

  - id: msbuild-spectre-libraries
    pattern: 'error MSB8040'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          In the Visual Studio Installer, under "Individual components", add the Spectre-mitigated libraries for your
          exact toolset version and architecture.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/reference/qspectre.md
    match: ['error MSB8040: Spectre-mitigated libraries are required for this project.']
    no_match: ['warning MSB8038: Spectre mitigation is enabled but Spectre mitigated libraries are not found.']

  - id: atl-or-mfc-missing
    pattern: ['(?:C1083|RC1015)\b.*[''"](?:atl\w+|afx\w+)\.h\b', '\bMSB8041\b']
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This needs ATL (`atl*.h`) or MFC (`afx*.h`), which Visual Studio may leave out. Add it in the Visual Studio Installer,
          under "Individual components", for the toolset version that the project uses.
        source: https://github.com/microsoft/terminal/issues/483
    match: ["precomp.h(26): fatal error C1083: Cannot open include file: 'atlbase.h': No such file or directory"]
    no_match: ["precomp.h(26): fatal error C1083: Cannot open include file: 'atlas.hpp': No such file or directory"]

  - id: msbuild-error
    pattern:
      - '[Ee]rror (?:MSB|NETSDK|NU)\d{4}'
      - 'error D80\d\d'
      - 'could not find any instance of Visual Studio'
      - "Error\tMSB\\d{4}"
    unless: 'MSB(?:3073|3721|6006|8066)'
    type: configure-error
    phase: build
    weight: error
    match: ['a.vcxproj(31,3): error MSB4019: The imported project "a.props" was not found.']
    no_match: ['error MSB6006: "cmd.exe" exited with code 1.']

  - id: msbuild-failed
    pattern: ['error (?:MSB(?:3073|3721|6006|8066)|LNK1120|LNK1169|U1077)\b', '^\s*Build FAILED\.|Done [Bb]uilding [Pp]roject .* -- FAILED']
    phase: build
    weight: echo
    generic: true
    match: ["NMAKE : fatal error U1077: 'cl.exe' : return code '0x2'"]
    no_match: ['Build succeeded.']

  - id: msvc-objects-of-other-compiler
    pattern: 'error (?:C1047|C1900)\b|unrecognized flag ''\S+'' in ''p2'''
    type: link-error
    phase: build
    fixes:
      - text: >-
          A library was built by another version of the compiler, and link-time code generation needs the same version
          everywhere. Update Visual Studio, or rebuild that library and the program from clean with one compiler.
        source: https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/error-messages/compiler-errors-1/fatal-error-c1047.md
    match: ['LINK : fatal error C1007: unrecognized flag ''-Ot'' in ''p2''']
    no_match: ['fatal error C1004: unexpected end-of-file found']

  - id: dotnet-sdk-missing
    pattern: 'error (?:NETSDK1045|MSB3644)\b|A compatible (?:installed )?\.NET (?:Core )?SDK (?:for global\.json )?.*was not found'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          The project targets a .NET version that is not installed for building. Install the SDK or Developer Pack of
          the version in the message; `dotnet --list-sdks` shows yours. A new SDK may also need a newer Visual Studio.
        source: https://learn.microsoft.com/en-us/dotnet/core/tools/sdk-errors/netsdk1045
    match: ['error NETSDK1045: The current .NET SDK does not support targeting .NET 8.0.']
    no_match: ['warning NETSDK1138: The target framework is out of support']

  - id: nuget-not-restored
    pattern: 'references NuGet package\(s\) that are missing|project\.assets\.json. not found'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The NuGet packages have not been downloaded. Run `nuget restore`, `dotnet restore` or `msbuild -t:restore` on
          the solution, then build again.
        source: https://learn.microsoft.com/en-us/nuget/consume-packages/package-restore
        tried: '(?i)(?:nuget|dotnet) restore|restored'
    match: ['error : This project references NuGet package(s) that are missing on this computer.']
    no_match: ['Restoring NuGet packages...']

  - id: npcap-sdk-missing
    pattern: ['(?i)(?:LNK1\d+|could not open).*\b(?:wpcap|packet)\.lib\b|cannot find -l(?:wpcap|packet)\b', '\bpcap\.h\W{0,2} ?(?:No such file|(?:file )?not found)']
    when: {os: [windows], mentions: '(?i)windows|\b[a-z]:\\|wpcap|\.lib\b'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          On Windows that file is in the Npcap SDK, a separate download from [Npcap](https://npcap.com/) itself. Unpack
          it, and add its `Lib\x64` to `LIB` and its `Include` to `INCLUDE`, or give MinGW those folders with `-L` and
          `-I`.
        source: https://npcap.com/guide/npcap-devguide.html
    match: ["LINK : fatal error LNK1181: cannot open input file 'wpcap.lib'"]
    no_match: ["LINK : fatal error LNK1181: cannot open input file 'zlib.lib'"]

  - id: posix-header-on-msvc
    pattern: 'C1083\b.*''(?:unistd|pthread|dlfcn|sys/(?:time|mman|socket|resource|wait|ioctl|syscall))\.h'''
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          That header belongs to Linux and other POSIX systems, and Microsoft's compiler has none. Unless the project has a
          switch to leave this part out, build it in WSL.
        source: https://learn.microsoft.com/en-us/windows/wsl/install
        tried: '(?i)\bwsl|(?:support|port)\w* (?:for |to )?windows|windows support'
    match: ["a.c(1): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"]
    no_match: ["a.c(1): fatal error C1083: Cannot open include file: 'zlib.h': No such file or directory"]

  - id: driver-kit-missing
    pattern: ['C1083\b.*''(?:ntddk|ntifs|wdm|wdf|fltKernel)\.h''', 'MSB8020\b.*Windows(?:(?:Kernel|User)ModeDriver|ApplicationForDrivers)']
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          A driver needs the Windows Driver Kit (WDK). Install it with its Visual Studio extension, in the same version as your
          Windows SDK, or leave the driver's project out of the build.
        source: https://learn.microsoft.com/en-us/windows-hardware/drivers/download-the-wdk
        tried: '(?i)installed\b.{0,30}\bWDK|\bWDK\b.{0,30}installed'
    match: ["driver.c(1): fatal error C1083: Cannot open include file: 'ntddk.h': No such file or directory"]
    no_match: ["a.c(1): fatal error C1083: Cannot open include file: 'windows.h': No such file or directory"]

  - id: dia-sdk-not-found
    pattern: '(?:C1083|LNK1104|LNK1181)\b.*(?:''(?:dia2|cvconst|diacreate)\.h|diaguids\.lib)'''
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          That file is in the folder `DIA SDK` of Visual Studio, which is not searched by default. Add its `include` and
          `lib\amd64` to the search paths, and correct the path if the project names another edition's.
        source: https://learn.microsoft.com/en-us/visualstudio/debugger/debug-interface-access/debug-interface-access-sdk
    match: ["pdb.cpp(4): fatal error C1083: Cannot open include file: 'dia2.h': No such file or directory"]
    no_match: ["pdb.cpp(4): fatal error C1083: Cannot open include file: 'media2.h': No such file or directory"]

  - id: python-debug-library-missing
    pattern: 'LNK(?:1104|1181)\b.*python\d+_d\.lib'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          A Debug build links Python's debug library. Build the Release or RelWithDebInfo configuration, or run Python's
          installer again and tick "Download debug binaries".
        source: https://docs.python.org/3/using/windows.html
    match: ["LINK : fatal error LNK1104: cannot open file 'python39_d.lib'"]
    no_match: ["LINK : fatal error LNK1104: cannot open file 'python39.lib'"]

  - id: visual-studio-not-found
    pattern: 'could not find any instance of Visual Studio'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          CMake was asked for a Visual Studio that is not installed, or that lacks the "Desktop development with C++"
          workload. Install that, or name yours in a new build directory, as in `-G "Visual Studio 17 2022"`.
        source: https://cmake.org/cmake/help/latest/manual/cmake-generators.7.html
    match: ['  could not find any instance of Visual Studio.']
    no_match: ['-- Building for: Visual Studio 17 2022']
