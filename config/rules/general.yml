# What holds for any tool. A rule here has no type: it finds the line, and a narrower rule may say more.
rules:
  - id: error-label
    pattern:
      - '^(?:\S+ ?: +|\[[^\]]*\]:? *|\W{1,4} ?)?(?:[Ff]atal |FATAL )?(?:[Ee]rror|ERROR|[Ff]atal|FATAL|CRITICAL)(?: ?:|!|(?:\[| ?\()[\w .-]+[\])] ?:) *\S'
      - '\b(?:ERROR|FATAL)(?:\]:?|:| -| \|) +\S'
      - '\[(?:[Ee]rror|[Ff]atal)\]:? +\S'
      - '^(?:\S+ )?(?:ERROR|FATAL) +[\w\[''"]'
      - '^[\w.-]+(?: [\w.-]+){0,2} (?:[Ee]rror|ERROR)(?:: | -?[123456789]\d*: | \([\w -]+\): ) *\S'
      - ':\d+\)?:? +(?:[Ff]atal )?(?:[Ee]rror|ERROR)\b:? \S'
      - '^[EF](?:0[123456789]|1[012])\d\d \d\d:\d\d:[\d.]+ +\d+ \S+:\d+\]'
      - 'level=(?:error|fatal) |"level": ?"(?:error|fatal)"'
      - '^E: [A-Z]'
      - '^(?:Error|ERROR|error|\* What went wrong):$'
      - '^error (?:[A-Z]\w+ \w|\S+: )'
      - '^(?:❌|\[!\]) +\S'
      - '^npm (?:ERR!|error) (?:code E\w+|404 |missing script|Missing script)'
      - '^(?:An error (?:has )?occurred|Error detected while processing|== Compilation error|\*\* \(Mix\) )'
      - '^Warning: .* Use --force to continue'
      - '^(?:\S+: )?(?:Fehler|FEHLER|[Ee]rreur\pZ?|[Ee]rrore|[Оо]шибка|错误|錯誤|エラー|오류)[:：] ?\S'
      - '^(?:\S+: )?[Ee]rro: \S'
      - '^ERRO\[\d+\] |^FATA\[\d+\] |(?:^|\] )\[[EF]\] +\S|^<(?:ERROR|FATAL)>'
      - '^Error in [\w ]+(?:\([^)]*\) ?)?: \S'
      - '^\S+ += (?:Error|ERROR): \S'
    unless:
      - '(?i)\b(?:error|fatal)\]?:? +(?:0|none|no|no error|false|null|nil|success|ok)\W*$'
      - '(?i)^\W*(?:warning|warn|note|info|debug)\b|: (?:warning|note):'
      - '(?i)\b(?:print\w*|puts|echo|perror|throw|raise|return)\b[ (].*["'']|<< *"|%[sd]'
      - '^\d+ +\| |^(?://|/\*|\$ |\+ )'
      - '(?i)\b(?:ignored|ignoring|retrying|non-?fatal)\b'
      - '(?i)\b(?:relative|absolute|standard|std|mean|max|average|avg|squared?|rms|L2) error'
      - '[{,;]$'
    weight: symptom
    match:
      - 'Error: no sessions are open'
      - 'tracer: error: the ring is closed'
      - '2024-05-01 10:00:00,123 [ERROR] the collector stopped'
      - 'E0501 10:00:00.123456  4242 agent.cc:88] no such session'
      - 'Backend error 12: session lost'
      - 'prof: Fehler: keine Sitzung'
      - 'Error in worker 1: invalid command name "flush"'
    no_match:
      - '[ 40%] Building C object src/error.c.o'
      - 'Error: 0'
      - 'Max error: 0.000001'
      - 'fprintf(stderr, "[ERROR] cannot start");'
      - 'warning: ERROR: is printed in red'

  - id: failure-sentence
    pattern:
      - '^(?:[\w./-]+: |\[[^\]]*\]:? *)+(?:[Ff]ailed to|[Uu]nable to|[Cc]annot|[Cc]ould not|[Cc]ouldn''t) \w'
      - '^[\w./-]+: [Cc]an''t (?:find|open|load|read|create|stat|execute)'
      - '^(?:Failed to|Unable to|Cannot|Could not|Couldn''t|Can''t) \w.*: \S'
      - '(?:^|: )(?:(?:[Uu]nrecognized|[Uu]nknown|[Ii]nvalid|illegal) (?:option|argument|flag|command)s?(?::| [''"`-])|flag provided but not defined)'
      - '^Your requirements could not be resolved|could not find compatible versions|^cabal: \w'
      - '\w(?:\(.*\))? (?:failed|FAILED)(?: with (?:error|status|code)\b| \(|: +\S)'
      - ': (?:No such file or directory|Permission denied|Operation not permitted|Invalid argument|No such device|Input/output error|Connection refused|Device or resource busy|Operation not supported|Function not implemented|Bad file descriptor)\b'
      - '^(?:failed to|unable to|could not|couldn''t) \w+ \S'
      - '^(?:[\w./-]+: |\[[^\]]*\]:? *)*[Ee]rror (?:opening|creating|reading|writing|loading|parsing|attaching|initializing|starting|connecting|querying|setting|getting|executing|running|mapping|allocating|while \w+ing)\b'
      - '^(?:[\w./-]+: |\[[^\]]*\]:? *)+.{0,50}\bmust (?:not )?be (?:set|specified|at least|greater|one of|run|used|a valid)\b'
      - '^[\w./-]+: (?:open|stat|read|write|mkdir|fork/exec) \S+: (?:no such file or directory|permission denied)'
      - '^[\w.-]+: \*\*\* [A-Z]\w+ \w+ \w'
      - '^(?:Failed|Unable) to (?:start|open|load|initiali[sz]e|create|attach|connect|launch|allocate|read|write|parse|get) \w'
      - '^(?:Failed|Unable) to (?:match|determine|find|locate|detect|enable|resolve|set|send) \w'
      - '\w\(\) failed\.?$'
      - '^(?:\S+: )*(?:Could not|Couldn.t|Cannot) (?:initiali[sz]e|enumerate|allocate|launch) \w'
    unless:
      - '(?i)\b(?:warning|warn|note|info|debug|ignored|ignoring|retrying|skipping|falling back|continuing|optional)\b'
      - '(?i)\b(?:print\w*|puts|echo|perror|throw|raise|return)\b[ (].*["'']|<< *"|%[sd]'
      - '^\d+ +\| |^(?://|/\*|\$ |\+ |-- |checking )'
      - '(?i)failed: +0\b|\d failed'
      - '^g?make|^scons: '
    weight: symptom
    generic: true
    match:
      - 'tracer: cannot attach to the session'
      - 'Failed to open the trace: bad magic number'
      - 'startSession() failed with status 7'
      - 'cp: out/prof: No such file or directory'
      - 'failed to open perf buffer'
      - 'error creating the process list.'
      - 'tool: --rate must be at least 1'
      - 'usb.c: libusb_set_configuration() failed'
      - 'Could not initialize canvas'
    no_match:
      - 'WARNING: could not read the cache: No such file or directory'
      - 'Tests failed: 0'
      - 'Failed to build the profiler'

  - id: named-exception
    pattern:
      - '^(?:Uncaught |Unhandled |Caused by: |\*\* \()?(?:[\w$]+(?:\.|::|\\))*[A-Z]\w*(?:Error|Exception)(?::|\)| \[\w+\]:) +\S'
      - ':\d+:in [`''].*\([A-Z][\w:]*(?:Error|Exception|NotFound)\)$'
      - '^(?:PHP )?(?:Fatal|Parse) error: '
      - '^Error in .+ :(?: |$)'
      - '\S at \S+ line \d+(?:, <\w+> line \d+)?\.$'
    unless: '[{,;]$|(?i)warning|deprecated'
    weight: symptom
    match:
      - 'Sampler::SessionError: the session is closed'
      - "lib/run.rb:4:in `start': no session (RuntimeError)"
      - '** (MatchError) no match of right hand side value: nil'
      - 'No stacks were found at ./fold.pl line 12.'
    no_match: ['except ValueError: pass', 'class SessionError: public Error {']

  # Too common in logs that succeed to count alone. It is quoted when a failure follows closely.
  - id: trouble
    pattern:
      - '(?i)\b(?:failed to|unable to|could not|cannot) (?:be )?(?:find|found|open|load|locate|resolve|connect|read|create|start|run|parse|install|access|build|compile|fetch|download)'
      - '(?i)\b(?:couldn|can)''t (?:find|open|load|locate|resolve|connect|read|create)'
      - '(?i)\b(?:not found|does not exist|timed out|is not installed|is not supported|is required|is missing)\b'
      - '^\W*(?:[Ii]nvalid|[Uu]nknown|[Uu]nrecognized|[Uu]nsupported|[Uu]nexpected|[Mm]issing) \w'
      - '(?i)\b(?:must (?:not )?be (?:set|specified|at least)|does not match|is not enabled|not a valid)\b'
    unless: '^(?:-- |checking |Checking |Looking |\$ |\+ |ok |✓|✔)|(?i)\b(?:warn|warning|should|skip\w*|optional)\b'
    weight: hint
    generic: true
    match: ['The session file does not exist', 'Unknown sampling mode']
    no_match: ['-- Looking for pthread_create - not found']

  - id: step-failed
    pattern:
      - '^(?:##\[error\]|Error: )(?:Process completed with exit code [1-9]|The process .* failed with exit code)'
      - '^##\[error\](?:Bash|Cmd\.exe|PowerShell) exited with code'
      - '" (?:failed and )?exited with [1-9]\d*(?:\.| during .*)$'
      - '^Done\. Your build exited with [1-9]'
      - '^ERROR: Job failed: |^Exited with code (?:exit status )?[1-9]|^Command exited with code [1-9]'
      - '^ERROR: script returned exit code [1-9]|marked build as failure$|^Finished: FAILURE$'
    weight: echo
    generic: true
    match: ['##[error]Process completed with exit code 2.', 'The command "make check" exited with 2.']
    no_match: ['The command "make check" exited with 0.']

  - id: command-failed
    pattern:
      - '(?i)\b(?:exited|failed|returned|finished) with (?:exit |error |return )?(?:code|status):? -?[1-9]\d*\W*$'
      - 'returned (?:a )?non-zero (?:exit )?(?:code|status):? [1-9]'
      - '^(?:\S+: )?exit status [1-9]\d*$'
      - '(?i)^\W*(?:error:? +)?(?:build|compilation|installation|configuration|command|task|job) (?:has )?failed\W*$'
      - '^npm (?:ERR!|error) (?:code ELIFECYCLE|errno \d|Exit status \d|Test failed|Failed at the |Lifecycle script)|ELIFECYCLE +Command failed'
      - '^ERROR: InvocationError|^ERROR: +[\w.-]+: commands failed$'
      - '^npm (?:ERR!|error) (?:\S+@\S+ \S+: `|Command failed|command failed)'
      - '^\[ERROR\] (?:-> \[Help \d|\[Help \d\] http|To see the full stack trace|Re-run Maven using|For more information about the errors|After correcting the problems| +mvn <\w+> -rf)'
      - '^\[error\] Total time: \d'
      - '^rake aborted!$|^Execution halted$|^Aborted due to warnings\.$'
      - '^Script .* returned with error code [1-9]'
    weight: echo
    generic: true
    match: ['error Command failed with exit code 1.', 'npm ERR! Test failed.  See above for more details.', 'Build failed!']
    no_match: ['Process finished with exit code 0']

  - id: plugin-failed
    pattern: '^\[ERROR\] Failed to execute goal .* on project \S+: \S'
    unless: '(?i)test failures|failing tests|Compilation failure|Command execution failed|exit (?:code|value)|BuildException'
    phase: build
    weight: error
    match: ['[ERROR] Failed to execute goal org.apache.rat:apache-rat-plugin:0.16:check on project prof: Too many files with unapproved license']
    no_match: ['[ERROR] Failed to execute goal compiler:3.13.0:compile on project prof: Compilation failure']

  - id: actions-annotation
    pattern: '^##\[error\]\S|^::error[ :]'
    weight: symptom
    match: ['##[error]Input required and not supplied: token']
    no_match: ['##[warning]The cache was not saved']

  - id: runner-lost
    pattern:
      - 'The runner has received a shutdown signal'
      - 'runner.* lost communication with the server'
      - '^##\[error\]We stopped hearing from agent'
      - '^ERROR: Job failed \(system failure\)'
    generic: true
    match: ['##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.']
    no_match: ['Current runner version: 2.317.0']

  - id: job-timed-out
    pattern:
      - '^No output has been received in the last \d'
      - '^The job exceeded the maximum time limit'
      - 'has exceeded the maximum execution time of '
      - '^##\[error\]The action .* has timed out'
      - '^Too long with no output \(exceeded '
      - '^ERROR: Job failed: execution took longer than'
    type: hang
    phase: build
    generic: true
    match: ['No output has been received in the last 10m0s, this potentially indicates a stalled build.']
    no_match: ['timeout-minutes: 30']

  - id: job-log-too-long
    pattern: '^The job exceeded the maximum log length|^The log length has exceeded the limit of '
    type: resource-exhausted
    phase: build
    generic: true
    match: ['The job exceeded the maximum log length, and has been terminated.']
    no_match: ['max_log_length = 4096']

  - id: job-cancelled
    pattern: '^##\[error\]The operation was canceled'
    weight: echo
    generic: true
    match: ['##[error]The operation was canceled.']
    no_match: ['cancel-in-progress: true']

  - id: stage-succeeded
    pattern:
      - '^Successfully (?:installed|built) \S|^Bundle complete! |^added \d+ packages?\b'
      - '^(?:\[INFO\] )?BUILD SUCCESS|^Build succeeded\.|^\*\* BUILD SUCCEEDED|^\[success\] Total time'
      - '^Finished `?(?:dev|release|test|bench)\b|^INFO: Build completed successfully'
      - '^Setting up \S+-dev(?::\w+)? \(\d'
    weight: success
    match: ['Setting up libelf-dev:amd64 (0.188-2.1) ...', 'Successfully installed numpy-2.1.0', '[INFO] BUILD SUCCESS']
    no_match: ['[INFO] BUILD FAILURE']

  - id: runner-noise
    pattern:
      - '^dpkg-preconfigure: unable to re-open stdin|^debconf: unable to initialize frontend'
      - '^E: Can not write log'
      - '^invoke-rc\.d: (?:could not determine|policy-rc\.d denied)'
      - '^update-alternatives: (?:warning|error: no alternatives)'
      - '^(?:mesg: ttyname failed|tput: No value for|stty: .*Inappropriate ioctl)'
      - '^bash: (?:cannot set terminal process group|no job control)'
      - 'setlocale: LC_\w+: cannot change locale|^locale: Cannot set LC_'
      - '^npm (?:WARN|warn) '
      - '^##\[(?:debug|warning|group)\]'
    weight: harmless
    match: ['dpkg-preconfigure: unable to re-open stdin: No such file or directory']
    no_match: ['E: Unable to locate package libpapi-dev']

  # A link to a search for the error holds the error's words.
  - id: link-alone
    pattern: '^https?://[^\s?]+\?\w+=.*$'
    weight: harmless
    match: ['https://example.org/search?q=TypeError: x is not a function in:title']
    no_match: ['https://example.org/a.tar.gz: No such file or directory']
