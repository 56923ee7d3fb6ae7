"""A starter repository: the handout, a file to start from, the kit, and a workflow that runs it."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError
from grader.languages import LANGUAGES
from grader.model import Assignment, Bundle
from grader.platforms.package import installer_files, template
from grader.spec.files import BundleFiles, normal_path
from grader.spec.kits import write_kit
from grader.spec.loading import read_beside
from grader.spec.reading import SpecReader
from grader.text import decode

TOOLS = ".grader"


@dataclass(frozen=True)
class Starter:
    # What packing again replaces, and what it leaves because the author may have edited it.
    generated: dict[str, bytes]
    editable: dict[str, bytes]
    # Those of the spec's keys `handout` and `starter` that it does not have.
    lacking: tuple[str, ...]


def starter_repo(assignment: Assignment, spec: Path, kit: Bundle) -> Starter:
    """`spec` is where the assignment was loaded from: a bundle holds no handout or starter."""
    bundle, kit_name = assignment.bundle, f"{assignment.name}.kit"
    root = SpecReader(bundle.spec, BundleFiles(bundle.files), str(spec.parent)).root
    texts = {}
    for key in ("handout", "starter", "solution"):
        data = read_beside(spec, normal_path(root.get(key))) if key in root else None
        if data is not None:
            texts[key] = decode(data)[0]
        elif key in root and key != "solution":
            raise root[key].error(f"there is no file {spec.parent / normal_path(root.get(key))}.")
    if "starter" in texts and texts["starter"].split() == texts.get("solution", "-").split():
        raise InputError("the starter is the model solution, which students must not be given.")
    program = _program_name(assignment)
    comment = LANGUAGES[assignment.language].wording.line_comment
    values = {"kit": kit_name, "program": program}
    handout = texts.get("handout", f"# {assignment.title}").rstrip()
    return Starter(
        generated={
            kit_name: write_kit(kit),
            **{f"{TOOLS}/{name}": data for name, data in installer_files().items()},
        },
        editable={
            "README.md": f"{handout}\n\n".encode() + template("checking.md", **values),
            program: texts.get("starter", f"{comment} Write your program here.\n").encode(),
            "pytest.ini": f"[pytest]\ngrader_assignment = {kit_name}\n".encode(),
            ".gitignore": b"/.venv/\n__pycache__/\n.pytest_cache/\n*.o\n*.exe\na.out\n",
            ".github/workflows/grade.yml": template("workflow.yml", **values),
        },
        lacking=tuple(key for key in ("handout", "starter") if key not in texts),
    )


def _program_name(assignment: Assignment) -> str:
    """The name that the spec asks for, where it gives one without wildcards."""
    suffixes = LANGUAGES[assignment.language].suffixes
    asked = (
        name
        for name in (*assignment.submit, *assignment.preferred_files)
        if name.endswith(suffixes)
    )
    return next((name for name in asked if re.fullmatch(r"\w[\w.-]*", name)), f"main{suffixes[0]}")
