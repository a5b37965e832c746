# Linux perf, and every tool that calls perf_event_open.
rules:
  - id: perf-event-denied
    pattern:
      - 'Access to performance monitoring and observability operations is limited'
      - 'You may not have permission to collect (?:system-wide )?stats'
      - 'No permission to enable \S+ event'
      - '(?i)(?:perf_event_open|perf[ _]events?\b).{0,80}(?:Permission denied|Operation not permitted|EACCES|EPERM)'
      - '(?i)(?:permission denied|not permitted|insufficient permissions?|no permission).{0,60}perf[ _]event'
      - '(?:tweak|Consider (?:tweaking|adjusting|lowering)) /proc/sys/kernel/perf_event_paranoid'
      - '^perf_event_paranoid setting is [1-4]:|perf_event_paranoid'' is currently set to|perf_event_paranoid has a value of [3-4]'
      - 'Cannot use performance monitoring with perf_event_paranoid'
      - 'needs /proc/sys/kernel/perf_event_paranoid <= '
      - 'Unable to open event\. ERRNO: (?:Permission denied|Operation not permitted)'
      - '(?i)(?:not enough|lacks?|lacking|missing) (?:permissions?|privileges?).{0,40}perf[ _]event'
      - '(?:kernel configured with|perf_event_paranoid is set to) (?:paranoid level )?[34]\b'
      - 'errno: E(?:PERM|ACCES)\] Failed to initialize counter'
      - 'Setup of event \S+ on CPU \d+ failed: Permission denied|perfmon_perfevent\.h.*Permission denied'
      - 'Configure driverless collection with Perf system-wide profiling'
      - '(?i)perf_event_open.{0,40}\berr(?:no|or)\W{1,3}(?:13|1)\b'
      - '(?i)PerfEventOpen\w*.{0,40}(?:permission ?denied|not permitted)'
      - '(?i)(?:error|fatal|failed|cannot|unable)\b.{0,60}perf_event_paranoid\W? is (?:set to )?(?:[2-4]\b|too (?:high|restrictive))'
      - '(?i)(?:open\w*|creat\w+|start\w*) (?:the |a )?(?:perf|performance|hardware|pmu) (?:counters?|events?).{0,40}(?:Permission denied|not permitted)'
    unless: 'mmap|ioctl|PERF_EVENT_IOC|uncore access'
    type: permission
    phase: run
    fixes:
      - &in-container
        id: perf-in-container
        text: >-
          A container's default seccomp profile blocks `perf_event_open`, even for root. Start it with
          `--cap-add PERFMON` (`--cap-add SYS_ADMIN` before Linux 5.8, or with an older Docker or Podman).
          If that is not enough, add `--security-opt seccomp=unconfined`.
        source: https://github.com/moby/profiles/blob/main/seccomp/default.json
        when: {isolation: [container]}
        tried: '(?i)--privileged|cap.add[= ]+(?:CAP_)?(?:PERFMON|SYS_ADMIN)|privileged: true'
        caution: '`PERFMON` lets the container observe the whole host, and `SYS_ADMIN` is close to root. Start it without them afterwards.'
      - {<<: *in-container, when: {mentions: &hosted-cluster '(?i)\b(?:eks|gke|aks|openshift|fargate)\b'}}
      - id: perf-event-level-2
        text: >-
          Debian and Ubuntu close performance events to ordinary users altogether. This tool needs only the kernel's own
          default, which covers your own programs: `sudo sysctl -w kernel.perf_event_paranoid=2`.
        source: https://github.com/icl-utk-edu/papi/blob/master/src/components/perf_event/perf_event.c
        when: {mentions: &needs-level-2 'requires a value <= 2|perf_event support with paranoid=[34]'}
        caution: 'Every local user can then profile their own programs. A reboot restores the old level.'
      - &paranoid
        id: perf-event-paranoid
        text: >-
          The kernel limits who may use performance events. Run this one command with `sudo`, or lower the limit with
          `sudo sysctl -w kernel.perf_event_paranoid=1`. Level 2 allows your own user-space code, 1 adds kernel
          profiling, and 0 adds CPU-wide events; take the highest that works.
        source: https://www.kernel.org/doc/html/latest/admin-guide/perf-security.html
        when: {os: [linux], lacks: [*needs-level-2, *hosted-cluster]}
        tried:
          - '(?i)\b(?:already|tried|have|I)\b(?: \w+){0,2} (?:set|setting|changed|lowered|echo\w*)\b[^\n]{0,50}paranoid'
          - '(?i)paranoid\W? (?:setting |level |value )?(?:is |was )(?:already |currently )?(?:set to )?\W?-1\b|The current value is -1'
          - '(?i)paranoid\W? (?:level )?(?:is |was )?already\b|\b(?:even|despite|though)\b[^.\n]{0,40}paranoid'
          - '^kernel\.perf_event_paranoid = -1$|cat \S+perf_event_paranoid\s*\n-1$'
          - &as-root '(?i)\b(?:even|also|tried|already|still|same|though|despite|no matter|I(?:.m| am| ran| run| was| start| started| use| used))\b[^.\n]{0,40}(?:\b(?:with|using|under|via) \W?sudo|\bas (?:the )?\W?root)\b|\b(?:sudo|as root)\b[^.\n]{0,30}\b(?:still|too|either|same)\b|\b(?:sudo|root|elevated \w+)\b[^.\n]{0,30}(?:(?:n.t|not) help|no difference|changes nothing)\b|\b(?:logged in as|I(?:.m| am)) root\b|^\W?root@[\w.-]+[: ][^\n#]*#'
          - '(?:^|[$%>] |`)sudo (?:\S*/)?perf '
        caution: 'A lower level lets every local user observe more of the system. Note the old value and set it back; a reboot does so too.'
    match:
      - 'Access to performance monitoring and observability operations is limited.'
      - 'perf_event_open failed: Permission denied'
      - 'perf_event_open failed: errno 13'
      - 'Error: kernel.perf_event_paranoid is 4, it must be 1 or lower'
      - '[FATAL PerfCounters.cc:298:start_counter() errno: EPERM] Failed to initialize counter'
      - 'Setup of event CPU_CYCLES on CPU 0 failed: Permission denied'
    no_match: ['kernel.perf_event_paranoid = 2', 'perf_event mmap failed: Operation not permitted']

  - id: said-counters-refused
    scope: prose
    pattern:
      - '(?i)\b(?:permissions?|not permitted|privileges?)\b.{0,50}\b(?:perf[ _]events?|perf (?:record|stat)|(?:perf|performance|hardware) counters)'
      - '(?i)\b(?:perf[ _]events?|perf (?:record|stat)|(?:perf|performance|hardware) counters)\b.{0,50}(?:permissions? (?:denied|error)|not permitted|only works? (?:as root|with sudo))'
    when: {os: [linux], lacks: '(?i)nvidia|cuda|\bgpu|\bmsr\b|paranoid'}
    type: permission
    phase: run
    weight: symptom
    generic: true
    fixes: [*in-container, *paranoid]
    match: ["I have no permission to read the hardware counters", "perf record only works with sudo"]
    no_match: ["Which hardware counters are there?"]

  # Tools that are built on perf events, and often pass on only the system's words.
  - id: sampling-denied
    pattern: '(?i)(?:profil|sampl|count|record|\bperf|\bprof\b|event).{0,60}(?:Permission denied|Operation not permitted)'
    unless: '(?i)mmap|ioctl|\bbpf|msr|/(?:dev|sys|home|tmp|usr|opt|var)/|sh: |perf\.data|ptrace|attach|credentials'
    when:
      os: [linux]
      mentions: '(?i)\b(?:samply|nperf|simpleperf|hotspot|magic-trace|coz|perf (?:record|stat))\b|perf_event|\bprof\.h'
      lacks: '(?i)\bbpf|android'
    type: permission
    phase: run
    weight: error
    generic: true
    fixes: [*in-container, *paranoid]
    match: ['Failed to start profiling: Operation not permitted (os error 1)']
    no_match: ['bash: ./profile.sh: Permission denied']

  - id: perf-no-counters
    pattern:
      - '<not supported> +(?:cpu-)?(?:cycles|instructions)\b'
      - 'The (?:cpu-)?(?:cycles|instructions)\S* event is not supported\.'
      - 'PMU Hardware doesn.t support sampling/overflow-interrupts'
      - 'Performance Events: (?:unsupported .*)?no PMU driver'
      - 'No hardware sampling interrupt available'
    unless: 'cpu_(?:atom|core)'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The kernel has no usable hardware counters here, which is usual in virtual machines; no permission setting
          changes that. Sample on a timer instead (the event `cpu-clock`), or turn on the hypervisor's virtual PMU,
          or use a bare-metal machine.
        source: https://github.com/intel/pcm/blob/master/doc/FAQ.md#q3
        tried: '-e ?cpu-clock|(?i:\b(?:bare[ -]metal|physical) (?:machine|server|host))'
    match: ['   <not supported>      cycles', 'The cycles:u event is not supported.']
    no_match: ['<not supported>      stalled-cycles-frontend']

  - id: perf-event-unsupported
    pattern:
      - 'The \S+ event is not supported\.'
      - 'event is not supported by the kernel'
      - '(?i)perf_event_open.{0,60}(?:No such file or directory|No such device|Operation not supported|ENOENT|EOPNOTSUPP)'
      - 'Unable to open event\. ERRNO: No such (?:file|device)'
      - 'PMU Hardware (?:or event type )?doesn.t support'
      - 'Cannot find PMU [`'']|Unable to find PMU or event on a PMU'
      - 'start_counter\(\) errno: (?:2\b|ENOENT|95\b|EOPNOTSUPP)'
      - '(?i)perf_event_open.{0,40}\berr(?:no|or)\W{1,3}(?:2|19|95)\b'
      - 'failed: memory events not supported'
      - '(?i)(?:open\w*|creat\w+) (?:the |a )?(?:perf|performance|hardware|pmu)[ _](?:counters?|events?)\b[^/]{0,40}(?:No such file or directory|No such device|Operation not supported)'
    type: unsupported-hardware
    phase: run
    fixes:
      - id: perf-no-branch-records
        text: >-
          Branch records (`-b`, `--call-graph lbr`) need a CPU that keeps them, and most virtual machines hide them. For
          call stacks, use `--call-graph dwarf` or `--call-graph fp` instead.
        source: https://man7.org/linux/man-pages/man1/perf-record.1.html
        when: {mentions: 'support branch stack sampling'}
      - id: perf-no-counters
        text: >-
          The kernel does not offer this event here; `perf list` shows those that it has. If it lists no hardware
          events, this is probably a virtual machine without counters: turn on the hypervisor's virtual PMU (VirtualBox
          has none), or run on bare metal. On a very new CPU, update the kernel. A tool that lets you choose the event
          can sample `cpu-clock` instead.
        source: https://man7.org/linux/man-pages/man2/perf_event_open.2.html
        when: {os: [linux], lacks: 'support branch stack sampling|No such device or address|(?i:kprobe|uprobe|tracepoint)'}
        tried: '(?i)\bperf list\b|\bperf (?:stat|record)\b[^\n]{0,80}\b(?:works|worked|fine)\b|\benabled\b[^.\n]{0,30}\bv?pmu\b'
    match:
      - 'perf_event_open(...) failed: No such file or directory'
      - '[FATAL src/PerfCounters.cc:191:start_counter() errno: 2 ''No such file or directory'']'
      - 'failed to open perf event: no such file or directory'
      - 'perf_event_open() failed with errno=2'
    no_match: ['The cycles event is not supported, trying to fall back to cpu-clock-ticks']

  - id: perf-event-rejected
    pattern: ['sys_perf_event_open\(\) syscall returned with', 'event syntax error: ', '(?i)perf_event_open\S* (?:\w+ ){0,3}failed', 'perf_event_open(?:\([^)]*\))?: [A-Z]']
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - &wsl-2
        id: perf-needs-wsl-2
        text: >-
          This is WSL 1, which has no Linux kernel and so no perf events. Move the distribution to WSL 2: in PowerShell,
          run `wsl --set-version <distribution> 2`.
        source: https://learn.microsoft.com/en-us/windows/wsl/compare-versions
        when: {mentions: '\b4\.4\.0-\d+-Microsoft|(?i:\bWSL ?1\b)', lacks: 'microsoft-standard'}
    match: ['The sys_perf_event_open() syscall returned with 22 (Invalid argument) for event (cycles).']
    no_match: ['It calls perf_event_open once per thread.']

  - id: perf-event-absent
    pattern: '(?i)perf_event_open.{0,60}(?:Function not implemented|ENOSYS)'
    type: driver-mismatch
    phase: run
    fixes:
      - *wsl-2
      - text: >-
          The `perf_event_open` system call does not exist here. That is so under WSL 1, gVisor and QEMU user-mode
          emulation (an image for another CPU type), or in a kernel built without `CONFIG_PERF_EVENTS`. Run on a full
          Linux kernel for this CPU type.
        source: https://man7.org/linux/man-pages/man2/perf_event_open.2.html
    match: ['perf_event_open(..., 0) failed unexpectedly with error 38 (Function not implemented)']
    no_match: ['perf_event_open failed: Permission denied']

  - id: perf-kernel-symbols
    pattern:
      - 'Kernel address maps \(/proc/\{kallsyms,modules\}\) (?:are|were) restricted'
      - 'Kernel symbols are unavailable due to restrictions'
      - 'Check /proc/kallsyms permission or run as root|Couldn.t record kernel reference relocation symbol'
    type: permission
    phase: run
    weight: hint
    fixes:
      - text: >-
          Kernel addresses are hidden from your user, which affects kernel frames only. If you need those, record with
          `sudo`, or run `sudo sysctl -w kernel.kptr_restrict=0 kernel.perf_event_paranoid=1` first.
        source: https://www.kernel.org/doc/html/latest/admin-guide/perf-security.html
        when: {mentions: '(?i)(?:no|missing|without|see|get|resolve) (?:the |any )?kernel (?:symbols|frames|stacks?|functions)|\[unknown\]|\[k\] 0x'}
        tried: 'kptr_restrict ?= ?0\b.{0,80}\b(?:still|but)\b'
        caution: 'These settings show kernel addresses to every local user, which helps exploits. Set the old values back afterwards.'
    match: ['WARNING: Kernel address maps (/proc/{kallsyms,modules}) are restricted,']
    no_match: ['cat /proc/kallsyms']

  - id: perf-buffer-limit
    pattern:
      - 'Permission error mapping pages'
      - 'perf_event mmap failed'
      - 'Consider increasing /proc/sys/kernel/perf_event_mlock_kb'
      - '(?i)failed to mmap with 1 \(Operation not permitted'
      - '(?i)(?:can.t|cannot|could not|unable to|failed to) mmap .{0,20}(?:perf|ring|event).{0,30}(?:not permitted|EPERM)'
      - 'Failed to start profiling: mmap failed'
      - 'mmap\(.*MAP_SHARED, \d+, 0\) = -1 EPERM'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The sample buffers exceed your locked-memory allowance. Raise `ulimit -l` for the profiled process,
          choose smaller buffers if the tool can, or run `sudo sysctl -w kernel.perf_event_mlock_kb=8192`.
        source: https://github.com/async-profiler/async-profiler/blob/master/docs/Troubleshooting.md
        tried:
          - 'perf_event_mlock_kb ?= ?\d{4,}'
          - '(?i)\b(?:tried|already|raised|increased)\b[^.\n]{0,40}mlock_kb'
        caution: 'The sysctl lets every user pin that much memory per CPU. Its default is 516, and a reboot restores it.'
    match:
      - 'Permission error mapping pages.'
      - 'Can''t mmap perf events: Operation not permitted'
    no_match:
      - 'kernel.perf_event_mlock_kb = 516'
      - 'failed to mmap with 12 (Cannot allocate memory)'

  - id: perf-not-installed
    pattern:
      - 'perf not found for kernel'
      - 'perf is not installed or not present in \$PATH'
      - 'exec: perf_[\d.]+: not found|E: linux-perf-[\d.]+ is not installed'
      - 'could not spawn perf'
      - '(?:^|: )perf: (?:command )?not found|command not found: perf$|Command .perf. not found'
      - '(?i)(?:could not|cannot|can not|can.t|unable to|failed to) (?:find|locate|start|spawn|execute) (?:the )?\W?perf\W?(?: (?:binary|executable|command|tool)|$|:)'
      - 'exec: "perf": executable file not found|No such file or directory: .perf.$|spawn perf ENOENT'
    type: missing-dependency
    phase: run
    fixes:
      - *wsl-2
      - id: perf-for-foreign-kernel
        text: >-
          The `perf` wrapper needs a build for the running kernel, and here the kernel is not the distribution's. On
          Ubuntu, run `sudo apt install linux-tools-generic` and put the `/usr/lib/linux-tools/<version>` directory that
          it creates first on `PATH`. On Debian 12 and later, install `linux-perf`.
        source: &flamegraph https://github.com/flamegraph-rs/flamegraph/blob/main/README.md
        when: {isolation: [container, wsl], lacks: '\b4\.4\.0-\d+-Microsoft'}
      - id: perf-for-own-kernel
        text: >-
          No package has a `perf` for a kernel that a vendor or you built. Build it with `make -C tools/perf` in that
          kernel's source, or install `linux-tools-generic` and run `/usr/lib/linux-tools/<version>/perf` directly,
          which mostly works across versions. On Debian, install `linux-perf` instead.
        source: *flamegraph
        when: {isolation: [none, vm], mentions: &own-kernel 'perf not found for kernel \S*(?:\+|-tegra|-rockchip)|linux-tools-\S+-(?:surface|xanmod\d*|liquorix\S*|tegra|rockchip\w*|custom)\b|linux-tools-\d+\.\d+\.\d+-0\d{5}|Unable to locate package linux-tools'}
        tried: 'tools/perf|/usr/lib/linux-tools'
      - id: install-perf
        text: >-
          Install perf for the running kernel: `sudo apt install linux-tools-common linux-tools-$(uname -r)` on Ubuntu,
          `linux-perf` on Debian, `perf` on Fedora and Arch.
        source: *flamegraph
        when: {os: [linux], isolation: [none, vm], lacks: *own-kernel}
        tried:
          - '(?i)\b(?:installed|installing|already|tried)\b[^.\n]{0,40}linux-tools|linux-tools\S* is already'
    match:
      - 'WARNING: perf not found for kernel 5.15.0-91'
      - 'bash: perf: command not found'
      - 'exec: "perf": executable file not found in $PATH'
    no_match: ['perf version 6.1.76']

  - id: perf-lost-samples
    pattern: ['Check IO/CPU overload', 'Processed \d+ (?:events|samples) and lost [1-9]']
    type: wrong-data
    phase: run
    weight: hint
    fixes:
      - text: >-
          perf could not write samples as fast as they came. Lower the rate (`-F 99`), enlarge its buffer (`-m 16M`), or
          record less stack per sample (`--call-graph dwarf,4096`, or `--call-graph fp` with frame pointers).
        source: &hotspot https://github.com/KDAB/hotspot/blob/master/README.md
        when: {mentions: '(?i)\b(?:lost|losing|dropp(?:ed|ing)|missing) (?:chunks|samples|events)|(?:chunks|samples|events) (?:are|were|get) (?:lost|dropped)'}
    match: ['Processed 52113 events and lost 12 chunks!']
    no_match: ['# Total Lost Samples: 0']

  - id: perf-no-samples
    pattern: ['(?:data|file) has no samples!', '(?:ERROR|[Ee]rror): No stack counts found', '^\d: No stack counts found|No stack counts found$']
    type: wrong-data
    phase: run
    fixes:
      - id: fold-stacks
        text: >-
          `flamegraph.pl` reads only folded stacks: one a line, frames joined by `;`, then a space and a count. Pass the
          profiler's output through the matching `stackcollapse-*` script first, and check that no other text is mixed in.
        source: https://github.com/brendangregg/FlameGraph/blob/master/README.md
        when: {mentions: &not-folded 'Ignored \d+ lines with invalid format'}
        tried: 'stackcollapse\S* .*(?:>|\|)'
      - text: >-
          No stacks reached the report. Check what was recorded with `perf script | head`: the program must use the CPU
          for long enough to be sampled, `perf record` needs `-g`, and a virtual machine may need `-e cpu-clock`.
          `flamegraph.pl` also needs its input folded first, as by `stackcollapse-perf.pl`.
        source: https://github.com/brendangregg/FlameGraph/blob/master/README.md
        when: {os: [linux], mentions: '\bperf[ .](?:record|script|data)', lacks: *not-folded}
      - id: py-spy-idle
        text: >-
          py-spy leaves out threads that sleep or wait, and it samples only the process that you name. Add `--idle` to
          include waiting threads, and `--subprocesses` if the work is done in child processes.
        source: https://github.com/benfred/py-spy/blob/master/README.md
        when: {mentions: '\bpy-spy\b'}
        tried: '--idle'
    match: ['The perf.data data has no samples!', 'ERROR: No stack counts found']
    no_match: ['[ perf record: Captured and wrote 0.1 MB perf.data (812 samples) ]']

  - id: perf-data-unfinished
    pattern: 'data size field is 0 which is unexpected'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          `perf record` ended before it could finish the file. Record again and stop it with Ctrl-C or `kill -INT`, not
          `kill -9`, and wait until it prints `Captured and wrote`.
        source: https://github.com/davidmarkclements/0x/issues/242
    match: ["WARNING: The perf.data file's data size field is 0 which is unexpected."]
    no_match: ['# data size : 81920']

  - id: perf-data-not-ours
    pattern: ['not owned by current user or root \(use -f to override\)', 'failed to open \S*perf\.data: Permission denied']
    type: permission
    phase: run
    fixes:
      - text: >-
          The recording belongs to another user, usually because only one of the two steps ran with `sudo`. Take it over
          with `sudo chown $USER perf.data`, then read it without `sudo`.
        source: https://github.com/torvalds/linux/blob/master/tools/perf/util/data.c
    match: ['File perf.data not owned by current user or root (use -f to override)']
    no_match: ['failed to open perf.data: No such file or directory']

  - id: perf-data-unreadable
    pattern: ['incompatible file format \(rerun with', 'failed to process type: \d+', 'magic/endian check failed']
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - text: >-
          The file is cut short, holds other output too, or comes from a newer perf. Record again with `-o <file>`, let
          `perf record` end by itself or by Ctrl-C, and read the file with the same perf that wrote it.
        source: https://man7.org/linux/man-pages/man1/perf-record.1.html
        when: {lacks: 'Captured and wrote'}
        tried: '(?i)\bsame (?:version of )?perf\b'
    match: ['0x1a8 [0x8]: failed to process type: 68']
    no_match: ['Which file format is used?']

  - id: perf-lacks-libtraceevent
    pattern: 'is not linked with libtraceevent|libtraceevent is necessary for tracepoint support'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This perf was built without `libtraceevent`, so it cannot use tracepoints. Update your distribution's perf package,
          or install `libtraceevent-dev` and build perf again.
        source: https://github.com/torvalds/linux/blob/master/tools/perf/Makefile.config
    match: ['libtraceevent is necessary for tracepoint support']
    no_match: ['libtraceevent: [ on  ]']

  - id: sampled-program-failed
    pattern: 'failed to sample program'
    near: 'Captured and wrote'
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - text: >-
          perf recorded samples, but the profiled program ended with a non-zero exit code or a signal, which flamegraph
          takes for a failure. Pass `--ignore-status` to draw the graph anyway.
        source: *flamegraph
        tried: '--ignore-status'
    match: ["[ perf record: Captured and wrote 1.242 MB perf.data (75 samples) ]\nfailed to sample program"]
    no_match: ['How do I sample a program?']

  - id: sampler-failed
    pattern: 'failed to sample program'
    type: runtime-error
    phase: run
    weight: symptom
    generic: true
    match: ['failed to sample program']
    no_match: ['failed to sample']

  - id: perf-script-slow
    scope: prose
    pattern: '(?i)(?:perf script|addr2line).{0,60}(?:\bslow|forever|\bhangs|stuck|hours)|(?:\bslow|forever|\bhangs|stuck|hours).{0,60}(?:perf script|addr2line)'
    type: hang
    phase: run
    weight: symptom
    fixes:
      - text: >-
          perf asks `addr2line` about inlined functions for every frame, which can take hours on a large binary. Skip that
          with `--no-inline`, which `perf script` and `perf report` accept, as do some tools that call them.
        source: *flamegraph
        tried: '--no-inline'
    match: ['After recording, perf script runs forever.']
    no_match: ['Can it read perf script output?']

  - id: perf-data-missing
    pattern: 'failed to open \S*perf\.data: No such file'
    type: runtime-error
    phase: run
    weight: symptom
    fixes:
      - text: >-
          There is no recording in this directory. Run `perf record -g <command>` first and check that it prints
          `Captured and wrote`, or name the file with `-i <file>`. If a script runs the recording, its error is further
          up.
        source: https://man7.org/linux/man-pages/man1/perf-report.1.html
        when: {lacks: 'Captured and wrote'}
    match: ['failed to open perf.data: No such file or directory  (try ''perf record'' first)']
    no_match: ['failed to open perf.data: Permission denied']

  - id: perf-event-system-wide
    pattern: 'in per-thread mode, enable system wide with'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Uncore and energy events belong to the whole socket, not to one program. Count them with `sudo perf stat -a -e
          <event> <command>`, separately from the program's own events.
        source: https://man7.org/linux/man-pages/man1/perf-stat.1.html
        tried: 'perf (?:stat|record) (?:.* )?-a\b'
    match: ['Invalid event (power/energy-pkg/) in per-thread mode, enable system wide with ''-a''.']
    no_match: ['perf stat --per-thread']

  - id: perf-tracepoint-unknown
    pattern: '___ unknown tracepoint'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          `sudo perf list tracepoint` shows the names that this kernel has. If the list is empty, mount the tracing
          files with `sudo mount -t tracefs none /sys/kernel/tracing`. A driver's tracepoints appear only once its
          module is loaded, and `syscalls:*` needs `CONFIG_FTRACE_SYSCALLS`.
        source: https://man7.org/linux/man-pages/man1/perf-list.1.html
        tried: 'perf list'
    match: ["event syntax error: 'sched:sched_swich'\n                     \\___ unknown tracepoint"]
    no_match: ['Which tracepoint is unknown?']

  - id: perf-rate-too-high
    pattern: 'Maximum frequency rate \([\d,]+(?: Hz)?\) (?:reached|exceeded\.)'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The kernel lowers its highest sampling rate by itself when samples take too long. Ask for a rate below the one
          in the message, such as `-F 99`. `sysctl kernel.perf_event_max_sample_rate` shows the limit, and a reboot
          resets it.
        source: https://man7.org/linux/man-pages/man1/perf-record.1.html
        tried: '-F ?max'
    match: ['Maximum frequency rate (250) reached.', 'error: Maximum frequency rate (15,000 Hz) exceeded.']
    no_match:
      - 'kernel.perf_event_max_sample_rate = 250'
      - 'warning: Maximum frequency rate (15,000 Hz) exceeded, throttling from 200,000 Hz to 15,000 Hz.'

  - id: perf-no-call-graph
    pattern: ['Selected -g (?:or --branch-history )?but no callchain', 'But no callchain or branch data']
    type: wrong-data
    phase: run
    fixes:
      - text: >-
          Call stacks must be asked for when recording. Record again with `perf record -g`, or `--call-graph dwarf` for
          code without frame pointers.
        source: https://man7.org/linux/man-pages/man1/perf-record.1.html
        tried: 'record .*(?:-g|--call-graph)'
    match:
      - 'But no callchain or branch data.'
      - 'Selected -g but no callchain data. Did you call ''perf record'' without -g?'
    no_match: ['callchain: type=FP']

  - id: perf-samples-lack-field
    pattern: 'event do not have \w+ attribute set\. Cannot print'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The recording lacks a field that `perf script` was asked to print. Record again with it (`--sample-cpu` for
          `cpu`, `-d` for `addr`, `-T` for `time`), or leave that field out of `-F`.
        source: https://man7.org/linux/man-pages/man1/perf-script.1.html
        tried: '--sample-cpu'
    match: ['Samples for ''cycles'' event do not have CPU attribute set. Cannot print ''cpu'' field.']
    no_match: ['perf script -F cpu']

  - id: perf-lacks-scripting
    pattern: '(?:Python|Perl) scripting not supported\.'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          This perf was built without scripting. Install the development files of Python or Perl and of libtraceevent
          (on Debian and Ubuntu, `python3-dev` or `libperl-dev`, and `libtraceevent-dev`), and build your own with `make
          -C tools/perf` in the kernel's source.
        source: https://github.com/torvalds/linux/blob/master/tools/perf/Makefile.config
        tried: 'tools/perf'
    match: ['Python scripting not supported.  Install libpython and rebuild perf to enable it.']
    no_match: ['Is Python scripting supported?']

  - id: perf-probe-no-debug-info
    pattern:
      - 'Failed to find (?:the )?path for (?:the )?kernel'
      - 'Rebuild with (?:-g|CONFIG_DEBUG_INFO=y), or install an appropriate debuginfo package'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Probing a line or a variable takes debug information. For the kernel, install `kernel-debuginfo`,
          `linux-image-$(uname -r)-dbgsym` (Ubuntu) or `linux-image-$(uname -r)-dbg` (Debian), or name a `vmlinux` with
          `-k`. Build your own program with `-g`.
        source: https://man7.org/linux/man-pages/man1/perf-probe.1.html
        tried: 'dbgsym|kernel-debuginfo'
    match: ['Failed to find the path for the kernel: No such file or directory']
    no_match: ['Added new event: probe:vfs_read']

  - id: perf-map-missing
    pattern: 'Failed to open /tmp/perf-\d+\.map, continuing without symbols'
    type: wrong-data
    phase: run
    weight: hint
    fixes:
      - text: >-
          perf names JIT-compiled code from `/tmp/perf-<PID>.map`, which the runtime must write. Use `node
          --perf-basic-prof`, `python -X perf` (3.12 or later), `DOTNET_PerfMapEnabled=1`, or for Java 17 or later
          `-XX:+PreserveFramePointer` and `jcmd <PID> Compiler.perfmap`. From a container, copy the file to the host
          under the PID that the host sees.
        source: https://github.com/torvalds/linux/blob/master/tools/perf/Documentation/jit-interface.txt
        when: {mentions: '(?i)\[unknown\]|\b(?:no|missing|without) (?:\w+ )?names|\b(?:java|jvm|node|dotnet)\b'}
        tried: 'perf-basic-prof|PerfMapEnabled|Compiler.perfmap|-X ?perf|perf-map-agent'
    match: ['Failed to open /tmp/perf-1234.map, continuing without symbols']
    no_match: ['Wrote /tmp/perf-1234.map']

  - id: perf-library-replaced
    pattern: 'Failed to open /\S+(?:;[0-9a-f]{8}| \(deleted\)), continuing without symbols'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          That library was replaced on disk, usually by an update, after the program had loaded it. Restart the program
          and record again.
        source: https://man7.org/linux/man-pages/man5/proc.5.html
        tried: '(?i)restarted'
    match: ['Failed to open /usr/lib64/libc-2.17.so;56dd2155, continuing without symbols']
    no_match: ['Failed to open [kvm], continuing without symbols']

  - id: perf-events-not-counted
    pattern: 'Some events weren.t counted\. Try disabling the NMI watchdog'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - id: nmi-watchdog-holds-counter
        text: >-
          The events of a group must all fit on the counters at once, and the NMI watchdog holds one. Count fewer at a
          time, or free that one with `sudo sysctl -w kernel.nmi_watchdog=0`.
        source: https://man7.org/linux/man-pages/man1/perf-stat.1.html
        tried: '(?i)\b(?:disabled|tried|already)\b[^.\n]{0,40}watchdog'
        caution: 'The kernel then no longer notices hard lock-ups. Set it back to 1 afterwards.'
    match: ['Some events weren''t counted. Try disabling the NMI watchdog:']
    no_match: ['kernel.nmi_watchdog = 0']

  - id: counter-not-opened
    pattern:
      - 'Error opening (?:counter [\w-]+|leader \w+)$'
      - 'Failed to get a file descriptor for performance counter'
      - '(?i)(?:failed to|unable to|cannot|can.t|could not) open (?:the )?(?:perf|hardware|pmu)[ _](?:counters?|events?)\W*$'
    when: {os: [linux], lacks: '(?i)permission ?denied|not permitted|no such file'}
    phase: run
    weight: error
    generic: true
    fixes:
      - text: >-
          There are two usual reasons, and `perf stat -e cycles true` tells them apart. If that is refused, run with
          `sudo`, or set `sudo sysctl -w kernel.perf_event_paranoid=1`. If it shows `<not supported>`, this machine has
          no hardware counters, as is usual in virtual machines.
        source: https://www.kernel.org/doc/html/latest/admin-guide/perf-security.html
        tried: '(?i)paranoid|perf stat'
        caution: 'A lower level lets every local user observe more of the system. A reboot restores the old one.'
    match: ['Error opening counter cycles', 'failed to open perf event']
    no_match: ['Error opening counter.txt']

  - id: xctrace-needs-xcode
    pattern: 'tool .(?:xctrace|instruments). requires Xcode'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The profiler comes with Xcode itself, not with the command line tools. Install Xcode, then select it with
          `sudo xcode-select -s /Applications/Xcode.app`.
        source: https://developer.apple.com/library/archive/technotes/tn2339/_index.html
        tried: 'xcode-select (?:-s|--switch)'
    match: ['xcode-select: error: tool ''xctrace'' requires Xcode, but active developer directory is a command line tools instance']
    no_match: ['xctrace record --template Time']
