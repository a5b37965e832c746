# Profilers that belong to a language or runtime: py-spy, Scalene, rbspy, async-profiler, dotnet-trace, pprof, Tracy and others.
rules:
  - id: python-not-recognised
    pattern:
      - 'Failed to find (?:a )?python version from target process'
      - 'Unsupported version of Python'
      - 'Failed to find a python interpreter in the \.data section'
      - 'No python processes found in process'
    type: driver-mismatch
    phase: run
    fixes:
      - id: py-spy-upgrade
        text: >-
          Each new Python needs a py-spy release that knows it (Python 3.14 needs 0.4.2). Upgrade with
          `python3 -m pip install --upgrade py-spy`; if the latest release fails too, profile under the previous Python.
        source: https://github.com/benfred/py-spy/issues/823
        when: {mentions: 'Unsupported version of Python: 3|\b3\.1[2-9]\b', lacks: '(?i)\b(?:austin|pystack|pyroscope|parca)\b'}
        tried: &on-latest '(?i)\b(?:same|also|still|even|tried|using|running|on|with)\b[^.\n]{0,20}\b(?:latest|newest|current|most recent) (?:\S+ )?(?:master|main|git|commit|version|release)\b[^?\n]*$'
      - id: py-spy-wrong-process
        text: >-
          The process may not be the interpreter itself, but a shell, a wrapper or a Windows virtual environment's
          launcher. Give the PID of the real `python` process, or add `--subprocesses`.
        source: https://github.com/benfred/py-spy/issues/550
        when: {mentions: 'Failed to find (?:a )?python version', lacks: '\b3\.1[4-9]\b'}
        tried: '--subprocesses'
    match: ['Error: Failed to find python version from target process']
    no_match: ['Python version 3.11.4 detected']

  - id: py-spy-behind
    pattern: 'behind in sampling, results may be inaccurate'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Each sample takes longer than the interval between them. Lower the rate (`--rate 20`), leave out `--native`, or
          add `--nonblocking`, which does not pause the program but can give partial stacks.
        source: https://github.com/benfred/py-spy/blob/master/README.md
        tried: '--nonblocking'
    match: ['py-spy> 1.02s behind in sampling, results may be inaccurate. Try reducing the sampling rate']
    no_match: ['py-spy> Sampling process 100 times a second.']

  - id: scalene-no-samples
    pattern: 'did not run for long enough to profile'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Scalene counts only the script that you started and the files under its directory, so time spent in installed
          packages does not show. Add `--profile-all`, and give it a run of a second or more.
        source: https://github.com/plasma-umass/scalene/issues/760
        tried: 'scalene\b.* --profile-all'
    match: ['Scalene: Program did not run for long enough to profile.']
    no_match: ['How long must a program run?']

  - id: ruby-not-recognised
    pattern: ['Ruby version not supported yet', 'rbspy doesn.t support Ruby \S+ yet']
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          rbspy must know each Ruby release, so upgrade to the latest rbspy. If your Ruby is a newer patch release still,
          pass the previous one: `--force-version <x.y.z>`.
        source: https://github.com/rbspy/rbspy/blob/main/src/core/supported_ruby_versions.rs
        tried:
          - '--force-version \d'
          - *on-latest
    match: ["thread '<unnamed>' panicked at 'Ruby version not supported yet: 2.5.3."]
    no_match: ['Which Ruby version is supported?']

  - id: interpreter-unreadable
    pattern: ['Failed to PTRACE_PEEK\w+', 'Failed to locate libpython', 'Couldn.t find Ruby VM address|Couldn.t get ruby version', 'Unsupported JVM\?']
    when: {lacks: 'Operation not permitted|Permission denied'}
    type: driver-mismatch
    phase: run
    fixes:
      - id: pyflame-interpreter
        text: >-
          Pyflame cannot read some newer builds of Python, conda's among them, and is no longer maintained. Use `py-spy`,
          which works the same way, or downgrade the interpreter (conda's 3.6.5 is known to work).
        source: https://github.com/uber-archive/pyflame/issues/166
        when: {mentions: ['(?i)pyflame', '(?i)conda', 'PEEKDATA.*Input/output error']}
    match: ['Unexpected ptrace(2) exception: Failed to PTRACE_PEEKDATA (pid 25920, addr 0x55c4c233b5a8): Input/output error']
    no_match: ['ptrace(PTRACE_PEEKDATA, 25920, 0x55c4, [0]) = 0']

  - id: jvm-perf-events
    pattern: ['Perf events unavailable', 'No access to perf events']
    type: permission
    phase: run
    fixes:
      - id: async-profiler-timer
        text: >-
          Profile with `-e ctimer` (`-e itimer` before version 3.0). It measures CPU time without perf events, so it needs no
          privileges and works in containers; you lose only kernel frames.
        source: &troubleshooting https://github.com/async-profiler/async-profiler/blob/master/docs/Troubleshooting.md
        tried: '(?:-e |event=)[ci]timer\b'
      - text: >-
          For kernel frames or hardware events, run the profiler as root with `--fdtransfer`, or set
          `sudo sysctl -w kernel.perf_event_paranoid=1` on the host. A container also needs `--cap-add PERFMON` (`SYS_ADMIN`
          on older systems) to get past its seccomp profile.
        source: *troubleshooting
        tried:
          - '(?:asprof|profiler\.sh) .*--fdtransfer'
          - '(?i)\b(?:already|tried|I)\b[^.\n]{0,20}\b(?:set|setting|changed)\b[^\n]{0,40}paranoid'
        caution: 'The setting lets every local user profile the kernel, and `SYS_ADMIN` is close to root. Undo both afterwards.'
    match: ["[ERROR] Perf events unavailable. Try --fdtransfer or --all-user option or 'sysctl kernel.perf_event_paranoid=1'"]
    no_match: ['Perf events:']

  - id: jvm-disassembler-missing
    pattern: 'Could not load hsdis-\w+\.\w+; library not loadable'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The JVM prints assembly only with the `hsdis` plug-in, which most JDKs do not include. Put a build for your
          system beside `libjvm` in the JDK that runs the program, under the name that the message gives.
        source: https://github.com/openjdk/jdk/blob/master/src/utils/hsdis/README.md
        tried: '(?i)\b(?:copied|put|placed|built|installed)\b[^\n]{0,40}hsdis'
    match: ['Could not load hsdis-amd64.so; library not loadable; PrintAssembly is disabled']
    no_match: ['Loaded disassembler from hsdis-amd64.so']

  - id: jvm-is-process-one
    pattern: 'Unable to get pid of LinuxThreads manager thread'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Java 8 on Alpine cannot be attached to while it is process 1. Start the container with `docker run --init`, or
          put `tini` before `java` in its entry point.
        source: https://github.com/alibaba/arthas/issues/362
        tried: '--init\b|\btini\b'
    match: ['com.sun.tools.attach.AttachNotSupportedException: Unable to get pid of LinuxThreads manager thread']
    no_match: ['Unable to get pid of the target']

  - id: jvm-of-another-version
    pattern: ['IOException: Non-numeric value found - int expected', 'VMVersionMismatchException: Supported versions are']
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The tool and the program that it attaches to run on different versions of Java. Start the tool with the very
          same JDK as that program: set `JAVA_HOME` to it, and put its `bin` first on `PATH`.
        source: https://github.com/jvm-profiling-tools/perf-map-agent/issues/89
    match:
      - 'Exception in thread "main" java.io.IOException: Non-numeric value found - int expected'
      - 'sun.jvm.hotspot.runtime.VMVersionMismatchException: Supported versions are 25.111-b14. Target VM is 25.161-b14'
    no_match: ['Non-numeric value in column 3']

  - id: jvm-attach-failed
    pattern:
      - 'Could not start attach mechanism'
      - 'AttachNotSupportedException'
      - 'Unable to open socket file.*target process'
      - '(?i)unable to open socket file|well-known file \S* ?is not secure|target VM (?:does not|doesn.t) respond'
    unless:
      - 'NoClassDefFoundError|ClassNotFoundException|LinuxThreads manager'
    when: {lacks: '(?:NoClassDefFoundError|ClassNotFoundException):\s+com.sun.tools.attach'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The JVM did not open its attach socket. Run the profiler as the same user (`sudo -u <user>`), with the same `/tmp`, and
          check that `-XX:+DisableAttachMechanism` is not set. If a cleaner deleted `/tmp/.java_pid<PID>`, restart the JVM.
          Loading the profiler at start-up with `-agentpath:` needs no socket.
        source: *troubleshooting
        tried: '(?i)\bsame user\b|sudo -u '
    match:
      - 'Could not start attach mechanism: No such file or directory'
      - 'java.io.IOException: well-known file is not secure'
    no_match: ['Connected to remote JVM']

  - id: jvm-wrong-user
    pattern: 'Failed to change credentials to match the target process'
    type: permission
    phase: run
    fixes:
      - text: >-
          A JVM accepts an attach only from its own user and group. Look them up with `ps -o user,group -p <PID>` and run
          the profiler through `sudo -u <user> -g <group>`.
        source: *troubleshooting
    match: ['Failed to change credentials to match the target process: Operation not permitted']
    no_match: ['Profiling started']

  - id: jvm-attach-switched-off
    pattern: ['Can not attach to current VM', 'Dynamic agent loading is not enabled']
    type: runtime-error
    phase: run
    fixes:
      - id: jvm-attach-self
        text: From Java 9 on, a JVM may attach to itself only if it is started with `-Djdk.attach.allowAttachSelf=true`.
        source: https://www.oracle.com/java/technologies/javase/9-notes.html#JDK-8178380
        when: {mentions: 'attach to current VM'}
        tried: 'allowAttachSelf'
      - text: Start the profiled JVM with `-XX:+EnableDynamicAgentLoading`, or load the agent at start-up with `-agentpath:`.
        source: https://openjdk.org/jeps/451
        when: {mentions: 'Dynamic agent loading'}
    match: ['java.io.IOException: Can not attach to current VM']
    no_match: ['Attached to the current VM']

  - id: jvm-agent-unreadable
    pattern:
      - 'Target JVM failed to load'
      - 'Failed to inject profiler into'
    # The JVM's own output, where it is given, has the reason.
    when: {lacks: 'perf_event_open .*failed|Perf events unavailable|Could not find agent library'}
    type: library-load
    phase: run
    fixes:
      - text: >-
          The JVM opens the library itself, so its user must be able to read it at the same absolute path; for a container,
          copy the profiler to that path inside. If it can, `java -agentpath:<path of the library> -version`, run there as
          that user, prints the reason.
        source: *troubleshooting
        tried: 'java -agentpath:.* -version|chmod (?:-R )?777'
    match:
      - 'Target JVM failed to load /opt/async-profiler/lib/libasyncProfiler.so'
      - 'Failed to inject profiler into 5015'
    no_match: ['Target JVM: OpenJDK 17']

  - id: jvm-debug-symbols
    pattern: 'No AllocTracer symbols found'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Before JDK 11, allocation profiling needs the JVM's debug symbols. Install them for exactly this JDK
          (`openjdk-8-dbg`, or `debuginfo-install java-1.8.0-openjdk`) and restart the JVM, or move to JDK 11 or later.
        source: *troubleshooting
        tried: '(?i)\b(?:installed|already|tried)\b[^.\n]{0,40}(?:-dbg|debuginfo)|\bI\b[^.\n]{0,30}installed[^.\n]{0,20}debug symbols'
    match: ['No AllocTracer symbols found. Are JDK debug symbols installed?']
    no_match: ['AllocTracer::send_allocation_in_new_tlab']

  - id: jvm-output-path
    pattern: 'Could not open (?:Flight Recorder )?output file'
    when: {mentions: '(?i)asprof|async-?profiler|profiler\.sh'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The file is written by the profiled JVM, not by the command that you ran. Give `-f` an absolute path in a
          directory that exists for the JVM and that its user can write to, such as `/tmp/profile.html`.
        source: *troubleshooting
    match: ['[ERROR] Could not open output file']
    no_match: ['Writing the output file']

  - id: jvm-profiler-running
    pattern: 'Profiler already started'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          An earlier session, or an agent that embeds the profiler, is still running in that JVM. End it with
          `asprof stop <PID>` (`profiler.sh stop <PID>` in older releases), then start again.
        source: https://github.com/async-profiler/async-profiler/blob/master/docs/ProfilerOptions.md
        when: {mentions: 'asprof|profiler\.sh'}
    match: ['[ERROR] Profiler already started']
    no_match: ['Profiling started']

  - id: jvm-no-samples
    pattern: 'Total samples *: +0$'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          No sample was taken. If the program was busy, perf events are probably closed here, by `perf_event_paranoid` or a
          container's seccomp profile; the JVM's own output then says so. `-e itimer` works without them.
        source: *troubleshooting
        when: {os: [linux], lacks: '(?:-e |event=)(?:alloc|lock|wall)'}
        tried: '(?:-e |event=)[ci]timer\b'
    match: ['Total samples       : 0']
    no_match: ['Total samples       : 18']

  - id: visualvm-needs-jdk
    pattern: ['running VisualVM using Java Runtime Environment', 'Cannot find Java ?1\.\d or higher']
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          VisualVM needs a full JDK, and does not look for it on `PATH`. Start it with `--jdkhome "<the JDK's top directory>"`,
          or set `visualvm_jdkhome` in `etc/visualvm.conf` and remove the `#` before it.
        source: https://github.com/oracle/visualvm/issues/566
        when: {mentions: '(?i)visualvm'}
        tried: 'jdkhome'
    match: ['You are running VisualVM using Java Runtime Environment (JRE).', 'Cannot find Java 1.8 or higher.']
    no_match: ['Java Runtime Environment 17']

  - id: dotnet-no-socket
    pattern: ['not running compatible \.NET (?:Core )?runtime', 'ServerNotAvailableException']
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The tool reaches the runtime through a `dotnet-diagnostic-<PID>-*` socket in the target's temporary directory.
          Run it as the target's user or as root, with the same `TMPDIR` and the same `/tmp`: a container, or a service
          with `PrivateTmp`, has its own.
        source: https://github.com/dotnet/diagnostics/issues/4390
        when: {os: [linux, macos]}
        tried: 'TMPDIR=|(?i:\b(?:shar|mount)\w*\b)[^.\n]{0,20}/tmp'
    match: ['Process 416 not running compatible .NET runtime.']
    no_match: ['Which .NET runtime is compatible?']

  - id: graphviz-missing
    pattern:
      - '(?i)(?:failed to|could not) execute dot\b'
      - 'exec: "dot": executable file not found'
      - 'ExecutableNotFound: failed to execute'
      - '(?i)(?:unable to|cannot|can not|can.t|could not|couldn.t|failed to) (?:find|locate|run|start) (?:the )?(?:program |command |executable )?\W?dot\b'
      - '(?:^|[ :])\W?dot(?:\.exe)?\W?:? (?:(?:command )?not found|is not recognized|ist entweder falsch)|command not found: dot$'
      - 'No such file or directory: .dot.$|spawn dot ENOENT|Cannot run program "dot"'
      - '(?i)graphviz(?:.s executables)? (?:is |are |was )?not (?:found|installed)|failed to execute cmd: ." dot'
    # pprof says this too when `dot` runs and rejects its input.
    when: {lacks: 'syntax error in line \d'}
    unless: '(?i)^-- |doxygen'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Graphs are drawn by Graphviz's `dot`. Install the `graphviz` package with your system's package manager (pip's
          package of that name lacks the program), and check that `dot -V` works in the same shell.
        source: &pprof https://github.com/google/pprof/blob/main/README.md
        tried:
          - '(?i)\b(?:I|already|though|after)\b[^.\n]{0,20}\binstall(?:ed|ing) (?:the )?\W?graphviz(?:\W*$|\W+(?:[^wv]|with [^p]|via [^p]))'
          - '(?i)(?:^|[^s] |\w\w\w\w )graphviz\W? (?:is|was) (?:already )?installed|dot - graphviz version|\bI (?:do )?have graphviz'
    match:
      - 'Could not execute dot; may need to install graphviz.'
      - 'unable to find program ''dot'', please install it'
      - 'sh: 1: dot: not found'
      - '"dot" not found in path.'
    no_match: ['dot -Tpng out.dot']

  - id: pprof-not-a-profile
    pattern: 'parsing profile: (?:unrecognized profile format|empty input file)'
    type: runtime-error
    phase: run
    match: ['cpu.prof: parsing profile: unrecognized profile format']
    no_match: ['Saved profile in pprof.samples.cpu.001.pb.gz']

  - id: pstats-unreadable
    pattern: ['ValueError: bad marshal data', 'is not a valid profile\.']
    when: {mentions: '(?i)pstats|snakeviz|cProfile|\.l?prof\b'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This reads only the binary file that `python -m cProfile -o <file>` or `dump_stats()` writes, not printed statistics
          or an `.lprof` file. Open it with the same version of Python that wrote it.
        source: https://docs.python.org/3/library/profile.html#pstats.Stats
        tried: '(?i)\bI\b[^.\n]{0,30}same (?:version of )?python'
    match: ['ValueError: bad marshal data (unknown type code)']
    no_match: ['Is this a valid profile?']

  - id: attach-needs-debugger
    pattern: '(?i)neither gdb nor lldb|\bgdb is not installed|(?:cannot|could not) find a supported (?:lldb or gdb|gdb or lldb)'
    type: missing-dependency
    phase: run
    fixes:
      - text: The tool uses a debugger to enter a running process. Install the `gdb` package where that process runs.
        source: https://github.com/KDE/heaptrack/blob/master/README.md
        when: {os: [linux]}
        tried: '(?i)\bgdb is (?:already )?installed|installed gdb'
    match: ['GDB is not installed, cannot attach to running process.']
    no_match: ['gdb is installed']

  - id: gperftools-no-samples
    pattern: 'PROFILE: interrupts/evictions/bytes = 0/0/'
    type: wrong-data
    phase: run
    fixes:
      - text: >-
          No sample was taken. The profiler counts CPU time, 100 times a second, so give it a run that computes for a few
          seconds; sleeping and waiting do not count. `CPUPROFILE_REALTIME=1` samples wall-clock time instead.
        source: &cpuprofile https://github.com/gperftools/gperftools/blob/master/docs/cpuprofile.adoc
    match: ['PROFILE: interrupts/evictions/bytes = 0/0/64']
    no_match: ['PROFILE: interrupts/evictions/bytes = 412/17/20480']

  - id: gperftools-empty-file
    scope: prose
    pattern: '(?i)\b(?:prof\w*|file|output)\b.{0,40}\b(?:is|was|stays|remains|has|of) (?:always |still )?(?:empty|(?:0|zero)[ -](?:bytes?|size))|\b(?:empty|(?:0|zero)[ -]bytes?) (?:\w+ )?(?:prof\w*|file)\b'
    when: {mentions: 'CPUPROFILE|ProfilerStart', lacks: 'interrupts/evictions'}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          The profile is written when the program exits normally, so a signal or `_exit` leaves it empty. Return from `main`
          or call `ProfilerStop()`. For a server, set `CPUPROFILESIGNAL=12` and send that signal once to start and once to stop.
        source: *cpuprofile
        tried: 'CPUPROFILESIGNAL|ProfilerStop'
    match: ['The profile file is empty after I stop the server.']
    no_match: ['Where is the profile file written?']

  - id: gperftools-no-file
    scope: prose
    pattern: '(?i)\bno (?:\S+ ){0,2}(?:file|profile|output) (?:is|was|gets|being|appears)\b|\b(?:not|never|\w+n.t) (?:generate|create|produce|write|get)s? (?:an? |any |the )?(?:\S+ ){0,2}(?:file|profile|output)\b|\b(?:file|profile) (?:is|was) (?:not|never) (?:generated|created|produced|written)'
    when: {mentions: ['(?:CPU|HEAP)PROFILE', '-l(?:profiler|tcmalloc)'], lacks: 'interrupts/evictions'}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - id: profiler-not-linked
        text: >-
          If the program calls nothing in the profiler's library, the linker may leave it out; `ldd <program>` tells. Link
          with `-Wl,--no-as-needed -lprofiler -Wl,--as-needed` (likewise for `-ltcmalloc`), or load it with `LD_PRELOAD`.
        source: https://github.com/gperftools/gperftools/issues/926
        tried: '--no-as-needed'
    match: ['It runs fine but no profile file is created.']
    no_match: ['Which file is the profile written to?']

  - id: tcmalloc-notice
    pattern: 'tcmalloc: large alloc \d+ bytes == 0x'
    weight: harmless
    match: ['tcmalloc: large alloc 1073741824 bytes == 0x5612a000 @']
    no_match: ['tcmalloc: large alloc 18446744073709551615 bytes == (nil) @']

  - id: tracy-version-mismatch
    pattern: ['uses incompatible protocol version', 'Incompatible protocol!']
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The viewer and the Tracy client compiled into your program must be the same version. Build the viewer from the
          commit that your program uses, or update both; a language binding pins its own Tracy version.
        source: &tracy https://github.com/wolfpld/tracy/blob/master/manual/tracy.tex
        when: {mentions: '(?i)tracy|client you are trying to connect to'}
        tried: '(?i)\b(?:both|are|use|using|from) (?:\w+ ){0,2}the same (?:version|commit|tag|release)'
    match: ['The client you are trying to connect to uses incompatible protocol version.']
    no_match: ['Which protocol version is current?']

  - id: tracy-timer
    pattern: 'CPU doesn.t support (?:invariant TSC|RDTSCP? instruction)'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The CPU, or the virtual machine, offers no steady timestamp counter. Rebuild your program with
          `TRACY_TIMER_FALLBACK` defined (`TRACY_TIMER_QPC` on Windows), at some cost in resolution.
          `TRACY_NO_INVARIANT_CHECK=1` only hides the error, and timings may then be wrong.
        source: https://github.com/wolfpld/tracy/issues/199
        tried: '-DTRACY_TIMER_|(?i:\b(?:tried|defined|with|set)\b)[^.\n]{0,20}TRACY_(?:TIMER_|NO_INVARIANT)'
    match: ["Tracy Profiler initialization failure: CPU doesn't support invariant TSC."]
    no_match: ['flags: constant_tsc nonstop_tsc']

  - id: tracy-no-connection
    scope: prose
    pattern: '(?i)(?:stuck|stays|remains|sits|hangs|forever|only (?:shows|says)).{0,40}waiting for connection|waiting for connection.{0,20}forever'
    when: {mentions: '(?i)tracy'}
    type: hang
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Define `TRACY_ENABLE` for the whole project, `TracyClient.cpp` included; without it the client is compiled out.
          If it is set, allow TCP port 8086 through the firewall. A program that ends at once needs `TRACY_NO_EXIT=1`.
        source: *tracy
        caution: 'Anyone who reaches that port can read the trace and parts of your program. Close it afterwards.'
    match: ['The viewer is stuck on "Waiting for connection".']
    no_match: ['Could the waiting for connection dialog show the port?']

  - id: missing-frames
    scope: prose
    pattern: '(?i)\b(?:stacks?|call ?(?:stacks?|graphs?|chains?)|backtraces?|flame ?graphs?|frames|symbols|functions)\b.{0,50}(?:\[unknown\]|\b(?:are|is|look|looks) (?:all |mostly )?\W?(?:truncated|broken|incomplete|unknown))'
    when: {mentions: '\bperf\b', lacks: '(?i)\b(?:java|jvm|node|python|wine|dotnet|libphp\d?|php|ruby|lua\w*)\b'}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - id: frame-pointers
        text: >-
          `perf record -g` follows frame pointers, which optimised code usually omits. Rebuild with
          `-g -fno-omit-frame-pointer` (Rust: `-C force-frame-pointers=yes`), or record with `--call-graph dwarf`.
        source: &hotspot https://github.com/KDAB/hotspot/blob/master/README.md
        when: {lacks: '(?i)dwarf|no-omit-frame-pointer|force-frame-pointers'}
      - id: dwarf-stack-size
        text: >-
          In DWARF mode perf copies only 8 KB of stack per sample, and deeper stacks are cut off. Record with
          `--call-graph dwarf,32768`, and install debug information for the libraries in which the stacks end.
        source: *hotspot
        when: {mentions: '--call-graph[= ]dwarf'}
        tried: 'dwarf,\d{5}'
    match: ['Most call stacks end in [unknown].']
    no_match: ['How are call stacks collected?']

  - id: missing-symbols
    scope: prose
    pattern:
      - '(?i)\b(?:addresses|hex\w*|\?\?+\W?) (?:\w+ )?(?:instead of|rather than|in place of) (?:the )?(?:function|symbol|method|name)'
      - '(?i)\b(?:no|missing|without) function names\b|\bfunction names (?:are|is) (?:missing|not (?:shown|resolved|displayed))'
    when:
      mentions: '(?i)\bg?cc\b|[gc]\+\+|clang|cmake|cargo|\brust\b'
      lacks: '(?i)\b(?:java|jvm|node|python|dotnet|windows)\b|(?:^| )-g(?:gdb)?\d?\b|debug|DebInfo|not stripped'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - id: debug-symbols
        text: >-
          Names come from the program's symbols; `file <program>` should say "with debug_info, not stripped". If not, rebuild
          with `-g` (CMake: `RelWithDebInfo`; Cargo: `debug = true` in the profile), do not strip it, and record again.
        source: https://github.com/flamegraph-rs/flamegraph/blob/main/README.md
    match: ['The graph shows addresses instead of function names.']
    no_match: ['I would like file names instead of function names.']

  - id: rust-no-debug-info
    pattern: 'WARNING: (?:profiling|building) without debuginfo'
    type: wrong-data
    phase: run
    weight: hint
    fixes:
      - text: >-
          Without debug information, inlined functions vanish and frames can go unnamed. Run with
          `CARGO_PROFILE_RELEASE_DEBUG=true` (`CARGO_PROFILE_BENCH_DEBUG` for benchmarks), and make sure that the profile does not set `strip`.
        source: https://github.com/flamegraph-rs/flamegraph/blob/main/README.md
        when: {mentions: '(?i)\[unknown\]|(?:missing|no) (?:symbols|function names)'}
    match: ['WARNING: profiling without debuginfo. Enable symbol information by adding the following lines to Cargo.toml:']
    no_match: ['Finished release [optimized + debuginfo] target(s)']

  - id: dwarf-5-unreadable
    pattern:
      - 'unknown compilation unit version 5'
      - 'found dwarf version .5., this reader only handles'
      - 'unhandled dwarf2 abbrev form code 0x2[0-9a-c]'
      - 'Valgrind: debuginfo reader: Possibly corrupted debuginfo file'
    unless: '\bld(?:\.\w+)?: '
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          Recent compilers write DWARF 5 debug information, which this version of the tool cannot read. Update the tool, or
          rebuild the program and its libraries with `-gdwarf-4`.
        source: https://github.com/compuphase/Black-Magic-Probe-Book/issues/45
        tried: '-gdwarf-[234]'
    match: ['what():  unknown compilation unit version 5']
    no_match: ["found dwarf version '768', this reader only handles version 2, 3, 4 and 5 information"]

  - id: not-instrumented
    pattern: 'Can.t find .mcount. symbol'
    when: {mentions: '(?i)uftrace|Can.t find .mcount. symbol in the'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The binary has no tracing hooks (`nm <program> | grep mcount` checks). Trace it as it is with `uftrace -P . <program>`,
          or compile its sources, not only the link step, with `-pg`.
        source: https://github.com/namhyung/uftrace/issues/1450
        tried:
          - '(?i)\b(?:though|already|I|is|was|it.s)\b[^.\n]{0,20}\b(?:compiled|built|added|used|passed)\b[^.\n]{0,30}(?:-pg\b|-finstrument-functions)'
          - '(?:gcc|g\+\+|clang\S*) .*-pg\b'
          - 'uftrace .*-P ?\.'
    match: ["ERROR: Can't find 'mcount' symbol in the './hello'."]
    no_match: ['U mcount@@GLIBC_2.2.5']

  - id: gprof-no-data
    pattern: ['gmon\.out: No such file', 'gmon\.out file is missing call-graph data']
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Pass `-pg` both when compiling and when linking. The program then writes `gmon.out` to its working directory, but
          only if it ends normally, and not by a signal.
        source: https://sourceware.org/binutils/docs/gprof/Compiling.html
        tried: '-pg\b'
    match: ['gmon.out: No such file or directory']
    no_match: ['gprof ./app gmon.out']

  - id: valgrind-needs-libc-symbols
    pattern: 'valgrind: +Fatal error at startup: a function redirection'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Valgrind needs the debug symbols of exactly this C library. Install `libc6-dbg` (`libc6-dbg:i386` for a 32-bit
          program) or `glibc-debuginfo`. On Arch, update the system and set `DEBUGINFOD_URLS`.
        source: https://valgrind.org/docs/manual/dist.readme-packagers.html
        tried: '(?i)\b(?:installed|already|though)\b[^.\n]{0,40}(?:libc6-dbg|glibc-debuginfo)'
    match: ['valgrind:  Fatal error at startup: a function redirection']
    no_match: ['==1== Memcheck, a memory error detector']

  - id: autofdo-first-segment
    pattern: 'requires the first loadable segment to be executable'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Relink so that code shares the first segment: `-Wl,-z,noseparate-code` with GNU ld, `-Wl,--no-rosegment` with
          lld. Then record again with the new binary.
        source: https://github.com/google/autofdo/issues/135
    match: ['autofdo tool requires the first loadable segment to be executable.']
    no_match: ['LOAD 0x000000 0x400000 R E']

  - id: pprof-shows-addresses
    # The decimal is spelled out so that the search passes over every progress bar's `12% `.
    pattern: '^\s*\d+ +\d+\.(?:0|[123456789])% +[\d.]+% +\d+ +[\d.]+% (?:0x)?[0-9a-f]{12,16}$'
    type: wrong-data
    phase: run
    weight: hint
    fixes:
      - text: >-
          pprof finds no names for these addresses. Give it the very program that was profiled, built with `-g` and not
          stripped. The old Perl `pprof` often fails on position-independent programs and on macOS, so use the current
          one: `go install github.com/google/pprof@latest`.
        source: https://github.com/gperftools/gperftools/blob/master/README
        when: {mentions: '(?i)address|symbol|function name|\bhex'}
        tried: 'google/pprof|go tool pprof'
    match: ['       2  66.7%  66.7%        2  66.7% 0x000000010fe3cee9']
    no_match: ['       2  66.7%  66.7%        2  66.7% main']

  - id: jemalloc-without-profiling
    pattern: '<jemalloc>: Invalid conf pair: (?:prof|lg_prof)'
    type: configure-error
    phase: run
    fixes:
      - text: >-
          This jemalloc was built without profiling. Build it with `./configure --enable-prof`, and check with `ldd`
          that the program loads that copy.
        source: https://github.com/jemalloc/jemalloc/blob/dev/INSTALL.md
        tried: '--enable-prof'
    match: ['<jemalloc>: Invalid conf pair: prof:true']
    no_match: ['<jemalloc>: Invalid conf pair: narenas:x']

  - id: profiled-script-not-picklable
    pattern: 'Can''t pickle .*(?:attribute lookup \w+ on __main__ failed|not found as __main__)'
    type: crash
    phase: run
    fixes:
      - text: >-
          Under a profiler, `__main__` is the profiler and not your script, so `pickle` and `multiprocessing` do not
          find its functions and classes. Move them into a module of their own, and import that from the script.
        source: https://docs.python.org/3/library/pickle.html#what-can-be-pickled-and-unpickled
    match: ['_pickle.PicklingError: Can''t pickle <function work at 0x7f>: attribute lookup work on __main__ failed']
    no_match: ['TypeError: cannot pickle ''_thread.lock'' object']

  - id: jvm-of-other-user
    pattern: 'Could not attach to (?:VM|process\.$)|Failed to access MBean server'
    when: {mentions: '(?i)java|jvm|jdk|mbean'}
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - id: jvm-wrong-user
        text: >-
          A JVM accepts an attach only from the same user, and older ones refuse even root. Look the user up with `ps -o
          user -p <PID>`, and run the tool through `sudo -u <user>`, with the same JDK as that JVM.
        source: https://github.com/async-profiler/async-profiler/blob/master/docs/Troubleshooting.md
        tried: '(?i)same user|sudo -u'
    match: ['ERROR: Could not attach to process.']
    no_match: ['Could not attach to process.  If your uid matches the uid of the target']
