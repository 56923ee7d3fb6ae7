"""The keys of io checks and their cases."""

from typing import Any

from grader.checks.cases import CASE_KEYS, PARTIAL_CREDIT, TOLERANCE, case_keys, object_schema

ASPECTS = ("capitals", "punctuation", "spacing")


def _text(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


def _choice(description: str, *words: str) -> dict[str, Any]:
    return {**_text(description), "enum": list(words)}


def _data(description: str, *more_types: str) -> dict[str, Any]:
    given = object_schema(
        [],
        description,
        text=_text("These very characters, with no line end added."),
        path=_text("The bytes of this file, relative to the spec."),
    )
    return {**given, "type": ["string", "object", *more_types]}


MATCHING_KEYS = {
    "match": _choice(
        "How output is compared. Default: tolerant, or numeric given a tolerance.",
        *("tolerant", "exact", "numeric", "regex", "bytes"),
    ),
    "tolerance": {
        **object_schema([], absolute=TOLERANCE, relative=TOLERANCE),
        **TOLERANCE,
        "type": ["number", "object"],
    },
    "compare": {
        "type": "array",
        "items": _choice("What tolerant matching would ignore.", *ASPECTS),
        "description": "What counts, though the match is tolerant.",
    },
    "order": _choice("With any, the lines may come in any order.", "same", "any"),
    "only_lines_with": {
        "type": "array",
        "items": {"type": "string", "pattern": r"\w", "description": "Give a word or a number."},
        "description": "Compare only the lines that hold one of these phrases. Default: all.",
    },
    "prompts": _choice(
        "Whether 'stdout' may leave out prompts. Default: ignore, unless exact or bytes.",
        *("ignore", "compare"),
    ),
}
_STEP = object_schema(
    [],
    type=_text("A line to type."),
    see=_text("Must be among what is printed since the last step."),
    then=_choice("What the program does next.", "asks-again", "ends"),
)
CASE_SCHEMA = object_schema(
    [],
    **CASE_KEYS,
    **MATCHING_KEYS,
    stdin=_data("What is typed. To plain text, a last line end is added."),
    dialogue={
        "type": "array",
        "items": _STEP,
        "minItems": 1,
        "maxItems": 1000,
        "description": "In place of 'stdin'. Each step waits until the program reads or ends.",
    },
    args={"type": "array", "items": {"type": "string"}, "description": "Command-line arguments."},
    files={
        "type": "object",
        "additionalProperties": _data("What the file holds."),
        "description": "Files that the program finds in its folder, by name.",
    },
    draws={"type": "array", "items": {"type": "integer"}, "description": "Its random values."},
    stdout=_data("The right output. `grader record` fills it in."),
    stderr=_text("Standard error must hold this text."),
    exit_status={
        "type": ["integer", "string"],
        "minimum": 0,
        "maximum": 255,
        "pattern": "^nonzero$",
        "description": "Give a number, or nonzero. Default: any.",
    },
    files_out={
        "type": "object",
        "additionalProperties": _data("What the file must hold.", "null"),
        "description": "The right contents of files that it writes. Leave one empty to record it.",
    },
)
SCHEMA = {
    "properties": {
        **MATCHING_KEYS,
        "random": object_schema(
            ["min", "max"],
            "The range of the values under 'draws'.",
            min={"type": "integer"},
            max={"type": "integer"},
        ),
        "driver": _text("A source file that starts in place of the student's main."),
        "checker": _text("The function in the spec's model that judges the output."),
        "partial_credit": PARTIAL_CREDIT,
        **case_keys(CASE_SCHEMA),
    },
    "required": [],
}
