"""What every language in the table must do alike. A new one needs only an example here."""

from dataclasses import replace
from pathlib import Path

import pytest

from grader import engine
from grader.languages import LANGUAGES
from grader.model import Assignment, Bundle, Limits, SourceFile, Submission
from grader.running.failures import trouble_in
from grader.running.supervisor import (
    AT_END,
    RunEnding,
    RunRequest,
    RunSetup,
    StopAfter,
    scripted,
)
from grader.running.values import Parameter, Signature, ValueType, decode_line
from grader.sandbox import open_sandbox
from grader.spec.reading import COMPILE_LIMITS
from grader.syntax.constructs import CONSTRUCTS

# Each reads a number that says what to do: add, count, roll, exit, hang, flood, crash or copy.
EXAMPLES = Path(__file__).with_name("examples")
LIMITS = Limits(cpu_seconds=0.2, output_kb=8)
NEVER = StopAfter(9, 9)


def example_of(language):
    return EXAMPLES / f"contract{language.suffixes[0]}"


def program_of(language, text):
    bare = Assignment("lab", "Lab", language.name, (), Bundle("", {}), LIMITS, COMPILE_LIMITS)
    files = (SourceFile(example_of(language).name, text.encode()), SourceFile("notes.pdf", b"%PDF"))
    sandbox = open_sandbox("auto", allow_unconfined=True)
    return engine.open_program(bare, Submission("student01", files), sandbox)


@pytest.fixture(scope="module", params=LANGUAGES.values(), ids=LANGUAGES)
def program(request):
    return program_of(request.param, example_of(request.param).read_text())


def run(program, *requests):
    build = program.build()
    assert build.error is None
    made = [RunRequest(stdin=r) if isinstance(r, bytes) else r for r in requests]
    return program.run(build, made, stop_after=NEVER)


def test_every_read_is_recorded_and_a_dialogue_halts_at_the_first_wait(program):
    halting = RunRequest(stdin=b"1\n3\n", halt_when_waiting=True)
    whole, halted = run(program, b"1\n3\n4\n", halting)
    assert (whole.ending, whole.code, whole.stdout) == (RunEnding.EXIT, 0, b"a: b: 7\n")
    assert [read[:2] for read in whole.reads if read.line] == [(0, 1), (3, 2), (6, 3)]
    assert (halted.ending, halted.stdout) == (RunEnding.END_OF_INPUT, b"a: b: ")
    assert halted.reads[-1][:2] == (6, AT_END)


def test_no_state_passes_between_requests_and_an_exit_ends_only_one(program):
    first, left, second = run(program, b"2\n", b"4\n", b"2\n")
    assert first.stdout == second.stdout == b"1\n"
    assert (left.ending, left.code, left.stdout) == (RunEnding.EXIT, 3, b"bye\n")


def test_draws_follow_the_script_and_then_the_seed(program):
    script = [scripted(face - 1, 6) for face in (6, 1, 4)]
    runs = run(program, *(RunRequest(seed, script, stdin=b"3\n") for seed in (1, 1, 2)))
    assert all(record.stdout.startswith(b"614") and record.draws == 12 for record in runs)
    assert runs[0].stdout == runs[1].stdout != runs[2].stdout


def test_a_hang_a_flood_and_a_crash_are_named_and_cost_no_other_request(program):
    *bad, good = run(program, b"5\n", b"6\n", b"7\n", b"2\n")
    mistakes = [trouble_in(record, program.build(), program, False).mistake for record in bad]
    assert mistakes == ["endless-loop", "endless-output", "crash"]
    assert (good.ending, good.stdout) == (RunEnding.EXIT, b"1\n")


def test_a_request_with_a_setup_has_its_own_arguments_and_folder(program):
    def copying(name, text):
        setup = RunSetup((name,), {"in.txt": text}, ("a.txt", "b.txt"))
        return RunRequest(stdin=b"8\n", setup=setup)

    first, second = run(program, copying("a.txt", b"x"), copying("b.txt", b"y"))
    assert (first.files, second.files) == ({"a.txt": b"x"}, {"b.txt": b"y"})


def test_a_function_is_called_and_a_missing_one_fails_alone(program):
    number = ValueType("int")
    twice = Signature("twice", (Parameter("n", number),), number)
    build = program.build([twice, replace(twice, name="thrice")])
    (record,) = program.run(build, [RunRequest(function=0, calls=b"21 \n-4 \n")])
    assert list(map(decode_line, record.answers.decode().splitlines())) == [[42], [-8]]
    if 1 not in build.uncallable:
        (missing,) = program.run(build, [RunRequest(function=1, calls=b"1 \n")])
        assert (missing.ending, missing.detail) == (RunEnding.UNDEFINED, "thrice")
    assert "twice(" in program.language.wording.declaration(twice)


def test_a_syntax_error_is_placed_at_its_line(program):
    ((path, text),) = program.sources.items()
    line = text[: text.index("2 * n")].count("\n") + 1
    error = program_of(program.language, text.replace("2 * n", "2 * / n")).build().error
    assert (error.location.file, error.location.line) == (path, line)


def test_source_is_read_without_building_it(program):
    language = program.language
    outline = language.syntax.outline(program.sources)
    assert {"twice", "main"} <= {function.name for function in outline.functions}
    found = {use.name for use in outline.constructs}
    assert {"loop", "if", "global-variable"} <= found <= set(language.syntax.constructs)
    assert set(language.syntax.constructs) <= set(CONSTRUCTS)
    habits = language.authoring.habits(program.sources)
    assert habits.starts and habits.reads_input and habits.draws and habits.takes_arguments
    assert language.authoring.guesses(program.sources)["twice"]


def test_each_declared_part_is_there(program):
    language = program.language
    for part in language.features & {"steps", "tests", "warnings", "style"}:
        assert language.part(part).language is language
