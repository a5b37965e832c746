# Displays, OpenGL, Vulkan and OpenCL.
rules:
  - id: no-display
    pattern:
      - '(?i)(?:could not connect to|cannot open|can.t open|unable to open|failed to open) (?:X11? )?display\b'
      - 'cannot connect to X server'
      - 'DISPLAY environment variable is missing|no \$DISPLAY environment variable|TclError: (?:no display name|couldn.t connect to display)'
      - 'XOpenDisplay(?:\(\w*\))? failed|is \$DISPLAY set\?|No X11 DISPLAY variable was set|Can.t connect to X11 window server'
      - 'Failed to connect to (?:the )?(?:X server|[Ww]ayland display)|Unable to init server: Could not connect'
    type: runtime-error
    phase: run
    fixes:
      - id: plot-to-file
        text: >-
          Matplotlib has no display to draw on. Set `MPLBACKEND=Agg`, and have the plot written to a file (`mprof plot
          --output plot.png`, or `savefig()` in your own code).
        source: https://matplotlib.org/stable/users/explain/figure/backends.html
        when: {mentions: '(?i)matplotlib|\bmprof\b|FigureCanvasAgg'}
        tried: 'MPLBACKEND|use\(.Agg|--backend'
      - text: >-
          The program cannot reach a display. Start it as your desktop user rather than through `sudo`, or connect with
          `ssh -X`. On a server or in a container, it is simplest to record there and open the result on your desktop.
        source: https://github.com/KDAB/hotspot/blob/master/README.md
        when: {os: [linux, bsd]}
        tried: 'ssh -[XY]\b|(?i:\b(?:headless|no X(?:11)? (?:server|displays?))\b)'
    match:
      - 'qt.qpa.xcb: could not connect to display :0'
      - 'XOpenDisplay failed'
      - 'Unable to init server: Could not connect: Connection refused'
    no_match: ['DISPLAY=:0']

  - id: opengl-driver-not-loaded
    pattern: ['libGL error: (?:failed to load driver|unable to load driver|MESA-LOADER)', 'MESA-LOADER: failed to open']
    type: library-load
    phase: run
    weight: symptom
    fixes:
      - id: bundled-libstdcxx
        text: >-
          The program brings its own, older `libstdc++.so.6`, and the system's graphics driver cannot work with it. Put the
          system's first: `LD_PRELOAD=$(ldconfig -p | awk '/libstdc\+\+.so.6 /{print $NF; exit}') <program>`.
        source: https://man7.org/linux/man-pages/man8/ld.so.8.html
        when: {mentions: 'GLIBCXX_[\d.]+. not found'}
    match: ['libGL error: failed to load driver: swrast']
    no_match: ['OpenGL renderer string: llvmpipe']

  - id: opengl-context
    pattern:
      - '(?i)(?:failed to|unable to|cannot|could not) create (?:an? )?(?:OpenGL|GLX|EGL)[\w. ]{0,20} context'
      - 'GLXBadFBConfig|Could not initialize GLX|Cannot use OpenGL through EGL'
      - '(?i)GLFW error:? \(?6554[23]|The driver does not appear to support OpenGL'
      - 'GLX: Failed to create context|(?i:failed to initiali[sz]e (?:GLX|OpenGL loader|GLEW))|(?i:couldn.t find matching GLX visual)'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The graphics driver does not offer the OpenGL version that the program needs, as is common over SSH and in VMs;
          `glxinfo -B` shows what it has. Run the viewer on a local desktop, or try Mesa's software renderer with
          `LIBGL_ALWAYS_SOFTWARE=1`.
        source: https://docs.mesa3d.org/envvars.html
        when: {os: [linux], lacks: 'WGL'}
    match:
      - 'Cannot create OpenGL 3.2 Core Profile context!'
      - 'Error 65543: GLX: Failed to create context: BadValue'
    no_match: ['How do I create an OpenGL context?']

  - id: vulkan-no-driver
    pattern: ['ERROR_INCOMPATIBLE_DRIVER', 'vkCreateInstance: Found no drivers']
    unless: &source-code '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          The Vulkan loader found no usable driver. `VK_LOADER_DEBUG=error,warn,driver vulkaninfo` tells which it tried.
          Install your GPU's Vulkan driver, and unset `VK_ICD_FILENAMES` and `VK_DRIVER_FILES` if they are set.
        source: https://github.com/KhronosGroup/Vulkan-Loader/blob/main/docs/LoaderDriverInterface.md
        when: {os: [linux]}
    match: ['vkCreateInstance failed with ERROR_INCOMPATIBLE_DRIVER']
    no_match: ['return VK_ERROR_INCOMPATIBLE_DRIVER;']

  - id: vulkan-layer-missing
    pattern: 'ERROR_LAYER_NOT_PRESENT'
    unless: *source-code
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          A requested Vulkan layer is not installed where the loader looks. Set `VK_ADD_LAYER_PATH` to the directory of its
          `.json` manifest. The validation layer, which debug builds ask for, comes with the Vulkan SDK.
        source: https://github.com/KhronosGroup/Vulkan-Loader/blob/main/docs/LoaderInterfaceArchitecture.md
    match: ['vkCreateInstance: VK_ERROR_LAYER_NOT_PRESENT']
    no_match: ['if (VK_ERROR_LAYER_NOT_PRESENT == err) {']

  - id: opencl-no-platform
    pattern:
      - 'PLATFORM_NOT_FOUND_KHR'
      - 'clGetPlatformIDs.{0,30}-1001'
      - '(?i)No OpenCL platforms? (?:found|available)'
      - 'Number of platforms:? +0$'
      - '(?i)(?:failed to|unable to|cannot|could not) (?:load|find) (?:the |an? |any )?OpenCL (?:runtime|platform|driver|ICD)'
      - '(?i)platforms?\b.{0,12}error\W{1,3}1001\b'
    unless: *source-code
    # The kernel's log, where it is given, has the reason.
    when: {lacks: 'PCI rejects atomics|kfd not supported on this ASIC'}
    type: driver-mismatch
    phase: run
    fixes:
      - text: >-
          OpenCL needs a loader (`ocl-icd`) and a driver that is registered with it. Install your GPU vendor's OpenCL
          runtime, then check that `/etc/OpenCL/vendors` holds an `.icd` file naming a library that exists, and that
          `clinfo -l` lists the device.
        source: https://github.com/KhronosGroup/OpenCL-ICD-Loader/blob/main/README.md
        when: {os: [linux], lacks: ['hsa api call failure', &only-as-root '(?i)\bworks?\b[^.\n]{0,24}\b(?:with sudo|(?:as|for) root)\b|unless (?:it is run as )?root|requires root']}
        tried: '/etc/OpenCL/vendors'
      - id: gpu-node-denied
        text: >-
          If it works for root, your user is not allowed to open the GPU's device files. Join the groups that own them
          with `sudo usermod -a -G render,video $USER`, then log out and in again.
        source: https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/prerequisites.rst
        when: {os: [linux], mentions: *only-as-root}
        tried: '\brender\b'
      - id: ask-the-amd-driver
        text: >-
          `rocminfo` fails too, so the fault is in the kernel driver, below OpenCL. `sudo dmesg | grep -i -e amdgpu -e
          kfd` usually gives the reason, and `dkms status` shows whether the driver was built for the running kernel.
        source: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
        when: {mentions: 'hsa api call failure'}
        tried: 'dkms status|kfd kfd'
    match:
      - 'clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
      - 'OPENCL disabled (failed to load OpenCL runtime)'
      - 'main:670: number of platforms : error -1001'
    no_match: ['Number of platforms                               1']

  - id: graphics-call-failed
    pattern: ['VK_ERROR_[A-Z_]+', 'DXGI_ERROR_[A-Z_]+', 'X Error of failed request', '\bCL_(?:INVALID_[A-Z_]+|BUILD_PROGRAM_FAILURE|DEVICE_NOT_(?:FOUND|AVAILABLE)|PROFILING_INFO_NOT_AVAILABLE)']
    unless: *source-code
    type: runtime-error
    phase: run
    weight: error
    match: ['vkQueueSubmit failed: VK_ERROR_DEVICE_LOST']
    no_match: ['if (result == VK_ERROR_OUT_OF_DATE_KHR) {']

  - id: plot-not-shown
    pattern: 'FigureCanvasAgg is non-interactive|which is a non-GUI backend, so cannot show the figure'
    type: runtime-error
    phase: run
    weight: symptom
    fixes:
      - text: >-
          Matplotlib found no window toolkit or no display. On a desktop, install `python3-tk` or `PyQt6`. Otherwise
          write the plot to a file (`mprof plot --output plot.png`, or `savefig()` in your own code).
        source: https://matplotlib.org/stable/users/explain/figure/backends.html
        tried: 'python3?-tk|savefig'
    match: ['UserWarning: FigureCanvasAgg is non-interactive, and thus cannot be shown']
    no_match: ['Using backend TkAgg']
