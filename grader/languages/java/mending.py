"""Compiling a plan's files: try, mend what can be forgiven, and try again."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from tree_sitter import Node

from grader.languages.base import BuildPlan, Remark
from grader.languages.java import remedies
from grader.languages.java.compile_errors import remark_on
from grader.languages.java.javac import Compiled, Diagnostic
from grader.languages.java.programs import uses
from grader.languages.java.source import code_only
from grader.languages.java.staging import Role, stage
from grader.languages.java.steps import step_units
from grader.languages.paths import reachable
from grader.languages.units import StepsHarness
from grader.syntax.trees import field_text
from grader.text import listed, one_line

_MOST_TRIES = 8
_MOVED = "Your files' package lines do not fit the other files, so all were put in one package."


class Compilation:
    def __init__(self, plan: BuildPlan, compile: Callable[[Mapping[str, str]], Compiled]) -> None:
        self.plan = plan
        self._compile = compile
        self.units, self.notes = stage(plan)
        self._original = dict(self.units)
        self.unbuilt: dict[str, Remark] = {}
        # Once a field or an import has been taken out, later errors only follow from that.
        self._root_cause: Remark | None = None
        if any(unit.role is not Role.STUDENT for unit in remedies.strays(self.units)):
            self._move()
        self._add_steps()
        self.result = self._try()
        for _ in range(_MOST_TRIES):
            if not (self.result.errors and self._mend()):
                break
            self.result = self._try()

    def remark(self, error: Diagnostic) -> Remark:
        unit = self._original.get(error.file)
        return remark_on(error, unit, self.result.warnings, self._original)

    def _try(self) -> Compiled:
        texts = {name: unit.text for name, unit in self.units.items()}
        # javac refuses to be given no file.
        return self._compile(texts or {"Empty.java": ""})

    def _add_steps(self) -> None:
        if isinstance(self.plan.harness, StepsHarness):
            cases = step_units(self.plan.harness, list(self.units.values()))
            self._original |= cases
            self.units |= {name: u for name, u in cases.items() if u.path not in self.unbuilt}

    def _errors_in(self, *roles: Role) -> dict[str, list[Diagnostic]]:
        found: dict[str, list[Diagnostic]] = {}
        for error in self.result.errors:
            if error.file in self.units and self.units[error.file].role in roles:
                found.setdefault(error.file, []).append(error)
        return found

    def _mend(self) -> bool:
        if self._try_moving() or self._drop_unneeded() or self._drop_imports():
            return True
        if self._errors_in(Role.STUDENT):
            return self._drop_main()
        return self._drop_instructors()

    def _move(self) -> None:
        before = {name: u for name, u in self.units.items() if u.role is not Role.STEPS}
        self.units = remedies.in_one_package(before)
        own = (name for name, unit in before.items() if unit.role is Role.STUDENT)
        if any(before[name].facts.package != self.units[name].facts.package for name in own):
            self.notes.append(_MOVED)

    def _try_moving(self) -> bool:
        failing = [self.units[name] for name in self._errors_in(Role.STUDENT)]
        if not any(unit in failing for unit in remedies.strays(self.units)):
            return False
        units, notes = self.units, list(self.notes)
        self._move()
        self._add_steps()
        if len(self._try().errors) < len(self.result.errors):
            return True
        self.units, self.notes = units, notes
        return False

    def _starts(self) -> Iterable[str]:
        """The files that the checks use directly."""
        plan, names = self.plan, [s.name for s in self.plan.signatures]
        defines = re.compile(rf"[\w>\]]\s+(?:{'|'.join(map(re.escape, names))})\s*\([^;]*?\{{")
        main = (plan.settings.main or "").removesuffix(".java").rpartition(".")[2]
        is_whole = not (names or plan.harness or plan.driver)
        owners = [n for n, u in self.units.items() if names and defines.search(code_only(u.text))]
        yield from owners
        if is_whole or (names and not owners):
            yield from list(self.units)[:1]
        for name, unit in self.units.items():
            may_start = is_whole and (unit.role is Role.SUPPLIED or main in unit.facts.classes)
            if may_start or unit.role in (Role.DRIVER, Role.TESTS, Role.STEPS):
                yield name

    def _drop_unneeded(self) -> bool:
        texts = {name: unit.text for name, unit in self.units.items()}
        direct = uses(texts)
        needed = set(reachable(list(self._starts()), direct))
        broken = self._errors_in(Role.STUDENT, Role.SUPPLIED).keys() - needed
        own = [self.units[name] for name in sorted(broken) if self.units[name].role is Role.STUDENT]
        for unit in own:
            self.notes.append(f"{one_line(unit.path)} does not compile, but is not needed here.")
        self.units = {
            name: unit
            for name, unit in self.units.items()
            if name in needed or broken.isdisjoint(reachable([name], direct))
        }
        return bool(broken)

    def _drop_imports(self) -> bool:
        before = dict(self.units)
        for name, errors in self._errors_in(Role.STUDENT).items():
            unit = self.units[name]
            text, dropped = remedies.without_idle_imports(unit.text, errors)
            if dropped:
                self.units[name] = replace(unit, text=text)
                what = listed(map(one_line, dropped))
                self.notes.append(f"{one_line(unit.path)} imports {what}, which is not here.")
        return self.units != before

    def _drop_main(self) -> bool:
        """A main that tries out a method not yet written must not cost the other methods."""
        wanted = {signature.name for signature in self.plan.signatures}
        mended = {}
        for name, errors in self._errors_in(Role.STUDENT).items():
            members: dict[Node, bool] = {}
            for error in errors:
                found = remedies.member_at(self.units[name].text, error)
                lacked = wanted.intersection(re.findall(r"symbol: +method (\w+)", error.message))
                if not (lacked and found and field_text(found[0], "name") == "main"):
                    return False
                members[found[0]] = True
            text = remedies.without_members(self.units[name].text, members)
            mended[name] = replace(self.units[name], text=text)
        self.units |= mended
        self.notes.append("Your main calls a method that is missing, so main was set aside.")
        return True

    def _drop_instructors(self) -> bool:
        """What does not compile with this program fails alone."""
        before = dict(self.units)
        for name, errors in self._errors_in(Role.STEPS).items():
            self.unbuilt[self.units.pop(name).path] = self.remark(errors[0])
        if self.plan.harness:
            for name, errors in self._errors_in(Role.TESTS, Role.SUPPLIED).items():
                self._drop_members(name, errors)
        return self.units != before

    def _drop_members(self, name: str, errors: list[Diagnostic]) -> None:
        unit, earlier = self.units[name], self._root_cause
        members: dict[Node, bool] = {}
        for error in errors:
            if found := remedies.member_at(unit.text, error):
                member, in_body = found
                members[member] = members.get(member, True) and in_body
                remark = earlier or self.remark(error)
                if member.type == "method_declaration":
                    self.unbuilt.setdefault(remedies.member_name(member), remark)
                if not in_body:
                    self._root_cause = self._root_cause or remark
        self.units[name] = replace(unit, text=remedies.without_members(unit.text, members))
