"""The table of languages. A new one is a package here, and a row below."""

from grader.languages import cpp, java, python
from grader.languages.base import Language

LANGUAGES: dict[str, Language] = {
    language.name: language
    for language in (
        cpp.CPP,
        cpp.C,
        python.PYTHON,
        java.JAVA,
    )
}
DEFAULT_LANGUAGE = cpp.CPP.name
