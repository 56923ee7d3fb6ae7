import json

import jsonschema
import pytest
import yaml

from grader.errors import InputError
from grader.spec import bundled_names, load_assignment, load_bundle
from grader.spec.kits import read_kit, write_kit
from grader.spec.schema import published
from tests.grading import bundled, copy_of, edited
from tests.support import ROOT

SPEC = """\
format: 1
name: echo
checks:
  - id: first
    kind: io
    points: 3
    cases:
      - {stdin: 010, stdout: no}
      - {stdin: 1:30, stdout: 1.10}
      - {stdin: secret, stdout: secret, hidden: true}
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "echo.yaml").write_bytes(text.encode(encoding))
    return load_assignment(tmp_path / "echo.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_stays_as_it_was_typed_however_the_file_was_saved(tmp_path, encoding):
    cases = load(tmp_path, SPEC.replace("\n", "\r\n"), encoding).checks[0].config.cases
    assert [(case.stdin.decode(), case.stdout.text) for case in cases] == [
        ("010\n", "no"),
        ("1:30\n", "1.10"),
    ]


def test_hidden_cases_become_a_hidden_check_with_their_share_of_the_points(tmp_path):
    checks = load(tmp_path, SPEC).checks
    assert [(c.id, c.points, c.hidden) for c in checks] == [
        ("first", 2, False),
        ("first-hidden", 1, True),
    ]
    assert "secret" not in repr(checks[0])


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("points:", "pionts:", 6, "unknown key 'pionts'. Did you mean 'points'?"),
        ("stdout: no", "stdot: no", 8, "Did you mean 'stdout'?"),
        ("kind: io", "kind: oi", 5, "must be io, function"),
        ("kind: io", "knid: io", 5, "Did you mean 'kind'?"),
        ("points: 3", "points: many", 6, "must be a number"),
        ("points: 3", "points: 3\n    points: 4", 7, "given twice"),
        ("    points: 3", "\tpoints: 3", 6, "tabs"),
        ("format: 1", "format: 2", 1, "must be 1"),
        ("name: echo\n", "", 1, "needs the key 'name'"),
        ("points: 3", "requires: [frist]", 6, "no earlier check"),
        ("points: 3", "fixtures: more.yaml", 6, "there is no file"),
        (", stdout: no", "", 8, "grader record"),
    ],
)
def test_a_bad_spec_gets_its_file_its_line_and_advice(tmp_path, old, new, line, said):
    with pytest.raises(InputError) as raised:
        load(tmp_path, edited(SPEC, old, new))
    assert f"echo.yaml:{line}: " in str(raised.value)
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("fixtures/skunk/skunk-cases.yaml", "[[5, 6]]", "[[5, 7]]", r"cases.yaml:9: a draw is"),
        ("fixtures/skunk/skunk-cases.yaml", "shows:", "show:", r"cases.yaml:\d+: .*mean 'shows'"),
        ("specs/skunk.yaml", "id: larry", "id: lary", r"skunk.yaml:\d+: .*Did you mean 'larry'"),
        ("specs/skunk.yaml", "target: 100", "traget: 100", r"skunk.yaml:\d+: .*'traget'"),
        ("reference/skunk/rules.py", "FACES = range", "FACES = rnage", r"rules.py:\d+: NameError"),
    ],
)  # fmt: skip
def test_a_fault_in_any_file_of_an_assignment_is_placed(tmp_path, file, old, new, said):
    spec = copy_of("skunk", tmp_path)
    load_assignment(spec)
    (tmp_path / file).write_text(edited((tmp_path / file).read_text(), old, new))
    with pytest.raises(InputError, match=said):
        load_assignment(spec)


def test_a_bare_name_is_never_loaded_from_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("echo", "skunk"):
        (tmp_path / f"{name}.yaml").write_text(SPEC)
    assert load_assignment("skunk").name == "skunk"
    with pytest.raises(InputError, match=r"Did you mean \./echo\.yaml\?"):
        load_assignment("echo")


def test_points_change_the_digest_but_not_what_is_judged(tmp_path):
    first, second = load(tmp_path, SPEC), load(tmp_path, edited(SPEC, "points: 3", "points: 9"))
    assert first.digest != second.digest
    assert first.judging_digest == second.judging_digest
    assert first.judging_digest != load(tmp_path, edited(SPEC, "no}", "yes}")).judging_digest


def test_a_bundle_is_the_whole_assignment():
    original = bundled("skunk")
    again = load_bundle(read_kit(write_kit(original.bundle), "skunk.kit"))
    assert (again.digest, again.judging_digest) == (original.digest, original.judging_digest)
    with pytest.raises(InputError, match="damaged"):
        read_kit(write_kit(original.bundle)[:-40], "skunk.kit")


def test_the_published_schemas_are_current():
    for name, text in published().items():
        assert (ROOT / "specs" / name).read_text() == text, "run `make schemas`"


@pytest.mark.parametrize("name", bundled_names())
def test_an_editor_would_accept_the_bundled_specs(name):
    schema = json.loads((ROOT / "specs" / "spec.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    spec = yaml.safe_load((ROOT / "specs" / f"{name}.yaml").read_text())
    assert list(jsonschema.Draft202012Validator(schema).iter_errors(spec)) == []
