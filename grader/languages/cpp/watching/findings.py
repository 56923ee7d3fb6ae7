"""What a watched C or C++ program did, in a beginner's words."""

import re
from collections import Counter
from collections.abc import Sequence

from grader.languages.base import BuildPlan
from grader.languages.cpp.source_text import code_only
from grader.languages.cpp.watching.events import Event, Stack
from grader.languages.cpp.watching.probe_findings import TELLERS, unterminated
from grader.languages.cpp.watching.probes import Site
from grader.languages.units import STEPS, TestsHarness
from grader.languages.watching import Fault, Finding, Sighting, at
from grader.model import Location
from grader.text import decode, one_line, plural, shorten

_NEW = re.compile(r"\bnew\s+(?:\w+::)*(\w+)[\w\s*]*(?:<[^;]*>)?\s*(\[)?|\bmake_\w+<(\w+)")
_ONE_OF = re.compile(r"\bmalloc\s*\(\s*sizeof\s*\(\s*(?:struct\s+)?(\w+)\s*\)\s*\)")
_SUBSCRIPTED = re.compile(r"(\w+)\s*\[")
_PLAIN_TYPES = {"int", "char", "long", "short", "float", "double", "bool", "unsigned"}
_STRING_READERS = re.compile(r"\b(?:\w*printf|f?puts|str\w+|ato[ilf]|cout|string)\b")
_SIGNALS = {
    "null": ("null-pointer", "Uses a null pointer", "A null pointer is followed"),
    "wild": (
        "wild-pointer",
        "Uses memory that is not its own",
        "Memory that is not the program's is used, by a bad pointer or a far-off index",
    ),
    "constant": (
        "changes-constant",
        "Changes a constant",
        "A string literal or other constant is changed; copy it into an array first",
    ),
    "outside-array": (
        "outside-array",
        "Goes outside an array",
        "An index is outside the array that the function is given",
    ),
}
_WRONG_RELEASES = {
    "double-free": ("Frees memory twice", "{It} is {freed} a second time{again}"),
    "bad-free": (
        "Frees what was never allocated",
        "Memory is {freed} by a pointer that {new} never gave",
    ),
    "alloc-dealloc-mismatch": (
        "Frees memory in the wrong way",
        "{It} is released in the wrong way: new goes with delete, new[] with delete[], and "
        "malloc with free",
    ),
    "new-delete-type-mismatch": (
        "Deletes an object as another type",
        "{It} is deleted as another type; a base class may need a virtual destructor",
    ),
}


class Teller:
    def __init__(self, plan: BuildPlan, sites: Sequence[Site]) -> None:
        self._plan = plan
        self._sites = sites
        self._overrun: dict[Location | None, str] = {}

    def findings(self, events: Sequence[Event], sighting: Sighting) -> list[Finding]:
        tellers = {
            "access": self._access,
            "signal": self._signal,
            "undefined": self._undefined,
            "library": self._library,
        }
        accesses = [event for event in reversed(events) if event.kind == "access"]
        self._overrun = {self._place(e.stacks[0]): e.text.partition(" ")[2] for e in accesses}
        found: list[Finding | None] = []
        for event in events:
            if event.kind in tellers:
                found.append(tellers[event.kind](event))
            elif event.kind in TELLERS and 0 <= event.numbers[0] < len(self._sites):
                found.append(TELLERS[event.kind](self._sites[event.numbers[0]], event, sighting))
        return [*filter(None, found), *self._leaks([e for e in events if e.kind == "leak"])]

    def _place(self, stack: Stack) -> Location | None:
        """The innermost line of the student's or, failing that, of the instructor's."""
        known = [place for place in stack if place]
        return next((p for p in known if p.file in self._plan.sources), next(iter(known), None))

    def _code(self, place: Location | None) -> str:
        if place is None:
            return ""
        text = self._plan.sources.get(place.file) or decode(self._given().get(place.file, b""))[0]
        return "".join(code_only(text).split("\n")[place.line - 1 : place.line])

    def _given(self) -> dict[str, bytes]:
        plan = self._plan
        files = [plan.driver] if plan.driver else []
        if isinstance(plan.harness, TestsHarness):
            files += [plan.harness.file, *plan.harness.companions]
        return {**plan.supplied, **{file.path: file.data for file in files}}

    def _block(self, made: Location | None) -> tuple[str, str]:
        """What to call a block of the heap, and the word for releasing it."""
        code = self._code(made)
        if new := _NEW.search(code):
            noun, freed = "array" if new[2] else new[1] or new[3], "deleted"
        else:
            single = _ONE_OF.search(code)
            noun, freed = single[1] if single else "memory", "freed"
        if noun in _PLAIN_TYPES or len(noun) == 1:
            noun = "memory"
        noun = noun.lower() if noun.istitle() else shorten(noun, 40)
        return f"the {noun} made {_where(made)}" if made else "memory", freed

    def _leaks(self, events: Sequence[Event]) -> list[Finding]:
        counts: Counter[Location] = Counter()
        for event in events:
            stack = event.stacks[0]
            # A library's container may rightly outlive main; what the program made itself may not.
            made = self._place(stack if event.text == "lost" else stack[:1])
            if made and (event.text == "lost" or made.file in self._plan.sources):
                counts[made] += event.numbers[0]
        found = []
        for made in sorted(
            counts, key=lambda p: (p.file not in self._plan.sources, p.file, p.line)
        ):
            block, freed = self._block(made)
            often = f" That happens {plural(counts[made], 'time')}." if counts[made] > 1 else ""
            message = f"{_capital(block)} is never {freed}.{often}"
            found.append(Finding("leak", "Leaks memory", message, (made,), Fault.LEAK))
        return found

    def _access(self, event: Event) -> Finding | None:
        fault, _, name = event.text.partition(" ")
        place, made, released = map(self._place, event.stacks)
        block, freed = self._block(made)
        variable = f"'{one_line(name)}'" if name.isidentifier() else ""
        verb = "written" if event.numbers[0] else "read"
        again = f", having been {freed} {_where(released)}" if released else ""
        if fault == "new-delete-type-mismatch" and block.startswith("the array "):
            fault = "alloc-dealloc-mismatch"
        if fault in _WRONG_RELEASES:
            title, said = _WRONG_RELEASES[fault]
            said = said.format(It=_capital(block), freed=freed, again=again, new="malloc or new")
        elif fault == "heap-use-after-free":
            title = "Uses memory after freeing it"
            when = f" {_where(released)}" if released else ""
            here = f" {_where(place)}" if place else ""
            said = f"{_capital(block)} is {verb}{here}, after it was {freed}{when}."
            places = tuple(dict.fromkeys(filter(None, (place, released, made))))
            return Finding(fault, title, said, places, Fault.BAD_ACCESS)
        elif fault in ("stack-use-after-return", "stack-use-after-scope"):
            title = "Uses a local variable that is gone"
            what = "function has returned" if fault.endswith("return") else "block has ended"
            said = f"The local variable {variable} is {verb} after its {what}".replace("  ", " ")
        elif fault.endswith("param-overlap"):
            title = "Copies between overlapping arrays"
            said = (
                f"{fault.partition('-')[0]} is given two arrays that overlap; memmove allows that"
            )
        elif re.search(r"overflow|underflow|unknown-crash|negative-size", fault):
            return self._overflow(event, variable or (block if made else "an array"), place)
        else:
            return None
        places = tuple(dict.fromkeys(filter(None, (place, released, made))))
        return Finding(fault, title, said + _at(place), places, Fault.BAD_ACCESS)

    def _overflow(self, event: Event, what: str, place: Location | None) -> Finding:
        is_write, width, offset, size = event.numbers
        places = (place,) if place else ()
        # A library function asks for a whole string at once.
        by_library = width > size or width not in (1, 2, 4, 8)
        reads_string = by_library and _STRING_READERS.search(self._code(place))
        if reads_string and not is_write and offset == size > 0:
            said = unterminated(what, None if place and place.file == STEPS else place)
            return Finding("unterminated", "A string has no \\0", said, places, Fault.BAD_ACCESS)
        verb, side = (
            "writes" if is_write else "reads",
            "before the start" if offset < 0 else "past the end",
        )
        said = f"The program {verb} {side} of {what}"
        if (
            size
            and width in (2, 4, 8)
            and not by_library
            and not size % width
            and not offset % width
        ):
            said += f", at item {offset // width} where the items are 0 to {size // width - 1}"
        elif size:
            said += f", which has room for {plural(size, 'byte')}"
        return Finding(
            "outside-array", "Goes outside an array", said + _at(place), places, Fault.BAD_ACCESS
        )

    def _signal(self, event: Event) -> Finding | None:
        place = self._place(event.stacks[0])
        places = (place,) if place else ()
        if event.text in _SIGNALS:
            mistake, title, said = _SIGNALS[event.text]
            return Finding(mistake, title, said + _at(place), places, Fault.BAD_ACCESS)
        calls = Counter(filter(None, event.stacks[0])).most_common(1)
        if not calls or calls[0][1] < 4:
            return None
        said = f"A function is called again and again from inside itself{_at(calls[0][0])}"
        return Finding("stack-overflow", "Recursion that never ends", said, (calls[0][0],))

    def _undefined(self, event: Event) -> Finding:
        fault, _, kind = event.text.partition(" ")
        left, right = event.numbers[:2]
        place = self._place(event.stacks[0])
        places = (place,) if place else ()
        if fault == "index":
            length = re.search(r"\[(\d+)\]", kind)
            said = f"An index is outside its array{_at(place)} It is {right}"
            if length:
                said += f", and {self._array_at(place)} has items 0 to {int(length[1]) - 1}"
            return Finding(
                "outside-array", "Goes outside an array", f"{said}.", places, Fault.BAD_ACCESS
            )
        if fault == "length":
            mistake, title, said = (
                "array-length",
                "A negative length",
                f"An array is given the length {right}",
            )
        elif fault == "shift":
            mistake, title, said = (
                "shift",
                "Shifts too far",
                f"A number cannot be shifted by {right} bits",
            )
        elif fault == "/" and not right:
            mistake, title, said = "zero-division", "Divides by zero", f"{left} is divided by zero"
        else:
            mistake, title = "overflow", "A number overflows"
            said = f"{left} {fault} {right} overflows: it does not fit the type {one_line(kind)}"
        return Finding(mistake, title, said + _at(place), places, Fault.UNDEFINED)

    def _array_at(self, place: Location | None) -> str:
        names = set(_SUBSCRIPTED.findall(self._code(place)))
        names = names & {self._overrun.get(place)} or names
        return f"'{names.pop()}'" if len(names) == 1 else "the array"

    def _library(self, event: Event) -> Finding:
        place = self._place(event.stacks[0])
        if "empty" in event.text:
            said = "An item is taken from a container that is empty"
        elif "size" in event.text:
            said = (
                f"An index is outside {self._array_at(place).replace('array', 'vector or string')}"
            )
        else:
            said = "The standard library is given what it cannot take, such as a null pointer"
        # Taking the address just past the end reads nothing.
        is_address = re.search(r"[(,=]\s*&\s*\w+\s*\[", self._code(place))
        fault, places = None if is_address else Fault.BAD_ACCESS, (place,) if place else ()
        return Finding(
            "outside-array",
            "Goes outside an array",
            said + _at(place),
            places,
            fault,
            stopped_run=True,
        )


def _where(place: Location) -> str:
    """Steps are built as one file, whose lines nobody sees."""
    return "in a step" if place.file == STEPS else f"at {one_line(place.file)}:{place.line}"


def _at(place: Location | None) -> str:
    return " (in a step)." if place and place.file == STEPS else at(place)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
