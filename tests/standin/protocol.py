"""Requests, responses and the table of routes."""

import json
import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

ROUTES = []


@dataclass
class Response:
    data: object = None  # bytes are sent as they are, anything else as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    def __init__(self, status=404, message="Not Found", headers=None, **fields):
        self.response = Response({"message": message, **fields, "status": str(status)}, status, headers or {})


def invalid(resource, field, code="invalid"):
    return Refusal(422, "Validation Failed", errors=[{"resource": resource, "field": field, "code": code}])


def found(thing):
    if thing is None:
        raise Refusal
    return thing


class Route(NamedTuple):
    method: str
    pattern: re.Pattern
    needs: str | None
    role: str
    handler: object


def route(line, needs=None, role="triage"):
    """Register a handler for a line such as "GET {repo}/labels/{name}".

    `needs` is "app" for a JWT, or the permission that a token must hold: to read for a GET, else to write.
    "thread" stands for issues or pull_requests, whichever is addressed. A person's write takes `role`.
    """
    method, path = line.split()
    path = path.replace("{repo}", r"/(?:repos/(?P<repo_name>[^/]+/[^/]+)|repositories/(?P<repo_id>\d+))")
    path = re.sub(r"\{(number|\w+_id)\}", r"(?P<\1>\\d+)", path)
    pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))

    def register(handler):
        ROUTES.append(Route(method, pattern, needs, role, handler))
        return handler

    return register


class Request:
    # Filled in as the request is authenticated and its path is resolved.
    credential = repo = issue = comment = None

    def __init__(self, github, method, target, headers, body):
        self.github = github
        self.method = method
        self.path, _, query = target.partition("?")
        self.query = dict(parse_qsl(query))
        self.headers = headers
        self.body = body
        self.is_write = method != "GET"
        self.is_api = True

    @property
    def actor(self):
        return self.credential.login

    @property
    def json(self):
        try:
            return json.loads(self.body or b"{}")
        except ValueError:
            raise Refusal(400, "Problems parsing JSON") from None

    @property
    def per_page(self):
        return min(self._number("per_page", 30), self.github.largest_page)

    def updated_since(self, posts):
        if "since" not in self.query:
            return list(posts)
        try:
            since = datetime.fromisoformat(self.query["since"])
            return [post for post in posts if post.updated_at >= since]
        except (ValueError, TypeError):
            raise invalid("Issue", "since") from None

    def ordered(self, posts, direction):
        keys = {"updated": lambda post: post.updated_at, "comments": lambda post: len(post.comments)}
        key = keys.get(self.query.get("sort"), lambda post: post.created_at)
        descending = self.query.get("direction", direction) == "desc"
        return sorted(posts, key=lambda post: (key(post), post.id), reverse=descending)

    def link(self, relation, **query):
        """A part of a Link header. GitHub names a repository by its id there."""
        path = re.sub(r"^/repos/[^/]+/[^/]+", f"/repositories/{self.repo.id}", self.path) if self.repo else self.path
        return f'<{self.github.url}{path}?{urlencode(self.query | query)}>; rel="{relation}"'

    def page(self, items, shape, key=None):
        """One page of a list; `key` names the field that holds it in an answer with a `total_count`."""
        items, size, page = list(items), self.per_page, self._number("page", 1)
        last = -(-len(items) // size)
        pages = {"next": page + 1, "last": last} if page < last else {}
        pages |= {"prev": page - 1, "first": 1} if page > 1 else {}
        links = ", ".join(self.link(relation, page=number) for relation, number in pages.items())
        shown = [shape(item) for item in items[(page - 1) * size : page * size]]
        data = {"total_count": len(items), key: shown} if key else shown
        return Response(data, headers={"Link": links} if links else {})

    def _number(self, name, default):
        text = self.query.get(name, "")
        return (text.isdecimal() and int(text)) or default
