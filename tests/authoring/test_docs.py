"""The tutorial's commands are run, and the reference is held to the schema."""

import re
import shlex

import pytest
import yaml

from grader import yamlfile
from grader.checks.function import config as function
from grader.checks.io import schema as io
from grader.spec.schema import LABELS_SCHEMA, spec_schema
from tests.support import ROOT

BLOCK = re.compile(r"([^\n]*)\n\n```(\w*)\n(.*?)```", re.DOTALL)
REFERENCE = ("spec.md", "io-checks.md", "function-checks.md")


def page(name):
    return (ROOT / "docs" / name).read_text()


def test_the_tutorial_does_what_it_says(course):
    commands = []
    for lead, language, text in BLOCK.findall(
        page("tutorial.md").replace("```\n\n```", "```\n\n\n\n```")
    ):
        if saved := re.fullmatch(r"(Save this as|Add this to the end of) `(.*)`:", lead):
            course.write(saved[2], text if saved[1][0] == "S" else course.read(saved[2]) + text)
        elif language == "console":
            for step in text.split("$ grader ")[1:]:
                command, *shown = step.splitlines()
                arguments = shlex.split(command, comments=True)
                said = course.run(*arguments, status=int(command.endswith("# exits 1")))
                assert [line for line in shown if line not in said.splitlines()] == [], said
                commands.append(arguments[0])
        else:
            assert text in course.read("specs/guess.yaml")
    assert set(commands) == {"new", "record", "verify", "audit", "check", "pack", "grade"}


@pytest.mark.parametrize("name", [*REFERENCE, "authoring.md"])
def test_each_example_of_a_spec_fits_the_schema(name):
    examples = [yaml.safe_load(text) for text in re.findall(r"(?s)```yaml\n(.*?)```", page(name))]
    specs = [example for example in examples if {"checks", "classes", "waivers"} & set(example)]
    assert specs
    for spec in specs:
        whole = {"format": 1, "name": "a", "checks": [{"id": "a", "kind": "io"}], **spec}
        yamlfile.load(yaml.safe_dump(whole).encode(), name, spec_schema())


def keys_in(schema):
    for key, inner in schema.get("properties", {}).items():
        yield key
        yield from keys_in(inner) if key not in ("transcript", "waivers") else ()
    for part in ("items", "additionalProperties"):
        yield from keys_in(schema[part]) if isinstance(schema.get(part), dict) else ()


def test_the_reference_names_every_key():
    schemas = spec_schema(), io.SCHEMA, function.SCHEMA, LABELS_SCHEMA
    keys = {key for schema in schemas for key in keys_in(schema)}
    text = "".join(map(page, REFERENCE))
    assert {key for key in keys if not re.search(rf"`{key}`|\b{key}:", text)} == set()
