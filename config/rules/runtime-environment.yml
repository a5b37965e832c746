# What a tool expects around it when it starts: system commands, a terminal, Android's bridge.
rules:
  - id: system-tool-not-on-path
    pattern: '\b(?:sysctl|ldconfig|modprobe|insmod|setcap|system_profiler): (?:command )?not found'
    type: missing-dependency
    weight: error
    fixes:
      - text: >-
          That command is in `/usr/sbin` or `/sbin`, which your `PATH` seems to lack. Add them with
          `export PATH="$PATH:/usr/sbin:/sbin"`.
        source: https://man7.org/linux/man-pages/man7/hier.7.html
        when: {isolation: [none, vm, wsl], lacks: 'sudo: \w+: (?:command )?not found'}
        tried: 'PATH=.*sbin'
    match: ['/bin/sh: sysctl: command not found']
    no_match: ['sysctl: permission denied on key']

  - id: adb-missing
    pattern: '(?i)\badb(?:\.exe)?\W{0,2} (?:could not be found|(?:command |was |is )?not found|is not recognized)|(?:cannot|can not|can.t|could not|unable to) (?:find|locate) adb\b'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          `adb` comes with Android's SDK `platform-tools`. Install them, put that directory on `PATH`, and point
          `ANDROID_HOME` at the directory above it.
        source: https://developer.android.com/tools/adb
        tried: 'platform-tools|(?i:\bset\b).{0,20}ANDROID_HOME'
    match: ['adb could not be found from ANDROID_HOME or PATH']
    no_match: ['adb: device not found']

  - id: terminal-unknown
    pattern: ['setupterm: could not find term', 'Error opening terminal: \S', 'terminals database is inaccessible']
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          The program finds no description of your terminal. Try it with `TERM=xterm-256color`. If that fails too, name the
          system's database: `export TERMINFO_DIRS=/etc/terminfo:/lib/terminfo:/usr/share/terminfo`.
        source: https://github.com/XuehaiPan/nvitop/issues/118
        tried: 'TERMINFO(?:_DIRS)?='
    match: ['_curses.error: setupterm: could not find terminfo database', 'Error opening terminal: xterm-kitty.']
    no_match: ['TERM=xterm-256color']

  - id: service-cannot-start
    pattern: 'status=(?:(217)/USER|(203)/EXEC)'
    type: runtime-error
    phase: run
    fixes:
      - id: service-user
        text: >-
          The account in the unit's `User=` line does not exist. Create it with `sudo useradd --system <name>`, or name
          another one.
        source: https://man7.org/linux/man-pages/man5/systemd.exec.5.html
        when: {mentions: '217/USER'}
      - id: service-program
        text: >-
          systemd cannot run the file in the unit's `ExecStart=` line. Check that the path is right and that the file is
          executable; SELinux also refuses programs in a home directory.
        source: https://man7.org/linux/man-pages/man5/systemd.exec.5.html
        when: {mentions: '203/EXEC'}
    match: ['Process: 5583 ExecStart=/usr/local/bin/acme (code=exited, status=217/USER)']
    no_match: ['Main PID: 5583 (code=exited, status=1/FAILURE)']

  - id: adb-has-no-device
    pattern: '(?:error|adb|feature set): (?:device unauthorized|no devices/emulators found|more than one device)'
    type: runtime-error
    phase: run
    fixes:
      - text: >-
          `adb devices` must list exactly one device, as `device`. Turn on USB debugging, and accept the prompt on the
          phone. With several devices, choose one with `ANDROID_SERIAL=<serial>`.
        source: https://developer.android.com/tools/adb
        tried: 'adb devices'
    match: ['error: device unauthorized.']
    no_match: ['List of devices attached']

  - id: bash-script-under-sh
    pattern: '\.sh: (?:line )?\d+: (?:\S+\.sh: )?(?:\[\[: not found|Bad substitution|source: not found|set: Illegal option -o pipefail)'
    when: {lacks: '(?i)configure|autogen|\bmake\b|build'}
    type: runtime-error
    fixes:
      - text: >-
          The script is written for Bash, and another shell ran it. Start it as `bash <script>`; Alpine needs `apk add
          bash` first.
        source: https://wiki.ubuntu.com/DashAsBinSh
        tried: '(?:^|[$#] )bash \S+\.sh'
    match: ['./profiler.sh: 3: [[: not found']
    no_match: ['./profiler.sh: 3: java: not found']

  - id: dotnet-tool-not-on-path
    pattern: 'dotnet-prefixed executable with this name could not be found on the PATH'
    type: missing-dependency
    phase: run
    fixes:
      - text: >-
          Install the tool with `dotnet tool install --global <name>`, and put `~/.dotnet/tools`
          (`%USERPROFILE%\.dotnet\tools` on Windows) on `PATH`. Under `sudo`, call it by its full path.
        source: https://learn.microsoft.com/en-us/dotnet/core/tools/troubleshoot-usage-issues
        tried: 'PATH.*\.dotnet/tools'
        when: {mentions: 'dotnet[ -](?:trace|counters|dump|gcdump|stack|monitor|symbol|sos|dsrouter)\b'}
    match: ['  * You intended to run a global tool, but a dotnet-prefixed executable with this name could not be found on the PATH.']
    no_match: ['Tool ''dotnet-trace'' was successfully installed.']
