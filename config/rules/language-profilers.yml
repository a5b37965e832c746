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
        when: {mentions: 'Unsupported version of Python: 3|(?:^|[^.\d])3\.1[2-9]\b', lacks: '(?i)\b(?:austin|pystack|pyroscope|parca)\b'}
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
        tried: &has-hsdis '(?i)\b(?:copied|put|placed|built|installed)\b[^\n]{0,40}hsdis'
      - id: jvm-disassembler-misplaced
        text: >-
          The JVM looks for the file beside `libjvm` (`lib/server`, or `bin\server` on Windows) and on
          `LD_LIBRARY_PATH`. If it is there, check with `file` and `ldd` that it fits the JVM's architecture and lacks
          no library.
        source: https://github.com/openjdk/jdk/blob/master/src/utils/hsdis/README.md
        when: {mentions: *has-hsdis}
        tried: '(?:lib|bin|amd64)[/\\]server'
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
        tried: '(?i)\bsame user\b|sudo -u |DisableAttachMechanism'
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
      - 'The command "dot .* failed with error code (?:127|32512)'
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
    fixes:
      - id: pprof-file-empty
        text: >-
          The profile is written only when profiling stops. Make sure that `pprof.StopCPUProfile()` (or
          `ProfilerStop()`) runs before the file is closed: `os.Exit`, `log.Fatal` and Ctrl-C skip deferred calls.
        source: https://pkg.go.dev/runtime/pprof
        when: {mentions: 'empty input file'}
        tried: 'StopCPUProfile|ProfilerStop'
      - text: >-
          What pprof got is not a profile; look at its first lines. A web page, the text of `?debug=2`, an execution
          trace (which is for `go tool trace`) and the program itself all give this. An address must name one profile,
          such as `/debug/pprof/heap`.
        source: https://pkg.go.dev/net/http/pprof
        when: {mentions: ['unrecognized profile format', 'go tool pprof|/debug/pprof']}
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
    pattern: 'Invalid conf pair: (?:prof|lg_prof)'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This jemalloc was built without profiling. Build it with `./configure --enable-prof`, and check with `ldd`
          that the program loads that copy.
        source: https://github.com/jemalloc/jemalloc/blob/dev/INSTALL.md
        tried: '--enable-prof'
    # GitHub hides `<jemalloc>` as a tag, so copies often lack it.
    match: ['<jemalloc>: Invalid conf pair: prof:true', ': Invalid conf pair: prof:true']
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

  - id: pprof-not-served
    pattern: '/debug/pprof\S* server response: 404'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The server has no profiling handlers at that address. `import _ "net/http/pprof"` adds them to
          `http.DefaultServeMux` only, so with a router of your own, register them there or serve that mux on another
          port.
        source: https://pkg.go.dev/net/http/pprof
        caution: 'Profiles show the program''s internals, so listen on `localhost` only.'
    match: ['http://localhost:6060/debug/pprof/profile: server response: 404 Not Found']
    no_match: ['GET /debug/pprof/heap 200']

  - id: pprof-write-timeout
    pattern: 'profile duration exceeds server.s WriteTimeout'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          A CPU profile takes 30 seconds by default, longer than this server lets a response take. Ask for less with
          `?seconds=5`, or serve the profiles from a server without a `WriteTimeout`.
        source: https://pkg.go.dev/net/http/pprof
    match: ['server response: 400 Bad Request - profile duration exceeds server''s WriteTimeout']
    no_match: ['WriteTimeout: 10 * time.Second']

  - id: go-profiler-taken
    pattern: 'cpu profiling already in use'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          A Go process can take only one CPU profile at a time. Wait for the other one, or turn it off: it may be a
          continuous profiler, a scraper of `/debug/pprof/profile`, or `-cpuprofile`.
        source: https://pkg.go.dev/runtime/pprof
    match: ['Could not enable CPU profiling: cpu profiling already in use']
    no_match: ['cpu profiling enabled']

  - id: go-trace-of-other-version
    pattern: 'unsupported trace file version|unknown or unsupported trace version'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          The trace format changes with Go's releases. Open it with `go tool trace` from the release that built the
          program, or a later one; another viewer needs an update too.
        source: https://pkg.go.dev/cmd/trace
    match: ['failed to parse trace: unsupported trace file version 1.21 (update Go toolchain) 1021']
    no_match: ['go 1.21 trace']

  - id: delve-and-go-differ
    pattern:
      - 'Delve must be built with Go version'
      - '(?i)version of Delve is too old for (?:this version of )?Go'
      - '(?i)(?:Version of Go|Go version \S+) is too old for this version of Delve'
      - 'could not find (?:__|\.)debug_line section'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          Each Delve covers only a few Go releases. Upgrade Go if it is the older one, then rebuild Delve with it: `go
          install github.com/go-delve/delve/cmd/dlv@latest`. Check that your editor runs that `dlv`.
        source: https://github.com/go-delve/delve/blob/master/Documentation/installation/README.md
        tried: 'dlv@latest'
    match:
      - 'To debug executables using DWARFv5 or later Delve must be built with Go version 1.25.0 or later'
      - 'Version of Delve is too old for Go version 1.21.0'
    no_match: ['Delve Debugger Version: 1.22.0']

  - id: go-binary-without-dwarf
    pattern: 'decoding dwarf section info at offset 0x0: too short'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The binary has no debug information. Build it without `-ldflags '-s -w'` and do not strip it. `go run` leaves
          it out, and so does Bazel without `-c dbg`.
        source: https://pkg.go.dev/cmd/link
    match: ['could not launch process: decoding dwarf section info at offset 0x0: too short']
    no_match: ['reading dwarf section info']

  - id: macos-debug-server-missing
    pattern: '(?:debugserver or lldb-server|exec: "lldb-server": executable file) not found'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          On macOS the debugger needs Apple's command line tools. Install them with `xcode-select --install`, and do so
          again after an upgrade of macOS.
        source: https://github.com/go-delve/delve/blob/master/Documentation/installation/README.md
        when: {os: [macos]}
        tried: 'xcode-select'
    match: ['could not launch process: exec: "lldb-server": executable file not found in $PATH']
    no_match: ['lldb-server version 17']

  - id: py-spy-process-gone
    pattern: 'Failed to get process executable name\. Check that the process is running'
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - text: >-
          The process had ended, or has another PID where py-spy runs. Check that the program runs without py-spy, and
          for more than a moment. In a container, use the PID that `ps` shows beside py-spy.
        source: https://github.com/benfred/py-spy/blob/master/README.md
    match: ['Error: Failed to get process executable name. Check that the process is running.']
    no_match: ['Process 12: python3 app.py']

  - id: profiler-already-running
    pattern:
      - 'There is already a profiler running'
      - 'No more than one Tracker instance can be active'
      - 'Another profiler is running|Another profiler session (?:is )?active'
      - 'Only one profile may be run at a time'
      - 'Profiler is already enabled on this thread'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This profiler is already running in the process. Start it in one place only: not from both the command line
          and the code, nor beside a framework's callback or middleware that starts it too. In a notebook, a cell that
          failed leaves it running, so stop it or restart the kernel.
        source: https://github.com/joerick/pyinstrument
    match:
      - 'RuntimeError: Profiler is already enabled on this thread'
      - 'AlreadyExistsError: Another profiler is running.'
      - 'RuntimeError: No more than one Tracker instance can be active at the same time'
    no_match: ['Profiler session started.']

  - id: torch-trace-saved-twice
    pattern: 'RuntimeError: Trace is already saved'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          PyTorch writes each trace once, and an `on_trace_ready` handler has done so already. Use either the handler or
          `export_chrome_trace()`.
        source: https://pytorch.org/docs/stable/profiler.html
        when: {mentions: 'on_trace_ready|trace_handler'}
    match: ['RuntimeError: Trace is already saved.']
    no_match: ['Trace is saved to trace.json']

  - id: tensorboard-no-profile
    pattern: 'No profile data was found'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          TensorBoard reads profiles from `plugins/profile/` under a run in `--logdir`. If that directory is missing,
          the run ended before the steps that were to be profiled (`profile_batch`), or the profiler was never stopped.
          If it is there, update `tensorboard-plugin-profile` along with TensorBoard, and reload the page.
        source: https://github.com/openxla/xprof
        tried: 'plugins/profile'
    match: ['No profile data was found.']
    no_match: ['Profile data was written.']

  - id: tensorboard-installed-twice
    pattern: 'Duplicate plugins for name \w'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Two packages provide that plugin, such as `tensorboard` and `tb-nightly`. Find them with `pip list`, uninstall
          them all, and install one again.
        source: https://github.com/tensorflow/tensorboard
        tried: '(?i)uninstall'
    match: ['ValueError: Duplicate plugins for name projector']
    no_match: ['Loaded plugins: projector']

  - id: memray-output-exists
    pattern: 'Could not create output file \S+: File exists'
    when: {mentions: '(?i)memray'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Memray does not overwrite a capture. Choose another name, or pass `--force` (`overwrite=True` for a
          `FileDestination`). With several processes, each needs a name of its own.
        source: https://bloomberg.github.io/memray/run.html
        tried: '--force|overwrite='
        caution: >-
          Overwriting destroys the earlier capture, so copy it first if you need it.
    match: ['OSError: Could not create output file memray.bin: File exists']
    no_match: ['Writing profile results into memray.bin']

  - id: notebook-function-has-no-file
    pattern: 'Could not find file (?:<ipython-input|\S*ipykernel_)'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Line-by-line results need the function's source in a file. Move the function into a `.py` file (`%%writefile`
          does that), import it, and profile the imported one.
        source: https://github.com/pythonprofilers/memory_profiler
    match: ['ERROR: Could not find file <ipython-input-3-abc>']
    no_match: ['File "<ipython-input-3-abc>", line 1']

  - id: mprof-needs-matplotlib
    pattern: 'matplotlib is needed for plotting'
    type: missing-dependency
    phase: run
    weight: error
    fixes:
      - text: >-
          Install it for the Python that runs `mprof`: `python3 -m pip install matplotlib`.
        source: https://github.com/pythonprofilers/memory_profiler
        tried: '(?i)installed\b[^.\n]{0,20}matplotlib|matplotlib\b[^.\n]{0,20}(?:installed|already)|already satisfied: matplotlib'
    match: ['matplotlib is needed for plotting.']
    no_match: ['Using last profile data.']

  - id: viztracer-buffer-full
    pattern: 'Circular buffer is full, you lost some early data'
    type: wrong-data
    phase: run
    weight: hint
    fixes:
      - text: >-
          Only the last million calls are kept. Record fewer with `--max_stack_depth`, `--min_duration` or
          `--ignore_c_function`, or keep more with `--tracer_entries`.
        source: https://github.com/gaogaotiantian/viztracer
        tried: 'tracer_entries[= ]\d'
    match: ['Circular buffer is full, you lost some early data, but you still have the most recent data.']
    no_match: ['Total Entries: 1000']

  - id: main-module-unguarded
    pattern: 'An attempt has been made to start a new process before the'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          On Windows and macOS, and from Python 3.14 everywhere, each child process imports your script again. Put the
          code that starts processes or the profiler under `if __name__ == '__main__':`.
        source: https://docs.python.org/3/library/multiprocessing.html
        tried: '(?i)\b(?:have|has|with|added|already|under|inside)\b[^.\n]{0,30}__main__'
    match: ['        An attempt has been made to start a new process before the']
    no_match: ['Started a new process']

  - id: stackprof-without-raw
    pattern: 'profile does not include raw samples'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          A flame graph needs whole stacks. Record again with `raw: true`, in `StackProf.run` or the middleware's
          options.
        source: https://github.com/tmm1/stackprof
        tried: '(?i)\b(?:with|added|set|passed)\b[^.\n]{0,20}raw: true'
    match: ['report.rb:83:in `print_flamegraph'': profile does not include raw samples (RuntimeError)']
    no_match: ['Samples: 2136 (0.05% miss rate)']

  - id: jvm-profiler-not-running
    pattern: '\[ERROR\] Profiler (?:has not started|is not active)'
    type: runtime-error
    phase: run
    weight: symptom
    fixes:
      - text: >-
          No session is running in that JVM: the start failed, or a `-d` run has ended already. Start one with `asprof
          start <PID>`, check its output and the JVM's for an error, and stop it with the same copy of the profiler.
        source: *troubleshooting
    match: ['[ERROR] Profiler is not active']
    no_match: ['Profiling started']

  - id: jvm-several-events
    pattern: 'Only JFR output supports multiple events'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Write a recording with `-f profile.jfr`, and convert it into one flame graph for each event with `jfrconv`. Or
          profile one event at a time.
        source: https://github.com/async-profiler/async-profiler
        tried: '\.jfr\b'
    match: ['[ERROR] Only JFR output supports multiple events']
    no_match: ['Supported events: cpu, alloc']

  - id: java-agent-not-found
    pattern: 'Error opening zip file or JAR manifest missing'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The JVM cannot read the agent's JAR. Give `-javaagent:` an absolute path without `~`, which exists and is
          readable where the JVM runs (inside the container). `unzip -t <file>` tells whether the download is whole.
        source: https://docs.oracle.com/javase/8/docs/api/java/lang/instrument/package-summary.html
    match: ['Error opening zip file or JAR manifest missing : agent.jar']
    no_match: ['Picked up JAVA_TOOL_OPTIONS: -javaagent:agent.jar']

  - id: jvm-option-locked
    pattern: 'VM option \S+ is (?:diagnostic|experimental) and must be enabled via -XX:\+(?P<unlock>\w+)'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Put `-XX:+{{ unlock }}` before that option on the command line; after it, it has no effect.
        source: https://docs.oracle.com/en/java/javase/17/docs/specs/man/java.html
    match: ['Error: VM option ''DebugNonSafepoints'' is diagnostic and must be enabled via -XX:+UnlockDiagnosticVMOptions.']
    no_match: ['-XX:+UnlockDiagnosticVMOptions']

  - id: jvm-option-removed
    pattern: 'Unrecognized VM option .[+-]?(?:UnlockCommercialFeatures|UseConcMarkSweepGC|MaxPermSize|PermSize|PrintGCDateStamps|PrintGCTimeStamps|TraceClassLoading|AggressiveOpts|UseParNewGC)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          This Java no longer has that option, or never had it. Remove it from the command line, the tool's launcher or
          `JAVA_TOOL_OPTIONS`. Flight Recorder needs no unlocking in OpenJDK, and `-Xlog:gc*` and `-Xlog:class+load`
          replace the old logging options.
        source: https://docs.oracle.com/en/java/javase/17/docs/specs/man/java.html
    match: ['Unrecognized VM option ''UnlockCommercialFeatures''']
    no_match: ['Unrecognized VM option ''Foo''']

  - id: jvm-security-manager
    pattern: 'UnsupportedOperationException: The Security Manager is deprecated and will be removed in a future release'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Update the tool, or start it on Java 17. On Java 18 to 23, `-Djava.security.manager=allow` also works.
        source: https://openjdk.org/jeps/411
        tried: 'security.manager=allow'
    match: ['java.lang.UnsupportedOperationException: The Security Manager is deprecated and will be removed in a future release']
    no_match:
      - 'WARNING: System::setSecurityManager will be removed in a future release'
      - 'WARNING: The Security Manager is deprecated and will be removed in a future release'

  - id: bytecode-newer-than-tool
    pattern:
      - 'IllegalArgumentException: Unsupported class file major version \d+'
      - 'is not supported by the current version of Byte Buddy'
    type: toolchain-version
    fixes:
      - text: >-
          The tool's bytecode library is older than these classes (major version 61 is Java 17, and 65 is Java 21).
          Update the tool or agent, or use an older JDK.
        source: https://asm.ow2.io/versions.html
        when: {lacks: '(?i)gradle|groovy'}
    match: ['java.lang.IllegalArgumentException: Unsupported class file major version 65']
    no_match: ['major version: 65']

  - id: local-jvms-not-listed
    pattern:
      - 'Local Java [Aa]pplications cannot be (?:detected|monitored)'
      - 'Can not find java process\. Try to'
    type: runtime-error
    phase: run
    fixes:
      - id: jvm-is-not-hotspot
        text: >-
          OpenJ9 and IBM's Java do not list themselves as HotSpot does. Run the tool on a HotSpot JDK, and reach an
          OpenJ9 program through a JMX connection.
        source: https://visualvm.github.io/troubleshooting.html
        when: {mentions: &j9 '(?i)openj9|\bibm[ -](?:jdk|java|sdk)|semeru'}
        tried: '(?i)jmx'
      - text: >-
          JVMs are found through `hsperfdata_<user>` in the temporary directory. Run the tool as the program's user, and
          see whether `jps` lists it. If not, stop your Java programs and delete that directory: it must be writable,
          and spell your user name in the same case. `-XX:-UsePerfData` hides a JVM too.
        source: https://visualvm.github.io/troubleshooting.html
        when: {lacks: *j9}
        tried: 'hsperfdata'
    match:
      - 'Local Java applications cannot be detected'
      - 'Can not find java process. Try to pass <pid> in command line.'
    no_match: ['Found existing java process, please choose one']

  - id: jvm-redefinition-refused
    pattern: 'Redefinition failed with error 62'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The JVM's verifier refused the instrumented classes. Use the Sampler, update the profiler, or start the
          profiled program with `-Xverify:none`.
        source: https://visualvm.github.io/troubleshooting.html
        tried: '-Xverify:none|-noverify'
        caution: 'The JVM then checks no bytecode, so use that option only while profiling.'
    match: ['Redefinition failed with error 62']
    no_match: ['Redefinition of 62 classes done']

  - id: jmh-lock-held
    pattern: 'Unable to acquire the JMH lock|while trying to acquire the JMH lock'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Another benchmark run holds `jmh.lock` in the temporary directory, or another user owns that file. Stop the
          other run (`jps` lists it) or delete the file. `-Djmh.ignoreLock=true` runs anyway, but two runs spoil each
          other's timings.
        source: https://github.com/openjdk/jmh
    match: ['ERROR: Another JMH instance might be running. Unable to acquire the JMH lock (/tmp/jmh.lock), exiting.']
    no_match: ['# JMH version: 1.37']

  - id: dotnet-dump-lacks-runtime
    pattern:
      - 'Failed to load data access (?:module|DLL), 0x8'
      - 'Can not load or initialize (?:lib)?mscordaccore'
    type: library-load
    phase: run
    fixes:
      - id: dotnet-dump-32-bit
        text: >-
          The dump is of a 32-bit process, and a 64-bit tool cannot load its runtime. Analyse it with the x86 build of
          the tool.
        source: https://learn.microsoft.com/en-us/dotnet/core/diagnostics/dotnet-dump
        when: {mentions: '(?i)800700c1|\(x86\)\\dotnet'}
      - text: >-
          Reading a dump takes the debugging library of the very runtime that wrote it. Fetch it with `dotnet-symbol
          --debugging <dump>`, or copy that runtime's directory and name it with `setclrpath <directory>`. Use the same
          architecture and C library as the dumped process: an Alpine dump needs Alpine.
        source: https://learn.microsoft.com/en-us/dotnet/core/diagnostics/dotnet-symbol
        when: {lacks: '(?i)800700c1'}
        tried: 'dotnet.symbol'
    match: ['Failed to load data access module, 0x80131c4f']
    no_match: ['DAC file path: /usr/share/dotnet/libmscordaccore.so']

  - id: said-dotnet-process-not-listed
    scope: prose
    pattern: '(?i)dotnet[ -](?:trace|counters|dump|gcdump|stack) (?:ps|list-processes)\b.{0,50}\b(?:nothing|empty|only|no process|(?:not|\w+n.t) (?:list|show))'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - id: dotnet-no-socket
        text: >-
          The tool finds programs through `dotnet-diagnostic-<PID>-*` sockets in its temporary directory. Run it as the
          same user, with the same `TMPDIR` and the same `/tmp`: a container, or a service with `PrivateTmp`, has its
          own.
        source: https://github.com/dotnet/diagnostics/issues/4390
        when: {os: [linux, macos]}
        tried: 'TMPDIR|PrivateTmp'
    match: ['dotnet-trace ps doesn''t show my service']
    no_match: ['dotnet-trace ps lists my service']

  - id: dotnet-lacks-icu
    pattern: 'Couldn.t find a valid ICU package installed on the system'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Install ICU (`libicu-dev` on Debian and Ubuntu, `libicu` on Fedora, `icu-libs` on Alpine), or do without it:
          `DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1`.
        source: https://learn.microsoft.com/en-us/dotnet/core/runtime-config/globalization
        tried: '(?i)GLOBALIZATION.INVARIANT=|InvariantGlobalization'
    match: ['Process terminated. Couldn''t find a valid ICU package installed on the system.']
    no_match: ['libicu72 is already the newest version']

  - id: xdebug-2-setting
    pattern: 'The setting .xdebug\.\w+. has been (?:renamed|removed)'
    type: runtime-error
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Xdebug 3 ignores the settings of version 2. To profile, set `xdebug.mode=profile` and `xdebug.output_dir`;
          `xdebug.start_with_request=trigger` replaces the trigger settings.
        source: https://xdebug.org/docs/upgrade_guide
        tried: 'xdebug\.mode ?='
    match: ['Xdebug: [Config] The setting ''xdebug.profiler_enable'' has been renamed, see the upgrading guide']
    no_match: ['xdebug.mode=profile']

  - id: xdebug-not-zend-extension
    pattern: 'Xdebug MUST be loaded as a Zend extension'
    type: library-load
    phase: run
    fixes:
      - text: >-
          In `php.ini` and its `conf.d` files, replace `extension=xdebug` with `zend_extension=xdebug`, and restart PHP.
        source: https://xdebug.org/docs/install
    match: ['PHP Warning:  Xdebug MUST be loaded as a Zend extension in Unknown on line 0']
    no_match: ['with Xdebug v3.3.1']

  - id: said-xdebug-writes-nothing
    scope: prose
    pattern: '(?i)\b(?:no (?:\w+ )?(?:cachegrind|profil\w+) files?|nothing (?:is )?in it|(?:folder|dir|directory|output_dir|list)\b.{0,40}\b(?:stays|is|remains) empty|(?:not|n.t) (?:generat|creat|writ)\w+ (?:any |the )?(?:cachegrind|profil))'
    when: {mentions: ['(?i)xdebug', '(?i)grind|profil']}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Xdebug profiles only when told to. Set `xdebug.mode=profile` (`xdebug.profiler_enable=1` before version 3) and
          an `xdebug.output_dir` that PHP may write to, restart PHP, and check them with `phpinfo()`. With a trigger,
          each request needs `XDEBUG_PROFILE`.
        source: https://xdebug.org/docs/profiler
        tried: 'xdebug\.mode ?= ?\S*profile|profiler_enable ?='
    match: ['The output folder stays empty']
    no_match:
      - 'The file is large'
      - 'The function name is empty'

  - id: php-function-disabled
    pattern:
      - 'Call to undefined function (?:\S+\\)?(?:exec|shell_exec|proc_open|popen|system|passthru)\('
      - '(?:exec|proc_open|popen|system|passthru)\(\) has been disabled for security reasons'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          That function is listed under `disable_functions` in `php.ini`. Take it out for this site only, and restart
          PHP.
        source: https://www.php.net/manual/en/ini.core.php
        tried: 'disable_functions'
        caution: 'Its scripts can then start any program, so put it back afterwards.'
    match: ['PHP Fatal error:  Uncaught Error: Call to undefined function exec() in /www/config.php:205']
    no_match: ['Call to undefined function execute()']

  - id: php-mongodb-missing
    pattern: 'Class \W{1,2}(?:MongoDB\\+Driver\\+Manager|MongoClient|MongoDate|MongoId)\W{1,2} not found'
    type: missing-dependency
    phase: run
    fixes:
      - id: php-mongo-adapter
        text: >-
          That class belongs to the old `mongo` extension, which PHP 7 dropped. Install the `mongodb` extension, and
          `composer require alcaeus/mongo-php-adapter` in the application that shows the error.
        source: https://github.com/alcaeus/mongo-php-adapter
        when: {mentions: 'Class \W{1,2}Mongo[CDI][^B]'}
        tried: 'mongo-php-adapter'
      - text: >-
          Install the extension with `pecl install mongodb`, add `extension=mongodb` to the `php.ini` that the web
          server reads, and restart PHP.
        source: https://www.php.net/manual/en/mongodb.installation.php
        when: {mentions: 'Driver\\+Manager\W{1,2} not found'}
        tried: 'extension=mongodb'
    match:
      - 'PHP Fatal error:  Uncaught Error: Class ''MongoClient'' not found'
      - 'Uncaught Error: Class "MongoDB\Driver\Manager" not found'
    no_match: ['Class ''Foo'' not found']

  - id: r-without-memory-profiling
    pattern: 'memory profiling is not available on this system'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This R was built without memory profiling, as `capabilities("profmem")` shows. Use a build that has it, or
          configure R with `--enable-memory-profiling`.
        source: https://cran.r-project.org/doc/manuals/r-release/R-exts.html
        tried: 'enable-memory-profiling'
    match: ['Error in Rprofmem() : memory profiling is not available on this system']
    no_match: ['Rprofmem("out.txt")']

  - id: ghc-without-profiling
    pattern:
      - 'requires the program to be built with -prof'
      - 'Most RTS options are disabled\. Link with -rtsopts'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Rebuild the program for profiling: `cabal build --enable-profiling`, `stack build --profile`, or `ghc -prof
          -fprof-auto`, each with GHC's `-rtsopts`. With Stack, run it through `stack exec --profile --`, or the other
          build is started.
        source: https://downloads.haskell.org/ghc/latest/docs/users_guide/profiling.html
        tried: '--enable-profiling|exec --profile'
    match: ['app: the flag -p requires the program to be built with -prof']
    no_match: ['app +RTS -p']

  - id: profile-of-other-compiler
    pattern:
      - 'raw profile version mismatch'
      - '[Uu]nsupported (?:instrumentation )?profil\w+ format version'
      - '\.gc(?:da|no):version \S+, prefer'
    type: toolchain-version
    fixes:
      - text: >-
          The data was written by another compiler version than the tool that reads it. Use the `llvm-profdata`,
          `llvm-cov` or `gcov` that belongs to that compiler; for Rust, the one from `rustup component add llvm-tools`.
        source: https://clang.llvm.org/docs/SourceBasedCodeCoverage.html
    match:
      - 'warning: default.profraw: raw profile version mismatch: Profile uses raw profile format version = 8; expected version = 9'
      - 'main.gcno:version ''B12*'', prefer ''A94*'''
    no_match: ['Instrumentation level: Front-end']

  - id: jemalloc-page-size
    pattern: '<jemalloc>: Unsupported system page size'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          This jemalloc was built for smaller memory pages than your kernel uses (`getconf PAGESIZE`). Build it on this
          machine, or with `--with-lg-page=16`; for a Rust program, set `JEMALLOC_SYS_WITH_LG_PAGE=16` when building.
        source: https://github.com/jemalloc/jemalloc/blob/dev/INSTALL.md
        tried: '(?i)lg.page'
    match: ['<jemalloc>: Unsupported system page size']
    no_match: ['Page size: 4096']

  - id: valgrind-thread-limit
    pattern: 'Max number of threads is too low'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          Valgrind allows 500 threads unless told otherwise. Raise that with `--max-threads=4000`.
        source: https://valgrind.org/docs/manual/manual-core.html
        tried: '--max-threads=\d'
    match: ['   Max number of threads is too low']
    no_match: ['Number of threads: 8']

  - id: valgrind-older-than-system
    pattern: 'WARNING: unhandled \w+-linux syscall: \d+'
    type: driver-mismatch
    phase: run
    weight: symptom
    fixes:
      - text: >-
          This Valgrind does not know a system call that your C library or program uses. Install the latest Valgrind,
          from source if your distribution has only this one.
        source: https://valgrind.org/downloads/current.html
        tried: '(?i)latest (?:valgrind|version|release)'
    match: ['--12-- WARNING: unhandled amd64-linux syscall: 334']
    no_match: ['SYSCALL[12,1](0) sys_read']

  - id: debugger-outside-container
    pattern: 'Target and debugger are in different PID namespaces'
    phase: run
    weight: hint
    fixes:
      - text: >-
          The tool runs on the host and the program in a container, so they see different files and processes. Install
          the tool inside the container and run it there, through `docker exec` or `kubectl exec`.
        source: https://man7.org/linux/man-pages/man7/pid_namespaces.7.html
        tried: '(?:docker|kubectl) exec|nsenter'
    match: ['warning: Target and debugger are in different PID namespaces; thread lists and other data are likely unreliable.']
    no_match: ['Attaching to process 12']

  - id: flight-recorder-locked
    pattern: 'Java Flight Recorder not enabled|Use VM\.unlock_commercial_features to enable'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Oracle's Java 8 keeps Flight Recorder locked. Use OpenJDK 8u262 or later, where it is free. If your licence
          covers it, start the JVM with `-XX:+UnlockCommercialFeatures -XX:+FlightRecorder`.
        source: https://openjdk.org/jeps/328
        tried: 'UnlockCommercialFeatures'
    match: ['Java Flight Recorder not enabled.']
    no_match: ['Started recording 1.']

  - id: jmx-names-wrong-host
    pattern: 'java\.rmi\.ConnectException: Connection refused to host: '
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          JMX sends its client on to a second address and port, which must be reachable too. Start the target JVM with
          `-Djava.rmi.server.hostname=<the address that you connect to>`, and set
          `com.sun.management.jmxremote.rmi.port` to the JMX port.
        source: https://docs.oracle.com/javase/8/docs/technotes/guides/management/agent.html
        tried: 'rmi\.server\.hostname'
        caution: >-
          Whoever reaches a JMX port without authentication can run code in that JVM. Keep authentication on, or use an
          SSH tunnel.
    match: ['java.rmi.ConnectException: Connection refused to host: 127.0.1.1; nested exception is:']
    no_match: ['java.net.ConnectException: Connection refused']

  - id: signals-need-main-thread
    pattern: 'ValueError: signal only works in main thread'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Python lets only its main thread handle signals, and this was started in another. Start the profiler from the
          main thread, or turn off the server's threads and reloader (`--nothreading --noreload` for Django,
          `--without-threads --no-reload` for Flask).
        source: https://docs.python.org/3/library/signal.html
        when: {mentions: '(?i)profil|sampl'}
        tried: 'nothreading|without-threads'
    match: ['ValueError: signal only works in main thread of the main interpreter']
    no_match: ['Signal handled in main thread']

  - id: django-urls-not-included
    pattern: '''(?:djdt|silk)'' is not a registered namespace'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The tool's middleware is on, but its URLs are not. Add them to the root `urls.py`, under the same condition as
          the middleware: `include('silk.urls', namespace='silk')` for Silk, or `include('debug_toolbar.urls')` for the
          Debug Toolbar. Tests run with `DEBUG = False`, so they miss URLs that depend on it.
        source: https://github.com/jazzband/django-silk
        tried: '(?:silk|debug_toolbar)\.urls|debug_toolbar_urls'
        caution: >-
          Silk's pages show recorded requests to anyone. On a public site, set `SILKY_AUTHENTICATION` and
          `SILKY_AUTHORISATION` to `True`.
    match: ['django.urls.exceptions.NoReverseMatch: ''djdt'' is not a registered namespace']
    no_match: ['''admin'' is not a registered namespace']

  - id: silk-not-migrated
    pattern: 'no such table: silk_|relation "silk_\w+" does not exist|Table \S+\.silk_\w+. doesn.t exist'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Silk's tables have not been created. Put `silk` in `INSTALLED_APPS`, and run `python manage.py migrate`.
        source: https://github.com/jazzband/django-silk
        tried: '(?i)\bmigrat'
    match: ['django.db.utils.OperationalError: no such table: silk_request']
    no_match: ['no such table: auth_user']

  - id: gprof-no-time
    pattern: '^ ?no time accumulated$'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          gprof samples only the program's own code, 100 times a second, and not shared libraries or waiting. Give it a
          run that computes for several seconds. If it still shows no time, build with `-no-pie`, or use `perf record`.
        source: https://sourceware.org/binutils/docs/gprof/Sampling-Error.html
        tried: '-no-pie'
    match: [' no time accumulated']
    no_match: ['Each sample counts as 0.01 seconds.']

  - id: dotnet-trace-cut-short
    pattern: 'Read past end of stream'
    when: {mentions: '(?i)nettrace|dotnet.trace|EventPipe'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The trace was cut off, usually because the program ended or was killed before the collection had stopped. Stop
          the collection first (Enter, or `--duration`), and let it finish while the program still runs.
        source: https://learn.microsoft.com/en-us/dotnet/core/diagnostics/dotnet-trace
        tried: '--duration'
    match: ['[ERROR] System.Exception: Read past end of stream.']
    no_match: ['Trace completed.']
