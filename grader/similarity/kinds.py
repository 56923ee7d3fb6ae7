"""The kinds of tree-sitter node, by the part they play in any language.

Grammars name most things alike. A kind that is not here is compared token by token, so a new
language works before it is listed, and only sees through fewer disguises.
"""


def _kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


COMMENTS = _kinds("comment line_comment block_comment")
STRINGS = _kinds("string string_literal raw_string_literal concatenated_string")
INTERPOLATIONS = _kinds("interpolation")
CHARACTERS = _kinds("char_literal character_literal")
# A variable, or a function of the student's or of a library.
PLAIN_NAME = "identifier"
TYPE_NAMES = _kinds("type_identifier namespace_identifier")
MEMBER_NAMES = _kinds("field_identifier")
# These can be added, dropped or respelt without changing what a program does.
INCIDENTAL = _kinds(
    """
    { } ; , : ( ) . -> :: ] pass_statement line_continuation modifiers access_specifier
    storage_class_specifier type_qualifier throws preproc_include preproc_call using_declaration
    import_declaration package_declaration import_statement import_from_statement type
    global_statement this namespace_identifier #ifndef #ifdef #if #endif #else
    """
)
MACROS = _kinds("preproc_def preproc_function_def")
FUNCTIONS = _kinds("function_definition method_declaration constructor_declaration")
CLASSES = _kinds(
    """
    class_definition class_declaration class_specifier struct_specifier union_specifier
    interface_declaration enum_declaration enum_specifier record_declaration
    object_creation_expression
    """
)
# A class with such a child derives from another.
BASES = _kinds("superclass super_interfaces extends_interfaces base_class_clause argument_list")
DECLARATIONS = _kinds("declaration field_declaration local_variable_declaration")
# The field of each of these holds a name that the student chose, or a pattern of such names.
NAMING = {
    **dict.fromkeys(
        _kinds(
            """
            enumerator enum_constant formal_parameter catch_formal_parameter default_parameter
            typed_default_parameter enhanced_for_statement alias_declaration
            """
        ),
        "name",
    ),
    **dict.fromkeys(_kinds("type_definition parameter_declaration"), "declarator"),
}
ASSIGNMENTS = _kinds("assignment_expression assignment augmented_assignment")
STEPS = _kinds("update_expression")
OPERATIONS = _kinds("binary_expression binary_operator comparison_operator")
ARGUMENTS = _kinds("argument_list")
MEMBER_ACCESSES = _kinds("attribute field_access")
BRACKETS = _kinds("parenthesized_expression condition_clause")
NEGATIONS = _kinds("! not")
LOOPS = _kinds("for_statement while_statement do_statement")
BRANCHES = _kinds("if_statement preproc_if")
ELSE_IFS = _kinds("elif_clause")
BLOCKS = _kinds("block compound_statement")
JUMPS = _kinds("return_statement break_statement continue_statement")
LABELS = _kinds("labeled_statement case_statement")
