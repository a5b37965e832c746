# How an installation fix is worded for each system.

subjects:
  header: "The header `{{ name }}`"
  library: "The library for `-l{{ name }}`"
  shared_object: "The library `{{ name }}`"
  pkgconfig: "The pkg-config module `{{ name }}`"
  cmake_package: "What CMake looks for as `{{ name }}`"
  program: "The program `{{ name }}`"
  python_module: "The Python module `{{ name }}`"
  perl_module: "The Perl module `{{ name }}`"
  package: "What the build asks for"

sentences:
  several: "The log shows that several things are missing."
  in_package: "{{ subject }} is in the package `{{ package }}`."
  in_debians_package: "{{ subject }} is in the package that Debian calls `{{ package }}`."
  in_counterpart: "{{ subject }} is in the package `{{ counterpart }}`."
  in_sdk: "{{ subject }} comes with {{ sdk }}. {{ advice }}"
  in_sdks_package: "{{ subject }} comes with {{ sdk }}, in `{{ package }}` or its development package. {{ advice }}"
  in_pip_package: "{{ subject }} is in `{{ package }}`."
  with_pip: "Install it for the interpreter that failed:"
  all_with_pip: "Install them for the interpreter that failed:"
  system_python: "For the system's own Python on Debian or Ubuntu, use `{{ command }}`."
  declared: "`{{ path }}` asks for {{ packages }} too."
  only_declared: "`{{ path }}` asks for {{ packages }}. Check that you have them all."
  listed: "The project lists its prerequisites in `{{ path }}`, line {{ line }}."
  on_debian: "On Debian:"
  on_debian_release: "On Debian {{ release }}:"
  on_debian_or_ubuntu: "On Debian or Ubuntu:"
  on_your_system: "On your system:"
  search: "Find the one to install on your system with:"
  counterpart: "Install the matching package for your system."
  ubuntus_name: "On Ubuntu the package is `{{ package }}`."
  fedoras_command: "On Fedora and RHEL: `{{ command }}`."
  lacking: "Debian {{ release }} does not have `{{ package }}`, and other systems of that age may not have it either."
  include_flag: "The compiler also needs `-I/{{ folder }}`, unless the build adds it."

# `systems` holds os-release IDs and operating systems. `install` takes one of `targets` for each missing thing, and
# `search` is for a thing that has none. In both lists, the first whose values are all known is used.
#   package    Debian's package                 stem       the project's name
#   provides   an RPM capability for the name   pkgconfig  the package's main pkg-config module
#   path       the file's usual place           file       the file as the build names it
#   program    the name of a program            file_name  the same without folders
#   formula    Homebrew's package               counterpart  its name in counterparts.yml
# `written` finds the manager's install command in a project's files. Each of `remarks` follows the command if its
# pattern matches the whole name of a package.
managers:
  apt:
    systems: [debian, raspbian, kali, deepin, ubuntu, linuxmint, pop, elementary, zorin, neon]
    install: sudo apt install
    written: '\bapt(?:-get|itude)?(?: +-\S+)* +install'
  dnf:
    systems: [fedora, rhel, centos, rocky, almalinux, alma, ol, amzn, amazon, openeuler, azurelinux, mageia]
    install: sudo dnf install
    written: '\b(?:dnf|yum)(?: +-\S+)* +install'
    targets: ["{{ counterpart }}", "'{{ provides }}'", "{{ path }}", "'pkgconfig({{ pkgconfig }})'"]
    search: ["dnf provides '*/{{ file }}'", "dnf search {{ stem }}"]
    remarks:
      openmpi-devel: Then run `module load mpi` in a new shell, which puts `mpicc` on `PATH`.
      '(?:lib(?:bpf|pcap|pfm|dwarf|unwind|traceevent|tracefs|pciaccess|edit|uv|yaml|uring)|bcc|capstone|gperftools|hwloc|protobuf|gtest|glog|gflags|fmt|yaml-cpp|jsoncpp|glfw|ocl-icd)-devel|ninja-build|meson|dwarves|doxygen': >-
        On RHEL and its relatives, that may need the CRB (PowerTools) or EPEL repository.
  zypper: # It fetches no file lists, so it cannot install a header by its path.
    systems: [opensuse, opensuse-leap, opensuse-tumbleweed, suse, sles]
    install: sudo zypper install
    written: '\bzypper(?: +-\S+)* +in(?:stall)?'
    targets: ["{{ counterpart }}", "'{{ provides }}'", "'pkgconfig({{ pkgconfig }})'"]
    search: ["zypper search {{ stem }}"]
  pacman:
    systems: [arch, manjaro, endeavouros, cachyos]
    install: sudo pacman -S --needed
    written: '\bpacman(?: +-\S+)* +-S[yu]*'
    targets: ["{{ counterpart }}"]
    search: ["sudo pacman -Fy && pacman -F {{ file_name }}", "pacman -Ss {{ stem }}"]
  apk:
    systems: [alpine]
    install: sudo apk add
    written: '\bapk(?: +-\S+)* +add'
    targets: ["{{ counterpart }}"]
    search: ["apk search cmd:{{ program }}", "apk search {{ stem }}"]
  portage:
    systems: [gentoo]
    search: ["emerge --search {{ stem }}"]
  nix:
    systems: [nixos]
    search: ["nix search nixpkgs {{ stem }}"]
  xbps:
    systems: [void]
    search: ["xbps-query -Rs {{ stem }}"]
  homebrew:
    systems: [macos]
    install: brew install
    written: '\bbrew +install'
    targets: ["{{ counterpart }}", "{{ formula }}"]
    search: ["brew search {{ stem }}"]
    remarks:
      bison|flex|m4|llvm|binutils|openjdk|qt@5: >-
        Homebrew keeps it off the search paths. `brew --prefix <formula>` shows its folder: put the `bin` there first on
        `PATH`, and give CMake the folder as `-DCMAKE_PREFIX_PATH`.
      ncurses|readline|lib(?:archive|edit|ffi|omp|pcap|pq|xml2)|icu4c|krb5|net-snmp|curl|sqlite|expat|bzip2: >-
        Homebrew keeps it off the search paths. `brew --prefix <formula>` shows its folder: add the `include` there to
        `CPATH`, and the `lib` to `LIBRARY_PATH`.
  msys2:
    systems: [msys2]
    install: pacman -S --needed
    targets: ["$MINGW_PACKAGE_PREFIX-{{ counterpart }}"]
    search: ["pacman -Ss {{ stem }}"]
  windows:
    systems: [windows]
    install: vcpkg install
    targets: ["{{ counterpart }}"]
    search: ["winget search {{ program }}", "vcpkg search {{ stem }}"]
    remarks:
      '.+': >-
        Then configure a new build directory with `-DCMAKE_TOOLCHAIN_FILE=<vcpkg>/scripts/buildsystems/vcpkg.cmake`, or
        for a Visual Studio project run `vcpkg integrate install`.
  pkg:
    systems: [bsd]
    search: ["pkg search {{ stem }}"]

# Older releases have yum, which takes the same arguments as dnf.
yum_before: {centos: "8", rhel: "8", amzn: "2023"}

# Ubuntu takes its packages from Debian, so its names are checked against the Debian release `near` it in age, apart
# from the known differences: packages that it has `renamed`, that it `lacks`, and that it `has` while that Debian has
# not. The first entry that is not after the reporter's release counts.
ubuntu_releases:
  "25.04":
    near: "13"
    renamed: &after-64-bit-time {libasound2: libasound2t64}
  "24.04":
    near: "13"
    renamed: *after-64-bit-time
    lacks: libkf6.*|libopen3d-dev
    has: libpcre3-dev|libatlas-base-dev|libtar-dev|libjsoncpp25|libcgal-qt5-dev|python3-(?:future|nose|sip-dev)|intel-opencl-icd
  "22.04":
    near: "12"
    renamed:
      cppzmq-dev: libzmq3-dev
      libquazip1-qt5-dev: libquazip5-dev
      libwxgtk3.2-dev: libwxgtk3.0-gtk3-dev
      libzxing-dev: libzxingcore-dev
      qt6-5compat-dev: libqt6core5compat6-dev
      qt6-charts-dev: libqt6charts6-dev
      qt6-svg-dev: libqt6svg6-dev
    lacks: glslc|libshaderc-dev|liblodepng-dev|qt6-websockets-dev|pyqt6-.*|python3-pyqt6.*
# Packages that only Ubuntu has.
only_on_ubuntu: linux-(?:tools|headers)-(?:common|generic)

# Where every Ubuntu names a package differently.
on_ubuntu:
  linux-perf: linux-tools-$(uname -r)
  linux-cpupower: linux-tools-$(uname -r)
  bpftool: linux-tools-$(uname -r)
  chromium: chromium-browser
  chromium-driver: chromium-chromedriver
  libjpeg62-turbo: libjpeg62
  libjpeg62-turbo-dev: libjpeg-dev

# Homebrew's formulae have the names in portable.yml, except these. An empty one has several to choose from.
on_homebrew: {benchmark: google-benchmark, qt: "", vulkan: ""}

# What the thing of this name needs, although its package does not depend on it.
install_with:
  boost_nowide: [libboost-dev]
  CL/cl.h: [ocl-icd-opencl-dev]
  CL/opencl.h: [ocl-icd-opencl-dev]
  Clang: [libclang-dev]
  Protobuf: [protobuf-compiler]

# Said after the apt command, by how the package's name begins.
remarks:
  libkf6: Ubuntu 24.04 has no packages of KDE Frameworks 6.
  llvm-dev: LLVM's headers and CMake files change with each release, so check which one the project supports.
  qtbase5-dev: That is Qt 5; Qt 6 is in `qt6-base-dev`.
  libboost-all-dev: "`libboost-dev` is enough if the project uses only Boost's headers."
  libopenmpi-dev: Compile with its `mpicc` or `mpicxx`, which know where its files are.
  libglib2.0-dev: "`pkg-config --cflags glib-2.0` prints all the flags that it needs."
  python3-dev: "For a Python other than the system's default, install that version's `-dev` package."
  python3-venv: "For a Python other than the system's default, install that version's `-venv` package."
  default-jdk: "If a JDK is installed already, set `JAVA_HOME` to its folder."

# Signs of a build or bundle that does not use the system's packages, because its own tool supplies the dependencies.
sealed_builds:
  - '\bspack-stage\b|\bspack\.yaml\b'
  - '/conda-bld/|/_build_env/'
  - '/recipe-sysroot\b|[:.]do_(?:configure|compile)\b|\bdo_(?:configure|compile): '
  - '\bbuildroot[\w.-]*/output/|\.stamp_(?:configured|built)\b|/staging_dir/(?:host|target|toolchain)|/build_dir/target-'
  - '\b(?:builder for|Cannot build) \W/nix/store/'
  - '\.flatpak-builder/|(?:^|[\s''])/run/build/'
  - '/data/com\.termux/'
  - '\] Failed to execute script |[/\\]_MEI\w+[/\\]' # PyInstaller

# Signs that the library `name` is the project's own, so that a package of it would be another release.
built_here:
  - '\bLinking \w+ (?:shared|static) library (?:\S*/)?lib{{ name }}\.'
  - '\bCMakeFiles/(?:lib)?{{ name }}(?:[-_](?:shared|static))?\.dir/|\bBuilt target (?:lib)?{{ name }}(?:[-_](?:shared|static))?\s*$'
  - '\bgithub\.com/[\w-]+/(?:lib)?{{ name }}/files/\d'
