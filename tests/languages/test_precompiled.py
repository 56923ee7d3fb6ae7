import pytest

from grader.languages.cpp.precompiled import leading_includes

GUARDED = "#ifndef GAME_H\n#define GAME_H\n#include <string>\n{}#endif // GAME_H\n"


@pytest.mark.parametrize(
    ("main", "header", "expected"),
    [
        ("#include <map>\n\n#include <set> // why\nint x;\n#include <list>", "", ["map", "set"]),
        ("#define NDEBUG\n#include <map>", "", []),
        ('#include "h"\n#include <map>', GUARDED.format(""), ["string", "map"]),
        ('#include "h"\n#include <map>', GUARDED.format("int count;\n"), ["string"]),
        ('#include "h"\n#include <map>', '#include "h"', []),
    ],
)  # fmt: skip
def test_only_headers_that_come_before_all_code_are_precompiled(main, header, expected):
    assert leading_includes("main", {"main": main, "h": header}) == expected
