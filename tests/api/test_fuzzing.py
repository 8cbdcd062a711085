"""Schemathesis sends every route what its schema allows, and what it does not."""

import pytest
import schemathesis
import yaml
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from league.models import Role
from league.services import people
from tests.everything import Everything
from tests.processes import ROOT

pytestmark = pytest.mark.slow

SCHEMA = yaml.safe_load((ROOT / "docs/openapi.yaml").read_text())
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
RESOURCES = sorted({operation["tags"][0] for path in SCHEMA["paths"].values() for operation in path.values()})


@pytest.fixture
def application():
    # As Django's own test client does, or each request would close the test's connection.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.parametrize("resource", RESOURCES)
def test_no_request_gets_a_server_error_or_a_reply_outside_the_schema(resource, secretary, application):
    rows = Everything(secretary)
    headers = {"Authorization": f"Bearer {people.issue_key(role=Role.SECRETARY, by=secretary)[1]}"}
    headers["Accept-Encoding"] = "identity"  # its client asks for gzip, but cannot unpack it in process
    schema = schemathesis.openapi.from_dict(SCHEMA).include(tag=resource)
    schema.app = application
    for operation in (found.ok() for found in schema.get_all_operations()):
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

        @given(cases)
        @settings(max_examples=25, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
        def check(case):
            # Random ids would all be 404, and try nothing.
            case.path_parameters = {name: rows.value(case.path, name) for name in case.path_parameters or ()}
            with transaction.atomic():
                case.call_and_validate(headers=headers, checks=CHECKS, app=application)
                transaction.set_rollback(True)

        check()
