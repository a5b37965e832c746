"""One comment that explains a pull request's failed CI, kept up to date."""

import re2
from msgspec import Struct
from msgspec.structs import replace

from bot.answers.diagnosis import Diagnosis
from bot.settings.policy import Policy
from bot.triage.actions import Action, EditComment
from bot.triage.case import Case
from bot.triage.deletions import may_have_been_deleted
from bot.triage.diagnosis_labels import outdated_types
from bot.triage.finding_candidates import with_source
from bot.triage.gate import ci_barrier
from bot.triage.label_owners import is_settled_by_person
from bot.triage.marker import Marker, digest
from bot.triage.pulls.base_branch import BaseBranch
from bot.triage.pulls.ci_results import FAILED, CiJob, JobLog, Run
from bot.triage.quoting import code, fenced, joined
from bot.triage.reply_text import fix_paragraphs

MOST_LOGS = 64
MOST_CAUSES = 8
MOST_JOB_LINKS = 40
# The fix for these changes the machine, which in CI is not the author's.
ABOUT_THE_MACHINE = (
    "missing-dependency",
    "source-fetch",
    "toolchain-version",
    "resource-exhausted",
    "library-load",
    "permission",
    "driver-mismatch",
)

_SUMMARY_NAME = re2.compile(
    r"(?i)\b(?:summary|gate|all[ _-]?(?:green|jobs|checks)|required|conclusion|results?|status|success|complete)\b"
)
_SUMMARY_LOG = re2.compile(r"alls-green|needs\.[\w*-]+\.result|\"result\": ?\"(?:cancelled|skipped|failure)\"")
# Such a fix is for someone who builds a release. A contributor must correct the code.
_SILENCES_THE_COMPILER = re2.compile(r"(?i)-Wno-|werror|-fcommon|-fpermissive")


class _SharedCause(Struct):
    """One cause, and the jobs that fail of it."""

    diagnosis: Diagnosis
    run: Run  # of the first of them
    jobs: list[CiJob]
    base_job: CiJob | None = None  # the one that fails so on the base branch too


class _Failures:
    def __init__(self, case: Case, runs: list[Run], base: str) -> None:
        self.base = BaseBranch(case.facts, base)
        self._by_signature: dict[str, _SharedCause] = {}
        self.lost: list[CiJob] = []
        self.unexplained: list[CiJob] = []
        self.workflows: set[int] = set()
        failed = [(run, job) for run in runs for job in run.jobs if job.conclusion in FAILED]
        for count, (run, job) in enumerate(failed):
            log = case.facts.job_log(job) if count < MOST_LOGS else None
            if not _is_summary(run, job, log):
                self.workflows.add(run.workflow)
                self._sort(run, job, log)
        self.causes = sorted(self._by_signature.values(), key=lambda cause: -len(cause.jobs))
        for cause in self.causes[:MOST_CAUSES]:
            cause.base_job = self.base.job_that_fails_alike(cause.run, cause.jobs, cause.diagnosis)

    def labels(self) -> list[str]:
        own = (cause.diagnosis.failure for cause in self.causes if not cause.base_job)
        return sorted({f"failure:{failure}" for failure in own if failure})

    def _sort(self, run: Run, job: CiJob, log: JobLog | None) -> None:
        cause = log.diagnosis.cause if log else None
        # A runner that vanishes ends no step and uploads no log.
        if cause.rule == "runner-lost" if cause else not log and not job.failed_step and job.conclusion == "failure":
            self.lost.append(job)
        # A guess at the line, or a bare exit code, tells no more than the red cross does.
        elif log and cause and (cause.rule or log.diagnosis.failure) and not log.diagnosis.needs_log:
            self._by_signature.setdefault(cause.signature, _SharedCause(log.diagnosis, run, [])).jobs.append(job)
        else:
            self.unexplained.append(job)


def _is_summary(run: Run, job: CiJob, log: JobLog | None) -> bool:
    """Whether the job is red only because others in its run did not pass."""
    if all(other.conclusion == "success" for other in run.jobs if other != job):
        return False
    if log and log.diagnosis.failure not in (None, "runtime-error", "configure-error"):
        return False
    if log and log.diagnosis.cause and log.diagnosis.cause.check:
        return False
    return bool(_SUMMARY_NAME.search(job.name.replace("_", " ")) or (log and _SUMMARY_LOG.search(log.sample)))


def explain_ci(case: Case) -> list[Action]:
    pull = case.thread.pull
    if not pull or ci_barrier(case):
        return []
    runs = case.facts.runs(pull.head_sha)
    failures = _Failures(case, runs, pull.base)
    said = next(reversed(case.thread.marked("ci")), None)
    commit = pull.head_sha[:7]
    if failures.causes or failures.lost or (said and failures.unexplained):
        text = _report(case, failures, commit)
        marker = Marker(kind="ci", items=tuple(failures.labels()), workflows=tuple(sorted(failures.workflows)))
    elif said and said[1].workflows and not failures.workflows and _have_passed(said[1].workflows, runs):
        text, marker = case.policy.say("ci_resolved", commit=commit), Marker(kind="ci")
    else:
        return []
    marker = replace(marker, signature=digest(text))
    if said:
        changed = said[1].signature != marker.signature
        return [EditComment(said[0].id, marker.stamp(text), reason="a later CI run")] if changed else []
    return [] if may_have_been_deleted(case, "ci", marker.items) else case.post_once(marker, text, reason="CI failed")


def label_ci(case: Case) -> list[Action]:
    said = case.thread.marked("ci")
    if not said or ci_barrier(case):
        return []
    wanted = said[-1][1].items if case.policy.features.labels else ()
    outdated = outdated_types(case, wanted)
    missing = (label for label in wanted if not is_settled_by_person(case, label))
    return case.add(*missing, reason="CI failed") + case.remove(*outdated, reason="CI no longer fails so")


def _have_passed(workflows: tuple[int, ...], runs: list[Run]) -> bool:
    """A cancelled run mends nothing. A workflow that no longer runs counts as passed once all the others have."""
    passed = {run.workflow for run in runs if run.conclusion == "success"}
    all_passed = bool(passed) and all(run.conclusion in ("success", "neutral") for run in runs)
    return all_passed or passed.issuperset(workflows)


def _report(case: Case, failures: _Failures, commit: str) -> str:
    policy = case.policy
    paragraphs = [policy.say("ci_failed", commit=commit)]
    for cause in failures.causes[:MOST_CAUSES]:
        paragraphs += _error(policy, cause) + _advice(policy, cause, failures.base.name)
    others = [job for cause in failures.causes[MOST_CAUSES:] for job in cause.jobs] + failures.unexplained
    paragraphs += [policy.say("ci_lost_runner", jobs=_links(policy, failures.lost))] if failures.lost else []
    paragraphs += [policy.say("ci_others", jobs=_links(policy, others))] if others else []
    return joined(*paragraphs, policy.say("footer"))


def _error(policy: Policy, shared: _SharedCause) -> list[str]:
    failure, cause, jobs = shared.diagnosis.failure, shared.diagnosis.cause, _links(policy, shared.jobs)
    if cause and cause.check and not failure:
        heading = policy.say("ci_check", check=code(cause.check), jobs=jobs)
    else:
        heading = policy.say("ci_cause", type=failure or "failure", jobs=jobs)
    return [heading, fenced(cause.text)] if cause else [heading]


def _advice(policy: Policy, cause: _SharedCause, base: str) -> list[str]:
    if cause.base_job:
        return [policy.say("ci_base_fails", branch=code(base), job=_links(policy, [cause.base_job]))]
    if not policy.features.fixes:
        return []
    fitting = (fix for fix in cause.diagnosis.fixes if not _SILENCES_THE_COMPILER.search(fix.text))
    fixes = fix_paragraphs(policy, (with_source(policy, fix) for fix in fitting))
    is_for_the_machine = fixes and cause.diagnosis.failure in ABOUT_THE_MACHINE
    return [*fixes, policy.say("ci_machine")] if is_for_the_machine else fixes


def _links(policy: Policy, jobs: list[CiJob]) -> str:
    links = ", ".join(f"[{code(job.name)}]({job.url})" for job in jobs[:MOST_JOB_LINKS])
    unlinked = jobs[MOST_JOB_LINKS:]
    return policy.say("ci_more_jobs", jobs=links, count=len(unlinked)) if unlinked else links
