# Being refused: ptrace, device nodes, macOS and Windows privileges, and the general forms of "permission denied".
rules:
  - id: permission-denied
    pattern:
      - '(?i)(?:[:\](,-] ?|^)(?:Permission denied|Operation not permitted|Access (?:is )?denied)\b'
      - '(?i)\b(?:insufficient|not enough|missing) (?:permissions?|privileges?)\b'
      - 'A required privilege is not held by the client'
      - '= -1 E(?:ACCES|PERM)\b|\bE_ACCESSDENIED\b|UnauthorizedAccessException|PermissionDenied\b'
      - 'Keine Berechtigung|Die Operation ist nicht erlaubt|Permission non accordée|Opération non permise|Permiso denegado|Permesso negato|Permissão negada|Отказано в доступе|权限不够|不允许的操作'
      - '(?i)(?:^|[:\]] )(?:you |the user |user )?(?:do(?:es)? not|don.t|doesn.t) have (?:the |sufficient |enough )?(?:permissions?|privileges)'
      - '(?i)\binsufficient (?:access )?rights|\berrno[ =:]+(?:-?13|EACCES|EPERM)\b'
      - '_(?:ERROR|STATUS|ST)_(?:NO_PERM(?:ISSION)?|PERMISSION|ACCESS_DENIED|REQUIRES_ROOT)\b|NVMLError_NoPermission'
      - '(?:[Rr]equires?|[Nn]eeds?|[Mm]issing) CAP_[A-Z_]+|CAP_[A-Z_]+ (?:capability )?(?:is )?required'
      - '(?i)(?:unable to|failed to|cannot|could not|can.t) .{0,60}\b(?:check (?:the |your )?(?:permissions?|privileges)|(?:try|run) (?:\w+ ){0,2}(?:as root|with sudo|as admin))'
    unless: ['\(publickey', '\?$', '^bpf: ', '\bPASSED\b', '(?i)^\W*warn|: warning: |\bignor(?:ed|ing)\b']
    type: permission
    weight: error
    generic: true
    match: ['open /sys/kernel/btf/vmlinux: permission denied']
    no_match: ['git@github.com: Permission denied (publickey).']

  - id: root-required
    pattern:
      - '(?i)\bare you root\?'
      - '(?i)^(?:\S+:? ){0,2}(?:you )?(?:must|need to|have to) be (?:run as )?root\b'
      - '(?i)(?:program|tool|script|command) (?:must be run|needs to be run|can only be run) (?:as|with|by) (?:root|admin|sudo)'
      - '(?i)(?:please|only supports) (?:re-?)?run(?:ning)? (?:\S+ ){0,2}as (?:the )?(?:root|admin)'
      - '(?i)^(?:\S+:? ){0,3}(?:requires?|need) (?:root|super-?user|administrat\w+) (?:privileges|permissions|rights)'
      - '(?i)make sure (?:that )?you (?:have root|are root|run (?:it )?as root)'
      - '(?i)\b(?:root|administrator|admin) (?:privileges|permissions?|rights|access) (?:is |are )?(?:required|needed)'
      - '(?i)(?:^|[:\].] )(?:you )?(?:must|need to|needs to|have to) (?:be )?run (?:\S+ ){0,2}(?:as root|with sudo|as admin)'
      - '(?i)(?:^|[:\].] )please (?:re-?)?run (?:\S+ ){0,2}with (?:sudo|root)'
      - '(?i)(?:error|fatal)\]?:? (?:\S+ ){0,3}(?:requires|needs) root\b'
      - '(?i)must be (?:invoked|run|started|executed) (?:as|with|by) (?:the )?(?:super-?user|root)\b'
      - 'Netlink error: Operation not permitted|You don.t have permission to (?:capture|perform this capture) on that device'
      - '(?i)(?:^|[:\].,-] )(?:super-?user|root) (?:privileges?|permissions?|rights|access) (?:may be|might be|is|are) (?:required|needed)'
      - '(?i)(?:^|[:\].,] )(?:try|please) (?:re-?)?(?:running|run|again) (?:\w+ ){0,2}(?:as root|with sudo)|(?:^|[:\].,] )not (?:running|run|started) as root|\bonly root can\b'
      - '(?i)(?:^|[:\].] )(?:this \w+ |you )?(?:must|needs? to|has to|should) (?:be )?(?:run|executed|started) (?:\S+ ){0,2}(?:(?:as|by|with) (?:the )?)?(?:root|super-?user)\b'
      - '(?i)\b(?:script|program|tool|command|operation) (?:requires|needs) (?:root|super-?user|sudo)\b'
      - '(?i)are you (?:running (?:\w+ )?as )?root\?|unless you are root|(?:^|[:\].] )run (?:me |this )?(?:as root|with sudo)\b'
    unless:
      - '(?i)\b(?:why|it|if|does|without)\b'
      - '\(as root\)'
    type: permission
    phase: run
    weight: error
    fixes:
      - text: >-
          Run it with `sudo`; for a tool in your home directory or a virtual environment, `sudo env "PATH=$PATH" <command>`.
          In a container, root lacks most capabilities unless they are added with `--cap-add`.
        source: https://github.com/benfred/py-spy/blob/master/README.md
        when: {os: [linux, macos, bsd], lacks: '(?i)admin|GPU registers|module is loaded|\broot@|\[root\b'}
        tried: '(?i)\bI(?:.m| am)\b[^.\n]{0,20}\broot\b|(?:^|[$%>] |`)sudo |\b(?:tried|ran|used?|using|also)\b[^.\n]{0,30}\bsudo\b|^with sudo|\bsudo\b[^.\n]{0,30}\b(?:still|works|same|too)\b|\b(?:as|am|being) root\b[^\n]{0,40}\b(?:still|but|too|same)\b|\b(?:even|though|without|non-root|kernel (?:update|upgrade))\b'
        caution: Capabilities give the container some of root's power over the host, so drop them afterwards.
    match:
      - 'Cannot access GPU registers, are you root?'
      - 'ERROR: bpftrace currently only supports running as the root user.'
      - 'powermetrics must be invoked as the superuser'
      - 'PowerTOP v2.14 must be run with root privileges.'
      - 'open /dev/bpf failed - root privileges may be required'
      - 'error: not running as root'
      - 'Must be run root for this functionality to work'
      - 'This script requires root access.'
      - 'error: you cannot perform this operation unless you are root.'
    no_match: ['Why does it require root privileges?']

  - id: ptrace-denied
    pattern:
      - '(?i)(?:ptrace|process_vm_readv).{0,80}(?:Operation not permitted|Permission denied|EPERM)'
      - 'Permission Denied: Try running again with elevated permissions'
      - 'Permission denied when reading from process|Failed to initialize due to a permissions error'
      - 'you started your container with the SYS_PTRACE capability'
      - 'do not have permission to trace the process'
      - 'you need to set /proc/sys/kernel/yama/ptrace_scope'
      - 'Could not attach to process\. +If your uid matches'
      - '(?i)\battach\w* (?:to )?(?:the )?(?:process|pid|thread|target)\b.{0,40}(?:Operation not permitted|EPERM)'
      - '(?i)Failed to seize PID|Can.t attach to the process: ptrace|Cannot attach to (?:lwp|process) \d'
      - '/proc/\d+/(?:mem|maps|exe|root|pagemap)\b\W{0,3} ?(?:Permission denied|permission denied)|Permission denied: ./proc/\d+/(?:mem|maps|exe|root)'
      - '(?i)(?:failed to|unable to|could not|cannot|can not|can.t) attach to (?:pid |process )?[\d#]+\W.{0,20}(?:Operation not permitted|EPERM)'
      - '(?i)\battach failed\W.{0,20}Operation not permitted'
      - 'Failed to PTRACE_(?:TRACEME|ATTACH|SEIZE)$'
      - 'the scope of ptrace system call (?:application )?is limited'
      - 'could not launch process: fork/exec \S+: operation not permitted'
    type: permission
    phase: run
    fixes:
      - &in-container
        id: ptrace-in-container
        text: >-
          Containers drop the right to read other processes, even for root. Start this one with
          `docker run --cap-add SYS_PTRACE`, or in Kubernetes add `SYS_PTRACE` under `securityContext.capabilities.add`;
          a running container must be created again.
        source: &py-spy https://github.com/benfred/py-spy/blob/master/README.md
        when: {isolation: [container]}
        tried: &has-ptrace '(?i)(?:^|run |[^`] )--cap-add[= ]\W?(?:CAP_)?SYS_PTRACE(?:[^`]|$)|cap_add:\W+SYS_PTRACE|\b(?:added|adding|gave|tried|have|(?:container|pod) has|started)\b[^.\n]{0,40}SYS_PTRACE|run\b.* --privileged|privileged: true'
        caution: 'Its processes can then read and change one another. Drop the capability when you are done.'
      - id: ptrace-seccomp
        text: >-
          With the capability in place, the container's seccomp or AppArmor profile can still refuse the call. To find out,
          start it once with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined`.
        source: https://github.com/moby/moby/issues/21051
        when: {isolation: [container], mentions: *has-ptrace, lacks: 'run\b.* --privileged|privileged: true'}
        tried: 'seccomp[=:] ?unconfined'
        caution: 'That removes two of the container''s barriers, so start it without them afterwards.'
      - &own-children
        id: ptrace-scope
        text: >-
          Most Linux systems let you attach only to your own child processes. Have the profiler start the program, or run
          this one command with `sudo env "PATH=$PATH" <command>`. Failing that, `sudo sysctl -w kernel.yama.ptrace_scope=0`
          lifts the rule. Inside a container you need `--cap-add SYS_PTRACE` instead.
        source: https://man7.org/linux/man-pages/man2/ptrace.2.html
        when: {os: [linux], isolation: [none, vm, wsl]}
        tried:
          - 'ptrace_scope\W{0,3}(?:=|to|is|was) ?\W?0\b.{0,80}\b(?:still|but)\b|^kernel.yama.ptrace_scope = 0|ptrace_scope\n0$'
          - '(?i)\b(?:I|already|tried)\b[^.\n]{0,20}\b(?:set|setting|changed|disabled)\b[^\n]{0,40}ptrace_scope'
          - &as-root '(?i)\b(?:even|also|tried|already|still|same|though|despite|no matter|I(?:.m| am| ran| run| was| start| started| use| used))\b[^.\n]{0,40}(?:\b(?:with|using|under|via) \W?sudo|\bas (?:the )?\W?root)\b|\b(?:sudo|as root)\b[^.\n]{0,30}\b(?:still|too|either|same)\b|\b(?:sudo|root|elevated \w+)\b[^.\n]{0,30}(?:(?:n.t|not) help|no difference|changes nothing)\b|\b(?:logged in as|I(?:.m| am)) root\b|^\W?root@[\w.-]+[: ][^\n#]*#'
          - &under-sudo '(?:^|[$%>] |`)sudo (?:-E )?(?:env \S+ )?(?:\./|/usr/|python|perf |bpftrace|py-spy|rbspy|\S+-bpfcc)'
        caution: 'With that setting any of your programs can read the memory of the others. Set it back to 1 afterwards.'
      - id: ptrace-refused-to-root
        text: >-
          Root too is refused if `kernel.yama.ptrace_scope` is 3, which only a reboot undoes, or if the process is already
          being traced: `grep TracerPid /proc/<PID>/status` then shows another number than 0.
        source: https://man7.org/linux/man-pages/man2/ptrace.2.html
        when: {os: [linux], isolation: [none, vm], mentions: *as-root}
        tried: 'TracerPid|ptrace_scope ?(?:=|to|is) ?[0-3]'
    match:
      - 'ptrace: Operation not permitted.'
      - 'Permission Denied: Try running again with elevated permissions by going'
      - '== Attach process error:: Operation not permitted'
      - 'Failed to seize PID 4242'
      - 'open /proc/812/mem: permission denied'
      - 'failed to attach to 4312, Operation not permitted'
      - '  what():  Failed to PTRACE_TRACEME'
      - 'could not launch process: fork/exec ./debug: operation not permitted'
    no_match: ['kernel.yama.ptrace_scope = 1']

  - id: said-attach-refused
    scope: prose
    pattern:
      - '(?i)\battach\w*\b.{0,60}\b(?:permission|not permitted|denied)|\b(?:permission|not permitted)\b.{0,40}\battach'
      - '(?i)\b(?:can.?t|can ?not|could ?n[o'']t|unable to) attach (?:gdb )?to (?:an? |the |my )?(?:running )?(?:process|pid)'
    when:
      os: [linux]
      mentions: '(?i)\b(?:gdb|lldb|ptrace|py-?spy|rbspy|austin|pystack|pyflame|memray|heaptrack|[sl]trace)\b'
      lacks: '(?i)perf_event|\be?bpf|\bjava\b|\bjvm\b'
    type: permission
    phase: run
    weight: symptom
    generic: true
    fixes: [*in-container, *own-children]
    match: ["I can't attach to a running process", "Attaching ends with a permission error"]
    no_match: ["I attach the log"]

  - id: said-process-read-denied
    scope: prose
    pattern: '(?i)\bpermissions? (?:denied|error)|\boperation not permitted'
    unless: '(?i)\b(?:writ|sav|creat|file|output|director|folder)'
    when: {mentions: '(?i)\b(?:py-?spy|rbspy|phpspy|austin|pystack|pyflame|pyrasite)\b', lacks: '(?i)perf_event|\bbpf|install'}
    type: permission
    phase: run
    weight: symptom
    generic: true
    fixes: [*in-container, *own-children]
    match: ["Permission denied when I start a new process"]
    no_match: ["Which permission does it need?", "Permission denied when writing the output"]

  # These tools read another process, and often pass on only the system's words.
  - id: process-read-denied
    pattern: '(?i)Operation not permitted|Permission denied \(os error 13\)'
    when:
      mentions: '(?i)\b(?:py-?spy|rbspy|phpspy|austin|pystack|pyflame|pyrasite|memray attach|memleax|[sl]trace -p|heaptrack (?:-p|--pid))\b'
      lacks: '(?i)perf_event|\bbpf|not the ptrace'
    type: permission
    phase: run
    weight: error
    generic: true
    fixes: [*in-container, *own-children]
    match: ['0: Operation not permitted (os error 1)']
    no_match: ['No such process (os error 3)']

  - id: dotnet-dump-denied
    pattern: ['Core dump generation FAILED 0x8000', 'Writ(?:e|ing) dump failed\W+HRESULT']
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - <<: *in-container
        source: https://github.com/dotnet/diagnostics/issues/432
    match: ['Writing dump failed (HRESULT: 0x80004005)']
    no_match: ['Writing full to /tmp/core_1']

  - id: gpu-node-denied
    pattern:
      - '(?i)/dev/(?:kfd|dri/\w+)\b.{0,30}Permission denied'
      - 'is not member of "(?:video|render)" group'
      - '(?i)Permission denied\W{1,4}/dev/(?:kfd|dri/)'
      - 'missing the following required groups'
      - '/dev/(?:kfd|dri/\w+)\b.{0,30}Operation not permitted'
    type: permission
    phase: run
    fixes:
      - &gpu-groups
        id: gpu-node-denied
        text: >-
          Your user may not open the GPU's device files. Join the groups that own them with
          `sudo usermod -a -G render,video $USER`, then log out and in again. For a container, pass the host's group
          number (`ls -ln /dev/dri`) with `--group-add`.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
        when: {os: [linux]}
        tried:
          - '(?:^|[$#] |ran |did )`?(?:sudo )?usermod .*(?:render|video)'
          - ' is member of render group'
          - '(?i)\b(?:I|we|already|user is|user was)\b[^.\n]{0,50}\b(?:render|video|such)\W? groups?\b|\budev rules?\b'
    match:
      - 'Unable to open /dev/kfd read-write: Permission denied'
      - 'PermissionError: [Errno 13] Permission denied: ''/dev/dri/renderD128'''
      - 'Unable to open /dev/kfd read-write: Operation not permitted'
    no_match: ['crw-rw---- 1 root render 235, 0 /dev/kfd']

  - id: gpu-monitor-denied
    pattern: 'Permission denied(?: \(os error 13\))?\W*$|(?:AMDSMI|RSMI)_STATUS_(?:NO_PERM|PERMISSION)'
    unless: '/\w+/.*Permission denied.*/|/sys/|sh: |(?:cannot|could not) (?:create|remove|write)|PMU'
    when: {mentions: '(?i)\b(?:amdgpu_top|rocminfo|amd-smi|rocm-smi|libdrm_amdgpu)\b', lacks: 'make(?:\[\d+\])?: \*\*\*'}
    type: permission
    phase: run
    weight: error
    generic: true
    fixes: [*gpu-groups]
    match: ['called `Result::unwrap()` on an `Err` value: Permission denied (os error 13)']
    no_match: ['bash: ./run.sh: Permission denied']

  - id: sudo-redirect
    pattern: '(?:bash|zsh|sh): (?:/(?:proc/)?sys/\S+: Permission denied|permission denied: /(?:proc/)?sys/)'
    type: permission
    phase: run
    fixes:
      - text: >-
          In `sudo echo ... > file`, your own shell opens the file, before `sudo` starts. Write
          `echo <value> | sudo tee <file>` instead.
        source: &pti https://github.com/intel/pti-gpu/blob/master/README.md
        when: {mentions: 'sudo echo [^|\n]*>'}
    match: ['bash: /proc/sys/kernel/perf_event_paranoid: Permission denied']
    no_match: ['bash: ./run.sh: Permission denied']

  - id: kernel-file-denied
    pattern:
      - '(?i)(?:open|read|access)\w* .{0,24}/(?:dev|sys|proc)/\S+.{0,24}Permission denied'
      - 'Permission denied: .(?:/dev|/sys|/proc)/'
      - 'pcilib: Cannot open /sys/bus/pci/devices/\S+/config'
    unless: '(?i)warn|/dev/(?:kfd|dri|cpu|shm|std|null|tty|fd)|tracing|powercap|energy_uj|perf_event'
    type: permission
    phase: run
    weight: error
    generic: true
    fixes:
      - text: >-
          The kernel opens that file only to root or to the group that `ls -l` shows for it. Run the tool with `sudo`, or
          join that group and log in again.
        source: https://github.com/mkerrisk/man-pages/blob/master/man2/open.2
        when: {os: [linux], isolation: [none, vm, wsl], lacks: '(?i)\bsudo\b|\broot\b|android|\badb\b|selinux'}
    match:
      - 'PermissionError: [Errno 13] Permission denied: ''/dev/mem'''
      - 'pcilib: Cannot open /sys/bus/pci/devices/0000:00:00.0/config'
    no_match: ['cannot open /home/user/out: Permission denied']

  - id: kernel-setting-read-only
    pattern: '(?:/proc/sys/\S+|sysctl: (?:error )?setting key \S+).{0,12} Read-only file system'
    type: permission
    phase: run
    fixes:
      - text: >-
          A container cannot change this kernel setting, because it belongs to the host. Run the `sysctl` on the host (with
          Docker Desktop, in its Linux VM); the container sees the new value at once.
        source: https://github.com/async-profiler/async-profiler/blob/master/docs/ProfilingInContainer.md
    match: ['sysctl: setting key "kernel.perf_event_paranoid": Read-only file system']
    no_match: ['touch: cannot touch /usr/a: Read-only file system']

  - id: dtrace-needs-root
    pattern: 'DTrace requires additional privileges'
    type: permission
    phase: run
    fixes:
      - id: flamegraph-as-root
        text: DTrace needs root. Pass `--root` to `cargo flamegraph`, which then runs only DTrace through `sudo`.
        source: https://github.com/flamegraph-rs/flamegraph/pull/170
        when: {mentions: &cargo-flamegraph 'cargo[ -]flamegraph'}
        tried: 'flamegraph .*--root'
      - text: >-
          DTrace needs root: run it with `sudo`. System Integrity Protection can
          stay on for programs that you built yourself; the notice about it is harmless.
        source: https://github.com/flamegraph-rs/flamegraph/pull/170
        when: {os: [macos, bsd], lacks: *cargo-flamegraph}
        tried:
          - *as-root
          - '(?:^|[$%] )sudo (?:dtrace|cargo|flamegraph)|flamegraph .*--root'
    match: ['dtrace: failed to initialize dtrace: DTrace requires additional privileges']
    no_match: ['dtrace: pid 48896 has exited']

  - id: program-under-rosetta
    pattern: 'DTrace cannot instrument translated processes|can not run under Rosetta'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The program is an x86-64 build that runs through Rosetta, where it cannot be traced. Install an arm64 toolchain
          (for Rust, `rustup default stable-aarch64-apple-darwin`) and rebuild; `file <program>` should then say `arm64`.
        source: https://github.com/mstange/samply/issues/201
        tried: 'aarch64-apple-darwin'
    match: ['dtrace: failed to execute ./app: DTrace cannot instrument translated processes']
    no_match: ['Does it work under Rosetta?']

  - id: macos-protected-program
    pattern: ['dtrace cannot control executables signed with restricted entitlements', 'Could not obtain the root task']
    type: permission
    phase: run
    fixes:
      - text: >-
          macOS shields Apple's own programs from profilers, even under `sudo`; that includes the system's shells and
          Python. Profile a binary that you built or that Homebrew installed, and start it directly, not through a script.
        source: &samply https://github.com/mstange/samply/blob/main/README.md
    match: ['dtrace: failed to execute ls: dtrace cannot control executables signed with restricted entitlements']
    no_match: ['dtrace: description profile-997 matched 1 probe']

  - id: macos-attach-denied
    pattern: ['This program requires root on OSX', 'task_for_pid.{0,40}(?:failed|failure)']
    unless: 'Ignoring child'
    type: permission
    phase: run
    fixes:
      - id: samply-setup
        text: >-
          Run `samply setup` once, and again after each update: it signs the binary so that macOS lets it attach.
        source: *samply
        when: {mentions: 'samply'}
        tried: '(?i)\b(?:ran|tried|did|after|already)\b[^.\n]{0,20}samply setup'
      - text: >-
          On macOS, reading another process takes `sudo`. Programs under `/usr/bin`, such as the system's Python, stay
          closed even then: use one from Homebrew or pyenv, and leave System Integrity Protection on.
        source: *py-spy
        when: {lacks: 'samply'}
        tried:
          - *as-root
          - *under-sudo
    match: ['This program requires root on OSX.']
    no_match: ['Does it use task_for_pid?']

  - id: macos-quarantine
    pattern:
      - 'because the developer cannot be verified'
      - 'Apple (?:could not verify .* is free of malware|cannot check it for malicious)'
      - 'library load disallowed by system policy'
      - 'is damaged and can.t be opened|because it is from an unidentified developer'
    type: permission
    phase: run
    fixes:
      - text: >-
          macOS quarantines unsigned downloads. Build the tool from source, or clear the mark with
          `xattr -dr com.apple.quarantine <its folder>`.
        source: https://github.com/async-profiler/async-profiler/issues/432
        caution: 'That skips Apple''s malware check, so do it only for a download that you trust. Downloading it again restores the mark.'
    match:
      - '"libasyncProfiler.dylib" cannot be opened because the developer cannot be verified.'
      - '''Tracy'' is damaged and can''t be opened. You should move it to the Trash.'
    no_match: ['Are the macOS builds notarized?']

  - id: macos-sip-notice
    pattern: 'system integrity protection is on, some features will not be available'
    weight: harmless
    match: ['dtrace: system integrity protection is on, some features will not be available']
    no_match: ['System Integrity Protection status: enabled.']

  - id: etw-denied
    pattern:
      - '(?i)failed to start trace session.{0,4}access denied'
      - '\bNotAnAdmin\b'
      - 'requires Administrator privileges for profiling on Windows'
      - '(?:xperf: error|StartTrace|NT Kernel Logger).{0,60}Access is denied'
      - '(?i)failed to start (?:trace )?session \(error=5\)'
      - '(?i)(?:ETW|kernel (?:trace|logger)|trac(?:e|ing) session).{0,60}(?:access (?:is )?denied|0x80070005|error[: =]+5\b)'
      - 'Must be elevated \(Admin\) to use ETW'
      - 'Failed to enable the policy to profile system performance'
    type: permission
    phase: run
    fixes:
      - text: >-
          Windows lets only privileged users start a trace session. Open the terminal with "Run as administrator" and
          try again. Unless the tool traces the kernel, joining the "Performance Log Users" group and signing in again is enough.
        source: https://github.com/GameTechDev/PresentMon/blob/main/README.md
        tried: '(?i)(?:ran|running|tried|even)\b[^.\n]{0,30}as (?:an )?admin'
    match:
      - 'error: failed to start trace session: access denied.'
      - 'error: failed to start session (error=5).'
      - 'Unable to start the event tracing session: Access is denied. (5)'
      - 'ERROR: Failed to start ETW trace. Error: 5'
    no_match: ['Stopping xperf...']

  - id: macos-debugger-not-signed
    pattern:
      - 'please check gdb is codesigned|Unable to find Mach task port'
      - 'could not (?:attach to pid \d+|launch process): could not get thread count'
    type: permission
    phase: run
    fixes:
      - text: >-
          macOS lets only a signed debugger control a process. Create a code-signing certificate in Keychain Access, and
          sign the debugger with `codesign` and the `com.apple.security.cs.debugger` entitlement.
        source: https://sourceware.org/gdb/wiki/PermissionsDarwin
        tried: '(?i)(?:code-?)?signed (?:it|gdb|the)|codesign -|\b(?:added|created|made)\b[^.\n]{0,30}certifi'
    match: [' (please check gdb is codesigned - see taskgated(8))']
    no_match: ['could not attach to pid 7: no such process']

  - id: android-app-not-debuggable
    pattern: '(?i)run-as: .*not debuggable|\b(?:package|app|application) \S+ (?:is not|isn''t) (?:debuggable|profileable)'
    type: permission
    phase: run
    fixes:
      - text: >-
          Android lets a tool into an app only if the app allows it. Use a build with `android:debuggable="true"` in its
          manifest, or a rooted device.
        source: https://developer.android.com/guide/topics/manifest/application-element#debug
        tried: 'android:debuggable'
        caution: 'Do not publish that build: anyone with the device can read its data.'
    match: ['run-as: package not debuggable: com.example.game']
    no_match: ['run-as: unknown package: com.example.game']

  - id: usb-device-denied
    pattern:
      - 'insufficient permissions for device|LIBUSB_ERROR_ACCESS|libusb requires write access to USB device nodes|The device has no langid'
      - '(?i)\b(?:lib)?usb\w*\b.{0,60}(?:access denied|permission denied|insufficient permissions)|/dev/(?:bus/usb|hidraw)\S*.{0,12}Permission denied'
    type: permission
    phase: run
    fixes:
      - text: >-
          Your user may not open the USB device. Install the project's udev rules in `/etc/udev/rules.d`, run `sudo
          udevadm control --reload-rules`, and plug the device in again. Running it once with `sudo` tells whether that
          is all.
        source: https://github.com/libusb/libusb/wiki/FAQ
        when: {os: [linux]}
        tried: '(?i)udev(?:adm|/| rules?(?:$|[^ ]| [^w]))'
    match: ['usb.core.USBError: [Errno 13] Access denied (insufficient permissions)']
    no_match: ['LIBUSB_ERROR_TIMEOUT']

  - id: powershell-refuses-scripts
    pattern: 'running scripts is disabled on this system|\.ps1 is not digitally signed'
    type: permission
    fixes:
      - text: >-
          PowerShell's execution policy blocks the script. Allow scripts for this one window with `Set-ExecutionPolicy
          -Scope Process Bypass`, and run it again.
        source: https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.core/about/about_execution_policies
        tried: '(?i)ExecutionPolicy'
        caution: 'That window then runs any script, until you close it.'
    match: ['build.ps1 cannot be loaded because running scripts is disabled on this system.']
    no_match: ['Running scripts/build.ps1']

  - id: serial-port-denied
    pattern: '/dev/tty(?:USB|ACM|S)\d+\W{0,3} ?(?:\[Errno 13\] )?Permission denied|Permission denied: ./dev/tty(?:USB|ACM|S)\d'
    type: permission
    phase: run
    fixes:
      - text: >-
          Join the group that owns the serial port, with `sudo usermod -a -G dialout $USER` (`uucp` on Arch), then log
          out and in again.
        source: https://wiki.debian.org/SystemGroups
        tried: 'dialout|uucp'
    match: ['could not open port /dev/ttyUSB0: [Errno 13] Permission denied: ''/dev/ttyUSB0''']
    no_match: ['/dev/ttyUSB0: No such file or directory']

  - id: windows-asks-for-elevation
    pattern: 'requested operation requires elevation|\((?:os )?error 740\)|WinError 740|\berror=740\b'
    type: permission
    phase: run
    fixes:
      - id: run-as-administrator
        text: >-
          That program must run with an administrator's rights. Open the terminal, IDE or tool that starts it with "Run
          as administrator".
        source: https://learn.microsoft.com/en-us/windows/security/application-security/application-control/user-account-control/how-it-works
        tried: '(?i)\bas (?:an )?admin'
    match: ['Error creating process C:\acme\acme.exe, (error 740).']
    no_match: ['Error creating process C:\acme\acme.exe, (error 2).']

  - id: etw-session-taken
    pattern:
      - '(?i)0x800700B7\b|\(0xb7\)|0xc5583001'
      - 'trace session named \S+ is already running'
      - '(?i)(?:StartTrace|trace session|Kernel Logger).{0,40}(?:already exists|ERROR_ALREADY_EXISTS|error[: =]+183\b)'
    when: {mentions: '(?i)\bETW\b|TraceEvent|Kernel Logger|\b(?:perfview|xperf|wpr|presentmon|StartTrace\w*)\b|trac(?:e|ing) session'}
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          A trace session of that name is still running, left by an earlier run or held by another tool. In an
          administrator's prompt, list them with `logman query -ets`, and stop it, as in `logman stop "NT Kernel Logger"
          -ets` (`wpr -cancel` for WPR). If it comes back, an antivirus or monitoring program is holding it.
        source: https://learn.microsoft.com/en-us/windows/win32/api/evntrace/nf-evntrace-starttracew
        tried: 'logman|wpr(?:.exe)? -cancel'
        caution: 'Whatever was recording through that session loses its data.'
    match:
      - 'xperf: error: NT Kernel Logger: Cannot create a file when that file already exists. (0xb7).'
      - 'COMException (0x800700B7): Cannot create a file when that file already exists.'
    no_match: ['Started the trace session']

  - id: etw-sessions-exhausted
    pattern:
      - '(?i)0x800705AA\b|\(0x5aa\)'
      - '(?i)(?:StartTrace|trace session).{0,40}(?:ERROR_NO_SYSTEM_RESOURCES|error[: =]+1450\b)'
    when: {mentions: '(?i)\bETW\b|TraceEvent|Kernel Logger|\b(?:perfview|xperf|wpr|presentmon|StartTrace\w*)\b|trac(?:e|ing) session'}
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          Windows allows only so many trace sessions, and they outlive the programs that start them. In an
          administrator's prompt, list them with `logman query -ets`, and stop those that earlier runs left with `logman
          stop <name> -ets`, or reboot.
        source: https://learn.microsoft.com/en-us/windows/win32/api/evntrace/nf-evntrace-starttracew
        tried: 'logman'
        caution: 'Leave the sessions of Windows and of security software running.'
    match: ['Insufficient system resources exist to complete the requested service. (Exception from HRESULT: 0x800705AA)']
    no_match: ['HRESULT: 0x80070005']

  - id: process-details-denied
    pattern: 'psutil\.(?:_exceptions\.)?AccessDenied\b'
    unless: '\b(?:except|raise|import|suppress|raises|isinstance)\b|AccessDenied(?:,|\):)'
    type: permission
    phase: run
    generic: true
    fixes:
      - text: >-
          The system shows these details of another user's process only to an administrator. Run the tool with `sudo`,
          or on Windows from a terminal opened with "Run as administrator".
        source: https://psutil.readthedocs.io/en/latest/
        tried: '(?i)\bsudo\b|\bas (?:an )?(?:root|admin)'
    match: ['psutil.AccessDenied: (pid=1)']
    no_match:
      - 'except psutil.NoSuchProcess:'
      - '    raise psutil.AccessDenied(pid)'

  - id: chromium-sandbox-refused
    pattern: 'The SUID sandbox helper binary was found, but is not configured correctly'
    type: permission
    phase: run
    fixes:
      - text: >-
          Electron's sandbox needs user namespaces, which this system restricts, or else a setuid helper. For the file
          that the message names, run `sudo chown root <file> && sudo chmod 4755 <file>`.
        source: https://github.com/electron/electron/issues/17972
        tried: 'chmod 4755|--no-sandbox'
        caution: 'That file then runs as root for every user, so do it only for a program that you trust. `sudo chmod u-s <file>` undoes it.'
        when: {lacks: '/\.mount_'} # an AppImage is mounted read-only
    match: ['FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly.']
    no_match: ['chrome-sandbox']

  - id: ptrace-unavailable
    pattern: '(?i)ptrace.{0,40}Function not implemented'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          QEMU's user-mode emulation, which runs an image built for another CPU type, has no `ptrace`. Use an image for
          this machine's own architecture (`linux/arm64` on Apple silicon), or a full virtual machine.
        source: https://docs.docker.com/build/building/multi-platform/
        when: {mentions: '(?i)qemu|docker|podman|\bm[1-4]\b|apple'}
    match: ['warning: ptrace: Function not implemented']
    no_match: ['ptrace: Operation not permitted']

  - id: macos-target-not-debuggable
    pattern: 'Not allowed to attach to process'
    type: permission
    phase: run
    fixes:
      - text: >-
          macOS lets a tool attach only to a program that allows it. Use a debug build, or sign a copy with the
          `com.apple.security.get-task-allow` entitlement. This does not work for Apple's own programs.
        source: https://developer.apple.com/documentation/security/hardened-runtime
        tried: 'get-task-allow'
        caution: 'Other programs can then read that copy''s memory, so do not distribute it.'
    match: ['error: attach failed: attach failed (Not allowed to attach to process.  Look in the console messages']
    no_match: ['Process 12 attached']

  - id: dtrace-probes-hidden
    pattern: 'does not match any probes\. System Integrity Protection is on'
    type: permission
    phase: run
    fixes:
      - text: >-
          System Integrity Protection hides these probes. Use Instruments or `sample` if they will do. Otherwise run
          `csrutil enable --without dtrace` in macOS Recovery.
        source: https://developer.apple.com/documentation/security/disabling-and-enabling-system-integrity-protection
        tried: 'csrutil'
        caution: 'Root can then trace any process. `csrutil enable` in Recovery undoes it.'
    match: ['probe description syscall:::entry does not match any probes. System Integrity Protection is on']
    no_match: ['description syscall:::entry matched 500 probes']

  - id: helper-not-executable
    pattern: '\.sh: (?:line )?\d+: (?P<helper>[\w./-]+/(?:bin|build)/[\w.-]+): Permission denied'
    unless: '\.(?:log|txt|out|pid|json|csv|html|svg|data): Permission denied' # a redirection that failed
    type: permission
    phase: run
    weight: error
    fixes:
      - text: >-
          That file has probably lost its right to be executed, as happens in ZIP archives and copies through Windows.
          Restore it with `chmod +x {{ helper }}`. If it has that right, its file system is mounted `noexec`.
        source: https://man7.org/linux/man-pages/man1/chmod.1.html
        tried: 'chmod'
    match: ['./profiler.sh: line 67: /opt/profiler/build/jattach: Permission denied']
    no_match:
      - './run.sh: line 3: /var/log/out.txt: Permission denied'
      - './run.sh: line 3: /src/build/run.log: Permission denied'

  - id: pod-security-refuses
    pattern: 'violates PodSecurity "(?:baseline|restricted)'
    type: permission
    phase: run
    fixes:
      - text: >-
          The namespace's Pod Security level forbids the rights that this pod asks for. Give the tool a namespace of its
          own, and run `kubectl label --overwrite namespace <name> pod-security.kubernetes.io/enforce=privileged`.
        source: https://kubernetes.io/docs/concepts/security/pod-security-admission/
        tried: 'enforce[=:] ?privileged'
        caution: 'Any pod in that namespace can then take over its node. Set the old level to undo it.'
    match: ['pods "agent-x" is forbidden: violates PodSecurity "baseline:latest": privileged']
    no_match: ['would violate PodSecurity "restricted:latest"']

  - id: service-account-refused
    pattern: 'is forbidden: User \W{1,2}system:serviceaccount:\S+ cannot (?:list|get|watch) resource'
    type: permission
    phase: run
    fixes:
      - text: >-
          The pod's service account lacks that right. Apply the project's RBAC manifests, and check that their binding
          names the namespace and account in the message.
        source: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
        tried: '(?i)rolebinding'
    match: ['pods is forbidden: User "system:serviceaccount:default:agent" cannot list resource "pods" in API group ""']
    no_match: ['serviceaccount/agent created']
