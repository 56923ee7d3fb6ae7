"""Matching C and C++ prototypes to definitions, and placing both against main."""

from collections.abc import Iterator

from grader.languages.cpp.syntax.declarators import ARRAY, POINTER, specifiers
from grader.languages.cpp.syntax.index import Entity, Index
from grader.syntax.outline import Definition, Misplaced, ends_with


def prototypes_of(function: Definition, index: Index) -> list[Entity]:
    definition = index.definitions[function]
    count = len(definition.parameters)
    matching = [
        prototype
        for prototype in index.prototypes.get(function.name, ())
        if _same_scope(prototype, definition) and _takes(prototype, count, index)
    ]
    # Types can be spelt in many ways, so they only serve to give an overload's prototype away.
    others = {
        _signature(index.definitions[other], index) for other in index.functions[function.name]
    } - {_signature(definition, index)}
    return [prototype for prototype in matching if _signature(prototype, index) not in others]


def _same_scope(prototype: Entity, definition: Entity) -> bool:
    if prototype.context.level == "block":
        return not definition.scope
    # After `using namespace game;`, `Player::turn` may stand for `game::Player::turn`.
    if len(definition.parts) > 1:
        return ends_with(prototype.scope, definition.parts[:-1])
    return prototype.scope == definition.scope


def _takes(prototype: Entity, count: int, index: Index) -> bool:
    listed = prototype.declared.parameters
    is_open = listed is None or (index.language == "c" and not listed.named_children)
    return is_open or len(prototype.parameters) == count


def _signature(function: Entity, index: Index) -> tuple[tuple[str, ...], ...]:
    return tuple(
        tuple(
            POINTER if layer.kind == ARRAY else layer.kind
            for layer in parameter.resolved(index.aliases)
        )
        for parameter in function.parameters
    )


def misplaced_functions(index: Index) -> Iterator[Misplaced]:
    main = next((entity for f, entity in index.definitions.items() if f.is_main), None)
    if main is None:
        return
    home = main.context.file
    above, below = _headers(main, index)

    def is_above(entity: Entity) -> bool:
        if entity.context.file == home:
            return entity.node.start_byte < main.node.start_byte
        return entity.context.file in above

    for function, definition in index.definitions.items():
        if function.is_main or definition.context.level in ("class", "friend"):
            continue
        file = definition.context.file
        is_declared = any(
            is_above(prototype) and prototype.context.level != "block"
            for prototype in prototypes_of(function, index)
        )
        if file == home and is_above(definition):
            yield Misplaced(function, is_above_main=True)
        elif is_declared:
            continue
        elif file in above and not _belongs_in_header(definition):
            yield Misplaced(function, is_above_main=True)
        elif file == home or file in below:
            yield Misplaced(function, is_above_main=False)


def _belongs_in_header(function: Entity) -> bool:
    return function.context.is_template or bool(specifiers(function.node) & {"inline", "constexpr"})


def _headers(main: Entity, index: Index) -> tuple[set[str], set[str]]:
    """The student's files that are included above main, and those included only below it."""
    above: set[str] = set()
    below: set[str] = set()
    for first in index.files[main.context.file].includes:
        found = above if first.line < main.location.line else below
        pending = [first]
        while pending:
            path = pending.pop().path
            if path and path not in above and path not in below:
                found.add(path)
                pending.extend(index.files[path].includes)
    return above, below
