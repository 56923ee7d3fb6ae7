"""The toolchain for C and C++."""

import contextlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from grader import cache
from grader.errors import InternalError
from grader.languages.base import Build, BuildPlan, Language, Remark
from grader.languages.cpp import call_harness, call_sites, diagnostics
from grader.languages.cpp.commands import Attempt, Compilation
from grader.languages.cpp.compiler import Compiler, find_compiler
from grader.languages.cpp.diagnostics import CALLER_NAME, Diagnostic
from grader.languages.cpp.portability import remedies, windows
from grader.languages.cpp.portability.staging import stage
from grader.languages.cpp.source_text import code_only, line_at
from grader.languages.cpp.syntax import defined_functions
from grader.model import Limits, Location
from grader.running.values import Signature
from grader.sandbox import Ending, Outcome, Sandbox
from grader.text import decode_output, listed

_MAX_ATTEMPTS = 10
_EXHAUSTED = re.compile(
    r"out of memory|memory exhausted|bad_alloc|time limit exceeded|size limit exceeded|"
    r"File too large|relocation (?:truncated|overflow|\S+ out of range)|Segmentation fault",
    re.IGNORECASE,
)
_TOO_BIG = (
    "The compiler ran out of time, memory or space. Look for a huge array, a file that includes "
    "itself, or a macro or template that grows without end."
)
_ENVIRONMENT = {
    # Fresh heap memory gets a fixed non-zero fill, as uninitialised locals do.
    "MALLOC_PERTURB_": "1",
    # Symbols are looked up once, before the forks, and not again in every request.
    "LD_BIND_NOW": "1",
}


def find(language: Language, sandbox: Sandbox) -> "CppToolchain":
    return CppToolchain(find_compiler(language.name), language.name)


@dataclass(frozen=True)
class CppToolchain:
    compiler: Compiler
    language: str

    @property
    def description(self) -> str:
        return self.compiler.description

    @property
    def identity(self) -> str:
        return self.compiler.identity

    def warm_up(self, sandbox: Sandbox) -> None:
        Compilation(self.compiler, self.language, sandbox, Limits()).runtime(False)

    def build(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> Build:
        sources, signatures = plan.sources, plan.signatures
        key = cache.key("build", self.identity, sandbox.name, sources, signatures, limits)
        stored = cache.get(key)
        if stored:
            built = _unpack(stored)
        else:
            compilation = Compilation(self.compiler, self.language, sandbox, limits)
            built = _Builder(compilation, sources, signatures).build()
            if built.repeatable:
                cache.put(key, _pack(built))
        return replace(
            built,
            argv=("./program",),
            executables=("program",),
            env=_ENVIRONMENT,
            readable=self.compiler.readable,
        )


class _Builder:
    """Compiles until the program builds or no remedy is left."""

    def __init__(
        self, compilation: Compilation, sources: Mapping[str, str], signatures: Sequence[Signature]
    ) -> None:
        self.compilation = compilation
        self.language = compilation.language
        self.sources = sources
        self.signatures = signatures
        self.staged = stage(sources, self.language)
        self.remedies = remedies.first_remedies(self.staged, self.language)
        self.sites = {
            index: call_sites.unit_of(signature.name, self.staged, self.language)
            for index, signature in enumerate(signatures)
        }
        self.preambles: dict[int, str] = {}
        self.refusals: dict[int, str] = {}
        self.uncallable = {index: "" for index, site in self.sites.items() if site is None}
        self.stand_ins: set[str] = set()
        self.stubs: dict[str, str] = {}

    def build(self, precompile: bool = True) -> Build:
        failures: list[tuple[int, Attempt, Outcome, bool]] = []
        for _ in range(_MAX_ATTEMPTS):
            attempt = self._attempt()
            outcome, hurried = self._compile(attempt, precompile)
            output = decode_output(outcome.stderr)
            found = diagnostics.read_diagnostics(output)
            if outcome.succeeded and "program" in outcome.files:
                return self._success(outcome, found)
            errors = [diagnostic for diagnostic in found if diagnostic.severity == "error"]
            failures.append((len(errors), attempt, outcome, hurried))
            if outcome.ending is not Ending.EXITED or not self._mend(errors, output):
                break
        # A remedy that did not help must not add errors of its own to the message.
        _, attempt, outcome, hurried = min(reversed(failures), key=lambda failure: failure[0])
        if hurried:
            # So that the message is the same whatever the cache holds.
            outcome = self.compilation.run(attempt, {})
            if outcome.succeeded:
                return _Builder(self.compilation, self.sources, self.signatures).build(False)
        return Build(
            error=self._explain(outcome), repeatable=outcome.ending is not Ending.WALL_LIMIT
        )

    def _attempt(self) -> Attempt:
        texts = {
            name: remedies.mended(text, self.remedies, self.language)
            for name, text in self.staged.texts.items()
        }
        for index, site in self.sites.items():
            if site and index not in self.uncallable:
                signature = self.signatures[index]
                if signature.name in self.remedies.renamed:
                    signature = replace(signature, name=f"{signature.name}_")
                texts[site] += call_harness.caller(
                    index, signature, self.language, self.preambles.get(index, "")
                )
        headers = self.remedies.headers
        if words := self.remedies.windows_names:
            texts["lib/windows_names.h"] = windows.definitions_of(words, self.language)
            headers += ("windows_names.h",)
        if self.stand_ins:
            declared = (
                call_harness.stand_in(name, self.language) for name in sorted(self.stand_ins)
            )
            texts["lib/absent.h"] = "".join(declared)
            headers += ("absent.h",)
        extras = {"stubs.c": call_harness.undefined_stubs(self.stubs)} if self.stubs else {}
        standard, units = self.remedies.standard, self.staged.units
        return Attempt(texts, units, standard, headers, bool(self.signatures), extras)

    def _compile(self, attempt: Attempt, precompile: bool) -> tuple[Outcome, bool]:
        """The outcome, and whether a precompiled header had a part in it."""
        precompiled = self.compilation.precompiled(attempt) if precompile else {}
        if precompiled:
            # Another grader may trim the header away at any moment.
            with contextlib.suppress(InternalError):
                outcome = self.compilation.run(attempt, precompiled)
                # An explosion is not worth waiting for twice.
                return outcome, outcome.ending is Ending.EXITED
        return self.compilation.run(attempt, {}), False

    def _mend(self, errors: list[Diagnostic], output: str) -> bool:
        """Change something that may let the next attempt succeed, if anything can."""
        own = [error for error in errors if not CALLER_NAME.fullmatch(error.file)]
        if own:
            wider = remedies.next_remedies(self.remedies, own, self.staged, self.language)
            absent = self._absent(remedies.unknown_names(own)) - self.stand_ins
            changed = wider != self.remedies or bool(absent)
            self.remedies = wider
            self.stand_ins |= absent
            return changed
        refused = {int(e.file.removeprefix("caller")): e.message for e in reversed(errors)}
        for index, message in refused.items():
            said = self.refusals.setdefault(index, diagnostics.tidy(message, self.staged.names))
            if not (self._add_preamble(index) or self._move_to_main(index)):
                self.uncallable[index] = said
        missing = set(diagnostics.undefined_symbols(output)) - set(self.stubs)
        if self.signatures:
            self.stubs |= {symbol: diagnostics.plain_name(symbol) for symbol in sorted(missing)}
        return bool(errors or (missing and self.signatures))

    def _add_preamble(self, index: int) -> bool:
        """Whether a caller that did not compile has something left to try."""
        signature, site = self.signatures[index], self.sites[index]
        if index in self.preambles or site is None:
            return False
        caller = call_harness.caller(index, signature, self.language)
        preamble = call_sites.seen_as_from_main(signature.name, site, caller, self.staged.texts)
        self.preambles[index] = preamble
        return bool(preamble)

    def _move_to_main(self, index: int) -> bool:
        """Default arguments and namespaces may show only in the header that `main` includes."""
        unit = call_sites.main_unit(self.signatures[index].name, self.staged)
        if unit in (None, self.sites[index]):
            return False
        self.sites[index] = unit
        self.preambles.pop(index, None)
        return True

    def _absent(self, unknown: set[str]) -> set[str]:
        """The required functions that the program calls but never wrote."""
        wanted = unknown & {signature.name for signature in self.signatures}
        for text in self.sources.values() if wanted else ():
            wanted -= {function.name for function in defined_functions(text, self.language)}
        for index, signature in enumerate(self.signatures):
            if signature.name in wanted:
                self.uncallable[index] = ""
        return wanted

    def _success(self, outcome: Outcome, found: list[Diagnostic]) -> Build:
        names = self.staged.names
        warnings = (diagnostics.explain_warning(warning, names) for warning in found)
        return Build(
            files={"program": outcome.files["program"]},
            names=names,
            notes=tuple(dict.fromkeys([*self.staged.notes, *self.remedies.notes()])),
            warnings=tuple(dict.fromkeys(filter(None, warnings))),
            uncallable=self.uncallable,
        )

    def _explain(self, outcome: Outcome) -> Remark:
        output = decode_output(outcome.stderr)
        errors = [d for d in diagnostics.read_diagnostics(output) if d.severity == "error"]
        if errors:
            return diagnostics.explain_error(errors[0], self.staged.names, self.sources)
        if outcome.ending not in (Ending.EXITED, Ending.SIGNALLED) or _EXHAUSTED.search(output):
            return Remark(_TOO_BIG)
        undefined = list(map(diagnostics.plain_name, diagnostics.undefined_symbols(output)))
        if "main" in undefined:
            return Remark("There is no main function, so the program has nowhere to start.")
        if undefined:
            return Remark(
                f"{listed(undefined)}: declared and used, but never defined. Check that each "
                "definition has the same name and parameters as its prototype.",
                self._first_use(undefined[0]),
            )
        for name in map(diagnostics.plain_name, diagnostics.redefined_symbols(output)):
            return Remark(f"{name} is defined in more than one file.", self._first_use(name))
        if re.search(r"Assembler messages|<inline asm>", output):
            return Remark("The assembler refused the program's 'asm' text.")
        said = output.strip()[-300:] or f"it ended with status {outcome.code}"
        raise InternalError(f"the compiler failed for a reason that is not the student's: {said}")

    def _first_use(self, name: str) -> Location | None:
        for path, text in self.sources.items():
            use = re.search(rf"\b{re.escape(name.rpartition(':')[2])}\b", code_only(text))
            if use:
                return Location(path, line_at(text, use.start()))
        return None


def _pack(built: Build) -> bytes:
    described = {**asdict(replace(built, files={})), "uncallable": list(built.uncallable.items())}
    return json.dumps(described).encode() + b"\n" + built.files.get("program", b"")


def _unpack(stored: bytes) -> Build:
    head, _, program = stored.partition(b"\n")
    described = json.loads(head)

    def remark(row: Mapping[str, Mapping[str, str]]) -> Remark:
        place = row["location"]
        location = Location(place["file"], int(place["line"])) if place else None
        return Remark(str(row["message"]), location)

    return Build(
        error=remark(described["error"]) if described["error"] else None,
        files={"program": program},
        names=described["names"],
        notes=tuple(described["notes"]),
        warnings=tuple(map(remark, described["warnings"])),
        uncallable=dict(described["uncallable"]),
    )
