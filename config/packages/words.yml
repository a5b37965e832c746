# How to read a dependency that a project names in its own words.

# Packages of these names exist, but a message that holds the word seldom means them.
ordinary: [adequate, ample, ancient, apt, archive, art, as, assistant, audit, behave, bridge, bundle, c, camera, cards,
  care, chart, chat, check, cluster, column, columns, combine, compel, complexity, config, cover, cup, daemon, deck,
  decoration, designer, discount, divide, due, edit, elementary, enforce, event, everything, evolution, expect, explain,
  fabric, feedback, fields, file, form, foundation, free, fusion, gaps, happy, history, identify, impose, input,
  instant, int, kill, leave, less, libc, listen, look, m, magic, man, menu, migrate, mod, model, most, mutual, nice,
  notion, nowhere, only, opt, organize, ownership, panel, paper, pass, patch, pipeline, play, portal, present, profiler,
  prove, proxy, purpose, python, raw, re, rear, red, refer, remind, repo, rerun, rest, reuse, route, say, scalar,
  scratch, seat, secret, see, sent, serial, sharp, shutdown, since, size, solid, spectrum, stealth, strings, strip,
  sure, synthesis, tag, team, terminology, the, thin, tie, tiled, time, tracker, trend, tuned, twin, user, util-linux,
  variety, visual, watch, whenever, widget, wish, write]

# These mean the program, although a library has the name too.
programs: [clang, perl, protoc, flex, bison, ninja, pkg-config, wget, cmake, meson, m4, swig]

# A package that a log itself tells people to install is passed on if Debian has it and its name is of this form.
build_packages: '.+-(?:dev|venv)|build-essential|g\+\+|cmake|meson|ninja-build|auto(?:conf|make|point|conf-archive)|libtool|pkg-config|bison|flex|gettext|gperf|swig|nasm|clang|llvm|python3-(?:pip|setuptools)'

# What a rule's or a build file's group `sign` stands for. With a group `owner`, the text is `owner:sign`. The first
# pattern that matches the whole text counts, and `\1` is its first group.
signs:
  # The components that CMake lists as missing.
  '(KF[56]|Qt[56]):([A-Z][[:alnum:]]+)': [[cmake_package, '\1\2']]
  'Boost:Boost_INCLUDE_DIR': [[header, boost/version.hpp]]
  'Boost:([a-z][a-z_]+)': [[library, 'boost_\1']]
  'Python3?:(?:Development.*|Python3?_(?:INCLUDE_DIRS|LIBRARIES))|python[\d.]*-config|(?i:python:(?:development|headers?|librar\w+))': [[header, Python.h]]
  'Python3?:(?:NumPy|Python3?_NumPy_INCLUDE_DIRS)': [[package, python3-numpy]]
  'Python3?:Python3?_EXECUTABLE|PythonInterp:PYTHON_EXECUTABLE|[Pp]ython': [[program, python3]]
  'Protobuf:Protobuf_(?:LIBRARIES|INCLUDE_DIR)': [[cmake_package, Protobuf]]
  'Protobuf:Protobuf_PROTOC_EXECUTABLE': [[program, protoc]]
  'OpenMP\w*:OpenMP_C(?:XX)?_FLAGS': [[header, omp.h]]
  'X11:(X[[:alnum:]]+)': [[library, '\1']]
  # A `dependency`, in lower case, that none of the project's files is named after.
  'called:(?:berkeley ?db|bdb|libdb)': [[header, db.h]]
  'called:(?:lib)?(?:mysql|mariadb)': [[library, mysqlclient]]
  'called:(lua|perl|ruby|php|tcl) interpreter': [[program, '\1']]
  # Debian's package of the plain name is a release that builds have long left behind.
  'called:(?:lib)?fftw': [[library, fftw3]]
  'called:libusb': [[pkgconfig, libusb-1.0]]
  'called:(?:postgres|pgsql)': [[pkgconfig, libpq]]
  'called:(?:opencl|amd)?[ _-]?icd': [[library, OpenCL]]
  'called:libtool': [[program, libtoolize]]
  'called:gnu scientific': [[library, gsl]]
  'called:tcpd': [[library, wrap]]
  'called:userspace[ -]rcu': [[library, urcu]]
  'called:(?:kerberos|gssapi)': [[library, krb5]]
  'called:(?:open)?motif': [[library, Xm]]
  'called:(?:x|xlib|x windows?)': [[library, X11]]
  'called:(?:wx-config|wx|wxgtk)': [[cmake_package, wxWidgets]]
  'called:boost program': [[library, boost_program_options]]
  'called:boost ([a-z_]+)': [[library, 'boost_\1']]
  # Autoconf's macros.
  'A[CM]_PROG_LIBTOOL|AC_(?:DISABLE|ENABLE)_(?:STATIC|SHARED)|LT_INIT|LT_PREREQ|LIBTOOL|ltmain\.sh': [[program, libtoolize]]
  'PKG_[A-Z_]+': [[program, pkg-config]]
  'AX_\w+': [[package, autoconf-archive]]
  'AM_GNU_GETTEXT\w*|AM_ICONV': [[program, autopoint], [program, msgfmt]]
  'AM_INIT_AUTOMAKE': [[program, automake]]
  'I[TC]_PROG_INTLTOOL': [[program, intltoolize]]
  'GTK_DOC_CHECK|gtk-doc\.make': [[program, gtkdocize]]
  'AM_PATH_GLIB_2_0': [[pkgconfig, glib-2.0]]
  'AM_PATH_GTK_([23])_0': [[pkgconfig, 'gtk+-\1.0']]
  'A[CM]_PROG_LEX': [[program, flex]]
  'AC_PROG_YACC': [[program, bison]]
  # Functions whose library configure searched for. A `dependency` is tried with `function:` before it.
  '(?:function:)?(?:initscr|endwin|newterm|tget(?:ent|str|num)|tgoto|setupterm|w?addn?w?str|tputs)|keypad': [[library, ncurses]]
  '(?:function:)?(pcap|numa|event|curl|sqlite3|uuid|hwloc|cap|elf|sensors|pam|fuse|ldap|pfm|bfd|bpf|lzma|udev|png|jpeg|gnutls|seccomp|acl|kmod|mnl|nettle|yaml)_\w+': [[library, '\1']]
  '(?:function:)?(?:SSL|EVP)_\w+': [[library, ssl]]
  '(?:function:)?dwfl_\w+': [[library, dw]]
  '(?:function:)?ibv_\w+': [[library, ibverbs]]
  '(?:function:)?gcry_\w+': [[library, gcrypt]]
  '(?:function:)?popt[A-Z]\w+': [[library, popt]]
  '(?:function:)?BZ2_bz\w+': [[library, bz2]]
  '(?:function:)?LZ4_[a-z]\w+': [[library, lz4]]
  '(?:function:)?ZSTD_[a-z]\w+': [[library, zstd]]
  '(?:function:)?XOpenDisplay': [[library, X11]]
  'readline': [[library, readline]]
  '(?:in|de)flate\w*|gzopen|function:(?:(?:in|de)flate(?:Init|End)\w*|gzopen)': [[library, z]]
  # The source that was given to a tool which configure replaced with `:`.
  '\w+\.(?:l|ll|lex|lpp)': [[program, flex]]
  '\w+\.(?:y|yy|ypp)': [[program, bison]]
  '\w+\.gperf': [[program, gperf]]
  '\w+\.po': [[program, msgfmt]]
  '\w+\.texi(?:nfo)?': [[program, makeinfo]]
  # Rust crates that wrap a library of the system.
  'alsa-sys': [[pkgconfig, alsa]]
  'libudev-sys': [[pkgconfig, libudev]]
  'libdbus-sys': [[pkgconfig, dbus-1]]
  '(?:yeslogic-|servo-)fontconfig-sys': [[pkgconfig, fontconfig]]
  'glib-sys|gobject-sys|gio-sys': [[pkgconfig, glib-2.0]]
  'gdk-sys|gtk-sys|atk-sys': [[pkgconfig, gtk+-3.0]]
  'openssl-sys': [[pkgconfig, openssl]]
  # A compiler's flag.
  'm32|32-bit': [[package, gcc-multilib]]
  # Meson's languages, modules and functions, and qmake's modules.
  'Git': [[program, git]]
  'valac?': [[package, valac]]
  '[Ff]ortran': [[program, gfortran]]
  'i18n': [[program, msgfmt]]
  'dependency': [[program, pkg-config]]
  'QT:(\w+)': [[cmake_package, 'Qt5\1']]
