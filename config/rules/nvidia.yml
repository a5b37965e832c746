# NVIDIA: the driver, CUDA, CUPTI, Nsight, NVML and DCGM.
rules:
  - id: nvidia-counters-denied
    pattern:
      - 'ERR_NVGPUCTRPERM\b'
      - 'CUPTI_ERROR_INSUFFICIENT_PRIVILEGES'
      - 'NVPA_STATUS_INSUFFICIENT_PRIVILEGE'
      - 'does not have permission to (?:access NVIDIA GPU Performance Counters|profile on the target device)'
      - '(?i)\bcupti\w*\b.{0,60}(?:error|code|status)[ :=(]+35\b'
      - '(?i)\bcupti\b.{0,60}insufficient privileges'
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
    no_match: ['init.cpp:149] If you see CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, refer to the documentation']

  - id: said-nvidia-counters-refused
    scope: prose
    pattern: '(?i)\b(?:profil\w+|counters|nvprof|ncu)\b.{0,40}(?:(?:not|n.t) (?:allowed|permitted)|permissions? (?:denied|error|issue|problem))|\b(?:no|insufficient|not have) (?:permissions?|privileges?)\b.{0,40}\b(?:profil|counters)'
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
        when: {isolation: [container]}
        tried: '--gpus[= ]|--runtime[= ]nvidia|runtimeClassName: nvidia'
      - text: >-
          This needs the NVIDIA driver, which the CUDA toolkit alone does not provide. If `nvidia-smi` fails too,
          install the driver for the running kernel (`dkms status` shows whether its module was built) and reboot. If it
          works, find `libnvidia-ml.so.1` and `libcuda.so.1`, and add their directory to `LD_LIBRARY_PATH` or run `sudo
          ldconfig`.
        source: *toolkit
        when: {os: [linux], isolation: [none, vm], lacks: '(?i)\b(?:no|without(?: an?| any)?|don.t have an?) (?:nvidia )?(?:gpu|nvidia)\b(?: [^d]|[.,]|$)'}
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
    match: ['Error setting watches. Result: Profiling is not supported for this group of GPUs or GPU']
    no_match: ['CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED']

  - id: nvidia-no-device
    pattern: ['no CUDA-capable device is detected', 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice', '^No devices were found', '(?:^|: )No CUDA devices(?: found| available)?\.?$']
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
    match: ['Error watching fields: This request is serviced by a module of DCGM that is not currently loaded']
    no_match: ['Not collecting CPU metrics; This request is serviced by a module of DCGM that is not currently loaded']

  - id: dcgm-profiling-skipped
    pattern: 'Not collecting DCP metrics'
    type: wrong-data
    phase: run
    weight: hint
    fixes: [*consumer-gpu]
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
