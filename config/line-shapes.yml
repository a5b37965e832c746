# The shapes of lines in a post. Patterns are RE2, and each matches within one line.
# What a sentence means is learned, see training/.

# ---- Whose line is it? ----

# An issue form's own text, left as it was.
boilerplate:
  - '(?i)^[_*]*(?:no response|n/?a|none)[_*.]*$'
  - '(?i)^(?:a clear and concise description|if applicable, add|add any other context|steps to reproduce the behaviou?r:?$|paste (?:the |your )?\w+ here)'
  - '(?i)^(?:please )?(?:provide|describe|include|attach|paste|add|list|explain)(?:/\w+| (?:a|an|any|the|all|your|what|how))\b[^"`]*$'
  - '(?i)^(?:go to|click on|scroll down to) ''\.+''$|^see error$|\[e\.g\.? [^\]]*\]$'
  - '(?i)^\[[ x]\] '
  - '(?i)^(?:what steps will reproduce the problem|what is the expected output\? what do you see instead|what version of the product are you using\? on what operating system|is your feature request related to a problem|is this a (?:new feature|bug report|bug or)[^?]*)\?(?: please describe\.?)?$'
  - '(?i)^(?:(?:problem|issue|bug|error|feature) )?(?:description|summary|details?|report)\W*$|^(?:expected|actual|current|observed) (?:behaviou?r|results?|output)\W*$|^(?:steps )?to reproduce\W*$|^describe the \w+\W*$|^(?:relevant )?(?:error |build )?(?:logs?|messages?)(?: output)?\W*$'
  - '(?i)^original issue reported on code\.google\.com|^on .{10,120} wrote:$|^sent from my |^originally reported on google code|^reported by \S+ on \d|^please use labels and text'

# Shapes that only tools print.
machine:
  - '^\s*(?:\$|#\d+|=>|-->|==\d+==|\*\*\*|\+\+?|>>>|❯|➜|PS [A-Z]:|[A-Z]:\\\S*>)\s?\S|^-- [A-Z]'
  - '^\s*(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S*[$#>]'
  - '^\s*\[ *(?:\d+%|\d+/\d+|\d+\.\d+|[A-Z]{4,8} *|(?i:error|warn(?:ing)?|info|fatal)|[\w.-]+:\d+|[\d:. TZ-]{8,})\]'
  - '^\s*\S+[.:/]\w+(?::\d+(?::\d+)?[:,]|\(\d+(?:,\d+)?\) ?:)'
  - '^\s*(?:\d+>|[A-Za-z]:\\|\.{0,2}/)\S*:(?: |$)|^\s*[\w.+-]+(?:\[\d+\])?: (?:\*\*\*|(?:fatal )?error\b|warning\b|/|line \d|Entering|Leaving)'
  - '^\s*(?:(?:fatal )?error|warning|note|fatal|panic|ERROR|WARNING|WARN|FATAL|FAILED|INFO|E)(?:\[\w+\])?: \S|^\s*[\w.]*[a-z](?:Error|Exception): '
  - '^\s*(?:CMake (?:Error|Warning)(?: at \S+:\d+ \(| in |:)|In file included from|from \S+:\d+|Traceback \(|File ".*", line \d|at [\w$.]+\(|Call Stack \(|terminate called|what\(\):|thread ''.*'' panicked|checking (?:for|whether|if) .*\.\.\.|Caused by:|compilation terminated)'
  - '^\s*(?:Segmentation fault|Aborted|Killed|Illegal instruction|Bus error)(?: \(core dumped\)|: \d+)?$|^\s*(?:Program|Thread \d.*) (?:received|terminated with) signal'
  - '^[a-z][\w.+-]+: [A-Z(][a-z]|^(?:cp|mv|rm|ln|ls|mkdir|tar|sed|sh|bash|ld|ar|cc|gcc|g\+\+|cmake|install|chmod|env|insmod|modprobe): \S'
  - '^[a-z][\w./@()-]*(?: [\w./@()-]+){0,2}: (?:[^:]+: )?(?:cannot|can''t|failed|unable|could not|invalid|unknown|unexpected|unrecogni[sz]ed|unsupported|no such)\b|^(?:[A-Z]+[ _])*(?:ASSERT\w*|FAIL\w*|ERROR|PANIC)(?:[ _][A-Z]+)* ?: ?\S|^\S+: \d+: [A-Z]'
  - '^.{0,30}(?:\[\d\d:\d\d:\d\d[.\d]*\]|\b\d\d:\d\d:\d\d[.,]\d{3})|^\s*\[[\w.-]+[\] ] ?(?:WARN(?:ING)?|ERROR|FATAL)\b'
  - '^[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ \S+: '
  - '^#\s+(?:A fatal error|SIG[A-Z]+ \(|EXCEPTION_\w+|Internal Error|JRE version|Java VM|Problematic frame|[CVJj] +\[)'
  - '^\d+\.\d{3}: \S|^\\?<\w+>: \S|^[a-z][\w.-]+: (?:warning|error): |^[a-z][\w.-]*:\d+: \S|^\[\w{3} \w{3} +\d+ \d\d:\d\d:'
  - '^\s*\S+ => \S*|^\s*(?:frame )?#\d+:? +0x|^\s*0x[0-9a-f]{6,}|^\s*\d{4}-\d\d-\d\d[ T]\d\d:|^[EWIF]\d{4,8} \d\d:'
  - '^[a-z]+(?:_[a-z]+)+ (?:setting )?is \d+:$|^(?:>= ?|-)\d: [A-Z]'

# Only a person writes so.
personal:
  - '(?:^|[\s(])(?:I|i)(?:[''’](?:m|ve|d|ll))? [a-z]|\bIm\b|(?i:(?:^|\s)(?:my|our|me|we|we[''’]\w+)[ ,.])'
  - '(?i)^(?:hi|hello|hey|dear|thanks|thank you)\b|\b(?:anyone|anybody|somebody|someone|any ideas?|(?:could|can|would) you)\b'
  - '(?i)^(?:how|what|why|is|are|does|do|can|could|would|will|should|any)\b.*\?\s*$'
  - '^(?:(?:[Bb]ut|However|Unfortunately|Sadly|And then|Then)\b,? [a-z]|(?:[Ii]t|This|That|[Ww]hich) (?:also |just |then |always |still )?(?:fails|crashes|hangs|gives|works|happens|seems|looks like)\b)| gives (?:an? |me |this )?errors?\b'

# Reads like a sentence, though a tool may print it too.
wordy:
  - '(?i)\b(?:the|an?|this|that|these|it|its|when|but|which|there|if|after|because|also|and|so)\b.*\s(?:the|an?|this|that|it|is|are|was|be|has|have|when|but|which|with|on|in|to|of|for|and|as)\b'
  - '(?i)\b(?:following|below|above|as follows|like this|here)\b.{0,30}$|^[A-Za-z][\w'' ]*:$'
  - '^(?:c?make|ninja|meson|pip3?|cargo) (?:\w+ )?(?:fails|dies|stops|crashes|gives|says|complains|does ?n.?t|does not|can.?t|cannot)\b'

prompt: '^\s*(?:\(\S+\) )?(?:\$|❯|➜|%|PS [A-Z]:\S*>|\[?[\w.-]+@[\w.-]+[^$#]{0,80}[$#]|\S*\$)(?: |$)|^\s*(?:[A-Z]:\\\S*>|\$|\(gdb\) )[\w./]'

command:
  - '^\s*[#>] ?(?:\.{0,2}/[\w./-]+|[a-z][\w.-]*)(?: [^:]*)?$'
  - '^\s*(?:sudo |[A-Z_]+=\S+ |\.{1,2}/[\w./-]+(?: [^:]*)?$|(?:cd|git|mkdir|export|source|echo|cat|ls|apt|apt-get|dnf|yum|dpkg|rpm|brew|pip3?|cargo|docker|sysctl|modprobe|conda|spack|python[\d.]*|java|mpirun|set) [^:]|(?:cmake|make|ninja)(?: [^:]|$))'
  - '^\s*[a-z./][\w./+-]*(?: [a-z][\w-]*)? --?[a-zA-Z]'

# Matched against commands only.
build_command: '(?:^|[\s$#>/])(?:[cgq]?make|ninja|meson|scons|bazel|msbuild|mvn|gradlew?|configure|auto(?:gen\.sh|reconf)|bootstrap\S*|(?:build|install)[\w-]*\.(?:sh|py|bat)|setup\.py|makepkg|dkms|yarn|gcc|g\+\+|clang(?:\+\+)?|nvcc|hipcc|(?:pip[\d.]*|npm|gem|cargo|go|conda|spack|conan|vcpkg|brew|docker|pecl|bundle) (?:-\S+ )*(?:install|i|build|get|wheel))(?:\s|$)'

# Prepares, or shows the system; it is not what failed.
side_command: '(?:^|[$#>] ?)\s*(?:sudo )?(?:cd|ls|ll|cat|echo|export|source|mkdir|git|uname|lsb_release|lscpu|lspci|which|ldd|file|grep|apt\S*|dnf|yum|dpkg|rpm|nvidia-smi)(?:\s|$)| (?:--?version|-V)$'

# Under such a heading the author says what ought to be, not what is.
aside_heading: '(?i)^(?:expected|what (?:did|do) you expect|describe (?:the solution|alternatives|your ideal)|propos|suggested|alternatives|acceptance|motivation|possible (?:fix|solution))'

# What comes next is the message that the author means.
introduces_output: '(?i)\b(?:errors?|messages?|exception|warning|fail\w*|complain\w*|outputs?|logs?|says?|saying|answers|tells me|prints?|shows|reports|throws|(?:I|we) (?:\w+ )?(?:get|got|see|receive)|getting|gives?|ends? (?:in|with))\b'

# Without a colon, only such an ending points to what comes next.
points_below: '(?i)\b(?:this|these|following) (?:\w+ )?(?:errors?|messages?|output)(?: messages?)?[ .]*$'

# ---- What does a tool's line tell? ----

# A line of a backtrace.
frame: '(?:^|\s)#\d+:? +(?:0x[0-9a-fA-F]+|\w[\w:~<>]* ?\()|\[ ?\d+\] \S+\(|\(\S*\+0x[0-9a-f]+\) ?\[0x|^\s*(?:(?:# )?[CVJj] +\[|0x[0-9a-f]+ in \S|@ +0x[0-9a-f]+ |at [\w$.]+\(|\d+:? +(?:0x[0-9a-f]+|\S+ +0x[0-9a-f]+|\w+::\w+))|\[\d+\] \(\S+\[[0-9a-f]+\] <= |\.(?:dll|exe)!\w|File ".*", line \d'

log_line: '^\s*(?:\[?(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d|\[?(?:INFO|WARN|DEBUG|ERROR)\b|(?:\w+=\S+ )?level=\w)'

# A step that has begun. To name the one at which a build stops is not to give its error.
progress: '^\W*(?:\[[^\]]*\] *)?[A-Za-z]{3,}ing \S'

# Output that tells of a state, not of progress.
state: '^\s*(?:[\w./+-]+: )?(?:[A-Za-z]+ ){1,6}(?:is|are|was|has|have|must|needs?|requires?|should) \w|^\s*(?:[\w./+-]+: )?(?:Please|No) [a-z]'

# What only a build prints, and a prompt at which one was started.
build_output: '^\s*(?:\[ *\d+%\] |\[\d+/\d+\] (?:Build|Link|Generat|Compil)|-- (?:The \w+ compiler|Configuring|Found|Check)|CMake Error|\S*make(?:\.exe)?(?:\[\d+\])?: |ninja: |scons: |checking (?:for|whether)|Compiling \S+ v\d|\S+: recipe for target|collect2: |cc1\w*: \w+ warnings|In file included from|\S+:\d+: warning: .*\[-W|Building wheel|Collecting [\w.-]+(?:[=<>]\S+)?$)|[$#>] (?:sudo )?(?:make|cmake|ninja|\./configure|\./build\.\w+)(?: |$)'

# Marks of a CI job. Whoever reports one mostly works on the project, and has the whole log.
ci_run: '/actions/runs/\d|/__w/|[/\\]_work[/\\]|/home/runner/|##\[error\]|Process completed with exit code|(?i:\[ci\])|\bCI\b'

# A line of output that reads like bad news, though no rule knows it.
complaint: '(?i)\b(?:errors?|fail(?:ed|s|ure)?|fatal|cannot|can''t|could ?n[o'']t|can not|unable|denied|invalid|illegal|unsupported|unknown|unrecogni[sz]ed|unexpected|missing|bad|abort\w*|timed out|too (?:old|new|many|few|large|big|small|long|short)|overflow|exhausted|insufficient|incompatible|malformed|is (?:locked|busy)|already (?:running|in use|attached)|no such|undefined|fault|unhandled|assert\w*|must not be|exception|refused|corrupt\w*|mismatch|aucun fichier|nicht gefunden|没有那个文件|нет такого файла|(?:not|\w+n''t) (?:been |yet |an? )?(?:valid|found|defined|match|supported|available|permitted|allowed|exist|installed|loaded|enabled|recogni[sz]ed|implemented|initiali[sz]ed|look|work)|no \w+(?: \w+)? (?:found|available|detected))\b|(?-i:_ERROR|ERROR_)|: \*\*\* \w|^\W*not an? '

no_complaint: '(?i)^\s*(?:-- |checking |//|/\*|\* |#|ii |[+-]{1,3} )|[;{}]$|\b(?:0|no) (?:errors?|fail\w*)|(?:errors?|fail\w*)\W+0\b|error rate|deprecat|-unknown|\[unknown\]|-W\S*error|/\w*error|^\s*https?://[^\s?]+(?:\?.*)?$|\s-[DIWfl]\S+\s.*\s-[DIOWco]|\b(?:if|return|print\w*|except|raise)\b.*[(:]'

# All that is printed when a program dies without a word of its own. The C library's last words name no place in it.
bare_crash: '(?i)segmenta|speicherzugriffsfehler|violación de segmento|сегментир|段错误|segfault|sigsegv|\baborted\b|core dumped|bus error|signal (?:6|11)\b|(?:code|status) -?(?:139|134|11)\b|0xc0000005|\b(?:malloc|free|realloc|munmap_chunk)\(\): |double free or corruption|stack smashing detected|corrupted (?:double-linked list|size vs)'

# An unknown tool's word that a step failed, with no reason given.
bare_failure: '(?i)\b(?:failed|failure|errors? occurred|did not succeed)[.!* ]*$|\bfailed to (?:build|compile|install|configure)\b[^:]*$|\berror (?:during the build|in configuration process)|\b(?:couldn''t|could not) be built\b|\btoo many errors|^\W*error\W*$|" failed with error code \d|\.\.\. ?error$|\bfailed \(\w+ phase\)|\bfailed\W+(?:please )?(?:see|check) \S*(?: \w+)? ?log|\bfailed at the \S+ \w+ script|\bfailed to run custom build command for|\bERR! (?:code ELIFECYCLE|errno\b|.*" failed with \d)'

# ---- Errors within the author's words ----

# A message that follows its lead-in on the same line, without quotes.
retold: '(?i)\b(?:says|saying|prints|tells me|(?:gives?|gets?|got|getting|shows|with) (?:\w+ ){0,2}(?:error|message|notice)) ?: +\S+ \S+ \S'

# A title that is a tool's message as it stands.
message:
  - '^(?:[\w./+-]+: )?(?:[Ff]atal |FATAL )?(?:error|Error|ERROR|FATAL|fatal|panic|\w+(?:Error|Exception))(?:\[\w+\])? ?: *\S+ \S'
  - '^\S+: \d+: \S|\S: (?:No such file|Permission denied|Operation not|Invalid argument|No such device)'
  - '^[a-z]+ing [\w ]+ failed\b|^[`"“][^`"”]+ [^`"”]+[`"”]$|^(?:Failed|Unable) to [^:]+: \S'

# A title that holds a message after a lead-in.
titled_error: '\w: +\S+ \S+ \S'

# The line names an error that its author does not have, or no longer has.
hearsay:
  - '(?i)^(?:do|did) you (?:\w+ )?(?:see|get)\b|\bif you (?:still |also )?(?:see|get)\b|\b(?:usually|typically|often) means\b'
  - '(?i)[`"”] (?:error )?(?:is|was|has) (?:now )?(?:gone|fixed|solved|resolved)\b'

# Names a failure only to say that there is none. It is erased before the prose rules are matched.
denial:
  - '(?i)\b(?:no|without(?: any)?|not any|zero|free of) (?:\w+ )?(?:errors?|problems?|crash(?:es|ing)?|failures?|hang(?:s|ing)?)\b(?: (?:or|and) (?:errors?|warnings?|crash\w*))?'
  - '(?i)(?:n''t|\bnot|\bnever|\bno longer) (?:\w+ly )?(?:crash|hang|fail|freeze|segfault|abort)\w*'

# ---- Titles, labels and issue types ----

# Kinds of title that ask for a change. They decide nothing: the models weigh them.
wishful_titles:
  order: '(?i)^(?:\W*\[[^\]]*\]\W*|[\w./-]+(?: [\w./-]+)?: )?(?:please )?(?:add|allow|support|implement|provide|improve|enable|expose|export|document|explain|clarify|describe|mention|recommend|let|make|use|avoid|consider|introduce|include|offer|warn|report|show|display|print|say|tell|handle|detect|check|remove|drop|deprecate|replace|rename|refactor|rework|move|split|merge|switch|migrate|upgrade|update|publish|release|ship|package|create|give|log|catch|look|investigate|track|reduce|simplify|extend|integrate|port|bundle|ignore|skip|hide|disable|automatically|optionally|don''t|do not) [^:-]'
  wish: '(?i)\b(?:should|ought|would be (?:nice|good|great|useful)|better|clearer|friendl\w+|more (?:helpful|useful|informative)|misleading|confusing|unhelpful|(?:ability|option|way) to)\b'
  tag: '(?i)^\W*(?:fr|rfe|rfc|feat\w*|feature request|request|proposal|suggestion|idea|enhancement|docs?|documentation|wip|todo|improvement)\b\W*[\]:)-]|\breadme\b'

# "Export fails on Windows" only looks like an order.
failed_command_title: '(?i)^(?:\W*\[[^\]]*\]\W*|[\w./-]+(?: [\w./-]+)?: )?\w+ (?:error|fail|problem|issue|crash|of\b|is\b|does|not\b)'

question_title: '(?i)^\W*(?:how|what|why|where|which|is|are|can|could|does|do|any|question)\b|\?\s*$'

failure_title: '(?i)\b(?:fail\w*|errors?|crash\w*|broken|cannot|can''t|unable|bug)\b|(?:n''t|\bnot) work'

wishful_sentence: '(?i)\b(?:would be (?:\w+ )?(?:nice|good|great|useful|helpful|handy|better)|could (?:you|we) (?:please )?(?:add|have|make|provide|support)|(?:we|it|this) (?:should|ought)|I(?:''d| would) (?:like|love)|I (?:suggest|propose)|my suggestion|please add|needs a better|(?:how|what) about|why not (?:just )?[a-z]+|any chance (?:of|for|to))\b'

# A title that its author marked once the trouble was over.
solved_title: '(?i)[\[(] *(?:(?:re)?solved|fixed) *[\])]|^\W*(?:re)?solved\b|(?-i:\b(?:RE)?SOLVED\b)|[-:,] (?:re)?solved\W*$'

# Marks a post as a wish or a task.
proposal_tag: '(?i)^(?:.*[\s:/-])?(?:feature(?:[ _-]?req\w*)?|enhancement|proposal|suggestion|idea|rfc|rfe|wishlist|task|epic|roadmap)s?\W*$'
