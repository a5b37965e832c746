# Failures that are described only in words. A rule sees one sentence at a time. One with a fix gives
# the post its type; a match of any other is a sign that the fitted models weigh.
rules:
  - id: unlinked-library
    scope: prose
    detector: unlinked-library
    type: library-load
    phase: run
    fixes:
      - id: no-as-needed
        text: |
          `lib{{ library }}` is given to the linker but missing from the program. With `--as-needed`, the default of many distributions' gcc, the linker drops a library from which the program uses no symbol, so its constructors never run. Switch that off just for this library; the flag must come before it:

          ```
          -Wl,--no-as-needed -l{{ library }} -Wl,--as-needed
          ```

          In SCons, add `-Wl,--no-as-needed` to `LINKFLAGS`. Check the result with `readelf -d PROGRAM | grep NEEDED`.
        source: https://sourceware.org/binutils/docs/ld/Options.html
        when: {os: [linux, bsd, android]}
        tried: '--no-as-needed'

  - id: said-library-not-linked
    scope: prose
    pattern:
      - '(?i)(?:\bnot|n''t|\bnever) (?:\w+ )?(?:show|list|appear|present|there|includ)\w*.{0,30}\b(?:in|by|under|from) (?:the )?(?:output of )?`?ldd\b'
      - '(?i)\bldd\b.{0,40}(?:\bnot|n''t|\bnever) (?:show|list|includ|mention)|\b(?:missing|absent) (?:from|in) (?:the )?(?:output of )?`?ldd\b'
    unless: '(?i)not found'
    type: library-load
    phase: run
    generic: true
    fixes:
      - id: keep-unused-library
        text: |
          With `--as-needed`, the default of many distributions' gcc, the linker drops a library from which the program uses no symbol. Put `-Wl,--no-as-needed` before that library's `-l` option and `-Wl,--as-needed` after it, then check with `readelf -d PROGRAM | grep NEEDED`.
        source: https://sourceware.org/binutils/docs/ld/Options.html
        when: {os: [linux, bsd, android], mentions: '(?i)\blink|\s-l\w', lacks: '\.so[.\d]* => /'}
        tried: '--no-as-needed'
    match: ["I link with -lprofiler but it does not show up in ldd.", "ldd on the binary doesn't list libtcmalloc"]
    no_match: ["ldd does not list it, it says not found", "ldd lists it"]

  - id: said-tests-fail
    scope: prose
    pattern:
      - '(?i)\b(?:tests|unit[ _]?tests?|test ?suite|test ?cases?|ctest|make (?:check|test)|\w+_(?:unit)?test(?:\.sh)?)\b`? (?:[\w.-]+ ){0,3}(?:fail|(?:do|does|did)(?: not|n''t) pass)'
      - '(?i)\btest (?:\w+_\w+ |run )?(?:fail(?:s|ures?|ing|ed)|is failing)|(?:\b|_)(?:sanity|self-?test|smoke test)\W? (?:check )?fail|\b(?:failing|failed|flaky|broken) (?:unit |integration )?tests?\b|\bfailures? in (?:\w+ )?tests'
      - '(?i)\b(?:tests|test ?suite|(?:unit|component|integration|regression) ?test|\w+_\w+ test|make (?:check|test)) (?:is |are )?(?:broken|hang|crash|segfault|times? out|not pass|gives?)'
    unless: '(?i)\b(?:my|our) (?:\w+ )?test|fails? to (?:build|compile|link)'
    type: test-failure
    phase: build
    generic: true
    match: ["3 unit tests fail on aarch64", "Test failures with gcc 13", "make check fails on ppc64", "test unwind_signal failed"]
    no_match: ["My test fails under the profiler", "The tests fail to compile"]

  - id: said-out-of-memory
    scope: prose
    pattern:
      - '(?i)\bout[ -]of[ -](?:memory|ram|disk|space|file descriptors)\b|\boom(?:[ -]?kill\w*)?\b|\btoo many open files|\b(?:disk|drive) (?:is |gets |fills )(?:full|up)'
      - '(?i)\b(?:eat|consum|us|tak|exhaust|fill|hog)\w* (?:up )?(?:all|more and more)(?: of)?(?: the| my)? (?:\w+ )?(?:memory|ram)\b|\b(?:memory|ram)(?: usage| use| consumption)? (?:keeps (?:on )?(?:grow|increas|ris)|grows (?:without|until|unbounded|indefinitely))|^(?:\W*bug\W*)?(?:possible |potential )?memory leak (?:in|when|with|on|after)\b'
    type: resource-exhausted
    generic: true
    match: ["The process gets OOM-killed after a minute", "It eats all my RAM", "memory usage keeps growing"]
    no_match: ["How much memory does it use?"]

  - id: said-hang
    scope: prose
    pattern:
      - '(?i)\bhang(?:s|ing|ed|up)?\b|\bhung\b|\bfreez(?:e|es|ing)\b|\bfrozen?\b|\bdead-?lock(?:s|ed|ing)?\b|\blivelock|\block(?:s|ed|ing) up\b|\block-?ups?\b|\bunresponsive|\b(?:infinite|endless|busy) loop|\bsits there|卡住|卡死'
      - '(?i)\bstuck\b|\b(?:never|not|\w+n''t) (?:ever )?(?:finish|terminat|exit|respond)\w*|\bnever (?:returns?|completes?|ends?|stops?|gets past)\b|\btakes forever|\b(?:makes|shows) no progress|\bstop(?:s|ped)? (?:responding|answering|reacting)|\bstucks\b|\b(?:wait|block|run|spin|loop|sit|load)\w* (?:\w+ )?(?:forever|indefinitely|endlessly)'
    unless: '(?i)\b(?:I|we)(?:''m| am|''re| are|''ve been| have been| got| get)? (?:\w+ ){0,2}stuck|\b(?:speed|values?|clock|frequency|usage|numbers?) (?:is |are )?(?:stuck|freez|froz)|\bstuck (?:with|at \d+ ?%? ?(?:mhz|$)|at (?:0|zero))|pip freeze|\b(?:to|can|should) freeze (?:the|a|an|all)\b|frozen (?:importlib|modules?)'
    type: hang
    generic: true
    match: ["The profiler hangs at exit", "It gets stuck on the first kernel", "record never finishes"]
    no_match: ["I am stuck with this", "pip freeze lists it", "What changed?"]

  - id: said-crash
    scope: prose
    pattern:
      - '(?i)\bcrash(?:es|ed|ing)?\b|\bseg(?:mentation|ment)?[ -]?(?:fault|violation)\w*|\bprotection fault|\bfails? an assert|\bsig(?:segv|abrt|bus|ill|fpe)\b|\bsegv\b|\bcore[ -]?dump\w*|\bdump(?:s|ed) core|\baccess violation|\bstack ?overflow (?:when|while|on|in|error|exception)|\b(?:app\w*|game|program|process|window|viewer|gui) (?:just )?(?:dies|closes|vanishes|goes down)\b|\bhas stopped working|\bbsod\b|\bblue ?screen|\b(?:machine|system|computer|laptop|server|host|node|pc|device) (?:\w+ly )?(?:reboots|rebooted|resets)\b|\b(?:closes|quits|dies|disappears|shuts down) (?:immediately|instantly|unexpectedly|suddenly|silently|right after|as soon as|by itself|without (?:any )?(?:message|warning))|\b(?:immediately|instantly|unexpectedly|suddenly|silently) (?:closes|quits|dies)|\bexits unexpectedly|\bsignal (?:6|11)\b|^(?:abort|assertion) (?:in|when|on|at)\b|崩溃|段错误'
      - '(?i)\bpanic(?:s|ked|king)?\b|\babort(?:s|ed)\b|\bassert(?:ion)?s? (?:\w+ )?(?:fail|error|trigger|fire|hit)|\b(?:failed|failing|hits? an?|triggers? an?) assert|\bdouble[ -]free|\buse[ -]after[ -]free|\b(?:heap|memory|stack) corruption|\bnull (?:pointer )?deref|\billegal instruction|\bbus error|\b(?:unhandled|uncaught) exception'
    type: crash
    phase: run
    generic: true
    match: ["The GUI crashes when I open a trace", "I get a seg fault", "it hits an assertion"]
    no_match: ["See crashpad for an example", "The assertion documents the contract"]

  - id: said-no-permission
    scope: prose
    pattern:
      - '(?i)\bpermissions? (?:is |was )?(?:denied|errors?|problems?|issues?)|\baccess (?:is |was )?denied|\boperation not permitted|\b(?:insufficient|not enough|no|lacks?) (?:permissions?|privileges?)'
      - '(?i)\bonly works? (?:as|with|under) (?:root|sudo|admin)|\b(?:fails?|not work\w*|\w+n''t work) (?:without (?:root|sudo)|(?:as|for) (?:an? )?(?:non-?root|normal|regular|unprivileged))'
    type: permission
    phase: run
    generic: true
    match: ["I get permission denied when attaching", "It only works as root"]
    no_match: ["May I have permission to use the logo?"]

  - id: said-library-not-loaded
    scope: prose
    pattern:
      - '(?i)\b(?:can''?t|cannot|can not|could ?n[o'']t|unable to|fail\w* to) (?:load|dlopen) (?:the |an? )?(?:\S+ )?(?:shared (?:lib|obj)|librar|dll|\S+\.(?:so|dll|dylib)\b)'
      - '(?i)\S\.(?:so[.\d]*|dll|dylib)\b\S? (?:file )?(?:is |was )?(?:missing|not found|(?:cannot|can''t|could not) be (?:found|loaded))|\bmissing \S+\.dll\b'
    type: library-load
    phase: run
    generic: true
    match: ["It says MSVCP140.dll is missing", "The tool fails to load libcupti.so"]
    no_match: ["I cannot load the trace"]

  - id: said-hardware-unsupported
    scope: prose
    pattern:
      - '(?i)\b(?:unsupported|unknown|unrecogni[sz]ed) (?:\w+ )?(?:gpu|cpu|processor|hardware|device|card|(?:micro)?architecture|asic|chip)\b'
      - '(?i)\b(?:gpu|cpu|processor|hardware|device|card|architecture|asic|chip|gfx\w+|(?:rx|rtx|gtx|wx) ?\d+\w*(?: xt)?|\d{4} ?xt) (?:model )?(?:is |as )?(?:not |n''t |isn''t |un)(?:supported|recogni[sz]ed)'
    type: unsupported-hardware
    phase: run
    weight: hint
    generic: true
    match: ["It tells me that my GPU is not supported", "unsupported processor on Zen 4"]
    no_match: ["Which GPU is supported?"]

  - id: said-link-error
    scope: prose
    pattern: '(?i)\blink(?:er|ing|age)? (?:errors?|fail\w*)|\b(?:(?:fail\w*|unable) to|cannot|can''t|(?:does|will)(?: not|n''t)) link\b|\bundefined references?\b|\bunresolved external|\b(?:multiple definitions?|duplicate symbols?)\b'
    type: link-error
    phase: build
    generic: true
    match: ["I get linker errors with LTO", "The example fails to link"]
    no_match: ["The link in the README is dead"]

  - id: said-download-fails
    scope: prose
    pattern:
      - '(?i)\b(?:can''?t|cannot|could ?n[o'']t|unable to|not able to|fail\w* to) (?:download|clone|fetch|retrieve|check ?out|get (?:\S+ ){1,2}(?:package|tarball|archive))\b|(?:n''t|\bnot|cannot) be (?:downloaded|cloned|fetched)|\b(?:download|clone|cloning|submodule (?:update|init))\w* (?:\w+ )?fail'
      - '(?i)\bsubmodules? (?:\S+ ){0,2}(?:missing|empty|not (?:included|found|accessible)|private)|\bmissing (?:git )?submodules?'
    type: source-fetch
    phase: build
    generic: true
    match: ["The script fails to download boost", "the submodule is missing from the tarball"]
    no_match: ["Where can I download it?"]

  - id: said-toolchain-too-old
    scope: prose
    pattern: '(?i)\b(?:cmake|gcc|g\+\+|clang|llvm|compiler|rustc?|cargo|meson|toolchain)\b.{0,30}\btoo (?:old|new)\b|\bonly (?:builds|compiles|works) with (?:cmake|gcc|clang|llvm)\b|\b(?:requires|needs) a (?:newer|more recent) (?:version of )?(?:cmake|gcc|clang|compiler|rust)'
    type: toolchain-version
    phase: build
    generic: true
    match: ["The CMake in Debian 10 is too old"]
    no_match: ["This thread is too old"]

  - id: said-source-rejected
    scope: prose
    pattern:
      - '(?i)\bmissing `?(?:#include|include of)|#include ?<[\w./]+>`? (?:is )?missing|\b(?:was |is )?not declared\b|\bundeclared\b|\bimplicit (?:function )?declaration|\bincomplete type\b|\bredefinition of\b'
    type: compile-error
    phase: build
    generic: true
    match: ["Missing #include <cstdint> with GCC 13", "it says that uint8_t was not declared"]
    no_match: ["Please include the licence"]

  - id: said-dependency-missing
    scope: prose
    pattern:
      - '(?i)(?:\w\.h(?:pp)?\b\S?|\bheaders?|\binclude files?) (?:file |header )?(?:is |was |are )?(?:missing|not found|does(?: not|n''t) exist)|\b(?:missing|(?:can''?t|cannot|can not|could ?n[o'']t|unable to) find) (?:the )?(?:header |file )*\S+\.h(?:pp)?\b|cannot open (?:include|source) file'
      - '(?i)\b(?:cmake|configure|meson|build)\b.{0,20}(?:can''?t|cannot|can not|could ?n[o'']t|unable to|fails to|does(?: not|n''t)) (?:find|detect|locate)\b|\bmissing (?:build )?dependenc|\b(?:lacks|missing) (?:the |some )?(?:\w+ )?packages?\b|\bmissing from the (?:list of )?(?:dependenc|prerequisite|requirement)'
    type: missing-dependency
    phase: build
    generic: true
    match: ["elf.h is missing", "CMake does not find Qt"]
    no_match: ["I cannot find the example"]

  - id: said-wrong-data
    scope: prose
    pattern:
      # zeros
      - '(?i)\b(?:always|all|only|just|constantly|stays?|stuck at|remains?) (?:(?:be|is|are|at|reads?|returns?|shows?|reports?|gives?|get|displays?) )?"?(?:zero(?:e?s)?\b|0(?:\.0+)?(?:%|s\b|[ ,"]|\.?$)|nan\b|n/a\b)|\b(?:reads?|reading|returns?|returning|shows?|showing|displays?|reports?|reporting|gives?|are|get|getting) (?:as |back )?"?(?:zero(?:e?s)?\b|0(?:\.0+)?(?:%|[ ,"]|\.?$)|nan\b|n/a\b|negative\b)|\bzero (?:values?|counts?|samples|results?|readings?)'
      # wrong
      - '(?i)\b(?:wrong|incorrect|inaccurate|bogus|garbage|garbled|implausible|impossible|unrealistic|unreasonable|inconsistent|negative|nonsens\w+|abnormal|strange|weird|unexpected|corrupt\w*|truncated|incomplete|duplicated?|misattributed|misleading|distorted|skewed|suspicious|(?:extremely|absurdly|impossibly|unusually|abnormally|suspiciously) \w+) (?:[\w/-]+ ){0,2}(?:values?|results?|numbers?|counts?|counters?|data|metrics?|readings?|tim(?:e|es|ings?|estamps?)|durations?|stacks?|stack ?traces?|call ?stacks?|frames?|symbols?|names?|lines?|output|percentages?|usage|utili[sz]ation|bandwidth|frequency|temperature|power|traces?|profiles?|samples|measurements?|attribution|clocks?|size|events?|calls|flame ?graphs?|statistics|stats|load)\b'
      - '(?i)\b(?:values?|results?|numbers?|counts?|counters?|data|metrics?|readings?|tim(?:e|es|ings?|estamps?)|durations?|stacks?|frames?|symbols?|names?|output|percentages?|usage|utili[sz]ation|bandwidth|frequency|temperature|power|traces?|profiles?|stats|statistics|measurements?|graphs?|reports?)\b (?:[\w/-]+ ){0,4}?(?:wrong|incorrect|inaccurate|bogus|garbage|garbled|inconsistent|abnormal|strange|weird|unrealistic|negative|truncated|incomplete|corrupt\w*|differs? from|way off|(?:far|much|way|\d+x|times) (?:higher|lower|larger|smaller|longer|shorter|more|less|bigger) than (?:\w+ ){0,3}(?:expected|actual|real|theoretical|peak|reported)|(?:not|n''t|never) (?:change|increase|increment|move)\b|too (?:high|low|large|small|big)|(?:not|n''t) (?:\w+ )?(?:right|correct|accurate|match|add up|make sense)|(?:over|above|exceeds?|more than|greater than) 100 ?%)'
      - '(?i)\b(?:report|display|show|calculat|attribut|count|measur|resolv)\w* (?:\w+ )?(?:incorrectly|wrongly|twice)\b|\b(?:incorrectly|wrongly) (?:report|display|show|calculat|attribut|count|measur)|\balways (?:\w+ )?the same (?:value|number|reading)|\b(?:under|over|mis|double)-?(?:count|report|attribut)\w*'
      # absent
      - '(?i)\b(?:empty|blank) (?:[\w.-]+ )?(?:trace|profile|output|results?|report|flame ?graph|graph|csv|json|file|timeline|data|stacks?|call ?stacks?|table|view)|\b(?:traces?|profiles?|output|results?|reports?|flame ?graphs?|csv|json|files?|timeline|stacks?|table|view|tab)\b\S* (?:[\w.-]+ ){0,4}?(?:empty|blank)\b'
      - '(?i)(?:^|\b(?:but|and|get|gets|got|shows?|has|have|contains?|with|see|produces?|yields?|just|gives?|there (?:is|are|was|were)) |: |\] )no (?:[\w./-]+ ){0,2}(?:data|samples|output|results?|traces?|events|symbols|frames|stacks?|call ?stacks?|metrics|counters|kernels|zones|activity|function names|line numbers|process(?:es)?|profiles?|readings|values)\b'
      - '(?i)\b(?:missing|lost|loses|dropped|lacks?|unknown|unresolved|broken) (?:the |some |all )?(?:[\w/-]+ )?(?:data|samples|events|symbols|frames|stacks?|stack ?traces?|call ?stacks?|metrics|counters|kernels|zones|threads|function names|line numbers|records|information|columns?|primitives|markers|ranges|functions|calls|entries)\b|\b(?:data|samples|events|symbols|frames|stacks?|metrics|counters?|kernels?|zones|threads|functions?|names|records|calls|process(?:es)?|information|values?|usage|temperature|markers|ranges|lines|source(?: code)?|results?|bars?)\b\)? (?:[\w/-]+ ){0,3}?(?:missing|lost|dropped|left out|(?:not|n''t|never) (?:being |be |get |getting )?(?:show|print|saved|appear|listed|refresh|display|captur|record|collect|resolv|symboli[sz]|trac(?:ed|k)|report|visible|profiled|updat|demangl))|\[unknown\]'
      - '(?i)(?:\bnot|n''t|\bnever) (?:show|display|captur|record|collect|report|detect|produc|generat|list|see|get)\w* (?:any|anything|all)\b|\bnothing (?:is |was |gets )?(?:shown|shows|displayed|recorded|captured|collected|reported|written|appears?)|\b(?:shows?|records?|captures?|prints?|reports?|outputs?) nothing'
      - '(?i)(?:\bnot|n''t|\bnever) (?:show|display|captur|record|collect|report|produc|generat|creat|writ|list|resolv|contain|includ|see|get)\w* (?:[\w.-]+ ){0,3}(?:output|results?|data|samples|traces?|symbols|frames|stacks?|names?|metrics|counters|kernels|events|values|process(?:es)?|threads|zones)\b|(?:\bnot|n''t) (?:show|display|list) (?:up|my|the|all)\b'
      - '(?i)\b(?:output|results?|traces?|profiles?|reports?|files?|csv|json|svg|html)\b (?:[\w.-]+ ){0,2}(?:not|never|\w+n''t) (?:being |get |getting )?(?:creat|generat|produc|written)|\b(?:json|csv|trace|profile|output|results?|report|flame ?graph) (?:\w+ )?(?:has|contains|shows|holds) (?:only|just|one|a single)\b|\bonly (?:shows?|displays?|see) (?:\w+ ){0,2}(?:addresses|hex|unknown|one|a single)'
    type: wrong-data
    phase: run
    generic: true
    match:
      - "The counters are always zero"
      - "Incorrect line numbers in the report"
      - "GPU utilization is over 100%"
      - "The trace file is empty"
      - "No samples are collected"
      - "Kernel names are not shown"
      - "It doesn't record any events"
      - "The output file is not created"
      - "It can't show process names"
      - "The flame graph only shows hex addresses"
    no_match: ["The counters are documented here", "I use version 0.4", "Level Zero is installed"]

  - id: said-build-fails
    scope: prose
    pattern:
      - '(?i)\b(?:build|compil|install|configur|c?make)\w* (?:[\w.-]+ ){0,2}(?:fail|errors?\b|problems?\b|stops|breaks|is broken|(?:does|did)(?: not|n''t) (?:work|succeed|finish))'
      - '(?i)(?:\bfail\w* to|\bunable to|\bnot able to|\bcan ?not|\bcant|n''t|\bnot) (?:build|compile|install|make)\b|\bftbfs\b'
      - '(?i)\b(?:errors?|problems?|trouble|fail\w*) (?:\w+ ){0,3}(?:build|compil|install|configur)\w*'
    phase: build
    generic: true
    match: ["The build fails on arm64", "2.1 doesn't compile", "It fails to build", "compilation error with gcc 14", "Trouble while compiling"]
    no_match: ["The build takes a minute"]
