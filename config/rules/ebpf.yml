# eBPF and tracefs: bcc, bpftrace, libbpf and the tools built on them.
rules:
  - id: kernel-headers-missing
    pattern:
      - 'Unable to find kernel headers'
      - 'chdir\(/lib/modules/\S+\): No such file or directory'
      - 'modprobe: FATAL: Module kheaders not found'
      - '(?:definitions|clang_workarounds)\.h:\d+:\d+: fatal error: .(?:linux|net|asm)/\S+ file not found'
      - '(?:asm_goto_workaround\.h|^/virtual/main\.c|<built-in>):\d+:\d+: fatal error: .(?:\./)?(?:include/)?(?:linux|net|asm|uapi|generated)/\S+ file not found'
      - '(?i)(?:could not|cannot|can not|can.t|failed to) (?:find|locate) (?:the )?(?:linux )?kernel (?:headers|source)'
      - 'Checking "/lib/modules/\S+/build/\.config" failed'
      - 'fatal error ?: ./lib/modules/\S+ file not found'
    type: missing-dependency
    phase: run
    fixes: &install-kernel-headers
      - id: kernel-headers-in-container
        text: >-
          The headers must be those of the host's kernel. Install them on the host (`linux-headers-$(uname -r)` or
          `kernel-devel-$(uname -r)`), and start the container with `-v /lib/modules:/lib/modules:ro -v /usr/src:/usr/src:ro`.
        source: https://github.com/iovisor/bcc/blob/master/QUICKSTART.md
        when: {isolation: [container], lacks: '(?i)linuxkit|microsoft-standard'}
        tried: '/usr/src:/usr/src'
      - id: kernel-headers-in-wsl
        text: >-
          No `linux-headers` package matches WSL's kernel. Build the headers and modules from Microsoft's
          `WSL2-Linux-Kernel` source at the version that `uname -r` prints, as the WSL section of bcc's `INSTALL.md` shows.
        source: &bcc-install https://github.com/iovisor/bcc/blob/master/INSTALL.md
        when: {isolation: [wsl]}
      - id: kernel-headers-built-in
        text: >-
          No package holds the headers of a kernel that a vendor or you built. Load them from the kernel itself with
          `modprobe kheaders`, which needs `CONFIG_IKHEADERS`, or point `BCC_KERNEL_SOURCE` (`BPFTRACE_KERNEL_SOURCE` for
          bpftrace) at that kernel's configured source tree.
        source: *bcc-install
        when: {mentions: &foreign-kernel '(?i)\b(?:android|adb shell|my phone|nixos|yocto|buildroot|custom kernel|own kernel)\b|-(?:linode\d*|linuxkit|tegra)\b|/lib/modules/\S+-(?:g[0-9a-f]{7,}|dirty)\b'}
        tried: '_KERNEL_SOURCE=|CONFIG_IKHEADERS=[ym]$'
      - text: >-
          Install the development files of the kernel that is running: `sudo apt install linux-headers-$(uname -r)`, or
          `sudo dnf install kernel-devel-$(uname -r)` (`kernel-headers` is not enough). If that version is no longer
          offered, update the kernel along with them and reboot.
        source: *bcc-install
        when: {os: [linux], isolation: [none, vm], lacks: *foreign-kernel}
        tried: &has-headers '(?i)\b(?:I|already|tried|even|though)\b[^.\n]{0,30}\binstall(?:ed|ing)\b[^\n]{0,40}(?:headers|kernel-devel)|\b(?:headers|kernel-devel)\S* (?:\w+ )?(?:are|is|were) (?:already |all )?(?:installed|present|the newest)|Unable to locate package linux-headers'
    match:
      - 'chdir(/lib/modules/5.4.0-91-generic/build): No such file or directory'
      - '/virtual/main.c:2:10: fatal error: ''uapi/linux/ptrace.h'' file not found'
      - '<built-in>:1:10: fatal error: ''./include/linux/kconfig.h'' file not found'
    no_match: ['Setting up linux-headers-5.4.0-91-generic']

  - id: said-kernel-headers-missing
    scope: prose
    pattern: '(?i)\b(?:kernel|linux)[ -]headers? (?:files )?(?:are |is |were )?(?:missing|not found)|\b(?:missing|(?:can.?t|can ?not|unable to) find) (?:the )?(?:linux )?(?:kernel|linux)[ -]headers'
    type: missing-dependency
    weight: symptom
    generic: true
    fixes: *install-kernel-headers
    match: ["It says that the kernel headers are missing"]
    no_match: ["The kernel headers are installed"]

  - id: bcc-bindings-missing
    pattern: ['No module named [''"]?bcc\b', 'cannot import name [''"]?BPF\b']
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The bindings are installed for one Python only, usually the system's: run `sudo /usr/bin/python3 <script>`. If
          they are missing there too, install `python3-bpfcc` (Debian, Ubuntu) or `python3-bcc` (Fedora); after a source
          build, add their directory to `PYTHONPATH`. The `bcc` that pip offers is an unrelated package.
        source: &bcc-faq https://github.com/iovisor/bcc/blob/master/FAQ.txt
    match: ['ImportError: No module named bcc']
    no_match: ["No module named 'bccx'"]

  - id: bcc-bindings-stale
    pattern: 'libbcc\.so[\d.]*: undefined symbol: b(?:pf|cc)_\w+'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The Python bindings and `libbcc` come from different versions of bcc. Run the tool with `python3`, since old
          Python 2 bindings often linger. If you built from source, also remove the distribution's bcc packages, so that
          only one version is left.
        source: https://github.com/iovisor/bcc/issues/4114
    match: ['AttributeError: /usr/lib/x86_64-linux-gnu/libbcc.so.0: undefined symbol: bpf_module_create_b']
    no_match: ['OSError: /lib64/libbcc.so: undefined symbol: _ZN4llvm3sys4Path']

  - id: bpf-program-not-compiled
    pattern: '/virtual/main\.c:\d+:\d+: (?:fatal )?error: '
    unless: 'could not open bpf map|bpf_table \S+ failed to open|(?:linux|net|asm|uapi)/\S+ file not found'
    type: compile-error
    phase: run
    fixes:
      - id: bcc-older-than-kernel
        text: >-
          bcc compiles its tools against the running kernel, and a release older than the kernel trips over changed
          structures. Install a current bcc (the distribution's package often lags), or use the same tool from
          `libbpf-tools`, which needs no headers.
        source: *bcc-install
        when: {mentions: ['(?:/usr/share/bcc/tools/|-bpfcc\b)', 'no member named|incomplete (?:definition of )?type']}
        tried: '(?i)\b(?:same|also|still|even|tried|using|running|on|with)\b[^.\n]{0,20}\b(?:latest|newest|current|most recent) (?:\S+ )?(?:master|main|git|commit|version|release)\b[^?\n]*$'
    match: ["/virtual/main.c:57:26: error: no member named 'rq_disk' in 'struct request'"]
    no_match: ['In file included from /virtual/main.c:2:']

  - id: bpf-load-failed
    pattern:
      - 'Failed to compile BPF (?:module|text)'
      - 'Failed to (?:load|attach) BPF'
      - 'libbpf: (?:failed to load|prog \S+ (?:failed to|BPF program load failed)|load bpf program failed|map \S+ failed to create)'
      - 'Error (?:loading (?:BPF )?program|attaching probe)'
      - 'bpf: Failed to load program'
    type: runtime-error
    phase: run
    weight: error
    generic: true
    match: ['Exception: Failed to compile BPF module <text>']
    no_match: ['Attaching 2 probes...']

  - id: bpf-denied
    pattern:
      - 'bpf: (?:Failed to load program: )?Operation not permitted'
      - '(?:could not open bpf map|Error creating \w* ?map|failed to create map|libbpf: ).{0,80}(?:Operation not permitted|-EPERM)'
      - 'Missing CAP_(?:BPF|PERFMON|DAC_\w+|SYS_ADMIN) capability'
      - 'Need super-user privileges to run'
      - 'bpf_object__probe_(?:loading|name)\(\): ?Operation not permitted'
      - '(?i)(?:map create|creating map|load(?:ing)? (?:e?bpf )?(?:program|objects?)|(?:load|create|attach)\w* e?bpf).{0,80}operation not permitted'
      - '(?i)failed to create (?:\w+ )?map.{0,40}Permission denied'
      - 'bpf\(BPF_\w+, .*= -1 EPERM'
    type: permission
    phase: run
    fixes: &get-bpf-rights
      - id: bpf-in-container
        text: >-
          Root inside a container lacks the right to load BPF programs. Start it with `--cap-add BPF --cap-add PERFMON`
          (Linux 5.8 and later); many tracing tools need `--privileged`. A rootless container cannot do it at all.
        source: https://man7.org/linux/man-pages/man7/capabilities.7.html
        when: {isolation: [container]}
        tried: '--privileged|privileged: true'
        caution: 'Such a container can read all of the host''s memory, and `--privileged` is root on the host. Remove it afterwards.'
      - text: Loading BPF programs takes root, or `CAP_BPF` with `CAP_PERFMON`. Run the tool with `sudo`.
        source: *bcc-faq
        when: {isolation: [none, vm, wsl], lacks: '\broot@|\[root\b'}
        tried:
          - &as-root '(?i)\b(?:even|also|tried|already|still|same|though|despite|no matter|I(?:.m| am| ran| run| was| start| started| use| used))\b[^.\n]{0,40}(?:\b(?:with|using|under|via) \W?sudo|\bas (?:the )?\W?root)\b|\b(?:sudo|as root)\b[^.\n]{0,30}\b(?:still|too|either|same)\b|\b(?:sudo|root|elevated \w+)\b[^.\n]{0,30}(?:(?:n.t|not) help|no difference|changes nothing)\b|\b(?:logged in as|I(?:.m| am)) root\b|^\W?root@[\w.-]+[: ][^\n#]*#'
          - &under-sudo '(?:^|[$%>] |`)sudo (?:-E )?(?:env \S+ )?(?:\./|/usr/|python|perf |bpftrace|py-spy|rbspy|\S+-bpfcc)'
          - '(?i)\b(?:without|non-?|not|\w+n.t (?:need|require)) ?(?:being |running )?(?:as )?root\b'
      - &refused-to-root
        id: bpf-refused-to-root
        text: >-
          If root is refused too, look at `cat /sys/kernel/security/lockdown`: `[confidentiality]`, which Secure Boot can
          turn on, blocks tracing. Before Linux 5.11, a low `ulimit -l` gives the same error, and so does a seccomp filter or
          a container that is not privileged.
        source: *bcc-faq
        when: {isolation: [none, vm, wsl], mentions: '\bsudo\b|\broot\b|^# '}
        tried: '(?i)lockdown|secure ?boot'
      - id: bpf-selinux
        text: >-
          "Permission denied" on creating a map usually comes from SELinux. The audit log shows the
          refusal; updating `selinux-policy` and `container-selinux` brings the rules for BPF.
        source: https://github.com/bpftrace/bpftrace/issues/1859
        when: {mentions: ['create (?:\w+ )?map.{0,40}Permission denied', '(?i)centos|rhel|red ?hat|fedora|rocky|alma|\.el\d']}
        tried: '(?i)selinux|setenforce'
    match:
      - 'could not open bpf map: events, error: Operation not permitted'
      - 'Error in bpf_object__probe_loading():Operation not permitted(1)'
      - 'map create: operation not permitted'
    no_match: ['bpf: Failed to load program: Permission denied']

  - id: tracing-locked-down
    pattern: ['Operation not permitted: ./sys/kernel/(?:debug|tracing)', '/sys/kernel/(?:debug|tracing)\S*:? (?:[Oo]peration not permitted)']
    type: permission
    phase: run
    fixes: [*refused-to-root]
    match: ["IOError: [Errno 1] Operation not permitted: '/sys/kernel/debug/kprobes/blacklist'"]
    no_match: ['open(/sys/kernel/debug/tracing/kprobe_events): Permission denied']

  - id: kernel-lockdown
    pattern: ['Kernel lockdown is enabled and set to', 'Lockdown: \S+ .*is restricted; see man kernel_lockdown']
    unless: 'hibernation'
    type: permission
    phase: run
    fixes:
      - text: >-
          The kernel is locked down, usually because of Secure Boot, and that binds root too. Use a test machine or VM
          without it, or run `sudo mokutil --disable-validation` and reboot. If `lockdown=` is on the kernel's command
          line, remove it there.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/developers.md
        tried: '(?i)secure ?boot (?:is|was) (?:already )?(?:off|disabled)|\b(?:disabled|turned off) secure ?boot'
        caution: 'Without validation the machine boots unsigned kernels and modules. `sudo mokutil --enable-validation` restores it.'
    match: ["ERROR: Kernel lockdown is enabled and set to 'confidentiality'. Lockdown mode blocks"]
    no_match: ['Lockdown: swapper/0: hibernation is restricted; see man kernel_lockdown.7']

  - id: btf-missing
    pattern:
      - 'failed to find valid kernel BTF'
      - 'kernel BTF is missing at'
      - 'no BTF found for kernel version|to find vmlinux BTF, but not found'
      - '/sys/kernel/btf/vmlinux\W{0,3} (?:No such file|no such file|not found)'
      - '(?i)\b(?:kernel|system) (?:does not|doesn.t) (?:support|have|provide) BTF|\bBTF (?:is )?not (?:support|enabled|available)|failed to (?:load|find|read|parse) (?:kernel|vmlinux) BTF'
      - '(?i)failed to load BTF from /sys/kernel/btf'
    unless: 'BTF type ID of'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          This tool needs the kernel's type information, `/sys/kernel/btf/vmlinux`. Boot a kernel built with
          `CONFIG_DEBUG_INFO_BTF=y`; the stock ones have it from RHEL 8.2, Ubuntu 20.10 and Debian 11 on. If that file is
          there, the tool's libbpf or bpftool may be too old to read it.
        source: https://github.com/libbpf/libbpf/blob/master/README.md
        tried: 'CONFIG_DEBUG_INFO_BTF=y'
    match:
      - 'libbpf: failed to find valid kernel BTF'
      - 'error: the kernel does not support BTF'
      - 'Error: failed to load BTF from /sys/kernel/btf/vmlinux: Invalid argument'
    no_match: ["libbpf: loaded kernel BTF from '/sys/kernel/btf/vmlinux'"]

  - id: bpf-unavailable
    pattern:
      - '(?i)\bbpf\b.{0,60}Function not implemented'
      - 'HINT: bpf_\w+ missing \(added in Linux'
      - '(?:invalid|unknown) func (?:unknown|bpf_\w+)#\d+'
      - 'not supported \(requires >= v\d\.\d+\)'
      - '(?i)(?:unable to|failed to|could not) (?:create|open) (?:bpf )?map\b.{0,40}(?:errno[: =]+38\b|ENOSYS|Function not implemented)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The running kernel lacks a BPF feature that this program uses. Compare `uname -r` with
          [the version that each feature needs](https://github.com/iovisor/bcc/blob/master/docs/kernel-versions.md), and
          use a newer kernel, built with `CONFIG_BPF_SYSCALL=y`, or an older release of the tool.
        source: https://github.com/iovisor/bcc/blob/master/docs/kernel-versions.md
        when: {mentions: 'Function not implemented|errno[: =]+38|ENOSYS|added in Linux|func unknown#|requires >= v\d', lacks: 'unknown#195896080'}
    match: ['invalid func unknown#113']
    no_match: ['4: (85) call bpf_probe_read_kernel#113']

  - id: tracefs-not-mounted
    when: {os: [linux, android]}
    pattern:
      - '(?i)/sys/kernel/(?:debug/)?tracing/+(?:[ku]probe_events|available_\w+|trace_pipe)\W{0,3} ?(?:No such file|err=2)'
      - 'No such file or directory: ./sys/kernel/(?:debug/)?tracing/+(?:[ku]probe_events|available_\w+|trace_pipe)'
      - 'Debugfs or tracefs is not mounted|Unable to find debugfs/tracefs|neither debugfs nor tracefs (?:are|is) mounted'
      - '(?i)\b(?:debugfs|tracefs) (?:is )?not mounted|\bis (?:debugfs|tracefs) mounted\?|(?:cannot|could not|failed to|unable to) (?:find|locate) (?:the )?(?:debugfs|tracefs)'
      - 'failed to determine tracepoint .sched/\w+. perf event ID: No such file'
      - '(?i)/sys/kernel/debug/tracing(?:/tracing_on|/current_tracer|/events)?\W{0,3} ?No such file'
      - 'cannot open tracing file: \w+: No such file'
      - 'No such file or directory: ./sys/kernel/debug/(?:tracing/\.\./)?kprobes/'
      - 'No such file or directory\W+/sys/kernel/(?:debug/)?tracing(?:/events|/tracing_on|/instances)?/?\W*$'
      - 'failed to add legacy [ku]probe event for .*: No such file'
    type: driver-mismatch
    phase: run
    fixes: &mount-tracefs
      - text: >-
          The kernel's tracing files are not visible. Mount them with `sudo mount -t debugfs none /sys/kernel/debug`, or
          give a container `-v /sys/kernel/debug:/sys/kernel/debug`. If only this one file is missing, the kernel was built
          without that tracer (`CONFIG_KPROBE_EVENTS`, `CONFIG_UPROBE_EVENTS`, `CONFIG_DYNAMIC_FTRACE`).
        source: https://github.com/iovisor/bcc/issues/1878
        tried: '(?:^|[$#] )(?:sudo )?mount -t (?:debug|trace)fs|(?i:(?:debug|trace)fs (?:is|was) (?:already )?mounted)|-v /sys/kernel/debug'
    match:
      - 'open(/sys/kernel/debug/tracing/kprobe_events): No such file or directory'
      - 'error: debugfs is not mounted'
      - "libbpf: failed to determine tracepoint 'sched/sched_process_exec' perf event ID: No such file or directory"
      - 'kernel: cannot open tracing file: tracing_on: No such file or directory'
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''/sys/kernel/debug/kprobes/blacklist'''
    no_match: ['open(/sys/kernel/debug/tracing/events/bpf/bpf_prog_load/id): No such file or directory']

  - id: said-tracefs-empty
    scope: prose
    pattern: '(?i)/sys/kernel/(?:debug|(?:debug/)?tracing)/?\W? (?:directory |folder )?(?:is (?:empty|missing)|has nothing|does(?: not|n.t) exist|not found)'
    type: driver-mismatch
    phase: run
    weight: symptom
    generic: true
    fixes: *mount-tracefs
    match: ["/sys/kernel/debug/ is empty"]
    no_match: ["/sys/kernel/debug/tracing is mounted"]

  - id: tracefs-denied
    pattern:
      - 'No permissions? to \w+ (?:tracefs|/sys/kernel/(?:debug|tracing))'
      - '(?i)/sys/kernel/(?:debug/)?tracing\S*:? Permission denied'
      - 'Permission denied: ./sys/kernel/(?:debug|tracing)'
    type: permission
    phase: run
    fixes:
      - text: >-
          Only root may read the tracing files, whatever `perf_event_paranoid` says. Run this command with `sudo`.
        source: https://www.kernel.org/doc/html/latest/admin-guide/perf-security.html
        when: {isolation: [none, vm, wsl], os: [linux]}
        tried:
          - *as-root
          - *under-sudo
    match:
      - 'Error: No permissions to read /sys/kernel/tracing/events/sched/sched_switch'
      - 'PermissionError: [Errno 13] Permission denied: ''/sys/kernel/debug/tracing/trace_pipe'''
    no_match: ['cat /sys/kernel/tracing/trace']

  - id: kprobe-target-missing
    pattern:
      - 'cannot attach kprobe, probe entry may not exist'
      - 'Failed to attach BPF program \S+ to k(?:ret)?probe \S+'
      - 'is not traceable \(either non-existing, inlined'
      - 'failed to create k(?:ret)?probe \S+ perf event: (?:No such file|-ENOENT)'
      - 'failed to find kernel BTF type ID of'
      - 'creating (?:perf_kprobe PMU|tracefs event).{0,120}not found: no such file'
    when: {lacks: ['kprobe_events\W{0,3} (?:No such file|Permission denied)', 'Operation not permitted']}
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Your kernel has renamed or inlined the function that the tool probes, or its module is not loaded;
          `sudo grep <name> /sys/kernel/tracing/available_filter_functions` shows what exists. Try the tool's latest
          version, which may know the new name, or attach to a tracepoint instead.
        source: https://github.com/iovisor/bcc/blob/master/src/python/bcc/__init__.py
        tried: 'available_filter_functions|/proc/kallsyms'
    match:
      - "Exception: Failed to attach BPF program b'trace_req_done' to kprobe b'blk_account_io_done'"
      - "libbpf: prog 'start': failed to create kprobe 'blk_account_io_start+0x0' perf event: No such file or directory"
      - "libbpf: failed to find kernel BTF type ID of 'blk_account_io_start': -3"
    no_match: ['Attaching kprobe:vfs_read']

  - id: bpf-verifier
    pattern:
      - 'R\d+ (?:invalid mem access|!read_ok|unbounded memory access|min value is negative|type=\w+ expected=)'
      - 'invalid (?:indirect read from stack|access to (?:map value|packet)|bpf_context access)'
      - 'back-edge from insn \d+|infinite loop detected at insn|BPF program is too large|Program +too large \(\d+ insns'
    type: runtime-error
    phase: run
    fixes:
      - id: bpf-direct-read
        text: >-
          The verifier refused a direct read through a kernel pointer; the "Permission denied" is its verdict, not a lack
          of rights. Copy the value first with `bpf_probe_read_kernel()`. If this is a stock tool, update it.
        source: &bcc-guide https://github.com/iovisor/bcc/blob/master/docs/reference_guide.md
        when: {mentions: ['invalid mem access .(?:inv|scalar).'], lacks: 'bpftrace'}
      - id: bpf-null-check
        text: >-
          A map lookup can return null, and the verifier requires a check for that. Add `if (!value) return 0;` between the
          lookup and the first use of its result.
        source: https://github.com/iovisor/bcc/blob/master/src/cc/libbpf.c
        when: {mentions: 'invalid mem access .map_value_or_null', lacks: 'bpftrace'}
      - id: bpf-loop
        text: >-
          Before Linux 5.3 the verifier accepts no loops. Give the loop a constant bound and put `#pragma unroll` above
          it, or use a newer kernel.
        source: https://www.kernel.org/doc/html/latest/bpf/bpf_design_QA.html
        when: {mentions: 'back-edge from insn', lacks: 'bpftrace'}
        tried: 'pragma (?:clang loop )?unroll'
      - id: bpf-too-large
        text: >-
          The verifier follows at most a million instructions, and takes programs of only 4,096 before Linux 5.2. Use a
          newer kernel, shorten the loops, or split the program with tail calls.
        source: https://www.kernel.org/doc/html/latest/bpf/bpf_design_QA.html
        when: {mentions: '[Pp]rogram +(?:is )?too large'}
        tried: '(?i)tail.call'
    match: ["R7 invalid mem access 'inv'"]
    no_match: ['R1=ctx(id=0,off=0,imm=0) R10=fp0']

  - id: bpf-stack-limit
    pattern: 'Looks like (?:the BPF stack limit|you exceeded the BPF stack limit)'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          A BPF program gets 512 bytes of stack, and strings use it up fast. Keep large values in a per-CPU array map. In
          bpftrace, use fewer or shorter strings and keys, or split the probe in two.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/language.md
    match: ['error: Looks like the BPF stack limit of 512 bytes is exceeded.']
    no_match: ['stack depth 16']

  - id: bpf-events-lost
    pattern: 'Possibly lost \d+ samples'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Events arrive faster than user space reads them. Enlarge the buffer with `open_perf_buffer(callback, page_cnt=256)`
          (a power of two), do less in the callback, or filter and count inside the BPF program.
        source: *bcc-guide
        tried: 'page_cnt'
    match: ['Possibly lost 1022 samples']
    no_match: ['Total Lost Samples: 0']

  - id: bpftrace-types-unknown
    pattern:
      - '^definitions\.h:\d+:\d+: error: unknown type name'
      - 'Unknown struct/union: '
      - 'Include headers with missing type definitions'
      - '^definitions\.h:? error: unknown type name'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          bpftrace has no definition of that type. A recent bpftrace takes kernel types from `/sys/kernel/btf/vmlinux` if
          the file exists, so try its latest release. Otherwise install the running kernel's headers
          (`linux-headers-$(uname -r)` or `kernel-devel-$(uname -r)`) and `#include` the one that declares it.
        source: https://github.com/bpftrace/bpftrace/issues/1246
        when: {lacks: 'uprobe:|usdt:'}
    match: ["definitions.h:10:3: error: unknown type name 'aio_context_t'"]
    no_match: ["src/definitions.h:10:3: error: unknown type name 'uint8_t'"]

  - id: bpftrace-stripped
    pattern: 'Could not resolve symbol: /proc/self/exe:(?:BEGIN|END)_trigger'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This old bpftrace finds `BEGIN` and `END` through its own symbols, which have been stripped. Upgrade bpftrace, or
          install `bpftrace-dbgsym` from your distribution's debug repository. If you build it yourself, do not strip it.
        source: https://github.com/bpftrace/bpftrace/issues/2168
    match: ['ERROR: Could not resolve symbol: /proc/self/exe:BEGIN_trigger']
    no_match: ['Could not resolve symbol: /bin/bash:readline']

  - id: systemtap-no-debug-info
    pattern: ['semantic error: (?:while resolving probe point|missing \S+ kernel/module debuginfo|no match while resolving probe point)', 'WARNING: cannot find module \S+ debuginfo']
    type: missing-dependency
    phase: run
    fixes:
      - id: systemtap-no-marker
        text: >-
          The program has no static probe of that name; `stap -L 'process("<program>").mark("*")'` lists those that it
          has. They exist only in a build that asks for them, with an option such as `--enable-dtrace` or
          `--with-dtrace-probes`.
        source: https://sourceware.org/systemtap/wiki/AddingUserSpaceProbingToApps
        when: {mentions: &marker 'source: .*\.mark\('}
        tried: '-dtrace'
      - id: systemtap-user-debug-info
        text: >-
          SystemTap needs the debug information of that library or program, in exactly its version. Install it with
          `sudo debuginfo-install <package>`, or the package's `-dbgsym` on Debian and Ubuntu. Build your own program
          with `-g`.
        source: https://man7.org/linux/man-pages/man7/error::pass2.7stap.html
        when: {mentions: &user-module 'cannot find module /\S+ debuginfo'}
        tried: '(?i)\b(?:installed|ran|tried)\b[^.\n]{0,40}(?:debuginfo|dbgsym)'
      - text: >-
          SystemTap usually needs debug information for what it probes. For the kernel, `sudo stap-prep` installs or names
          the packages (`kernel-debuginfo`, or `linux-image-$(uname -r)-dbgsym` on Ubuntu); they must match `uname -r`
          exactly. Build your own program with `-g`. `stap -l '<probe point>'` shows whether the probe exists.
        source: https://man7.org/linux/man-pages/man7/error::pass2.7stap.html
        when: {lacks: [*marker, *user-module]}
        tried: '(?i)\b(?:installed|already|ran)\b[^.\n]{0,40}(?:debuginfo|dbgsym|stap-prep)|kernel-debuginfo-\d'
    match: ["semantic error: while resolving probe point: identifier 'kernel' at <input>:1:7"]
    no_match: ['Pass 2: analyzed script: 1 probe']

  - id: tracepoint-absent
    pattern: '(?i)tracepoint not found: (?:raw_)?syscalls:|failed to determine tracepoint .syscalls/|tracing/events/syscalls\S*.{0,4}No such file|No such file or directory\W+/sys/kernel/(?:debug/)?tracing/events/syscalls'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The kernel shows no tracepoints for system calls. Mount its tracing files with `sudo mount -t debugfs none
          /sys/kernel/debug`, or give a container `-v /sys/kernel/debug:/sys/kernel/debug`. If `events/syscalls` is
          still missing there, the kernel needs `CONFIG_FTRACE_SYSCALLS=y`.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/dependency_support.md
        tried: 'FTRACE_SYSCALLS'
    match:
      - 'stdin:1:1-37: ERROR: tracepoint not found: syscalls:sys_enter_openat'
      - 'cannot open directory: No such file or directory [/sys/kernel/debug/tracing/events/syscalls]'
    no_match: ['ERROR: tracepoint not found: acme:start']

  - id: bcc-behind-kernel-headers
    pattern: '^(?:\./|/lib/modules/\S+/|/usr/src/\S+/)?(?:arch/\w+/)?include/(?:linux|asm|asm-generic|net|uapi)/\S+\.h:\d+:\d+: error: '
    when: {mentions: '/virtual/main\.c|Failed to compile BPF'}
    type: compile-error
    phase: run
    fixes:
      - id: bcc-older-than-kernel
        text: >-
          bcc compiles its tools against the running kernel's headers, and your bcc or its LLVM is too old for them.
          Upgrade bcc; the distribution's package often lags, so you may have to build the latest release from source.
          The same tools in `libbpf-tools` need no headers.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
    match: ['include/linux/bpf.h:348:10: error: invalid application of ''sizeof'' to an incomplete type ''struct bpf_rb_root''']
    no_match: ['src/bpf.h:348:10: error: unknown type name ''u8''']

  - id: pip-bcc-is-another-package
    pattern: 'cannot import name .BPF. from .bcc. \(\S*(?:/usr/local/|\.local/|env/|conda)\S*-packages'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          pip's package `bcc` is another project of the same name, and hides the real bindings. Remove it with `pip
          uninstall bcc`, and use `python3-bpfcc` (Debian, Ubuntu) or `python3-bcc` (Fedora) with the system's Python.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
    match: ['ImportError: cannot import name ''BPF'' from ''bcc'' (/usr/local/lib/python3.8/dist-packages/bcc/__init__.py)']
    no_match: ['ImportError: cannot import name ''BPF''']

  - id: bpf-object-newer-than-kernel
    pattern: 'libbpf: map \S+ failed to create: Invalid argument|map create: invalid argument|libbpf: Error loading (?:\.)?BTF(?: into kernel)?: (?:Invalid argument|-22)'
    type: driver-mismatch
    phase: run
    weight: error
    fixes:
      - id: bpf-unavailable
        text: >-
          The running kernel probably predates a BPF feature that this program uses; ring buffers, for one, need Linux
          5.8. Compare `uname -r` with what the project asks for, and upgrade the kernel or use an older release.
        source: https://github.com/iovisor/bcc/blob/master/docs/kernel-versions.md
        when: {lacks: '\b6\.\d+\.\d+-'}
    match: ['libbpf: map ''events'': failed to create: Invalid argument(-22)']
    no_match: ['libbpf: map ''events'': failed to create: Operation not permitted(-1)']

  - id: probed-symbol-absent
    pattern: 'could not determine address of symbol|Could not resolve symbol: /\S+:\w'
    unless: '_trigger'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          That file has no symbol of this name; check with `nm <file>` and `nm -D <file>`. The function may be inlined
          or in another library, and a C++ one needs its mangled name. If the file is stripped, install its debug
          symbols or build it with `-g`.
        source: https://github.com/iovisor/bcc/blob/master/docs/reference_guide.md
        tried: '\b(?:nm|objdump|readelf) '
    match: ['Exception: could not determine address of symbol b''malloc''']
    no_match: ['Could not resolve symbol: /proc/self/exe:BEGIN_trigger']

  - id: bpf-licence
    pattern: 'cannot call GPL.(?:restricted|only) function from (?:non-GPL compatible|proprietary) program'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The program uses a helper that the kernel offers only to GPL-compatible code. If that licence suits you,
          declare it: `char LICENSE[] SEC("license") = "Dual BSD/GPL";`.
        source: https://www.kernel.org/doc/html/latest/bpf/bpf_licensing.html
        tried: 'SEC\("license"\)'
    match: ['cannot call GPL-restricted function from non-GPL compatible program']
    no_match: ['libbpf: license of a.bpf.o is GPL']

  - id: bpf-legacy-maps
    pattern: 'legacy map definitions in .maps. section are not supported'
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          libbpf 1.0 dropped `struct bpf_map_def`. Declare the maps in `SEC(".maps")` with `__uint()` and `__type()`,
          and compile with `-g`; or use a release of the program that does.
        source: https://github.com/libbpf/libbpf/wiki/Libbpf:-the-road-to-v1.0
    match: ['libbpf: elf: legacy map definitions in ''maps'' section are not supported by libbpf v1.0+']
    no_match: ['libbpf: elf: section(5) .maps']

  - id: bpf-trampoline-unavailable
    pattern:
      - 'libbpf: prog \S+ failed to attach\b.{0,30}(?:-524|ENOTSUPP)'
      - '(?:kfunc/kretfunc|fentry/fexit) not available for your (?:kernel|linked against bcc) version'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          This kernel cannot attach `fentry` and `fexit` programs. They need BTF and Linux 5.5, or 6.0 on arm64. Use a
          newer kernel, or `kprobe` and `kretprobe` instead.
        source: https://github.com/iovisor/bcc/blob/master/docs/kernel-versions.md
    match:
      - 'libbpf: prog ''do_unlinkat'': failed to attach: ERROR: strerror_r(-524)=22'
      - 'ERROR: kfunc/kretfunc not available for your kernel version.'
    no_match: ['libbpf: prog ''a'': failed to attach: Invalid argument']

  - id: bpf-field-moved
    pattern: 'failed to resolve CO-RE relocation'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The program reads a field or type that this kernel has renamed or lacks. Use the tool's latest release. In
          your own code, guard the read with `bpf_core_field_exists()`.
        source: https://nakryiko.com/posts/bpf-core-reference-guide/
        tried: 'bpf_core_(?:field|type)_exists'
    match: ['failed to resolve CO-RE relocation <byte_off> [7] struct task_struct.state (0:1 @ offset 16)']
    no_match: ['libbpf: CO-RE relocating [7] struct task_struct']

  - id: bpffs-not-mounted
    pattern: '(?i)is not on (?:a )?bpf ?(?:fs|filesystem)|\bbpf ?fs (?:is )?not mounted'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Pinned objects need the BPF file system. Mount it with `sudo mount -t bpf bpf /sys/fs/bpf`, or give a
          container `-v /sys/fs/bpf:/sys/fs/bpf`, and pin under that path.
        source: https://man7.org/linux/man-pages/man2/bpf.2.html
        tried: 'mount -t bpf'
    match: ['libbpf: specified path /sys/fs/bpf/events is not on BPF FS']
    no_match: ['bpf on /sys/fs/bpf type bpf (rw)']

  - id: bpf-stacks-lost
    pattern: '\d+ stack traces (?:lost and )?could not be displayed'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          The table of stacks overflowed or had collisions, or the stacks could not be walked. Enlarge it with
          `--stack-storage-size 65536`. User stacks also need code built with `-fno-omit-frame-pointer`.
        source: https://github.com/iovisor/bcc/blob/master/tools/profile_example.txt
        tried: 'stack-storage-size[= ]\d'
    match: ['WARNING: 72 stack traces lost and could not be displayed.']
    no_match: ['Sampling at 49 Hertz of all threads']

  - id: usdt-probe-absent
    pattern: '(?i)failed to enable (?:USDT )?probe .[\w:-]+'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          `readelf -n <program or library> | grep -A2 stapsdt` lists the static probes that it has. If there are none,
          you need a build with them (`--enable-dtrace` or `--with-dtrace`). A probe with a semaphore also needs the PID
          of a running process.
        source: https://github.com/iovisor/bcc/blob/master/docs/reference_guide.md
        when: {mentions: '(?i)usdt'}
        tried: 'readelf -n|tplist'
    match: ['bcc.usdt.USDTException: failed to enable probe ''query__start''; a possible cause can be that the probe requires a pid to enable']
    no_match: ['Enabled probe query__start']

  - id: no-probe-matches
    pattern: ['^No probes to attach$', '\b0 functions matched by "']
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - text: >-
          Nothing has that name. `sudo bpftrace -l '<probe with *>'` shows what can be probed, and
          `/sys/kernel/tracing/available_filter_functions` lists the kernel's functions. A kernel function may be
          inlined or in a module that is not loaded, and a program must not be stripped.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/language.md
        tried: 'bpftrace -\w*l|available_filter_functions'
    match: ['No probes to attach', '0 functions matched by "foo". Exiting.']
    no_match: ['Attaching 2 probes...']

  - id: bpftrace-events-lost
    pattern: '^Lost \d+ events$'
    when: {mentions: 'bpftrace'}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Events arrive faster than bpftrace prints them. Filter or count in maps rather than calling `printf()` for
          each, or enlarge the buffer with `BPFTRACE_PERF_RB_PAGES=1024`.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/language.md
        tried: '(?i)PERF_RB_PAGES'
    match: ['Lost 2345 events']
    no_match: ['Lost 3 events of the schedule']

  - id: bpftrace-unsafe
    pattern: 'is an unsafe function being used in safe mode'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Run it with `bpftrace --unsafe`.
        source: https://github.com/bpftrace/bpftrace/blob/master/docs/language.md
        tried: '--unsafe'
        caution: 'The script can then run commands and signal processes as root, so read it first.'
    match: ['ERROR: system() is an unsafe function being used in safe mode']
    no_match: ['unsafe uprobe: no']

  - id: systemtap-limit
    pattern:
      - 'ERROR: MAX(?:ACTION|NESTING) exceeded'
      - '(?:overflow|Overflow), check MAXMAPENTRIES'
      - 'ERROR: probe overhead exceeded threshold'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The script has hit one of SystemTap's safety limits. Have it do less, or raise the one that is named:
          `-DMAXACTION=100000`, `-DMAXMAPENTRIES=20000` or `-DMAXNESTING=100`; for the overhead check,
          `-DSTP_NO_OVERLOAD`.
        source: https://man7.org/linux/man-pages/man1/stap.1.html
        tried: '-D ?(?:MAX|STP_NO_OVERLOAD)'
        caution: 'The limits keep a script from stalling the machine, so raise them for this run only.'
    match:
      - 'ERROR: MAXACTION exceeded near keyword at <input>:3:5'
      - 'ERROR: Array overflow, check MAXMAPENTRIES near identifier ''bts'''
    no_match:
      - 'stap -DMAXACTION=1000'
      - 'ERROR: Array overflow, check size limit (100) near identifier'

  - id: systemtap-older-than-kernel
    pattern: '^/usr/(?:local/)?share/systemtap/runtime/\S+:\d+:\d+: (?:fatal )?error: '
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          SystemTap compiles its runtime against the running kernel, and this release is too old for it. Install a newer
          SystemTap, from source if your distribution has only this one.
        source: https://man7.org/linux/man-pages/man7/error::pass4.7stap.html
    match: ['/usr/share/systemtap/runtime/linux/access_process_vm.h:32:8: error: too many arguments to function ''get_user_pages_remote''']
    no_match: ['Pass 4: compiled C into "stap_1.ko"']

  - id: lttng-kernel-tracer
    pattern: 'Kernel tracer not available'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Kernel tracing needs `lttng-modules` built for the running kernel (`lttng-modules-dkms` on Debian and Ubuntu),
          and a session daemon that runs as root. `sudo modprobe lttng-tracer` tells whether the modules load; Secure
          Boot refuses unsigned ones.
        source: https://lttng.org/docs/
        tried: 'modprobe lttng'
    match: ['Error: Unable to list kernel events: Kernel tracer not available']
    no_match: ['Kernel event sched_switch created in channel channel0']

  - id: bpf-call-denied
    pattern: 'Operation not permitted \(os error 1\)'
    near: 'BPF_PROG_LOAD|bpf_link_create'
    type: permission
    phase: run
    fixes: *get-bpf-rights
    match: ["Error: the BPF_PROG_LOAD syscall failed\nCaused by: Operation not permitted (os error 1)"]
    no_match: ['Operation not permitted (os error 1)']

  - id: tracing-files-unreachable
    pattern: ['Failed to mount debugfs', 'accessing tracing\. Root user\? Kernel has FTRACE']
    phase: run
    weight: error
    fixes:
      - text: >-
          The tool needs root and the kernel's tracing files. Run it with `sudo`, after `sudo mount -t debugfs none
          /sys/kernel/debug` if that directory is empty. If root is refused too, `cat /sys/kernel/security/lockdown`
          shows whether the kernel is locked down.
        source: https://www.kernel.org/doc/html/latest/trace/ftrace.html
        when: {isolation: [none, vm, wsl]}
        tried: '(?i)lockdown'
    match: ['Failed to mount debugfs!']
    no_match: ['debugfs on /sys/kernel/debug type debugfs (rw)']

  - id: tracepoint-of-other-kernel
    pattern:
      - 'failed to determine tracepoint .\w+/\w+. perf event ID: No such file'
      - 'tracing/events/\w+/\w+/id\W{1,3} ?(?:No|no) such file'
      - 'ERROR: tracepoint not found: \w+:\w'
    unless: 'syscalls[/:]|\Wsched/'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The kernel shows no such tracepoint; `sudo cat /sys/kernel/tracing/available_events` lists those that it has.
          It may come with a newer kernel, or with a module that is not loaded. If that file is missing, mount the
          tracing files with `sudo mount -t tracefs none /sys/kernel/tracing`.
        source: https://www.kernel.org/doc/html/latest/trace/events.html
        tried: 'available_events'
    match: ['libbpf: failed to determine tracepoint ''block/block_io_start'' perf event ID: No such file or directory']
    no_match: ['ERROR: tracepoint not found: syscalls:sys_enter_openat']

  - id: xdp-not-native
    pattern: 'Underlying driver does not support XDP in native mode'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          This network driver has no XDP support of its own. Attach in generic mode (`xdpgeneric`, or
          `XDP_FLAGS_SKB_MODE`), which is slower but works with any driver.
        source: https://man7.org/linux/man-pages/man8/ip-link.8.html
        tried: '(?i)xdpgeneric|skb.mode'
    match: ['libbpf: Kernel error message: Underlying driver does not support XDP in native mode']
    no_match: ['Attached XDP in native mode']

  - id: systemtap-needs-group
    pattern: 'You are trying to run (?:systemtap|stap) as a normal user'
    type: permission
    phase: run
    fixes:
      - text: >-
          Run it with `sudo`, or join both of SystemTap's groups with `sudo usermod -a -G stapusr,stapdev $USER` and log
          in again.
        source: https://man7.org/linux/man-pages/man1/stap.1.html
        tried: 'usermod'
        caution: '`stapdev` is as powerful as root. `sudo gpasswd -d $USER stapdev` undoes it.'
    match: ['You are trying to run systemtap as a normal user.']
    no_match: ['Pass 5: starting run.']
