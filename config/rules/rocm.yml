# AMD GPUs: the amdgpu driver, HSA, HIP, the SMI tools and the ROCm profilers.
rules:
  - id: amdgpu-not-loaded
    pattern:
      - 'ROCk module is NOT (?:loaded|live)'
      - 'amdgpu not found in modules'
      - 'Unable to open /dev/kfd read-write: No such (?:file|device)'
      - '(?:AMDSMI|RSMI)_STATUS_DRIVER_NOT_LOADED'
    when: {lacks: 'Able to open /dev/kfd'}
    type: driver-mismatch
    phase: run
    weight: error
    fixes:
      - id: amdgpu-in-container
        text: >-
          The container needs the host's GPU devices: start it with `--device /dev/kfd --device /dev/dri`. The `amdgpu`
          driver itself must be loaded on the host.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
        when: {isolation: [container]}
        tried: '--device[= ]/dev/kfd'
      - id: amdgpu-in-wsl
        text: >-
          WSL has no `amdgpu` driver and no `/dev/kfd`. It needs ROCm's own WSL packages and a matching Windows driver,
          and covers only the cards that AMD lists for WSL.
        source: https://rocm.docs.amd.com/projects/radeon/en/latest/
        when: {isolation: [wsl]}
        tried: 'usecase=wsl'
      - text: >-
          Load the driver with `sudo modprobe amdgpu`. If that fails, `dkms status` shows whether it was built for the
          running kernel, and `sudo dmesg | grep -i amdgpu` why it did not start. Ubuntu's server and cloud kernels
          also need `linux-modules-extra-$(uname -r)`.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/post-install.rst
        when: {isolation: [none, vm], lacks: '(?i)CONFIG_DRM_AMDGPU=y|built[- ]?in(?:to)?\b|compiled in(?:to)?\b|monolithic|amdgpu (?:module|driver) (?:boots|loads|is loaded)'}
        tried: '(?i)(?:\b(?:tried|already|did|ran|after)\b[^.\n]{0,20}|[$#] (?:sudo )?)modprobe amdgpu|modprobe: (?:FATAL|ERROR)'
    match: ['ROCk module is NOT loaded, possibly no GPU devices']
    no_match: ['ROCk module is loaded']

  - id: hip-wrong-architecture
    pattern:
      - 'hipErrorNoBinaryForG(?:pu|PU)'
      - 'HIP error: invalid device function|hipErrorInvalidDeviceFunction'
      - 'HSA_STATUS_ERROR_INVALID_ISA\b'
      - 'BLAS error: Cannot read \S*TensileLibrary'
      - 'HIP error: no kernel image is available'
    # With no kernels for any GPU, the installation is incomplete.
    when: {lacks: 'Could not initialize Tensile host:?\s+filesystem error|available TensileLibrary Files :\s*\n\s*(?:```|$)'}
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The program, or a library that it uses, holds no code for one of your GPUs. List them with `rocminfo | grep gfx`
          and rebuild with `--offload-arch=<gfx name>`. If the odd one is an integrated GPU, AMD advises turning it off in the
          firmware.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/3rd-party/pytorch-install.rst
        tried: '--offload-arch|HSA_OVERRIDE_GFX_VERSION'
      - id: override-gfx-version
        text: >-
          A Radeon card that ROCm does not list can often run the code of a close relative: set
          `HSA_OVERRIDE_GFX_VERSION=10.3.0` for RDNA2 (gfx103x), or `11.0.0` for RDNA3 (gfx110x). AMD does not support
          this.
        source: https://wiki.archlinux.org/title/GPGPU#ROCm
        when: {mentions: '(?i)gfx103[1-6]|gfx110[1-3]|\bRX ?(?:6[4-7]|7[6-8])\d0|\b[67][68]0M\b|steam ?deck|navi ?(?:2[2-4]|3[23])\b'}
        tried: 'HSA_OVERRIDE_GFX_VERSION'
    match:
      - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
      - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1031'
    no_match: ['hipSuccess']

  - id: aqlprofile-missing
    pattern: ['aqlprofile API table load failed', 'libhsa-amd-aqlprofile64\.so[\d.]*: cannot open']
    type: library-load
    phase: run
    fixes:
      - text: >-
          The profiler cannot load `libhsa-amd-aqlprofile64.so`, which is packaged apart. Install `hsa-amd-aqlprofile` from
          the same ROCm release, and make sure that `/opt/rocm/lib` is on `LD_LIBRARY_PATH`.
        source: https://github.com/ROCm/rocprofiler/issues/10
        tried: '(?i)\b(?:installed|already)\b[^.\n]{0,40}aqlprofile|aqlprofile\S* is (?:already )?installed'
    match: ['aqlprofile API table load failed: HSA_STATUS_ERROR: A generic error has occurred.']
    no_match: ['Setting up hsa-amd-aqlprofile']

  - id: rocprof-device-unsupported
    pattern:
      - 'GFXIP is not supported'
      - 'rocprof\(v1\) is not supported on this device'
      - 'Agent HW architecture is not supported'
      - ''' is not supported on this hardware'
      - '(?:AMDSMI|RSMI)_STATUS_NOT_SUPPORTED'
    unless: &source-code '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
    type: unsupported-hardware
    phase: run
    fixes:
      - id: rocprof-navi
        text: >-
          Counters on Navi 21 and Navi 31 (gfx1030, gfx1100) arrived with ROCm 5.7. Use that release or a later one, with
          `rocprofv2`, or `rocprofv3` where it exists.
        source: https://github.com/ROCm/rocprofiler/blob/amd-staging/CHANGELOG.md
        when: {mentions: 'GFXIP is not supported ?\(gfx1(?:030|100)'}
      - id: rocprof-v1
        text: >-
          The first `rocprof` does not cover this GPU. Use its successor, for instance
          `rocprofv3 --kernel-trace --stats -- <program>`, or `rocprofv2` before ROCm 6.2.
        source: https://github.com/NixOS/nixpkgs/issues/303563
        when: {mentions: 'rocprof\(v1\) is not supported'}
    match: ['GFXIP is not supported(gfx1100)']
    no_match: ['if (ret == RSMI_STATUS_NOT_SUPPORTED)']

  - id: rocprof-too-many-counters
    pattern: ['Request exceeds the capabilities of the hardware to collect', 'Metrics list exceeds HW limits', 'Input metrics out of HW limit', 'exceeded hardware block counters limit']
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The GPU cannot count all of these in one pass. Split them over several `pmc:` lines in the input file; the
          program is run once for each line.
        source: https://github.com/ROCm/rocprofiler/blob/amd-staging/README.md
    match: ['Could not construct profile cfg failed with error code 38: Request exceeds the capabilities of the hardware to collect']
    no_match: ['pmc: SQ_WAVES GRBM_COUNT']

  - id: rdna-zero-counters
    scope: prose
    pattern: '(?i)\b(?:counters?|metrics?|values?|results?)\b.{0,60}\b(?:are|is|all|always|returns?|reports?|reads?|shows?) (?:all |always |just |only )?(?:zero(?:e?s)?\b|0(?:\.0+)?\.?(?:[ ,]|$))'
    when: {mentions: ['(?i)rocprof', '(?i)gfx1[12]\d\d|RDNA ?[34]|navi ?[34]\d|\b(?:7[6-9]00|90[67]0) ?(?:XTX?|GRE)|\bW7[89]00']}
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          On RDNA3 and RDNA4, the automatic power level switches many counters off, with no error. Run
          `sudo amd-smi set -g <GPU index> -l stable_std` on the GPU that you profile.
        source: https://github.com/ROCm/rocm-systems/pull/7455
        tried: '(?i)stable_std|profile_standard'
        caution: 'This fixes the GPU''s clocks. Go back with `-l auto` afterwards.'
    match: ['All counters are zero on my card.']
    no_match: ['Which counters are available?']

  - id: rocm-smi-mutex
    pattern: 'Failed to initialize RSMI device mutex'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Another process holds the SMI library's lock, or died holding it. Start such programs one after another. If it
          persists, stop them all and run `sudo rm /dev/shm/rocm_smi*`; the files will be created again.
        source: https://github.com/ROCm/rocm_smi_lib/issues/88
        caution: 'Do not delete them while any SMI program is running.'
    match: ['Failed to initialize RSMI device mutex after 5 seconds.']
    no_match: ['RSMI_STATUS_SUCCESS']

  - id: amd-gpu-fault
    pattern: ['Memory access fault by GPU node', 'HSA_STATUS_ERROR_(?:MEMORY_APERTURE_VIOLATION|MEMORY_FAULT|EXCEPTION|ILLEGAL_INSTRUCTION)']
    type: crash
    phase: run
    generic: true
    match: ['Memory access fault by GPU node-2 (Agent handle: 0x55d0) on address 0x7f00. Reason: Page not present']
    no_match: ['Node: 2']

  - id: amd-gpu-hang
    pattern: ['ring \S+ timeout, signaled seq', 'HW Exception by GPU node.*GPU Hang']
    type: hang
    phase: run
    generic: true
    match: ['[drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring gfx_0.0.0 timeout, signaled seq=10, emitted seq=12']
    no_match: ['amdgpu: ring gfx_0.0.0 uses VM inv eng 0 on hub 0']

  - id: amd-no-device
    pattern: ['hipErrorNoDevice|no ROCm-capable device is detected|No HIP GPUs are available|failed call to hipInit: HIP_ERROR_(?:NoDevice|InvalidDevice)', 'Can.t find Radeon cards', 'No GPU to monitor']
    unless: *source-code
    type: driver-mismatch
    phase: run
    fixes:
      - id: nvtop-finds-no-gpu
        text: >-
          nvtop loads each vendor's library when it starts. For NVIDIA, `ldconfig -p` must list `libnvidia-ml.so.1`; run
          `sudo ldconfig` or set `LD_LIBRARY_PATH` if not. AMD and Intel need nvtop 2 or 3, built with `libdrm`, and a
          recent kernel.
        source: https://github.com/Syllo/nvtop/blob/master/README.markdown
        when: {mentions: ['No GPU to monitor', '(?i)nvtop']}
      - id: amdgpu-in-container
        text: >-
          The container needs the host's GPU devices: start it with `--device /dev/kfd --device /dev/dri`, and add the
          host's `video` and `render` groups with `--group-add`.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/how-to/docker.rst
        when: {isolation: [container], mentions: '(?i)hip|rocm'}
        tried: '--device[= ]/dev/kfd'
      - id: gpu-node-denied
        text: >-
          ROCm sees no GPU. Check that `rocminfo` lists it, and that `HIP_VISIBLE_DEVICES` hides nothing. Your user must
          be in the groups that own `/dev/kfd`: run `sudo usermod -a -G render,video $USER`, then log in again.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
        when: {os: [linux], isolation: [none, vm], mentions: 'hipErrorNoDevice|ROCm-capable|No HIP GPUs|call to hipInit'}
        tried: 'usermod'
    match: ['HIP error: no ROCm-capable device is detected']
    no_match: ['Found 1 ROCm device']

  - id: radeon-card-unknown
    pattern: 'Unknown Radeon card'
    type: unsupported-hardware
    phase: run
    match: ["Unknown Radeon card. <= R500 won't work, new cards might."]
    no_match: ['Which Radeon card is this?']

  - id: rocm-call-failed
    pattern:
      - 'HSA_STATUS_ERROR\w*[: (]|hsa api call failure at'
      - 'HIP error: |\bhipError[A-Z]\w+'
      - 'ROCPROFILER_STATUS_ERROR\w*'
      - '(?:AMDSMI|RSMI)_STATUS_(?:INIT_ERROR|UNEXPECTED_\w+|FILE_ERROR|INVAL\w*|INTERNAL_EXCEPTION|API_FAILED)'
      - 'Failed to open DRM node'
    unless: [*source-code, 'failure at:? .*rocminfo\.cc']
    type: runtime-error
    phase: run
    weight: error
    match: ['hsa api call failure at: /src/tool.cc:1142']
    no_match: ['hipError_t status = hipInit(0);']

  - id: rocminfo-cannot-start
    pattern: ['Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES', 'hsa api call failure at.*rocminfo\.cc']
    near: 'rocminfo\.cc'
    type: runtime-error
    phase: run
    weight: error
    generic: true
    fixes:
      - id: gpu-node-denied
        text: >-
          If it works for root, your user is not allowed to open the GPU's device files. Join the groups that own them
          with `sudo usermod -a -G render,video $USER`, then log out and in again.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
        when: {mentions: '(?i)\bworks?\b[^.\n]{0,24}\b(?:with sudo|(?:as|for) root)\b|\bbut (?:\w+ )?(?:as \W*root|with \W?sudo)\b|only (?:as root|with sudo)'}
        tried: '\brender\b'
      - id: ask-the-amd-driver
        text: >-
          The runtime says this whenever it cannot use the GPU driver, whatever the reason. `sudo dmesg | grep -i -e
          amdgpu -e kfd` usually gives it, such as a GPU that is not supported or a slot without PCIe atomics. If that
          prints nothing, check with `dkms status` that the driver was built for the running kernel.
        source: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
        when: {isolation: [none, vm], lacks: '(?i)\bkfd kfd\b|grep \S*kfd|\[drm:|\breboot\w* (?:\w+ )?fix|after (?:some time|a while)'}
    match:
      - "hsa api call failure at: /src/rocminfo/rocminfo.cc:1102\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed"
      - 'hsa api call failure at line 900, file: /src/rocminfo/rocminfo.cc. Call returned 4104'
    no_match: ['Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed']

  - id: pcie-atomics-missing
    pattern: 'PCI rejects? atomics'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The driver skips this GPU because its path to the CPU has no PCIe atomics. Put it into a PCIe 3.0 or later
          slot that is wired straight to the CPU, without a riser or the chipset between. The CPU must be Intel's
          Haswell, AMD's Zen or later.
        source: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
    match: ['kfd kfd: skipped device 1002:67c4, PCI rejects atomics']
    no_match: ['kfd kfd: added device 1002:67c4']

  - id: rocm-gpu-not-listed
    pattern: ['ROCR: unsupported GPU', 'kfd not supported on this ASIC']
    type: unsupported-hardware
    phase: run
    fixes:
      - id: rocm-wsl-card
        text: >-
          Under WSL, ROCm runs on fewer cards than on Linux itself. Check in AMD's compatibility matrix for WSL whether
          yours is supported, and by which pair of ROCm release and Windows driver.
        source: https://rocm.docs.amd.com/projects/radeon/en/latest/
        when: {mentions: 'ROCR: unsupported GPU'}
        tried: '(?i)support list|(?:is|was) not (?:officially )?(?:listed|supported)|compatibility matrix'
      - text: >-
          The `amdgpu` module that is loaded cannot compute on this GPU. If ROCm lists the card as supported, an older
          module is in use: `dkms status` must show AMD's as installed for the running kernel.
        source: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
        when: {mentions: 'kfd not supported'}
        tried: 'dkms status'
    match: ['ROCR: unsupported GPU', 'amdgpu 0000:09:00.0: kfd not supported on this ASIC']
    no_match: ['kfd kfd: Initialized module']

  - id: gpu-firmware-missing
    pattern:
      - 'Direct firmware load for (?:amdgpu|radeon|i915|xe)/\S+ failed with error -2'
      - '(?:amdgpu|gfx\w+|psp|sdma\w*): Failed to load (?:\w+ )?firmware "'
    type: driver-mismatch
    phase: run
    weight: error
    fixes:
      - text: >-
          The kernel does not find this GPU's firmware. Update `linux-firmware` (on Debian, `firmware-amd-graphics` or
          `firmware-intel-graphics`, which was part of `firmware-misc-nonfree` before Debian 13), rebuild the initramfs
          with `sudo update-initramfs -u` or `sudo dracut -f`, and reboot.
        source: https://wiki.debian.org/Firmware
        tried: 'linux-firmware'
    match: ['amdgpu 0000:23:00.0: Direct firmware load for amdgpu/arcturus_gpu_info.bin failed with error -2']
    no_match: ['firmware: direct-loading firmware amdgpu/polaris12_mc.bin']

  - id: hipblaslt-lacks-gpu
    pattern:
      - 'Attempting to use hipBLASLt on an? unsupported architecture'
      - 'rocblaslt error: (?:Cannot read|Could not load) \S*TensileLibrary'
    unless: 'Warning'
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          hipBLASLt has no kernels for this GPU. Have PyTorch use rocBLAS instead: set `TORCH_BLAS_PREFER_HIPBLASLT=0`.
        source: https://github.com/pytorch/pytorch/issues/119081
        when: {mentions: '(?i)torch'}
        tried: 'TORCH_BLAS_PREFER_HIPBLASLT'
    match: ['RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!']
    no_match: ['hipBLASLt version: 1000']
