# Builds that fail for want of a setting, or of a step that has to come first.
rules:
  - id: go-files-not-generated
    pattern: ['pattern \S+\.o: no matching files found', '\.go:\d+:\d+: undefined: (?:load[A-Z]\w*Objects|bpfObjects)\b']
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The compiled BPF programs are made in a step before `go build`. Run the project's make target for that, or
          `go generate ./...`; it needs clang.
        source: https://github.com/cilium/ebpf/blob/main/docs/ebpf/guides/getting-started.md
        tried: 'go generate'
    match: ['bpf/probe_bpfel.go:120:12: pattern probe_bpfel.o: no matching files found']
    no_match: ['pattern static/*: no matching files found']

  - id: cgo-switched-off
    pattern:
      - '\.go:\d+:\d+: undefined: (?:libbpfgo|bcc|nvml|dcgm|rados|pcap|sqlite3)\.\w+'
      - '(?:libbpfgo|gobpf|go-nvml|go-dcgm)\S*: build constraints exclude all Go files'
    type: compile-error
    phase: build
    fixes:
      - text: >-
          That package wraps a C library, and Go leaves it out when cgo is off: without a C compiler, or when cross-compiling.
          Build on Linux with `gcc` installed and `CGO_ENABLED=1`.
        source: https://pkg.go.dev/cmd/cgo
        tried: 'CGO_ENABLED=.?1'
    match: ['exporter/maps.go:12:20: undefined: libbpfgo.MapType']
    no_match: ['main.go:12:20: undefined: collect']

  - id: go-get-does-not-install
    pattern: '.go get. is no longer supported outside a module'
    type: configure-error
    phase: build
    fixes:
      - text: From Go 1.18 on, programs are installed with `go install <package>@latest` in place of `go get`.
        source: https://go.dev/doc/go-get-install-deprecation
    match: ["'go get' is no longer supported outside a module."]
    no_match: ['go get example.org/tool']

  - id: pin-root-unset
    pattern: '(?:source/tools|\.\.)/Config/makefile\.(?:config|default\.rules): No such file'
    type: configure-error
    phase: build
    fixes:
      - text: >-
          The Makefile does not find Intel Pin. Unpack a Pin kit and name its top directory: `make PIN_ROOT=<directory>`.
        source: https://software.intel.com/sites/landingpage/pintool/docs/98484/Pin/html/index.html
        tried: 'PIN_ROOT=/'
    match: ['makefile:13: ../Config/makefile.config: No such file or directory']
    no_match: ['Makefile:19: config-host.mak: No such file or directory']

  - id: llvm-static-parts-missing
    pattern: ['undefined reference to .getPollyPluginInfo', 'unknown component LLVM\w+']
    when: {mentions: '(?i)\bbcc\b'}
    phase: build
    weight: error
    fixes:
      - text: >-
          The distribution's LLVM lacks some of its static libraries. Link to the shared one: configure a clean build
          directory with `-DENABLE_LLVM_SHARED=1`.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
    match: ["undefined reference to `getPollyPluginInfo()'"]
    no_match: ['Found LLVM: /usr/lib/llvm-14/include']
