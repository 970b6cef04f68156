"""The OpenAPI document. Replies are described from the routes' return types, when it is asked for."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, get_type_hints

from fastapi import APIRouter, Response
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from hardpoint.base.json_types import Json, Tagged
from hardpoint.server.routes.live import News

REFERENCE = "#/components/schemas/{model}"


class _AsEncoded(GenerateJsonSchema):
    def dataclass_schema(self, schema: Any) -> Json:
        """Every field is sent, even one with a default."""
        described = super().dataclass_schema(schema)
        if issubclass(schema["cls"], Tagged):
            described["properties"]["kind"] = {"const": schema["cls"].__name__}
        return {**described, "required": list(described["properties"])}

    def dict_schema(self, schema: Any) -> Json:
        """`dict[Literal["a", "b"], T]` is short for a TypedDict with those keys."""
        keys = schema["keys_schema"].get("expected")
        if keys is None:
            return super().dict_schema(schema)
        value = self.generate_inner(schema["values_schema"])
        return {"type": "object", "properties": dict.fromkeys(keys, value), "required": keys}


def describe(routers: Iterable[APIRouter]) -> Json:
    routes = [route for each in routers for route in each.routes if isinstance(route, APIRoute)]
    document = get_openapi(title="Hardpoint", version=version("hardpoint"), routes=routes)
    kinds: dict[tuple[str, str], Any] = {("", "news"): News}
    for route in routes:
        if (kind := get_type_hints(route.endpoint)["return"]) is not Response:
            kinds |= {(route.path, method.lower()): kind for method in route.methods or ()}
    replies, shared = TypeAdapter.json_schemas(
        [(key, "serialization", TypeAdapter(kind)) for key, kind in kinds.items()],
        ref_template=REFERENCE,
        schema_generator=_AsEncoded,
    )
    messages = [replies.pop((("", "news"), "serialization")), {"$ref": REFERENCE.format(model="Problem")}]
    document["x-websockets"] = {"/api/battles/{battle}/live": {"anyOf": messages}}
    for ((path, method), _), schema in replies.items():
        document["paths"][path][method]["responses"]["200"]["content"]["application/json"]["schema"] = schema
    schemas = document["components"]["schemas"]
    assert schemas.keys().isdisjoint(shared["$defs"]), "a request and a reply have one name"
    schemas |= shared["$defs"]
    return document
