# Source that a newer or older dependency no longer compiles.
rules:
  - id: bpf-clang-too-old
    pattern:
      - 'unknown builtin ''__builtin_(?:preserve_(?:type_info|enum_value|field_info|access_index)|btf_type_id)'
      - '(?:unknown target triple|compatible with (?:this )?triple) .bpf|invalid target .bpf'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This Clang is too old for these BPF programs, or was built without the BPF target. Install a newer Clang (12 or
          later) and make the build use it; many Makefiles take `CLANG=clang-14`.
        source: https://github.com/iovisor/bcc/issues/4690
    match: ["probe.bpf.c:774:9: error: use of unknown builtin '__builtin_preserve_type_info' [-Wimplicit-function-declaration]"]
    no_match: ["a.c:4:7: error: use of unknown builtin '__builtin_ia32_pause'"]

  - id: bpftool-unfit
    pattern: ['bpftool doesn.t support skeleton', 'bpftool not found for kernel']
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          The build needs a working, recent `bpftool`; check with `bpftool version`. Ubuntu's is a wrapper that needs
          `sudo apt install linux-tools-common linux-tools-$(uname -r)`. For a kernel that is not Ubuntu's own, as in WSL,
          install `linux-tools-generic` and run the `bpftool` under `/usr/lib/linux-tools/`. Debian, Fedora and openSUSE
          call the package `bpftool`.
        source: https://github.com/xdp-project/xdp-tutorial/blob/main/setup_dependencies.org
    match: ['WARNING: bpftool not found for kernel 5.15.0-91']
    no_match: ['using bpftool v7.3.0']

  - id: python-internals-changed
    pattern:
      - 'error: ''?longintrepr\.h\b'
      - 'error: .*(?:incomplete (?:definition of )?type(?:def)? ''(?:PyFrameObject|struct _frame)''|''(?:PyThreadState|struct _ts|PyCodeObject)\b.* has no member named)'
      - 'error: no member named ''\w+'' in ''(?:struct )?(?:_ts|PyCodeObject)'''
    type: compile-error
    phase: build
    fixes:
      - text: >-
          This extension uses CPython internals that your Python has changed, as 3.11 did for frames. Install the package's
          latest release; if that fails too, use an older Python that it supports. If Cython wrote the C file, delete it
          and build with a current Cython.
        source: https://github.com/zhuyifei1999/guppy3/issues/41
        tried: '(?i)(?:works|builds|fine|installs)\b[^.\n]{0,30}\b3\.\d|support(?: for)? python ?3|python ?3\.\d+ (?:support|compat)'
    match:
      - 'sets.c:9:10: fatal error: longintrepr.h: No such file or directory'
      - "profiler.cc:166:32: error: 'PyThreadState' {aka 'struct _ts'} has no member named 'frame'"
    no_match: ['sets.c:9:10: fatal error: Python.h: No such file or directory']

  - id: signal-stack-size-not-constant
    pattern: 'error: call to non-.constexpr. function .long int sysconf\(int\)'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          Since glibc 2.34, `SIGSTKSZ` and `MINSIGSTKSZ` are not constants. If the error is in `catch.hpp`, update Catch2 to
          2.13.5 or later, or build without the tests; elsewhere, replace the macro with a number such as 32768.
        source: https://github.com/opensim-org/opensim-core/issues/3223
    match: ["catch.hpp:7422:58: error: call to non-'constexpr' function 'long int sysconf(int)'"]
    no_match: ["a.cpp:7:5: error: call to non-'constexpr' function 'int size()'"]

  - id: binutils-interface-changed
    pattern:
      - 'error: .*(?:function \W?bfd_get_section_(?:flags|vma|size)|bfd_get_section_(?:flags|vma|size)\W was not declared)'
      - 'error: too few arguments to function .*init_disassemble_info'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          This source predates your binutils: 2.34 renamed the `bfd_get_section_*` macros, and 2.39 changed
          `init_disassemble_info`. Build a newer release of the project, or turn off its libbfd support if that is optional.
        source: https://github.com/libbpf/bpftool/issues/30
        tried: '(?i)(?:binutils|libbfd)[ -]2\.[34]\d'
    match: ["debug.c:251:11: error: implicit declaration of function 'bfd_get_section_flags'"]
    no_match: ["debug.c:251:11: error: 'section' undeclared"]

  - id: linux-only-source
    pattern: 'fatal error: ''(?:linux/\w+|asm/\w+|elf|link|sys/(?:auxv|personality|epoll|prctl|eventfd|inotify|signalfd|timerfd|sysinfo))\.h'' file not found'
    when: {os: [macos], mentions: '(?i)macos|\bos ?x\b|darwin|/Users/'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          That header is part of Linux, and no macOS package has it. Unless the project has a switch to leave this part out,
          build and run it in a Linux virtual machine.
        source: https://github.com/williame/hellepoll/issues/2
    match: ["task.hpp:13:10: fatal error: 'sys/epoll.h' file not found"]
    no_match: ["task.hpp:13:10: fatal error: 'zlib.h' file not found"]

  - id: llvm-interface-changed
    pattern:
      - 'error: no (?:member|type|template) named ''\w+'' in (?:namespace )?''(?:llvm|clang)\b'
      - 'error: ''(?:const )?(?:class|struct) (?:llvm|clang)::[^'']+''.* has no member named'
      - 'error: ''\w+'' is not a member of ''(?:llvm|clang)\b'
    when: {lacks: 'llvm-project/'}
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          LLVM changes its C++ interface with each major release, and this source probably does not support yours. Install one
          that the project's README or CI names and select it in a new build directory with
          `-DLLVM_DIR=<its lib/cmake/llvm>`. For a very recent LLVM, try the project's development branch.
        source: https://github.com/llvm/llvm-project/blob/main/llvm/docs/CMake.rst
        tried: 'LLVM_DIR=|(?i)(?:works|builds|fine)\b[^.\n]{0,30}\bLLVM|support (?:for )?LLVM|LLVM.?\d+ support'
    match: ["ir.cpp:3:4: error: no member named 'getInt8PtrTy' in 'llvm::IRBuilder<>'"]
    no_match: ["ir.cpp:3:4: error: no member named 'size' in 'llvmlite::Module'"]

  - id: execinfo-on-musl
    pattern: 'fatal error: ''?execinfo\.h\b'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          That header is part of glibc, and musl has none. Up to Alpine 3.16, install `libexecinfo-dev`; later releases dropped
          it, so turn the project's backtrace support off, or build on a glibc system.
        source: https://github.com/milgra/sov/pull/32
        when: {os: [linux]}
    match: ['main.c:25:10: fatal error: execinfo.h: No such file or directory']
    no_match: ['main.c:25:10: fatal error: exec.h: No such file or directory']

  - id: vmlinux-header-missing
    pattern: 'fatal error: ''?(?:\w+/)?vmlinux\.h\b'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This header is generated from the kernel. Run `bpftool btf dump file /sys/kernel/btf/vmlinux format c > vmlinux.h` in
          a directory on the include path.
        source: https://github.com/masmullin2000/libbpf-sample/issues/3
        tried: 'btf dump'
    match: ["probe.bpf.c:1:10: fatal error: 'vmlinux.h' file not found"]
    no_match: ['#include "vmlinux.h"']

  - id: kernel-interface-too-old
    pattern:
      - 'error: ''(?:PERF_(?:COUNT|SAMPLE|RECORD|FLAG|EVENT_IOC|FORMAT|TYPE)_|BPF_(?:MAP_TYPE|PROG_TYPE|F|FUNC|LINK|TRACE)_|XDP_(?:FLAGS_|REDIRECT)|IFLA_XDP|PTRACE_(?:SEIZE|INTERRUPT|GETREGSET)|__NR_(?:bpf|memfd_create|pidfd_open)|CAP_(?:BPF|PERFMON))\w*'' (?:undeclared|was not declared|has not been declared)'
      - 'undeclared identifier ''(?:PERF_(?:COUNT|SAMPLE|RECORD|FLAG)|BPF_(?:MAP_TYPE|PROG_TYPE|F|FUNC|LINK))_'
      - 'error: ''(?:struct|union) (?:perf_event_attr|perf_event_mmap_page|bpf_attr)'' has no member named'
    unless: '/virtual/main'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          The kernel headers on this system are older than this code needs. Install newer ones (`linux-libc-dev` on
          Debian and Ubuntu, `kernel-headers` on Fedora and RHEL), which often means a newer release of the system, or
          build an older release of the project.
        source: https://www.kernel.org/doc/html/latest/kbuild/headers_install.html
        when: {os: [linux]}
    match:
      - 'perf.c:31:17: error: ''PERF_COUNT_SW_DUMMY'' undeclared (first use in this function)'
      - 'ring.c:9:7: error: ''struct perf_event_attr'' has no member named ''use_clockid'''
    no_match: ['perf.c:31:17: error: ''count'' undeclared']

  - id: libbpf-version-differs
    pattern:
      - 'error: (?:implicit declaration of function|call to undeclared function) ''(?:bpf_(?:object|program|map|link)__|btf__|ring_buffer__|perf_buffer__|libbpf_|bpf_(?:map_create|prog_load|xdp_attach|create_map|load_program|set_link_xdp_fd))'
      - 'error: .*incomplete type ''struct bpf_map_def'''
    type: compile-error
    phase: build
    fixes:
      - text: >-
          This code is written for another version of libbpf than the one that it finds; libbpf 1.0 removed many older
          functions. If the project bundles libbpf, run `git submodule update --init --recursive` and build from clean.
          Otherwise install the version that its README names.
        source: https://github.com/libbpf/libbpf/blob/master/README.md
        tried: 'submodule update'
    match: ['load.c:40:9: error: implicit declaration of function ''bpf_object__open_file''']
    no_match: ['load.c:40:9: error: implicit declaration of function ''strlcpy''']

  - id: sysmacros-not-included
    pattern:
      - '(?:undefined reference to|implicit declaration of function) .(?:major|minor|makedev)'''
      - 'error: ''(?:major|minor|makedev)'' was not declared'
    phase: build
    weight: error
    fixes:
      - text: >-
          Since glibc 2.28, `<sys/types.h>` no longer defines this macro. Add `#include <sys/sysmacros.h>` to the file
          that uses it.
        source: https://man7.org/linux/man-pages/man3/makedev.3.html
        tried: 'sysmacros'
    match: ['disk.c:(.text+0x1c): undefined reference to `minor''']
    no_match: ['undefined reference to `minor_version''']

  - id: library-lacks-name
    pattern:
      - 'error: ''(?P<name>uv|hwloc|pcap|numa|curl|udev|archive|elf|pfm|pci)_[a-z]\w+'' (?:was not declared|undeclared|has not been declared|does not name a type)'
      - 'error: (?:implicit declaration of function|use of undeclared identifier|call to undeclared function|unknown type name) ''(?P<name>uv|hwloc|pcap|numa|curl|udev|archive|elf|pfm|pci)_[a-z]\w+'''
      - 'error: ''(?P<wayland>wl|WL|xdg)_\w+'' (?:was not declared|undeclared)'
      - 'error: ''(?P<hwloc>HWLOC_\w+)'' (?:was not declared|undeclared)'
      - 'error: (?:identifier |use of undeclared identifier )?["''](?P<cuda>(?:cuda|cupti|nvml|nccl|CUpti_|CUPTI_|NVML_|CU_)[A-Z]\w+)["''] (?:was not declared|undeclared|is undefined|does not name a type)'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - id: newer-library
        text: >-
          That name belongs to lib{{ name }}, and yours is probably too old. Install a newer lib{{ name }}, under a
          prefix of its own if your system has none, and build from clean. Check too that no old copy lies in
          `/usr/local`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        when: {lacks: '/var/lib/dkms/|/lib/modules/|/linux-headers-'}  # the kernel has names with the same prefixes
      - id: newer-library
        text: >-
          `{{ hwloc }}` came with a newer hwloc than the one that the build finds. Install hwloc 2, under a prefix of
          its own if your system has none, and build from clean.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
      - id: newer-library
        text: >-
          Names that begin with `{{ wayland }}_` belong to Wayland. Your libwayland or `wayland-protocols` is probably
          older than this code needs. Install a newer version, under a prefix of its own if your system has none, and
          build from clean. Check too that no old copy lies in `/usr/local`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
      - id: other-cuda-release
        text: >-
          `{{ cuda }}` is not in the CUDA, CUPTI, NVML or NCCL headers that the build finds, so their version does not
          fit this code; usually a newer one is needed. Check `nvcc --version`, and point the build at the release that
          the project names.
        source: https://cmake.org/cmake/help/v3.31/module/FindCUDAToolkit.html
    match:
      - 'App.cpp:131:36: error: ''uv_loop_close'' was not declared in this scope'
      - 'xdg.h:197:120: error: ''WL_MARSHAL_FLAG_DESTROY'' was not declared in this scope'
      - 'common.cu(90): error: identifier "ncclAvg" is undefined'
    no_match: ['App.cpp:131:36: error: ''loop_close'' was not declared in this scope']

  - id: openssl-structures-hidden
    pattern: 'error: .*(?:incomplete (?:definition of )?type(?:def)?|has incomplete type).{0,30}''(?:const |struct )?(?:EVP_\w+|HMAC_CTX|DSA(?:_SIG)?|RSA|DH|BIGNUM|X509\w*|SSL(?:_CTX)?|evp_\w+_st)\b'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          This code is written for OpenSSL 1.0, whose structures later releases hide. Build a newer release of the
          project, and update its submodules too. OpenSSL 1.0 itself gets no security fixes any more.
        source: https://wiki.openssl.org/index.php/OpenSSL_1.1.0_Changes
    match: ['sig.c:40:8: error: dereferencing pointer to incomplete type ''DSA_SIG {aka struct DSA_SIG_st}''']
    no_match: ['ring.c:40:8: error: dereferencing pointer to incomplete type ''struct ring''']

  - id: qt-lacks-name
    pattern: 'error: (?:''(?:const )?class Q[A-Z]\w+''(?: \{[^}]*\})? has no member named|''\w+'' is not a member of ''Q(?:t|[A-Z]\w+)''|no member named ''\w+'' in (?:namespace )?''Q(?:t|[A-Z]\w+)'')'
    type: compile-error
    phase: build
    weight: error
    fixes:
      - text: >-
          Your version of Qt lacks this name; most often it is too old. `qmake --version` shows it. Install the Qt that
          the project's README names, or a newer Qt, and select it in a new build directory with
          `-DCMAKE_PREFIX_PATH=<its directory>` or its own `qmake`.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_PREFIX_PATH.rst
        tried: '(?i)(?:added|introduced|since) (?:in )?Qt ?\d'
    match: ['view.cpp:40:31: error: ''SkipEmptyParts'' is not a member of ''Qt''']
    no_match: ['view.cpp:40:31: error: ''class Queue'' has no member named ''pop''']

  - id: glibc-removed-name
    pattern: 'error: .*(?:incomplete type|undefined type|storage size of).{0,30}struct (?:ucontext|siginfo|sigaltstack)\b|error: .*''(?:struct )?ucontext'' (?:does not name|has no member)'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          Newer glibc has only the typedef of this structure. Write `ucontext_t` for `struct ucontext`, `siginfo_t` for
          `struct siginfo` and `stack_t` for `struct sigaltstack`, or build a newer release of the project.
        source: https://sourceware.org/glibc/wiki/Release/2.26
        when: {os: [linux]}
    match: ['stack.cc:60:22: error: invalid use of incomplete type ''struct ucontext''']
    no_match: ['stack.cc:60:22: error: invalid use of incomplete type ''struct context''']

  - id: bpf-target-architecture-unset
    pattern: 'Must specify a BPF target arch via|The eBPF is using target specific macros, please provide -target'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          The macros that read registers need to know the CPU. Add `-D__TARGET_ARCH_x86` (`-D__TARGET_ARCH_arm64` on ARM) to
          the clang command; with `bpf2go`, pass `-target amd64` or `-target arm64`.
        source: https://github.com/libbpf/libbpf/blob/master/src/bpf_tracing.h
        tried: '-D ?__TARGET_ARCH_[a-z]'
    match: ['probe.bpf.c:9:5: error: Must specify a BPF target arch via __TARGET_ARCH_xxx']
    no_match: ['clang -target bpf -D__TARGET_ARCH_x86 -c probe.bpf.c']

  - id: bpf-with-stack-protector
    pattern: 'call to built-in function ''__stack_chk_fail'' is not supported'
    type: compile-error
    phase: build
    fixes:
      - text: Your Clang turns the stack protector on by default, and BPF has none. Add `-fno-stack-protector` for the BPF programs.
        source: https://clang.llvm.org/docs/ClangCommandLineReference.html
        tried: '-fno-stack-protector'
    match: ["error: A call to built-in function '__stack_chk_fail' is not supported."]
    no_match: ["undefined reference to `__stack_chk_fail'"]

  - id: bcc-header-renamed
    pattern: 'fatal error: ''?bcc/b(?:pf|cc)_common\.h\b'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          This needs BCC's headers (`libbpfcc-dev` on Debian and Ubuntu, `bcc-devel` on Fedora and RHEL), of a release that
          fits: newer ones have `bcc_common.h` in place of `bpf_common.h`. If yours has the other name, update the code
          that includes it, such as gobpf, or BCC.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
    match: ['module.go:32:10: fatal error: bcc/bpf_common.h: No such file or directory']
    no_match: ['a.c:32:10: fatal error: linux/bpf_common.h: No such file or directory']

  - id: glibc-dropped-it
    pattern:
      - 'fatal error: ''?(?P<dropped>stropts\.h|xlocale\.h|ustat\.h|sys/ustat\.h|sys/vtimes\.h)\b'
      - '(?:error: (?:use of undeclared identifier )?|undefined reference to )\W(?P<hook>__(?:malloc|free|realloc|memalign)_hook)\b'
      - 'undefined reference to \W(?P<yield>pthread_yield)'''
      - 'error: static declaration of ''(?P<own>gettid|memfd_create|copy_file_range|renameat2|getcpu)'' follows non-static'
    when: {os: [linux], lacks: '(?i)mingw|msys|cygwin|musl|alpine|/Users/'}
    type: compile-error
    phase: build
    fixes:
      - id: glibc-dropped-header
        text: >-
          Newer glibc has no `{{ dropped }}`, so no package helps. Build a newer release of the project, or delete that
          `#include`; `<sys/ioctl.h>` stands in for `<stropts.h>`, and `<locale.h>` for `<xlocale.h>`.
        source: &glibc-news https://sourceware.org/git/?p=glibc.git;a=blob;f=NEWS
      - id: glibc-dropped-hooks
        text: >-
          glibc 2.34 removed `{{ hook }}` and the other allocation hooks. Build a newer release of the project, or build and
          run this one on an older system, such as a container of Ubuntu 20.04.
        source: *glibc-news
      - id: glibc-dropped-yield
        text: New programs cannot link `{{ yield }}` from glibc 2.34 on. Call `sched_yield()` from `<sched.h>` in its place.
        source: *glibc-news
      - id: glibc-has-it-now
        text: >-
          Your glibc declares `{{ own }}` itself, and this older code brings its own. Build a newer release of the project, or
          delete or rename its function.
        source: *glibc-news
    match: ['tty.c:9:10: fatal error: stropts.h: No such file or directory', "hook.c:9:3: error: '__malloc_hook' undeclared (first use in this function)"]
    no_match: ['tty.c:9:10: fatal error: locale.h: No such file or directory']

  - id: bfd-wants-package-macro
    pattern: 'error: (?:#error )?config\.h must be included before this header'
    type: compile-error
    phase: build
    fixes:
      - text: '`bfd.h` refuses to compile unless `PACKAGE` is defined. Add `-DPACKAGE=1` to `CFLAGS` and `CXXFLAGS`.'
        source: https://sourceware.org/bugzilla/show_bug.cgi?id=14243
    match: ['/usr/include/bfd.h:35:2: error: #error config.h must be included before this header']
    no_match: ['a.c:1:10: fatal error: config.h: No such file or directory']

  - id: protobuf-versions-differ
    pattern: 'error:? .{0,20}(?:generated by an? (?:older|newer) version of protoc|Protobuf C\+\+ gencode is built with an incompatible version)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          `protoc` and the Protobuf headers are of different releases. `which -a protoc` shows whether a second one, as from
          Conda or `/usr/local`, comes first. Use the one that belongs to the headers, delete the generated `.pb.h` and
          `.pb.cc` files, and build from clean.
        source: https://protobuf.dev/support/cross-version-runtime-guarantee/
    match: ['a.pb.h:17:2: error: #error This file was generated by an older version of protoc which is']
    no_match: ['// Generated by the protocol buffer compiler.']

  - id: tbb-interface-changed
    pattern: '(?:fatal error: ''?|file (?:STRINGS file|failed to open for reading).{0,80})tbb/(?:tbb_stddef|task_scheduler_init|atomic|tbb_thread)\.h|/include/tbb/tbb_stddef\.h"? (?:cannot be read|$)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This code is written for TBB 2020 or older, and oneTBB 2021 removed that header. Build a newer release of the
          project, or install TBB 2020 under a prefix of its own and point the build at it.
        source: https://github.com/uxlfoundation/oneTBB
    match: ['pool.cpp:3:10: fatal error: tbb/task_scheduler_init.h: No such file or directory']
    no_match: ['pool.cpp:3:10: fatal error: tbb/parallel_for.h: No such file or directory']

  - id: header-differs-on-macos
    pattern: 'fatal error: ''(?:malloc|endian|byteswap|bits/stdc\+\+)\.h'' file not found'
    when: {os: [macos], mentions: '(?i)macos|\bos ?x\b|darwin|/Users/'}
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          macOS has no header of that name, so the source needs a change. Use `<stdlib.h>` for `<malloc.h>`,
          `<machine/endian.h>` for `<endian.h>`, `<libkern/OSByteOrder.h>` for `<byteswap.h>`, and the individual
          standard headers for `<bits/stdc++.h>`.
        source: https://www.gnu.org/software/gnulib/manual/gnulib.html
    match: ["pool.c:3:10: fatal error: 'malloc.h' file not found"]
    no_match: ["pool.c:3:10: fatal error: 'zlib.h' file not found"]
