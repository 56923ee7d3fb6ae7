"""Reading an io check from a spec."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from grader.checks.base import Part, SpecContext
from grader.checks.cases import by_visibility, case_names, seed_of
from grader.checks.io.config import (
    Case,
    Checker,
    Config,
    Expected,
    Matching,
    Step,
    Vocabulary,
    is_binary,
)
from grader.checks.io.fixtures import case_nodes
from grader.checks.io.prompts import words_in
from grader.checks.io.schema import MATCHING_KEYS
from grader.errors import InputError
from grader.model import SourceFile
from grader.text import decode, did_you_mean
from grader.yamlfile import Node

_RESERVED = {"plan", "program", "stream", ".grader", "__program__.py"}
_MOST_LANDMARKS = 200
_MOST_VOCABULARY = 2000
_USUAL_TOLERANCE = 1e-6


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    earlier = (c.config for c in spec.earlier if isinstance(c.config, Config) and not c.hidden)
    nodes = case_nodes(check, spec, {case.name for config in earlier for case in config.cases})
    if not nodes:
        raise check.error("a check of kind 'io' needs 'cases' or 'fixtures'.")
    shared = _shared(check, spec)
    names = case_names(nodes, check.get("id"))
    cases = [
        _case(n, replace(shared, name=name), check, spec)
        for n, name in zip(nodes, names, strict=True)
    ]
    unrecorded = next(filter(None, map(_unrecorded, nodes, cases)), None)
    parts = []
    for hidden, chosen in by_visibility(check, nodes):
        vocabulary = _vocabulary([cases[index] for index in chosen])
        own = tuple(replace(cases[index], vocabulary=vocabulary) for index in chosen)
        words = [word for word in vocabulary.words if len(word) > 3 and word.isascii()]
        files = frozenset(name for case in own for name in _files_named(case))
        config = Config(own, check.get("partial_credit", 0))
        parts.append(Part(config, hidden, len(own), (*words[:_MOST_LANDMARKS],), unrecorded, files))
    return parts


def _shared(check: Node, spec: SpecContext) -> Case:
    span = check.get("random", {"min": 0, "max": 1})
    if not 0 < span["max"] - span["min"] < 2**31:
        raise check["random"].error("'max' must be above 'min', by less than 2**31.")
    driver = None
    if "driver" in check:
        driver = SourceFile(check.get("driver"), spec.read_bytes(check["driver"]))
    checker = _checker(check["checker"], spec) if "checker" in check else None
    return Case("", span=(span["min"], span["max"]), driver=driver, checker=checker)


def _checker(name: Node, spec: SpecContext) -> Checker:
    if "model" not in spec.root:
        raise name.error("name the Python file that holds it with a top-level 'model' key.")
    plugin = spec.read_python(spec.root["model"])
    known = [key for key, value in vars(plugin.module()).items() if callable(value)]
    if name.value not in known:
        raise name.error(f"the model has no '{name.value}'.{did_you_mean(name.value, known)}")
    return Checker(plugin, name.value)


def _case(node: Node, shared: Case, check: Node, spec: SpecContext) -> Case:
    low, high = shared.span
    for draw in node.each("draws"):
        if "random" not in check:
            raise draw.error("'draws' needs their range on the check: random: {min: 1, max: 6}.")
        if not low <= draw.value <= high:
            raise draw.error(f"{draw.value} is not from {low} to {high}.")
    for argument in node.each("args"):
        if "\0" in argument.value:
            raise argument.error("an argument cannot hold a NUL character.")
    matching, dialogue = _matching(node, check), _dialogue(node)
    stdin = _data(node["stdin"], spec) if "stdin" in node else b""
    if isinstance(node.get("stdin"), str) and not stdin.endswith(b"\n"):
        stdin += b"\n"
    stdin += "".join(f"{step.typed}\n" for step in dialogue if step.typed is not None).encode()
    typed = stdin if isinstance(node.get("stdin"), dict) else node.get("stdin", "")
    if matching.mode == "regex":
        for step in [node, *node.each("dialogue")]:
            for key in {"see", "stderr"} & set(step.value):
                _check_pattern(step[key], step.get(key))
    return replace(
        shared,
        about=node.get("about", ""),
        stdin=stdin,
        arguments=tuple(node.get("args", ())),
        files={name: _data(file, spec) for name, file in _files(node, "files")},
        draws=tuple(node.get("draws", ())),
        seed=seed_of(repr((typed, node.get("args"), node.get("draws")))),
        matching=matching,
        stdout=_expected(node["stdout"], matching, spec) if "stdout" in node else None,
        stderr=node.get("stderr"),
        exit_status=node.get("exit_status"),
        files_out={
            name: _expected(file, matching, spec) if file.value else None
            for name, file in _files(node, "files_out")
        },
        dialogue=dialogue,
    )


def _data(node: Node, spec: SpecContext) -> bytes:
    if isinstance(node.value, dict) and len(node.value) != 1:
        raise node.error("give either 'text' or 'path'.")
    if path_of(node.value):
        return spec.read_bytes(node["path"])
    text: str = node.value if isinstance(node.value, str) else node.get("text", "")
    return text.encode(errors="replace")


def path_of(value: object) -> str | None:
    """The file that a case's input or expectation is kept in, if it is not written in place."""
    return value.get("path") if isinstance(value, dict) else None


def _expected(node: Node, matching: Matching, spec: SpecContext) -> Expected | None:
    """None for a file that `record` has yet to write."""
    if path_of(node.value) and not spec.exists(node["path"]):
        return None
    data = _data(node, spec)
    if not path_of(node.value):
        expected = Expected(data, data.decode())
    elif is_binary(data):
        return Expected(data, None)
    else:
        expected = Expected(data, decode(data, spec.root.get("encoding"))[0])
    if matching.mode == "regex":
        _check_pattern(node, expected.text or "")
    return expected


def _check_pattern(node: Node, pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        raise node.error(f"this is not a regular expression: {error}.") from None


def _files(case: Node, key: str) -> list[tuple[str, Node]]:
    files = [(name, case[key][name]) for name in case.get(key, {})]
    for name, node in files:
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or str(path) != name or not path.parts:
            raise node.error(f"'{name}' must be a plain name in the program's folder.")
        if any(str(folder) in case.get(key) for folder in path.parents):
            raise node.error(f"a part of '{name}' is both a file and a folder.")
        if path.parts[0] in _RESERVED:
            raise node.error(f"the grader uses the name '{name}' itself.")
    return files


def _dialogue(case: Node) -> tuple[Step, ...]:
    steps = case.each("dialogue")
    if steps and "stdin" in case:
        raise case["stdin"].error("give 'stdin' or 'dialogue', not both.")
    for step in steps:
        if not step.value:
            raise step.error("a step needs 'type', 'see' or 'then'.")
    for step, following in itertools.pairwise(steps):
        if step.get("then") == "ends":
            raise following.error("the program has ended by this step.")
    lines = [step.get("type") for step in steps]
    return tuple(
        Step(line and line.removesuffix("\n"), step.get("see"), step.get("then"))
        for step, line in zip(steps, lines, strict=True)
    )


def _matching(node: Node, check: Node) -> Matching:
    owners = {key: owner[key] for owner in (check, node) for key in MATCHING_KEYS if key in owner}
    given = {key: owner.value for key, owner in owners.items()}
    mode = given.get("match", "numeric" if "tolerance" in given else "tolerant")
    if mode == "regex" and given.get("order") == "any":
        raise owners["order"].error("a pattern cannot be matched in any order.")
    tolerance = given.get("tolerance", _USUAL_TOLERANCE)
    bounds = tolerance if isinstance(tolerance, dict) else {"absolute": tolerance}
    prompts = given.get("prompts", "compare" if mode in ("exact", "bytes") else "ignore")
    return Matching(
        mode=mode,
        tolerance=bounds.get("absolute", 0),
        ignore_prompts=prompts == "ignore",
        only_lines_with=tuple(given.get("only_lines_with", ())),
        relative=bounds.get("relative", 0),
        compare=tuple(sorted(set(given.get("compare", ())))),
        any_order=given.get("order") == "any",
    )


def _unrecorded(node: Node, case: Case) -> InputError | None:
    if case.checker:
        return None
    pairs = [(node.get("stdout"), case.stdout)] if "stdout" in node else []
    pairs += [(node.get("files_out")[name], known) for name, known in case.files_out.items()]
    for written, known in pairs:
        if known is None and path_of(written):
            return node.error(f"there is no file {path_of(written)} with the expected output.")
    if not case.expects_something or None in case.files_out.values():
        return node.error("this case has no expected output yet.")
    return None


def _vocabulary(cases: Sequence[Case]) -> Vocabulary:
    seen = sorted({step.see for case in cases for step in case.dialogue if step.see})
    texts = [*seen, *(case.stdout.text or "" for case in cases if case.stdout)]
    distinct = {line for text in texts for line in text.split("\n")}
    lines = sorted({" ".join(words_in(line)) for line in distinct})[:_MOST_VOCABULARY]
    words = sorted({word for line in lines for word in line.split()})[:_MOST_VOCABULARY]
    return Vocabulary(tuple(words), tuple(lines))


def _files_named(case: Case) -> list[str]:
    """An argument may name a file that is meant to be absent."""
    return [*case.files, *case.files_out, *case.arguments]
