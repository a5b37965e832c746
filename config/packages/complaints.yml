# How to find what is missing in a build script's own sentence. The steps stand in the order in which they are taken.

# Left out: what stands before the message, addresses, options, remarks in brackets, quotes and banners.
noise:
  - '^.*?(?:\b(?:error|ERROR|Error|Exception|FATAL|[Ff]atal)\]?:|\d: \*\*\*|panicked at)(?: Problem encountered:)?'
  - '\w+://\S+|(?:^|[\s''"`(])(?:--|-D)\w\S*[^\s,.;)]|\b[A-Z_]+=\S*|-\d[\d.]*\.x\b|\b(?:apt|apt-get|yum|dnf|zypper|brew|pkg|port|pip3?) install .*'
  - '\((?:[^)]*\s[^)]*|v?\d[^)]*|-?dev(?:el)?|el)\)|\[el\]'
  - '[*"`<>=\[\]#\\]|\B''|''\B'
  - '(?i)\bat least(?: one of)?\b|\b(?:(?:header )?files?|headers?|librar\w+|packages?) for\b|\binclude (?:director\w+|dirs?|paths?)\b'

clause_end: '(?i)[.!?;](?: |$)| -+ |,? (?:please|so|but|because|since|unless|although|try|consider)\b|, and\b|\b(?:required|needed),? but\b'

# As in `but it was not found`, which speaks of the clause before it.
back_reference: '(?i)\W*(?:it|they|them|this|none)? ?(?:is|was|are|were|could|can|does|do)?\W*'

# The clause speaks of something that is there, or of what would happen without it.
not_absent:
  - '(?i)\b(?:is|are|was|version) too (?:old|new|low)\b|\b(?:upgrade|broken|incompatible|unsupported)\b|\b(?:does ?n.?t|does not|not) support|\bto be (?:built|compiled|configured) with|^\W*if\b'
  - '(?i)\b(?:not found|missing|function|support|symbol) (?:in|from) lib[a-z]'

# Each that matches gives `things`.
absent:
  - '(?i)(?P<things>(?:[^:]|::)*?)(?:n''t|\b(?:not|cannot|never)) (?:\w+ ){0,3}?(?:found|installed|present|available|detected|located|exist|usable)'
  - '(?i)^\W*(?P<things>[\w+.-]+): not found'
  - '(?i)\b(?:test|check) for (?P<things>\S+) failed'
  - '(?i)(?P<things>\blib\S+) (?:test|check) failed'
  - '(?i)(?P<things>(?:[^:]|::)*?)\b(?:unavailable|absent|missing\W*(?:$|,|or |on |from )|(?:is|are|was|were) (?:\w+ )?(?:required|needed|necessary|mandatory)|(?:required|needed)(?:\W*$|,| (?:to|for|by|in|when|but)\b)|(?:must|needs? to|has to|should) be (?:installed|present|available|[io]n ))'
  - '(?i)\b(?:find|locate|detect|link(?: to| with| against)?|build against|(?:must|not|sure you|to) have|lacks|needs?(?: to (?:have|get))?|requires?|depends on)\b:?(?P<things>[^:]*(?:::[^:]+)*)'
  - '(?i)(?:^\W*|[:,] |\b(?:you|system) (?:are |is )?)missing\b(?:(?: \w+){1,2}:|:)?(?P<things>.*)'
  - '(?i)\b(?:not found|missing|required|needed): (?P<things>.*)'
  - '(?i)(?:^\W*|[:,] |\b(?:there is|found) )(?:no|neither)\b(?P<things>.*)'
  - '(?i)\b(?:continue|build|built|compile|proceed|work) without(?P<things>.*)'
  - '(?i)\b(?:re)?install(?:ing)?\b:?(?P<things>.*)'

# What the thing is wanted for, and where it was sought.
purpose: '(?i)\b(?:to|for|in|on|at|by|via|with|within|when|while|from|which|that|if|before|first|using|under|anywhere|is|are|was|were|installed|found|or (?:use|run|rerun|pass|set|specify|configure|disable|check))\b(?:$|[^-.\w/].*)'

separator: '(?i),|\b(?:and|or|nor)\b| & '

# No package gives a `git tag`, a `kernel version`, a path, or a release that is long gone.
not_installable: '(?i)\b(?:repo|repository|checkout|submodules?|tags?|commits?|director(?:y|ies)|dir|folder|path|sources?|functions?|types?|symbols?|macro|variables?|options?|arguments?|parameters?|targets?|flags?|prefix|root|user|group|version)\W*$|^(?:the )?(?:path|location|directory) |(?:^|\s)/|\b(?:qt ?[34]|python ?2)\b'

# Forms that tell what kind of name it is.
shapes:
  - '(?P<header>[\w/+.-]+\.h(?:pp|h|xx)?)(?:$|[^\w.])'
  - '(?:^|\s)(?P<pkgconfig>[\w.+-]+)\.pc\b'
  - '(?:^|\s)-l(?P<library>[\w+.-]+)'
  - '\blib(?P<library>[\w+-]+)\.(?:so|a)\b'
  - 'library containing (?P<sign>\w+)'
  - '\b(?P<sign>\w+_\w+)\(\)'
  - '(?P<sign>python[\d.]*-config)\b'
  - '(?i:\b(?P<cmake_package>boost)(?:::|\.[a-z]))'
  - '(?P<perl_module>\b[A-Z]\w+(?:::\w+)+)'
  - '(?i:perl (?:module|package)) (?P<perl_module>[A-Z]\w+)'
  - '(?i)\bpython ?[\d.]* (?:module|package) (?P<python_module>[a-z]\w+)'
  - '(?i)(?P<python_module>[a-z]\w+) python ?[\d.]* (?:module|package)'
  - '(?i)\bpython ?[\d.]* (?P<python_module>[a-z]\w+) module'
  - '(?i)\b(?P<sign>python)(?: ?[\d.]* interpreter|$)'
  - '(?i)\b(?P<owner>Python) ?[\d.]* (?P<sign>development|headers?|librar\w+)'
  - '(?P<dependency>(?P<package>[a-z0-9][\w.+-]*-dev))\b'
  - '(?i)\b(?P<library>archive|audit|clang|edit|event|magic) (?:librar|header|dev)'
  - '(?P<dependency>(?P<program>[\w.+-]+)) (?:binary|executable|program|tool|utility|command)$'
  - '\b(?:binary|executable|program|tool|utility|command) (?P<dependency>(?P<program>[\w.+-]+))$'

fillers: '(?i)an?|the|any|some|your|either|both|one|of|missing|required|needed|working|usable|suitable|valid|viable|complete|set|system|recent|proper(?:ly)?|selected|external|shared|static|minimum|version|dev|devel|development|librar(?:y|ies)|libs?|headers?|includes?|files?|packages?|modules?|dependency|dependencies|support|explicitly'
