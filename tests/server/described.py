"""Every reply that a test gets from a real server is checked against the OpenAPI document."""

import json
import re
from functools import cache

import jsonschema_rs

from hardpoint.server.app import api_document


@cache
def validator(*keys):
    schema = document = api_document()
    for key in keys:
        schema = schema[key]
    return jsonschema_rs.Draft202012Validator({**schema, "components": document["components"]})


def check(data, *keys):
    """The validator cannot read half of a surrogate pair, which some tests send."""
    validator(*keys).validate(json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace")))
    return data


def check_reply(response):
    if response.status_code != 200 or response.headers.get("content-type") != "application/json":
        return
    method, asked = response.request.method.lower(), response.request.url.raw_path.decode().partition("?")[0]
    if asked.startswith("/api/"):
        [path] = [
            each for each in api_document()["paths"] if re.fullmatch(re.sub("{.*?}", "[^/]+", each), asked)
        ]
        keys = ("paths", path, method, "responses", "200", "content", "application/json", "schema")
        check(json.loads(response.read()), *keys)


def check_message(message):
    return check(message, "x-websockets", "/api/battles/{battle}/live")
