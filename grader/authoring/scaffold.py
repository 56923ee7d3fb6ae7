"""Starting an assignment in a course folder: specs/, reference/ and fixtures/."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader import engine
from grader.authoring.record import record
from grader.authoring.workspace import Workspace
from grader.checks import KINDS, authorable, find_kind
from grader.checks.cases import NAME_PATTERN, NAME_RULE
from grader.errors import InputError
from grader.intake import read_submission
from grader.languages import LANGUAGES
from grader.model import Assignment, Bundle, Limits, Submission
from grader.running.program import Program
from grader.sandbox import Sandbox
from grader.spec import bundled_folder, bundled_names
from grader.spec.reading import COMPILE_LIMITS
from grader.spec.schema import published
from grader.text import did_you_mean, listed, one_line

# Most sample inputs do not suit the solution, and some make it hang.
_SAMPLING_LIMITS = Limits(cpu_seconds=0.25, output_kb=16)
LABELS = """\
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
    spec = claim(name)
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
    write(files)
    return Draft(spec, f"{spec}, reference/{name}/ and fixtures/{name}/, as copies of {bundled}.")


def from_solution(name: str, path: Path, kind: str | None, sandbox: Sandbox) -> Draft:
    spec, submission = claim(name), read_submission(path)
    language = language_of(submission, path)
    bare = Assignment(name, name, language, (), Bundle("", {}), _SAMPLING_LIMITS, COMPILE_LIMITS)
    program = engine.open_program(bare, submission, sandbox)
    first = _first_checks(program, kind)
    summary, remarks = first.summary, list(first.remarks)
    originals = {file.path: file.data for file in submission.files}
    solution = f"reference/{name}/solution"
    if len(program.sources) == 1:
        solution += LANGUAGES[language].suffixes[0]
        files = {Path(solution): originals[next(iter(program.sources))]}
    else:
        files = {Path(solution, source): originals[source] for source in program.sources}
    lines = [
        "# yaml-language-server: $schema=spec.schema.json",
        "format: 1",
        f"name: {name}",
        f"title: {title_of(name)}",
        f"language: {language}",
        f"solution: ../{solution}",
        "classes:",
        f"  - {{folder: ../fixtures/{name}/class, labels: ../fixtures/{name}/labels.yaml}}",
        "",
        "checks:",
        *first.lines,
    ]
    files[Path("fixtures", name, "labels.yaml")] = LABELS.encode()
    files[spec] = "".join(f"{line}\n" for line in lines).encode()
    write(files)
    Path("fixtures", name, "class").mkdir()
    try:
        recording = record(Workspace.open(str(spec), allow_unrecorded=True), sandbox)
        recording.save()
        remarks += [*recording.remarks, *Workspace.open(str(spec)).cautions(sandbox)]
    except InputError as error:
        remarks.append(f"Its cases are not recorded yet: {error}")
    return Draft(spec, f"{spec}, with {summary}, and copied the solution to {solution}.", remarks)


def title_of(name: str) -> str:
    return re.sub(r"[-_]+", " ", name).capitalize()


def claim(name: str) -> Path:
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


def write(files: Mapping[Path, bytes]) -> None:
    """A file that is there, such as a handout or a schema, stays as it is."""
    schemas = {Path("specs", name): text.encode() for name, text in published().items()}
    for path, data in {**schemas, **files}.items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stream:
                stream.write(data)


def language_of(submission: Submission, path: Path) -> str:
    suffixes = {PurePosixPath(file.path).suffix.lower() for file in submission.files}
    for name, language in LANGUAGES.items():
        if suffixes.intersection(language.suffixes):
            return name
    wanted = listed((language.suffixes[0] for language in LANGUAGES.values()), "or")
    raise InputError(submission.problem or f"{one_line(str(path))} holds no {wanted} file.")


def drafting_kinds() -> list[str]:
    """The kinds of check that can be drafted from a solution, in the order to try them."""
    orders = {name: find_kind(name).authorable.draft_order for name in KINDS}
    ranked = sorted((order, name) for name, order in orders.items() if order is not None)
    return [name for _, name in ranked]


def _first_checks(solution: Program, kind: str | None) -> authorable.Draft:
    kinds = [kind] if kind else drafting_kinds()
    drafts = (find_kind(name).authorable.draft(solution, bool(kind)) for name in kinds)
    return next(filter(None, drafts))
