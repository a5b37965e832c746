# Native crashes: signals, assertions, heap errors, sanitizers, panics and kernel faults.
rules:
  - id: killed-by-signal
    pattern:
      - '(?:^|: |\d +)(?:Segmentation fault|Bus error|Floating point exception|Trace/breakpoint trap|Abort trap)(?:: \d+)?(?: *\((?:core dumped|signal \d+)\)|: [aAiI]\w+ (?:not mapped|permission)|\.?$|  )'
      - '(?:Aborted|Segmentation fault|Bus error|Floating point exception) +\(core dumped\)'
      - '^Aborted$'
      - '(?:zsh:|\[\d+\] +\d+) (?:segmentation fault|abort|bus error|trace trap|IOT instruction)'
      - 'Speicherzugriffsfehler|Erreur de segmentation|Violación de segmento|Errore di segmentazione|Falha de segmentação|Ошибка сегментирования|Naruszenie ochrony pamięci|Segmentatiefout'
      - '段错误|程式記憶體區段錯誤|세그멘테이션 오류'
      - '\((?:Speicherabzug geschrieben|core dump creato|`core. generado|imagem do núcleo gravada|образ памяти сброшен на диск|zrzut pamięci|核心已转储|コアダンプ)\)'
      - '(?:exited|terminated|killed|died|interrupted) (?:with|by|on|due to) signal:? (?:11|6)\b'
      - '(?:terminated by|killed by|died with|signal: \d+,) (?:signal |<Signals\.)?SIG(?:SEGV|ABRT|BUS|FPE|ILL|TRAP)'
      - 'code=(?:killed|dumped), (?:signal=|status=\d+/)(?:SEGV|ABRT|BUS|FPE|ILL)'
      - '^\[\d+\]\+? +\d+ Segmentation fault|^Segmentation Fault\W*$'
      - '\.exe has stopped working'
      - 'exit signal (?:Segmentation fault|Abort(?:ed)?|Bus error) \(\d+\)'
      - '^(?:Killed|Terminated) by signal (?:11|6)\b'
    type: crash
    phase: run
    weight: symptom
    generic: true
    match:
      - 'Segmentation fault (core dumped)'
      - 'Speicherzugriffsfehler (Speicherabzug geschrieben)'
      - 'child pid 1998 exit signal Segmentation fault (11)'
      - 'Killed by signal 11.'
    no_match: ['Does the handler catch a segmentation fault?']

  - id: signal-report
    pattern:
      - '(?:received|terminated with|stop reason =) signal SIG(?:SEGV|ABRT|BUS|FPE|ILL|SYS)'
      - 'Signal: (?:Segmentation fault|Aborted|Bus error|Floating point exception|Illegal instruction) \(\d+\)'
      - '(?i)(?:caught|received|fatal|got) (?:fatal )?signal:? \(?(?:11|6|SIG(?:SEGV|ABRT|BUS|FPE|ILL))\b'
      - '\*\*\* SIG(?:SEGV|ABRT|BUS|FPE|ILL) (?:\(@|received)'
      - '--- SIG(?:SEGV|ABRT|BUS) \{'
      - 'EXC_(?:BAD_ACCESS|BAD_INSTRUCTION|CRASH|BREAKPOINT)\b'
      - 'Process terminating with default action of signal (?:11|6|4|7|8)\b'
      - 'forrtl: severe \(174\)'
      - '\]: segfault at [0-9a-f]+ ip '
      - 'SIGSEGV: (?:segmentation violation|invalid memory reference)'
      - 'Fatal Python error: '
      - '\[BUG\] (?:Segmentation fault|Bus Error|Illegal instruction)'
      - 'traps: \S+ (?:trap (?:divide error|invalid opcode|int3)|general protection)'
    type: crash
    phase: run
    weight: error
    generic: true
    match: ['Thread 9 "Tracy Worker" received signal SIGSEGV, Segmentation fault.', '[node1:79890] Signal: Segmentation fault (11)']
    no_match: ['Program received signal SIGINT, Interrupt.']

  - id: illegal-instruction
    pattern:
      - 'Illegal instruction(?:: 4| +\(core dumped\)|$)'
      - 'illegal hardware instruction|Ungültiger Maschinenbefehl|Instruction non permise|Instrucción ilegal|Недопустимая инструкция|非法指令'
    type: crash
    phase: run
    weight: symptom
    generic: true
    fixes:
      - text: >-
          The program may use CPU instructions, such as AVX, that this processor or virtual machine lacks; `lscpu` lists
          what it has. Build it from source on this machine, without `-march=native` if it is to run elsewhere.
        source: https://gcc.gnu.org/onlinedocs/gcc-7.5.0/gcc/x86-Options.html
        when: {lacks: '(?i)macos|darwin|\bosx\b|Illegal instruction: 4|\barm|aarch64'}
        tried: '(?i)march=|\bavx'
    match: ['Illegal instruction (core dumped)']
    no_match: ['Illegal instructions are counted too']

  - id: assertion-failed
    pattern:
      - 'Assertion [`''"].*[''"`] failed'
      - '(?:^|: |\] )Assertion failed(?:[:!]| at | in |$)'
      - 'Debug Assertion Failed'
      - 'ASSERT(?: failure in |: ")'
      - '(?:\] |: |^)(?:Check|CHECK) failed: '
      - 'assertion failed: |assertion .left [!=]= right. failed'
      - 'INTERNAL ASSERT FAILED'
      - 'UNREACHABLE executed'
      - 'Zusicherung .+ nicht erfüllt|l.assertion .+ a échoué|La declaración .+ no se cumple|asserzione .+ non riuscita|Assertiva .+ falhou|Проверочное утверждение .+ не выполнено|假设 .+ 失败'
      - '\b[A-Z_]*ASSERT(?:ION)?(?:\(.*\))?:? (?:FAIL(?:ED|URE)?|[Ff]ail(?:ed|ure))\b'
      - '(?:^|: |\] )[Aa]ssert(?:ion)? (?:[Ff]ailure|FAILED|Failed)\b'
      - 'Assertion \(.+\) failed'
    unless: ['static.assert', '(?:Gtk|GLib|GLib-GObject|Gdk)-(?:CRITICAL|WARNING)', '\.\w+:\d+(?::\d+)?: error: |error C\d+']
    type: crash
    phase: run
    weight: error
    match:
      - 'sysmon: main.cc:1239: int main(int, char**): Assertion `status == ZE_RESULT_SUCCESS'' failed.'
      - 'ASSERT FAIL: nvbit_imp.cpp:1628:get_related_functions(): FAIL !(function)'
      - 'PTI_ASSERT(size > 0) failed at trace.cc:12'
    no_match: ['a.cc:3:1: error: static assertion failed: size mismatch']

  - id: fatal-source-line
    pattern: '\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp):\d+: [Ff]atal error$'
    type: crash
    phase: run
    weight: error
    match: ['/src/matmul.cpp:630: Fatal error']
    no_match: ['a.cpp:1: fatal error: papi.h: No such file or directory']

  # Some programs start gdb on themselves as they abort, to print a backtrace.
  - id: last-words-before-debugger
    pattern: '^\S+\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp):\d+: \S'
    near: '^Could not attach to process|^ptrace: |^\[New LWP \d'
    type: crash
    phase: run
    weight: cause
    generic: true
    match: ["src/model.cpp:1843: this cache cannot be shifted\n[New LWP 16723]"]
    no_match: ['Could not attach to process.']

  - id: debugger-after-crash
    # Just the lines that `ptrace-denied` takes: of many hits, only a rule's first and last few are kept.
    pattern:
      - 'Could not attach to process\. +If your uid matches'
      - 'ptrace: Operation not permitted'
    when:
      mentions: '(?i:assert\w*\b.*\bfail)|: [Ff]atal error|\b[Aa]bort(?:ed)?(?: \(core|$)|Segmentation fault|terminate called|SIG(?:SEGV|ABRT)|\.(?:c|cc|cpp|cu|h):\d+: .*\n\s*Could not attach'
      lacks: '\bgdb\b.* (?:-p|--pid|attach)\b|\(gdb\) attach'
    weight: harmless
    match: ['ptrace: Operation not permitted.']
    no_match: ['Permission denied when reading from process 12']

  - id: heap-corruption
    pattern:
      - '(?:free|malloc|realloc|munmap_chunk|mremap_chunk|malloc_consolidate|tcache_thread_shutdown)\(\): (?:invalid|corrupted|unaligned|double free|memory corruption|mismatching|too many chunks|\w+ double linked)'
      - 'double free or corruption'
      - 'corrupted (?:size vs\. prev_size|double-linked list)'
      - '\*\*\* (?:stack smashing|buffer overflow|glibc) detected \*\*\*'
      - 'Fatal glibc error: '
      - 'pointer being (?:freed|realloc.d) was not allocated'
      - 'Attempt to (?:free|realloc|get the size of) (?:an )?invalid pointer'
      - 'HEAP CORRUPTION DETECTED'
    type: crash
    phase: run
    generic: true
    match: ['free(): double free detected in tcache 2']
    no_match: ['free(): 120 calls']

  - id: sanitizer-report
    pattern:
      - '(?:ERROR|WARNING|FATAL): (?:Address|HWAddress|Thread|Memory|Leak|UndefinedBehavior)Sanitizer'
      - ':\d+:\d+: runtime error: '
      - '==\d+== Invalid (?:read|write|free)\b'
      - 'valgrind: the .impossible. happened'
    unless: 'Sanitizer failed to allocate 0x[0-9a-f]{10,} \(\d+\) bytes at address'
    type: crash
    phase: run
    match: ['==1412==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010']
    no_match: ['Build with AddressSanitizer: on']

  - id: asan-not-first
    pattern: 'ASan runtime does not come first in initial library list'
    type: library-load
    phase: run
    fixes:
      - text: >-
          AddressSanitizer must be loaded before any preloaded tool. Profile a build without `-fsanitize=address`, or put
          the runtime first: `LD_PRELOAD="$(gcc -print-file-name=libasan.so) <other library>"`.
        source: https://github.com/google/sanitizers/issues/796
    match: ['==7==ASan runtime does not come first in initial library list; you should either link runtime to your application']
    no_match: ['Does it work with the ASan runtime?']

  - id: sanitizer-address-space
    pattern:
      - 'ThreadSanitizer: unexpected memory mapping|MemorySanitizer can ?not mmap the shadow memory'
      - 'Shadow memory range interleaves with an existing memory mapping'
    type: crash
    phase: run
    fixes:
      - text: >-
          Recent kernels spread addresses more widely than older sanitizers can handle. Run just this program without
          randomization, `setarch -R <program>`, or build it with a newer compiler.
        source: https://github.com/google/sanitizers/issues/1716
        when: {os: [linux]}
        tried: 'setarch|mmap_rnd_bits'
    match: ['FATAL: ThreadSanitizer: unexpected memory mapping 0x5e6583a81000-0x5e6583a8b000']
    no_match: ['WARNING: ThreadSanitizer: data race (pid=9)']

  - id: cpp-terminate
    pattern:
      - 'terminate called (?:after throwing|without an active exception|recursively)'
      - 'terminating (?:with|due to) uncaught exception'
      - 'Terminating app due to uncaught exception'
      - 'pure virtual method called'
    type: crash
    phase: run
    weight: error
    generic: true
    match: ["terminate called after throwing an instance of 'std::out_of_range'"]
    no_match: ['std::terminate() is called here']

  - id: windows-exception
    pattern:
      - '(?:Unhandled exception|Exception thrown) at 0x'
      - '[Aa]ccess violation (?:reading|writing|executing) '
      - '(?:read|write) access violation'
      - '(?i)\b0xc0000(?:005|409|374|0fd|01d|094)\b'
      - '-(?:1073741819|1073740791|1073740940|1073741571)\b|\b3221225477\b'
      - '(?:STATUS|EXCEPTION)_(?:ACCESS_VIOLATION|STACK_OVERFLOW|STACK_BUFFER_OVERRUN|HEAP_CORRUPTION)'
      - 'Faulting module name: '
      - 'Run-Time Check Failure #\d'
      - '^General protection fault!'
    unless: '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
    type: crash
    phase: run
    weight: error
    generic: true
    match: ['Exception thrown at 0x00007FF6 in app.exe: 0xC0000005: Access violation reading location 0x0.']
    no_match: ['mask = 0xc0000000']

  - id: jvm-fatal-error
    pattern:
      - 'SIG(?:SEGV|BUS|ILL|FPE) \(0x[0-9a-f]+\) at pc='
      - 'EXCEPTION_\w+ \(0x[0-9a-f]+\) at pc='
      - 'Internal Error \(\S+:\d+\), pid='
      - 'FATAL ERROR in native method'
    type: crash
    phase: run
    generic: true
    match: ['#  SIGSEGV (0xb) at pc=0x00007fde52a6f072, pid=11, tid=1856']
    no_match: ['SIGSEGV: [libjvm.so+0xbd1a90], sa_mask[0]=1111']

  - id: crash-banner
    pattern: ['A fatal error has been detected by the Java Runtime', '\*\*\* Process received signal \*\*\*', '\*\*\* Aborted at \d+', 'PLEASE submit a bug report to ']
    type: crash
    weight: symptom
    generic: true
    match: ['# A fatal error has been detected by the Java Runtime Environment:']
    no_match: ['Java Runtime Environment 17']

  - id: panic
    pattern:
      - 'thread ''[^'']*''(?: \(\d+\))? (?:panicked at|has overflowed its stack)'
      - '^panic: \S'
      - 'panic: runtime error: '
      - 'fatal error: (?:concurrent map|unexpected signal|stack overflow|sync: )'
      - 'fatal runtime error: '
    when: {lacks: &build-script 'failed to run custom build command|\bbuild\.rs:\d'}
    type: crash
    weight: error
    match: ["thread 'main' panicked at src/main.rs:4:5:", 'panic: runtime error: index out of range [3] with length 3']
    no_match: ['panic = "abort"']

  - id: build-script-panic
    pattern: 'thread ''main''(?: \(\d+\))? panicked at'
    when: {mentions: *build-script}
    type: configure-error
    phase: build
    weight: error
    match: ["thread 'main' panicked at 'failed to acquire a semaphore', server/build.rs:61:21"]
    no_match: ["thread 'worker' panicked at src/lib.rs:3:5"]

  - id: kernel-fault
    pattern:
      - 'BUG: (?:kernel NULL pointer dereference|unable to handle|scheduling while atomic)'
      - 'Unable to handle kernel (?:NULL pointer|paging request)'
      - 'kernel BUG at \S+'
      - 'Kernel panic - not syncing'
      - 'general protection fault(?:: \d+|, probably| ip:)'
      - 'panic\(cpu \d+ caller'
      - '\b(?:SYSTEM_SERVICE_EXCEPTION|IRQL_NOT_LESS_OR_EQUAL|DRIVER_IRQL_NOT_LESS_OR_EQUAL|KMODE_EXCEPTION_NOT_HANDLED|PAGE_FAULT_IN_NONPAGED_AREA|SYSTEM_THREAD_EXCEPTION_NOT_HANDLED)\b'
    type: crash
    phase: run
    match: ['BUG: kernel NULL pointer dereference, address: 0000000000000008']
    no_match: ['Is this a kernel bug?']

  - id: lockup
    pattern:
      - 'BUG: soft lockup - CPU'
      - 'Watchdog detected hard LOCKUP'
      - 'task \S+ blocked for more than \d+ seconds'
      - 'all goroutines are asleep - deadlock'
      - 'Found one Java-level deadlock'
    type: hang
    phase: run
    match: ['watchdog: BUG: soft lockup - CPU#3 stuck for 22s! [perf:2231]']
    no_match: ['nmi_watchdog = 0']

  - id: waiting-on-lock
    pattern: '#0 +(?:0x[0-9a-f]+ in )?(?:__lll_lock_wait\w*|futex_wait|__GI___lll_lock_wait\w*) \('
    when: {mentions: '(?i)\b(?:hang(?:s|ing)?|hung|dead-?lock(?:s|ed)?|stuck|freezes?)\b', lacks: 'signal SIG(?:SEGV|ABRT)'}
    type: hang
    phase: run
    weight: symptom
    generic: true
    match: ['#0  0x00007ffff599e54d in __lll_lock_wait () from /lib64/libpthread.so.0']
    no_match: ['3.10%  app  libc.so.6  [.] __lll_lock_wait']

  - id: leak-check-cannot-attach
    pattern: 'LeakSanitizer has encountered a fatal error'
    when: {lacks: 'Tracer caught signal'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The leak check stops the program's threads through `ptrace`, which fails under a debugger or tracer, and in a
          container that forbids it. Run without the tracer, give the container `--cap-add SYS_PTRACE`, or skip the
          check with `ASAN_OPTIONS=detect_leaks=0`.
        source: https://github.com/google/sanitizers/wiki/AddressSanitizerLeakSanitizer
        tried: 'detect_leaks=0|SYS_PTRACE'
        caution: 'With that capability the container''s processes can read one another. Drop it when you are done.'
    match: ['==21==LeakSanitizer has encountered a fatal error.']
    no_match: ['==21==ERROR: LeakSanitizer: detected memory leaks']

  - id: sanitizer-signal-loop
    pattern: '^AddressSanitizer:DEADLYSIGNAL$'
    when: {mentions: '(?:AddressSanitizer:DEADLYSIGNAL\s+){3}'}
    type: crash
    phase: run
    fixes:
      - id: sanitizer-address-space
        text: >-
          Where that line repeats without a report, the kernel spreads addresses more widely than this sanitizer can
          handle. Run just this program without randomization, `setarch -R <program>`, or build it with a newer
          compiler.
        source: https://github.com/google/sanitizers/issues/1716
        when: {os: [linux]}
        tried: 'setarch|mmap_rnd_bits'
    match: ['AddressSanitizer:DEADLYSIGNAL']
    no_match: ['AddressSanitizer: SEGV']

  - id: sanitizer-address-limit
    pattern: 'ReserveShadowMemoryRange failed while trying to map|Sanitizer failed to allocate 0x[0-9a-f]{10,} \(\d+\) bytes at address'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The sanitizer reserves terabytes of address space, though it uses little of it. Run it without a limit on
          virtual memory (`ulimit -v` must print `unlimited`), and not with `vm.overcommit_memory=2`.
        source: https://github.com/google/sanitizers/wiki/AddressSanitizer
        tried: 'overcommit|ulimit -v unlimited'
    match: ['==1==ReserveShadowMemoryRange failed while trying to map 0xdfff0001000 bytes.']
    no_match: ['Shadow bytes around the buggy address:']

  - id: sanitizer-no-symbolizer
    pattern: 'WARNING: (?:invalid path to external symbolizer|Failed to use and restart external symbolizer)'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          The report shows addresses because `llvm-symbolizer` cannot be run. Install LLVM's tools, and set
          `ASAN_SYMBOLIZER_PATH` to the full path of that program.
        source: https://clang.llvm.org/docs/AddressSanitizer.html
        tried: 'SYMBOLIZER_PATH|external_symbolizer_path'
    match: ['==1==WARNING: invalid path to external symbolizer!']
    no_match: ['==1==Using llvm-symbolizer found at: /usr/bin/llvm-symbolizer']

  - id: personality-refused
    pattern:
      - 'Can.t set personality: Operation not permitted'
      - 'CHECK failed: .*personality\(old_personality \| ADDR_NO_RANDOMIZE'
    type: permission
    phase: run
    fixes:
      - text: >-
          The tool turns off address randomization for the program, and a container's default seccomp profile forbids
          that. Start the container with `--security-opt seccomp=unconfined`.
        source: https://docs.docker.com/engine/security/seccomp/
        tried: 'seccomp'
        caution: 'That removes one of the container''s barriers, so start it without that afterwards.'
    match: ['Can''t set personality: Operation not permitted']
    no_match: ['personality(0xffffffff) = 0']
