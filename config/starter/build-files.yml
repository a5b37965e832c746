# What `buildmedic init` knows of each build system.
- files: [CMakeLists.txt]
  command: cmake --build build
- files: [configure.ac, configure.in]
  command: make
  log: If `./configure` fails, attach `config.log`.
- files: [meson.build]
  command: meson compile -C build
  log: If `meson setup` fails, attach `meson-logs/meson-log.txt` from the build directory.
- files: [Cargo.toml]
  command: cargo build --verbose
- files: [SConstruct]
  command: scons
- files: [go.mod]
  command: go build ./...
# Without such sources, a Makefile only holds shortcuts for developers.
- files: [Makefile, GNUmakefile]
  compiles: [.c, .cc, .cpp, .cxx, .cu, .hip, .f, .f90, .m, .mm, .s, .java, .ml]
  command: make
- files: [setup.py, pyproject.toml]
  command: pip install -v .
- files: [MODULE.bazel, WORKSPACE]
  command: bazel build --verbose_failures //...
