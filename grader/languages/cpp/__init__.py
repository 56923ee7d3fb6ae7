"""C and C++: one package, two languages."""

from pathlib import Path

from grader.languages.base import Language

RUNTIME = Path(__file__).with_name("runtime")
_FEATURES = frozenset(
    {
        *("standard", "flags", "link", "make", "cmake"),
        *("steps", "tests", "memory", "warnings", "style", "causes"),
        *("entry-function", "prototypes", "seeds", "undefined-behaviour"),
    }
)

CPP = Language(
    name="cpp",
    title="C++",
    package=__name__,
    suffixes=(".cpp", ".cc", ".cxx", ".c++", ".cp"),
    header_suffixes=(".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp"),
    features=_FEATURES,
    system_packages=("g++", "libc6-dev"),
)
C = Language(
    name="c",
    title="C",
    package=__name__,
    suffixes=(".c",),
    header_suffixes=(".h", ".inc"),
    features=_FEATURES,
    system_packages=("gcc", "libc6-dev"),
)
