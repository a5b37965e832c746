# What scripts/build_package_index.py cannot work out from Debian's lists. Patterns match a whole name and ignore white
# space. Run the script after a change.

# The first gives the files. Every package's name is checked against all of them.
releases: {"12": bookworm, "13": trixie}
# How the names begin that no list of prerequisites holds, and that would double the size of releases.zip.
unlisted_packages: [librust-, libghc-, golang-github-, node-, r-cran-, libboost1]

# Cross-compilers' copies, other C libraries, bundles and stand-ins.
ignored_packages: >-
  .*-cross|.*mingw.*|lib(32|x32|n32|64).*|libc6.*-(i386|x32|amd64)|android-.*|linux-(headers|kbuild|image|libc-dev)-.*
  |musl.*|dietlibc.*|libklibc.*|wasi-.*|.*-wasm(32|64)|emscripten|avr-.*|libnewlib.*|picolibc.*|libwine.*|wine.*|golang-.+-dev
  |librust-.*|libghc-.*|r-(cran|bioc)-.*|node-.*|.*-(dbg|doc|examples|tests?)|busybox.*|toybox|9base|libowfat.*|gnumach.*|gnu-efi
  |.*-gles(-dev)?|libunwind-\d+(-dev)?|libbsd-overlay.*|python3-(pip|setuptools)-whl|postgresql-server-dev-.*|cmake-extras

# Debian ships these CMake files without one that they include, so installing the package only changes the error.
broken_files: [air_modesConfig.cmake, gnuradio-gsmConfig.cmake, modestConfig.cmake, rang-config.cmake]

# Every working system has these. When one of their files is missing, the compiler or C library is too old or is for
# another target, and no package helps.
toolchain_packages: >-
  libc6(-dev)?|libc-(dev-)?bin|linux-libc-dev|libstdc\+\+.*|libgcc-.*|libclang-(common|rt)-.*|lib[almtu]+b?san\d+|libhwasan\d+

# Names that projects give their own files.
own_names:
  header: >-
    (?i)(.*/)?(\w+\.pb|\w+\.skel|moc_\w+|ui_\w+|\w+_generated)\.h
    |(config|version|common|utils?|debug|log|logger|logging|types|defs|global|error|test|main|parser|lexer|timer|trace
    |profiler?|platform|export|options|api|core|base|compat|hash|list|queue|util|vmlinux|stdafx|pch|lib|app|client|server
    |event2?_loop|memory|thread|io|process|windows|direct|conio|intrin|cpu|gpu|perf|stats|buffer|table|node|image|plugin|menu|form|file|event|benchmark|deviceinfo|uuid|ssl|pci|bpf)\.h(pp)?
    |(src|include|inc|common|utils?|core|base|lib|tests?|config|internal|third_party|external|tools|api|util|support)/.+
    |(linux|asm|asm-generic|bits|gnu|uapi|experimental)/.+
  library: >-
    (?i)common|core|utils?|base|test|main|app|helpers?|support|config|log|logger|trace|api|client|server|plugin|runtime
    |parser|engine|tools?|shared|foo|bar|hello|demo|example|sample|compat|platform|debug|Threads|None|false|true|net|python\d?|profiler_\w+
  program: >-
    build|run|test|tests|configure|setup|install|main|app|demo|example|sample|bench|benchmark|server|client|trace|profile
    |hello|foo|check|generate|gen|compile|link|start|stop|import|convert|display|stream|source|module|open|host|top|tool
    |apt(-.+)?|dnf|yum|zypper|pacman.*|snap|systemctl|service
  python_module: >-
    common|core|utils?|base|tests?|main|app|helpers?|config|configs|src|lib|tools|scripts|build|setup|version|models?|data
    |docs?|examples?|parser|logger|log|api|client|server|plugins?|benchmarks?|profiler|schema|path|datasets?|google|_.*

# Headers that builds reach through an -I flag, as `folder:name`. One named after its package needs no entry.
flagged_headers: >-
  usr/include/(x86_64-linux-gnu/)?(
  qt5(/Qt\w+)?:(Q|q\w+\.h).*|KF5/\w+:(K[A-Z]|ThreadWeaver/|Solid/).*|python3\.\d+:(Python|structmember|frameobject)\.h
  |(libdrm|libnl3|freetype2|eigen3|libxml2|jsoncpp|glib-2\.0|gtk-[234]\.0|dbus-1\.0|opencv4|llvm-\d+|llvm-c-\d+):.+
  |SDL2:SDL.*|hdf5/serial:(hdf5|H5).*|tirpc:rpc/.+|harfbuzz:hb.*|libiberty:(demangle|libiberty)\.h|cairo:cairo.*
  |libelfin(/dwarf|/elf)?:.*\+\+\.hh|stb:stb_.+|graphviz:(gvc|cgraph)\.h|postgresql:libpq-fe\.h|traceevent:event-parse\.h|tcl8\.6:tcl\.h|lua5\.4:(lua|lauxlib|lualib)\.h(pp)?)
  |usr/lib/llvm-14/include:.+/.+|usr/lib/x86_64-linux-gnu/glib-2\.0/include:glibconfig\.h

# From one release's name to the name that every release has.
renames:
  (libboost.*?)[\d.]{4}(-dev): \1\2
  (llvm|libclang|liblld|liblldb|libomp|libc\+\+|libc\+\+abi)-\d+-dev: \1-dev
  libpython3(\.\d+)?-dev: python3-dev
  python3-(clang|lldb)-\d+: python3-\1
  libdb[\d.]+-dev: libdb-dev
  libpcap0\.8-dev: libpcap-dev
  asciidoc-base: asciidoc
  openjdk-\d+-jdk(-headless)?: default-jdk
  (tcl|tk)8\.6-dev: \1-dev
  libruby[\d.]+|ruby[\d.]+-dev: ruby-dev
  pkgconf(-bin)?: pkg-config
  (lib)?perl(-modules-)?5[\d.]+: perl

# Wins over a rival with the same file, and answers even for a name that is an ordinary word.
preferred: [libcurl4-openssl-dev, libopenmpi-dev, libjpeg-dev, libssl-dev, libunwind-dev, liblua5.4-dev, libhdf5-dev,
  libkrb5-dev, libblas-dev, liblapack-dev, libtbb-dev, libncurses-dev, libsdl2-dev, libdw-dev, libdwarf-dev,
  libedit-dev, libgoogle-perftools-dev, libbenchmark-dev, libevent-dev, libcrypt-dev, libmsgpack-cxx-dev, libinput-dev,
  libzip-dev, libtoml11-dev, libconfig-dev, libinih-dev, libasm-dev, python3-wheel, python3-clang, file, time]

# Names that Debian's lists lack or mislead on, with the package to install.
packages:
  header:
    stdio.h: libc6-dev
    armadillo: libarmadillo-dev
    omp.h: libomp-dev
    omp-tools.h: libomp-dev
    dwarf.h: libdw-dev
    backward.hpp: libbackward-cpp-dev
    ruby.h: ruby-dev
    php.h: php-dev
    EXTERN.h: libperl-dev
    drm/drm.h: libdrm-dev
    ldap.h: libldap-dev
    jni.h: default-jdk
    jvmti.h: default-jdk
    jpeglib.h: libjpeg-dev
    cblas.h: libblas-dev
    mpi.h: libopenmpi-dev
    ncursesw/ncurses.h: libncurses-dev
    ncurses/ncurses.h: libncurses-dev
    ncurses/curses.h: libncurses-dev
  library:
    blas: libblas-dev
    lapack: liblapack-dev
    openblas: libopenblas-dev
    gfortran: gfortran
    jpeg: libjpeg-dev
    ldap: libldap-dev
    mount: libmount-dev
    mpi: libopenmpi-dev
    omp: libomp-dev
    clang: libclang-dev
    c++: libc++-dev
    c++abi: libc++abi-dev
  pkgconfig:
    blas: libblas-dev
    lapack: liblapack-dev
    openblas: libopenblas-dev
    libjpeg: libjpeg-dev
    mpi: libopenmpi-dev
    lua: liblua5.4-dev
    python3: python3-dev
    # Meson's own names for dependencies, which it reports like pkg-config modules.
    boost: libboost-all-dev
    curses: libncurses-dev
    llvm: llvm-dev
    LLVM: llvm-dev
    pcap: libpcap-dev
    qt5: qtbase5-dev
    qt6: qt6-base-dev
  cmake_package:
    Boost: libboost-all-dev
    Java: default-jdk
    JNI: default-jdk
    JDK: default-jdk
    OpenMPI: libopenmpi-dev
    MPI: libopenmpi-dev
    MPI_C: libopenmpi-dev
    MPI_CXX: libopenmpi-dev
    BLAS: libblas-dev
    LAPACK: liblapack-dev
    JPEG: libjpeg-dev
    LLVM: llvm-dev
    Clang: clang
    Libnet: libnet1-dev
    LLD: liblld-dev
    gRPC: libgrpc++-dev
    PythonLibs: python3-dev
    ODBC: unixodbc-dev
    Gnuplot: gnuplot
    wxWidgets: libwxgtk3.2-dev
  program:
    cc: gcc
    c++: g++
    yacc: bison
    gnuplot: gnuplot
    perl: perl
    libtool: libtool-bin
    libtoolize: libtool
    autopoint: autopoint
    makeinfo: texinfo
    a2x: asciidoc
    lex: flex
    java: default-jdk
    javac: default-jdk
    jar: default-jdk
    mpicc: libopenmpi-dev
    mpicxx: libopenmpi-dev
    mpic++: libopenmpi-dev
    mpif90: libopenmpi-dev
    mpirun: openmpi-bin
    mpiexec: openmpi-bin
    aclocal: automake
    automake: automake
    python: python-is-python3
    python3: python3
    lua: lua5.4
    go: golang-go
    qmake: qtbase5-dev
    rst2man: python3-docutils
    sphinx-build: python3-sphinx
    pahole: dwarves
    perf: linux-perf
    ld.lld: lld
    ld.mold: mold
    mvn: maven
    phpize: php-dev
    php-config: php-dev
    graphviz: graphviz
    jcmd: default-jdk
    jmap: default-jdk
    jps: default-jdk
    jstack: default-jdk
    rdmsr: msr-tools
    wrmsr: msr-tools
    lstopo: hwloc
    ctags: universal-ctags
    rpcgen: rpcsvc-proto
    capnp: capnproto
    flatc: flatbuffers-compiler
    # Links that a package makes when it is installed.
    arptables: arptables
    ebtables: ebtables
    iptables: iptables
    ip6tables: iptables
    fakeroot: fakeroot
    figlet: figlet
    lzma: xz-utils
    mpif77: libopenmpi-dev
    mpifort: libopenmpi-dev
    nc: netcat-openbsd
    netcat: netcat-openbsd
    php: php-cli
    traceroute: traceroute
    # Builds ask GLib's pkg-config files where these are, so the program's own package is not enough.
    gdbus-codegen: libglib2.0-dev
    glib-compile-resources: libglib2.0-dev
    glib-compile-schemas: libglib2.0-dev
    glib-genmarshal: libglib2.0-dev
    glib-mkenums: libglib2.0-dev
  python_module:
    tkinter: python3-tk
    ensurepip: python3-venv
    pip: python3-pip
    distutils: python3-setuptools
    bcc: python3-bpfcc

# The same for packages that only releases after the indexed one have.
later_packages:
  cmake_package:
    KF6Archive: libkf6archive-dev
    KF6Auth: libkf6auth-dev
    KF6Bookmarks: libkf6bookmarks-dev
    KF6Codecs: libkf6codecs-dev
    KF6ColorScheme: libkf6colorscheme-dev
    KF6Completion: libkf6completion-dev
    KF6Config: libkf6config-dev
    KF6ConfigWidgets: libkf6configwidgets-dev
    KF6CoreAddons: libkf6coreaddons-dev
    KF6Crash: libkf6crash-dev
    KF6DBusAddons: libkf6dbusaddons-dev
    KF6GuiAddons: libkf6guiaddons-dev
    KF6I18n: libkf6i18n-dev
    KF6IconThemes: libkf6iconthemes-dev
    KF6ItemModels: libkf6itemmodels-dev
    KF6ItemViews: libkf6itemviews-dev
    KF6JobWidgets: libkf6jobwidgets-dev
    KF6KIO: libkf6kio-dev
    KF6Notifications: libkf6notifications-dev
    KF6Parts: libkf6parts-dev
    KF6Service: libkf6service-dev
    KF6Solid: libkf6solid-dev
    KF6SyntaxHighlighting: libkf6syntaxhighlighting-dev
    KF6TextEditor: libkf6texteditor-dev
    KF6TextWidgets: libkf6textwidgets-dev
    KF6ThreadWeaver: libkf6threadweaver-dev
    KF6WidgetsAddons: libkf6widgetsaddons-dev
    KF6WindowSystem: libkf6windowsystem-dev
    KF6XmlGui: libkf6xmlgui-dev

# What CMake's own Find modules, and those that many projects carry, look for.
find_modules:
  ALSA: [pkgconfig, alsa]
  Armadillo: [library, armadillo]
  Binutils: [header, bfd.h]
  BISON: [program, bison]
  Bfd: [header, bfd.h]
  BZip2: [header, bzlib.h]
  CURL: [pkgconfig, libcurl]
  Cups: [header, cups/cups.h]
  Curses: [header, curses.h]
  Doxygen: [program, doxygen]
  ElfUtils: [pkgconfig, libdw]
  EXPAT: [pkgconfig, expat]
  FLEX: [program, flex]
  FLTK: [header, FL/Fl.H]
  Fontconfig: [pkgconfig, fontconfig]
  Freetype: [pkgconfig, freetype2]
  GDAL: [pkgconfig, gdal]
  GIF: [header, gif_lib.h]
  GLEW: [pkgconfig, glew]
  GLUT: [header, GL/glut.h]
  GSL: [pkgconfig, gsl]
  GTK2: [pkgconfig, gtk+-2.0]
  GTK3: [pkgconfig, gtk+-3.0]
  Gettext: [program, msgfmt]
  Git: [program, git]
  GnuTLS: [pkgconfig, gnutls]
  Gperftools: [pkgconfig, libprofiler]
  HDF5: [header, hdf5.h]
  ICU: [pkgconfig, icu-uc]
  LTTngUST: [pkgconfig, lttng-ust]
  LDAP: [library, ldap]
  LibArchive: [pkgconfig, libarchive]
  LibLZMA: [pkgconfig, liblzma]
  Libnl: [pkgconfig, libnl-3.0]
  LibXml2: [pkgconfig, libxml-2.0]
  LibXslt: [pkgconfig, libxslt]
  LibCereal: [header, cereal/cereal.hpp]
  Libiberty: [library, iberty]
  LmSensors: [library, sensors]
  Lua: [header, lua.h]
  Numactl: [library, numa]
  OpenAL: [pkgconfig, openal]
  OpenCL: [library, OpenCL]
  OpenGL: [header, GL/gl.h]
  OpenLDAP: [library, ldap]
  OpenSSL: [pkgconfig, openssl]
  PNG: [header, png.h]
  PahoMqttC: [library, paho-mqtt3c]
  Pciutils: [pkgconfig, libpci]
  PkgConfig: [program, pkg-config]
  PostgreSQL: [pkgconfig, libpq]
  Protobuf: [pkgconfig, protobuf]
  QT: [cmake_package, qt6]
  SDL: [pkgconfig, sdl]
  SQLite: [pkgconfig, sqlite3]
  SQLite3: [pkgconfig, sqlite3]
  SWIG: [program, swig]
  Sphinx: [program, sphinx-build]
  Subversion: [program, svn]
  Systemd: [pkgconfig, libsystemd]
  TCL: [header, tcl.h]
  TIFF: [header, tiff.h]
  UDev: [pkgconfig, libudev]
  Vulkan: [pkgconfig, vulkan]
  Wayland: [pkgconfig, wayland-client]
  X11: [pkgconfig, x11]
  XercesC: [pkgconfig, xerces-c]
  ZLIB: [pkgconfig, zlib]

# Modules that profilers use and Debian lacks, with their names on PyPI.
pip_packages:
  CppHeaderParser: CppHeaderParser
  barectf: barectf
  colorlover: colorlover
  dash: dash
  dash_bootstrap_components: dash-bootstrap-components
  dash_svg: dash-svg
  kaleido: kaleido
  lit: lit
  nanobind: nanobind
  perfetto: perfetto
  plotext: plotext
  plotille: plotille
  pynvml: nvidia-ml-py
  regex: regex
  scikit_build_core: scikit-build-core

# Bindings that come with a C library get no pip command, since PyPI often has something else under their name. These
# source packages are the exceptions.
on_pypi: [protobuf, grpc, pybind11, numpy, capstone, pycairo, pyqt5, xgboost, pytorch, onnx, flatbuffers, brotli]
# Names in Debian's metadata that pip must not be given: itself, and those that PyPI lacks, which anyone could register.
not_for_pip: >-
  pip|CTDopts|Pivy|SimpleTAL|ament-.+|bioxtasraw|coverage-test-runner|gen(cpp|lisp|msg)|liblarch|minieigen|mistune0|pbcommand
  |pbcore|pygame-sdl2|pymol|python-(apt|distutils-extra|linux-procfs)|sagenb-export|sepolicy|specreduce-data|ttystatus|x2go
