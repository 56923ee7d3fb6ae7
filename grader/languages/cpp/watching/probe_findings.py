"""What the probes in a C or C++ program's source saw, in a beginner's words."""

from grader.languages.cpp.watching.events import Event
from grader.languages.cpp.watching.probes import Site
from grader.languages.watching import Fault, Finding, Mend, Sighting, at
from grader.model import Location
from grader.text import decode_output, one_line, shorten

_OUR_FILL = 0xFE
_MORE_INPUT = b"\n" + b"7\n" * 8


def unterminated(holder: str, place: Location | None) -> str:
    return f"The string in {holder} has no closing \\0, so it is read past its end{at(place)}"


def _mend_at(event: Event) -> Mend:
    return Mend({"GRADER_MEND": str(event.numbers[0])})


def _unset(site: Site, event: Event, sighting: Sighting) -> Finding | None:
    size, fill = event.numbers[1:3]
    is_word = size >= 4
    if not is_word and any(fill in data for data in (sighting.stdin, *sighting.data)):
        return None
    said = f"'{site.name}' is used before it is given a value{at(site.place)}"
    if site.role == "string":
        said = unterminated(f"'{site.name}'", site.place)
    # A small number, or a mask of alternate bits, may rightly be what the fill is.
    is_sure = (
        is_word
        and fill == _OUR_FILL
        and not any(bytes([fill]) * 4 in d for d in (sighting.stdin, *sighting.data))
    )
    fault = Fault.UNDEFINED if is_sure else None
    return Finding(
        "unset", "Uses a value that was never set", said, (site.place,), fault, _mend_at(event)
    )


def _reached(site: Site, event: Event, sighting: Sighting) -> Finding:
    if site.role == "flush":
        said = (
            f"fflush(stdin) throws no input away here, as it does on Windows{at(site.place)} "
            "Read up to the end of the line instead."
        )
        return Finding(
            "flushes-input", "Relies on fflush(stdin)", said, (site.place,), None, _mend_at(event)
        )
    said = f"'{site.name}' reaches its end without returning a value{at(site.place)}"
    fault = Fault.UNDEFINED if site.role == "needed-result" else None
    return Finding("missing-return", "A missing return", said, (site.place,), fault)


def _failed_read(site: Site, event: Event, sighting: Sighting) -> Finding | None:
    times, position = event.numbers[1:3]
    if times == 1 and site.role == "checked-read":
        return None
    if rest := sighting.stdin[max(position, 0) :].split(maxsplit=1):
        word = shorten(one_line(decode_output(rest[0][:80])), 20)
        said = f'{site.name} stops at "{word}" in the input, and cannot read it{at(site.place)}'
        return Finding("misreads-input", "Cannot read its input", said, (site.place,))
    title = "Reads past the end of the input"
    if times > 1:
        said = f"{site.name} goes on reading after the end of the input{at(site.place)}"
        return Finding("endless-read", title, said, (site.place,))
    said = f"{site.name} reads past the end of the input, and gets nothing{at(site.place)}"
    return Finding("past-input", title, said, (site.place,), None, Mend(more_input=_MORE_INPUT))


# By the kind of event.
TELLERS = {"unset": _unset, "reached": _reached, "read": _failed_read}
