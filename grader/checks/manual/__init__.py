"""Checks that a person marks. The grader only holds their place; `adjust.marks` fills it."""

from collections.abc import Sequence

from grader.checks.base import CheckKind, Judgement, Part, SpecContext
from grader.checks.cases import NAME_PATTERN, NAME_RULE, object_schema
from grader.model import Check, Rubric, RubricItem, Status, Verdict
from grader.running.program import Program
from grader.yamlfile import Node

_ITEM = object_schema(
    ["id", "points"],
    id={"type": "string", "pattern": NAME_PATTERN, "description": NAME_RULE},
    title={"type": "string", "description": "What the student reads. Default: the id."},
    points={"type": "number", "minimum": -1e6, "maximum": 1e6},
)
SCHEMA = {
    "properties": {
        "items": {"type": "array", "items": _ITEM, "description": "What a marker can tick."}
    }
}


def load(check: Node, spec: SpecContext) -> Sequence[Part]:
    items: dict[str, RubricItem] = {}
    for node in check.each("items"):
        id = node.get("id")
        if id in items:
            raise node["id"].error(f"there is already an item with the id '{id}'.")
        items[id] = RubricItem(id, node.get("title", id), node.get("points"))
    worth = [item.points for item in items.values()]
    only_adds = any(points > 0 for points in worth) and min(worth) >= 0
    return [Part(Rubric(tuple(items.values()), starts_at_zero=only_adds))]


def judge(checks: Sequence[Check], program: Program) -> Judgement:
    waiting = Verdict(Status.UNMARKED, message="This is marked by hand, and has no mark yet.")
    return Judgement({check.id: waiting for check in checks})


KIND = CheckKind(__name__, SCHEMA, load, judge)
