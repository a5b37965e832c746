"""For the fault benchmark: drafts that a maintainer ticks once each, and whose reporters then say they did not help."""

from bot.settings.problem_messages import PATH
from tests.inbox import inbox_of, listed, tick
from tests.reports import missing_header

REPOSITORIES = 4


class Approvals:
    def __init__(self, github):
        self._github = github
        self._repos = [
            github.add_repo(f"cautious{n}/profiler", roles={"maintainer": "write"}) for n in range(REPOSITORIES)
        ]
        for repo in self._repos:
            repo.commit_file(PATH, "approve: all")
        self.issues, self._ticked, self._answered = [], set(), set()

    def report(self):
        repo = self._repos[len(self.issues) % REPOSITORIES]
        self.issues.append(repo.open_issue("reporter", "Build fails", missing_header()))

    def go_on(self):
        """Takes each issue's next step, and returns how many are not yet listed as needing a person."""
        with self._github.lock:
            for issue in self.issues:
                if issue not in self._ticked and issue.number in listed(issue.repo, "Drafts"):
                    tick(issue)
                    self._ticked.add(issue)
                elif issue not in self._answered and issue.bot_comments:
                    issue.comment("reporter", "That did not help.")
                    self._answered.add(issue)
            return sum(not _is_done(issue) for issue in self.issues)

    def check(self, database, targets):
        lost, doubled = self.go_on(), sum(len(issue.bot_comments) > 1 for issue in self.issues)
        unapproved = len(self._answered - self._ticked)
        inboxes = sum(bool(inbox_of(repo)) for repo in self._repos)
        text = f"{database}: of {len(self.issues)} drafts {lost} lost, {doubled} doubled, {unapproved} posted unticked"
        targets.check(not (lost or doubled or unapproved) and inboxes == REPOSITORIES, text)


def _is_done(issue):
    is_labelled = sorted(issue.labels) == ["failure:missing-dependency", "needs-maintainer"]
    return is_labelled and issue.number in listed(issue.repo, "Needs a person")
