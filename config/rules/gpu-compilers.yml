# nvcc, hipcc and their toolkits. Their errors in source files are in compilers.yml.
rules:
  - id: cuda-host-compiler
    pattern: 'unsupported (?:GNU|clang|Microsoft Visual Studio) version!'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This CUDA release does not support your host compiler. Install one within the range that the message gives and
          select it with `nvcc -ccbin <compiler>` (in a new CMake build directory,
          `-DCMAKE_CUDA_HOST_COMPILER=<compiler>`), or move to a newer CUDA.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_LANG_HOST_COMPILER.rst
        when: {lacks: 'Visual Studio version!'}
    match: ['host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!']
    no_match: ['-- The CUDA host compiler identification is GNU 12.2.0']

  - id: cuda-architecture-unknown
    pattern: ['Unsupported gpu architecture ''', 'Value ''(?:sm|compute)_\w+'' is not defined for option']
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Your CUDA release does not know this GPU architecture; `nvcc --list-gpu-arch` shows those that it does. Build
          for just your GPU, as in `-DCMAKE_CUDA_ARCHITECTURES=80` or `-arch=sm_80`. If yours is not listed, you need a
          newer CUDA, or an older one for an old card.
        source: https://github.com/Kitware/CMake/blob/master/Help/variable/CMAKE_CUDA_ARCHITECTURES.rst
    match: ["nvcc fatal   : Unsupported gpu architecture 'compute_35'"]
    no_match: ["nvcc warning : The 'compute_35' architecture is deprecated"]

  - id: cuda-toolkit-not-found
    pattern:
      - 'No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Could not find .?nvcc|Specify CUDA_TOOLKIT_ROOT_DIR|^\s*Could NOT find CUDA(?:Toolkit)?\b'
      - '\bnvcc: (?:[Cc]ommand not found|not found|No such file)|CUDA_HOME environment variable is not set'
    unless: '^\s*-- '
    type: missing-dependency
    phase: build
    fixes:
      - id: install-cuda-toolkit
        text: >-
          The build needs the CUDA Toolkit, which the driver alone does not include. Once it is installed, run
          `export PATH=/usr/local/cuda/bin:$PATH CUDACXX=/usr/local/cuda/bin/nvcc` and configure a new build directory.
        source: https://github.com/Kitware/CMake/blob/master/Help/envvar/CUDACXX.rst
        when: {os: [linux]}
    match: ['  No CMAKE_CUDA_COMPILER could be found.']
    no_match: ['-- Could not find nvcc, please set CUDAToolkit_ROOT.']

  - id: nvcc-set-up-error
    pattern: 'nvcc fatal +: |CUDA_ARCHITECTURES (?:is empty|must be non-empty)|Failed to detect a default CUDA architecture'
    type: configure-error
    phase: build
    weight: error
    fixes:
      - id: name-cuda-architecture
        text: >-
          Name the GPU architecture and the compiler in a new build directory: `-DCMAKE_CUDA_ARCHITECTURES=80` (your
          compute capability without its dot) and `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`.
        source: https://github.com/Kitware/CMake/blob/master/Help/prop_tgt/CUDA_ARCHITECTURES.rst
        when: {mentions: 'CUDA_ARCHITECTURES (?:is empty|must be non-empty)|Failed to detect a default CUDA'}
    match: ["nvcc fatal   : Unknown option '-Wfoo'", 'CMAKE_CUDA_ARCHITECTURES must be non-empty if set.']
    no_match: ["nvcc warning : incompatible redefinition for option 'std'"]

  - id: device-code-error
    pattern: 'ptxas (?:\S+, line \d+; )?(?:error|fatal) +: '
    type: compile-error
    phase: build
    weight: error
    match: ["ptxas error   : Entry function 'k' uses too much shared data"]
    no_match: ['ptxas info    : Used 8 registers']

  - id: hip-platform-undefined
    pattern: 'Must define exactly one of _*HIP_PLATFORM_'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          HIP's headers need to be told the platform when a compiler other than `hipcc` reads them. For an AMD GPU, add
          `-D__HIP_PLATFORM_AMD__` to `CFLAGS` and `CXXFLAGS`.
        source: https://github.com/ROCm/legacy-rocm-build/issues/1789
        when: {mentions: 'one of _*HIP_PLATFORM_AMD'}
    match: ['hip_runtime.h:66:2: error: ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");']
    no_match: ['hipcc -D__HIP_PLATFORM_AMD__ -c a.cpp']

  - id: hip-toolkit-not-found
    pattern: 'error: cannot find (?:ROCm device library|HIP runtime|libdevice|CUDA installation)'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          Install `rocm-device-libs` and the HIP runtime from the same ROCm release as the compiler. If they are there,
          name their place with `--rocm-path=/opt/rocm`, or `--rocm-device-lib-path=/opt/rocm/amdgcn/bitcode`.
        source: https://reviews.llvm.org/D154123
        when: {mentions: 'cannot find (?:ROCm|HIP)'}
    match: ["clang: error: cannot find ROCm device library; provide its path via '--rocm-path'"]
    no_match: ['Found HIP installation: /opt/rocm, version 6.0.32831']

  - id: hip-architecture-unknown
    pattern: 'error: (?:invalid target ID|unsupported (?:HIP|CUDA) gpu architecture)'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This compiler does not know that GPU target. Build only for yours, which `amdgpu-arch` prints
          (`--offload-arch=`, or the project's `GPU_TARGETS`), or use a newer ROCm if yours is the one refused.
        source: https://reviews.llvm.org/D154123
        when: {mentions: 'gfx\d'}
    match: ["clang++: error: invalid target ID 'gfx1201'; format is a processor name followed by an optional colon-delimited list"]
    no_match: ['hipcc --offload-arch=gfx1201 -c a.cpp']
