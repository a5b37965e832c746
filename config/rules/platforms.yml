# The general forms in which any tool says that the hardware, driver, kernel or runtime does not fit.
rules:
  - id: hardware-not-supported
    pattern:
      - '(?i)(?:^|[:\]!"] ?)(?:unsupported|unrecogni[sz]ed) (?:\w+ ){0,2}(?:cpu|processor|gpu|device|hardware|(?:micro)?architecture|chip|card|asic)\b'
      - '(?i)(?:^|[:\]>"] ?)(?:th(?:is|e) |your |current )*(?:\w+ )?(?:cpu|processor|gpu|device|hardware|(?:micro)?architecture|gfxip|asic)(?: \S+){0,2} (?:is )?(?:not (?:yet |currently )?supported|unsupported)'
      - '(?i)not supported (?:on|by|for|with) (?:this|the current|the given|your) (?:group of )?(?:cpu|processor|gpu|device|hardware|architecture|chip|card)'
      - '(?i)(?:^|[:\]] )no (?:supported|compatible) (?:\w+ )?(?:gpus?|devices?|adapters?|cpus?|hardware|microarchitectures)\b'
      - '(?i)(?:^|[:\]] )(?:your |this )?(?:cpu|processor|gpu|device|hardware) (?:does not|doesn.t) support '
      - 'does not support your processor type'
      - '(?:^|: )\W?(?:gfx[0-9a-f]{3,4}|sm_\d+)\W? (?:is )?(?:not supported|unsupported)'
      - '(?i)(?:^|[:\]] )(?:this \w+ )?only supports (?:Intel|AMD|NVIDIA|x86\S*) (?:\w+ )?(?:processors|cpus|gpus)'
      - '(?i)(?:^|[:\]] )(?:unknown|unrecogni[sz]ed) (?:\w+ )?(?:cpu|processor|gpu) (?:model|family|type|architecture|vendor)'
      - '(?i)(?:^|[:\]] )(?:cpu|processor) (?:model|family) \S+ (?:is )?(?:unknown|not recogni[sz]ed)'
      - '(?i)(?:error|exception|fatal)\]?:? .{0,50}not (?:available|supported) on this (?:system|machine|platform|host)'
      - '(?i)(?:^|[:\]] )unsupported (?:platform|arch)\b|code EBADPLATFORM'
      - '(?i)(?:^|[:\]] )unsupported (?:model|family|stepping|chipset|vendor|soc)\b'
      - '(?i)(?:^|[:\]] )only (?:\w+ ){1,3}(?:series|processors|cpus|gpus|cards) are supported'
      - '(?i)(?:^|[:\]] )platform (?:is )?not supported|generation is too old|unsupported (?:API or )?hardware generation'
    unless: [&not-a-message '(?i)\?|\b(?:would|should|if|whether)\b|# ?error|nvcc fatal|warning|\b(?:echo|print\w*)\b']
    type: unsupported-hardware
    weight: error
    match: ['error: GPU gfx1103 is not supported', 'FATAL: unsupported CPU family 26']
    no_match: ['Is this GPU not supported?', 'I would like a clearer message: unsupported GPU']

  - id: architecture-not-ported
    pattern:
      - '(?i)(?:#error|configure: error:|\d: \*\*\*) .{0,12}(?:unsupported|unknown|unrecogni[sz]ed) (?:\w+ )?(?:cpu|processor|arch|architecture|platform)\b'
      - '(?i)(?:#error|configure: error:|\d: \*\*\*) .{0,24}(?:cpu|processor|arch|architecture|platform)\b.{0,20}(?:not (?:yet )?supported|unsupported)'
    unless: '^\s*(?:\d+ +\| *)?# *error'
    type: unsupported-hardware
    phase: build
    match: ['configure: error: Unsupported architecture: riscv64']
    no_match: ['   12 | #error Unsupported architecture']

  - id: driver-or-kernel-too-old
    pattern:
      - '(?i)\b(?:driver|kernel)(?: version)?(?: on your system)?(?: \(?[\d.]+\)?)? (?:is )?too old'
      - '(?i)(?:^|[:\]] )(?:unsupported|incompatible|outdated) (?:\w+ )?(?:driver|kernel|runtime) version'
      - '(?i)(?:^|[:\]] )(?:\w+ ){0,2}(?:driver|runtime|kernel) version mismatch'
      - 'is lower than the minimum supported kernel version'
      - '(?i)(?:^|[:\]] )(?:\w+ )?(?:driver|kernel)(?: version)? \d[\w.-]* is (?:not supported|unsupported)'
      - '(?i)unsupported (?:ROCm|CUDA driver|JVM|Ruby) version'
      - '(?i)(?:^|[:\]] |because |maybe )(?:your |the |this )?(?:kernel|driver) (?:does not|doesn.t) support '
      - '(?i)(?:error|fatal|exception)\]?:? .{0,50}requires (?:at least |a )?(?:linux|(?:linux )?kernel|driver|python|java)(?: version)? (?:>= ?)?v?\d'
      - '(?i)(?:error|fatal|exception)\]?:? .{0,20}\b(?:linux|kernel|driver|python|java)(?: version)? v?[\d.]+\+? or (?:newer|later|higher|greater|above)'
      - '(?i)\b(?:kernel|driver) version.{0,24} (?:is )?(?:less|lower|older) than'
      - '(?i)(?:^|[:\]] )(?:\w+ )?driver version (?:is )?(?:not supported|unsupported|incompatible)'
      - '(?i)kernel (?:was |is )?(?:built|compiled|configured) without CONFIG_'
    unless: [*not-a-message]
    type: driver-mismatch
    phase: run
    weight: error
    match: ['OpenGL driver version is too old. Plesase update your driver.', 'FATAL: kernel too old']
    no_match: ['Is my kernel too old?']

  - id: driver-not-loaded
    pattern:
      - '(?i)(?:^|[:\],] ?)(?:the )?(?:\S+ ){0,2}(?:driver|kernel module) (?:is )?not (?:loaded|installed|initiali[sz]ed|running)'
      - '(?i)(?:failed to|unable to|cannot|could not) (?:load|open|start|initiali[sz]e) (?:the )?(?:\w+ )?(?:driver|kernel module)\b'
      - '[Tt]he driver failed to (?:start|load)'
      - 'modprobe: FATAL: Module \S+ not found'
      - 'could not insert .*: Unknown symbol in module'
      - '(?i)(?:^|[:\]] )(?:no (?:\w+ ){1,2}driver (?:was )?(?:found|detected|loaded)|(?:\w+ ){0,2}driver (?:was |is )?not found)'
      - '(?i)\b(?:drivers?|\w+\.sys) (?:can.t|cannot|could not) be (?:opened|loaded|started)'
    unless: [*not-a-message, 'libGL error|MESA-LOADER|Module kheaders']
    type: driver-mismatch
    phase: run
    weight: error
    match: ['ERROR: kernel module is not loaded', 'The driver failed to start profiling. (error code 0x80004005)']
    no_match: ['modprobe: FATAL: Module kheaders not found in directory /lib/modules/5.4.0']

  - id: module-not-signed
    pattern: 'could not insert .*: (?:Required key not available|Key was rejected by service)'
    type: permission
    phase: run
    fixes:
      - text: >-
          With Secure Boot on, the kernel loads only signed modules. Sign this one with a key of your own (the kernel's
          `scripts/sign-file`, or let DKMS do it), enrol the key with `sudo mokutil --import <key>.der`, and reboot.
        source: https://www.kernel.org/doc/html/latest/admin-guide/module-signing.html
        caution: 'Whoever holds that key can then load kernel code on this machine. `mokutil --delete` removes it.'
    match: ["modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"]
    no_match: ['module verification failed: signature and/or required key missing - tainting kernel']

  - id: cpu-too-old-for-binary
    pattern: ['CPU ISA level is lower than required', 'CPU does not support x86-64-v\d', 'vex (?:amd64|x86)->IR: unhandled instruction bytes']
    type: unsupported-hardware
    phase: run
    fixes:
      - id: valgrind-instruction
        text: >-
          Valgrind does not know this instruction; bytes that start with `0x62` are AVX-512, which it does not emulate.
          Rebuild the program and its libraries without `-march=native` or `-mavx512*`.
        source: https://github.com/data61/MP-SPDZ/issues/577
        when: {mentions: 'unhandled instruction bytes: 0x62'}
    match: ['vex amd64->IR: unhandled instruction bytes: 0x62 0xF1 0x7D 0x48']
    no_match: ['x86-64-v3 (supported, searched)']

  - id: windows-driver-not-signed
    pattern: 'Windows cannot verify the digital signature for (?:this file|the drivers)|StartService.{0,30}\b577\b'
    type: permission
    phase: run
    fixes:
      - text: >-
          Windows loads only drivers that Microsoft has signed. Use the project's signed release if it has one. For your
          own build, sign it with a test certificate, run `bcdedit /set testsigning on` as administrator with Secure
          Boot off, and reboot.
        source: https://learn.microsoft.com/en-us/windows-hardware/drivers/install/the-testsigning-boot-configuration-option
        tried: '(?i)test.?(?:signing|mode)'
        caution: >-
          With BitLocker, have your recovery key at hand first, or you can be locked out of the disk. Any test-signed
          driver can then load. Undo it with `bcdedit /set testsigning off`, and turn Secure Boot on again.
    match: ['StartService failed 577: Windows cannot verify the digital signature for this file.']
    no_match: ['StartService failed 2']
