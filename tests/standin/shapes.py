"""State as GitHub's JSON, cut down to the fields that a triage bot could read."""

import zlib
from urllib.parse import quote

REACTIONS = ("+1", "-1", "laugh", "hooray", "confused", "heart", "rocket", "eyes")


def timestamp(time):
    return time and time.isoformat().replace("+00:00", "Z")


def identity(kind, number):
    return {"id": number, "node_id": f"{kind}_{number}"}


def dates(thing):
    return {"created_at": timestamp(thing.created_at), "updated_at": timestamp(thing.updated_at)}


def user(github, login):
    if login is None:
        return None
    kind = "Bot" if login.endswith("[bot]") else "Organization" if login in github.organizations else "User"
    url = f"{github.url}/users/{quote(login)}"
    return {"login": login, **identity(kind, github.user_id(login)), "type": kind, "url": url, "site_admin": False}


def app(github):
    return {
        **identity("App", github.app_id),
        "slug": github.slug,
        "name": github.slug,
        "owner": user(github, "maintainer"),
        "html_url": f"{github.url}/apps/{github.slug}",
        "permissions": github.permissions,
        "events": github.events,
    }


def via_app(github, login):
    if login == "github-actions[bot]":
        return {**identity("App", 15368), "slug": "github-actions", "name": "GitHub Actions"}
    return app(github) if login == github.bot_login else None


def installation(it):
    account = user(it.github, it.account)
    return {
        "id": it.id,
        "app_id": it.github.app_id,
        "app_slug": it.github.slug,
        "account": account,
        "target_id": account["id"],
        "target_type": account["type"],
        "repository_selection": "selected",
        "permissions": it.permissions,
        "events": it.github.events,
        "html_url": f"{it.github.url}/settings/installations/{it.id}",
        "created_at": timestamp(it.created_at),
        "updated_at": timestamp(it.suspended_at or it.created_at),
        "suspended_at": timestamp(it.suspended_at),
    }


def repo_summary(it):
    return {**identity("Repository", it.id), "name": it.name, "full_name": it.full_name, "private": it.private}


def repo(it):
    return {
        **repo_summary(it),
        "owner": user(it.github, it.owner),
        "url": it.url,
        "html_url": it.html_url,
        "fork": False,
        "archived": it.archived,
        "disabled": False,
        "has_issues": it.has_issues,
        "default_branch": it.default_branch,
        "created_at": timestamp(it.created_at),
    }


def label(repository, it):
    return {
        **identity("Label", it.id),
        "url": f"{repository.url}/labels/{quote(it.name)}",
        "name": it.name,
        "color": it.color,
        "description": it.description,
        "default": False,
        "archived_at": timestamp(it.archived_at),
    }


def labels(thread):
    return [label(thread.repo, each) for each in thread.label_set.values()]


def milestone(title):
    return title and {"number": zlib.crc32(title.encode()) % 1000 + 1, "title": title, "state": "open"}


def authorship(repository, login):
    if not login or not repository.role(login) or login in repository.hidden_members:
        association = "NONE"
    elif login == repository.owner:
        association = "OWNER"
    else:
        association = "MEMBER" if repository.owner in repository.github.organizations else "COLLABORATOR"
    return {"user": user(repository.github, login), "author_association": association}


def reaction(github, it):
    fields = {"user": user(github, it.login), "content": it.content, "created_at": timestamp(it.created_at)}
    return identity("Reaction", it.id) | fields


def _post(it):
    given = it.reactions
    counts = {content: given.count(content) for content in REACTIONS}
    return {
        "url": it.url,
        "body": it.body,
        **authorship(it.repo, it.author),
        **dates(it),
        "reactions": {"url": f"{it.url}/reactions", "total_count": len(given), **counts},
        "performed_via_github_app": via_app(it.github, it.author),
    }


def rendered(request, post):
    """Of the HTML that `full+json` adds, only the pictures."""
    if "full+json" not in request.headers.get("Accept", ""):
        return {}
    links = (signed for url, signed in request.github.pictures.items() if url in (post.body or ""))
    return {"body_html": "".join(f'<img src="{link.replace("&", "&amp;")}" alt="image">' for link in links)}


def comment(it):
    links = {"html_url": f"{it.issue.html_url}#issuecomment-{it.id}", "issue_url": it.issue.url}
    return identity("IssueComment", it.id) | _post(it) | links | {"minimized": it.minimized}


def _thread(it):
    assignees = [user(it.github, login) for login in it.assignees]
    return {
        "number": it.number,
        "title": it.title,
        "html_url": it.html_url,
        "comments_url": f"{it.url}/comments",
        "state": it.state,
        "locked": it.locked,
        "active_lock_reason": it.lock_reason,
        "labels": labels(it),
        "assignee": assignees[0] if assignees else None,
        "assignees": assignees,
        "milestone": milestone(it.milestone_title),
        "comments": len(it.comments),
        "closed_at": timestamp(it.closed_at),
    }


def issue(it):
    shape = {
        **identity("Issue", it.id),
        **_post(it),
        **_thread(it),
        "repository_url": it.repo.url,
        "timeline_url": f"{it.url}/timeline",
        "state_reason": it.state_reason,
        "closed_by": user(it.github, it.closed_by),
        "type": it.type and {"name": it.type},
    }
    if it.is_pull:
        link = {"url": _pull_url(it), "html_url": it.html_url, "merged_at": timestamp(it.merged_at)}
        shape |= {"draft": it.draft, "pull_request": link}
    return shape


def _pull_url(it):
    return f"{it.repo.url}/pulls/{it.number}"


def _head_repo(it):
    if not it.fork_id:
        return repo(it.repo)
    if it.fork_deleted:
        return None
    name = f"{it.head_owner}/{it.repo.name}"
    links = {"url": f"{it.github.url}/repos/{name}", "html_url": f"{it.github.url}/{name}"}
    own = {"full_name": name, "owner": user(it.github, it.head_owner), "fork": True}
    return repo(it.repo) | identity("Repository", it.fork_id) | links | own


def pull(it):
    def side(owner, branch, sha, repository):
        return {
            "label": f"{owner}:{branch}",
            "ref": branch,
            "sha": sha,
            "user": user(it.github, owner),
            "repo": repository,
        }

    return {
        **identity("PullRequest", it.pull_id),
        **authorship(it.repo, it.author),
        **dates(it),
        **_thread(it),
        "url": _pull_url(it),
        "issue_url": it.url,
        "body": it.body,
        "draft": it.draft,
        "merged": it.merged_at is not None,
        "merged_at": timestamp(it.merged_at),
        "changed_files": len(it.paths),
        "head": side(it.head_owner, it.branch, it.head_sha, _head_repo(it)),
        "base": side(it.repo.owner, it.base, it.base_sha, repo(it.repo)),
    }


def event(repository, kind, actor):
    github = repository.github
    number = github.next_id()
    return {
        **identity("Event", number),
        "url": f"{repository.url}/issues/events/{number}",
        "event": kind,
        "actor": user(github, actor),
        "commit_id": None,
        "created_at": timestamp(github.now()),
        "performed_via_github_app": via_app(github, actor),
    }


def _progress(conclusion):
    return {"status": "completed" if conclusion else "in_progress", "conclusion": conclusion}


def run(it):
    # A run lists no pull request that comes from a fork.
    pulls = [pull(it.pull)] if it.pull and not it.pull.fork_id and it.pull.state == "open" else []
    url = f"{it.repo.url}/actions/runs/{it.id}"
    return {
        **identity("WorkflowRun", it.id),
        **_progress(it.conclusion),
        **dates(it),
        "name": it.name,
        "workflow_id": it.workflow_id,
        "run_number": it.number,
        "run_attempt": it.attempt,
        "event": "pull_request" if it.pull else "push",
        "head_branch": it.branch,
        "head_sha": it.head_sha,
        "url": url,
        "jobs_url": f"{url}/jobs",
        "html_url": it.html_url,
        "actor": user(it.github, it.actor),
        "pull_requests": [{key: each[key] for key in ("id", "number", "url", "head", "base")} for each in pulls],
        "repository": repo(it.repo),
        "head_repository": _head_repo(it.pull) if it.pull else repo(it.repo),
    }


def job(it):
    steps = enumerate(it.steps.items(), 1)
    return {
        **identity("CheckRun", it.id),
        **_progress(it.conclusion),
        "name": it.name,
        "run_id": it.run.id,
        "run_attempt": it.attempt,
        "workflow_name": it.run.name,
        "head_branch": it.run.branch,
        "head_sha": it.run.head_sha,
        "url": f"{it.run.repo.url}/actions/jobs/{it.id}",
        "check_run_url": f"{it.run.repo.url}/check-runs/{it.id}",
        "html_url": it.html_url,
        "steps": [
            {"number": number, "name": name, **_progress(conclusion), **it.step_times.get(name, {})}
            for number, (name, conclusion) in steps
        ],
    }
