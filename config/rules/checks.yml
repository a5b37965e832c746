# The formatters, linters, type checkers and documentation builders that fail CI.
# What a check found is an `error`. Its summary is a `symptom` or a `hint`, and a fix there goes before the others.
# Fixes that rewrite the files share one id, so that only the first is given.
rules:
  - id: pre-commit-hook-failed
    pattern: '^(?P<check>\S.*?)\.{3,}Failed$'
    near: '^- hook id: '
    check: pre-commit
    phase: build
    weight: error
    generic: true
    match: ["clang-format.........Failed\n- hook id: clang-format\n- files were modified by this hook"]
    no_match: ["clang-format.........Passed\n- hook id: clang-format", 'Opening the device.....Failed']

  - id: named-check-failed
    pattern: '^(?P<check>\S.*?)\.{4,}Failed$'
    check: pre-commit
    when: {mentions: '(?i)pre-commit|hook id: |(?:format|lint|black|ruff|isort|flake8|mypy|spell).*\.{4}Failed'}
    phase: build
    weight: symptom
    generic: true
    fixes: &run-pre-commit
      - id: reformat
        text: >-
          Run `pre-commit run --all-files`. It corrects what it can, and lists what is left for you.
          Then commit the changes.
        source: https://pre-commit.com/#pre-commit-run
    match: ['clang-format....Failed']
    no_match: ['clang-format....Passed']

  - id: pre-commit-hook-named
    pattern: '^- hook id: \S'
    follows: '\.{3}Failed$'
    check: pre-commit
    weight: hint
    generic: true
    fixes: *run-pre-commit
    match: ["mypy...Failed\n- hook id: mypy"]
    no_match: ["mypy...Passed\n- hook id: mypy"]

  # The project's own advice. Only the name of a target or script is taken from the log.
  - id: make-target-reformats
    pattern: '(?i:\b(?:run|running|use|try)):? +[`''"]?make (?P<target>[\w-]*(?:format|fmt|style|indent|lint-fix|fix-lint)(?:[\w-]*\w)?)'
    unless: &only-looks '^\+|(?i)check|verify|\becho\b|^Run \S+ \S+(?: \S+)?$'
    check: formatting
    phase: build
    weight: hint
    generic: true
    fixes:
      - id: reformat
        text: The log says to run `make {{ target }}`. Then commit the changes.
        source: https://www.gnu.org/software/make/manual/html_node/Goals.html
    match: ["The code is not formatted. Please run 'make format'."]
    no_match: ['Run make check-format', 'Please run make install']

  - id: package-script-reformats
    pattern: '(?i:\b(?:run|running|use|try)):? +[`''"]?(?P<runner>npm|pnpm|yarn) (?:run )?(?P<script>(?:format|fmt|prettier|fix|lint-fix)[\w-]*)(?:[^\w:-]|$)'
    unless: *only-looks
    check: formatting
    phase: build
    weight: hint
    generic: true
    fixes:
      - id: reformat
        text: The log says to run `{{ runner }} run {{ script }}`. Then commit the changes.
        source: https://docs.npmjs.com/cli/commands/npm-run
    match: ['Please run `npm run format` and commit the result']
    no_match: ['Run `npm audit` for details.']

  - id: own-script-reformats
    pattern: '(?i:\b(?:run|running|use|try)):? +[`''"]?(?:\./)?(?P<script>(?:\w[\w-]*/)*[\w-]*(?:format|formatter|format_code|format-code|fmt|style)\.(?:sh|py))(?:[`''"]|\.?$| (?:to|and|before|locally)\b)'
    unless: *only-looks
    check: formatting
    phase: build
    weight: hint
    generic: true
    fixes:
      - id: reformat
        text: The log says to run `./{{ script }}`. Then commit the changes.
        source: https://docs.github.com/en/actions/how-tos/monitor-workflows/use-workflow-run-logs
    match: ['Please run ./scripts/format.sh to correct this.']
    no_match: ['Run ./scripts/format.sh --dry-run']

  - id: clang-format-changes
    pattern: 'code should be clang-formatted'
    check: clang-format
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: &run-clang-format >-
          Run `clang-format -i` on the files that you changed, and commit the result.
          Use the same version of clang-format as CI does.
        source: https://clang.llvm.org/docs/ClangFormat.html
    match: ['src/ring.c:4:9: error: code should be clang-formatted [-Wclang-format-violations]']
    no_match: ['clang-format version 18.1.3']

  - id: black-changes
    pattern: '^would reformat \S'
    check: black
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `black` on the files that you changed, with the options that CI uses, and commit the result.
        source: https://black.readthedocs.io/en/stable/usage_and_configuration/the_basics.html
    match: ['would reformat prof/fold.py']
    no_match: ['12 files would be left unchanged.']

  - id: ruff-format-changes
    pattern: ['^Would reformat: \S', 'unformatted: File would be reformatted']
    check: ruff format
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `ruff format`, and commit the result.
        source: https://docs.astral.sh/ruff/formatter/
    match: ['Would reformat: prof/fold.py', 'unformatted: File would be reformatted']
    no_match: ['12 files already formatted']

  - id: isort-changes
    pattern: 'Imports are incorrectly sorted'
    check: isort
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `isort` on the files that you changed, with the options that CI uses, and commit the result.
        source: https://pycqa.github.io/isort/
    match: ['ERROR: prof/fold.py Imports are incorrectly sorted and/or formatted.']
    no_match: ['Skipped 2 files']

  - id: rustfmt-changes
    pattern: '^Diff in \S+(?: at line |:)\d+:'
    check: rustfmt
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `cargo +nightly fmt --all`, and commit the result.
        source: https://github.com/rust-lang/rustfmt
        when: {mentions: 'cargo \+nightly fmt'}
      - id: reformat
        text: Run `cargo fmt --all`, and commit the result.
        source: https://github.com/rust-lang/rustfmt
    match: ['Diff in /work/src/main.rs:1:', 'Diff in /work/src/main.rs at line 12:']
    no_match: ['Diff in size: 12']

  - id: prettier-changes
    pattern: 'Code style issues (?:were )?found in '
    follows: '\S'
    check: prettier
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `npx prettier --write` on the files that you changed, and commit the result.
        source: https://prettier.io/docs/cli
    match: ["[warn] web/app.js\n[warn] Code style issues found in the above file. Run Prettier with --write to fix."]
    no_match: ['All matched files use Prettier code style!']

  - id: gofmt-changes
    pattern: ['^\+?diff (?:-u )?\S+\.go\.orig \S+\.go$', 'File is not (?:`go(?:fmt|imports)`-ed|properly formatted \(gofmt)']
    check: gofmt
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `gofmt -w` on the files that you changed, and commit the result.
        source: https://pkg.go.dev/cmd/gofmt
    match: ['diff fold.go.orig fold.go', 'fold.go:3:1: File is not properly formatted (gofmt)']
    no_match: ['diff --git a/fold.go b/fold.go']

  - id: formatter-changes
    pattern:
      - 'mix format failed due to --check-formatted'
      - 'The following files had format violations'
      - '^\S+ would be reformatted$'
      - '^--- \S+\s+\(original\)$'
      - '^ERROR \S+ Check failed: \S*(?:CMakeLists\.txt|\.cmake)$'
    check: formatting
    phase: build
    weight: error
    generic: true
    fixes:
      - id: reformat
        text: Run `mix format`, and commit the result.
        source: https://hexdocs.pm/mix/Mix.Tasks.Format.html
        when: {mentions: 'mix format failed'}
      - id: reformat
        text: Run `cmake-format -i` on the files that you changed, and commit the result.
        source: https://cmake-format.readthedocs.io/en/latest/format-usage.html
        when: {mentions: 'cmake-format'}
      - id: reformat
        text: Run `yapf -i` on the files that you changed, and commit the result.
        source: https://github.com/google/yapf
        when: {mentions: ['\byapf\b', '\.py\s+\(original\)']}
      - &clang-format-if-run
        id: reformat
        text: *run-clang-format
        source: https://clang.llvm.org/docs/ClangFormat.html
        when: {mentions: ['clang-format', '--- \S+\.(?:[ch](?:pp|xx|c|h|u)?)\b']}
    match: ['CMakeLists.txt would be reformatted', "--- prof/fold.py\t(original)"]
    no_match: ['12 files would be left unchanged.']

  # Many jobs run a formatter, and fail if that changed anything.
  - id: formatter-diff
    pattern: '^@@ -\d'
    follows: '^\+\+\+ \S'
    when:
      mentions:
        - &job-failed 'Process completed with exit code [1-9]|" exited with [1-9]'
        - '(?:^|\s)(?:##\[group\]Run|\$) .*(?i:format|fmt|style|black|yapf|autopep8|uncrustify|indent)|clang-format.* (?:-i|--diff)\b'
    check: formatting
    phase: build
    weight: symptom
    generic: true
    fixes:
      - *clang-format-if-run
      - id: reformat
        text: Run `ruff format`, and commit the result.
        source: https://docs.astral.sh/ruff/formatter/
        when: {mentions: ['ruff format', '--- \S+\.py']}
    match: ["--- a/src/ring.c\n+++ b/src/ring.c\n@@ -1,5 +1,5 @@"]
    no_match: ["+  return 0;\n@@ -9,5 +9,5 @@"]

  - id: not-formatted
    pattern:
      - '(?i)\b(?:not|improperly|incorrectly|badly) (?:properly |correctly )?formatted\b'
      - '(?i)\b(?:format|formatting|style|lint)(?: check failed| failed)'
      - '(?i)\b(?:formatting errors|formatting issues|style issues|style violations|lint errors) (?:were )?(?:found|detected)'
      - '(?i)\b(?:needs?|requires?) (?:re)?formatting\b|\bfiles? would be reformatted'
    unless: '(?i)\becho\b|\bno (?:format|style|lint)|\b(?:string|date|json|input|argument|number|disk|value)\b'
    when: {mentions: *job-failed}
    check: formatting
    phase: build
    weight: symptom
    generic: true
    match: ['src/ring.c is not formatted correctly', 'Style check failed.']
    no_match: ['No style issues found', 'The date is not formatted as ISO 8601']

  - id: ruff-error
    pattern: '^--> \S+\.pyi?:\d'
    follows: '^[A-Z]{1,5}\d{3,4} \S'
    check: ruff
    phase: build
    weight: error
    generic: true
    match: ["F401 [*] `sys` imported but unused\n --> prof/fold.py:1:8"]
    no_match: ["error: unresolved import\n --> prof/fold.py:1:8"]

  - id: ruff-can-fix
    pattern: '^\[\*\] \d+ fixable with (?:the )?`--fix`'
    check: ruff
    weight: hint
    fixes:
      - text: Run `ruff check --fix`. It corrects the errors that are marked `[*]`, and lists what is left for you.
        source: https://docs.astral.sh/ruff/linter/#fixes
    match: ['[*] 3 fixable with the `--fix` option.']
    no_match: ['All checks passed!']

  - id: eslint-can-fix
    pattern: '^[1-9]\d* errors? and \d+ warnings? potentially fixable with the `--fix` option'
    check: eslint
    weight: hint
    fixes:
      - text: Run the same check with `--fix`. It corrects some of the errors, and lists what is left for you.
        source: https://eslint.org/docs/latest/use/command-line-interface#--fix
    match: ['  1 error and 0 warnings potentially fixable with the `--fix` option.']
    no_match: ['  0 errors and 2 warnings potentially fixable with the `--fix` option.']

  - id: shellcheck-error
    pattern: ['\^-*\^? SC\d{4}\b', ':\d+:\d+: [a-z]+: .* \[SC\d{4}\]$']
    check: shellcheck
    phase: build
    weight: error
    match: ['     ^-- SC2086 (info): Double quote to prevent globbing and word splitting.']
    no_match: ['# shellcheck disable=SC2086']

  - id: spelling-error
    pattern: ['^\S+:\d+: \w+ ==> \w', '^error: `\w+` should be `\w+`']
    check: spelling
    phase: build
    weight: error
    fixes:
      - text: Correct those words. `codespell -w`, with the options that CI uses, does it for you.
        source: https://github.com/codespell-project/codespell
        when: {mentions: '\w ==> \w'}
    match: ['src/ring.c:2: recieve ==> receive', 'error: `recieve` should be `receive`']
    no_match: ['==> Downloading']

  - id: clang-tidy-error
    pattern: ': error: .* \[[\w.,-]+,-warnings-as-errors\]$'
    check: clang-tidy
    phase: build
    weight: error
    match: ['src/ring.cpp:4:9: error: use nullptr instead of a zero for a pointer [modernize-use-nullptr,-warnings-as-errors]']
    no_match: ['src/ring.cpp:4:9: warning: use nullptr [modernize-use-nullptr]']

  - id: linter-error
    pattern:
      - '^(?:##\[error\])?\S+\.py[ix]?:[123456789]\d*(?::\d+)?: \[?[A-Z]{1,4}\d{3,4}\b'
      - '^\d+:\d+ +(?:error|✖) +\S'
      - '^\S+:\d+:\d+: [CWEF]: \S'
      - '^\d+ \| ERROR +\| '
      - '^\[(?:ERROR|ant:checkstyle\] \[ERROR)\] \S+:\d+(?::\d+)?: .*\[\w+\]$'
      - '^ERROR: \S+\.tsx?(?:\[\d+, \d+\]|:\d+:\d+)'
      - '^(?:##\[error\])?\S+\.go:\d+(?::\d+)?: .*\([a-z]+\)$'
      - '^(?:##\[error\])?\S+\.md:\d+(?::\d+)?:? (?:error )?MD\d{3}'
      - '^\S+:\d+: +\S.*  \[[a-z]+/[\w+]+\] \[[12345]\]$'
      - '^##\[error\]\d+:\d+ \[[a-z-]+\] |^\S+\.ya?ml:\d+:\d+: \[error\] '
    check: lint
    phase: build
    weight: error
    match:
      - "prof/fold.py:3:1: F401 'os' imported but unused"
      - "  12:5  error  'rate' is not defined  no-undef"
      - 'lib/fold.rb:4:3: C: Style/Next: Use next to skip iteration.'
      - 'src/ring.c:2:  Missing space before {  [whitespace/braces] [5]'
    no_match: ['  12:5  warning  Unexpected console statement  no-console', 'flake8...................Passed']

  - id: type-checker-error
    pattern:
      - '^(?:##\[error\])?\S+\.pyi?:\d+(?::\d+)?:? (?:- )?error: '
      - '\berror TS\d{4,5}: '
      - '^ERROR: \w+ - \S+\.php:\d+'
    check: types
    phase: build
    weight: error
    match: ['prof/fold.py:12: error: Incompatible return value type (got "str", expected "int")  [return-value]', "src/fold.ts(3,1): error TS2304: Cannot find name 'rate'."]
    no_match: ['prof/fold.py:12: note: Revealed type is "int"']

  - id: linter-summary
    pattern:
      - '^✖ \d+ problems? \([1-9]'
      - 'files? inspected, [1-9]\d* offenses? detected'
      - '^Found [123456789]\d* errors?(?: in \d+ files?|\.)'
      - '^\S.*\.{5,}Failed$'
      - '^FOUND [1-9]\d* ERRORS? '
      - '(?i)coverage.* (?:does not meet|is below the (?:expected )?minimum|not reached)'
    phase: build
    weight: symptom
    generic: true
    match: ['✖ 3 problems (2 errors, 1 warning)', 'Found 2 errors in 1 file (checked 40 source files)']
    no_match: ['✖ 1 problem (0 errors, 1 warning)']

  - id: documentation-error
    pattern:
      - '^(?:Warning, treated as error|Sphinx error|Extension error.*|Configuration error|Exception occurred):$'
      - '^! (?:LaTeX Error|Undefined control sequence|Package \S+ Error|Emergency stop|Missing .+ inserted)'
      - 'Liquid Exception: '
      - '^Aborted with \d+ warnings in strict mode'
      - '^\*  (?:External link .* failed|internally linking to .* does not exist|linking to internal hash)'
      - '^\[✖\] https?://|\) broken +https?://'
      - '^\* checking .* \.\.\. ERROR$'
    check: documentation
    phase: build
    weight: error
    match: ['Warning, treated as error:', '! Undefined control sequence.']
    no_match: ['build succeeded, 2 warnings.']

  # Such a warning fails a job only if the project says so.
  - id: linter-warning
    pattern:
      - '^\d+:\d+(?:-\d+:\d+)? +warning +\S'
      - '^\S+\.(?:rst|md|txt):\d+: (?:WARNING|ERROR): '
      - '^\S+\.go:[123456789]\d*:\d*: ?\S'
      - '^\S+: (?:Warning|Suggestion): \S|^\S+\.swift:\d+:(?:\d+:)? warning: .* Violation: '
      - '^\d+ \| WARNING \| '
      - '^diff --git a/'
    phase: build
    weight: hint
    generic: true
    match: ['docs/index.rst:12: WARNING: undefined label: sampling']
    no_match: ['reading sources... [100%] index']
