# How the bot searches a project's own documents and earlier issues. Patterns are RE2.

# Which files are read. These see a file's whole path, in lower case.
paths:
  documents:
    - '\.(?:md|markdown|mdx|rst)$'
    - '(?:^|/)(?:readme|faq|install|building|hacking|contributing|troubleshooting|usage|support)(?:[._-][\w.-]*\.txt|\.txt|\.(?:linux|windows|macos|bsd))?$'
    - '^(?:docs?|documentation)/.*\.txt$'
  # Written for users with a problem, so they are read first and rank highest.
  guides:
    - '^(?:\.github/|docs?/)?readme(?:[._-](?:linux|windows|macos|bsd))?(?:\.\w+)?$'
    - '(?:^|/)[^/]*(?:faq|troubleshoot|install|build|known.?(?:issue|problem)|limitation|caveat|common.?error)[^/]*$'
  manuals:
    - '^(?:docs?|documentation|man|manual|wiki|website|site|book)/'
    - '^(?:\.github/)?(?:hacking|usage|support|tutorial|manual|guide|getting.?started|quick.?start)[^/]*$'
  not_documents:
    - '(?:^|/)[^/]*(?:change.?log|release.?notes?|licen[cs]e|code.?of.?conduct|issue.?template|pull.?request.?template)[^/]*(?:/|$)'
    - '(?:^|/)(?:changes|news|history|releases?|copying|copyright|notice|authors|credits|maintainers|todo|security|agents|claude|gemini|cmakelists|robots)(?:\.\w+)?$'
    - '(?:^|/)todo[._-][^/]*$'
    - '(?:^|/)(?:requirements|constraints)[^/]*\.txt$'
    # Translations
    - '(?:^|/)(?:i18n|locales?|translations?|de|es|fr|it|ja|jp|ko|kr|pt|ru|cn|zh)(?:[_-][a-z]{2})?/'
    - '[._-](?:de|es|fr|ja|jp|ko|kr|pt|ru|cn|zh)(?:[_-][a-z]{2})?\.\w+$'
  # A folder with such a name holds nothing that the project wrote for its users. These see one folder's name.
  not_ours:
    - '^(?:(?:third|3rd)[_-]?party|ext(?:ern(?:als?)?)?|vendor(?:ed)?|_?deps|subprojects|node_modules|venv|site-packages)$'
    - '^(?:tests?|\w*[_-]data|testdata|fixtures|samples?|_build)$'
    - '^\.(?:[^g]|g[^i]|git$|git[^h])'

# Which passages tend to answer a post, and which do not. These see the heading, in lower case.
headings:
  problems: '\?$|\b(?:limit\w*|known|troubleshoot\w*|faq|caveats?|support(?:ed)?|problems?|errors?)\b'
  # An error under such a heading is an example of what to send in.
  reporting: '^(?:(?:how to )?(?:report|reporting|filing|submitting) (?:an? )?(?:bug|issue)s?|bug reports?)\W*$'
  off_topic: '\b(?:contribut\w*|licen[cs]\w*|contents|acknowledg\w*|credits?|citation|citing|sponsors?|authors?|see also|code of conduct)\b'

# A heading, an earlier answer or its issue's title that names one of these is posted only to a reporter who names it too.
settings:
  - '\b(?:docker\w*|podman|containers?)\b'
  - '\b(?:kubernetes|k8s|kubectl|pods?)\b'
  - '\b(?:mac ?os|os ?x|mac(?:book)?|darwin|apple|xcode)\b'
  - '\b(?:windows|win(?:32|64|10|11)|msvc|visual studio|mingw|msys2?|program files)\b'
  - '\bwsl2?\b'
  - '\b(?:android|adb)\b'
  - 'bsd\b'
  - '\b(?:alpine|musl)\b'
  - '\b(?:ubuntu|debian)\b'
  - '\b(?:fedora|centos|rhel|red ?hat)\b'
  - '\b(?:arm(?:64|v\d)?|aarch64|raspberry|raspbian|rpi\d?)\b'
  - '\b(?:vms?|virtual machines?|virtualbox|vmware|qemu|kvm)\b'
  - '\b(?:jupyter\w*|notebooks?|colab)\b'
  - 'conda\b'
  - '\b(?:amd (?:cpu|processor)s?|ryzen|epyc|threadripper)\b'

# To say so is not to name one.
setting_denied: '\b(?:no|(?:not|\w+n''t) (?:using|use)) (?:an? |any )?(?:docker|podman|containers?|kubernetes|vms?|wsl2?|conda)\b(?:(?:,| or| nor) (?:docker|podman|containers?|kubernetes|k8s|vms?)\b)*'

# An answer for one maker's GPUs is not posted to a reporter who names only another's.
gpu_makers:
  - '\b(?:nvidia|cuda|nvml|geforce)\b'
  - '\b(?:amd|amdgpu|radeon|rocm)\b'
  - '\b(?:i915|intel (?:arc|iris|i?gpus?|graphics))\b'

errors:
  # A line of output with one of these may be an error, even if no rule knows it.
  signs:
    - '(?i)\b(?:error|fatal|fail\w*|cannot|can''t|could ?n.?t|unable|invalid|unsupported|unknown|missing|denied|refus\w+|abort\w*|panic\w*|exception|not|no|too (?:many|few|large|small|long|short|old)|must|timed? ?out|corrupt\w*|bad|illegal|unexpected)\b'
    - '(?i)\b(?:(?:over|under)flow\w*|mismatch\w*|exceed\w+|exhausted|insufficient|truncated|rejected|forbidden|incompatible|malformed|is (?:locked|busy|full)|already (?:installed|running|in use|exists|attached|open))\b'
  # A command, source code, a passed check, a setting's value, or what a logger has marked as no problem.
  no_error: '^\s*(?:[$#%>] |//|/\*|-- |checking |```)|[;{]\s*$|^[^=]*\w +=\s+\S+\s*$|^[^A-Z]{0,80}(?:[A-Z]+\d+\W+)?\b(?:INFO|DEBUG|TRACE)\b'
  # What stands before a message. Each is removed from the start of a line, again and again.
  prefixes:
    - '^[^\w''./~]+'
    - '^(?:\w{3} +)?\w{3} +\d\d? +(?:\d{4} +)?\d\d:\d\d:\d\d\S* +(?:[\w.-]+ +[\w./-]+(?:\[\d+\])?:)?'  # syslog, date
    - '^[IWEF]?\d[\d:.,/TZ+-]*(?: ?[AP]M\b| UTC\b)?(?:\W|$)'  # a time, a process id
    - '^[^\s\]]*(?: [^\s\]]+){0,3}\]'  # the rest of a logger's brackets
    - '(?i)^(?:[^\s''"]+ +){0,3}?(?:fatal error|error|fatal|critical|warning|warn)(?:\[\w+\])?(?: ?[:!\]|]| -)'
    - '^(?:ERROR|FATAL|CRITICAL|WARNING|WARN) '
    - '^\S+:\d+\S*(?: |$)'  # the place in the source
  # What the system, a language or a shell says of any fault. With a name, and nothing else, it identifies none.
  stock_phrases:
    - 'no such (?:file(?: or directory)?|process|device(?: or address)?)|permission denied|access (?:is )?denied'
    - 'operation not (?:permitted|supported)|invalid argument|function not implemented|bad (?:file descriptor|address)'
    - 'input/output error|device or resource busy|resource temporarily unavailable|connection (?:refused|reset by peer)'
    - 'broken pipe|cannot allocate memory|out of memory|no space left on device|too many open files|is (?:not )?a directory'
    - 'segmentation fault|segfault|core dumped|illegal instruction|bus error|floating point exception|stack smashing detected'
    - '(?:program |thread )?(?:received|terminated with|killed by) signal(?: sig\w+)?|double free or corruption|invalid pointer'
    - 'command not found|exec format error|cannot execute binary file|unknown error|something went wrong|an error occurred'
    - 'error while loading shared libraries|cannot open shared object file|terminate called (?:after throwing an instance of|without an active exception)'
    - 'traceback most recent call last|nonetype object (?:is not|has no) \w+|index out of (?:range|bounds)|division by zero'
    - '(?:collect2 )?ld returned \d+ exit status|linker command failed|use v to see invocation|recipe for target|compilation terminated'
    - '(?:returned )?non.zero exit (?:status|code)|exit(?:ed)? (?:with )?(?:status|code)|configuring incomplete errors occurred'
    - 'build stopped subcommand failed|waiting for unfinished jobs|called (?:option|result) unwrap on an? \w+ value'
    - 'cmake error (?:at|in)|call stack most recent call first|subprocess.exited.with.error|did not run successfully'
    - '(?:cannot|not|unable to|failed to|error) (?:open|find|read|stat|access|execute|load|opening|reading)\b|\bnot found\b'
    - '\b(?:file|directory|unable|warning)\b'
    - '\b(?:\w*error|\w*exception|errno|os|fatal|failed|failure|aborted|killed|g?make|ninja|bash|sh|sudo)\b'
  # A rule may know these, but they come from many faults: a GPU's forms of a segfault, and what only leads in to a cause.
  any_fault:
    - '(?i)illegal (?:memory access|address)|unspecified launch failure|device.side assert|memory access fault|device.?lost|misaligned address'
    - 'they are set to NOTFOUND\W*$|Exception: std::\w+$|internal compiler error: unexpected \w+$|panicked at .Box<Any>'
  # A program's check of itself. It tells where a fault was noticed, and many faults are noticed in one place.
  self_check:
    - '(?i)\bassert\w*|\bpanic\w*|\binternal (?:compiler )?error|\bunreachable (?:code|executed)|\b(?:check|invariant) (?:failed|violat\w+)'
    - '(?i)stack overflow|overflowed its stack|\binvalid (?:read|write) of size|this is a bug|\b(?:task|thread) \S+ failed at'
  # A document has one of these near a terminal session that shows a problem, and not just how the tool behaves.
  told_as_a_problem: '(?i)\b(?:errors?|fail\w*|warnings?|messages?|problems?|issues?|troubleshoot\w*|faq|fix\w*|solv\w+|solution|work.?around|complain\w*|cannot|can''t|crash\w*|stops?|instead|needs?|must|you (?:may |might |will )?(?:see|get))\b|\?'
  # These see one word, in lower case. An error that names a needed file or a system path is about that very one.
  needed_file: '\w\.(?:h|hh|hpp|hxx|cuh|a|lib|dll|dylib|ko|pc|cmake|so(?:\.\d+)*)$'
  system_path: '^/(?:dev|proc|sys|etc)/'
  # The reporter's own programs and files, which are left out of an error's wording.
  own_file:
    - '^(?:\.{0,2}|~)/\S'
    - '\w\.(?:c|cc|cpp|cxx|cu|rs|go|py|rb|js|java|jar|sh|o|out|exe|bin|elf|data|dat|log|txt|json|csv|svg|html|gz|zst|prof|trace)$'

# These see one sentence, in lower case.
comments:
  fixed:
    - '\b(?:fixed|resolved|solved|addressed|implemented|landed|closed) (?:it |this |that |now )?(?:in|by|on|with|via|since|as of)\b'
    - '\b(?:is|was|been|be|now|already) (?:now |already )?(?:fixed|resolved|solved)\b|\bshould (?:work|be (?:ok|fine|working)) now\b|^fixed\b'
  remedy:
    - '\b(?:added|supported|available|released|merged) (?:it |this |that |now )?(?:in|by|on|with|via|since|as of)\b'
    - '\byou(?:''ll| will| may| might| probably| just| also)* (?:need|have to|must|should|can|could|want to)\b'
    - '(?:^|[,;:] |\b(?:please|just|so|then|simply|and|or|to) )(?:don''t |do not )?(?:upgrade|update|downgrade|install|reinstall|use|pass|add|set|run|rebuild|recompile|build|compile|link|enable|disable|remove|delete|switch|export|try (?:\w+ing|with|without|the|a|to|`))\b'
    - '\bwork-?around\b|\bthe (?:fix|solution|cause|reason|problem) is\b|\b(?:caused by|because|due to)\b'
    - '\b(?:not|\w+n''t|no longer) (?:yet |currently |be )?(?:support(?:ed)?|possible|implemented)\b|\bunsupported\b|\btoo (?:old|new)\b'
    - '\b(?:by design|as (?:designed|intended)|expected behaviou?r|known (?:issue|limitation|bug)|not a bug|won''t fix|requires?)\b'
  # Nobody knows whether it is fixed, or the remedy is a plan or a note for the other maintainers.
  doubt:
    - '\b(?:probably|perhaps|maybe|possibly|presumably|might|may (?:be|have)|seems?|appears?|sounds|assum\w+|thought|unlikely|n?ever)\b.{0,30}\b(?:fixed|resolved|solved)\b'
    - '\b(?:i|we)(?:''ll| will) (?:do|add|make|change|remove|implement|write)\b|\b(?:on|in) my (?:\S+ )?(?:branch|fork|tree)\b|\b(?:good|ok|safe) to close\b'
  request: &request
    '\b(?:again with|re-?run)\b.{0,30}\b(?:log|verbos|debug)|\b(?:look at|find out) (?:what|which|whether)\b|\b(?:post|attach|share|provide|paste|send|upload|show|tell|give|copy|include|need|without|see)\b.{0,60}\b(?:logs?|output|details|info\w*|(?:back|stack ?)trace|repro\w*|test ?case|(?:which|what) \w+)\b'
  # A request, a question, thanks, a promise, or housekeeping.
  no_answer:
    - *request
    - '\?\W*$|^(?:can|could|would|will|do|does|did|are|is|have) (?:you|it|this|that)\b'
    - '(?:not|n''t) (?:yet )?(?:been |be )?(?:fixed|resolved|solved)\b'
    - '\b(?:nice|good|great|excellent|detailed) (?:bug )?report\b|\bformat (?:your|the) (?:code|log|output|post)\b'
    - '\bglad\b|\blet (?:me|us) know\b|\breport back\b|\b(?:can''t|cannot|not able to|unable to|couldn''t|could not) repro'
    - '^(?:many |ok,? |hi,? )?(?:thanks?|thank you|thx|sorry|hi|hello|hey|ping|ok|okay|good catch|nice|great|cool|hmm+|same here|interesting|strange|weird|odd|(?:i )?confirm(?:ed)?|reproduced|noted|yes|no|sure)\b(?:[^,;:`]{0,60}|.{0,20})$'
    - '\b(?:i|we)(?:''ll| will| shall| can| need to| have to|''m going to| am going to)\b|\b(?:will|let me|to) (?:take a look|look into|have a look|investigate|check)\b|\b(?:looking into|working on|investigating)\b'
    - '\b(?:not sure|no idea|don''t know|don''t understand|no clue)\b|\b(?:prs?|patches|pull requests?|contributions?|help) (?:are |is |would be |will be )?(?:welcome|appreciated)\b'
    - '^closing\b[^`#]{0,20}$|\bclose (?:this|it)\b|\bre-?open\b|\b(?:inactivity|stale|no (?:response|reply|answer|feedback|activity))\b|\bnot getting a response\b'
  # From the reporter, after the answer.
  did_not_help:
    - '\bstill (?:\w+ ){0,2}(?:fail\w*|crash\w*|get\w*|see\w*|happen\w*|occur\w*|broken|there|present|same|not|doesn''t)\b|\bsame (?:error|problem|issue|result)\b'
    - '\b(?:did|does)(?:n''t| not) (?:help|work|fix|solve|change)\b|\bno (?:luck|change|difference)\b|\b(?:problem|issue|error) persists\b'
  duplicate: '(?im)^\W*(?:(?:this is|this looks like|looks like|closing(?: this)? as|closed as|it''s) +(?:an? +)?)?(?:duplicate|dupe?)(?: of)?:? +#(\d{1,9})\b'
  fixed_in: '(?i)\b(?:(?:fixed|resolved|solved|released|available) (?:in|since|with|as of)|(?:upgrade|update) to) (?:the )?(?:version |release )?\W?v?(\d+(?:\.\d+)+)'
  # What the reporter runs, where the project has no `version_pattern`. These see a whole post.
  release: '(?i)(?:^|[\s(`*:])v?(?P<version>\d{1,3}(?:\.\d{1,3}){1,2})(?:$|[-+,)`*]|\.(?:\s|$)|\s)'
  other_numbers:
    - '(?i)\b(?:\w*ubuntu|debian|fedora|centos|rhel|rocky|alma\w*|suse|leap|alpine|mint|linux|kernel|mac ?os|os ?x|windows|android|freebsd|gcc|g\+\+|clang|llvm|c?make|meson|glibc|lib\w+|python|ruby|perl|php|node\S*|go|rustc?|cargo|java|\w*jdk|qt|boost|cuda|rocm|mesa|driver|docker|\w*torch|tensorflow)\b[\W_]{0,4}(?:version\W{0,4})?v?[\d.]+'
    - '(?i)[\d.]+ ?(?:%|[mnuµ]?s|sec\w*|min\w*|hours?|[kmgt]i?b|[mg]hz|x|times)(?:\W|$)'
  newer_than_any_release: '(?i)\bregress|\b(?:on|from|latest|current|today''s|git) (?:the )?(?:git )?(?:master|main branch|trunk)\b|\bgit head\b'
  # A sentence on a remedy that the reporter has behind them.
  failed_attempt:
    - '\b(?:i|we)(?:''ve| have| had)? already\b|^already \w+|\beven (?:after|with|though)\b'
    - '\b(?:did|does)(?:n''t| not) help\b|\bno (?:luck|change|difference|effect|avail)\b'
  followed_docs:
    - '\b(?:follow(?:ed|ing)|tried|applied|did|done)\b[^.\n]{0,60}\b(?:readme|faq|docs|documentation|troubleshooting|instructions|guide|manual|wiki|section)\b'
    - '\bas (?:the )?(?:readme|faq|docs|documentation)\b|\b(?:as (?:described|suggested|recommended|explained|stated|mentioned) (?:in|by)|according to|per) the (?:readme|faq|docs|documentation|guide|manual)\b'
    - '\b(?:readme|faq|docs|documentation)\b[^.\n]{0,60}\b(?:did|does|do)(?:n''t| not) (?:help|work)'

# Left out of every text.
stop_words: >-
  a an the of to in on for and or is are was were be been being am it its this that these those with as at by from i me we
  us you my our your he she they them their if but so not no can cannot could would should will shall may might do does
  did have has had there here when which what who how then than also just s t m d ll ve re don doesn didn isn into about

# Left out of a post when it is compared with documents, where these words are rare enough to seem telling.
small_talk: >-
  hi hello hey thanks thank please sorry anyone someone somebody help idea ideas question issue bug feature request
  problem suggestion wonder wondering think guess seem seems maybe perhaps probably like love nice great cool awesome
  really very quite much lot would want wanted try tried trying way possible able any some something anything somehow
  get got getting see know need happen happens expected actual behavior behaviour reproduce steps describe currently
  however though although still yet even well now why where whether fine ok okay sure right wrong useful plan plans

# A post and a document often have different words for one thing. Each line is one thing.
synonyms:
  - mac macos osx darwin
  - docker container podman
  - kubernetes k8s pod
  - arm64 aarch64
  - root sudo privileges permission
  - attach pid
  - subprocess child multiprocessing fork
  - thread multithreaded
  - backtrace callstack stacktrace unwind
  - offline internet network
  - machine computer host
  - jupyter notebook ipython
  - option flag argument parameter
  - exclude ignore skip filter hide
  - save export write
  - overhead slow slowdown
  - interval rate frequency
  - crash segfault sigsegv
  - hang freeze stuck deadlock
  - compile build
  - plot chart graph
  - ram memory
  - folder directory
  - url link
  - find search
  - windows win32 msvc
  - amd radeon
  - csv spreadsheet
  - config configuration setting

# Jargon, and how a document may spell it out.
meanings:
  attach: already running process
  pid: running process
  remote: another machine
  cross: embedded target
  leak: never freed
  oom: out of memory killed
  rss: resident memory
  programmatically: api code
