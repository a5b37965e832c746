# Memory, disk, descriptors and other limits.
rules:
  - id: out-of-memory
    pattern:
      - 'std::bad_alloc'
      - 'Cannot allocate memory|cannot allocate memory$'
      - '(?i)(?:^|[:\]] )(?:error:? |fatal:? )?out of memory\b'
      - '^MemoryError\b|ArrayMemoryError|OutOfMemoryException'
      - 'memory allocation of \d+ bytes failed'
      - 'Out of memory: Kill(?:ed)? process|invoked oom-killer|oom[-_]kill events?|\bOOMKilled\b'
      - 'insufficient memory for the Java Runtime Environment'
      - '= -1 ENOMEM'
      - 'Nicht genügend Hauptspeicher|Ne peut allouer de la mémoire|No se pudo asignar memoria|Невозможно выделить память|无法分配内存'
      - '(?i)(?:error|fatal)\]?:? (?:not enough|insufficient) memory'
    unless: ['static TLS', '\b(?:catch|throw)\b', 'undefined (?:reference|symbol)', 'error: .*std::bad_alloc']
    type: resource-exhausted
    generic: true
    match: ["terminate called after throwing an instance of 'std::bad_alloc'", 'mmap: Cannot allocate memory']
    no_match: ['} catch (std::bad_alloc &e) {', 'What happens when it runs out of memory?']

  - id: killed
    pattern: ['^Killed(?:: 9)?$', 'line \d+: +\d+ Killed\b', 'zsh: killed ']
    when: {lacks: '(?i)macos|darwin|\bosx\b'}
    type: resource-exhausted
    weight: symptom
    generic: true
    match: ['./run.sh: line 4: 8121 Killed                  ./app']
    no_match: ['Killed processes are not shown']

  - id: jvm-heap
    pattern: 'java\.lang\.OutOfMemoryError'
    type: resource-exhausted
    generic: true
    fixes:
      - text: >-
          Give that JVM a larger heap: `java -Xmx8g ...`, or `JAVA_TOOL_OPTIONS=-Xmx8g` when a script starts it.
        source: https://github.com/oracle/visualvm/issues/622
        when: {mentions: 'Java heap space|GC overhead limit exceeded'}
        tried: '-Xmx'
    match: ['Exception in thread "main" java.lang.OutOfMemoryError: Java heap space']
    no_match: ['-XX:+HeapDumpOnOutOfMemoryError']

  - id: jvm-stack
    pattern: 'java\.lang\.StackOverflowError'
    type: crash
    phase: run
    weight: error
    generic: true
    fixes:
      - text: >-
          Very deep call trees can overflow the stack of the tool that reads them. Start its JVM with a larger one:
          `-Xss16m`, or `-J-Xss16m` through a launcher.
        source: https://github.com/oracle/visualvm/issues/46
        when: {mentions: '(?i)visualvm|jfr|flame ?graph|snapshot|heap ?dump'}
        tried: '-Xss'
    match: ['Exception in thread "main" java.lang.StackOverflowError']
    no_match: ['See Stack Overflow']

  - id: node-heap
    pattern:
      - 'JavaScript heap out of memory'
      - 'allocation failure;? (?:scavenge might not succeed|GC in old space requested)'
      - 'Allocation failed - process out of memory'
    type: resource-exhausted
    generic: true
    fixes:
      - text: >-
          Raise Node's heap limit for this command, in megabytes: `NODE_OPTIONS=--max-old-space-size=8192`.
        source: https://github.com/davidmarkclements/0x/issues/237
        tried: 'NODE_OPTIONS|max.old.space.size[= ]\d|(?i:\b(?:tried|raised|increased)\b)[^.\n]{0,40}max.old.space.size'
    match: ['FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory']
    no_match: ['How is the JavaScript heap sampled?']

  - id: device-out-of-memory
    pattern:
      - '(?:CUDA|HIP) (?:error: )?out of memory|CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|hipErrorOutOfMemory'
      - 'HSA_STATUS_ERROR_OUT_OF_RESOURCES|CUPTI_ERROR_OUT_OF_MEMORY'
      - '(?:VK|ZE_RESULT)_ERROR_OUT_OF_(?:DEVICE|HOST)_MEMORY'
      - 'CL_(?:OUT_OF_RESOURCES|OUT_OF_HOST_MEMORY|MEM_OBJECT_ALLOCATION_FAILURE)'
    unless:
      - '[=!]= *[A-Za-z]\w*(?:_|Error)|\bcase \w+:|[;{?]$|^\d+ +\||\.\w+:\d+:\d+: |error C\d+'
      - 'Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES' # rocminfo's words for any fault of the driver
    type: resource-exhausted
    phase: run
    match: ['### HCC STATUS_CHECK Error: HSA_STATUS_ERROR_OUT_OF_RESOURCES (0x1008) at file:mcwamp_hsa.cpp line:1185']
    no_match: ['return VK_ERROR_OUT_OF_HOST_MEMORY;']

  - id: disk-full
    pattern: '(?i)No space left on device|Disk quota exceeded|There is not enough space on the disk'
    unless:
      - '(?i)inotify|\bbpf|perf_event'
      - 'inotify'
    type: resource-exhausted
    generic: true
    fixes:
      - text: >-
          `df -h . /tmp` and `df -i .` show which file system is out of space or of inodes. If it is `/tmp`, send
          temporary files elsewhere with `export TMPDIR=<a roomy directory>`; otherwise free space or write the output
          to another disk.
        source: https://man7.org/linux/man-pages/man7/environ.7.html
        when: {os: [linux, macos, bsd], lacks: ['(?i)quota exceeded', '/dev/shm', 'enough space on the disk', '\bg?cc\b|\+\+|clang|make|compilation']}
    match: ['failed to write perf data, error: No space left on device']
    no_match: ['inotify_add_watch: No space left on device']

  - id: descriptor-limit
    pattern:
      - '(?i)Too many open files'
      - 'Too many events are opened|Perf events resource limit'
      - 'Zu viele offene Dateien|Trop de fichiers ouverts|Demasiados ficheros abiertos|Слишком много открытых файлов|打开的文件过多'
      - '(?i)Too many files open'
    unless:
      - '(?i)inotify|open files in system'
      - 'inotify'
    type: resource-exhausted
    fixes:
      - text: >-
          The process ran out of file descriptors; profilers need one per event and CPU or thread. Run
          `ulimit -n "$(ulimit -Hn)"` in the shell that starts it (inside `sudo -i` if you use `sudo`). A
          service takes `LimitNOFILE=`, and Docker `--ulimit nofile=65536`.
        source: https://man7.org/linux/man-pages/man2/getrlimit.2.html
        when: {os: [linux, macos, bsd]}
        tried: '(?i)(?:tried|already|even (?:after|with)|raised|increased)[^.\n]{0,40}ulimit|[$#] ulimit -n \d\d?$'
    match:
      - 'open("/dev/null", O_WRONLY)             = -1 EMFILE (Too many open files)'
      - 'Too many files open'
    no_match: ['open files                      (-n) 1024']

  - id: locked-memory-limit
    pattern:
      - '(?i)(?:couldn.t|could not|failed to|unable to) (?:set|bump|raise|increase|remove|adjust) (?:the )?(?:RLIMIT_MEMLOCK|memlock)'
      - 'MEMLOCK may be too low'
      - 'permission error while running as root; try raising .ulimit -l'
      - '(?i)(?:memlock rlimit|setrlimit\W+RLIMIT_MEMLOCK).{0,30}not permitted'
    # bpftrace prints this as a warning and goes on, so another error is the cause.
    when: {lacks: 'fatal error ?: |Error creating \w* ?map'}
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          Before Linux 5.11, BPF maps count as locked memory, and only real root may raise that limit. Run it after
          `ulimit -l unlimited` in a root shell, or start the container with `--ulimit memlock=-1` (in Kubernetes,
          add the `SYS_RESOURCE` capability). To load BPF programs at all, a container also needs `--privileged` or
          the capabilities for BPF.
        source: https://man7.org/linux/man-pages/man2/getrlimit.2.html
        tried:
          - '(?:^|[$#] )ulimit -l (?:\d|unlimited)|memlock=-1'
          - '(?i)\b(?:ran|tried|already|did|even)\b[^.\n]{0,20}ulimit -l'
        caution: 'A privileged container can do almost anything to its host. Start it without that afterwards.'
    match:
      - "Unknown error -1: couldn't set RLIMIT_MEMLOCK for bpftrace."
      - 'failed to set memlock rlimit: operation not permitted'
    no_match: ['max locked memory       (kbytes, -l) 64']

  - id: process-limit
    pattern: ['fork: (?:retry: )?Resource temporarily unavailable', 'pthread_create.{0,30}Resource temporarily unavailable', 'can.t start new thread', 'unable to create (?:new )?native thread']
    type: resource-exhausted
    fixes:
      - text: >-
          The limit on processes and threads is reached. Check `ulimit -u`, and raise it; a container takes
          `--pids-limit`, and a service `TasksMax=`.
        source: https://man7.org/linux/man-pages/man2/getrlimit.2.html
        when: {os: [linux]}
        tried: 'ulimit'
    match: ['bash: fork: retry: Resource temporarily unavailable']
    no_match: ['read: Resource temporarily unavailable']

  - id: port-in-use
    pattern:
      - '(?i)(?:[:\]] |\()Address already in use'
      - 'EADDRINUSE\b'
      - 'Only one usage of each socket address|port is already allocated|(?i:port \d+ is (?:already )?in use)'
    unless: '[;{]$'
    type: runtime-error
    phase: run
    weight: error
    generic: true
    fixes:
      - text: >-
          Another program, often an earlier run of this one, has that port. `ss -ltnp` or `lsof -i :<port>` shows which.
          Stop it, or choose another port.
        source: https://man7.org/linux/man-pages/man8/ss.8.html
        # A Unix socket has a path and no port.
        when: {lacks: '(?i)(?:\bpath=|\bunix\b|\.sock(?:et)?\b|[\s''"(]/(?:tmp|run|var/run)/[\w./-]+[''")]?:).*(?:already in use|EADDRINUSE)|(?:already in use|EADDRINUSE):? \W?/'}
        tried: '(?i)netstat|lsof|\bss -|(?:another|different|other) port'
    match:
      - 'listen tcp :9400: bind: address already in use'
      - 'Bind for 0.0.0.0:9400 failed: port is already allocated'
    no_match: ['if (errno == EADDRINUSE) {']

  - id: shared-memory-full
    pattern: '/dev/shm\b.{0,80}No space left on device|No space left on device.{0,20}/dev/shm|insufficient shared memory'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          `/dev/shm` is full, and a container gets only 64 MB of it. Start the container with `--shm-size=1g`, or delete
          what earlier runs left there.
        source: https://docs.docker.com/engine/containers/run/
        tried: 'shm-size'
    match: ['cannot write /dev/shm/trace-1: No space left on device']
    no_match: ['cannot write /tmp/trace-1: No space left on device']

  - id: node-string-limit
    pattern: 'Cannot create a string longer than 0x\w+ characters|ERR_STRING_TOO_LONG'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The data is larger than the longest string that Node.js can hold, and a larger heap does not change that.
          Record for a shorter time, or at a lower rate.
        source: https://nodejs.org/api/errors.html#err_string_too_long
        when: {mentions: '(?i)profil|trace|flame|snapshot'}
    match: ['Error: Cannot create a string longer than 0x1fffffe8 characters']
    no_match: ['String length: 12']

  - id: grpc-message-too-large
    pattern: 'received message larger than max \(\d+ vs\. \d+\)'
    type: resource-exhausted
    phase: run
    fixes:
      - text: >-
          The receiver refuses a message of this size; gRPC's default limit is 4 MB. Raise the receiver's largest
          message size in its settings, or send smaller batches.
        source: https://pkg.go.dev/google.golang.org/grpc#MaxRecvMsgSize
        tried: '(?i)max.?(?:call.?)?recv'
    match: ['rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)']
    no_match: ['received message of 12 bytes']
