"""The table of languages. A new one is a package here, and a row below."""

from grader.languages import cpp, python
from grader.languages.base import Language

LANGUAGES: dict[str, Language] = {
    language.name: language
    for language in (
        cpp.CPP,
        cpp.C,
        python.PYTHON,
    )
}
DEFAULT_LANGUAGE = cpp.CPP.name
