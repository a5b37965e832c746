# The settings of a repository that has no .github/buildmedic.yml.
project: null
dry_run: false
approve: unsure
second_reader: public
trusted_rules: []

features:
  labels: true
  fixes: true
  log_requests: true
  causes: true
  attachments: true
  notes: true
  docs: true
  earlier_issues: true
  remembered_answers: true
  commands: true
  ci: true
  config_check: true
  sweeps: true
  inbox: true

labels: {}
replies: {}

commands:
  prefix: null

pull_requests:
  accepted: true
  close: false
  message: >-
    Thank you for taking the time to write this. This repository does not accept pull requests, so it will not be
    reviewed here. Please open an issue that describes the problem and links to your change.

stale:
  remind_after_days: 14
  close_after_days: null

messages:
  # The first reply
  cause: "This looks like the cause:"
  cause_in_log: "This looks like the cause, at line {{ line }} of {{ log }}:"
  cause_in_picture: "This looks like the cause. I read it from the picture, so some letters may be wrong:"
  quote_removed: "_(The quoted text has been removed from the post.)_"
  fix: "**Known fix.** {{ fix }}"
  second_fix: "**If that does not help:** {{ fix }}"
  source: "([source]({{ url }}))"
  remembered_answer: "A maintainer answered the same error in #{{ number }}:"
  earlier_issue: "The same error was reported in #{{ number }}."
  similar_issue: "This may be the same as #{{ number }}."
  issue_open: That issue is still open.
  issue_closed: That issue is closed.
  issue_not_planned: That issue was closed as not planned.
  maintainer_wrote: "A maintainer [answered]({{ url }}):"
  quoting_passage: "The project's documentation covers this error, in {{ link }}:"
  similar_passage: "This part of {{ link }} may help:"
  log_request: "Thanks for the report. {{ request }}"
  screenshot: I could not read the picture. If it shows an error, please paste that as text.
  unreadable_log: "I could not read {{ log }}: {{ why }}."
  paste_request: Please paste the part around the first error as text.
  details_request: "Please add:"
  request_met: _This comment asked for more information, which is no longer needed._
  footer: <sub>Automatic reply from buildmedic.</sub>
  footer_commands: <sub>Automatic reply from buildmedic. The reporter or a maintainer can stop these with `{{ slash }}mute`, or ask for `{{ slash }}help`.</sub>

  # Commands
  needs_log: "@{{ reporter }}, the maintainers need to see more of the output. {{ request }}"
  needs_info: "@{{ reporter }}, the maintainers need more details. {{ request }}"
  named_request: "Please post: {{ what }}"
  default_details: Please give the tool's version, your operating system and hardware, and the exact command that you ran.
  no_diagnosis: I did not find a known error here.
  diagnosis_without_quote: "This looks like a failure of type `{{ type }}`, but I did not find an error message, and I do not know a fix."
  withdrawn: _A maintainer has withdrawn this automatic reply._
  duplicate: "Duplicate of #{{ number }}"
  remembered: "Remembered. Later reports of this error will get this answer:"
  remembered_generic: >-
    Remembered. This error can have many causes, so for a similar report, I will ask a maintainer before I post this answer:
  remembered_question: "Remembered. For a similar post, I will ask a maintainer before I post this answer:"
  forgotten: _This answer is no longer used._
  similar_issues: "These issues may be related:"
  similar_passages: "These parts of the documentation may be related:"
  nothing_similar: I did not find anything related in the issues or in the documentation.
  saved_replies: "Saved replies: {{ names }}"

  # Mistakes in commands. Each `mistake_` message is the `problem` of the first one.
  mistake: "{{ command }}: {{ problem }}."
  mistake_no_rights: "this is for people with {{ who }}"
  mistake_extra_words: "this command takes no argument. Please put other text on a separate line"
  mistake_missing_words: "something is missing. Please write `{{ syntax }}`"
  mistake_label_off: "this needs the label `{{ label }}`, which is turned off in this repository"
  mistake_unknown_label: "this repository has no label {{ name }}"
  mistake_assignee: "{{ name }} cannot be assigned, because they are not a maintainer and have not posted here"
  mistake_close_reason: "write `not-planned` or nothing after this command. Please put other text on a separate line"
  mistake_merged: "a merged pull request cannot be reopened"
  mistake_closed_by_maintainer: "the maintainers closed this, so only they can reopen it"
  mistake_issue_number: "please name one issue of this repository, such as `#12`"
  mistake_same_issue: "an issue cannot be a duplicate of itself"
  mistake_unknown_issue: "this repository has no issue {{ number }}"
  mistake_also_duplicate: "#{{ number }} was also closed as a duplicate. Please name the original issue"
  mistake_withdrawn: "a maintainer has withdrawn the diagnosis here, so only a maintainer can ask for it again"
  mistake_nothing_to_withdraw: "there is no diagnosis here to withdraw"
  mistake_fix_needs_error: "this fix needs a name from its error message, and nobody has posted that message here"
  mistake_unknown_fix: "there is no fix {{ name }}{{ hint }}"
  mistake_unknown_reply: "there is no saved reply {{ name }}{{ hint }}"
  mistake_remembering_off: "remembered answers are turned off in this repository"
  mistake_search_off: "searching the documentation and the issues is turned off in this repository"
  mistake_long_answer: "an answer can have at most {{ limit }} characters"
  mistake_nothing_remembered: "no answer is remembered here. Please use this command in the issue where the answer was given"
  nearest_name: "the most similar name is `{{ name }}`"

  # Failed CI
  ci_failed: "CI failed on {{ commit }}."
  ci_cause: "**{{ type }}** in {{ jobs }}"
  ci_check: "**The check {{ check }} failed** in {{ jobs }}"
  ci_base_fails: >-
    The base branch {{ branch }} fails the same way, in {{ job }}. So your change is probably not the cause, and a
    maintainer needs to fix this.
  ci_machine: This error happened on the CI machine. If something must be installed or set up, do that in the workflow, not on your computer.
  ci_lost_runner: "**Lost runner** in {{ jobs }}. The CI machine stopped responding before the job ended. A maintainer can re-run the job."
  ci_others: "**Not explained here:** {{ jobs }}"
  ci_more_jobs: "{{ jobs }} and {{ count }} more"
  ci_resolved: "Resolved: the CI jobs that failed now pass on {{ commit }}."

  # Sweeps
  awaited_log: the log that shows the failure
  awaited_details: more details
  reminder: "@{{ reporter }}, this is still waiting for {{ what }}."
  will_close: If there is no answer, it will be closed in {{ days }} days. You can reopen it by replying.
  closing: >-
    I am closing this because there was no answer. If this still happens with the latest version, please reply with {{ what }}.
    Your reply will reopen it.
  inactive: Nothing has happened here for {{ days }} days. If this still matters to you, please reply.
  inactive_closing: I am closing this because there was no answer. If this still matters to you, reply to reopen it.

  # The inbox
  inbox_title: Inbox for maintainers
  inbox_intro: >-
    buildmedic keeps this list up to date. Nobody is notified when it changes. Close this issue to turn the list off, and reopen
    it to turn it on.
  inbox_empty: Nothing needs you right now. buildmedic keeps this list up to date, and closing this issue turns it off.
  inbox_paused: This list is paused. It comes back when this issue is open, the inbox is turned on, and the config file has no problems.
  inbox_drafts: "## Drafts\n\nTick a box to post that reply. A draft goes away when you answer its issue yourself."
  inbox_waits: "## Needs a person"
  inbox_wait: "{{ reason }} Waiting since {{ date }}."
  inbox_solved: "## Solved, according to the reporter\n\nTick a box to close that issue."
  inbox_distrusted_rules: "## Rules that only make drafts\n\nTo let one post again, add it to `trusted_rules` in `.github/buildmedic.yml`."
  inbox_distrusted: "{{ rule }}. Failed: {{ failures }}. Helped: {{ helped }}."
  inbox_recent: "## The last 30 days"
  inbox_totals: "Replies: {{ replies }}. Helped: {{ helped }}. Failed: {{ failed }}. Withdrawn: {{ withdrawn }}."
  inbox_speed: "Median time to the first reply: {{ time }}."
  inbox_columns: "| Rule | Replies | Helped | Failed | Withdrawn |"
  inbox_errors: "### Repeated errors that have no fix\n\nPaste a rule into `.github/buildmedic.yml`, and add your answer."
  inbox_error: "{{ error }} in {{ count }} issues: {{ issues }}"
  inbox_more: _There is no room for {{ count }} more. They will appear here when the list gets shorter._
  # A pull request that changes the config file
  config_broken: "With this change, buildmedic could not use `.github/buildmedic.yml`:"
  config_mended: The problems in `.github/buildmedic.yml` have been fixed.
