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
  in_fedoras_package: "{{ subject }} is in the package that Debian calls `{{ package }}` and Fedora `{{ on_fedora }}`."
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
#   on_fedora  Fedora's package                 formula    Homebrew's package
# `written` finds the manager's install command in a project's files.
managers:
  apt:
    systems: [debian, raspbian, kali, deepin, ubuntu, linuxmint, pop, elementary, zorin, neon]
    install: sudo apt install
    written: '\bapt(?:-get|itude)?(?: +-\S+)* +install'
  dnf:
    systems: [fedora, rhel, centos, rocky, almalinux, alma, ol, amzn, amazon, openeuler, azurelinux, mageia]
    install: sudo dnf install
    written: '\b(?:dnf|yum)(?: +-\S+)* +install'
    targets: ["'{{ provides }}'", "{{ path }}", "'pkgconfig({{ pkgconfig }})'", "{{ on_fedora }}"]
    search: ["dnf provides '*/{{ file }}'", "dnf search {{ stem }}"]
  zypper: # It fetches no file lists, so it cannot install a header by its path.
    systems: [opensuse, opensuse-leap, opensuse-tumbleweed, suse, sles]
    install: sudo zypper install
    written: '\bzypper(?: +-\S+)* +in(?:stall)?'
    targets: ["'{{ provides }}'", "'pkgconfig({{ pkgconfig }})'"]
    search: ["zypper search {{ stem }}"]
  pacman:
    systems: [arch, manjaro, endeavouros, cachyos]
    install: sudo pacman -S --needed
    written: '\bpacman(?: +-\S+)* +-S[yu]*'
    search: ["sudo pacman -Fy && pacman -F {{ file_name }}", "pacman -Ss {{ stem }}"]
  apk:
    systems: [alpine]
    install: sudo apk add
    written: '\bapk(?: +-\S+)* +add'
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
    targets: ["{{ formula }}"]
    search: ["brew search {{ stem }}"]
  msys2:
    systems: [msys2]
    search: ["pacman -Ss {{ stem }}"]
  windows:
    systems: [windows]
    search: ["winget search {{ program }}", "vcpkg search {{ stem }}"]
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

# What Fedora and RHEL call the packages that builds lack most often.
on_fedora:
  autoconf-archive: autoconf-archive
  binutils-dev: binutils-devel
  g++: gcc-c++
  gfortran: gcc-gfortran
  libboost-all-dev: boost-devel
  libboost-dev: boost-devel
  libcap-dev: libcap-devel
  libclang-dev: clang-devel
  libcurl4-openssl-dev: libcurl-devel
  libdrm-dev: libdrm-devel
  libdw-dev: elfutils-devel
  libedit-dev: libedit-devel
  libelf-dev: elfutils-libelf-devel
  libffi-dev: libffi-devel
  libgl-dev: mesa-libGL-devel
  libgoogle-perftools-dev: gperftools-devel
  libhwloc-dev: hwloc-devel
  libjudy-dev: Judy-devel
  liblzma-dev: xz-devel
  libncurses-dev: ncurses-devel
  libnl-3-dev: libnl3-devel
  libnuma-dev: numactl-devel
  libopenmpi-dev: openmpi-devel
  libpapi-dev: papi-devel
  libpcap-dev: libpcap-devel
  libpci-dev: pciutils-devel
  libpciaccess-dev: libpciaccess-devel
  libprotobuf-dev: protobuf-devel
  libreadline-dev: readline-devel
  libsqlite3-dev: sqlite-devel
  libssl-dev: openssl-devel
  libtbb-dev: tbb-devel
  libudev-dev: systemd-devel
  libunwind-dev: libunwind-devel
  libx11-dev: libX11-devel
  libxcb1-dev: libxcb-devel
  libxml2-dev: libxml2-devel
  libzstd-dev: libzstd-devel
  llvm-dev: llvm-devel
  php-dev: php-devel
  python3-dev: python3-devel
  python3-pip: python3-pip
  qtbase5-dev: qt5-qtbase-devel
  zlib1g-dev: zlib-devel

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
