# Sources that never arrived: submodules, clones, downloads, patches and images.
rules:
  - id: submodule-missing
    pattern:
      - 'does not contain a CMakeLists\.txt file|ERROR: Subproject exists but has no'
      - 'add_subdirectory given source "(?:\S*/)?(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|vendor|submodules?|deps)/'
      - 'No rule to make target .(?:\S*/)?(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|vendor|submodules?|deps)/'
      - '(?:ninja: error: |Nonexistent build file |fatal error: )''?\S*(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|submodules?)/'
      - '(?:ninja: error: |fatal error: )''?[\w./-]{0,200}\b(?:vendor|deps)/'
      - '(?:failed to read `|can''t cd to )(?:\S*/)?(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|vendor|submodules?|deps)/'
      - '(?:No rule to make target .|make(?:\[\d+\])?: \*\*\* |fatal error: .?|can.t cd to |cd: )(?:\S*/)?(?:libbpf|bpftool|googletest|abseil-cpp|pybind11|perfparser)/(?:src|include|googletest|absl)\b'
      - '(?:make(?:\[\d+\])?: \*\*\* |Cannot find source file: +)\S*(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|submodules?)/\S+(?:: No such|$)'
      - '(?i)(?:missing|maybe|try|forg[eo]t)\b.{0,60}git submodule (?:update|init)'
      - '(?i)submodules?\b.{0,40}\b(?:not (?:been )?(?:initiali[sz]ed|checked out|found|downloaded)|is (?:missing|empty))'
      - '(?i)(?:did you (?:forget to )?run|please run|error:.*) .?git submodule (?:update|init)'
    unless:
      - '(?:target|error:) \S+\.(?:o|a|so|pb\.h|stamp)''|^\s*-- |(?i)warning'
      - '\becho "'
      - 'fatal error: .?pybind11/'
    type: source-fetch
    phase: build
    fixes: &submodules
      - id: fetch-submodules
        text: >-
          That directory looks like a Git submodule that was never fetched. Run `git submodule update --init --recursive`
          in the checkout and configure again. GitHub's source archives leave submodules out, so if you downloaded one,
          use `git clone --recursive` instead.
        source: https://github.com/git/git/blob/master/Documentation/git-submodule.adoc
        tried: '(?i)\b(?:ran|did|tried|already)\b[^.\n]{0,40}submodule|clone\b[^\n]*--recurs'
    match:
      - '  does not contain a CMakeLists.txt file.'
      - 'make: *** No rule to make target ''third_party/x/y.c'', needed by ''a''.  Stop.'
      - 'missing libbpf source - maybe do ''git submodule init && git submodule update'''
    no_match: ["make: *** No rule to make target 'src/y.c', needed by 'a'.  Stop.", "ninja: error: 'third-party/x/download.stamp'"]

  - id: submodule-source-missing
    pattern: '^\s*Cannot find source file:\s*$'
    near: '(?m)^\s*(?:\S*/)?(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|vendor|submodules?|deps|imgui|perfparser|googletest|libbpf)/\S+\.\w+$'
    when: {lacks: '(?i)/_deps/'}
    type: source-fetch
    phase: build
    fixes: *submodules
    match: ["CMake Error at CMakeLists.txt:9 (add_library):\n  Cannot find source file:\n\n    third_party/imgui/imgui.cpp"]
    no_match: ["CMake Error at CMakeLists.txt:9 (add_library):\n  Cannot find source file:\n\n    src/main.cpp"]

  - id: submodule-said-missing
    pattern:
      - '^\s+git submodule (?:update|init)\b'
      - '(?:third[_-]?party|3rd[_-]?party|[eE]xternals?|extern|vendor|submodules?)/\S+ (?:does not(?: exist|$)|is (?:empty|missing)|not found)'
    near: 'CMake Error at .*\((?i:message)\)|configure: error: '
    unless: '^\s*-- |(?i)warning'
    type: source-fetch
    phase: build
    fixes: *submodules
    match:
      - "CMake Error at CMakeLists.txt:31 (message):\n  The sources are incomplete. Run\n\n  git submodule update --init"
      - "CMake Error at CMakeLists.txt:26 (message):\n  /src/external/zlib/zlib.h does not exist"
    no_match: ['  git submodule update --init']

  - id: submodule-missing-translated
    pattern: '(?:Keine Regel|Aucune règle|ninguna regla|Nessuna regola|Sem regra|Нет правила|没有规则|沒有規則|必要なターゲット).*(?:third[_-]?party|3rdparty|external|vendor)/'
    type: source-fetch
    phase: build
    fixes: *submodules
    match: ["make: *** 没有规则可制作目标'third_party/x/y.c'，由'a' 需求。 停止。"]
    no_match: ["make: *** 没有规则可制作目标'b.o'，由'a' 需求。 停止。"]

  - id: clone-needs-ssh-key
    pattern: ['git@[\w.-]+: Permission denied \(publickey', '^(?:Permission denied \(publickey\)|Host key verification failed)\.']
    near: 'Cloning into|remote repository|clone of|git@'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          A dependency is cloned over SSH, which needs a key even for a public repository. Have Git use HTTPS instead,
          then retry: `git config --global --add url."https://github.com/".insteadOf git@github.com:`.
        caution: 'This affects all your clones; undo it with `git config --global --remove-section url."https://github.com/"`.'
        source: &instead-of https://github.com/git/git/blob/master/Documentation/config/url.adoc
        when: {mentions: 'git@github\.com'}
    match: ['git@github.com: Permission denied (publickey).']
    no_match: ['admin@node1: Permission denied (publickey).']

  - id: git-protocol-retired
    pattern: ['unauthenticated git protocol on port 9418', 'fatal: unable to connect to github\.com', 'clone of ''git://github\.com/']
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          GitHub no longer serves `git://` addresses. Have Git use HTTPS for them, then retry:
          `git config --global --add url."https://github.com/".insteadOf git://github.com/`.
        source: *instead-of
    match: ['  The unauthenticated git protocol on port 9418 is no longer supported.']
    no_match: ['fatal: unable to connect to git.example.org:']

  - id: clone-failed
    pattern:
      - 'does not appear to be a git repository|fatal: (?:repository ''.*'' (?:not found|does not exist)|unable to access ''|could not read Username|Authentication failed for|early EOF|[Tt]he remote end hung up)'
      - 'fatal: (?:invalid reference|reference is not a tree|Remote branch \S+ not found|couldn''t find remote ref|remote error|No url found for submodule|Needed a single revision|Fetched in submodule path)'
      - 'error: (?:RPC failed|Server does not allow request for unadvertised object)'
      - 'konnte nicht auf .* zugreifen|impossible d.accéder à .http|no es posible acceder a .http|无法访问 .http'
    type: source-fetch
    phase: build
    match: ["fatal: '/srv/git/dep.git' does not appear to be a git repository", 'fatal: invalid reference: v9']
    no_match: ['fatal: No names found, cannot describe anything.']

  - id: fetch-step-failed
    pattern:
      - 'Could not read from remote repository|Konnte nicht vom Remote-Repository lesen|Impossible de lire le dépôt distant|No se pudo leer del repositorio remoto|Не удалось прочитать из внешнего репозитория|无法读取远程仓库'
      - 'clone of ''.*'' into submodule path|Failed to (?:clone repository|checkout tag|recurse into submodule|clone '')'
      - 'CMake Error at \S*(?:-gitclone|-gitupdate|-download-\w+|/(?:download|verify)-[\w.-]+)\.cmake'
    type: source-fetch
    phase: build
    generic: true
    match: ['fatal: Could not read from remote repository.']
    no_match: ["Cloning into 'dep-src'..."]

  - id: not-a-git-checkout
    pattern: 'fatal: [Nn]ot a git repository'
    type: source-fetch
    phase: build
    weight: symptom
    when: {mentions: 'CMake Error|\*\*\* |CalledProcessError|error:'}
    fixes:
      - id: clone-instead-of-archive
        text: >-
          The build asks Git about the sources, and a downloaded archive has no Git data. Get them with
          `git clone --recursive <url>` instead.
        source: https://github.com/iovisor/bcc/blob/master/INSTALL.md
        when: {mentions: '(?i)tarball|\.tar\.gz|\bzip\b|-ma(?:ster|in)/', lacks: 'git clone'}
    match: ['fatal: not a git repository (or any of the parent directories): .git']
    no_match: ['Initialized empty Git repository in /src/.git/']

  - id: git-dubious-ownership
    pattern: 'fatal: (?:detected dubious ownership in repository|unsafe repository)'
    type: configure-error
    weight: error
    fixes:
      - text: >-
          Git refuses a checkout that belongs to another user, as under `sudo` or in a container. Build as its owner, or
          run `git config --global --add safe.directory <path>` as the user who builds.
        caution: Git will then run that repository's hooks as you, so list only one that you trust; `--unset-all safe.directory` undoes it.
        source: https://github.com/git/git/blob/master/Documentation/config/safe.adoc
    match: ["fatal: detected dubious ownership in repository at '/src'"]
    no_match: ['git config --global --add safe.directory /src']

  - id: download-failed
    pattern:
      - 'error: downloading ''.*'' failed|Each download failed|does not match expected value$|file DOWNLOAD HASH mismatch'
      - 'curl: \((?:6|7|18|22|28|35|56|60)\) |wget: unable to resolve host|\d ERROR 40[34]: '
      - 'tar: This does not look like a tar archive|gzip: stdin: not in gzip format|End-of-central-directory signature not found'
      - 'ERROR: (?:Neither a subproject directory nor|could not get \S+ is the internet|Automatic wrap-based subproject downloading)'
      - 'Error downloading \[|An error occurred during the fetch of repository|FetchError: |All fetchers failed|ChecksumError: '
      - 'pull access denied|manifest for \S+ not found'
      - '(?:^|[:\]] )(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not) (?:download|clone) \S'
      - '(?i)\b(?:sha-?\d+|md5|checksum|hash sum) mismatch'
      - 'urllib\S*\.(?:HTTPError: HTTP Error 40[34]|URLError: )|Could not resolve host: '
      - 'gyp ERR! stack Error: (?:connect|getaddrinfo|read) E(?:TIMEDOUT|CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN)\b'
      - '^npm (?:ERR!|error) 40[13] (?:Unauthorized|Forbidden)'
    unless:
      - 'repository .local_config_'
    type: source-fetch
    phase: build
    weight: error
    match:
      - 'curl: (22) The requested URL returned error: 404'
      - 'tar: This does not look like a tar archive'
      - 'gyp ERR! stack Error: connect ETIMEDOUT'
    no_match: ['-- Downloading... done']

  - id: certificate-not-trusted
    pattern:
      - 'server certificate verification failed|SSL certificate problem: (?:unable to get local issuer|self.signed)|CERTIFICATE_VERIFY_FAILED'
      - 'cannot verify \S+ certificate, issued by|x509: certificate signed by unknown authority'
    near: '(?i)clon|download|fetch|unable to access|pip|curl|wget|Connecting to'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          The download's certificate is not trusted here. Update your system's `ca-certificates`. Behind a company proxy,
          name its CA file in `GIT_SSL_CAINFO`, `CURL_CA_BUNDLE` or `PIP_CERT` instead of turning verification off.
        source: https://github.com/pypa/pip/blob/main/docs/html/topics/https-certificates.md
    match:
      - 'fatal: unable to access ''https://example.org/dep.git/'': server certificate verification failed. CAfile: none'
      - "Downloading hwloc\nERROR: cannot verify github.com's certificate, issued by 'CN=Example CA':"
    no_match: ['server certificate verification OK']

  - id: patch-failed
    pattern: 'error: .*patch does not apply|Patch failed at \d+|Hunk #\d+ FAILED at'
    type: source-fetch
    phase: build
    weight: error
    match: ['error: CMakeLists.txt: patch does not apply']
    no_match: ['Hunk #1 succeeded at 12 (offset 2 lines).']

  - id: subdirectory-absent
    pattern: 'add_subdirectory given source "[\w-][\w./-]*" which is not an'
    type: source-fetch
    phase: build
    fixes:
      - id: fetch-submodules
        text: >-
          That directory is missing from your sources, and is probably a Git submodule. Run `git submodule update --init
          --recursive` and configure again. GitHub's source archives leave submodules out, so if you downloaded one, use
          `git clone --recursive` instead.
        source: https://github.com/git/git/blob/master/Documentation/git-submodule.adoc
        tried: 'submodule update|--recursive'
    match: ['  add_subdirectory given source "miniupnp/miniupnpc" which is not an existing']
    no_match: ['  add_subdirectory given source "/usr/src/gtest" which is not an existing']

  - id: submodule-commit-absent
    pattern: 'fatal: reference is not a tree|Fetched in submodule path .* did not contain|Server does not allow request for unadvertised object|not our ref [0-9a-f]'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          The submodule's address may have changed. Run `git submodule sync --recursive`, then `git submodule update
          --init --recursive`. If a new clone fails in the same way, that commit was never published, and only the
          project can mend it.
        source: https://github.com/git/git/blob/master/Documentation/git-submodule.adoc
        when: {mentions: '(?i)submodule'}
        tried: 'submodule sync'
    match: ['fatal: reference is not a tree: 1234abcd']
    no_match: ['Submodule path checked out']

  - id: windows-path-too-long
    pattern: 'error: unable to create (?:file|symlink) .*: Filename too long'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          Windows limits a path to 260 characters. Run `git config --global core.longpaths true`, and clone again into a
          short path such as `C:\src`.
        source: https://learn.microsoft.com/en-us/windows/win32/fileio/maximum-file-path-limitation
        tried: 'longpaths'
    match: ['error: unable to create file third_party/a/b/c.txt: Filename too long']
    no_match: ['error: unable to create file a.txt: Permission denied']

  - id: git-lfs-missing
    pattern: 'git: ''lfs'' is not a git command|git-lfs(?: filter-process)?: (?:\d+: git-lfs: )?(?:command )?not found|version https://git-lfs\.github\.com/spec'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          The large files of this repository are kept with Git LFS, and you have only their pointers. Install `git-lfs`,
          then run `git lfs install` and `git lfs pull` in the clone.
        source: https://git-lfs.com/
        tried: 'git lfs pull'
    match: ['git: ''lfs'' is not a git command. See ''git --help''.']
    no_match: ['Git LFS initialized.']

  - id: clone-broke-off
    pattern: 'error: RPC failed; (?:curl (?:18|56|92)|result=(?:18|56))|fatal: early EOF|unexpected disconnect while reading sideband'
    type: source-fetch
    phase: build
    fixes:
      - text: >-
          The connection broke during a large clone, and Git cannot resume one. Fetch less at a time: add `--depth 1` to
          `git clone` or `git submodule update`. `git fetch --unshallow` brings the history later.
        source: https://git-scm.com/docs/git-clone
        tried: '--depth'
    match: ['error: RPC failed; curl 56 Recv failure: Connection reset by peer']
    no_match: ['error: RPC failed; HTTP 403 curl 22 The requested URL returned error: 403']
