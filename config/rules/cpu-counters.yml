# Tools that read CPU counters, MSRs and energy directly: likwid, PAPI, pcm, rr and the like.
rules:
  - id: cpu-unknown
    pattern:
      - 'Unsupported (?:AMD|Intel) (?:\w+ )?Processor'
      - '(?i)\bunsupported processor\b(?:[.!:]| model|$)'
      - 'CPU type:\s+Unknown \w+ Processor|perfgroups/unknown'
      - '(?:Intel|AMD) CPU type 0x[0-9a-f]+.* unknown'
      - 'Error libpfm4 no (?:default )?PMUs? found'
      - '(?i)\bunknown microarchitecture\b|\bCPU 0x[0-9a-f]+ unknown|failed to detect (?:the )?(?:processor|cpu) (?:code ?name|model|family)'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          This version does not know your CPU's model number, and distributions' packages often lag by years. If the CPU
          is recent, build the tool's latest release or development branch. A virtual machine can also hide the real model.
        source: https://github.com/intel/pcm/issues/697
        when: {lacks: ['Unsupported processor model', '(?s)Only Intel\(R\) processors.*Brand: "?AMD', 'Core\(TM\)2']}
        tried: '(?i)\b(?:latest|current|newest) (?:master|main|git|commit|version|release|\d+ tag)|from (?:master|main)\b'
    match:
      - 'ERROR - [./src/perfmon.c:1216] Unsupported Processor'
      - 'Unknown microarchitecture detected'
      - 'ERROR - [./src/perfmon.c:perfmon_init_maps:1300] Unsupported AMD Zen Processor'
    no_match: ['Please add a list of unsupported processors']

  - id: pcm-needs-server-cpu
    pattern: ['Server CPU is required for this tool', 'Unsupported processor model \(']
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          This tool reads monitoring units that only server CPUs have. On a desktop or laptop CPU, use plain `pcm`, which
          shows memory traffic, I/O and energy where the chip reports them.
        source: &pcm-faq https://github.com/intel/pcm/blob/master/doc/FAQ.md
        when: {mentions: '(?i)\bpcm|Counter Monitor|Server CPU is required', lacks: '(?i)xeon'}
    match: ['Unsupported processor model (183).']
    no_match: ['CPU model number         : 183']

  - id: msr-denied
    pattern:
      - 'can.t open MSR handle for core'
      - 'Cannot (?:get access to MSRs|access MSR device file)'
      - '(?i)/dev/cpu/\d+/msr\S*.{0,40}(?:No such file|Permission denied|not permitted|failed)'
      - '(?i)(?:failed to|unable to|cannot|could not|can.t) (?:open|access).{0,20}/dev/cpu/\d+/msr'
      - 'rdmsr: open: (?:No such file|Permission denied)'
      - '(?i)is the msr (?:kernel )?module loaded|(?:try|run|please) \W?(?:sudo )?modprobe msr|msr (?:kernel )?(?:module|driver) (?:is )?not loaded'
      - '(?:No such file or directory|Permission denied): ./dev/cpu/\d+/msr'
      - '(?i)(?:failed to|unable to|cannot|could not|can.t) open (?:the )?MSR\b'
      - '(?i)\bmsr (?:kernel )?(?:module|driver) (?:is )?(?:not (?:available|found)|missing|unavailable)'
      - '(?i)error opening (?:file )?\W?/dev/cpu/\d+/msr'
      - '(?i)\bMSR \w+ read failed with error -(?:2|13)\b'
    type: permission
    phase: run
    fixes: &reach-msr
      - id: likwid-perf-event
        text: >-
          To do without MSR access, set `ACCESSMODE = perf_event` in `config.mk` and rebuild after `make distclean`. Core
          counters then need `kernel.perf_event_paranoid` at 1 or less.
        source: &likwid https://github.com/RRZE-HPC/likwid/blob/master/INSTALL
        when: {mentions: '(?i)likwid'}
        tried: 'ACCESSMODE ?= ?perf_event'
      - id: msr-in-container
        text: >-
          A container needs the host's MSR devices and the right to use them: start it with `--cap-add SYS_RAWIO` and
          `--device /dev/cpu/0/msr`, once for each CPU. The `msr` module must be loaded on the host.
        source: &msr https://man7.org/linux/man-pages/man4/msr.4.html
        when: {isolation: [container]}
        tried: '--privileged|privileged: true|--device[= ]/dev/cpu'
        caution: 'The container can then change any CPU setting of the host. Start it without these afterwards.'
      - text: >-
          Load the MSR driver with `sudo modprobe msr`, then run the tool with `sudo`. Most virtual machines do not
          expose these registers.
        source: *msr
        when: {os: [linux], isolation: [none, vm]}
        tried: &msr-loaded '(?i)(?:\b(?:tr[iy]ed|already|did|ran|after)\b[^.\n]{0,20}|(?:^|[\w~\]])[$#] (?:sudo )?)modprobe msr|msr\W? (?:kernel )?module (?:is|was) (?:already )?loaded(?:[,.]|$| and| but)|\bI\b[^.\n]{0,20}loaded the msr'
      - id: msr-needs-root
        text: With the module loaded, the MSR devices still open only to root, so run the tool with `sudo`.
        source: *msr
        when: {isolation: [none, vm], mentions: *msr-loaded, lacks: '\broot\b|sudo (?:[^m]|m[^o])|setcap|(?i:likwid)'}
    match:
      - "PCM Error: can't open MSR handle for core 0 (No such file or directory)"
      - 'Could not open CPU for reading! Is the msr kernel module loaded?'
      - 'turbostat: no /dev/cpu/0/msr, Try "# modprobe msr" : No such file or directory'
      - 'msr kernel module is not available'
      - 'WARN: Error opening file ''/dev/cpu/0/msr''!'
    no_match: ['crw------- 1 root root 202, 0 /dev/cpu/0/msr']

  - id: said-msr-absent
    scope: prose
    pattern: '(?i)/dev/cpu/\S+/msr\W? (?:is missing|does(?: not|n.t) exist|not found)|\bmsr\b.{0,30}\b(?:files?|devices?|directory) (?:is |are )?(?:missing|not found)|\b(?:can.?t|can ?not|unable to|no) (?:access|open) (?:to )?(?:the )?MSRs?\b'
    when: {os: [linux]}
    type: permission
    phase: run
    weight: symptom
    generic: true
    fixes: *reach-msr
    match: ["/dev/cpu/0/msr does not exist", "I cannot access the MSRs"]
    no_match: ["Which MSR holds it?"]

  - id: counters-inaccessible
    pattern: ['has denied \((?:no MSR or PCI CFG space access|Unknown error)', 'Cannot get access to performance counters', 'This architecture has 0 counters', 'Access to performance (?:counters is|monitoring registers) locked']
    type: permission
    phase: run
    weight: error
    fixes:
      - text: >-
          The counters are read through MSRs, so run `sudo modprobe msr` and start the tool with `sudo`. Secure Boot
          closes them even to root, and a virtual machine has them only if its virtual PMU is on.
        source: https://github.com/intel/pcm/blob/master/doc/FAQ.md
        when:
          os: [linux]
          mentions: 'no MSR or PCI|Cannot get access to performance counters'
          lacks:
            - 'perf_event|modprobe msr'
            # Where another release works, access is not what is missing.
            - '(?i)\b(?:since|after) (?:going|moving|switching|upgrading|updating) (?:from|to) v?\d|\b(?:work(?:s|ed)|fine|no trouble) (?:with|in) (?:version )?v?\d'
    match: ['Access to Intel(r) Performance Counter Monitor has denied (no MSR or PCI CFG space access).']
    no_match: ['This architecture has 51 counters.']

  - id: likwid-daemon-missing
    pattern: 'Failed to find the daemon'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          `likwid-accessD` is not at the path that was compiled in. Run `sudo make install` with the same `PREFIX` as the
          build, or do without the daemon: set `ACCESSMODE = perf_event` in `config.mk` and rebuild.
        source: *likwid
        when: {mentions: '(?i)likwid'}
        caution: 'The daemon is installed setuid root. `sudo make uninstall` removes it.'
    match: ["ERROR - [./src/access_client.c:138] Failed to find the daemon '/usr/local/sbin/likwid-accessD'"]
    no_match: ['Starting daemon /usr/sbin/likwid-accessD']

  - id: likwid-no-markers
    pattern: ['Marker API result file does not exist', 'No regions could be found in Marker API result file']
    type: wrong-data
    phase: run
    fixes:
      - text: >-
          The marker macros do nothing unless you compile with `-DLIKWID_PERFMON` and link with `-llikwid`. The program
          must also reach `LIKWID_MARKER_CLOSE`, which writes the results; a crash or an early exit skips it.
        source: https://github.com/RRZE-HPC/likwid/blob/master/src/applications/likwid-perfctr.lua
        when: {lacks: 'GPU Marker API'}
        tried: '-DLIKWID_PERFMON'
    match: ['Marker API result file does not exist. This may happen if the application has not called LIKWID_MARKER_CLOSE.']
    no_match: ['Use Marker API inside code']

  - id: likwid-register-in-use
    pattern: 'The selected register \S+ is in use'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Another tool, the kernel's NMI watchdog or an aborted run has left that counter programmed. If nothing else is
          measuring, take it over with `likwid-perfctr -f`.
        source: https://github.com/RRZE-HPC/likwid/blob/master/src/perfmon.c
        caution: 'That spoils any other measurement on those cores.'
    match: ['ERROR: The selected register PMC0 is in use.']
    no_match: ['Force overwrite of registers if they are in use']

  - id: pmu-occupied
    pattern: 'Performance Monitoring Unit is occupied by other application'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Another program holds the counters, or left them running. Stop it (`perf`, VTune, another pcm), or reset them
          with `sudo pcm -r`.
        source: https://github.com/intel/pcm/blob/master/src/cpucounters.cpp
        tried: 'pcm\S* -r\b'
        caution: 'The reset spoils any other measurement in progress.'
    match: ['has denied (Performance Monitoring Unit is occupied by other application).']
    no_match: ['Zeroed PMU registers']

  - id: nmi-watchdog-holds-counter
    pattern: '(?:Error|ERROR): NMI watchdog is enabled'
    type: permission
    phase: run
    fixes:
      - text: >-
          The kernel's NMI watchdog holds one of the counters. Free it with `sudo sysctl -w kernel.nmi_watchdog=0`, and run
          the tool with `sudo`.
        source: *pcm-faq
        tried: '(?i)\b(?:disabled|tried|already)\b[^.\n]{0,40}watchdog'
        caution: 'The kernel then no longer notices hard lock-ups. Set it back to 1 afterwards.'
    match: ['Error: NMI watchdog is enabled. This consumes one hw-PMU counter']
    no_match: ['Disabling NMI watchdog since it consumes one hw-PMU counter.']

  - id: physical-memory-closed
    pattern: '(?i)(?:failed to|cannot|could not|unable to) m?map /dev/mem\W+Operation not permitted'
    type: permission
    phase: run
    fixes:
      - text: >-
          The kernel keeps even root from mapping this part of `/dev/mem`. Boot with the kernel parameter
          `iomem=relaxed`. Secure Boot closes `/dev/mem` whatever that says.
        source: https://www.kernel.org/doc/html/latest/admin-guide/kernel-parameters.html
        tried: 'iomem=relaxed'
        caution: 'Root can then write to the memory of devices that drivers use. Remove the parameter when you are done.'
    match: ['pcilib: failed to map /dev/mem: Operation not permitted']
    no_match: ['failed to open /dev/mem: Permission denied']

  - id: pcm-dev-mem
    pattern: 'opening /dev/mem failed: errno is 1\b'
    type: permission
    phase: run
    fixes:
      - text: >-
          Secure Boot closes `/dev/mem` even to root. Try `sudo PCM_USE_UNCORE_PERF=1 pcm`, which goes through the kernel;
          if memory bandwidth is still missing, only turning Secure Boot off in the firmware brings it back.
        source: *pcm-faq
        caution: 'Without Secure Boot the machine starts unsigned code, so turn it on again afterwards.'
    match: ['opening /dev/mem failed: errno is 1 (Operation not permitted)']
    no_match: ['opening /dev/mem failed: errno is 13 (Permission denied)']

  - id: pcm-perf-driver
    pattern: 'Linux Perf: Error (?:on|when) programming'
    unless: 'Too many open files|Permission denied'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The kernel's perf driver refused the event. Update the kernel, or let pcm program the counters itself:
          `sudo PCM_NO_PERF=1 pcm -r`.
        source: *pcm-faq
        tried: 'PCM_NO_PERF=1'
        caution: '`-r` resets counters that other programs may be using.'
    match: ['Linux Perf: Error on programming generic event #0 error: Invalid argument']
    no_match: ['Successfully programmed on-core PMU using Linux perf']

  - id: pcm-windows-driver
    pattern: ['Starting MSR service failed with error', 'You must have (?:a )?signed +(?:msr\.sys )?driver']
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          On Windows, pcm needs its `msr.sys` driver, which you must build and sign yourself. Copy it to
          `C:\Windows\System32`, run `pcm --uninstallDriver` to clear a stale registration, and start pcm as administrator.
        source: https://github.com/intel/pcm/blob/master/doc/WINDOWS_HOWTO.md
        tried: '--uninstallDriver|(?i:\bI\b[^.\n]{0,30}\bsigned\b)'
    match: ['Starting MSR service failed with error 2 The system cannot find the file specified.']
    no_match: ['Starting MSR service']

  - id: no-virtual-pmu
    pattern:
      - 'vPMU is not enabled in the hypervisor'
      - 'Unable to open performance counter with .perf_event_open.'
      - 'hardware performance counter seems to not be working'
      - 'Got 0 branch events, expected at least'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The hypervisor does not pass the CPU's counters to this machine. Turn on its virtual PMU (`-cpu host` in QEMU and
          KVM, "Virtualize CPU performance counters" in VMware). In a cloud, choose a bare-metal or whole-socket instance.
        source: *pcm-faq
        when: {mentions: &in-vm '(?i)hypervisor|virtual ?(?:machine|box)|\b(?:VM|KVM|QEMU|VMware|EC2|AWS|Azure)\b'}
        tried: '-cpu host|host-passthrough|(?i:\bI\b[^.\n]{0,20}enabled[^.\n]{0,30}(?:pmu|counters))'
      - id: perf-no-counters
        text: >-
          The kernel offers no working hardware counters here; `perf stat -e cycles true` should count some. A virtual
          machine needs its virtual PMU turned on, and a very new CPU a newer kernel.
        source: https://man7.org/linux/man-pages/man2/perf_event_open.2.html
        when: {lacks: *in-vm}
        tried: 'perf stat'
    match: ['ERROR: vPMU is not enabled in the hypervisor.']
    no_match: ['Linux arch_perfmon flag  : yes']

  - id: papi-uncore-denied
    pattern: 'Insufficient permissions for uncore access'
    type: permission
    phase: run
    weight: hint
    fixes:
      - text: >-
          Uncore events count the whole socket, so they need `sudo`, or `sudo sysctl -w kernel.perf_event_paranoid=0`.
        source: https://github.com/icl-utk-edu/papi/blob/master/src/components/perf_event_uncore/perf_event_uncore.c
        when: {mentions: '(?i)uncore (?:events?|counters?)|_unc_|UNC_'}
        caution: 'Level 0 lets every local user observe all CPUs. Set the old value back afterwards.'
    match: ['\-> Disabled: Insufficient permissions for uncore access.  Set /proc/sys/kernel/perf_event_paranoid to 0 or run as root.']
    no_match: ['Name:   perf_event_uncore']

  - id: papi-event-unknown
    pattern: ['Event does not exist', 'PAPI_ENOEVNT\b', 'Of \d+ possible events, 0 are available']
    when: {mentions: '(?i)papi'}
    unless: &source-code '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          PAPI does not offer that event on this machine. `papi_avail -a` lists the presets that it has, and
          `papi_native_avail` the native events, which also work where presets are lacking. If both are empty,
          `papi_component_avail` tells why.
        source: https://github.com/icl-utk-edu/papi/issues/126
        tried: 'papi_(?:native|component)_avail'
    match: ['PAPI_add_event failed: Event does not exist']
    no_match: ['Of 108 possible events, 59 are available, of which 18 are derived.']

  - id: papi-event-conflict
    pattern: 'cannot be counted due to hardware resource limits'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          These events do not fit on the hardware counters together. Measure them in several runs, or share the counters
          with `PAPI_multiplex_init()` and `PAPI_set_multiplex()`, which gives estimates.
        source: https://github.com/icl-utk-edu/papi/blob/master/src/papi.c
    match: ['Event exists, but cannot be counted due to hardware resource limits']
    no_match: ['Number Hardware Counters : 10']

  - id: papi-call-failed
    pattern: ['PAPI Error: ', 'Unknown PAPI error', 'Unknown libpfm4 related error', 'Component containing event is disabled', 'PAPI_\w+(?:\(\))? (?:failed|error)']
    unless: *source-code
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - id: papi-component-disabled
        text: >-
          `papi_component_avail` says why the component is disabled. The usual reasons are a `kernel.perf_event_paranoid`
          above 2, a virtual machine without counters, and a CPU that is newer than this PAPI.
        source: https://github.com/icl-utk-edu/papi/issues/168
        when: {mentions: 'Component containing event is disabled'}
        tried: 'papi_component_avail|Disabled: '
    match: ['PAPI_start failed: Component containing event is disabled']
    no_match: ['PAPI_TOT_CYC 0x8000003b Yes No Total cycles']

  - id: rapl-denied
    pattern: ['(?i)Permission denied.{0,20}/sys/\S*(?:powercap|intel-rapl)', '(?i)energy_uj\W{0,3} ?.{0,20}Permission denied']
    type: permission
    phase: run
    fixes:
      - &read-energy
        id: rapl-denied
        text: >-
          Since Linux 5.10 only root may read the energy counters. Run the tool with `sudo`, or open them to your group:
          `sudo chgrp $(id -gn) /sys/class/powercap/*/energy_uj && sudo chmod g+r /sys/class/powercap/*/energy_uj`.
        source: https://github.com/mlco2/codecarbon/blob/master/docs/how-to/enable-rapl.md
        tried: '(?i)\b(?:ran|tried|did|already|after|used)\b[^\n]{0,60}(?:chmod|chgrp)|(?:^|[$#] )(?:sudo )?chmod .*(?:energy_uj|powercap)'
        caution: 'Energy readings can leak secrets from other programs. A reboot restores the permissions.'
    match: ["PermissionError: [Errno 13] Permission denied: '/sys/class/powercap/intel-rapl/intel-rapl:0/energy_uj'"]
    no_match: ['/sys/class/powercap/intel-rapl:0/energy_uj']

  - id: cpu-power-zero
    scope: prose
    pattern: '(?i)\b(?:cpu|package)[ _](?:power|watt\w*)\b.{0,50}(?:\b0(?:\.0+)? ?w?(?:[ ,]|\.?$)|\bzero\b|(?:not|n.t) (?:show|display|work))'
    when: {os: [linux], lacks: '(?i)energy_uj|\brapl\b|\bas root\b|\bsudo\b|zenpower|zenergy|apple|\bm[1-4]\b'}
    type: wrong-data
    phase: run
    weight: symptom
    fixes: [*read-energy]
    match: ['CPU power shows 0W all the time.']
    no_match: ['CPU power is 30 W.']

  - id: intel-pt-absent
    pattern: 'Intel PT support not found'
    type: unsupported-hardware
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Intel Processor Trace needs an Intel CPU (Skylake or later) and is hidden in most virtual machines. It is usable
          only if `/sys/bus/event_source/devices/intel_pt` exists; elsewhere you get sampling, which is much coarser.
        source: https://github.com/janestreet/magic-trace/blob/master/README.md
        when: {mentions: '(?i)\b(?:AMD|Ryzen|EPYC|VM|WSL2?|virtual|EC2)\b'}
    match: ['Intel PT support not found. magic-trace will continue and use sampling instead.']
    no_match: ['Does it need Intel PT support?']

  - id: zen-lock-speculation
    pattern: 'rr will not work reliably unless you disable the hardware SpecLockMap'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          AMD's Zen processors need a workaround for rr. Run `sudo python3 scripts/zen_workaround.py` from rr's sources,
          again after each boot.
        source: https://github.com/rr-debugger/rr/wiki/Zen
        tried: 'zen_workaround'
    match: ['On Zen CPUs, rr will not work reliably unless you disable the hardware SpecLockMap optimization.']
    no_match: ['AMD Ryzen 7 (Zen 3)']

  - id: rapl-absent
    pattern:
      - '(?i)RAPL files not found'
      - 'No such file or directory: ./sys/(?:class|devices/virtual)/powercap'
      - '(?i)/sys/(?:class|devices/virtual)/powercap\S*:? no such file'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The kernel shows no energy counters. Virtual machines, cloud instances and WSL rarely have any. On bare metal,
          load their driver with `sudo modprobe intel_rapl_msr`, which serves AMD's CPUs too. Docker hides the counters
          from containers, so measure on the host.
        source: https://www.kernel.org/doc/html/latest/power/powercap/powercap.html
        when: {os: [linux]}
        tried: 'modprobe intel.rapl'
    match:
      - 'FileNotFoundError: Intel RAPL files not found at /sys/class/powercap/intel-rapl on linux'
      - 'open /sys/class/powercap/intel-rapl:0/energy_uj: no such file or directory'
    no_match: ['/sys/class/powercap/intel-rapl:0/energy_uj: Permission denied']

  - id: pcm-uncore-hidden
    pattern:
      - 'QPI LL monitoring device \S+ is missing'
      - 'no memory controllers found'
      - 'Can not access server uncore PCI configuration space'
    type: unsupported-hardware
    phase: run
    weight: symptom
    fixes:
      - text: >-
          pcm cannot see the CPU's uncore monitoring devices. Run it with `sudo` on the host itself. If you do so
          already, the firmware probably hides them: update the BIOS, and turn on its option for performance monitoring
          devices.
        source: *pcm-faq
        when: {lacks: '(?i)\bBIOS (?:is|was|has)|PCM_USE_PCI_MM'}
    match: ['ERROR: QPI LL monitoring device (0:127:8:2) is missing. The QPI statistics will be incomplete or missing.']
    no_match: ['Socket 0: 2 memory controllers detected with total number of 6 channels.']

  - id: papi-of-other-version
    pattern: 'PAPI library version mismatch'
    unless: 'print|;$'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program was compiled with the `papi.h` of another release than the `libpapi` that it loads; `ldd
          <program>` shows which that is. Rebuild it, with `-I`, `-L` and `LD_LIBRARY_PATH` all naming the same PAPI.
        source: https://github.com/icl-utk-edu/papi
    match: ['PAPI library version mismatch!']
    no_match: ['PAPI version : 7.1.0']

  - id: likwid-daemon-not-started
    pattern: 'The socket file at \S*likwid\S* could not be'
    type: permission
    phase: run
    fixes:
      - text: >-
          `likwid-accessD` did not start. It must belong to root and be setuid, as `sudo make install` leaves it, on a
          file system without `nosuid`, and the `msr` module must be loaded. To do without it, set `ACCESSMODE =
          perf_event` in `config.mk` and rebuild.
        source: *likwid
        caution: 'The daemon is installed setuid root. `sudo make uninstall` removes it.'
    match: ['Exiting due to timeout: The socket file at ''/tmp/likwid-1'' could not be']
    no_match: ['Opening socket /tmp/likwid-1']

  - id: no-sensor-drivers
    pattern: '^No sensors found!'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          No sensor driver is loaded. Run `sudo sensors-detect`, keep to its default answers, and load the modules that
          it names. A virtual machine has no sensors.
        source: https://github.com/lm-sensors/lm-sensors
        when: {os: [linux]}
        tried: '(?i)\b(?:ran|run|tried|did|after)\b[^.\n]{0,20}sensors-detect|[$#] (?:sudo )?sensors-detect'
    match: ['No sensors found!']
    no_match: ['Found 3 sensors']
