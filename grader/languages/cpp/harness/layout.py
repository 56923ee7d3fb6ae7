"""Which files go into a build of steps or tests, and as what."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from grader.languages.base import BuildPlan
from grader.languages.cpp import CPP, C
from grader.languages.cpp.commands import Compilation
from grader.languages.cpp.compiler import find_compiler
from grader.languages.cpp.harness import frameworks, step_text
from grader.languages.cpp.harness.common import Common
from grader.languages.cpp.harness.declared import declared_in
from grader.languages.cpp.harness.frameworks import is_for_tests
from grader.languages.cpp.harness.pieces import without_main
from grader.languages.cpp.portability.staging import Staged, stage
from grader.languages.cpp.source_text import INCLUDE, defined_names, includes, without_comments
from grader.languages.paths import reachable, suffix_of
from grader.languages.units import STEPS, StepsHarness, TestsHarness
from grader.model import SourceFile

_CODE = (*CPP.suffixes, *C.suffixes, *CPP.header_suffixes)
_SETTING = re.compile(r"^[ \t]*#[ \t]*define[ \t]+((?:CATCH|DOCTEST)_CONFIG_\w+).*", re.MULTILINE)
_ASKS_FOR_MAIN = re.compile(r"_(?:MAIN|RUNNER|IMPLEMENT)$")
_ASSERTION_MACRO = re.compile(
    r"#\s*(?:define|undef)\s+((?:REQUIRE|CHECK|EXPECT_|ASSERT_|TEST|SECTION|SUBCASE|FAIL)\w*)"
)
_MOST_MACROS = 200
_AS_C = '#ifdef __cplusplus\nextern "C" {{\n#endif\n#line 1\n{}#ifdef __cplusplus\n}}\n#endif\n'


@dataclass
class Layout:
    staged: Staged
    common: Common
    # The staged name of the steps, or of the file of tests.
    driver: str
    # The files that are the tests' own. The units among them are compiled as the driver is.
    test_side: set[str]
    # Units that had a `main`, and may be left out if they are in the way.
    spare: set[str]

    def reached_from(self, unit: str) -> list[str]:
        return _reached([unit], self.staged.texts)


def students_part(plan: BuildPlan) -> BuildPlan:
    """The plan less its harness, every framework, and whatever tests lie among its files."""
    texts = plan.supplied_texts(_CODE)
    return replace(
        plan,
        sources={p: text for p, text in plan.sources.items() if not is_for_tests(p, text)},
        supplied={n: d for n, d in plan.supplied.items() if not is_for_tests(n, texts.get(n, ""))},
        harness=None,
    )


def _reached(starts: list[str], texts: Mapping[str, str]) -> list[str]:
    direct = {name: [i[2] for i in includes(text) if i[2] in texts] for name, text in texts.items()}
    return reachable(starts, direct)


def lay_out(plan: BuildPlan, compilation: Compilation) -> Layout:
    if isinstance(plan.harness, TestsHarness):
        return _for_tests(plan, plan.harness, compilation)
    assert isinstance(plan.harness, StepsHarness)
    return _for_steps(plan, plan.harness, compilation)


def _stage(plan: BuildPlan, language: str, kept_whole: str = "") -> tuple[Staged, set[str]]:
    """With every `main` set aside, and the files that had one."""
    given = {n: without_main(t, "grader_given_main") for n, t in plan.supplied_texts(_CODE).items()}
    assert plan.driver
    driver = replace(plan.driver, data=without_main(plan.driver.data.decode(), "grader").encode())
    supplied = {**plan.supplied, **{name: text.encode() for name, text in given.items()}}
    staged = stage(replace(plan, supplied=supplied, driver=driver), language)
    had_main = set()
    for name, text in staged.texts.items():
        new_name = f"main_of_{name.partition('.')[0]}"
        if PurePosixPath(staged.names[name]).name not in kept_whole:
            text = without_main(text, new_name).replace("grader_given_main", new_name)
        staged.texts[name] = text
        had_main |= {name} if new_name in text else set()
    return staged, had_main


def _for_steps(plan: BuildPlan, harness: StepsHarness, compilation: Compilation) -> Layout:
    language = compilation.language
    own = replace(students_part(plan), driver=SourceFile(STEPS, b""))
    staged, had_main = _stage(own, language)
    *others, driver = staged.texts
    headers = [name for name in others if _is_header(staged.names[name])]
    for name in headers:
        staged.texts[name] += "#pragma once\n"
    words = set(re.findall(r"\w+", " ".join(s.code for case in harness.cases for s in case)))
    units = [unit for unit in staged.units if unit in staged.own]
    # A file that only tries a class out is no part of it.
    working = [u for u in units if u not in had_main or words & defined_names(staged.texts[u])]
    if not working and not set(headers) & set(staged.own):
        working = units
    inside = working if len(working) == 1 or not headers else []
    nested = {other for name in headers for other in _reached([name], staged.texts)[1:]}
    # The student's own order is the one that is known to work.
    first = [name for name in _reached(units, staged.texts) if name in headers]
    wanted = sorted(dict.fromkeys([*first, *headers]), key=lambda name: name in nested)
    text, shown = step_text.driver(harness, [*inside, *wanted], staged, language)
    staged.texts[driver], staged.originals[STEPS] = text, shown
    staged.units = [unit for unit in staged.units if unit not in inside]
    lead = f'#include "grader/steps.{"h" if language == "c" else "hpp"}"\n'
    return Layout(staged, Common(compilation, lead), driver, {driver}, had_main - set(inside))


def _is_header(path: str) -> bool:
    return suffix_of(path) in (".h", ".hpp", ".hh", ".hxx", ".h++")


def common_to(plan: BuildPlan, harness: TestsHarness, compilation: Compilation) -> Common:
    given = {**plan.supplied, **{file.path: file.data for file in harness.companions}}
    texts = [harness.file.data.decode(), *_helpers(plan, harness).values()]
    found = frameworks.find(harness.framework, texts, given)
    defines = (line for text in texts for line in _SETTING.finditer(without_comments(text)))
    lines = (f"{line[0].strip()}\n" for line in defines if not _ASKS_FOR_MAIN.search(line[1]))
    settings = "".join(dict.fromkeys(lines))
    if compilation.language != "cpp":
        course = replace(compilation.course, standard=None)
        compilation = replace(
            compilation, compiler=find_compiler("cpp"), language="cpp", course=course
        )
    lead = f'{settings}{found.header}#include "grader/harness.h"\n'
    return Common(compilation, lead, found, settings)


def _helpers(plan: BuildPlan, harness: TestsHarness) -> dict[str, str]:
    """The instructor's files that serve the tests. Another file of tests is built apart."""
    taken = {PurePosixPath(plan.name_of(path)).name.lower() for path in plan.sources}
    taken.add(PurePosixPath(harness.file.path).name.lower())
    named = {PurePosixPath(found[2]).name for found in includes(harness.file.data.decode())}
    given = {n: t for n, t in plan.supplied_texts(_CODE).items() if is_for_tests(n, t)}
    taken |= {PurePosixPath(name).name.lower() for name in plan.supplied if name not in given}
    given |= {file.path: file.data.decode() for file in harness.companions}
    by_name = {PurePosixPath(path).name: path for path in given}
    return {
        path: given[path]
        for name, path in by_name.items()
        if name.lower() not in taken and not frameworks.framework_with(path)
        if name in named or _is_header(name) or not any(declared_in(given[path]))
    }


def _for_tests(plan: BuildPlan, harness: TestsHarness, compilation: Compilation) -> Layout:
    own, text = students_part(plan), harness.file.data.decode()
    helpers = {name: _less_framework(t).encode() for name, t in _helpers(plan, harness).items()}
    driver = SourceFile(harness.file.path, _less_framework(text).encode())
    # A test that renames the student's main means to call it.
    renames = re.search(r"#\s*define\s+main\b", text)
    own = replace(own, supplied={**own.supplied, **helpers}, driver=driver)
    staged, had_main = _stage(own, compilation.language, text if renames else "")
    *_, driver_name = staged.texts
    test_side = {name for name, path in staged.names.items() if path in helpers} - {*staged.own}
    test_side.add(driver_name)
    if compilation.language == "c":
        for name in staged.texts.keys() - test_side - set(staged.units):
            staged.texts[name] = _AS_C.format(staged.texts[name])
    for name in staged.own:
        staged.texts[name] = _keeping_macros(staged.texts[name])
    common = common_to(plan, harness, compilation)
    return Layout(staged, common, driver_name, test_side, had_main - {driver_name})


def _keeping_macros(own: str) -> str:
    """A student's macro that is named like one of the framework's must not reach the tests."""
    for name in sorted(set(_ASSERTION_MACRO.findall(own)))[:_MOST_MACROS]:
        kept = f"GRADER_KEPT_{name}"
        start = f'#ifdef {name}\n#pragma push_macro("{name}")\n#define {kept}\n#endif\n#line 1\n'
        own = f'{start}{own}#ifdef {kept}\n#pragma pop_macro("{name}")\n#endif\n'
    return own


def _less_framework(text: str) -> str:
    """The lead includes it, and only the runner may hold its code."""
    text = INCLUDE.sub(lambda found: "" if frameworks.framework_with(found[2]) else found[0], text)
    return _SETTING.sub("", text)
