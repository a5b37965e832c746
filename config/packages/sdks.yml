# Files that come with a vendor's SDK. A distribution's copy is seldom the release that the project or driver needs, so
# these names never get a package. Each pattern (RE2, white space ignored) matches a whole name; `library` also covers
# shared objects, which get `run_advice`. The first SDK that matches answers. `packages` names the vendor's package for
# the first pattern that occurs in the name.
sdks:
  - id: install-cupti
    name: CUPTI, a part of the CUDA Toolkit
    names:
      header: (cupti\w*|nvperf_\w+)\.h
      library: cupti(_static)?|nvperf_(host|target)(_static)?|pcsamplingutil
      cmake_package: (?i)cupti
    advice: >-
      Many releases keep it apart, in `/usr/local/cuda/extras/CUPTI`. Build with
      `-I/usr/local/cuda/extras/CUPTI/include` and `-L/usr/local/cuda/extras/CUPTI/lib64`, or install the toolkit's
      CUPTI component if `find /usr/local/cuda/ -name cupti.h` prints nothing.
    run_advice: >-
      Many releases keep it apart from the other libraries:
      `export LD_LIBRARY_PATH=/usr/local/cuda/extras/CUPTI/lib64:$LD_LIBRARY_PATH`. The toolkit must be of the release that
      the program was built with.
    windows_advice: >-
      It is in `%CUDA_PATH%\extras\CUPTI`: add `include` there to the include path, and `lib64` to the library path and
      to `PATH`.
    source: https://docs.nvidia.com/cupti-python/13.2.0/user-guide/topics/getting-started.html

  - id: install-nvidia-driver
    name: NVIDIA's driver
    names:
      library: cuda|nvidia-ml
    advice: >-
      To link on a machine without the driver, use the CUDA Toolkit's stubs: `-L/usr/local/cuda/lib64/stubs`.
    run_advice: >-
      The CUDA Toolkit does not replace it. Install the driver on the host until `nvidia-smi` works there; a Docker
      container also needs `--gpus all`.
    windows_advice: The import library is in `%CUDA_PATH%\lib\x64`. Running needs the driver itself.
    source: https://cmake.org/cmake/help/v3.31/module/FindCUDAToolkit.html

  - id: install-cuda-toolkit
    name: the CUDA Toolkit
    names:
      header: >-
        (cuda|cuda_(runtime|runtime_api|profiler_api|fp16|bf16|occupancy)|cublas\w*|cufft\w*|curand\w*|cusparse\w*
        |cusolver\w*|nvml|nvrtc|nvToolsExt\w*|device_launch_parameters|cooperative_groups|driver_types)\.h
        |(thrust|cub|crt)/.+
      library: >-
        cudart(_static)?|cudadevrt|cublas(Lt)?|cufft|curand|cusparse|cusolver|nvrtc|nvToolsExt|nvJitLink|culibos
      pkgconfig: (cuda|cudart|nvidia-ml)(-[\d.]+)?
      cmake_package: (?i)cuda|cudatoolkit|nvml|thrust|cub
      program: nvcc|ptxas|cuobjdump|nvdisasm
    advice: >-
      Install it if it is absent, then point the build at it: put `/usr/local/cuda/bin` in `PATH`, and give CMake
      `-DCUDAToolkit_ROOT=/usr/local/cuda` or the compiler `-I/usr/local/cuda/include -L/usr/local/cuda/lib64`.
    run_advice: >-
      Install the major release that the program was built with, then
      `export LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH`.
    windows_advice: >-
      Install it if it is absent, then build from a new terminal, in which `CUDA_PATH` names its folder. CMake also takes
      that folder as `-DCUDAToolkit_ROOT`.
    source: https://cmake.org/cmake/help/v3.31/module/FindCUDAToolkit.html

  - id: install-nccl
    name: NVIDIA's NCCL, which the CUDA Toolkit does not include
    names:
      header: nccl\.h
      library: nccl(_static)?
      cmake_package: (?i)nccl
    advice: >-
      Install `libnccl-dev` (`libnccl-devel` on RHEL) from NVIDIA's repository. If you built it yourself, give the build
      its folder, which many Makefiles take as `NCCL_HOME=<folder>`.
    run_advice: Install `libnccl2` from NVIDIA's repository, or add the `lib` folder of your own build to `LD_LIBRARY_PATH`.
    windows_advice: NCCL is for Linux only, so turn off the part of the build that needs it.
    source: https://github.com/NVIDIA/nccl-tests/blob/master/README.md

  - id: install-rocm
    name: ROCm
    names:
      header: >-
        (hip|hsa|hsakmt|amd_comgr|rocm_smi|amd_smi|rocm-core|roctracer|rocprofiler|rocprofiler-sdk[\w-]*|rccl|miopen|rocprim|hipcub
        |(roc|hip)(blas(lt)?|fft|rand|solver|sparse))/.+
        |(hsa|hsa_ext_\w+|hsa_api_trace|hsa_ven_amd_\w+|hsakmt\w*|amd_hsa_\w+|amd_comgr|rocm_version|roctx|(roc|hip)(blas|fft|rand|sparse)
        |rocprofiler|rocm_smi)\.h
      library: >-
        amdhip64|hiprtc|hsa-runtime64|hsakmt|hsa-amd-aqlprofile64|amd_comgr|rocm_smi64|amd_smi|rocm-core|roctracer64
        |roctx64|rocprofiler64(v2)?|rocprofiler-(sdk|register)[\w-]*|(roc|hip)(blas(lt)?|fft|rand|solver|sparse)|rccl|MIOpen|rocm-dbgapi
      pkgconfig: libhsakmt|amd-dbgapi
      cmake_package: >-
        (?i)hip|hip-lang|hiprtc|hsa-runtime64|hsakmt|amd_comgr|amddevicelibs|rocm|rocm-core|rocm_smi|amd_smi|amd-dbgapi
        |rocprofiler-(sdk|register)[\w-]*|(roc|hip)(blas(lt)?|fft|rand|solver|sparse)|rocprim|rocthrust|hipcub|miopen|rccl|rocmcmakebuildtools
      program: hipcc|hipconfig|amdclang(\+\+)?|rocminfo|rocm_agent_enumerator|rocm-smi|amd-smi
    packages:
      hsakmt-roct: hsakmt
      hsa-amd-aqlprofile: aqlprofile
      hsa-rocr: hsa
      comgr: comgr
      rocm-smi-lib: rocm.smi
      amd-smi-lib: amd.smi
      rocm-core: rocm.(core|version)
      rocm-dbgapi: dbgapi
      rocprofiler-register: rocprofiler-register
      rocprofiler-sdk: rocprofiler-sdk
      roctracer: roctracer|roctx
    advice: >-
      Install that component from the same ROCm release as the rest, then point the build at it: put `/opt/rocm/bin` in
      `PATH`, and give CMake `-DCMAKE_PREFIX_PATH=/opt/rocm` or the compiler `-I/opt/rocm/include -L/opt/rocm/lib`.
      For pkg-config, add `/opt/rocm/share/pkgconfig` and `/opt/rocm/lib/pkgconfig` to `PKG_CONFIG_PATH`.
    run_advice: >-
      Install that component of the ROCm release that the program was built with, then
      `export LD_LIBRARY_PATH=/opt/rocm/lib:$LD_LIBRARY_PATH`.
    windows_advice: Install AMD's HIP SDK, then give CMake its folder as `-DCMAKE_PREFIX_PATH`.
    source: https://rocm.docs.amd.com/projects/install-on-linux/en/docs-6.2.0/install/post-install.html

  - id: install-oneapi
    name: Intel's oneAPI toolkits
    names:
      header: (sycl|xpti|CL/sycl|oneapi/mkl)/.+|CL/sycl\.hpp|mkl\w*\.h|oneapi/mkl\.hpp
      library: sycl|xptifw|xpti|mkl_\w+|imf|svml|intlc|irng
      pkgconfig: mkl-.+
      cmake_package: (?i)mkl|intelsycl|inteldpcpp|xpti|xptifw
      program: icx|icpx|ifx|dpcpp
    advice: >-
      Install the Base Toolkit if it is absent, then run `source /opt/intel/oneapi/setvars.sh` and configure again
      in an empty build folder.
    run_advice: Run `source /opt/intel/oneapi/setvars.sh` in the same shell first.
    windows_advice: >-
      Install the Base Toolkit if it is absent, then run its `setvars.bat` in the terminal and
      configure again in an empty build folder.
    source: https://intel.com/content/www/us/en/docs/oneapi/programming-guide/2023-2/use-the-setvars-script-with-linux-or-macos.html

  - id: install-cudnn
    name: NVIDIA's cuDNN, which the CUDA Toolkit does not include
    names:
      header: cudnn\w*\.h
      library: cudnn\w*
      cmake_package: (?i)cudnn
    advice: >-
      Install it with its development files from NVIDIA, for your major release of CUDA. If you unpacked an archive, add its
      `include` to `CPATH` and its `lib` to `LIBRARY_PATH`.
    run_advice: Install the major release of cuDNN that the name ends in, and add its `lib` folder to `LD_LIBRARY_PATH`.
    windows_advice: Install it for your major release of CUDA, and add its `include`, `lib` and `bin` to the search paths.
    source: https://developer.nvidia.com/cudnn

  - id: install-itt
    name: Intel's ITT API, a part of VTune
    names:
      header: (ittnotify|jitprofiling)\.h
      library: ittnotify|jitprofiling
      cmake_package: (?i)itt|ittapi|ittnotify
    advice: >-
      Give the compiler the `sdk/include` and `sdk/lib64` folders of VTune with `-I` and `-L`, or build
      [ittapi](https://github.com/intel/ittapi) and use its folders.
    run_advice: Run VTune's `env/vars.sh` with `source` in the same shell first.
    windows_advice: Add VTune's `sdk\include` and `sdk\lib64` to the search paths, or build [ittapi](https://github.com/intel/ittapi).
    source: https://github.com/intel/ittapi

  - id: install-pin
    name: Intel Pin
    names:
      header: pin\.H
    advice: >-
      A Pin tool is built with the kit's own makefiles, which set the include paths. Unpack a kit, and run
      `make PIN_ROOT=<its top directory>` in the tool's folder.
    run_advice: Start the tool through the `pin` in the kit's top directory.
    windows_advice: Unpack a kit, and build the tool from a copy of its `MyPinTool` project, which sets the include paths.
    source: https://software.intel.com/sites/landingpage/pintool/docs/98484/Pin/html/index.html

  - id: install-dynamorio
    name: DynamoRIO
    names:
      header: (dr_api|drmgr|drsyms|drwrap|drreg|drutil)\.h
      cmake_package: (?i)dynamorio
    advice: &dynamorio >-
      Unpack a release, and configure the client with CMake and `-DDynamoRIO_DIR=<its folder>/cmake`.
    run_advice: Start the client through DynamoRIO's `drrun`.
    windows_advice: *dynamorio
    source: https://dynamorio.org/page_build_client.html
