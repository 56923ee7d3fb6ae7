"""Judging how a program is written, from its outline."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.checks.base import Judgement
from grader.checks.structure.config import LISTS, Settings
from grader.languages.base import Language
from grader.model import Check, Location, Status, Verdict
from grader.running.program import Program
from grader.syntax.constructs import CONSTRUCTS
from grader.syntax.outline import Definition, Outline, Use, ends_with
from grader.text import did_you_mean, listed, plural, shorten

_MAX_SHOWN = 6


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    outline = program.language.syntax.outline(program.sources)
    judgement = Judgement()
    for check in checks:
        faults = list(_faults(check.config, outline, program.language))
        if len(program.sources) > 1:
            faults = [_with_file(fault) for fault in faults]
        judgement.verdicts[check.id] = _combine(faults) if faults else Verdict.passed()
    is_program = outline.has_script or any(function.is_main for function in outline.functions)
    counts = any(check.config.rule == "functions" for check in checks)
    if counts and is_program and (idle := outline.never_called()):
        judgement.notes.append(
            f"Your program never calls {_named(idle)}. A function counts even if it is not called."
        )
    return judgement


def _with_file(fault: Verdict) -> Verdict:
    """Say which file the lines are in. A message about several files already does."""
    files = {place.file for place in fault.locations}
    if len(files) != 1:
        return fault
    return replace(fault, message=f"{fault.message} Look in {files.pop()}.")


def _combine(faults: list[Verdict]) -> Verdict:
    return replace(
        faults[0],
        message="\n".join(dict.fromkeys(fault.message for fault in faults)),
        locations=tuple(dict.fromkeys(place for fault in faults for place in fault.locations)),
    )


def _fault(mistake: str, title: str, message: str, places: Iterable[Location] = ()) -> Verdict:
    locations = tuple(sorted(set(places), key=lambda place: (place.file, place.line)))
    return Verdict(Status.FAILED, 0.0, message, mistake, title, locations[:_MAX_SHOWN])


def _faults(settings: Settings, outline: Outline, language: Language) -> Iterator[Verdict]:
    if settings.rule == "functions":
        yield from _function_count(outline, settings.at_least, language)
    elif settings.rule and all(function.is_main for function in outline.functions):
        yield _fault(
            "no-functions",
            "No function besides main",
            "Your program defines no function besides main, and this check needs at least one. "
            "Move part of the work into a function of its own.",
            (function.location for function in outline.functions),
        )
    elif settings.rule == "prototypes":
        yield from _prototypes(outline)
    elif settings.rule == "no-globals":
        yield from _globals(outline, language)
    if any(getattr(settings, key) for key in LISTS):
        yield from _contents(settings, outline, language)


def _function_count(outline: Outline, wanted: int, language: Language) -> Iterator[Verdict]:
    found = outline.functions
    if len(found) < wanted:
        has = f"{plural(len(found), 'function')}: {_named(found)}" if found else "no function"
        yield _fault(
            "too-few-functions",
            f"Fewer than {plural(wanted, 'function')}",
            f"Your program defines {has}. It needs at least {wanted}"
            f"{', counting main' if 'entry-function' in language.features else ''}. "
            "Move a step of the work into a function of its own.",
            (function.location for function in found),
        )


def _prototypes(outline: Outline) -> Iterator[Verdict]:
    if not any(function.is_main for function in outline.functions):
        message = "Your program has no main, so no prototype is above it. Add int main()."
        yield _fault("no-main", "No main function", message)
    if above := [found.function for found in outline.misplaced if found.is_above_main]:
        yield _fault(
            "defined-above-main",
            "A function is defined above main",
            f"Your program defines {_named(above)} above main. Move each definition below main, "
            "and keep only its prototype above: its first line, ending in a semicolon.",
            (function.location for function in above),
        )
    if bare := [found.function for found in outline.misplaced if not found.is_above_main]:
        yield _fault(
            "no-prototype",
            "A function has no prototype above main",
            f"There is no matching prototype above main for {_named(bare)}. Copy each function's "
            "first line above main, and end it with a semicolon.",
            (function.location for function in bare),
        )


def _globals(outline: Outline, language: Language) -> Iterator[Verdict]:
    if found := [use for use in outline.constructs if use.name == "global-variable"]:
        mark = language.wording.constant_advice
        yield _fault(
            "global-variable",
            "Uses a global variable",
            f"Your program has {plural(len(found), 'global variable')}: {_placed(found)}. "
            "Keep each variable inside a function, and pass it to the functions that need it. "
            f"If it never changes, {mark}.",
            (use.location for use in found),
        )


def _contents(settings: Settings, outline: Outline, language: Language) -> Iterator[Verdict]:
    where, starts = "Your program", outline.functions
    classes: list[tuple[str, ...]] = []
    if settings.within:
        where, wanted = settings.within, _parts(settings.within)
        classes = [name for name in outline.classes if ends_with(name, wanted)]
        starts = [
            function
            for function in starts
            if ends_with((*function.scope, "main" if function.is_main else function.name), wanted)
            or function.scope in classes
        ]
        if not (starts or classes):
            others = [function.name for function in outline.functions]
            others += [name[-1] for name in outline.classes]
            kind = "class or method" if outline.classes else "function"
            advice = did_you_mean(where, others).replace("Did you mean", "Is it misspelt as")
            message = f"Your program does not define a {kind} named {where}.{advice}"
            yield _fault("missing-function", f"{where} is missing", message)
            return
    possible = outline.reached_from(starts, surely=False) if settings.within else None
    certain = outline.reached_from(starts, surely=True) if settings.within else None
    faults = []
    for suffix, verb in (
        ("", "use"),
        ("_calls", "call"),
        ("_headers", language.wording.import_verb),
    ):
        for name in getattr(settings, "require" + suffix):
            uses = _uses(name, suffix, outline, language)
            if not any(_is_inside(use, possible, classes) for use in uses):
                faults.append(_missing(where, verb, name, starts if settings.within else []))
        for name in getattr(settings, "forbid" + suffix):
            uses = _uses(name, suffix, outline, language)
            if found := [u for u in uses if u.is_certain and _is_inside(u, certain, classes)]:
                faults.append(_forbidden(where, verb, name, found))
    yield from faults
    has_script = outline.has_script and not settings.within
    does_work = has_script or any(function.does_work for function in starts)
    if not (faults or does_work or settings.require or settings.require_calls):
        message = f"{where} does nothing yet, so it cannot show that it keeps this rule."
        yield _fault("not-written", "Not written yet", message, (f.location for f in starts))


def _uses(name: str, suffix: str, outline: Outline, language: Language) -> list[Use]:
    if suffix == "_headers":
        return [use for use in outline.headers if language.syntax.brings_in(use.name, name)]
    if suffix == "_calls":
        # A student who may not call `sort` may still write a function of that name.
        return [
            Use(name, call.location, (call.owner,) if call.owner else (), "", not call.targets)
            for call in outline.calls
            if ends_with(call.name, _parts(name))
            or any(ends_with((*to.scope, to.name), _parts(name)) for to in call.targets)
        ]
    return [use for use in outline.constructs if use.name == name]


def _is_inside(
    use: Use, functions: set[Definition] | None, classes: Sequence[tuple[str, ...]]
) -> bool:
    if classes and use.holder:
        return use.holder in classes
    return functions is None or not functions.isdisjoint(use.owners)


def _missing(where: str, verb: str, name: str, starts: list[Definition]) -> Verdict:
    thing, advice = name, ""
    if verb == "use":
        thing, advice = CONSTRUCTS[name].phrase, CONSTRUCTS[name].advice
    return _fault(
        f"no-{name}" if verb == "use" else f"no-{verb}-{name}",
        f"Does not {verb} {thing}",
        f"{where} must {verb} {thing}, and it does not. {advice}".rstrip(),
        (function.location for function in starts),
    )


def _forbidden(where: str, verb: str, name: str, found: list[Use]) -> Verdict:
    thing = CONSTRUCTS[name].phrase if verb == "use" else name
    # A line in another function makes sense only once the student is told whose it is.
    found = [
        use if use.subject or not use.owners else replace(use, subject=f"in {use.owners[0].name}")
        for use in found
    ]
    return _fault(
        f"{verb}s-{name}",
        f"{verb.capitalize()}s {thing}",
        f"{where} must not {verb} {thing}, but it does: {_placed(found)}.",
        (use.location for use in found),
    )


def _parts(name: str) -> tuple[str, ...]:
    return tuple(re.split(r"::|\.", name.removeprefix("std::")))


def _named(functions: Iterable[Definition]) -> str:
    return _placed([Use("", f.location, subject=f.name) for f in functions])


def _placed(uses: Sequence[Use]) -> str:
    """Such as "total (line 3) and turn (line 4)"."""
    several_files = len({use.location.file for use in uses}) > 1
    words = []
    for use in sorted(uses, key=lambda use: (use.location.file, use.location.line)):
        line = f"{use.location.file + ', ' if several_files else ''}line {use.location.line}"
        words.append(f"{shorten(use.subject, 60)} ({line})" if use.subject else line)
    words = list(dict.fromkeys(words))
    if len(words) > _MAX_SHOWN:
        words[_MAX_SHOWN - 1 :] = [f"{len(words) - _MAX_SHOWN + 1} more"]
    return listed(words)
