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
    type: unsupported-hardware
    phase: run
    match: ['perf_event_open(...) failed: No such file or directory']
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
        when: {mentions: '\b4\.4\.0-\d+-Microsoft|(?i:\bWSL ?1\b)'}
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
      - 'Check /proc/kallsyms permission or run as root'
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
    no_match: ['kernel.perf_event_mlock_kb = 516']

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
      - id: perf-for-foreign-kernel
        text: >-
          The `perf` wrapper needs a build for the running kernel, and here the kernel is not the distribution's. On
          Ubuntu, run `sudo apt install linux-tools-generic` and put the `/usr/lib/linux-tools/<version>` directory that
          it creates first on `PATH`. On Debian 12 and later, install `linux-perf`.
        source: &flamegraph https://github.com/flamegraph-rs/flamegraph/blob/main/README.md
        when: {isolation: [container, wsl]}
      - id: install-perf
        text: >-
          Install perf for the running kernel: `sudo apt install linux-tools-common linux-tools-$(uname -r)` on Ubuntu,
          `linux-perf` on Debian, `perf` on Fedora and Arch.
        source: *flamegraph
        when: {os: [linux], isolation: [none, vm]}
        tried:
          - 'Unable to locate package linux-tools'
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
