"""The facts that structure checks judge, in the same form for every language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from grader.model import Location

ENTRY_POINTS = ("main", "_tmain", "wmain")
# Calls are matched against this many functions of one name, which keeps the work linear.
MAX_NAMESAKES = 50


@dataclass(eq=False)
class Definition:
    """A function with a body. `scope` holds the names of the namespaces and classes round it."""

    name: str
    scope: tuple[str, ...]
    location: Location
    # The first and the last.
    lines: tuple[int, int]
    is_member: bool = False
    # False for a body that is empty or only returns a constant.
    does_work: bool = False
    # Constructors, operators and the like run without being named.
    is_implicit: bool = False

    @property
    def is_main(self) -> bool:
        return self.name in ENTRY_POINTS and not self.is_member


@dataclass(frozen=True)
class Function:
    """A definition, in a form that can be kept without its outline."""

    name: str
    line: int
    end_line: int
    is_member: bool
    does_work: bool

    @classmethod
    def of(cls, found: Definition) -> "Function":
        return cls(found.name, *found.lines, found.is_member, found.does_work)


@dataclass(frozen=True)
class Use:
    """One appearance of a construct, or one included header."""

    name: str
    location: Location
    # The functions that hold it or, for a global variable, that use it.
    owners: tuple[Definition, ...] = ()
    # The variable or function that it is about.
    subject: str = ""
    # False where only types that we cannot see would settle it. The student gets the benefit.
    is_certain: bool = True
    # For a part of a class's declaration, such as a field: that class, and those round it.
    holder: tuple[str, ...] = ()


@dataclass(frozen=True)
class Call:
    """A call of a function, or a mention of one that may lead to a call."""

    name: tuple[str, ...]
    location: Location
    owner: Definition | None
    # The student's own functions that it may reach.
    targets: tuple[Definition, ...] = ()
    is_certain: bool = True


@dataclass(frozen=True)
class Misplaced:
    """A function that is not declared above main and defined below it."""

    function: Definition
    is_above_main: bool


@dataclass
class Outline:
    functions: list[Definition] = field(default_factory=list)
    constructs: list[Use] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    headers: list[Use] = field(default_factory=list)
    misplaced: list[Misplaced] = field(default_factory=list)
    # The classes that a check may look `within`, each with the names of those round it.
    classes: list[tuple[str, ...]] = field(default_factory=list)
    # Python can do its work outside any function.
    has_script: bool = False

    def with_recursion(self) -> "Outline":
        self.constructs.extend(list(self._recursion()))
        return self

    def reached_from(self, starts: Iterable[Definition], *, surely: bool) -> set[Definition]:
        return set(_postorder(self._graph(surely), starts, set()))

    def never_called(self) -> list[Definition]:
        called = {to for call in self.calls for to in call.targets if to is not call.owner}
        return [f for f in self.functions if not (f in called or f.is_main or f.is_implicit)]

    def _recursion(self) -> Iterator[Use]:
        """Each call that can lead back to the function that makes it."""
        possible, certain = self._cycles(surely=False), self._cycles(surely=True)
        for call in self.calls:
            if call.owner and any(possible[to] is possible[call.owner] for to in call.targets):
                sure = call.is_certain and any(
                    certain[to] is certain[call.owner] for to in call.targets
                )
                yield Use("recursion", call.location, (call.owner,), call.owner.name, sure)

    def _graph(self, surely: bool) -> dict[Definition, list[Definition]]:
        graph: dict[Definition, list[Definition]] = defaultdict(list)
        for call in self.calls:
            if call.owner and (call.is_certain or not surely):
                graph[call.owner].extend(call.targets)
        return graph

    def _cycles(self, *, surely: bool) -> dict[Definition, Definition]:
        """Map functions that can reach each other to one of their number (Kosaraju's method)."""
        graph = self._graph(surely)
        callers = defaultdict(list)
        for caller, targets in graph.items():
            for target in targets:
                callers[target].append(caller)
        seen: set[Definition] = set()
        return {
            member: leader
            for leader in reversed(_postorder(graph, self.functions, set()))
            for member in _postorder(callers, [leader], seen)
        }


def _postorder(
    graph: Mapping[Definition, list[Definition]],
    starts: Iterable[Definition],
    seen: set[Definition],
) -> list[Definition]:
    finished = []
    path: list[Definition] = []
    branches = [iter(starts)]
    while branches:
        function = next(branches[-1], None)
        if function is None:
            branches.pop()
            if path:
                finished.append(path.pop())
        elif function not in seen:
            seen.add(function)
            path.append(function)
            branches.append(iter(graph.get(function, ())))
    return finished


def ends_with(name: tuple[str, ...], ending: tuple[str, ...]) -> bool:
    return not ending or name[-len(ending) :] == ending
