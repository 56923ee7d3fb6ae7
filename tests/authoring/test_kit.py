import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader import engine, yamlfile
from grader.authoring.kit import make_kit, to_yaml
from grader.errors import InputError
from grader.intake import read_submission
from grader.sandbox import open_sandbox
from grader.scoring import for_student
from grader.spec import bundled_names, load_assignment, load_bundle
from grader.spec.kits import write_kit
from tests.platforms import course
from tests.platforms.course import write, write_course
from tests.support import FIXTURES, ROOT, run_grader


def students_view(assignment, path):
    sandbox = open_sandbox("auto", allow_unconfined=True)
    result = for_student(engine.grade(assignment, read_submission(path), sandbox))
    assert result.complete, result.notes
    return replace(result, assignment_digest="")


def same_under_its_kit(spec, path):
    full = load_assignment(spec)
    result = students_view(load_bundle(make_kit(full).bundle), path)
    assert result == students_view(full, path)
    return result


@pytest.mark.parametrize("which", course.PROGRAMS)
def test_a_kit_gives_the_students_view_of_the_full_spec(tmp_path, which):
    write(tmp_path, {"shout.py": course.PROGRAMS[which]})
    result = same_under_its_kit(write_course(tmp_path), tmp_path / "shout.py")
    assert {check.id: check.status for check in result.checks} == course.VERDICTS[which]
    assert (result.max_score, result.hidden_points) == (course.VISIBLE_POINTS, course.HIDDEN_POINTS)


@pytest.mark.parametrize(
    ("name", "student", "mistake"),
    [("skunk", "skunk-no-reset", "no-reset"), ("yahtzee", "exactly-three-or-four", "exactly-four")],
)
@pytest.mark.slow
def test_a_bundled_assignments_kit_names_the_same_mistake(name, student, mistake):
    result = same_under_its_kit(name, FIXTURES / name / "class" / student)
    assert mistake in [check.mistake for check in result.checks]


@pytest.mark.parametrize("name", bundled_names())
@pytest.mark.slow
def test_a_bundled_assignments_kit_has_no_model_or_solution(name):
    kit = make_kit(load_assignment(name))
    assert not [path for path in kit.bundle.files if "model" in path or "solution" in path]
    assert len(kit.python) == sum(path.endswith(".py") for path in kit.bundle.files)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_names())
def test_a_kit_grades_a_whole_class_as_its_spec_does(name):
    for student in sorted((FIXTURES / name / "class").iterdir()):
        same_under_its_kit(name, student)


def test_a_kit_is_always_the_same_bytes_and_can_be_packed_again(tmp_path):
    kit = make_kit(load_assignment(write_course(tmp_path / "one")))
    other = make_kit(load_assignment(write_course(tmp_path / "two")))
    assert write_kit(kit.bundle) == write_kit(other.bundle)
    assert make_kit(load_bundle(kit.bundle)).withheld_points == course.HIDDEN_POINTS


def function_spec(folder, check, model):
    rules = "format: 1\nname: calls\nlanguage: python\nmodel: model.py\nchecks:\n"
    rules += f"  - {{id: f, kind: function, function: f, model: f, {check}}}\n"
    return write(folder, {"calls.yaml": rules, "model.py": model}) / "calls.yaml"


@pytest.mark.parametrize(
    ("check", "model", "program"),
    [
        (
            "parameters: [{name: s, type: string}], returns: string, "
            "cases: [{args: ['010']}, {args: ['é, \"x\"']}, {args: ['']}]",
            "def f(s): return s + ', no'",
            "def f(s): return s + ', no'",
        ),
        (
            "parameters: [{name: a, type: 'double[]', reference: true}, "
            "{name: n, type: int, length_of: a}], returns: bool, cases: [{args: [[1, 1e-70]]}]",
            "def f(a, n): return n % 2, [x * x for x in a]",
            "def f(a, n):\n    a[:] = [x * x for x in a]\n    return False",
        ),
        (
            "parameters: [{name: n, type: int, values: [1, 2]}], returns: int, "
            "cases: [{args: [2]}, {args: [50]}], "
            "misconceptions: [{id: m, model: g, title: t, says: s}]",
            "def f(n): return n / 1\ndef g(n): return -n",
            "def f(n): return n",
        ),
    ],
    ids=["strings", "references", "domain-and-cases"],
)
def test_the_models_answers_to_written_cases_are_recorded(tmp_path, check, model, program):
    write(tmp_path, {"main.py": program})
    spec = function_spec(tmp_path, check, model)
    assert same_under_its_kit(spec, tmp_path / "main.py").score == 1


@pytest.mark.parametrize("accept", [False, True])
@pytest.mark.parametrize("values", ["", ", values: [1, 2]"])
def test_a_misconception_is_known_on_written_cases_too(tmp_path, values, accept):
    check = f"parameters: [{{name: n, type: int{values}}}], returns: int, cases: [{{args: [50]}}], "
    check += f"misconceptions: [{{id: m, model: g, title: t, says: s, accept: {accept}}}]"
    spec = function_spec(tmp_path, check, "def f(n): return n\ndef g(n): return -n")
    write(tmp_path, {"main.py": "def f(n): return -n"})
    (found,) = same_under_its_kit(spec, tmp_path / "main.py").checks
    assert (found.status, found.mistake) == (("passed", None) if accept else ("failed", "m"))


def test_a_model_that_fails_is_named(tmp_path):
    check = "parameters: [{name: n, type: int}], returns: int, cases: [{args: [0]}]"
    spec = function_spec(tmp_path, check, "def f(n): return 1 // n")
    with pytest.raises(InputError, match="the model failed on 'f': ZeroDivisionError"):
        make_kit(load_assignment(spec))


@pytest.fixture
def skunk_copy(tmp_path):
    ignored = shutil.ignore_patterns("class*", "__pycache__")
    for part in ("specs", "reference/skunk", "fixtures/skunk"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=ignored)
    return tmp_path


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.mark.slow
def test_a_hidden_transcript_is_left_out(skunk_copy):
    spec = skunk_copy / "specs/skunk.yaml"
    edit(spec, "  - id: winning\n", "  - id: winning\n    hidden: true\n")
    hidden = f"  cases: [{{name: {course.MARKER}, hidden: true, seed: 7770777}}]\n"
    edit(spec, "transcript:\n", f"transcript:\n{hidden}")
    kit = make_kit(load_assignment(spec))
    assert not course.leaks(write_kit(kit.bundle))
    assert (kit.visible_points, kit.withheld_points) == (92, 8)


def test_a_referee_that_imports_the_model_is_refused(skunk_copy):
    edit(skunk_copy / "reference/skunk/referee.py", "from .", "from . import model\nfrom .")
    with pytest.raises(InputError, match=r"skunk.yaml:\d+: the referee needs .*model.py"):
        make_kit(load_assignment(skunk_copy / "specs/skunk.yaml"))


@pytest.mark.slow
def test_pack_lists_the_python_that_it_includes(tmp_path):
    done = run_grader("pack", "skunk", cwd=tmp_path)
    assert "../reference/skunk/referee.py" in done.stdout
    assert "model.py" not in done.stdout
    assert load_assignment(tmp_path / "skunk.kit").max_score == 100


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-o", "specs/shout.yaml"], "ends in .kit"),
        (["--for", "gradescope", "-o", "specs"], "ends in .zip"),
        (["--for", "repo", "-o", "."], "holds the spec"),
        (["--for", "classroom50", "-o", "specs/shout.md"], "needs a folder"),
    ],
)
def test_pack_writes_nothing_in_a_wrong_place(tmp_path, options, said):
    spec = write_course(tmp_path)
    before = {path: path.is_dir() or path.read_bytes() for path in tmp_path.rglob("*")}
    done = run_grader("pack", spec, *options, cwd=tmp_path)
    assert (done.returncode, said in done.stderr) == (2, True)
    assert {path: path.is_dir() or path.read_bytes() for path in tmp_path.rglob("*")} == before


def test_a_spec_with_nothing_visible_makes_no_kit(tmp_path):
    check = "parameters: [], returns: int, hidden: true, cases: [{args: []}]"
    with pytest.raises(InputError, match="every check is hidden"):
        make_kit(load_assignment(function_spec(tmp_path, check, "def f(): return 1")))


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-(10**30), 10**30)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text()
    | st.sampled_from(["no", "010", "null", "1e3", "\r\n", "\x85\u2028\ufeff", " # x", "<<"])
)


@given(st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner)))
def test_any_value_is_read_back_as_it_was_written(value):
    assert repr(yamlfile.load(to_yaml([value]).encode(), "f", {}).value) == repr([value])
