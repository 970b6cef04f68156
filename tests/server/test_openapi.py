"""Schemathesis sends what our OpenAPI description allows, and what it does not, to a real server."""

import jsonschema_rs
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from hardpoint.server.app import api_document
from tests.server.described import check_message
from tests.server.running import Server

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def test_every_route_answers_as_described(tmp_path):
    with Server(tmp_path) as server:
        operations = [
            found.ok()
            for found in schemathesis.openapi.from_url(f"{server.url}openapi.json").get_all_operations()
        ]
        assert len(operations) > 20
        for operation in operations:
            for mode in schemathesis.GenerationMode:
                if mode.is_positive or operation.body:
                    fuzz(server, operation.as_strategy(generation_mode=mode))


def fuzz(server, cases):
    """A real battle and its token get the requests past the door."""
    battle = server.start(seed=1)
    real = {"battle": battle.id, "game_id": "battlechrome"}

    @given(cases)
    @settings(max_examples=4, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    def send(case):
        case.path_parameters = {key: real.get(key, value) for key, value in case.path_parameters.items()}
        if isinstance(case.body, dict) and "version" in case.body:
            case.body["version"] = battle.see()["version"]
        case.call_and_validate(headers={"Authorization": f"Bearer {battle.tokens[0]}"}, checks=CHECKS)

    send()


def test_every_reply_has_a_type():
    for path, operations in api_document()["paths"].items():
        for operation in operations.values():
            [(media_type, content)] = operation["responses"]["200"]["content"].items()
            assert media_type != "application/json" or content["schema"], path


def test_a_message_that_is_not_as_described_is_noticed():
    with pytest.raises(jsonschema_rs.ValidationError):
        check_message({"changed": True})
