# Node.js add-ons, which node-gyp compiles while npm installs them.
rules:
  - id: node-gyp-no-python
    pattern: 'gyp ERR! stack Error: Can.t find Python executable'
    type: missing-dependency
    phase: build
    fixes:
      - text: >-
          node-gyp needs Python to compile the add-on. Install it, and set `PYTHON` to the program itself (`python.exe` on
          Windows), not to its folder. node-gyp before version 5 works only with Python 2.7.
        source: https://github.com/nodejs/node-gyp/blob/main/README.md
    match: ['gyp ERR! stack Error: Can''t find Python executable "python", you can set the PYTHON env variable.']
    no_match: ['gyp info find Python using Python version 3.11.2']

  - id: node-gyp-too-old
    pattern:
      - 'gyp ERR! stack .*import sys; print "'
      - 'gyp ERR! stack Error: Python executable .* is v3\.\d.*not supported by gyp'
      - 'invalid mode: .rU. while trying to load binding\.gyp'
    type: toolchain-version
    phase: build
    fixes:
      - text: >-
          This node-gyp is too old for your Python. A current Node.js and npm bring a newer one. Otherwise set `PYTHON` to an
          older Python: 2.7 for node-gyp before version 5, and 3.10 for later ones.
        source: https://github.com/nodejs/node-gyp/blob/main/README.md
    match: ['gyp ERR! stack     import sys; print "%s.%s.%s" % sys.version_info[:3];']
    no_match: ['gyp ERR! stack Error: `make` failed with exit code: 2']

  - id: node-gyp-without-rights
    pattern: 'EACCES (?:current )?user .* does not have permission to access the dev dir'
    when: {mentions: 'gyp ERR!'}
    type: permission
    phase: build
    fixes:
      - text: >-
          Run as root, npm drops its rights before it compiles, and node-gyp then cannot write its files. Install as an
          ordinary user, or add `--unsafe-perm` to this one `npm install`.
        source: https://github.com/nodejs/node-gyp/issues/454
        tried: '--unsafe-perm'
        caution: With that option every package's install script runs as root, so use it only for packages that you trust.
    match: ['gyp WARN EACCES user "root" does not have permission to access the dev dir "/root/.node-gyp/8.9.4"']
    no_match: ['gyp WARN download is deprecated']

  - id: npm-global-denied
    pattern: 'EACCES: permission denied, \w+ ./usr/(?:local/)?(?:lib/node_modules|bin)'
    type: permission
    phase: build
    fixes:
      - text: >-
          A global install writes to a system directory. Install under your home instead, with
          `npm install -g --prefix ~/.local <package>`, or run the tool through `npx`.
        source: https://docs.npmjs.com/resolving-eacces-permissions-errors-when-installing-packages-globally
    match: ["npm ERR! Error: EACCES: permission denied, access '/usr/local/lib/node_modules'"]
    no_match: ["Error: EACCES: permission denied, open 'out.html'"]

  - id: node-add-on-for-other-v8
    pattern: 'error(?: C\d+)?: .*(?:\bv8::\w+|in namespace .v8.)'
    when: {mentions: 'gyp ERR!|node-gyp'}
    type: compile-error
    phase: build
    fixes:
      - text: >-
          The add-on was written for the V8 engine of another Node.js release. Install its latest version, or a maintained
          fork; if there is none, use the Node.js release that was current when it was published.
        source: https://github.com/nodejs/nan/blob/main/README.md
    match: ["../src/profile.cc:24:5: error: no matching function for call to 'v8::Object::Set()'"]
    no_match: ["../src/profile.cc:24:5: warning: 'v8::Handle' is deprecated"]

  - id: node-too-old
    pattern:
      - 'SyntaxError: Unexpected token \W?(?:\?|\.|\.\.\.|\?\?=|\|\|=)\W?$'
      - 'Cannot find module .node:\w|The engine "node" is incompatible|SyntaxError: (?:Use of const in strict mode|Block-scoped declarations)'
    when: {mentions: 'node_modules|\bnode\b|npm|yarn'}
    type: toolchain-version
    fixes:
      - text: >-
          This code is written for another version of Node.js, most likely a newer one. Check `node --version`, upgrade
          to the release that the project names or to a current LTS release, and install the packages again.
        source: https://nodejs.org/en/about/previous-releases
    match: ['SyntaxError: Unexpected token ''?''']
    no_match: ['SyntaxError: Unexpected token ''<''']
