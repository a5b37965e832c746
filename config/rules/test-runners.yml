# Test runners.
# A runner's account of one failed test is an `error`; its list or count of failures is a `symptom`.
rules:
  - id: ctest-failed
    pattern: 'Test +#\d+: \S.*(?:\*\*\*(?:Failed|Exception|Timeout|Not Run)|Subprocess aborted|Child aborted)'
    type: test-failure
    phase: build
    weight: error
    match: ['2/5 Test #2: sampler ..........................***Failed    0.01 sec']
    no_match: ['1/5 Test #1: errors ...........................   Passed    0.01 sec', '3/5 Test #3: gpu ...***Not Run (Disabled)   0.00 sec']
    unless: '\(Disabled\)'

  - id: gtest-failed
    pattern: ['^(?:\S+:\d+|unknown file): Failure$', '\(\d+\): error: (?:Value of|Expected equality|Expected): ?', '^\[  FAILED  \] \S+[./]\S+.*\(\d+ ms\)$']
    type: test-failure
    phase: build
    weight: error
    match: ['tests/ring.cc:41: Failure', '[  FAILED  ] Ring.Wraps (0 ms)']
    no_match: ['[       OK ] Ring.Failure (0 ms)']

  - id: cpp-test-failed
    pattern:
      - '^\S+[:(]\d+\)?: FAILED:'
      - ': (?:fatal )?error:? in "[^"]+": '
      - ': (?:FATAL )?ERROR: (?:CHECK|REQUIRE)\w*\(.* is NOT correct'
      - '^FAIL!  : \S'
      - '^\S+\.c:\d+:\w+:FAIL\b'
      - '^\S+:\d+:[FE]:\w+:\w+:\d+: '
      - '^\[  ERROR   \] --- '
    type: test-failure
    phase: build
    weight: error
    match:
      - 'tests/ring.cpp:12: FAILED:'
      - 'ring.cpp(9): error: in "ring/wraps": check size == 2 has failed [1 != 2]'
      - 'ring.cpp:7: ERROR: CHECK( size == 2 ) is NOT correct!'
      - 'FAIL!  : TestRing::wraps() Compared values are not the same'
    no_match: ['All tests passed (12 assertions in 3 test cases)']

  - id: pytest-failed
    pattern: '^E {3,}(?:assert |[\w.]*(?:Error|Exception|Warning|Failed|Exit)\b)'
    type: test-failure
    phase: build
    weight: error
    match: ['E       assert 3 == 4', 'E   AssertionError: lists differ']
    no_match: ['E       +  where 3 = len(rows)']

  - id: unittest-failed
    pattern: '^(?:FAIL|ERROR): (?:\w+ \([\w.]+\)|test\w+|[\w.]+\.test\w+|Failure: )'
    type: test-failure
    phase: build
    weight: error
    match: ['FAIL: test_fold (tests.test_stacks.StackTest)', 'ERROR: test_open (tests.TraceTest.test_open)']
    no_match: ['test_fold (tests.test_stacks.StackTest) ... ok']

  - id: doctest-failed
    pattern: '^Failed example:$'
    type: test-failure
    phase: build
    weight: error
    match: ['Failed example:']
    no_match: ['Failed examples: 0']

  - id: go-test-failed
    pattern: ['^--- FAIL: \S', '^(?:• Failure|• \[FAILED\]|\[Fail\]) ', '^FAIL: \w+_test\.go:\d+: ', '^panic: test timed out after', '^WARNING: DATA RACE$']
    type: test-failure
    phase: build
    weight: error
    match: ['--- FAIL: TestFold (0.00s)', '    --- FAIL: TestFold/empty (0.00s)']
    no_match: ['--- PASS: TestFail (0.00s)']

  - id: cargo-test-failed
    pattern: '^---- .+ stdout ----$'
    type: test-failure
    phase: build
    weight: error
    match: ['---- stacks::folds stdout ----']
    no_match: ['test stacks::folds ... ok']

  - id: junit-failed
    pattern:
      - '\S.* <<< (?:FAILURE|ERROR)!'
      - '^\S.* > .+ FAILED$'
      - '^\d+\) \w+(?:\[.*\])?\([\w.$]+Tests?\)$'
      - '\*\*\* FAILED \*\*\*'
      - '^\[error\] Test \S+ failed: '
      - '^(?:FAIL|ERROR) in \(.+\) \('
      - '(?:^|\] )Testcase: \S+\([\w.$]+\):\s+(?:FAILED|Caused an ERROR)$'
    unless: 'Tests run: \d'
    type: test-failure
    phase: build
    weight: error
    match:
      - '[ERROR] folds(one.StackTest)  Time elapsed: 0.01 s  <<< FAILURE!'
      - 'StackTest > folds() FAILED'
      - '[info] - folds stacks *** FAILED ***'
      - 'FAIL in (folds) (stack_test.clj:9)'
    no_match: ['StackTest > folds() PASSED', 'Tests run: 4, Failures: 1, Errors: 0, Time elapsed: 0.1 s <<< FAILURE!']

  - id: tap-failed
    pattern: ['^not ok \d+\b', '^# +Failed test\b']
    unless: '(?i)# *(?:TODO|SKIP)'
    type: test-failure
    phase: build
    weight: error
    match: ['not ok 3 - folds stacks', "#   Failed test 'folds stacks'"]
    no_match: ['not ok 4 - inlines # TODO']

  - id: harness-test-failed
    pattern:
      - '^(?:FAIL|XPASS): [\w./-]+(?: \d+ .*| :: .*|$)'
      - '^\*{4,} TEST ''.+'' FAILED \*{4,}'
      - '^ *\d+/\d+ \S.* (?:FAIL|TIMEOUT|ERROR) +[\d.]+ ?s\b'
      - '^//\S+ +(?:FAILED|TIMEOUT) in '
      - ' FAILED \(\S+\.at:\d+\)'
    type: test-failure
    phase: build
    weight: error
    match:
      - 'FAIL: tests/fold.sh'
      - 'FAIL: Profiler :: unit/ring.c (4 of 20)'
      - ' 3/12 prof:unit / ring      FAIL            0.02s   exit status 1'
      - '//prof:ring_test     FAILED in 0.3s'
    no_match: ['# FAIL:  0', 'XFAIL: tests/inline.sh']

  - id: ruby-test-failed
    pattern: ['^Failure/Error:', '^(?:\d+\) )?Failure:$', '^\d+\) Error:$', '^Failure: test', '^(?:FAIL|ERROR)\["test']
    type: test-failure
    phase: build
    weight: error
    match: ['     Failure/Error: expect(rows.size).to eq(2)', '  1) Failure:']
    no_match: ['12 examples, 0 failures']

  - id: javascript-test-failed
    pattern: ['^● \S', '^[1-9]\d* failing$', '^(?:Chrom|Firefox|PhantomJS|HeadlessChrome|Safari|Electron).*\) .+ FAILED$', '^FAIL +\S+\.[jt]sx? > ']
    unless: '^● (?:Console|Deprecation|Validation Warning|\S+\.(?:service|socket|timer|mount))|Executed \d'
    type: test-failure
    phase: build
    weight: error
    match: ['  ● flame graph › folds stacks', '  2 failing']
    no_match: ['  ● Console', '● pmcd.service - Performance Metrics Collector Daemon']

  - id: numbered-test-failed
    pattern:
      - '^\d+\) [\w\\]+Test::\w+'
      - '^Failed asserting that '
      - '^\d+\) (?:test|doctest|property) .*\([\w.]+\)$'
      - '^\d+\) .* FAILED \[\d+\]$|^### (?:Failure|Error) in: |\*\*\* Failed! '
    type: test-failure
    phase: build
    weight: error
    match:
      - '1) Tests\StackTest::testFolds'
      - '  1) test folds stacks (StackTest)'
      - '### Failure in: 0:folds'
    no_match: ['1) Install the driver (see below)']

  - id: other-test-failed
    pattern:
      - '^Failed \S.* \[[<\d. ]+m?s\]$|\S \[FAIL\]$'
      - ': error: (?:-\[\S+ \w+\]|\w+\.test\w+) : '
      - '^(?:──|--)(?: \d+\.)? (?:Failure|Error)(?::| \()'
      - '(?:Test Failed|Error During Test) at \S+:\d+'
      - '^(?:Failure|Error) (?:→|->) \S+ @ \d+'
      - '\.\.\.\*failed\*$|^%%% \w+ ==> \S+: FAILED'
      - '^\( *\d+/\d+\) \[ *[A-Z]+\] \(X\) '
      - '^\d\d:\d\d \+\d+.* -\d+: .* \[E\]$'
      - '^\[err\]: \S.* in tests/|^\[-\] \S.* [\d.]+m?s(?: \(.*\))?$'
    type: test-failure
    phase: build
    weight: error
    match:
      - '  Failed Prof.Tests.Folds [12 ms]'
      - 'StackTests.swift:9: error: StackTests.testFolds : XCTAssertEqual failed'
      - '── Failure (test-fold.R:4:3): folds stacks ──'
      - 'folds: Test Failed at test/runtests.jl:9'
    no_match: ['  Passed Prof.Tests.Folds [12 ms]']

  - id: failed-test-listed
    pattern:
      - '^(?:FAILED|ERROR) \S+\.py(?:::| - |$)|\.py::\S+ (?:FAILED|ERROR)\b'
      - '^_{3,} (?:ERROR (?:at|collecting) .*|\S*[Tt]est\S*) _{3,}$'
      - ' \.\.\. ?(?:FAILED|FAIL|ERROR)$'
      - '^\d+ - \S+ \((?:Failed|SEGFAULT|Timeout|Subprocess aborted|Child aborted|ILLEGAL|OTHER_FAULT)\)'
      - '^\[  FAILED  \] \S'
      - '^FAIL(?: |\t) *\S|^ +\S.*: +FAIL(?: \([\d.]+s\))?$'
      - '^(?:Failed tests|Tests in error):|^\[ERROR\] (?:Failures|Errors):$'
      - '^rspec \S+:\d+ # '
      - '^[✗✕✘] \S'
      - '^\[ *(?:FAIL|FAILED) *\]:? \S'
      - '^Test Case .* failed \(|\] T(?:est|EST) [\w.$]+ FAILED'
    type: test-failure
    phase: build
    weight: symptom
    match: ['FAILED tests/test_fold.py::test_empty - assert 1 == 2', 'test stacks::folds ... FAILED', "\t  2 - sampler (Failed)"]
    no_match: ['tests/test_fold.py::test_failed PASSED', 'FAILED: src/ring.o']

  # A project's own runner. Its line must be numbered or speak of a test, since programs report their own steps so too.
  - id: own-test-failed
    pattern:
      - '^(?:\[ *\d+(?: ?/ ?\d+)?\]|\(?\d+/\d+\)?|#?\d+(?:\.\d+)?[:.)]|\d{3}) +\S.*(?:[:.-] *|  |\[ ?)FAIL(?:ED|URE)?!* ?\]?(?: +\(.*\))?$'
      - '(?:\b|_)(?:[Tt]est|TEST)\S* *(?:[:.-] *| |\S.*(?:[:.-] *|  |\[ ?))FAIL(?:ED|URE)?!* ?\]?(?: +\(.*\))?$'
      - '^\W*(?:[Tt]est|TEST)(?: case)?:? (?:[\w./:#-]+|''[^'']+''|"[^"]+") (?:has )?(?:failed|FAILED)\b'
      - '^\W*(?:TEST FAILED|Test FAILED|FAILED TEST): *\S|^FAIL(?:ED)?:? +(?:\S*/)?test[\w-]*$'
      - '^[a-z]\w*_\w+ *: +FAIL$'
      - '^\w*\d\w* +\w[\w -]*(?:: +| ?\.{3,} ?)(?:OK +)*NG(?: +(?:OK|NG))*$'
    unless: '^(?:Task |:\w|-- |checking |npm )|(?i)\bself.?test|\bexpected\b|\b[0-9]+ +FAIL'
    type: test-failure
    phase: build
    weight: symptom
    match:
      - '[002] filter_setup : FAIL'
      - 't02 fork_follow ......... NG'
      - '017 no_libcall          : OK OK NG OK'
      - ' 6: Parse event definition strings          : FAILED!'
      - 'Running test_ring_wrap............[FAILED]'
      - "Test 'ring wraps' failed"
    no_match: ['[001] filter_match : PASS', 'Loading the driver: FAILED', '> Task :test FAILED']

  # Any other line of such a runner is known by the tests that pass around it.
  - id: failed-among-passed
    pattern: ['\S(?: *[:.-] *| +|\t)\[? ?FAIL(?:ED)?!? ?\]?(?: +\(.*\))?$', '^FAIL(?:ED)?:? +\S']
    near: ['\S(?: *[:.-] *| +|\t)\[? ?PASS(?:ED)? ?\]?(?: +\(.*\))?$', '^PASS(?:ED)?:? +\S']
    unless: '^#|\d +FAIL|FAIL(?:ED)?:? +\d+$'
    type: test-failure
    phase: build
    weight: symptom
    match: ["ring_wrap      PASS\nring_flush     FAIL"]
    no_match: ['ring_flush     FAIL', "# PASS\n# FAIL"]

  - id: failed-tests-counted
    pattern:
      - '\d+% tests passed, [1-9]\d* tests? failed'
      - '^The following tests FAILED:|^Errors while running CTest'
      - '^==+ .*\b[1-9]\d* (?:failed|errors?)(?:, | in ).*\d ?s'
      - '^FAILED \((?:\w+=\d+, )*(?:failures|errors)=\d'
      - '^test result: FAILED\.|^error: test failed'
      - 'Failures: [123456789]\d*, Errors: \d|run: \d+, \w+: \d+, Errors: [123456789]|There (?:are test failures|were failing tests)'
      - '^\d+ (?:examples?|tests?|specs?|runs?),.* [1-9]\d* (?:failures?|errors?)\b'
      - '^(?:Tests|Test Suites): +[1-9]\d* failed'
      - '^There (?:was|were) \d+ (?:failures?|errors?):$|^FAILURES!$'
      - '^Result: FAIL$|^Failed \d+/\d+ subtests|^# (?:FAIL|ERROR): +[1-9]'
      - '(?i)^\W*(?:[1-9]\d*(?: (?:out )?of \d+)?|some) tests? failed'
      - '\*\*\* [1-9]\d* failures? (?:is |are )?detected'
      - '^(?:Total|Tests run): \d+, .*\bFailed: [1-9]'
      - '^\d+%: Checks: \d+, \w+: [1-9]'
      - '^\W*(?:\w+:? )?\d+ (?:tests? )?passed[,;] +[1-9]\d* (?:tests? )?failed\b'
    type: test-failure
    phase: build
    weight: symptom
    generic: true
    match: ['80% tests passed, 1 tests failed out of 5', '==== 1 failed, 9 passed in 0.31s ====', '12 examples, 1 failure', 'Tests run: 4, Failures: 0, Errors: 2']
    no_match: ['100% tests passed, 0 tests failed out of 5', '==== 9 passed, 1 xfailed in 0.31s ====']

  - id: test-passed
    pattern:
      - '^(?:[✓✔√] |ok \d+ |--- (?:PASS|SKIP): |=== RUN |(?:PASS|XFAIL|SKIP): |\[ RUN      \] |\[       OK \] |(?:XFAIL|SKIPPED|PASSED) \S)'
      - ' \.\.\. (?:ok|ignored|skipped .*|expected failure)$'
      - '::\S.* (?:PASSED|SKIPPED|XFAIL)\b|^\[gw\d+\] \[ *\d+%\] (?:PASSED|SKIPPED|XFAIL) '
    weight: harmless
    match: ['  ✓ reports Error: no session', 'test reports_segmentation_fault ... ok']
    no_match: ['not ok 2 - folds']
