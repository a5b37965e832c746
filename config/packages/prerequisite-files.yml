# Where a project says what its build needs. `paths` matches a whole path in the checkout.

# Files that hold install commands, most trusted first. `section` matches the line that starts a part which stands by
# itself, and prose may list development packages without a command.
lists:
  - paths: '(?i)(?:(?:docs?|documentation)/(?:[\w.-]+/){0,2})?(?:install|build|compil|hacking|develop|depend|prerequisite|requirements\.md|getting.started)[\w-]*(?:\.(?:md|rst|txt|adoc|markdown))?|(?:readme|contributing)(?:\.\w+)?'
    section: '^(?:#|={2,}|-{3,}|~{4,})'
    is_prose: true
  - paths: '(?i)(?:(?:scripts?|tools|ci|\.ci|misc|utils?)/)?[\w-]*(?:deps|dependencies|prereq)[\w-]*\.sh'
    section: '^\s*(?:\w+ ?\(\)|function |elif |[\w*|"-]+\)$)'
  - paths: '(?i)(?:(?:docker|\.devcontainer|ci|\.ci|containers?)/(?:[\w.-]+/)?)?(?:[\w-]+\.)?(?:docker|container)file(?:[.-][\w.-]+)?'
    section: '^FROM '
  - paths: '\.github/workflows/[\w.-]+\.ya?ml|\.(?:travis|gitlab-ci|cirrus)\.yml|\.circleci/config\.yml'
    section: '^ {0,2}[\w.-]+:\s*$'

# `list` is the text of a field, and `package` each name in it.
packaging:
  - paths: '(?:(?:packaging|pkg|dist|contrib)/)?debian/control'
    manager: apt
    field: '(?m)^Build-Depends(?:-Arch)?:(?P<list>.*(?:\n[ \t#].*)*)'
    # The first of several alternatives, unless it is for other architectures, tests or manuals.
    item: '(?m)(?:^|,)\s*(?P<package>[a-z0-9][a-z0-9.+-]+)(?::\w+)?(?P<terms>[^,\n]*)'
    skipped: '^(?:debhelper|dh-|dpkg-dev|quilt|cdbs)|<!no|\[(?:kfreebsd|hurd|!linux)'
  - paths: '(?:[\w.-]+/){0,2}[\w.-]+\.spec(?:\.in)?'
    manager: dnf
    field: '(?m)^BuildRequires:(?P<list>.*)'
    item: '(?:^|[\s,])(?P<package>[A-Za-z][\w.+-]*(?:\([\w.+:-]+\))?)(?P<terms>[^\s,]*)'
    skipped: '%'
    conditional: {opens: '^%if', closes: '^%endif'}

# A list of prerequisites has one of these; other install commands are for running, testing or packaging.
for_building: '.*-dev(?:el)?|(?:pkgconfig|cmake)\(.*|cmake|gcc|g\+\+|clang|make|meson|scons|autoconf|bison|build-essential'

# What an image, a CI job or a packager installs for its own sake. A server would start on the reporter's machine.
not_for_building: 'sudo|vim.*|nano|emacs.*|tmux|screen|zsh|less|htop|ssh|openssh.*|nginx.*|apache2|httpd|cron|supervisor|systemd|docker.*|postgresql|[\w.-]+-server|debhelper|dh-.*|dpkg-dev|devscripts|rpm-build|lcov'

# A line of a log which says that something was found. What it names is not asked for again.
found: '^\s*(?:checking .*\.\.\. (?:\(cached\) )?(?:yes|/)|-- +Found |.* found: YES)'

# What a build file asks for by default: under a condition, only a `switch` that the file turns on counts. A group
# is named as in a rule, and a pattern that `is_a_condition` sees the conditions too. `shown_by` tells from a log that
# this build system ran.
build_files:
  - paths: '(?:src/)?CMakeLists\.txt'
    shown_by: 'CMake|CMakeFiles'
    conditional:
      opens: '(?i)^\s*(?:if *\( *(?:(?P<switch>\w+) *\))?|(?:function|macro) *\()'
      otherwise: '(?i)^\s*else(?:if)? *\('
      closes: '(?i)^\s*end(?:if|function|macro) *\('
      turns_on: '(?im)^option *\( *(\w+)\s+"[^"]*"\s+(?:ON|TRUE) *\)'
    needs:
      - {pattern: '(?im)^\s*find_package *\( *(?P<cmake_package>[\w+-]+)[^)]*\bREQUIRED\b'}
      - pattern: '(?im)^\s*find_package *\( *(?P<owner>Boost|Qt[56]|KF[56]|Python3?|X11)\b(?P<list>[^)]*\bREQUIRED\b[^)]*)'
        items: '(?:^|\s)(?P<sign>[A-Za-z][\w.]*[a-z][\w.]*)'
      - pattern: '(?im)^\s*pkg_check_modules *\( *\w+(?: +QUIET)? +REQUIRED(?P<list>[^)]*)'
        items: &modules '(?:^|[\s"\[''])(?P<pkgconfig>[a-zA-Z][\w.+-]*)'
      - {pattern: '(?im)^\s*pkg_search_module *\( *\w+ +REQUIRED +(?:IMPORTED_TARGET +)?"?(?P<pkgconfig>[\w.+-]+)'}
      - {pattern: '(?im)^\s*find_package *\( *(?P<cmake_package>PkgConfig)\b'}
  - paths: 'configure\.(?:ac|in)'
    shown_by: '^checking |configure|autoreconf'
    conditional: {opens: '^\s*(?:if|case) ', closes: '(?:^|;)\s*(?:fi|esac)\b'}
    needs:
      # With a fourth argument the module is optional, unless that argument stops the script.
      - pattern: '(?m)^PKG_CHECK_MODULES\(\[?\w+\]?,\s*(?P<list>[^,()]+)(?:\)|,(?:[^,()]|\([^()]*\))*(?:\)|,[\s\[]*AC_MSG_(?:ERROR|FAILURE)))'
        items: *modules
      - {pattern: '(?m)^AC_CHECK_LIB\(\[?(?P<library>[\w+.-]+)\]?,[^,()]*,(?:[^,()]|\([^()]*\))*,[\s\[]*AC_MSG_(?:ERROR|FAILURE)'}
      - {pattern: '(?m)^AC_SEARCH_LIBS\([^,()]*,\s*\[?(?P<library>[\w+.-]+)[^,()]*,(?:[^,()]|\([^()]*\))*,[\s\[]*AC_MSG_(?:ERROR|FAILURE)'}
      - pattern: '(?m)^AC_CHECK_HEADERS?\((?P<list>[^,()]*),(?:[^,()]|\([^()]*\))*,[\s\[]*AC_MSG_(?:ERROR|FAILURE)'
        items: '(?P<header>\w[\w./+-]*)'
      - {pattern: '(?m)^(?P<sign>(?:A[CM]_PROG_(?:LIBTOOL|LEX|YACC)|LT_INIT|AM_GNU_GETTEXT|IT_PROG_INTLTOOL|AM_PATH_G\w+))\b'}
      - {pattern: '(?m)^\s*(?P<sign>PKG_(?:CHECK_MODULES|PROG_PKG_CONFIG))\b'}
  - paths: '(?:src/)?meson\.build'
    shown_by: 'meson|Meson'
    conditional: {opens: '^\s*if\b', closes: '^\s*endif\b'}
    needs:
      - {pattern: '(?:^|[^\w])dependency\(\s*''(?P<pkgconfig>[\w.+-]+)''(?:,\s*version\s*:\s*(?:''[^'']*''|[\w.]+)(?:\s*\+\s*\w+|\.format\(\w+\))?)?(?:,\s*required\s*:\s*true)?\s*\)'}
      - {pattern: '\bfind_library\(\s*''(?P<library>[\w.+-]+)''(?:,\s*required\s*:\s*true)?\s*\)'}
      - {pattern: '\bfind_program\(\s*''(?P<program>[\w.+-]+)''(?:,\s*required\s*:\s*true)?\s*\)'}
      # A library that the project would otherwise build from a copy, which has to be fetched first.
      - pattern: '(?m)^if not \w+\.found\(\)\s+(?:\w+ *= *)?subproject\(\s*''(?P<dependency>[\w.+-]+)'''
        is_a_condition: true
      - {pattern: '\bproject\([^)]*''(?P<sign>vala|fortran)'''}
      - {pattern: '\bimport\(''(?P<sign>i18n)''\)'}
      - {pattern: '(?:^|[^\w])(?P<sign>dependency)\('}
  - paths: '(?:src/)?(?:GNUm|M)akefile'
    shown_by: '\bmake\b'
    conditional:
      opens: '^\s*if(?:(?:def +|eq *\(\$[({])(?P<switch>\w+)(?:\s*$|[)}], *(?:1|y|yes|true)\))|n?(?:eq|def)\b)'
      otherwise: '^\s*else\b'
      closes: '^\s*endif\b'
      turns_on: '(?m)^(\w+) *[?:]?= *(?:1|y|yes|true) *$'
    needs:
      - {pattern: '(?m)^(?P<list>.* -l\w.*)', items: '[ =]-l(?P<library>[\w+.-]+)'}
      - pattern: '(?:pkg-config|PKG_?CONFIG[)}])(?: +--(?:cflags|libs|static)[\w-]*)+ +(?P<list>\w[\w.+ -]*)'
        items: *modules
      - {pattern: '(?:shell +|`)(?:\$[({](?P<sign>PKG_CONFIG)|(?P<program>pkg-config))'}
