# Build systems try small test programs to see what a machine has, and log each one that fails.
# Nearly all of these failures do no harm. Patterns are RE2.

# Such a log is known by its name or, since people rename files, by its first words.
name: '(?i)(?:^|/)(?:CMake(?:Error|Output|ConfigureLog)\b[^/]*|config\.log|meson-log\.txt)$'
opening:
  - '\A\s*(?:Determining if|Detecting \S+ compiler|Performing \S+ SOURCE FILE Test|Compiling the \S+ compiler identification|Checking whether the \S+ compiler is) .* the following output'
  - '\A\s*The (?:target )?system is: '
  - '\A\s*---\s+events:\s+-\s+kind: "'
  - '\A\s*This file contains any messages produced by compilers'
  - '\A\s*Build started at .*\nMain binary: '

# The parts that stop a build, and so the only ones that are read: the test of the compiler itself, and the final error.
fatal:
  - '^Determining if the \S+ compiler works failed(?s:.*?)(?:(?:\r?\n){3}|\z)'
  - '^ +- "Check for working \S+ compiler(?s:.*?)(?:exitCode: |\z)'
  - '^configure:\d+: checking whether the \S+ compiler works(?s:.*?)(?:: result: |\z)'
  - '^configure:\d+: error: .*'
  - '^(?:\S*meson\.build:\d+:\d+: )?ERROR: .*'

# People also paste pieces of CMake's log. Errors are a probe's if they stand in one run of lines with the name of its
# `program`. A run ends at an empty line or a `border`. Nothing is passed over if the test of the `compiler` failed.
pasted:
  program: '\bcmTC_[0-9a-f]{4}|cmTryCompileExec|/CMake(?:Tmp|Scratch)\b|\bCheck(?:Function|Symbol|Include|Library)\w*\.c'
  border: '^\s*(?:$|-- )|CMake ?Error|Could NOT find|the following output'
  compiler: 'compile a simple test program|compiler works failed|\btestC(?:XX)?Compiler\b'
