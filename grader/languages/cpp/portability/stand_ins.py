"""The headers that a program's remedies call for."""

from grader.languages.cpp.portability import windows
from grader.languages.cpp.portability.remedies import Remedies, own_names
from grader.languages.cpp.portability.staging import Staged


def headers_for(
    remedies: Remedies, staged: Staged, language: str
) -> tuple[dict[str, str], tuple[str, ...]]:
    """The text of those that are ours, by path, and the names of all to include."""
    texts, headers = {}, remedies.headers
    if not set(headers).isdisjoint(windows.STAND_INS):
        own = own_names(staged)
        texts = {f"lib/{name}": windows.text_of(name, own) for name in windows.STAND_INS}
    if words := remedies.windows_names:
        texts["lib/windows_names.h"] = windows.definitions_of(words, language)
        headers += ("windows_names.h",)
    return texts, headers
