# NVIDIA: the driver, CUDA, CUPTI, Nsight, NVML and DCGM.
rules:
  - id: nvidia-counters-denied
    pattern:
      - 'ERR_NVGPUCTRPERM\b'
      - 'CUPTI_ERROR_INSUFFICIENT_PRIVILEGES'
      - 'NVPA_STATUS_INSUFFICIENT_PRIVILEGE'
      - 'does not have permission to (?:access NVIDIA GPU Performance Counters|profile on the target device)'
      - '(?i)\bcupti\w*\b.{0,60}(?:error|code|status)[ :=(]+35\b'
      - '(?i)\bcupti\b.{0,60}insufficient privileges|insufficient privileges? to run libcupti'
    unless: ['If you see CUPTI_ERROR', '^https?://\S+$']
    type: permission
    phase: run
    fixes: &counter-rights
      - id: nvidia-counters-as-admin
        text: >-
          NVIDIA's driver keeps GPU counters for administrators. Run this one profile with `sudo` (on Windows, from a
          terminal opened with "Run as administrator"). A container needs `--cap-add SYS_ADMIN`, or only `PERFMON` from
          driver R565 on.
        source: &counters https://developer.nvidia.com/nvidia-development-tools-solutions-ERR_NVGPUCTRPERM-permission-issue-performance-counters
        tried: '(?i)(?:even|also|tried|already)\b[^.\n]{0,30}(?:sudo|as root|as admin)'
        caution: '`SYS_ADMIN` is close to root on the host, so drop it afterwards.'
      - id: nvidia-counters-for-all
        text: >-
          To allow every user, put `options nvidia NVreg_RestrictProfilingToAdminUsers=0` in a `.conf` file under the
          host's `/etc/modprobe.d`, rebuild the initramfs and reboot. `grep RmProfilingAdminOnly /proc/driver/nvidia/params`
          then shows 0.
        source: *counters
        when: {os: [linux], isolation: [none, container, vm]}
        tried: 'NVreg_RestrictProfilingToAdminUsers|RmProfilingAdminOnly: 0'
        caution: 'Counters let one user spy on another''s GPU work (CVE-2018-6260). Delete the file and repeat the steps to undo it.'
      - id: nvidia-counters-on-windows
        text: >-
          To allow every user, open the NVIDIA Control Panel in Windows, turn on **Desktop > Enable Developer Settings**, and
          allow access under **Manage GPU Performance Counters**. That covers WSL too.
        source: *counters
        when: {mentions: '(?i)\bwindows\b|\bwsl ?2?\b|\b[a-z]:\\'}
        tried: '(?i)control panel'
        caution: 'Counters let one user spy on another''s GPU work. The same page restricts them again.'
    match:
      - '==ERROR== ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters'
      - 'function cuptiProfilerBeginSession(&params) failed with error 35.'
      - 'Insufficient privilege to run libcupti (you need root permission).'
    no_match: ['init.cpp:149] If you see CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, refer to the documentation']

  - id: said-nvidia-counters-refused
    scope: prose
    pattern: '(?i)\b(?:profil\w+|counters|nvprof|ncu)\b.{0,40}(?:(?:not|n.t) (?:allowed|permitted)|permissions? (?:denied|error|issue|problem))|\b(?:no|insufficient|not have) (?:permissions?|privileges?)\b.{0,40}\b(?:profil|counters)|\b(?:nvprof|ncu)\b.{0,30}\b(?:needs?|requires?|only works (?:as|with)) \W{0,2}(?:root|sudo|privileged)'
    when: {mentions: '(?i)\b(?:nvprof|ncu|nsight compute|cupti)\b'}
    type: permission
    phase: run
    weight: symptom
    generic: true
    fixes: *counter-rights
    match: ["Profiling isn't allowed for my user"]
    no_match: ["Profiling is slow"]

  - id: nvidia-counters-busy
    pattern: ['Profiling failed because a driver resource was unavailable', 'CUPTI_ERROR_HARDWARE_BUSY']
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Only one program can hold the GPU's counters, and often DCGM or its exporter does. Run `dcgmi profile --pause`
          before profiling and `dcgmi profile --resume` after; otherwise look for another profiler on this GPU.
        source: https://docs.nvidia.com/datacenter/dcgm/latest/reference/command-line-reference/dcgmi/dcgmi-profile.html
        caution: 'The host reports no DCGM profiling metrics until you resume.'
    match: ['==ERROR== Profiling failed because a driver resource was unavailable.']
    no_match: ['==PROF== Profiling "add_kernel" - 0: 0%....50%....100% - 9 passes']

  - id: cupti-taken
    pattern: 'CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Another CUPTI client is already attached to this process. Use one at a time: do not run PyTorch's or
          TensorFlow's profiler, or any other CUPTI tool, under `nsys` or `ncu`.
        source: https://docs.nvidia.com/cupti/13.2.0/api/structCUpti__SubscriberParams.html
    match: ['function cuptiSubscribe failed with error CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED (39)']
    no_match: ['CUPTI_SUCCESS']

  - id: cupti-not-found
    pattern: ['libcupti\.so[\w.]*: cannot open shared object', '(?i)(?:could not|couldn.t|failed to|unable to) (?:load|open|dlopen) .{0,24}(?:libcupti|cupti64_)', 'CUPTI could not be loaded']
    type: library-load
    phase: run
    fixes:
      - text: >-
          CUPTI often sits outside CUDA's usual library directory. Add it with
          `export LD_LIBRARY_PATH=/usr/local/cuda/extras/CUPTI/lib64:$LD_LIBRARY_PATH` (on Windows, add `extras\CUPTI\lib64`
          to `PATH`), from the CUDA release that the file name asks for. `sudo` clears that variable.
        source: https://github.com/tensorflow/tensorflow/issues/7207
        tried: 'LD_LIBRARY_PATH.*extras/CUPTI'
    match: ['ImportError: libcupti.so.12: cannot open shared object file: No such file or directory']
    no_match: ['libcupti.so.12 => /usr/local/cuda/lib64/libcupti.so.12']

  - id: nvidia-driver-absent
    pattern:
      - 'lib(?:cuda|nvidia-ml)\.so\.[\d.]+: cannot open shared object'
      - '(?i)(?:could not|couldn.t|failed to|unable to|cannot) (?:load|open|find) .{0,20}lib(?:cuda|nvidia-ml)\.so'
      - 'NVML Shared Library Not Found|NVML(?:_ERROR_|Error_)(?:LIBRARY_NOT_FOUND|LibraryNotFound|DRIVER_NOT_LOADED|DriverNotLoaded)'
      - 'couldn.t communicate with the NVIDIA driver|Found no NVIDIA driver on your system'
      - 'Failed to initialize NVML: Driver Not Loaded'
      - '(?i)(?:could not|couldn.t|failed to|unable to|cannot) (?:load|find) (?:the )?NVML(?: shared)? library|ERROR_LIBRARY_NOT_FOUND'
      - 'nvidia-smi: (?:command )?not found|"nvidia-smi": executable file not found|No such file or directory: .nvidia-smi'
      - 'nvml error: driver not loaded'
    unless: '^W\d{4} |: W tensorflow'
    type: driver-mismatch
    phase: run
    fixes:
      - id: nvidia-driver-in-container
        text: >-
          The NVIDIA driver's libraries come from the host, not the image. Install the NVIDIA Container Toolkit there
          and start the container with `--gpus all` (in Kubernetes, with the `nvidia` runtime class, on a GPU node). If
          you mount them yourself, run `ldconfig` inside, or set `LD_LIBRARY_PATH`.
        source: &toolkit https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/install-guide.md
        # With AMD's GPU, the fault is that the program wants this driver at all.
        when: {isolation: [container], lacks: &amd-gpu '(?i)\bgfx\d{2,4}\w?\b|\bMI\d{3}\w?\b|AMD Topology|\brocm (?:environment|platform|system)'}
        tried: '--gpus[= ]|--runtime[= ]nvidia|runtimeClassName: nvidia'
      - text: >-
          This needs the NVIDIA driver, which the CUDA toolkit alone does not provide. If `nvidia-smi` fails too,
          install the driver for the running kernel (`dkms status` shows whether its module was built) and reboot. If it
          works, find `libnvidia-ml.so.1` and `libcuda.so.1`, and add their directory to `LD_LIBRARY_PATH` or run `sudo
          ldconfig`.
        source: *toolkit
        when:
          os: [linux]
          isolation: [none, vm]
          lacks:
            - '(?i)\b(?:no|without(?: an?| any)?|don.t have an?) (?:nvidia )?(?:gpu|nvidia)\b(?: [^d]|[.,]|$)'
            # A monitor for every vendor's cards says this on a machine with another's.
            - '(?i)\b(?:intel|amd|radeon) i?gpu\b'
            - *amd-gpu
    match:
      - 'libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
      - 'could not load NVML library.'
      - 'line 55: nvidia-smi: command not found'
      - 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown'
    no_match: ['Driver Version: 535.104.05']

  - id: nvidia-runtime-missing
    pattern: ['could not select device driver "\w*" with capabilities: \[\[gpu', 'unknown or invalid runtime name: nvidia']
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Docker does not know the NVIDIA runtime. Install `nvidia-container-toolkit`, then run
          `sudo nvidia-ctk runtime configure --runtime=docker` and restart Docker.
        source: *toolkit
        caution: 'Restarting Docker stops its running containers.'
    match: ['docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].']
    no_match: ['docker run --runtime=nvidia --gpus all']

  - id: nvidia-driver-half-updated
    pattern:
      - 'Driver/library version mismatch'
      - 'NVML(?:_ERROR_LIB_RM_VERSION_MISMATCH|Error_LibRmVersionMismatch)'
      - 'unsupported display driver / cuda driver combination'
      - 'NVRM: API mismatch'
      - 'forward compatibility was attempted on non supported HW|CUDA_ERROR_(?:SYSTEM_DRIVER_MISMATCH|COMPAT_NOT_SUPPORTED_ON_DEVICE)|(?i:nvml error: driver/library version mismatch)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The loaded kernel module and the driver's libraries must be the same version, and they differ, usually after
          an update. Reboot. If it persists, compare `cat /proc/driver/nvidia/version` with the version in the name of
          `libnvidia-ml.so.*` or `libcuda.so.*`, and remove the stray copy or reinstall the driver from one source.
        source: https://ai-infrastructure.net/runbook-driver-module-load-failure/
        when: {os: [linux]}
        tried: '(?i)\b(?:rebooted|(?:after|tried) (?:a )?reboot\w*|reboot\w* (?:does|did)(?: not|n.t))'
    match:
      - 'Failed to initialize NVML: Driver/library version mismatch'
      - 'Error 804: forward compatibility was attempted on non supported HW'
    no_match: ['NVML library version: 535.104']

  - id: nvml-function-missing
    pattern: ['undefined symbol: nvml[A-Z]', 'NVMLError_FunctionNotFound']
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The tool calls an NVML function that your driver predates. Update the NVIDIA driver; for a Python tool, you can
          instead install an older `nvidia-ml-py` that fits the driver version in `nvidia-smi`.
        source: https://github.com/wookayin/gpustat/issues/105
    match: ['AttributeError: /lib64/libnvidia-ml.so.1: undefined symbol: nvmlDeviceGetGraphicsRunningProcesses_v2']
    no_match: ['libtool.so: undefined symbol: nvtxRangePush']

  - id: pynvml-of-other-package
    pattern: ['module .pynvml. has no attribute', 'cannot import name \S+ from .pynvml']
    type: crash
    phase: run
    fixes:
      - text: >-
          Three packages install a module named `pynvml`, and overwrite each other. Keep only NVIDIA's:
          `pip uninstall pynvml nvidia-ml-py3`, then `pip install --force-reinstall nvidia-ml-py`.
        source: https://github.com/XuehaiPan/nvitop/issues/44
        caution: A program that needs one of the other two then belongs in a virtual environment of its own.
    match: ["AttributeError: module 'pynvml' has no attribute '_nvmlGetFunctionPointer'"]
    no_match: ['import pynvml']

  - id: nvidia-driver-too-old
    pattern:
      - 'CUDA driver version is insufficient for CUDA runtime version'
      - 'cudaError(?:InsufficientDriver|UnsupportedPtxVersion|CallRequiresNewerDriver)|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
      - 'PTX was compiled with an unsupported toolchain'
      - 'NVIDIA driver on your system is too old|Cuda driver is not compatible with Nsight Compute'
      - 'cudaGetDeviceCount returned 35\b'
      - 'unsatisfied condition: cuda>=|CUDA_ERROR_(?:INSUFFICIENT_DRIVER|CALL_REQUIRES_NEWER_DRIVER)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The driver is older than the CUDA release that this software was built with; `nvidia-smi` shows the newest one
          that it supports. Update the driver, or use a build for that CUDA release or an earlier one. If `nvidia-smi`
          fails, no driver is visible at all (a container needs `--gpus all`).
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html
    match:
      - 'cudaRuntimeGetVersion failed: CUDA driver version is insufficient for CUDA runtime version'
      - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.2, please update your driver'
    no_match: ['CUDA driver version: 12020']

  - id: cuda-wrong-architecture
    pattern:
      - 'no kernel image is available for execution'
      - 'cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU'
      - '(?i:cuda)\w* ?.{0,40}invalid device function|is not compatible with the current PyTorch installation'
    when: {lacks: 'HIP error: no kernel'}
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          The binary holds no code for this GPU. Read its compute capability with
          `nvidia-smi --query-gpu=compute_cap --format=csv` and rebuild for it: for 8.6, `-DCMAKE_CUDA_ARCHITECTURES=86` or
          `nvcc -arch=sm_86`. For a prebuilt package, choose a build that lists it.
        source: https://cmake.org/cmake/help/latest/prop_tgt/CUDA_ARCHITECTURES.html
    match:
      - 'CUDA error: no kernel image is available for execution on the device'
      - 'CUDA error: invalid device function'
    no_match: ['Loading kernel image']

  - id: nvprof-too-old
    pattern: ['nvprof is not supported on devices with compute capability', 'version of nvprof doesn.t support the underlying device', 'CUPTI_ERROR_LEGACY_PROFILER_NOT_SUPPORTED']
    type: unsupported-hardware
    phase: run
    fixes:
      - text: >-
          nvprof and CUPTI's old event and metric API do not cover newer GPUs. Use `nsys profile --stats=true <program>`
          for timelines and `ncu <program>` for counters; a tool built on the old API needs a release that uses CUPTI's
          Profiling API.
        source: https://github.com/puttsk/cuda-tutorial/issues/11
    match: ['======== Warning: nvprof is not supported on devices with compute capability 8.0 and higher.']
    no_match: ['nvprof ./vector_add']

  - id: no-kernels-profiled
    pattern: 'No kernels were profiled'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          If a script or launcher starts the program that uses the GPU, add `--target-processes all`. Check also that the
          program runs without errors by itself, and that no `--kernel-name` or `--launch-skip` leaves its kernels out.
        source: https://docs.nvidia.com/nsight-compute/NsightComputeCli/index.html
        when: {mentions: '==(?:WARNING|PROF)=='}
        tried: '(?:ncu|nv-nsight-cu-cli) .*--target-processes[= ]all'
    match: ['==WARNING== No kernels were profiled.']
    no_match: ['Which kernels were profiled?']

  - id: nvidia-device-unsupported
    pattern:
      - 'CUPTI_ERROR_(?:\w+_DEVICE_)?NOT_SUPPORTED|CUPTI_ERROR_INVALID_DEVICE|NVPA_STATUS_UNSUPPORTED_GPU'
      - 'Profiling is not supported (?:on device|for this group of GPUs)'
      - 'This GPU is not supported by DCGM'
      - 'NVML(?:_ERROR_NOT_SUPPORTED|Error_NotSupported)'
    unless: &source-code '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
    type: unsupported-hardware
    phase: run
    fixes:
      - id: ncu-gpu-not-covered
        text: >-
          Each release of Nsight Compute covers only some GPUs; `ncu --list-chips` lists them. For a newer GPU, update
          it. It has dropped Pascal and older ones, which need `nvprof` from CUDA 12 or earlier.
        source: https://docs.nvidia.com/nsight-compute/ReleaseNotes/index.html
        when: {mentions: '==ERROR== Profiling is not supported on device', isolation: [none, container, vm]}
      - id: cupti-older-than-gpu
        text: >-
          CUPTI often says this of a GPU that is newer than itself. Use a build of the tool or framework for a CUDA release
          that knows your GPU; an RTX 50 card, for one, needs 12.8 or later.
        source: https://docs.nvidia.com/cupti/
        when: {mentions: 'CUPTI_ERROR_INVALID_DEVICE'}
    match: ['Error setting watches. Result: Profiling is not supported for this group of GPUs or GPU']
    no_match: ['CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED']

  - id: nvidia-no-device
    pattern: ['no CUDA-capable device is detected|No CUDA GPUs are available', 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice', '^No devices were found', '(?:^|: )No CUDA devices(?: found| available)?\.?$']
    unless: *source-code
    type: driver-mismatch
    phase: run
    fixes:
      - id: container-without-gpu
        text: >-
          The container sees no GPU. Start it with `--gpus all`, and check that `nvidia-smi` works inside and that
          `CUDA_VISIBLE_DEVICES` hides nothing.
        source: https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/docker-specialized.md
        when: {isolation: [container], lacks: '--gpus|nvidia-docker|runtime[= ]nvidia|(?i)kubernetes|k8s'}
      - id: cuda-sees-no-gpu
        text: >-
          CUDA sees no GPU. Check that `nvidia-smi` lists it, and that `CUDA_VISIBLE_DEVICES` is neither empty nor names
          a GPU that does not exist. On a cluster, the job must ask for a GPU.
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
        when: {isolation: [none, vm], mentions: 'no CUDA-capable device|No CUDA GPUs|CUDA_ERROR_NO_DEVICE', lacks: '(?i)nvidia-smi|\b(?:no|without) (?:an? )?(?:nvidia )?gpu\b'}
        tried: 'CUDA_VISIBLE_DEVICES'
    match: ['cudaGetDeviceCount failed: no CUDA-capable device is detected', 'No CUDA devices']
    no_match: ['Detected 1 CUDA Capable device(s)']

  - id: nvidia-call-failed
    pattern:
      - '(?:CUPTI|CUDA|NVML)_ERROR_[A-Z_]+'
      - 'CUDA (?:runtime )?error(?: \(\d+\))? ?: |CUPTI initialization failed'
      - '^==ERROR== '
      - '(?i)Failed to initialize NVML|NVMLError_\w+'
      - 'Error (?:setting watches|watching fields)'
      - 'NVRM: Xid '
    unless: [*source-code, 'If you see CUPTI_ERROR']
    type: runtime-error
    phase: run
    weight: error
    fixes:
      - id: container-lost-gpu
        text: >-
          A container can lose its GPUs when systemd reloads on the host. Create the container again to get them back. To
          prevent it, hand the GPUs over through CDI (`--device nvidia.com/gpu=all`) or name each `/dev/nvidia*` with `--device`.
        source: https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/troubleshooting.md
        when: {isolation: [container], mentions: 'Failed to initialize NVML: Unknown Error'}
      - id: nvidia-driver-in-container
        text: >-
          The container probably lacks NVIDIA's driver libraries; see whether `nvidia-smi` works inside it. They come
          through `nvidia-container-toolkit` on the host. Start the container with `--gpus all`, or in Kubernetes set
          `runtimeClassName: nvidia` or make that runtime the default.
        source: https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/install-guide.md
        when: {mentions: ['Failed to initialize NVML(?:$|[^:])', '(?i)\b(?:docker|containers?|pods?|k8s|kubernetes|helm)\b']}
        tried: '--gpus[= ]|--runtime[= ]nvidia|runtimeClassName: nvidia'
      - id: cuda-device-number
        text: >-
          The program asks for a GPU number that it cannot see. With `CUDA_VISIBLE_DEVICES` set, the visible GPUs are
          numbered from 0 again; start no more ranks on a node than it has GPUs.
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
        when: {mentions: 'CUDA.{0,30}invalid device ordinal'}
        tried: 'CUDA_VISIBLE_DEVICES'
    match: ['function cbapi->getCuptiStatus() failed with error CUPTI_ERROR_NOT_INITIALIZED (15)']
    no_match: ['if (status == CUPTI_ERROR_MAX_LIMIT_REACHED) break;']

  - id: dcgm-module-not-loaded
    pattern: 'serviced by a module of DCGM that is not currently loaded'
    unless: 'Not collecting'
    type: runtime-error
    phase: run
    fixes:
      - &consumer-gpu
        id: dcgm-consumer-gpu
        text: >-
          DCGM's profiling metrics (`DCGM_FI_PROF_*`, fields from 1001) do not exist on GeForce cards. Leave those fields
          out; `DCGM_FI_DEV_GPU_UTIL` and the other device fields still work.
        source: https://github.com/NVIDIA/dcgm-exporter/issues/404
        when: {mentions: '(?i)geforce|\b[RG]TX ?(?:1[06]|[2-5]0)[5-9]0'}
      - &old-gpu
        id: dcgm-old-gpu
        text: >-
          DCGM's profiling metrics (`DCGM_FI_PROF_*`) need a data center GPU of the Volta generation or later. Leave
          those fields out; `DCGM_FI_DEV_GPU_UTIL` and the other device fields still work.
        source: https://docs.nvidia.com/datacenter/dcgm/latest/user-guide/feature-overview.html
        when: {mentions: '\b(?:Tesla|Quadro) [KMP]\d+\b|\b(?:K80|M60|P40|P100)\b'}
    match: ['Error watching fields: This request is serviced by a module of DCGM that is not currently loaded']
    no_match: ['Not collecting CPU metrics; This request is serviced by a module of DCGM that is not currently loaded']

  - id: dcgm-profiling-skipped
    pattern: 'Not collecting DCP metrics'
    type: wrong-data
    phase: run
    weight: hint
    fixes: [*consumer-gpu, *old-gpu]
    match: ['Not collecting DCP metrics: This request is serviced by a module of DCGM that is not currently loaded']
    no_match: ['Not collecting NvSwitch metrics; no fields to watch for device type: 3']

  - id: dcgm-not-root
    pattern: ['Host engine is running as non-root', 'dcgm-exporter doesn.t have sufficient privileges']
    type: permission
    phase: run
    fixes:
      - text: >-
          Profiling metrics need a privileged host engine. Run `nv-hostengine` as root and point the exporter at it with
          `-r <host>:5555`, or give the exporter's container `--cap-add SYS_ADMIN` and run it as root.
        source: https://github.com/NVIDIA/dcgm-exporter/blob/main/README.md
        caution: '`SYS_ADMIN` is close to root on the host. Without the `DCGM_FI_PROF_*` fields you can drop it.'
    match: ['Error watching fields: Host engine is running as non-root']
    no_match: ['Started host engine version 3.3.5']

  - id: dcgm-profiling-failed
    pattern: 'third-party Profiling module returned an unrecoverable error'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          One known cause is two host engines using the counters at once, such as `nv-hostengine` and the one built into
          an exporter or your own program. If `pgrep -a 'nv-hostengine|dcgm-exporter'` shows another, connect to that one
          (the exporter takes `-r <host>:5555`).
        source: https://github.com/NVIDIA/DCGM/issues/106
    match: ['Error setting watches. Result: The third-party Profiling module returned an unrecoverable error']
    no_match: ['Collecting DCP Metrics']

  - id: dcgm-no-host-engine
    pattern: ['Unable to connect to host engine', 'unable to establish a connection to the specified host', 'Host engine connection invalid/disconnected']
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          `dcgmi` talks to a host engine, and none answers. Start it with `sudo systemctl start nvidia-dcgm`, or
          `sudo nv-hostengine` where there is no systemd. The engine built into dcgm-exporter accepts no connections.
        source: https://github.com/NVIDIA/DCGM/blob/master/dcgmi/Command.cpp
        when: {mentions: ['\bdcgmi ', '(?i)unable to (?:connect to host engine|establish a connection)']}
        tried: 'Started host engine|active \(running\)|(?i:\bI\b[^.\n]{0,20}\b(?:started|ran)\b[^.\n]{0,20})nv-hostengine'
    match: ['Error: Unable to connect to host engine. Host engine connection invalid/disconnected.']
    no_match: ['Started host engine version 3.3.5 using port number: 5555']

  - id: dcgm-library-missing
    pattern: '(?i)libdcgm\.so[\d.]*:? (?:library )?(?:cannot open|(?:was |is )?not found)'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The library comes with DCGM, not with the driver or CUDA. Install NVIDIA's `datacenter-gpu-manager` package in the
          major version that the program asks for (`datacenter-gpu-manager-4-cuda12` for `libdcgm.so.4`).
        source: https://github.com/NVIDIA/DCGM/blob/master/README.md
        tried: 'datacenter-gpu-manager'
    match: ['libdcgm.so not Found', 'the libdcgm.so.4 library was not found']
    no_match: ['libdcgm.so.3 => /usr/lib/libdcgm.so.3']

  - id: nvidia-link-name-missing
    pattern: 'lib(?P<name>nvidia-ml|cuda)\.so: cannot open shared object'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The driver often installs only `lib{{ name }}.so.1`, and this program asks for the name without the number.
          Make a symlink called `lib{{ name }}.so` to that file, in a directory on `LD_LIBRARY_PATH`. If neither file
          exists, install the NVIDIA driver.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        when: {isolation: [none, vm, wsl]}
        tried: 'ln -s|(?i:symlink|symbolic link)'
    match: ['libnvidia-ml.so: cannot open shared object file: No such file or directory']
    no_match: ['libnvidia-ml.so.1: cannot open shared object file']

  - id: fabric-manager-missing
    pattern: 'CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady|(?:[Ee]rror|failure)\W.{0,40}system not yet initialized'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          Machines with NVSwitch need NVIDIA's Fabric Manager, in exactly the driver's version. Install it, then run
          `sudo systemctl enable --now nvidia-fabricmanager`.
        source: https://docs.nvidia.com/datacenter/tesla/fabric-manager-user-guide/index.html
        tried: '(?i)fabric.?manager'
    match: ['CUDA error: system not yet initialized', "Test CUDA failure common.cu:941 'system not yet initialized'"]
    no_match: ['CUDA error: initialization error']

  - id: cuda-stub-loaded
    pattern: 'CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary|always run with libnvidia-ml\.so that is installed with your'
    type: library-load
    phase: run
    fixes:
      - text: >-
          The program has loaded the toolkit's stub, which is only for linking, in place of the driver's library. Take
          the `stubs` directory out of `LD_LIBRARY_PATH`, the program's rpath and `/etc/ld.so.conf.d`.
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
    match: ['CUDA error: CUDA driver is a stub library']
    no_match: ['-L/usr/local/cuda/lib64/stubs']

  - id: cuda-after-fork
    pattern: 'Cannot re-initialize CUDA in forked subprocess'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          CUDA cannot be used after a `fork` from a process that has started it, and a profiler can start it early. Call
          `multiprocessing.set_start_method('spawn')` first, or start the profiler inside the child.
        source: https://pytorch.org/docs/stable/notes/multiprocessing.html
        tried: 'set_start_method|get_context\('
    match: ['RuntimeError: Cannot re-initialize CUDA in forked subprocess.']
    no_match: ['Forked subprocess 12']

  - id: cuda-device-busy
    pattern: 'CUDA-capable device(?:s are|\(s\) is/are) busy or unavailable'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The GPU may be set to serve one process at a time. `nvidia-smi` shows who holds it, and `E. Process` under
          "Compute M." in that case. Stop the other process, or allow several with `sudo nvidia-smi -c DEFAULT`.
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
        tried: '(?i)compute mode|exclusive'
        caution: >-
          That changes the mode for every user of the machine. `sudo nvidia-smi -c EXCLUSIVE_PROCESS` sets it back.
    match: ['CUDA error: all CUDA-capable devices are busy or unavailable']
    no_match: ['Detected 1 CUDA Capable device(s)']

  - id: cuda-watchdog
    pattern: 'the launch timed out and was terminated'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          A GPU that drives a display ends any kernel that runs for more than a few seconds, and profiling makes kernels
          slower. Give the kernel less work, or use a GPU without a display.
        source: https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
        tried: '(?i)watchdog|TdrDelay'
    match: ['CUDA error: the launch timed out and was terminated']
    no_match: ['The launch took 3 ms']

  - id: cuda-unknown-error
    pattern: 'CUDA unknown error - this may be due to an incorrectly set up environment|cuInit\b.{0,30}CUDA_ERROR_UNKNOWN'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          This often follows a suspend or a driver update. Stop the programs that use the GPU and run `sudo rmmod
          nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot.
        source: https://github.com/pytorch/pytorch/issues/49081
        when: {os: [linux], isolation: [none, vm]}
        tried: '(?i)nvidia.uvm|reboot'
    match: ['failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error']
    no_match: ['cuInit returned CUDA_SUCCESS']

  - id: torch-without-cuda
    pattern: 'Torch not compiled with CUDA enabled'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          This PyTorch is a build for the CPU only. Uninstall it, and install the build for your GPU with the command
          that [pytorch.org](https://pytorch.org/get-started/locally/) gives.
        source: https://pytorch.org/get-started/locally/
        when: {os: [linux, windows], lacks: '(?i)\b(?:mps|xpu|npu|no gpu|cpu.only)\b'}
    match: ['AssertionError: Torch not compiled with CUDA enabled']
    no_match: ['torch.cuda.is_available()']

  - id: ncu-lock-file
    pattern: '(?:Failed to|Unable to) \S+ lock file.{0,30}nsight-compute-lock|InterprocessLockFailed'
    type: permission
    phase: run
    fixes:
      - text: >-
          The lock file belongs to another user, often from a run with or without `sudo`. Set `TMPDIR` to a directory of
          your own, or delete `/tmp/nsight-compute-lock` while nobody is profiling.
        source: https://docs.nvidia.com/nsight-compute/ProfilingGuide/index.html
        tried: 'TMPDIR'
    match: ['==ERROR== Error: Failed to open/create lock file /tmp/nsight-compute-lock.']
    no_match: ['ls -l /tmp/nsight-compute-lock']

  - id: ncu-metric-unknown
    pattern: '==ERROR== Failed to find metric'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Metrics differ between GPUs, and nvprof's names do not work here. `ncu --query-metrics` lists those of this
          GPU; most need a suffix such as `.sum` or `.avg`.
        source: https://docs.nvidia.com/nsight-compute/NsightComputeCli/index.html
        tried: '--query-metrics'
    match: ['==ERROR== Failed to find metric regex:^achieved_occupancy\.(sum|min|max|avg)$']
    no_match: ['Metric Name  Metric Unit']

  - id: nsys-importer-missing
    pattern: 'importer binary and its dependencies were not found|skipping importation of the QDSTRM file'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          The recording is safe in the `.qdstrm` file. Convert it with `QdstrmImporter -i <file>.qdstrm`, from the
          `host-linux-x64` directory of the same Nsight Systems version (under `/usr/lib/nsight-systems` with Debian's
          and Ubuntu's package).
        source: https://docs.nvidia.com/nsight-systems/UserGuide/index.html
        tried: 'QdstrmImporter'
    match: ['Importer error status: The importer binary and its dependencies were not found.']
    no_match: ['Generating /tmp/nsys-report-1a2b.qdstrm']

  - id: nsys-no-kernels
    pattern: 'does not contain CUDA (?:kernel|trace) data'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          No kernel was recorded. Check that the program's CUDA calls succeed and that it ends normally, after a
          `cudaDeviceSynchronize()`. If so, install the latest Nsight Systems: one that is older than the driver or the
          GPU can miss them.
        source: https://docs.nvidia.com/nsight-systems/UserGuide/index.html
        tried: '(?i)latest (?:version of )?(?:nsys|nsight)'
    match: ['SKIPPED: report1.sqlite does not contain CUDA kernel data.']
    no_match: ['SKIPPED: report1.sqlite does not contain NV Tools Extension (NVTX) data.']

  - id: nvprof-unified-memory
    pattern: 'Error: [Uu]nified [Mm]emory profiling failed'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          Leave that part out with `nvprof --unified-memory-profiling off`; everything else is still recorded.
        source: https://docs.nvidia.com/cuda/profiler-users-guide/index.html
        tried: 'unified-memory-profiling'
    match: ['======== Error: unified memory profiling failed.']
    no_match: ['==1== Unified Memory profiling result:']

  - id: nvprof-no-data
    pattern: 'Warning: (?:No profile data collected|Some profiling data are not recorded|No CUDA application was profiled)'
    type: wrong-data
    phase: run
    weight: symptom
    fixes:
      - text: >-
          nvprof writes its data when the program ends normally, so call `cudaProfilerStop()` or `cudaDeviceReset()`
          before it exits. If a script starts the program, add `--profile-child-processes`.
        source: https://docs.nvidia.com/cuda/profiler-users-guide/index.html
        tried: 'cudaProfilerStop|cudaDeviceReset'
    match: ['======== Warning: No profile data collected.']
    no_match: ['==1== Profiling result:']

  - id: nvbit-older-than-gpu
    pattern: 'nvdisasm fatal +: \W*Value .SM\w+. is not defined for option'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          NVBit and this GPU or CUDA toolkit do not fit each other. Rebuild the tool with an NVBit release that lists
          your GPU, driver and CUDA version.
        source: https://github.com/NVlabs/NVBit/blob/master/README.md
        when: {mentions: '(?i)nvbit'}
    match: ['nvdisasm fatal   : Value ''SM04'' is not defined for option ''binary''']
    no_match: ['nvdisasm -b SM80 code.bin']

  - id: nvjitlink-of-other-cuda
    pattern: 'undefined symbol: __nvJitLink\w+'
    type: library-load
    phase: run
    fixes:
      - id: mixed-library-versions
        text: >-
          An older `libnvJitLink` from the system's CUDA is loaded in place of the one that pip installed. Take CUDA's
          directory out of `LD_LIBRARY_PATH` for this program.
        source: https://github.com/pytorch/pytorch/issues/111469
        tried: 'unset LD_LIBRARY_PATH'
    match: ['libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12']
    no_match: ['libnvJitLink.so.12 => /usr/lib/libnvJitLink.so.12']

  - id: nvidia-gpu-lost
    pattern:
      - 'GPU has fallen off the bus'
      - 'NVMLError_GpuIsLost|NVML_ERROR_GPU_IS_LOST|GPU is lost\. +Reboot'
      - 'Unable to determine the device handle for GPU ?\S+ Unknown Error'
    unless: '\b(?:except|case|if)\b'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The driver has lost contact with a GPU, so `nvidia-smi` should fail on it too. Reboot. If it comes back, `sudo
          dmesg | grep Xid` gives the code; look at the card's power, cooling and seating.
        source: https://docs.nvidia.com/deploy/xid-errors/index.html
        when: {lacks: '(?i)\b(?:should|gracefully|skip|ignore)\b'}
        tried: '(?i)rebooted|after (?:a )?reboot'
    match:
      - 'Unable to determine the device handle for GPU0000:01:00.0: Unknown Error'
      - 'pynvml.nvml.NVMLError_GpuIsLost: GPU is lost'
    no_match: ['except NVMLError_GpuIsLost:']

  - id: pynvml-returns-text
    pattern: '''str'' object has no attribute ''decode'''
    near: 'nvml\w+\('
    type: toolchain-version
    phase: run
    fixes:
      - text: >-
          Newer releases of `pynvml` return text where the tool expects bytes. Update the tool, or install
          `pynvml==11.4.1`.
        source: https://github.com/gpuopenanalytics/pynvml
        tried: '11\.4\.1'
    match: ["    name = nvmlDeviceGetName(handle).decode()\nAttributeError: 'str' object has no attribute 'decode'"]
    no_match: ['AttributeError: ''str'' object has no attribute ''decode''']

  - id: nccl-gives-no-reason
    pattern: '(?:NCCL|nccl).{0,120}unhandled (?:system|cuda) error'
    type: runtime-error
    phase: run
    weight: error
    generic: true
    fixes:
      - id: nccl-in-container
        text: >-
          NCCL needs more shared memory than a container gets by default. Start it with `--shm-size=1g --ulimit
          memlock=-1`.
        source: &nccl https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
        when: {isolation: [container], mentions: 'unhandled system error'}
        tried: 'shm-size|ipc[= ]host'
      - text: >-
          NCCL prints the reason only in its debug output. Run it again with `NCCL_DEBUG=INFO`, and look at the first
          line with `NCCL WARN`.
        source: *nccl
        when: {lacks: 'NCCL (?:INFO|WARN)|NCCL_DEBUG'}
    match: ['Test NCCL failure common.cu:958 ''unhandled cuda error''']
    no_match: ['NCCL version 2.18.3']
