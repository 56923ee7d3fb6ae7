"""The plain data that flows from intake to reports."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from grader.version import FORMAT, __version__


class Status(str, Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    ERROR = "error"
    # A manual check that nobody has marked yet.
    UNMARKED = "unmarked"


@dataclass(frozen=True)
class Limits:
    """What one run may use."""

    cpu_seconds: float = 2.0
    wall_seconds: float = 20.0
    memory_mb: int = 256
    output_kb: int = 512
    disk_mb: int = 16
    processes: int = 16


@dataclass(frozen=True)
class SourceFile:
    """A file as it was handed in. `path` is relative, with forward slashes and no `..`."""

    path: str
    data: bytes


@dataclass(frozen=True)
class Submission:
    student: str
    files: tuple[SourceFile, ...]
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    # Why there is nothing to grade, such as a corrupt zip.
    problem: str | None = None


@dataclass(frozen=True)
class Bundle:
    """A spec and every file that grading reads, by path relative to the spec's folder."""

    spec: str
    files: Mapping[str, bytes]

    @cached_property
    def digest(self) -> str:
        hasher = hashlib.sha256()
        for path, data in sorted(self.files.items()):
            hasher.update(f"{path}\0{len(data)}\0".encode() + data)
        return hasher.hexdigest()


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    kind: str
    points: float
    # The kind's own typed settings.
    config: Any = None
    hidden: bool = False
    hint: str | None = None
    requires: tuple[str, ...] = ()


@dataclass(frozen=True)
class RubricItem:
    id: str
    title: str
    points: float


@dataclass(frozen=True)
class Rubric:
    """The settings of a manual check."""

    items: tuple[RubricItem, ...] = ()
    # If false, marking starts from the check's full points.
    starts_at_zero: bool = False


@dataclass(frozen=True)
class BuildSettings:
    """What a spec says of how programs are built and started."""

    standard: str | None = None
    flags: tuple[str, ...] = ()
    link: tuple[str, ...] = ()
    # The target to build, which is the program that is run.
    make: str | None = None
    cmake: str | None = None
    # The class or the file that starts the program.
    main: str | None = None
    # Source that runs first, in the student's own namespace.
    prelude: str = ""
    packages: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    language: str
    checks: tuple[Check, ...]
    bundle: Bundle
    limits: Limits = Limits()
    compile_limits: Limits = Limits()
    # File name patterns that mark the program to grade, where a folder holds several.
    preferred_files: tuple[str, ...] = ()
    # Words that tell this assignment's program from another.
    landmarks: tuple[str, ...] = ()
    # Points of the hidden checks that a kit leaves out.
    withheld_points: float = 0
    # Covers all that can change a verdict, and so leaves out points, titles and hints.
    judging_digest: str = ""
    # The names of the files that must be handed in.
    submit: tuple[str, ...] = ()
    # Files that a check needs besides the program, such as the student's own tests.
    optional_files: tuple[str, ...] = ()
    # The instructor's files, under the paths at which they land beside the student's.
    supplied: tuple[SourceFile, ...] = ()
    build: BuildSettings = BuildSettings()
    # Of source files that are not Unicode.
    encoding: str | None = None
    # The files that cases give or expect. A student's own of these names are left out.
    case_files: frozenset[str] = frozenset()

    @property
    def digest(self) -> str:
        return self.bundle.digest

    @property
    def max_score(self) -> float:
        return round(sum(check.points for check in self.checks), 2)


@dataclass(frozen=True)
class Location:
    file: str
    line: int


@dataclass(frozen=True)
class DiffLine:
    """`mark` is "-" for an expected line, "+" for the program's, and " " for context."""

    mark: str
    number: int
    text: str


@dataclass(frozen=True)
class Verdict:
    """What a check found, before points are put on it."""

    status: Status
    fraction: float = 0.0
    message: str = ""
    # An id and a sentence, shared by every student who made the same mistake.
    mistake: str | None = None
    mistake_title: str | None = None
    locations: tuple[Location, ...] = ()
    blocked_by: str | None = None
    diff: tuple[DiffLine, ...] = ()
    # The name that `grader replay` takes.
    case: str | None = None
    # A digest of the wrong answers, equal for programs that are wrong in the same way.
    behaviour: str | None = None
    # The smallest input that fails, as text to show.
    given: str | None = None

    @classmethod
    def passed(cls) -> "Verdict":
        return cls(Status.PASSED, 1.0)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Verdict":
        return cls(**_revive_verdict(data))


@dataclass(frozen=True)
class CheckResult:
    id: str
    title: str
    status: Status
    fraction: float
    score: float
    max_score: float
    message: str = ""
    mistake: str | None = None
    mistake_title: str | None = None
    locations: tuple[Location, ...] = ()
    blocked_by: str | None = None
    diff: tuple[DiffLine, ...] = ()
    case: str | None = None
    hint: str | None = None
    hidden: bool = False
    behaviour: str | None = None
    given: str | None = None


@dataclass(frozen=True)
class Adjustment:
    """A change to the raw score. `kind` is "late", "override" or "comment"."""

    kind: str
    points: float
    reason: str


@dataclass(frozen=True)
class Result:
    assignment: str
    student: str
    files: tuple[str, ...]
    complete: bool
    score: float | None
    max_score: float
    raw_score: float | None
    checks: tuple[CheckResult, ...]
    adjustments: tuple[Adjustment, ...] = ()
    # Points that exist but are not in `checks` or `max_score`.
    hidden_points: float = 0
    notes: tuple[str, ...] = ()
    attention: tuple[str, ...] = ()
    assignment_digest: str = ""
    compiler: str = ""
    sandbox: str = ""
    grader_version: str = field(default=__version__)

    @property
    def grader_failed(self) -> bool:
        return any(check.status is Status.ERROR for check in self.checks)

    @property
    def unmarked(self) -> tuple[str, ...]:
        """The checks that wait for a person. Until none does, `score` is not the grade."""
        return tuple(check.id for check in self.checks if check.status is Status.UNMARKED)

    @property
    def is_overridden(self) -> bool:
        return any(change.kind == "override" for change in self.adjustments)

    def to_dict(self) -> dict[str, Any]:
        """The published JSON form."""
        plain: dict[str, Any] = to_plain(self)
        return {"format": FORMAT, **plain}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Result":
        known = {key: data[key] for key in cls.__dataclass_fields__ if key in data}
        for key in ("files", "notes", "attention"):
            known[key] = tuple(data.get(key, ()))
        known["checks"] = tuple(CheckResult(**_revive_verdict(row)) for row in data["checks"])
        known["adjustments"] = tuple(Adjustment(**row) for row in data.get("adjustments", ()))
        return cls(**known)


def to_plain(value: Any) -> Any:
    """Turn dataclasses and what they hold into JSON's types, with whole numbers as integers."""
    if value is None or type(value) is str:
        return value
    if names := getattr(value, "__dataclass_fields__", None):
        return {name: to_plain(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.value if isinstance(value, Enum) else value


def _revive_verdict(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **data,
        "status": Status(data["status"]),
        "locations": tuple(Location(**row) for row in data.get("locations", ())),
        "diff": tuple(DiffLine(**row) for row in data.get("diff", ())),
    }
