# How to read a dependency that a project names in its own words.

# Packages of these names exist, but a message that holds the word seldom means them.
ordinary: [as, audit, behave, cards, care, chart, check, cluster, column, columns, combine, config, cover, cup, daemon,
  due, event, everything, expect, explain, fields, file, form, free, gaps, happy, history, input, int, leave, less,
  look, magic, menu, mod, model, most, nowhere, only, ownership, panel, pass, patch, pipeline, play, present, profiler,
  proxy, python, raw, red, refer, repo, rerun, rest, say, secret, see, sent, since, size, sure, the, time, user, visual,
  watch, whenever, widget, write]

# These mean the program, although a library has the name too.
programs: [clang, perl, protoc, flex, bison, ninja, pkg-config, wget]

# A package that a log itself tells people to install is passed on if Debian has it and its name is of this form.
build_packages: '.+-(?:dev|venv)|build-essential|g\+\+|cmake|meson|ninja-build|auto(?:conf|make|point|conf-archive)|libtool|pkg-config|bison|flex|gettext|gperf|swig|nasm|clang|llvm|python3-(?:pip|setuptools)'

# What a rule's or a build file's group `sign` stands for. With a group `owner`, the text is `owner:sign`. The first
# pattern that matches the whole text counts, and `\1` is its first group.
signs:
  # The components that CMake lists as missing.
  '(KF[56]|Qt[56]):([A-Z][[:alnum:]]+)': [[cmake_package, '\1\2']]
  'Boost:Boost_INCLUDE_DIR': [[header, boost/version.hpp]]
  'Boost:([a-z][a-z_]+)': [[library, 'boost_\1']]
  'Python3?:(?:Development.*|Python3?_(?:INCLUDE_DIRS|LIBRARIES))|python[\d.]*-config': [[header, Python.h]]
  'Python3?:(?:NumPy|Python3?_NumPy_INCLUDE_DIRS)': [[package, python3-numpy]]
  'Python3?:Python3?_EXECUTABLE|PythonInterp:PYTHON_EXECUTABLE|[Pp]ython': [[program, python3]]
  'Protobuf:Protobuf_(?:LIBRARIES|INCLUDE_DIR)': [[cmake_package, Protobuf]]
  'Protobuf:Protobuf_PROTOC_EXECUTABLE': [[program, protoc]]
  'OpenMP\w*:OpenMP_C(?:XX)?_FLAGS': [[header, omp.h]]
  'X11:(X[[:alnum:]]+)': [[library, '\1']]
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
  # Functions whose library configure searched for.
  'initscr|tgetent|setupterm|keypad|w?addn?w?str|tputs': [[library, ncurses]]
  '(pcap|numa|event|curl|sqlite3|uuid|hwloc|cap|elf|sensors)_\w+': [[library, '\1']]
  'readline': [[library, readline]]
  '(?:in|de)flate\w*|gzopen': [[library, z]]
  # The source that was given to a tool which configure replaced with `:`.
  '\w+\.(?:l|ll|lex|lpp)': [[program, flex]]
  '\w+\.(?:y|yy|ypp)': [[program, bison]]
  '\w+\.gperf': [[program, gperf]]
  '\w+\.po': [[program, msgfmt]]
  '\w+\.texi(?:nfo)?': [[program, makeinfo]]
  # Meson's languages, modules and functions, and qmake's modules.
  'Git': [[program, git]]
  'valac?': [[package, valac]]
  'fortran': [[program, gfortran]]
  'i18n': [[program, msgfmt]]
  'dependency': [[program, pkg-config]]
  'QT:(\w+)': [[cmake_package, 'Qt5\1']]
