"""Write the browser client's types afresh from the OpenAPI document. With --check, only compare them."""

import json
import re
import subprocess
import sys
from pathlib import Path

from hardpoint.base.json_types import Json
from hardpoint.server.app import api_document

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "types/api.d.ts"
BANNER = "// Written by tools/write_client_types.py. Do not edit.\n\nexport as namespace Api;"


def table(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


def for_generator(schema: Json) -> Json:
    """It reads draft 4's tuples, and would give a name of its own to whatever has a title."""
    if any(isinstance(schema.get(key), str) for key in ("type", "title", "$ref")):  # not a list of properties
        for key in ("title", "description", "default", "maxItems", "minItems"):
            schema.pop(key, None)
    if "prefixItems" in schema:
        items = schema.pop("prefixItems")
        schema |= {"items": items, "minItems": len(items), "maxItems": len(items)}
    if schema == {"type": "object", "additionalProperties": True}:
        return {"tsType": "Record<string, unknown>"}
    return schema or {"tsType": "unknown"}


def client_types() -> str:
    """`Routes` has each route's body and reply, by its method and then its path, with * for a parameter."""
    document = api_document()
    routes: Json = {"get": {}, "post": {}}
    for path, operations in document["paths"].items():
        for method in operations.keys() & routes.keys():
            found = {
                "body": operations[method].get("requestBody"),
                "reply": operations[method]["responses"]["200"],
            }
            routes[method][re.sub(r"\{\w+\}", "*", path.removeprefix("/api/"))] = table(
                {
                    key: (part or {}).get("content", {}).get("application/json", {}).get("schema", {})
                    for key, part in found.items()
                }
            )
    whole = table({method: table(paths) for method, paths in routes.items()})
    whole["properties"]["live"] = document["x-websockets"]["/api/battles/{battle}/live"]
    text = json.dumps({**whole, "definitions": document["components"]["schemas"]})
    schema = json.loads(text.replace("#/components/schemas/", "#/definitions/"), object_hook=for_generator)
    options = ["--no-additionalProperties", "--bannerComment", BANNER, "--style.printWidth", "120"]
    return subprocess.run(
        ["npx", "--no", "--", "json2ts", *options],
        input=json.dumps({**schema, "title": "Routes"}),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TYPES.write_text(client_types(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != client_types():
        sys.exit(f"{TYPES.name} is stale: run tools/write_client_types.py")
