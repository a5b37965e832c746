# Wordings of a reporter who has done some groundwork, so that a standard fix or request is less likely to help.
# Each is too rare for the models to learn from its words alone. They learn what the kinds weigh, singly and together.
# Patterns are RE2, and are matched against the author's own sentences.

it worked before:
  - '(?i)\bno longer\b|\bused to (?:work|build|compile|run)|\bregress|\bbroke\b|\bbroken (?:by|since)|\bany ?more\b'
  - '(?i)\bworked (?:fine|before|with|well)|\b(?:stopped|quit) working'

it works otherwise:
  - '(?i)\bworks? (?:fine |well |ok\w* )?(?:if|when|with|without|on|after)\b|\b(?:is|runs?|builds?|compiles?) (?:fine|ok)'

it fails against expectation:
  - '(?i)\b(?:al)?though\b|\bdespite\b|\bin spite\b|\byet\b'

they got past it:
  - '(?i)\b(?:had to|needed to|needs? (?:one more|also|to also)|went away|took care|did the trick|got (?:it|past|around))\b'
  - '(?i)\b(?:fixe[sd] (?:it|the|this)|(?:re)?solve[sd]|work ?around|disappeared|forg[oe]t\w*)\b'
  - '(?i)\bthe (?:fix|solution|reason|cure) (?:really )?(?:is|was)\b'

it fails only at times:
  - '(?i)\b(?:sometimes|now and then|intermittent\w*|occasional\w*|randomly|race|(?:after|for) (?:a while|some time))\b'

they build it for others:
  - '(?i)\bbuildbot|\bCI\b|\bpackag(?:ing|er)\b'

they want a change:
  - '(?i)\b(?:please|can we|could (?:you|we|a)|can you)\b[^.\n]{0,25}\b(?:update|add|release|package|bundle|ship|document|mention|support)'
  - '(?i)\b(?:ought|would be (?:nice|good|great|better)|suggest|propose)\b|\bshould(?:n''t)? (?:[^Iiw]|[iw]\w\w)'
  - '(?i)\b(?:readme|docs?|documentation|instructions?|guide|wiki)\b.{0,60}(?:(?:n''t|not|never) (?:say|mention|list)|missing|outdated|out of date|wrong)'

they suspect a cause:
  - '(?i)\b(?:I (?:think|guess|suspect|believe|assume|suppose)|probably|seems|looks like|maybe|perhaps|likely)\b'

they read the code:
  - '(?i)\b(?:commit|bisect\w*|line \d+|source code|function|hard-?cod\w+|patch|PR|pull request)\b'

they know another report:
  - '(?i)#\d\d|\bsame (?:issue |problem )?as\b|\bsimilar to\b|\brelated to\b|\bresembles\b'

they lack root:
  - '(?i)\b(?:no|without|(?:not|\w+n''t) (?:have|got)|lack\w*|(?:cannot|can''t) (?:use|get|be)) (?:any |the )?(?:root|sudo|admin\w*|super-?user)\b'
  - '(?i)\bnot (?:in (?:the )?sudoers|a sudoer)|\bnon-?root\b|\b(?:cannot|can''t) change (?:the )?permissions'
