"""Starting an assignment in a course folder: specs/, reference/ and fixtures/."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from grader import engine
from grader.authoring import sampling
from grader.authoring.editing import inline
from grader.authoring.record import record
from grader.authoring.signatures import Guess, guesses_in
from grader.authoring.workspace import Workspace
from grader.checks.cases import NAME_PATTERN, NAME_RULE
from grader.errors import InputError
from grader.intake import read_submission
from grader.model import Assignment, Bundle, Limits, Submission
from grader.sandbox import Sandbox
from grader.spec import bundled_folder, bundled_names
from grader.spec.reading import COMPILE_LIMITS
from grader.spec.schema import published
from grader.text import did_you_mean, listed, one_line, plural
from grader.toolchains import LANGUAGES
from grader.toolchains.base import Build
from grader.toolchains.source_text import MAIN, code_only
from grader.toolchains.wire import Parameter, ValueType
from grader.toolchains.workbench import Workbench

# Most sample inputs do not suit the solution, and some make it hang.
_SAMPLING_LIMITS = Limits(cpu_seconds=0.25, output_kb=16)
_READS_INPUT = re.compile(
    r"\b(?:input|scanf|getchar|getline)\s*\(|\b(?:stdin|cin|argparse)\b|\bargv\s*\[|sys\.argv"
)
_SCRIPT = re.compile(r"^(?:if |for |while |try:|with |[\w.]+\()", re.MULTILINE)
_DRAWS = re.compile(r"\brand\s*\(|<random>|\b(?:import|from) random\b")
_LABELS = """\
# yaml-language-server: $schema=../../specs/labels.schema.json
# Put right and wrong programs in class/, and say here which checks each one must lose:
#   off-by-one: {loses: [some-check], why: Stops one short.}
format: 1
"""


@dataclass(frozen=True)
class Draft:
    spec: Path
    summary: str
    remarks: Sequence[str] = ()


def copy_of(bundled: str, name: str) -> Draft:
    names, home = bundled_names(), bundled_folder()
    if bundled not in names:
        advice = did_you_mean(bundled, names) or f" The bundled ones are {listed(names)}."
        raise InputError(f"no bundled assignment is named '{one_line(bundled)}'.{advice}")
    spec = _claim(name)
    text = (home / "specs" / f"{bundled}.yaml").read_text("utf-8")
    text = re.sub(rf"(?m)(^name: |^handout: |\.\./\w+/){bundled}(?=[/.\n])", rf"\g<1>{name}", text)
    files = {
        spec: text.encode(),
        spec.with_suffix(".md"): (home / "specs" / f"{bundled}.md").read_bytes(),
    }
    for part in ("reference", "fixtures"):
        for path in sorted((home / part / bundled).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                files[Path(part, name, path.relative_to(home / part / bundled))] = path.read_bytes()
    _write(files)
    return Draft(spec, f"{spec}, reference/{name}/ and fixtures/{name}/, as copies of {bundled}.")


def from_solution(name: str, path: Path, kind: str | None, sandbox: Sandbox) -> Draft:
    spec, submission = _claim(name), read_submission(path)
    language = _language(submission, path)
    bare = Assignment(name, name, language, (), Bundle("", {}), _SAMPLING_LIMITS, COMPILE_LIMITS)
    bench = engine.open_workbench(bare, submission, sandbox)
    checks, summary, remarks = _checks(bench, kind)
    originals = {file.path: file.data for file in submission.files}
    solution = f"reference/{name}/solution"
    if len(bench.sources) == 1:
        solution += LANGUAGES[language].suffixes[0]
        files = {Path(solution): originals[next(iter(bench.sources))]}
    else:
        files = {Path(solution, source): originals[source] for source in bench.sources}
    title = re.sub(r"[-_]+", " ", name).capitalize()
    lines = [
        "# yaml-language-server: $schema=spec.schema.json",
        "format: 1",
        f"name: {name}",
        f"title: {title}",
        f"language: {language}",
        f"solution: ../{solution}",
        "classes:",
        f"  - {{folder: ../fixtures/{name}/class, labels: ../fixtures/{name}/labels.yaml}}",
        "",
        "checks:",
        *checks,
    ]
    files[Path("fixtures", name, "labels.yaml")] = _LABELS.encode()
    files[spec] = "".join(f"{line}\n" for line in lines).encode()
    _write(files)
    Path("fixtures", name, "class").mkdir()
    try:
        record(Workspace.open(str(spec), allow_unrecorded=True), sandbox).save()
    except InputError as error:
        remarks.append(f"Its cases are not recorded yet: {error}")
    return Draft(spec, f"{spec}, with {summary}, and copied the solution to {solution}.", remarks)


def _claim(name: str) -> Path:
    """The path of the new spec, if nothing of that name is there."""
    if not re.fullmatch(NAME_PATTERN, name):
        raise InputError(f"'{one_line(name)}' will not do for a name. {NAME_RULE}")
    spec = Path("specs", f"{name}.yaml")
    for path in (spec, Path("reference", name), Path("fixtures", name)):
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} is already there. Choose another name, or move it away.")
        if path.parent.exists() and not path.parent.is_dir():
            raise InputError(f"{path.parent} is a file, but a folder of that name is needed.")
    return spec


def _write(files: Mapping[Path, bytes]) -> None:
    """A file that is there, such as a handout or a schema, stays as it is."""
    schemas = {Path("specs", name): text.encode() for name, text in published().items()}
    for path, data in {**schemas, **files}.items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stream:
                stream.write(data)


def _language(submission: Submission, path: Path) -> str:
    suffixes = {PurePosixPath(file.path).suffix.lower() for file in submission.files}
    for name, language in LANGUAGES.items():
        if suffixes.intersection(language.suffixes):
            return name
    wanted = listed((language.suffixes[0] for language in LANGUAGES.values()), "or")
    raise InputError(submission.problem or f"{one_line(str(path))} holds no {wanted} file.")


def _checks(bench: Workbench, kind: str | None) -> tuple[list[str], str, list[str]]:
    """The lines of the checks, a few words on what they are, and what the author should know."""
    python = bench.language == "python"
    source = "\n".join(bench.sources.values())
    code = re.sub(r"#.*", "", source) if python else code_only(source)
    runs = bool((_SCRIPT if python else MAIN).search(code))
    interactive = runs and bool(_READS_INPUT.search(code) or _DRAWS.search(source))
    guesses = guesses_in(bench.sources, bench.language)
    if kind == "function" or not (kind or interactive):
        samples = dict(_function_samples(guesses, bench))
        if samples:
            lines = [line for sample in samples.values() for line in _function_lines(sample)]
            remarks = ["Delete the check of any helper that students need not write."]
            if left_out := [name for name in guesses if name not in samples]:
                remarks.append(f"No check could be made for {listed(left_out)}.")
            return lines[:-1], f"checks of {listed(samples)}", remarks
        if kind or not runs:
            raise InputError(
                "no function in the solution could be called and gave a result. Parameters and "
                "results may be numbers, booleans, characters, strings, and arrays of those."
            )
    cases = sampling.sample_program(bench, _built(bench.build()))
    remarks = []
    if not cases:
        remarks.append(
            "No sample input suited the solution. Put your own under 'stdin', 'args' or 'files'."
        )
    if _DRAWS.search(source):
        remarks.append(
            "The solution draws random numbers. Give the check 'random' and each case 'draws', "
            "so that a program which draws in another way gets the same values."
        )
    lines = ["  - id: output", "    title: The output is right", "    kind: io", "    points: 10"]
    lines += ["    cases:", *map(_io_line, cases or [{"stdin": "your input"}])]
    return lines, plural(len(cases) or 1, "case"), remarks


def _built(build: Build) -> Build:
    if build.error:
        raise InputError(f"the solution does not build.\n{build.error.message}")
    return build


def _function_samples(
    guesses: Mapping[str, Sequence[Guess]], bench: Workbench
) -> Iterator[tuple[str, sampling.FunctionSample]]:
    signatures = [guess.signature for own in guesses.values() for guess in own]
    if not signatures:
        return
    build, index = _built(bench.build(signatures)), 0
    for name, own in guesses.items():
        if sample := sampling.sample_function(own, bench, build, index):
            yield name, sample
        index += len(own)


def _io_line(case: Mapping[str, Any]) -> str:
    key, value = next(iter(case.items()), ("name", "no-input"))
    if key == "stdin" and not value.endswith("\n\n"):
        value = value.removesuffix("\n")
    return f"      - {key}: {inline(value)}"


def _type_name(kind: ValueType) -> str:
    if kind.container == "vector":
        return f"vector<{kind.base}>"
    return f'"{kind.base}[{kind.length or ""}]"' if kind.container else kind.base


def _function_lines(sample: sampling.FunctionSample) -> Iterator[str]:
    signature, lengths = sample.guess.signature, sample.guess.lengths

    def parameter_line(parameter: Parameter) -> str:
        more = ", reference: true" * parameter.reference
        more += f", length_of: {lengths[parameter.name]}" if parameter.name in lengths else ""
        return f"      - {{name: {parameter.name}, type: {_type_name(parameter.type)}{more}}}"

    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_+", "-", signature.name).lower()
    yield from (f"  - id: {words}", "    kind: function", "    points: 10")
    yield f"    function: {signature.name}"
    if signature.parameters:
        yield from ("    parameters:", *map(parameter_line, signature.parameters))
    if signature.returns:
        yield f"    returns: {_type_name(signature.returns)}"
    yield from ("    cases:", *(f"      - {{args: {inline(call)}}}" for call in sample.calls), "")
