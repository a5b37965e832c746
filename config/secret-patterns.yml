# What counts as a secret in a post or a log. Patterns are RE2, and may use a part as `{{ name }}`.
# Masking changes an error's signature, so a form must leave ordinary errors and source code alone.
parts:
  # The end of a name that says its value is secret.
  name: '(?:passw(?:or)?d|passphrase|secret(?:_key_base)?|token|_credentials|_pass|_pwd|_auth|(?:api|access|secret|private|auth|account|license)[_-]?key)'
  # What may stand around a name: quotes, Markdown and colour.
  closing: '(?:[\\"''*`\]]|&quot;|\x1b\[[0-9;]*m)*'
  space: '(?:[ \t\xa0]|&nbsp;|\*\* |\x1b\[[0-9;]*m)'
  # The start of a line, with the times and numbers that CI runners put before it.
  start: '^(?:[^\t\n]+\t[^\t\n]+\t)?(?:\S*\d\S* ){0,3}[ \t>-]*'
  quoted: '(?:\\?"((?:[^"\\\n]|\\[^"\n]|\\"[^\s,})])+)|''([^''\n]+))'
  # Punctuation at the end belongs to the sentence or the Markdown around it.
  bare: '([^\s"''`=\\](?:\S*[^\s"''`,.)\\])?)'
  value: '(?:{{ quoted }}|`?{{ bare }})'

# Values that only stand for a secret.
placeholders:
  - '^(?:\[masked\]?|\*+|\.{3}|…|x+|X+|<[^<>]*>?|\$\{.*|\$\(.*|\$[A-Z_a-z][A-Z_]*|%\w+%|%s|\{\w*\}|\{\{)[;,"''\]}]*$'
  - '(?i)^(?:none|null|nullptr|nil|(?:bool:)?(?:true|false)|yes|no|on|off|-?\d{1,3}|\d+\.\d+|\[?(?:secure|redacted|hidden)\]?|your[\w-]*)[;,)}]*$'
  - '(?i)^(?:[a-z_]+\.)?(?:hf_|api_|auth_|access_)?{{ name }}[;,)\]]*$'
  - '^(?:self|this|args|cls)(?:\.|->)\w|^[, ]'
  - '^(?:~|\.{1,2}|/(?:home|root|etc|usr|var|run|tmp|opt))/'

# Each group of a `pattern` is masked, except where the whole match also fits `unless`.
# A pattern that is slow to search for has a `sign`: a simpler one that every match holds.
forms:
  - about: private keys
    sign: '-----BEGIN '
    pattern: '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?:(?:\s|\\n|\n{{ start }})+(?:[A-Za-z0-9+/=]{16,}|[A-Za-z0-9+/]+=+|(?:Proc-Type|DEK-Info): \S+))+)'
  - about: lines of a private key whose first line is out of sight
    sign: '-----END '
    pattern: '((?:{{ start }}[A-Za-z0-9+/]{20,}=*\r?\n)+(?:{{ start }}[A-Za-z0-9+/=]+\r?\n)?){{ start }}-----END [A-Z ]*PRIVATE KEY'
  - about: tokens of well-known services
    pattern: '\b(gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|(?:AKIA|ASIA)[0-9A-Z]{16}|AIza[\w-]{30,}|xox[abeprs]-[\w-]{10,}|hf_[A-Za-z0-9]{30,}|sk-[\w-]{24,}|npm_[A-Za-z0-9]{30,}|pypi-[\w-]{40,}|nvapi-[\w-]{30,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+)'
  - about: a URL's user and password, which may hold @ or /
    pattern: '(?:file)?://([^\s/:"''\[]*:(?:[^\s:"]|:+[^\s/"])+)@[\w\[.:-]+'
    unless: '^file:|^://[\w.@-]+:(?:2[12]|80|\d{3,5})[/'',]|@sha256:'
  - about: a token in place of a URL's user
    pattern: '://([\w%.~-]{16,})@'
  - about: a signed link
    pattern: '(?i)[?&](?:sig|signature|jwt|key|x-amz-signature|x-amz-credential)=([^\s&''"()<>]+)'
  - about: an HTTP header
    pattern: '(?i)(?:authorization{{ closing }}[:=]{{ space }}*[\\''"]*(?:\w+ +)?|\bbearer +)([\w.~+/=-]{8,})'
    unless: '(?i)[ :](?:authentication|authorization|credentials|permission|required|[a-z]+ed)\.?$'
  - about: a cookie
    pattern: '(?i)\bcookie: *[\w.-]+=([^\n"'']+)'
  - about: NAME=value, also with a CMake type
    pattern: '(?i){{ name }}(?::(?:string|internal|uninitialized))?{{ closing }}=(?:\x1b\[[0-9;]*m)*{{ value }}'
  - about: the short names PASS and Pwd, which also stand for a passed test, a compiler's pass and the working folder
    pattern: '(?i)(?:(?:^|[^\w-]|-D|--)(?:db|pg|ssh|user|admin|root|smtp|store|key)?(?:pass|pwd){{ closing }}=|["''](?:pass|pwd)\\?["''] ?: ?){{ value }}(?: fail)?'
    unless: '(?i)pwd\W*[=:] ?["'']?(?:[/~]|[a-z]:[\\/]|[\w.]+\(|`pwd)|\d+\W*fail|["'']: ?[^"''\\ ]'
  - about: a quoted value, as in JSON, YAML and source code
    sign: '(?i){{ name }}{{ closing }}{{ space }}*[:=]'
    pattern: '(?i)(?:\w+ )?{{ name }}{{ closing }}{{ space }}*(?::|=>?|:=){{ space }}*{{ quoted }}'
    unless: '(?i)^\w+ token: [\\''"]+(?:\D*|.{0,7})$'
  - about: NAME = value, but not a statement in source code
    sign: '(?i){{ name }}{{ closing }}{{ space }}+:?='
    pattern: '(?i)[\w.>*-]*{{ name }}{{ closing }}{{ space }}+(?:=>?|:=){{ space }}*`?{{ bare }}\S*'
    unless: '(?i)=>? *(?:[a-z_.:>*&-]+[(\[]|[^\s\d]+;$|[(\[{]\S{0,1}$|(?:new|await)$)|^(?:.*[.>*])?token\W+(?:\D*|.{0,7})$'
  - about: 'NAME: value, where the value is no word of a sentence'
    sign: '(?i){{ name }}{{ closing }}:'
    pattern: '(?i)[\w.-]*{{ name }}{{ closing }}:{{ space }}+`?{{ bare }}'
    unless: '(?i):\W+(?:[a-z]+(?:[''-][a-z]+)?[:;!]?|\S{1,4}|\S+:|[a-z]+\[\S+|\S+\()$|^token\W+(?:\D{0,19}|.{0,7})$'
  - about: 'NAME: value as a whole line or a whole header'
    sign: '(?i){{ name }}:'
    pattern: '(?i)(?:{{ start }}|["''`])(?:[\w.-]+token|[\w.-]*(?:passw(?:or)?d|passphrase|secret|(?:api|access|secret)[_-]?key)):{{ space }}*([^\s"''`:]{5,})(?:["''`]|[ \r]*$)'
  - about: a header that only ever holds a secret
    pattern: '(?i)\b(?:x-[\w-]*(?:key|token|secret)|(?:private|job|deploy)-token):{{ space }}*([^\s"''`]{4,})'
  - about: an option
    pattern: '(?i)(?:^|[\s"''`\[])--?[\w-]*{{ name }}(?:["''],)?{{ space }}+(?:{{ quoted }}|([^\s"''`<|-](?:\S*[^\s"''`,.)\]])?))'
    unless: '\s(?:\w{1,3}|option|flag|argument|parameter|requires?|required|must|with|when|instead|does|will|cannot|needs|from|[A-Z_]+_(?:TOKEN|KEY|PASSWORD))$'
  - about: curl's user and password
    pattern: '\bcurl\b[^\n]*?[ "''](?:-[A-Za-z]*[uU] ?|--(?:proxy-)?user[ =])(?:"[^\s:"]*:([^"\n]+)|''[^\s:'']*:([^''\n]+)|[^\s:"'']*:([^\s"''`]+))'
  - about: the same on a continued line
    sign: '-u(?:ser)? \S+:'
    pattern: '{{ start }}(?:-u|--user) ["'']?[A-Za-z][^\s:"'']*:([^\s"''`]+)'
    unless: '\b(?:root:root|\w+:(?:users|staff|docker))$'
  - about: short options of other programs
    pattern: '\b(?:(?:sshpass|(?:docker|podman) login[^\n]*?) -p ?|mysql\w* (?:[^\n]*? )?-p){{ value }}'
  - about: a line of a Dockerfile or a csh script
    pattern: '\b(?:ENV|setenv) +(?i:\w*{{ name }}) +{{ value }}'
  - about: a netrc line
    pattern: '\bmachine \S+ +login \S+ +password +(\S+)'
  - about: an XML element
    pattern: '(?i)<[\w.-]*{{ name }}>([^<\n]+)</'
