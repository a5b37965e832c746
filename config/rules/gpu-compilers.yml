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
          Install `rocm-device-libs` and HIP's headers (`hip-dev`, or `hip-devel` on RPM systems) from the same ROCm
          release as the compiler. If they are there, name their place with `--rocm-path=/opt/rocm`, or
          `--rocm-device-lib-path=/opt/rocm/amdgcn/bitcode`.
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

  - id: nvcc-behind-system-headers
    pattern:
      - 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
      - '/usr/include/\S+\(\d+\): error: identifier "(?:_Float(?:32|64|128)x?|__float128|__builtin_\w+|__Float32x4_t|__SVFloat32_t)" is undefined'
    when: {mentions: '(?i)nvcc|cuda|\.cu\b'}
    type: toolchain-version
    phase: build
    fixes:
      - id: cuda-host-compiler
        text: >-
          This CUDA release cannot read the headers of your GCC or glibc. Move to a newer CUDA, or install an older GCC and
          select it with `nvcc -ccbin g++-10` or, in a new CMake build directory, `-DCMAKE_CUDA_HOST_COMPILER=g++-10`.
        source: &cuda-install https://docs.nvidia.com/cuda/cuda-installation-guide-linux/
    match: ["/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"]
    no_match: ['kernel.cu(4): error: identifier "_Float32" is undefined']

  - id: cuda-releases-mixed
    pattern: ['ptxas.* Unsupported \.version \S+ current version is', 'The detected CUDA version \(\S+\) mismatches the version']
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          Two CUDA releases are mixed in this build; `which -a nvcc ptxas` shows those on `PATH`. Put the `bin` of the one that
          you need first, point `CUDA_HOME` at its top directory, and build from clean. A PyTorch extension needs the release
          in `torch.version.cuda`.
        source: *cuda-install
    match: ["ptxas fatal   : Unsupported .version 7.8; current version is '7.5'"]
    no_match: ['ptxas info    : Compiling entry function']

  - id: cuda-architecture-too-low
    pattern:
      - 'error: identifier "__(?:dp[24]a|h(?:add|mul|fma|sub)2?|match_a(?:ny|ll)_sync|nanosleep|ldg)" is undefined'
      - 'requires \.target sm_\d+ or higher|CUDA atomics are only supported for sm_'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          This is compiled for an older GPU architecture than it needs. Name only your GPU's, as in `-arch=sm_80` or
          `-DCMAKE_CUDA_ARCHITECTURES=80`, and drop older ones from the build's list. If your GPU is itself too old, it
          cannot run this code.
        source: https://docs.nvidia.com/cuda/cuda-compiler-driver-nvcc/
    match: ['kernel.cu(12): error: identifier "__dp4a" is undefined']
    no_match: ['kernel.cu(12): error: identifier "dp4a" is undefined']

  - id: cuda-not-in-visual-studio
    pattern: ['No CUDA toolset found', 'MSB4019: .*CUDA \d+\.\d+\.(?:props|targets)']
    type: missing-dependency
    phase: build
    fixes:
      - id: install-cuda-toolkit
        text: >-
          Visual Studio lacks the build files of that CUDA release. Run CUDA's installer again with "Visual Studio
          Integration", or copy the toolkit's `extras\visual_studio_integration\MSBuildExtensions` into Visual Studio's
          `BuildCustomizations` folder. If a `.vcxproj` names another release than yours, change the number there.
        source: https://docs.nvidia.com/cuda/cuda-installation-guide-microsoft-windows/
    match: ['  No CUDA toolset found.']
    no_match: ['-- The CUDA compiler identification is NVIDIA 12.4']
