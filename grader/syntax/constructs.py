"""The constructs that a spec can require or forbid, and how a student is told of each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Construct:
    phrase: str
    # Added when it is required and missing.
    advice: str = ""


CONSTRUCTS = {
    "loop": Construct("a loop"),
    "for-loop": Construct("a for loop"),
    "while-loop": Construct("a while loop"),
    "do-while-loop": Construct("a do-while loop"),
    "if": Construct("an if statement"),
    "switch": Construct("a switch statement"),
    "match": Construct("a match statement"),
    "conditional-expression": Construct("a conditional expression"),
    "break": Construct("a break out of a loop"),
    "continue": Construct("a continue statement"),
    "goto": Construct("a goto statement"),
    "try": Construct("a try block"),
    "with": Construct("a with statement"),
    "recursion": Construct(
        "recursion", "A recursive function calls itself on a smaller part of the problem."
    ),
    "lambda": Construct("a lambda"),
    "template": Construct("a template"),
    "reference-parameter": Construct(
        "a reference parameter",
        "Put & after a parameter's type, as in void add(int &total). "
        "Pointers and arrays do not count.",
    ),
    "default-argument": Construct(
        "a default argument",
        "Give a function's last parameter a value where the function is first declared, "
        "as in sides = 6, so that a call can leave it out.",
    ),
    "class": Construct("a class"),
    "inheritance": Construct("inheritance"),
    "interface": Construct("an interface", "Declare one, or have a class implement one."),
    "abstract-class": Construct("an abstract class"),
    "generic": Construct("a generic class or method", "Give it a type parameter, as in Box<T>."),
    "constructor": Construct("a constructor"),
    "instance-method": Construct("a method that is not static"),
    "static-method": Construct("a static method besides main"),
    "private-field": Construct("a private field", "Write private before the field's type."),
    "public-field": Construct("a field that is not private"),
    "throw": Construct("a throw statement"),
    "struct": Construct("a struct"),
    "enum": Construct("an enum"),
    "array": Construct("an array"),
    "pointer": Construct("a pointer"),
    "dynamic-memory": Construct("dynamic memory"),
    "list": Construct("a list"),
    "dictionary": Construct("a dictionary"),
    "comprehension": Construct("a comprehension"),
    "global-variable": Construct("a global variable"),
    "static-local": Construct("a static local variable"),
}
