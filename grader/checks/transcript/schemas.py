"""The keys of the `transcript` section, of its cases and of its checks."""

from grader.checks.cases import CASE_KEYS, case_keys, object_schema

_TEXTS = {"type": "array", "items": {"type": "string"}}

CASE_SCHEMA = object_schema(
    ["name"],
    **CASE_KEYS,
    draws={"type": "array", "description": "The random values, in order. Lists may be nested."},
    stdin={
        **_TEXTS,
        "type": ["string", "array"],
        "description": "The first answers to type, a line each.",
    },
    args={**_TEXTS, "description": "Command-line arguments. Default: the section's."},
    seed={"type": "integer", "minimum": 0, "maximum": 2**63, "description": "Seeds later draws."},
    output={"type": "string", "description": "The whole of the right output."},
    shows={
        "type": "array",
        "items": {"type": "string"},
        "description": "Lines that the right output holds, in this order.",
    },
)
SECTION_SCHEMA = object_schema(
    ["lines", "random"],
    "How the output of a program that uses randomness is read and judged.",
    play={"type": "string", "description": "A Python file with the game loop, play(t, rules)."},
    referee={"type": "string", "description": "In place of 'play': a file with a Referee class."},
    lines={
        "type": "object",
        "additionalProperties": {"type": "string", "minLength": 1},
        "description": "The format of each kind of line, with {fields}.",
    },
    wordings={
        "type": "object",
        "additionalProperties": _TEXTS,
        "description": "Other formats that count as a line, by the line's name.",
    },
    extra_lines={
        "type": "string",
        "enum": ["other-text", "any"],
        "description": "With any, even a repeated line of the game does not cost 'format'.",
    },
    fields={
        "type": "object",
        "additionalProperties": {"type": "array", "items": {"type": "string"}, "minItems": 1},
        "description": "The words that a field may hold; 'number' stands for any. Default: number.",
    },
    random=object_schema(
        [],
        "One random value: from 'min' to 'max', or one of 'values'.",
        min={"type": "integer"},
        max={"type": "integer"},
        together={"type": "integer", "minimum": 1, "maximum": 8, "description": "Drawn at once."},
        values={"type": "array", "items": {"type": ["integer", "string"]}, "minItems": 2},
        copies={
            "type": "integer",
            "minimum": 1,
            "maximum": 100,
            "description": "Values are dealt from a deck that has this many of each.",
        },
        shown_by={
            **_TEXTS,
            "type": ["string", "array"],
            "description": "The lines that show random values.",
        },
    ),
    rules={"type": "object", "description": "Handed to your Python as it is."},
    args={**_TEXTS, "description": "Command-line arguments, for runs that name none."},
    seeded_runs=object_schema(
        [],
        "How many unscripted runs to make while something is still to be seen.",
        at_least={"type": "integer", "minimum": 0, "maximum": 100_000},
        at_most={"type": "integer", "minimum": 0, "maximum": 100_000},
    ),
    replies={
        "type": "array",
        "items": {"type": "string"},
        "minItems": 1,
        "description": "What to type at a pause. The one that works best is used.",
    },
    **case_keys(CASE_SCHEMA),
)
SCHEMA = {
    "properties": {
        "rule": {
            "type": "string",
            "description": "The loop's or the referee's name for it. Default: the id.",
        },
        "match": {
            "type": "string",
            "enum": ["tolerant", "exact"],
            "description": "With exact, any departure from the line formats fails this check.",
        },
    },
    "required": [],
}
