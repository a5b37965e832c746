# How a report gives away the reporter's system. Patterns are RE2; of a list, the first that matches wins.

# A system that is named only for comparison, in a form's own example, or in a tool's advice.
elsewhere:
  - '(?i)\b(?:works?|worked|working|builds?|compiles?|runs?) (?:(?:just )?fine|well|ok(?:ay)?|correctly|perfectly|great) (?:on|under|in|with) (?:my |an? )?[\w.]+(?: [\d.]+)?'
  - '(?i)\b(?:it|this|that|everything|code) (?:works|worked) (?:on|under) (?:my |an? )?[\w.]+(?: [\d.]+)?'
  - '(?i)\b(?:but not|unlike|no (?:such )?(?:problems?|issues?)) (?:on|under|in) (?:my |an? )?[\w.]+(?: [\d.]+)?'
  - '(?i)\b(?:not|without) (?:running |run |using )?(?:in |inside |under |using )?(?:an? |any )?(?:docker|container|vm|virtual machine|wsl2?)\b'
  - '(?i)\bno (?:docker|podman|kubernetes)\b(?:(?:,| or| nor) (?:docker|podman|containers?|kubernetes|k8s|vms?)\b)*'
  - '(?i)\b(?:docker|container|vm|virtual machine|wsl2?)\??: *(?:no|none|false|n/a)\b'
  - '(?i)\b(?:if|when|in case) (?:you(?:.re| are)? (?:run|running|use|using|in|inside)|(?:this|it|\S+ process) is running)\b[^.\n]{0,40}\b(?:docker|podman|kubernetes|container)\b[^\n]*'
  - '(?i)\bif (?:running|using) (?:\w+ ){0,3}(?:docker|podman|kubernetes|container)\b[^\n]*'

# Each weight counts once, and the system with the most wins: what a tool printed outweighs a name in passing.
systems:
  windows:
    4: '(?i:\b[a-z]:[\\/](?:users|program files|windows|msys|dev|src|work|build)\b)|\b[A-Za-z]:\\[\w .-]+\\|\b(?:error|warning) (?:C|LNK|MSB)\d{4}|\.vcxproj|\b(?:cl|link|gcc|make|cmake|python|nmake)\.exe\b|WinError|\b0x[cC]0000[0-9a-fA-F]{3}\b|is not recognized as an internal|pc-windows-'
    3: '(?i)\b(?:os|operating system|platform|system)\W{1,12}(?:microsoft |ms )?win'
    2: '\bWindows\b|(?i:\b(?:on|under|for) windows\b|\bwin(?:dows)? ?(?:7|8|10|11|server)\b|\bmsvc\b|visual studio(?: \d|[,.]|$)|\bvs ?20\d\d\b|\bmingw|\bmsys2?\b)'
    1: '(?i)\w\.(?:dll|exe|sln)\b'
  macos:
    4: '(?:^|[\s"''(=])/Users/\w|/opt/homebrew/|/usr/local/Cellar/|/Library/(?:Developer|Frameworks)|Xcode\.app|\bdyld\b|apple-darwin|Apple ?(?:[Cc]lang|LLVM)|Undefined symbols for architecture|ld: library (?:not found for|''\S+'' not found)|\bDarwin \S+ \d|EXC_BAD_'
    3: '(?i)\b(?:os|operating system|platform|system)\W{1,12}(?:mac|os ?x)'
    2: '(?i)\bmac ?os|\bos ?x\b|\bmacbook|\b(?:on|my) (?:an? )?(?:m\d )?mac\b|apple (?:silicon|m\d)|\bxcode\b'
    1: '\.dylib\b|\bbrew install'
  linux:
    5: '(?i)\b(?:ubuntu|debian|fedora|centos|alpine|linux)\b.{0,20}\b(?:docker|container|vm|virtual ?box|vmware|parallels)\b'
    4: '-linux-(?:gnu|musl)|/usr/bin/ld\b|/lib64/|/lib/modules/|/opt/rocm|\bLinux \S+ \d+\.\d+\.\d+|/proc/sys/|/sys/(?:kernel|devices|class)/|error while loading shared libraries|cannot open shared object'
    3: '(?i)\b(?:os|operating system|platform|system)\W{1,12}(?:linux|ubuntu|debian|fedora|centos|rhel|arch)'
    2: '(?i)(?:^|[^/\w-])linux\b'
    1: '(?:^|[\s"''(=:])/home/\w|\.so\.\d|\b(?:apt(?:-get)?|dnf|yum|zypper) install|perf_event|LD_LIBRARY_PATH|LD_PRELOAD'
  android:
    7: '/data/local/tmp|\badb (?:shell|push)|-linux-android|/system/lib(?:64)?/'
    3: '(?i)\b(?:on|for|under|os\W{1,4}) ?android\b|\bandroid (?:\d|ndk|device|phone)'
  bsd:
    5: '(?i)\b(?:on|under|os\W{1,4}) ?(?:free|open|net)bsd|\b(?:free|open|net)bsd[ -]?\d'
    2: '(?i)\b(?:free|open|net)bsd\b'

# Keyed by the ID of os-release. `traces` count only when no distribution is named.
distributions:
  ubuntu:
    named:
      - '(?i)\b[kxl]?ubuntu(?: linux| server| desktop| lts| version)?[ :_-]*v?(?P<version>[12]\d\.(?:04|10))'
      - '(?i)\b(?:xenial|bionic|focal|jammy|noble)(?: \w+)? \(?(?P<version>[12]\d\.04)'
      - '(?i)\b[kxl]?ubuntu\b'
    traces: '\dubuntu\d|\b\d+\.\d+\.\d+-\d+-generic\b'
    releases: {trusty: "14.04", xenial: "16.04", bionic: "18.04", focal: "20.04", jammy: "22.04", noble: "24.04"}
  debian:
    named:
      - '(?i)(?:^|[^(])\bdebian(?: gnu/linux)?[ :-]*(?P<version>[6-9]|1\d)(?:\.\d+)?(?:$|[^\d.-]|\.$|\. )'
      - '(?i)\b(?:debian|raspbian|raspberry pi os)\b'
    traces: '[+~]deb\d+u\d'
    releases: {stretch: "9", buster: "10", bullseye: "11", bookworm: "12", trixie: "13"}
  linuxmint: {named: '(?i)\blinux ?mint\b(?: (?P<version>\d\d(?:\.\d)?))?'}
  pop: {named: '(?i)\bpop!?[_ ]?os\b(?: (?P<version>\d\d\.\d\d))?'}
  fedora:
    named: '(?i)\bfedora(?: linux| core| release| workstation)?[ :-]*(?P<version>\d\d)?\b'
    traces: '\.fc\d\d\b'
  centos: {named: '(?i)\bcentos(?: linux| stream)?(?: release)?[ :-]*(?P<version>\d\d?(?:\.\d+)?)?'}
  rocky: {named: '(?i)\brocky(?: ?linux(?: release)?[ :]*|[ :]*\b)(?P<version>\d\d?(?:\.\d+)?)?'}
  almalinux: {named: '(?i)\balma ?linux(?: release)?[ :]*(?P<version>\d\d?(?:\.\d+)?)?'}
  amzn: {named: '(?i)\bamazon ?linux[ :]*(?P<version>2023|2)?', traces: '\.amzn\d'}
  rhel:
    named: '(?i)\b(?:rhel|red ?hat enterprise linux(?: server)?(?: release)?)[ :-]*(?P<version>\d\d?(?:\.\d+)?)?'
    traces: '\.el\d+[._]|(?i:\bred ?hat\b)'
  opensuse:
    named: '(?i)\bopen ?suse(?: leap| tumbleweed)?[ :]*(?P<version>\d\d\.\d)?'
    traces: '-suse-linux'
  sles: {named: '(?i)\b(?:sles|suse linux enterprise(?: server)?)[ -]?(?P<version>1\d)?\b'}
  manjaro: {named: '(?i)\bmanjaro\b'}
  arch:
    named: '\b(?i:arch ?linux|endeavouros|cachyos)\b|\b(?:[Oo]n|using|use|OS:) (?:Arch\b|arch(?:[.,]|$| with | and ))'
    traces: '-arch\d-\d|\bpacman -S|\bmakepkg\b|\bPKGBUILD\b'
  gentoo: {named: '(?i)\bgentoo\b', traces: '/var/tmp/portage/'}
  alpine: {named: '(?i)\balpine(?: linux)?[ :]*v?(?P<version>3\.\d+)?\b', traces: '\bapk add\b'}
  nixos: {named: '(?i)\bnixos\b(?: (?P<version>\d\d\.\d\d))?'}
  mageia: {named: '(?i)\bmageia\b(?: (?P<version>\d\d?))?'}
  void: {named: '(?i)\bvoid ?linux\b'}
  msys2: {os: windows, named: '(?i)\bmsys2\b', traces: '(?i)[\\/]msys64[\\/]'}

isolation:
  wsl: '(?i)\bwsl ?[12]?\b|windows subsystem for linux|-microsoft-standard'
  container:
    - '(?i)\b(?:docker(?:file)?|podman|kubernetes|k8s|kubectl|singularity|apptainer|containerd|lxc|openshift|fargate)\b'
    - '(?i)\b(?:in|inside|within|from) (?:of )?(?:an?|the|my|our) (?:[\w.-]+ ){0,2}(?:container|pod)(?:[.,:)]|$| (?:and|but|with|on|it|I|that|which|running|based|image|\()\b)|\bcontaineri[sz]ed\b|\b(?:in|inside) container(?:[.,:)]|$| (?:and|but|with)\b)|容器'
    - '\w@[0-9a-f]{12}:'
  vm:
    - '(?i)\b(?:virtual ?box|vmware|qemu|hyper-v|vagrant|proxmox|esxi|virtual machine|parallels desktop|kvm guest)\b'
    - '\bVMs?\b.{0,40}(?i:guest|host|cloud|azure|aws|gcp)|(?i:\b(?:in|on|inside) (?:an?|my|our) (?:[\w.-]+ ){0,2}vm\b)'
    - '(?i)\b(?:ec2|gce|azure|aws|gcp) (?:[\w.-]+ )?(?:instance|vm)\b|hypervisor vendor:'

kernel:
  - '\bLinux (?:version|\S+) (?P<value>[2-7]\.\d+\.\d+[\w.+-]*)'
  - '(?i)\b(?:kernel(?: version| release)?(?: is)?|uname -r)[\s:=*`]+(?:linux )?v?(?P<value>[2-7]\.\d+(?:[\w.+-]*\w)?)'
  - '/lib/modules/(?P<value>[2-7]\.\d+\.\d+[\w.+-]*)'

compiler:
  - 'The (?:C|CXX) compiler identification is (?P<value>\w+ \d[\d.]*\d)'
  - '(?i)\b(?P<value>(?:gcc|g\+\+|(?:apple )?clang(?:\+\+)?|icp?[cx]|msvc|nvcc|hipcc|rustc)(?: \([^()\n]{1,40}\))?(?: version)?[ :-]+v?\d{1,2}(?:\.\d+){0,2})\b'
  - '(?i)\b(?P<value>(?:visual studio|vs) ?20\d\d)\b'

gpu:
  - '(?i)\b(?P<value>(?:radeon(?:\(tm\))? )?(?:rx|pro wx?|r[579]) ?\d{3,4}(?: ?(?:xtx|xt|gre|m)\b)?)'
  - '(?i)\b(?P<value>(?:instinct )?mi-?\d{2,3}[ax]?|radeon (?:vii|hd ?\d{4}m?|\d{3,4}m)|(?:rx )?vega ?\d\d?)\b'
  - '(?i)\b(?P<value>(?:geforce )?(?:rtx|gtx) ?a?\d{3,4}(?: ?(?:ti|super))?|(?:tesla|quadro) [a-z]{1,3} ?\d{1,4}|jetson \w+)\b'
  - '\b(?P<value>[AHVP]100|G?[HB]200|[AH]800|L40S?|A10G)\b'
  - '(?i)\b(?P<value>arc(?:\(tm\))? (?:pro )?[ab]\d{2,3}m?|(?:data center )?gpu (?:max|flex) \d+|iris(?:\(r\))? (?:xe|plus|pro)|u?hd graphics(?: \d+)?)\b'
  - '\b(?P<value>gfx\d{2,3}[0-9a-f])\b'

driver:
  - '(?i)\b(?:driver(?: version)?(?: is)?|adrenaline?(?: edition)?|catalyst|amdgpu-pro)[ :=*`]+v?(?P<value>\d+\.\d+(?:\.\d+)*)'
  - '(?i)\b(?P<value>(?:mesa|rocm)[ -]v?\d+\.\d+(?:\.\d+)?)'
