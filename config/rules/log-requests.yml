# What to ask for when a report lacks its log. The first request that fits is the one posted.
log_requests:
  - id: test-output
    types: [test-failure]
    text: |
      Please post the output of the failing tests as text, with the command that ran them. With CTest:

      ```
      ctest --rerun-failed --output-on-failure > tests.log 2>&1
      ```

  - id: pip-build-output
    phase: build
    when: {mentions: '(?i)\bpip[3x]? install\b|building wheel|build wheels'}
    text: |
      Please attach the full output of the install; the cause is usually well above pip's last lines. Add `-v` to your command:

      ```
      pip install -v PACKAGE > build.log 2>&1
      ```

  - id: cargo-build-output
    phase: build
    when: {mentions: '\bcargo (?:build|install)\b'}
    text: |
      Please attach the full output of the build, and say what `rustc --version` prints. Add this to your `cargo` command:

      ```
      --verbose > build.log 2>&1
      ```

  - id: msbuild-output
    phase: build
    when: {os: [windows], mentions: '(?i)visual studio|\bmsvc\b|msbuild|\bvs ?20\d\d\b|\.sln\b|\.vcxproj\b'}
    text: |
      Please attach the full build output as text, since the first error matters most. In Visual Studio, copy it from **View > Output** (not the Error List), or run this in a developer prompt:

      ```
      msbuild YOUR.sln > build.log 2>&1
      ```

  - id: build-output
    phase: build
    text: |
      Please attach the full output of the build and the commands that you ran. The first error matters most, and it is usually well above the last lines. To save the output, add `> build.log 2>&1` to the command that fails.

  - id: kernel-log
    types: [crash, hang]
    when:
      os: [linux]
      mentions: '(?i)\b(?:(?:the|my|our) (?:whole |entire )?(?:machine|box|computer|pc|laptop)|(?:^|[.,] |and |then |but )(?:the |my )?(?:whole|entire) (?:system|server|host|desktop)) (?:just |then |completely )?(?:freezes|froze|locks up|reboots|hard.?resets)|\b(?:a|causes|triggers) kernel (?:panic|oops)'
      lacks: '(?i)\b(?:no|not an?) kernel (?:panic|oops)'
    text: |
      Please post the command that you ran, and the kernel's last messages from before the machine stopped. After a restart, this saves them:

      ```
      sudo journalctl -k -b -1 > kernel.log
      ```

  - id: rust-backtrace
    types: [crash]
    when: {mentions: ['(?i)\bpanic', '(?i)\b(?:cargo|rust)']}
    text: |
      Please post the command that you ran and the whole panic message, as text. Set `RUST_BACKTRACE=1` first, so that it includes a backtrace.

  - id: jvm-crash-log
    types: [crash]
    when: {mentions: '(?i)\b(?:jvm|java|jdk|openjdk)\b'}
    text: |
      Please attach the `hs_err_pid*.log` file that the JVM writes to its working directory when it crashes, and post the command that you ran with what it printed.

  - id: windows-crash-stack
    types: [crash]
    when: {os: [windows], mentions: &windows '(?i)\bwin(?:dows|\d)|\b[a-z]:\\|\.exe\b|visual studio|\bmsvc\b'}
    text: |
      Please post the call stack of the crash as text, with anything that the program printed. Run it under Visual Studio's debugger and copy **Debug > Windows > Call Stack**, or use the `k` command in WinDbg.

  - id: macos-crash-stack
    types: [crash]
    when: {os: [macos], mentions: &macos '(?i)\bmac(?:os|book|\b)|\bos ?x\b|darwin|apple|/Users/|\.dylib\b'}
    text: |
      Please post the command that you ran, what it printed, and a backtrace of the crash, as text:

      ```
      lldb --batch -o run -k 'bt all' -k quit -- PROGRAM ARGUMENTS > crash.log 2>&1
      ```

  - id: crash-stack
    types: [crash]
    text: |
      Please post the command that you ran, what it printed, and a backtrace of the crash, as text. On Linux:

      ```
      cat > crash.gdb <<'END'
      # Follow child processes too, and go on when one of them ends normally.
      set detach-on-fork off
      set schedule-multiple on
      run
      while $_thread == 0 && $_inferior != 1
        inferior 1
        continue
      end
      thread apply all -c bt
      END
      gdb -batch -x crash.gdb --args PROGRAM ARGUMENTS > crash.log 2>&1
      ```

  - id: windows-hang-stack
    types: [hang]
    when: {os: [windows], mentions: *windows}
    text: |
      Please post what the program printed and where it is stuck, as text. While it hangs, attach Visual Studio's debugger, choose **Debug > Break All** and copy the call stacks, or use `~*k` in WinDbg.

  - id: macos-hang-stack
    types: [hang]
    when: {os: [macos], mentions: *macos}
    text: |
      Please post what the program printed and where it is stuck. While it hangs, run this with its process ID:

      ```
      sample PID 3 -file hang.log
      ```

  - id: hang-stack
    types: [hang]
    text: |
      Please post the command that you ran, what it printed, and where it is stuck. On Linux, run this with its process ID while it hangs:

      ```
      sudo gdb -batch -ex 'thread apply all bt' -p PID > hang.log 2>&1
      ```

  - id: wrong-data-output
    types: [wrong-data]
    text: |
      Please post the command that you ran and its full output as text, warnings included, and say which values you expected. To save the output, add `> run.log 2>&1` to the command.

  - id: run-output
    text: |
      Please post the exact command that you ran and its full output as text. To save the output, add `> run.log 2>&1` to the command.
