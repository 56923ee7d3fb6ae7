"""The settings of a memory check."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.checks import find_kind
from grader.checks.base import Part, SpecContext
from grader.languages.base import Language, Variant
from grader.languages.watching import Fault, Watcher
from grader.model import Check
from grader.text import did_you_mean
from grader.yamlfile import Node

SCHEMA = {
    "properties": {
        "runs": {
            "type": "array",
            "items": {"type": "string"},
            "minItems": 1,
            "description": "The ids of the checks whose cases are run, sanitised.",
        },
        "forbid": {
            "type": "array",
            "items": {"type": "string", "enum": [fault.value for fault in Fault]},
            "minItems": 1,
            "description": "What fails this check. Default: all three.",
        },
    },
    "required": ["runs"],
}


@dataclass(frozen=True)
class Config:
    # The checks to run, with only their ids, kinds and cases.
    runs: tuple[Check, ...]
    forbid: tuple[Fault, ...]


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    """Hidden cases make a hidden twin, so that nothing of them is shown."""
    written = check.get("forbid", list(Fault))
    forbid = tuple(fault for fault in Fault if fault in written)
    names = {name.value: name for name in check.each("runs")}
    runs = [target for name in names.values() for target in _targets(name, spec)]
    sides: dict[bool, list[Check]] = {False: [], True: []}
    for target in runs:
        sides[target.hidden or check.get("hidden", False)].append(target)
    return [
        Part(Config(tuple(own), forbid), hidden, sum(map(_count_cases, own)))
        for hidden, own in sides.items()
        if own
    ]


def ordinary_variant(checks: Sequence[Check], language: Language) -> Variant:
    """How the other checks build, so that a bad access costs only the check that forbids it."""
    if any(isinstance(c.config, Config) and Fault.BAD_ACCESS in c.config.forbid for c in checks):
        watcher: Watcher = language.part("watching")
        return watcher.forgiving()
    return Variant()


def _targets(name: Node, spec: SpecContext) -> list[Check]:
    nodes = {node.get("id"): node for node in spec.root.each("checks")}
    if name.value not in nodes:
        raise name.error(f"no check has the id '{name.value}'.{did_you_mean(name.value, nodes)}")
    node = nodes[name.value]
    kind = find_kind(node.get("kind"))
    if kind.replayable is None or kind.load is load:
        raise name.error(f"'{name.value}' is a {node.get('kind')} check, with no cases to run.")
    # It is loaded again here, so that it may as well come later in the spec.
    return [
        Check(
            id=f"{name.value}-hidden" if index else name.value,
            title=name.value,
            kind=node.get("kind"),
            points=0,
            config=part.config,
            hidden=part.hidden or node.get("hidden", False),
        )
        for index, part in enumerate(kind.load(node, spec))
    ]


def _count_cases(check: Check) -> int:
    replayable = find_kind(check.kind).replayable
    return max(len(replayable.case_names(check)), 1) if replayable else 1
