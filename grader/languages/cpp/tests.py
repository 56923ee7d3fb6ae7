"""Files of tests for Catch2, doctest and GoogleTest, which may test C too. harness/ builds them."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from grader.languages.base import BuildPlan
from grader.languages.cpp.build import find
from grader.languages.cpp.harness import declared, frameworks
from grader.languages.cpp.harness.layout import common_to
from grader.languages.cpp.portability.remedies import STANDARDS
from grader.languages.cpp.source_text import includes
from grader.languages.units import Declared, Tests, TestsHarness
from grader.model import Limits
from grader.sandbox import Sandbox


class CppTests(Tests):
    frameworks = (frameworks.CATCH2, frameworks.DOCTEST, frameworks.GOOGLETEST)

    def framework_of(self, text: str) -> str | None:
        return next(map(frameworks.framework_with, frameworks.included(text)), None)

    def declared(self, text: str) -> Sequence[Declared]:
        return list(declared.declared_in(text))

    def may_declare_more(self, text: str) -> bool:
        return declared.may_declare_more(text)

    def companions(self, name: str, text: str) -> Sequence[str]:
        if self.is_framework_file(name):
            return ["catch_amalgamated.cpp"] if name == "catch_amalgamated.hpp" else []
        paths = [PurePosixPath(found[2]) for found in includes(text) if found[1] == '"']
        # A helper's header may have a source beside it.
        sources = (path.with_suffix(".cpp") for path in paths if re.match(r"\.h", path.suffix))
        own = [str(path) for path in sources if not frameworks.framework_with(path.name)]
        is_modular = any("catch_" in path for path in frameworks.included(text))
        return [*map(str, paths), *own, *(["catch_amalgamated.hpp"] if is_modular else [])]

    def is_framework_file(self, name: str) -> bool:
        return frameworks.framework_with(name) is not None

    def installed(self, framework: str) -> str | None:
        return frameworks.version_installed(framework)

    def prepare(self, plan: BuildPlan, sandbox: Sandbox, limits: Limits) -> None:
        assert isinstance(plan.harness, TestsHarness)
        compilation = find(self.language, sandbox).compilation(plan, sandbox, limits)
        common = common_to(plan, plan.harness, compilation)
        standard = compilation.course.standard or STANDARDS[self.language.name]
        with ThreadPoolExecutor(1) as aside:
            header = aside.submit(common.precompiled, standard, now=True)
            compilation.runtime("harness.c")
            common.runner(plan.settings.flags)
        header.result()


PART = CppTests
