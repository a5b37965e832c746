# Tools that bring a kernel module, or depend on one.
rules:
  - id: module-headers-missing
    pattern:
      - '\*\*\\?\* /lib/modules/\S+/(?:build|source)/?\pZ?: '
      - 'Your kernel headers for kernel \S+ cannot be found'
      - '/lib/modules/\S+/build\W? (?:does not exist|(?:is )?not found|is missing)|Kernel configuration is invalid'
      - '^\W*(?:(?i:error): )?(?:Linux|[Kk]ernel) (?:source|build|header)s?(?: tree| directory)? not found'
      - 'No rule to make target .modules.\. +Stop'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          A module is built against the running kernel's development files. Install them with
          `sudo apt install linux-headers-$(uname -r)`, `sudo dnf install kernel-devel-$(uname -r)` or
          `sudo pacman -S linux-headers`. For a kernel that
          you built yourself, link `/lib/modules/$(uname -r)/build` to its build tree.
        source: https://github.com/cyring/CoreFreq/issues/120
        when: {isolation: [none, vm, container]}
        tried: '(?i)\b(?:I|already|tried|even|though)\b[^.\n]{0,30}\binstall(?:ed|ing)\b[^\n]{0,40}(?:headers|kernel-devel)|\b(?:headers|kernel-devel)\S* (?:\w+ )?(?:are|is|were) (?:already |all )?(?:installed|present|the newest)|Unable to locate package linux-headers'
    match:
      - 'make[1]: *** /lib/modules/6.1.0/build: No such file or directory.  Stop.'
      - 'ERROR: /lib/modules/3.10.0-957.el7.x86_64/build does not exist.'
      - 'make[1]: *** No rule to make target ''modules''.  Stop.'
    no_match: ['make -C /lib/modules/6.1.0/build M=/src modules']

  - id: module-not-loaded
    pattern:
      - '(?i)(?:make sure|ensure|check|verify)\b.{0,60}\b(?:module|driver) (?:is|has been) loaded'
      - '(?i)\bis the \S+ (?:kernel )?(?:module|driver) loaded\?'
      - '(?i)(?:^|[:\],] ?)(?:the )?(?:\S+ )?kernel module (?:\S+ )?(?:is )?not loaded'
    unless: '(?i)nvidia|amdgpu|\bmsr\b|\b(?:echo|print\w*)\b'
    when: {os: [linux], lacks: 'could not insert|Module \S+ not found'}
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Load the tool's kernel module first: `sudo modprobe <module>` if it is installed, or `sudo insmod <module>.ko`
          from the build directory. If that fails, `sudo dmesg | tail` says why.
        source: https://github.com/draios/sysdig/issues/1423
        tried: 'insmod|modprobe|lsmod'
    match: ['error opening device /dev/probe0. Make sure you have root credentials and that the probe module is loaded.']
    no_match: ['The probe module is loaded.']

  - id: module-for-other-kernel
    pattern:
      - 'could not insert .*: (?:Invalid module format|Exec format error)'
      - '(?i)\.ko\b.{0,10}Invalid module format|Invalid module format.{0,30}\.ko\b|disagrees about version of symbol module_layout|version magic .+ should be '
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The module was probably built for another kernel: compare `modinfo -F vermagic <module>` with `uname -r`. Rebuild
          it from clean against the running kernel's headers. If the two agree, `sudo dmesg | tail` gives the reason.
        source: https://github.com/hannesmann/gcadapter-oc-kmod/issues/7
        tried: 'vermagic'
    match:
      - 'insmod: ERROR: could not insert module probe.ko: Invalid module format'
      - 'sep: disagrees about version of symbol module_layout'
    no_match: ['insmod: ERROR: could not insert module probe.ko: File exists']

  - id: rapl-module-missing
    pattern:
      - 'find intel_rapl modules'
      - '/sys/class/powercap/intel-rapl\S*:? No such file'
      - '(?i)(?:no|failed to (?:read|find)|could not find) (?:any )?rapl (?:zones|domains)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Load the energy counters' driver with `sudo modprobe intel_rapl_common` (`intel_rapl` on old kernels), and check
          that `/sys/class/powercap` fills. Virtual machines and WSL usually have no such counters.
        source: https://github.com/hubblo-org/scaphandre/issues/59
        tried: 'modprobe intel_rapl'
    match:
      - 'Couldn''t find intel_rapl modules.'
      - 'no RAPL zones found'
    no_match: ['intel_rapl_common: Found RAPL domain package']

  - id: msr-write-refused
    pattern: ['MSR write operation failed', 'Failed to write data to register 0x']
    type: permission
    phase: run
    fixes:
      - text: >-
          From Linux 5.9 the kernel can refuse writes to MSRs. Build LIKWID with `ACCESSMODE = perf_event` in `config.mk`,
          which needs none, or boot with `msr.allow_writes=on`.
        source: https://github.com/RRZE-HPC/likwid/blob/master/INSTALL
        when: {mentions: '(?i)likwid|perfmon', lacks: '\b(?:[23]\.\d+|4\.\d+|5\.[0-8])\.\d+-\d'}
        tried: 'allow_writes|ACCESSMODE ?= ?perf_event'
        caution: That boot option lets privileged programs write any CPU register. Remove it and reboot to undo it.
    match: ['ERROR - [./src/includes/perfmon_skylake.h:perfmon_setupCounterThread_skylake:869] Operation not permitted. MSR write operation failed']
    no_match: ['MSR read operation failed']

  - id: msr-not-writable
    pattern: '(?i)(?:unable to|failed to|cannot|could not) write (?:to )?MSR|wrmsr: pwrite: Operation not permitted'
    unless: '(?i)Unknown error|Input/output'
    type: permission
    phase: run
    fixes:
      - text: >-
          The kernel can refuse MSR writes even to root: always under lockdown, which Secure Boot turns on (see
          `cat /sys/kernel/security/lockdown`), and from Linux 5.9 if `msr.allow_writes` is off; boot with
          `msr.allow_writes=on` for that.
        source: https://github.com/RRZE-HPC/likwid/blob/master/INSTALL
        when: {os: [linux], lacks: 'MSR MSR_'}
        caution: Root can then change any CPU setting. Remove the option, or turn Secure Boot on again, to undo it.
    match: ['wrmsr: pwrite: Operation not permitted']
    no_match: ['Unable to write to MSR MSR_OC_MAILBOX (150). Unknown error.']

  - id: module-lacks-symbol
    pattern: 'could not insert .*: Unknown symbol in module|: Unknown symbol \w+ \(err -?\d+\)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The module needs a symbol from another module, and `sudo dmesg | tail` names it. Run `sudo depmod -a` and load
          it with `modprobe`, which loads its dependencies; `insmod` does not. If that fails too, rebuild it from clean
          for the running kernel.
        source: https://man7.org/linux/man-pages/man8/depmod.8.html
        tried: 'depmod'
    match: ['modprobe: ERROR: could not insert ''it87'': Unknown symbol in module, or unknown parameter (see dmesg)']
    no_match: ['Unknown symbol table format']

  - id: module-not-installed
    pattern: 'modprobe: FATAL: Module \S+ not found'
    unless: 'kheaders'
    type: driver-mismatch
    phase: run
    weight: error
    fixes:
      - text: >-
          The running kernel has no such module. If it is the project's own, install it for this kernel (`sudo make
          install`, or DKMS) and run `sudo depmod -a`. Ubuntu keeps many in `linux-modules-extra-$(uname -r)`. After a
          kernel update, reboot first.
        source: https://man7.org/linux/man-pages/man8/depmod.8.html
        when: {isolation: [none, vm]}
        tried: 'depmod'
    match: ['modprobe: FATAL: Module acme not found in directory /lib/modules/5.15.0']
    no_match: ['modprobe: FATAL: Module kheaders not found in directory /lib/modules/5.15.0']

  - id: module-does-not-compile
    pattern:
      - 'Bad return status for module build on kernel|dkms failed for running kernel'
      - '^/var/lib/dkms/\S+:\d+:\d+: error: '
    when: {lacks: 'headers for kernel \S+ cannot be found|Could not locate dkms\.conf|gcc\S*: (?:command )?not found|unrecognized command.line option|No space left'}
    type: compile-error
    phase: build
    weight: symptom
    fixes: &other-kernel
      - id: module-needs-other-kernel
        text: >-
          Most often this release of the driver does not support your kernel, whose internal interfaces change with each
          version. Install a newer release of the driver, or boot a supported kernel.
        source: https://www.kernel.org/doc/html/latest/process/stable-api-nonsense.html
        when: {mentions: 'dkms|linux-headers-|/usr/src/kernels|/lib/modules/', lacks: 'amdgpu|rock-dkms'}
      - id: amdgpu-needs-other-kernel
        text: >-
          Most often this release of AMD's driver does not support your kernel. Boot a supported kernel, or install a newer
          ROCm. Or keep the kernel's own `amdgpu`: remove the DKMS package, and run `amdgpu-install` with `--no-dkms`.
        source: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
        when: {mentions: 'amdgpu|rock-dkms'}
        tried: '--no-dkms'
    match: ['Error! Bad return status for module build on kernel: 6.8.0-11-generic (x86_64)']
    no_match: ['Building initial module for 6.8.0-11-generic']

  - id: kernel-internals-changed
    pattern:
      - 'error: (?:too (?:many|few) arguments to function|implicit declaration of function) ''(?:class_create|get_user_pages\w*|access_ok|[gs]et_fs|ioremap_nocache|do_gettimeofday|getnstimeofday|init_timer|setup_timer|del_timer(?:_sync)?|PDE_DATA|rdtscll|register_(?:hot)?cpu_notifier|register_shrinker|hrtimer_init)'''
      - 'error: (?:passing argument \d of ''proc_create(?:_data)?'' from incompatible|assignment of read-only member ''vm_flags''|''struct mm_struct'' has no member named ''mmap_sem''|macro "access_ok" passed 3|''no_llseek'' undeclared)'
    unless: '/systemtap/'
    type: compile-error
    phase: build
    fixes: *other-kernel
    match: ["drv.c:10:5: error: too many arguments to function 'class_create'"]
    no_match: ["drv.c:10:5: error: too many arguments to function 'ring_create'"]

  - id: dkms-entry-left-over
    pattern: 'Could not locate dkms\.conf file'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          DKMS still lists a module version whose sources were removed. Delete that version's folder under `/var/lib/dkms`,
          which the message names, and install again. `dkms status` should then run without an error.
        caution: Delete only that one version's folder; the others belong to modules that are in use.
        source: https://github.com/dell/dkms
    match: ['Error! Could not locate dkms.conf file.']
    no_match: ['Reading dkms.conf']

  - id: module-without-licence
    pattern: 'ERROR: modpost: missing MODULE_LICENSE\(\)'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          Newer kernels do not build a module that states no licence. Add the project's to that source file, as in
          `MODULE_LICENSE("GPL");`, or use a newer release of the project.
        source: https://www.kernel.org/doc/html/latest/process/license-rules.html
    match: ['ERROR: modpost: missing MODULE_LICENSE() in /src/module.o']
    no_match: ['WARNING: modpost: missing MODULE_DESCRIPTION() in /src/module.o']

  - id: kernel-wants-distribution-keys
    pattern: 'No rule to make target .debian/(?:canonical-(?:revoked-)?certs|certs/[\w-]+)\.pem'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The configuration was copied from a distribution, and names its certificates. Run
          `scripts/config --set-str SYSTEM_TRUSTED_KEYS "" --set-str SYSTEM_REVOCATION_KEYS ""`, then build again.
        source: https://www.kernel.org/doc/html/latest/admin-guide/module-signing.html
        caution: >-
          That kernel neither trusts the distribution's extra keys nor rejects the ones that it revoked. Keep a copy of
          `.config` to undo it.
    match: ["make[1]: *** No rule to make target 'debian/canonical-certs.pem', needed by 'certs/x509_certificate_list'.  Stop."]
    no_match: ["make[1]: *** No rule to make target 'debian/rules'.  Stop."]
