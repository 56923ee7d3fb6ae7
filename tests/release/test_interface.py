"""Released commands, flags, routes and names keep working. Additions pass; removals fail."""

import importlib
import re

import pytest

from tests.release.interface import (
    describe_command,
    describe_name,
    newly_required,
    without_required,
)
from tests.release.stored import lost, read

RELEASED = read("interface.json")


def breaks(old, new):
    return [*lost(without_required(old), new), *newly_required(old, new)]


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_a_command_keeps_its_flags_and_arguments(name):
    assert breaks(RELEASED["commands"][name], describe_command(*name.split()[1:])) == []


@pytest.mark.parametrize("module", RELEASED["names"])
def test_public_names_keep_their_signatures_and_fields(module):
    public = importlib.import_module(module)
    today = {name: describe_name(getattr(public, name)) for name in public.__all__}
    assert breaks(RELEASED["names"][module], today) == []


def test_every_route_answers(released_service):
    def answers(route):
        method, path = route.split()
        # Without a token or a session, a route refuses before it looks anything up.
        path = re.sub(r"{\w+}", "1", path.replace("assignments/{id}", "assignments/marks"))
        return released_service.request(method, path).status_code not in (404, 405)

    assert [route for route in RELEASED["routes"] if not answers(route)] == []
    assert not answers("GET /api/v1/absent")
    assert not answers("PUT /roster")


def test_only_additions_pass():
    def released(path, *, sandbox="auto"): ...
    def with_an_option(path, jobs=1, *, sandbox="auto"): ...
    def with_a_demand(path, jobs, *, sandbox="auto"): ...
    def reordered(sandbox="auto", path=None): ...
    def without_an_option(path): ...

    changed = with_an_option, with_a_demand, reordered, without_an_option
    verdicts = [bool(breaks(describe_name(released), describe_name(new))) for new in changed]
    assert verdicts == [False, True, True, True]
