"""The OpenAPI description, made from the routes' own types and docstrings."""

import inspect
from collections.abc import Mapping
from functools import cache
from typing import Any, get_type_hints

from msgspec import json

from ledger.core.building import Build, Draft
from ledger.core.version import __version__
from ledger.server.commands import CommandLine
from ledger.server.failures import Failure
from ledger.server.reads import Read

Schema = dict[str, Any]

_FEED = {
    "summary": "Server-sent events: `entry`, a line of the log, and `correction`, with `from`.",
    "parameters": [
        {"name": "after", "in": "query", "schema": {"type": "integer"}},
        {"name": "Last-Event-ID", "in": "header", "schema": {"type": "integer"}},
    ],
    "responses": {"200": {"description": "The feed.", "content": {"text/event-stream": {}}}},
}


@cache
def query_type(read: Read) -> Any:
    """The struct of a route's path and query parameters."""
    _, query, _ = get_type_hints(read).values()
    return query


def document(reads: Mapping[str, Read], url: str) -> Schema:
    results = [get_type_hints(read)["return"] for read in reads.values()]
    (line, failure, draft, build, *schemas), components = json.schema_components(
        [CommandLine, Failure, Draft, Build, *results], ref_template="#/components/schemas/{name}"
    )
    failed = {"default": _body("What went wrong.", failure)}
    command = {
        "summary": "Record a command, or answer a question such as `options Bork`.",
        "requestBody": _body("The line.", line),
        "responses": {
            "200": _body("What --json would print, as the seat may see it.", {"type": "object"}),
            "202": _body("It waits for the GM, as `proposal`.", {"type": "object"}),
            **failed,
        },
    }
    builder = {
        "summary": "How a new character's draft stands. It records nothing.",
        "requestBody": _body("The answers so far.", draft),
        "responses": {"200": _body("The choices, the points left and the `new`.", build), **failed},
    }
    paths: dict[str, Schema] = {
        "/api/commands": {"post": command},
        "/api/build": {"post": builder},
        "/api/feed": {"get": _FEED},
    }
    for (route, read), schema in zip(reads.items(), schemas, strict=True):
        path = route.replace(":path", "")
        operation = {
            "summary": inspect.getdoc(read),
            "parameters": _parameters(path, query_type(read)),
            "responses": {"200": _body("The answer.", schema), **failed},
        }
        paths[path] = {"get": operation}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Campaign Ledger", "version": __version__},
        "servers": [{"url": url}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _body(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _parameters(path: str, query: Any) -> list[Schema]:
    struct = json.schema(query)["$defs"][query.__name__]
    return [
        {
            "name": name,
            "in": "path" if f"{{{name}}}" in path else "query",
            "required": name in struct["required"],
            "schema": schema,
        }
        for name, schema in struct["properties"].items()
    ]
