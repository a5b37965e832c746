"""Who is calling, what they address, and whether they may."""

import time
from datetime import UTC, datetime
from urllib.parse import urlencode

import jwt

from .accounts import Credential, allows, app_key
from .protocol import Refusal, found

JWT_LIFETIME_SECONDS = 600


def authenticate(request):
    header = request.headers.get("Authorization")
    if header is None:
        return Credential("anonymous")
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "bearer" and token.startswith("eyJ"):
        _check_jwt(request.github, token)
        return Credential("app")
    credential = request.github.credentials.get(token)
    if not credential or (credential.expires_at and credential.expires_at <= datetime.now(UTC)):
        raise Refusal(401, "Bad credentials")
    if credential.kind == "installation":
        if credential.quota.id not in request.github.installations:
            raise Refusal(401, "Bad credentials")
        refuse_suspended(credential.quota)
    return credential


def refuse_suspended(installation):
    if installation.suspended_at:
        raise Refusal(403, "This installation has been suspended")


def _check_jwt(github, token):
    try:
        claims = jwt.decode(token, jwt.Key.load(app_key().public, "RS256"), options={"require": ["iss", "iat", "exp"]})
    except jwt.InvalidTokenError:
        raise Refusal(401, "A JSON web token could not be decoded") from None
    if str(claims["iss"]) != str(github.app_id):
        raise Refusal(404, "Integration not found")
    if claims["exp"] > time.time() + JWT_LIFETIME_SECONDS:
        raise Refusal(401, "'Expiration time' claim ('exp') is too far in the future")


def authorize(request, route, arguments):
    """Resolve the repository, issue and comment among a path's arguments, and check the caller's rights to them."""
    if route.needs == "app" and request.credential.kind != "app":
        raise Refusal(401, "A JSON web token could not be decoded")
    if route.needs not in ("app", None) and request.credential.kind == "app":
        raise Refusal(401, "Bad credentials")
    if "repo_name" not in arguments:
        return
    _resolve_repo(request, arguments.pop("repo_name"), arguments.pop("repo_id"))
    if "number" in arguments:
        _resolve_issue(request, arguments.pop("number"))
    if "comment_id" in arguments:
        comment = request.repo.comments.get(arguments.pop("comment_id"))
        request.comment = found(comment if comment and not comment.issue.gone else None)
        request.issue = comment.issue
    if route.needs != "app":
        _check_rights(request, route)


def _resolve_repo(request, name, number):
    github = request.github
    repo = request.repo = found(github.repo_names.get(name.lower()) if name else github.repos.get(number))
    if request.credential.kind != "app" and not request.credential.sees(repo):
        raise Refusal
    if name and name.lower() != repo.full_name.lower():
        raise _moved(request, f"{github.url}/repositories/{repo.id}{request.path.removeprefix(f'/repos/{name}')}")


def _resolve_issue(request, number):
    issue = request.issue = found(request.repo.issues.get(number))
    if issue.deleted:
        raise Refusal(410, "This issue was deleted")
    if issue.moved_to:
        if not request.credential.sees(issue.moved_to.repo):
            raise Refusal
        raise _moved(request, issue.moved_to.url + request.path.rpartition(f"/issues/{number}")[2])
    if not (issue.is_pull or request.repo.has_issues):
        raise Refusal(410, "Issues are disabled for this repo")


def _moved(request, url):
    url += f"?{urlencode(request.query)}" if request.query else ""
    return Refusal(307 if request.is_write else 301, "Moved Permanently", {"Location": url}, url=url)


def _check_rights(request, route):
    credential, repo = request.credential, request.repo
    if not request.is_write and (credential.kind == "personal" or not credential.covers(repo)):
        return  # whoever sees a repository may read it
    if credential.kind == "anonymous":
        raise Refusal(401, "Requires authentication")
    if credential.kind == "personal":
        if route.role != "read" and not repo.has_role(credential.login, route.role):
            raise Refusal(403, "Must have admin rights to Repository.")
    elif not credential.covers(repo) or not _holds_permission(request, route.needs):
        raise Refusal(403, "Resource not accessible by integration")
    if request.is_write and repo.archived:
        raise Refusal(403, "Repository was archived so is read-only.")


def _holds_permission(request, needs):
    if needs != "thread":
        names = [needs]
    elif request.issue:
        names = ["pull_requests" if request.issue.is_pull else "issues"]
    else:
        names = ["issues", "pull_requests"]
    return any(allows(request.credential.permissions, name, "write" if request.is_write else "read") for name in names)
