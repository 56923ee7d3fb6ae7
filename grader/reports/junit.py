"""A result as JUnit XML, which GitLab and Jenkins read."""

import re
from xml.etree import ElementTree

from grader.model import CheckResult, Result, Status
from grader.reports.text import details, earned, score_line, unmarked_points
from grader.text import points, shorten, visible

_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def render(result: Result) -> str:
    # Jenkins reads a dot in a class name as the end of a package.
    group = result.assignment.replace(".", "_")
    suite = ElementTree.Element("testsuite", name=result.assignment)
    properties = ElementTree.SubElement(suite, "properties")
    for name in ("score", "max_score", "hidden_points"):
        if (value := getattr(result, name)) is not None:
            ElementTree.SubElement(properties, "property", name=name, value=points(value))
    if waiting := unmarked_points(result):
        ElementTree.SubElement(
            properties, "property", name="unmarked_points", value=points(waiting)
        )
    suite.extend([_case(check, result, group) for check in result.checks])
    if result.hidden_points:
        title = f"Points still hidden: {points(result.hidden_points)}"
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=title)
        _say(case, "skipped", "Your instructor runs these checks.", score_line(result))
    ElementTree.SubElement(suite, "system-out").text = _plain(
        "\n".join([*result.notes, score_line(result)])
    )
    counts = {name: str(len(suite.findall(f"testcase/{tag}"))) for name, tag in _COUNTS.items()}
    counts["tests"] = str(len(suite.findall("testcase")))
    suite.attrib.update(counts)
    root = ElementTree.Element("testsuites", counts)
    root.append(suite)
    ElementTree.indent(root)
    # In ASCII, so that it stays valid whatever encoding the stream has.
    body = ElementTree.tostring(root, encoding="us-ascii").decode()
    # The same text to a parser, but no command to a CI service that finds it in its log.
    body = re.sub(r"(?m)^( *)::", r"\1:&#58;", body.replace("##", "#&#35;"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _case(check: CheckResult, result: Result, group: str) -> ElementTree.Element:
    # GitLab keeps only the first of two cases with one name, and titles may repeat.
    name = check.id if check.title == check.id else f"{check.id}: {check.title}"
    case = ElementTree.Element("testcase", classname=group, name=_plain(name))
    if files := [place.file for place in check.locations] or result.files:
        case.set("file", _plain(files[0]))
    if check.status is not Status.PASSED:
        # A skip looks harmless, so it is kept for a check that waits: on another, or on a marker.
        outcome = "skipped" if check.blocked_by or check.status is Status.UNMARKED else "failure"
        outcome = "error" if check.status is Status.ERROR else outcome
        said = f"{details(check)}\n\nPoints: {earned(check)}"
        _say(case, outcome, check.message.partition("\n")[0], said)
    return case


def _say(case: ElementTree.Element, outcome: str, message: str, text: str) -> None:
    ElementTree.SubElement(case, outcome, message=_plain(shorten(message, 500))).text = _plain(text)


def _plain(text: str) -> str:
    """Only characters that XML allows, and nothing that attaches a file to the report."""
    return visible(text).replace("[[ATTACHMENT|", "[[ATTACHMENT |")
