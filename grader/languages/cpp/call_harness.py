"""C and C++ text that calls a student's function once for each line of arguments.

It is appended to the student's own file, so `static` functions and any signature that the call
compiles against will do. Every name in it is prefixed, out of the way of the student's macros.
"""

from grader.running.values import Parameter, Signature, ValueType

# Contest habits redefine `int` and `double`, so no result is declared with those words.
_DECLARATIONS = """
int grader_register(int, void (*)(void));
long long grader_take_integer(void);
__typeof__(0.0) grader_take_real(void);
char grader_take_character(void);
char *grader_take_text(void);
long grader_take_count(void);
void *grader_array(long, long);
void grader_fill_integers(int);
void grader_put_number(__typeof__(0.0L));
void grader_put_truth(int);
void grader_put_text(const char *, long);
void grader_put_count(long);
"""
_TAKE = {
    "float": "grader_take_real()",
    "double": "grader_take_real()",
    "char": "grader_take_character()",
    "string": "grader_take_text()",
}


def caller(index: int, signature: Signature, language: str, preamble: str = "") -> str:
    cpp = language == "cpp"
    types = [parameter.type for parameter in signature.parameters]
    types += [signature.returns] if signature.returns else []
    lines = ["", f'#line 1 "caller{index}"', preamble]
    if cpp and any(kind.base == "string" for kind in types):
        lines.append("#include <string>")
    if any(kind.container == "vector" for kind in types):
        lines.append("#include <vector>")
    lines.append(f'extern "C" {{{_DECLARATIONS}}}' if cpp else _DECLARATIONS)
    if not cpp:
        # In C, a function that is only ever declared `inline` has no code to call.
        name = signature.name
        lines += f"#ifndef {name}", f"extern __typeof__({name}) {name};", "#endif"
    lines.append(f"static void grader_call{index}(void) {{ long grader_i;")
    arguments = []
    for position, parameter in enumerate(signature.parameters):
        setup, argument = _argument(f"grader_{position}", parameter, cpp)
        lines.append(setup)
        arguments.append(argument)
    call = f"{signature.name}({', '.join(arguments)})"
    if signature.returns is None:
        lines.append(f"{call};")
    elif signature.returns.container:
        lines.append(f"auto grader_result = {call};")
        lines.append(_put_items("grader_result", "grader_result.size()", signature.returns, cpp))
    else:
        lines.append(_put(call, signature.returns.base, cpp))
    for position, parameter in enumerate(signature.parameters):
        name, kind = f"grader_{position}", parameter.type
        if parameter.reference and kind.container:
            count = f"{name}.size()" if kind.container == "vector" else f"{name}_count"
            lines.append(_put_items(name, count, kind, cpp))
        elif parameter.reference:
            lines.append(_put(name, kind.base, cpp))
    lines.append("}")
    name, enrol = f"grader_enrol{index}", f"grader_register({index}, grader_call{index});"
    if cpp:
        # These share one function, and each function takes time to compile.
        lines.append(f"__attribute__((unused)) static int {name} = {enrol}\n")
    else:
        lines.append(f"__attribute__((constructor)) static void {name}(void) {{ {enrol} }}\n")
    return "\n".join(lines)


def _type_name(base: str, cpp: bool) -> str:
    if base == "string":
        return "std::string" if cpp else "char *"
    return "_Bool" if base == "bool" and not cpp else base


def _argument(name: str, parameter: Parameter, cpp: bool) -> tuple[str, str]:
    """The statements that read one argument, and the expression that passes it."""
    kind = parameter.type
    item = _type_name(kind.base, cpp)
    take = _TAKE.get(kind.base, "grader_take_integer()")
    if not kind.container:
        by_pointer = parameter.reference and not cpp and kind.base != "string"
        return f"{item} {name} = {take};", f"&{name}" if by_pointer else name
    setup = f"long {name}_count = grader_take_count();"
    if kind.container == "vector":
        setup += f" std::vector<{item}> {name}({name}_count);"
    elif item == "std::string":
        setup += f" {item} *{name} = new {item}[{name}_count + 1];"
    else:
        setup += f" {item} *{name} = ({item} *)grader_array({name}_count, sizeof({item}));"
    if kind.container == "array" and kind.base == "int":
        setup += f" grader_fill_integers({int(not parameter.reference)});"
    else:
        setup += f" for (grader_i = 0; grader_i < {name}_count; grader_i++)"
        setup += f" {name}[grader_i] = {take};"
    # As a real array, it also suits a reference to an array, or a template on its length.
    return setup, f"*({item} (*)[{kind.length}]){name}" if kind.length else name


def _put(value: str, base: str, cpp: bool) -> str:
    if base == "string" and cpp:
        put = "grader_put_text(grader_text.data(), grader_text.size());"
        return f"{{ std::string grader_text = {value}; {put} }}"
    if base == "string":
        return f"grader_put_text({value}, -1);"
    if base == "char":
        return f"{{ char grader_char = {value}; grader_put_text(&grader_char, 1); }}"
    return f"grader_put_truth(!!{value});" if base == "bool" else f"grader_put_number({value});"


def _put_items(name: str, count: str, kind: ValueType, cpp: bool) -> str:
    loop = f"for (grader_i = 0; grader_i < (long){count}; grader_i++)"
    return f"grader_put_count({count}); {loop} {_put(f'{name}[grader_i]', kind.base, cpp)}"


def stand_in(name: str, language: str) -> str:
    """A declaration that lets the rest of a file build when it calls a function it lacks."""
    return f"int {name}(...);\n" if language == "cpp" else ""


def undefined_stubs(symbols: dict[str, str]) -> str:
    """C that defines each missing linker symbol as a report of the function's name."""
    stubs = [
        f'void stub{index}(void) __asm__("{symbol}");\n'
        f'void stub{index}(void) {{ grader_undefined("{name}"); }}\n'
        for index, (symbol, name) in enumerate(symbols.items())
    ]
    return "void grader_undefined(const char *);\n" + "".join(stubs)
